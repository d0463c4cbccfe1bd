//! Shares out the time between estimating, proving and building tables.

use fastrand::Rng;

use super::analysis::Analysis;
use super::cache::MAX_DEPTH;
use super::endgame::arrangements;
use super::judge::Judge;
use super::limits::{Clock, Halt};
use super::network::CHIP;
use super::report::Report;
use super::resources::Resources;
use super::root::{Claim, Root, RootMove};
use super::row::Row;
use super::search::Search;
use super::skill::Skill;
use super::tables::{Tables, nodes_left};
use crate::rules::{Game, Rules};

/// The nodes of the first attempt at a proof.
const FIRST_BUDGET: u64 = 4096;
/// More nodes than anyone would wait for.
const PATIENCE: f64 = 1e12;
/// Estimates this close count as equal.
const TOLERANCE: i32 = CHIP / 8;

type Progress<'a> = &'a mut dyn FnMut(&Analysis);

/// An [`Engine`](super::Engine) for one rule set and size, whatever the width of its rows.
pub trait Solver: Send {
    fn plays(&self, rules: Rules, holes: usize) -> bool;
    fn choose(&mut self, game: &Game, skill: Skill, rng: &mut Rng, clock: Clock) -> usize;
    fn analyze(&mut self, game: &Game, every_hole: bool, clock: Clock, show: Progress) -> Analysis;
    fn prepare(&mut self, chips: u8) -> bool;
}

/// A solver with the narrowest rows that fit.
pub fn solver(rules: Rules, holes: usize, judge: Judge, resources: Resources) -> Box<dyn Solver> {
    match holes {
        ..=u64::HOLES => Box::new(Tables::<u64>::new(rules, holes, judge, resources)),
        _ => Box::new(Tables::<u128>::new(rules, holes, judge, resources)),
    }
}

impl<R: Row> Solver for Tables<R> {
    fn plays(&self, rules: Rules, holes: usize) -> bool {
        (self.moves.rules, self.moves.holes) == (rules, holes)
    }

    fn choose(&mut self, game: &Game, skill: Skill, rng: &mut Rng, clock: Clock) -> usize {
        let root = &mut Root::new(self, game);
        if skill == Skill::MAX {
            solve(self, root, clock, |_, _| ());
        } else {
            while root.can_deepen(skill.level()) && deepen(self, root, clock).is_ok() {}
        }
        let (proved, enough) = (root.bounds(), root.best().likely() - TOLERANCE);
        any_equal(root, rng, |root, choice| {
            clock.check()?;
            let RootMove { child, bounds, .. } = root.choices[choice];
            if skill == Skill::MAX && proved.is_exact() {
                if bounds.answer(proved.lower).is_none() {
                    root.ask(self, Claim { choice, target: proved.lower }, u64::MAX, clock)?;
                }
                return Ok(root.choices[choice].bounds.lower == proved.lower);
            }
            let mut search = Search::new(self, &root.trail, clock);
            Ok(bounds.upper * CHIP >= enough
                && search.estimate(&child, root.depth - 1, enough - 1, enough)? >= enough)
        })
    }

    fn analyze(&mut self, game: &Game, every_hole: bool, clock: Clock, show: Progress) -> Analysis {
        let root = &mut Root::new(self, game);
        root.every_hole = every_hole;
        let mut shown = Vec::new();
        solve(self, root, clock, |tables, root| {
            let so_far = Report { tables, root, game }.so_far();
            show(&so_far);
            shown = so_far.line;
        });
        let last = Report { tables: self, root, game }.last(clock);
        // A search that was cut short may have wiped out more of the line than it had replaced.
        match !last.value.exact && shown.starts_with(&last.line) {
            true => Analysis { line: shown, ..last },
            false => last,
        }
    }

    fn prepare(&mut self, chips: u8) -> bool {
        (self.endgames.reach()..=chips.into()).all(|_| self.add_layer(Clock::endless()).is_ok())
    }
}

/// Estimates and proves by turns, until nothing is left to prove or the clock runs out.
///
/// Each attempt at a proof has a budget, so that it can go on with better estimates and bigger
/// tables. The hash table lets it pick up about where it left off.
fn solve<R: Row>(
    tables: &mut Tables<R>,
    root: &mut Root<R>,
    clock: Clock,
    mut show: impl FnMut(&Tables<R>, &Root<R>),
) {
    // If no proof has come by then, a deeper estimate is the better use of what is left.
    let proving = clock.eighths(6);
    // A rough size for the proof, from the number of positions with as many chips or fewer.
    let size = arrangements(root.position.chips() as usize, 2 * tables.moves.holes + 1).powf(0.6);
    let hopeful = size <= nodes_left(proving).min(PATIENCE);
    let (mut estimated, mut proved) = (0, 0);
    while let Some(question) = root.question()
        && clock.check().is_ok()
    {
        show(tables, root);
        let (before, can_deepen) = (root.nodes, root.can_deepen(MAX_DEPTH));
        let estimates_due = estimated <= if hopeful { proved / 16 } else { proved * 8 };
        // A halt needs no handling: the work done is in the tables, and the loop checks the clock.
        if can_deepen && (estimates_due || proving.check().is_err()) {
            let _ = deepen(tables, root, clock);
            estimated += root.nodes - before;
        } else {
            let clock = if can_deepen { proving } else { clock };
            tables.invest(root.position.chips(), clock);
            let _ = root.ask(tables, question, FIRST_BUDGET.max(proved / 4), clock);
            proved += root.nodes - before;
            tables.effort += root.nodes - before;
        }
    }
}

fn deepen<R: Row>(tables: &mut Tables<R>, root: &mut Root<R>, clock: Clock) -> Result<(), Halt> {
    tables.grow_estimates(root.nodes);
    root.deepen(tables, clock)
}

/// A hole picked at random from those that are `equal` to the best. Trying them in a shuffled order
/// finds one without having to value them all.
fn any_equal<R: Row>(
    root: &mut Root<R>,
    rng: &mut Rng,
    mut equal: impl FnMut(&mut Root<R>, usize) -> Result<bool, Halt>,
) -> usize {
    let best = root.best().child.hole;
    root.choices.sort_by_key(|choice| choice.child.hole);
    rng.shuffle(&mut root.choices);
    for choice in 0..root.choices.len() {
        let hole = root.choices[choice].child.hole;
        if hole == best || equal(root, choice).unwrap_or(false) {
            return hole.into();
        }
    }
    unreachable!("the best move is one of the choices")
}
