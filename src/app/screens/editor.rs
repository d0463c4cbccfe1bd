//! Setting up any Kalah position, to ask for its best move or to play on from it.

use crate::app::go::{Go, Place};
use crate::app::question::VALUES_TIME;
use crate::app::screen::Screen;
use crate::app::widgets::theme::{ALARM, GOLD, INK, QUIET};
use crate::app::widgets::{
    BoardView, Control, KALAH_BOARD, Layout, Mood, Players, bar, bar_at, draw_plates, header,
    letter,
};
use crate::app::world::World;
use crate::app::{Answer, Button, Change, Device, Input, KalahGame, Question, Setup};
use crate::audio::Cue;
use crate::engine::{Analysis, Value};
use crate::rules::{Game, MAX_CHIPS, Pit, Side, State};
use crate::video::{CELL, Canvas, Colour, Rect, WIDTH};

pub struct Editor {
    setup: Setup,
    state: State,
    layout: Layout,
    /// The pit whose count left and right are changing.
    held: Option<Pit>,
    /// The pit that the last digit went into, where a second digit joins the first.
    typed_in: Option<Pit>,
    asking: bool,
    analysis: Option<Analysis>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Hold(Pit),
    Add(i8),
    Clear,
    Fill,
    SwapTurn,
    Ask,
    Play,
    Back,
}

impl Editor {
    pub fn new(setup: Setup, state: State) -> Editor {
        let layout = Layout::new(KALAH_BOARD, &Game::kalah_from(setup.rules, state));
        Editor { setup, state, layout, held: None, typed_in: None, asking: false, analysis: None }
    }

    fn is_playable(&self) -> bool {
        self.game().ending().is_none()
    }

    fn game(&self) -> Game {
        Game::kalah_from(self.setup.rules, self.state)
    }

    fn change(&mut self, state: State, world: &mut World) {
        world.keep(Change::Draft(state));
        (self.state, self.asking, self.analysis) = (state, false, None);
    }

    fn set(&mut self, pit: Pit, chips: Option<u16>, world: &mut World) {
        let board = chips.and_then(|chips| self.state.board.with(pit, chips).ok());
        world.sound(if board.is_some() { Cue::Tick } else { Cue::Refusal });
        self.change(State { board: board.unwrap_or(self.state.board), ..self.state }, world);
    }

    fn name(&self, pit: Pit) -> String {
        match pit {
            Pit::Hole(side, hole) => format!("{} hole {}", ["bottom", "top"][side], letter(hole)),
            Pit::Store(side) => format!("{} store", ["right", "left"][side]),
        }
    }

    fn message(&self, world: &World, cursor: Action) -> (String, Colour) {
        match (&self.analysis, cursor) {
            (Some(Analysis { best: Some(best), value: Value { margin, exact }, .. }), _) => {
                let hole = letter(*best);
                (
                    format!(
                        "Best is hole {hole}: {margin:+}, {}.",
                        if *exact { "proved" } else { "a guess" }
                    ),
                    GOLD,
                )
            }
            _ if self.asking => ("Thinking...".into(), GOLD),
            _ if self.held.is_some() && world.device == Device::Touch => {
                ("TAP - or + to change it.".into(), INK)
            }
            _ if self.held.is_some() && world.pointer.is_some() => {
                ("Click - or +, or type a number.".into(), INK)
            }
            _ if self.held.is_some() => {
                (format!("◄ fewer  ► more  {} when done", world.fire()), INK)
            }
            (_, Action::Hold(_)) if world.device == Device::Touch => {
                ("TAP a hole or a store to change it.".into(), QUIET)
            }
            (_, Action::Hold(_)) => {
                (format!("{} to change it, or type a number", world.fire()), QUIET)
            }
            _ if !self.is_playable() => ("With an empty row the game is over.".into(), ALARM),
            _ => ("Set the board up, then ask or play.".into(), QUIET),
        }
    }
}

impl Screen for Editor {
    type Action = Action;

    fn controls(&self, _: &World) -> Vec<Control<Action>> {
        let pit = |pit| {
            Control::bare(Action::Hold(pit), self.name(pit), self.layout.pit(pit))
                .detail(self.state.board[pit])
        };
        let mut controls: Vec<_> = self.state.board.pits().map(pit).collect();
        // In reading order: the far store and row, then the near row and store.
        controls.sort_by_key(|control| {
            let near = matches!(
                control.action,
                Some(Action::Hold(Pit::Hole(Side::Near, _) | Pit::Store(Side::Near)))
            );
            (near, control.area.x)
        });
        let add = |by, name| {
            Control::button(Action::Add(by), name).stop(false).only_if(self.held.is_some())
        };
        let tools = [
            add(-1, " - ").key('-'),
            add(1, " + ").key('+'),
            Control::button(Action::Clear, "EMPTY IT"),
            Control::button(Action::Fill, "FILL IT"),
            Control::button(Action::SwapTurn, "SWAP TURN"),
        ];
        controls.extend(bar_at(163, tools));
        controls.extend(bar([
            Control::button(Action::Ask, "BEST MOVE").only_if(self.is_playable()),
            Control::button(Action::Play, "PLAY ON").on_start().only_if(self.is_playable()),
            Control::button(Action::Back, "BACK"),
        ]));
        controls
    }

    fn home(&self, _: &World) -> Action {
        Action::Hold(Pit::Hole(Side::Near, 0))
    }

    fn intercept(&mut self, input: Input, cursor: Action, world: &mut World) -> Option<Go> {
        let under_cursor = if let Action::Hold(pit) = cursor { Some(pit) } else { None };
        if let Input::Release(_) = input {
            return None;
        }
        let typed_in = self.typed_in.take();
        match (input, self.held) {
            (Input::Char(c @ '0'..='9'), held) => {
                let (pit, digit) = (held.or(under_cursor)?, u16::from(c as u8 - b'0'));
                let tens = self.state.board[pit].checked_mul(10).filter(|_| typed_in == Some(pit));
                self.set(pit, tens.and_then(|tens| tens.checked_add(digit)).or(Some(digit)), world);
                self.typed_in = Some(pit);
            }
            (Input::Press(button) | Input::Repeat(button), Some(_)) => match button {
                Button::Left | Button::Down => return Some(self.act(Action::Add(-1), world)),
                Button::Right | Button::Up => return Some(self.act(Action::Add(1), world)),
                _ => self.held = None,
            },
            _ => return None,
        }
        Some(Go::Stay)
    }

    fn act(&mut self, action: Action, world: &mut World) -> Go {
        let held = self.held.take();
        match action {
            Action::Hold(pit) => self.held = Some(pit).filter(|_| held != Some(pit)),
            Action::Add(by) => {
                self.held = held;
                if let Some(pit) = held {
                    self.set(pit, self.state.board[pit].checked_add_signed(by.into()), world);
                }
            }
            Action::Clear => {
                let board = self.state.board;
                let board =
                    board.pits().try_fold(board, |board, pit| board.with(pit, 0)).unwrap_or(board);
                self.change(State { board, ..self.state }, world);
            }
            Action::Fill => self.change(self.setup.start(), world),
            Action::SwapTurn => {
                self.change(State { mover: !self.state.mover, ..self.state }, world)
            }
            Action::Ask => self.asking = true,
            Action::Play => {
                return Go::Root(Place::NewKalah(Box::new(KalahGame::new(self.setup, self.state))));
            }
            Action::Back => return Go::Pop,
        }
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

    fn draw(&self, canvas: &mut Canvas, world: &World, cursor: Action) {
        let State { board, mover } = self.state;
        let chips: u16 = board.pits().map(|pit| board[pit]).sum();
        header(canvas, world, "BOARD EDITOR", &format!("{chips} chips, at most {MAX_CHIPS}"));
        let under_cursor = if let Action::Hold(pit) = cursor { Some(pit) } else { None };
        let chosen = self.held.or(under_cursor).into_iter().collect();
        BoardView { chosen, ..BoardView::plain(self.layout, board) }.draw(canvas);
        match (&self.analysis, self.held) {
            (Some(analysis), _) => self.layout.draw_values(canvas, mover, analysis),
            (_, Some(pit)) => self.layout.announce(canvas, &format!("◄ {} ►", board[pit]), GOLD),
            _ => {}
        }
        draw_plates(canvas, self.layout, &Players::of(self.setup.computers), Some(mover), |_| {
            Mood::Calm
        });
        let (text, colour) = self.message(world, cursor);
        canvas.centred(Rect::new(0, 150, WIDTH, CELL), &text, colour);
    }
}
