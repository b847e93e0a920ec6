//! A statement's sentences.

use crate::math::{LONGEST_SENTENCE, Skeleton, plain};
use crate::page::{Block, Section, Statement};
use crate::pattern::pattern;
use crate::styles::reworded;

/// No statement has this much prose in one section. The rest of such a one counts as unread.
const LONGEST_SECTION: usize = 12_000;

pub struct Sentence {
    pub section: Section,
    /// In plain notation.
    pub text: String,
    pub skeleton: Skeleton,
    /// Too long to be read.
    pub is_cut: bool,
}

impl Sentence {
    pub fn is_about_input(&self) -> bool {
        matches!(self.section, Section::Input | Section::Constraints)
    }

    /// As people are shown it.
    pub fn shown(&self) -> String {
        let text = pattern!(r"([_^])\{(-?\d+|\w)\}").replace_all(&self.text, "$1$2");
        let text = pattern!(r"/\((\w+)\)").replace_all(&text, "/$1");
        pattern!(r"\(\((\w+)\)/").replace_all(&text, "($1/").into_owned()
    }
}

/// The sentences of the sections that may say something about the input. A preformatted block
/// for which `is_format` holds has none.
pub fn sentences(statement: &Statement, is_format: &dyn Fn(&str) -> bool) -> Vec<Sentence> {
    let mut texts = Vec::new();
    for section in [Section::Input, Section::Constraints, Section::Story, Section::Output] {
        let mut room = LONGEST_SECTION;
        for block in statement.section(section) {
            let text = block.text();
            let Some(left) = room.checked_sub(text.len()) else {
                texts.push((section, plain(&text[..text.floor_char_boundary(80)]) + "…", true));
                break;
            };
            room = left;
            let paragraphs = match block {
                Block::Lines(_) if is_format(text) || section == Section::Output => Vec::new(),
                Block::Lines(_) => text.lines().collect(),
                _ => vec![text.strip_prefix("- ").unwrap_or(text)],
            };
            for paragraph in paragraphs.into_iter().map(plain) {
                let is_cut = |text: &str| text.len() > LONGEST_SENTENCE;
                texts.extend(split(&paragraph).map(|it| (section, it.to_owned(), is_cut(it))));
            }
        }
    }
    let names = long_names(texts.iter().map(|(_, text, _)| &**text));
    let is_name = |word: &str| names.iter().any(|name| name == word);
    let read = |(section, text, is_cut): (Section, String, bool)| {
        let skeleton = skeleton(&text, &is_name);
        Sentence { section, text, skeleton, is_cut }
    };
    texts.into_iter().map(read).collect()
}

pub fn skeleton(text: &str, is_name: &dyn Fn(&str) -> bool) -> Skeleton {
    Skeleton::new(&reworded(text), is_name)
}

/// The words of several letters that comparisons show to be names, such as `HW` or `score`.
fn long_names<'a>(texts: impl Iterator<Item = &'a str>) -> Vec<String> {
    let bounded = pattern!(
        r"[≤<] ?\|?((?:\w+\|? ?[,+×] ?\|?)*\w+)\|? ?[≤<]|[≤<,×(] ?([A-Z]{2,3}|[nmkhw]{2})\b|\b([A-Z]{2,3}|[nmkhw]{2}) ?[≤<]"
    );
    let found = texts.filter(|text| text.contains(['≤', '<'])).flat_map(|text| {
        // Neighbouring comparisons share their signs, so each start is tried.
        let starts = text.match_indices(['≤', '<']).map(|(at, _)| at).chain([0]);
        starts.filter_map(move |at| bounded.captures_at(text, at))
    });
    let lists: Vec<_> =
        found.filter_map(|it| Some(it.iter().skip(1).flatten().next()?.as_str())).collect();
    let words = lists.iter().flat_map(|list| list.split(|it: char| !it.is_ascii_alphanumeric()));
    words.filter(|word| word.len() > 1).map(str::to_owned).collect()
}

fn split(paragraph: &str) -> impl Iterator<Item = &str> {
    let (mut ends, mut depth, mut in_literal, mut after_stop) = (vec![0], 0_usize, false, false);
    for (at, letter) in paragraph.char_indices() {
        let (before, after) = (&paragraph[..at], &paragraph[at + letter.len_utf8()..]);
        in_literal ^= letter == '`';
        let stops = match letter {
            _ if in_literal => false,
            '(' | '[' => {
                depth += 1;
                false
            }
            ')' | ']' => {
                depth = depth.saturating_sub(1);
                after_stop && depth == 0
            }
            '。' => depth == 0,
            '.' | '!' | '?' => {
                let ends_word =
                    before.ends_with(|it: char| it.is_alphanumeric() || ")}`|]".contains(it));
                let is_korean = before.ends_with(['다', '요', '자']);
                depth == 0
                    && (is_korean
                        || (ends_word
                            && after.starts_with(' ')
                            && !after[1..].starts_with(char::is_lowercase))
                        || (ends_word && is_name_next(after)))
            }
            _ => false,
        };
        if stops {
            // Bounds in brackets belong to the sentence before them.
            after_stop = after.trim_start().starts_with('(') && !is_cell_next(after);
            if !after_stop {
                ends.push(at + letter.len_utf8());
            }
        }
    }
    ends.push(paragraph.len());
    let parts: Vec<_> = ends.windows(2).map(|ends| paragraph[ends[0]..ends[1]].trim()).collect();
    let is_caption = |part: &str| pattern!(r"^\W*(그림|Figure) ?\d+\W*$").is_match(part);
    let has_words = |part: &&str| part.contains(char::is_alphanumeric) || part.contains('`');
    parts.into_iter().filter(has_words).filter(move |part| !is_caption(part))
}

/// "(1, 1) is free" begins a sentence.
fn is_cell_next(after: &str) -> bool {
    pattern!(r"^ ?\([\w +-]+,[\w +-]+\)([가-힣]|,| (is|and|칸|쌍))").is_match(after)
}

/// A sentence may begin with a small letter if that is a name.
fn is_name_next(after: &str) -> bool {
    matches!(after.as_bytes(), [b' ', b'a'..=b'z', b' ' | b'_', ..])
}
