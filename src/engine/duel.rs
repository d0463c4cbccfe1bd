//! Matches between two players, made fair by playing every opening from both seats.

use fastrand::Rng;

use crate::rules::{Board, Game, Rules, Side, Then};

/// The random sowings that make an opening.
const OPENING: usize = 4;

/// The first player's results.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct Score {
    /// Games won.
    pub wins: u32,
    /// Games drawn.
    pub draws: u32,
    /// Games lost.
    pub losses: u32,
}

impl Score {
    /// Games played.
    pub fn games(self) -> u32 {
        self.wins + self.draws + self.losses
    }

    /// The share of the points, with a draw as half.
    pub fn percent(self) -> f64 {
        f64::from(2 * self.wins + self.draws) * 50.0 / f64::from(self.games())
    }
}

/// Plays `games` games from `start`, and gives the score after each.
///
/// `choose` is told whose move it is, player 0 or 1, and given the game and a seed. It must
/// return a hole that can be played.
pub fn duel(
    rules: Rules,
    start: Board,
    games: u32,
    seed: u64,
    mut choose: impl FnMut(usize, &Game, u64) -> usize,
) -> impl Iterator<Item = Score> {
    let mut rng = Rng::with_seed(seed);
    let (mut opening, mut score) = (Game::kalah(rules, start), Score::default());
    Side::BOTH.into_iter().cycle().take(games as usize).map(move |seat| {
        if seat == Side::Near {
            opening = random_opening(Game::kalah(rules, start), &mut rng);
        }
        let mut game = opening.clone();
        let ending = loop {
            if let Some(ending) = game.ending() {
                break ending;
            }
            let hole = choose(usize::from(game.now().mover != seat), &game, rng.u64(..));
            game.play(hole).expect("a player chooses a legal move");
        };
        match ending.winner {
            None => score.draws += 1,
            Some(winner) if winner == seat => score.wins += 1,
            Some(_) => score.losses += 1,
        }
        score
    })
}

/// The game after a few random sowings, short of any that would end it.
fn random_opening(mut game: Game, rng: &mut Rng) -> Game {
    for _ in 0..OPENING {
        let goes_on =
            |&hole: &usize| game.preview(hole).is_ok_and(|played| played.then != Then::Over);
        let holes: Vec<_> = (0..game.now().board.holes()).filter(goes_on).collect();
        if let Some(hole) = rng.choice(holes) {
            game.play(hole).expect("it was previewed");
        }
    }
    game
}
