//! Draws a document as one page that needs nothing else.

use super::inline::{Piece, harmless, pieces, unmarked};
use super::{Block, Document, Table};
use crate::text::{Lang, Text};
use askama::Template;
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

const STYLE: &str = concat!(include_str!("page.css"), include_str!("player.css"));
const SCRIPT: &str = include_str!("player.js");

#[derive(Template)]
#[template(path = "page.html", whitespace = "minimize")]
struct Page<'a> {
    document: &'a Document,
    lang: Lang,
}

#[derive(Template)]
#[template(
    ext = "html",
    source = "{% for piece in pieces %}{% if piece.is_code %}<code>{{ piece.text }}</code>\
              {% else %}{{ piece.text }}{% endif %}{% endfor %}"
)]
struct Inline {
    pieces: Vec<Piece>,
}

impl askama::filters::HtmlSafe for Inline {}

impl Page<'_> {
    fn inline(&self, text: &Text) -> Inline {
        Inline { pieces: pieces(text.get(self.lang)) }
    }

    fn cell_class(&self, table: &Table, column: usize, cell: &Text) -> &'static str {
        const LONGEST_UNBROKEN: usize = 20;
        match cell.get(self.lang).chars().count() {
            _ if table.is_numeric(column) => "number",
            ..=LONGEST_UNBROKEN => "brief",
            _ => "prose",
        }
    }

    fn say(&self, en: &'static str, ko: &'static str) -> &'static str {
        match self.lang {
            Lang::En => en,
            Lang::Ko => ko,
        }
    }
}

/// How the page's security policy names the inline code that it allows. A browser hashes the code
/// after turning CRLF, which a checkout on Windows may hold, into LF.
fn fingerprint(code: &str) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(code.replace("\r\n", "\n"))))
}

pub(super) fn render(document: &Document, lang: Lang) -> String {
    Page { document, lang }.to_string()
}

#[cfg(test)]
mod tests {
    use super::super::Span;
    use super::*;

    #[test]
    fn markup_stays_text_in_every_block() {
        const MARKUP: &str = "<img src=x>`<img>`\u{202e}";
        let text = || Text::same(MARKUP);
        let page = Document::new(text())
            .heading(text())
            .paragraph(text())
            .note(text())
            .list(vec![text()])
            .table(vec![text()], vec![vec![text()]])
            .listing(text(), vec![vec![Span::plain(MARKUP), Span::marked(MARKUP)]])
            .command(text(), MARKUP.into())
            .verdict(false, text())
            .to_html(Lang::En);
        assert!(!page.contains("<img") && !page.contains('\u{202e}'));
        assert_eq!(page.matches("&#60;img src=x&#62;").count(), 14);
    }
}
