//! The states of three jugs fill a polygon of up to six sides, and pouring round and round the jugs
//! permutes its edge.
//!
//! The pour that leaves a jug alone goes from the next jug to the one after. It sets out from the
//! states whose source is full or whose target is empty: one for each amount in the jug left alone.
//! So the edge is three *arcs*, each as long as a jug. A pour reverses its arc and moves it on by
//! the total.

use super::folding::{Band, Way};
use crate::jugs::space::{Pour, Space};

#[derive(Clone, Copy, Debug)]
pub(super) struct Polygon {
    /// The least that each jug can hold, when the others are full. Here that is called empty.
    least: [u64; 3],
    /// What each jug can hold beyond that.
    sizes: [u64; 3],
    total: u64,
    /// The jug that each arc leaves alone.
    arcs: [usize; 3],
}

/// Pouring round and round the jugs, one way or the other.
#[derive(Clone, Copy, Debug)]
pub(in crate::jugs) struct Round {
    polygon: Polygon,
    forward: bool,
}

impl Round {
    /// The next pour from a state on the edge.
    pub fn pour(&self, point: &[u64]) -> Pour {
        let alone = self.polygon.left_alone(point, self.forward);
        pour_beside(alone.expect("a move ends on the edge"), self.forward)
    }
}

fn pour_beside(alone: usize, forward: bool) -> Pour {
    let (next, last) = ((alone + 1) % 3, (alone + 2) % 3);
    if forward { (next, last) } else { (last, next) }
}

impl Polygon {
    /// With the arc of `first` first. `None` unless there are three jugs and some move.
    pub fn new(space: &Space, first: usize) -> Option<Self> {
        let &[a, b, c] = &space.capacities[..space.jugs] else { return None };
        let least = [b + c, a + c, a + b].map(|others| space.total.saturating_sub(others));
        let sizes = [a - least[0], b - least[1], c - least[2]];
        (!sizes.contains(&0)).then(|| Self {
            least,
            sizes,
            total: space.total - least.iter().sum::<u64>(),
            arcs: [first, (first + 2) % 3, (first + 1) % 3],
        })
    }

    pub fn perimeter(&self) -> u64 {
        self.sizes.iter().sum()
    }

    /// The least and the most that the first jug holds.
    pub fn first_bounds(&self) -> (u64, u64) {
        let [first, ..] = self.arcs;
        (self.least[first], self.least[first] + self.sizes[first])
    }

    pub fn round(self, forward: bool) -> Round {
        Round { polygon: self, forward }
    }

    fn held(&self, point: &[u64], jug: usize) -> u64 {
        point[jug] - self.least[jug]
    }

    pub fn is_corner(&self, point: &[u64]) -> bool {
        (0..3).filter(|&jug| [0, self.sizes[jug]].contains(&self.held(point, jug))).count() > 1
    }

    /// The jug that the next pour leaves alone; `None` inside the polygon.
    fn left_alone(&self, point: &[u64], forward: bool) -> Option<usize> {
        let is_full = |jug| self.held(point, jug) == self.sizes[jug];
        (0..3).find(|&alone| {
            let (from, to) = pour_beside(alone, forward);
            !is_full(alone) && (is_full(from) || self.held(point, to) == 0)
        })
    }

    fn arc_start(&self, jug: usize) -> u64 {
        self.arcs.iter().take_while(|&&arc| arc != jug).map(|&arc| self.sizes[arc]).sum()
    }

    /// How far along the edge a state lies; `None` inside the polygon.
    pub fn position(&self, point: &[u64]) -> Option<u64> {
        let alone = self.left_alone(point, true)?;
        Some(self.arc_start(alone) + self.held(point, alone))
    }

    /// Twice what a jug holds above half full.
    fn excess(&self, point: &[u64], jug: usize) -> i128 {
        2 * i128::from(self.held(point, jug)) - i128::from(self.sizes[jug])
    }

    /// The excess of the next pour's source over its target's, which pouring lowers by four times
    /// the water. At the pour's end, the lean of the following pour is higher by the band's toll.
    pub fn lean(&self, point: &[u64]) -> i128 {
        let (from, to) = self.round(true).pour(point);
        self.excess(point, from) - self.excess(point, to)
    }

    /// The permutation: a band for each arc and each arc that it leads to, in order.
    pub fn bands(&self) -> Vec<Band> {
        let all_excess = 2 * i128::from(self.total) - i128::from(self.perimeter());
        let mut bands = Vec::new();
        for alone in self.arcs {
            let (from, to) = pour_beside(alone, true);
            let [source, target] = [from, to].map(|jug| self.sizes[jug]);
            // The two jugs share `total − held`. By how much that is, the pour moves nothing as
            // both are full, or fills its target, or empties its source.
            let endings = [
                (source + target, alone, 0),
                (target, from, 3 * i128::from(target) - all_excess),
                (0, to, 3 * i128::from(source) + all_excess),
            ];
            let mut held = 0;
            for (least_shared, next, toll) in endings {
                let end = (self.total + 1).saturating_sub(least_shared).min(self.sizes[alone]);
                if end > held {
                    let lands = self.arc_start(next) + (self.total + 1 - end - least_shared);
                    bands.push(Band { width: end - held, lands, way: Way { steps: 1, toll } });
                    held = end;
                }
            }
        }
        bands
    }
}
