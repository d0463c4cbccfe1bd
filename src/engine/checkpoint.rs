//! What a proof has found so far, in a form that fits any tables on any machine.
//!
//! It keeps the top of the tree: the positions that took the most work, each as a move from an
//! earlier one. What lies below them is cheap to find again.

use std::collections::{BinaryHeap, HashSet};

use serde::{Deserialize, Serialize};

use super::cache::{Forecast, Proved};
use super::moves::Moves;
use super::position::{Bounds, Child, RowPair};
use super::root::Root;
use super::row::{Roomy, Row};
use super::tables::Tables;
use crate::rules::{Board, Game, Rules, Variant};

/// As many as are sure to fit a saved file.
const MOST_NOTES: usize = 200_000;

/// A position, and how far its proof has come. [`Engine::pursue`](super::Engine::pursue) goes on
/// from one, and makes later ones.
#[derive(Clone, Serialize, Deserialize)]
pub struct Checkpoint {
    game: Game,
    /// The nodes spent on proofs.
    effort: u64,
    /// The bounds of each legal move, from the left. With none, nothing is proved.
    moves: Vec<Bounds>,
    /// What was being asked of the game's position.
    target: i16,
    notes: Vec<Note>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Note {
    /// The note, counted from 1, whose position `hole` is played in. The game's own is 0.
    parent: u32,
    hole: u8,
    fact: Fact,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
enum Fact {
    Proved(Proved),
    Forecast(Forecast),
}

/// A position, and the target that the proof has there.
type Question<R> = (RowPair<R>, i32);

impl Checkpoint {
    /// A proof that has not begun. It takes it that nobody is still to swap.
    pub fn new(mut game: Game) -> Checkpoint {
        if may_swap(&game) {
            game = Game::kalah_from(*game.variant().rules(), game.now());
        }
        Checkpoint { game, effort: 0, moves: Vec::new(), target: 0, notes: Vec::new() }
    }

    /// The game whose present position is being proved.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The nodes that the proof has taken so far.
    pub fn nodes(&self) -> u64 {
        self.effort
    }

    /// Whether its moves are legal and its bounds are possible.
    pub fn is_sound(&self) -> bool {
        let Variant::Kalah(rules) = self.game.variant() else { return false };
        let board = self.game.now().view();
        let (moves, position) = (Moves::<Roomy>::new(rules, board.holes()), RowPair::of(&board));
        let possible = |bounds: Bounds, position: RowPair<Roomy>| {
            bounds.lower <= bounds.upper && bounds.and(Bounds::within(position.chips())) == bounds
        };
        let fits = |(note, &(position, _)): (&Note, &Question<Roomy>)| match note.fact {
            Fact::Proved(proved) => possible(proved.bounds, position),
            Fact::Forecast(_) => true,
        };
        !may_swap(&self.game)
            && self.effort < 1 << 62
            && [0, self.game.legal_moves().len()].contains(&self.moves.len())
            && self.moves.iter().all(|&bounds| possible(bounds, position))
            && self.questions(&moves).is_some_and(|all| self.notes.iter().zip(&all[1..]).all(fits))
    }

    /// What the tables know of the claim that is being proved at `root`.
    pub(super) fn take<R: Row>(tables: &Tables<R>, root: &Root<R>, game: &Game) -> Checkpoint {
        let mut moves = root.moves.clone();
        moves.sort_by_key(|next| next.child.hole);
        // A finished proof is still wanted for its line.
        let target = root.next_claim().map_or(root.bounds().lower, |claim| claim.target);
        Checkpoint {
            game: game.clone(),
            effort: root.effort,
            moves: moves.iter().map(|next| next.bounds).collect(),
            target: target as i16,
            notes: hardest(tables, (root.position, target)),
        }
    }

    /// Teaches `root` and the tables all that it holds.
    pub(super) fn restore<R: Row>(&self, tables: &Tables<R>, root: &mut Root<R>) {
        let holes = self.game.legal_moves().into_iter().map(|mv| mv.hole());
        for (hole, &bounds) in holes.zip(&self.moves) {
            let same = root.moves.iter_mut().filter(|next| usize::from(next.child.hole) == hole);
            same.for_each(|next| next.bounds = next.bounds.and(bounds));
        }
        let questions = self.questions(&tables.moves).unwrap_or_default();
        for (note, &(position, target)) in self.notes.iter().zip(questions.iter().skip(1)) {
            let key = tables.proofs.key(position);
            match note.fact {
                Fact::Proved(proved) => tables.proofs.put(position, key, proved),
                Fact::Forecast(kept) => {
                    tables.forecasts.put(Forecast::key(key, position, target), kept)
                }
            }
        }
    }

    /// The game's own question and then each note's, unless a note's move cannot be played.
    fn questions<R: Row>(&self, moves: &Moves<R>) -> Option<Vec<Question<R>>> {
        let mut questions = vec![(RowPair::of(&self.game.now().view()), self.target.into())];
        for note in &self.notes {
            let &(position, target) = questions.get(note.parent as usize)?;
            let child = moves.children(position).find(|child| child.hole == note.hole)?;
            questions.push((child.position, child.target(target)));
        }
        Some(questions)
    }
}

impl Default for Checkpoint {
    fn default() -> Checkpoint {
        Checkpoint::new(Game::kalah(Rules::default(), Board::usual()))
    }
}

fn may_swap(game: &Game) -> bool {
    game.swap_is_ahead() || game.swap().is_ok()
}

/// Walks down from a question, always on to the position that has taken the most work.
fn hardest<R: Row>(tables: &Tables<R>, first: Question<R>) -> Vec<Note> {
    let (mut notes, mut seen) = (Vec::new(), HashSet::new());
    // The heap names the notes that may come next by their places in `found`.
    let (mut found, mut heap) = (Vec::new(), BinaryHeap::new());
    let mut last = first;
    while notes.len() < MOST_NOTES {
        for child in tables.moves.children(last.0) {
            let question @ (position, target) = (child.position, child.target(last.1));
            let place = Forecast::key(tables.proofs.key(position), position, target).place;
            if let Some((nodes, fact)) = recall(tables, &child, target)
                && seen.insert(place)
            {
                heap.push((nodes, found.len()));
                found.push((Note { parent: notes.len() as u32, hole: child.hole, fact }, question));
            }
        }
        let Some((_, next)) = heap.pop() else { break };
        notes.push(found[next].0.clone());
        last = found[next].1;
    }
    notes
}

/// The answer after a move, or else its forecast, with the nodes that it took.
fn recall<R: Row>(tables: &Tables<R>, child: &Child<R>, target: i32) -> Option<(u64, Fact)> {
    let (position, key) = (child.position, tables.proofs.key(child.position));
    match tables.proofs.get(position, key) {
        Some(mut proved) if proved.bounds.answer(target).is_some() => {
            proved.bounds = proved.bounds.and(Bounds::within(position.chips()));
            Some((proved.nodes(), Fact::Proved(proved)))
        }
        _ => {
            let forecast = tables.forecasts.get(Forecast::key(key, position, target))?;
            Some((forecast.spent as u64, Fact::Forecast(forecast)))
        }
    }
}
