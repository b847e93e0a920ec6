//! What the sentences say loosely, which decides among the habits of the samples.

use super::Evidence;
use super::known::Known;
use super::sheet::{Sheet, Source};
use super::unnamed::nearest;
use crate::page::Section;
use crate::pattern::has_any;
use crate::styles::{Cue, Topic};

impl Sheet<'_> {
    pub fn hints(&self, sentence: usize, topic: Topic) -> bool {
        let (style, text) = (self.evidence.style, &self.evidence.sentences[sentence].skeleton.text);
        [Cue::Hints, Cue::Tells, Cue::Mentions].iter().any(|cue| style.says(cue(topic), text))
    }

    /// Whether the statement says that the input may lack a property.
    pub fn waives(&self, topic: Topic) -> bool {
        let says = |text: &str| self.evidence.style.says(Cue::Waives(topic), text);
        self.evidence.sentences.iter().any(|it| says(&it.skeleton.text))
    }

    /// The same, by a sentence about the input: one of the story may be about something else.
    pub fn plainly_waives(&self, topic: Topic) -> bool {
        let mut sentences = self.evidence.sentences.iter().filter(|it| it.is_about_input());
        sentences.any(|it| self.evidence.style.says(Cue::Waives(topic), &it.skeleton.text))
    }

    /// Whether a sentence that may be about a value of `condition` waives a property. While
    /// something is in doubt, only one about the input counts.
    pub fn waives_for(&self, topic: Topic, condition: &str) -> bool {
        let Evidence { style, sentences, groups, .. } = self.evidence;
        let may_be_about = |at: usize, known: &Known| match sentences[at].section {
            Section::Input if groups.iter().any(|it| it.sentences.contains(&at)) => {
                self.is_on_line_of(at, known)
            }
            Section::Input => known.value.sentence <= at,
            Section::Constraints => true,
            _ => self.doubts.is_empty(),
        };
        let values = || self.scope.known.iter().filter(|it| it.is_in(condition));
        (0..sentences.len()).any(|at| {
            style.says(Cue::Waives(topic), &sentences[at].skeleton.text)
                && values().any(|known| may_be_about(at, known))
        })
    }

    /// The first sentence anywhere that hints at `topic`.
    pub fn hinted(&self, topic: Topic) -> Option<usize> {
        (0..self.evidence.sentences.len()).find(|&it| self.hints(it, topic))
    }

    pub fn is_on_line_of(&self, sentence: usize, known: &Known) -> bool {
        self.evidence.sentences[sentence].section == Section::Input
            && nearest(self.scope, sentence).iter().any(|it| it.row == known.row)
    }

    /// The first sentence on the line of `known` that hints at `topic`.
    pub fn told(&self, known: &Known, topic: Topic) -> Option<usize> {
        let mut sentences = 0..self.evidence.sentences.len();
        sentences.find(|&it| self.is_on_line_of(it, known) && self.hints(it, topic))
    }

    /// The doubtful sentences that may be about `known`.
    pub fn doubts_on(&self, known: &Known) -> Vec<usize> {
        let may_be =
            |&&(it, is_layout): &&(usize, bool)| !is_layout || self.is_on_line_of(it, known);
        self.doubts.iter().filter(may_be).map(|it| it.0).collect()
    }

    /// Whether a doubtful sentence may be promising `topic` of `known`.
    pub fn is_backed(&self, known: &Known, topic: Topic) -> bool {
        self.doubts_on(known).into_iter().any(|it| self.hints(it, topic))
    }

    /// Whether a sentence about the input that may be about `known` is unread.
    pub fn is_doubted(&self, known: &Known) -> bool {
        self.doubts_on(known).into_iter().any(|it| self.evidence.sentences[it].is_about_input())
    }

    /// Whether the statement leaves something unsaid of `known`, or says something unread.
    pub fn is_open(&self, known: &Known) -> bool {
        self.vague.contains(&known.value.name) || self.has_vague_count() || self.is_doubted(known)
    }

    /// Where a size has no bound, the list of constraints is missing, and it may say anything.
    pub fn has_vague_count(&self) -> bool {
        self.scope.known.iter().any(|it| it.is_count && self.vague.contains(&it.value.name))
    }

    /// How a habit of `known` is kept, if at all.
    pub fn standing(&self, known: &Known, topic: Topic) -> Option<Source> {
        match self.is_backed(known, topic) {
            true if topic == Topic::Distinct => Some(self.distinctly(known)),
            true => Some(Source::Guess),
            false => self.is_open(known).then_some(Source::Chance),
        }
    }

    /// A sentence on differing values is no sure reason where it could mean several, or is of the story.
    pub fn distinctly(&self, known: &Known) -> Source {
        let many = self.scope.known.iter().filter(|it| it.dimensions() > 0).count();
        let is_plain = |it: usize| {
            let text = &self.evidence.sentences[it].text;
            self.hints(it, Topic::Distinct)
                && has_any(
                    text,
                    "다르|다른|중복|고유|같은|동일한|동석차|distinct|differ|unique|same",
                )
        };
        let is_its = |it: usize| {
            let text = &self.evidence.sentences[it].text;
            let is_called = |noun: &String| {
                ["같은 ", "동일한 ", "중복되는 "]
                    .iter()
                    .any(|it| text.contains(&format!("{it}{noun}")))
            };
            many <= 1
                || has_any(text, "마찬가지|동석차")
                || known.noun.last().is_some_and(is_called)
        };
        if self.doubts_on(known).into_iter().any(|it| is_plain(it) && is_its(it)) {
            Source::Guess
        } else {
            Source::Chance
        }
    }

    /// What rows, columns and vertices are numbered from, where the sentences agree.
    pub fn first_index(&self) -> Option<i64> {
        let (style, sentences) = (self.evidence.style, self.evidence.sentences);
        let says = |first| sentences.iter().any(|it| style.says(Cue::CountsFrom(first), &it.text));
        (says(0) != says(1)).then(|| i64::from(says(1)))
    }
}
