//! AtCoder's style: the format drawn as a block of names and dots.

use std::ops::Range;

use super::prose::Group;
use super::{Item, Layout, Node, Rounds, Shape, Value, label, resolved, values};
use crate::math::{Expr, Skeleton, plain};
use crate::pattern::pattern;

const MOST_LINES: usize = 100;

/// The terms of each line. A line of dots has none.
#[derive(Clone)]
pub struct Format(Vec<Vec<Expr>>);

impl Format {
    pub fn read(block: &str) -> Option<Self> {
        // Copied text may have lost every subscript: `A1 A2 … AN`.
        let flattened = pattern!(r"\b([A-Za-z])([\dHKMNQTW](?:[-−+]\d)?(?:,[\dHKMNQTW])?)\b");
        let is_flat =
            !block.contains(['_', '$', '\\']) && block.contains(['…', '⋮', '⋯', ':', '.']);
        let block = if is_flat { flattened.replace_all(block, "${1}_{$2}") } else { block.into() };
        let block = pattern!(r"\.{2,}").replace_all(&block, "...");
        // `a_{11}` to `a_{HW}` have two subscripts.
        let paired = pattern!(r"_\{([\dA-Z])([\dA-Z]|\{?\w_\w\}?)\}");
        let has_pairs = block.contains("_{11}") && !block.contains("_{10}");
        let block = if has_pairs { paired.replace_all(&block, "_{$1,$2}") } else { block.clone() };
        let lines = block.lines().filter(|line| !line.trim().is_empty()).take(MOST_LINES + 1);
        let mut terms = Vec::new();
        for line in lines.map(plain).filter(|line| !line.is_empty()) {
            let line =
                line.replace("クエリ", "query").replace("ケース", "case").replace("テスト", "test");
            if line.chars().all(|letter| "….: ".contains(letter)) {
                terms.push(Vec::new());
                continue;
            }
            // Copied text joins a name to its number: `query1`, `caseT`.
            let line = pattern!(r"(?i)^(query|case|test|event) ?(\w)$").replace(&line, "${1}_{$2}");
            let skeleton = Skeleton::new(&line, &|_| true);
            if !pattern!(r"^[§†, ]+$").is_match(&skeleton.text) {
                return None;
            }
            let line: Vec<_> = skeleton.terms(&skeleton.text).cloned().collect();
            let is_word = |term: &&Expr| matches!(term, Expr::Name(name, below) if name.len() > 2 && below.is_empty());
            if line.iter().filter(is_word).count() > 2 {
                return None;
            }
            terms.push(line);
        }
        (1..=MOST_LINES).contains(&terms.len()).then_some(Self(terms))
    }

    /// The form of a query, as a sentence quotes it: `1 x`, `+ x`, `pop`.
    pub fn quoted(form: &str) -> Option<Self> {
        let mut words = form.split_whitespace();
        let key = Expr::Literal(words.next()?.to_owned());
        let name =
            |word: &str| word.chars().all(|it| it.is_ascii_alphabetic()).then(|| Expr::name(word));
        let names: Vec<_> = words.map(name).collect::<Option<_>>()?;
        Some(Self(vec![[vec![key], names].concat()]))
    }

    /// Whether a line stands for a query or a test, whose format is given apart.
    pub fn has_placeholder(&self) -> bool {
        self.0.iter().any(|line| is_placeholder(line))
    }

    /// Its lines as hints for the search, where no plain reading fits the samples.
    pub fn groups(&self) -> Vec<Group> {
        let mut groups: Vec<Group> = Vec::new();
        let mut previous = Vec::new();
        for line in self.0.iter().filter(|line| !line.is_empty()) {
            if bases(line) == previous
                && let Some(group) = groups.last_mut()
            {
                group.is_repeated = true;
                continue;
            }
            previous = bases(line);
            groups.push(Group::of(if is_placeholder(line) { &[] } else { line }));
        }
        groups
    }
}

fn is_placeholder(line: &[Expr]) -> bool {
    bases(line).iter().any(|base| base.len() > 3)
}

/// The readings of a main format, given those of its tests or queries, the likeliest first.
pub fn readings(formats: &[Format]) -> impl Iterator<Item = Layout> {
    let triangles = [Triangle::No, Triangle::Growing, Triangle::Shrinking];
    let choices = [Joining::AsDrawn, Joining::All, Joining::Last]
        .into_iter()
        .flat_map(move |joining| triangles.map(|it| (joining, it)));
    choices.filter_map(move |(joining, triangle)| {
        let (main, parts) = formats.split_first()?;
        let mut reader = Reader { joining, triangle, parts, taken: Vec::new() };
        let mut nodes = reader.nodes(&main.0)?;
        // The number of tests alone, and then a test's format.
        if let ([part], [count]) = (reader.parts, &values(&nodes)[..]) {
            let count = Expr::name(&count.name);
            nodes.push(Node::Repeat(Rounds::Tests(count), reader.nodes(&part.0)?));
        }
        Some(Layout { nodes })
    })
}

/// Which runs are letters without spaces.
#[derive(Clone, Copy, PartialEq)]
enum Joining {
    AsDrawn,
    All,
    Last,
}

#[derive(Clone, Copy, PartialEq)]
enum Triangle {
    No,
    Growing,
    Shrinking,
}

struct Reader<'a> {
    joining: Joining,
    triangle: Triangle,
    /// The formats after the main one, until they are used.
    parts: &'a [Format],
    taken: Vec<Value>,
}

/// Lines that stand for a repeat: `period` lines to a round, with the indexes at `axes`.
struct Stretch {
    end: usize,
    period: usize,
    axes: Range<usize>,
    first: i64,
    count: Expr,
}

fn bases(line: &[Expr]) -> Vec<&str> {
    let mut bases: Vec<_> = line.iter().filter_map(|term| Some(term.named()?.0)).collect();
    bases.dedup();
    bases
}

fn subscripts(line: &[Expr]) -> &[Expr] {
    line.iter().find_map(Expr::named).map_or(&[], |(_, subscripts)| subscripts)
}

/// The repeat that the first of `lines` begins.
fn stretch(lines: &[Vec<Expr>], period: usize) -> Option<Stretch> {
    let (opening, from) = (lines.get(..period)?, subscripts(&lines[0]));
    opening.iter().all(|line| !subscripts(line).is_empty()).then_some(())?;
    let (mut end, mut rounds, mut dotted) = (period, 1, false);
    let mut found: Option<(usize, &Expr)> = None;
    loop {
        let dots = lines[end..].iter().take_while(|line| line.is_empty()).count();
        let Some(round) = lines.get(end + dots..end + dots + period) else { break };
        let to = subscripts(&round[0]);
        let Some(axis) = from.iter().zip(to).position(|(from, to)| from != to) else { break };
        let is_next = match (found, to[axis].constant()) {
            (Some((earlier, _)), _) if earlier != axis => false,
            (_, Some(index)) if !dotted && dots == 0 => {
                from[axis].constant()?.checked_add(rounds) == Some(index)
            }
            (Some((_, last)), _) if dots == 0 => last.plus(1) == to[axis],
            _ => dots > 0,
        };
        if !is_next || opening.iter().zip(round).any(|(first, next)| bases(first) != bases(next)) {
            break;
        }
        (end, rounds, dotted) = (end + dots + period, rounds + 1, dotted || dots > 0);
        found = Some((axis, &to[axis]));
    }
    let (axis, last) = found?;
    let has_run = opening.iter().flatten().any(|term| matches!(term, Expr::Run { .. }));
    let first = from[axis].constant().filter(|first| first.unsigned_abs() < 1000)?;
    let is_repeat = dotted || rounds >= 3 || (has_run && period == 1);
    is_repeat.then(|| Stretch {
        end,
        period,
        axes: axis..axis + 1,
        first,
        count: last.plus(1 - first),
    })
}

/// The rows of a cube, layer below layer, as one repeat.
fn layers(lines: &[Vec<Expr>]) -> Option<Stretch> {
    let is_row = |line: &Vec<Expr>| {
        matches!(line[..], [Expr::Run { .. }])
            && subscripts(line).len() == 3
            && bases(line) == bases(&lines[0])
    };
    let drawn = lines.iter().take_while(|line| line.is_empty() || is_row(line)).count();
    let end = lines[..drawn].iter().rposition(is_row).filter(|_| is_row(&lines[0]))? + 1;
    let (from, to) = (subscripts(&lines[0]), subscripts(&lines[end - 1]));
    let extent = |axis: usize| {
        let first = from[axis].constant().filter(|it| (0..=1).contains(it))?;
        (from[axis] != to[axis]).then(|| to[axis].plus(1 - first))
    };
    // A fixed number of layers are so many grids, each with a name.
    let count = Expr::binary('*', extent(0).filter(|it| it.constant().is_none())?, extent(1)?);
    Some(Stretch { end, period: 1, axes: 0..2, first: 1, count })
}

impl Reader<'_> {
    fn nodes(&mut self, mut lines: &[Vec<Expr>]) -> Option<Vec<Node>> {
        let mut nodes = Vec::new();
        while let Some(line) = lines.first() {
            let stretch =
                layers(lines).or_else(|| (1..=4).find_map(|period| stretch(lines, period)));
            nodes.push(match &stretch {
                Some(stretch) => self.repeat(lines, stretch)?,
                None => Node::Line(self.line(line, None, None).filter(|it| !it.is_empty())?),
            });
            lines = &lines[stretch.map_or(1, |it| it.end)..];
        }
        Some(nodes)
    }

    fn repeat(&mut self, lines: &[Vec<Expr>], stretch: &Stretch) -> Option<Node> {
        let count = self.count(&stretch.count)?;
        if let [Expr::Name(name, _)] = &lines[0][..]
            && name.len() > 3
        {
            let parts = std::mem::take(&mut self.parts);
            let all = || parts.iter().flat_map(|part| &part.0);
            let is_form =
                |line: &Vec<Expr>| matches!(line[..], [Expr::Number(_) | Expr::Literal(_), ..]);
            if all().count() > 1 && all().all(is_form) {
                let shared = Some(self.taken.len());
                let forms =
                    all().map(|line| self.line(line, None, shared)).collect::<Option<_>>()?;
                return Some(Node::Repeat(Rounds::Count(count), vec![Node::Forms(forms)]));
            }
            let is_test = pattern!("(?i)case|test").is_match(name);
            let rounds = if is_test { Rounds::Tests(count) } else { Rounds::Count(count) };
            return Some(Node::Repeat(rounds, self.nodes(&parts.first()?.0)?));
        }
        if self.triangle != Triangle::No && stretch.period == 1 && subscripts(&lines[0]).len() == 2
        {
            let round = Expr::name("i");
            let length = match self.triangle {
                Triangle::Growing => round,
                _ => Expr::binary('-', count.plus(1), round),
            };
            let value =
                self.declare(bases(&lines[0]).first()?, Vec::new(), Shape::Array(length), 1);
            return Some(Node::Repeat(Rounds::Counted(count), vec![Node::Line(vec![value])]));
        }
        let round = lines[..stretch.period].iter();
        let body = round.map(|line| self.line(line, Some(stretch), None).map(Node::Line));
        Some(Node::Repeat(Rounds::Count(count), body.collect::<Option<_>>()?))
    }

    /// Forms have in common the values from the `shared`-th on.
    fn line(
        &mut self,
        terms: &[Expr],
        within: Option<&Stretch>,
        shared: Option<usize>,
    ) -> Option<Vec<Item>> {
        let mut items = Vec::new();
        for term in terms {
            let own = |subscripts: &[Expr]| {
                let mut label = label(subscripts);
                if let Some(Stretch { axes, .. }) = within.filter(|it| it.axes.end <= label.len()) {
                    label.drain(axes.clone());
                }
                label
            };
            items.push(match term {
                Expr::Number(word) | Expr::Literal(word) => Item::Word(word.clone()),
                Expr::Name(base, subscripts) => {
                    let label = own(subscripts);
                    let is_same = |it: &&Value| it.base == *base && it.label == label;
                    let same = shared.and_then(|from| self.taken[from..].iter().find(is_same));
                    let (same, first) =
                        (same.cloned().map(Item::Value), within.map_or(1, |it| it.first));
                    same.unwrap_or_else(|| self.declare(base, label, Shape::One, first))
                }
                Expr::Run { first, last, joined } => {
                    let ((base, subscripts), (length, start)) =
                        (first.named()?, Expr::extent(first, last)?);
                    let length = self.count(&length)?;
                    let is_joined = *joined
                        || self.joining == Joining::All
                        || (self.joining == Joining::Last && within.is_some());
                    let shape =
                        if is_joined { Shape::Letters(length) } else { Shape::Array(length) };
                    self.declare(base, own(&subscripts[..subscripts.len() - 1]), shape, start)
                }
                _ => return None,
            });
        }
        Some(items)
    }

    fn count(&self, count: &Expr) -> Option<Expr> {
        resolved(count, &self.taken.iter().collect::<Vec<_>>())
    }

    fn declare(&mut self, base: &str, label: Vec<String>, shape: Shape, first: i64) -> Item {
        let taken: Vec<_> = self.taken.iter().collect();
        let value = Value { first, ..Value::new(base, "", label, shape, &taken) };
        self.taken.push(value.clone());
        Item::Value(value)
    }
}
