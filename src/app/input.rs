//! What a player can do, whatever they do it with.

use crate::video::Point;

/// What an input came from. Prompts name the fire button of the device last used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    /// A joystick or gamepad.
    Stick,
    /// The keyboard.
    #[default]
    Keyboard,
    /// The mouse.
    Mouse,
    /// A finger on the picture. It cannot hover, so its first tap on a hole only previews.
    Touch,
}

/// A direction or a button. Left, right and fire are enough for everything.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "named as on the Atari")]
pub enum Button {
    Left,
    Right,
    Up,
    Down,
    Fire,
    Back,
    Option,
    Select,
    Start,
    /// Opens the menu of a game in progress, and fires anywhere else.
    Menu,
    FullScreen,
    /// Backspace.
    Erase,
    /// Ctrl-V, where the system leaves pasting to the game.
    Paste,
}

/// One thing that the player did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// A button went down.
    Press(Button),
    /// A direction is still held. The game makes these itself.
    Repeat(Button),
    /// A button came up.
    Release(Button),
    /// A character was typed. It is in lower case unless the game [is typing](super::App::is_typing).
    Char(char),
    /// The pointer moved here.
    Hover(Point),
    /// The pointer was pressed here.
    Click(Point),
}

const FIRST_REPEAT: f32 = 0.45;
const NEXT_REPEAT: f32 = 0.18;

/// Repeats a held direction at one rate for the stick and the keys alike.
#[derive(Default)]
pub struct Repeater {
    held: Option<Button>,
    wait: f32,
}

impl Repeater {
    pub fn see(&mut self, input: Input) {
        match input {
            Input::Press(button @ (Button::Left | Button::Right | Button::Up | Button::Down)) => {
                *self = Repeater { held: Some(button), wait: FIRST_REPEAT };
            }
            Input::Release(button) if self.held != Some(button) => {}
            // A press may open another screen, where the old direction would run away.
            Input::Press(_) | Input::Release(_) => self.held = None,
            _ => {}
        }
    }

    pub fn tick(&mut self, seconds: f32) -> Option<Input> {
        let button = self.held?;
        self.wait -= seconds;
        (self.wait <= 0.0).then(|| {
            self.wait = NEXT_REPEAT;
            Input::Repeat(button)
        })
    }
}
