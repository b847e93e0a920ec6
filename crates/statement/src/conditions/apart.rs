//! Things that the samples keep in different places: a start and its goal, or a piece and the obstacles.

use super::known::Known;
use super::sheet::{Sheet, Source};
use crate::layout::Shape;
use crate::math::Expr;
use crate::styles::Topic;

/// Whether their names are those of coordinates, as `x y`, `R_i C_i` and `Sx Sy` are.
fn are_coordinates([a, b]: [&Known; 2]) -> bool {
    let [a, b] = [a, b].map(|it| it.value.name.to_lowercase());
    [("x", "y"), ("y", "x"), ("r", "c")]
        .into_iter()
        .any(|(one, other)| a.contains(one) && a.replacen(one, other, 1) == b)
}

fn point(parts: [&Known; 2]) -> Expr {
    Expr::Tuple(parts.map(Known::name).into())
}

impl<'a> Sheet<'a> {
    pub fn keep_things_apart(&mut self) {
        let is_plain = |it: &&Known| it.is_whole_number() && !it.is_count;
        let mut numbers: Vec<_> = self.scope.known.iter().filter(is_plain).collect();
        numbers.retain(|it| self.is_open(it));
        let mut points: Vec<[&Known; 2]> = Vec::new();
        for pair in numbers.windows(2).map(|it| [it[0], it[1]]) {
            let is_free = points.last().is_none_or(|[_, last]| last.value != pair[0].value);
            let are_beside =
                pair[0].row == pair[1].row && pair.iter().all(|it| it.value.shape == Shape::One);
            if is_free && are_beside && are_coordinates(pair) {
                points.push(pair);
            }
        }
        self.keep_points_apart(&points);
        numbers.retain(|it| points.iter().flatten().all(|part| part.value != it.value));
        self.keep_places_apart(&numbers);
    }

    fn keep_points_apart(&mut self, points: &[[&Known; 2]]) {
        for (at, &this @ [first, _]) in points.iter().enumerate() {
            let is_alone = points.iter().filter(|it| it[0].row == first.row).count() == 1;
            if is_alone && first.dimensions() == 1 && !self.keeps(Topic::Edges, first) {
                self.guess([format!("distinct({})", point(this))], Source::Chance);
            }
            // Two lists are not compared, and neither are the corners of a polygon.
            let is_short = self.scope.beside(first).len() < 8;
            let is_comparable = |[other, _]: &&[&Known; 2]| match other.row == first.row {
                true => is_short,
                false => other.dimensions() + first.dimensions() < 2 && points.len() <= 3,
            };
            for &other in points[..at].iter().filter(is_comparable) {
                self.guess([format!("{} != {}", point(other), point(this))], Source::Chance);
            }
        }
    }

    /// Vertices, or places along a line, which one size bounds.
    fn keep_places_apart(&mut self, numbers: &[&'a Known<'a>]) {
        let Some(size) = self.scope.known.iter().find(|it| !self.scope.counts_tests(it)) else {
            return;
        };
        let is_place = |it: &&&Known| it.value != size.value && self.is_within(it, size);
        let places: Vec<_> = numbers.iter().filter(is_place).collect();
        let singles: Vec<_> = places.iter().filter(|it| it.dimensions() == 0).take(2).collect();
        let is_goal = |a: &Known, b: &Known| {
            let names = [a, b].map(|it| it.value.base.to_lowercase()).concat();
            ["se", "st", "sd", "ab", "pq", "uv"].contains(&&*names)
                || [a, b].iter().all(|it| self.placed.contains(&it.value.name))
        };
        let is_route = matches!(singles[..], [a, b] if is_goal(a, b));
        if is_route {
            self.guess([format!("{} != {}", singles[0].name(), singles[1].name())], Source::Chance);
        }
        for line in places.chunk_by(|a, b| a.row == b.row) {
            if let [a, b] = line {
                self.keep_rivals_apart(a, b);
            }
        }
        let is_list = |it: &&&&Known| it.dimensions() == 1 && self.scope.beside(it).len() == 1;
        let lists: Vec<_> = places.iter().filter(is_list).collect();
        if let [list] = lists[..] {
            for single in singles.iter().filter(|it| is_route || it.row < list.row) {
                if is_route || self.keeps(Topic::Distinct, list) {
                    self.guess([format!("{} != {}", list.name(), single.name())], Source::Chance);
                }
            }
        }
    }

    /// The two vertices of a query or the sides of a match, but no cell and no range.
    fn keep_rivals_apart(&mut self, a: &Known, b: &Known) {
        let is_related = ["<", "<=", "!="].iter().any(|sign| {
            let relation = format!("{} {sign} {}", a.name(), b.name());
            self.lines.iter().any(|(line, _)| line.contains(&relation))
        });
        let is_pair = a.dimensions() == 1 && a.seen.len() > 2 && !self.keeps(Topic::Edges, a);
        if is_pair && !self.is_row_of_cell(a) && !is_related && self.hinted(Topic::Range).is_none()
        {
            self.guess([format!("{} != {}", a.name(), b.name())], Source::Chance);
        }
    }
}
