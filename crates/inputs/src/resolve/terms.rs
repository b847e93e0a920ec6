//! Resolves terms to expressions, and checks that numbers and texts are not mixed.

use super::{Meaning, Resolved, Resolver};
use crate::error::{ErrorKind, Span};
use crate::expr::{Binary, Expr, Unary};
use crate::number::Gap;
use crate::syntax::{Name, Term, TermKind};
use crate::value::Value;

impl<'a> Resolver<'a> {
    pub(super) fn expr(&mut self, term: &Term<'a>) -> Resolved<Expr> {
        Ok(match &term.kind {
            TermKind::Number(value, _) => Expr::Constant(value.clone().into()),
            TermKind::Quoted(word) => Expr::Constant(Value::text(word)),
            TermKind::Named(name, indexes) if indexes.is_empty() => self.named(*name)?,
            TermKind::Named(name, indexes) => self.indexed(*name, indexes, term.span)?,
            TermKind::Call(name, arguments) => self.call(*name, arguments, term.span)?,
            TermKind::Tuple(_) => return Err(ErrorKind::NeedsNumber.at(term.span)),
            TermKind::Negated(inner) => match self.number(inner)? {
                Expr::Constant(Value::Number(value)) => Expr::Constant(value.negated().into()),
                inner => Expr::small(0).minus(inner),
            },
            TermKind::Bars(inner) => {
                let inner = self.expr(inner)?;
                if self.tree.is_text(&inner) {
                    inner.length()
                } else {
                    Expr::Unary(Unary::Abs, Box::new(inner))
                }
            }
            TermKind::Binary(operator, a, b) => {
                combined(*operator, self.number(a)?, self.number(b)?, term.span)?
            }
        })
    }

    pub(super) fn number(&mut self, term: &Term<'a>) -> Resolved<Expr> {
        match self.expr(term)? {
            Expr::Output { .. } => Ok(Expr::Output { as_number: true }),
            expr if self.tree.is_text(&expr) => Err(ErrorKind::NeedsNumber.at(term.span)),
            expr => Ok(expr),
        }
    }

    pub(super) fn text(&mut self, term: &Term<'a>) -> Resolved<Expr> {
        let expr = self.expr(term)?;
        if self.tree.is_text(&expr) { Ok(expr) } else { Err(ErrorKind::NeedsText.at(term.span)) }
    }

    /// A term of the same kind as `model`.
    pub(super) fn like(&mut self, model: &Expr, term: &Term<'a>) -> Resolved<Expr> {
        if self.tree.is_text(model) { self.text(term) } else { self.number(term) }
    }

    fn named(&mut self, name: Name) -> Resolved<Expr> {
        if let Some(binding) = self.bindings.iter().rfind(|binding| binding.name == name.text) {
            return Ok(binding.value.clone());
        }
        if name.text == "output" {
            self.has_output = true;
            return Ok(Expr::Output { as_number: false });
        }
        Ok(match self.meaning(name)? {
            Meaning::Variable(id) => Expr::Variable(id),
            Meaning::Counter(axis) => Expr::Position(axis),
        })
    }

    fn indexed(&mut self, name: Name, indexes: &[Term<'a>], span: Span) -> Resolved<Expr> {
        let id = self.variable(name)?;
        let rows = self.row_indexes(id, indexes.len()).ok_or(ErrorKind::Indexes.at(span))?;
        let value = self.element(id, &indexes[..rows])?;
        Ok(match indexes.get(rows) {
            Some(letter) => value.letter(self.number(letter)?),
            None => value,
        })
    }

    /// Leading indexes that only name the row at hand are dropped.
    pub(super) fn element(&mut self, id: usize, indexes: &[Term<'a>]) -> Resolved<Expr> {
        let mut kept = Vec::new();
        for (at, index) in indexes.iter().enumerate() {
            let axis = self.tree.above(self.tree.variables[id].axis, indexes.len() - 1 - at);
            let index = self.number(index)?;
            if !kept.is_empty() || index != Expr::Position(axis) {
                kept.push(index);
            }
        }
        Ok(if kept.is_empty() { Expr::Variable(id) } else { Expr::At(id, kept) })
    }

    fn call(&mut self, name: Name, arguments: &[Term<'a>], span: Span) -> Resolved<Expr> {
        let operator = match (name.text, arguments) {
            ("abs", [inner]) => return Ok(Expr::Unary(Unary::Abs, Box::new(self.number(inner)?))),
            ("len", [text]) => {
                // In `S[i][len(S[i])] = "a"`, the inner index picks a text and not a letter.
                let wants_letter = std::mem::take(&mut self.wants_letter);
                let text = self.text(text);
                self.wants_letter = wants_letter;
                return Ok(text?.length());
            }
            ("count", [Term { kind: TermKind::Quoted(word), span }]) => {
                return self.count_of_form(word, *span);
            }
            ("border", [_]) => return self.border.take().ok_or(ErrorKind::Arguments.at(span)),
            ("count", [item]) => return self.count_of_values(item),
            ("count", [item, wanted]) => return self.count_of(item, wanted),
            ("sum", [_]) => Binary::Add,
            ("min", _) => Binary::Min,
            ("max", _) => Binary::Max,
            ("gcd", _) => Binary::Gcd,
            _ => return Err(ErrorKind::Arguments.at(span)),
        };
        if let [item] = arguments {
            return self.fold_of(operator, item);
        }
        let first = self.number(&arguments[0])?;
        arguments[1..]
            .iter()
            .try_fold(first, |all, next| combined(operator, all, self.number(next)?, span))
    }
}

fn combined(operator: Binary, a: Expr, b: Expr, span: Span) -> Resolved<Expr> {
    let Some((x, y)) = a.constant().zip(b.constant()) else {
        return Ok(a.binary(operator, b));
    };
    match operator.apply(x, y) {
        Ok(value) => Ok(Expr::Constant(value.into())),
        Err(Gap::Limit(limit)) => Err(ErrorKind::Limit(limit).at(span)),
        Err(_) => Err(ErrorKind::Undefined.at(span)),
    }
}
