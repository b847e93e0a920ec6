//! Parses lines, the lists in them, and repeats.

use super::lexer::Token;
use super::parser::{Parsed, Parser};
use super::{Dimension, Entry, EntryKind, Extent, Head, Length, Statement};
use crate::error::{ErrorKind, Expected, Limit, Span};

impl<'a> Parser<'a> {
    pub fn statement(&mut self) -> Parsed<Statement<'a>> {
        let start = self.span();
        if !self.eat("repeat") {
            return Ok(Statement::Line(self.forms()?, self.since(start)));
        }
        let head = self.head()?;
        let span = self.since(start);
        let has_colon = self.eat(":");
        let opening = self.span();
        let has_braces = self.eat("{");
        let body = if has_braces {
            let body = self.nested(Self::statements)?;
            if !self.eat("}") {
                return Err(ErrorKind::Unclosed.at(opening));
            }
            body
        } else if has_colon {
            vec![self.nested(Self::statement)?]
        } else {
            return Err(self.expected(Expected::Body));
        };
        if body.is_empty() {
            return Err(ErrorKind::NoLayout.at(self.since(opening)));
        }
        Ok(Statement::Repeat { head, body, has_braces, span })
    }

    fn head(&mut self) -> Parsed<Head<'a>> {
        if self.eat("until") {
            let line = match self.peek() {
                Token::Quoted(line) => Some(line.clone()),
                Token::Word("end") => None,
                _ => return Err(self.expected(Expected::Terminator)),
            };
            self.advance();
            return Ok(Head::Until(line));
        }
        if *self.ahead(1) != Token::Word("in") {
            return Ok(Head::Counted(None, self.extent()?));
        }
        let counter = self.name()?;
        self.advance();
        let first = Some(self.term()?);
        self.expect("..")?;
        Ok(Head::Counted(Some(counter), Extent { first, last: self.term()? }))
    }

    fn extent(&mut self) -> Parsed<Extent<'a>> {
        let term = self.term()?;
        Ok(if self.eat("..") {
            Extent { first: Some(term), last: self.term()? }
        } else {
            Extent { first: None, last: term }
        })
    }

    fn dimension(&mut self) -> Parsed<Dimension<'a>> {
        self.expect("[")?;
        let length = if self.eat("?") {
            Length::Unstated(self.name()?)
        } else {
            Length::Stated(self.extent()?)
        };
        let joint = match self.eat("by").then(|| self.peek().clone()) {
            Some(Token::Quoted(joint)) => {
                self.advance();
                Some(joint)
            }
            Some(_) => return Err(self.expected(Expected::Joint)),
            None => None,
        };
        let wrap = self.eat("wrap").then(|| self.width()).transpose()?;
        self.expect("]")?;
        Ok(Dimension { length, joint, wrap: wrap.or_else(|| self.eat("?").then_some(usize::MAX)) })
    }

    fn width(&mut self) -> Parsed<usize> {
        let width = match self.peek() {
            Token::Number(number, format) if format.places == 0 => number.small(),
            _ => None,
        };
        let width = width.and_then(|it| it.try_into().ok()).filter(|&it| it > 0);
        let width = width.ok_or_else(|| self.expected(Expected::Width))?;
        self.advance();
        Ok(width)
    }

    fn forms(&mut self) -> Parsed<Vec<Vec<Entry<'a>>>> {
        let forms = self.list("|", Self::form)?;
        self.within(Limit::Forms, forms.len())?;
        Ok(forms)
    }

    fn form(&mut self) -> Parsed<Vec<Entry<'a>>> {
        let mut entries = self.entries()?;
        while !(self.is_at_line_end() || self.is_next("|") || self.is_next(")")) {
            let (first, touches) = (entries.len(), self.touches());
            entries.extend(self.entries()?);
            entries[first].touches = touches;
        }
        Ok(entries)
    }

    /// One entry; or for a list, all that spell it.
    fn entries(&mut self) -> Parsed<Vec<Entry<'a>>> {
        let start = self.span();
        let kind = if let Token::Quoted(word) = self.peek().clone() {
            self.advance();
            EntryKind::Word(word)
        } else if self.eat("(") {
            let forms = self.nested(Self::forms)?;
            self.expect(")")?;
            EntryKind::Group(forms, self.dimension()?)
        } else if self.is_next("[") {
            let list = self.nested(Self::bracketed)?;
            if !(self.is_next("[") && self.touches()) {
                return Ok(list);
            }
            EntryKind::Group(vec![list], self.dimension()?)
        } else {
            let (name, mut dimensions) = (self.name()?, Vec::new());
            while self.is_next("[") {
                dimensions.push(self.dimension()?);
                self.within(Limit::Nesting, self.depth + dimensions.len())?;
            }
            EntryKind::Named(name, dimensions)
        };
        Ok(vec![Entry { kind, touches: false, is_listed: false, span: self.since(start) }])
    }

    /// `[a, b]` or `[A[N]]`, with its brackets and commas as words.
    fn bracketed(&mut self) -> Parsed<Vec<Entry<'a>>> {
        let word = |word: &str, span: Span| Entry {
            kind: EntryKind::Word(word.into()),
            touches: false,
            is_listed: false,
            span,
        };
        let mut entries = vec![word("[", self.advance())];
        while !self.is_next("]") {
            if entries.len() > 1 {
                entries.push(word(",", self.span()));
                self.eat(",").then_some(()).ok_or_else(|| self.expected(Expected::Symbol("]")))?;
            }
            let mut item = self.entries()?;
            let Entry { kind, span, .. } = &mut item[0];
            let dimensions = match kind {
                EntryKind::Word(_) => &mut [][..],
                EntryKind::Named(_, dimensions) => dimensions,
                EntryKind::Group(_, dimension) => std::slice::from_mut(dimension),
            };
            // Beside others, an empty array would leave a comma over.
            if !dimensions.is_empty() && (entries.len() > 1 || self.is_next(",")) {
                return Err(ErrorKind::NotAloneInList.at(*span));
            }
            for dimension in dimensions {
                dimension.joint.get_or_insert_with(|| ",".into());
            }
            entries.extend(item);
            // An item may have several pieces, as a string with a format does.
            while self.touches() && matches!(self.peek(), Token::Quoted(_) | Token::Word(_)) {
                entries.extend(self.entries()?);
            }
        }
        entries.push(word("]", self.advance()));
        entries[1..].iter_mut().for_each(|entry| (entry.touches, entry.is_listed) = (true, true));
        Ok(entries)
    }
}
