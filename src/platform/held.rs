//! What the sticks and pads are holding, whatever library reads them.

use crate::app::{Button, Input};

/// A stick counts as pushed beyond the first and as let go within the second, so it cannot chatter.
const PUSHED: f32 = 0.6;
const LET_GO: f32 = 0.4;

/// One button or axis of one pad.
#[derive(Clone, Copy, PartialEq)]
pub struct Control {
    pub pad: usize,
    pub code: u32,
}

/// Turns the states of controls into presses and releases.
///
/// A pad may have several controls for one button, and may report one push on two of them. The
/// button goes down with the first and comes up with the last.
#[derive(Default)]
pub struct Held {
    down: Vec<(Control, Button)>,
    inputs: Vec<Input>,
}

impl Held {
    pub fn set(&mut self, control: Control, button: Button, down: bool) {
        let before = self.holds(control.pad, button);
        self.down.retain(|&held| held != (control, button));
        if down {
            self.down.push((control, button));
        }
        match (before, self.holds(control.pad, button)) {
            (false, true) => self.inputs.push(Input::Press(button)),
            (true, false) => self.inputs.push(Input::Release(button)),
            _ => {}
        }
    }

    /// Moves an axis to somewhere between -1 and 1.
    pub fn tilt(&mut self, control: Control, [negative, positive]: [Button; 2], tilt: f32) {
        for (button, lean) in [(negative, -tilt), (positive, tilt)] {
            if !(LET_GO..PUSHED).contains(&lean) {
                self.set(control, button, lean >= PUSHED);
            }
        }
    }

    /// Releases all that a pad holds.
    pub fn let_go(&mut self, pad: usize) {
        for (control, button) in self.down.clone() {
            if control.pad == pad {
                self.set(control, button, false);
            }
        }
    }

    /// Takes the presses and releases since the last call.
    pub fn inputs(&mut self) -> Vec<Input> {
        std::mem::take(&mut self.inputs)
    }

    fn holds(&self, pad: usize, button: Button) -> bool {
        self.down.iter().any(|&(control, held)| control.pad == pad && held == button)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Button::{Left, Right};
    use Input::{Press, Release};

    const STICK: Control = Control { pad: 0, code: 0 };
    const D_PAD: Control = Control { pad: 0, code: 1 };

    #[test]
    fn a_trembling_stick_pushes_once() {
        let mut held = Held::default();
        for tilt in [0.5, 0.61, 0.59, 0.7, 0.41, 0.6, 0.39, 0.5] {
            held.tilt(STICK, [Left, Right], tilt);
        }
        assert_eq!(held.inputs(), [Press(Right), Release(Right)]);
    }

    #[test]
    fn a_resting_stick_does_not_let_go_of_the_d_pad() {
        let mut held = Held::default();
        held.set(D_PAD, Left, true);
        held.tilt(STICK, [Left, Right], -1.0);
        held.tilt(STICK, [Left, Right], 0.01);
        assert_eq!(held.inputs(), [Press(Left)]);
    }

    #[test]
    fn each_pad_presses_and_lets_go_for_itself() {
        let mut held = Held::default();
        held.set(D_PAD, Left, true);
        held.set(Control { pad: 1, ..D_PAD }, Left, true);
        held.let_go(0);
        assert_eq!(held.inputs(), [Press(Left), Press(Left), Release(Left)]);
    }
}
