//! Ctrl-C and its kin, as a flag that a long job looks at so that it can keep what it has done.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

/// The exit status after an interruption.
pub const STATUS: u8 = 130;

/// Ends a command that was cut short, once it has printed what it had.
#[derive(Debug, thiserror::Error)]
#[error("interrupted")]
pub struct Interrupted;

pub struct Interrupt(pub Arc<AtomicBool>);

impl Interrupt {
    /// Watches for Ctrl-C and SIGTERM. A second Ctrl-C ends the program at once.
    pub fn watch() -> io::Result<Interrupt> {
        let raised = Arc::new(AtomicBool::new(false));
        flag::register_conditional_shutdown(SIGINT, STATUS.into(), Arc::clone(&raised))?;
        for signal in [SIGINT, SIGTERM] {
            flag::register(signal, Arc::clone(&raised))?;
        }
        Ok(Interrupt(raised))
    }

    /// Also watches for the terminal closing. That overrides `nohup`, so it is only for a job that
    /// has something to save.
    pub fn watch_with_hangup() -> io::Result<Interrupt> {
        let interrupt = Interrupt::watch()?;
        #[cfg(unix)]
        flag::register(signal_hook::consts::SIGHUP, Arc::clone(&interrupt.0))?;
        Ok(interrupt)
    }

    pub fn check(&self) -> Result<(), Interrupted> {
        if self.0.load(Relaxed) { Err(Interrupted) } else { Ok(()) }
    }
}
