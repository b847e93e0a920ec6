//! Reads a file into a table, and finds its first fault.

mod lines;
mod lists;
mod numbers;
mod values;

use crate::error::{Fault, FaultKind, Limit, Span};
use crate::evaluate::Evaluator;
use crate::table::{Place, Table};
use crate::tree::{AxisId, End, Item, Kind, Tree, VariableId};
use crate::value::Value;
use std::ops::Range;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Manner {
    /// The judge's exact form.
    Strict,
    /// Forgives blanks, line ends, and decimals with too few places.
    Lenient,
}

/// A fault before its line and column are counted.
#[derive(Clone, Copy)]
struct Stop {
    kind: FaultKind,
    offset: usize,
    span: Span,
}

impl Stop {
    /// An editor shows a lone CR as a line break, so any other account of its line would baffle.
    fn or_lone_carriage_return(self, file: &str) -> Self {
        let bytes = file.as_bytes();
        let is_lone = |at: &usize| bytes.get(at + 1).is_some_and(|&next| next != b'\n');
        let line = bytes.iter().skip(self.offset).take_while(|&&byte| byte != b'\n').count();
        memchr::memchr_iter(b'\r', bytes)
            .take_while(|&at| at < self.offset + line)
            .find(is_lone)
            .map_or(self, |offset| Self { kind: FaultKind::CarriageReturn, offset, ..self })
    }
}

type Read<T = ()> = Result<T, Stop>;

struct Reader<'a> {
    tree: &'a Tree,
    file: &'a str,
    manner: Manner,
    table: Table,
    /// Where each value stands. Only kept on the second reading of a faulty file.
    offsets: Option<Vec<Vec<u32>>>,
    at: usize,
    /// Where the line at hand ends, without its line break.
    end: usize,
    /// What parts the rounds of the list at hand.
    joint: Option<&'a str>,
    values: usize,
}

pub fn read(tree: &Tree, file: &str, manner: Manner) -> Result<Table, Fault> {
    if file.len() > Limit::InputBytes.most() {
        return Err(Fault::new(FaultKind::Limit(Limit::InputBytes), file, 0, Span::default()));
    }
    let Some((signature, span)) = tree.signature.as_ref().filter(|(it, _)| it.has_rows()) else {
        return read_as_laid_out(tree, file, manner);
    };
    // A place in the rows is none in the file, so a fault points at the start of its line.
    let at_line = |kind, index: usize, span| {
        let offset = file.split_inclusive('\n').take(index).map(str::len).sum();
        Fault::new(kind, file, offset, span)
    };
    let unlike = |index| at_line(FaultKind::NotAsOnSite, index, *span);
    let rows = signature.to_rows(file).map_err(unlike)?;
    let table = read_as_laid_out(tree, &rows, manner).map_err(|fault| {
        at_line(fault.kind, if signature.is_class { 1 } else { fault.line - 1 }, fault.span)
    })?;
    let exact = signature.of_rows(&rows).unwrap_or_default();
    match exact.split('\n').zip(file.split('\n')).position(|(exact, given)| exact != given) {
        index if manner == Manner::Strict && exact != file => Err(unlike(index.unwrap_or(1))),
        _ => Ok(table),
    }
}

fn read_as_laid_out(tree: &Tree, file: &str, manner: Manner) -> Result<Table, Fault> {
    let mut reader = Reader::new(tree, file, manner);
    let stop = reader.file().err();
    let eval = Evaluator::new(tree, &reader.table);
    // Rounds that no count announced, and that were cut short, would pass for all of them.
    let is_whole = stop.is_none()
        || !tree.variables.iter().any(|it| matches!(it.kind, Kind::Rounds | Kind::Length));
    let conditions =
        tree.conditions.iter().filter(|condition| is_whole || tree.is_local(&condition.test));
    let breaks: Vec<_> = conditions
        .filter_map(|condition| Some((condition, eval.first_break(condition)?)))
        .collect();
    if stop.is_none() && breaks.is_empty() {
        return Ok(reader.table);
    }
    let mut reader = Reader {
        offsets: Some(vec![Vec::new(); tree.variables.len()]),
        ..Reader::new(tree, file, manner)
    };
    let stop = reader.file().err();
    let mut eval = Evaluator::new(tree, &reader.table);
    eval.offsets = reader.offsets.as_deref();
    let stops = breaks.into_iter().map(|(condition, broken)| Stop {
        kind: broken.limit.map_or(FaultKind::Broken, FaultKind::Limit),
        offset: eval.offset_of(condition, broken),
        span: condition.span,
    });
    let first = stops
        .chain(stop)
        .min_by_key(|stop| (matches!(stop.kind, FaultKind::Limit(_)), stop.offset))
        .map(|stop| stop.or_lone_carriage_return(file));
    first.map_or_else(
        || Ok(reader.table.clone()),
        |stop| Err(Fault::new(stop.kind, file, stop.offset, stop.span)),
    )
}

impl<'a> Reader<'a> {
    fn new(tree: &'a Tree, file: &'a str, manner: Manner) -> Self {
        let at = if manner == Manner::Lenient && file.starts_with('\u{feff}') {
            '\u{feff}'.len_utf8()
        } else {
            0
        };
        let table = Table::new(tree);
        Self { tree, file, manner, table, offsets: None, at, end: 0, joint: None, values: 0 }
    }

    fn stop<T>(&self, kind: FaultKind, span: Span) -> Read<T> {
        Err(Stop { kind, offset: self.at, span })
    }

    fn eval(&self) -> Evaluator<'_> {
        Evaluator::new(self.tree, &self.table)
    }

    #[inline]
    fn keep(&mut self, id: VariableId, value: Value, offset: usize) {
        self.table.columns[id].push(value);
        if let Some(offsets) = &mut self.offsets {
            offsets[id].truncate(self.table.columns[id].len() - 1);
            offsets[id].push(offset as u32);
        }
    }

    fn charge(&mut self, values: usize, span: Span) -> Read {
        self.values = self.values.saturating_add(values);
        if self.values > Limit::Values.most() {
            self.stop(FaultKind::Limit(Limit::Values), span)
        } else {
            Ok(())
        }
    }

    fn is_at_file_end(&self) -> bool {
        let rest = &self.file[self.at..];
        rest.is_empty() || (self.manner == Manner::Lenient && rest.trim_ascii_start().is_empty())
    }

    fn file(&mut self) -> Read {
        self.items(&self.tree.layout, Place::ROOT)?;
        if self.is_at_file_end() {
            Ok(())
        } else {
            self.stop(FaultKind::FileGoesOn, Span::default())
        }
    }

    fn items(&mut self, items: &'a [Item], place: Place) -> Read {
        items.iter().try_for_each(|item| match item {
            Item::Line(line) if let Some((id, width)) = line.wrapped() => {
                self.wrapped(id, width, place, line.span)
            }
            Item::Line(line) => self.line(line, place),
            Item::Repeat { axis, end: End::Counted, body, span } => {
                self.counted(*axis, body, place, *span)
            }
            Item::Repeat { axis, end: End::Until(rounds, last), body, span } => {
                self.until(*axis, *rounds, last.as_deref(), body, *span)
            }
        })
    }

    /// Opens no more than `room` rows, so a wild count costs nothing. Says whether that was all.
    fn open(
        &mut self,
        axis: AxisId,
        parent: Place,
        room: usize,
        span: Span,
    ) -> Read<(Range<usize>, bool)> {
        if let Ok(rows) = self.table.children(axis, parent.row) {
            return Ok((rows, true));
        }
        let Ok(count) = self.eval().count(axis, parent) else {
            return self.stop(FaultKind::BadCount, span);
        };
        if count.min(room)
            > Limit::Values.most() - self.table.row_count(axis).min(Limit::Values.most())
        {
            return self.stop(FaultKind::Limit(Limit::Values), span);
        }
        Ok((self.table.open(axis, count.min(room)), count <= room))
    }

    fn counted(&mut self, axis: AxisId, body: &'a [Item], place: Place, span: Span) -> Read {
        let has_line =
            body.iter().any(|item| matches!(item, Item::Line(it) if it.wrapped().is_none()));
        let room = if has_line { self.file.len() - self.at + 1 } else { usize::MAX };
        let (rows, is_all) = self.open(axis, place, room, span)?;
        self.charge(if has_line { 0 } else { rows.len() }, span)?;
        rows.into_iter().try_for_each(|row| self.items(body, Place { axis, row }))?;
        if is_all { Ok(()) } else { self.stop(FaultKind::FileEnds, span) }
    }

    fn until(
        &mut self,
        axis: AxisId,
        rounds: VariableId,
        last: Option<&str>,
        body: &'a [Item],
        span: Span,
    ) -> Read {
        let first = self.table.open(axis, 0).start;
        loop {
            let (row, start) = (self.table.row_count(axis), self.at);
            let is_last = match last {
                Some(_) if self.at == self.file.len() => {
                    return self.stop(FaultKind::FileEnds, span);
                }
                Some(last) => self.is_next_line(last, body),
                None => self.is_at_file_end(),
            };
            if is_last && row == first {
                return self.stop(FaultKind::NoRounds, span);
            } else if is_last {
                self.keep(rounds, Value::small((row - first) as i64), start);
                return if last.is_some() { self.skip_line(span) } else { Ok(()) };
            }
            self.table.widen(axis, 1);
            self.items(body, Place { axis, row })?;
            if self.at == start {
                return self.stop(FaultKind::FileGoesOn, span);
            }
        }
    }
}
