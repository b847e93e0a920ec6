//! Independent pieces of work, done on several threads.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// A problem's usual programs, none of which should wait for another even on few cores.
const LEAST_THREADS: usize = 4;

/// What `work` makes of each of `items`, in their order.
pub fn side_by_side<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let next = AtomicUsize::new(0);
    let share = || {
        let indexes = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
        indexes.map_while(|index| Some((index, work(items.get(index)?)))).collect::<Vec<_>>()
    };
    // Counting the cores reads several files.
    let cores = if items.len() > LEAST_THREADS { crate::check::default_jobs() } else { 0 };
    let mut done = std::thread::scope(|scope| {
        let others = 1..cores.max(LEAST_THREADS).min(items.len());
        let others: Vec<_> = others.map(|_| scope.spawn(share)).collect();
        let mut done = share();
        done.extend(others.into_iter().flat_map(|it| it.join().expect("the work does not panic")));
        done
    });
    done.sort_by_key(|(index, _)| *index);
    done.into_iter().map(|(_, result)| result).collect()
}
