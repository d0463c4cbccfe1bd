//! The lab: learners start from nothing, show their minds as they play, and are compared.
//!
//! Nothing here is saved, and nothing touches the player's own opponent.

mod buttons;
mod entrant;
mod experiment;
mod graph;
mod lab;
mod mind;
mod plan;
mod stage;
mod story;
mod tabs;
mod thought;
mod view;

pub use lab::Training;

use crate::app::go::Go;
use crate::app::input::{Button, Input};
use crate::app::screen::Screen;
use crate::app::widgets::Control;
use crate::app::world::World;
use crate::video::Canvas;
use lab::Action;

impl Screen for Training {
    type Action = Action;

    fn controls(&self, _: &World) -> Vec<Control<Action>> {
        self.buttons()
    }

    fn home(&self, _: &World) -> Action {
        self.first_button()
    }

    fn intercept(&mut self, input: Input, _: Action, world: &mut World) -> Option<Go> {
        (input == Input::Press(Button::Back)).then(|| self.perform(Action::Back, world))
    }

    fn act(&mut self, action: Action, world: &mut World) -> Go {
        self.perform(action, world)
    }

    fn tick(&mut self, seconds: f32, world: &mut World) -> Go {
        self.pass(seconds, world)
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, cursor: Action) {
        self.picture(canvas, world, cursor);
    }
}
