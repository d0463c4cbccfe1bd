//! Setting up any Kalah position, to ask for its best turn or to play on from it.

mod typing;
mod view;

use crate::app::go::{Go, Place};
use crate::app::question::VALUES_TIME;
use crate::app::screen::Screen;
use crate::app::widgets::{Control, KALAH_BOARD, Reel, next};
use crate::app::world::World;
use crate::app::{Answer, Button, Change, Input, KalahGame, Question, Request, Setup, share};
use crate::audio::Cue;
use crate::engine::Analysis;
use crate::rules::{Board, Game, Link, Pit, Rules, Side, State};
use crate::video::Canvas;
use typing::Typing;

const FIRST: Pit = Pit::Hole(Side::Near, 0);

pub struct Editor {
    setup: Setup,
    state: State,
    /// The pit whose count left and right are changing.
    held: Option<Pit>,
    typing: Option<Typing>,
    /// Where typing has brought the cursor.
    rest: Pit,
    asking: bool,
    analysis: Option<Analysis>,
    /// The best turn, being shown on its way to `state`.
    reel: Option<Reel>,
    /// Whose turn that was. Counts that are changed after it are the reply, so it is theirs again.
    replied_to: Option<Side>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Hold(Pit),
    Add(i8),
    Holes(i8),
    Rules,
    Clear,
    Fill,
    Mover,
    Upright,
    Paste,
    CopyLink,
    Best,
    Play,
    Back,
}

impl Editor {
    pub fn new(setup: Setup, state: State) -> Editor {
        let (held, typing, asking, analysis, reel, replied_to) = Default::default();
        Editor { setup, state, held, typing, rest: FIRST, asking, analysis, reel, replied_to }
    }

    fn is_playable(&self) -> bool {
        self.game().ending().is_none()
    }

    fn game(&self) -> Game {
        Game::kalah_from(self.setup.rules, self.state)
    }

    fn best_turn(&self) -> &[usize] {
        self.analysis.as_ref().map_or(&[], |analysis| analysis.turn(&self.game()))
    }

    fn change(&mut self, state: State, world: &mut World) {
        world.keep(Change::Draft(state));
        (self.state, self.asking, self.analysis, self.replied_to) = (state, false, None, None);
    }

    fn set(&mut self, board: Option<Board>, world: &mut World) {
        world.sound(if board.is_some() { Cue::Tick } else { Cue::Refusal });
        let mover = self.replied_to.unwrap_or(self.state.mover);
        self.change(State { board: board.unwrap_or(self.state.board), mover }, world);
    }

    /// The setup screen follows, so that the editor opens next time as it was left.
    fn set_up(&mut self, rules: Rules, holes: u8, state: State, world: &mut World) {
        self.setup = Setup { rules, holes, ..self.setup };
        world.change_settings(|new| new.setup = Setup { rules, holes, ..new.setup });
        self.change(state, world);
    }

    fn resize(&mut self, by: i8, world: &mut World) {
        let setup = Setup { holes: self.setup.holes.saturating_add_signed(by), ..self.setup };
        if setup.board().is_err() {
            return world.sound(Cue::Refusal);
        }
        world.keep(Change::Draft(self.state));
        self.rest = FIRST;
        let state = world.saved.drafts.with_holes(setup.holes.into()).unwrap_or(setup.start());
        self.set_up(setup.rules, setup.holes, state, world);
    }

    fn play_best(&mut self, world: &mut World) {
        let (turn, mut game) = (self.best_turn().to_vec(), self.game());
        let mut reel = Reel::new(game.clone(), turn.clone(), KALAH_BOARD);
        reel.table.layout = self.layout(world);
        reel.hurry();
        for hole in turn {
            game.play(hole).expect("a line is of legal moves");
        }
        let mover = self.state.mover;
        self.change(game.now(), world);
        (self.reel, self.replied_to) = (Some(reel), Some(mover));
    }

    /// Takes an input if it is part of some typing, which anything else brings to an end.
    fn type_in(&mut self, input: Input, pit: Option<Pit>, world: &mut World) -> Option<Go> {
        let mut typing = match (self.typing.take(), input) {
            (Some(typing), _) => typing,
            (None, Input::Char('0'..='9')) => Typing::start(self.state.board, pit.unwrap_or(FIRST)),
            _ => return None,
        };
        match input {
            Input::Char(digit @ '0'..='9') => typing.digit(digit),
            Input::Char(',' | '/') | Input::Press(Button::Fire) => typing.gap(),
            Input::Press(Button::Erase) => typing.erase(),
            _ => return None,
        }
        let board = typing.board();
        if board.is_none() {
            typing.erase();
        }
        self.set(board, world);
        (self.rest, self.held, self.typing) = (typing.cursor(), None, Some(typing));
        Some(Go::Home)
    }
}

impl Screen for Editor {
    type Action = Action;

    fn controls(&self, world: &World) -> Vec<Control<Action>> {
        self.list_controls(world)
    }

    fn home(&self, _: &World) -> Action {
        Action::Hold(self.rest)
    }

    fn intercept(&mut self, input: Input, cursor: Action, world: &mut World) -> Option<Go> {
        if let Input::Release(_) | Input::Hover(_) = input {
            return None;
        }
        if self.reel.take().is_some() && !matches!(input, Input::Char(_)) {
            return Some(Go::Stay);
        }
        let under_cursor = if let Action::Hold(pit) = cursor { Some(pit) } else { None };
        if let Some(go) = self.type_in(input, self.held.or(under_cursor), world) {
            return Some(go);
        }
        let (Input::Press(button) | Input::Repeat(button), Some(_)) = (input, self.held) else {
            return None;
        };
        match button {
            Button::Left | Button::Down => return Some(self.act(Action::Add(-1), world)),
            Button::Right | Button::Up => return Some(self.act(Action::Add(1), world)),
            _ => self.held = None,
        }
        Some(Go::Stay)
    }

    fn act(&mut self, action: Action, world: &mut World) -> Go {
        let (held, board) = (self.held.take(), self.state.board);
        match action {
            Action::Hold(pit) => self.held = Some(pit).filter(|_| held != Some(pit)),
            Action::Add(by) => {
                self.held = held;
                if let Some(pit) = held {
                    let chips = board[pit].checked_add_signed(by.into());
                    self.set(chips.and_then(|chips| board.with(pit, chips).ok()), world);
                }
            }
            Action::Holes(by) => self.resize(by, world),
            Action::Rules => {
                let rules = next(&Rules::ALL, self.setup.rules);
                self.set_up(rules, self.setup.holes, self.state, world);
            }
            Action::Clear => {
                self.set(board.pits().try_fold(board, |board, pit| board.with(pit, 0)).ok(), world);
            }
            Action::Fill => self.change(self.setup.start(), world),
            Action::Mover => self.change(State { mover: !self.state.mover, ..self.state }, world),
            Action::Upright => {
                let upright = !world.settings.upright;
                world.change_settings(|settings| settings.upright = upright);
            }
            Action::Paste => world.requests.push(Request::Paste),
            Action::CopyLink => {
                share::copy_link(&Link::Position(self.setup.rules, self.state.view()), world)
            }
            Action::Best if self.best_turn().is_empty() => self.asking = true,
            Action::Best => self.play_best(world),
            Action::Play => {
                let game = KalahGame::of(world.rng.u64(..), self.setup, &self.game());
                return Go::Root(Place::Kalah(Box::new(game)));
            }
            Action::Back => return Go::Pop,
        }
        Go::Stay
    }

    fn tick(&mut self, seconds: f32, world: &mut World) -> Go {
        if let Some(reel) = &mut self.reel {
            reel.tick(seconds, world);
        }
        self.reel.take_if(|reel| reel.is_over());
        Go::Stay
    }

    fn question(&self, _: &World) -> Option<Question> {
        self.asking.then(|| Question::every_hole(&self.game(), VALUES_TIME))
    }

    fn hear(&mut self, answer: Answer, _: &mut World) -> Go {
        match answer {
            Answer::SoFar(analysis) | Answer::Analysis(analysis) => self.analysis = Some(analysis),
            _ => self.asking = false,
        }
        Go::Stay
    }

    fn take_position(&mut self, rules: Option<Rules>, board: Board, world: &mut World) -> bool {
        (self.held, self.typing, self.reel, self.rest) = (None, None, None, FIRST);
        let state = State { board, mover: Side::Near };
        self.set_up(rules.unwrap_or(self.setup.rules), board.holes() as u8, state, world);
        true
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, cursor: Action) {
        self.view(canvas, world, cursor);
    }
}
