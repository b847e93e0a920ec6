use crate::choice::ProblemFlags;
use crate::console::{Console, complaint};
use multong_base::failure::{Exit, Failure, Result};
use multong_base::input::read_bytes;
use multong_base::text::{Text, counted, text};
use multong_engine::problem::{Answer, Jury, JuryLane, Problem, wording};
use multong_inputs::Input;
use serde_json::{Value, json};
use std::path::{Path, PathBuf};

/// See that input files keep to a problem's exact form and conditions
#[derive(clap::Args)]
#[command(
    override_usage = "multong validate [OPTIONS] [PROBLEM] FILE...",
    after_help = "\
Examples:
  multong validate --input 'N; A[N]; 1 <= N, A <= 100' 1.in 2.in
  multong validate my-problem tests/1.in

Exit codes: 0 every file is valid, 1 one is not."
)]
pub struct Validate {
    /// The files; `-` is standard input. A problem may come first
    #[arg(value_name = "FILE", required = true, value_hint = clap::ValueHint::AnyPath)]
    words: Vec<PathBuf>,
    #[command(flatten)]
    any: ProblemFlags,
}

impl Validate {
    pub fn run(self, console: &Console) -> Result<Exit> {
        let (name, files) = self.split()?;
        let mut problem = self.any.choose(name.map(Path::as_os_str), None)?.open()?;
        problem.drop_sources_of_inputs();
        problem.drop_needless_answers();
        if !problem.programs.has_validator() {
            problem.ensure_generable()?;
        }
        problem.admit_own()?;
        multong_toolchains::catch_interrupts();
        let jury = Jury::convene(&problem)?;
        console.caveats(jury.caveats());
        let (mut lane, mut results, mut invalid) = (jury.lane(), Vec::new(), 0);
        for file in files {
            let fault = fault_in(file, &problem, &mut lane)?;
            invalid += usize::from(fault.is_some());
            match fault {
                _ if console.json => results.push(to_json(file, fault, console)),
                Some(fault) => complaint::print(&fault, console.lang),
                None => {}
            }
        }
        if console.json {
            console.print_json(&json!({"valid": invalid == 0, "results": results}))?;
        } else {
            let (count, valid) = (files.len(), files.len() - invalid);
            let summary = text!("Valid: {valid} of {}.", counted(count, "file"); "파일 {count}개 중 {valid}개가 올바릅니다.");
            console.print_line(summary.get(console.lang))?;
        }
        Ok(if invalid == 0 { Exit::Answered } else { Exit::ProgramAtFault })
    }

    /// The problem's name, if the first word is one, and the files.
    fn split(&self) -> Result<(Option<&Path>, &[PathBuf])> {
        let (first, rest) = self.words.split_first().expect("one is required");
        let is_given = self.any.describe_inputs() || self.any.validator.is_some();
        let is_named = (!is_given && !first.is_file() && first.as_os_str() != "-")
            || self.any.names_a_problem(first.as_os_str());
        match rest {
            [] if is_named => Err(Failure::bad_input(text!(
                "say which problem and which files to validate",
                "어느 문제의 어느 파일을 확인할지 적어 주세요"
            ))),
            _ if is_named => Ok((Some(first), rest)),
            _ => Ok((None, &self.words)),
        }
    }
}

fn fault_in(file: &Path, problem: &Problem, lane: &mut JuryLane) -> Result<Option<Failure>> {
    let name = Text::same(file.display());
    let refusal = |reason| Ok(Some(Failure::bad_input(Text::join(&[name.clone(), reason], ": "))));
    let text = match String::from_utf8(read_bytes(file)?) {
        Ok(text) if !text.starts_with('\u{feff}') && !text.contains('\0') => text,
        _ => {
            return refusal(text!(
                "a judge's file is plain UTF-8; this one has a byte order mark, or another encoding",
                "채점 데이터는 BOM 없는 UTF-8이어야 하는데, BOM이 있거나 인코딩이 다릅니다"
            ));
        }
    };
    let input = match problem.description.as_ref().map(|it| (it, it.validate(&text))) {
        None => Input::undescribed(text),
        Some((_, Ok(input))) => input,
        Some((description, Err(fault))) => {
            let failure = wording::of_fault(name, &text, description, &fault);
            return if fault.is_limit() { Err(failure) } else { Ok(Some(failure)) };
        }
    };
    if let Some(objection) = lane.objection_to(&input)? {
        return refusal(objection);
    }
    match lane.answer_in_full(&input)? {
        Answer::Forbidden => refusal(text!(
            "its answer breaks the description's promise about the output",
            "이 입력의 답이 입력 설명에 적은 출력 조건을 어깁니다"
        )),
        _ => Ok(None),
    }
}

fn to_json(file: &Path, fault: Option<Failure>, console: &Console) -> Value {
    let details = fault.as_ref().map(Failure::details);
    let spot = details.and_then(|details| details.spot.as_ref());
    let words = details
        .map(|details| details.message.iter().chain(&details.help).cloned().collect::<Vec<_>>());
    json!({
        "file": file.to_string_lossy(),
        "valid": fault.is_none(),
        "line": spot.map(|spot| spot.line),
        "column": spot.map(|spot| spot.column),
        "message": words.map(|words| Text::join(&words, "; ").get(console.lang).to_owned()),
    })
}
