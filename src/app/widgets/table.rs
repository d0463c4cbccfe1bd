//! A game in view: its moves animated, its holes to choose from, its undo and redo.

use super::animation::Animation;
use super::theme::{GOOD, INK, SIDES};
use super::{BoardView, Control, Layout, Players, confetti, counted, hole_name};
use crate::app::saved::Tempo;
use crate::app::world::World;
use crate::audio::Cue;
use crate::rules::{Board, Ending, Game, Move, Pit, Played, Side, Step, Then, Variant};
use crate::video::{Canvas, Rect};

/// Seconds at the normal speed for which a board is left to be looked at before a computer moves.
const PAUSE: f32 = 0.7;

#[derive(Clone, Copy, PartialEq)]
pub enum Rewind {
    Undo,
    Redo,
}

pub struct Table {
    /// Ahead of the picture while a move is being shown.
    pub game: Game,
    pub layout: Layout,
    /// The sowings of the latest turn, as far as it has gone.
    latest: Vec<Played>,
    /// How the game came to stand where it does, if not by a move.
    rewound: Option<Rewind>,
    animation: Option<Animation>,
    hurried: bool,
    /// Seconds since the last move settled.
    still_for: f32,
}

impl Table {
    pub fn new(game: Game, room: Rect) -> Table {
        let layout = Layout::new(room, &game);
        Table {
            game,
            layout,
            latest: Vec::new(),
            rewound: None,
            animation: None,
            hurried: false,
            still_for: 0.0,
        }
    }

    /// The move being shown, or the one just shown.
    pub fn last(&self) -> Option<&Played> {
        self.latest.last()
    }

    pub fn latest_turn(&self) -> &[Played] {
        &self.latest
    }

    pub fn rewound(&self) -> Option<Rewind> {
        self.rewound
    }

    pub fn is_moving(&self) -> bool {
        self.animation.is_some()
    }

    pub fn step(&self) -> Option<Step> {
        self.animation.as_ref()?.step()
    }

    /// The board in the picture.
    pub fn board(&self) -> Board {
        self.animation.as_ref().map_or(self.game.now().board, Animation::board)
    }

    /// The ending, once the picture has caught up with it.
    pub fn ending(&self) -> Option<Ending> {
        self.game.ending().filter(|_| !self.is_moving())
    }

    /// The side that may move now.
    pub fn waiting_for(&self) -> Option<Side> {
        (!self.is_moving() && self.game.ending().is_none()).then(|| self.game.now().mover)
    }

    /// The side that is moving or may move.
    pub fn turn(&self) -> Option<Side> {
        let moving = self.last().filter(|_| self.is_moving());
        moving.map(|played| played.before.mover).or(self.waiting_for())
    }

    pub fn still_for(&self) -> f32 {
        if self.is_moving() { 0.0 } else { self.still_for }
    }

    /// Whether the board has stood long enough for a computer to move.
    pub fn has_paused(&self, tempo: Tempo) -> bool {
        !self.is_moving() && (self.hurried || self.still_for >= PAUSE * tempo.stretch())
    }

    /// Makes a move, and starts to show it.
    pub fn play(&mut self, mv: Move) {
        if self.last().is_some_and(|last| last.then != Then::Again) {
            self.latest.clear();
        }
        let played = self.game.make(mv);
        self.animation = Some(Animation::new(played.clone()));
        self.latest.push(played);
        (self.rewound, self.hurried) = (None, false);
    }

    /// Skips the rest of the move being shown, or the pause after it.
    pub fn hurry(&mut self) {
        self.hurried = true;
    }

    /// Lets time pass. Returns the sounds reached, and whether a move has just settled.
    pub fn tick(&mut self, seconds: f32, tempo: Tempo, world: &World) -> (Vec<Cue>, bool) {
        self.still_for += seconds;
        let Some(animation) = &mut self.animation else { return (Vec::new(), false) };
        let skip = self.hurried || tempo == Tempo::Instant || world.is_calm();
        let cue = animation.advance(if skip { f32::INFINITY } else { seconds / tempo.stretch() });
        if animation.step().is_some() {
            return (Vec::from_iter(cue), false);
        }
        (self.animation, self.still_for, self.hurried) = (None, 0.0, false);
        (cue.into_iter().chain(self.earned_extra_turn().then_some(Cue::ExtraTurn)).collect(), true)
    }

    pub fn earned_extra_turn(&self) -> bool {
        self.waiting_for().is_some() && self.last().is_some_and(|last| last.then == Then::Again)
    }

    /// Shows the game as it stood after `ply` moves.
    pub fn go_to(&mut self, ply: usize) {
        self.game.go_to(ply);
        self.latest.clear();
        (self.rewound, self.animation, self.hurried, self.still_for) = (None, None, false, 0.0);
    }

    /// Where undo or redo leads: to the nearest time that someone watching had the move.
    fn target(&self, rewind: Rewind, players: &Players) -> Option<usize> {
        let mut game = self.game.clone();
        let step = |game: &mut Game| match rewind {
            Rewind::Undo => game.undo(),
            Rewind::Redo => game.redo().is_some(),
        };
        while step(&mut game) {
            if players.stops_for(game.now().mover) || game.undone().is_none() {
                return Some(game.moves().len());
            }
        }
        None
    }

    pub fn rewind(&mut self, rewind: Rewind, players: &Players) {
        if let Some(ply) = self.target(rewind, players) {
            self.go_to(ply);
            self.rewound = Some(rewind);
        }
    }

    /// The buttons for undo and redo.
    pub fn rewinds<A: Copy + PartialEq>(
        &self,
        players: &Players,
        action: impl Fn(Rewind) -> A,
    ) -> [Control<A>; 2] {
        [(Rewind::Undo, "UNDO", 'u'), (Rewind::Redo, "REDO", 'r')].map(|(rewind, name, key)| {
            Control::button(action(rewind), name)
                .key(key)
                .only_if(self.target(rewind, players).is_some())
        })
    }

    fn sowings(&self) -> impl Iterator<Item = Move> {
        self.game.legal_moves().into_iter().filter(|mv| !mv.is_swap())
    }

    /// The sowings that can be made, from left to right on the screen.
    pub fn holes<A: Copy + PartialEq>(&self, action: impl Fn(Move) -> A) -> Vec<Control<A>> {
        let now = self.game.now();
        let noun = if self.game.variant() == Variant::Mancuna { "counter" } else { "chip" };
        let control = |mv: Move| {
            let name = hole_name(&self.game, now.mover, mv.hole());
            let chips = counted(now.board[Pit::Hole(now.mover, mv.hole())], noun);
            Control::bare(action(mv), name, self.hole(mv).inset(-1)).previewing().detail(chips)
        };
        let mut controls: Vec<_> = self.sowings().map(control).collect();
        controls.sort_by_key(|control| control.area.x);
        controls
    }

    /// Where the hole that a move sows lies.
    pub fn hole(&self, mv: Move) -> Rect {
        self.layout.pit(Pit::Hole(self.game.now().mover, mv.hole()))
    }

    /// The move whose hole is nearest to a column of the screen.
    pub fn move_near(&self, x: i32) -> Option<Move> {
        self.sowings().min_by_key(|&mv| (self.hole(mv).x - x).abs())
    }

    /// Draws the board, with a preview of the `chosen` hole.
    pub fn draw(&self, canvas: &mut Canvas, chosen: Option<usize>) {
        let preview = chosen.and_then(|hole| self.game.preview(hole).ok());
        let preview = preview.filter(|played| !played.is_swap());
        match (&self.animation, &preview) {
            (Some(animation), _) => animation.draw(canvas, self.layout),
            (None, Some(played)) => BoardView::previewing(self.layout, played).draw(canvas),
            (None, None) => BoardView::plain(self.layout, self.board()).draw(canvas),
        }
    }

    /// Declares an extra turn or the result over the board.
    pub fn draw_plaque(&self, canvas: &mut Canvas, world: &World, players: &Players) {
        if self.earned_extra_turn() && self.still_for < 1.2 {
            self.layout.announce(canvas, "EXTRA TURN", GOOD);
        }

        let Some(Ending { winner, .. }) = self.ending() else { return };
        let colour = winner.map_or(INK, |side| SIDES[side].at(12));
        self.layout.declare(canvas, &players.result(winner).to_uppercase(), colour);
        if winner.is_some_and(|side| players[side].is_here()) {
            confetti(canvas, world, self.still_for, 50);
        }
    }
}
