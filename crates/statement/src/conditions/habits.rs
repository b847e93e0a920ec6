//! What all samples keep and no sentence was found to say. Such a *habit* is guessed only of values
//! about which the statement leaves something open.

use std::collections::BTreeSet;

use multong_inputs::Description;

use super::Claim;
use super::known::Known;
use super::sheet::{Sheet, Source};
use crate::layout::Shape;
use crate::math::listed;
use crate::pattern::has_any;
use crate::styles::Topic;

/// A stated bound may be this much too high, as N² is for the edges of a simple graph.
const LOOSENESS: i64 = 3;

impl<'a> Sheet<'a> {
    /// Adds the first of `options` that the statement and the samples allow.
    pub fn guess(&mut self, options: impl Into<Vec<String>>, source: Source) -> bool {
        let mut options = options.into();
        for topic in [Topic::Distinct, Topic::Connected, Topic::Order, Topic::Symmetric] {
            let keeps = |guess: &String| {
                topic.is_kept_by(guess)
                    || (topic == Topic::Distinct
                        && !has_any(guess, "[| or ")
                        && has_any(guess, " != | < | > "))
            };
            options.retain(|guess| !keeps(guess) || !self.waives_for(topic, guess));
        }
        options.retain(|guess| !self.cramps(guess, source));
        self.add(Claim::Any(options), source)
    }

    pub fn keep_habits(&mut self) {
        // A list of constraints that was wholly read rules out what the samples suggest.
        if self.evidence.samples.is_empty() || (self.evidence.has_list && self.doubts.is_empty()) {
            return;
        }
        self.keep_graph_habits();
        self.keep_promises();
        self.keep_coincidences();
        self.keep_each_form();
        let scope = self.scope;
        // A few points may have a line each.
        let is_one_line = scope.known.iter().all(|it| it.dimensions() == 0 && !it.is_in_tests);
        if is_one_line {
            self.keep_line_habits(&scope.known);
        }
        for line in scope.known.chunk_by(|a, b| a.row == b.row) {
            let is_edge = self.keeps(Topic::Edges, &line[0]);
            for known in line.iter().filter(|it| !it.is_count && !it.seen.is_empty()) {
                let grid = self.grid_of(known);
                grid.iter().for_each(|grid| self.keep_grid_habits(grid));
                let is_board =
                    grid.is_some_and(|it| it.width.constant().is_none() && known.is_text());
                // The samples' addresses or dates may well begin alike.
                let has_form = self.has_line(&format!("{} matches (", known.value.name));
                if known.is_text() && !known.is_array() && !is_board && !has_form {
                    self.keep_ends(known);
                }
                if known.is_text() && !is_board {
                    self.keep_text_habits(known);
                }
                if !is_edge && !is_board {
                    self.keep_column_habits(known);
                }
            }
            if !is_edge
                && !is_one_line
                && line.len() > 1
                && line.iter().all(|it| it.value.shape == Shape::One)
            {
                self.keep_line_habits(line);
            }
        }
        self.keep_relations();
        self.keep_things_apart();
        self.keep_off_one_line();
        self.keep_stock();
        self.keep_oddities();
        for known in &scope.known {
            self.lift_ceiling(known);
        }
    }

    /// A statement that allows 10^5 values below 200 cannot want them to differ, whatever its small
    /// samples do. Kept all the same, that guess would leave no large input.
    pub fn cramps(&self, guess: &str, source: Source) -> bool {
        let may_grow = |it: &Known| {
            let is_lifted = it.ways_to_differ().iter().any(|it| it == guess);
            let is_guessed =
                self.vague.contains(&it.value.name) && self.guessed_ceiling(it).is_some();
            is_guessed && (it.is_count || is_lifted)
        };
        let mut known = self.scope.known.iter();
        if source != Source::Chance || known.any(may_grow) {
            return false;
        }
        let firm = self.lines.iter().filter(|it| it.1 != Source::Chance).map(|it| &*it.0);
        let firm = self.scope.layout.to_string() + &Vec::from_iter(firm).join("\n");
        let parsed = ["", guess].map(|it| Description::parse(&format!("{firm}\n{it}")));
        let [Ok(free), Ok(narrow)] = parsed else { return false };
        self.scope.known.iter().filter(|it| it.is_count).any(|count| {
            let [free, narrow] = [&free, &narrow].map(|it| it.greatest(&count.value.name));
            narrow < free.map(|it| it / LOOSENESS)
        })
    }

    fn keep_column_habits(&mut self, known: &'a Known<'a>) {
        let (name, values) = (&known.value.name, BTreeSet::from_iter(known.seen.iter().copied()));
        let sizes = self.scope.sizes_for(known);
        let size = sizes.iter().rfind(|it| self.is_within(known, it));
        let is_index = size.is_some();
        if let Some(size) = size.filter(|it| {
            known.dimensions() == 1 && !it.is_count && self.is_backed(known, Topic::Occurs)
        }) {
            self.guess([format!("covers({name}, 1, {})", size.name())], Source::Chance);
        }
        let is_of_kinds =
            self.has_line(&format!("{name} in {{")) && self.scope.beside(known).len() == 1;
        if is_of_kinds
            && known.dimensions() == 1
            && values.len() <= 5
            && self.is_backed(known, Topic::Occurs)
        {
            let occurs = |it: &&str| format!("count({name}, {}) >= 1", known.cell((*it).into()));
            self.guess([Vec::from_iter(values.iter().map(occurs)).join("; ")], Source::Chance);
        }
        let is_first =
            self.scope.beside(known).len() == 1 || self.scope.beside(known)[0].value == known.value;
        if known.dimensions() == 1 && is_first && !self.keeps(Topic::Order, known) {
            let is_told = self.is_backed(known, Topic::Order);
            let is_varied =
                values.len() >= 4 && known.is_whole_number() && self.scope.beside(known).len() == 1;
            if is_told || (is_varied && self.is_backed(known, Topic::Compared)) {
                let orders = ["strictly_increasing", "sorted"].map(|it| format!("{it}({name})"));
                // That the values are in order does not say that they differ.
                let is_sorted = is_told && self.guess([format!("sorted({name})")], Source::Guess);
                self.guess(&orders[..if is_sorted { 1 } else { 2 }], Source::Chance);
            }
        }
        let is_of_rows = known.dimensions() == 1
            && !is_first
            && values.len() > 3
            && self.scope.beside(known).len() == 2;
        if is_of_rows && !self.keeps(Topic::Order, known) && self.is_backed(known, Topic::Order) {
            let orders = ["<", ">", "<=", ">="].map(|it| format!("{name}[i] {it} {name}[i+1]"));
            self.guess(orders, Source::Chance);
        }
        let is_distinct = self.has_line(&format!("distinct({name})"))
            || self.has_line(&format!("permutation({name}"))
            || self.has_line(&format!("strictly_increasing({name})"));
        if known.dimensions() == 1 && !is_distinct {
            let is_shuffled = (is_index || self.is_backed(known, Topic::Vertices))
                && known.seen.len() >= 5
                && !known.seen.is_sorted()
                && self.allows(&format!("permutation({name})"));
            // A few values differ by chance, and so do a line's later ones.
            let is_telling = |_: &Source| {
                self.is_backed(known, Topic::Distinct) || (is_first && values.len() >= 4)
            };
            let source = self.standing(known, Topic::Distinct).filter(is_telling);
            if let Some(source) = source.or(is_shuffled.then_some(Source::Chance)) {
                self.guess([format!("distinct({name})")], source);
            }
        }
        if known.dimensions() == 2
            && known.is_whole_number()
            && self.is_backed(known, Topic::Distinct)
        {
            self.guess(
                [format!("distinct({name})"), format!("distinct({name}[i])")],
                self.distinctly(known),
            );
        }
        let is_a_list = self.is_open(known) || !is_first;
        if is_index && known.dimensions() == 2 && is_a_list && values.len() > 2 {
            self.guess([format!("distinct({name}[i])")], Source::Chance);
        }
        if is_index && known.dimensions() > 0 && self.is_backed(known, Topic::Itself) {
            let within = if known.dimensions() == 2 { "[j]" } else { "" };
            self.guess([format!("{name}[i]{within} != i")], Source::Guess);
        }
        if known.is_whole_number() && known.dimensions() > 0 && self.vague.contains(name) {
            self.keep_gaps(known, &values);
        }
        let is_decimal = !known.is_text() && !known.is_whole_number();
        if is_decimal && self.vague.contains(name) && known.seen.len() >= 4 * values.len() {
            self.guess(
                [format!("{name} in {{{}}}", listed(&Vec::from_iter(values)))],
                Source::Chance,
            );
        }
        self.keep_ties_out(known);
        self.keep_sums(known);
    }

    /// "In ascending order" may mean that none comes twice, or may not.
    fn keep_ties_out(&mut self, known: &Known) {
        let name = &known.value.name;
        for (order, strict) in [
            (format!("sorted({name})"), format!("strictly_increasing({name})")),
            (format!("{name}[i] >= {name}[i+1]"), format!("{name}[i] > {name}[i+1]")),
        ] {
            let told = self.lines.iter().find(|it| it.0 == order).and_then(|it| it.1.sentence());
            if told.is_some_and(|it| self.hints(it, Topic::Strict))
                && !self.keeps(Topic::Distinct, known)
            {
                self.guess([strict], Source::Chance);
            }
        }
    }

    /// Values that the samples pass over, as they do 0 between -1 and 1.
    fn keep_gaps(&mut self, known: &Known, values: &BTreeSet<&str>) {
        let name = &known.value.name;
        let numbers: BTreeSet<i64> = values.iter().filter_map(|it| it.parse().ok()).collect();
        let (Some(&least), Some(&most)) = (numbers.first(), numbers.last()) else { return };
        let is_power = |it: &i64| *it == 0 || (*it > 1 && it.count_ones() == 1);
        let is_sign = (least, most) == (-1, 1) && numbers.len() == 2;
        let is_few = is_sign || (numbers.len() <= 4 && known.seen.len() >= 3 * numbers.len());
        let is_run = most.abs_diff(least) < numbers.len() as u64;
        if is_few && is_run && self.ceilings.get(name).is_none_or(|&it| it <= most) {
            // Its bounds say as much.
            return self.keep_one_above_zero(known, least);
        }
        if is_few || (numbers.len() > 3 && numbers.iter().all(is_power)) {
            let zero = (!is_few).then_some(0).into_iter();
            let numbers: Vec<_> =
                zero.chain(numbers).collect::<BTreeSet<_>>().into_iter().collect();
            self.guess([format!("{name} in {{{}}}", listed(&numbers))], Source::Chance);
        } else if least < 0 && most > 0 && known.seen.len() >= 6 {
            self.guess([format!("{name} != 0")], Source::Chance);
        } else {
            self.keep_one_above_zero(known, least);
        }
    }

    fn keep_one_above_zero(&mut self, known: &Known, least: i64) {
        if least == 0 && known.is_array() && known.dimensions() == 1 {
            self.guess([format!("max({}) > 0", known.value.name)], Source::Chance);
        }
    }

    fn keep_sums(&mut self, known: &Known) {
        if known.dimensions() != 1 || !known.is_whole_number() || !self.is_backed(known, Topic::Sum)
        {
            return;
        }
        let name = &known.value.name;
        let others =
            self.scope.known.iter().filter(|it| it.row < known.row && it.is_whole_number());
        let (arrays, sizes): (Vec<_>, Vec<_>) = others.partition(|it| it.dimensions() > 0);
        let equal = arrays.iter().map(|it| format!("sum({name}) = sum({})", it.value.name));
        let amounts = || sizes.iter().filter(|it| !it.is_count).map(|it| &it.value.name);
        let related = |relation: &'static str| {
            amounts().map(move |it| format!("sum({name}) {relation} {it}"))
        };
        let unequal = arrays.iter().flat_map(|it| {
            ["<", ">"].map(|sign| format!("sum({name}) {sign} sum({})", it.value.name))
        });
        let options: Vec<_> =
            equal.chain(related("=")).chain(related(">=")).chain(unequal).collect();
        self.guess(options, Source::Guess);
    }
}
