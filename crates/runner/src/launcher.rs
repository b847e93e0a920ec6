//! The small process that starts each run, waits for it and kills what it leaves behind.

use crate::protocol::{MARKER, Orders, Report};
use crate::{checked, processes, resources};
use libc::pid_t;
use std::io::{self, Read, Write};
use std::os::fd::{FromRawFd, RawFd};
use std::os::unix::{net::UnixStream, process::CommandExt};
use std::process::Command;
use std::sync::atomic::{AtomicBool, AtomicI32, Ordering::SeqCst};
use std::time::Duration;

/// The leader of the run in progress, or 0.
static RUNNING: AtomicI32 = AtomicI32::new(0);
static ABANDONED: AtomicBool = AtomicBool::new(false);

/// Never returns if a [`Runner`](crate::Runner) started this process to be its launcher.
/// Otherwise it costs one look at the environment. Call it first in `main`, before any thread.
pub fn serve_if_launcher() {
    let Some(marker) = std::env::var_os(MARKER) else { return };
    let Some(orders) = marker.to_str().and_then(Orders::decode) else { return };
    std::process::exit(serve(&orders).is_err().into());
}

fn serve(orders: &Orders) -> io::Result<()> {
    // SAFETY: no other thread exists yet. An ignored SIGCHLD would make the kernel drop statuses.
    unsafe {
        std::env::remove_var(MARKER);
        libc::signal(libc::SIGCHLD, libc::SIG_DFL);
    }
    let mut control = inherit(orders.control, orders.forking)?;
    let mut lifeline = inherit(orders.lifeline, orders.forking)?;
    resources::restrict(orders.memory_bytes, orders.output_bytes);
    processes::adopt_orphans();
    kill_run_when_closed(lifeline.try_clone()?)?;

    let mut words = std::env::args_os().skip(1);
    let mut command = Command::new(words.next().ok_or(io::ErrorKind::InvalidInput)?);
    command.args(words).process_group(0);
    if orders.forking {
        command.args([orders.control, orders.lifeline].map(|socket| socket.to_string()));
        return finish(start(&mut command)?).map(drop);
    }
    while control.read_exact(&mut [0]).is_ok() {
        let started = start(&mut command);
        let told = lifeline.write_all(&started.as_ref().unwrap_or(&0).to_ne_bytes());
        let report = started.and_then(finish).unwrap_or_else(|error| Report {
            errno: error.raw_os_error().unwrap_or(libc::EINVAL),
            ..Report::default()
        });
        told.and(report.send(&control))?;
    }
    Ok(())
}

fn inherit(socket: RawFd, pass_on: bool) -> io::Result<UnixStream> {
    // SAFETY: the runner left this descriptor open for us alone, and `fcntl` shows that it is open.
    unsafe {
        checked(libc::fcntl(socket, libc::F_SETFD, if pass_on { 0 } else { libc::FD_CLOEXEC }))?;
        Ok(UnixStream::from_raw_fd(socket))
    }
}

/// This is why no run outlives its runner, even one that died of SIGKILL.
fn kill_run_when_closed(mut lifeline: UnixStream) -> io::Result<()> {
    let watch = move || {
        // Nothing is ever sent this way, so only the end of the stream gets past this line.
        let _ = lifeline.read_exact(&mut [0]);
        ABANDONED.store(true, SeqCst);
        processes::kill_group(RUNNING.load(SeqCst));
    };
    std::thread::Builder::new().spawn(watch).map(drop)
}

fn start(command: &mut Command) -> io::Result<pid_t> {
    let leader = command.spawn()?.id() as pid_t;
    RUNNING.store(leader, SeqCst);
    // Each thread stores before it loads, so at least one of them sees both and kills.
    if ABANDONED.load(SeqCst) {
        processes::kill_group(leader);
    }
    Ok(leader)
}

fn finish(leader: pid_t) -> io::Result<Report> {
    let mut wait_status = 0;
    // SAFETY: `rusage` is plain integers, and both pointers are to live locals.
    let usage = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        checked(libc::wait4(leader, &mut wait_status, 0, &mut usage))?;
        usage
    };
    RUNNING.store(0, SeqCst);
    processes::kill_leftovers(leader);
    let duration = |time: libc::timeval| {
        Duration::from_secs(time.tv_sec as u64) + Duration::from_micros(time.tv_usec as u64)
    };
    Ok(Report {
        errno: 0,
        wait_status,
        cpu_time: duration(usage.ru_utime) + duration(usage.ru_stime),
        peak_memory: usage.ru_maxrss as u64 * processes::MAXRSS_UNIT,
    })
}
