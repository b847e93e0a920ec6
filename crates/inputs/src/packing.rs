//! Splits a file into its tests, and joins tests into a file.

use crate::description::Description;
use crate::error::Limit;
use crate::expr::Expr;
use crate::input::Input;
use crate::judge::Judge;
use crate::print::spelled;
use crate::table::Table;
use crate::tree::{AxisId, End, Item, ROOT, Tree};
use crate::value::Value;

impl Description {
    /// How many tests one file may have, if it is `T; repeat T { … }` or a lone `repeat until`.
    pub fn most_tests(&self) -> Option<usize> {
        let most = self.tree.tests.map(|_| self.tree.variables[0].bounds.most.saturated())?;
        Some(most.clamp(0, Limit::Values.most() as i64) as usize)
    }

    /// A file for each test. The input itself if it has none, or if they are not valid alone.
    pub fn split(&self, input: &Input) -> Vec<Input> {
        let tests = self.tree.tests.zip(self.own(input)).and_then(|(axis, input)| {
            let whole = input.table(&self.tree)?;
            let one = |row: usize| {
                let mut table = Table::without_tests(&self.tree, axis);
                table.append_tests(&self.tree, whole, axis, row..row + 1);
                Input::new(&self.tree, table)
            };
            let count = whole.row_count(axis);
            (count > 1).then(|| (0..count).map(one).collect())?
        });
        tests.unwrap_or_else(|| vec![input.clone()])
    }

    /// One file with the tests of as many of the first inputs as fit, and how many those are.
    /// The time is linear in what it takes, times its logarithm if a condition spans the tests.
    pub fn join(&self, inputs: &[Input]) -> Option<(Input, usize)> {
        let (tree, alone) = (&self.tree, Some((inputs.first()?.clone(), 1)));
        let (Some(axis), Some(most), 2..) = (tree.tests, self.most_tests(), inputs.len()) else {
            return alone;
        };
        let spanning: Vec<_> = tree
            .conditions
            .iter()
            .filter(|condition| {
                let mut spans =
                    condition.frame == ROOT || tree.variables_of(&condition.test).contains(&0);
                condition.test.walk(&mut |test| {
                    spans |= tree.group_of(test) == Some(ROOT);
                    spans |= test
                        .operands()
                        .iter()
                        .any(|operand| looks_at_other_tests(tree, operand, axis));
                });
                spans
            })
            .collect();
        let shapes_tests = |expr: &Expr| looks_at_other_tests(tree, expr, axis);
        if tree.axes.iter().any(|inner| {
            inner.parent != ROOT && (shapes_tests(&inner.count) || shapes_tests(&inner.first))
        }) || tree.folds.iter().any(|fold| shapes_tests(&fold.item))
        {
            return alone;
        }
        let (mut table, mut taken, mut bytes) = (Table::without_tests(tree, axis), Vec::new(), 0);
        // Steps double until one fails, and then halve.
        let (mut step, mut has_failed) = (1, false);
        while step > 0 && taken.len() < inputs.len() {
            let (mark, count, tests, bytes_before) =
                (table.mark(), taken.len(), table.row_count(axis), bytes);
            let mut fits = inputs[count..].iter().take(step).all(|input| {
                let Some(input) = self.own(input) else { return false };
                let Some(own) = input.table(tree) else { return false };
                bytes += input.text().len();
                let fits = table.row_count(axis) + own.row_count(axis) <= most
                    && bytes <= Limit::Values.most();
                if fits {
                    table.append_tests(tree, own, axis, 0..own.row_count(axis));
                    taken.push(input.clone());
                }
                fits
            });
            let judge = Judge::new(tree, &table);
            fits = fits && spanning.iter().all(|condition| judge.first_break(condition).is_none());
            if !fits {
                table.rewind(&mark);
                table.close_after(axis, 0);
                table.open(axis, tests);
                table.columns[0][0] = Value::small(tests as i64);
                taken.truncate(count);
                (bytes, has_failed) = (bytes_before, true);
            }
            step = if has_failed { step / 2 } else { step * 2 };
        }
        if taken.len() < 2 {
            return alone;
        }
        let text = joined_text(tree, &table, &taken);
        Some((Input::trusted(tree, table, text), taken.len()))
    }
}

fn looks_at_other_tests(tree: &Tree, expr: &Expr, tests: AxisId) -> bool {
    expr.has(&mut |part| match part {
        Expr::Variable(id) => *id == 0,
        Expr::Position(axis) => *axis == tests,
        Expr::At(id, indexes) => tree.above(tree.variables[*id].axis, indexes.len()) == ROOT,
        Expr::Fold(id) => tree.folds[*id].group == ROOT,
        _ => false,
    })
}

impl Table {
    pub fn without_tests(tree: &Tree, tests: AxisId) -> Self {
        let mut table = Self::new(tree);
        table.columns[0].push(Value::small(0));
        table.open(tests, 0);
        table
    }

    pub fn append_tests(
        &mut self,
        tree: &Tree,
        from: &Self,
        tests: AxisId,
        rows: std::ops::Range<usize>,
    ) {
        self.widen(tests, rows.len());
        self.copy_rows(tree, from, tests, rows);
        self.columns[0][0] = Value::small(self.row_count(tests) as i64);
    }
}

/// Copies the tests' text, which is quicker than printing their values again.
fn joined_text(tree: &Tree, table: &Table, inputs: &[Input]) -> String {
    let (mut text, is_counted) = (String::new(), tree.layout.len() > 1);
    let last = match &tree.layout[0] {
        Item::Repeat { end: End::Line(_, last), .. } => format!("{last}\n"),
        _ => String::new(),
    };
    if is_counted {
        text += &spelled(&table.columns[0][0], tree.variables[0].format());
        text.push('\n');
    }
    for input in inputs {
        let tests = input
            .text()
            .split_once('\n')
            .filter(|_| is_counted)
            .map_or(input.text(), |(_, tests)| tests);
        text += tests.strip_suffix(&last).unwrap_or(tests);
    }
    text + &last
}
