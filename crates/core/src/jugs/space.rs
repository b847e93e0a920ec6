//! A puzzle in the one form that the fast solvers see: closed, and in its largest unit.
//!
//! The tap and the drain become one more jug, which has room for all that the others can hold and
//! holds what they lack. A pour from it always fills its target, and a pour into it always empties
//! its source.

use super::goal::{Goal, Impossible};
use super::puzzle::Puzzle;
use super::{MAX_JUGS, Place, State, Step};
use crate::arithmetic::gcd;

/// An amount for each jug of a [`Space`], and zeros beyond.
pub(super) type Point = [u64; MAX_JUGS + 1];

/// The jugs that a pour is from and to.
pub(super) type Pour = (usize, usize);

#[derive(Clone, Debug)]
pub(super) struct Space {
    /// How many jugs there are, the tap included.
    pub jugs: usize,
    /// How many jugs the puzzle has.
    pub real_jugs: usize,
    /// None is above `total`.
    pub capacities: Point,
    pub start: Point,
    /// At most `MAX_JUGS · MAX_CAPACITY`, which fits.
    pub total: u64,
    /// One unit here is this much in the puzzle.
    pub unit: u64,
}

/// A [`Goal`] in the units of a [`Space`].
pub(super) enum Target {
    Amount { jugs: std::ops::Range<usize>, amount: u64 },
    Point(Point),
}

impl Target {
    /// The zeros beyond the jugs may be left off.
    #[inline]
    pub fn is_met<const N: usize>(&self, point: &[u64; N]) -> bool {
        match self {
            Self::Amount { jugs, amount } => point[jugs.clone()].contains(amount),
            Self::Point(wanted) => wanted.first_chunk() == Some(point),
        }
    }
}

impl Space {
    pub fn new(puzzle: &Puzzle) -> Self {
        let real_jugs = puzzle.capacities().len();
        let (mut capacities, mut start) = (Point::default(), Point::default());
        capacities[..real_jugs].copy_from_slice(puzzle.capacities());
        start[..real_jugs].copy_from_slice(&puzzle.start());
        if puzzle.has_tap() {
            capacities[real_jugs] = capacities.iter().sum();
            start[real_jugs] = capacities[real_jugs] - start.iter().sum::<u64>();
        }
        let total = start.iter().sum();
        // Room beyond all the water there is never matters.
        let capacities = capacities.map(|capacity| capacity.min(total));
        let unit = capacities.iter().chain(&start).fold(0, |unit, &each| gcd(unit, each)).max(1);
        Self {
            jugs: real_jugs + usize::from(puzzle.has_tap()),
            real_jugs,
            capacities: capacities.map(|capacity| capacity / unit),
            start: start.map(|amount| amount / unit),
            total: total / unit,
            unit,
        }
    }

    pub fn has_tap(&self) -> bool {
        self.jugs > self.real_jugs
    }

    /// The same start, with only these three jugs in use.
    pub fn only(&self, jugs: [usize; 3]) -> Self {
        let (mut capacities, mut start) = (Point::default(), Point::default());
        let total = jugs.iter().map(|&jug| self.start[jug]).sum();
        for (place, jug) in jugs.into_iter().enumerate() {
            (capacities[place], start[place]) = (self.capacities[jug].min(total), self.start[jug]);
        }
        Self { jugs: 3, real_jugs: 3, capacities, start, total, unit: self.unit }
    }

    /// The amounts for which there is room in `jug`, and for the rest of the water elsewhere.
    pub fn bounds(&self, jug: usize, while_empty: Option<usize>) -> std::ops::Range<u64> {
        let others = (0..self.jugs).filter(|&other| other != jug && Some(other) != while_empty);
        let room = others.fold(0, |room, other| self.capacities[other].saturating_add(room));
        let end = if while_empty == Some(jug) { 1 } else { self.capacities[jug] + 1 };
        self.total.saturating_sub(room).min(end)..end
    }

    /// Every pour from one jug to another.
    pub fn pours(&self) -> impl Iterator<Item = Pour> + use<> {
        let jugs = self.jugs;
        let pairs = (0..jugs).flat_map(move |from| (0..jugs).map(move |to| (from, to)));
        pairs.filter(|(from, to)| from != to)
    }

    /// How much a pour would move.
    #[inline]
    pub fn flow(&self, point: &[u64], (from, to): Pour) -> u64 {
        point[from].min(self.capacities[to] - point[to])
    }

    /// Makes a pour, and gives how much it moved.
    #[inline]
    pub fn pour(&self, point: &mut [u64], (from, to): Pour) -> u64 {
        let amount = self.flow(point, (from, to));
        point[from] -= amount;
        point[to] += amount;
        amount
    }

    /// Whether the jug is empty or full.
    #[inline]
    pub fn is_extreme(&self, point: &Point, jug: usize) -> bool {
        point[jug] == 0 || point[jug] == self.capacities[jug]
    }

    /// A pour in the puzzle's own terms.
    pub fn step(&self, (from, to): Pour, amount: u64) -> Step {
        let place = |jug, outside| if jug < self.real_jugs { Place::Jug(jug) } else { outside };
        let (from, to) = (place(from, Place::Tap), place(to, Place::Drain));
        Step { from, to, amount: amount * self.unit }
    }

    /// A point in the puzzle's own terms.
    pub fn state(&self, point: &Point) -> State {
        State::new(&point.map(|amount| amount * self.unit)[..self.real_jugs])
    }

    /// Translates a goal that fits the puzzle, unless an invariant rules it out.
    pub fn target(&self, goal: &Goal) -> Result<Target, Impossible> {
        let (jugs, jug, amount) = match *goal {
            Goal::Measure(amount) => (0..self.real_jugs, None, amount),
            Goal::MeasureIn { jug, amount } => (jug..jug + 1, Some(jug), amount),
            Goal::Reach(ref state) => return self.point(state).map(Target::Point),
        };
        self.check_size(jug, amount)?;
        Ok(Target::Amount { jugs, amount: self.units(amount)? })
    }

    fn point(&self, state: &[u64]) -> Result<Point, Impossible> {
        for (jug, &amount) in state.iter().enumerate() {
            self.check_size(Some(jug), amount)?;
        }
        let (total, wanted) = (self.total * self.unit, state.iter().sum());
        if !self.has_tap() && wanted != total {
            return Err(Impossible::TotalDiffers { total, wanted });
        }
        let mut point = Point::default();
        for (units, &amount) in point.iter_mut().zip(state) {
            *units = self.units(amount)?;
        }
        point[self.real_jugs] = (total - wanted) / self.unit;
        if point == self.start || (0..self.real_jugs).any(|jug| self.is_extreme(&point, jug)) {
            Ok(point)
        } else {
            Err(Impossible::NoJugEmptyOrFull)
        }
    }

    fn check_size(&self, jug: Option<usize>, amount: u64) -> Result<(), Impossible> {
        let largest = || self.capacities[..self.real_jugs].iter().copied().fold(0, u64::max);
        let most = jug.map_or_else(largest, |jug| self.capacities[jug]) * self.unit;
        if amount <= most { Ok(()) } else { Err(Impossible::TooLarge { amount, jug, most }) }
    }

    fn units(&self, amount: u64) -> Result<u64, Impossible> {
        if amount.is_multiple_of(self.unit) {
            Ok(amount / self.unit)
        } else {
            Err(Impossible::NotAMultiple { amount, divisor: self.unit })
        }
    }
}
