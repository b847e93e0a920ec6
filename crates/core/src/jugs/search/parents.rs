//! Which node each node of a breadth-first tree was reached from, in two bits a node.
//!
//! A later node never has an earlier parent. So the sums of each node's index and its parent's all
//! differ, and rise: one bit marks each sum.

use std::iter::successors;

use super::meter::Meter;
use super::seen::{locate, ones};
use crate::OverBudget;

#[derive(Default)]
pub(super) struct Parents {
    sums: Vec<u64>,
    nodes: usize,
}

impl Parents {
    /// Adds a node for each of `parents`. The root is its own parent.
    #[inline]
    pub fn extend(
        &mut self,
        parents: impl Iterator<Item = usize>,
        meter: &mut Meter<'_>,
    ) -> Result<(), OverBudget> {
        for parent in parents {
            let (word, bit) = locate((self.nodes + parent) as u64);
            while self.sums.len() <= word {
                meter.push(&mut self.sums, 0)?;
            }
            self.sums[word] |= bit;
            self.nodes += 1;
        }
        Ok(())
    }

    /// The nodes from `node` to the root, in one pass backwards.
    pub fn path(&self, node: Option<usize>) -> impl Iterator<Item = usize> {
        let (mut word, mut nodes_before) = (self.sums.len(), self.nodes);
        successors(node, move |&node| {
            while nodes_before > node {
                word -= 1;
                nodes_before -= self.sums[word].count_ones() as usize;
            }
            let bit = ones(self.sums[word]).nth(node - nodes_before).filter(|_| node > 0)?;
            Some(64 * word + bit as usize - node)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::{Meter, Parents};
    use crate::Budget;
    use std::iter::successors;

    #[test]
    fn paths_are_those_of_a_plain_list_of_parents() {
        let chain: fn(usize) -> usize = |node| node.saturating_sub(1);
        let binary = |node| node / 2;
        let star = |_| 0;
        let many_leaves = |node: usize| node.saturating_sub(1) / 300 * 300;
        for parent in [chain, binary, star, many_leaves] {
            let (mut parents, mut meter) = (Parents::default(), Meter::new(Budget::default()));
            parents.extend((0..700).map(parent), &mut meter).unwrap();
            for node in 0..700 {
                let plain = successors(Some(node), |&at| (at > 0).then(|| parent(at)));
                assert_eq!(Vec::from_iter(parents.path(Some(node))), Vec::from_iter(plain));
            }
        }
    }
}
