//! The training room's graphs. Games run along a stretched axis, since most learning is early.

use super::{MOST_GAMES, PACES, Run};
use crate::app::widgets::panel;
use crate::app::widgets::theme::{ALARM, FAINT, GOLD, GOOD, INK, PANEL, QUIET};
use crate::coach::{Tally, solved};
use crate::video::{Canvas, Colour, Font, Point, Rect};

const RESULTS: Rect = Rect::new(1, 85, 170, 80);
const TRAPS: Rect = Rect::new(173, 85, 146, 80);
/// The games at which one bar ends and the next begins.
const EDGES: [u32; 12] = [0, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, MOST_GAMES];

/// Draws a graph's frame and games axis, and returns the room for its plot.
fn frame(canvas: &mut Canvas, area: Rect, top: &str) -> Rect {
    panel(canvas, area, None);
    let bars = EDGES.len() as i32 - 1;
    let plot = Rect::new(area.x + 20, area.y + 23, (area.w - 28) / bars * bars, area.h - 33);
    canvas.fill(plot.strip(plot.h, 1), QUIET);
    canvas.fill(Rect { x: plot.x - 1, w: 1, ..plot }, QUIET);
    let mut label =
        |at, text| canvas.centred_in(Font::Narrow, Rect::around(at, 12, 5), text, QUIET);
    label(plot.corner().moved(-9, 2), top);
    for (games, text) in [(0, "GAMES"), (10, "10"), (100, "100"), (1000, "1K"), (MOST_GAMES, "10K")]
    {
        label(Point::new(column(plot, games), plot.bottom() + 5), text);
    }
    plot
}

fn column(plot: Rect, games: u32) -> i32 {
    let pitch = plot.w / (EDGES.len() as i32 - 1);
    let bar = EDGES.partition_point(|&edge| edge < games).max(1) - 1;
    let (from, to) = (EDGES[bar], EDGES[bar + 1]);
    plot.x + bar as i32 * pitch + (games - from) as i32 * pitch / (to - from) as i32
}

/// Each result has a texture as well as a colour.
fn swatch(canvas: &mut Canvas, area: Rect, result: usize) {
    let (colour, texture): (Colour, fn(Point) -> bool) = match result {
        0 => (ALARM.at(8), |_| true),
        1 => (FAINT, |p| (p.x + p.y) % 2 == 0),
        _ => (GOOD, |p| (p.x + p.y) % 4 != 0),
    };
    canvas.fill(area, PANEL);
    canvas.hatch(area, colour, texture);
}

/// The shares of each stretch of games that the learner lost, drew and won.
pub fn draw_results(canvas: &mut Canvas, run: &Run) {
    let plot = frame(canvas, RESULTS, "100%");
    let counts = |games: u32| {
        let Tally { wins, draws, losses } = run.history[games as usize].0;
        [losses, draws, wins]
    };
    let played = run.sparring.tally.games();
    for (result, (name, count)) in
        ["Lost", "Drew", "Won"].into_iter().zip(counts(played)).enumerate()
    {
        let corner = RESULTS.corner().moved(6 + 55 * result as i32, 3);
        swatch(canvas, Rect::new(corner.x, corner.y, 7, 17), result);
        canvas.text(corner.moved(10, 0), name, QUIET);
        canvas.text(corner.moved(10, 9), &count.to_string(), INK);
    }
    for pair in EDGES.windows(2).take_while(|pair| pair[0] < played) {
        let (from, to) = (pair[0], pair[1].min(played));
        let (x, w) = (column(plot, from), column(plot, pair[1]) - column(plot, from) - 1);
        let (mut games, mut bottom) = (0, plot.bottom());
        for result in 0..3 {
            games += counts(to)[result] - counts(from)[result];
            let top = plot.bottom() - (games * plot.h as u32).div_ceil(to - from) as i32;
            swatch(canvas, Rect::new(x, top, w, bottom - top), result);
            bottom = top;
        }
    }
}

/// The traps known, at both paces on one graph: classic thick, quick thin.
pub fn draw_traps(canvas: &mut Canvas, runs: &[Run; 2]) {
    let all = solved::trap_count() as i32;
    let plot = frame(canvas, TRAPS, &all.to_string());
    for ((run, pace), (row, colour, thickness)) in
        runs.iter().zip(PACES).zip([(0, GOLD, 2), (1, INK, 1)])
    {
        let corner = TRAPS.corner().moved(4, 3 + 9 * row);
        let traps = run.sparring.memory.traps();
        canvas.fill(Rect::new(corner.x, corner.y + 3, 8, thickness), colour);
        canvas.text(
            corner.moved(10, 0),
            &format!("{:<7} {traps:>2} traps", format!("{pace:?}")),
            colour,
        );
        let point = |(games, &(_, traps)): (usize, &(Tally, usize))| {
            Point::new(
                column(plot, games as u32),
                plot.bottom() - 1 - traps as i32 * (plot.h - 2) / all,
            )
        };
        let mut points: Vec<_> = run.history.iter().enumerate().map(point).collect();
        points.dedup();
        for (pair, up) in
            points.windows(2).flat_map(|pair| (0..thickness).map(move |up| (pair, up)))
        {
            canvas.line(pair[0].moved(0, -up), pair[1].moved(0, -up), colour);
        }
    }
}
