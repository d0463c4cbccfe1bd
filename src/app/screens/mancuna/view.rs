//! What a game of Mancuna looks like: the seats, the board and the commentary.

use super::Mancuna;
use super::mode::Mode;
use crate::app::saved::Record;
use crate::app::widgets::theme::{ALARM, GOLD, GOOD, INK, QUIET, SIDES};
use crate::app::widgets::{SEATS, counted, draw_seats, header, hole_name, messages, prompt, story};
use crate::app::world::World;
use crate::coach::{Hint, Why};
use crate::learner::Reason;
use crate::rules::mancuna::Size;
use crate::rules::{Ending, Move, Pit, Side, Tally, Then};
use crate::video::{Canvas, Colour};

impl Mancuna {
    pub(super) fn view(&self, canvas: &mut Canvas, world: &World, chosen: Option<usize>) {
        let (table, players) = (&self.bout.table, self.bout.players);
        let score =
            table.ending().map_or(self.earlier, |end| self.earlier.with(end.winner, Side::Near));
        let Tally { wins, draws, losses } = score;
        let title = match self.board() {
            Size::Classic => self.mode.title().into(),
            board => format!("{} {}", board.name().to_uppercase(), self.mode.title()),
        };
        let standing = format!("Game {}  Drawn {draws}", self.earlier.games().saturating_add(1));
        header(canvas, world, &title, &standing);
        draw_seats(canvas, table, &players, Some([wins, losses]));
        if matches!(self.mode, Mode::Challenge { .. }) {
            for seat in SEATS {
                canvas.text(seat.corner().moved(41, 40), &format!("/{}", Record::TARGET), QUIET);
            }
        }
        self.draw_mind(canvas, world, chosen);
        table.draw(canvas, chosen);
        table.draw_plaque(canvas, world, &players);
        let square = |mv: Move| Pit::Hole(Side::Near, mv.hole());
        if let Some(hint) = self.hint {
            table.layout.tag(canvas, square(hint.mv), "BEST", true);
        }
        for (mv, _) in self.warnings(world) {
            table.layout.warn(canvas, square(mv));
        }

        match table.ending() {
            Some(ending) => messages(canvas, self.epitaph(ending, world)),
            None => messages(canvas, self.commentary(world, chosen)),
        }
        let cards = self.mode.cards(world).map_or(0, |cards| cards.on(self.board()).traps());
        if self.mode.is_demonstration() {
            prompt(canvas, &format!("{} to play for yourself", world.fire()));
        } else if cards > 0 && table.game.ending().is_none() {
            prompt(canvas, &format!("Your cards: {cards}"));
        }
    }

    fn commentary(&self, world: &World, chosen: Option<usize>) -> [(String, Colour); 3] {
        let (table, players) = (&self.bout.table, self.bout.players);
        let side = table.turn().unwrap_or(Side::Near);
        let what_to_do = match chosen {
            _ if self.mode.is_demonstration() => String::new(),
            Some(_) => format!(": {}", world.prompt_to_sow()),
            None if self.bout.persons_turn() => format!(": {}", world.prompt("pick")),
            None => format!(": {} hurries", world.fire()),
        };
        let turn = (format!("{} turn{what_to_do}", players[side].whose()), SIDES[side].at(12));
        match self.hint.map(|hint| self.advice(hint)) {
            Some([what, why]) => [(what, GOLD), (why, GOLD), turn],
            None => [(story::latest(table, &players), INK), self.remark(world, chosen), turn],
        }
    }

    /// The move that a hint gives, and its reason.
    pub(super) fn advice(&self, Hint { mv, why }: Hint) -> [String; 2] {
        let name = |mv: Move| hole_name(self.bout.game(), Side::Near, mv.hole());
        let why = match why {
            Why::Wins(moves) => format!("With care, you win in {}!", counted(moves, "move")),
            _ if self.bout.game().legal_moves().len() == 1 => "It is your only move.".into(),
            Why::Avoids(other, _) => format!("The {} is a trap.", name(other)),
            Why::Safe => "No move leads into a trap just now.".into(),
            Why::HoldsOut(_) => "Every move can lose. This lasts longest.".into(),
        };
        [format!("Hint: sow the {}.", name(mv)), why]
    }

    fn remark(&self, world: &World, chosen: Option<usize>) -> (String, Colour) {
        let (table, players) = (&self.bout.table, self.bout.players);
        let (moves, warnings) = (table.game.legal_moves(), self.warnings(world));
        let ends = |mv: &Move| table.game.preview(mv.hole()).is_ok_and(|m| m.then == Then::Over);
        let (text, colour) = match self.bout.reason {
            _ if !table.is_moving() && table.game.appearances() == 2 => {
                ("Same board twice! A third is a draw.", ALARM)
            }
            _ if !table.is_moving() && moves.iter().any(ends) => {
                let whose = players[table.game.now().mover].whose();
                return (format!("{whose} last counters must go across!"), GOLD);
            }
            _ if !warnings.is_empty() && warnings.len() == moves.len() => {
                ("Every move is a trap. Hope it slips!", ALARM)
            }
            _ if warnings.iter().any(|(mv, _)| Some(mv.hole()) == chosen) => {
                ("Careful! Your card says that is a trap.", ALARM)
            }
            Some(Reason::Avoids(_)) => ("It remembered, and kept out of a trap.", GOLD),
            Some(Reason::Steers(_)) if players[Side::Near].is_you() => {
                ("It is leading you into a dead end!", GOLD)
            }
            Some(Reason::Steers(_)) => ("It is leading the way to a dead end!", GOLD),
            Some(Reason::HoldsOut(_)) => ("It is in a trap, and it knows!", GOLD),
            None if !warnings.is_empty() => ("Your card has found a trap. Keep out!", GOOD),
            None => ("", GOLD),
        };
        (text.into(), colour)
    }

    fn epitaph(&self, ending: Ending, world: &World) -> [(String, Colour); 3] {
        let players = self.bout.players;
        let last = story::latest(&self.bout.table, &players);
        let result = match ending.winner {
            Some(side) => {
                format!("{} with all {} counters!", players[side].does("win"), self.board().total())
            }
            None => "The same board three times: a draw.".into(),
        };
        let traps = self.lesson.as_ref().map_or(0, |lesson| lesson.traps().count());
        let lesson = match (ending.winner, traps) {
            _ if self.is_in_extra_time() => "The race goes on, to make it fair.".into(),
            (Some(Side::Far), 1..) => "You get a card to warn you next time.".into(),
            (Some(Side::Far), 0) if self.card(world).is_some() => {
                "You have a card for that trap.".into()
            }
            (_, 1) => "It will never fall for that trap again.".into(),
            (_, 2..) => format!("It learned {traps} traps from that loss."),
            (_, 0) => String::new(),
        };
        let colour = ending.winner.map_or(INK, |side| SIDES[side].at(12));
        [(last, INK), (result, colour), (lesson, GOLD)]
    }

    /// Whether someone has the wins for a race, but it goes on so that both start as often.
    fn is_in_extra_time(&self) -> bool {
        let Mode::Challenge { now, .. } = &self.mode else { return false };
        let Tally { wins, losses, .. } = now.record.tally();
        wins.max(losses) >= Record::TARGET && now.record.winner().is_none()
    }
}
