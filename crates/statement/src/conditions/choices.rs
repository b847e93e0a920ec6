//! Conditions that leave a choice: "one of", "or", "if" and "for some i".

use std::slice::from_ref;

use super::scope::{Indexing, Scope};
use super::{Claim, Claims, for_all, just};
use crate::layout::is_numeral;
use crate::math::{Chain, Expr};

impl Scope<'_> {
    /// Each of `subjects` is one of `options`. For text, single letters are its alphabet.
    pub fn one_of(&self, subjects: &[Expr], options: &[Expr]) -> Claims {
        let options = if let [Expr::Set(options)] = options { options } else { options };
        let word = |option: &Expr| match option {
            Expr::Literal(_) | Expr::Number(_) => Some(option.word()),
            Expr::Negative(_) => option.constant().map(|number| number.to_string()),
            _ => option.bare_name().map(str::to_owned),
        };
        let values = |option: &Expr| match word(option).filter(|it| is_numeral(it)) {
            Some(number) => Some(vec![Expr::Number(number)]),
            None => self.each(from_ref(option)),
        };
        let claim = |subject: &Expr| {
            let among = |it| Claim::Chain(Chain::of(subject.clone(), '∈', Expr::Set(it)));
            let Some(known) = self.of(subject).filter(|known| known.is_text()) else {
                // In "a line is made of A and B", A is no choice between itself and B.
                return for_all(options, values).filter(|it| !it.contains(subject)).map(among);
            };
            let words: Vec<String> = options.iter().map(word).collect::<Option<_>>()?;
            if subject.bare_name().is_some() && words.iter().all(|it| it.chars().count() == 1) {
                return Some(Claim::Letters(
                    known.value.name.clone(),
                    words.concat().chars().collect(),
                ));
            }
            Some(among(words.into_iter().map(Expr::Literal).collect()))
        };
        subjects.iter().map(claim).collect()
    }

    /// `¶ or ¶`.
    pub fn either(&self, chains: &[Chain]) -> Claims {
        let ends = |relation: char| {
            let pair = |it: &Chain| it.around(relation).map(|(a, b)| (a[0].clone(), b[0].clone()));
            chains.iter().map(pair).collect::<Option<(Vec<_>, Vec<_>)>>()
        };
        if let Some((left, right)) = ends('≠')
            && let Some(claim) = self.all_differ(&Expr::Tuple(left), &Expr::Tuple(right))
        {
            return Some(vec![claim]);
        }
        if let Some((left, right)) = ends('=')
            && left.iter().all(|it| *it == left[0])
        {
            return self.one_of(&self.each(&left[..1])?, &right);
        }
        let options = chains.iter().map(|chain| self.chain(chain)).collect::<Option<_>>()?;
        Some(vec![Claim::Either(options)])
    }

    /// `conclusion`, where `premise` holds.
    pub fn given(&self, premise: &Chain, conclusion: &Chain) -> Claims {
        let [relation] = premise.relations[..] else { return None };
        let (_, opposite) =
            "=≠<≥>≤".chars().zip("≠=≥<≤>".chars()).find(|(it, _)| *it == relation)?;
        let unless =
            self.chain(&Chain { sides: premise.sides.clone(), relations: vec![opposite] })?;
        Some(vec![Claim::Either(vec![unless, self.chain(conclusion)?])])
    }

    /// The formula holds for at least one index, or for exactly one.
    pub fn for_some(&self, chain: &Chain, relation: char) -> Claims {
        let every = self.indexed(chain, &Indexing::default())?;
        let is_many = |name: &str| self.get(name).is_some_and(|it| it.dimensions() > 0);
        let varies = |item: &&Expr| item.names().into_iter().any(|(name, _)| is_many(name));
        let (many, fixed): (Vec<_>, Vec<_>) = every.items().partition(varies);
        if let ([subject], [constant], ['=']) = (&many[..], &fixed[..], &every.relations[..])
            && subject.named().is_some()
        {
            return Some(vec![Claim::count(
                subject,
                (*constant).clone(),
                relation,
                Expr::number(1),
            )]);
        }
        let (_, subscripts) =
            chain.names().into_iter().find(|(_, subscripts)| subscripts.len() == 1)?;
        let indexing = Indexing { letters: vec![subscripts[0].named()?.0.to_owned()], shift: 0 };
        just(format!("some i: {}", self.indexed(chain, &indexing).filter(|_| relation == '≥')?))
    }
}
