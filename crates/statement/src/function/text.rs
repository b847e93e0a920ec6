//! A page as plain lines. Unlike prose, examples keep every blank, and cells are parted by tabs.

use crate::Error;
use crate::page::html;
use crate::page::markdown::escaped;
use crate::page::tree::{Element, Node};
use crate::pattern::pattern;

const UNSEEN: &[&str] =
    &["head", "script", "style", "noscript", "button", "svg", "nav", "textarea"];
const BLOCKS: &[&str] = &[
    "p",
    "div",
    "li",
    "ul",
    "ol",
    "tr",
    "table",
    "pre",
    "hr",
    "blockquote",
    "section",
    "h1",
    "h2",
    "h3",
    "h4",
    "h5",
    "h6",
];

#[derive(Default)]
pub struct Text {
    pub lines: Vec<String>,
    /// What the browser's tab shows.
    pub tab: Option<String>,
    pub link: Option<String>,
    /// Whether it had tags, and so kept its powers.
    pub is_marked_up: bool,
}

impl Text {
    pub fn read(page: &str) -> Result<Self, Error> {
        // Collections of solutions put theirs below the statement.
        let page = page.split("<!-- description:end").next().unwrap_or(page);
        let page = page.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        let mut text = Self::default();
        let mut written = String::new();
        if pattern!(r"(?i)<(html|div|p|pre|li|table|h\d)[\s>]").is_match(&page) {
            let root = Element::parse(&escaped(&page))?;
            let is_statement = |it: &Element| {
                it.attribute("data-track-load") == "description_content"
                    || it.has_class(&["guide-section-description"])
                    || it.attribute("class").contains("question-content__")
            };
            write(root.find(&is_statement).unwrap_or(&root), Within::Lines, &mut written);
            text.tab = root.find(&|it| it.name == "title").map(Element::text);
            (text.link, text.is_marked_up) = (html::link(&root), true);
        } else {
            written.clone_from(&page);
        }
        let address = pattern!(
            r"https?://(?:(?:school\.)?programmers\.co\.kr/learn/courses/\d+/lessons/\d+|leetcode\.c(?:om|n)/problems/[\w-]+)"
        );
        let near_top = &page[..page.floor_char_boundary(1500)];
        // A page that was saved after submitting has more to its address.
        let own = address.find(text.link.as_deref().unwrap_or(near_top));
        text.link = own.map(|it| it.as_str().to_owned()).or(text.link);
        text.lines = written.lines().map(plain).filter(|line| !line.is_empty()).collect();
        Ok(text)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Within {
    /// Preformatted text, or Markdown between tags.
    Lines,
    Paragraph,
    Cell,
}

fn write(element: &Element, within: Within, text: &mut String) {
    for child in &element.children {
        let element = match child {
            // LeetCode makes a button of each word in its glossary.
            Node::Element(word) if !word.attribute("data-keyword").is_empty() => {
                *text += &word.text();
                continue;
            }
            Node::Element(element) if !UNSEEN.contains(&&*element.name) => element,
            Node::Text(words) if within == Within::Lines => {
                *text += words;
                continue;
            }
            Node::Text(words) => {
                *text += &pattern!(r"[ \t]*\n\s*|\t").replace_all(words, " ");
                continue;
            }
            _ => continue,
        };
        let end = if within == Within::Cell { " " } else { "\n" };
        let (before, inner, after) = match &*element.name {
            "br" => (end, within, ""),
            "sup" => ("^", within, ""),
            "sub" => ("_", within, ""),
            "code" if element.text().contains('\n') => ("", within, ""),
            "code" => ("`", within, "`"),
            "td" | "th" => ("", Within::Cell, "\t"),
            "pre" if within != Within::Cell => (end, Within::Lines, end),
            name if BLOCKS.contains(&name) && within != Within::Cell => {
                (end, Within::Paragraph, end)
            }
            _ => ("", within, ""),
        };
        let mut own = String::new();
        write(element, inner, &mut own);
        if !own.trim_matches(['\u{200b}', ' ', '\u{a0}']).is_empty()
            || !["^", "_"].contains(&before)
        {
            text.extend([before, &own, after]);
        } else {
            *text += &own;
        }
    }
}

/// Without Markdown's signs, and without what cannot be seen.
fn plain(line: &str) -> String {
    let line = line.replace('\u{a0}', " ").replace(['\u{200b}', '\u{feff}'], "");
    let line = pattern!(r"^\s*(#+ |[-*>] |```\w*$|\|[-|: ]+$)").replace(&line, "");
    let line = pattern!(r#"\*\*([A-Za-z가-힣\[][^*"]*)\*\*"#).replace_all(&line, "$1");
    match line.trim().strip_prefix('|').and_then(|it| it.strip_suffix('|')) {
        Some(row) if row.contains(" | ") => row.replace(" | ", "\t").trim().into(),
        _ => line.trim().into(),
    }
}
