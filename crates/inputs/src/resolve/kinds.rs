//! Which names are text, and what it may be; how the others are written.

use super::Resolved;
use crate::condition::Test;
use crate::error::ErrorKind;
use crate::expr::{Expr, Relation};
use crate::pattern::{Class, Pattern};
use crate::syntax::{Clause, ClauseKind, Term, TermKind, Written};
use crate::tree::{Format, Kind, Shape, Text, Tree, VariableId};
use crate::value::Value;
use rustc_hash::{FxHashMap, FxHashSet};

#[derive(Default)]
pub struct Kinds<'a> {
    /// For each text, whether it may be longer than a letter.
    texts: FxHashMap<&'a str, bool>,
    formats: FxHashMap<&'a str, Format>,
    quoted: FxHashSet<&'a str>,
}

impl<'a> Kinds<'a> {
    pub fn of(written: &Written<'a>) -> Self {
        let mut kinds = Self::default();
        for (name, format) in &written.formats {
            let known = kinds.formats.entry(name).or_default();
            *known = known.wider(*format);
        }
        let (mut copies, mut numbers) = (Vec::new(), FxHashSet::default());
        for clause in &written.clauses {
            clause.walk(&mut |clause| kinds.note(clause, &mut copies, &mut numbers));
        }
        // What is compared with a number stays one, so that the error points at the odd use.
        kinds.texts.retain(|name, is_long| *is_long || !numbers.contains(name));
        for _ in 0..2 {
            for (copy, original) in &copies {
                if let Some(&is_long) = kinds.texts.get(original) {
                    kinds.texts.entry(copy).or_insert(is_long);
                } else if let Some(&format) = kinds.formats.get(original) {
                    kinds.formats.entry(copy).or_insert(format);
                }
            }
        }
        kinds
    }

    fn note(
        &mut self,
        clause: &Clause<'a>,
        copies: &mut Vec<(&'a str, &'a str)>,
        numbers: &mut FxHashSet<&'a str>,
    ) {
        let mut text = |term: &Term<'a>, is_long: bool| {
            if let Some(name) = term.name() {
                *self.texts.entry(name.text).or_default() |= is_long;
            }
        };
        match &clause.kind {
            ClauseKind::Matches(term, regex) => {
                let longest =
                    Pattern::new(&regex.source, &[]).ok().and_then(|pattern| pattern.lengths().1);
                text(term, longest != Some(Expr::small(1)));
            }
            ClauseKind::Property(name, terms) if name.text == "quoted" => {
                self.quoted.extend(terms.iter().filter_map(Term::bare).map(|name| name.text));
            }
            ClauseKind::Among(term, name) => {
                copies.extend(term.name().map(|copy| (copy.text, name.text)))
            }
            ClauseKind::InSet(..) | ClauseKind::Compare(..) => {
                let terms = clause.terms();
                for (term, other) in
                    terms[1..].iter().flat_map(|other| [(terms[0], *other), (*other, terms[0])])
                {
                    match (&other.kind, term.name(), &clause.kind) {
                        (TermKind::Quoted(word), ..) => text(term, word.chars().count() != 1),
                        (
                            TermKind::Number(..),
                            Some(name),
                            ClauseKind::Compare(_, Relation::AtMost, _),
                        ) => {
                            numbers.insert(name.text);
                        }
                        (
                            TermKind::Named(other, _),
                            Some(name),
                            ClauseKind::Compare(_, Relation::Equal, _),
                        ) => {
                            copies.push((name.text, other.text));
                        }
                        _ => {}
                    }
                }
            }
            _ => {}
        }
    }

    pub fn kind(&self, name: &str) -> Kind {
        if self.texts.contains_key(name) {
            let is_quoted = self.quoted.contains(name);
            Kind::Text(Text { is_alone: !is_quoted, is_quoted, ..Text::default() })
        } else {
            Kind::Number(self.formats.get(name).copied().unwrap_or_default())
        }
    }

    pub fn may_be_long(&self, name: &str) -> bool {
        self.texts.get(name) == Some(&true)
    }
}

/// Gives each text the narrowest of the conditions that say what it may be.
pub fn find_shapes(tree: &mut Tree) -> Resolved<()> {
    for id in 0..tree.variables.len() {
        let variable = &tree.variables[id];
        if variable.text().is_none() {
            continue;
        }
        let conditions =
            tree.conditions.iter().filter(|condition| condition.frame == variable.axis);
        let options = conditions.filter_map(|condition| shapes_in(&condition.test, id));
        let shapes =
            options.reduce(|best, it| if is_narrower(tree, &it, &best) { it } else { best });
        let shapes = shapes.ok_or(ErrorKind::NoPattern.at(variable.span))?;
        let alphabet = alphabet(tree, &shapes);
        if let Kind::Text(text) = &mut tree.variables[id].kind {
            (text.shapes, text.alphabet) = (shapes, alphabet);
        }
    }
    Ok(())
}

/// Of two patterns, one is narrower if it has no more letters and no fewer parts.
fn is_narrower(tree: &Tree, shapes: &[Shape], than: &[Shape]) -> bool {
    let of_one = |shape: &Shape| match shape {
        Shape::Word(_) => (0, 0),
        Shape::Copy(_) => (1, 0),
        Shape::Pattern(pattern) => {
            (2 + usize::from(pattern.lengths().1.is_none()), pattern.root.parts().len())
        }
    };
    let breadth = |shapes: &[Shape]| shapes.iter().map(of_one).max().unwrap_or_default();
    let [(kind, parts), (other_kind, other_parts)] = [shapes, than].map(breadth);
    let [letters, other_letters] = [shapes, than].map(|it| alphabet(tree, it).size());
    let says_more = parts >= other_parts && letters <= other_letters;
    let are_alike = (parts, letters) == (other_parts, other_letters);
    kind < other_kind || (kind == other_kind && parts > 0 && says_more && !are_alike)
}

fn alphabet(tree: &Tree, shapes: &[Shape]) -> Class {
    Class::union(shapes.iter().filter_map(|shape| match shape {
        Shape::Word(word) => {
            Some(Class::new(word.as_word()?.text.chars().map(|letter| (letter, letter))))
        }
        Shape::Pattern(pattern) => Some(Class::union(pattern.root.classes().map(Class::writable))),
        Shape::Copy(other) => Some(tree.variables[*other].text()?.alphabet.clone()),
    }))
}

fn shapes_in(test: &Test, id: VariableId) -> Option<Vec<Shape>> {
    let it = Expr::Variable(id);
    let shape = |other: &Expr| match other {
        Expr::Constant(word @ Value::Text(_)) => Some(vec![Shape::Word(word.clone())]),
        Expr::Variable(other) if *other < id => Some(vec![Shape::Copy(*other)]),
        _ => None,
    };
    match test {
        Test::Matches(text, pattern) if *text == it => Some(vec![Shape::Pattern(pattern.clone())]),
        Test::OneOf(text, words) if *text == it => {
            Some(words.iter().cloned().map(Shape::Word).collect())
        }
        Test::Among(text, other) if *text == it => shape(&Expr::Variable(*other)),
        Test::Compare(text, Relation::Equal, other) if *text == it => shape(other),
        Test::Compare(other, Relation::Equal, text) if *text == it => shape(other),
        Test::All(tests) => tests.iter().find_map(|test| shapes_in(test, id)),
        Test::Any(tests) => {
            Some(tests.iter().map(|test| shapes_in(test, id)).collect::<Option<Vec<_>>>()?.concat())
        }
        _ => None,
    }
}
