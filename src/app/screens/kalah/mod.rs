//! Playing Kalah.

mod editor;
mod setup;
mod view;

use std::time::Duration;

pub use setup::SetupScreen;

use super::Dialog;
use super::review::Review;
use crate::app::screen::{Go, Screen};
use crate::app::widgets::{ABOVE_BUTTONS, Control, Players, Rewind, Table, bar};
use crate::app::world::World;
use crate::app::{Answer, Change, KalahGame, Question, Request, Setup};
use crate::engine::Analysis;
use crate::rules::{Game, Pit, State};
use crate::video::Canvas;
use editor::Editor;
use view::BOARD;

const HINT_TIME: Duration = Duration::from_secs(1);
const VALUES_TIME: Duration = Duration::from_secs(10);
/// Seconds that each move of two computers stands at least, so that nothing flashes.
const GLANCE: f32 = 0.17;
/// Seconds of thought before the player is offered a way to cut it short.
const LONG_THOUGHT: f32 = 0.8;

pub struct Kalah {
    setup: Setup,
    table: Table,
    /// Two computers are waiting to be told to go on.
    paused: bool,
    show_values: bool,
    /// Where on the screen each side last played, which is where its cursor comes back.
    columns: [i32; 2],
    /// What each side captured with its latest move, which stays on show through the reply.
    hauls: [Option<u8>; 2],
    thought: Thought,
}

/// What is known of the position on the table. Any move starts it afresh.
#[derive(Default)]
struct Thought {
    seed: u64,
    reply: Option<usize>,
    hint: Hint,
    values: Option<Analysis>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Hint {
    #[default]
    Unasked,
    Asked,
    Given(usize),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Sow(usize),
    Hurry,
    MoveNow,
    Pause,
    Hint,
    Values,
    Rewind(Rewind),
    Rematch,
    Review,
    Menu,
}

fn is_unfinished(world: &World) -> bool {
    world.saved.kalah.as_ref().is_some_and(KalahGame::is_under_way)
}

impl Kalah {
    /// The unfinished game if there is one, or else a new game as last set up.
    pub fn resume(world: &mut World) -> Kalah {
        match world.saved.kalah.clone().filter(KalahGame::is_under_way) {
            Some(KalahGame { setup, game }) => Kalah::open(setup, game, world),
            None => {
                let setup = world.settings.setup;
                Kalah::open(setup, Game::kalah_from(setup.rules, setup.start()), world)
            }
        }
    }

    /// Opens a new game, asking first if that would drop an unfinished one.
    fn in_place_of_the_last(setup: Setup, start: State, world: &mut World) -> Go {
        let begin = move |world: &mut World| {
            Go::root(Kalah::open(setup, Game::kalah_from(setup.rules, start), world))
        };
        if !is_unfinished(world) {
            return begin(world);
        }
        let text = "Your unfinished game of Kalah will be dropped.";
        Go::push(Dialog::confirm("START A NEW GAME?", text, "YES, NEW GAME", begin))
    }

    fn open(setup: Setup, game: Game, world: &mut World) -> Kalah {
        let (table, thought) = (Table::new(game, BOARD), Thought::default());
        let mut kalah = Kalah {
            setup,
            table,
            paused: false,
            show_values: false,
            columns: [0; 2],
            hauls: [None; 2],
            thought,
        };
        kalah.position_changed(world);
        kalah
    }

    fn position_changed(&mut self, world: &mut World) {
        self.thought = Thought { seed: world.rng.u64(..), ..Thought::default() };
        world.keep(Change::Kalah(KalahGame { setup: self.setup, game: self.table.game.clone() }));
    }

    fn players(&self) -> Players {
        Players::of(self.setup.computers)
    }

    fn persons_turn(&self) -> bool {
        self.table.awaits_person(&self.players())
    }

    /// The computer starts on its move while the last one is still being shown.
    fn is_thinking(&self) -> bool {
        let game = &self.table.game;
        let computers_turn = game.ending().is_none() && self.players()[game.now().mover].computer;
        computers_turn && !self.paused && self.thought.reply.is_none()
    }

    fn thinks_long(&self) -> bool {
        self.is_thinking() && self.table.still_for() > LONG_THOUGHT
    }

    fn values(&self) -> Option<&Analysis> {
        self.thought
            .values
            .as_ref()
            .filter(|_| self.show_values && self.table.waiting_for().is_some())
    }

    fn menu(&self) -> Dialog {
        let (setup, start, now) = (self.setup, self.table.game.history()[0], self.table.game.now());
        Dialog::pause(self.table.game.variant(), |menu| {
            menu.choice("START IT AGAIN", move |world| {
                Kalah::in_place_of_the_last(setup, start, world)
            })
            .choice("NEW SETUP", |world| Go::root(SetupScreen::new(world)))
            .choice("EDIT THIS BOARD", move |_| Go::replace(Editor::new(setup, now)))
        })
    }
}

impl Screen for Kalah {
    type Action = Action;
    const WRAPS: bool = false;

    fn controls(&self, _: &World) -> Vec<Control<Action>> {
        let (table, players) = (&self.table, self.players());
        let [undo, redo] = table.rewinds(&players, Action::Rewind);
        let menu = Control::menu(Action::Menu);
        if table.ending().is_some() {
            let rematch = Control::button(Action::Rematch, "REMATCH").on_start();
            return bar([rematch, Control::button(Action::Review, "REVIEW"), undo, menu]);
        }
        let first = if players.all_computers() {
            Control::button(Action::Pause, if self.paused { "GO ON" } else { "PAUSE" }).key('p')
        } else {
            Control::button(Action::Hint, "HINT").key('h').only_if(self.persons_turn())
        };
        let move_now =
            self.thinks_long().then(|| Control::button(Action::MoveNow, "MOVE NOW").key('n'));
        let values = Control::button(Action::Values, "VALUES").key('v');

        // An early nudge of the stick must not carry the cursor off into the buttons.
        let reachable = self.persons_turn() || self.thinks_long() || players.all_computers();
        let buttons = move_now.into_iter().chain([first, undo, redo, values, menu]);
        let board = match self.persons_turn() {
            true => table.holes(Action::Sow),
            false => {
                vec![Control::bare(Action::Hurry, "hurry", ABOVE_BUTTONS)]
            }
        };
        board.into_iter().chain(bar(buttons.map(|button| button.stop(reachable)))).collect()
    }

    fn home(&self, _: &World) -> Action {
        match (self.table.waiting_for(), self.thought.hint) {
            _ if self.table.ending().is_some() => Action::Rematch,
            (Some(_), Hint::Given(hole)) => Action::Sow(hole),
            (Some(side), _) if self.persons_turn() => {
                Action::Sow(self.table.hole_near(self.columns[side]))
            }
            _ if self.thinks_long() => Action::MoveNow,
            _ => Action::Hurry,
        }
    }

    fn act(&mut self, action: Action, world: &mut World) -> Go {
        let players = self.players();
        match action {
            Action::Sow(hole) => {
                let side = self.table.game.now().mover;
                self.columns[side] = self.table.layout.pit(Pit::Hole(side, hole)).x;
                self.table.play(hole);
                self.position_changed(world);
                return Go::Home;
            }
            Action::Hurry => {
                self.table.hurry();
                return Go::Home;
            }
            Action::MoveNow => world.requests.push(Request::StopThinking),
            Action::Pause => self.paused = !self.paused,
            Action::Hint => match self.values().and_then(|values| values.best) {
                Some(best) => {
                    self.thought.hint = Hint::Given(best);
                    return Go::Home;
                }
                None => self.thought.hint = Hint::Asked,
            },
            Action::Values => self.show_values = !self.show_values,
            Action::Rewind(rewind) => {
                self.table.rewind(rewind, &players);
                (self.paused, self.hauls) = (players.all_computers(), [None; 2]);
                self.position_changed(world);
            }
            Action::Rematch => {
                return Kalah::in_place_of_the_last(
                    self.setup,
                    self.table.game.history()[0],
                    world,
                );
            }
            Action::Review => return Go::push(Review::new(self.table.game.clone(), players)),
            Action::Menu => return Go::push(self.menu()),
        }
        Go::Stay
    }

    fn tick(&mut self, seconds: f32, world: &mut World) -> Go {
        let (tempo, players) = (world.settings.tempo, self.players());
        let (mut cues, settled) = self.table.tick(seconds, tempo);
        cues.extend(self.table.ending().filter(|_| settled).map(|ending| players.cue(ending)));
        cues.into_iter().for_each(|cue| world.sound(cue));
        if let Some(played) = self.table.last() {
            self.hauls[played.before.mover] = played.captured().filter(|_| !self.table.is_moving());
        }
        let glanced = self.table.still_for() >= GLANCE || !players.all_computers();
        if let Some(hole) =
            self.thought.reply.filter(|_| self.table.has_paused(tempo) && glanced && !self.paused)
        {
            self.table.play(hole);
            self.position_changed(world);
        }
        // Someone watching two computers keeps the cursor where they put it.
        let moved_on = settled && (!players.all_computers() || self.table.ending().is_some());
        if moved_on { Go::Home } else { Go::Stay }
    }

    fn question(&self, world: &World) -> Option<Question> {
        let game = &self.table.game;
        if self.is_thinking() {
            let limit = self.setup.deadline(world.speed);
            return Some(Question::computer_move(game, self.setup.skill, limit, self.thought.seed));
        }
        match self.thought.hint {
            _ if !self.persons_turn() && !self.paused => None,
            Hint::Asked => Some(Question::best_hole(game, HINT_TIME)),
            _ => self.show_values.then(|| Question::every_hole(game, VALUES_TIME)),
        }
    }

    fn hear(&mut self, answer: Answer, _: &mut World) -> Go {
        match (answer, self.thought.hint) {
            (Answer::Move(hole), _) => self.thought.reply = Some(hole),
            (Answer::SoFar(_), Hint::Asked) => {}
            (Answer::Analysis(analysis), Hint::Asked) => {
                self.thought.hint = analysis.best.map_or(Hint::Unasked, Hint::Given);
                return Go::Home;
            }
            (Answer::SoFar(analysis) | Answer::Analysis(analysis), _) => {
                self.thought.values = Some(analysis)
            }
        }
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, cursor: Action) {
        self.view(canvas, world, cursor);
    }
}
