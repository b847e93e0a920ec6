//! What confinement costs, and what `grade` saves over a `check` for each file.

use crate::job::{Job, median};
use crate::workshop::{Workshop, edited, solutions};
use crate::{print_header, print_row};
use anyhow::{Context, Result, ensure};
use serde_json::Value;
use std::path::PathBuf;
use std::time::Instant;

const PAIRS: usize = 11;
const CLASS_SIZE: usize = 30;

/// The machine's speed drifts, so the cost is the median over short pairs, each side first in turn.
pub fn confinement(workshop: &Workshop) -> Result<()> {
    const SECONDS: f64 = 1.0;
    print_header(&["Program", "Cases a second", "With `--sandbox`", "Cost"]);
    for (language, file) in [("C++", "right.cpp"), ("Python", "right.py"), ("Java", "right.java")] {
        let rate = |flag: &str| -> Result<f64> {
            let check = workshop
                .multong(&format!("check abc363-d --json --seconds {SECONDS} {flag}"))
                .argument(solutions("abc363-d").join(file));
            let report = report(&check)?;
            ensure!(report["verdict"] == "passed", "{report}");
            Ok(report["cases"].as_f64().context("no count of cases")? / SECONDS)
        };
        let pair = |number: usize| match number % 2 {
            0 => Ok((rate("")?, rate("--sandbox")?)),
            _ => rate("--sandbox").and_then(|confined| Ok((rate("")?, confined))),
        };
        let (free, confined) = (0..PAIRS).map(pair).collect::<Result<(Vec<_>, Vec<_>)>>()?;
        let share =
            median(confined.iter().zip(&free).map(|(confined, free)| confined / free).collect());
        let [free, confined] = [free, confined].map(|rates| format!("{:.0}", median(rates)));
        print_row(&[language, &free, &confined, &format!("{:.0}%", 100.0 * (1.0 - share))]);
    }
    Ok(())
}

/// Both sides find the headers precompiled, and neither has seen a student's file.
pub fn class(workshop: &Workshop) -> Result<()> {
    let reference = solutions("boj-2251").join("right.cpp");
    let job = |command| {
        let job = workshop.multong(command).words("--json --cases 300 --judge baekjoon --against");
        job.argument(&reference).argument("--input=A B C; 1 <= A, B, C <= 200")
    };
    let grade = || -> Result<(Vec<Value>, f64)> {
        let (files, started) = (hand_in(workshop)?, Instant::now());
        let graded = report(&files.iter().fold(job("grade"), Job::argument))?;
        let results = graded["results"].as_array().context("no results")?;
        Ok((
            results.iter().map(|it| it["verdict"].clone()).collect(),
            started.elapsed().as_secs_f64(),
        ))
    };
    workshop.empty_cache()?;
    let (verdicts, first) = grade()?;
    let check = |command| -> Result<f64> {
        let (files, started) = (hand_in(workshop)?, Instant::now());
        for (file, verdict) in files.iter().zip(&verdicts) {
            let checked = report(&job(command).argument(file))?;
            ensure!(checked["verdict"] == *verdict, "they differ on {file:?}");
        }
        Ok(started.elapsed().as_secs_f64())
    };
    let (checks, later) = (check("check")?, grade()?.1);
    print_header(&["Cache", "`grade`", "30 runs of `check`", "Ratio"]);
    for (name, ours, theirs) in [("In use", later, checks), ("Empty", first, checks)] {
        let ratio = format!("{:.2}×", ours / theirs);
        print_row(&[name, &format!("{ours:.1} s"), &format!("{theirs:.1} s"), &ratio]);
    }
    Ok(())
}

/// The problem's right and wrong programs in six languages, over and over, no two files alike.
fn hand_in(workshop: &Workshop) -> Result<Vec<PathBuf>> {
    let sources = std::fs::read_dir(solutions("boj-2251"))?.map(|entry| Ok(entry?.path()));
    let mut sources = sources.collect::<Result<Vec<_>>>()?;
    sources.sort();
    let copy = |(number, source): (usize, &PathBuf)| {
        let name = source.file_name().context("no name")?.display();
        let code = edited(&std::fs::read_to_string(source)?);
        workshop.input(&format!("student-{number:02}-{name}"), code)
    };
    sources.iter().cycle().take(CLASS_SIZE).enumerate().map(copy).collect()
}

/// Whatever the verdict, and so the exit code.
fn report(job: &Job) -> Result<Value> {
    let output = job.command()?.output()?;
    serde_json::from_slice(&output.stdout).with_context(|| format!("{}: {output:?}", job.line()))
}
