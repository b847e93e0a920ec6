//! The layout as statements that read it, as `read/` does in its strict manner.

use super::terms::constant;
use super::truth::listed;
use super::{Place, Writer, boolean, quoted};
use crate::tree::{
    AxisId, End, Format, Item, Kind, Line, Part, Piece, Shape, VariableId, is_touched, may_run_on,
};

fn write(code: &mut String, depth: usize, statement: &str) {
    code.extend([&"    ".repeat(depth), statement, "\n"]);
}

impl Writer<'_> {
    pub(super) fn items(&self, items: &[Item], place: &Place, depth: usize, code: &mut String) {
        for item in items {
            match item {
                Item::Line(line) if let Some((id, width)) = line.wrapped() => {
                    let axis = self.tree.variables[id].axis;
                    let (rows, round) = (self.opened(axis, place), self.fresh(axis));
                    write(
                        code,
                        depth,
                        &format!("for {} in read.wrapped({rows}, {width}):", round.row),
                    );
                    write(code, depth + 1, &self.value(id, &[], &round));
                }
                Item::Line(line) => self.forms(line, true, place, depth, code),
                Item::Repeat { axis, end, body, .. } => {
                    let rows = match end {
                        End::Counted => self.opened(*axis, place),
                        End::Until(rounds, last) => {
                            let last = last.as_deref().map_or("None".into(), quoted);
                            format!("read.until({axis}, {rounds}, {last})")
                        }
                    };
                    let round = self.fresh(*axis);
                    write(code, depth, &format!("for {} in {rows}:", round.row));
                    self.items(body, &round, depth + 1, code);
                }
            }
        }
    }

    fn opened(&self, axis: AxisId, parent: &Place) -> String {
        format!(
            "table.open({axis}, {}, {})",
            parent.row,
            self.term(&self.tree.axes[axis].count, parent)
        )
    }

    /// A whole line, or one round of a group.
    fn forms(&self, line: &Line, is_whole: bool, place: &Place, depth: usize, code: &mut String) {
        let Some(choice) = line.choice else {
            return self.form(&line.forms[0], is_whole, place, depth, code);
        };
        let tree = self.tree;
        let telling: Vec<_> = tree
            .conditions_on(line, place.axis)
            .filter(|_| !(is_whole && line.is_told_by_words()))
            .collect();
        let allowed = listed(&telling, |&index| {
            let rows = self.rows(tree.conditions[index].frame, place);
            format!("holds({rows}, conditions[{index}][2])")
        });
        write(
            code,
            depth,
            &format!("for attempt in read.forms({}, lambda: all([{allowed}])):", line.forms.len()),
        );
        write(code, depth + 1, "with attempt as form:");
        write(code, depth + 2, &format!("table.columns[{choice}].append(form)"));
        for (form, pieces) in line.forms.iter().enumerate() {
            write(code, depth + 2, &format!("if form == {form}:"));
            for id in tree.values_lacking(line, form) {
                write(code, depth + 3, &format!("table.columns[{id}].append(None)"));
            }
            for axis in tree.lists_lacking(choice, form) {
                write(code, depth + 3, &format!("table.open({axis}, {}, 0)", place.row));
            }
            self.form(pieces, is_whole, place, depth + 3, code);
        }
    }

    fn form(
        &self,
        pieces: &[Piece],
        is_whole: bool,
        place: &Place,
        depth: usize,
        code: &mut String,
    ) {
        for (index, piece) in pieces.iter().enumerate() {
            if index > 0 && !piece.touches {
                write(code, depth, "read.space()");
            }
            match (&piece.part, self.tree.axis_along(piece)) {
                (_, Some(axis)) => self.list(axis, &pieces[index..], place, depth, code),
                (Part::Value(id), _) => {
                    write(code, depth, &self.value(*id, &piece.followers, place))
                }
                _ => {
                    let word = quoted(piece.word().unwrap_or_default());
                    write(code, depth, &format!("read.word({word})"));
                }
            }
        }
        let end_round =
            || format!("read.end_round({})", words(&pieces[pieces.len() - 1].followers));
        write(code, depth, &if is_whole { "read.end_line()".into() } else { end_round() });
    }

    /// `pieces` are the list's, and those after it.
    fn list(&self, axis: AxisId, pieces: &[Piece], place: &Place, depth: usize, code: &mut String) {
        let (tree, piece, round) = (self.tree, &pieces[0], self.fresh(axis));
        let cell = |id: VariableId| {
            format!("({id}, {})", self.place_in(place, tree.variables[id].axis).row)
        };
        let ending = tree.unstated_count(axis).map_or("None".into(), |id| {
            let last_word = pieces.get(1).filter(|next| !next.touches).and_then(Piece::word);
            let last_word = last_word.map_or("None".into(), quoted);
            format!("Ending({}, {}, {last_word})", cell(id), words(&piece.followers))
        });
        let (row, count) = (&round.row, self.term(&tree.axes[axis].count, place));
        let (parent, joint) = (&place.row, quoted(&piece.joint));
        let rounds = format!("read.rounds({axis}, {parent}, lambda: {count}, {joint}, {ending})");
        write(code, depth, &format!("for {row}, is_last in {rounds}:"));
        match &piece.part {
            Part::Group(_, line) => self.forms(line, false, &round, depth + 1, code),
            Part::Array(id) if piece.joint.is_empty() => {
                let is_digit = boolean(tree.variables[*id].text().is_none());
                write(code, depth + 1, &format!("read.letter({id}, {is_digit})"));
            }
            Part::Array(id) if is_touched(&piece.followers) => {
                let either = [std::slice::from_ref(&piece.joint), &piece.followers].concat();
                for (test, followers) in [
                    ("if is_last is None:", &*either),
                    ("elif is_last:", &piece.followers),
                    ("else:", &[]),
                ] {
                    write(code, depth + 1, test);
                    write(code, depth + 2, &self.value(*id, followers, &round));
                }
            }
            Part::Array(id) | Part::Value(id) => {
                write(code, depth + 1, &self.value(*id, &[], &round))
            }
            Part::Word(_) => {}
        }
        for &id in &piece.lengths {
            let least = tree.variables[id].bounds.least.saturated();
            write(code, depth, &format!("table.settle({}, {least})", cell(id)));
        }
    }

    fn value(&self, id: VariableId, followers: &[String], place: &Place) -> String {
        let variable = &self.tree.variables[id];
        let statement = match &variable.kind {
            Kind::Text(text) if text.is_alone => format!("read.whole_line({id})"),
            Kind::Text(text) if text.is_quoted => format!("read.quoted({id})"),
            Kind::Text(text) if is_touched(followers) => {
                let shapes = listed(&text.shapes, |shape| match shape {
                    Shape::Word(word) => format!("start == {}", constant(word)),
                    Shape::Pattern(pattern) => format!(
                        "truth(lambda: {}) is not False",
                        self.matches("start", pattern, place)
                    ),
                    Shape::Copy(_) => "True".into(),
                });
                let (longest, followers) = (variable.bounds.most.saturated(), words(followers));
                format!(
                    "read.text_before({id}, {longest}, {followers}, lambda start: any([{shapes}]))"
                )
            }
            Kind::Text(_) => format!("read.text({id})"),
            _ => {
                format!("read.number({id}, r\"{}\")", number_pattern(variable.format(), followers))
            }
        };
        format!("{statement}  # {}", variable.name)
    }
}

fn words(words: &[String]) -> String {
    format!("[{}]", listed(words, |word| quoted(word)))
}

fn number_pattern(Format { width, places }: Format, followers: &[String]) -> String {
    let before = match width.max(1) {
        digits if width > 0 && may_run_on(followers) => {
            format!("[0-9]{{{digits}}}")
        }
        digits => format!("(?:[1-9][0-9]{{{digits},}}|[0-9]{{{digits}}})(?![0-9])"),
    };
    let after = if places > 0 { format!("\\.[0-9]{{{places}}}") } else { String::new() };
    format!("-?{before}{after}")
}
