//! Pupils' memories side by side, and what they would know together.

use crate::app::go::{Dialog, Go, Place};
use crate::app::input::{Button, Input};
use crate::app::messages::Request;
use crate::app::saved::{Change, Saved};
use crate::app::screen::Screen;
use crate::app::spreadsheet;
use crate::app::transfer::{self, Brought, export};
use crate::app::widgets::theme::{EDGE, GOLD, INK, PANEL, QUIET};
use crate::app::widgets::{Control, Pager, bar, counted, header, meter, next};
use crate::app::world::World;
use crate::coach::{Comparison, Standing};
use crate::learner::Memory;
use crate::rules::mancuna::Size;
use crate::storage::encode;
use crate::video::{Canvas, Colour, Point, Rect, WIDTH};

const A_PAGE: usize = 9;
/// The characters of a name that its column has room for, and where each later column ends.
const NAME: usize = 16;
const COLUMN_ENDS: [i32; 3] = [178, 218, 318];

pub struct Class {
    pupils: Vec<(String, Memory)>,
    board: Size,
    comparison: Comparison,
    page: usize,
    /// Files have been added, which would have to be found again.
    has_files: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Board,
    Turn(isize),
    AddFile,
    AddPlayers,
    Pool,
    Export,
    Back,
}

impl Class {
    pub fn new(world: &World) -> Class {
        let board = world.board;
        Class {
            pupils: Vec::new(),
            board,
            comparison: Comparison::of(board, []),
            page: 0,
            has_files: false,
        }
    }

    fn pager(&self) -> Pager {
        Pager::new(self.page, self.pupils.len(), A_PAGE)
    }

    fn compare(&mut self) {
        self.comparison = Comparison::of(self.board, self.pupils.iter().map(|(_, memory)| memory));
    }

    /// Adds those who are not listed already, and turns to them on a board with something to show.
    fn admit(&mut self, pupils: Vec<(String, Memory)>, world: &mut World) {
        for pupil in pupils {
            if !self.pupils.contains(&pupil) {
                self.pupils.push(pupil);
            }
        }
        let is_known = |board: &Size| self.pupils.iter().any(|(_, one)| one.on(*board).traps() > 0);
        self.board = [self.board].into_iter().chain(Size::ALL).find(is_known).unwrap_or(self.board);
        self.page = self.pupils.len() / A_PAGE;
        self.compare();
        let traps = counted(self.comparison.pooled.traps, "trap");
        world.requests.push(Request::Announce(format!("Together they know {traps}.")));
    }

    fn offer_pool(&self) -> Dialog {
        let (pool, lessons) =
            (self.comparison.pool.clone(), self.comparison.pool.lessons().to_vec());
        let text = format!(
            "One computer with all of their lessons knows {}.",
            transfer::traps_known(&pool)
        );
        Dialog::new("POOL THEIR LESSONS", text)
            .offer("BACK", |_| Go::Pop)
            .offer("SAVE AS A FILE", move |world| {
                export("mancuna-pooled.bin", encode(&pool), world)
            })
            .offer("TEACH MY OPPONENT", move |world| {
                world.keep(Change::Learn(lessons.clone()));
                let traps = transfer::traps_known(&world.saved.memory);
                let done = Dialog::new("POOLED", format!("Your opponent now knows {traps}."));
                Go::Replace(Place::Dialog(done.offer("OK", |_| Go::Pop)))
            })
    }

    fn export(&self, world: &mut World) -> Go {
        let names = self.pupils.iter().map(|(name, _)| name.as_str()).chain(["Together"]);
        let standings = self.comparison.each.iter().chain([&self.comparison.pooled]);
        let rows = names.zip(standings).map(|(name, standing)| {
            let Standing { lessons, traps, unique, progress } = *standing;
            let numbers =
                [lessons, traps, unique, progress.percent().into()].map(|n| n.to_string());
            [name, self.board.name()].map(String::from).into_iter().chain(numbers).collect()
        });
        let table = spreadsheet::table("name,board,lessons,traps,unique,percent", rows);
        export("mancuna-class.csv", table, world)
    }
}

fn players_of(saved: &Saved) -> Vec<(String, Memory)> {
    let players = saved.roster.present();
    players.map(|player| (player.name.to_string(), saved.of(player.id).memory.clone())).collect()
}

/// A file's name, less what every memory's has.
fn pupil_name(file: &str) -> String {
    let stem = file.strip_suffix(".bin").unwrap_or(file);
    transfer::shown(stem.strip_prefix("mancuna-").unwrap_or(stem))
}

fn draw_row(
    canvas: &mut Canvas,
    y: i32,
    name: &str,
    standing: Standing,
    fill: Colour,
    ink: Colour,
) {
    canvas.rounded(Rect::new(0, y, WIDTH, 12), 2, fill);
    canvas.text(Point::new(3, y + 2), &String::from_iter(name.chars().take(NAME)), ink);
    let percent = standing.progress.percent();
    let cells = [standing.traps.to_string(), standing.unique.to_string(), format!("{percent}%")];
    for (cell, x) in cells.iter().zip(COLUMN_ENDS) {
        canvas.text_before(Point::new(x, y + 2), cell, ink);
    }
    meter(canvas, Rect::new(COLUMN_ENDS[1] + 8, y + 2, 56, 8), percent);
}

impl Screen for Class {
    type Action = Action;

    fn controls(&self, _: &World) -> Vec<Control<Action>> {
        let board = Control::button(Action::Board, format!("{:?} ►", self.board)).detail("board");
        let mut controls = vec![board.at(Rect::new(1, 163, 80, 13))];
        controls.extend(self.pager().controls(Action::Turn));
        controls.extend(bar([
            Control::button(Action::AddFile, "ADD FILES"),
            Control::button(Action::AddPlayers, "ADD PLAYERS"),
            Control::button(Action::Pool, "POOL").only_if(!self.pupils.is_empty()),
            Control::button(Action::Export, "CSV").only_if(!self.pupils.is_empty()),
            Control::button(Action::Back, "BACK"),
        ]));
        controls
    }

    fn home(&self, _: &World) -> Action {
        Action::AddFile
    }

    fn act(&mut self, action: Action, world: &mut World) -> Go {
        match action {
            Action::Board => {
                self.board = next(&Size::ALL, self.board);
                self.compare();
            }
            Action::Turn(by) => self.page = self.pager().turned(by),
            Action::AddFile => world.requests.push(Request::Import),
            Action::AddPlayers => self.admit(players_of(&world.saved), world),
            Action::Pool => return self.offer_pool().show(),
            Action::Export => return self.export(world),
            Action::Back if self.has_files => {
                return Dialog::leaving("The table will be emptied. The files stay as they are.")
                    .show();
            }
            Action::Back => return Go::Pop,
        }
        Go::Stay
    }

    fn intercept(&mut self, input: Input, _: Action, world: &mut World) -> Option<Go> {
        (input == Input::Press(Button::Back)).then(|| self.act(Action::Back, world))
    }

    fn receive(&mut self, name: &str, bytes: &[u8], world: &mut World) -> Option<Go> {
        let pupils = match transfer::read(name, bytes) {
            Ok(Brought::Memory(memory)) => vec![(pupil_name(name), *memory)],
            Ok(Brought::Backup(saved))
                if saved.roster.present().any(|player| player.is_named()) =>
            {
                players_of(&saved)
            }
            Ok(Brought::Backup(saved)) => vec![(pupil_name(name), saved.memory.clone())],
            Err(refusal) => return Some(refusal.show()),
        };
        if pupils.iter().all(|pupil| self.pupils.contains(pupil)) {
            let text = format!(
                "{} is in the table already. If this is another pupil's, give it another name.",
                transfer::shown(name)
            );
            return Some(Dialog::new("NOT ADDED", text).offer("OK", |_| Go::Pop).show());
        }
        self.has_files = true;
        self.admit(pupils, world);
        Some(Go::Stay)
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, _: Action) {
        header(canvas, world, "FOR A CLASS", &counted(self.pupils.len(), "computer"));
        if self.pupils.is_empty() {
            let text = "Each pupil beats their own computer, then saves its memory from OPTIONS, \
                        FILES.\n\nAdd those files here, or the players on this machine, to see \
                        who taught what. Then pool the lessons in one computer.\n\nNothing is \
                        changed by looking.";
            return canvas.paragraph(Rect::new(12, 34, WIDTH - 24, 0), text, INK);
        }
        canvas.text(Point::new(3, 16), "Name", QUIET);
        for (heading, x) in ["Traps", "Rare", "Unbeatable"].into_iter().zip(COLUMN_ENDS) {
            canvas.text_before(Point::new(x, 16), heading, QUIET);
        }
        for (nth, y) in self.pager().range().zip((27..).step_by(13)) {
            draw_row(canvas, y, &self.pupils[nth].0, self.comparison.each[nth], PANEL, INK);
        }
        draw_row(canvas, 147, "Together", self.comparison.pooled, EDGE, GOLD);
        canvas.text(Point::new(86, 166), "Rare: one has it", QUIET);
        self.pager().draw(canvas);
    }
}
