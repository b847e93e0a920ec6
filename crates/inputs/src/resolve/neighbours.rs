//! What stands beside each piece of a line, and so shows a reader where it ends.

use super::{Resolved, Resolver};
use crate::condition::{Condition, Test};
use crate::error::ErrorKind;
use crate::expr::{Expr, Relation};
use crate::tree::{Kind, Line, Part, Piece, VariableId};
use crate::value::Value;

/// The variable with which each round of a list starts.
fn leader(piece: &Piece) -> Option<VariableId> {
    match &piece.part {
        Part::Value(id) | Part::Array(id) => Some(*id),
        Part::Group(_, line) => leader(&line.forms[0][0]),
        Part::Word(_) => None,
    }
}

impl Resolver<'_> {
    pub(super) fn linked(&mut self, mut line: Line) -> Resolved<Line> {
        self.link(&mut line, &[" ".into()], None).map(|()| line)
    }

    /// For a group, `joint` parts its rounds, and `after` may follow one.
    fn link(&mut self, line: &mut Line, after: &[String], joint: Option<&str>) -> Resolved<()> {
        self.tree.may_be_misread |= joint.is_some() || !line.is_told_by_words();
        for form in &mut line.forms {
            form.windows(2).try_for_each(|pair| self.end_unstated(&pair[0], &pair[1]))?;
            let (mut followers, is_alone) = (after.to_vec(), joint.is_none() && form.len() == 1);
            for piece in form.iter_mut().rev() {
                let is_plain = matches!(piece.part, Part::Array(_))
                    && piece.joint == " "
                    && piece.lengths.is_empty();
                if piece.wrap.is_some() && !(is_plain && is_alone && line.choice.is_none()) {
                    return Err(ErrorKind::NotWrappable.at(piece.span));
                }
                self.tree.may_be_misread |= piece.touches || !matches!(&*piece.joint, " " | "");
                match &mut piece.part {
                    Part::Word(_) => {}
                    Part::Value(id) => self.place_text(*id, is_alone, joint.unwrap_or_default()),
                    Part::Array(id) => {
                        self.place_text(*id, false, &piece.joint);
                        self.unspaced.extend(piece.joint.is_empty().then_some((*id, piece.span)));
                    }
                    Part::Group(_, round) => {
                        let after = [std::slice::from_ref(&piece.joint), &followers].concat();
                        self.link(round, &after, Some(&piece.joint))?;
                    }
                }
                piece.followers = followers.clone();
                // A list may be empty, and then what follows it follows the piece before.
                if self.tree.axis_along(piece).is_none() {
                    followers.clear();
                }
                let own = if piece.touches { piece.word().unwrap_or_default() } else { " " };
                followers.retain(|other| other != own);
                followers.push(own.into());
            }
        }
        Ok(())
    }

    fn place_text(&mut self, id: VariableId, is_alone: bool, joint: &str) {
        if let Kind::Text(text) = &mut self.tree.variables[id].kind {
            text.is_alone &= is_alone;
            text.joint += joint;
        }
    }

    /// Only a word may follow `A[?N]`. A program reads up to it, so no round may start with it.
    fn end_unstated(&mut self, list: &Piece, next: &Piece) -> Resolved<()> {
        if list.lengths.is_empty() {
            return Ok(());
        }
        let word = next.word().filter(|word| !word.is_empty());
        let word = word.ok_or(ErrorKind::AfterUnstated.at(next.span))?;
        self.tree.may_be_misread = true;
        let Some(id) = leader(list).filter(|_| !next.touches) else { return Ok(()) };
        let variable = &self.tree.variables[id];
        let number = || word.parse().ok().map(Value::small);
        let value = variable.text().map_or_else(number, |_| Some(Value::text(word)));
        self.tree.conditions.extend(value.map(|value| Condition {
            test: Test::Compare(Expr::Variable(id), Relation::Unequal, Expr::Constant(value)),
            frame: variable.axis,
            span: list.span.to(next.span),
        }));
        Ok(())
    }
}
