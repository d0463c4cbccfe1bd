//! The review's graph of who stood better.

use super::ReviewScreen;
use crate::app::widgets::theme::{ALARM, FAINT, INK, QUIET, SIDES};
use crate::app::widgets::{Mood, panel};
use crate::rules::Side;
use crate::video::{Canvas, Font, Point, Rect, WIDTH};

const GRAPH: Rect = Rect::new(1, 120, WIDTH - 2, 35);
const PLOT: Rect = Rect::new(42, GRAPH.y + 2, WIDTH - 48, GRAPH.h - 4);

impl ReviewScreen {
    pub(super) fn column(&self, ply: usize) -> Rect {
        let edge =
            |ply: usize| PLOT.x + (ply * PLOT.w as usize / self.review.plies().max(1)) as i32;
        Rect { x: edge(ply), w: (edge(ply + 1) - edge(ply)).max(1), ..PLOT }
    }

    /// Each bar leans towards the side that stood better after that move.
    pub(super) fn draw_graph(&self, canvas: &mut Canvas) {
        panel(canvas, GRAPH, None);
        let axis = PLOT.centre().y;
        for (side, y) in [(Side::Far, axis - 8), (Side::Near, axis + 8)] {
            self.players.draw_face(canvas, side, Mood::Calm, Point::new(GRAPH.x + 10, y), 1);
        }
        for (word, y) in [("WHO", axis - 7), ("IS", axis), ("AHEAD", axis + 7)] {
            canvas.centred_in(Font::Narrow, Rect::around(Point::new(30, y), 20, 5), word, QUIET);
        }
        canvas.fill(self.column(self.ply()), FAINT);
        let margin = |ply| self.review.played(ply).map_or(0, |played| i32::from(played.margin));
        let most = (0..self.review.plies()).map(|ply| margin(ply).abs()).fold(1, i32::max);
        for ply in 0..self.review.plies() {
            let ahead =
                if margin(ply) > 0 { self.review.mover(ply) } else { !self.review.mover(ply) };
            let (column, h) =
                (self.column(ply), (margin(ply).abs() * (PLOT.h / 2 - 2) + most - 1) / most);
            let y = if ahead == Side::Near { axis + 1 } else { axis - h };
            canvas.fill(Rect { y, h, w: (column.w - 1).max(1), ..column }, SIDES[ahead]);
        }
        canvas.fill(Rect { y: axis, h: 1, ..PLOT }, QUIET);
        if let Some(ply) = self.turning_point() {
            let flag = Rect::around(self.column(ply).centre(), 9, 11);
            canvas.rounded(flag, 2, ALARM.at(4));
            canvas.centred(flag, "!", INK);
        }
    }
}
