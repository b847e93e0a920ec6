//! Replaces the tuples that came before, for `distinct` and `simple`.

use super::redrawing::Undo;
use crate::condition::Tuples;
use crate::draft::{Cell, Draft};
use crate::draw::Stretch;
use crate::random::shuffle;
use crate::table::Place;
use crate::tree::AxisId;
use crate::value::Value;
use rustc_hash::FxHashSet;

const TRIES: usize = 200;

/// Where there are few tuples to choose from, all of them in random order, each offered once.
struct Deck {
    ranges: Vec<Stretch>,
    cards: Vec<u32>,
}

impl Deck {
    fn deal(&mut self) -> Option<Vec<Value>> {
        let mut card = u64::from(self.cards.pop()?);
        let digit = |range: &Stretch| {
            let digit = card % (range.width() + 1);
            card /= range.width() + 1;
            Value::small(range.least + digit as i64)
        };
        Some(self.ranges.iter().map(digit).collect())
    }
}

impl Draft<'_> {
    /// `are_edges` makes a pair equal to its reverse, and rules out equal ends.
    pub(super) fn remove_duplicates(
        &mut self,
        sources: &[Tuples],
        group: AxisId,
        place: Place,
        are_edges: bool,
    ) -> bool {
        let group = self.table.place_in(self.tree, place, group);
        let total: usize = sources.iter().map(|source| self.rows(source.over, group).len()).sum();
        let (mut seen, mut repeats) = (FxHashSet::default(), Vec::new());
        for (index, source) in sources.iter().enumerate() {
            for place in self.rows(source.over, group).map(|row| Place { axis: source.over, row }) {
                if self
                    .tuple(source, place, are_edges)
                    .is_some_and(|tuple| tuple.is_empty() || !seen.insert(tuple))
                {
                    repeats.push((index, place));
                }
            }
        }
        self.holders.clear();
        let mut deck: Option<(usize, Option<Deck>)> = None;
        repeats.into_iter().all(|(index, place)| {
            let (source, mut cells) = (&sources[index], Vec::new());
            source.items.iter().for_each(|item| self.collect_cells(item, place, &mut cells));
            cells.retain(|cell| {
                self.is_editable(cell.id) && cell.letter.is_none() && self.place(*cell) == place
            });
            cells.sort_unstable();
            cells.dedup();
            let (_, deck) = match &mut deck {
                Some(known) if known.0 == index => known,
                other => other.insert((index, self.deck(&cells, group, total))),
            };
            for attempt in 0.. {
                let mut undo = Undo::new();
                let mut dealt = deck.as_mut().and_then(Deck::deal).map(Vec::into_iter);
                if cells.is_empty()
                    || self.is_tired()
                    || (dealt.is_none() && attempt > TRIES + total.min(1000))
                {
                    break;
                }
                for &cell in &cells {
                    let value = dealt
                        .as_mut()
                        .and_then(Iterator::next)
                        .or_else(|| self.redrawn(cell, attempt));
                    undo.extend(value.map(|value| (cell, self.swap(cell, value))));
                }
                self.work += 1;
                let tuple = self
                    .tuple(source, place, are_edges)
                    .filter(|tuple| !tuple.is_empty() && !seen.contains(tuple));
                if let Some(tuple) =
                    tuple.filter(|_| cells.iter().all(|cell| self.fits_its_row(*cell)))
                {
                    return seen.insert(tuple);
                }
                self.undo(undo);
            }
            false
        })
    }

    /// Empty for an edge that is a loop.
    fn tuple(&self, source: &Tuples, place: Place, is_edge: bool) -> Option<Vec<Value>> {
        let eval = self.eval();
        let mut tuple = source
            .items
            .iter()
            .map(|item| eval.value(item, place).ok())
            .collect::<Option<Vec<_>>>()?;
        if is_edge {
            tuple.sort();
            tuple.truncate(if tuple[0] == tuple[1] { 0 } else { 2 });
        }
        Some(tuple)
    }

    pub(super) fn redrawn(&mut self, cell: Cell, attempt: usize) -> Option<Value> {
        let place = self.place(cell);
        if self.tree.variables[cell.id].text().is_some() {
            return self.any_text(cell.id, place, attempt.min(60));
        }
        let bounds = self.eval().bounds(cell.id, place)?;
        let value = self.any_number(cell, &bounds, attempt + 2);
        Some(self.snapped(cell.id, place, value, &bounds).into())
    }

    fn deck(&mut self, cells: &[Cell], group: Place, total: usize) -> Option<Deck> {
        let range = |cell: &Cell| {
            let is_number =
                self.tree.variables[cell.id].kind.is_number() && !self.roles.of[cell.id].weighs;
            Stretch::of(&self.eval().bounds(cell.id, group).filter(|_| is_number)?)
        };
        let whole = cells.iter().map(range).collect::<Option<Vec<_>>>()?;
        let size = |ranges: &[Stretch]| {
            ranges
                .iter()
                .fold(1_u64, |size, range| size.saturating_mul(range.width().saturating_add(1)))
        };
        // A small scale keeps its values close together, if that leaves room enough.
        let side = ((3 * total) as f64).powf(1.0 / cells.len().max(1) as f64) as usize;
        let close: Vec<_> = whole.iter().map(|&range| self.scaled(range, side)).collect();
        let ranges = if size(&close) >= 3 * total as u64 { close } else { whole };
        let count = u32::try_from(size(&ranges))
            .ok()
            .filter(|&count| count as usize <= 12 * total + 256)?;
        let mut cards: Vec<u32> = (0..count).collect();
        shuffle(&mut cards, self.random);
        Some(Deck { ranges, cards })
    }
}
