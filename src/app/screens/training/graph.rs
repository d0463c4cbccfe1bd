//! The games that each learner has lost, as curves. One that goes flat has stopped losing.

use super::experiment::{Experiment, Run};
use crate::app::widgets::panel;
use crate::app::widgets::theme::{EDGE, INK, QUIET};
use crate::video::{CELL, Canvas, Font, LINE, Point, Rect};

/// The room for a badge, a name and a count at the end of each curve.
const LABELS: i32 = 118;
/// The room for a badge alone, where the tabs just above have to give the names.
const BADGES: i32 = 14;
const FEWEST_GAMES: u32 = 10;

struct Plot {
    area: Rect,
    games: u32,
    losses: u32,
}

pub fn draw(canvas: &mut Canvas, area: Rect, experiment: &Experiment) {
    let runs = &experiment.runs;
    let labelled = area.w > 2 * LABELS;
    let margin = if labelled { LABELS } else { BADGES };
    let plot = Plot {
        area: Rect::new(area.x + 25, area.y + 18, area.w - 25 - margin, area.h - 30),
        games: runs.iter().map(Run::games).fold(FEWEST_GAMES, u32::max),
        losses: round_up(runs.iter().map(Run::losses).fold(FEWEST_GAMES, u32::max)),
    };
    panel(canvas, area, None);
    let heading = Rect { x: plot.area.x, y: area.y + 4, w: plot.area.w, h: CELL };
    canvas.centred(heading, "Games lost", INK);
    plot.draw_axes(canvas);
    for run in runs {
        plot.draw_curve(canvas, run);
    }
    for (run, y) in plot.ends(runs) {
        let badge = Point::new(plot.area.right() + 6, y);
        run.entrant.draw_badge(canvas, badge);
        if labelled {
            let label = format!("{:<7}{:>5}", run.entrant.name(), run.losses());
            canvas.text(badge.moved(7, -3), &label, run.entrant.colour());
        }
    }
}

/// The next even number of a single figure and noughts, so that its half is round too.
fn round_up(count: u32) -> u32 {
    count.next_multiple_of(2 * 10_u32.pow((count - 1).ilog10()))
}

impl Plot {
    fn row(&self, losses: u32) -> i32 {
        self.area.bottom() - 1 - (losses * (self.area.h as u32 - 1) / self.losses) as i32
    }

    fn draw_axes(&self, canvas: &mut Canvas) {
        let area = self.area;
        for losses in [0, self.losses / 2, self.losses] {
            let (y, text) = (self.row(losses), losses.to_string());
            let width = Font::Narrow.width(&text);
            canvas.fill(Rect { y, h: 1, ..area }, EDGE);
            canvas.centred_in(
                Font::Narrow,
                Rect::new(area.x - 2 - width, y - 2, width, 5),
                &text,
                QUIET,
            );
        }
        canvas.fill(area.strip(area.h, 1), QUIET);
        canvas.fill(Rect { x: area.x - 1, w: 1, ..area }, QUIET);
        let text = format!("{} GAMES", self.games);
        let width = Font::Narrow.width(&text);
        let end = Rect::new(area.right() - width, area.bottom() + 3, width, 5);
        canvas.centred_in(Font::Narrow, end, &text, QUIET);
    }

    fn draw_curve(&self, canvas: &mut Canvas, run: &Run) {
        let columns = self.area.w as u32 - 1;
        let mut before = self.row(0);
        for column in 0..=run.games() * columns / self.games {
            let y = self.row_at(run, column, columns);
            let x = self.area.x + column as i32;
            for up in 0..run.entrant.stroke(column as i32) {
                canvas.line(
                    Point::new(x, before - up),
                    Point::new(x, y - up),
                    run.entrant.colour(),
                );
            }
            before = y;
        }
    }

    /// A column that falls between two games lies on the line between them.
    fn row_at(&self, run: &Run, column: u32, columns: u32) -> i32 {
        let (games, part) = (column * self.games / columns, column * self.games % columns);
        let [from, to] = [games, games + 1].map(|n| self.row(run.losses_after(n.min(run.games()))));
        from + (to - from) * part as i32 / columns as i32
    }

    /// The row of each curve's label: level with its end, or as near as the others leave room for.
    fn ends<'a>(&self, runs: &'a [Run]) -> Vec<(&'a Run, i32)> {
        let mut ends = Vec::from_iter(runs.iter().map(|run| (run, self.row(run.losses()))));
        ends.sort_by_key(|(run, _)| run.losses());
        let mut floor = self.area.bottom();
        for (above, (_, y)) in (0..runs.len() as i32).rev().zip(&mut ends) {
            *y = (*y).max(self.area.y + above * LINE).min(floor);
            floor = *y - LINE;
        }
        ends
    }
}
