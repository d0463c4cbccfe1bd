//! An analysis for someone who is waiting on it: one that can be measured out, watched and resumed.

use std::ops::RangeInclusive;
use std::time::Duration;

use web_time::Instant;

use super::analysis::{Analysis, Scope};
use super::checkpoint::Checkpoint;
use super::limits::Clock;
use super::report::work_on;
use super::root::Root;
use super::row::Row;
use super::tables::Tables;
use crate::rules::Side;

/// The terms of [`Engine::pursue`](super::Engine::pursue). On one thread and with no time limit,
/// the same terms give the same answer.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pursuit {
    /// What to value, and for how long.
    pub scope: Scope,
    /// Only estimate, and look this many sowings ahead.
    pub depth: Option<u8>,
    /// Stop after about this many nodes.
    pub nodes: Option<u64>,
    /// Make a checkpoint this often, and at the end.
    pub checkpoints: Option<Duration>,
    /// Gives the bytes that the machine has free just now. No table grows into the last of them.
    pub free_memory: Option<fn() -> usize>,
}

/// How an analysis stands.
#[derive(Clone, Debug)]
pub struct Standing {
    /// What is known and what is guessed.
    pub analysis: Analysis,
    /// The margins that the proofs have not ruled out.
    pub bounds: RangeInclusive<i16>,
}

/// What a pursuit has to tell on its way.
pub enum News {
    /// It is about to search on.
    Standing(Standing),
    /// It could be resumed from here.
    Checkpoint(Checkpoint),
}

/// Goes on with the proof of a game that is not over.
pub fn pursue<R: Row>(
    tables: &mut Tables<R>,
    from: &Checkpoint,
    terms: Pursuit,
    clock: Clock,
    tell: &mut dyn FnMut(News),
) -> Standing {
    let (game, root) = (from.game(), &mut Root::new(tables, from.game()));
    root.every_hole = terms.scope.every_hole;
    (root.deepest, root.most_nodes) = (terms.depth, terms.nodes.unwrap_or(u64::MAX));
    root.resumable = terms.checkpoints.is_some() || from.nodes() > 0;
    tables.free_memory = terms.free_memory;
    if from.nodes() > 0 {
        (root.effort, tables.effort) = (from.nodes(), tables.effort.max(from.nodes()));
        tables.grow_proofs(clock);
    }
    from.restore(tables, root);

    let lead = game.now().view().lead(Side::Near);
    let standing = |root: &Root<R>, analysis: Analysis| Standing {
        analysis: Analysis { nodes: from.nodes() + analysis.nodes, ..analysis },
        bounds: lead + root.bounds().lower as i16..=lead + root.bounds().upper as i16,
    };
    // With nothing new, a checkpoint could only be worse than the one that it replaced.
    let (mut kept_at, mut kept) = (Instant::now(), from.nodes());
    let analysis = work_on(tables, root, game, clock, |tables, root, analysis| {
        tell(News::Standing(standing(root, analysis)));
        if terms.checkpoints.is_some_and(|every| kept_at.elapsed() >= every) && root.effort > kept {
            tell(News::Checkpoint(Checkpoint::take(tables, root, game)));
            (kept_at, kept) = (Instant::now(), root.effort);
        }
    });
    if terms.checkpoints.is_some() && root.effort > kept {
        tell(News::Checkpoint(Checkpoint::take(tables, root, game)));
    }
    standing(root, analysis)
}
