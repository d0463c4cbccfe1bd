//! What can be pressed in each view, and a line on each button.

use super::lab::{Action, SPRINT, Training, View};
use super::plan::Setting;
use super::{story, tabs};
use crate::app::widgets::{Control, bar};
use crate::app::world::World;

impl Training {
    pub(super) fn buttons(&self) -> Vec<Control<Action>> {
        let (bout, more) = (&self.stage.bout, self.experiment.games_left() > 0);
        let sprint = Control::button(Action::Sprint, format!("+{SPRINT}")).wide(44).only_if(more);
        let next = Control::button(Action::Next, "NEXT GAME").only_if(self.stage.is_over());
        let graph = Control::button(Action::Graph, "GRAPH");
        let setup = Control::button(Action::Setup, "SETUP");
        let mut controls = Vec::new();
        let mut row = match self.view {
            View::Setup(plan) => {
                controls = plan.controls(Action::Turn);
                vec![Control::button(Action::Start, "START").on_start().only_if(!plan.is_empty())]
            }
            View::Graph => {
                let visit = Control::button(Action::Visit, "PLAY IT");
                vec![sprint, visit, Control::button(Action::Export, "SAVE CSV"), setup]
            }
            View::Table if self.stage.has_person() => {
                if !self.stage.is_over() {
                    controls = bout.controls(Action::Bout);
                }
                if self.stage.visitor.is_some() { vec![next] } else { vec![next, graph, setup] }
            }
            View::Table | View::Race => {
                let name = if self.is_running() { "STOP" } else { "GO" };
                let steps = [
                    Control::button(Action::StopOrGo, name).wide(40).key('p'),
                    Control::button(Action::Move, "MOVE"),
                    Control::button(Action::Game, "GAME"),
                ];
                steps
                    .map(|step| step.only_if(more))
                    .into_iter()
                    .chain([sprint, graph, setup])
                    .collect()
            }
        };
        if !matches!(self.view, View::Setup(_)) {
            controls.extend(tabs::controls(&self.experiment, Action::Watch));
        }
        row.push(Control::button(Action::Back, "BACK"));
        controls.extend(bar(row));
        controls
    }

    pub(super) fn first_button(&self) -> Action {
        match self.view {
            View::Setup(_) => Action::Turn(Setting::Board),
            View::Table if self.stage.has_person() && self.stage.is_over() => Action::Next,
            View::Table if self.stage.has_person() => Action::Bout(self.stage.bout.home(0)),
            View::Graph => Action::Visit,
            View::Table | View::Race => Action::Sprint,
        }
    }

    pub(super) fn explain(&self, button: Action, world: &World) -> String {
        let name = self.experiment.run().entrant.name();
        let plays =
            matches!(button, Action::StopOrGo | Action::Move | Action::Game | Action::Sprint);
        match (button, self.view) {
            _ if plays && self.experiment.games_left() == 0 => "SETUP starts a new test.".into(),
            (Action::Turn(setting), View::Setup(plan)) => plan.about(setting),
            (Action::Start, View::Setup(plan)) if plan.is_empty() => "Let somebody play.".into(),
            (Action::Start | Action::Turn(_), _) => "They start again, knowing nothing.".into(),
            (Action::Watch(nth), _) if nth != self.experiment.watched => {
                self.experiment.runs[nth].entrant.about().into()
            }
            (Action::Watch(_), _) => story::of_score("It", self.experiment.run().sparring.tally),
            (Action::Bout(_), _) if self.stage.bout.persons_turn() => world.prompt_to_sow(),
            (Action::Bout(_), _) => String::new(),
            (Action::StopOrGo, _) if self.is_running() => "Stop and look.".into(),
            (Action::StopOrGo, _) => "Watch them play, move by move.".into(),
            (Action::Move, _) => "Play just one move.".into(),
            (Action::Game, _) => "Play to the end of one game.".into(),
            (Action::Sprint, _) => format!("+{SPRINT} plays {SPRINT} games, fast."),
            (Action::Next, _) => format!("Play {name} again."),
            (Action::Graph, _) => "See who did best, then play it.".into(),
            (Action::Visit, _) => format!("Can you beat {name} now?"),
            (Action::Export, _) => "Save every game, for a spreadsheet.".into(),
            (Action::Setup, _) => "Pick the board, partner and learners.".into(),
            (Action::Back, View::Table | View::Race) if self.stage.visitor.is_none() => {
                "Leave. These learners are not kept.".into()
            }
            (Action::Back, _) => "Back to the test.".into(),
        }
    }
}
