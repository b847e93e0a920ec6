//! Three jugs, of which one may be the tap: every question in O(log) steps, from any start.
//!
//! After one move a state lies on the edge of a [`polygon`]. Each move from there either ends in a
//! corner, or is a step forward or back of one permutation of the edge: pouring round and round the
//! three jugs. [`folding`] finds where a state lies on its cycle, which gives the plans, and
//! [`census`] counts and lists the cycles that can be reached. `docs/mathematics/jugs.md` has the
//! proofs.

mod census;
mod folding;
mod polygon;
mod rotation;
#[cfg(test)]
mod tests;
mod three;

pub(super) use census::{Census, Members};
pub(super) use polygon::Round;
pub use three::ThreeJugs;

use std::ops::Range;

use super::Cost;
use super::list::List;
use super::route::Route;
use super::space::{Space, Target};
use folding::{Folding, Place};
use polygon::Polygon;

/// A state, without the zeros that a point has beyond its three jugs.
type Triple = [u64; 3];

pub(super) struct Shortcut<'a> {
    space: &'a Space,
    polygon: Polygon,
    folding: Folding,
    openings: Vec<Opening>,
    /// The openings from which a plan may go round, and where they end.
    origins: Vec<(usize, Stop)>,
}

/// A state within two moves of the start, and the way there.
#[derive(Clone, Copy)]
struct Opening {
    point: Triple,
    pours: [(u8, u8); 2],
    moves: usize,
    poured: u128,
}

/// An opening, by its index, and then pours one way round.
#[derive(Clone, Copy)]
struct Course {
    opening: usize,
    forward: bool,
    moves: u64,
    poured: u128,
    end: Triple,
}

/// A state on the edge, placed on its cycle.
struct Stop {
    place: Place,
    lean: i128,
}

impl<'a> Shortcut<'a> {
    /// `None` unless there are three jugs and some move. Only `first` has its
    /// [`amounts`](Self::amounts) listed.
    pub fn new(space: &'a Space, first: usize) -> Option<Self> {
        let polygon = Polygon::new(space, first)?;
        let (folding, openings) = (Folding::new(&polygon.bands()), openings(space));
        let mut shortcut = Self { space, polygon, folding, openings, origins: Vec::new() };
        // A second move that misses the corners is a step along the cycle of the first.
        let numbered = shortcut.openings.iter().enumerate();
        let new = numbered.filter(|(_, it)| it.moves < 2 || polygon.is_corner(&it.point));
        let stops = new.filter_map(|(index, it)| Some((index, shortcut.stop(&it.point)?)));
        shortcut.origins = stops.collect();
        Some(shortcut)
    }

    pub fn count_states(&self) -> u64 {
        let is_inside = self.polygon.position(&self.space.start).is_none();
        self.census().below(self.polygon.perimeter()) + u64::from(is_inside)
    }

    /// What the first jug can hold of the `wanted` amounts.
    pub fn amounts(&self, wanted: Range<u64>) -> List {
        let (census, (least, most)) = (self.census(), self.polygon.first_bounds());
        // The edge opens with a state for each amount of that jug, in order.
        let rank = |amount: u64| census.below(amount.clamp(least, most + 1) - least);
        let ranks = rank(wanted.start)..rank(wanted.end.max(wanted.start));
        List::Counted { census, ranks, base: least }
    }

    /// The cycles that can be reached are those through the openings.
    fn census(&self) -> Census {
        Census::new(&self.folding, self.origins.iter().map(|(_, stop)| stop.place.root))
    }

    /// The best route by either cost is an opening, and then pours one way round.
    pub fn route(&self, target: &Target, cost: Cost) -> Option<Route> {
        let Course { opening, forward, moves, poured, end } =
            self.course(target, cost, |end| self.course_round_to(end, cost))?;
        let Opening { pours, moves: first_moves, .. } = &self.openings[opening];
        let (pours, then) = (pours[..*first_moves].to_vec(), Some(self.polygon.round(forward)));
        let end = std::array::from_fn(|jug| end.get(jug).copied().unwrap_or(0));
        Some(Route { moves, poured, end, pours, then })
    }

    /// `round_to` is [`Self::course_round_to`], whose answers a caller with many targets may keep.
    fn course(
        &self,
        target: &Target,
        cost: Cost,
        mut round_to: impl FnMut(&Triple) -> Option<Course>,
    ) -> Option<Course> {
        let mut best = None;
        for (index, it) in self.openings.iter().enumerate() {
            if target.is_met(&it.point) {
                self.via(index, (0, 0), true, &it.point).offer(&mut best, cost);
            }
        }
        let mut go_round_to = |end| round_to(&end).map_or((), |it| it.offer(&mut best, cost));
        match *target {
            Target::Point([a, b, c, ..]) => go_round_to([a, b, c]),
            Target::Amount { ref jugs, amount } => {
                jugs.clone().flat_map(|jug| self.points_holding(jug, amount)).for_each(go_round_to);
            }
        }
        best
    }

    /// The best course that goes round the edge to `point`.
    fn course_round_to(&self, point: &Triple, cost: Cost) -> Option<Course> {
        let (end, mut best) = (self.stop(point)?, None);
        for (index, origin) in self.origins.iter().filter(|it| it.1.place.root == end.place.root) {
            self.via(*index, origin.onward_to(&end), true, point).offer(&mut best, cost);
            self.via(*index, end.onward_to(origin), false, point).offer(&mut best, cost);
        }
        best
    }

    fn via(&self, opening: usize, rest: (u64, u128), forward: bool, end: &Triple) -> Course {
        let first = &self.openings[opening];
        let (moves, poured) = (first.moves as u64 + rest.0, first.poured + rest.1);
        Course { opening, forward, moves, poured, end: *end }
    }

    fn stop(&self, point: &Triple) -> Option<Stop> {
        let place = self.folding.locate(self.polygon.position(point)?);
        Some(Stop { place, lean: self.polygon.lean(point) })
    }

    /// The points where `jug` holds `amount` and another jug is empty or full.
    fn points_holding(&self, jug: usize, amount: u64) -> impl Iterator<Item = Triple> {
        let Space { capacities, total, .. } = self.space;
        let pins = [(jug + 1) % 3, (jug + 2) % 3].map(|pin| [(pin, 0), (pin, capacities[pin])]);
        pins.into_iter().flatten().filter_map(move |(pin, pinned)| {
            let (mut point, last) = ([0; 3], 3 - jug - pin);
            (point[jug], point[pin]) = (amount, pinned);
            point[last] = total.checked_sub(amount + pinned)?;
            (amount <= capacities[jug] && point[last] <= capacities[last]).then_some(point)
        })
    }
}

/// The best way to each state within two moves, among which are the nearest of each corner and side.
fn openings(space: &Space) -> Vec<Opening> {
    let mut openings = Vec::with_capacity(16);
    let [a, b, c, ..] = space.start;
    openings.push(Opening { point: [a, b, c], pours: [(0, 0); 2], moves: 0, poured: 0 });
    let mut next = 0;
    while let Some(&before) = openings.get(next).filter(|opening| opening.moves < 2) {
        next += 1;
        for pour in space.pours() {
            let mut after = Opening { moves: before.moves + 1, ..before };
            after.poured += u128::from(space.pour(&mut after.point, pour));
            after.pours[before.moves] = (pour.0 as u8, pour.1 as u8);
            match openings.iter_mut().find(|known| known.point[..2] == after.point[..2]) {
                Some(known) if after.poured < known.poured => *known = after,
                Some(_) => {}
                None => openings.push(after),
            }
        }
    }
    openings
}

impl Course {
    fn price(&self, cost: Cost) -> (u128, u128) {
        cost.rank(self.moves, self.poured)
    }

    /// The first among equals stays.
    fn offer(self, best: &mut Option<Self>, cost: Cost) {
        if best.as_ref().is_none_or(|best| self.price(cost) < best.price(cost)) {
            *best = Some(self);
        }
    }
}

impl Stop {
    /// The moves and the water from here forward to `end`, which is on the same cycle.
    fn onward_to(&self, end: &Self) -> (u64, u128) {
        let way = self.place.onward_to(&end.place);
        (way.steps as u64, ((self.lean - end.lean + way.toll) / 4) as u128)
    }
}
