//! What a game of Mancuna looks like: the seats, the board, the computer's mind and the commentary.

use super::{Mancuna, Mode};
use crate::app::Record;
use crate::app::widgets::theme::{ALARM, EDGE, GOLD, INK, QUIET, SIDES};
use crate::app::widgets::{BoardView, Layout, MANCUNA_BOARD, SEATS, story};
use crate::app::widgets::{counted, draw_seats, header, messages, panel, prompt};
use crate::app::world::World;
use crate::coach::solved;
use crate::learner::{Lesson, Memory, Reason};
use crate::rules::{Ending, Game, Move, Side, Tally, Then};
use crate::video::{CELL, Canvas, Colour, Point, Rect};

const MIND: Rect = Rect::new(225, MANCUNA_BOARD.y, 94, MANCUNA_BOARD.h);
/// The width of the row of pips, one for each trap.
const PIPS: i32 = 80;

impl Mancuna {
    pub(super) fn view(&self, canvas: &mut Canvas, world: &World, chosen: Option<usize>) {
        let (table, players) = (&self.bout.table, self.bout.players);
        let score =
            table.ending().map_or(self.earlier, |end| self.earlier.with(end.winner, Side::Near));
        let Tally { wins, draws, losses } = score;
        header(
            canvas,
            world,
            self.mode.title(),
            &format!("Game {}  Drawn {draws}", self.earlier.games().saturating_add(1)),
        );
        draw_seats(canvas, table, &players, Some([wins, losses]));
        if matches!(self.mode, Mode::Challenge { .. }) {
            for seat in SEATS {
                canvas.text(seat.corner().moved(41, 40), &format!("/{}", Record::TARGET), QUIET);
            }
        }
        panel(canvas, MIND, None);
        match self.mode.memory(world) {
            Some(memory) => self.draw_mind(canvas, memory),
            None => {
                canvas.centred(MIND.strip(6, CELL), "THE AIM", GOLD);
                let aim = format!(
                    "Get all {} counters on your side.\n\nLeave your friend no move but to hand them over.",
                    self.counters()
                );
                canvas.paragraph(MIND.inset(3).strip(20, 0), &aim, QUIET);
            }
        }
        table.draw(canvas, chosen);
        table.draw_plaque(canvas, world, &players);
        messages(canvas, table.ending().map_or_else(|| self.commentary(), |end| self.epitaph(end)));
        match table.ending() {
            _ if self.mode.is_demonstration() => {
                prompt(canvas, &format!("{} to play for yourself", world.fire()))
            }
            None if chosen.is_some() => prompt(canvas, &world.prompt_to_sow()),
            None if self.bout.persons_turn() => prompt(canvas, &world.prompt("pick")),
            None => prompt(canvas, &format!("{} hurries", world.fire())),
            Some(_) => {}
        }
    }

    fn counters(&self) -> u8 {
        self.bout.game().now().board.in_play()
    }

    /// The traps that it knows, and the position that is on its mind.
    fn draw_mind(&self, canvas: &mut Canvas, memory: &Memory) {
        let learned = self.lesson.as_ref().map_or(0, |lesson| lesson.traps().count());
        let shown = self.bout.table.ending().is_some();
        let traps = memory.traps().saturating_sub(if shown { 0 } else { learned });
        let all = solved::trap_count();
        canvas.centred(MIND.strip(4, CELL), &format!("TRAPS {traps}/{all}"), INK);
        let pitch = PIPS / all as i32;
        for pip in 0..all as i32 {
            let (area, known) = (
                Rect::new(MIND.x + 7 + pip * pitch, MIND.y + 14, pitch - 1, 6),
                pip < traps as i32,
            );
            canvas.fill(
                if known { area } else { area.strip(4, 2) },
                if known { GOLD } else { EDGE.at(6) },
            );
        }
        let newest =
            self.lesson.as_ref().filter(|_| shown).map(Lesson::traps).and_then(Iterator::last);
        let (fact, moral) = match (newest, self.bout.reason.filter(|_| !shown)) {
            (Some(trap), _) => (trap, "I'll avoid"),
            (_, Some(Reason::Avoids(trap))) => (trap, "I avoided"),
            (_, Some(Reason::Steers(dead_end))) => (dead_end, "I aim for"),
            (_, Some(Reason::HoldsOut(trap))) => (trap, "I'm stuck"),
            (None, None) => {
                let naive = format!(
                    "It knows only the rules.\n\nWin all {} counters, and it learns.",
                    self.counters()
                );
                let text = match traps {
                    0 => &naive,
                    _ if traps == all => {
                        "It knows every trap.\n\nA draw is now the best that anyone can do."
                    }
                    _ => "It keeps out of the traps that it knows.\n\nFind it a new one.",
                };
                return canvas.paragraph(MIND.inset(3).strip(30, 0), text, QUIET);
            }
        };
        let heading = match memory.taught_by(fact.position) {
            Some(loss) if !shown => format!("LESSON {loss}:"),
            _ => "NEW LESSON:".into(),
        };
        canvas.centred(MIND.strip(25, CELL), &heading, GOLD);
        canvas.centred(MIND.strip(35, CELL), moral, GOLD);
        let game = Game::mancuna_from(fact.position, Side::Near);
        let layout = Layout::new(Rect::new(MIND.x + 12, MIND.y + 47, 78, 54), &game);
        BoardView::plain(layout, game.now().board).draw(canvas);
        canvas.text(Point::new(MIND.x + 3, MIND.y + 83), "►", SIDES[Side::Near]);
        let mover = self.bout.players[Side::Near];
        // A trap that it avoided never came about, and must not be read as the board in play.
        let fate =
            if fact.is_trap() { "would win".into() } else { format!("lose in {}", fact.moves) };
        let name = if mover.is_you() { "You to move" } else { "Bottom goes" };
        canvas.centred(MIND.strip(105, CELL), name, SIDES[Side::Near].at(12));
        canvas.centred(MIND.strip(115, CELL), &fate, INK);
    }

    fn commentary(&self) -> [(String, Colour); 3] {
        let (table, players) = (&self.bout.table, self.bout.players);
        let side = table.turn().unwrap_or(Side::Near);
        let happened = story::latest(table, &players);
        let ends = |mv: Move| table.game.preview(mv.hole()).is_ok_and(|m| m.then == Then::Over);
        let remark = match self.bout.reason {
            _ if !table.is_moving() && table.game.appearances() == 2 => {
                ("Same position twice! A third is a draw.".into(), ALARM)
            }
            _ if !table.is_moving() && table.game.legal_moves().into_iter().any(ends) => {
                (format!("{} last counters must go across!", players[side].whose()), GOLD)
            }
            Some(Reason::Avoids(_)) => ("It remembered, and kept out of a trap.".into(), GOLD),
            Some(Reason::Steers(_)) if players[Side::Near].is_you() => {
                ("It is steering you into a dead end!".into(), GOLD)
            }
            Some(Reason::Steers(_)) => ("It is steering into a dead end!".into(), GOLD),
            Some(Reason::HoldsOut(_)) => ("It knows it is lost, and holds out.".into(), GOLD),
            None => (String::new(), GOLD),
        };
        [(happened, INK), remark, (format!("{} turn", players[side].whose()), SIDES[side].at(12))]
    }

    fn epitaph(&self, ending: Ending) -> [(String, Colour); 3] {
        let players = self.bout.players;
        let last = story::latest(&self.bout.table, &players);
        let result = match ending.winner {
            Some(side) => {
                format!("{} with all {} counters!", players[side].does("win"), self.counters())
            }
            None => "Same position three times: a draw.".into(),
        };
        let lesson = match self.lesson.as_ref().map(|lesson| lesson.traps().count()) {
            Some(1) => "It will never fall for that trap again.".into(),
            Some(traps @ 2..) => format!("It learned {} from that loss.", counted(traps, "trap")),
            _ => String::new(),
        };
        [
            (last, INK),
            (result, ending.winner.map_or(INK, |side| SIDES[side].at(12))),
            (lesson, GOLD),
        ]
    }
}
