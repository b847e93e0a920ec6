//! The caller's side: asks a launcher for runs, and watches over each.

use super::protocol::{MARKER, Mode, Orders, Report};
use super::{checked, first_readable, interrupted, processes, readable};
use crate::outcome::{Exit, Limits};
use crate::streams::Streams;
use crate::watch::{START_TICKS, Sample, TICK};
use libc::pid_t;
use std::cell::OnceCell;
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
    launcher_bytes: OnceCell<u64>,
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
        launcher.arg0("multong-launcher").arg(command.get_program());
        streams.imitate(command, &mut launcher)?;
        launcher.env(MARKER, orders.encode());
        // Out of the terminal's reach: after Ctrl-C it still has cleaning up to do.
        launcher.process_group(0);
        // SAFETY: the closure makes only async-signal-safe calls, on descriptors that are open.
        unsafe {
            launcher.pre_exec(move || {
                let mut kept =
                    [orders.control, orders.lifeline].into_iter().chain(orders.passed_on());
                kept.try_for_each(|kept| checked(libc::fcntl(kept, libc::F_SETFD, 0)).map(drop))
            });
        }
        Ok(Self { launcher: launcher.spawn()?, control, lifeline, launcher_bytes: OnceCell::new() })
    }

    /// Makes one run. At each tick `must_stop` sees it, and may have it killed.
    pub fn supervise(
        &mut self,
        mut must_stop: impl FnMut(&Sample) -> io::Result<bool>,
    ) -> io::Result<Exit> {
        self.request()?;
        // The id has its own socket so that a short run wakes us only once, at its end.
        let exit = if readable(self.reports(), TICK) {
            let exit = Report::receive(&self.control)?;
            self.read_leader().and(Ok(exit))?
        } else {
            let leader = self.await_leader()?;
            let own = |sample: Sample| Sample {
                resident_bytes: self.own(sample.resident_bytes),
                ..sample
            };
            while !must_stop(&own(processes::sample(leader)))? && !readable(self.reports(), TICK) {}
            self.end(leader)?
        };
        Ok(Exit { peak_memory: self.own(exit.peak_memory), ..exit })
    }

    /// A run begins as a copy of its launcher, and its peak never forgets that. So a size that is no
    /// larger says only that the program is small.
    fn own(&self, bytes: u64) -> u64 {
        const A_SMALL_PROGRAM: u64 = 3 << 20;
        const GROWTH: u64 = 1 << 20;
        let launcher =
            self.launcher_bytes.get_or_init(|| processes::usage(self.launcher.id() as pid_t).1);
        if bytes <= launcher + GROWTH { bytes.min(A_SMALL_PROGRAM) } else { bytes }
    }

    pub(super) fn request(&mut self) -> io::Result<()> {
        self.control.write_all(&[0])
    }

    /// Of the run that was requested.
    pub(super) fn await_leader(&mut self) -> io::Result<pid_t> {
        let sockets = [self.lifeline.as_raw_fd(), self.reports()];
        let mut ticks = (0..START_TICKS).take_while(|&tick| tick == 0 || !interrupted());
        match ticks.find_map(|_| first_readable(sockets, TICK)) {
            Some(0) => self.read_leader(),
            // It never started, and the report says why.
            Some(_) => Report::receive(&self.control).and(Err(io::ErrorKind::InvalidData.into())),
            None => Err(io::ErrorKind::TimedOut.into()),
        }
    }

    fn read_leader(&mut self) -> io::Result<pid_t> {
        let mut id = [0; size_of::<pid_t>()];
        self.lifeline.read_exact(&mut id).map(|()| pid_t::from_ne_bytes(id))
    }

    /// Can be read when the run has ended.
    pub(super) fn reports(&self) -> RawFd {
        self.control.as_raw_fd()
    }

    /// Kills the run, unless it has ended.
    pub(super) fn end(&mut self, leader: pid_t) -> io::Result<Exit> {
        if !readable(self.reports(), Duration::ZERO) {
            processes::kill_group(leader);
        }
        Report::receive(&self.control)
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
