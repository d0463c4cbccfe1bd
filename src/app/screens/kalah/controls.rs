//! The buttons under a game of Kalah, which depend on how it stands and what it is played for.

use super::{Action, Kalah};
use crate::app::bout::Deed;
use crate::app::widgets::{Control, bar};
use crate::app::world::World;
use crate::rules::Side;

impl Kalah {
    pub(super) fn list_controls(&self, world: &World) -> Vec<Control<Action>> {
        let (bout, menu) = (&self.bout, Control::menu(Action::Menu));
        if bout.table.ending().is_some() {
            return bar(self.at_the_end(world).into_iter().chain([menu]));
        }
        if self.awaits_friend() {
            return bar([copy_link(), Control::button(Action::Paste, "PASTE THEIR REPLY"), menu]);
        }
        let mut buttons = Vec::new();
        if let (true, Ok(swap)) = (bout.persons_turn(), bout.game().swap()) {
            buttons.push(Control::button(Action::Bout(Deed::Sow(swap)), "SWAP").key('s'));
        }
        if !self.is_by_link() {
            buttons.extend(self.aids());
        }
        buttons.push(menu);

        // An early nudge of the stick must not carry the cursor off into the buttons.
        let reachable = bout.persons_turn() || bout.thinks_long() || bout.players.all_computers();
        let buttons = bar(buttons.into_iter().map(|button| button.stop(reachable)));
        bout.controls(Action::Bout).into_iter().chain(buttons).collect()
    }

    /// The engine's help and undo, which a distant friend could not see being used.
    fn aids(&self) -> Vec<Control<Action>> {
        let (bout, mut buttons) = (&self.bout, Vec::new());
        if bout.thinks_long() {
            buttons.push(Control::button(Action::Bout(Deed::MoveNow), "MOVE NOW").key('n'));
        }
        buttons.push(if bout.players.all_computers() {
            let name = if bout.paused { "GO ON" } else { "PAUSE" };
            Control::button(Action::Bout(Deed::Pause), name).key('p')
        } else {
            let name = if self.hinted().is_empty() { "HINT" } else { "PLAY IT" };
            Control::button(Action::Hint, name).key('h').only_if(bout.persons_turn())
        });
        buttons.extend(bout.rewinds(Action::Bout));
        buttons.push(Control::button(Action::Values, "VALUES").key('v'));
        buttons
    }

    fn at_the_end(&self, world: &World) -> Vec<Control<Action>> {
        let has_moves = !self.bout.game().moves().is_empty();
        let review = Control::button(Action::Review, "REVIEW").only_if(has_moves);
        if self.is_by_link() {
            return vec![copy_link(), review];
        }
        let [undo, _] = self.bout.rewinds(Action::Bout);
        if self.retry.is_some() {
            return vec![Control::button(Action::Back, "BACK TO THE REVIEW"), undo];
        }
        let another = self.suggestion(world);
        let another = another.map(|skill| {
            Control::button(Action::Try(skill), format!("TRY SKILL {}", skill.level()))
        });
        let rematch = Control::button(Action::Rematch, "REMATCH").on_start();
        another.into_iter().chain([rematch, review, undo]).collect()
    }

    pub(super) fn home_at_the_end(&self) -> Action {
        match self.is_by_link() {
            true if self.made_the_last_move() => Action::CopyLink,
            true => Action::Review,
            false if self.retry.is_some() => Action::Back,
            false => Action::Rematch,
        }
    }

    pub(super) fn made_the_last_move(&self) -> bool {
        matches!(self.bout.game().history(), [.., before, _] if before.mover == Side::Near)
    }
}

fn copy_link() -> Control<Action> {
    Control::button(Action::CopyLink, "COPY LINK").key('c')
}
