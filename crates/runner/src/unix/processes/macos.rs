//! Processes as `libproc` shows them. Untested.

use super::{Sample, kill};
use libc::{c_int, pid_t};
use std::ffi::{OsStr, OsString};
use std::io;
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::time::Duration;

pub use std::env::current_exe as own_executable;

pub const MAXRSS_UNIT: u64 = 1;

unsafe extern "C" {
    /// Fills in a numerator and a denominator. The `libc` crate's declaration is deprecated.
    fn mach_timebase_info(fraction: *mut [u32; 2]) -> c_int;
}

pub struct Spawner(Command);

impl Spawner {
    pub fn new(program: &OsStr, arguments: &[OsString]) -> io::Result<Self> {
        let mut command = Command::new(program);
        command.args(arguments).process_group(0);
        Ok(Self(command))
    }

    /// # Safety
    /// Nothing is needed here; the signature is Linux's.
    pub unsafe fn run<T>(&mut self, wait: impl FnOnce(pid_t) -> io::Result<T>) -> io::Result<T> {
        wait(self.0.spawn()?.id() as pid_t)
    }
}

/// macOS has no way to, so a process that leaves its group gets away.
pub fn adopt_orphans() {}

pub fn kill_leftovers(leader: pid_t) -> Duration {
    kill(-leader);
    Duration::ZERO
}

pub fn sample(leader: pid_t) -> Sample {
    let mut members: [pid_t; 256] = [0; 256];
    let mut nanos_per_tick = [1, 1];
    // SAFETY: both buffers are live, and as large as the calls are told or expect.
    unsafe {
        libc::proc_listpgrppids(leader, members.as_mut_ptr().cast(), size_of_val(&members) as _);
        mach_timebase_info(&mut nanos_per_tick);
    }
    let [numerator, denominator] = nanos_per_tick.map(u64::from);
    let mut sample = Sample::default();
    let mut running = 0;
    for id in members.into_iter().take_while(|&id| id != 0) {
        let Some(task) = task(id) else { continue };
        let ticks = task.pti_total_user + task.pti_total_system;
        let time = Duration::from_nanos(ticks * numerator / denominator);
        sample.cpu_time += time;
        sample.members.push((id, time));
        sample.resident_bytes += task.pti_resident_size;
        running += task.pti_numrunning;
    }
    sample.asleep = !sample.members.is_empty() && running == 0;
    sample
}

/// The time and resident bytes of a group.
pub fn usage(leader: pid_t) -> (Duration, u64) {
    let sample = sample(leader);
    (sample.cpu_time, sample.resident_bytes)
}

pub fn has_children(leader: pid_t) -> bool {
    sample(leader).members.len() > 1
}

fn task(id: pid_t) -> Option<libc::proc_taskinfo> {
    let size = size_of::<libc::proc_taskinfo>() as c_int;
    // SAFETY: the structure is plain integers, and as large as the call is told.
    unsafe {
        let mut task: libc::proc_taskinfo = std::mem::zeroed();
        let filled =
            libc::proc_pidinfo(id, libc::PROC_PIDTASKINFO, 0, (&raw mut task).cast(), size);
        (filled == size).then_some(task)
    }
}
