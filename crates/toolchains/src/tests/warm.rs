//! A forked case against its plain twin, the cold start.

use super::*;
use std::process::Command;

fn assert_twins(worker: &mut Worker, input: &str, time_cap: Option<Duration>) -> Ending {
    let [warm, cold] = [Start::Warm, Start::Cold]
        .map(|start| worker.run(input.as_bytes(), start, time_cap).unwrap());
    assert_eq!(
        (&warm.ending, stdout(&warm), &warm.stderr),
        (&cold.ending, stdout(&cold), &cold.stderr)
    );
    warm.ending
}

#[test]
fn a_fork_ends_as_a_cold_start_does() {
    let Some(program) = probe("moody.py") else { return };
    let worker = &mut program.worker().unwrap();
    let cap = Some(Duration::from_millis(300));
    for (wish, time_cap, ending) in [
        ("spin", cap, Ending::TimeLimit { slept: false }),
        ("sleep", cap, Ending::TimeLimit { slept: true }),
        ("flood", None, Ending::OutputLimit),
        ("signal", None, Ending::Signalled("SIGABRT".into())),
        ("code", None, Ending::Exited(7)),
        ("message", None, Ending::Exited(1)),
        ("chain", None, Ending::Exited(1)),
        ("nothing", None, Ending::Finished),
    ] {
        assert_eq!(assert_twins(worker, wish, time_cap), ending, "{wish}");
    }
}

#[test]
fn a_warm_run_sees_what_a_cold_start_sees() {
    let Some(program) = probe("introspects.py") else { return };
    let worker = &mut program.worker().unwrap();
    assert_eq!(assert_twins(worker, "look", None), Ending::Finished);
    let mut draw = || worker.run(b"random", Start::Warm, None).unwrap().stdout;
    assert_ne!(draw(), draw());
}

/// The other tests would also pass if forking broke and every case quietly started cold.
#[test]
fn warm_cases_are_forks() {
    for (pypy, tool) in [(false, "python3"), (true, "pypy3")] {
        if installed(tool) {
            let mut request = request(Source::File(fixture("probes/moody.py")));
            request.toolchain.pypy = pypy;
            let mut worker = ready(&request).worker().unwrap();
            let mut parent = |start| worker.run(b"parent", start, None).unwrap().stdout;
            assert_eq!(parent(Start::Warm), parent(Start::Warm));
            assert_ne!(parent(Start::Warm), parent(Start::Cold));
        }
    }
}

#[test]
fn nothing_outlives_a_worker_and_its_program() {
    let Some(program) = probe("moody.py") else { return };
    let mut worker = program.worker().unwrap();
    let [child, server, folders] = ["child", "parent", "folders"]
        .map(|wish| stdout(&worker.run(wish.as_bytes(), Start::Warm, None).unwrap()).to_owned());
    let is_alive =
        |id| Command::new("sh").args(["-c", "kill -0 $0", id]).output().unwrap().status.success();
    let left = || folders.lines().filter(|folder| Path::new(folder).exists()).count();
    assert_eq!((is_alive(&server), left()), (true, 2));
    drop((worker, program));
    assert_eq!((is_alive(&child), is_alive(&server), left()), (false, false, 0));
}

#[test]
fn cancelling_ends_the_runs_in_progress_and_no_later_one() {
    let Some(program) = probe("moody.py") else { return };
    std::thread::scope(|scope| {
        let sleepers = [Start::Warm, Start::Cold].map(|start| {
            let mut worker = program.worker().unwrap();
            scope.spawn(move || (worker.run(b"sleep", start, None).unwrap().ending, worker, start))
        });
        while !sleepers.iter().all(|sleeper| sleeper.is_finished()) {
            std::thread::sleep(Duration::from_millis(50));
            program.cancel();
        }
        for (ending, mut worker, start) in sleepers.map(|sleeper| sleeper.join().unwrap()) {
            assert_eq!(ending, Ending::Cancelled);
            assert_eq!(worker.run(b"code", start, None).unwrap().ending, Ending::Exited(7));
        }
    });
}

#[test]
fn warm_runs_draw_new_hash_seeds_as_cold_starts_do() {
    let Some((_folder, request)) = written("a.py", "print(hash('a'))") else { return };
    let mut worker = ready(&request).worker().unwrap();
    let mut hashes: Vec<_> =
        (0..40).map(|_| worker.run(b"", Start::Warm, None).unwrap().stdout).collect();
    hashes.dedup();
    assert!((5..10).contains(&hashes.len()), "{}", hashes.len());
}

/// The source, resident where it can be, and then forked.
fn both_ways(code: &str) -> impl Iterator<Item = (tempfile::TempDir, Program)> {
    let codes = [code.to_owned(), format!("{code}\n# fork")];
    codes
        .into_iter()
        .filter_map(|code| written("a.py", &code))
        .map(|(folder, request)| (folder, ready(&request)))
}

#[test]
fn recursion_fails_at_the_cold_depth_in_every_thread() {
    for (_folder, program) in both_ways(include_str!("../fixtures/probes/depths.py")) {
        let worker = &mut program.worker().unwrap();
        for limit in [1000, 1500, 100] {
            assert_eq!(assert_twins(worker, &format!("limit {limit}"), None), Ending::Finished);
        }
        // Code that earlier runs have specialised would get one call further.
        for _ in 0..20 {
            worker.run(b"count 5", Start::Warm, None).unwrap();
        }
        let endings =
            (995..1001).map(|depth| assert_twins(worker, &format!("count {depth}"), None));
        let mut endings: Vec<Ending> = endings.collect();
        endings.dedup();
        assert_eq!(endings, [Ending::Finished, Ending::Exited(1)]);
    }
}

#[test]
fn only_an_integer_or_none_is_an_exit_code() {
    for (_folder, program) in both_ways("import sys\nsys.exit(eval(input()))") {
        let worker = &mut program.worker().unwrap();
        for status in ["0.0", "1.0", "0j", "''", "[]"] {
            assert_eq!(assert_twins(worker, status, None), Ending::Exited(1), "{status}");
        }
        for status in ["None", "False", "256"] {
            assert_eq!(assert_twins(worker, status, None), Ending::Finished, "{status}");
        }
    }
}

#[test]
fn decimals_defaults_do_not_outlast_a_case() {
    let code = "import decimal\nif input() == 'set': decimal.DefaultContext.prec = 3\nprint(decimal.Decimal(1) / 3)";
    let Some((_folder, request)) = written("a.py", code) else { return };
    let worker = &mut ready(&request).worker().unwrap();
    for wish in ["set", "look"] {
        assert_eq!(assert_twins(worker, wish, None), Ending::Finished);
    }
}
