//! The words by which a statement calls its values, and the sentences that use those for names.

use super::hearing::Heard;
use super::known::Known;
use super::phrases::Phrase;
use super::scope::Scope;
use super::sheet::{Sheet, Source};
use super::{Claim, Evidence};
use crate::page::Section;
use crate::pattern::pattern;
use crate::styles::{Cue, Style};

/// Alone, these could be any value.
const VAGUE: [&str; 9] = ["수", "값", "정수", "자연수", "숫자", "개수", "정보", "크기", "길이"];

fn words(noun: &str) -> Vec<String> {
    // "An integer that gives the weight" is called the weight.
    let noun =
        pattern!("[을를] (나타내는|의미하는|뜻하는) [가-힣 ]*(정수|자연수)$").replace(noun, "");
    let words = pattern!("[가-힣]+").find_iter(&noun).map(|word| word.as_str());
    words
        .map(|word| word.trim_end_matches(['의', '들']).to_owned())
        .filter(|it| !it.is_empty())
        .collect()
}

pub fn name_all(scope: &mut Scope, evidence: &Evidence) {
    let rule = evidence.style.cues.iter().find(|rule| rule.meaning == Cue::Noun);
    for known in &mut scope.known {
        let sentences = evidence.sentences.iter().skip(known.value.sentence).take(4);
        let before_name = sentences.filter(|it| it.section == Section::Input).find_map(|it| {
            let mut found = rule?.pattern.captures_iter(&it.skeleton.text);
            let is_its = |name: &str| {
                let named = it.skeleton.terms(name).next().and_then(|term| term.named());
                named.is_some_and(|(base, _)| base == known.value.base)
            };
            let found = found.find(|found| is_its(&found["name"]))?;
            Some(found["noun"].to_owned()).filter(|noun| !noun.ends_with(['과', '와', '에', '는']))
        });
        known.noun = words(before_name.as_ref().unwrap_or(&known.value.noun));
    }
    // "The vertices u and v", "the x and y coordinates".
    for line in scope.known.chunk_by_mut(|a, b| a.row == b.row) {
        for at in 0..line.len() {
            let others = line[..at].iter().rev().chain(&line[at..]);
            let noun = others.map(|it| &it.noun).find(|it| !it.is_empty());
            if let Some(noun) = noun.filter(|_| line[at].noun.is_empty()).cloned() {
                line[at].noun = noun;
            }
        }
    }
}

/// How many words of its noun `text` has, if it has the last one as a subject.
fn likeness(known: &Known, text: &str) -> Option<usize> {
    let (head, before) = known.noun.split_last()?;
    let is_subject = text.match_indices(head).any(|(at, _)| {
        pattern!("^(들|값)?(의 (값|길이))?([은는이가과와도,]|$)").is_match(&text[at + head.len()..])
    });
    let is_vague = VAGUE.contains(&&**head);
    (is_subject && (!is_vague || text.contains(before.last()?)))
        .then(|| known.noun.iter().filter(|word| text.contains(*word)).count())
}

pub fn likeliest<'a>(text: &str, among: &[&'a Known<'a>]) -> Vec<&'a Known<'a>> {
    let is_of_all = pattern!("모든|모두|각 |[과와] ").is_match(text);
    let best = among.iter().filter_map(|it| likeness(it, text)).max();
    let fits = |it: &&Known| likeness(it, text).is_some_and(|it| is_of_all || Some(it) == best);
    among.iter().copied().filter(fits).collect()
}

/// Those of `among` that the subject of a phrase calls by their noun.
pub fn called<'a>(heard: &Heard, phrase: &Phrase, among: &[&'a Known<'a>]) -> Vec<&'a Known<'a>> {
    let clauses = heard.said.clauses.iter().filter(|it| it.start <= phrase.place.start);
    // A clause with no subject of its own has that of the one before.
    let has_subject = |text: &&str| pattern!("[^같작않하되있없][은는이가] ").is_match(text);
    let subject = clauses.rev().map(|it| &*it.text).find(has_subject);
    // The sentence that places a line has all its nouns.
    let subject = subject.filter(|it| !heard.is_layout || !Style::of(it).line.is_match(it));
    subject.map_or(Vec::new(), |text| likeliest(text, among))
}

impl Sheet<'_> {
    /// "The start is before the end."
    pub fn hear_relations(&mut self, heard: &Heard) {
        let numbers: Vec<_> = self.scope.known.iter().filter(|it| !it.is_text()).collect();
        for clause in &heard.said.clauses {
            let condition = ["<=", "<", ">", "!="].into_iter().find_map(|relation| {
                let found = self.evidence.style.find(Cue::Relates(relation), clause.text.trim())?;
                let [left, right] = ["left", "right"].map(|it| likeliest(&found[it], &numbers));
                let ([left], [right]) = (&left[..], &right[..]) else { return None };
                (left.row == right.row && left.value != right.value)
                    .then(|| format!("{} {relation} {}", left.value.name, right.value.name))
            });
            if condition.is_some_and(|it| self.add(Claim::text(it), Source::Sentence(heard.index)))
            {
                self.explained.insert((heard.index, clause.start));
            }
        }
    }
}
