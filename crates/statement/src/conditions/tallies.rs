//! Sentences on how many there are: of tests, of each value of an array, or of some kind of cell.

use super::hearing::Heard;
use super::just;
use super::phrases::Clause;
use super::sheet::{Sheet, Source};
use crate::layout::{Node, Rounds};
use crate::math::Expr;
use crate::pattern::{pattern, words};
use crate::styles::Cue;

impl Sheet<'_> {
    pub fn hear_tally(&mut self, heard: &Heard) {
        if !heard.is_binding {
            return;
        }
        let text = heard.sentence.text.trim_end_matches('.');
        if let Some(condition) = self.of_each_value(text).or_else(|| self.of_some_cell(text))
            && self.add_last(vec![condition], Source::Sentence(heard.index))
        {
            self.explain_whole(heard);
            self.unread.remove(&heard.index);
        }
    }

    /// Tests that no count announces are counted by their first value.
    pub fn hear_most_tests<'a>(&mut self, heard: &'a Heard) {
        let says = |clause: &'a Clause| self.evidence.style.find(Cue::MostTests, &clause.text);
        let Some(found) = heard.said.clauses.first().and_then(says) else { return };
        let most = heard.sentence.skeleton.terms(&found["times"]).find_map(Expr::constant);
        let is_open = matches!(
            self.scope.layout.nodes[..],
            [Node::Repeat(Rounds::Until(_) | Rounds::UntilEnd, _)]
        );
        let first = self.scope.known.first().filter(|it| is_open && it.dimensions() == 0);
        let condition = first.zip(most).map(|(it, most)| format!("count({}) <= {most}", it.name()));
        if self.add_all(condition.and_then(just), Source::Sentence(heard.index)) {
            self.explained.insert((heard.index, 0));
        }
    }

    /// "For each k from 1 to N, there are at most 4 indexes i such that A_i = k."
    fn of_each_value(&self, text: &str) -> Option<String> {
        let each = words!(
            r",? ?\bfor (?:each|every|all|any) (?:integers? )?(?:\w \()?(?:(\d) ≤ (\w) ≤ (\w+)|(\w) ?= ?(\d),[\d, ]*…, ?(\w+))\)?,? ?"
        );
        let range = each.captures(text)?;
        let part = |a, b| range.get(a).or(range.get(b)).map(|it| it.as_str());
        let (first, value, last) = (part(1, 5)?, part(2, 4)?, part(3, 6)?);
        let rest = each.replace(text, "");
        let said = words!(
            r"^there (?:is|are|exists?) (?:an?|(at most|at least|exactly) (\w+)) (?:index|indexes|indices|integers?) (?:1 ≤ \w ≤ \w+|\w(?: \(1 ≤ \w ≤ \w+\))?) such that (\w+)_\S+ ?= ?(\w)$|^(?:the \w+ )?(\w) (?:occurs|appears) in (\w+) (at most|at least|exactly) (\w+)(?: times)?$"
        );
        let said = said.captures(&rest)?;
        let part = |a, b| said.get(a).or(said.get(b)).map(|it| it.as_str());
        let array = self.scope.get(part(3, 6)?).filter(|_| part(4, 5) == Some(value))?.name();
        let times = match part(2, 8).unwrap_or("1") {
            "once" => "1".into(),
            "twice" => "2".into(),
            word => self.evidence.style.number(word).map_or(word.into(), |it| it.to_string()),
        };
        let covers = format!("covers({array}, {first}, {last})");
        // The sentence may leave out some values, such as 0, and the condition does not.
        Some(match (part(1, 7), &*times) {
            (Some("at most"), _) => format!("occurs({array}, 1, {times})"),
            (Some("exactly"), _) => format!("occurs({array}, {times}, {times}); {covers}"),
            (_, "1") => covers,
            _ => return None,
        })
    }

    /// "There is at least one empty cell." Whichever kind that is, every sample has one.
    fn of_some_cell(&self, text: &str) -> Option<String> {
        let some = words!(
            r"^there (is|exists) at least one (\w+ )?(cell|square)( that is (already )?(painted )?\w+)?$"
        );
        some.is_match(text).then_some(())?;
        let grid = self.grid()?;
        // Samples of a larger alphabet say too little, and other words speak of neighbours.
        (grid.codes.len() <= 3 && !pattern!("reach|adjacent|isolated").is_match(text))
            .then_some(())?;
        let counts = grid.codes.keys().map(|code| format!("count({}, {code}) >= 1", grid.name));
        let kept: Vec<String> = counts.filter(|it| self.allows(it)).collect();
        (kept.len() == 1).then(|| kept.concat())
    }
}
