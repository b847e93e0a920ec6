//! A class that is never asked for an item that it does not have.

use super::claims::Claim;
use super::members::quoted;
use super::sheet::has_word;
use crate::pattern::words;

/// `methods` have the names of their parameters.
pub fn claim(sentence: &str, methods: &[(String, Vec<String>)]) -> Option<Claim> {
    [by_novelty, by_key, by_count].into_iter().find_map(|read| read(sentence, methods))
}

/// Each call of one method has a key of its own, which other methods may name again.
fn by_novelty(sentence: &str, methods: &[(String, Vec<String>)]) -> Option<Claim> {
    let cue = words!(
        r"^(?:all|each|every) calls? (?:to|of) `?(\w+)`? (?:will )?(?:contains?|ha(?:ve|s)|uses?) (?:an? )?(?:unique|distinct|different) (?:values? of )?`?(\w+)`?\.?$"
    );
    let found = cue.captures(sentence)?;
    let (name, parameters) = methods.iter().find(|it| it.0 == found[1])?;
    let key = parameters.iter().find(|it| **it == found[2])?;
    Some(Claim::Holds(format!("adds_new({}, {key})", quoted(name))))
}

fn is_an_adder(method: &str) -> bool {
    words!("^(push|add|insert|enq|offer|put|update|append|inc|create|register|book)")
        .is_match(method)
}

fn is_a_remover(method: &str) -> bool {
    words!("^(pop|poll|exec|remove|rmv|delete|erase|de[cq]|cancel|reset|leave)").is_match(method)
}

/// One method adds a key, and all others that take it find it there.
fn by_key(sentence: &str, methods: &[(String, Vec<String>)]) -> Option<Claim> {
    let cue = words!(
        r"(exists?|existing|present|active)( in the [\w ]+| and (is|be) active)?\.?$|was added|\w+`? will be valid\.?$"
    );
    (!sentence.contains(", and")).then_some(())?;
    let is_new = words!(r"not (already )?exist").is_match(sentence);
    let mut adders = methods.iter().filter(|it| is_an_adder(&it.0));
    let (adding, own) =
        adders.next().filter(|_| adders.next().is_none() && cue.is_match(sentence))?;
    let takers =
        |key: &String| methods.iter().filter(|it| it.0 != *adding && it.1.contains(key)).count();
    let key = own
        .iter()
        .filter(|it| takers(it) > 0)
        .max_by_key(|it| (has_word(sentence, it), takers(it)))?;
    let named: Vec<_> = methods.iter().filter(|it| has_word(sentence, &it.0)).collect();
    let line = |method @ (name, parameters): &(String, Vec<String>)| {
        let effect = match () {
            () if !parameters.contains(key) || name == adding => return None,
            () if is_a_remover(name) => "removes",
            () if named.is_empty() || named.contains(&method) => "needs",
            () => return None,
        };
        Some(format!(";{effect}({}, {key})", quoted(name)))
    };
    let others: String = methods.iter().filter_map(line).collect();
    let removes = |it: &(String, Vec<String>)| is_a_remover(&it.0) && !it.1.contains(key);
    let adds = if is_new { "adds_new" } else { "adds" };
    // Which key a `pop` takes is not known.
    (!methods.iter().any(removes))
        .then(|| Claim::Holds(format!("{adds}({}, {key}){others}", quoted(adding))))
}

fn by_count(sentence: &str, methods: &[(String, Vec<String>)]) -> Option<Claim> {
    let cue = words!(
        r"calls? .*(are|is|be) valid|at least one (element|item|number|call)|non-?empty|not (be )?empty|only after"
    );
    let effect = |(name, parameters): &(String, Vec<String>)| match () {
        () if is_an_adder(name) => Some(Some("adds")),
        // What it takes out by its value may not be there at all.
        () if is_a_remover(name) => parameters.is_empty().then_some(Some("removes")),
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
