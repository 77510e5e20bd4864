//! Processes that have left their program's group, as a daemon does. Only Linux lets them be caught.

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

/// From when it is made, this process adopts every descendant whose parent ends.
pub struct Strays {
    /// A shell may hand over children of its own, and those are left alone.
    earlier: Vec<Pid>,
}

impl Strays {
    pub fn adopt() -> Self {
        // Without this, only those that stay in their group are ended.
        #[cfg(target_os = "linux")]
        let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
        Self { earlier: processes().iter().flat_map(children).map(sysinfo::Process::pid).collect() }
    }

    /// Ends them all. No program may be running.
    pub fn end(&self) {
        // Ending one hands over its own children.
        while let Some(system) = processes() {
            let strays = children(&system).filter(|child| !self.earlier.contains(&child.pid()));
            if strays.filter(|stray| stray.kill_and_wait().is_ok()).count() == 0 {
                return;
            }
        }
    }
}

impl Drop for Strays {
    fn drop(&mut self) {
        self.end();
    }
}

fn processes() -> Option<System> {
    let mut system = System::new().ok().filter(|_| cfg!(target_os = "linux"))?;
    system.refresh_processes_specifics(
        ProcessesToUpdate::All,
        true,
        ProcessRefreshKind::nothing().without_tasks(),
    );
    Some(system)
}

fn children(system: &System) -> impl Iterator<Item = &sysinfo::Process> {
    let this = Pid::from_u32(std::process::id());
    system.processes().values().filter(move |process| process.parent() == Some(this))
}
