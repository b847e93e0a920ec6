//! The wrong operator, its operands the wrong way round, or parentheses in the wrong place.

use crate::Dialect;
use crate::proposals::Proposals;
use crate::syntax::{Level, Node, Operation, Role, Type};

const ARITHMETIC: [(&str, &[(&str, f64)]); 18] = [
    ("+", &[("-", 2.5), ("*", 0.8)]),
    ("-", &[("+", 3.0), ("%", 0.3)]),
    ("*", &[("+", 1.5), ("/", 0.5), ("%", 0.4)]),
    ("/", &[("%", 1.5), ("*", 1.0)]),
    ("//", &[("%", 1.5), ("*", 0.5)]),
    ("%", &[("/", 1.5)]),
    ("**", &[("*", 1.0)]),
    ("^", &[("|", 8.0), ("&", 3.0)]),
    ("|", &[("&", 4.0), ("^", 4.0)]),
    ("&", &[("|", 3.0), ("^", 2.0)]),
    ("<<", &[(">>", 2.0)]),
    (">>", &[("<<", 2.0)]),
    ("=", &[("+=", 2.0), ("-=", 0.5)]),
    ("+=", &[("=", 3.0), ("-=", 2.0), ("*=", 0.4)]),
    ("-=", &[("+=", 3.0), ("=", 2.0)]),
    ("*=", &[("+=", 2.0), ("=", 1.0)]),
    ("/=", &[("%=", 1.0)]),
    ("%=", &[("/=", 1.0)]),
];

pub fn propose(node: Node, edits: &mut Proposals) -> Option<()> {
    match node.role() {
        Role::Increment => {
            let sign = node.children().find(|it| it.reads("++ --"))?;
            let is_counter = node.within(Role::For).is_some();
            edits.put(
                sign,
                if sign.reads("++") { "--" } else { "++" },
                if is_counter { 0.3 } else { 2.0 },
            );
            if node.parent()?.role() != Role::Simple && !is_counter {
                let variable = node.parts().next()?;
                let is_prefix = variable.id > sign.id;
                edits.put(
                    node,
                    if is_prefix {
                        format!("{variable}{sign}")
                    } else {
                        format!("{sign}{variable}")
                    },
                    5.0,
                );
                edits.put(node, variable, 3.0);
            }
        }
        Role::Unary => edits.put_node(
            node,
            node.parts().next()?,
            if node.integer().is_some() { 1.0 } else { 5.0 },
        ),
        Role::Binary | Role::Assignment => {
            let operation = node.binary().or(node.assignment())?;
            if operation.is_logical() {
                logic(operation, edits);
            } else {
                arithmetic(node, operation, edits);
                regroup(node, operation, edits);
            }
        }
        _ if node.is("list tuple argument_list") => opposite(node, edits),
        _ => negate(node, edits)?,
    }
    None
}

fn logic(Operation { left, sign, right }: Operation, edits: &mut Proposals) {
    let other = match sign.text() {
        "and" => "or",
        "or" => "and",
        "&&" => "||",
        _ => "&&",
    };
    edits.put(sign, other, 8.0);
    if edits.is_python()
        && sign.reads("and")
        && left.value_type().is_integer()
        && right.may_be_integer()
    {
        edits.put(sign, "&", 50.0);
    }
    // `a or b and c`, where `(a or b) and c` was meant, and the reverse.
    let is_and = |it: &Operation| sign.reads("or ||") && it.sign.reads("and &&");
    if let Some(inner) = right.binary().filter(is_and) {
        edits.put_all(
            vec![(left, format!("({left}")), (inner.left, format!("{})", inner.left))],
            15.0,
        );
    }
    if let Some(inner) = left.binary().filter(is_and) {
        edits.put_all(
            vec![(inner.right, format!("({}", inner.right)), (right, format!("{right})"))],
            15.0,
        );
    }
}

/// The way back along an edge has the opposite offsets.
fn opposite(list: Node, edits: &mut Proposals) {
    let is_signed = |it: &Node| it.role() == Role::Name && it.is_value() && it.may_be_integer();
    let rest: Vec<Node> = list.parts().skip(1).filter(is_signed).collect();
    let negated = |it: &Node<'_>| format!("-{it}");
    rest.iter().for_each(|it| edits.put(*it, negated(it), 0.3));
    (rest.len() > 1)
        .then(|| edits.put_all(rest.iter().map(|it| (*it, negated(it))).collect(), 0.5));
}

fn negate(node: Node, edits: &mut Proposals) -> Option<()> {
    let (condition, not) = (node.condition()?, edits.spelt("not ", "!"));
    if matches!(condition.role(), Role::Name | Role::Call | Role::Index | Role::Member) {
        edits.put(condition, format!("{not}{condition}"), 6.0);
    } else if !node.role().is_loop() && condition.binary().is_none_or(|it| !it.compares()) {
        edits.put(condition, format!("{not}({condition})"), 1.0);
    }
    None
}

fn arithmetic(node: Node, operation: Operation, edits: &mut Proposals) -> Option<()> {
    let Operation { left, sign, right } = operation;
    let is_number = |it: Node| it.may_be_integer() || it.value_type() == Type::Real;
    if sign.reads("+") && node.value_type() == Type::Text {
        edits.exchange(left, right, 1.5);
    }
    (is_number(left) && is_number(right)).then_some(())?;
    let is_first_value =
        sign.reads("=") && left.variable().is_some_and(|it| it.declared_at == left.id);
    let others = ARITHMETIC.iter().filter(|(old, _)| sign.reads(old) && !is_first_value);
    for &(new, weight) in others.flat_map(|(_, others)| *others) {
        edits.put(
            sign,
            if edits.is_python() { new.replace('/', "//") } else { new.into() },
            weight,
        );
    }
    match sign.text() {
        "/" | "/=" if edits.is_python() => edits.put(sign, format!("/{sign}"), 40.0),
        "//" => edits.put(sign, "/", 1.5),
        "^" if !edits.dialect.is_compiled() => edits.put(sign, "**", 8.0),
        "/" if edits.dialect == Dialect::JavaScript => edits.wrap(node, "Math.floor", 15.0),
        _ => {}
    }
    let is_movable = |it: Node| matches!(it.role(), Role::Name | Role::Index);
    if sign.reads("- / // % **")
        || sign.reads("= +=") && is_movable(right) && left.value_type() == right.value_type()
    {
        edits.exchange(left, right, if right.role() == Role::Number { 0.3 } else { 3.0 });
    }
    round_up(node, operation, edits)
}

/// `a / b`, or `a / b + 1`, where the quotient should be rounded up.
fn round_up(
    node: Node,
    Operation { left, sign, right }: Operation,
    edits: &mut Proposals,
) -> Option<()> {
    let is_whole =
        edits.is_python() || edits.dialect.is_compiled() && node.value_type().is_integer();
    (sign.reads("/ //") && is_whole).then_some(())?;
    let sign = edits.spelt("//", "/");
    let most =
        right.integer().map_or(format!("{} - 1", right.at(Level::Sum)), |it| (it - 1).to_string());
    let up = format!("({} + {most}) {sign} {right}", left.at(Level::Sum));
    let whole = node.caller().filter(|it| it.call_of("int ceil floor").is_some());
    let whole = whole.or(node.within(Role::Group)).unwrap_or(node);
    edits.put_at(whole, up.clone(), Level::Product, 5.0);
    if whole.role() == Role::Call && edits.is_python() {
        edits.put_at(whole, format!("{left} // {right}"), Level::Product, 30.0);
    }
    let sum = whole
        .parent()
        .filter(|it| it.binary().is_some_and(|it| it.sign.reads("+") && it.right.reads("1")))?;
    edits.put_at(sum, up, Level::Product, 60.0);
    None
}

/// `a + b % m` as `(a + b) % m`, `a / b * c` as `a / (b * c)`, and `(a + b) * c` without its parentheses.
fn regroup(
    node: Node,
    Operation { left, sign, right }: Operation,
    edits: &mut Proposals,
) -> Option<()> {
    let is_arithmetic = |it: &Operation| it.sign.reads("+ - * / // % << >> & | ^ **");
    node.binary().filter(is_arithmetic)?;
    let is_text = node.value_type() == Type::Text;
    if let Some(inner) = right.binary().filter(is_arithmetic).filter(|_| !is_text) {
        let weight = if inner.sign.reads("%") { 10.0 } else { 1.0 };
        edits.put(
            node,
            format!("({left} {sign} {}) {} {}", inner.left, inner.sign, inner.right),
            weight,
        );
    }
    if let Some(inner) = left.binary().filter(is_arithmetic) {
        let is_same = sign.reads("+ *") && inner.sign.text() == sign.text() && !is_text;
        let is_sum = inner.right.may_be_integer() && right.may_be_integer();
        if !is_same && is_sum {
            edits.put(
                node,
                format!("{} {} ({} {sign} {right})", inner.left, inner.sign, inner.right),
                1.5,
            );
        }
        if inner.sign.reads("/ //") && sign.reads("*") {
            edits.put(
                node,
                format!("{} * {right} {} {}", inner.left, inner.sign, inner.right),
                4.0,
            );
        }
    }
    for group in [left, right].into_iter().filter(|it| it.role() == Role::Group && !is_text) {
        if group.without_parentheses().binary().is_some_and(|it| is_arithmetic(&it)) {
            edits.put(group, group.without_parentheses(), 0.5);
        }
    }
    None
}
