//! "Sorted", "distinct" and "no leading zeros", in whatever order of words a sentence has them.

use super::claims::{Claim, about, waiver};
use super::columns::{has_a_as_a_name, mentioned};
use super::examples::Passed;
use crate::pattern::{Pattern, pattern, words};

/// Words that add nothing to a property and its subject.
const FILLERS: &str = "a all already an and are array arrays both but by consist consists contain contains each \
    element elements every form forms given has have in input integer integers is list lists number \
    numbers of only pair pairs point points sequence string strings that the value values";

pub struct Peeled {
    pub claims: Vec<Claim>,
    /// The sentence without those properties, if it says more.
    pub rest: Option<String>,
}

pub fn peel(text: &str, passed: &[Passed]) -> Option<Peeled> {
    let table: [(Pattern, &str); 8] = [
        (
            words!(r"(sorted )?(in )?(an? )?strictly (increasing|ascending)( order)?"),
            "strictly_increasing(_.row) ‖ _[j] < _[j + 1]",
        ),
        (
            words!(r"(sorted )?(in )?(an? )?strictly (decreasing|descending)( order)?"),
            "_[i] > _[i + 1]",
        ),
        (
            words!(r"(sorted )?(in )?(an? )?(non-?increasing|descending)( order)?"),
            "_[i] >= _[i + 1]",
        ),
        (
            words!(r"(sorted )?(in )?(an? )?\bincreasing( order)?"),
            "strictly_increasing(_.row) ‖ sorted(_.row)",
        ),
        (
            words!(
                r"(sorted )?(in )?(an? )?(non-?decreasing|ascending)( order)?|sorted( array)?( and| that)? *$"
            ),
            "sorted(_.row) ‖ _[j] <= _[j + 1]",
        ),
        (
            words!(
                r"(pairwise )?\b(unique|distinct)\b|^no \w+ (appears|occurs) (twice|more than once)"
            ),
            "distinct(_.row)",
        ),
        (
            words!(r"(\w+ not|doesn't|cannot) \w+ (any )?leading (zeroe?s?|0's),? \(?except .*"),
            r#"_.length = 1 or _[0] != "0" ‖ _.length = 1 or _[0] != 0"#,
        ),
        (
            words!(
                r"((\w+ not|doesn't|cannot) (have|contain) (any )?|\w+ no )leading (zeroe?s?|0's)"
            ),
            r#"_[0] != "0" ‖ _[0] != 0 ‖ _.length = 1 or _[0] != "0" ‖ _.length = 1 or _[0] != 0"#,
        ),
    ];
    let (mut rest, mut templates) = (waiver().replace_all(text, "").into_owned(), Vec::new());
    let has_waiver = rest != text;
    for (property, template) in table {
        templates.extend(property.is_match(&rest).then_some(template));
        rest = property.replace(&rest, "").into_owned();
    }
    let subjects = match templates.last() {
        Some(template) => subjects(text, passed, template)?,
        None => has_waiver.then(Vec::new)?,
    };
    // Each may be said of another.
    (templates.len() < 2 || subjects.len() < 2).then_some(())?;
    let is_idle = |word: &str| {
        FILLERS.split_whitespace().any(|it| it.eq_ignore_ascii_case(word))
            || (word == "sorted" && text.contains("sorted by"))
            || passed.iter().any(|it| pattern!(r"(\[\w\])+$").replace(word, "") == it.name)
    };
    let says_more = !rest.split([' ', ',', '(', ')']).filter(|it| !it.is_empty()).all(is_idle);
    let claims =
        templates.iter().flat_map(|template| subjects.iter().map(|it| about(template, it)));
    Some(Peeled {
        claims: claims.map(Claim::Holds).collect(),
        rest: says_more.then(|| rest.split_whitespace().collect::<Vec<_>>().join(" ")),
    })
}

/// The paths that `text` speaks of, if that is clear.
fn subjects(text: &str, passed: &[Passed], template: &str) -> Option<Vec<String>> {
    let owner = |path: &str| passed.iter().find(|it| path.split('[').next() == Some(&it.name));
    let paths = pattern!(r"[A-Za-z_]\w*(\[\w\])*").find_iter(text).map(|it| it.as_str());
    let paths: Vec<&str> = paths
        .filter(|it| {
            (*it != "a" || has_a_as_a_name(text)) && owner(it).is_some_and(Passed::has_parts)
        })
        .collect();
    // In "rows is sorted by rows[i][0]", the longer path is the subject.
    let is_whole_of_another =
        |path: &str| paths.iter().any(|it| it.starts_with(&format!("{path}[")));
    let paths: Vec<&str> = paths.iter().copied().filter(|it| !is_whole_of_another(it)).collect();
    let is_of_an_item =
        |path: &str| path.ends_with("[i]") && words!("contain|consist").is_match(text);
    let mut lists = passed.iter().filter(|it| it.has_parts());
    match paths[..] {
        [] if !mentioned(text, passed).is_empty() => None,
        [] if template.contains("_.length") => {
            Some(lists.filter(|it| it.depth() == 0).map(|it| it.name.clone()).collect())
                .filter(|it: &Vec<String>| !it.is_empty())
        }
        [] => lists.next().filter(|_| lists.next().is_none()).map(|it| vec![it.name.clone()]),
        // Its own parts may be what differs, or those of two lists together.
        [path] if template.starts_with("distinct") && is_of_an_item(path) => None,
        [_, _, ..] if template.starts_with("distinct") => None,
        _ => Some(paths.into_iter().map(Into::into).collect()),
    }
}
