//! Starting, measuring and killing a group of processes.

#[cfg(target_os = "linux")]
mod spawner;
#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
mod system;

use libc::pid_t;
use std::time::Duration;
pub use system::{MAXRSS_UNIT, Spawner, adopt_orphans, kill_leftovers, own_executable, sample};

/// A process group at one moment.
#[derive(Default)]
pub struct Sample {
    pub cpu_time: Duration,
    pub resident_bytes: u64,
    /// It waits by its own choice: no thread of it wants a processor or the disk.
    pub asleep: bool,
}

/// Kills a group, and its leader even if that has left it. 0 stands for no group.
pub fn kill_group(leader: pid_t) {
    if leader > 1 {
        kill(-leader);
        kill(leader);
    }
}

fn kill(target: pid_t) {
    // SAFETY: takes no pointer.
    unsafe { libc::kill(target, libc::SIGKILL) };
}
