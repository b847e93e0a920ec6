//! Reads one line, piece by piece.

use super::{Manner, Read, Reader, Stop};
use crate::error::{FaultKind, Span};
use crate::table::Place;
use crate::tree::{Item, Line, Part, Piece, VariableId, is_touched};
use crate::value::Value;

pub fn is_blank(byte: &u8) -> bool {
    matches!(byte, b' ' | b'\t')
}

impl<'a> Reader<'a> {
    pub(super) fn rest(&self) -> &'a [u8] {
        &self.file.as_bytes()[self.at..self.end]
    }

    fn find_end(&mut self) {
        let rest = &self.file.as_bytes()[self.at..];
        let line = &rest[..memchr::memchr(b'\n', rest).unwrap_or(rest.len())];
        self.end = self.at + line.strip_suffix(b"\r").unwrap_or(line).len();
    }

    fn skip_blanks(&mut self) {
        if self.manner == Manner::Lenient {
            self.at += self.rest().iter().take_while(|byte| is_blank(byte)).count();
        }
    }

    pub(super) fn skip_loose_blanks(&mut self, piece: &Piece) {
        if piece.is_loose {
            self.skip_blanks();
        }
    }

    /// Whether one of a piece's followers stands so many bytes on.
    pub(super) fn is_followed(&self, length: usize, followers: &[String]) -> bool {
        let rest = &self.rest()[length..];
        followers.iter().any(|follower| match &**follower {
            " " => rest.first().is_none_or(is_blank),
            word => rest.starts_with(word.as_bytes()),
        })
    }

    /// Where a round would start with a whole line of text, only blanks at the end are forgiven.
    pub(super) fn is_next_line(&mut self, wanted: &str, round: &[Item]) -> bool {
        self.find_end();
        let line = &self.file[self.at..self.end];
        let is_alone = |id: &usize| self.tree.variables[*id].is_whole_line();
        match (self.manner, &round[0]) {
            (Manner::Strict, _) => line == wanted,
            (_, Item::Line(first)) if first.variables.iter().any(is_alone) => {
                line.trim_ascii_end() == wanted.trim_ascii_end()
            }
            _ => line.split_ascii_whitespace().eq(wanted.split_ascii_whitespace()),
        }
    }

    pub(super) fn skip_line(&mut self, span: Span) -> Read {
        self.at = self.end;
        let after = &self.file.as_bytes()[self.at..];
        match (after.first(), self.manner) {
            (Some(b'\n'), _) => self.at += 1,
            (Some(_), Manner::Strict) => return self.stop(FaultKind::CarriageReturn, span),
            (None, Manner::Strict) => return self.stop(FaultKind::NoLineBreak, span),
            (_, Manner::Lenient) => self.at += after.len().min(2),
        }
        Ok(())
    }

    pub(super) fn line(&mut self, line: &'a Line, place: Place) -> Read {
        let is_past_end = self.is_at_file_end();
        if is_past_end && self.manner == Manner::Strict {
            return self.stop(FaultKind::FileEnds, line.span);
        }
        self.charge(line.variables.len().max(1), line.span)?;
        self.find_end();
        self.forms(line, place).map_err(|stop| {
            if is_past_end {
                Stop { kind: FaultKind::FileEnds, span: line.span, ..stop }
            } else {
                stop
            }
        })?;
        self.skip_line(line.span)
    }

    pub(super) fn wrapped(
        &mut self,
        id: VariableId,
        width: usize,
        place: Place,
        span: Span,
    ) -> Read {
        let axis = self.tree.variables[id].axis;
        let (rows, is_all) = self.open(axis, place, self.file.len() - self.at + 1, span)?;
        self.charge(rows.len(), span)?;
        self.find_end();
        if rows.is_empty() && self.manner == Manner::Lenient && self.rest().iter().all(is_blank) {
            return self.skip_line(span);
        }
        for first in rows.clone().step_by(width) {
            if self.is_at_file_end() {
                return self.stop(FaultKind::FileEnds, span);
            }
            self.find_end();
            for row in (first..rows.end).take(width) {
                self.separate(row > first, row > first, span)?;
                self.value(id, &[], Place { axis, row }, span)?;
            }
            self.end_line(span)?;
            self.skip_line(span)?;
        }
        if is_all { Ok(()) } else { self.stop(FaultKind::FileEnds, span) }
    }

    /// A line without its line break, or one round of a group.
    pub(super) fn forms(&mut self, line: &'a Line, place: Place) -> Read {
        match line.choice {
            None => self.form(&line.forms[0], place),
            Some(choice) => self.any_form(line, choice, place),
        }
    }

    /// Takes the first form that fits the line and its conditions; else the one that comes closest.
    fn any_form(&mut self, line: &'a Line, choice: VariableId, place: Place) -> Read {
        let (start, values, joint) = (self.at, self.values, self.joint);
        self.skip_blanks();
        let (text, first) = (self.rest(), self.at);
        let starts_well = |form: &Vec<Piece>| {
            form[0].word().is_none_or(|word| {
                text.starts_with(word.trim_start().as_bytes()) || word.contains(' ')
            })
        };
        let mut candidates = (0..line.forms.len()).filter(|&form| starts_well(&line.forms[form]));
        self.at = start;
        if let (Some(only), None) = (candidates.clone().next(), candidates.clone().nth(1)) {
            return self.chosen_form(line, choice, only, place);
        }
        let (mark, mut closest) = (self.table.mark(), None);
        for form in &mut candidates {
            let reached = match self.chosen_form(line, choice, form, place) {
                Ok(()) if self.is_allowed(line, place) => return Ok(()),
                Ok(()) => usize::MAX,
                Err(stop) => stop.offset,
            };
            closest =
                closest.filter(|&(_, furthest)| furthest >= reached).or(Some((form, reached)));
            self.table.rewind(&mark);
            (self.at, self.values, self.joint) = (start, values, joint);
        }
        match closest {
            Some((form, reached)) if reached > first => self.chosen_form(line, choice, form, place),
            _ => self.stop(FaultKind::NoForm, line.span),
        }
    }

    fn chosen_form(
        &mut self,
        line: &'a Line,
        choice: VariableId,
        form: usize,
        place: Place,
    ) -> Read {
        self.keep(choice, Value::small(form as i64), self.at);
        let tree = self.tree;
        tree.values_lacking(line, form).for_each(|id| self.keep(id, Value::Absent, self.at));
        for axis in tree.lists_lacking(choice, form) {
            self.table.open(axis, 0);
        }
        self.form(&line.forms[form], place)
    }

    /// Whether the values just read meet the conditions that speak of single rows.
    fn is_allowed(&self, line: &Line, place: Place) -> bool {
        let (tree, eval) = (self.tree, self.eval());
        tree.conditions_on(line, place.axis).map(|index| &tree.conditions[index]).all(|condition| {
            let mut rows = self.table.rows(tree, condition.frame, place).unwrap_or_default();
            rows.all(|row| eval.allows(&condition.test, Place { axis: condition.frame, row }))
        })
    }

    fn form(&mut self, pieces: &'a [Piece], place: Place) -> Read {
        let (mut has_started, mut needs_space) = (false, false);
        for (index, piece) in pieces.iter().enumerate() {
            let Piece { part, followers, span, .. } = piece;
            needs_space |= has_started && !piece.touches;
            self.skip_loose_blanks(piece);
            let start = |reader: &mut Self| reader.separate(needs_space, has_started, *span);
            match part {
                Part::Value(id) if self.tree.variables[*id].is_whole_line() => {
                    self.whole_line(*id, place)
                }
                Part::Value(id) => {
                    start(self)?;
                    self.value(*id, followers, place, *span)?;
                }
                Part::Word(word) => {
                    start(self)?;
                    self.word(word, is_touched(followers), *span)?;
                }
                Part::Array(_) | Part::Group(..) => {
                    let axis = self.tree.axis_along(piece).unwrap_or(place.axis);
                    if !self.list(axis, &pieces[index..], place, start)? {
                        continue;
                    }
                }
            }
            (has_started, needs_space) = (true, false);
        }
        let last = &pieces[pieces.len() - 1];
        if self.joint.is_some() {
            let is_forgiven =
                self.manner == Manner::Lenient && self.rest().first().is_some_and(is_blank);
            let is_over = is_forgiven || self.is_followed(0, &last.followers);
            return if is_over { Ok(()) } else { self.missing(FaultKind::LineGoesOn, last.span) };
        }
        self.end_line(pieces[0].span.to(last.span))
    }

    fn end_line(&mut self, span: Span) -> Read {
        self.skip_blanks();
        match self.rest().iter().position(|byte| !is_blank(byte)) {
            _ if self.at == self.end => Ok(()),
            None => self.stop(FaultKind::Blank, span),
            Some(blanks) => {
                Err(Stop { kind: FaultKind::LineGoesOn, offset: self.at + blanks, span })
            }
        }
    }

    #[inline]
    pub(super) fn separate(&mut self, needs_space: bool, has_started: bool, span: Span) -> Read {
        match (needs_space, self.rest().first()) {
            (false, _) if has_started || self.joint.is_some() => return Ok(()),
            (false, _) => {}
            (true, Some(b' ')) => self.at += 1,
            (true, Some(b'\t')) if self.manner == Manner::Lenient => {}
            (true, Some(b'\t')) => return self.stop(FaultKind::Blank, span),
            (true, Some(_)) => return self.stop(FaultKind::NotTheWord, span),
            (true, None) => return self.stop(FaultKind::LineEnds, span),
        }
        self.skip_blanks();
        Ok(())
    }

    fn word(&mut self, word: &str, is_touched: bool, span: Span) -> Read {
        let word = if self.manner == Manner::Lenient && !self.rest().starts_with(word.as_bytes()) {
            word.trim_start()
        } else {
            word
        };
        match self.rest().strip_prefix(word.as_bytes()) {
            Some(after) if is_touched || after.first().is_none_or(is_blank) => {
                self.at += word.len()
            }
            _ => return self.missing(FaultKind::NotTheWord, span),
        }
        Ok(())
    }

    pub(super) fn missing(&self, otherwise: FaultKind, span: Span) -> Read {
        let kind = match self.rest().first() {
            None => FaultKind::LineEnds,
            Some(byte) if is_blank(byte) => FaultKind::Blank,
            Some(_) => otherwise,
        };
        self.stop(kind, span)
    }
}
