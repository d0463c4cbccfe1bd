//! The memory that the machine can spare for a proof.

use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System, get_current_pid};

/// What a system that will not say is taken to have free.
const UNKNOWN: usize = 2 << 30;

/// The bytes that can be taken without swapping, and without passing a container's limit.
pub fn free_memory() -> usize {
    let Ok(mut system) = System::new() else { return UNKNOWN };
    system.refresh_memory();
    let group = get_current_pid().ok().and_then(|pid| {
        let (only, nothing) = (ProcessesToUpdate::Some(&[pid]), ProcessRefreshKind::nothing());
        system.refresh_processes_specifics(only, false, nothing);
        system.process(pid)?.cgroup_limits()
    });
    // A group's own figure for what is free leaves out the cached files that it would give up.
    let allowed = group.map_or(u64::MAX, |group| group.total_memory.saturating_sub(group.rss));
    system.available_memory().min(allowed).try_into().unwrap_or(usize::MAX)
}
