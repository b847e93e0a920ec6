//! One process, with all that it starts, in a job of its own.

use super::job::{self, Job};
use crate::outcome::{Ending, Exit};
use crate::watch::TICK;
use std::io;
use std::os::windows::io::{AsRawHandle, RawHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};
use std::sync::Once;
use windows_sys::Win32::Foundation::{NTSTATUS, WAIT_TIMEOUT};
use windows_sys::Win32::System::Diagnostics::Debug::{
    SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SEM_NOOPENFILEERRORBOX, SetErrorMode,
};
use windows_sys::Win32::System::Threading::{
    CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED, GetCurrentProcess, WaitForSingleObject,
};

// `ResumeThread` needs a handle that the standard library does not give out.
windows_link::link!("ntdll.dll" "system" fn NtResumeProcess(process: RawHandle) -> NTSTATUS);

/// Dropping it ends them all.
pub struct Process {
    pub child: Child,
    pub job: Job,
}

impl Process {
    pub fn start(command: &mut Command) -> io::Result<Self> {
        prepare_for_children();
        let job = Job::new()?;
        // Suspended, it can start nothing outside the job. In a new group, it is deaf to Ctrl-C.
        let mut child =
            command.creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP).spawn()?;
        job.add(child.as_raw_handle()).inspect_err(|_| _ = child.kill())?;
        // SAFETY: the handle is open.
        match unsafe { NtResumeProcess(child.as_raw_handle()) } {
            0.. => Ok(Self { child, job }),
            status => Err(io::Error::other(format!("cannot resume it: {status:#X}"))),
        }
    }

    pub fn ends_within_a_tick(&self) -> bool {
        let milliseconds = TICK.as_millis() as u32;
        // SAFETY: the handle is open.
        unsafe { WaitForSingleObject(self.child.as_raw_handle(), milliseconds) != WAIT_TIMEOUT }
    }

    /// Of the first process alone, even after its end.
    pub fn peak_memory(&self) -> u64 {
        job::memory(&self.child).PeakWorkingSetSize as u64
    }

    /// Kills whatever still runs, and tells how the first process ended.
    pub fn end(&mut self) -> io::Result<Exit> {
        self.job.kill_all();
        let ending = Ending::of_exit_code(self.child.wait()?.code().unwrap_or(1));
        Ok(Exit { ending, cpu_time: self.job.cpu_time(), peak_memory: self.peak_memory() })
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.end();
    }
}

/// Sets what children inherit from us.
fn prepare_for_children() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        // SAFETY: neither call takes a pointer.
        let us = unsafe {
            // No dialog for a missing DLL either.
            SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX | SEM_NOOPENFILEERRORBOX);
            GetCurrentProcess()
        };
        // Were we killed between starting a child and putting it in its job, it would stay
        // suspended for ever. So children are born into a job that lasts as long as we do.
        if let Ok(job) = Job::new()
            && job.add(us).is_ok()
        {
            std::mem::forget(job);
        }
    });
}
