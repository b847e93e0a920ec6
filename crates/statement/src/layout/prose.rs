//! Baekjoon's and Codeforces' style: the format told in sentences.
//!
//! Sentences give only hints. [`search`](super::search) lets the samples decide among them.

use regex_lite::Regex;

use super::{Value, Wrap, label};
use crate::math::{Chain, Expr, Skeleton, is_index_letter};
use crate::page::Section;
use crate::pattern::pattern;
use crate::sentence::Sentence;
use crate::styles::{Cue, Style};

/// What the sentences say of one line, or of one repeated line.
#[derive(Clone, Debug, Default)]
pub struct Group {
    /// The sentences that place or fill it.
    pub sentences: Vec<usize>,
    pub mentions: Vec<Mention>,
    /// How many lines, and how many values on each.
    pub rounds: Vec<Expr>,
    pub lengths: Vec<Expr>,
    pub is_placed: bool,
    pub is_repeated: bool,
    pub is_text: bool,
    pub is_table: bool,
    pub may_have_spaces: bool,
    pub is_about_tests: bool,
    /// The forms that its lines take, where the sentences list them.
    pub forms: Vec<Vec<Expr>>,
    /// A sentence has said what it holds.
    pub is_filled: bool,
    /// The words for each of its values and any names among them, where a sentence lists them.
    pub nouns: Vec<(String, Vec<Expr>)>,
    /// A sentence tells of a value that marks the end.
    pub is_ended: bool,
    pub wrap: Option<Wrap>,
}

#[derive(Clone, Debug)]
pub struct Mention {
    pub base: String,
    pub subscripts: Vec<Expr>,
    /// The length and first index of a run.
    pub extent: Option<(Expr, i64)>,
    /// How strongly it looks like one of the line's values.
    pub weight: i32,
    /// A formula bounds it, and not its length.
    pub is_number: bool,
    /// The sentence that places the line names it.
    pub is_named: bool,
}

impl Mention {
    pub fn of(term: &Expr, weight: i32) -> Option<Self> {
        let (base, subscripts) = term.named().map(|(base, below)| (base.into(), below.into()))?;
        let extent =
            if let Expr::Run { first, last, .. } = term { Expr::extent(first, last) } else { None };
        Some(Self { base, subscripts, extent, weight, is_number: false, is_named: weight >= NAMED })
    }

    pub fn is(&self, value: &Value) -> bool {
        value.base == self.base && value.label == self.label()
    }

    /// Its subscripts, less the indexes that run.
    pub fn label(&self) -> Vec<String> {
        let mut label = label(&self.subscripts);
        label.retain(|part| !is_index_letter(part) && self.extent.is_none());
        label
    }
}

/// Said in the sentence that places the line.
const NAMED: i32 = 2;
const BOUNDED: i32 = 2;
/// Said after a dash, or in a later sentence.
const GLOSSED: i32 = 1;

pub fn groups(sentences: &[Sentence], style: &Style) -> Vec<Group> {
    let mut groups: Vec<Group> = Vec::new();
    let input = sentences.iter().enumerate().filter(|(_, it)| it.section == Section::Input);
    for (index, sentence) in input {
        let skeleton = &sentence.skeleton;
        if let (Some(group), Some(form)) = (groups.last_mut(), form(skeleton)) {
            group.forms.push(form);
            group.sentences.push(index);
            continue;
        }
        let places_none = |last: &Group| {
            (last.is_repeated && style.says(Cue::Enumerates, &skeleton.text))
                || (last.is_placed && style.says(Cue::Example, &skeleton.text))
        };
        if groups.last().is_some_and(places_none) {
            continue;
        }
        for clause in clauses(skeleton, style) {
            let has_names = skeleton.formulas(clause).next().is_some()
                || skeleton.terms(clause).any(|it| !it.names().is_empty());
            if let Some(last) = groups.last_mut().filter(|_| style.says(Cue::EndsByLine, clause)) {
                last.is_ended = true;
                if !has_names {
                    continue;
                }
            }
            let is_placed = style.line.is_match(clause);
            // In Korean, one verb at the end may serve each line that a sentence lists.
            let awaits_verb = is_placed && pattern!(r",( 그리고)?( 그)? $").is_match(clause);
            let gives = style.gives.is_match(if awaits_verb { &skeleton.text } else { clause })
                && !style.promise.is_match(clause);
            let starts = match groups.last() {
                None => is_placed || gives || has_names || skeleton.terms(clause).next().is_some(),
                // It tells how the list before is broken into lines.
                Some(last)
                    if [Cue::Wraps, Cue::LeavesOut].iter().any(|&it| style.says(it, clause))
                        && last.lengths.iter().any(|it| it.constant().is_none())
                        && style.nouns(clause).is_empty() =>
                {
                    false
                }
                Some(last) if is_placed => {
                    let continues =
                        style.same_line.is_match(clause) && !style.next_line.is_match(clause);
                    // "Line i+1 holds" tells more of the lines before.
                    let place = style.line.find(clause).map_or("", |it| it.as_str());
                    let is_indexed = skeleton
                        .terms(place)
                        .flat_map(Expr::names)
                        .any(|it| matches!(it.0, "i" | "j"));
                    let is_blank = !last.is_filled && last.mentions.is_empty();
                    !((continues && (last.is_repeated || is_blank))
                        || (is_indexed && !last.rounds.is_empty()))
                }
                Some(last) => {
                    gives
                        && last.is_filled
                        && (style.opens.is_match(clause)
                            || last.is_outdone(skeleton, clause, style))
                }
            };
            if starts {
                groups.push(Group { is_placed, ..Group::default() });
            }
            if let Some(group) = groups.last_mut() {
                let is_direct = starts || is_placed || (gives && group.mentions.is_empty());
                group.hear(skeleton, clause, is_direct, style);
                group.is_filled |= gives;
                if is_direct || group.sentences.is_empty() {
                    group.sentences.push(index);
                }
            }
        }
    }
    let has_spaces = |it: &Sentence| it.is_about_input() && style.says(Cue::Spaces, &it.text);
    let may_have_spaces = sentences.iter().any(has_spaces);
    groups.iter_mut().for_each(|it| it.may_have_spaces = may_have_spaces);
    // A closing sentence may bound the values of all lines, which does not put them on the last.
    for at in 1..groups.len() {
        let (earlier, [group, ..]) = groups.split_at_mut(at) else { continue };
        let is_alone = |it: &Mention| {
            earlier.iter().any(|other| matches!(&other.mentions[..], [only] if only.is_named && only.base == it.base && only.subscripts == it.subscripts))
        };
        if group.mentions.iter().any(|it| it.is_named) {
            group.mentions.retain(|it| it.is_named || !is_alone(it));
        }
    }
    name_tests(&mut groups);
    name_counts_first(&mut groups);
    groups.iter_mut().for_each(|it| it.hear_width(sentences));
    // The story may list the forms, where Input only says that queries follow.
    let story = sentences.iter().filter(|it| it.section == Section::Story);
    let forms: Vec<_> = story.filter_map(|it| form(&it.skeleton)).collect();
    if forms.iter().any(|form| form.len() > 1)
        && groups.iter().all(|it| it.forms.is_empty())
        && let Some(group) = groups.iter_mut().rfind(|it| it.is_repeated)
    {
        group.forms = forms;
    }
    groups
}

/// "The input is made of T tests" may be all that is said of T.
fn name_tests(groups: &mut [Group]) {
    let [first, rest @ ..] = groups else { return };
    let [count] = &first.lengths[..] else { return };
    let is_named_later = |name: &str| {
        rest.iter().flat_map(|it| &it.mentions).any(|it| it.base == name && it.is_named)
    };
    let is_unnamed = first.is_about_tests && first.mentions.iter().all(|it| !it.is_named);
    if is_unnamed && count.bare_name().is_some_and(|it| !is_named_later(it)) {
        let count = first.lengths.remove(0);
        first.mention(&count, NAMED);
    }
}

/// A count is given before the lines that it counts, whatever sentence first names it.
fn name_counts_first(groups: &mut Vec<Group>) {
    let mut at = 0;
    while let Some(group) = groups.get(at).cloned() {
        let counts = group.rounds.iter().chain(&group.lengths).flat_map(Expr::names);
        for (name, _) in counts.filter(|(name, below)| below.is_empty() && !is_index_letter(name)) {
            let is_it = |it: &Mention| it.base.eq_ignore_ascii_case(name);
            let mut earlier = groups[..at].iter_mut().flat_map(|it| &mut it.mentions);
            if let Some(given) = earlier.find(|it| is_it(it)) {
                given.weight = given.weight.max(if given.is_named { NAMED + BOUNDED } else { 0 });
                continue;
            }
            let counts_lines = group.rounds.iter().flat_map(Expr::names).any(|it| it.0 == name);
            let is_blank = |it: &Group| it.is_filled && it.mentions.is_empty() && !it.is_repeated;
            let own = groups[at].mentions.iter().position(is_it);
            match (at.checked_sub(1).map(|it| &mut groups[it]), own) {
                (_, Some(0)) if counts_lines && group.mentions[0].weight == NAMED + BOUNDED => {
                    let (sentences, mentions) =
                        (group.sentences.clone(), vec![groups[at].mentions.remove(0)]);
                    let is_about_tests = std::mem::take(&mut groups[at].is_about_tests);
                    let first = Group { is_placed: true, is_filled: true, ..Group::default() };
                    groups.insert(at, Group { sentences, mentions, is_about_tests, ..first });
                    at += 1;
                }
                (Some(before), _)
                    if is_blank(before) && !before.is_about_tests && before.nouns.len() < 2 =>
                {
                    before.mention(&Expr::name(name), NAMED);
                    groups[at].mentions.retain(|it| !is_it(it));
                }
                _ => {}
            }
        }
        at += 1;
    }
}

/// `1 l r` at the start of a list's item.
pub fn form(skeleton: &Skeleton) -> Option<Vec<Expr>> {
    let opening =
        pattern!(r"^((?:[§†]|[a-z_]+)(?: §)*) ?(?:[:—-] |\(¶|$)").captures(&skeleton.text)?;
    let mut terms: Vec<Expr> = skeleton.terms(opening.get(1)?.as_str()).cloned().collect();
    let word: String =
        opening[1].chars().take_while(|it| it.is_ascii_lowercase() || *it == '_').collect();
    if !word.is_empty() {
        terms.insert(0, Expr::Literal(word));
    } else if let [Expr::Literal(whole)] = &terms[..] {
        let mut words = whole.split_whitespace();
        terms = std::iter::once(Expr::Literal(words.next()?.into()))
            .chain(words.map(Expr::name))
            .collect();
    }
    let is_name = |term: &Expr| matches!(term, Expr::Name(name, _) if name.starts_with(|it: char| it.is_ascii_alphabetic()));
    (matches!(terms.first()?, Expr::Number(_) | Expr::Literal(_)) && terms[1..].iter().all(is_name))
        .then_some(terms)
}

/// The names of a quoted line such as `u v w`.
fn quoted_names(line: &str) -> Vec<Expr> {
    let is_all_names = pattern!("^[A-Za-z]( [A-Za-z])+$").is_match(line);
    line.split(' ').filter(|_| is_all_names).map(Expr::name).collect()
}

/// A sentence, cut before each line that it turns to.
fn clauses<'a>(skeleton: &'a Skeleton, style: &Style) -> Vec<&'a str> {
    let text = &*skeleton.text;
    let (mut starts, mut previous_end) = (vec![0], None);
    for place in style.line.find_iter(text) {
        // The first line may go without that word.
        let opening = Some(&text[..place.start()])
            .filter(|it| style.gives.is_match(it) && skeleton.formulas(it).next().is_some());
        let between = previous_end.map(|end| &text[end..place.start()]).or(opening);
        if between.is_some_and(|it| style.turn.is_match(it))
            && style.next_line.is_match(place.as_str())
        {
            starts.push(place.start());
        }
        previous_end = Some(place.end());
    }
    starts.push(text.len());
    starts.windows(2).map(|ends| &text[ends[0]..ends[1]]).collect()
}

impl Group {
    /// A line that is known to hold these terms.
    pub fn of(terms: &[Expr]) -> Self {
        let mut group = Self { is_placed: true, ..Self::default() };
        terms.iter().for_each(|term| group.mention(term, NAMED + BOUNDED));
        group
    }

    /// The words for each of so many values, if the sentence lists them. A place may be two values.
    pub fn nouns_of(&self, count: usize) -> Option<Vec<&(String, Vec<Expr>)>> {
        let is_short = self.nouns.len() > 1 && self.nouns.len() < count;
        let times = |(noun, names): &(String, Vec<Expr>)| {
            1 + usize::from(is_short && names.is_empty() && pattern!("(위치|좌표)$").is_match(noun))
        };
        let nouns = Vec::from_iter(self.nouns.iter().flat_map(|it| vec![it; times(it)]));
        (nouns.len() == count).then_some(nouns)
    }

    /// "An N×M board" anywhere tells how wide its N lines are.
    fn hear_width(&mut self, sentences: &[Sentence]) {
        if !self.is_table || !self.lengths.is_empty() {
            return;
        }
        let terms = sentences.iter().flat_map(|it| it.skeleton.terms(&it.skeleton.text));
        let mut widths = terms.filter_map(|term| match term {
            Expr::Binary('*', height, width) if self.rounds.contains(height) => Some(width),
            Expr::Binary('*', width, height) if self.rounds.contains(height) => Some(width),
            _ => None,
        });
        if let Some(width) = widths.find(|it| it.bare_name().is_some()) {
            self.lengths.push((**width).clone());
        }
    }

    /// Whether it has its values, and the clause names and bounds others.
    fn is_outdone(&self, skeleton: &Skeleton, clause: &str, style: &Style) -> bool {
        let mut next = Self::default();
        next.hear(skeleton, clause, true, style);
        let is_sure = |mention: &&Mention| mention.weight == NAMED + BOUNDED;
        let is_new = |mention: &Mention| self.mentions.iter().all(|old| old.base != mention.base);
        let mut sure = next.mentions.iter().filter(is_sure).peekable();
        self.mentions.iter().any(|it| is_sure(&it)) && sure.peek().is_some() && sure.all(is_new)
    }

    fn hear(&mut self, skeleton: &Skeleton, clause: &str, is_direct: bool, style: &Style) {
        // In "직원 수 n명", n is a value with its unit, and counts nothing on this line.
        let with_unit = pattern!("([^정연실]수 §) ?[명개]([,이가과와])");
        let mut rest = with_unit.replace_all(clause, "$1$2").into_owned();
        let mut take = |pattern: &Regex| {
            let words = pattern.find_iter(&rest).map(|found| found.as_str());
            let counts: Vec<_> =
                words.flat_map(|it| skeleton.terms(it).cloned().chain(style.number(it))).collect();
            rest = pattern.replace_all(&rest, " ").into_owned();
            counts
        };
        if let Some(rule) = style.cues.iter().find(|it| it.meaning == Cue::NoCount) {
            take(rule.pattern);
        }
        let (mut rounds, mut last_lines) = (take(style.rounds), take(style.last_line));
        // Of "lines 2 to N+1", the first number counts nothing.
        last_lines.drain(..last_lines.len().saturating_sub(1));
        rounds.extend(style.lines_spanned(clause));
        // "Line i (1 ≤ i ≤ 5)" is five lines.
        if rounds.is_empty() && self.rounds.is_empty() {
            let counters =
                pattern!(r"§ ?(번 ?)?째 줄 ?\(¶\)").find(clause).map_or("", |it| it.as_str());
            let ranges = skeleton
                .formulas(counters)
                .filter(|it| it.is_quantifier(&|_| false) && !it.has("<"));
            rounds.extend(
                ranges
                    .filter_map(|it| it.range())
                    .filter(|it| it.0.constant() == Some(1))
                    .map(|it| it.2.clone()),
            );
        }
        // "Line M+2" is one line.
        if let Some(found) = style.find(Cue::OneLine, clause) {
            let is_place = |it: &Expr| matches!(it, Expr::Binary('+', ..));
            let places: Vec<_> =
                skeleton.terms(&found[0]).filter(|it| is_place(it)).cloned().collect();
            rounds.retain(|it| !places.contains(it));
        }
        take(style.ordinal);
        self.lengths.extend(take(style.length));
        if is_direct {
            // "Each test consists of two lines" counts the lines that are told of next.
            let is_an_outline =
                style.tests.is_match(clause) && skeleton.terms(clause).next().is_none();
            rounds.retain(|_| !is_an_outline);
            self.rounds.extend(rounds.into_iter().filter(|it| it.constant() != Some(1)));
            // "Lines 2 to N+1" are N lines, but what came before may have been more than one.
            let counts =
                last_lines.iter().flat_map(|last| [-1, 0, -2, -3].map(|shift| last.plus(shift)));
            // "Up to line N+M+1" is M lines, after N others.
            for last in &last_lines {
                let parts =
                    last.summands().into_iter().filter(|it| it.constant().is_none()).cloned();
                let tail = |from| Expr::total(parts.clone().skip(from));
                self.rounds.extend((1..).map_while(tail));
            }
            self.rounds.extend(counts.filter(|count| count.constant().is_none_or(|it| it > 1)));
            self.is_repeated |= !self.rounds.is_empty() || style.repeated.is_match(clause);
            self.is_about_tests |= style.tests.is_match(clause);
        }
        // "Each command is a jug, a side and an amount" spells out the one noun before.
        let spells_out =
            self.nouns.len() == 1 && clause.starts_with('각') && style.nouns(clause).len() > 1;
        if (is_direct && self.nouns.is_empty() && self.sentences.len() < 2) || spells_out {
            let names = |noun: &str| {
                skeleton.terms(noun).filter(|it| it.named().is_some()).cloned().collect()
            };
            let named = |noun: String| {
                let names = names(&style.ordinal.replace_all(&noun, ""));
                (noun, names)
            };
            self.nouns = style.nouns(clause).into_iter().map(named).collect();
        }
        self.is_text |= style.text.is_match(clause);
        self.is_table |= style.says(Cue::Table, clause);
        self.hear_wrap(skeleton, style);

        let (head, gloss) =
            rest.split_at(style.gloss.find(&rest).map_or(rest.len(), |it| it.start()));
        for (part, weight) in [(head, if is_direct { NAMED } else { GLOSSED }), (gloss, GLOSSED)] {
            // `i` and `j` are values only as a pair, or as all that a line is said to hold.
            let is_index = |term: &&Expr| ["i", "j"].iter().any(|it| **term == Expr::name(it));
            let is_there = |index| skeleton.terms(part).any(|it| *it == Expr::name(index));
            let is_pair = (is_there("i") && is_there("j"))
                && (weight == NAMED || (self.is_repeated && self.mentions.is_empty()));
            let is_alone = weight == NAMED
                && skeleton.terms(part).count() == 1
                && pattern!("정수 §[이가] 주어").is_match(part);
            let owners = style.find(Cue::Owner, part);
            let owner = owners.and_then(|found| skeleton.terms(found.get(0)?.as_str()).next());
            for term in skeleton.terms(part).filter(|term| is_pair || is_alone || !is_index(term)) {
                let weight = if Some(term) == owner { GLOSSED } else { weight };
                match term {
                    Expr::Tuple(items) => items.iter().for_each(|item| self.mention(item, weight)),
                    Expr::Literal(line) if is_direct => {
                        quoted_names(line).iter().for_each(|it| self.mention(it, weight + 1));
                    }
                    term => self.mention(term, weight),
                }
            }
        }
        // `a_1 < a_2 < … < a_n` both names a run and orders it.
        let is_ordered = |it: &&Chain| it.has("≤<≥>") && it.items().any(|it| *it == Expr::Dots);
        for chain in skeleton.formulas(head).filter(is_ordered) {
            let members = chain.items().filter(|it| it.indexed_name().is_some());
            let mut members = members.cloned().map(Box::new);
            if let (Some(first), Some(last)) = (members.next(), members.next_back()) {
                self.mention(&Expr::Run { first, last, joined: false }, NAMED);
            }
        }
        let is_mentioned = |name: &str| self.mentions.iter().any(|it| it.base == name);
        let bounds = |chain: &&Chain| chain.has("≤<≥>∈") && !chain.is_quantifier(&is_mentioned);
        let bounded: Vec<_> =
            skeleton.formulas(clause).filter(bounds).flat_map(Chain::items).collect();
        let before: Vec<i32> = self.mentions.iter().map(|mention| mention.weight).collect();
        for item in bounded {
            let term = if let Expr::Bars(inner) = item { inner } else { item };
            let Some((base, _)) = term.named() else { continue };
            self.mention(term, 0);
            for (at, it) in self.mentions.iter_mut().enumerate().filter(|it| it.1.base == base) {
                it.is_number |= item == term;
                it.weight = (before.get(at).unwrap_or(&0) + BOUNDED).min(NAMED + BOUNDED);
            }
        }
    }

    fn hear_wrap(&mut self, skeleton: &Skeleton, style: &Style) {
        if let Some(found) = style.find(Cue::Wraps, &skeleton.text) {
            let width = skeleton.terms(&found["width"]).next().and_then(Expr::constant);
            self.wrap =
                width.and_then(|it| it.try_into().ok()).filter(|&it| it > 1).map(Wrap::After);
        } else if let Some(found) = style.find(Cue::LeavesOut, &skeleton.text) {
            let terms = skeleton.terms(found.name("count").map_or("", |it| it.as_str()));
            let is_empty = match Vec::from_iter(terms)[..] {
                [count, value] => self.lengths.contains(count) && value.constant() == Some(0),
                _ => true,
            };
            self.wrap = is_empty.then_some(Wrap::Never);
        }
    }

    fn mention(&mut self, term: &Expr, weight: i32) {
        let Some(new) = Mention::of(term, weight) else { return };
        let runs = |it: &Mention| it.label().is_empty() && !it.subscripts.is_empty();
        let is_same = |old: &&mut Mention| {
            old.base == new.base && (old.label() == new.label() || runs(old) || runs(&new))
        };
        match self.mentions.iter_mut().find(is_same) {
            Some(old) if old.extent.is_none() && new.extent.is_some() => {
                *old = Mention {
                    weight: weight.max(old.weight),
                    is_named: old.is_named || new.is_named,
                    ..new
                };
            }
            Some(old) => {
                (old.weight, old.is_named) = (old.weight.max(weight), old.is_named || new.is_named)
            }
            None => self.mentions.push(new),
        }
    }
}
