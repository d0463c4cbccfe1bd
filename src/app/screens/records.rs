//! The table of past challenges, newest first.

use crate::app::go::{Go, Place};
use crate::app::saved::Record;
use crate::app::screen::Screen;
use crate::app::spreadsheet;
use crate::app::transfer::export;
use crate::app::widgets::theme::{DARK, GOLD, INK, PANEL, QUIET};
use crate::app::widgets::{Control, Mood, Players, bar, header, prompt, race_terms};
use crate::app::world::World;
use crate::coach::Tally;
use crate::learner::Pace;
use crate::rules::Side;
use crate::video::{Canvas, Colour, Point, Rect, WIDTH};

const ROWS: usize = 10;

#[derive(Default)]
pub struct Records {
    page: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Open(usize),
    Turn(isize),
    Export,
    Back,
}

impl Records {
    /// The records on this page, by index, with their rows.
    fn rows(&self, world: &World) -> impl Iterator<Item = (usize, Rect)> + use<> {
        let shown = (0..world.saved.records.len()).rev().skip(self.page * ROWS).take(ROWS);
        shown.zip((0..).map(|row| Rect::new(0, 29 + row * 13, WIDTH, 12)))
    }
}

fn draw_columns(canvas: &mut Canvas, y: i32, cells: [&str; 6], ink: Colour) {
    for (cell, x) in cells.into_iter().zip([2, 38, 100, 140, 190, 254]) {
        canvas.text(Point::new(x, y), cell, ink);
    }
}

fn cells(index: usize, record: &Record) -> [String; 6] {
    let (terms, Tally { wins, losses, .. }) = (record.terms, record.tally());
    let name = |side: Option<Side>| side.map_or("Level", |side| ["You", "Robot"][side]).to_string();
    let quick = if terms.pace == Pace::Quick { "★" } else { "" };
    [
        (index + 1).to_string(),
        format!("{:?}", terms.board),
        if terms.helped { "Yes" } else { "No" }.into(),
        format!("{wins}-{losses}"),
        name(record.winner()) + quick,
        name(record.quicker_learner()),
    ]
}

impl Screen for Records {
    type Action = Action;

    fn controls(&self, world: &World) -> Vec<Control<Action>> {
        let row = |(index, area)| {
            let record: &Record = &world.saved.records[index];
            let Tally { wins, losses, .. } = record.tally();
            Control::bare(Action::Open(index), format!("race {}", index + 1), area)
                .detail(format!("{}, {wins}-{losses}", race_terms(record.terms)))
        };
        let pages = world.saved.records.len().div_ceil(ROWS);
        let turns = [
            Control::button(Action::Turn(-1), "NEWER").only_if(self.page > 0),
            Control::button(Action::Turn(1), "OLDER").only_if(self.page + 1 < pages),
        ];
        let any =
            world.saved.roster.present().any(|one| !world.saved.of(one.id).records.is_empty());
        let buttons = turns.into_iter().filter(|_| pages > 1).chain([
            Control::button(Action::Export, "CSV").detail("every player's records").only_if(any),
            Control::button(Action::Back, "BACK"),
        ]);
        self.rows(world).map(row).chain(bar(buttons)).collect()
    }

    fn home(&self, world: &World) -> Action {
        self.rows(world).next().map_or(Action::Back, |(index, _)| Action::Open(index))
    }

    fn act(&mut self, action: Action, world: &mut World) -> Go {
        match action {
            Action::Open(index) => {
                return Go::Push(Place::Finale(world.saved.records[index].clone(), None));
            }
            Action::Turn(by) => self.page = self.page.saturating_add_signed(by),
            Action::Export => {
                return export("mancuna-records.csv", spreadsheet::records(&world.saved), world);
            }
            Action::Back => return Go::Pop,
        }
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, cursor: Action) {
        let records = &world.saved.records;
        if records.is_empty() {
            header(canvas, world, "RECORDS", "");
            Players::AGAINST_COMPUTER.draw_face(
                canvas,
                Side::Far,
                Mood::Calm,
                Point::new(WIDTH / 2, 70),
                3,
            );
            let text = "Nothing here yet. Finish a First to 10 and it goes in this table.";
            return canvas.paragraph(Rect::new(20, 108, WIDTH - 40, 0), text, INK);
        }
        let won = records.iter().filter(|record| record.winner() == Some(Side::Near)).count();
        header(canvas, world, "RECORDS", &format!("You won {won} of {}", records.len()));
        draw_columns(canvas, 17, ["No.", "Board", "Help", "Score", "Winner", "Quickest"], QUIET);
        for (index, area) in self.rows(world) {
            let (fill, ink) =
                if cursor == Action::Open(index) { (GOLD, DARK) } else { (PANEL, INK) };
            canvas.rounded(area, 2, fill);
            draw_columns(
                canvas,
                area.y + 2,
                cells(index, &records[index]).each_ref().map(String::as_str),
                ink,
            );
        }
        if self.rows(world).any(|(index, _)| records[index].terms.pace == Pace::Quick) {
            canvas.text(Point::new(2, 164), "★ It was set to learn quickly", QUIET);
        }
        prompt(canvas, &format!("{} opens one", world.fire()));
    }
}
