//! What a game of Kalah looks like: the nameplates, the board and the commentary.

use super::{Action, Hint, Kalah};
use crate::app::bout::Deed;
use crate::app::widgets::theme::{ALARM, GOLD, INK, QUIET, SIDES};
use crate::app::widgets::{KALAH_BOARD as BOARD, Mood, Players, story};
use crate::app::widgets::{draw_plates, header, lapse, letter, messages};
use crate::app::world::World;
use crate::rules::{Ending, Pit, Played, Side, Step, Then};
use crate::video::{Canvas, Colour, Point, WIDTH};

/// Where a move would end, and what would come of it.
fn forecast(played: &Played, players: &Players) -> String {
    let mover = played.before.mover;
    let place = match played.last_pit() {
        Pit::Store(_) => "the store".into(),
        Pit::Hole(side, hole) if side != mover => format!("their hole {}", letter(hole)),
        Pit::Hole(side, hole) if players[side].is_you() => format!("your hole {}", letter(hole)),
        Pit::Hole(_, hole) => format!("own hole {}", letter(hole)),
    };
    let upshot = match (played.captured(), played.then) {
        (Some(chips), _) => format!(": captures {chips}!"),
        (None, Then::Again) => ": extra turn!".into(),
        (None, Then::Over) => ": game over.".into(),
        (None, Then::Pass) => ".".into(),
    };
    format!("{} ends in {place}{upshot}", letter(played.hole))
}

impl Kalah {
    pub(super) fn view(&self, canvas: &mut Canvas, world: &World, cursor: Action) {
        let (table, players) = (&self.bout.table, self.bout.players);
        let mut standing = self.setup.rules.title.to_string();
        if self.setup.computers.contains(&true) {
            standing += &format!("  Skill {}", self.setup.skill.level());
        }
        header(canvas, world, "KALAH", &standing);
        let chosen = if let Action::Bout(Deed::Sow(mv)) = cursor { Some(mv.hole()) } else { None };
        table.draw(canvas, chosen);
        if let Some(values) = self.values() {
            table.layout.draw_values(canvas, table.game.now().mover, values);
        }
        if let (Hint::Given(mv), None) = (self.hint, self.values()) {
            table.layout.tag(canvas, Pit::Hole(table.game.now().mover, mv.hole()), "★", true);
        }
        let haul = |side: Side| {
            self.hauls[side].map_or(String::new(), |chips| format!("Captured {chips}"))
        };
        canvas.text_before(Point::new(WIDTH - 4, BOARD.y - 10), &haul(Side::Far), SIDES[Side::Far]);
        canvas.text(Point::new(4, BOARD.bottom() + 3), &haul(Side::Near), SIDES[Side::Near]);
        table.draw_plaque(canvas, world, &players);
        draw_plates(canvas, table.layout, &players, table.turn(), |side| match table.ending() {
            Some(ending) => Mood::after(ending.winner, side),
            None if table.waiting_for() == Some(side) => Mood::Thinking,
            None => Mood::Calm,
        });
        messages(
            canvas,
            match table.ending() {
                Some(ending) => self.epitaph(ending),
                None => [
                    (story::latest(table, &players), INK),
                    self.remark(world, cursor),
                    self.advice(world, cursor),
                ],
            },
        );
    }

    fn remark(&self, world: &World, cursor: Action) -> (String, Colour) {
        let table = &self.bout.table;
        let text = match (table.step(), cursor) {
            (Some(Step::Capture(..)), _) => "The last chip fell in an empty hole.".into(),
            (Some(Step::Sweep(_)), _) => "A row is empty, so the game is over.".into(),
            (Some(_), _) => String::new(),
            _ if self.bout.thinks_long() => {
                let seconds = world.thinking_for as u32;
                let most = lapse(self.setup.deadline(world.speed));
                format!("Thinking for {}:{:02} (at most {most})", seconds / 60, seconds % 60)
            }
            (_, Action::Bout(Deed::Sow(mv))) if let Ok(played) = table.game.preview(mv.hole()) => {
                forecast(&played, &self.bout.players)
            }
            _ if self.bout.paused => "Paused.".into(),
            _ if self.bout.is_thinking() => "Thinking...".into(),
            _ => String::new(),
        };
        (text, GOLD)
    }

    fn advice(&self, world: &World, cursor: Action) -> (String, Colour) {
        let game = &self.bout.table.game;
        match (self.hint, cursor) {
            _ if !self.bout.table.is_moving() && game.appearances() == 2 => {
                ("Same position twice! A third ends it.".into(), ALARM)
            }
            (Hint::Asked, _) => ("Looking for a hint...".into(), INK),
            (Hint::Given(mv), _) => (format!("Hint: hole {}.", letter(mv.hole())), INK),
            _ if cursor == Action::Values || self.values().is_some() => {
                ("Chips ahead at the end (? is a guess)".into(), QUIET)
            }
            (_, Action::Bout(Deed::Hurry)) => (format!("{} hurries", world.fire()), QUIET),
            (_, Action::Bout(Deed::Sow(_))) => (world.prompt_to_sow(), QUIET),
            _ => (world.prompt("choose"), QUIET),
        }
    }

    fn epitaph(&self, ending: Ending) -> [(String, Colour); 3] {
        let (board, players) = (self.bout.table.board(), self.bout.players);
        let (why, leftovers) = match ending.by_repetition {
            true => ("Same position three times: game over.", "Chips in holes count for nobody."),
            false => ("A row ran out of chips.", "Any left over went to their owner."),
        };
        let first = ending.winner.unwrap_or(Side::Near);
        let result = format!(
            "{} {} to {}",
            players.result(ending.winner),
            board.store(first),
            board.store(!first)
        );
        [(why.into(), QUIET), (leftovers.into(), QUIET), (result, GOLD)]
    }
}
