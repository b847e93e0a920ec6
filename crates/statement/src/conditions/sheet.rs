//! The conditions gathered so far. None gets on the sheet unless every sample keeps to it.

use std::collections::{BTreeMap, BTreeSet};

use multong_inputs::Description;

use super::guess;
use super::hearing::Heard;
use super::known::Known;
use super::phrases::Phrase;
use super::scope::Scope;
use super::{Claim, Claims, Evidence};
use crate::layout::Shape;
use crate::math::{Chain, Expr};
use crate::pattern::has_any;
use crate::styles::Topic;

/// Trials are what reading costs, so a statement gets only so many.
const MOST_TRIALS: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    Sentence(usize),
    /// The sentence was understood, but not whom it is about.
    Likely(usize),
    Guess,
    /// A guess that the samples may keep by chance.
    Chance,
}

impl Source {
    pub fn of(index: usize, is_sure: bool) -> Self {
        if is_sure { Self::Sentence(index) } else { Self::Likely(index) }
    }

    pub fn sentence(self) -> Option<usize> {
        if let Self::Sentence(index) | Self::Likely(index) = self { Some(index) } else { None }
    }

    pub fn is_guess(self) -> bool {
        !matches!(self, Self::Sentence(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Side {
    Least,
    Most,
    Letters,
}

pub struct Sheet<'a> {
    pub scope: &'a Scope<'a>,
    pub evidence: &'a Evidence<'a>,
    pub unread: BTreeSet<usize>,
    /// Those of them of which more is unclear than whom they are about.
    pub lost: BTreeSet<usize>,
    /// The phrases of which just that is unclear: each one's sentence and start.
    pub loose: BTreeSet<(usize, usize)>,
    /// The clauses that a legend accounts for: each one's sentence and start.
    pub explained: BTreeSet<(usize, usize)>,
    /// The sentences that habits may make up for, and whether each places a line.
    pub doubts: Vec<(usize, bool)>,
    pub lines: Vec<(String, Source)>,
    bounded: BTreeSet<(String, Side)>,
    /// The values that a sentence bounds from above by name.
    pub named: BTreeSet<String>,
    /// Those that were found to name vertices or cells.
    pub placed: BTreeSet<String>,
    /// Those of them that are the row of a cell.
    pub rows_of_cells: BTreeSet<String>,
    /// The values whose bounds are guessed.
    pub vague: BTreeSet<String>,
    /// The least constant that each value is at most.
    pub ceilings: BTreeMap<String, i64>,
    /// The ranges that the story gives to things which it does not name.
    pub story_ranges: Vec<[i64; 2]>,
    pub powers: Vec<(String, i64, Source)>,
    /// The values that name a grid's cell: its row and its column, counted from 1.
    pub spots: Vec<(&'a Known<'a>, [Expr; 2])>,
    /// For each text, its letters and the first sentence to give some; its exact length.
    pub letters: BTreeMap<String, (BTreeSet<char>, Source)>,
    pub lengths: BTreeMap<String, Expr>,
    /// What holds only in some case, such as one type of query.
    pub cases: Vec<(Chain, Source)>,
    /// How many formulas about the input the layout has no place for.
    pub misfits: usize,
    /// The layout with the samples' own ranges, beside which one condition is tried.
    scaffold: String,
    trials: usize,
}

fn accepts(description: &str, samples: &[&str]) -> bool {
    Description::parse(description)
        .is_ok_and(|it| samples.iter().all(|sample| it.tidy(sample).is_ok()))
}

impl<'a> Sheet<'a> {
    pub fn new(scope: &'a Scope<'a>, evidence: &'a Evidence<'a>) -> Self {
        let mut scaffold = scope.layout.to_string();
        let huge = Expr::binary('^', Expr::number(10), Expr::number(18));
        for known in &scope.known {
            let least =
                if known.is_count || known.is_text() { Expr::number(0) } else { huge.negated() };
            let (least, most) = known.seen_range().unwrap_or((least, huge.clone()));
            scaffold += &format!("{}\n", known.within(Some(least), Some(most)));
            if known.is_text() {
                let letters = if known.seen.is_empty() {
                    ('!'..='~').collect()
                } else {
                    known.seen_letters()
                };
                scaffold += &format!("{} matches {}+\n", known.value.name, guess::class(&letters));
            }
        }
        let (unread, explained, doubts, lines, bounded, named, ceilings) = Default::default();
        let (placed, vague, powers, spots, letters, lengths, cases, trials) = Default::default();
        Self {
            scope,
            evidence,
            unread,
            lost: BTreeSet::new(),
            loose: BTreeSet::new(),
            explained,
            doubts,
            lines,
            bounded,
            named,
            placed,
            rows_of_cells: BTreeSet::new(),
            vague,
            ceilings,
            story_ranges: Vec::new(),
            powers,
            spots,
            letters,
            lengths,
            cases,
            misfits: 0,
            scaffold,
            trials,
        }
    }

    pub fn has(&self, known: &Known, side: Side) -> bool {
        let name = &known.value.name;
        let has_length =
            self.lengths.contains_key(name) || matches!(known.value.shape, Shape::Letters(_));
        self.bounded.contains(&(name.clone(), side))
            || if side == Side::Letters { self.letters.contains_key(name) } else { has_length }
    }

    pub fn is_bounded(&self, known: &Known) -> bool {
        self.has(known, Side::Least) && self.has(known, Side::Most)
    }

    pub fn has_line(&self, start: &str) -> bool {
        self.lines.iter().any(|(line, _)| line.starts_with(start))
    }

    /// Whether a line has the property, and is about `known`.
    pub fn keeps(&self, topic: Topic, known: &Known) -> bool {
        self.lines.iter().any(|(line, _)| topic.is_kept_by(line) && known.is_in(line))
    }

    /// Whether a line keeps `known` below `size`.
    pub fn is_within(&self, known: &Known, size: &Known) -> bool {
        self.lines
            .iter()
            .any(|(line, _)| known.is_in(line) && size.is_in(line) && line.contains(" <"))
    }

    pub fn is_said(&self, words: &str) -> bool {
        self.evidence.sentences.iter().any(|it| has_any(&it.text, words))
    }

    pub fn is_explained(&self, heard: &Heard, phrase: &Phrase) -> bool {
        let clause = heard.said.clause_of(phrase);
        clause.is_some_and(|it| self.explained.contains(&(heard.index, it.start)))
    }

    pub fn explain_whole(&mut self, heard: &Heard) {
        self.explained.extend(heard.said.clauses.iter().map(|it| (heard.index, it.start)));
    }

    /// Whence the lines come that have the value as a whole side of a comparison.
    pub fn sources(&self, known: &Known) -> impl Iterator<Item = Source> {
        let is_about = |line: &str| {
            line.split([' ', ','])
                .take_while(|it| !it.contains('('))
                .any(|word| word == known.value.name)
        };
        self.lines.iter().filter(move |(line, _)| is_about(line)).map(|&(_, source)| source)
    }

    fn holds(&mut self, beside: &str, condition: &str) -> bool {
        self.trials += 1;
        self.trials <= MOST_TRIALS
            && accepts(&format!("{beside}{condition}\n"), self.evidence.samples)
    }

    /// Whether the samples keep to a condition.
    pub fn allows(&self, condition: &str) -> bool {
        accepts(&format!("{}{condition}\n", self.scaffold), self.evidence.samples)
    }

    /// Whether the claim is on the sheet already.
    pub fn states(&self, claim: &Claim) -> bool {
        let has = |condition: &String| self.lines.iter().any(|(line, _)| line.contains(condition));
        matches!(claim, Claim::Letters(name, _) if self.letters.contains_key(name))
            || claim.options().iter().any(has)
    }

    pub fn holds_alone(&mut self, condition: &str) -> bool {
        self.lines.iter().any(|(line, _)| line == condition)
            || self.holds(&self.scaffold.clone(), condition)
    }

    pub fn write(&mut self, condition: String, source: Source) {
        let turned = condition.split_once(" >= ").map(|(left, right)| format!("{right} <= {left}"));
        if self.lines.iter().all(|(line, _)| *line != condition && Some(line) != turned.as_ref()) {
            self.lines.push((condition, source));
        }
    }

    /// Whether the claim could be added.
    pub fn add(&mut self, claim: Claim, source: Source) -> bool {
        if let Claim::Letters(name, letters) = claim {
            self.letters.entry(name).or_insert((BTreeSet::new(), source)).0.extend(letters);
            return true;
        }
        if let Claim::Powers(name, base) = claim {
            self.powers.push((name, base, source));
            return true;
        }
        // "Numbered from 1 to N" is not about N itself, and nor is "a prime up to 2N".
        let is_itself = |it: &[Vec<Expr>]| {
            let is_term_of = |name| it[1].len() == 1 && it[1][0].names() == [(name, &[][..])];
            it[0].len() == 1 && it[0][0].bare_name().is_some_and(is_term_of)
        };
        if let Claim::Chain(chain) = &claim
            && chain.sides.windows(2).any(is_itself)
        {
            return false;
        }
        let holding = claim.options().into_iter().find(|it| self.holds_alone(it));
        if let Claim::Chain(range) = &claim
            && self.add_with_exemption(range, holding.is_some(), source)
        {
            return true;
        }
        let Some(condition) = holding else { return false };
        if let Some(name) =
            condition.strip_prefix("permutation(").and_then(|it| it.split([',', ')']).next())
        {
            self.bounded.extend([Side::Least, Side::Most].map(|side| (name.to_owned(), side)));
        }
        if let Claim::Either(chains) = &claim {
            self.cases.extend(chains.iter().map(|chain| (chain.clone(), source)));
        }
        match claim {
            Claim::Chain(chain) => self.note(&chain, source),
            _ => self.write(condition, source),
        }
        true
    }

    /// Whether they were understood, and all could be added.
    pub fn add_all(&mut self, claims: Claims, source: Source) -> bool {
        claims.is_some_and(|claims| claims.into_iter().all(|claim| self.add(claim, source)))
    }

    /// The first of `options` that holds beside all that is on the sheet.
    pub fn add_last(&mut self, options: Vec<String>, source: Source) -> bool {
        let beside = self.description();
        let found =
            options.into_iter().find(|it| self.holds(&beside, it) && !self.cramps(it, source));
        found.map(|condition| self.write(condition, source)).is_some()
    }

    /// Makes one line of `1 <= N` and `N <= 100`, where one sentence gave both.
    pub fn join_ranges(&mut self) {
        let mut at = 0;
        while let Some((lower, source)) = self.lines.get(at).cloned() {
            at += 1;
            let [least, "<=" | "<", name] = lower.split(' ').collect::<Vec<_>>()[..] else {
                continue;
            };
            let is_upper = |(line, from): &(String, Source)| {
                *from == source
                    && matches!(line.split(' ').collect::<Vec<_>>()[..], [first, "<=" | "<", _] if first == name)
            };
            let is_range = least != name && source.sentence().is_some();
            if let Some(upper) = self.lines.iter().position(is_upper).filter(|_| is_range) {
                let joined = format!("{lower}{}", &self.lines[upper].0[name.len()..]);
                self.lines[upper.min(at - 1)].0 = joined;
                self.lines.remove(upper.max(at - 1));
                at -= usize::from(upper < at);
            }
        }
    }

    pub fn description(&self) -> String {
        let lines = self.lines.iter().map(|(line, _)| format!("{line}\n"));
        self.scope.layout.to_string() + &lines.collect::<String>()
    }

    /// Writes a chain that is known to hold, and notes what it bounds.
    pub fn note(&mut self, chain: &Chain, source: Source) {
        if let Some(([Expr::Call(_, texts)], [length])) = chain.around('=')
            && let Some(known) = self.scope.of(&texts[0]).filter(|known| known.is_text())
            && !length.to_string().contains("len(")
        {
            self.lengths.entry(known.value.name.clone()).or_insert(length.clone());
            return;
        }
        use Side::*;
        if let Some(most) =
            chain.sides.last().and_then(|it| it[0].constant()).filter(|_| !chain.has("≥>=≠∈∉"))
        {
            for name in chain.items().filter_map(Expr::bare_name) {
                self.ceilings
                    .entry(name.into())
                    .and_modify(|it| *it = most.min(*it))
                    .or_insert(most);
            }
        }
        let are_lengths =
            chain.items().all(|it| matches!(it, Expr::Call(name, _) if name == "len"));
        for (at, relation) in chain.relations.iter().enumerate() {
            let (left, right): (&[Side], &[Side]) = match relation {
                '≤' | '<' => (&[Most], &[Least]),
                '≥' | '>' => (&[Least], &[Most]),
                '=' if are_lengths => (&[Least, Most], &[Least, Most]),
                '=' => (&[Least, Most], &[]),
                '∈' => (&[Least, Most, Letters], &[]),
                _ => continue,
            };
            chain.sides[at].iter().for_each(|item| self.bound(item, left));
            // In `1 ≤ u ≤ N` the last name is the bound, and gets none itself.
            if at == 0 || at + 2 < chain.sides.len() || !chain.sides[0][0].names().is_empty() {
                chain.sides[at + 1].iter().for_each(|item| self.bound(item, right));
            }
        }
        self.write(chain.to_string(), source);
    }

    fn bound(&mut self, item: &Expr, sides: &[Side]) {
        let is_free = |index: &Expr| matches!(index.named(), Some(("i" | "j", _)));
        match item {
            Expr::Name(name, indexes) if indexes.iter().all(is_free) => {
                self.bounded.extend(sides.iter().map(|&side| (name.clone(), side)));
            }
            Expr::Call(function, texts) if function == "len" => self.bound(&texts[0], sides),
            _ if !sides.contains(&Side::Most) => {}
            Expr::Bars(it) if it.named().is_some() => self.bound(it, &[Side::Least, Side::Most]),
            Expr::Sum(inner) => self.bound(inner, &[Side::Most]),
            Expr::Binary('+' | '*', left, right) => {
                self.bound(left, &[Side::Most]);
                self.bound(right, &[Side::Most]);
            }
            _ => {}
        }
    }
}
