//! Runs the searches of `analyze`, with their progress and with Ctrl-C.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use signal_hook::consts::SIGINT;
use signal_hook::flag;

use super::endgames::EndgameTable;
use super::findings::{Findings, verdict};
use super::progress::Progress;
use crate::cli::interrupt;
use crate::engine::{Engine, Resources, Scope};
use crate::rules::{Game, Rules};

pub struct Analyst {
    rules: Rules,
    engine: Engine,
    scope: Scope,
    table: Option<EndgameTable>,
    /// False only while a search should go on. Ctrl-C sets it, or quits if it is set already.
    stop: Arc<AtomicBool>,
}

impl Analyst {
    /// `table` is the chips to build the endgame table to before any search.
    pub fn new(
        rules: Rules,
        resources: Resources,
        scope: Scope,
        table: Option<u8>,
    ) -> io::Result<Analyst> {
        let stop = Arc::new(AtomicBool::new(true));
        flag::register_conditional_shutdown(SIGINT, interrupt::STATUS.into(), Arc::clone(&stop))?;
        flag::register(SIGINT, Arc::clone(&stop))?;
        let (engine, table) = (Engine::new(resources), table.map(EndgameTable::to));
        Ok(Analyst { rules, engine, scope, table, stop })
    }

    /// Searches a position, and says whether Ctrl-C cut that short.
    pub fn search(&mut self, game: Game) -> (Findings, bool) {
        let Analyst { rules, scope, .. } = *self;
        if let Some(table) = &mut self.table {
            table.build(&mut self.engine, rules, game.now().board.holes());
        }
        let mut progress = Progress::start();
        self.stop.store(false, Relaxed);
        let analysis = self.engine.analyze(&game, scope, &self.stop, &mut |so_far| {
            let millions = so_far.nodes / 1_000_000;
            progress.report(|| format!("{}, {millions} million nodes", verdict(so_far)));
        });
        let interrupted = self.stop.swap(true, Relaxed);
        (Findings { rules, game, scope, analysis, time: progress.elapsed() }, interrupted)
    }
}
