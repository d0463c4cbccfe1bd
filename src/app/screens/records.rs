//! The table of past challenges, newest first.

use crate::app::Record;
use crate::app::go::{Go, Place};
use crate::app::screen::Screen;
use crate::app::widgets::theme::{DARK, GOLD, INK, PANEL, QUIET};
use crate::app::widgets::{Control, Mood, Players, bar, header, prompt};
use crate::app::world::World;
use crate::coach::Tally;
use crate::rules::Side;
use crate::video::{Canvas, Point, Rect, WIDTH};

const ROWS: usize = 11;

#[derive(Default)]
pub struct Records {
    page: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Open(usize),
    Turn(isize),
    Back,
}

impl Records {
    /// The records on this page, by index, with their rows.
    fn rows(&self, world: &World) -> impl Iterator<Item = (usize, Rect)> + use<> {
        let shown = (0..world.saved.records.len()).rev().skip(self.page * ROWS).take(ROWS);
        shown.zip((0..).map(|row| Rect::new(0, 29 + row * 13, WIDTH, 12)))
    }
}

fn columns([number, pace, score, winner, quickest]: [&str; 5]) -> String {
    format!("{number:>4}  {pace:<7}  {score:^5}  {winner:<8} {quickest:<8}")
}

fn describe(index: usize, record: &Record) -> String {
    let Tally { wins, losses, .. } = record.tally();
    let name =
        |side: Option<Side>| side.map_or("Level", |side| Players::AGAINST_COMPUTER[side].name);
    columns([
        &(index + 1).to_string(),
        &format!("{:?}", record.pace),
        &format!("{wins:>2}-{losses:<2}"),
        name(record.winner()),
        name(record.quicker_learner()),
    ])
}

impl Screen for Records {
    type Action = Action;

    fn controls(&self, world: &World) -> Vec<Control<Action>> {
        let row = |(index, area)| {
            Control::bare(Action::Open(index), format!("challenge {}", index + 1), area)
        };
        let pages = world.saved.records.len().div_ceil(ROWS);
        let turns = [
            Control::button(Action::Turn(-1), "NEWER").only_if(self.page > 0),
            Control::button(Action::Turn(1), "OLDER").only_if(self.page + 1 < pages),
        ];
        let buttons =
            turns.into_iter().filter(|_| pages > 1).chain([Control::button(Action::Back, "BACK")]);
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
        canvas.text(
            Point::new(4, 17),
            &columns(["No.", "Pace", "Score", "Winner", "Quickest"]),
            QUIET,
        );
        for (index, area) in self.rows(world) {
            let (fill, ink) =
                if cursor == Action::Open(index) { (GOLD, DARK) } else { (PANEL, INK) };
            canvas.rounded(area, 2, fill);
            canvas.text(area.corner().moved(4, 2), &describe(index, &records[index]), ink);
        }
        prompt(canvas, &format!("{} opens one", world.fire()));
    }
}
