//! Formulas that KaTeX has drawn without their source, back as TeX. Scripts and fractions are
//! stacks of rows, each shifted from a strut's height.

use super::tree::{Element, Node};
use crate::pattern::pattern;

pub fn tex(drawn: &Element) -> String {
    if drawn.has_class(&["msupsub"]) {
        let script = |row| format!("{}{{{}}}", if is_raised(row) { '^' } else { '_' }, tex(row));
        rows(drawn).into_iter().map(script).collect()
    } else if drawn.has_class(&["mfrac"])
        && let [below, _, above] = rows(drawn)[..]
    {
        format!("\\frac{{{}}}{{{}}}", tex(above), tex(below))
    } else if drawn.has_class(&["rlap"]) {
        // The stroke through `=` or `∈`.
        "\\not ".into()
    } else if drawn.has_class(&["vlist"]) {
        // A root or a sum. The unknown command keeps its sentence in doubt.
        format!("\\stack {}", drawn.text())
    } else {
        drawn.children.iter().map(part).collect()
    }
}

fn rows(drawn: &Element) -> Vec<&Element> {
    let stack = drawn.find(&|it| it.has_class(&["vlist"]));
    stack.into_iter().flat_map(Element::elements).collect()
}

fn part(node: &Node) -> String {
    match node {
        Node::Text(text) => text.clone(),
        Node::Element(element) => tex(element),
        Node::Comment(_) => String::new(),
    }
}

fn is_raised(row: &Element) -> bool {
    let length = |element: &Element| {
        let found =
            pattern!(r"(?:top|height): ?-?([\d.]+)em").captures(element.attribute("style"))?;
        found[1].parse::<f64>().ok()
    };
    length(row) > row.elements().next().and_then(length)
}

#[test]
fn powers_indexes_fractions_and_strokes_are_kept() {
    let stack = |class: &str, rows: &[(f64, &str)]| {
        let row = |(top, text): &(f64, &str)| {
            format!("<i style='top: -{top}em'><i style='height: 2.7em'></i>{text}</i>")
        };
        let rows: String = rows.iter().map(row).collect();
        format!("<i class={class}><i class=vlist>{rows}</i></i>")
    };
    for (drawn, tex) in [
        (format!("10{}", stack("msupsub", &[(3.06, "4")])), "10^{4}"),
        (format!("a{}", stack("msupsub", &[(2.44, "i"), (3.06, "2")])), "a_{i}^{2}"),
        (stack("mfrac", &[(2.65, "2"), (3.23, ""), (3.39, "n")]), "\\frac{n}{2}"),
        ("x<i class=rlap></i>=y".into(), "x\\not =y"),
        (stack("sqrt", &[(3.0, "n")]), "\\stack n"),
    ] {
        let page = super::html::read(&format!("<span class=katex>{drawn}</span>"));
        assert_eq!(page.ok().unwrap().blocks[0].text(), format!("${tex}$"));
    }
}
