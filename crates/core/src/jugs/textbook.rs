//! The plain searches that a learner would write, against which the fast methods are tested.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashSet;

use super::error::{Error, check_capacities};
use super::{Cost, Goal, Puzzle, State, Step};

/// What jug C can hold while jug A is empty, ascending, by breadth-first search from a full C.
///
/// Takes O(a + b) time and memory, with no budget: for large jugs use
/// [`ThreeJugs`](super::ThreeJugs).
///
/// # Errors
/// If a capacity is 0 or above [`MAX_CAPACITY`](super::MAX_CAPACITY).
///
/// ```
/// assert_eq!(multong_core::jugs::textbook::amounts(8, 9, 10), Ok(vec![1, 2, 8, 9, 10]));
/// ```
pub fn amounts(a: u64, b: u64, c: u64) -> Result<Vec<u64>, Error> {
    let capacities = [a, b, c];
    check_capacities(&capacities)?;
    let mut queue = vec![[0, 0, c]];
    // The total is constant, so two numbers name a state.
    let mut seen = FxHashSet::from_iter([(0, 0)]);
    let mut next = 0;
    while let Some(&state) = queue.get(next) {
        next += 1;
        for (from, to) in [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)] {
            let amount = state[from].min(capacities[to] - state[to]);
            let mut after = state;
            after[from] -= amount;
            after[to] += amount;
            if amount > 0 && seen.insert((after[0], after[1])) {
                queue.push(after);
            }
        }
    }
    let mut amounts: Vec<u64> = queue.iter().filter(|s| s[0] == 0).map(|s| s[2]).collect();
    amounts.sort_unstable();
    Ok(amounts)
}

/// A state, and the best way to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Node {
    /// The index of the node before this one, and the step from there. The start has none.
    pub parent: Option<(usize, Step)>,
    /// What the jugs hold.
    pub state: State,
    /// The number of moves from the start.
    pub moves: u64,
    /// The water that those moves shift.
    pub poured: u128,
}

impl Node {
    fn children(self, index: usize, puzzle: &Puzzle) -> impl Iterator<Item = Self> {
        puzzle.moves(self.state).map(move |(step, state)| Self {
            parent: Some((index, step)),
            state,
            moves: self.moves + 1,
            poured: self.poured + u128::from(step.amount),
        })
    }
}

/// The states of a puzzle, cheapest first, each with the best way to it.
#[derive(Clone, Debug)]
pub struct Search {
    nodes: Vec<Node>,
    complete: bool,
}

impl Search {
    /// Searches breadth-first for [`Cost::Moves`] and by Dijkstra's method for [`Cost::Water`],
    /// keeping at most the `limit` cheapest states.
    ///
    /// Each state takes O(jugs³) steps, and Dijkstra's heap a logarithm more. Only `limit` bounds
    /// the memory: some hundreds of bytes for each state, and for each move in the heap.
    ///
    /// ```
    /// # use multong_core::jugs::{Cost, Puzzle, textbook::Search};
    /// let search = Search::new(&Puzzle::closed(&[3, 5, 8])?, Cost::Moves, usize::MAX);
    /// assert_eq!(search.nodes().len(), 16);
    /// # Ok::<(), multong_core::jugs::Error>(())
    /// ```
    pub fn new(puzzle: &Puzzle, cost: Cost, limit: usize) -> Self {
        let start = Node { parent: None, state: puzzle.start(), moves: 0, poured: 0 };
        // One state more than the limit shows that the search was cut short.
        let mut nodes = match cost {
            Cost::Moves => breadth_first(puzzle, start, limit),
            Cost::Water => dijkstra(puzzle, start, limit),
        };
        let complete = nodes.len() <= limit;
        nodes.truncate(limit);
        Self { nodes, complete }
    }

    /// The states found, cheapest first. O(1).
    ///
    /// ```
    /// # use multong_core::jugs::{Cost, Puzzle, textbook::Search};
    /// let search = Search::new(&Puzzle::with_tap(&[5, 3])?, Cost::Water, 3);
    /// assert!(search.nodes().iter().map(|node| node.poured).eq([0, 3, 5]));
    /// # Ok::<(), multong_core::jugs::Error>(())
    /// ```
    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// Whether every state that can be reached was found. O(1).
    ///
    /// ```
    /// # use multong_core::jugs::{Cost, Puzzle, textbook::Search};
    /// let puzzle = Puzzle::closed(&[3, 5, 8])?;
    /// assert!(Search::new(&puzzle, Cost::Moves, 16).is_complete());
    /// assert!(!Search::new(&puzzle, Cost::Moves, 15).is_complete());
    /// # Ok::<(), multong_core::jugs::Error>(())
    /// ```
    pub fn is_complete(&self) -> bool {
        self.complete
    }

    /// Runs of nodes with the same number of moves: the layers of a breadth-first search. The limit
    /// may have cut the last one short. O(1) for each node.
    ///
    /// ```
    /// # use multong_core::jugs::{Cost, Puzzle, textbook::Search};
    /// let search = Search::new(&Puzzle::closed(&[3, 5, 8])?, Cost::Moves, 6);
    /// assert!(search.layers().map(<[_]>::len).eq([1, 2, 3]));
    /// # Ok::<(), multong_core::jugs::Error>(())
    /// ```
    pub fn layers(&self) -> impl Iterator<Item = &[Node]> {
        self.nodes.chunk_by(|one, next| one.moves == next.moves)
    }

    /// The best steps to `goal`, each with the state after it, if a state found meets it.
    /// O(jugs) for each node.
    ///
    /// ```
    /// # use multong_core::jugs::{Cost, Goal, Puzzle, textbook::Search};
    /// let search = Search::new(&Puzzle::with_tap(&[5, 3])?, Cost::Moves, 100);
    /// assert_eq!(search.path_to(&Goal::Measure(4)).map(|steps| steps.len()), Some(6));
    /// assert_eq!(search.path_to(&Goal::Measure(6)), None);
    /// # Ok::<(), multong_core::jugs::Error>(())
    /// ```
    pub fn path_to(&self, goal: &Goal) -> Option<Vec<(Step, State)>> {
        let mut node = self.nodes.iter().find(|node| goal.is_met(&node.state))?;
        let mut path = Vec::new();
        while let Some((parent, step)) = node.parent {
            path.push((step, node.state));
            node = &self.nodes[parent];
        }
        path.reverse();
        Some(path)
    }
}

fn breadth_first(puzzle: &Puzzle, start: Node, limit: usize) -> Vec<Node> {
    let mut seen = FxHashSet::from_iter([start.state]);
    let mut nodes = vec![start];
    let mut next = 0;
    while next < nodes.len() && nodes.len() <= limit {
        let children = nodes[next].children(next, puzzle);
        nodes.extend(children.filter(|child| seen.insert(child.state)));
        next += 1;
    }
    nodes
}

fn dijkstra(puzzle: &Puzzle, start: Node, limit: usize) -> Vec<Node> {
    let cheapest_first = |node: Node| Reverse((node.poured, node.moves, node));
    let mut heap = BinaryHeap::from([cheapest_first(start)]);
    let mut settled = FxHashSet::default();
    let mut nodes = Vec::new();
    while nodes.len() <= limit
        && let Some(Reverse((.., node))) = heap.pop()
    {
        if settled.insert(node.state) {
            let children = node.children(nodes.len(), puzzle);
            heap.extend(children.filter(|it| !settled.contains(&it.state)).map(cheapest_first));
            nodes.push(node);
        }
    }
    nodes
}
