//! What a Kalah puzzle looks like, and what it says of each try.

use super::attempt::{Attempt, Stage};
use super::{Action, Sitting};
use crate::app::Ladder;
use crate::app::bout::Deed;
use crate::app::go::Source;
use crate::app::widgets::theme::{ALARM, GOLD, GOOD, INK, QUIET};
use crate::app::widgets::{
    KALAH_BOARD, confetti, counted, draw_kalah, header, letter, messages, story,
};
use crate::app::world::World;
use crate::coach::Goal;
use crate::rules::{Pit, Side};
use crate::video::{Canvas, Colour, Point, Rect, WIDTH};

impl Sitting {
    pub(super) fn view(&self, canvas: &mut Canvas, world: &World, cursor: Action) {
        let title = match self.source {
            Source::Daily => "TODAY'S PUZZLE",
            Source::Blunders => "YOUR BLUNDER",
            Source::Rated | Source::Link(..) => "KALAH PUZZLE",
        };
        let Some(attempt) = &self.attempt else {
            header(canvas, world, title, "");
            return canvas.paragraph(Rect::new(16, 80, WIDTH - 32, 0), self.excuse(), INK);
        };
        let (table, players, puzzle) = (&attempt.bout.table, attempt.bout.players, attempt.puzzle);
        header(canvas, world, title, puzzle.rules.title);
        let chosen = if let Action::Bout(Deed::Sow(mv)) = cursor { Some(mv.hole()) } else { None };
        draw_kalah(canvas, table, &players, chosen);
        let difficulty = format!("Difficulty {}", puzzle.difficulty);
        canvas.text_before(Point::new(WIDTH - 4, KALAH_BOARD.y - 10), &difficulty, QUIET);
        if self.source == Source::Rated {
            let points = world.saved.career.rating(Ladder::Puzzles(puzzle.rules)).points;
            let change = self.rated.map(|change| format!(" ({change:+})")).unwrap_or_default();
            canvas.text(
                Point::new(4, KALAH_BOARD.bottom() + 3),
                &format!("Rating {points}{change}"),
                QUIET,
            );
        }
        if let Some(hole) = attempt.revealed() {
            table.layout.tag(canvas, Pit::Hole(Side::Near, hole), "★", true);
        }
        if attempt.stage == Stage::Solved {
            table.layout.declare(canvas, "SOLVED!", GOOD);
            confetti(canvas, world, table.still_for(), 50);
        } else {
            table.draw_plaque(canvas, world, &players);
        }

        let latest = match chosen.and_then(|hole| table.game.preview(hole).ok()) {
            Some(played) if table.last().is_none() || world.previewed => {
                story::forecast(&played, &players)
            }
            _ => table.last().map_or_else(String::new, |_| story::latest(table, &players)),
        };
        let advice = match attempt.stage {
            _ if chosen.is_some() => world.prompt_to_sow(),
            Stage::Refuted(_) if !attempt.bout.is_at_rest() => {
                "Watch: this is best play from there.".into()
            }
            Stage::Going | Stage::Checking if !attempt.awaits_solver() => {
                format!("{} hurries", world.fire())
            }
            _ => world.prompt("choose"),
        };
        messages(canvas, [(latest, INK), self.comment(attempt, world), (advice, QUIET)]);
    }

    /// Why there is no puzzle on the board.
    fn excuse(&self) -> &'static str {
        match self.source {
            _ if self.order.is_some() => "Setting the puzzle...",
            Source::Blunders => "No more of your blunders are proved to have just one right move.",
            Source::Link(..) => "That position could not be proved to have just one right move.",
            Source::Daily | Source::Rated => "No puzzle could be made.",
        }
    }

    pub(super) fn comment(&self, attempt: &Attempt, world: &World) -> (String, Colour) {
        let (career, to_win) = (&world.saved.career, attempt.puzzle.goal == Goal::Win);
        let text = match (attempt.stage, self.source) {
            (Stage::Refuted(0), _) => return ("No: that only draws.".into(), ALARM),
            (Stage::Refuted(margin), _) => {
                return (format!("No: that loses by {}.", -margin), ALARM);
            }
            (Stage::Checking, _) => String::new(),
            (Stage::Solved, Source::Daily) => {
                format!(
                    "{} in a row. See you tomorrow!",
                    counted(career.run_of_days(self.day), "day")
                )
            }
            (Stage::Solved, Source::Rated) if attempt.flawless => {
                format!("Your streak is {}.", career.streak)
            }
            (Stage::Solved, _) if to_win => "The win is yours.".into(),
            (Stage::Solved, _) => "You saved the draw.".into(),
            _ if let Some(hole) = attempt.revealed() => {
                format!("Hole {} is right. Play it out.", letter(hole))
            }
            _ if !attempt.bout.game().moves().is_empty() => {
                if to_win { "Right! Now go on and win." } else { "Right! Now hold the draw." }
                    .into()
            }
            _ if to_win => return ("Just one hole wins. Which?".into(), GOLD),
            _ => return ("Just one hole saves a draw. Which?".into(), GOLD),
        };
        (text, GOOD)
    }
}
