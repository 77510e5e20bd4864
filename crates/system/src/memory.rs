//! How much memory this process has, and how much more it may take.

use sysinfo::{Process, ProcessRefreshKind, ProcessesToUpdate, System};

/// The least of what the machine has free, what the cgroup allows and what `ulimit -v` allows.
pub fn spare_bytes() -> Option<u64> {
    let mut system = System::new().ok()?;
    system.refresh_memory();
    // A system that can't tell reports 0.
    let machine = Some(system.available_memory()).filter(|&bytes| bytes > 0);

    let process = this_process(&mut system);
    // A cgroup's own figure for free memory leaves out the file cache, which would give way.
    let cgroup = process.and_then(Process::cgroup_limits);
    let cgroup = cgroup.map(|limits| limits.total_memory.saturating_sub(limits.rss));
    let mapped = process.map_or(0, Process::virtual_memory);
    let address_space = address_space_limit().map(|limit| limit.saturating_sub(mapped));

    [machine, cgroup, address_space].into_iter().flatten().min()
}

/// How much more the process may touch, swap included, before the system kills it.
pub(crate) fn bytes_before_kill() -> Option<u64> {
    let limits = this_process(&mut System::new().ok()?)?.cgroup_limits()?;
    Some(limits.total_memory.saturating_sub(limits.rss) + limits.free_swap)
}

/// The memory that this process is using.
pub fn resident_bytes() -> Option<u64> {
    this_process(&mut System::new().ok()?).map(Process::memory)
}

fn this_process(system: &mut System) -> Option<&Process> {
    let id = sysinfo::get_current_pid().ok()?;
    let memory = ProcessRefreshKind::nothing().without_tasks().with_memory();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[id]), false, memory);
    system.process(id)
}

#[cfg(target_os = "linux")]
pub(crate) fn address_space_limit() -> Option<u64> {
    rustix::process::getrlimit(rustix::process::Resource::As).current
}

#[cfg(not(target_os = "linux"))]
pub(crate) fn address_space_limit() -> Option<u64> {
    None
}
