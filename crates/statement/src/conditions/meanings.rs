//! From a phrase and its subjects to conditions.

use std::collections::BTreeSet;
use std::slice::from_ref;

use super::known::{Kind, Known};
use super::numerals::escaped;
use super::phrases::Phrase;
use super::scope::Scope;
use super::{Claim, Claims, for_all, just};
use crate::layout::Shape;
use crate::math::{Chain, Expr};
use crate::styles::Meaning;

impl Scope<'_> {
    /// What `phrase` claims of `subjects`, which are in the description's names.
    pub fn phrase(&self, phrase: &Phrase, subjects: &[Expr]) -> Claims {
        let Phrase { measure, terms, formulas, .. } = phrase;
        match phrase.meaning {
            Meaning::Given => self.formula(formulas.first()?),
            Meaning::Either => self.either(formulas),
            Meaning::ForSome(relation) => self.for_some(formulas.first()?, relation),
            Meaning::FormOccurs => self.form_occurs(phrase),
            Meaning::OneOf if let [equation] = &formulas[..] => {
                let (subjects, first) = equation.around('=')?;
                self.one_of(&self.each(subjects)?, &[first, terms].concat())
            }
            Meaning::OneOf if formulas.is_empty() => self.one_of(subjects, terms),
            Meaning::SameLength if subjects.len() > 1 => {
                let same = |pair: &[Expr]| Chain::of(pair[1].length(), '=', pair[0].length());
                Some(subjects.windows(2).map(same).map(Claim::Chain).collect())
            }
            Meaning::SameLength
                if let [list] = subjects
                    && self.of(list)?.dimensions() == 1 =>
            {
                just(format!("len({list}[i]) = len({list}[i+1])"))
            }
            Meaning::Coprime if let [a, b] = subjects => just(format!("gcd({a}, {b}) = 1")),
            Meaning::Distinct if *measure != Meaning::LengthOf => {
                let is_run = |subject: &Expr| matches!(subject, Expr::Run { .. });
                self.distinct(subjects, phrase.subjects.iter().any(is_run))
            }
            _ if subjects.is_empty() => None,
            // Of several values, it is one on each line that is meant.
            Meaning::Holds(template)
                if template.starts_with("some ") && !self.is_one_list(subjects) =>
            {
                None
            }
            _ => for_all(subjects, |subject| self.of_each(phrase, subject)),
        }
    }

    fn is_one_list(&self, subjects: &[Expr]) -> bool {
        let is_alone = |it: &Known| it.is_array() || self.beside(it).len() == 1;
        matches!(subjects, [list] if self.of(list).is_some_and(is_alone))
    }

    /// What a phrase claims that holds of each subject alone.
    fn of_each(&self, phrase: &Phrase, subject: &Expr) -> Claims {
        let (terms, known) = (&phrase.terms[..], self.of(subject));
        let compared =
            |measure, relations, terms: &[Expr]| self.compared(subject, measure, relations, terms);
        match phrase.meaning {
            Meaning::Compared(relations) => compared(phrase.measure, relations, terms),
            Meaning::Within => compared(Meaning::AbsoluteOf, "≤", terms),
            Meaning::Long(it) if known?.is_text() => compared(Meaning::LengthOf, it, terms),
            Meaning::Long("=") if known?.is_array() => Some(Vec::new()),
            Meaning::Digits(relation) => {
                let count = from_ref(terms.first().or(phrase.number.as_ref())?);
                if known?.is_text() {
                    return compared(Meaning::LengthOf, relation, count);
                }
                Some(digits(subject, relation, self.each(count)?.pop()?))
            }
            Meaning::Places => {
                let stated = terms.first().or(phrase.number.as_ref())?.constant()?;
                let Kind::Number { places, .. } = known?.kind else { return None };
                (places as i64 == stated).then(Vec::new)
            }
            Meaning::From(least) => match known.map(|known| known.kind) {
                Some(Kind::Number { places, .. }) => {
                    let (relation, least) =
                        if places > 0 && least > 0 { (">", 0) } else { ("≥", least) };
                    compared(Meaning::Nothing, relation, &[Expr::number(least)])
                }
                _ => Some(Vec::new()),
            },
            Meaning::Holds(template) => just(self.filled(template, phrase, subject)?),
            Meaning::Increasing(relation) => {
                let orders = ["strictly_increasing", "sorted"].map(|it| format!("{it}({subject})"));
                Some(vec![Claim::Any(orders[usize::from(relation == '≤')..].into())])
            }
            Meaning::Letters(ranges) => self.letters(subject, ranges, terms),
            Meaning::Occurs(relation) => self.occurs(subject, relation, phrase),
            Meaning::FirstLetter(relation) => {
                let letter = terms.last().map_or("0".into(), Expr::word);
                if !known?.is_text() {
                    return (letter == "0" && relation == '≠').then(Vec::new);
                }
                (known?.dimensions() == 0 && letter.chars().count() == 1).then_some(())?;
                let first = Expr::Name(subject.to_string(), vec![Expr::number(1)]);
                just(Chain::of(first, relation, Expr::Literal(letter)).to_string())
            }
            Meaning::Distinct => just(format!("distinct(len({subject}))")),
            Meaning::Permutation => self.permutation(subject, terms),
            Meaning::Power if known?.is_whole_number() && phrase.measure == Meaning::Nothing => {
                let base =
                    terms.first().or(phrase.number.as_ref())?.constant().filter(|&it| it > 1)?;
                Some(vec![Claim::Powers(known?.value.name.clone(), base)])
            }
            Meaning::Text => Some(Vec::new()),
            _ => None,
        }
    }

    /// The condition of a [`Meaning::Holds`].
    fn filled(&self, template: &str, phrase: &Phrase, subject: &Expr) -> Option<String> {
        let literals = phrase.terms.iter().filter(|it| matches!(it, Expr::Literal(_)));
        let words: Vec<_> = literals.map(|it| escaped(&it.word())).collect();
        let measured = || Some(self.measured(subject, phrase.measure)?.to_string());
        let piece = |sign: char| match sign {
            // Arithmetic on a text is on its length.
            '_' if template.starts_with("_ %") => measured().map(bracketed),
            '_' if phrase.measure != Meaning::Nothing => measured(),
            '_' => Some(subject.to_string()),
            '@' => Some(bracketed(self.each(&phrase.terms)?.pop()?.to_string())),
            '~' => Some(words.join("|")),
            '«' => Some(words.concat()),
            '‹' => words.first().cloned(),
            '›' => words.last().cloned(),
            other => Some(other.into()),
        };
        template.chars().map(piece).collect()
    }

    fn measured(&self, subject: &Expr, measure: Meaning) -> Option<Expr> {
        let known = self.of(subject);
        let is_named_array =
            |it: &Known| it.is_array() && !it.is_text() && !it.value.base.is_empty();
        let size =
            if known.is_some_and(Known::is_text) { subject.length() } else { subject.clone() };
        match measure {
            Meaning::SumOf | Meaning::SumOfLengths => Some(self.summed(size)),
            Meaning::LengthOf if known.is_some_and(is_named_array) => None,
            _ => Some(size),
        }
    }

    fn compared(
        &self,
        subject: &Expr,
        measure: Meaning,
        relations: &str,
        terms: &[Expr],
    ) -> Claims {
        let bounds = self.each(terms).filter(|bounds| bounds.len() == relations.chars().count())?;
        if (measure, relations) == (Meaning::Nothing, "≥≤")
            && let Some(row) =
                self.of(subject).and_then(|it| digit_range(it, &bounds[0], &bounds[1]))
        {
            return Some(vec![row]);
        }
        let mut chain =
            Chain { sides: vec![vec![self.measured(subject, measure)?]], relations: Vec::new() };
        for (relation, bound) in relations.chars().zip(bounds) {
            // "T is shorter than S."
            let is_text = |it: &Expr| self.of(it).is_some_and(Known::is_text);
            let is_other_text = is_text(subject) && is_text(&bound) && bound != *subject;
            let bound = if is_other_text { bound.length() } else { bound };
            if "≥>".contains(relation) {
                chain.sides.insert(0, vec![bound]);
                chain.relations.insert(0, if relation == '≥' { '≤' } else { '<' });
                continue;
            }
            if measure == Meaning::AbsoluteOf {
                chain.sides.insert(0, vec![bound.negated()]);
                chain.relations.insert(0, relation);
            }
            chain.sides.push(vec![bound]);
            chain.relations.push(relation);
        }
        Some(vec![Claim::Chain(self.written(chain))])
    }

    fn letters(&self, subject: &Expr, ranges: &str, terms: &[Expr]) -> Claims {
        let known = self.get(subject.bare_name()?)?;
        let words: Vec<String> = terms.iter().map(Expr::word).collect();
        if !known.is_text() {
            let numbers: Vec<_> = words.into_iter().map(Expr::Number).collect();
            return match (ranges, terms) {
                ("-", [_, _]) => self.compared(subject, Meaning::Nothing, "≥≤", &numbers),
                ("01", _) => self.one_of(from_ref(subject), &[0, 1].map(Expr::number)),
                ("", [_, _, ..]) => self.one_of(from_ref(subject), terms),
                _ => None,
            };
        }
        words.iter().all(|word| word.chars().count() == 1).then_some(())?;
        let ranges: Vec<char> =
            if ranges == "-" { words.join("-") } else { ranges.to_owned() }.chars().collect();
        let mut letters: BTreeSet<char> = words.concat().chars().collect();
        let mut rest = &ranges[..];
        while let [first, after @ ..] = rest {
            let (last, after) =
                if let ['-', last, after @ ..] = after { (last, after) } else { (first, after) };
            letters.extend((*first..=*last).take(128));
            rest = after;
        }
        Some(vec![Claim::Letters(known.value.name.clone(), letters)])
    }

    fn occurs(&self, subject: &Expr, relation: char, phrase: &Phrase) -> Claims {
        let (letters, times): (Vec<_>, Vec<_>) =
            phrase.terms.iter().cloned().partition(|it| matches!(it, Expr::Literal(_)));
        let times = self.each(&times)?.pop().or(phrase.number.clone()).unwrap_or(Expr::number(1));
        let known = self.of(subject)?;
        // Of `S_i`, each text is meant, and not all together.
        let is_element = |it: &Expr| matches!(it, Expr::Name(_, below) if below.len() == 1);
        if known.is_text() && known.dimensions() > 0 && phrase.subjects.iter().any(is_element) {
            (relation == '≥' && times.constant() == Some(1)).then_some(())?;
            return for_all(&letters, |letter| just(format!("some j: {subject}[i][j] = {letter}")));
        }
        let claim =
            |it: &Expr| Claim::count(subject, known.cell(it.word()), relation, times.clone());
        Some(letters.iter().map(claim).collect())
    }
}

fn digits(subject: &Expr, relation: &str, count: Expr) -> Vec<Claim> {
    let power = |exponent: Expr| Expr::binary('^', Expr::number(10), exponent);
    let mut claims = vec![Claim::Chain(Chain::of(subject.clone(), '<', power(count.clone())))];
    if relation == "=" && count.constant() != Some(1) {
        claims.push(Claim::Chain(Chain::of(power(count.plus(-1)), '≤', subject.clone())));
    }
    claims
}

fn bracketed(term: String) -> String {
    let is_compound = !term.starts_with('"') && term.contains(['+', '-', '*', '/']);
    if is_compound { format!("({term})") } else { term }
}

/// "Between 0 and 9", said of a row of digits without spaces.
pub fn digit_range(known: &Known, first: &Expr, last: &Expr) -> Option<Claim> {
    let digit = |bound: &Expr| char::from_digit(bound.constant()?.try_into().ok()?, 10);
    let Shape::Letters(_) = known.value.shape else { return None };
    Some(Claim::Letters(known.value.name.clone(), (digit(first)?..=digit(last)?).collect()))
}
