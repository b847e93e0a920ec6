//! Codes that give values meanings, as in "0 is floor and 9 is the cat".

use std::collections::BTreeSet;

use super::Evidence;
use super::hearing::Heard;
use super::known::Known;
use super::nouns::likeliest;
use super::phrases::{Clause, is_empty};
use super::sheet::{Sheet, Side, Source};
use super::unnamed::nearest;
use crate::math::Expr;
use crate::page::Section;
use crate::pattern::{has_any, pattern};
use crate::sentence::Sentence;
use crate::styles::{Cue, Rule};

struct Entry {
    code: String,
    meaning: String,
    /// The sentence, and the start of its clause.
    place: (usize, usize),
}

impl<'a> Sheet<'a> {
    pub fn hear_legend(&mut self, heard: &[Heard]) {
        let clauses =
            || heard.iter().flat_map(|it| it.said.clauses.iter().map(move |clause| (it, clause)));
        let mut entries: Vec<Entry> =
            clauses().flat_map(|(heard, clause)| self.entries(heard, clause)).collect();
        // "0 need not be handled" and "with 0, no line follows" explain no value.
        entries.retain(|it| !has_any(&it.meaning, "할 필요|주어지지 않|생략"));
        let mut sentences: Vec<usize> = entries.iter().map(|it| it.place.0).collect();
        sentences.retain(|&index| self.evidence.sentences[index].section == Section::Input);
        sentences.sort_unstable();
        sentences.dedup();
        // A list's items are sentences of their own, and are about the same line.
        let scope = self.scope;
        let line = |index: &usize| nearest(scope, *index).first().map(|known| known.row);
        for run in sentences.chunk_by(|a, b| line(a) == line(b)) {
            let own: Vec<_> = entries.iter().filter(|it| run.contains(&it.place.0)).collect();
            self.hear_codes(&own, run[0]);
        }
    }

    /// Whether a sentence on the line of a table says what a 0 there stands for.
    pub fn explains_zero(&self, table: &Known) -> bool {
        let Evidence { style, sentences, .. } = self.evidence;
        let explains = |at: usize| {
            let skeleton = &sentences[at].skeleton;
            let is_zero = |codes| skeleton.terms(codes).any(|it| it.constant() == Some(0));
            let text = &skeleton.text;
            let in_legend = style.find(Cue::Code, text).and_then(|it| it.name("codes"));
            // "Where there is no road, 0 is given."
            let for_none = pattern!("없(는 경우(에?는|에)?|으면|다면) §[이가] 주어").find(text);
            !style.says(Cue::EndsByLine, text)
                && in_legend.into_iter().chain(for_none).any(|it| is_zero(it.as_str()))
        };
        table.dimensions() == 2
            && (0..sentences.len()).any(|at| self.is_on_line_of(at, table) && explains(at))
    }

    /// Whether each value of a sentence's line has its range or letters, so that codes add nothing.
    pub fn is_line_stated(&self, sentence: usize) -> bool {
        let is_stated = |known: &&Known| match known.is_text() {
            true => self.has(known, Side::Letters),
            false => self.is_bounded(known),
        };
        let line = nearest(self.scope, sentence);
        !line.is_empty() && line.iter().all(is_stated)
    }

    /// The codes that `words` stand for, by any sentence that explains one.
    pub fn codes_for(&self, words: &str) -> Option<Vec<String>> {
        let plain = |words: &str| words.to_lowercase().replace(' ', "");
        let (style, wanted) = (self.evidence.style, plain(words));
        let mut entries = Vec::new();
        for Sentence { skeleton, .. } in self.evidence.sentences {
            for rule in style.cues.iter().filter(|it| it.meaning == Cue::Code) {
                for found in rule.pattern.captures_iter(&skeleton.text) {
                    let codes = skeleton.terms(&found["codes"]).filter_map(|it| self.code(it));
                    entries.extend(codes.map(|code| (code, plain(&found["meaning"]))));
                }
            }
        }
        let likenesses: [&dyn Fn(&str) -> bool; 3] =
            [&|it| it == wanted, &|it| it.ends_with(&wanted), &|it| it.contains(&wanted)];
        likenesses.iter().enumerate().find_map(|(at, is_like)| {
            let fitting = entries.iter().filter(|(_, meaning)| is_like(meaning));
            let codes: BTreeSet<_> = fitting.map(|(code, _)| code.clone()).collect();
            // "Ripe tomatoes" and "green tomatoes" are both tomatoes.
            (codes.len() == 1 || (at == 1 && !codes.is_empty())).then(|| Vec::from_iter(codes))
        })
    }

    pub fn code(&self, term: &Expr) -> Option<String> {
        let is_letter = |word: &str| {
            let mut texts = self.scope.known.iter().filter(|it| it.is_text());
            word.len() == 1 && texts.any(|it| it.seen.iter().any(|seen| seen.contains(word)))
        };
        match term {
            Expr::Literal(word) => Some(word.clone()),
            _ if let Some(word) = term.bare_name() => {
                (!self.scope.is_declared(word) || is_letter(word)).then(|| word.into())
            }
            term => term.constant().map(|number| number.to_string()),
        }
    }

    /// The codes of a clause that does nothing but explain them.
    fn entries(&self, heard: &Heard, clause: &Clause) -> Vec<Entry> {
        let style = self.evidence.style;
        let read = |Rule { pattern, .. }: &Rule<Cue>| {
            let mut entries = Vec::new();
            for found in pattern.captures_iter(&clause.text) {
                for term in heard.sentence.skeleton.terms(&found["codes"]) {
                    entries.push(Entry {
                        code: self.code(term)?,
                        meaning: found["meaning"].trim().to_lowercase(),
                        place: (heard.index, clause.start),
                    });
                }
            }
            let rest = pattern.replace_all(&clause.text, " ");
            let rest = style.opens.replace(&rest, "");
            let is_all = is_empty(&style.explains.replace_all(&rest, ""), style)
                && heard.sentence.skeleton.terms(&rest).all(|it| !it.names().is_empty());
            let is_plain = entries.iter().all(|it| !style.promise.is_match(&it.meaning));
            (is_all && is_plain && !entries.is_empty()).then_some(entries)
        };
        style.cues.iter().filter(|it| it.meaning == Cue::Code).find_map(read).unwrap_or_default()
    }

    /// Keeps the value that the codes are for to them.
    fn hear_codes(&mut self, entries: &[&Entry], sentence: usize) {
        let codes: BTreeSet<&str> = entries.iter().map(|it| &*it.code).collect();
        let near = nearest(self.scope, sentence);
        let is_coded = |known: &&&Known| {
            let has = |word: &&str| {
                codes.contains(word)
                    || (known.is_text() && word.chars().all(|it| codes.contains(&*it.to_string())))
            };
            !known.is_count && !known.seen.is_empty() && known.seen.iter().all(has)
        };
        // "The direction is 1 for east…" is about each value that is called so.
        let text = &self.evidence.sentences[sentence].skeleton.text;
        let subject = pattern!("^[가-힣 ]+?[은는] ").find(text).map_or("", |it| it.as_str());
        let called = likeliest(subject, &Vec::from_iter(&self.scope.known));
        let is_understood = match near.iter().filter(is_coded).collect::<Vec<_>>()[..] {
            // The codes narrow "capital letters".
            [known]
                if codes.len() > 1
                    && self.letters.get(&known.value.name).is_some_and(|it| it.0.len() >= 26)
                    && codes.iter().all(|it| it.len() == 1)
                    && known.seen_letters().len() > 1
                    && sentence != known.value.sentence =>
            {
                let letters = codes.iter().flat_map(|it| it.chars()).collect();
                self.letters.insert(known.value.name.clone(), (letters, Source::Likely(sentence)));
                true
            }
            _ if self.is_line_stated(sentence) => true,
            _ if !called.is_empty() && called.iter().all(|it| is_coded(&it)) => {
                self.keep_to_codes(&called, &codes, sentence)
            }
            [known] => self.keep_to_codes(&[known], &codes, sentence),
            _ => false,
        };
        self.explained.extend(entries.iter().filter(|_| is_understood).map(|it| it.place));
    }

    fn keep_to_codes(
        &mut self,
        values: &[&Known],
        codes: &BTreeSet<&str>,
        sentence: usize,
    ) -> bool {
        let names = Vec::from_iter(values.iter().map(|it| it.name()));
        let options = Vec::from_iter(codes.iter().map(|it| Expr::Literal((*it).into())));
        codes.len() > 1
            && self.add_all(self.scope.one_of(&names, &options), Source::Sentence(sentence))
    }
}
