//! A tab for each learner, with its losses. The tabs are the graph's key too.

use super::experiment::Experiment;
use crate::app::widgets::Control;
use crate::app::widgets::theme::{DARK, EDGE, GOLD, INK, PANEL};
use crate::video::{CELL, Canvas, Font, Point, Rect, WIDTH};

fn area(nth: usize, experiment: &Experiment) -> Rect {
    let pitch = WIDTH / experiment.runs.len() as i32;
    Rect::new(1 + nth as i32 * pitch, 13, pitch - 2, 22)
}

pub fn controls<A: Copy + PartialEq>(
    experiment: &Experiment,
    action: impl Fn(usize) -> A,
) -> impl Iterator<Item = Control<A>> {
    experiment.runs.iter().enumerate().map(move |(nth, run)| {
        Control::bare(action(nth), run.entrant.name(), area(nth, experiment))
            .detail(format!("lost {}", run.losses()))
    })
}

/// The watched learner's tab is framed in its colour, and the cursor's has a gold bar.
pub fn draw(canvas: &mut Canvas, experiment: &Experiment, cursor: Option<usize>) {
    for (nth, run) in experiment.runs.iter().enumerate() {
        let (tab, entrant) = (area(nth, experiment), run.entrant);
        let watched = nth == experiment.watched;
        canvas.rounded(tab, 3, if watched { entrant.colour() } else { EDGE });
        canvas.rounded(tab.inset(1), 2, if watched { EDGE } else { PANEL });
        let width = Font::Normal.width(entrant.name());
        let left = tab.centre().x - (width + 10) / 2;
        entrant.draw_badge(canvas, Point::new(left + 3, tab.y + 6));
        canvas.text(Point::new(left + 10, tab.y + 3), entrant.name(), entrant.colour());
        let pointed_at = cursor == Some(nth);
        if pointed_at {
            canvas.rounded(tab.strip(11, 11), 3, GOLD);
        }
        let lost = format!("lost {}", run.losses());
        let lost = if Font::Normal.width(&lost) < tab.w { lost } else { run.losses().to_string() };
        canvas.centred(tab.strip(12, CELL), &lost, if pointed_at { DARK } else { INK });
    }
}
