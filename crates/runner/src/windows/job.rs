//! A job object: a set of processes that none can leave, counted and killed together.

use super::checked;
use std::io;
use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle, RawHandle};
use std::ptr::{self, null, null_mut};
use std::time::{Duration, Instant};
use windows_sys::Win32::Foundation::FALSE;
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOBOBJECT_BASIC_ACCOUNTING_INFORMATION,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JOBOBJECTINFOCLASS, JobObjectBasicAccountingInformation,
    JobObjectBasicProcessIdList, JobObjectExtendedLimitInformation, QueryInformationJobObject,
    SetInformationJobObject, TerminateJobObject,
};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    OpenProcess, PROCESS_QUERY_LIMITED_INFORMATION, PROCESS_VM_READ,
};

/// How long killed processes get to let go of their files.
const TIME_TO_DIE: Duration = Duration::from_secs(5);

/// Its processes die when it is dropped, or when we do.
pub struct Job(OwnedHandle);

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for its list.
#[repr(C)]
struct Members {
    assigned: u32,
    listed: u32,
    ids: [usize; 256],
}

impl Job {
    pub fn new() -> io::Result<Self> {
        // SAFETY: both pointers may be null, and nothing else owns the new handle.
        let job = Self(unsafe { owned(CreateJobObjectW(null(), null())) }?);
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        // The second keeps a crash from opening a dialog.
        limits.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        let (class, size) = (JobObjectExtendedLimitInformation, size_of_val(&limits) as u32);
        let limits = ptr::from_ref(&limits).cast();
        // SAFETY: the pointer and size are those of the structure that the class names.
        checked(unsafe { SetInformationJobObject(job.0.as_raw_handle(), class, limits, size) })?;
        Ok(job)
    }

    pub fn add(&self, process: RawHandle) -> io::Result<()> {
        // SAFETY: takes only handles, and refuses a bad one.
        checked(unsafe { AssignProcessToJobObject(self.0.as_raw_handle(), process) })
    }

    /// Of every process that was ever in it.
    pub fn cpu_time(&self) -> Duration {
        let accounts = self.accounts();
        Duration::from_nanos((accounts.TotalUserTime + accounts.TotalKernelTime) as u64 * 100)
    }

    /// Working sets, as on a judge. The job's own figure is of committed memory, which would count
    /// the whole of a large array that is hardly touched.
    pub fn resident_bytes(&self) -> u64 {
        let mut members = Members { assigned: 0, listed: 0, ids: [0; _] };
        self.query(JobObjectBasicProcessIdList, &mut members);
        let access = PROCESS_QUERY_LIMITED_INFORMATION | PROCESS_VM_READ;
        // SAFETY: takes no pointer, and nothing else owns the new handle.
        let open = |&id: &usize| unsafe { owned(OpenProcess(access, FALSE, id as u32)) };
        let processes = members.ids.iter().take(members.listed as usize).flat_map(open);
        processes.map(|process| memory(&process).WorkingSetSize as u64).sum()
    }

    /// Returns when they are gone: a folder that a process is in cannot be removed.
    pub fn kill_all(&self) {
        let started = Instant::now();
        // SAFETY: takes no pointer.
        unsafe { TerminateJobObject(self.0.as_raw_handle(), 1) };
        while self.count() > 0 && started.elapsed() < TIME_TO_DIE {
            std::thread::sleep(Duration::from_micros(500));
        }
    }

    /// How many processes are alive in it.
    pub fn count(&self) -> u32 {
        self.accounts().ActiveProcesses
    }

    fn accounts(&self) -> JOBOBJECT_BASIC_ACCOUNTING_INFORMATION {
        let mut accounts = JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
        self.query(JobObjectBasicAccountingInformation, &mut accounts);
        accounts
    }

    /// `Answer` is made of integers. It is left as it was, or partly filled, on failure.
    fn query<Answer>(&self, class: JOBOBJECTINFOCLASS, answer: &mut Answer) {
        let (answer, size) = (ptr::from_mut(answer).cast(), size_of::<Answer>() as u32);
        // SAFETY: at most `size` bytes are written, and any bytes are valid integers.
        unsafe {
            QueryInformationJobObject(self.0.as_raw_handle(), class, answer, size, null_mut())
        };
    }
}

/// All zeros if the system will not say.
pub fn memory(process: &impl AsRawHandle) -> PROCESS_MEMORY_COUNTERS {
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    let size = size_of_val(&counters) as u32;
    // SAFETY: the pointer and size are those of a live structure.
    unsafe { K32GetProcessMemoryInfo(process.as_raw_handle(), &mut counters, size) };
    counters
}

/// # Safety
/// `handle` is null, or open and owned by nothing else.
pub unsafe fn owned(handle: RawHandle) -> io::Result<OwnedHandle> {
    // SAFETY: as the caller promises.
    let handle = unsafe { HandleOrNull::from_raw_handle(handle) };
    handle.try_into().map_err(|_| io::Error::last_os_error())
}
