//! A player's games of Kalah, finished or not, newest first.

use crate::app::go::{Dialog, Go, Place, Showing};
use crate::app::screen::Screen;
use crate::app::widgets::theme::{DARK, QUIET};
use crate::app::widgets::{Control, Pager, Players, bar, counted, entry, header};
use crate::app::world::World;
use crate::app::{Change, KalahGame, Request, date, share};
use crate::video::{Canvas, Point, Rect, WIDTH};

const ROWS: usize = 6;
const PITCH: i32 = 24;

#[derive(Default)]
pub struct KeptGames {
    page: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Open(usize),
    Turn(isize),
    Undelete,
    Paste,
    Import,
    Back,
}

fn row(nth: usize) -> Rect {
    Rect::new(1, 16 + nth as i32 * PITCH, WIDTH - 2, PITCH - 2)
}

/// What can be done with one game.
fn choices(kept: &KalahGame, world: &World) -> Dialog {
    let with = |act: fn(&KalahGame, &mut World) -> Go| {
        let kept = kept.clone();
        move |world: &mut World| act(&kept, world)
    };
    let mut dialog = Dialog::new("THIS GAME", kept.summary().join("\n"));
    if kept.is_under_way() {
        dialog = dialog
            .offer("CARRY ON", with(|kept, _| Go::Root(Place::Kalah(Box::new(kept.clone())))));
    }
    if !kept.game().moves().is_empty() {
        dialog = dialog.offer("REVIEW", with(review)).offer("REPLAY", with(replay));
    }
    share::offer_record(dialog, kept, world)
        .offer("DELETE", with(delete))
        .offer("BACK", |_| Go::Pop)
}

fn review(kept: &KalahGame, world: &mut World) -> Go {
    world.unrate(kept);
    Go::Replace(Place::review_of(kept, world))
}

fn replay(kept: &KalahGame, world: &mut World) -> Go {
    let (game, players) = (kept.game(), Players::of_game(kept).with(world.player()));
    let showing = Showing { title: "REPLAY", game: game.at(0), line: game.moves().into(), players };
    Go::Replace(Place::Playback(Box::new(showing)))
}

fn delete(kept: &KalahGame, world: &mut World) -> Go {
    if world.delete(kept) {
        world.remarks.push("Deleted. UNDO brings it back.".into());
    }
    Go::Pop
}

impl KeptGames {
    fn pager(&self, world: &World) -> Pager {
        Pager::new(self.page, world.saved.kalah.listed().count(), ROWS).long()
    }

    fn on_page<'a>(&self, world: &'a World) -> impl Iterator<Item = &'a KalahGame> + use<'a> {
        world.saved.kalah.listed().skip(self.pager(world).range().start).take(ROWS)
    }
}

impl Screen for KeptGames {
    type Action = Action;

    fn controls(&self, world: &World) -> Vec<Control<Action>> {
        let game = |(nth, kept): (usize, &KalahGame)| {
            let name = format!("game {}", nth + 1);
            Control::bare(Action::Open(nth), name, row(nth)).detail(kept.summary().join(". "))
        };
        let mut controls = Vec::from_iter(self.on_page(world).enumerate().map(game));
        controls.extend(self.pager(world).leaping_controls(Action::Turn));
        let deleted = world.deleted.get(&world.saved.player).is_some_and(|games| !games.is_empty());
        controls.extend(bar([
            Control::button(Action::Undelete, "UNDO").key('u').only_if(deleted),
            Control::button(Action::Paste, "PASTE"),
            Control::button(Action::Import, "OPEN A FILE"),
            Control::button(Action::Back, "BACK"),
        ]));
        controls
    }

    fn home(&self, world: &World) -> Action {
        if world.saved.kalah.listed().next().is_some() { Action::Open(0) } else { Action::Back }
    }

    fn act(&mut self, action: Action, world: &mut World) -> Go {
        match action {
            Action::Open(nth) => {
                return self
                    .on_page(world)
                    .nth(nth)
                    .map_or(Go::Home, |kept| choices(kept, world).show());
            }
            Action::Turn(by) => self.page = self.pager(world).turned(by),
            Action::Undelete => {
                if let Some((place, kept)) =
                    world.deleted.entry(world.saved.player).or_default().pop()
                {
                    world.keep(Change::Shelve(place, vec![kept]));
                }
            }
            Action::Paste => world.requests.push(Request::Paste),
            Action::Import => world.requests.push(Request::Import),
            Action::Back => return Go::Pop,
        }
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, cursor: Action) {
        let games = world.saved.kalah.listed().count();
        header(canvas, world, "YOUR KALAH GAMES", &counted(games, "game"));
        for (nth, kept) in self.on_page(world).enumerate() {
            entry(canvas, row(nth), &kept.summary(), cursor == Action::Open(nth));
            let ink = if cursor == Action::Open(nth) { DARK } else { QUIET };
            let corner = Point::new(row(nth).right() - 2, row(nth).y + 13);
            canvas.text_before(corner, &kept.day.map(date).unwrap_or_default(), ink);
        }
        if games == 0 {
            let text = "Every game of Kalah that you play is kept here, to carry on with, replay or \
                        review.\n\nYou can also paste a link or a record, or open one from a file.";
            canvas.paragraph(Rect::new(16, 56, WIDTH - 32, 0), text, QUIET);
        }
        self.pager(world).draw(canvas);
    }
}
