//! A resident server: a process with two named pipes.

use super::job::owned;
use super::process::Process;
use super::supervisor::{Meter, prepared};
use crate::outcome::{Exit, Limits};
use crate::resident::Progress;
use crate::streams::Streams;
use crate::watch::{Sample, TICK};
use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Read, Write};
use std::os::windows::io::AsRawHandle;
use std::process::Command;
use std::ptr::{null, null_mut};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;
use windows_sys::Win32::Foundation::INVALID_HANDLE_VALUE;
use windows_sys::Win32::Storage::FileSystem::{FILE_FLAG_FIRST_PIPE_INSTANCE, PIPE_ACCESS_DUPLEX};
use windows_sys::Win32::System::Pipes::{
    ConnectNamedPipe, CreateNamedPipeW, PIPE_REJECT_REMOTE_CLIENTS,
};

pub struct Server {
    process: Process,
    meter: Meter,
    requests: File,
    /// A pipe cannot be read with a time limit, so a thread passes its bytes on.
    replies: Receiver<u8>,
    replies_name: String,
    /// How many it had when it got ready: what we started may be only a launcher, as in a venv.
    processes: Option<u32>,
}

impl Server {
    pub fn start(command: &Command, _: Limits, streams: &Streams) -> io::Result<Self> {
        let ((requests_name, requests), (replies_name, mut pipe)) = (named_pipe()?, named_pipe()?);
        let process =
            Process::start(prepared(command, streams)?.args([&requests_name, &replies_name]))?;
        let (sender, replies) = mpsc::channel();
        std::thread::Builder::new().spawn(move || {
            // SAFETY: the handle is open. The call fails, harmlessly, if the server came first.
            unsafe { ConnectNamedPipe(pipe.as_raw_handle(), null_mut()) };
            let mut code = [0];
            while pipe.read_exact(&mut code).is_ok() && sender.send(code[0]).is_ok() {}
        })?;
        Ok(Self { process, meter: Meter::new(), requests, replies, replies_name, processes: None })
    }

    pub fn request(&mut self) -> io::Result<()> {
        self.meter = Meter::new();
        self.requests.write_all(&[0])
    }

    pub fn wait_a_tick(&mut self) -> Progress {
        match self.replies.recv_timeout(TICK) {
            Ok(code) => {
                self.processes.get_or_insert_with(|| self.process.job.count());
                Progress::Replied(code)
            }
            // Until it has opened the pipe, the pipe cannot tell of its end.
            Err(RecvTimeoutError::Timeout) if self.processes.is_some() => Progress::Working,
            Err(_) if self.process.ends_within_a_tick() => Progress::Exited,
            Err(_) => Progress::Working,
        }
    }

    pub fn sample(&mut self) -> Sample {
        self.meter.sample(&self.process)
    }

    /// Its processor time so far, and its memory.
    pub fn usage(&mut self) -> (Duration, u64) {
        (self.process.job.cpu_time(), self.process.peak_memory())
    }

    /// Whether a run has left a process behind.
    pub fn has_company(&mut self) -> bool {
        Some(self.process.job.count()) > self.processes
    }

    pub fn end(&mut self) -> io::Result<Exit> {
        self.process.end()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        if self.processes.is_none() {
            // The thread may still be waiting for someone to come.
            let _ = File::open(&self.replies_name);
        }
    }
}

/// A pipe for one client on this machine, and its name.
fn named_pipe() -> io::Result<(String, File)> {
    let name = format!(r"\\.\pipe\multong-{:016x}", RandomState::new().hash_one(()));
    let wide: Vec<u16> = name.encode_utf16().chain([0]).collect();
    let access = PIPE_ACCESS_DUPLEX | FILE_FLAG_FIRST_PIPE_INSTANCE;
    // SAFETY: the name ends in a NUL, and nothing else owns the new handle.
    unsafe {
        match CreateNamedPipeW(
            wide.as_ptr(),
            access,
            PIPE_REJECT_REMOTE_CLIENTS,
            1,
            64,
            64,
            0,
            null(),
        ) {
            INVALID_HANDLE_VALUE => Err(io::Error::last_os_error()),
            pipe => Ok((name, owned(pipe)?.into())),
        }
    }
}
