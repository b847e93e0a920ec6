//! Makes what must be reached reachable: in a grid by opening walls, in a graph by moving the stops.

use crate::condition::{Graph, GraphProperty, Maze};
use crate::draft::{Cell, Draft};
use crate::evaluate::{Ground, Links, Way};
use crate::expr::Expr;
use crate::random::shuffle;
use crate::table::Place;
use crate::value::Value;
use rand::RngExt;
use rand::seq::IndexedRandom;
use rustc_hash::FxHashMap;
use std::collections::VecDeque;

const TRIES: usize = 12;

impl Draft<'_> {
    /// Leads to each goal by a way through the fewest walls, and opens those.
    pub(super) fn carve(&mut self, maze: &Maze, place: Place) -> Option<()> {
        let grid = Some(maze.grid).filter(|grid| self.is_editable(grid.id))?;
        let board = self.eval().board(maze, place).ok()?;
        let (demands, counted) =
            (self.demands(grid.id, place, None), &self.roles.of[grid.id].counted);
        let mut floors: Vec<_> = maze.open.iter().collect();
        floors.sort_by_key(|floor| counted.contains(floor));
        let floor_for =
            |cell: Cell| floors.iter().copied().find(|floor| demands.permit(cell, floor));
        let mut came_from = vec![None; board.ground.len()];
        board.starts.iter().for_each(|&start| came_from[start] = Some(start));
        let mut waiting = VecDeque::from(board.starts.clone());
        while let Some(here) = waiting.pop_front() {
            let mut around = board.neighbours(here);
            shuffle(&mut around, self.random);
            for next in around.into_iter().flatten() {
                match board.ground[next] {
                    _ if came_from[next].is_some() => continue,
                    Ground::Open => waiting.push_front(next),
                    Ground::Wall if floor_for(self.cell_of(grid, &board, next)).is_some() => {
                        waiting.push_back(next)
                    }
                    _ => continue,
                }
                came_from[next] = Some(here);
            }
        }
        self.work += board.ground.len() / 8;
        board.goals.iter().all(|&goal| came_from[goal].is_some()).then_some(())?;
        for mut here in board.goals.iter().copied() {
            while let Some(before) = came_from[here].take() {
                if board.ground[here] == Ground::Wall {
                    let cell = self.cell_of(grid, &board, here);
                    self.swap(cell, floor_for(cell)?.clone());
                }
                here = before;
            }
        }
        Some(())
    }

    pub(super) fn move_stops(&mut self, graph: &Graph, place: Place) -> bool {
        let (mut labels, mut numbers) = (Vec::new(), FxHashMap::default());
        let (eval, axis) = (self.eval(), graph.edges.over);
        let mut number = |end: &Expr, place: Place| {
            Some(*numbers.entry(eval.value(end, place).ok()?).or_insert_with_key(|label| {
                labels.push(Value::clone(label));
                labels.len() as u32 - 1
            }))
        };
        let [u, v] = [0, 1].map(|end| &graph.edges.items[end]);
        let rows = self.rows(axis, self.table.place_in(self.tree, place, graph.group));
        let places = rows.map(|row| Place { axis, row });
        let edges: Vec<_> =
            places.filter_map(|at| Some([number(u, at)?, number(v, at)?])).collect();
        let stops: Option<Vec<_>> = graph.stops.iter().map(|stop| number(stop, place)).collect();
        let Some(stops) = stops else { return false };
        let is_movable =
            |cell: &Cell| self.is_editable(cell.id) && !self.roles.of[cell.id].is_extent;
        let cells: Vec<_> =
            graph.stops.iter().map(|it| self.locate(it, place).filter(is_movable)).collect();
        let links = |way| {
            Links::new(
                &edges,
                labels.len(),
                if graph.property.is_directed() { way } else { Way::Both },
            )
        };
        // Often the farthest, to which the way is longest.
        let reached = |draft: &mut Self, from: u32, way: Way| {
            let reached = links(way).flood(from);
            draft.work += edges.len() / 8;
            if draft.random.random() {
                reached.last().copied()
            } else {
                reached.choose(draft.random).copied()
            }
        };
        (0..if graph.property == GraphProperty::Rooted { 1 } else { TRIES }).any(|attempt| {
            let moves = match cells[..] {
                [Some(root)] => {
                    // Only the last vertex that no earlier one leads to can lead to all.
                    let mut links = links(Way::Forward);
                    let sources =
                        (0..labels.len() as u32).filter(|&it| !links.flood(it).is_empty());
                    vec![(root, sources.max())]
                }
                [Some(from), Some(to)] if attempt > 0 => {
                    let start = edges.choose(self.random).map_or(stops[0], |edge| edge[0]);
                    vec![(from, Some(start)), (to, reached(self, start, Way::Forward))]
                }
                [_, Some(to)] => vec![(to, reached(self, stops[0], Way::Forward))],
                [Some(from), None] => vec![(from, reached(self, stops[1], Way::Backward))],
                _ => return false,
            };
            let (moved, vertices): (Vec<_>, Vec<_>) = moves.into_iter().unzip();
            self.try_values(&moved, |_, at| Some(labels[vertices[at]? as usize].clone()), |_| true)
        })
    }
}
