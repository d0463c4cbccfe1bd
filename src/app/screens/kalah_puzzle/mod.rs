//! Kalah puzzles one after another, and what solving them counts for.

mod attempt;
mod view;

use std::cmp::Ordering;
use std::time::Duration;

use crate::app::bout::Deed;
use crate::app::go::{Go, Source};
use crate::app::screen::Screen;
use crate::app::widgets::{Control, bar};
use crate::app::world::World;
use crate::app::{Answer, Change, Ladder, Milestone, Question, Request, share};
use crate::audio::Cue;
use crate::coach::{Commission, Puzzle};
use crate::video::Canvas;
use attempt::{Attempt, Stage};

/// The time for proving that a blunder is a puzzle, and that a link's position is.
const BLUNDER_TIME: Duration = Duration::from_millis(900);
const LINK_TIME: Duration = Duration::from_secs(20);

pub struct Sitting {
    source: Source,
    /// The day on which it began, whose puzzle stays the same past midnight.
    day: u32,
    attempt: Option<Attempt>,
    /// The next puzzle is made while this one is thought about.
    order: Option<Commission>,
    ready: Option<Puzzle>,
    /// What this puzzle's first sowing added to the player's rating.
    rated: Option<i32>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Bout(Deed),
    Again { reveal: bool },
    Next,
    CopyLink,
    Back,
}

impl Sitting {
    pub fn new(source: Source, world: &mut World) -> Sitting {
        let (day, (attempt, order, ready, rated)) =
            (world.today.unwrap_or_default(), Default::default());
        let mut sitting = Sitting { source, day, attempt, order, ready, rated };
        sitting.order = sitting.commission(world);
        sitting
    }

    /// What to ask for next, if the source has any more.
    fn commission(&self, world: &mut World) -> Option<Commission> {
        let (rules, career) = (world.settings.setup.rules, &world.saved.career);
        let present =
            self.attempt.as_ref().map(|attempt| (attempt.puzzle.rules, attempt.puzzle.board));
        match self.source {
            Source::Daily | Source::Link(..) if present.is_some() => None,
            Source::Daily => Some(Commission::daily(rules, self.day)),
            Source::Link(rules, board) => {
                Some(Commission::Given { rules, board, limit: LINK_TIME })
            }
            Source::Rated => {
                let near = Some(career.rating(Ladder::Puzzles(rules)).points);
                Some(Commission::Fresh { rules, seed: world.rng.u64(..), near })
            }
            Source::Blunders => {
                // They come round from the latest to the earliest, and then again if still unsolved.
                let latest_first = || career.blunders.iter().rev().copied();
                let earlier = latest_first().skip_while(|&blunder| Some(blunder) != present);
                let (rules, board) = earlier.chain(latest_first()).find(|&b| Some(b) != present)?;
                Some(Commission::Given { rules, board, limit: BLUNDER_TIME })
            }
        }
    }

    fn has_next(&self) -> bool {
        self.order.is_some() || self.ready.is_some()
    }

    fn start_if_ready(&mut self, world: &mut World) {
        if self.attempt.is_none()
            && let Some(puzzle) = self.ready.take()
        {
            (self.attempt, self.rated) = (Some(Attempt::new(puzzle, world)), None);
            self.order = self.commission(world);
            self.announce(world);
        }
    }

    fn take_delivery(&mut self, puzzle: Option<Puzzle>, world: &mut World) {
        self.ready = puzzle;
        if let (Source::Blunders, None, Some(Commission::Given { rules, board, .. })) =
            (self.source, puzzle, self.order.take())
        {
            world.keep(Change::Career(Milestone::Settled(rules, board)));
            self.order = self.commission(world);
        }
        self.start_if_ready(world);
    }

    /// A puzzle's difficulty is that of its first sowing, so that alone is rated. A streak takes all.
    fn score(&mut self, right: bool, was_flawless: bool, world: &mut World) {
        let Some(attempt) = &self.attempt else { return };
        if self.source != Source::Rated || !was_flawless {
            return;
        }
        if attempt.is_at_the_start() {
            let Puzzle { rules, difficulty, .. } = attempt.puzzle;
            let result = if right { Ordering::Greater } else { Ordering::Less };
            self.rated = Some(world.rate(Ladder::Puzzles(rules), difficulty, result));
        }
        if !right {
            world.keep(Change::Career(Milestone::Streak(false)));
        }
    }

    fn announce(&self, world: &mut World) {
        if let Some(attempt) = &self.attempt {
            world.requests.push(Request::Announce(self.comment(attempt, world).0));
        }
    }
}

impl Screen for Sitting {
    type Action = Action;
    const WRAPS: bool = false;

    fn controls(&self, _: &World) -> Vec<Control<Action>> {
        let back = Control::button(Action::Back, "BACK");
        let Some(attempt) = &self.attempt else { return bar([back]) };
        let (next, link) = (
            Control::button(Action::Next, "NEXT").on_start().only_if(self.has_next()),
            Control::button(Action::CopyLink, "COPY LINK"),
        );
        let buttons = match attempt.stage {
            Stage::Solved => vec![next, link, back],
            Stage::Refuted(_) => vec![
                Control::button(Action::Again { reveal: false }, "TRY AGAIN"),
                Control::button(Action::Again { reveal: true }, "SHOW ME"),
                next,
                back,
            ],
            _ => vec![link.stop(attempt.awaits_solver()), back],
        };
        let board = match attempt.stage {
            _ if attempt.awaits_solver() => attempt.bout.controls(Action::Bout),
            Stage::Solved | Stage::Refuted(_) if attempt.bout.is_at_rest() => Vec::new(),
            _ => vec![Control::hurry(Action::Bout(Deed::Hurry))],
        };
        board.into_iter().chain(bar(buttons)).collect()
    }

    fn home(&self, _: &World) -> Action {
        let Some(attempt) = &self.attempt else { return Action::Back };
        let revealed = attempt.revealed().and_then(|hole| attempt.bout.game().sowing(hole).ok());
        match attempt.stage {
            Stage::Solved if self.has_next() => Action::Next,
            Stage::Solved => Action::Back,
            Stage::Refuted(_) if attempt.bout.is_at_rest() => Action::Again { reveal: false },
            Stage::Refuted(_) | Stage::Checking => Action::Bout(Deed::Hurry),
            Stage::Going => Action::Bout(revealed.map_or_else(|| attempt.bout.home(0), Deed::Sow)),
        }
    }

    fn act(&mut self, action: Action, world: &mut World) -> Go {
        match (action, &mut self.attempt) {
            (Action::Back, _) | (_, None) => return Go::Pop,
            (Action::Bout(deed), Some(attempt)) => attempt.act(deed, world),
            (Action::Again { reveal }, Some(attempt)) => attempt.take_back(reveal, world),
            (Action::CopyLink, Some(attempt)) => {
                share::copy_link(&attempt.puzzle.link(), world);
                return Go::Stay;
            }
            (Action::Next, _) => {
                self.attempt = None;
                self.start_if_ready(world);
            }
        }
        Go::Home
    }

    fn tick(&mut self, seconds: f32, world: &mut World) -> Go {
        let Some(attempt) = &mut self.attempt else { return Go::Stay };
        let settled = attempt.bout.tick(seconds, world).settled;
        if !attempt.finish() {
            return if settled && attempt.stage == Stage::Going { Go::Home } else { Go::Stay };
        }
        let Puzzle { rules, board, .. } = attempt.puzzle;
        match self.source {
            Source::Daily => world.keep(Change::Career(Milestone::Daily(self.day))),
            Source::Rated if attempt.flawless => {
                world.keep(Change::Career(Milestone::Streak(true)))
            }
            Source::Blunders => world.keep(Change::Career(Milestone::Settled(rules, board))),
            Source::Rated | Source::Link(..) => {}
        }
        // The end of a game has its own tune.
        if attempt.bout.game().ending().is_none() {
            world.sound(Cue::Win);
        }
        self.announce(world);
        Go::Home
    }

    fn question(&self, _: &World) -> Option<Question> {
        let check = self.attempt.as_ref().and_then(Attempt::question);
        check.or_else(|| self.order.clone().map(Question::puzzle))
    }

    fn hear(&mut self, answer: Answer, world: &mut World) -> Go {
        let checking = self.attempt.as_mut().filter(|attempt| attempt.stage == Stage::Checking);
        match (answer, checking) {
            (Answer::Puzzle(puzzle), _) => self.take_delivery(puzzle, world),
            (Answer::Analysis(analysis), Some(attempt)) => {
                let was_flawless = attempt.flawless;
                let Some(right) = attempt.judge(&analysis) else {
                    attempt.take_back(false, world);
                    return Go::Home;
                };
                if !right {
                    world.sound(Cue::Refusal);
                }
                self.score(right, was_flawless, world);
                self.announce(world);
                return Go::Home;
            }
            (Answer::Failed, Some(attempt)) => attempt.take_back(false, world),
            (Answer::Failed, None) => self.order = None,
            _ => {}
        }
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, world: &World, cursor: Action) {
        self.view(canvas, world, cursor);
    }
}
