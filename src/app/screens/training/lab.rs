//! The lab's state, and what each button and each moment does to it.

use super::experiment::Experiment;
use super::plan::{Plan, Setting};
use super::stage::Stage;
use super::story;
use crate::app::bout::Deed;
use crate::app::go::{Dialog, Go};
use crate::app::messages::Request;
use crate::app::world::World;
use crate::rules::Tally;

/// The games that one press asks for.
pub const SPRINT: u32 = 1000;
/// Slow enough to see the curves and the minds grow.
const GAMES_A_SECOND: f32 = 400.0;
/// A long wait between two frames must not make the next one longer still.
const MOST_GAMES_A_FRAME: f32 = 20.0;

#[derive(Clone, Copy, PartialEq)]
pub enum View {
    /// A game, beside the learner's mind.
    Table,
    /// A small graph in the game's place, since hundreds of boards a second would only flash.
    Race,
    Graph,
    Setup(Plan),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Watch(usize),
    Bout(Deed),
    StopOrGo,
    Move,
    Game,
    Sprint,
    Next,
    Graph,
    Visit,
    Export,
    Setup,
    Turn(Setting),
    Start,
    Back,
}

pub struct Training {
    pub(super) experiment: Experiment,
    pub(super) stage: Stage,
    pub(super) view: View,
    /// The games still to be played at speed.
    pub(super) to_sprint: u32,
    /// Those that the clock has earned.
    owed: f32,
}

impl Training {
    pub fn open(world: &mut World) -> Training {
        Training::new(Plan::default(), world)
    }

    fn new(plan: Plan, world: &mut World) -> Training {
        let experiment = Experiment::new(plan);
        let stage = Stage::new(&experiment, None, world);
        Training { experiment, stage, view: View::Table, to_sprint: 0, owed: 0.0 }
    }

    pub(super) fn is_running(&self) -> bool {
        self.to_sprint > 0 || (self.view == View::Table && !self.stage.bout.paused)
    }

    pub(super) fn perform(&mut self, action: Action, world: &mut World) -> Go {
        match action {
            Action::Watch(nth) if nth == self.experiment.watched => {}
            Action::Watch(nth) => {
                self.experiment.watched = nth;
                self.stage.visitor = self.stage.visitor.map(|_| Tally::default());
                self.clear_table(world);
            }
            Action::Bout(deed) => {
                self.stage.bout.act(deed, world);
                return Go::Home;
            }
            Action::StopOrGo if self.is_running() => {
                (self.to_sprint, self.stage.bout.paused) = (0, true)
            }
            Action::StopOrGo => (self.view, self.stage.bout.paused) = (View::Table, false),
            Action::Move => {
                (self.view, self.to_sprint) = (View::Table, 0);
                self.stage.step_move(&mut self.experiment, world);
            }
            Action::Game => {
                (self.view, self.to_sprint) = (View::Table, 0);
                self.stage.step_game(&mut self.experiment, world);
            }
            Action::Sprint => {
                self.to_sprint = (self.to_sprint + SPRINT).min(self.experiment.games_left());
                self.stage.bout.paused = true;
                if self.view == View::Table {
                    self.view = View::Race;
                }
            }
            Action::Next => {
                self.clear_table(world);
                return Go::Home;
            }
            Action::Graph => return self.show(View::Graph),
            Action::Visit => {
                self.stage = Stage::new(&self.experiment, Some(Tally::default()), world);
                self.to_sprint = 0;
                return self.show(View::Table);
            }
            Action::Export => match self.experiment.csv() {
                Ok(bytes) => world.requests.push(Request::Export("mancuna-lab.csv".into(), bytes)),
                Err(error) => return Dialog::notice(format!("Cannot save: {error}.")).show(),
            },
            Action::Setup => {
                self.to_sprint = 0;
                return self.show(View::Setup(self.experiment.plan));
            }
            Action::Turn(setting) => {
                if let View::Setup(plan) = &mut self.view {
                    plan.turn(setting);
                }
            }
            Action::Start => {
                if let View::Setup(plan) = self.view {
                    *self = Training::new(plan, world);
                }
                return Go::Home;
            }
            Action::Back => return self.back(world),
        }
        Go::Stay
    }

    fn show(&mut self, view: View) -> Go {
        self.view = view;
        Go::Home
    }

    fn back(&mut self, world: &mut World) -> Go {
        if self.stage.visitor.take().is_some() {
            self.stage.bout.paused = true;
            self.clear_table(world);
            return self.show(View::Graph);
        }
        match self.view {
            View::Table | View::Race if self.experiment.run().sparring.tally.games() >= SPRINT => {
                Dialog::leaving("These learners and their graphs are not kept.").show()
            }
            View::Table | View::Race => Go::Pop,
            _ if self.to_sprint > 0 => self.show(View::Race),
            _ => self.show(View::Table),
        }
    }

    fn clear_table(&mut self, world: &mut World) {
        self.stage.clear(&self.experiment, world);
    }

    pub(super) fn pass(&mut self, seconds: f32, world: &mut World) -> Go {
        if self.to_sprint > 0 {
            self.sprint(seconds, world);
        } else if self.view == View::Table {
            let settled = self.stage.tick(seconds, &mut self.experiment, world);
            if settled && self.stage.has_person() {
                return Go::Home;
            }
        }
        Go::Stay
    }

    fn sprint(&mut self, seconds: f32, world: &mut World) {
        self.owed = (self.owed + seconds * GAMES_A_SECOND).min(MOST_GAMES_A_FRAME);
        while self.owed >= 1.0 && self.to_sprint > 0 {
            self.experiment.play_round(&mut world.rng);
            (self.owed, self.to_sprint) = (self.owed - 1.0, self.to_sprint - 1);
        }
        self.clear_table(world);
        if self.to_sprint == 0 {
            world.requests.push(Request::Announce(story::of_race(&self.experiment)));
        }
    }
}
