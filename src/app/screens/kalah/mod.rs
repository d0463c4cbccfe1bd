//! Playing Kalah.

mod view;

use std::time::Duration;

use crate::app::bout::{Bout, Deed, Seat};
use crate::app::go::{Dialog, Go, Kind, Place};
use crate::app::question::VALUES_TIME;
use crate::app::screen::Screen;
use crate::app::widgets::{Control, KALAH_BOARD, Players, bar};
use crate::app::world::World;
use crate::app::{Answer, Change, KalahGame, Question, Revision, Setup};
use crate::engine::Analysis;
use crate::rules::{Move, Side};
use crate::video::Canvas;

const HINT_TIME: Duration = Duration::from_secs(1);

pub struct Kalah {
    setup: Setup,
    bout: Bout,
    /// The game as it was last saved.
    saved: Option<KalahGame>,
    /// Where on the screen each side last played, which is where its cursor comes back.
    columns: [i32; 2],
    /// What each side captured with its latest move, which stays on show through the reply.
    hauls: [Option<u16>; 2],
    hint: Hint,
    show_values: bool,
    values: Option<Analysis>,
}

#[derive(Clone, Copy, PartialEq)]
enum Hint {
    Unasked,
    Asked,
    Given(Move),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Bout(Deed),
    Hint,
    Values,
    Rematch,
    Review,
    Menu,
}

impl Kalah {
    /// The latest unfinished game, or else a new game as last set up.
    pub fn resume(world: &mut World) -> Kalah {
        let unfinished = world.saved.kalah.games().iter().rfind(|game| game.is_under_way());
        let setup = world.settings.setup;
        let game = unfinished.cloned().unwrap_or_else(|| KalahGame::new(setup, setup.start()));
        Kalah::begin(game, world)
    }

    /// Opens a game. Any other that is unfinished stays on the shelf.
    pub fn begin(KalahGame { setup, game }: KalahGame, world: &mut World) -> Kalah {
        let players = Players::of(setup.computers);
        let seat = |side| if players[side].computer { Seat::Engine(setup) } else { Seat::Person };
        let mut kalah = Kalah {
            setup,
            bout: Bout::new(game, KALAH_BOARD, players, Side::BOTH.map(seat), world),
            saved: None,
            columns: [0; 2],
            hauls: [None; 2],
            hint: Hint::Unasked,
            show_values: false,
            values: None,
        };
        kalah.keep(world);
        kalah
    }

    fn keep(&mut self, world: &mut World) {
        let now = KalahGame { setup: self.setup, game: self.bout.game().clone() };
        world.keep(Change::kalah(Revision::of(&mut self.saved, Some(now))));
        world.visit(Kind::Kalah);
    }

    fn values(&self) -> Option<&Analysis> {
        self.values.as_ref().filter(|_| self.show_values && self.bout.table.waiting_for().is_some())
    }

    /// Whether the engine is working for someone at the screen, and not on a move of its own.
    fn is_advising(&self) -> bool {
        let wanted = self.hint == Hint::Asked || self.show_values;
        let waiting = self.bout.paused && self.bout.table.waiting_for().is_some();
        wanted && (self.bout.persons_turn() || waiting)
    }

    fn give_hint(&mut self, best: Option<usize>) -> Go {
        let best = best.and_then(|hole| self.bout.game().sowing(hole).ok());
        self.hint = best.map_or(Hint::Unasked, Hint::Given);
        Go::Home
    }

    fn rematch(&self) -> KalahGame {
        KalahGame::new(self.setup, self.bout.game().history()[0])
    }

    fn menu(&self, world: &World) -> Dialog {
        let (old, rematch) = (self.saved.clone(), self.rematch());
        let restart = move |world: &mut World| {
            world.keep(Change::kalah(Revision { old: old.clone(), new: None }));
            Go::Root(Place::NewKalah(Box::new(rematch.clone())))
        };
        let game = self.bout.game();
        let unfinished = game.ending().is_none() && *game != self.rematch().game;
        let confirm_restart = move |world: &mut World| {
            if !unfinished {
                return restart(world);
            }
            let text = "The moves of this game will be dropped.";
            Dialog::confirm("START IT AGAIN?", text, "YES, START AGAIN", restart.clone()).show()
        };
        let board = (self.setup, game.now());
        Dialog::pause(game.variant(), Kind::Kalah, world, |menu| {
            menu.offer("START IT AGAIN", confirm_restart)
                .offer("NEW SETUP", |_| Go::Root(Place::KalahSetup))
                .offer("EDIT THIS BOARD", move |_| Go::Replace(Place::Editor(Box::new(board))))
        })
    }
}

impl Screen for Kalah {
    type Action = Action;
    const WRAPS: bool = false;

    fn controls(&self, _: &World) -> Vec<Control<Action>> {
        let bout = &self.bout;
        let ([undo, redo], menu) = (bout.rewinds(Action::Bout), Control::menu(Action::Menu));
        if bout.table.ending().is_some() {
            let rematch = Control::button(Action::Rematch, "REMATCH").on_start();
            return bar([rematch, Control::button(Action::Review, "REVIEW"), undo, menu]);
        }
        let mut buttons = Vec::new();
        if bout.thinks_long() {
            buttons.push(Control::button(Action::Bout(Deed::MoveNow), "MOVE NOW").key('n'));
        }
        buttons.push(if bout.players.all_computers() {
            let name = if bout.paused { "GO ON" } else { "PAUSE" };
            Control::button(Action::Bout(Deed::Pause), name).key('p')
        } else {
            Control::button(Action::Hint, "HINT").key('h').only_if(bout.persons_turn())
        });
        buttons.extend([undo, redo, Control::button(Action::Values, "VALUES").key('v'), menu]);

        // An early nudge of the stick must not carry the cursor off into the buttons.
        let reachable = bout.persons_turn() || bout.thinks_long() || bout.players.all_computers();
        let buttons = bar(buttons.into_iter().map(|button| button.stop(reachable)));
        bout.controls(Action::Bout).into_iter().chain(buttons).collect()
    }

    fn home(&self, _: &World) -> Action {
        match self.hint {
            _ if self.bout.table.ending().is_some() => Action::Rematch,
            Hint::Given(mv) if self.bout.persons_turn() => Action::Bout(Deed::Sow(mv)),
            _ => Action::Bout(self.bout.home(self.columns[self.bout.game().now().mover])),
        }
    }

    fn act(&mut self, action: Action, world: &mut World) -> Go {
        match action {
            Action::Bout(deed) => {
                if let Deed::Sow(mv) = deed {
                    self.columns[self.bout.game().now().mover] = self.bout.table.hole(mv).x;
                }
                self.bout.act(deed, world);
                if let Deed::Sow(_) | Deed::Hurry = deed {
                    return Go::Home;
                }
            }
            Action::Hint => match self.values() {
                Some(values) => return self.give_hint(values.best),
                None => self.hint = Hint::Asked,
            },
            Action::Values => self.show_values = !self.show_values,
            Action::Rematch => return Go::Root(Place::NewKalah(Box::new(self.rematch()))),
            Action::Review => {
                let played = (self.bout.game().clone(), self.bout.players);
                return Go::Push(Place::Review(Box::new(played)));
            }
            Action::Menu => return self.menu(world).show(),
        }
        Go::Stay
    }

    fn tick(&mut self, seconds: f32, world: &mut World) -> Go {
        let progress = self.bout.tick(seconds, world);
        if progress.changed {
            (self.hint, self.values) = (Hint::Unasked, None);
            self.keep(world);
        }
        let table = &self.bout.table;
        match table.last() {
            Some(played) if table.is_moving() => self.hauls[played.before.mover] = None,
            Some(played) => self.hauls[played.before.mover] = played.captured(),
            None => self.hauls = [None; 2],
        }
        // Someone watching two computers keeps the cursor where they put it.
        let watching = self.bout.players.all_computers() && table.ending().is_none();
        if progress.settled && !watching { Go::Home } else { Go::Stay }
    }

    fn question(&self, world: &World) -> Option<Question> {
        match self.hint {
            _ if !self.is_advising() => self.bout.question(world),
            Hint::Asked => Some(Question::best_hole(self.bout.game(), HINT_TIME)),
            _ => Some(Question::every_hole(self.bout.game(), VALUES_TIME)),
        }
    }

    fn hear(&mut self, answer: Answer, _: &mut World) -> Go {
        match (answer, self.hint) {
            (answer, _) if !self.is_advising() => self.bout.hear(&answer),
            (Answer::SoFar(_), Hint::Asked) => {}
            (Answer::Analysis(analysis), Hint::Asked) => return self.give_hint(analysis.best),
            (Answer::SoFar(analysis) | Answer::Analysis(analysis), _) => {
                self.values = Some(analysis)
            }
            _ => (self.hint, self.show_values) = (Hint::Unasked, false),
        }
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, cursor: Action) {
        self.view(canvas, world, cursor);
    }
}
