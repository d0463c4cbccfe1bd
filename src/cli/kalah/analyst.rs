//! Runs the searches of `analyze`, with their progress, their checkpoints and Ctrl-C.

use std::io;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::Instant;

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

use super::endgames::EndgameTable;
use super::findings::{Findings, so_far};
use super::progress::{note, steadily};
use super::resume;
use crate::cli::interrupt;
use crate::engine::{Checkpoint, Engine, News, Pursuit, Resources};
use crate::rules::Rules;

pub struct Analyst {
    rules: Rules,
    engine: Engine,
    terms: Pursuit,
    table: Option<EndgameTable>,
    /// False only while a search should go on. Ctrl-C sets it, or quits if it is set already.
    stop: Arc<AtomicBool>,
}

impl Analyst {
    /// `table` is the chips to build the endgame table to before any search.
    pub fn new(
        rules: Rules,
        resources: Resources,
        terms: Pursuit,
        table: Option<u8>,
    ) -> io::Result<Analyst> {
        let stop = Arc::new(AtomicBool::new(true));
        // A search that has something to save treats being told to end as it does Ctrl-C.
        for signal in [SIGINT].into_iter().chain(terms.checkpoints.map(|_| SIGTERM)) {
            let status = interrupt::STATUS.into();
            flag::register_conditional_shutdown(signal, status, Arc::clone(&stop))?;
            flag::register(signal, Arc::clone(&stop))?;
        }
        let (engine, table) = (Engine::new(resources), table.map(EndgameTable::to));
        Ok(Analyst { rules, engine, terms, table, stop })
    }

    /// Searches on from a checkpoint, keeps later ones in `file`, and says whether Ctrl-C cut that
    /// short.
    pub fn search(&mut self, from: &Checkpoint, file: Option<&Path>) -> (Findings, bool) {
        let (rules, terms, game) = (self.rules, self.terms, from.game().clone());
        if let Some(table) = &mut self.table {
            table.build(&mut self.engine, rules, game.now().board.holes());
        }
        let (start, latest) = (Instant::now(), Mutex::new(None));
        let latest = || latest.lock().expect("nothing panics while holding it");
        let hear = &mut |news| match news {
            News::Standing(standing) => *latest() = Some(standing),
            News::Checkpoint(checkpoint) => {
                // The proof is worth going on with, and the next save may work.
                if let Some(Err(error)) = file.map(|file| resume::save(file, &checkpoint)) {
                    note(format_args!("mancuna: {error:#}"));
                }
            }
        };
        self.stop.store(false, Relaxed);
        let standing = steadily(
            || latest().as_ref().map(so_far),
            || self.engine.pursue(from, terms, &self.stop, hear),
        );
        let interrupted = self.stop.swap(true, Relaxed);
        (Findings { rules, game, terms, standing, time: start.elapsed() }, interrupted)
    }
}
