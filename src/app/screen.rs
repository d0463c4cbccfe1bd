//! What a screen is.

use super::go::Go;
use super::input::Input;
use super::question::{Answer, Question};
use super::widgets::Control;
use super::world::World;
use crate::rules::{Board, Rules};
use crate::video::Canvas;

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

    /// Whether letters are text here, so that none is a shortcut.
    const TYPES: bool = false;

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

    /// What the engine should be working on. It is asked once for as long as this stays the same,
    /// and the work goes on while a menu is open over the screen.
    fn question(&self, _world: &World) -> Option<Question> {
        None
    }

    fn hear(&mut self, _answer: Answer, _world: &mut World) -> Go {
        Go::Stay
    }

    /// First sight of a file that the player has brought. `Some` keeps it out of their saves.
    fn receive(&mut self, _name: &str, _bytes: &[u8], _world: &mut World) -> Option<Go> {
        None
    }

    /// Takes a position of Kalah that has been pasted, and says whether it did.
    fn take_position(&mut self, _rules: Option<Rules>, _board: Board, _world: &mut World) -> bool {
        false
    }
}
