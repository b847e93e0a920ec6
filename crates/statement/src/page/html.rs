//! A web page as paragraphs and preformatted blocks, with its formulas back in TeX.

use super::sections::{Section, heading};
use super::tree::{Element, Node};
use super::{Block, Page};
use crate::Error;
use crate::pattern::pattern;

const UNSEEN: &[&str] = &[
    "head", "title", "script", "style", "noscript", "template", "button", "select", "textarea",
    "svg", "nav", "iframe",
];
const UNSEEN_CLASSES: &[&str] = &[
    "MathJax_Preview",
    "btn-copy",
    "div-btn-copy",
    "input-output-copier",
    "source-code-for-copy",
    "btn",
];
const DRAWN_FORMULAS: &[&str] = &["katex", "MathJax", "MathJax_CHTML", "MathJax_SVG"];
const BLOCKS: &[&str] = &[
    "p", "div", "section", "article", "li", "ul", "ol", "dl", "dt", "dd", "table", "tr", "hr",
    "center", "header", "footer", "main", "body", "summary", "details",
];

pub(super) fn read(html: &str) -> Result<Page, Error> {
    let root = Element::parse(html)?;
    // AtCoder's pages hold the statement twice.
    let english = root.find(&|element| element.has_class(&["lang-en"]));
    let mut writer = Writer {
        has_english: english.is_some_and(|english| english.find(&|it| it.name == "pre").is_some()),
        has_tex: root.find(&is_tex).is_some(),
        ..Writer::default()
    };
    writer.children(&root);
    writer.end_paragraph();
    let title = root.find(&|element| element.name == "title").map(Element::text);
    Ok(Page { blocks: writer.blocks, title, link: link(&root), ..Page::default() })
}

fn is_tex(element: &Element) -> bool {
    element.name == "script" && element.attribute("type").starts_with("math/tex")
}

/// The page's own address, from where browsers, judges and BaekjoonHub note it.
pub fn link(root: &Element) -> Option<String> {
    let attribute = |name, wanted: &dyn Fn(&Element) -> bool| {
        root.find(wanted).map(|element| element.attribute(name).to_owned())
    };
    let comments = root.elements().chain([root]).flat_map(|element| &element.children);
    let mut saved_from = comments.filter_map(|node| match node {
        Node::Comment(comment) => pattern!(r"url(?:=\(\d+\)|: )(http\S+)").captures(comment),
        _ => None,
    });
    (saved_from.next().map(|found| found[1].to_owned()))
        .or_else(|| attribute("href", &|it| it.attribute("rel") == "canonical"))
        .or_else(|| attribute("content", &|it| it.attribute("property") == "og:url"))
        .or_else(|| attribute("href", &|it| it.name == "a" && it.text().trim() == "문제 링크"))
        .filter(|link| pattern!(r"^https?://[!-~]+$").is_match(link))
}

#[derive(Default)]
struct Writer {
    blocks: Vec<Block>,
    text: String,
    /// Within a block whose line breaks count.
    keeps_lines: bool,
    is_item: bool,
    has_english: bool,
    /// MathJax 2 keeps each formula's source beside its drawing.
    has_tex: bool,
}

impl Writer {
    fn children(&mut self, element: &Element) {
        for child in &element.children {
            match child {
                Node::Text(text) => self.text += text,
                Node::Element(element) => self.element(element),
                Node::Comment(_) => {}
            }
        }
    }

    fn element(&mut self, element: &Element) {
        let name = &*element.name;
        if is_tex(element) {
            return self.formula(&element.text());
        }
        if UNSEEN.contains(&name)
            || element.has_class(UNSEEN_CLASSES)
            || element.has_class(&[if self.has_english { "lang-ja" } else { "" }])
        {
            return;
        }
        if matches!(name, "math" | "mjx-container") || element.has_class(DRAWN_FORMULAS) {
            if !self.has_tex {
                self.formula(&source(element));
            }
            return;
        }
        // Kattis and USACO put no heading between their menus and the story.
        if element.has_class(&["problembody"]) || element.attribute("id") == "probtext-text" {
            self.end_paragraph();
            self.blocks.push(Block::Heading("Statement".into()));
        }
        let is_code = matches!(name, "code" | "tt" | "kbd" | "samp")
            || element.has_class(&["tex-font-style-tt"]);
        match name {
            "br" if self.keeps_lines => self.text.push('\n'),
            "br" => self.end_paragraph(),
            "sup" | "sub" => {
                let script = self.inner(element);
                if !script.trim().is_empty() {
                    let sign = if name == "sup" { '^' } else { '_' };
                    self.formula(&format!("{sign}{{{}}}", script.trim().replace('$', "")));
                }
            }
            _ if name == "var" || element.has_class(&["math-inline", "math-display"]) => {
                let inner = self.inner(element);
                self.formula(&inner.replace('$', ""));
            }
            _ if is_code && !self.keeps_lines => {
                let code = self.inner(element);
                self.text += &format!("`{}`", code.replace('`', ""));
            }
            "pre" | "blockquote" if !self.keeps_lines => self.preformatted(element),
            "h1" | "h2" | "h3" | "h4" | "h5" | "h6" if !self.keeps_lines => self.heading(element),
            _ if element.has_class(&["h2", "title"]) && !self.keeps_lines => self.heading(element),
            "table" if let Some(cells) = samples_in(element) => {
                for cell in cells {
                    self.end_paragraph();
                    self.children(cell);
                }
                self.end_paragraph();
            }
            "td" | "th" => {
                self.children(element);
                self.text.push(' ');
            }
            // Codeforces' labels, such as "input", which are no headings.
            _ if element.has_class(&["property-title"]) => self.text += &(element.text() + ": "),
            // Codeforces gives each line of a sample an element, the empty ones too.
            _ if element.has_class(&["test-example-line"]) && self.keeps_lines => {
                let line = self.inner(element);
                self.text += line.trim_end_matches('\n');
                self.text.push('\n');
            }
            _ if element.has_class(&["problem-label"]) => {
                self.text.push(' ');
                self.children(element);
            }
            _ if BLOCKS.contains(&name) => {
                self.end_paragraph();
                self.is_item |= name == "li";
                self.children(element);
                self.end_paragraph();
            }
            _ => self.children(element),
        }
    }

    fn inner(&mut self, element: &Element) -> String {
        let before = std::mem::take(&mut self.text);
        self.children(element);
        std::mem::replace(&mut self.text, before)
    }

    fn formula(&mut self, tex: &str) {
        self.text += &format!("${}$", tex.replace('\n', " ").trim());
    }

    fn heading(&mut self, element: &Element) {
        self.end_paragraph();
        let text = collapsed(&self.inner(element));
        self.blocks.push(Block::Heading(text));
    }

    fn preformatted(&mut self, element: &Element) {
        self.end_paragraph();
        self.keeps_lines = true;
        let text = self.inner(element).replace('\u{a0}', " ");
        self.keeps_lines = false;
        self.is_item = false;
        // A line break straight after the tag is not shown.
        let is_bare = matches!(element.children.first(), Some(Node::Text(_)));
        let shown = text.strip_prefix('\n').filter(|_| is_bare).unwrap_or(&text);
        self.blocks.push(Block::Lines(shown.to_owned()));
    }

    fn end_paragraph(&mut self) {
        if self.keeps_lines {
            if !self.text.is_empty() && !self.text.ends_with('\n') {
                self.text.push('\n');
            }
            return;
        }
        let text = collapsed(&std::mem::take(&mut self.text))
            .replace("$$$", "$")
            .replace("\\(", "$")
            .replace("\\)", "$");
        if !text.is_empty() {
            let bullet = if std::mem::take(&mut self.is_item) { "- " } else { "" };
            self.blocks.push(Block::Paragraph(format!("{bullet}{text}")));
        }
    }
}

/// The cells of a table whose columns are samples' inputs and outputs, each after its heading.
fn samples_in(table: &Element) -> Option<Vec<&Element>> {
    let parts = table.elements().flat_map(|part| part.elements().chain([part]));
    let mut rows = parts.filter(|it| it.name == "tr").map(|row| Vec::from_iter(row.elements()));
    let headings = rows.next()?;
    let kinds = headings.iter().map(|cell| heading(&collapsed(&cell.text()), Section::Examples));
    kinds.eq([Some(Section::SampleInput), Some(Section::SampleOutput)]).then_some(())?;
    let headed = |row| headings.iter().copied().zip(row).flat_map(<[&Element; 2]>::from);
    Some(rows.flat_map(headed).collect())
}

fn collapsed(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The TeX of a formula that KaTeX or MathJax has drawn.
fn source(drawn: &Element) -> String {
    let kept = drawn.find(&|it| it.name == "annotation" || it.has_class(&["mjx-copytext"]));
    if let Some(kept) = kept {
        return pattern!(r"^\s*(\$+|\\[(\[])|(\$+|\\[)\]])\s*$")
            .replace_all(&kept.text(), "")
            .into();
    }
    match drawn.find(&|element| element.name == "math") {
        None if drawn.name == "mjx-container" => from_mathml(&super::mathjax::mathml(drawn)),
        None if drawn.has_class(&["katex"]) => super::katex::tex(drawn),
        math => from_mathml(math.unwrap_or(drawn)),
    }
}

fn from_mathml(element: &Element) -> String {
    let parts: Vec<_> = element.elements().map(from_mathml).collect();
    match (&*element.name, &parts[..]) {
        ("mspace", _) => " ".into(),
        (_, []) => element.text(),
        ("msub" | "munder", [base, below]) => format!("{base}_{{{below}}}"),
        ("msup", [base, above]) => format!("{base}^{{{above}}}"),
        ("msubsup" | "munderover", [base, below, above]) => {
            format!("{base}_{{{below}}}^{{{above}}}")
        }
        ("mfrac", [above, below]) => format!("\\frac{{{above}}}{{{below}}}"),
        ("msqrt", _) => format!("\\sqrt{{{}}}", parts.concat()),
        _ => parts.concat(),
    }
}
