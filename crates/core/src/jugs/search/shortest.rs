//! The fewest moves, by breadth-first search: from both ends when the goal is one state.

use std::convert::Infallible;
use std::hint::select_unpredictable;
use std::iter::empty;
use std::ops::{Range, RangeInclusive};

use super::meter::Meter;
use super::packing::{Code, Packing};
use super::parents::Parents;
use super::seen::{Seen, ones};
use crate::OverBudget;
use crate::jugs::MAX_JUGS;
use crate::jugs::route::Route;
use crate::jugs::space::{Pour, Target};

/// A state, with the index of its neighbour on the way to the root.
type Node<const W: usize> = (Code<W>, usize);

/// Neighbours are written down with no test, and then sifted this many or so at a time. That
/// leaves few branches to guess, and lets many reads from memory overlap.
const BATCH: usize = 256;

/// The states within some number of moves of a root, nearest first.
struct Tree<const W: usize> {
    seen: Seen<W>,
    nodes: Vec<Code<W>>,
    parents: Parents,
    /// The farthest nodes.
    layer: Range<usize>,
}

/// Nodes that may be new. Past `BATCH` there is room for every pour from one state.
struct Batch<const W: usize> {
    nodes: [Node<W>; BATCH + MAX_JUGS * (MAX_JUGS + 1)],
    length: usize,
}

impl<const W: usize> Batch<W> {
    fn new() -> Self {
        Self { nodes: [(Code([0; W]), 0); _], length: 0 }
    }

    #[inline(always)]
    fn push_if(&mut self, node: Node<W>, is_wanted: bool) {
        self.nodes[self.length] = node;
        self.length += usize::from(is_wanted);
    }
}

/// Ends a search, with the state that was wanted or for want of memory.
type Halt<const W: usize> = Result<Code<W>, OverBudget>;

impl<const W: usize> Tree<W> {
    fn new(root: Code<W>, codes: Option<u64>, meter: &mut Meter<'_>) -> Result<Self, OverBudget> {
        let (nodes, parents) = Default::default();
        let mut tree = Self { seen: Seen::new(codes), nodes, parents, layer: 0..1 };
        tree.seen.insert(root, meter)?;
        tree.add(&[(root, 0)], meter)?;
        Ok(tree)
    }

    #[inline]
    fn add(&mut self, new: &[Node<W>], meter: &mut Meter<'_>) -> Result<(), OverBudget> {
        meter.extend(&mut self.nodes, new.iter().map(|node| node.0))?;
        self.parents.extend(new.iter().map(|node| node.1), meter)?;
        meter.reach(meter.states() + new.len() as u64);
        Ok(())
    }

    /// Empties `batch` into the tree, but halts at the first new state that is `wanted`.
    fn take(
        &mut self,
        batch: &mut Batch<W>,
        meter: &mut Meter<'_>,
        wanted: impl Fn(Code<W>) -> bool,
    ) -> Result<(), Halt<W>> {
        let offered = &mut batch.nodes[..std::mem::take(&mut batch.length)];
        let new = self.seen.sift(offered, meter).map_err(Err)?;
        self.add(new, meter).map_err(Err)?;
        new.iter().find(|node| wanted(node.0)).map_or(Ok(()), |node| Err(Ok(node.0)))
    }

    fn grow_forward(
        &mut self,
        packing: &Packing<'_, W>,
        batch: &mut Batch<W>,
        meter: &mut Meter<'_>,
        wanted: impl Fn(Code<W>) -> bool,
    ) -> Result<(), Halt<W>> {
        for index in self.layer.clone() {
            let push = |after, amount| batch.push_if((after, index), amount > 0);
            packing.for_each_pour(self.nodes[index], push);
            if batch.length >= BATCH || index + 1 == self.layer.end {
                self.take(batch, meter, &wanted)?;
            }
        }
        self.layer = self.layer.end..self.nodes.len();
        Ok(())
    }

    fn grow_backward(
        &mut self,
        packing: &Packing<'_, W>,
        batch: &mut Batch<W>,
        meter: &mut Meter<'_>,
        wanted: impl Fn(Code<W>) -> bool,
    ) -> Result<(), Halt<W>> {
        for index in self.layer.clone() {
            let code = self.nodes[index];
            for_each_undoing(packing, code, |back, amounts| {
                for amount in *amounts.start()..*amounts.end() + 1 {
                    batch.push_if((packing.shifted(code, back, amount), index), true);
                    if batch.length >= BATCH {
                        self.take(batch, meter, &wanted)?;
                    }
                }
                Ok(())
            })?;
        }
        self.take(batch, meter, &wanted)?;
        self.layer = self.layer.end..self.nodes.len();
        Ok(())
    }

    /// About how many states growing backward would try.
    fn backward_work(&self, packing: &Packing<'_, W>) -> u64 {
        // Where every code has its bit the jugs are small, so no rare node can outweigh a sample.
        let step = if matches!(self.seen, Seen::Dense(_)) { self.layer.len() / 512 + 1 } else { 1 };
        let mut work = 0_u64;
        for &code in self.nodes[self.layer.clone()].iter().step_by(step) {
            let Ok(()) = for_each_undoing(packing, code, |_, amounts| {
                work = work.saturating_add(amounts.end() + 1 - amounts.start());
                Ok::<_, Infallible>(())
            });
        }
        work.saturating_mul(step as u64)
    }

    /// The states from `code` to the root.
    fn path(&self, code: Code<W>) -> impl Iterator<Item = Code<W>> {
        let index = self.nodes.iter().rposition(|&node| node == code);
        self.parents.path(index).map(|at| self.nodes[at])
    }
}

/// The ways to take back a pour that led to `code`, and leave some jug empty or full: which way the
/// water goes back, and how much. The range may be empty.
#[inline(always)]
fn for_each_undoing<const W: usize, E>(
    packing: &Packing<'_, W>,
    code: Code<W>,
    mut visit: impl FnMut(Pour, RangeInclusive<u64>) -> Result<(), E>,
) -> Result<(), E> {
    let (space, point) = (packing.space, packing.decode(code));
    let extremes = (0..space.jugs).map(|jug| u64::from(space.is_extreme(&point, jug)) << jug);
    let extremes: u64 = extremes.sum();
    for jug in ones(extremes).map(|jug| jug as usize) {
        for other in (0..space.jugs - 1).map(|other| other + usize::from(other >= jug)) {
            // The pour ended with its source empty or its target full.
            let back = select_unpredictable(point[jug] == 0, (other, jug), (jug, other));
            // Unless a third jug is empty or full, the water must go back as far as it can.
            let most = space.flow(&point, back);
            let least = if extremes & !(1 << jug | 1 << other) == 0 { most.max(1) } else { 1 };
            visit(back, least..=most)?;
        }
    }
    Ok(())
}

pub(super) fn route<const W: usize>(
    packing: &Packing<'_, W>,
    target: &Target,
    meter: &mut Meter<'_>,
) -> Result<Option<Route>, OverBudget> {
    if target.is_met(&packing.space.start) {
        return packing.route(empty(), empty(), meter).map(Some);
    }
    let mut forward = Tree::new(packing.encode(&packing.space.start), packing.codes, meter)?;
    if let Target::Point(end) = target {
        let backward = Tree::new(packing.encode(end), packing.codes, meter)?;
        return meet(packing, forward, backward, meter);
    }
    let batch = &mut Batch::new();
    while !forward.layer.is_empty() {
        let wanted = |code| target.is_met(&packing.decode(code));
        if let Err(end) = forward.grow_forward(packing, batch, meter, wanted) {
            return packing.route(forward.path(end?), empty(), meter).map(Some);
        }
    }
    Ok(None)
}

/// Grows whichever tree is less work, a layer at a time. While trees of depths f and b are apart, no
/// plan has f + b moves or fewer; so the first state in both lies on a shortest one.
fn meet<const W: usize>(
    packing: &Packing<'_, W>,
    mut forward: Tree<W>,
    mut backward: Tree<W>,
    meter: &mut Meter<'_>,
) -> Result<Option<Route>, OverBudget> {
    let (mut backward_work, batch) = (backward.backward_work(packing), &mut Batch::new());
    while !forward.layer.is_empty() && !backward.layer.is_empty() {
        // The start may have no jug empty or full, and then no undoing finds it: leave it first.
        let at_start = forward.layer.start == 0;
        // Thin layers could let one side run on alone, so the states already held count as work.
        let forward_work =
            (forward.nodes.len() + forward.layer.len() * 2 * packing.space.jugs) as u64;
        let met = if at_start || forward_work <= backward_work {
            forward.grow_forward(packing, batch, meter, |code| backward.seen.contains(code))
        } else {
            backward.grow_backward(packing, batch, meter, |it| forward.seen.contains(it)).map(
                |()| {
                    let held = backward.nodes.len() as u64;
                    backward_work = backward.backward_work(packing).saturating_add(held);
                },
            )
        };
        if let Err(middle) = met {
            let middle = middle?;
            return packing.route(forward.path(middle), backward.path(middle), meter).map(Some);
        }
    }
    Ok(None)
}
