//! The person's cards at work: earning one, and being warned by it.

use super::Mancuna;
use crate::app::world::World;
use crate::learner::Fact;
use crate::rules::{Move, Side};

impl Mancuna {
    /// The moves that the person could make now into a trap on one of their cards.
    pub(super) fn warnings(&self, world: &World) -> Vec<(Move, Fact)> {
        let silenced = self.mode.is_free_play() && world.saved.journal.unwarned;
        let cards = self.mode.cards(world).filter(|_| self.bout.persons_turn() && !silenced);
        let Some(cards) = cards else { return Vec::new() };
        let moves = self.bout.game().now().position().moves();
        let known = moves.filter_map(|(mv, next)| Some((mv, cards.recall(next)?)));
        known.filter(|(_, fact)| fact.is_trap() && fact.moves > 0).collect()
    }

    /// The trap that a square leads into, if a card warns of it.
    pub(super) fn warning(&self, square: usize, world: &World) -> Option<Fact> {
        self.warnings(world).into_iter().find(|(mv, _)| mv.hole() == square).map(|(_, trap)| trap)
    }

    /// The trap that a side has learned by losing this game, once the loss is on show.
    pub(super) fn new_trap(&self, loser: Side) -> Option<Fact> {
        let lost = self.bout.table.ending()?.winner == Some(!loser);
        self.lesson.as_ref().filter(|_| lost)?.traps().last()
    }

    /// The card for the trap that the person has lost by, new or not, and the loss that earned it.
    pub(super) fn card(&self, world: &World) -> Option<(Fact, usize)> {
        let cards = self.mode.cards(world)?;
        self.bout.table.ending().filter(|ending| ending.winner == Some(Side::Far))?;
        let sprung = self.bout.game().history().iter().filter(|state| state.mover == Side::Far);
        let mut held = sprung.filter_map(|state| cards.recall(state.position()));
        let trap = self.new_trap(Side::Near).or_else(|| held.find(Fact::is_trap))?;
        Some((trap, cards.taught_by(trap.position)?))
    }
}
