//! Declares the names of one line, and of the lists in it.

use super::layout::Scope;
use super::{Meaning, Resolved, Resolver};
use crate::error::{ErrorKind, Span};
use crate::expr::Expr;
use crate::syntax::{Dimension, Entry, EntryKind, Length, Name};
use crate::tree::{End, Guard, Item, Kind, Line, Part, Piece, VariableId};

fn lone_form(form: Vec<Piece>, variables: Vec<VariableId>, span: Span) -> Line {
    Line { choice: None, forms: vec![form], variables, span }
}

impl<'a> Resolver<'a> {
    pub(super) fn whole_line(
        &mut self,
        forms: &[Vec<Entry<'a>>],
        span: Span,
        scope: &Scope,
    ) -> Resolved<Item> {
        if let [form] = forms
            && let [Entry { kind: EntryKind::Named(name, dimensions), .. }] = &form[..]
            && dimensions.len() > 1
        {
            return self.matrix(*name, dimensions, span, scope);
        }
        let line = self.line(forms, span, scope)?;
        self.linked(line).map(Item::Line)
    }

    fn line(&mut self, forms: &[Vec<Entry<'a>>], span: Span, scope: &Scope) -> Resolved<Line> {
        if forms.len() > 1 && scope.guard.is_some() {
            return Err(ErrorKind::FormsInForm.at(span));
        }
        let kind = Kind::Choice(forms.len());
        let choice =
            (forms.len() > 1).then(|| self.add_variable("", span, kind, scope, 0)).transpose()?;
        let mut line = Line { choice, forms: Vec::new(), variables: Vec::new(), span };
        for (index, form) in forms.iter().enumerate() {
            let guard = choice.map(|choice| Guard { choice, forms: 1 << index });
            let scope = Scope { guard: guard.or(scope.guard), ..scope.clone() };
            let pieces = form.iter().map(|entry| self.piece(entry, &scope, &mut line.variables));
            line.forms.push(pieces.collect::<Resolved<_>>()?);
        }
        let words =
            |form: &Vec<Piece>| form.iter().filter_map(Piece::word).map(str::to_owned).collect();
        self.forms.extend(choice.map(|choice| (choice, line.forms.iter().map(words).collect())));
        Ok(line)
    }

    fn piece(
        &mut self,
        &Entry { ref kind, touches, is_listed, span }: &Entry<'a>,
        scope: &Scope,
        of_line: &mut Vec<VariableId>,
    ) -> Resolved<Piece> {
        let mut lengths = Vec::new();
        let piece = match kind {
            EntryKind::Word(word) => Piece::new(Part::Word(word.clone()), span),
            EntryKind::Named(name, dimensions) => match &dimensions[..] {
                [] => {
                    Piece::new(Part::Value(self.of_line(*name, None, span, scope, of_line)?), span)
                }
                [dimension] => {
                    let range = self.range(dimension, scope, &mut lengths)?;
                    let id = self.of_line(*name, Some(range), span, scope, of_line)?;
                    list(Part::Array(id), dimension, span)
                }
                _ if is_listed => {
                    self.nested_lists(*name, dimensions, span, scope, &mut lengths)?
                }
                _ => return Err(ErrorKind::MatrixNotAlone.at(span)),
            },
            EntryKind::Group(forms, dimension) => {
                let range = self.range(dimension, scope, &mut lengths)?;
                let inner = self.enter(scope, range, span);
                list(Part::Group(inner.axis, self.line(forms, span, &inner)?), dimension, span)
            }
        };
        of_line.extend(&lengths);
        Ok(Piece { touches, lengths, is_loose: is_listed, ..piece })
    }

    /// The first index and the count. A length that it declares is added to `lengths`.
    fn range(
        &mut self,
        dimension: &Dimension<'a>,
        scope: &Scope,
        lengths: &mut Vec<VariableId>,
    ) -> Resolved<(Expr, Expr)> {
        match &dimension.length {
            Length::Stated(extent) => {
                let meaning = extent.last.bare().and_then(|name| self.names.get(name.text));
                if extent.first.is_none() && matches!(meaning, Some(Meaning::Counter(_))) {
                    return Err(ErrorKind::BareCounter.at(extent.last.span));
                }
                self.extent(extent, scope)
            }
            Length::Unstated(name) => {
                let id = self.add_variable(name.text, name.span, Kind::Length, scope, 0)?;
                self.declare(*name, Meaning::Variable(id))?;
                lengths.push(id);
                Ok((Expr::small(1), Expr::Variable(id)))
            }
        }
    }

    /// A value, or with a range an array.
    fn of_line(
        &mut self,
        name: Name<'a>,
        range: Option<(Expr, Expr)>,
        span: Span,
        scope: &Scope,
        of_line: &mut Vec<VariableId>,
    ) -> Resolved<VariableId> {
        if let Some(&Meaning::Variable(id)) = self.names.get(name.text)
            && of_line.contains(&id)
            && self.join_form(id, range.as_ref(), scope)
        {
            return Ok(id);
        }
        let brackets = usize::from(range.is_some());
        let scope = range.map_or_else(|| scope.clone(), |range| self.enter(scope, range, span));
        let id = self.add_named(name, &scope, brackets)?;
        of_line.push(id);
        Ok(id)
    }

    /// Lets a name of an earlier form occur in this one too, if it has the same shape here.
    fn join_form(&mut self, id: VariableId, range: Option<&(Expr, Expr)>, scope: &Scope) -> bool {
        let variable = &mut self.tree.variables[id];
        let axis = &mut self.tree.axes[variable.axis];
        let earlier =
            (variable.axis != scope.axis).then(|| (axis.first.clone(), axis.count.clone()));
        match (&mut variable.guard, scope.guard) {
            (Some(guard), Some(here))
                if guard.forms & here.forms == 0 && earlier.as_ref() == range =>
            {
                guard.forms |= here.forms;
                axis.guard = if range.is_some() { Some(*guard) } else { axis.guard };
                true
            }
            _ => false,
        }
    }

    fn add_named(
        &mut self,
        name: Name<'a>,
        scope: &Scope,
        brackets: usize,
    ) -> Resolved<VariableId> {
        let id =
            self.add_variable(name.text, name.span, self.kinds.kind(name.text), scope, brackets)?;
        self.declare(name, Meaning::Variable(id))?;
        Ok(id)
    }

    /// An array of several dimensions, whose sizes are the same all through it.
    fn add_matrix(
        &mut self,
        name: Name<'a>,
        dimensions: &[Dimension<'a>],
        span: Span,
        scope: &Scope,
        lengths: &mut Vec<VariableId>,
    ) -> Resolved<VariableId> {
        let mut inner = scope.clone();
        for dimension in dimensions {
            let range = self.range(dimension, scope, lengths)?;
            inner = self.enter(&inner, range, span);
        }
        self.add_named(name, &inner, dimensions.len())
    }

    /// A matrix with a line for each row.
    fn matrix(
        &mut self,
        name: Name<'a>,
        dimensions: &[Dimension<'a>],
        span: Span,
        scope: &Scope,
    ) -> Resolved<Item> {
        let (mut lengths, (outer, last)) = (Vec::new(), dimensions.split_at(dimensions.len() - 1));
        let id = self.add_matrix(name, dimensions, span, scope, &mut lengths)?;
        if !lengths.is_empty() || outer.iter().any(|dimension| dimension.joint.is_some()) {
            return Err(ErrorKind::InMatrix.at(span));
        }
        if outer.iter().any(|dimension| dimension.wrap.is_some()) {
            return Err(ErrorKind::NotWrappable.at(span));
        }
        let row = lone_form(vec![list(Part::Array(id), &last[0], span)], vec![id], span);
        let row = Item::Line(self.linked(row)?);
        let axes = self.tree.between(self.tree.variables[id].axis, scope.axis).skip(1);
        Ok(axes.fold(row, |item, axis| Item::Repeat {
            axis,
            end: End::Counted,
            body: vec![item],
            span,
        }))
    }

    /// A matrix in square brackets, which has them around each row too.
    fn nested_lists(
        &mut self,
        name: Name<'a>,
        dimensions: &[Dimension<'a>],
        span: Span,
        scope: &Scope,
        lengths: &mut Vec<VariableId>,
    ) -> Resolved<Piece> {
        let id = self.add_matrix(name, dimensions, span, scope, lengths)?;
        let row = list(Part::Array(id), &dimensions[dimensions.len() - 1], span);
        let axes = self.tree.between(self.tree.variables[id].axis, scope.axis);
        let bracket = |bracket: &str| Piece::new(Part::Word(bracket.into()), span);
        let listed = |piece| Piece { touches: true, is_loose: true, ..piece };
        Ok(axes.zip(dimensions.iter().rev()).skip(1).fold(row, |inner, (axis, dimension)| {
            // Letters with nothing between them are a string.
            let [open, close] = if inner.joint.is_empty() { ["\""; 2] } else { ["[", "]"] };
            let form = vec![bracket(open), listed(inner), listed(bracket(close))];
            list(Part::Group(axis, lone_form(form, Vec::new(), span)), dimension, span)
        }))
    }
}

fn list(part: Part, dimension: &Dimension, span: Span) -> Piece {
    let piece = Piece::new(part, span);
    Piece { joint: dimension.joint.clone().unwrap_or(piece.joint), wrap: dimension.wrap, ..piece }
}
