//! Puts what each sentence says on the sheet, and notes the sentences that say more than that.

use std::collections::BTreeSet;

use super::known::Known;
use super::phrases::{Phrase, Said};
use super::scope::Scope;
use super::sheet::{Sheet, Side, Source};
use super::unnamed::nearest;
use super::{Claim, Claims};
use crate::math::Expr;
use crate::page::Section;
use crate::pattern::pattern;
use crate::sentence::Sentence;
use crate::styles::{Cue, Meaning, Style};

pub struct Heard<'a> {
    pub index: usize,
    pub sentence: &'a Sentence,
    /// Its skeleton's.
    pub text: &'a str,
    pub said: Said,
    /// The sentence places a line of the layout.
    pub is_layout: bool,
    /// It must be understood. Other sentences of the story only fill gaps.
    pub is_binding: bool,
    /// It is of the story, and binds only because the bounds stand there.
    pub is_aside: bool,
    /// The part of a story's sentence that may say what the input is like.
    pub telling: &'a str,
}

impl Sheet<'_> {
    /// Adds all but the properties of graphs. Returns the sentences that are no mere echoes.
    pub fn hear<'a>(&mut self, heard: Vec<Heard<'a>>) -> Vec<Heard<'a>> {
        let (mut heard, others): (Vec<_>, Vec<_>) = heard.into_iter().partition(|it| it.is_binding);
        let is_promise =
            |it: &mut Heard| self.evidence.has_list && it.sentence.section == Section::Story;
        let mut rest: Vec<_> = heard.extract_if(.., is_promise).collect();
        self.hear_counts(&heard, &others);
        heard.iter().for_each(|it| self.hear_most_tests(it));
        for it in &heard {
            let focused = self.own_line(it, &heard).map(|row| self.scope.focused_on(row));
            self.hear_named(it, focused.as_ref().unwrap_or(self.scope));
        }
        rest.retain(|it| !self.is_echo(it));
        rest.extend(others);
        rest.iter().for_each(|it| self.hear_named(it, self.scope));
        heard.extend(rest);
        let named = self.scope.known.iter().filter(|it| self.has(it, Side::Most));
        self.named = named.map(|it| it.value.name.clone()).collect();
        heard.iter().for_each(|it| self.hear_relations(it));
        heard.iter().for_each(|it| self.hear_unnamed(it, true));
        self.hear_legend(&heard);
        heard
    }

    /// The row of a sentence whose names another sentence bounds anew, for another line.
    fn own_line(&self, heard: &Heard, all: &[Heard]) -> Option<usize> {
        let row_of = |it: &Heard| {
            nearest(self.scope, it.index)
                .first()
                .map(|it| it.row)
                .filter(|_| it.sentence.section == Section::Input)
        };
        let names = |it: &Heard| {
            BTreeSet::from_iter(
                it.said.formulas.iter().flat_map(|it| it.1.names()).map(|it| it.0.to_owned()),
            )
        };
        let (row, own) = (row_of(heard)?, names(heard));
        let is_on = |row: usize, name: &String| {
            self.scope.known.iter().any(|it| it.row == row && it.value.base == *name)
        };
        let bounds_anew = |other: &Heard| {
            row_of(other).is_some_and(|theirs| {
                theirs != row
                    && names(other).intersection(&own).any(|it| is_on(row, it) && is_on(theirs, it))
            })
        };
        all.iter().any(bounds_anew).then_some(row)
    }

    pub fn doubt_unless(&mut self, is_understood: bool, heard: &Heard) {
        if heard.is_binding && !is_understood {
            self.lose([heard.index]);
        }
    }

    pub fn lose(&mut self, sentences: impl IntoIterator<Item = usize>) {
        for sentence in sentences {
            self.unread.insert(sentence);
            self.lost.insert(sentence);
        }
    }

    /// Adds what the sentence says by name.
    fn hear_named(&mut self, heard: &Heard, scope: &Scope) {
        let (style, said) = (self.evidence.style, &heard.said);
        let premise = said.phrases.iter().find(|it| it.meaning == Meaning::Given);
        // "No two rods are such that ¶" says the opposite of its formula.
        let denial = pattern!(r"\bno\b.* such that").find(&said.text()).map(|it| it.end());
        for (at, chain) in &said.formulas {
            if denial.is_some_and(|from| from <= *at) {
                self.doubt_unless(false, heard);
                continue;
            }
            // The story's `n ≥ 2` says where a recurrence holds, and may be said of a remark too.
            let is_floor = ['≥', '>']
                .iter()
                .filter_map(|&it| chain.around(it))
                .any(|(_, least)| least[0].constant() > Some(0));
            if !heard.is_binding && is_floor {
                if !said.formulas.iter().any(|(_, it)| it.has("=")) {
                    self.add_all(scope.formula(chain), Source::Chance);
                }
                continue;
            }
            let premise = premise.filter(|it| said.governs(it, *at));
            let claims = match premise.and_then(|it| it.formulas.first()) {
                Some(premise) => scope.given(premise, chain),
                None if style.says(Cue::OfLength, heard.text) => {
                    scope.formula(&scope.with_lengths(chain))
                }
                None => scope.formula(chain),
            };
            // `A = A_1, …, A_N` only names the list.
            if let Some(([left], [Expr::Run { first, .. }])) = chain.around('=')
                && left.bare_name() == first.indexed_name()
            {
                continue;
            }
            // An explanation may well say "if t = 1".
            let is_explained = chain.relations == ['=']
                && !matches!(chain.sides[0][..], [Expr::Binary(..)])
                && !matches!(chain.sides[1][..], [Expr::Binary('^' | '*', ..)])
                && heard.sentence.section == Section::Input
                && (style.explains.is_match(heard.text) || style.supposes.is_match(heard.text));
            let is_kept = self.accept(claims, is_explained, heard);
            self.misfits += usize::from(!is_kept && heard.sentence.is_about_input());
        }
        for phrase in &said.phrases {
            let subjects = scope.each(&phrase.subjects);
            let claims = match phrase.meaning {
                _ if self.is_explained(heard, phrase) || self.lists_names(heard, phrase) => {
                    continue;
                }
                // "An integer such that 1 ≤ N ≤ 50" states a condition, and limits none.
                Meaning::Given if !said.formulas.is_empty() || !heard.states_a_range(phrase) => {
                    continue;
                }
                Meaning::Graph(_) | Meaning::From(_) => continue,
                Meaning::Compared(_) if heard.is_a_case(phrase, style) => {
                    self.doubt_unless(false, heard);
                    continue;
                }
                _ if phrase.stands_alone() => scope.phrase(phrase, &[]),
                _ if phrase.subjects.is_empty() => continue,
                _ => subjects.as_ref().and_then(|subjects| scope.phrase(phrase, subjects)),
            };
            let values: Vec<_> = subjects.iter().flatten().filter_map(|it| scope.of(it)).collect();
            let is_minor =
                matches!(phrase.meaning, Meaning::Text | Meaning::Letters(_) | Meaning::Long("="));
            let is_optional = heard.is_gloss(phrase, &values) || (is_minor && !heard.is_strict());
            self.accept(claims, is_optional, heard);
        }
    }

    /// What is optional, or does not bind, only fills gaps. Tells whether nothing needed was lost.
    fn accept(&mut self, claims: Claims, is_optional: bool, heard: &Heard) -> bool {
        let mut is_all = claims.is_some();
        for claim in claims.into_iter().flatten() {
            if (heard.is_binding && !is_optional) || self.fills_gap(&claim, heard) {
                is_all &= self.add(claim, Source::Sentence(heard.index));
            } else if !is_optional && heard.telling == heard.text && !self.states(&claim) {
                // The story may be stating it of the input, or of something else by that name.
                let is_range = matches!(&claim, Claim::Chain(chain) if chain.sides.len() > 2);
                self.add(claim, Source::of(heard.index, is_range));
            }
        }
        self.doubt_unless(is_all || is_optional, heard);
        is_all || is_optional
    }

    /// Whether a claim that may be a mere example or definition gives something still missing.
    fn fills_gap(&self, claim: &Claim, heard: &Heard) -> bool {
        match claim {
            Claim::Letters(name, _) => {
                let stated = self.letters.get(name);
                heard.is_binding || stated.is_none_or(|it| it.1 == Source::Sentence(heard.index))
            }
            Claim::Chain(chain) => {
                let is_length = matches!(chain.sides[0][0], Expr::Call(..));
                let values = chain.items().filter_map(|item| {
                    self.scope.of(if let Expr::Call(_, of) = item { &of[0] } else { item })
                });
                let mut values =
                    values.take(chain.items().count() - usize::from(chain.sides.len() > 2));
                (is_length || !chain.has("=≠∉")) && values.any(|it| !self.is_bounded(it))
            }
            Claim::Any(options) => options[0].starts_with("permutation"),
            Claim::Either(_) | Claim::Powers(..) => false,
        }
    }
}

impl Heard<'_> {
    pub fn is_prose(&self) -> bool {
        self.sentence.section == Section::Input || self.is_aside
    }

    /// "All texts of the input", which tells of no one line.
    pub fn is_of_all_texts(&self) -> bool {
        pattern!("^(모든 |입력으로 주어지는 )+(문자열|단어)[은는]").is_match(self.text)
            && !self.text.contains('줄')
    }

    /// Every word of a constraint counts.
    pub fn is_strict(&self) -> bool {
        self.sentence.section == Section::Constraints
    }

    fn is_a_case(&self, phrase: &Phrase, style: &Style) -> bool {
        self.said.text().get(phrase.place.end..).is_some_and(|after| style.says(Cue::Case, after))
    }

    /// Whether a premise that governs no formula is a condition itself.
    fn states_a_range(&self, premise: &Phrase) -> bool {
        let is_range = premise.formulas.iter().all(|it| it.sides.len() > 2);
        self.said.is_whole() || (self.is_layout && is_range)
    }

    /// "n — the length of the permutation" says nothing of n.
    pub fn is_gloss(&self, phrase: &Phrase, values: &[&Known]) -> bool {
        let is_of_many = matches!(
            phrase.meaning,
            Meaning::Permutation | Meaning::Increasing(_) | Meaning::Distinct
        );
        let is_of_sizes = values.iter().all(|it| it.dimensions() == 0 && !it.is_text());
        self.is_layout
            && is_of_many
            && is_of_sizes
            && (values.len() < 2 || values.iter().any(|it| it.is_count))
    }
}
