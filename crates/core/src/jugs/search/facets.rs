//! A bit for each state in which some jug is empty or full, which after any pour is every state.
//!
//! A *facet* holds the states with one jug pinned, empty or full. Of its other jugs the largest holds
//! what the rest lack of the total, and the rest are digits of the bit's index. A state with several
//! jugs empty or full has a copy in the facet of each. For five jugs of about 100, the facets are an
//! eighth of the box around them.

use super::packing::Packing;
use crate::jugs::MAX_JUGS;
use crate::jugs::space::Point;

/// A number for each jug. Here the jugs are ranked, largest first.
pub(super) type Vector = [i64; MAX_JUGS + 1];

/// Each facet begins at a multiple of this many words.
pub(super) const BLOCK: usize = 32;

/// Some of the bits of one block of words.
pub(super) struct Block {
    pub number: usize,
    pub words: [u64; BLOCK],
}

pub(super) struct Facets {
    pub jugs: usize,
    pub capacities: Vector,
    total: i64,
    /// The jug of the puzzle that has each rank.
    order: [usize; MAX_JUGS + 1],
    /// `strides[pinned][jug]` is what a unit in `jug` adds to an index in the facets of `pinned`.
    pub strides: [Vector; MAX_JUGS + 1],
    /// The first bit of each facet, and then the end of the last.
    bases: Vec<i64>,
}

/// States of one facet that differ only by water moved between its two largest free jugs.
pub(super) struct Row {
    pub pinned: usize,
    pub full: bool,
    /// The index of bit 0, and its state.
    pub index: i64,
    pub point: Vector,
    /// What each jug gains from one bit to the next: 1, −1 or 0.
    pub slopes: Vector,
    pub bits: u64,
}

/// The jug that a facet leaves out, and the jug that is its lowest digit.
#[inline]
pub(super) fn row_jugs(pinned: usize) -> (usize, usize) {
    (usize::from(pinned == 0), 1 + usize::from(pinned <= 1))
}

impl Facets {
    /// `None` if there are under three jugs, or too many bits to index.
    pub fn new<const W: usize>(packing: &Packing<'_, W>) -> Option<Self> {
        let (space, order) = (packing.space, packing.order);
        let jugs = Some(space.jugs).filter(|&jugs| jugs >= 3)?;
        let total = i64::try_from(space.total).ok()?;
        let capacities = order.map(|jug| space.capacities[jug].cast_signed());
        let mut strides = [Vector::default(); MAX_JUGS + 1];
        let mut bases = vec![0];
        for (pinned, strides) in strides.iter_mut().enumerate().take(jugs) {
            let mut size = 1_i64;
            for jug in (row_jugs(pinned).1..jugs).filter(|&jug| jug != pinned) {
                strides[jug] = size;
                size = size.checked_mul(capacities[jug] + 1).filter(|&size| size < 1 << 48)?;
            }
            let size = size.cast_unsigned().next_multiple_of(64 * BLOCK as u64).cast_signed();
            let base = bases[2 * pinned];
            bases.extend([base + size, base + 2 * size]);
        }
        Some(Self { jugs, capacities, total, order, strides, bases })
    }

    /// Whether rows hold enough states to make up for the copies, which multiply with the jugs.
    pub fn has_long_rows(&self) -> bool {
        self.capacities[2] >= self.jugs as i64
    }

    pub fn words(&self) -> u64 {
        self.bases[2 * self.jugs].cast_unsigned() / 64
    }

    /// The index that a point would have in a facet, were the pinned jug as the facet has it.
    #[inline]
    pub fn index_in(&self, pinned: usize, full: bool, point: &Vector) -> i64 {
        let digits = self.strides[pinned][1..self.jugs].iter().zip(&point[1..]);
        let base = self.bases[2 * pinned + usize::from(full)];
        digits.fold(base, |index, (stride, held)| index + stride * held)
    }

    /// The index of one copy of a state, if it has a jug empty or full.
    pub fn index(&self, point: &Point) -> Option<i64> {
        let point = self.order.map(|jug| point[jug].cast_signed());
        let pinned = (0..self.jugs).find(|&jug| [0, self.capacities[jug]].contains(&point[jug]))?;
        Some(self.index_in(pinned, point[pinned] > 0, &point))
    }

    /// The state at one of a row's bits.
    pub fn point(&self, row: &Row, bit: u64) -> Point {
        let mut point = Point::default();
        for (rank, &jug) in self.order.iter().enumerate() {
            point[jug] = (row.point[rank] + row.slopes[rank] * bit.cast_signed()).cast_unsigned();
        }
        point
    }

    /// Splits the bits of a block into rows.
    #[inline]
    pub fn for_each_row(&self, block: &Block, mut visit: impl FnMut(&Row)) {
        let first = (64 * BLOCK * block.number) as i64;
        let facet = self.bases.partition_point(|&base| base <= first) - 1;
        let (pinned, full) = (facet / 2, facet % 2 == 1);
        let (left_out, lowest) = row_jugs(pinned);
        let (point, slopes) = Default::default();
        let mut row = Row { pinned, full, index: 0, point, slopes, bits: 0 };
        row.point[pinned] = if full { self.capacities[pinned] } else { 0 };
        (row.slopes[lowest], row.slopes[left_out]) = (1, -1);

        let mut words = [0; BLOCK + 1];
        words[..BLOCK].copy_from_slice(&block.words);
        for at in 0..BLOCK {
            while words[at] != 0 {
                let skipped = words[at].trailing_zeros();
                row.index = first + 64 * at as i64 + i64::from(skipped);
                let mut digits = (row.index - self.bases[facet]).cast_unsigned();
                row.point[left_out] = self.total - row.point[pinned];
                for jug in (lowest..self.jugs).filter(|&jug| jug != pinned) {
                    let radix = self.capacities[jug].cast_unsigned() + 1;
                    (digits, row.point[jug]) = (digits / radix, (digits % radix).cast_signed());
                    row.point[left_out] -= row.point[jug];
                }
                // A row may run on into the next word.
                let pair = u128::from(words[at + 1]) << 64 | u128::from(words[at]);
                let length = self.capacities[lowest] - row.point[lowest] + 1;
                row.bits = (pair >> skipped) as u64 & below(length);
                let rest = pair ^ u128::from(row.bits) << skipped;
                (words[at], words[at + 1]) = (rest as u64, (rest >> 64) as u64);
                visit(&row);
            }
        }
    }

    /// The bits of a row whose states have no copy in an earlier facet.
    #[inline]
    pub fn originals(&self, row: &Row) -> u64 {
        (0..row.pinned).fold(row.bits, |bits, jug| {
            let (held, slope) = (row.point[jug], row.slopes[jug]);
            let room = self.capacities[jug] - held;
            bits & !at_least_zero(-held, -slope) & !at_least_zero(-room, slope)
        })
    }
}

/// The bits t below `end`.
#[inline]
fn below(end: i64) -> u64 {
    ((1_u128 << end.clamp(0, 64)) - 1) as u64
}

/// The bits t for which `value + slope · t ≥ 0`, for a slope of 1, −1 or 0.
#[inline]
pub(super) fn at_least_zero(value: i64, slope: i64) -> u64 {
    match slope {
        0 => u64::from(value >= 0).wrapping_neg(),
        1.. => !below(-value),
        _ => below(value + 1),
    }
}
