//! Holds what a run has used against its limits.

use crate::outcome::{Ending, Limits};
use std::collections::HashMap;
use std::time::{Duration, Instant};

/// How often a run in progress is measured. Its end wakes us at once, but without privileges no
/// event tells that memory has grown. Most runs are over before the first tick.
pub const TICK: Duration = Duration::from_millis(10);

/// A process that takes this many ticks to start never will.
pub const START_TICKS: u32 = 6000;

/// Runtimes nap a little as they start and stop, which a very short limit must not punish.
const SLEEP_GRACE: Duration = Duration::from_millis(200);

/// The processes of a run at one moment.
#[derive(Default)]
pub struct Sample {
    /// Of the members, and of the children that they have waited for.
    pub cpu_time: Duration,
    /// Each member's own share of that.
    pub members: Vec<(i32, Duration)>,
    pub resident_bytes: u64,
    /// It waits by its own choice: no thread of it wants a processor or the disk.
    pub asleep: bool,
}

pub struct Watch {
    limits: Limits,
    pub cpu_time: Duration,
    pub peak_memory: u64,
    pub output_bytes: u64,
    /// The time of every process that was ever seen. The kernel adds that of a child to its
    /// parent's only if the parent waits for it.
    members: HashMap<i32, Duration>,
    slept: Duration,
    last_sample: Instant,
}

impl Watch {
    pub fn new(limits: Limits) -> Self {
        Self {
            limits,
            cpu_time: Duration::ZERO,
            peak_memory: 0,
            output_bytes: 0,
            members: HashMap::new(),
            slept: Duration::ZERO,
            last_sample: Instant::now(),
        }
    }

    /// The wall clock runs only while the run is seen asleep, so waiting for a processor on a busy
    /// machine costs it nothing.
    pub fn record(&mut self, sample: &Sample) {
        let previous = std::mem::replace(&mut self.last_sample, Instant::now());
        if sample.asleep {
            // After a long gap it was we who slept, and one sample says little about the gap.
            self.slept += (self.last_sample - previous).min(2 * TICK);
        }
        self.members.extend(sample.members.iter().copied());
        self.cpu_time = self.cpu_time.max(sample.cpu_time).max(self.members.values().sum());
        self.peak_memory = self.peak_memory.max(sample.resident_bytes);
    }

    /// Time comes last, since floods and hogs burn it too.
    pub fn limit_passed(&self) -> Option<Ending> {
        if self.output_bytes > self.limits.output_bytes {
            Some(Ending::OutputLimit)
        } else if self.peak_memory > self.limits.memory_bytes {
            Some(Ending::MemoryLimit)
        } else if self.cpu_time > self.limits.time {
            Some(Ending::TimeLimit { slept: false })
        } else if self.slept.saturating_sub(SLEEP_GRACE) > self.limits.time {
            Some(Ending::TimeLimit { slept: true })
        } else {
            None
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after_a_minute(asleep: bool) -> Option<Ending> {
        let time = Duration::from_secs(1);
        let mut watch = Watch::new(Limits { time, memory_bytes: 1, output_bytes: 1 });
        for _ in 0..6000 {
            watch.last_sample -= TICK;
            watch.record(&Sample { asleep, ..Sample::default() });
        }
        watch.limit_passed()
    }

    #[test]
    fn a_starved_run_is_no_sleeper() {
        assert_eq!(after_a_minute(false), None);
        assert_eq!(after_a_minute(true), Some(Ending::TimeLimit { slept: true }));
    }
}
