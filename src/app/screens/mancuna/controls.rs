//! What can be pressed during a game of Mancuna, and after it.

use super::mind::SEE_WHY;
use super::{Action, Mancuna};
use crate::app::bout::Deed;
use crate::app::widgets::{Control, bar};
use crate::app::world::World;
use crate::rules::{Ending, Side};

impl Mancuna {
    pub(super) fn controls_in_play(&self, world: &World) -> Vec<Control<Action>> {
        let (bout, warnings) = (&self.bout, self.warnings(world));
        let warn = |square: Control<Action>| {
            let leads_in = warnings.iter().any(|&(mv, _)| square.does(Action::Bout(Deed::Sow(mv))));
            if leads_in { square.noting("leads into a trap") } else { square }
        };
        let mut aids = Vec::new();
        if self.mode.is_free_play() {
            aids.push(Control::button(Action::Hint, "HINT").key('h'));
        }
        if self.mode.is_friendly() {
            aids.extend(bout.rewinds(Action::Bout));
        }
        // The last move's result and lesson are saved before it has been shown, so no undo then.
        let aids = aids.into_iter().map(|button| button.only_if(bout.persons_turn()));
        // An early nudge of the stick must not carry the cursor off into the buttons.
        let buttons = [Control::menu(Action::Menu)].into_iter().chain(aids);
        let buttons = bar(buttons.map(|button| button.stop(bout.persons_turn())));
        bout.controls(Action::Bout).into_iter().map(warn).chain(buttons).collect()
    }

    pub(super) fn controls_after(&self, ending: Ending, world: &World) -> Vec<Control<Action>> {
        let onward = match self.mode.decided() {
            Some(_) => "THE RESULT",
            None if self.has_triumphed() => "YOUR PRIZE",
            None => "NEXT GAME",
        };
        let mut buttons = vec![Control::button(Action::Next, onward).on_start()];
        if self.mode.is_free_play() && ending.winner == Some(Side::Far) {
            buttons.push(Control::button(Action::Review, "WHERE DID I GO WRONG?"));
        } else if self.mode.is_free_play() && self.was_finished {
            buttons.push(Control::button(Action::Boards, "CHANGE BOARD"));
        }
        buttons.push(Control::menu(Action::Menu));
        let why = Control::button(Action::SeeWhy, "SEE WHY").at(SEE_WHY);
        self.card(world).map(|_| why).into_iter().chain(bar(buttons)).collect()
    }
}
