//! The panel beside the board: how much the computer knows, and the card that matters now.

use super::Mancuna;
use crate::app::widgets::theme::{ALARM, GOLD, INK, QUIET, SIDES};
use crate::app::widgets::{MANCUNA_BOARD, draw_fact, meter, panel};
use crate::app::world::World;
use crate::coach::solved;
use crate::learner::{Fact, Memory, Reason};
use crate::rules::Side;
use crate::rules::mancuna::Size;
use crate::video::{CELL, Canvas, Colour, Rect};

const MIND: Rect = Rect::new(225, MANCUNA_BOARD.y, 94, MANCUNA_BOARD.h);
/// The button under a card that the person has just been shown.
pub const SEE_WHY: Rect = MIND.inset(6).strip(106, 13);

/// A position under two lines of heading, over two lines about it.
struct Exhibit {
    fact: Fact,
    holder: Side,
    heading: [String; 2],
    colour: Colour,
    caption: [String; 2],
}

impl Mancuna {
    pub(super) fn draw_mind(&self, canvas: &mut Canvas, world: &World, chosen: Option<usize>) {
        panel(canvas, MIND, None);
        let (board, progress) = (self.board(), self.progress);
        let Some(memory) = self.mode.memory(world) else {
            canvas.centred(MIND.strip(6, CELL), "THE AIM", GOLD);
            let aim = format!(
                "Get all {} counters on your side.\n\nMake your friend hand them over.",
                board.total()
            );
            return canvas.paragraph(MIND.inset(3).strip(20, 0), &aim, QUIET);
        };
        // A larger board is finished long before every trap is known, so it has no total.
        let (traps, percent) = match (board, solved::on(board).traps().len()) {
            (Size::Classic, all) => {
                (format!("{}/{all}", progress.known), progress.known * 100 / all)
            }
            _ => (progress.known.to_string(), progress.percent().into()),
        };
        canvas.centred(MIND.strip(4, CELL), &format!("TRAPS {traps}"), INK);
        meter(canvas, MIND.inset(7).strip(7, 7), percent as u8);
        match self.persons_card(world, chosen).or_else(|| self.computers_card(memory)) {
            Some(exhibit) => exhibit.draw(canvas),
            None => canvas.paragraph(MIND.inset(3).strip(28, 0), &self.musing(), QUIET),
        }
    }

    fn musing(&self) -> String {
        let (board, progress) = (self.board(), self.progress);
        match board {
            _ if progress.known == 0 => {
                format!(
                    "It knows only the rules.\n\nWin all {} counters, and it learns.",
                    board.total()
                )
            }
            Size::Classic if progress.is_finished() => {
                "It knows every trap.\n\nA draw is now the best that you can do.".into()
            }
            _ if progress.is_finished() => "It has finished this board.\n\nWell taught!".into(),
            Size::Classic => {
                "It keeps out of the traps that it knows.\n\nFind it a new one.".into()
            }
            _ => format!(
                "It is {}% of the way to being unbeatable.\n\nFind it a new trap.",
                progress.percent()
            ),
        }
    }

    fn persons_card(&self, world: &World, chosen: Option<usize>) -> Option<Exhibit> {
        let (fact, heading, colour, last) = match self.card(world) {
            Some((fact, _)) if self.new_trap(Side::Near).is_some() => {
                (fact, ["NEW CARD!", "Keep out of"], GOLD, String::new())
            }
            Some((fact, _)) => (fact, ["YOUR CARD:", "Keep out of"], GOLD, String::new()),
            None => {
                let fact = self.warning(chosen?, world)?;
                (fact, ["CAREFUL!", "It leads to"], ALARM, format!("in {} moves", fact.moves))
            }
        };
        let (heading, caption) = (heading.map(String::from), ["It can win".into(), last]);
        Some(Exhibit { fact, holder: Side::Near, heading, colour, caption })
    }

    fn computers_card(&self, memory: &Memory) -> Option<Exhibit> {
        let over = self.bout.table.ending().is_some();
        let (fact, moral) = match (self.new_trap(Side::Far), self.bout.reason.filter(|_| !over)) {
            (Some(trap), _) => (trap, "I'll avoid"),
            (_, Some(Reason::Avoids(trap))) => (trap, "I avoided"),
            (_, Some(Reason::Steers(dead_end))) => (dead_end, "I aim for"),
            (_, Some(Reason::HoldsOut(trap))) => (trap, "I'm stuck"),
            (None, None) => return None,
        };
        let lesson = match memory.taught_by(fact.position) {
            Some(loss @ 1000..) if !over => format!("LESSON {loss}"),
            Some(loss) if !over => format!("LESSON {loss}:"),
            _ => "NEW LESSON:".into(),
        };
        // A trap that it avoided never came about, and must not be read as the board in play.
        let fate =
            if fact.is_trap() { "would win".into() } else { format!("lose in {}", fact.moves) };
        let mover =
            if self.bout.players[Side::Near].is_you() { "You to move" } else { "Bottom goes" };
        let (heading, caption) = ([lesson, moral.into()], [mover.into(), fate]);
        Some(Exhibit { fact, holder: Side::Far, heading, colour: GOLD, caption })
    }
}

impl Exhibit {
    fn draw(&self, canvas: &mut Canvas) {
        canvas.centred(MIND.strip(25, CELL), &self.heading[0], self.colour);
        canvas.centred(MIND.strip(35, CELL), &self.heading[1], self.colour);
        draw_fact(canvas, Rect::new(MIND.x + 2, MIND.y + 46, 89, 54), self.fact, self.holder);
        canvas.centred(MIND.strip(103, CELL), &self.caption[0], SIDES[!self.holder].at(12));
        canvas.centred(MIND.strip(114, CELL), &self.caption[1], INK);
    }
}
