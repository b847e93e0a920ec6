//! Keeps a search inside its budget: every container asks here before it grows.

use std::collections::TryReserveError;

use crate::{Budget, OverBudget};

/// A container starts with room for about this many items.
const FIRST_CAPACITY: usize = 56;

/// Progress is reported each time the count of states passes a multiple of this.
const REPORT_EVERY: u64 = 1 << 16;

pub(super) struct Meter<'a> {
    budget: Budget<'a>,
    bytes: u64,
    states: u64,
}

impl<'a> Meter<'a> {
    pub fn new(budget: Budget<'a>) -> Self {
        Self { budget, bytes: 0, states: 0 }
    }

    pub fn states(&self) -> u64 {
        self.states
    }

    #[inline]
    pub fn count(&mut self) {
        self.reach(self.states + 1);
    }

    /// Notes that at least this many states have been reached.
    #[inline]
    pub fn reach(&mut self, states: u64) {
        let before = self.states;
        self.states = before.max(states);
        if before / REPORT_EVERY != self.states / REPORT_EVERY {
            self.budget.report(self.states);
        }
    }

    pub fn has_room(&self, bytes: u64) -> bool {
        self.bytes.saturating_add(bytes) <= self.budget.bytes()
    }

    /// Whether there would be room, were nothing else held.
    pub fn could_hold(&self, bytes: u64) -> bool {
        bytes <= self.budget.bytes()
    }

    /// Refuses at once a search of `states` or more that is proved to need `bytes`.
    pub fn foresee(&self, bytes: u64, states: u64) -> Result<(), OverBudget> {
        if self.could_hold(bytes) { Ok(()) } else { Err(self.budget.foreseen(states)) }
    }

    /// Notes that everything held has been dropped.
    pub fn release_all(&mut self) {
        self.bytes = 0;
    }

    pub fn claim(&mut self, bytes: u64) -> Result<(), OverBudget> {
        self.budget.check(self.bytes.saturating_add(bytes), self.states)?;
        self.bytes += bytes;
        Ok(())
    }

    pub fn release(&mut self, bytes: u64) {
        self.bytes -= bytes;
    }

    /// Doubles a container through `reserve`, which takes the number of items to add room for.
    /// The old block and the new are both held while the items move.
    #[cold]
    pub fn grow(
        &mut self,
        capacity: usize,
        bytes: fn(usize) -> u64,
        reserve: impl FnOnce(usize) -> Result<(), TryReserveError>,
    ) -> Result<(), OverBudget> {
        self.claim(bytes(doubled(capacity)))?;
        reserve(doubled(capacity) - capacity).map_err(|_| self.budget.exceeded(self.states))?;
        self.release(bytes(capacity));
        Ok(())
    }

    #[inline]
    pub fn push<T>(&mut self, list: &mut Vec<T>, item: T) -> Result<(), OverBudget> {
        if list.len() == list.capacity() {
            self.grow(list.len(), list_bytes::<T>, |more| list.try_reserve_exact(more))?;
        }
        list.push(item);
        Ok(())
    }

    pub fn extend<T>(
        &mut self,
        list: &mut Vec<T>,
        items: impl ExactSizeIterator<Item = T>,
    ) -> Result<(), OverBudget> {
        while list.capacity() - list.len() < items.len() {
            let spare = list.capacity() - list.len();
            self.grow(list.capacity(), list_bytes::<T>, |more| {
                list.try_reserve_exact(spare + more)
            })?;
        }
        list.extend(items);
        Ok(())
    }
}

pub(super) fn doubled(capacity: usize) -> usize {
    (2 * capacity).max(FIRST_CAPACITY)
}

pub(super) fn list_bytes<T>(capacity: usize) -> u64 {
    capacity as u64 * size_of::<T>() as u64
}

/// The standard hash table has eight buckets for seven items, a control byte for each bucket, and
/// 16 more. Doubling from `FIRST_CAPACITY` keeps the buckets a power of two, so this is exact.
pub(super) fn table_bytes<T>(capacity: usize) -> u64 {
    match capacity {
        0 => 0,
        _ => capacity as u64 / 7 * 8 * (size_of::<T>() as u64 + 1) + 16,
    }
}
