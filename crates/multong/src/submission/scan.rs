//! Small ways to read a source, or what a tool said of it.

/// The text between the first `before` and the next `after`.
pub fn between<'a>(text: &'a str, before: &str, after: &str) -> Option<&'a str> {
    Some(text.split_once(before)?.1.split_once(after)?.0)
}

/// The runs of letters, digits and underscores.
pub fn names(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_')
        .filter(|name| !name.is_empty())
}

pub fn mentions(text: &str, wanted: &[&str]) -> bool {
    names(text).any(|name| wanted.contains(&name))
}

/// The same, for names with spaces between them.
pub fn mentions_any(text: &str, wanted: &str) -> bool {
    mentions(text, &wanted.split(' ').collect::<Vec<_>>())
}
