//! The review's graph: who stood better, how each move is marked, and each side's accuracy.

use super::ReviewScreen;
use crate::app::widgets::theme::{ALARM, FAINT, GOLD, INK, QUIET, SIDES};
use crate::app::widgets::{Mood, panel};
use crate::coach::{Judgement, Mark};
use crate::rules::Side;
use crate::video::{Canvas, Colour, Font, Point, Rect, WIDTH};

const GRAPH: Rect = Rect::new(20, 120, WIDTH - 40, 35);
const PLOT: Rect = Rect::new(GRAPH.x + 54, GRAPH.y + 2, GRAPH.w - 58, GRAPH.h - 4);
/// The room for a button at each end.
pub const ENDS: [Rect; 2] = [Rect { x: 1, w: 17, ..GRAPH }, Rect { x: WIDTH - 18, w: 17, ..GRAPH }];
/// The height of the marks along each side's edge.
const MARKS: i32 = 5;

/// What is proved is solid, and what is estimated is chequered.
fn paint(canvas: &mut Canvas, area: Rect, colour: Colour, exact: bool) {
    canvas.hatch(area, colour, |Point { x, y }| exact || (x + y) % 2 == 0);
}

impl ReviewScreen {
    pub(super) fn column(&self, ply: usize) -> Rect {
        let edge =
            |ply: usize| PLOT.x + (ply * PLOT.w as usize / self.review.plies().max(1)) as i32;
        Rect { x: edge(ply), w: (edge(ply + 1) - edge(ply)).max(1), ..PLOT }
    }

    pub(super) fn draw_graph(&self, canvas: &mut Canvas) {
        panel(canvas, GRAPH, None);
        self.draw_legend(canvas);
        canvas.fill(self.column(self.ply()), FAINT);
        let margins = (0..self.review.plies()).filter_map(|ply| self.review.played(ply));
        let most = margins.map(|played| i32::from(played.margin).abs()).fold(1, i32::max);
        for ply in 0..self.review.plies() {
            self.draw_move(canvas, ply, most);
        }
        canvas.fill(Rect { y: PLOT.centre().y, h: 1, ..PLOT }, QUIET);
        if let Some(ply) = self.turning_point() {
            let flag = Rect::around(self.column(ply).centre(), 9, 11);
            canvas.rounded(flag, 2, ALARM.at(4));
            canvas.centred(flag, "!", INK);
        }
    }

    fn draw_legend(&self, canvas: &mut Canvas) {
        let (axis, middle) = (PLOT.centre().y, GRAPH.x + 36);
        let mut label = |text, y| {
            canvas.centred_in(
                Font::Narrow,
                Rect::around(Point::new(middle, y), 32, 5),
                text,
                QUIET,
            );
        };
        match self.is_mancuna() {
            true => [("WHO", -7), ("IS", 0), ("AHEAD", 7)]
                .into_iter()
                .for_each(|(word, y)| label(word, axis + y)),
            false => label("ACCURACY", axis),
        }
        for (side, way) in [(Side::Far, -1), (Side::Near, 1)] {
            self.players.draw_face(
                canvas,
                side,
                Mood::Calm,
                Point::new(GRAPH.x + 10, axis + 8 * way),
                1,
            );
            if let Some(accuracy) = self.review.accuracy(side).filter(|_| !self.is_mancuna()) {
                let area = Rect::around(Point::new(middle, axis + 9 * way), 32, 8);
                let sign = if self.review.progress().1 == self.review.plies() { '%' } else { '?' };
                canvas.centred(area, &format!("{accuracy}{sign}"), SIDES[side].at(12));
            }
        }
    }

    /// A bar that leans towards the side that stood better after it, and a mark on its mover's edge.
    fn draw_move(&self, canvas: &mut Canvas, ply: usize, most: i32) {
        let (Some(played), Some(Judgement { mark, exact, .. })) =
            (self.review.played(ply), self.review.judge(ply))
        else {
            return;
        };
        let (mover, column, axis) = (self.review.mover(ply), self.column(ply), PLOT.centre().y);
        let column = Rect { w: (column.w - 1).max(1), ..column };
        let ahead = if played.margin > 0 { mover } else { !mover };
        let h = (i32::from(played.margin).abs() * (PLOT.h / 2 - MARKS - 1) + most - 1) / most;
        let y = if ahead == Side::Near { axis + 1 } else { axis - h };
        paint(canvas, Rect { y, h, ..column }, SIDES[ahead], played.exact);

        let (h, colour) = match mark {
            Mark::Best => (1, QUIET),
            Mark::Slip => (2, INK),
            Mark::Mistake => (3, GOLD),
            Mark::Blunder => (MARKS, ALARM.at(8)),
        };
        let y = if mover == Side::Near { PLOT.bottom() - h } else { PLOT.y };
        paint(canvas, Rect { y, h, ..column }, colour, exact);
    }
}
