//! Python, with CPython or PyPy.

use super::workshop::{Built, Stop, Workshop};
use super::{Allowance, Profile, Server, between, missing_library, windows, words};
use crate::Language;
use crate::neighbours::Neighbour;
use crate::scan::{mentions, pattern};
use multong_base::failure::{Failure, Result};
use multong_base::text::text;
use multong_runner::{Ending, Run};

pub const PYTHON: Profile = Profile {
    name: "Python",
    extensions: &["py", "py3"],
    commands: &["python", "py"],
    // Python's installer puts its launcher on PATH, and by default not Python itself.
    tools: if cfg!(windows) { &["py", "python", "python3"] } else { &["python3", "python"] },
    install_on_unix: "apt install python3; brew install python",
    install_on_windows: "https://python.org",
    seconds: Allowance { times: 3, plus: 2 },
    megabytes: Allowance { times: 2, plus: 32 },
    build,
    read_crash,
};

pub const PYPY: Profile = Profile {
    name: "PyPy",
    commands: &["pypy"],
    tools: &["pypy3", "pypy"],
    install_on_unix: "apt install pypy3; brew install pypy3",
    install_on_windows: "https://pypy.org",
    megabytes: Allowance { times: 2, plus: 128 },
    ..PYTHON
};

/// The exit code of `check_syntax.py` for a source that does not compile.
const SYNTAX_ERROR: i32 = 65;

/// Standard modules that can be imported ahead of time, because importing them does nothing that
/// warm runs would share. (`random` is seeded again for each.)
const PRELOADABLE: &str = "array bisect cmath collections copy dataclasses datetime decimal enum \
    fractions functools heapq io itertools math numbers operator pprint queue random re resource \
    statistics string threading time typing";

/// With these a program can change, or see, what a resident interpreter cannot put back.
const NEEDS_A_PROCESS: &str = "BasicContext DefaultContext ExtendedContext _thread addaudithook \
    concurrent copyreg ctypes environ faulthandler field_size_limit filterwarnings fork getrusage \
    meta_path multiprocessing popen process_time putenv setlocale setprofile setrlimit \
    settrace signal simplefilter subprocess system thread_time tracemalloc";

fn build(shop: &mut Workshop) -> Built {
    shop.code = without_coding_line(&shop.code);
    shop.bring(shop.find_neighbours().into_iter().map(in_utf8).collect())?;
    if let Some(entry) = shop.entry()? {
        crate::drivers::scripts::python(shop, &entry, "main.py")?;
    }
    let source = shop.copy_as("main.py")?;
    let checker = shop.scratch.write("check_syntax.py", include_str!("check_syntax.py"))?;
    shop.scratch.write("hosting.py", include_str!("hosting.py"))?;

    let checked = shop.run(&words![shop.tool, "-B", "-Xutf8"; &shop.flags; [&checker, &source]])?;
    let answer = String::from_utf8_lossy(&checked.stdout);
    // The executable is the real one: a version manager's shim is eight times slower to start.
    let (implementation, python) = match (&checked.ending, answer.split_once(' ')) {
        (Ending::Finished, Some(answer)) => answer,
        (Ending::Exited(SYNTAX_ERROR), _) => return Err(Stop::CompileError(checked.stderr)),
        _ => return Err(shop.broken_tool(&checked).into()),
    };
    if implementation == "pypy" {
        shop.language = Language::PyPy;
    }
    let any_digits =
        shop.request.site.habits().converts_any_digits.then_some("-Xint_max_str_digits=0");
    let interpreter = words![python, "-B", "-Xutf8"; any_digits; &shop.flags];
    // PyPy's sets keep the order of insertion.
    let has_sets = shop.language == Language::Python
        && (has_set_display(&shop.code) || mentions(&shop.code, &["set", "frozenset", "keys"]));
    shop.recipe.minds_hash_seed = has_sets || mentions(&shop.code, &["hash"]);
    let script = |name, text| shop.scratch.write(name, text).map(|script| words![script]);
    let mut resident = script("resident.py", include_str!("resident.py"))?;
    let (mut cold, mut forking) = (Vec::new(), None);
    // macOS refuses the stack limits that programs ask a judge's Linux for.
    if cfg!(windows) || (cfg!(target_os = "macos") && mentions(&shop.code, &["setrlimit"])) {
        [cold, resident] = windows::python_starts(shop, include_str!("on_windows.py"))?;
    } else {
        forking = Some(script("fork_server.py", include_str!("fork_server.py"))?);
    }
    let serving =
        |script: Vec<_>| words![; &interpreter; script; [&source]; preloadable(&shop.code)];
    // PyPy destroys objects too late to tell one run's last words from the next's.
    let can_stay = shop.language == Language::Python && !shop.mentions_any(NEEDS_A_PROCESS);
    let resident = can_stay.then(|| Server::Resident(serving(resident)));
    shop.recipe.servers =
        resident.into_iter().chain(forking.map(serving).map(Server::Forking)).collect();
    Ok(words![; interpreter; cold; [source]])
}

/// Whether some braces hold a set, and no dictionary or field of a string.
fn has_set_display(code: &str) -> bool {
    let code = pattern!(r#""(\\.|[^\\"\n])*"|'(\\.|[^\\'\n])*'|#.*"#).replace_all(code, "_");
    // A slice's colon is no dictionary's.
    let code = pattern!(r"\[[^\[\]{}]*\]").replace_all(&code, "_");
    pattern!(r"\{\s*[^{}:\s][^{}:]*[{}]").is_match(&code)
}

/// The copy is UTF-8, whatever a `# coding: cp949` in its first two lines says.
fn without_coding_line(code: &str) -> String {
    let declares = |line: &str| {
        line.trim_start().starts_with('#') && (line.contains("coding:") || line.contains("coding="))
    };
    let lines = code.split_inclusive('\n').enumerate();
    lines.map(|(index, line)| if index < 2 && declares(line) { "#\n" } else { line }).collect()
}

fn in_utf8(module: Neighbour) -> Neighbour {
    Neighbour { text: without_coding_line(&module.text), ..module }
}

/// A guess, which can only cost time when it is wrong.
fn preloadable(code: &str) -> impl Iterator<Item = &'static str> {
    let imported: Vec<&str> = code
        .split(['\n', ';'])
        .map(str::trim_start)
        .filter(|statement| statement.starts_with("import ") || statement.starts_with("from "))
        .flat_map(|statement| statement.split([' ', ',', '.', '\r']))
        .collect();
    PRELOADABLE.split(' ').filter(move |module| imported.contains(module))
}

fn read_crash(run: &mut Run) -> Result<()> {
    let last_line = run.stderr.lines().last().unwrap_or_default();
    if let Some(name) = between(last_line, "ModuleNotFoundError: No module named '", "'") {
        return Err(explain_missing(name));
    }
    if last_line == "MemoryError" {
        run.ending = Ending::MemoryLimit;
    }
    Ok(())
}

fn explain_missing(name: &str) -> Failure {
    let remedy = text!(
        "install it with pip and try again; or keep it beside the program",
        "pip로 설치하고 다시 해 보거나, 프로그램 옆에 두고"
    );
    let failure = missing_library(name, &remedy, "python3 FILE");
    let distance = |known: &&str| strsim::osa_distance(&name.to_lowercase(), known);
    let nearest = PRELOADABLE.split(' ').chain(["sys", "os"]).min_by_key(distance);
    let meant = nearest.filter(|&known| known != name && distance(&known) <= name.len() / 4);
    if ["pypyjit", "__pypy__"].contains(&name.split('.').next().unwrap_or(name)) {
        failure.help(text!(
            "only PyPy has it: add --pypy, and choose PyPy on the judge",
            "PyPy에만 있는 모듈입니다. --pypy를 붙이고, 제출할 때도 PyPy를 고르세요"
        ))
    } else if let Some(meant) = meant {
        failure.help(text!(
            "`{name}` is probably the standard module `{meant}`, misspelt",
            "`{name}`: 표준 모듈 `{meant}`의 오타로 보입니다"
        ))
    } else {
        failure
    }
}

#[test]
fn only_braces_around_a_set_show_one() {
    for code in ["{'a', 'b'}", "x = {s[i:j] for i in r}", "{1: {w}}", "{\n  a,\n}"] {
        assert!(has_set_display(code), "{code}");
    }
    for code in ["{}", "{'a': 1, 'b': {}}", "f'{x}'", "{k: s[k] for k in r}", "'{' # {a}"] {
        assert!(!has_set_display(code), "{code}");
    }
}
