//! The caller's side: asks a launcher for runs, and watches over each.

use super::protocol::{MARKER, Mode, Orders, Report};
use super::{checked, first_readable, interrupted, processes, readable};
use crate::outcome::{Ending, Exit, Limits};
use crate::streams::Streams;
use crate::watch::{START_TICKS, Sample, TICK};
use libc::pid_t;
use std::io::{self, Read, Write};
use std::net::Shutdown;
use std::os::fd::{AsRawFd, RawFd};
use std::os::unix::{net::UnixStream, process::CommandExt};
use std::process::{Child, Command};
use std::time::Duration;

/// Dropping it ends all its processes.
pub struct Supervisor {
    launcher: Child,
    control: UnixStream,
    lifeline: UnixStream,
}

impl Supervisor {
    pub fn launch(
        command: &Command,
        limits: Limits,
        forking: bool,
        streams: &Streams,
    ) -> io::Result<Self> {
        Self::launch_in(if forking { Mode::Forking } else { Mode::Plain }, command, limits, streams)
    }

    pub(super) fn launch_in(
        mode: Mode,
        command: &Command,
        limits: Limits,
        streams: &Streams,
    ) -> io::Result<Self> {
        let (control, far_control) = UnixStream::pair()?;
        let (lifeline, far_lifeline) = UnixStream::pair()?;
        let orders = Orders {
            control: far_control.as_raw_fd(),
            lifeline: far_lifeline.as_raw_fd(),
            memory_bytes: limits.memory_bytes,
            output_bytes: limits.output_bytes,
            mode,
        };
        let mut launcher = Command::new(processes::own_executable()?);
        launcher.arg0("multong-launcher").arg(command.get_program()).args(command.get_args());
        for (name, value) in command.get_envs() {
            match value {
                Some(value) => launcher.env(name, value),
                None => launcher.env_remove(name),
            };
        }
        launcher.env(MARKER, orders.encode());
        if let Some(folder) = command.get_current_dir() {
            launcher.current_dir(folder);
        }
        // Out of the terminal's reach: after Ctrl-C it still has cleaning up to do.
        launcher.process_group(0);
        let [input, output, errors] = streams.for_child()?;
        launcher.stdin(input).stdout(output).stderr(errors);
        // SAFETY: the closure makes only async-signal-safe calls, on descriptors that are open.
        unsafe {
            launcher.pre_exec(move || {
                let mut kept =
                    [orders.control, orders.lifeline].into_iter().chain(orders.passed_on());
                kept.try_for_each(|kept| checked(libc::fcntl(kept, libc::F_SETFD, 0)).map(drop))
            });
        }
        Ok(Self { launcher: launcher.spawn()?, control, lifeline })
    }

    /// Makes one run. At each tick `must_stop` sees it, and may have it killed.
    pub fn supervise(
        &mut self,
        mut must_stop: impl FnMut(&Sample) -> io::Result<bool>,
    ) -> io::Result<Exit> {
        self.control.write_all(&[0])?;
        // The id has its own socket so that a short run wakes us only once, at its end.
        let mut leader = None;
        let mut ticks_unstarted = 0;
        while !readable(self.reports(), TICK) {
            if leader.is_none() && readable(self.lifeline.as_raw_fd(), Duration::ZERO) {
                leader = Some(self.read_leader()?);
            }
            let Some(leader) = leader else {
                ticks_unstarted += 1;
                if interrupted() || ticks_unstarted > START_TICKS {
                    return Err(io::ErrorKind::TimedOut.into());
                }
                continue;
            };
            if must_stop(&processes::sample(leader))? {
                processes::kill_group(leader);
                break;
            }
        }
        let exit = self.read_exit()?;
        if leader.is_none() {
            self.read_leader()?;
        }
        Ok(exit)
    }

    /// Starts a run that the caller watches, and gives its leader.
    pub(super) fn begin(&mut self) -> io::Result<pid_t> {
        self.control.write_all(&[0])?;
        match first_readable([self.lifeline.as_raw_fd(), self.reports()], TICK * START_TICKS) {
            Some(0) => self.read_leader(),
            _ => Err(io::Error::other("the command did not start")),
        }
    }

    /// Can be read when the run has ended.
    pub(super) fn reports(&self) -> RawFd {
        self.control.as_raw_fd()
    }

    /// Kills the run that was begun, unless it has ended.
    pub(super) fn end(&mut self, leader: pid_t) -> io::Result<Exit> {
        if !readable(self.reports(), Duration::ZERO) {
            processes::kill_group(leader);
        }
        self.read_exit()
    }

    fn read_exit(&mut self) -> io::Result<Exit> {
        let report = Report::receive(&self.control)?;
        if report.errno != 0 {
            return Err(io::Error::from_raw_os_error(report.errno));
        }
        let ending = Ending::of_wait_status(report.wait_status);
        Ok(Exit { ending, cpu_time: report.cpu_time, peak_memory: report.peak_memory })
    }

    fn read_leader(&mut self) -> io::Result<pid_t> {
        let mut id = [0; size_of::<pid_t>()];
        self.lifeline.read_exact(&mut id)?;
        Ok(pid_t::from_ne_bytes(id))
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        // The launcher takes this as the order to kill what it has started, and exit.
        let _ = self.control.shutdown(Shutdown::Both);
        let _ = self.lifeline.shutdown(Shutdown::Both);
        let _ = self.launcher.wait();
    }
}
