//! Which positions a proof can be expected to finish, going by the solved starts in `docs/engine.md`.

use crate::rules::{Board, MAX_HOLES, Path, Rules};

/// For 1 to 12 holes a side, the chips in the largest start that every rule set sown towards the
/// store solves. Where no start is solved, it is half of the smallest.
const TOWARDS_STORE: [u16; MAX_HOLES] = [20, 40, 60, 80, 50, 60, 42, 16, 18, 20, 11, 12];
/// The same for sowing away from the store, where play can wander for long and store nothing. For
/// six holes it is the fullest of the mid-games that are timed there.
const AWAY_FROM_STORE: [u16; MAX_HOLES] = [20, 40, 60, 40, 30, 30, 14, 16, 18, 20, 11, 12];

/// Whether a proof is likely to take minutes at most.
pub fn can_be_proved(rules: Rules, board: &Board) -> bool {
    let most = if rules.path == Path::Clockwise { AWAY_FROM_STORE } else { TOWARDS_STORE };
    board.in_play() <= most[board.holes() - 1]
}
