//! Learns which sizes the reference manages, so that a brute force is kept to them.

use multong_inputs::Input;
use std::time::Duration;

/// What a program of linear time needs at most: a start, and a while for each item.
const QUICK: (Duration, Duration) = (Duration::from_millis(600), Duration::from_micros(10));
/// A run that takes so many times the slowest, on no larger an input, will hardly end.
const STUCK: u32 = 10;
/// Up to this many items, their sum tells sizes apart more finely than the bits of the largest.
const FEW_ITEMS: usize = 8;

/// The two ways in which an input is large.
#[derive(Clone, Copy, Debug, Default)]
pub struct Scale {
    pub items: usize,
    pub bits: f64,
}

impl Scale {
    pub fn of(input: &Input) -> Self {
        let size = input.size();
        let (items, bits) = (size.items(), size.bits() as f64);
        let sum = (items <= FEW_ITEMS && bits < 100.0).then(|| size.sum().to_f64().value());
        Self { items, bits: sum.map_or(bits, |sum| (sum + 1.0).log2()) }
    }
}

/// Why the reference does not get as far as an input.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lag {
    /// It is a slower method than the problem needs, so a program may still be held to the limits.
    BruteForce,
    /// It may be a right program, and the machine or the description at fault.
    Unexplained,
}

#[derive(Default)]
pub struct Pace {
    /// The most of each that it has answered.
    managed: Scale,
    missed: Vec<(Scale, Lag)>,
    /// Its slowest time on a sample.
    pub usual: Duration,
    /// And on any input that it has answered.
    slowest: Duration,
}

impl Pace {
    pub fn quick_time(&self, scale: Scale) -> Duration {
        QUICK.0 + QUICK.1 * scale.items.try_into().unwrap_or(u32::MAX) + self.usual * 3
    }

    pub fn note_managed(&mut self, scale: Scale, time: Duration) {
        self.slowest = self.slowest.max(time);
        self.managed.items = self.managed.items.max(scale.items);
        self.managed.bits = self.managed.bits.max(scale.bits);
    }

    /// How long is too long, if it has answered larger inputs.
    pub fn patience_for(&self, scale: Scale) -> Option<Duration> {
        (!self.reaches(scale, scale)).then_some(self.slowest * STUCK)
    }

    pub fn note_missed(&mut self, scale: Scale, lag: Lag) {
        self.missed.push((scale, lag));
    }

    /// `None` where the reference is worth trying.
    pub fn lag_at(&self, scale: Scale) -> Option<Lag> {
        let is_at = |wanted| {
            self.missed.iter().any(|&(missed, lag)| lag == wanted && self.reaches(missed, scale))
        };
        [Lag::BruteForce, Lag::Unexplained].into_iter().find(|&lag| is_at(lag))
    }

    pub fn is_brute_force(&self) -> bool {
        self.missed
            .iter()
            .any(|&(missed, lag)| lag == Lag::BruteForce && self.reaches(missed, missed))
    }

    /// Whether `scale` is as large as `missed` in each way that can explain the miss. Where none
    /// can, the reference hung on one peculiar input, which says nothing of others.
    fn reaches(&self, missed: Scale, scale: Scale) -> bool {
        let (by_items, by_bits) =
            (missed.items > self.managed.items, missed.bits > self.managed.bits);
        (by_items || by_bits)
            && (!by_items || scale.items >= missed.items)
            && (!by_bits || scale.bits >= missed.bits)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn scale(items: usize, bits: f64) -> Scale {
        Scale { items, bits }
    }

    #[test]
    fn patience_runs_out_early_only_on_sizes_that_were_answered() {
        let mut pace = Pace::default();
        pace.note_managed(scale(15, 30.0), Duration::from_millis(70));
        pace.note_managed(scale(3, 3.0), Duration::from_millis(1));
        let waits =
            [scale(15, 30.0), scale(16, 1.0), scale(1, 31.0)].map(|it| pace.patience_for(it));
        assert_eq!(waits, [Some(Duration::from_millis(700)), None, None]);
    }

    #[test]
    fn a_miss_counts_only_in_the_way_that_explains_it() {
        let mut pace = Pace::default();
        pace.note_managed(scale(15, 30.0), Duration::ZERO);
        pace.note_missed(scale(40, 30.0), Lag::BruteForce);
        pace.note_missed(scale(5, 3.0), Lag::BruteForce);
        let lags = [scale(40, 1.0), scale(39, 60.0), scale(5, 3.0)].map(|it| pace.lag_at(it));
        assert_eq!(lags, [Some(Lag::BruteForce), None, None]);
        pace.note_managed(scale(50, 2.0), Duration::ZERO);
        assert_eq!(pace.lag_at(scale(60, 30.0)), None);
    }
}
