//! Floods the [`Facets`], pouring from up to 64 states at once.
//!
//! Along a row, the states that a pour leaves with its source empty are evenly spaced in that
//! source's facet, and likewise those with its target full. Often the spacing is 1, and then a
//! shifted word marks them all.
//!
//! The pours into and out of the pinned jug are few and find nearly every state. So the others wait
//! until those find no more, by when the rows are nearly whole and each is handled about once.

use std::collections::VecDeque;

use super::facets::{BLOCK, Block, Facets, Row, at_least_zero, row_jugs};
use super::meter::Meter;
use super::seen::{locate, ones};
use crate::OverBudget;
use crate::jugs::space::{Point, Pour, Space};

/// One kind of pour, and how far it has got.
struct Stage {
    /// The states from which it has been made.
    done: Vec<u64>,
    /// The blocks of words that have other states; each at most once.
    queue: VecDeque<usize>,
    queued: Vec<bool>,
}

impl Stage {
    fn new(words: usize) -> Self {
        let blocks = words / BLOCK;
        let queue = VecDeque::with_capacity(blocks);
        Self { done: vec![0; words], queue, queued: vec![false; blocks] }
    }

    fn push(&mut self, block: usize) {
        if !std::mem::replace(&mut self.queued[block], true) {
            self.queue.push_back(block);
        }
    }

    /// The next block, cut down to the states not yet done.
    fn pop(&mut self, seen: &[u64]) -> Option<Block> {
        let number = self.queue.pop_front()?;
        self.queued[number] = false;
        let (seen, done) = (&seen[number * BLOCK..][..BLOCK], &mut self.done[number * BLOCK..]);
        let words =
            std::array::from_fn(|at| seen[at] & !std::mem::replace(&mut done[at], seen[at]));
        Some(Block { number, words })
    }
}

pub(super) struct RowFlood {
    facets: Facets,
    seen: Vec<u64>,
    /// The pours into and out of the pinned jug.
    crossing: Stage,
    /// The pours between other jugs.
    sliding: Stage,
}

impl RowFlood {
    /// The memory that a flood of these facets holds.
    pub fn bytes(facets: &Facets) -> u64 {
        let words = facets.words();
        3 * 8 * words + 2 * (words / BLOCK as u64) * (size_of::<usize>() as u64 + 1)
    }

    /// Finds every state, and tells `meter` how many there are.
    pub fn run(facets: Facets, space: &Space, meter: &mut Meter<'_>) -> Result<Self, OverBudget> {
        meter.claim(Self::bytes(&facets))?;
        let words = facets.words() as usize;
        let (crossing, sliding) = (Stage::new(words), Stage::new(words));
        let mut flood = Self { facets, seen: vec![0; words], crossing, sliding };
        let mut states = flood.seed(space);
        loop {
            if let Some(block) = flood.crossing.pop(&flood.seen) {
                flood.sliding.push(block.number);
                states += flood.cross(block);
                meter.reach(states);
            } else if let Some(block) = flood.sliding.pop(&flood.seen) {
                flood.slide(block);
            } else {
                return Ok(flood);
            }
        }
    }

    /// Visits every state that has a jug empty or full, until `visit` fails.
    pub fn try_for_each<E>(&self, mut visit: impl FnMut(Point) -> Result<(), E>) -> Result<(), E> {
        let mut outcome = Ok(());
        for (number, &words) in self.seen.as_chunks().0.iter().enumerate() {
            self.facets.for_each_row(&Block { number, words }, |row| {
                if outcome.is_ok() {
                    let bits = ones(self.facets.originals(row));
                    outcome = bits.map(|bit| self.facets.point(row, bit)).try_for_each(&mut visit);
                }
            });
        }
        outcome
    }

    /// Marks the start. If no facet has it, marks the states a pour away instead, and counts it.
    fn seed(&mut self, space: &Space) -> u64 {
        let mut marks = Marks::new(&mut self.seen, &mut self.crossing);
        if let Some(index) = self.facets.index(&space.start) {
            marks.add(index, 0, 1);
            return 0;
        }
        for pour in space.pours() {
            let mut point = space.start;
            space.pour(&mut point, pour);
            self.facets.index(&point).inspect(|&index| marks.add(index, 0, 1));
        }
        1
    }

    /// Makes the crossing pours from the states of a block, and counts those states.
    fn cross(&mut self, block: Block) -> u64 {
        let (facets, mut states) = (&self.facets, 0);
        let mut marks = Marks::new(&mut self.seen, &mut self.crossing);
        facets.for_each_row(&block, |row| {
            states += u64::from(facets.originals(row).count_ones());
            for jug in (0..facets.jugs).filter(|&jug| jug != row.pinned) {
                let (from, to) = if row.full { (row.pinned, jug) } else { (jug, row.pinned) };
                marks.pour(facets, row, (from, to), row.bits);
                // The pour back moves nothing, but it marks the copy that a state has in the facet
                // of `jug`, where the pour there did not.
                let slope = row.slopes[jug];
                let copies = match row.full {
                    true => at_least_zero(-row.point[jug], -slope),
                    false => at_least_zero(row.point[jug] - facets.capacities[jug], slope),
                };
                marks.pour(facets, row, (to, from), row.bits & copies);
            }
        });
        states
    }

    /// Makes the sliding pours from the states of a block.
    fn slide(&mut self, block: Block) {
        let facets = &self.facets;
        let mut marks = Marks::new(&mut self.seen, &mut self.crossing);
        facets.for_each_row(&block, |row| {
            let originals = facets.originals(row);
            let free = (0..facets.jugs).filter(|&jug| jug != row.pinned && originals != 0);
            let strides = &facets.strides[row.pinned];
            for from in free.clone() {
                for to in free.clone().filter(|&to| to != from) {
                    // A state one unit further along ends up in the same place: if it has been
                    // seen, leave the pour to it. Where there is none, the pour moves nothing.
                    let further = marks.word_at(row.index + strides[to] - strides[from]);
                    marks.pour(facets, row, (from, to), originals & !further);
                }
            }
        });
    }
}

/// Sets bits, and queues the blocks that gain some.
struct Marks<'a> {
    seen: &'a mut [u64],
    queued: &'a mut [bool],
    queue: &'a mut VecDeque<usize>,
}

impl<'a> Marks<'a> {
    fn new(seen: &'a mut [u64], stage: &'a mut Stage) -> Self {
        Self { seen, queued: &mut stage.queued, queue: &mut stage.queue }
    }

    /// The 64 bits from `index` on; zeros where there are none.
    #[inline]
    fn word_at(&self, index: i64) -> u64 {
        let word = |at: i64| usize::try_from(at).ok().and_then(|at| self.seen.get(at)).copied();
        let [low, high] = [0, 1].map(|next| u128::from(word((index >> 6) + next).unwrap_or(0)));
        ((high << 64 | low) >> (index & 63)) as u64
    }

    /// Marks the states after a pour from some of a row's `bits`.
    #[inline(always)]
    fn pour(&mut self, facets: &Facets, row: &Row, (from, to): Pour, bits: u64) {
        if bits == 0 {
            return;
        }
        let (left_out, lowest) = row_jugs(row.pinned);
        let (water, room) = (row.point[from], facets.capacities[to] - row.point[to]);
        let slope = row.slopes[from] + row.slopes[to];
        let emptied = (from, false, to, water, bits & at_least_zero(room - water, -slope));
        let filled = (to, true, from, -room, bits & at_least_zero(water - room, slope));
        // `pinned` ends empty or full, and `other` gains what it loses: `loss` at bit 0.
        for (pinned, full, other, loss, bits) in [emptied, filled] {
            if bits != 0 {
                let strides = &facets.strides[pinned];
                let first = facets.index_in(pinned, full, &row.point) + loss * strides[other];
                let step =
                    strides[lowest] - strides[left_out] + row.slopes[pinned] * strides[other];
                self.add(first, step, bits);
            }
        }
    }

    /// Sets bit `first + step · t` for each t in `bits`, of which there must be one.
    #[inline(always)]
    fn add(&mut self, first: i64, step: i64, bits: u64) {
        let index = |t: u64| (first + step * t.cast_signed()).cast_unsigned();
        if step == 0 || step == 1 {
            let skipped = bits.trailing_zeros();
            let (index, run) = (index(skipped.into()), if step == 0 { 1 } else { bits >> skipped });
            let (word, wide) = (locate(index).0, u128::from(run) << (index % 64));
            self.set(word, wide as u64);
            self.set(word + usize::from(wide >> 64 != 0), (wide >> 64) as u64);
        } else {
            for (word, bit) in ones(bits).map(index).map(locate) {
                self.set(word, bit);
            }
        }
    }

    #[inline(always)]
    fn set(&mut self, word: usize, bits: u64) {
        let before = self.seen[word];
        self.seen[word] = before | bits;
        // The block is nearly always queued already, whereas whether a bit is new is unpredictable.
        if !self.queued[word / BLOCK] && bits & !before != 0 {
            self.queued[word / BLOCK] = true;
            self.queue.push_back(word / BLOCK);
        }
    }
}
