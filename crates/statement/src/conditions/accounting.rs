//! Whether a sentence says more than was understood. Each of its clauses must be accounted for:
//! understood, or of a kind that plainly restricts nothing.

use super::hearing::Heard;
use super::known::Known;
use super::nouns::called;
use super::phrases::{Clause, is_empty};
use super::sheet::{Sheet, Source};
use super::unnamed::nearest;
use super::{Claim, Evidence, for_all};
use crate::layout::{self, Item, Node, Rounds, Wrap, prose};
use crate::math::Expr;
use crate::page::Section;
use crate::pattern::{has_any, pattern};
use crate::styles::{Cue, Topic};

impl Sheet<'_> {
    /// Doubts a sentence that may restrict, unless all its words were understood.
    pub fn account_for(&mut self, heard: &Heard) {
        let is_in_base =
            heard.is_prose() && self.evidence.style.says(Cue::InBase, &heard.sentence.text);
        self.doubt_unless(!heard.sentence.is_cut && !is_in_base, heard);
        if heard.is_binding
            && !heard.said.clauses.iter().all(|it| self.accounts_for_clause(heard, it))
        {
            self.unread.insert(heard.index);
        }
    }

    pub fn accounts_for_clause(&self, heard: &Heard, clause: &Clause) -> bool {
        let may_be_harmless = heard.is_prose() || self.calls_by_nouns(heard, clause);
        let is_explained = || {
            self.explained.contains(&(heard.index, clause.start))
                || (may_be_harmless && self.is_harmless(heard, clause))
        };
        clause.is_whole || (!self.fixes_a_place(heard, clause) && is_explained())
    }

    /// Among constraints, "each weight is at most 9" leaves only the value's own noun unread.
    fn calls_by_nouns(&self, heard: &Heard, clause: &Clause) -> bool {
        heard.is_strict()
            && clause.is_a_claim(self.evidence.style)
            && heard.said.formulas.is_empty()
            && heard.said.phrases.iter().all(|it| it.subjects.is_empty())
            && self.has_a_noun_for_each_phrase(heard)
    }

    fn has_a_noun_for_each_phrase(&self, heard: &Heard) -> bool {
        let values = Vec::from_iter(&self.scope.known);
        heard.said.phrases.iter().all(|it| !called(heard, it, &values).is_empty())
    }

    fn is_harmless(&self, heard: &Heard, clause: &Clause) -> bool {
        let (Clause { text, rest, .. }, style) = (clause, self.evidence.style);
        // `(N ≤ 5 dozen)`: the bound may not be the one that was read.
        let mut tails = pattern!(r"\([^()]*¶([^¶(),;]*)[),;]|¶([a-z]+)").captures_iter(rest);
        let has_tail =
            tails.any(|it| it.iter().skip(1).flatten().any(|it| !is_empty(it.as_str(), style)));
        if heard.is_aside {
            return !clause.has_signs && !has_tail;
        }
        let is_example = style.says(Cue::Example, heard.text);
        if !clause.has_signs && (is_example || style.says(Cue::Idle, text)) {
            return true;
        }
        let skeleton = &heard.sentence.skeleton;
        let nodes = &self.scope.layout.nodes;
        let ending = match nodes.last() {
            Some(Node::Repeat(it, _)) if style.says(Cue::EndsByLine, heard.text) => Some(it),
            _ => None,
        };
        let is_last_line = matches!(ending, Some(Rounds::Until(_)));
        let lacks_last_line =
            ending == Some(&Rounds::UntilEnd) && !style.says(Cue::EndsByFile, heard.text);
        let is_form =
            prose::form(skeleton).is_some() && layout::rows(nodes).iter().any(|it| it.is_form);
        let mut words = style.idioms.replace_all(rest, " ").into_owned();
        // Only of a grid may "the number of lamps" be no value, but how often one occurs.
        if clause.after_claim.is_some()
            && !self.scope.known.iter().any(|it| it.dimensions() > 0 && self.grid_of(it).is_some())
            && self.has_a_noun_for_each_phrase(heard)
        {
            words = words.replace("의 개수는", " ");
        }
        // Brackets that need not match in a sample never need to.
        if self.scope.known.iter().any(Known::has_unmatched_brackets) {
            words = words.replace("괄호", " ");
        }
        let is_claim = clause.is_a_claim(style);
        for rule in style.cues {
            // "The edges of the tree" says nothing new of edges that form one.
            let is_idle = match rule.meaning {
                Cue::Hints(topic @ (Topic::Tree | Topic::Acyclic)) => {
                    self.lines.iter().any(|(line, _)| topic.is_kept_by(line))
                }
                Cue::Naming => self.bounds_all_of(heard),
                Cue::Wraps => layout::rows(nodes)
                    .iter()
                    .any(|it| matches!(it.items, [Item::Wrapped(_, Wrap::After(_))])),
                cue => cue == Cue::Stress && is_claim,
            };
            if is_idle {
                words = rule.pattern.replace_all(&words, " ").into_owned();
            }
        }
        if clause.has_signs || has_tail || lacks_last_line || style.restricts.is_match(&words) {
            return false;
        }
        // Where the constraints are listed apart, "if t = 1, …" tells what a value does.
        let is_case = (self.evidence.has_list && style.supposes.is_match(heard.text))
            || (heard.text.starts_with("만약") && heard.text.contains("연산"));
        if is_last_line || is_form || is_case {
            return true;
        }
        if skeleton.terms(&words).any(|term| term.names().is_empty()) {
            return (self.evidence.has_list && style.explains.is_match(text))
                || (style.says(Cue::StandsFor, text) && self.is_line_stated(heard.index));
        }
        let places = heard.is_layout || style.line.is_match(text) || style.tests.is_match(text);
        let told = &text[style.find(Cue::Recalls, text).map_or(0, |it| it[0].len())..];
        is_claim
            || is_empty(&words, style)
            || style.explains.is_match(text)
            || (style.says(Cue::Presents, text) && self.are_its_own_names(heard, &words))
            || (heard.text.starts_with("이는 ") && style.explains.is_match(heard.text))
            || (places && (style.gives.is_match(told) || style.line.is_match(told)))
    }

    /// "The first number is 1."
    pub fn fixes_a_place(&self, heard: &Heard, clause: &Clause) -> bool {
        let found = self.evidence.style.find(Cue::FixesAPlace, &clause.text);
        let is_fixed = |term: &Expr| term.names().is_empty();
        let is_the_end = self.evidence.style.says(Cue::EndsByLine, heard.text)
            && matches!(self.scope.layout.nodes.last(), Some(Node::Repeat(Rounds::Until(_), _)));
        !is_the_end
            && found.is_some_and(|it| heard.sentence.skeleton.terms(&it["value"]).all(is_fixed))
    }

    /// "The first jug is given N" ties a value to an earlier line's, and brings in no name.
    fn are_its_own_names(&self, heard: &Heard, words: &str) -> bool {
        let line = nearest(self.scope, heard.index);
        let is_on_line = |term: &Expr| {
            term.named().is_some_and(|(name, _)| line.iter().any(|it| it.value.base == name))
        };
        heard.sentence.skeleton.terms(words).all(is_on_line)
    }

    /// Whether the sentence is about a line of numbers, each of which has its bounds from a sentence.
    fn bounds_all_of(&self, heard: &Heard) -> bool {
        let is_bounded = |it: &&Known| {
            it.is_whole_number() && self.is_bounded(it) && self.sources(it).all(|it| !it.is_guess())
        };
        nearest(self.scope, heard.index).iter().all(is_bounded)
    }

    /// The properties of the input that a sentence of the story tells of, and the sheet lacks.
    pub fn lacking_topics(&self, heard: &Heard) -> impl Iterator<Item = Topic> {
        let has_many = self.scope.known.iter().any(|it| it.dimensions() > 0);
        let has_several = has_many
            || self.scope.known.len() > 1
            || self.scope.known.iter().any(|it| it.is_text());
        let is_read = heard.said.clauses.len() == 1
            && self.lines.iter().any(|(line, source)| {
                *source == Source::Sentence(heard.index) && Topic::Edges.is_kept_by(line)
            });
        let is_explained = |it: &Clause| self.explained.contains(&(heard.index, it.start));
        let is_open = !heard.said.clauses.iter().all(is_explained);
        self.evidence.style.topics_of(heard.telling).filter(move |&topic| {
            let applies = match topic {
                // A board spells out no tree.
                Topic::Tree if self.is_one_board() => false,
                Topic::Tree | Topic::Connected | Topic::Simple | Topic::Order => has_many,
                // Things on a board are on different cells anyway.
                Topic::Distinct if self.is_one_board() => false,
                Topic::Distinct | Topic::Occurs => has_several,
                // Its "always" is that of the condition which it gave.
                Topic::Other => !is_read,
                _ => true,
            };
            let mut firm = self.lines.iter().filter(|(_, source)| *source != Source::Chance);
            is_open && applies && !firm.any(|(line, _)| topic.is_kept_by(line))
        })
    }

    fn is_one_board(&self) -> bool {
        let others = self.scope.known.iter().filter(|it| !it.is_count);
        others.count() == 1
            && self.grid().is_some_and(|it| it.known.is_text() && it.codes.len() <= 6)
    }

    /// Whether a promise of the story only says again what the list of constraints has said.
    pub fn is_echo(&self, heard: &Heard) -> bool {
        let Evidence { style, sentences, .. } = self.evidence;
        let is_stated = |claims: Vec<Claim>| claims.iter().all(|claim| self.states(claim));
        if !heard.said.formulas.is_empty() {
            return for_all(&heard.said.formulas, |(_, it)| self.scope.formula(it))
                .is_some_and(is_stated);
        }
        let mut topics = style.topics_of(heard.text).filter(|it| *it != Topic::Other).peekable();
        let is_listed = |topic: Topic| {
            let mut list = sentences.iter().filter(|it| it.section == Section::Constraints);
            self.lines.iter().any(|(line, _)| topic.is_kept_by(line))
                || list.any(|it| style.says(Cue::Tells(topic), &it.skeleton.text))
        };
        topics.peek().is_some() && topics.all(is_listed)
    }
}

impl Topic {
    pub fn is_kept_by(self, condition: &str) -> bool {
        let signs = match self {
            Self::Tree => "tree(|rooted(",
            Self::Connected => "tree(|connected(|reachable(",
            Self::Simple => "tree(|forest(|simple(|distinct((",
            Self::Edges => "tree(|forest(|simple(|dag(|connected(|reachable(",
            Self::Acyclic => "tree(|forest(|dag(",
            Self::Route => "path(",
            Self::Distinct => "distinct(|permutation(|strictly_|simple(|tree(",
            Self::Order => "sorted(|strictly_|[i+1]",
            Self::Occurs => "count(|some ",
            Self::Symmetric => "simple(|[j][i]",
            _ => return false,
        };
        has_any(condition, signs)
    }
}
