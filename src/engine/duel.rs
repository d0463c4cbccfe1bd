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
    mut choose: impl FnMut(usize, &Game, u64) -> Option<Move>,
) -> impl Iterator<Item = Tally> {
    let open = move |rng: &mut Rng| random_opening(Game::kalah(rules, start), rng);
    let mut tally = Tally::default();
    paired(open, games, seed, move |mut game, seat, rng| {
        let ending =
            game.play_out(|game| choose(usize::from(game.now().mover != seat), game, rng.u64(..)))?;
        tally = tally.with(ending.winner, seat);
        Some(tally)
    })
}

/// What `play` makes of `games` games, until it gives nothing. It is handed each opening twice:
/// with player 0's seat near, and then far.
pub fn paired<T>(
    mut open: impl FnMut(&mut Rng) -> Game,
    games: u32,
    seed: u64,
    mut play: impl FnMut(Game, Side, &mut Rng) -> Option<T>,
) -> impl Iterator<Item = T> {
    let (mut rng, mut opening) = (Rng::with_seed(seed), None);
    Side::BOTH.into_iter().cycle().take(games as usize).map_while(move |seat| {
        let game = opening.take().unwrap_or_else(|| opening.insert(open(&mut rng)).clone());
        play(game, seat, &mut rng)
    })
}

/// The game after a few random sowings, short of any that would end it.
pub fn random_opening(mut game: Game, rng: &mut Rng) -> Game {
    for _ in 0..OPENING {
        let mut moves = game.legal_moves();
        moves.retain(|mv| game.preview(mv.hole()).is_ok_and(|played| played.then != Then::Over));
        if let Some(mv) = chance::pick(rng, &moves) {
            game.make(mv);
        }
    }
    game
}
