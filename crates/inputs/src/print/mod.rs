//! Writes a table in the judge's exact form.

mod numerals;

use crate::number::Number;
use crate::table::{Place, Table};
use crate::tree::{End, Format, Item, Line, Part, Piece, Tree, Variable};
use crate::value::Value;
use std::ops::Range;

type Column<'a> = (&'a [Value], Format);

struct Printer<'a> {
    tree: &'a Tree,
    table: &'a Table,
    text: Vec<u8>,
}

/// The table must be finished and well formed.
pub fn print(tree: &Tree, table: &Table) -> String {
    let text = Vec::with_capacity(12 * table.columns.iter().map(Vec::len).sum::<usize>());
    let mut printer = Printer { tree, table, text };
    printer.items(&tree.layout, Place::ROOT);
    let text = String::from_utf8(printer.text).expect("only text is written");
    let signature = tree.signature.as_ref().filter(|(it, _)| it.has_rows());
    signature.and_then(|(it, _)| it.of_rows(&text)).unwrap_or(text)
}

/// One value, as [`print`] writes it.
fn spelled(value: &Value, format: Format) -> String {
    match value {
        Value::Number(number) => {
            let digits = number.digits();
            let zeros = (format.width.max(1) + format.places).saturating_sub(digits.len());
            let sign = if number.is_negative() { "-" } else { "" };
            let mut text = [sign, &"0".repeat(zeros), &digits].concat();
            if format.places > 0 {
                text.insert(text.len() - format.places, '.');
            }
            text
        }
        Value::Text(word) => word.text.clone(),
        Value::Absent => String::new(),
    }
}

impl<'a> Printer<'a> {
    fn items(&mut self, items: &[Item], place: Place) {
        for item in items {
            match item {
                Item::Line(line) if let Some((id, width)) = line.wrapped() => {
                    let variable = &self.tree.variables[id];
                    let rows = self.table.children(variable.axis, place.row).unwrap_or_default();
                    for values in self.table.columns[id][rows].chunks(width) {
                        write_values(&mut self.text, values, variable, b" ");
                        self.text.push(b'\n');
                    }
                }
                Item::Line(line) => {
                    self.line(line, place);
                    self.text.push(b'\n');
                }
                Item::Repeat { axis, end, body, .. } => {
                    let rows = self.table.children(*axis, place.row).unwrap_or_default();
                    match self.plain_columns(body) {
                        Some(columns) => write_rows(&mut self.text, &columns, rows),
                        None => rows.for_each(|row| self.items(body, Place { axis: *axis, row })),
                    }
                    if let End::Until(_, Some(last)) = end {
                        self.text.extend(last.bytes().chain([b'\n']));
                    }
                }
            }
        }
    }

    /// The values of a body that is one line like `u v w`, which needs no decisions row by row.
    fn plain_columns(&self, body: &[Item]) -> Option<Vec<Column<'a>>> {
        let [Item::Line(Line { choice: None, forms, .. })] = body else { return None };
        let column = |piece: &Piece| match piece.part {
            Part::Value(id) if !piece.touches && !self.tree.variables[id].is_quoted() => {
                Some((&self.table.columns[id][..], self.tree.variables[id].format()))
            }
            _ => None,
        };
        forms[0].iter().map(column).collect()
    }

    /// Without its line break.
    fn line(&mut self, line: &Line, place: Place) {
        let (tree, table) = (self.tree, self.table);
        let form =
            line.choice.and_then(|choice| table.columns[choice][place.row].as_small()).unwrap_or(0);
        let (mut has_started, mut needs_space) = (false, false);
        for piece in &line.forms[form as usize] {
            needs_space |= has_started && !piece.touches;
            let rows = match tree.axis_along(piece) {
                Some(axis) => table.children(axis, place.row).unwrap_or_default(),
                None => place.row..place.row + 1,
            };
            if rows.is_empty() {
                continue;
            }
            self.text.extend(needs_space.then_some(b' '));
            (has_started, needs_space) = (true, false);
            match &piece.part {
                Part::Word(word) => self.text.extend_from_slice(word.as_bytes()),
                Part::Value(id) | Part::Array(id) => {
                    let (values, variable) = (&table.columns[*id][rows], &tree.variables[*id]);
                    write_values(&mut self.text, values, variable, piece.joint.as_bytes());
                }
                Part::Group(axis, round) => {
                    for row in rows.clone() {
                        self.text.extend(piece.joint.bytes().filter(|_| row > rows.start));
                        self.line(round, Place { axis: *axis, row });
                    }
                }
            }
        }
    }
}

fn write_values(text: &mut Vec<u8>, values: &[Value], variable: &Variable, joint: &[u8]) {
    let (format, is_quoted) = (variable.format(), variable.is_quoted());
    let done = match joint {
        &[joint] if format == Format::default() => {
            numerals::write_rows(text, [&values[..values.len() - 1]], joint)
        }
        _ => 0,
    };
    for (index, value) in values[done..].iter().enumerate() {
        text.extend_from_slice(if index > 0 { joint } else { &[] });
        match value {
            Value::Text(word) if is_quoted => {
                let escaped = word.text.replace('\\', "\\\\").replace('"', "\\\"");
                text.extend(["\"", &escaped, "\""].into_iter().flat_map(str::bytes));
            }
            _ => write(text, value, format),
        }
    }
}

fn write_rows<'a>(text: &mut Vec<u8>, columns: &[Column<'a>], rows: Range<usize>) {
    let own = |column: &Column<'a>| &column.0[rows.clone()];
    let done = match columns {
        _ if columns.iter().any(|(_, format)| *format != Format::default()) => 0,
        [a] => numerals::write_rows(text, [a].map(own), b'\n'),
        [a, b] => numerals::write_rows(text, [a, b].map(own), b'\n'),
        [a, b, c] => numerals::write_rows(text, [a, b, c].map(own), b'\n'),
        _ => 0,
    };
    for row in rows.skip(done) {
        for (index, &(column, format)) in (1..).zip(columns) {
            write(text, &column[row], format);
            text.push(if index < columns.len() { b' ' } else { b'\n' });
        }
    }
}

fn write(text: &mut Vec<u8>, value: &Value, format: Format) {
    match value {
        Value::Number(Number::Small(value)) if format == Format::default() => {
            numerals::write(text, *value);
        }
        Value::Text(word) => text.extend_from_slice(word.text.as_bytes()),
        _ => text.extend_from_slice(spelled(value, format).as_bytes()),
    }
}
