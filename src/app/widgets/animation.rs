//! A move shown a step at a time: a scoop goes round the board and counters fall from it.

use std::f32::consts::PI;

use super::pile::Pile;
use super::theme::{DARK, GOLD, SIDES};
use super::{BoardView, Layout};
use crate::audio::Cue;
use crate::rules::{Board, Pit, Played, Step};
use crate::video::{Canvas, Point, Rect, sprite};

/// The share of a drop that the scoop spends travelling, and of a capture that is spent looking.
const LEAD_IN: f32 = 0.5;

pub struct Animation {
    played: Played,
    /// The board after the steps that are done.
    board: Board,
    done: usize,
    /// How far through the present step, from 0 to 1.
    progress: f32,
    in_scoop: u16,
    scoop_at: Pit,
}

impl Animation {
    pub fn new(played: Played) -> Animation {
        let (board, scoop_at) = (played.before.board, Pit::Hole(played.before.mover, played.hole));
        Animation { played, board, done: 0, progress: 0.0, in_scoop: 0, scoop_at }
    }

    /// The step being shown, until the last is done.
    pub fn step(&self) -> Option<Step> {
        self.played.steps.get(self.done).copied()
    }

    pub fn board(&self) -> Board {
        self.board
    }

    /// Seconds at the normal speed. Long sowings go quicker, or an avalanche would take a minute.
    fn length(&self, step: Step) -> f32 {
        match step {
            Step::Lift(_) | Step::Drop(_) => {
                0.36 * libm::powf(8.0 / self.played.steps.len() as f32, 0.7).min(1.0)
            }
            Step::Capture(..) | Step::Sweep(_) | Step::Swap => 1.4,
        }
    }

    /// Moves on by some seconds of normal speed, and returns the last sound reached.
    pub fn advance(&mut self, mut seconds: f32) -> Option<Cue> {
        let mut cue = None;
        while let Some(step) = self.step() {
            let left = (1.0 - self.progress) * self.length(step);
            if seconds < left {
                self.progress += seconds / self.length(step);
                break;
            }
            seconds -= left;
            match step {
                Step::Lift(pit) => (self.in_scoop, self.scoop_at) = (self.board[pit], pit),
                Step::Drop(pit) => {
                    (self.in_scoop, self.scoop_at) = (self.in_scoop - 1, pit);
                    cue = Some(Cue::Tick);
                }
                Step::Capture(..) | Step::Sweep(_) | Step::Swap => cue = Some(Cue::Capture),
            }
            step.apply(&mut self.board);
            (self.done, self.progress) = (self.done + 1, 0.0);
        }
        cue
    }

    pub fn draw(&self, canvas: &mut Canvas, layout: Layout) {
        let Some(step) = self.step() else { return };
        let mut after = self.board;
        step.apply(&mut after);
        let pile = |board: &Board, pit| Pile::new(layout.split(pit).0, board[pit], layout.chip());
        let flight = (self.progress - LEAD_IN) / (1.0 - LEAD_IN);
        match step {
            Step::Swap => {
                let board = if flight > 0.0 { after } else { self.board };
                BoardView::plain(layout, board).draw(canvas);
                layout.announce(canvas, "SWAP SIDES", GOLD);
            }
            Step::Lift(pit) => {
                BoardView { chosen: vec![pit], ..BoardView::plain(layout, after) }.draw(canvas);
                let (from, to) =
                    (pile(&self.board, pit), self.scoop(canvas, layout, pit, 0.0, self.board[pit]));
                for nth in 0..self.board[pit] {
                    from.draw_chip(canvas, from.place(nth).towards(to.place(nth), self.progress));
                }
            }
            Step::Drop(pit) => {
                let expecting = (flight > 0.0).then_some(pit);
                BoardView { expecting, ..BoardView::plain(layout, self.board) }.draw(canvas);
                let held = self.scoop(canvas, layout, pit, self.progress / LEAD_IN, self.in_scoop);
                held.draw(canvas, self.in_scoop - 1);
                let landing = pile(&after, pit).place(self.board[pit]);
                held.draw_chip(canvas, hop(held.place(self.in_scoop - 1), landing, flight));
            }
            Step::Capture(side, _) | Step::Sweep(side) => {
                let store = Pit::Store(side);
                let taken: Vec<_> =
                    after.pits().filter(|&pit| after[pit] < self.board[pit]).collect();
                let emptied =
                    after.with(store, self.board[store]).expect("no more chips than before");
                let board = if flight > 0.0 { emptied } else { self.board };
                BoardView { chosen: taken.clone(), ..BoardView::plain(layout, board) }.draw(canvas);
                let name = if matches!(step, Step::Sweep(_)) { "SWEEP" } else { "CAPTURE" };
                layout.announce(canvas, name, GOLD);
                let mut places = self.board[store]..after[store];
                for pit in taken.into_iter().filter(|_| flight > 0.0) {
                    let (from, to) = (pile(&self.board, pit), pile(&after, store));
                    for (nth, place) in (0..self.board[pit]).zip(&mut places) {
                        from.draw_chip(canvas, hop(from.place(nth), to.place(place), flight));
                    }
                }
            }
        }
    }

    /// Draws the scoop a share of the way to `goal`, and returns the places for its chips.
    fn scoop(
        &self,
        canvas: &mut Canvas,
        layout: Layout,
        goal: Pit,
        share: f32,
        chips: u16,
    ) -> Pile {
        let over = |pit| {
            let (Point { x, y }, middle) = (layout.split(pit).0.centre(), layout.area.centre());
            // It keeps near the middle of the board, where it hides no counters.
            match layout.upright {
                true => Point::new(middle.x, y + layout.chip() / 2),
                false => Point::new(x, (y + 7 * middle.y) / 8 + layout.chip() / 2),
            }
        };
        let at = over(self.scoop_at).towards(over(goal), share);
        let scale = if layout.chip() > 7 {
            3
        } else if layout.chip() > 5 {
            2
        } else {
            1
        };
        let colour = SIDES[self.played.before.mover];
        canvas.sprite(sprite("scoop"), at, scale, &[DARK, colour, colour.at(6)]);
        let (w, rows) = (16 * scale, if chips > 4 && scale < 3 { 2 } else { 1 });
        let h = rows * (layout.chip() + 1);
        Pile::new(Rect::new(at.x - w / 2, at.y - h, w, h), chips, layout.chip())
    }
}

/// A point on a low arc.
fn hop(from: Point, to: Point, share: f32) -> Point {
    from.towards(to, share).moved(0, -(6.0 * libm::sinf(share.clamp(0.0, 1.0) * PI)) as i32)
}
