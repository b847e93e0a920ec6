//! Generating and validating the largest inputs of a description.

use crate::job::{Figures, Job, measure};
use crate::workshop::{Workshop, peer_source};
use crate::{print_header, print_row};
use anyhow::{Result, bail};
use std::collections::HashSet;

const ITEMS: usize = 200_000;
const ROUNDS: usize = 7;
const SHORT_ROUNDS: usize = 41;

struct Shape {
    name: &'static str,
    description: fn(usize) -> String,
    greatest: fn(usize) -> u64,
    /// The same for checktestdata, which cannot say that a graph is connected or has no cycle.
    grammar: &'static str,
}

const SHAPES: [Shape; 3] = [
    Shape {
        name: "array",
        description: |items| format!("N; A[N]; 1 <= N <= {items}; 1 <= A <= 10^9"),
        greatest: |_| 1_000_000_000,
        grammar: "INT(1, 200000, n) NEWLINE REP(n, SPACE) INT(1, 10^9) END NEWLINE",
    },
    Shape {
        name: "tree",
        description: |items| {
            format!("N; repeat N-1: u v; 2 <= N <= {items}; 1 <= u, v <= N; tree(u, v)")
        },
        greatest: |items| items as u64,
        grammar: "INT(2, 200000, n) NEWLINE REP(n - 1) INT(1, n) SPACE INT(1, n) NEWLINE END",
    },
    Shape {
        name: "graph",
        description: |items| {
            format!(
                "N M; repeat M: u v; 2 <= N <= {items}/2; M <= {items}; 1 <= u, v <= N
                simple(u, v); connected(u, v)"
            )
        },
        greatest: |items| items as u64 / 2,
        grammar: "INT(2, 100000, n) SPACE INT(1, 200000, m) NEWLINE
            REPI(i, m) INT(1, n, u[i]) SPACE INT(1, n, v[i]) NEWLINE ASSERT(u[i] != v[i]) END
            ASSERT(UNIQUE(u, v))",
    },
];

fn times_faster(own: &Figures, peer: &Figures) -> String {
    format!("{peer}: {:.2}×", peer.seconds / own.seconds)
}

/// With the first seed whose style is like the peers': many different values, in no order, from
/// the whole range.
fn generating(workshop: &Workshop, shape: &Shape, items: usize) -> Result<Job> {
    for seed in 1..100 {
        let job = workshop
            .multong(&format!("generate --largest --seed {seed} --input"))
            .argument((shape.description)(items));
        let text = job.output()?;
        let start = text.split_whitespace().skip(2).take(2000).map(str::parse);
        let start: Vec<u64> = start.collect::<Result<_, _>>()?;
        let is_in_order = start.is_sorted() || start.iter().rev().is_sorted();
        let is_wide = start.iter().any(|&value| value > (shape.greatest)(items) / 2);
        if HashSet::<&u64>::from_iter(&start).len() > 1500 && !is_in_order && is_wide {
            return Ok(job);
        }
    }
    bail!("no seed gave a random {}", shape.name)
}

/// It also fails if the file is not valid.
fn validating(workshop: &Workshop, shape: &Shape, items: usize, file: &[u8]) -> Result<Job> {
    let file = workshop.input(&format!("{}-{items}.in", shape.name), file)?;
    Ok(workshop.multong("validate --input").argument((shape.description)(items)).argument(file))
}

pub fn run(workshop: &Workshop) -> Result<()> {
    let tuned = workshop.program(&peer_source("tuned_generator.cpp"))?;
    let cyaron = workshop.python_tool("python")?.argument(peer_source("cyaron_generator.py"));
    print_header(&["Input", "`generate`", "CYaRon", "Tuned C++", "`validate`", "checktestdata"]);
    for shape in &SHAPES {
        let [cyaron, tuned] = [&cyaron, &tuned].map(|peer| peer.clone().argument(shape.name));
        let generating = generating(workshop, shape, ITEMS)?;
        // Runs of a few milliseconds need more rounds for a steady median than CYaRon has time for.
        let [own, tuned] = measure([&generating, &tuned], SHORT_ROUNDS)?;
        let [beside_cyaron, cyaron] = measure([&generating, &cyaron], ROUNDS)?;
        for made in [&own, &cyaron] {
            measure([&validating(workshop, shape, ITEMS, &made.output)?], 1)?;
        }
        let grammar = workshop.input("grammar.ctd", shape.grammar)?;
        let file = workshop.input("checked.in", &tuned.output)?;
        let peer = workshop.python_tool("python")?.argument(peer_source("run_checktestdata.py"));
        let peer = peer.argument(grammar).reading(&file);
        let [validated, checked] =
            measure([&validating(workshop, shape, ITEMS, &tuned.output)?, &peer], ROUNDS)?;
        print_row(&[
            shape.name,
            &own.to_string(),
            &times_faster(&beside_cyaron, &cyaron),
            &times_faster(&own, &tuned),
            &validated.to_string(),
            &times_faster(&validated, &checked),
        ]);
    }
    println!();
    growth(workshop)
}

fn growth(workshop: &Workshop) -> Result<()> {
    const SIZES: [usize; 3] = [ITEMS / 10, ITEMS, ITEMS * 10];
    print_header(&["Work", "2·10^4", "2·10^5", "2·10^6"]);
    for shape in &SHAPES {
        let [a, b, c] = SIZES.map(|items| generating(workshop, shape, items));
        let made = measure([&a?, &b?, &c?], 5)?;
        let [a, b, c] =
            [0, 1, 2].map(|at| validating(workshop, shape, SIZES[at], &made[at].output));
        for (command, figures) in [("generate", &made), ("validate", &measure([&a?, &b?, &c?], 5)?)]
        {
            let [one, ten, hundred] = figures.each_ref().map(Figures::to_string);
            print_row(&[&format!("`{command}`, {}", shape.name), &one, &ten, &hundred]);
        }
    }
    Ok(())
}
