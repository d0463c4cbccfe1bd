//! What a screen is, and how one leads to another.

use super::page::{Page, page};
use super::widgets::Control;
use super::world::World;
use super::{Answer, Input, Question};
use crate::video::Canvas;

/// Where to be after a screen has had its say.
pub enum Go {
    Stay,
    /// Stay, with the cursor back at the screen's home.
    Home,
    Push(Box<dyn Page>),
    Replace(Box<dyn Page>),
    /// Close everything over the title screen, and open this.
    Root(Box<dyn Page>),
    Pop,
    Title,
}

impl Go {
    pub fn push(screen: impl Screen) -> Go {
        Go::Push(page(screen))
    }

    pub fn replace(screen: impl Screen) -> Go {
        Go::Replace(page(screen))
    }

    pub fn root(screen: impl Screen) -> Go {
        Go::Root(page(screen))
    }
}

/// A screen lists its controls and never sees a device, so whatever the mouse can do, the stick
/// and the keyboard can too.
pub trait Screen: 'static {
    type Action: Copy + PartialEq;

    /// In the order that left and right visit them.
    fn controls(&self, world: &World) -> Vec<Control<Self::Action>>;

    /// Where the cursor starts, and goes when its control has gone.
    fn home(&self, world: &World) -> Self::Action;

    fn act(&mut self, action: Self::Action, world: &mut World) -> Go;

    /// Everything but the controls that draw themselves.
    fn draw(&self, canvas: &mut Canvas, world: &World, cursor: Self::Action);

    /// Whether the cursor leaves one end of the list for the other.
    const WRAPS: bool = true;

    /// First sight of each input. `Some` keeps it from the cursor.
    fn intercept(
        &mut self,
        _input: Input,
        _cursor: Self::Action,
        _world: &mut World,
    ) -> Option<Go> {
        None
    }

    fn tick(&mut self, _seconds: f32, _world: &mut World) -> Go {
        Go::Stay
    }

    /// What the engine should be working on. It is asked once for as long as this stays the same.
    fn question(&self, _world: &World) -> Option<Question> {
        None
    }

    fn hear(&mut self, _answer: Answer, _world: &mut World) -> Go {
        Go::Stay
    }
}
