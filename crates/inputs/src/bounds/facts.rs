//! The conditions that bear on bounds, and what follows from the others: a tree has one edge
//! fewer than vertices, and distinct values need room.

use crate::condition::{Condition, Kinship, Tally, Test, Tuples};
use crate::error::Span;
use crate::evaluate::is_bracket;
use crate::expr::{Binary, Expr, Relation};
use crate::tree::{AxisId, Fact, Guard, ROOT, Shape, Tree, VariableId};

pub struct Collector<'a> {
    pub tree: &'a Tree,
    facts: Vec<Fact>,
}

pub fn at_most(a: Expr, b: Expr) -> Test {
    Test::Compare(a, Relation::AtMost, b)
}

fn within(least: Expr, expr: &Expr, most: Expr) -> Test {
    Test::All(vec![at_most(least, expr.clone()), at_most(expr.clone(), most)])
}

pub fn of(tree: &Tree) -> Vec<Fact> {
    let mut collector = Collector { tree, facts: Vec::new() };
    for Condition { test, frame, span } in &tree.conditions {
        if tree.group_of(test).is_none() || matches!(test, Test::Among(..)) {
            collector.add(test.clone(), *frame, None, *span);
        }
    }
    for axis in &tree.axes[1..] {
        collector.length(&axis.count, axis.parent, axis.guard, axis.span);
    }
    for (id, variable) in tree.variables.iter().enumerate() {
        let it = Expr::Variable(id);
        if let Some(text) = variable.text() {
            let lengths = text.shapes.iter().map(|shape| lengths_of(tree, &it, shape));
            collector.add(Test::Any(lengths.collect()), variable.axis, None, variable.span);
        } else if variable.axis != ROOT
            && let Some(rows) =
                tree.rows_within(variable.axis, variable.group).filter(|_| variable.guard.is_none())
            && let Some([least, most]) = tree.reach(&it, variable.group)
            && (least.constant().is_none()
                || most.constant().is_none()
                || least.constant() > most.constant())
        {
            let room = Test::Any(vec![at_most(rows, Expr::small(0)), at_most(least, most)]);
            collector.add(room, variable.group, None, variable.span);
        }
    }
    for condition in &tree.conditions {
        collector.follow(condition);
    }
    collector.facts
}

fn lengths_of(tree: &Tree, text: &Expr, shape: &Shape) -> Test {
    let (least, most) = match shape {
        Shape::Pattern(pattern) => pattern.lengths(),
        Shape::Word(word) => {
            let length = Expr::small(word.as_word().map_or(0, |word| word.letters as i64));
            (length.clone(), Some(length))
        }
        Shape::Copy(other) if tree.variables[*other].text().is_some() => {
            return Test::Among(text.clone().length(), *other);
        }
        Shape::Copy(_) => (Expr::small(0), None),
    };
    let below = most.map(|most| at_most(text.clone().length(), most));
    Test::All([at_most(least, text.clone().length())].into_iter().chain(below).collect())
}

impl Collector<'_> {
    fn add(&mut self, test: Test, frame: AxisId, guard: Option<Guard>, span: Span) {
        let tree = self.tree;
        let (mut axes, mut guards) = (vec![frame], Vec::from_iter(guard));
        for part in test.parts() {
            match part {
                Expr::Variable(id) | Expr::At(id, _) => guards.extend(tree.variables[*id].guard),
                Expr::Fold(id) => {
                    let fold = &tree.folds[*id];
                    guards.extend(tree.axes[fold.over].guard);
                    if fold.operator != Binary::Add {
                        axes.push(fold.over);
                        guards.extend(tree.guards_in([&fold.item]));
                    }
                }
                _ => {}
            }
        }
        let mut variables = tree.variables_of(&test);
        // A sum also depends on how many items it has.
        let outer = variables.iter().flat_map(|&id| tree.between(tree.variables[id].axis, frame));
        let mut counts = tree.counts_of(outer);
        counts.retain(|id| !variables.contains(id));
        variables.extend(counts);
        self.facts.push(Fact { test, span, variables, axes, guards });
    }

    /// A count is whole and not negative.
    fn length(&mut self, count: &Expr, frame: AxisId, guard: Option<Guard>, span: Span) {
        self.add(at_most(Expr::small(0), count.clone()), frame, guard, span);
        let remainder = match count {
            _ if self.tree.is_whole(count) => return,
            Expr::Binary(Binary::Divide, above, below) => {
                (**above).clone().binary(Binary::Modulo, (**below).clone())
            }
            _ => count.clone().binary(Binary::Modulo, Expr::small(1)),
        };
        self.add(Test::Compare(remainder, Relation::Equal, Expr::small(0)), frame, guard, span);
    }

    fn follow(&mut self, condition: &Condition) {
        let (tree, Condition { test, frame, span }) = (self.tree, condition);
        let column = |id: VariableId| Tuples {
            items: vec![Expr::Variable(id)],
            over: tree.variables[id].axis,
        };
        let guard_of = |expr: &Expr| tree.guards_in([expr]).first().copied();
        let follows = match test {
            Test::Distinct { sources, group } => self.distinct(sources, *group),
            Test::Graph(graph) => self.graph(graph),
            Test::Balanced(text @ Expr::Variable(id)) => {
                let letters = tree.variables[*id].text().map(|text| text.alphabet.letters());
                letters.is_some_and(|mut letters| letters.all(is_bracket)).then(|| {
                    let remainder = text.clone().length().binary(Binary::Modulo, Expr::small(2));
                    Test::Compare(remainder, Relation::Equal, Expr::small(0))
                })
            }
            Test::Kin(kinship, [part, whole]) => {
                let relation = match kinship {
                    Kinship::Anagram => Relation::Equal,
                    Kinship::Subsequence => Relation::AtMost,
                };
                Some(Test::Compare(part.clone().length(), relation, whole.clone().length()))
            }
            Test::Tally(id, tally) => self
                .count(&column(*id), tree.variables[*id].group)
                .filter(|_| tree.variables[*id].guard.is_none())
                .and_then(|rows| rows_for(tally, rows)),
            Test::Matches(text, pattern) => {
                pattern
                    .counts
                    .iter()
                    .for_each(|count| self.length(count, *frame, guard_of(text), *span));
                Some(lengths_of(tree, text, &Shape::Pattern(pattern.clone())))
            }
            Test::Among(item, id) if tree.variables[*id].guard.is_none() => {
                let rows = self.count(&column(*id), tree.variables[*id].group);
                rows.into_iter().for_each(|rows| {
                    self.add(at_most(Expr::small(1), rows), *frame, guard_of(item), *span)
                });
                None
            }
            Test::Permutation(id, start) => {
                let variable = &tree.variables[*id];
                let rows = tree
                    .between(variable.axis, variable.group)
                    .map(|axis| tree.axes[axis].count.clone());
                let last = rows.fold(Expr::small(1), Expr::times).plus(start.clone().offset(-1));
                self.add(
                    within(start.clone(), &Expr::Variable(*id), last),
                    variable.axis,
                    None,
                    *span,
                );
                None
            }
            Test::Sorted(id, relation) => {
                self.ends_of_sorted(*id, *relation);
                relation.is_strict().then(|| self.distinct(&[column(*id)], *frame)).flatten()
            }
            _ => None,
        };
        follows.into_iter().for_each(|test| self.add(test, *frame, None, *span));
        self.fixed_indexes(condition);
    }

    /// With `sorted(A)`, `1 <= A[1]` and `A[N] <= 10^9` bound all of `A`.
    fn ends_of_sorted(&mut self, id: VariableId, order: Relation) {
        let tree = self.tree;
        let (variable, axis) = (&tree.variables[id], &tree.axes[tree.variables[id].axis]);
        let mut ends = [axis.first.clone(), axis.last()];
        if order.is_falling() {
            ends.reverse();
        }
        let [lowest, highest] = ends.map(|index| Expr::At(id, vec![index]));
        let is_one_run = variable.guard.is_none() && variable.group == axis.parent;
        for Condition { test, frame, span } in tree.conditions.iter().filter(|_| is_one_run) {
            for (end, relation, bound) in
                test.sides().filter(|_| tree.is_within(variable.group, *frame))
            {
                let relation = match relation {
                    Relation::Equal if *end == lowest => Relation::AtLeast,
                    Relation::Equal if *end == highest => Relation::AtMost,
                    Relation::Less | Relation::AtMost if *end == highest => relation,
                    Relation::Greater | Relation::AtLeast if *end == lowest => relation,
                    _ => continue,
                };
                let on_all = Test::Compare(Expr::Variable(id), relation, bound.clone());
                self.add(on_all, variable.axis, None, *span);
            }
        }
    }

    /// `A[K] = 0` needs `A` to have a K-th value.
    fn fixed_indexes(&mut self, Condition { test, frame, span }: &Condition) {
        let tree = self.tree;
        let is_always_there = |id: &VariableId| tree.variables[*id].guard.is_none();
        let is_moving = test.operands().iter().any(|operand| operand.is_moving());
        if is_moving
            || tree.group_of(test).is_some()
            || !tree.variables_of(test).iter().all(is_always_there)
        {
            return;
        }
        for part in test.operands().into_iter().flat_map(Expr::parts) {
            let Expr::At(id, indexes) = part else { continue };
            let axes = tree.between(tree.variables[*id].axis, ROOT).map(|axis| &tree.axes[axis]);
            for (axis, index) in axes.zip(indexes.iter().rev()) {
                let exists = within(axis.first.clone(), index, axis.last());
                if tree.frame_of_test(&exists).is_some_and(|outer| tree.is_within(*frame, outer)) {
                    self.add(exists, *frame, None, *span);
                }
            }
        }
    }
}

/// What a tally asks of the number of values.
fn rows_for(tally: &Tally, rows: Expr) -> Option<Test> {
    match tally.clone() {
        Tally::Occurs { least, most, singles } => {
            (least == most && least.constant()?.small()? > 0).then_some(())?;
            let remainder = rows.minus(singles).binary(Binary::Modulo, least);
            Some(Test::Compare(remainder, Relation::Equal, Expr::small(0)))
        }
        Tally::Covers { first, last } => Some(at_most(last.minus(first.offset(-1)), rows)),
    }
}
