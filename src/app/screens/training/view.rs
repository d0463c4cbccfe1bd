//! The lab's picture.

use super::lab::{Action, Training, View};
use super::thought::Thought;
use super::{graph, mind, story, tabs};
use crate::app::bout::Deed;
use crate::app::widgets::theme::{INK, QUIET};
use crate::app::widgets::{counted, header, messages};
use crate::app::world::World;
use crate::coach::Sparring;
use crate::video::{Canvas, Rect, WIDTH};

const GRAPH: Rect = Rect::new(1, 37, WIDTH - 2, 118);
const SMALL_GRAPH: Rect = Rect { w: 156, ..GRAPH };

impl Training {
    pub(super) fn picture(&self, canvas: &mut Canvas, world: &World, cursor: Action) {
        let (experiment, help) = (&self.experiment, self.explain(cursor, world));
        let (run, plan) = (experiment.run(), experiment.plan);
        // A graph shows neither the board nor the partner, and means nothing without them.
        let standing = match (self.view, self.stage.visitor) {
            (View::Setup(plan), _) => {
                header(canvas, world, "THE LAB", "Set up a test");
                plan.draw_badges(canvas);
                return messages(canvas, [(help, INK)]);
            }
            (_, Some(score)) => story::of_score("You", score),
            (View::Table, _) => format!("{} played", counted(run.games() as usize, "game")),
            _ => format!("{:?} board, against {}", plan.size, plan.company.name()),
        };
        header(canvas, world, "THE LAB", &standing);
        let pointed_at = if let Action::Watch(nth) = cursor { Some(nth) } else { None };
        tabs::draw(canvas, experiment, pointed_at);
        let story = match self.view {
            View::Table => self.draw_table(canvas, cursor),
            View::Race => {
                graph::draw(canvas, SMALL_GRAPH, experiment);
                mind::draw(canvas, run, Thought::opening(plan.size.start()));
                story::of_race(experiment)
            }
            _ => {
                graph::draw(canvas, GRAPH, experiment);
                story::of_race(experiment)
            }
        };
        messages(canvas, [(story, INK), (help, QUIET)]);
    }

    /// Draws the game and the mind, and returns the line that goes under them.
    fn draw_table(&self, canvas: &mut Canvas, cursor: Action) -> String {
        let (experiment, stage) = (&self.experiment, &self.stage);
        let chosen = if let Action::Bout(Deed::Sow(mv)) = cursor { Some(mv.hole()) } else { None };
        let table = &stage.bout.table;
        let thought = match stage.taught {
            None => Thought::in_game(&table.game, table.waiting_for() == Some(Sparring::LEARNER)),
            Some(0) => Thought::after_game(&table.game, None),
            Some(_) => Thought::after_game(&table.game, experiment.run().newest_trap()),
        };
        stage.draw(canvas, experiment, chosen);
        mind::draw(canvas, experiment.run(), thought);
        match (table.ending(), stage.taught) {
            (Some(_), _) if stage.visitor.is_some() => "It does not learn from these games.".into(),
            (Some(ending), Some(traps)) => {
                story::of_lesson(experiment.run().mind(), ending.winner, traps)
            }
            _ => story::of_choice(experiment, thought).into(),
        }
    }
}
