//! A class that is never asked for an item while it has none.

use super::claims::Claim;
use super::members::quoted;
use super::sheet::has_word;
use crate::pattern::words;

/// `methods` have the names of their parameters.
pub fn claim(sentence: &str, methods: &[(String, Vec<String>)]) -> Option<Claim> {
    let cue = words!(
        r"calls? .*(are|is|be) valid|at least one (element|item|number|call)|non-?empty|not (be )?empty|only after"
    );
    let (adder, remover) = (
        words!("^(push|add|insert|enq|offer|put|update|append)"),
        words!("^(pop|remove|delete|deq|poll)"),
    );
    let effect = |(name, parameters): &(String, Vec<String>)| match () {
        () if adder.is_match(name) => Some(Some("adds")),
        // What it takes out by its value may not be there at all.
        () if remover.is_match(name) => parameters.is_empty().then_some(Some("removes")),
        () => Some(has_word(sentence, name).then_some("needs")),
    };
    let effects: Vec<Option<&str>> = methods.iter().map(effect).collect::<Option<_>>()?;
    let has = |effect| effects.contains(&Some(effect));
    (cue.is_match(sentence) && has("adds") && (has("removes") || has("needs"))).then_some(())?;
    let lines = methods.iter().zip(&effects);
    let lines =
        lines.filter_map(|((name, _), effect)| Some(format!("{}({})", (*effect)?, quoted(name))));
    Some(Claim::Holds(lines.collect::<Vec<_>>().join(";")))
}
