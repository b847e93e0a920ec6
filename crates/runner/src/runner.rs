//! The caller's side: asks a launcher for runs, and watches over each.

use crate::outcome::{Ending, Limits, Run};
use crate::protocol::{MARKER, Orders, Report};
use crate::streams::Streams;
use crate::watch::{TICK, Watch};
use crate::{checked, interrupted, processes};
use libc::pid_t;
use std::io::{self, Read, Write};
use std::net::Shutdown;
use std::os::fd::AsRawFd;
use std::os::unix::{net::UnixStream, process::CommandExt};
use std::process::{Child, Command};
use std::time::Duration;

/// How much of its output is kept when a run passes a limit.
const EXCERPT_BYTES: u64 = 64 << 10;
/// A process that takes this many ticks to appear never will.
const START_TICKS: u32 = 6000;

/// Runs one command any number of times, one run at a time. Dropping it ends all its processes.
pub struct Runner {
    launcher: Child,
    control: UnixStream,
    lifeline: UnixStream,
    streams: Streams,
    limits: Limits,
}

impl Runner {
    /// Takes the program, arguments, folder and changes to the environment from `command`.
    /// A program that cannot be started is an error of [`run`](Self::run).
    /// The [crate's example](crate) shows both.
    pub fn new(command: &Command, limits: Limits) -> io::Result<Self> {
        Self::launch(command, limits, false)
    }

    /// Like [`new`](Self::new), for a fork server: a command that is started once, and makes each
    /// run by forking itself.
    ///
    /// The server gets two more arguments, the descriptors *control* and *lifeline*. For each byte
    /// that it reads from control, it
    /// 1. forks a child that leads a new process group and keeps the standard streams;
    /// 2. writes the child's id to lifeline, as an `i32`;
    /// 3. waits for the child, and kills the rest of its group;
    /// 4. writes four `u64`s to control: 0, the wait status, the processor time in microseconds
    ///    and the peak memory in bytes.
    ///
    /// Numbers are in the machine's byte order. The server must do nothing else to the standard
    /// streams, which may hold the first input when it starts.
    ///
    /// ```no_run
    /// # fn start(limits: multong_runner::Limits) -> std::io::Result<()> {
    /// let mut server = std::process::Command::new("python3");
    /// server.args(["fork_server.py", "main.py"]);
    /// let run = multong_runner::Runner::forking(&server, limits)?.run(b"8 9 10\n", None, || false)?;
    /// # Ok(()) }
    /// ```
    pub fn forking(server: &Command, limits: Limits) -> io::Result<Self> {
        Self::launch(server, limits, true)
    }

    fn launch(command: &Command, limits: Limits, forking: bool) -> io::Result<Self> {
        let (control, far_control) = UnixStream::pair()?;
        let (lifeline, far_lifeline) = UnixStream::pair()?;
        let orders = Orders {
            control: far_control.as_raw_fd(),
            lifeline: far_lifeline.as_raw_fd(),
            memory_bytes: limits.memory_bytes,
            output_bytes: limits.output_bytes,
            forking,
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
        let streams = Streams::new()?;
        streams.attach(&mut launcher)?;
        // SAFETY: the closure makes only async-signal-safe calls, on descriptors that are open.
        unsafe {
            launcher.pre_exec(move || {
                checked(libc::fcntl(orders.control, libc::F_SETFD, 0))?;
                checked(libc::fcntl(orders.lifeline, libc::F_SETFD, 0)).map(drop)
            });
        }
        Ok(Self { launcher: launcher.spawn()?, control, lifeline, streams, limits })
    }

    /// Runs the command on `input`. `time_cap` lowers the time limit for this run. The run is
    /// [`Ending::Cancelled`] within about 10 ms of `cancelled` or [`interrupted`] turning true.
    ///
    /// # Errors
    /// The command could not be started, or the launcher is gone. Drop the runner after an error.
    pub fn run(
        &mut self,
        input: &[u8],
        time_cap: Option<Duration>,
        cancelled: impl Fn() -> bool,
    ) -> io::Result<Run> {
        let cancelled = || interrupted() || cancelled();
        if cancelled() {
            return Ok(Run::cancelled());
        }
        let time = self.limits.time.min(time_cap.unwrap_or(Duration::MAX));
        let run = self.supervise(input, Watch::new(Limits { time, ..self.limits }), cancelled);
        // A signal sent to every process at once, as at shutdown, is not the command's crash.
        if interrupted() { Ok(Run::cancelled()) } else { run }
    }

    fn supervise(
        &mut self,
        input: &[u8],
        mut watch: Watch,
        cancelled: impl Fn() -> bool,
    ) -> io::Result<Run> {
        self.streams.load(input)?;
        self.control.write_all(&[0])?;
        // The id has its own socket so that a short run wakes us only once, at its end.
        let mut leader = None;
        let mut ticks_unstarted = 0;
        let mut stopped = None;
        while stopped.is_none() && !readable(&self.control, TICK) {
            if leader.is_none() && readable(&self.lifeline, Duration::ZERO) {
                leader = Some(self.read_leader()?);
            }
            let Some(leader) = leader else {
                ticks_unstarted += 1;
                if interrupted() || ticks_unstarted > START_TICKS {
                    return Err(io::ErrorKind::TimedOut.into());
                }
                continue;
            };
            watch.record(&processes::sample(leader));
            watch.output_bytes = self.streams.output_bytes()?;
            self.streams.drain_flood()?;
            stopped = if cancelled() { Some(Ending::Cancelled) } else { watch.limit_passed() };
            if stopped.is_some() {
                processes::kill_group(leader);
            }
        }
        let report = Report::receive(&self.control)?;
        if report.errno != 0 {
            return Err(io::Error::from_raw_os_error(report.errno));
        }
        if leader.is_none() {
            self.read_leader()?;
        }

        watch.cpu_time = watch.cpu_time.max(report.cpu_time);
        watch.peak_memory = watch.peak_memory.max(report.peak_memory);
        watch.output_bytes = self.streams.output_bytes()?;
        let stopped = stopped.or_else(|| watch.limit_passed());
        let wanted_bytes = if stopped.is_some() { EXCERPT_BYTES } else { u64::MAX };
        Ok(Run {
            ending: stopped.unwrap_or_else(|| Ending::of_wait_status(report.wait_status)),
            stdout: self.streams.read_output(watch.output_bytes.min(wanted_bytes))?,
            stderr: self.streams.take_errors()?,
            cpu_time: watch.cpu_time,
            peak_memory: watch.peak_memory,
        })
    }

    fn read_leader(&mut self) -> io::Result<pid_t> {
        let mut id = [0; size_of::<pid_t>()];
        self.lifeline.read_exact(&mut id)?;
        Ok(pid_t::from_ne_bytes(id))
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        // The launcher takes this as the order to kill what it has started, and exit.
        let _ = self.control.shutdown(Shutdown::Both);
        let _ = self.lifeline.shutdown(Shutdown::Both);
        let _ = self.launcher.wait();
    }
}

fn readable(socket: &UnixStream, within: Duration) -> bool {
    let mut wanted = libc::pollfd { fd: socket.as_raw_fd(), events: libc::POLLIN, revents: 0 };
    // SAFETY: the pointer is to one live `pollfd`.
    unsafe { libc::poll(&mut wanted, 1, within.as_millis() as libc::c_int) > 0 }
}
