use super::*;
use multong_catalog::{ALL, as_problem};
use multong_engine::check::{self, Settings, Verdict};
use multong_testing::{installed, toolchain};
use multong_toolchains::{Prepared, Program, Source};

#[test]
fn the_cases_that_no_seed_changes_reject_the_wrong_programs_of_one_problem() {
    assert_fixed_cases_reject_wrong_programs(|id| id == "uva-12050");
}

#[test]
#[ignore = "a long sweep"]
fn the_cases_that_no_seed_changes_reject_every_wrong_program() {
    assert_fixed_cases_reject_wrong_programs(|_| true);
}

fn assert_fixed_cases_reject_wrong_programs(is_wanted: impl Fn(&str) -> bool) {
    let mut survivors = Vec::new();
    for &problem in ALL.iter().filter(|problem| is_wanted(problem.id())) {
        let facts = problem.facts();
        let any = as_problem(problem);
        let jury = Jury::convene(&any).unwrap();
        let fixed = secret::fixed(&any);
        let folder = tempfile::tempdir().unwrap();
        for solution in facts.programs() {
            let Some(declared) = solution.declared_verdict() else { continue };
            let path = folder.path().join(solution.file_name);
            std::fs::write(&path, solution.source).unwrap();
            if !installed(toolchain(&path)) {
                continue;
            }
            let request = any.request(Source::File(path), Default::default());
            let Prepared::Ready(program) = Program::prepare(&request).unwrap() else {
                panic!("{}", solution.file_name)
            };
            let settings = Settings::default();
            let inputs = fixed.iter().map(|file| &file.input);
            let first = check::first_rejection(&jury, &program, &settings, inputs).unwrap();
            if first.map(Verdict::id) != Some(declared) {
                survivors.push((facts.id, solution.file_name, first));
            }
        }
    }
    assert!(survivors.is_empty(), "{survivors:#?}");
}

#[test]
fn every_package_has_distinct_cases_that_hydro_takes_and_an_ascii_statement() {
    for &problem in ALL {
        let any = as_problem(problem);
        let package = package(
            &Jury::convene(&any).unwrap(),
            Format::Icpc,
            Choice { seed: 5, secret: None },
            Lang::Ko,
            &(),
        )
        .unwrap();
        let inputs: std::collections::HashSet<&[u8]> = package
            .files
            .iter()
            .filter(|file| file.0.ends_with(".in"))
            .map(|file| &file.1[..])
            .collect();
        let (id, time) = (problem.id(), any.resources.time() * inputs.len() as u32);
        assert!((15..=60).contains(&package.secret), "{id}");
        let is_refused = package.notes.iter().any(|note| note.en.contains("Hydro allows"));
        assert_eq!(is_refused, time.as_secs_f64() > 60.0, "{id}");
        assert!(!is_refused || any.resources.time().as_secs() > 2, "{id}: {time:?}");
        assert_eq!(inputs.len(), package.samples + package.secret);
        let (_, tex) = package.files.iter().find(|file| file.0.ends_with(".en.tex")).unwrap();
        assert!(tex.is_ascii(), "{}", String::from_utf8_lossy(tex));
    }
}
