//! What a game of Kalah looks like: the nameplates, the board and the commentary.

use super::setup::lapse;
use super::{Action, Hint, Kalah};
use crate::app::widgets::theme::{ALARM, DARK, GOLD, INK, QUIET, SIDES};
use crate::app::widgets::{Layout, Mood, Players, counted, header, hole_name, letter, messages};
use crate::app::world::World;
use crate::rules::{Ending, Pit, Played, Side, Step, Then};
use crate::video::{Canvas, Colour, Font, Point, Rect, WIDTH};

pub const BOARD: Rect = Rect::new(1, 26, WIDTH - 2, 107);

/// Each player's face and name, at the corner where their store is.
pub fn draw_plates(
    canvas: &mut Canvas,
    layout: Layout,
    players: &Players,
    turn: Option<Side>,
    mood: impl Fn(Side) -> Mood,
) {
    for side in Side::BOTH {
        let to_move = turn == Some(side);
        let text = format!("{}{}", players[side].name, if to_move { " to move" } else { "" });
        let (area, w) = (layout.area, Font::Normal.width(&text) + 8);
        // A narrow board's plates stand out past its ends.
        let (left, right) = (area.x.min(60), area.right().max(WIDTH - 60));
        let (face, plate) = match side {
            Side::Far => {
                (Point::new(left + 9, area.y - 5), Rect::new(left + 20, area.y - 12, w, 11))
            }
            Side::Near => (
                Point::new(right - 9, area.bottom() + 5),
                Rect::new(right - 20 - w, area.bottom() + 1, w, 11),
            ),
        };
        players.draw_face(canvas, side, mood(side), face, 1);
        if to_move {
            canvas.rounded(plate, 2, SIDES[side]);
        }
        canvas.centred(plate, &text, if to_move { DARK } else { SIDES[side].at(12) });
    }
}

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
        let (table, players) = (&self.table, self.players());
        let skill = self
            .setup
            .computers
            .contains(&true)
            .then(|| format!("  Skill {}", self.setup.skill.level()));
        header(
            canvas,
            world,
            "KALAH",
            &(self.setup.rules.title.to_string() + &skill.unwrap_or_default()),
        );
        let chosen = if let Action::Sow(hole) = cursor { Some(hole) } else { None };
        table.draw(canvas, chosen);
        if let Some(values) = self.values() {
            table.layout.draw_values(canvas, table.game.now().mover, values);
        }
        if let (Hint::Given(hole), None) = (self.thought.hint, self.values()) {
            table.layout.tag(canvas, Pit::Hole(table.game.now().mover, hole), "★", true);
        }
        let haul = |side: Side| {
            self.hauls[side].map_or(String::new(), |chips| format!("Captured {chips}"))
        };
        canvas.text_before(Point::new(WIDTH - 4, BOARD.y - 10), &haul(Side::Far), SIDES[Side::Far]);
        canvas.text(Point::new(4, BOARD.bottom() + 3), &haul(Side::Near), SIDES[Side::Near]);
        table.draw_plaque(canvas, &players);
        draw_plates(canvas, table.layout, &players, table.turn(), |side| match table.ending() {
            Some(ending) => Mood::after(ending.winner, side),
            None if table.waiting_for() == Some(side) => Mood::Thinking,
            None => Mood::Calm,
        });
        messages(
            canvas,
            match table.ending() {
                Some(ending) => self.epitaph(ending),
                None => {
                    [(self.happened(), INK), self.remark(world, cursor), self.advice(world, cursor)]
                }
            },
        );
    }

    fn happened(&self) -> String {
        let (table, players) = (&self.table, self.players());
        let Some(played) = table.last() else {
            return match (table.game.undone(), table.game.moves()) {
                (Some(_), _) => "Move taken back.",
                (None, []) => "The fuller store wins.",
                (None, _) => "The game goes on.",
            }
            .into();
        };
        let mover = played.before.mover;
        let (name, hole) =
            (players[mover].name, hole_name(table.game.variant(), mover, played.hole));
        match (table.step(), played.captured()) {
            (Some(Step::Sweep(side)), _) => {
                format!("{} leftover chips go home.", players[side].whose())
            }
            (Some(Step::Capture(..)) | None, Some(chips)) => {
                format!("{name} sowed {hole} and captured {chips}!")
            }
            (None, _) if table.earned_extra_turn() => format!("{name} sowed {hole}: extra turn!"),
            _ => format!(
                "{name} sowed {hole}: {}.",
                counted(played.before.board[Pit::Hole(mover, played.hole)], "chip")
            ),
        }
    }

    fn remark(&self, world: &World, cursor: Action) -> (String, Colour) {
        let table = &self.table;
        let text = match (table.step(), cursor) {
            (Some(Step::Capture(..)), _) => "The last chip fell in an empty hole.".into(),
            (Some(Step::Sweep(_)), _) => "A row is empty, so the game is over.".into(),
            (Some(_), _) => String::new(),
            _ if self.thinks_long() => {
                let seconds = table.still_for() as u32;
                let most = lapse(self.setup.deadline(world.speed));
                format!("Thinking for {}:{:02} (at most {most})", seconds / 60, seconds % 60)
            }
            (_, Action::Sow(hole)) if let Ok(played) = table.game.preview(hole) => {
                forecast(&played, &self.players())
            }
            _ if self.paused => "Paused.".into(),
            _ if self.is_thinking() => "Thinking...".into(),
            _ => String::new(),
        };
        (text, GOLD)
    }

    fn advice(&self, world: &World, cursor: Action) -> (String, Colour) {
        let game = &self.table.game;
        match (self.thought.hint, cursor) {
            _ if !self.table.is_moving() && game.appearances() == 2 => {
                ("Same position twice! A third ends it.".into(), ALARM)
            }
            (Hint::Asked, _) => ("Looking for a hint...".into(), INK),
            (Hint::Given(hole), _) => {
                (format!("Hint: {}.", hole_name(game.variant(), game.now().mover, hole)), INK)
            }
            _ if cursor == Action::Values || self.values().is_some() => {
                ("Chips ahead at the end (? is a guess)".into(), QUIET)
            }
            (_, Action::Hurry) => (format!("{} hurries", world.fire()), QUIET),
            (_, Action::Sow(_)) => (world.prompt("sow"), QUIET),
            _ => (world.prompt("choose"), QUIET),
        }
    }

    fn epitaph(&self, ending: Ending) -> [(String, Colour); 3] {
        let (board, players) = (self.table.board(), self.players());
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
