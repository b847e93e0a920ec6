//! Operations that depend on state: nothing is taken that is not there.

use super::hearing::Heard;
use super::sheet::{Sheet, Source};
use crate::layout::{self, Item, Row};
use crate::math::Expr;
use crate::pattern::has_any;
use crate::styles::{Cue, Topic};

/// A line's form: its word, quoted, and its values.
struct Form {
    word: String,
    values: Vec<String>,
}

impl Form {
    fn of(row: &Row) -> Option<Self> {
        let word =
            row.items.iter().find_map(|it| if let Item::Word(it) = it { Some(it) } else { None });
        let word = Expr::Literal(word.filter(|_| row.is_form)?.clone()).to_string();
        Some(Self { word, values: row.values().map(|it| it.name.clone()).collect() })
    }

    fn is(&self, words: &str) -> bool {
        has_any(&self.word.to_lowercase(), words)
    }

    fn does(&self, effect: &str, by_item: bool) -> String {
        let item = self.values.iter().filter(|_| by_item).map(|it| format!(", {it}"));
        format!("{effect}({}{})", self.word, item.collect::<String>())
    }
}

fn stock(adding: &[&Form], removing: &[&Form], needing: &[&Form]) -> String {
    let by_item = removing.iter().all(|it| !it.values.is_empty());
    let all = [("adds", adding), ("removes", removing), ("needs", needing)];
    let lines =
        all.iter().flat_map(|(effect, forms)| forms.iter().map(|it| it.does(effect, by_item)));
    lines.collect::<Vec<_>>().join("; ")
}

impl Sheet<'_> {
    fn forms(&self) -> Vec<Form> {
        layout::rows(&self.scope.layout.nodes).iter().filter_map(Form::of).collect()
    }

    /// A form whose value the samples always took from an earlier line of the first form.
    pub fn keep_stock(&mut self) {
        let forms = self.forms();
        let Some((first, others)) = forms.split_first().filter(|_| !self.has_line("adds(")) else {
            return;
        };
        let taken = others.iter().find_map(|form| {
            let [item] = &form.values[..] else { return None };
            let known = self
                .scope
                .get(item)
                .filter(|it| first.values.contains(item) && self.is_open(it))?;
            Some((form, known))
        });
        if let Some((other, item)) = taken {
            let adds = if self.is_backed(item, Topic::Distinct) { "adds_new" } else { "adds" };
            let adds = format!("{adds}({}, {})", first.word, item.name());
            let options =
                ["removes", "needs"].map(|it| format!("{adds}; {}", other.does(it, true)));
            self.add_last(options.into(), Source::Chance);
        }
    }

    pub fn hear_stock(&mut self, heard: &Heard) {
        let says = |text: &str| self.evidence.style.says(Cue::Stock, text);
        if !heard.is_binding || !says(heard.text) {
            return;
        }
        let forms = self.forms();
        let with = |words| forms.iter().filter(|it| it.is(words)).collect::<Vec<_>>();
        let (adding, removing) =
            (with("push|add|insert|enq|+"), with("pop|remove|del|erase|deq|-"));
        let needing = with("top|front|back|peek");
        let needing: Vec<_> = needing.into_iter().filter(|it| !it.is("push|pop")).collect();
        if !adding.is_empty() && !removing.is_empty() {
            let options = vec![stock(&adding, &removing, &needing), stock(&adding, &removing, &[])];
            if self.add_last(options, Source::Sentence(heard.index)) {
                self.explain_whole(heard);
            }
        } else if let [first, others @ ..] = &forms[..]
            && !self.has_line("adds(")
        {
            // Which form does what is not said in words that we know, so the sentence stays in doubt.
            let mut others = Vec::from_iter(others);
            others.sort_by_key(|it| !heard.sentence.text.contains(it.word.trim_matches('"')));
            let options = others.iter().map(|other| stock(&[first], &[other], &[]));
            self.add_last(options.collect(), Source::Guess);
        }
    }
}
