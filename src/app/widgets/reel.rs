//! A few moves played by the real rules, as an illustration.

use super::Table;
use crate::app::saved::Tempo;
use crate::app::world::World;
use crate::rules::{Game, Move};
use crate::video::{Canvas, Rect};

/// Seconds for which each move is previewed, and for which the end is left standing.
const BEFORE_MOVE: f32 = 1.1;
const AT_END: f32 = 2.5;

pub struct Reel {
    pub table: Table,
    holes: Vec<usize>,
}

impl Reel {
    pub fn new(game: Game, holes: Vec<usize>, room: Rect) -> Reel {
        Reel { table: Table::new(game, room), holes }
    }

    pub fn next(&self) -> Option<Move> {
        let game = &self.table.game;
        game.sowing(*self.holes.get(game.moves().len())?).ok()
    }

    /// Whether every move has been shown to its end.
    pub fn is_over(&self) -> bool {
        self.next().is_none() && !self.table.is_moving()
    }

    /// Plays on, and says whether the end has been on show for long enough.
    pub fn tick(&mut self, seconds: f32, world: &mut World) -> bool {
        // An illustration that does not move explains nothing.
        let tempo = match world.settings.tempo {
            Tempo::Instant => Tempo::Fast,
            tempo => tempo,
        };
        let (cues, _) = self.table.tick(seconds, tempo, world);
        cues.into_iter().for_each(|cue| world.sound(cue));
        match self.next() {
            Some(mv) if self.table.still_for() > BEFORE_MOVE => self.table.play(mv),
            Some(_) => {}
            None => return self.table.still_for() > AT_END,
        }
        false
    }

    /// Finishes the move being shown, or starts the next.
    pub fn hurry(&mut self) {
        match self.next() {
            Some(mv) if !self.table.is_moving() => self.table.play(mv),
            _ => self.table.hurry(),
        }
    }

    pub fn rewind(&mut self) {
        self.table.go_to(0);
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.table.draw(canvas, self.next().map(Move::hole));
    }
}
