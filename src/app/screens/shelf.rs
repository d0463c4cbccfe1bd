//! The choice among several saved games of one kind, newest first.

use crate::app::go::{Dialog, Go, Kind, Place};
use crate::app::saved::{Challenge, Change, Revision, Series, Shelf};
use crate::app::screen::Screen;
use crate::app::widgets::{self, Control, bar, counted, header, prompt, race_terms};
use crate::app::world::World;
use crate::rules::Tally;
use crate::video::{Canvas, Rect, WIDTH};

const ROWS: usize = 6;
const PITCH: i32 = 26;

pub struct Games {
    kind: Kind,
    page: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Open(usize),
    Drop(usize),
    Turn(isize),
    Back,
}

/// A saved game, and the changes that make it the latest or drop it.
struct Entry {
    lines: [String; 2],
    promote: Change,
    drop: Change,
}

fn entry<T: Clone>(game: &T, change: fn(Revision<T>) -> Change, lines: [String; 2]) -> Entry {
    let (promote, drop) = (Revision::adding(game.clone()), Revision::dropping(game.clone()));
    Entry { lines, promote: change(promote), drop: change(drop) }
}

fn describe_series(series: &Series) -> [String; 2] {
    let Series { earlier, game } = series.clone().resumed();
    let Tally { wins, draws, losses } = earlier;
    [
        format!("Score {wins}-{losses}, {draws} drawn"),
        format!(
            "Game {}, after {}",
            earlier.games().saturating_add(1),
            counted(game.moves().len(), "move")
        ),
    ]
}

fn describe_challenge(challenge: &Challenge) -> [String; 2] {
    let [_, progress] = describe_series(&challenge.series());
    let Tally { wins, losses, .. } = challenge.record.tally();
    [format!("{wins}-{losses}: {}", race_terms(challenge.record.terms)), progress]
}

impl Games {
    pub fn new(kind: Kind) -> Games {
        Games { kind, page: 0 }
    }

    fn pages(&self, world: &World) -> usize {
        world.waiting(self.kind).div_ceil(ROWS).max(1)
    }

    /// Games can be dropped while this is open, here or in another window.
    fn page(&self, world: &World) -> usize {
        self.page.min(self.pages(world) - 1)
    }

    fn entries(&self, world: &World) -> Vec<Entry> {
        fn on_page<T>(
            newest_first: impl Iterator<Item = T>,
            page: usize,
        ) -> impl Iterator<Item = T> {
            newest_first.skip(page * ROWS).take(ROWS)
        }
        let (saved, page) = (&world.saved, self.page(world));
        let series = |shelf: &Shelf<Series>, change| {
            let games = on_page(shelf.on(world.board), page);
            games.map(|game| entry(game, change, describe_series(game))).collect()
        };
        match self.kind {
            Kind::FreePlay => series(&saved.free_play, Change::FreePlay),
            Kind::TwoPlayers => series(&saved.two_players, Change::TwoPlayers),
            Kind::Challenge => on_page(saved.challenge.on(world.board), page)
                .map(|game| entry(game, Change::challenge, describe_challenge(game)))
                .collect(),
            Kind::Kalah => on_page(saved.kalah.listed().filter(|g| g.is_under_way()), page)
                .map(|game| entry(game, Change::kalah, game.summary()))
                .collect(),
        }
    }
}

fn row(nth: usize) -> Rect {
    Rect::new(1, 16 + nth as i32 * PITCH, WIDTH - 46, PITCH - 3)
}

impl Screen for Games {
    type Action = Action;

    fn controls(&self, world: &World) -> Vec<Control<Action>> {
        let mut controls = Vec::new();
        for (nth, entry) in self.entries(world).into_iter().enumerate() {
            let (name, area) = (format!("game {}", nth + 1), row(nth));
            controls
                .push(Control::bare(Action::Open(nth), name, area).detail(entry.lines.join(". ")));
            let beside = Rect::new(area.right() + 3, area.y + 5, 41, 13);
            controls.push(Control::button(Action::Drop(nth), "DROP").at(beside));
        }
        let (page, pages) = (self.page(world), self.pages(world));
        let mut buttons = Vec::new();
        if pages > 1 {
            buttons.push(Control::button(Action::Turn(-1), "NEWER").only_if(page > 0));
            buttons.push(Control::button(Action::Turn(1), "OLDER").only_if(page + 1 < pages));
        }
        buttons.push(Control::button(Action::Back, "BACK"));
        controls.extend(bar(buttons));
        controls
    }

    fn home(&self, world: &World) -> Action {
        if world.waiting(self.kind) > 0 { Action::Open(0) } else { Action::Back }
    }

    fn act(&mut self, action: Action, world: &mut World) -> Go {
        match action {
            Action::Open(nth) => {
                world.keep(self.entries(world).swap_remove(nth).promote);
                Go::Root(Place::Latest(self.kind))
            }
            Action::Drop(nth) => {
                let Entry { lines, drop, .. } = self.entries(world).swap_remove(nth);
                let drop_it = move |world: &mut World| {
                    world.keep(drop.clone());
                    Go::Pop
                };
                Dialog::confirm("DROP THIS GAME?", lines.join("\n"), "YES, DROP IT", drop_it).show()
            }
            Action::Turn(by) => {
                self.page = self.page(world).saturating_add_signed(by);
                Go::Stay
            }
            Action::Back => Go::Pop,
        }
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, cursor: Action) {
        let count = format!("{}, newest first", world.waiting(self.kind));
        header(canvas, world, "WHICH GAME?", &count);
        for (nth, Entry { lines, .. }) in self.entries(world).iter().enumerate() {
            widgets::entry(canvas, row(nth), lines, cursor == Action::Open(nth));
        }
        prompt(canvas, &format!("{} carries on", world.fire()));
    }
}
