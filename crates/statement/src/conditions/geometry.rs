//! What a doubtful sentence on points most often promises.

use super::known::Known;
use super::sheet::{Sheet, Source};
use crate::layout::Shape;
use crate::styles::Topic;

/// More points than this are a figure's corners, of which a sentence may mean only some.
const MOST_NAMED: usize = 4;

type Point = [String; 2];

fn form_a_triangle([x, y]: &Point, [x2, y2]: &Point, [x3, y3]: &Point) -> String {
    format!("({x2} - {x})*({y3} - {y}) != ({y2} - {y})*({x3} - {x})")
}

impl Sheet<'_> {
    /// "No three points lie on one line."
    pub fn keep_off_one_line(&mut self) {
        let is_coordinate = |it: &&Known| {
            it.is_whole_number()
                && !it.is_count
                && it.value.shape == Shape::One
                && self.is_backed(it, Topic::Collinear)
        };
        let values = Vec::from_iter(self.scope.known.iter().filter(is_coordinate));
        let (pairs, []) = values.as_chunks::<2>() else { return };
        let point =
            |pair: &[&Known; 2], index: &str| pair.map(|it| format!("{}{index}", it.name()));
        let conditions = match pairs {
            [list] if list[0].dimensions() == 1 => {
                let [a, b, c] = ["[i]", "[j]", "[k]"].map(|index| point(list, index));
                vec![form_a_triangle(&a, &b, &c)]
            }
            [_, _, _, ..] if pairs.len() <= MOST_NAMED => {
                let points = Vec::from_iter(pairs.iter().map(|pair| point(pair, "")));
                let triples = (2..points.len())
                    .flat_map(|c| (1..c).flat_map(move |b| (0..b).map(move |a| [a, b, c])));
                triples
                    .map(|[a, b, c]| form_a_triangle(&points[a], &points[b], &points[c]))
                    .collect()
            }
            _ => return,
        };
        self.guess([conditions.join("; ")], Source::Chance);
    }
}
