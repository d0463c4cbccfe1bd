//! Matches between two players, made fair by playing every opening from both seats.

use fastrand::Rng;

use crate::rules::{Board, Game, Move, Rules, Side, Tally, Then, chance};

/// The random sowings that make an opening.
const OPENING: usize = 4;

/// Plays `games` games from `start`, and gives player 0's score after each.
///
/// `choose` is told whose move it is, player 0 or 1, and given the game and a seed. The match ends
/// early if it gives no move.
pub fn duel(
    rules: Rules,
    start: Board,
    games: u32,
    seed: u64,
    choose: impl FnMut(usize, &Game, u64) -> Option<Move>,
) -> impl Iterator<Item = Tally> {
    duel_from(move |rng| random_opening(Game::kalah(rules, start), rng), games, seed, choose)
}

/// As [`duel`], with each pair of games played on from one that `open` gives.
pub fn duel_from(
    mut open: impl FnMut(&mut Rng) -> Game,
    games: u32,
    seed: u64,
    mut choose: impl FnMut(usize, &Game, u64) -> Option<Move>,
) -> impl Iterator<Item = Tally> {
    let mut rng = Rng::with_seed(seed);
    let (mut opening, mut tally) = (open(&mut rng), Tally::default());
    Side::BOTH.into_iter().cycle().take(games as usize).map_while(move |seat| {
        if seat == Side::Near && tally.games() > 0 {
            opening = open(&mut rng);
        }
        let ending = opening
            .clone()
            .play_out(|game| choose(usize::from(game.now().mover != seat), game, rng.u64(..)))?;
        tally = tally.with(ending.winner, seat);
        Some(tally)
    })
}

/// The game after a few random sowings, short of any that would end it.
fn random_opening(mut game: Game, rng: &mut Rng) -> Game {
    for _ in 0..OPENING {
        let mut moves = game.legal_moves();
        moves.retain(|mv| game.preview(mv.hole()).is_ok_and(|played| played.then != Then::Over));
        if let Some(mv) = chance::pick(rng, &moves) {
            game.make(mv);
        }
    }
    game
}
