//! One of a problem's own programs. When it misbehaves, it is named as the culprit.

use crate::problem::{Problem, ProgramFile};
use multong_base::failure::{Details, Failure, Obstacle, Result};
use multong_base::text::{Text, head, text};
use multong_toolchains::{
    Ending, Language, Prepared, Program, Rights, Run, Source, Start, ToolchainOptions, Worker,
    interrupted, refused_call,
};
use std::time::Duration;

/// They are not on trial, so their limits are generous.
const LEAST_TIME: Duration = Duration::from_secs(10);
const LEAST_MEGABYTES: u64 = 2048;
const QUOTED_LINES: usize = 12;

/// A checker's header has thousands of lines that it never calls, and compiling those is the wait.
/// And unless it is told so, testlib wants CRLF on Windows.
const WITH_HEADERS: &str = "-Og -fwhole-program -w -DFOR_LINUX";

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Reference,
    Checker,
    Validator,
    Generator,
}

#[derive(Clone)]
pub struct JuryProgram {
    /// `the checker check.py`.
    pub name: Text,
    pub file: ProgramFile,
    pub program: Program,
}

impl JuryProgram {
    pub fn build(
        role: Role,
        file: &ProgramFile,
        problem: &Problem,
        checked: &ToolchainOptions,
    ) -> Result<Self> {
        let (short, path) = (file.name(), &file.path);
        let name = match role {
            Role::Reference => text!("the reference {short}", "정답 코드({short})"),
            Role::Checker => text!("the checker {short}", "채점기({short})"),
            Role::Validator => text!("the validator {short}", "검증기({short})"),
            Role::Generator => text!("the generator {short}", "생성기({short})"),
        };
        let mut toolchain = file.toolchain().ok_or_else(|| {
            let language = file.language.as_deref().unwrap_or_default();
            Failure::bad_input(text!(
                "{} is said to be in `{language}`, which is no language that multong knows", name.en;
                "{}: multong이 모르는 언어입니다: `{language}`", name.ko
            ))
        })?;
        let language = toolchain.language.or(Language::of_source(path));
        toolchain.pypy =
            checked.pypy && role == Role::Reference && language == Some(Language::Python);
        if matches!(language, Some(Language::C | Language::Cpp)) {
            toolchain.take_header_folders(checked);
        }
        let has_headers =
            |(code, beside): (String, Vec<_>)| !beside.is_empty() || code.contains("testlib.h");
        if role != Role::Reference && language == Some(Language::Cpp) && has_headers(file.read()?) {
            let own = toolchain.flags.unwrap_or_default();
            toolchain.flags = Some(format!("{WITH_HEADERS} {own}"));
        }
        let mut request = problem.request(Source::File(path.clone()), toolchain);
        request.calling.take_if(|_| role != Role::Reference);
        request.time_override = Some(LEAST_TIME.max(request.time * 5));
        request.memory_override_mb = Some(LEAST_MEGABYTES.max(request.memory_mb * 2));
        // One of them may import another.
        request.sandbox = Rights::of_process().sandbox(&problem.files_of_cases());
        let mut prepared = Program::prepare(&request);
        // Few learners have PyPy, and only the speed differs.
        if prepared.is_err() && language == Some(Language::PyPy) {
            request.toolchain.language = Some(Language::Python);
            prepared = Program::prepare(&request);
        }
        match prepared.map_err(|failure| with_culprit(failure, &name))? {
            Prepared::Ready(program) if program.needs_lengths() => Err(Failure::bad_input(text!(
                "{} returns an array without its length, so its answers cannot be read; give one in another language than C", name.en;
                "{}: 배열을 길이 없이 반환해서 답을 읽을 수 없습니다. C가 아닌 언어의 정답 코드를 주세요", name.ko
            ))),
            Prepared::Ready(program) => Ok(Self { name, file: file.clone(), program }),
            Prepared::CompileError(words) => {
                let refusal = words.refusal.clone();
                let words = words.lines().take(QUOTED_LINES).collect::<Vec<_>>().join("\n");
                let failure = Failure::bad_input(text!(
                    "{} does not compile:\n{words}", name.en;
                    "{}: 컴파일되지 않습니다:\n{words}", name.ko
                ));
                Err(refusal.into_iter().fold(failure, Failure::help))
            }
        }
    }

    /// Whether the rest carry on after `failure`, which is its own. Ctrl-C is nobody's.
    pub fn is_excused(file: &ProgramFile, failure: &Failure) -> bool {
        file.is_optional && failure.details().message.is_some() && !interrupted()
    }

    /// Runs it on `worker`, which is started when first needed. A cancelled run ends quietly.
    pub fn run(
        &self,
        worker: &mut Option<Worker>,
        input: &str,
        (start, time_cap): (Start, Option<Duration>),
    ) -> Result<Run> {
        let worker = self.started(worker)?;
        worker.set_arguments(self.file.arguments.iter().map(Into::into).collect());
        self.unhindered(worker.run(input.as_bytes(), start, time_cap)?, &[input])
    }

    /// Runs a generator.
    pub fn run_with_seed(&self, worker: &mut Option<Worker>, seed: u64) -> Result<Run> {
        let worker = self.started(worker)?;
        worker.set_arguments(self.file.arguments_with(seed));
        self.unhindered(worker.run(&[], Start::Cold, None)?, &[])
    }

    pub fn started<'a>(&self, worker: &'a mut Option<Worker>) -> Result<&'a mut Worker> {
        Ok(match worker {
            Some(worker) => worker,
            // It is not on trial, and an answer is confirmed from a cold start before it counts.
            None => worker.insert(self.program.with_one_hash_seed().worker()?),
        })
    }

    /// A run that confinement made fail is no ruling on what it was `given`, which it may quote.
    pub fn unhindered(&self, run: Run, given: &[&str]) -> Result<Run> {
        let refusal = match run.ending {
            Ending::Cancelled => return Err(Failure::quiet()),
            Ending::Exited(_) | Ending::Signalled(_) => {
                self.program.request().refusal_in(&run.stderr)
            }
            _ => None,
        };
        match refusal.filter(|_| given.iter().all(|text| refused_call(text).is_none())) {
            Some(_) => Err(self.broke_down(&run, &text!("while confined", "격리된 상태에서"))),
            None => Ok(run),
        }
    }

    /// Says that it broke down in `run`. `occasion` says when, as in `on sample 1`.
    pub fn broke_down(&self, run: &Run, occasion: &Text) -> Failure {
        let how = match &run.ending {
            Ending::Exited(code) => {
                text!("crashed with exit code {code}", "비정상 종료했습니다(종료 코드 {code})")
            }
            Ending::Signalled(signal) => {
                text!("crashed with {signal}", "비정상 종료했습니다({signal})")
            }
            Ending::TimeLimit { .. } => text!("ran out of time", "시간을 초과했습니다"),
            Ending::MemoryLimit => text!("ran out of memory", "메모리를 초과했습니다"),
            Ending::OutputLimit => text!("printed too much", "출력이 너무 많습니다"),
            Ending::Finished | Ending::Cancelled => {
                text!("printed nothing", "아무것도 출력하지 않았습니다")
            }
        };
        let said = last_words(run).map(|words| format!(":\n{words}")).unwrap_or_default();
        let failure = Failure::bad_input(text!(
            "{} {} {}{said}", self.name.en, how.en, occasion.en;
            "{}: {} {}{said}", self.name.ko, occasion.ko, how.ko
        ));
        self.program.request().refusal_behind(run).into_iter().fold(failure, Failure::help)
    }
}

/// A missing library is otherwise taken for one that the checked program needs.
fn with_culprit(failure: Failure, name: &Text) -> Failure {
    let Details { obstacle: Some(Obstacle::MissingLibrary), message: Some(cause), .. } =
        failure.details()
    else {
        return failure;
    };
    Failure::limit(text!("{}: {}", name.en, cause.en; "{}: {}", name.ko, cause.ko)).help(text!(
        "unless the name is misspelt, install it. A module, or a header in quotes, may lie beside the source. Name a folder of headers with --flags \"-I FOLDER\" in check and grade, or by its full path in the variable CPATH",
        "이름에 오타가 없다면 설치하세요. 모듈이나 따옴표로 포함한 헤더는 소스와 같은 폴더에 두어도 됩니다. 헤더가 든 폴더는 check와 grade에서는 --flags \"-I 폴더\"로, 그 밖에는 환경 변수 CPATH에 전체 경로로 적으세요"
    ))
}

/// The end of what it said: on standard error, or else on standard output.
pub fn last_words(run: &Run) -> Option<String> {
    let stdout = String::from_utf8_lossy(&run.stdout);
    let words = [run.stderr.trim(), stdout.trim()].into_iter().find(|words| !words.is_empty())?;
    let lines: Vec<String> = words.lines().rev().take(QUOTED_LINES).map(abridged).collect();
    Some(lines.into_iter().rev().collect::<Vec<_>>().join("\n"))
}

/// The start of `text`, on one line.
pub fn abridged(text: &str) -> String {
    const LETTERS: usize = 160;
    head(text.trim_end(), LETTERS).replace('\n', " / ")
}

pub fn on_the_input(input: &str) -> Text {
    let input = abridged(input);
    text!("on the input `{input}`", "입력 `{input}`에서")
}

/// An uncaught exception ends most runtimes with exit code 1, which from a checker would mean "wrong".
pub fn shows_an_exception(run: &Run) -> bool {
    let marks = [
        "Traceback (most recent call last)",
        "Exception in thread",
        "Unhandled Exception",
        "\n    at ",
        "\nNode.js v",
        "\ngoroutine ",
        "<main>'",
    ];
    marks.iter().any(|mark| run.stderr.contains(mark))
}
