//! Values that name things lie among those things, even where no formula says so: vertices and
//! people in 1..N, and cells within their grid.

use std::collections::BTreeSet;

use super::Claim;
use super::known::Known;
use super::sheet::{Sheet, Side, Source};
use crate::layout::Shape;
use crate::math::{Chain, Expr};
use crate::pattern::has_any;
use crate::sentence::Sentence;
use crate::styles::Topic;

const MOST_VERTICES: i64 = 100_000_000;

fn range(known: &Known, size: &Expr, first: i64) -> Chain {
    known.within(Some(Expr::number(first)), Some(size.plus(first - 1)))
}

impl<'a> Sheet<'a> {
    fn is_placeable(&self, known: &Known) -> bool {
        let name = &known.value.name;
        known.is_whole_number()
            && !known.is_count
            && !self.named.contains(name)
            && !self.placed.contains(name)
    }

    pub fn is_row_of_cell(&self, known: &Known) -> bool {
        self.rows_of_cells.contains(&known.value.name)
            || self.spots.iter().any(|it| it.0.value == known.value)
    }

    /// What the samples allow these values to be numbered from: 0, 1, or either.
    fn firsts(&self, places: &[(&Known, &Expr)]) -> Vec<i64> {
        let allows = |first: &i64| {
            let ranges = places.iter().map(|(known, size)| range(known, size, *first).to_string());
            self.allows(&ranges.collect::<Vec<_>>().join("; "))
        };
        let firsts: Vec<i64> = (0..=1).filter(allows).collect();
        self.first_index().filter(|_| firsts.len() > 1).map_or(firsts, |first| vec![first])
    }

    /// Keeps each value within its size, by `sentence` if it is plain what they are numbered from.
    /// Things are hardly ever numbered from 0 without a sample or a sentence showing it.
    fn place(&mut self, places: &[(&Known, &Expr)], sentence: Option<usize>) -> Option<i64> {
        let firsts = self.firsts(places);
        let (&first, others) = firsts.split_last()?;
        let is_bounded = places.iter().all(|(known, _)| self.has(known, Side::Most));
        // Nothing but a cell is called by a row and a column beside a grid.
        let is_unsure = is_bounded && sentence.is_none() && self.grid().is_none();
        let guess = if is_unsure { Source::Chance } else { Source::Guess };
        let source = sentence.filter(|_| others.is_empty()).map_or(guess, Source::Sentence);
        for (known, size) in places {
            self.add(Claim::Chain(range(known, size, first)), source);
            self.placed.insert(known.value.name.clone());
        }
        Some(first)
    }

    /// Whether it tells anything that the values stay within a size.
    pub fn may_be_places(&self, known: &Known) -> bool {
        let values = BTreeSet::from_iter(known.seen_numbers::<i64>());
        // A die's faces go up to the number of dice now and then.
        let is_told = |it: &Sentence| {
            let mut terms = it.skeleton.terms(&it.skeleton.text);
            terms.any(|it| it.constant().as_ref() == values.last()) && it.is_about_input()
        };
        // An author types 1 to N for any list of N numbers.
        let is_any_list = (known.is_array() || self.grid_of(known).is_some())
            && self.told(known, Topic::Vertices).is_none();
        values.len() >= 4
            && known.dimensions() > 0
            && !is_any_list
            && !self.evidence.sentences.iter().any(is_told)
    }

    /// Values that go up to a size and no further are most likely places. Kept to the samples' few,
    /// they would never make a long chain or a wide range.
    pub fn place_by_samples(&mut self, known: &Known) -> bool {
        let Some(first @ (0 | 1)) = known.seen_numbers::<i64>().min() else { return false };
        if !self.is_placeable(known) || !self.may_be_places(known) {
            return false;
        }
        let is_reached = |size: &&Known| {
            let within = |size: Expr| self.allows(&range(known, &size, first).to_string());
            self.named.contains(&size.value.name)
                && within(size.name())
                && !within(size.name().plus(-1))
        };
        // From 0, one more than the greatest is too often another size by chance.
        let tried = if first == 0 { 1 } else { 3 };
        let size = self.scope.sizes_for(known).into_iter().take(tried).find(is_reached);
        size.is_some_and(|it| {
            self.add(Claim::Chain(range(known, &it.name(), first)), Source::Guess)
        })
    }

    pub fn bound_vertices(&mut self) {
        let scope = self.scope;
        let (mut size, mut is_graph) = (None, true);
        if let Some(ends @ [u, _]) = scope.edges(false) {
            let sentence = self.told(u, Topic::Vertices);
            let is_unbounded = ends.iter().all(|it| !self.has(it, Side::Most));
            let is_likely = sentence.is_some() || (is_unbounded && u.seen.len() >= 3);
            // A line's first value may tell its kind.
            let is_likely = is_likely
                && (u.seen.iter().any(|it| !["0", "1"].contains(it))
                    || u.seen.len() < 3
                    || sentence.is_some_and(|_| !u.seen.contains(&"0")));
            let mut sizes = scope.sizes_for(u);
            // The number of vertices stands beside that of the edges, and is never huge.
            let count = u.rounds.and_then(|it| scope.of(it));
            sizes.sort_by_key(|it| {
                (Some(&it.name()) == u.rounds, count.is_some_and(|count| count.row != it.row))
            });
            sizes.retain(|it| {
                sentence.is_some() || self.ceilings.get(&it.value.name) < Some(&MOST_VERTICES)
            });
            // Other numbers, such as prices, may come before it.
            let has_no_room = |size: Expr| self.firsts(&ends.map(|it| (it, &size))).is_empty();
            if sizes.first().is_some_and(|it| has_no_room(it.name())) {
                sizes.sort_by_key(|it| !it.value.base.eq_ignore_ascii_case("n"));
            }
            size = sizes.first().map(|it| it.name()).filter(|_| is_likely);
            // A formula may give the vertices the greatest size, in place of this input's.
            let has_its_ceiling = |it: &Known| {
                sentence.is_some()
                    && sizes.first().is_some_and(|size| {
                        let ceiling = self.ceilings.get(&size.value.name);
                        ceiling.is_some()
                            && ceiling == self.ceilings.get(&it.value.name)
                            && !self.is_within(it, size)
                    })
            };
            if let Some(size) = size
                .as_ref()
                .filter(|_| ends.iter().all(|it| self.is_placeable(it) || has_its_ceiling(it)))
            {
                // Other numbers may be below the size too, but only vertices fill its range.
                let used = BTreeSet::from_iter(ends.iter().flat_map(|it| it.seen)).len() as i64;
                let most = sizes[0].seen_range().and_then(|(_, most)| most.constant());
                let is_named = |it: usize| {
                    has_any(&self.evidence.sentences[it].text, "정점|노드|vertex|vertices|nodes")
                };
                is_graph = most.is_some_and(|it| 2 * used >= it) || sentence.is_some_and(is_named);
                if is_graph || sentence.is_some() {
                    self.place(&ends.map(|it| (it, size)), sentence.filter(|_| is_graph));
                }
            }
        }
        for known in &scope.known {
            let is_numbered = known.noun.last().is_some_and(|it| it.ends_with("번호"));
            let is_on_short_line = scope.beside(known).len() <= 2 && known.dimensions() < 2;
            // A bound that was said of no name may have been meant for the edges' weights.
            let is_a_query = is_graph
                && size.is_some()
                && scope.beside(known).len() == 2
                && scope.edges(false).is_some_and(|[u, _]| u.row < known.row);
            let size = match size.clone() {
                Some(size) if size == known.name() => None,
                Some(size) if is_on_short_line || (is_numbered && known.dimensions() == 0) => {
                    Some(size)
                }
                _ => scope.sizes_for(known).first().map(|it| it.name()).filter(|_| is_numbered),
            };
            if let (Some(size), Some(sentence)) = (size, self.told(known, Topic::Vertices))
                && self.is_placeable(known)
                && (!self.has(known, Side::Most) || is_a_query)
            {
                // A command's value may as well be an edge's number, or its new weight.
                let is_named_as_an_end = scope
                    .edges(false)
                    .is_some_and(|ends| ends.iter().any(|it| it.value.base == known.value.base));
                let is_plain = is_graph
                    && (!scope.is_of_a_form(known) || is_named_as_an_end)
                    && !self.has(known, Side::Most)
                    && scope.edges(false).is_some()
                    && (is_numbered || self.first_index().is_some());
                self.place(&[(known, &size)], is_plain.then_some(sentence));
            }
        }
    }

    pub fn bound_cells(&mut self) {
        let (scope, grid) = (self.scope, self.grid());
        for line in scope.known.chunk_by(|a, b| a.row == b.row) {
            for pair in line.chunks_exact(2) {
                let (row, column) = (&pair[0], &pair[1]);
                let sentence = self.told(row, Topic::Cell);
                let bases = [row, column].map(|it| it.value.base.to_lowercase()).concat();
                let is_cell = sentence.is_some() || ["rc", "xy", "yx"].contains(&&*bases);
                let is_called = sentence.is_some_and(|it| {
                    has_any(&self.evidence.sentences[it].text, "좌표|coordinates")
                });
                let is_edge = grid.is_none()
                    && self.told(row, Topic::Vertices).is_some()
                    && bases != "xy"
                    && !is_called;
                if !is_cell
                    || is_edge
                    || (grid.is_none() && column.is_flag_beside(row))
                    || pair.iter().any(|it| it.value.shape != Shape::One || it.is_count)
                {
                    continue;
                }
                let is_placeable = pair.iter().all(|it| self.is_placeable(it));
                let sizes = match &grid {
                    Some(grid) => vec![[grid.height.clone(), grid.width.clone()]],
                    None if row.seen.len() >= 3 && !self.has(row, Side::Most) => {
                        let mut sizes: Vec<_> =
                            scope.sizes_for(row).iter().map(|it| it.name()).collect();
                        // How many cells are listed says nothing of the board's width.
                        if sizes.len() > 1 && sizes.get(1) == row.rounds {
                            sizes.truncate(1);
                        }
                        let both = sizes.first_chunk::<2>().cloned();
                        both.into_iter()
                            .chain(sizes.first().map(|it| [it.clone(), it.clone()]))
                            .collect()
                    }
                    None => Vec::new(),
                };
                let first = sizes.iter().find_map(|[height, width]| {
                    let places = [(row, height), (column, width)];
                    match is_placeable {
                        true => self.place(&places, sentence.filter(|_| grid.is_some())),
                        false => self.firsts(&places).pop(),
                    }
                });
                self.rows_of_cells.extend(
                    first
                        .filter(|_| sentence.is_some() && self.told(row, Topic::Vertices).is_none())
                        .map(|_| row.value.name.clone()),
                );
                if let (Some(first), Some(_)) = (first, &grid) {
                    self.spots.push((row, [row, column].map(|it| it.name().plus(1 - first))));
                }
            }
        }
    }
}
