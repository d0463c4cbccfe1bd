//! How a second try at a reviewed move compares with the first, and with the best.

use super::Kalah;
use crate::app::go::Retry;
use crate::app::widgets::theme::{ALARM, GOLD, GOOD, INK};
use crate::rules::{Side, move_name};
use crate::video::Colour;

impl Kalah {
    /// What to make of a second try, until the player moves again.
    pub(super) fn verdict(&self) -> Option<(String, Colour)> {
        let Retry { game: before, played, values } = self.retry.as_ref()?;
        let (game, ply) = (self.bout.game(), before.moves().len());
        let movers =
            &game.history().get(ply..game.moves().len()).filter(|_| game.continues(before))?;
        let own_moves = movers.iter().filter(|state| state.mover == Side::Near).count();
        let margin = |hole| values.value_of(hole).map(|value| value.margin);
        let &hole = match game.moves().get(ply) {
            None => {
                return Some((
                    format!("Last time: {}. Can you do better?", move_name(*played)),
                    INK,
                ));
            }
            tried => tried.filter(|_| own_moves == 1)?,
        };
        let proved = values.value.exact && values.value_of(hole).is_some_and(|value| value.exact);
        let (text, colour) = match margin(hole) >= Some(values.value.margin) {
            true if proved => ("Yes! No move was better. Play on.", GOOD),
            true => ("Yes! No move looks better. Play on.", GOOD),
            false if hole == *played => ("That is the same move. UNDO, and look.", ALARM),
            false if margin(hole) > margin(*played) => {
                ("Better, but not the best. UNDO to look.", GOLD)
            }
            false if proved => ("That is no better. UNDO, and look.", ALARM),
            false => ("That looks no better. UNDO, and look.", ALARM),
        };
        Some((text.into(), colour))
    }
}
