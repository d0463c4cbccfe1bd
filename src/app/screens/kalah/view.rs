//! What a game of Kalah looks like: the nameplates, the board and the commentary.

use super::{Action, Hint, Kalah};
use crate::app::bout::Deed;
use crate::app::widgets::theme::{ALARM, GOLD, INK, QUIET, SIDES};
use crate::app::widgets::{KALAH_BOARD as BOARD, draw_kalah, story};
use crate::app::widgets::{header, lapse, letter, messages, turn_name};
use crate::app::world::World;
use crate::app::{Ladder, Occasion};
use crate::rules::{Ending, Pit, SWAP, Side, Step};
use crate::video::{Canvas, Colour, Point, WIDTH};

impl Kalah {
    pub(super) fn view(&self, canvas: &mut Canvas, world: &World, cursor: Action) {
        let (table, players, setup) = (&self.bout.table, self.bout.players, self.kept.setup);
        let mut standing = setup.rules.title.to_string();
        if setup.computers.contains(&true) {
            standing += &format!("  Skill {}", setup.skill.level());
        }
        if self.is_by_link() {
            standing += &format!("  No. {}", self.kept.number());
        }
        let title = match self.kept.occasion {
            Occasion::Rated if self.kept.is_at_stake() || table.game.ending().is_some() => {
                "RATED KALAH"
            }
            Occasion::Casual | Occasion::Rated => "KALAH",
            Occasion::ByLink => "KALAH BY LINK",
            Occasion::SecondTry => "SECOND TRY",
        };
        header(canvas, world, title, &standing);
        let chosen = if let Action::Bout(Deed::Sow(mv)) = cursor { Some(mv.hole()) } else { None };
        draw_kalah(canvas, table, &players, chosen);
        let mover = table.game.now().mover;
        match (self.values(), self.hinted().first()) {
            (Some(values), _) => table.layout.draw_values(canvas, mover, values),
            (None, Some(&hole)) if hole != SWAP && !table.is_moving() => {
                table.layout.tag(canvas, Pit::Hole(mover, hole), "★", true);
            }
            _ => {}
        }
        let haul = |side: Side| {
            self.hauls[side].map_or(String::new(), |chips| format!("Captured {chips}"))
        };
        canvas.text_before(Point::new(WIDTH - 4, BOARD.y - 10), &haul(Side::Far), SIDES[Side::Far]);
        canvas.text(Point::new(4, BOARD.bottom() + 3), &haul(Side::Near), SIDES[Side::Near]);
        table.draw_plaque(canvas, world, &players);
        messages(
            canvas,
            match table.ending() {
                Some(ending) => self.epitaph(ending, world),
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
            (Some(Step::Swap), _) => "The rows and stores change hands.".into(),
            (Some(_), _) => String::new(),
            _ if self.awaits_friend() && self.is_sent(world) => {
                "Send the link to your friend.".into()
            }
            _ if self.awaits_friend() => "Copy the link, and send it to them.".into(),
            _ if self.bout.thinks_long() => {
                let seconds = world.thinking_for as u32;
                let most = lapse(self.kept.setup.deadline(world.speed));
                format!("Thinking for {}:{:02} (at most {most})", seconds / 60, seconds % 60)
            }
            (_, Action::Bout(Deed::Sow(mv))) if let Ok(played) = table.game.preview(mv.hole()) => {
                story::forecast(&played, &self.bout.players)
            }
            _ if self.bout.paused => "Paused.".into(),
            _ if self.bout.is_thinking() => "Thinking...".into(),
            _ => String::new(),
        };
        (text, GOLD)
    }

    fn advice(&self, world: &World, cursor: Action) -> (String, Colour) {
        let (game, to_choose) = (self.bout.game(), self.bout.persons_turn());
        match (self.hinted(), cursor) {
            _ if !self.bout.table.is_moving() && game.appearances() == 2 => {
                ("Same position twice! A third ends it.".into(), ALARM)
            }
            _ if self.hint == Hint::Asked => ("Looking for a hint...".into(), INK),
            (&[hole], _) if hole != SWAP => (format!("Hint: hole {}.", letter(hole)), INK),
            (turn @ [_, ..], _) => (format!("Hint: {}", turn_name(turn, 34)), INK),
            _ if self.awaits_friend() => ("Their link back carries on this game.".into(), QUIET),
            (_, Action::Bout(Deed::Sow(mv)))
                if let Some(value) = self.values().and_then(|known| known.value_of(SWAP))
                    && mv.is_swap() =>
            {
                let doubt = if value.exact { "" } else { "?" };
                (format!("Chips ahead at the end: {:+}{doubt}", value.margin), QUIET)
            }
            _ if cursor == Action::Values || self.values().is_some() => {
                ("Chips ahead at the end (? is a guess)".into(), QUIET)
            }
            _ if let Some(verdict) = self.verdict() => verdict,
            _ if to_choose && !world.previewed && game.swap().is_ok() => {
                ("Sow, or SWAP to take their side.".into(), INK)
            }
            _ if to_choose && !world.previewed && game.swap_is_ahead() => {
                ("Not too well: they may swap sides!".into(), INK)
            }
            (_, Action::Bout(Deed::Hurry)) => (format!("{} hurries", world.fire()), QUIET),
            (_, Action::Bout(Deed::Sow(_))) => (world.prompt_to_sow(), QUIET),
            _ => (world.prompt("choose"), QUIET),
        }
    }

    fn epitaph(&self, ending: Ending, world: &World) -> [(String, Colour); 3] {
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
        let rating = world.saved.career.rating(Ladder::Games(self.kept.setup.rules)).points;
        let afterword = match self.rated {
            Some(change) => format!("Your rating is now {rating} ({change:+})."),
            None if self.is_by_link() && self.made_the_last_move() => {
                "Send the link, so that they see it.".into()
            }
            None => return [(why.into(), QUIET), (leftovers.into(), QUIET), (result, GOLD)],
        };
        [(why.into(), QUIET), (result, GOLD), (afterword, INK)]
    }
}
