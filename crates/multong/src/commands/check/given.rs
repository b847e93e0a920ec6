//! The one input of `check --file`.

use crate::console::{Console, Values};
use multong_base::failure::Result;
use multong_base::input::{Reader, read_whole};
use multong_base::text::{Text, text};
use multong_engine::problem::Problem;
use multong_inputs::Input;
use std::io::IsTerminal;
use std::path::Path;

/// A built-in problem's own reader forgives more than a description does: commas, `1e9`.
pub fn input(problem: &mut Problem, file: &Path, console: &Console) -> Result<Input> {
    let (solver, is_piped) =
        (problem.solver.filter(|_| problem.is_as_built_in()), file.as_os_str() == "-");
    let name = if is_piped {
        Text::fixed("standard input", "표준 입력")
    } else {
        Text::same(file.display())
    };
    if let Some(solver) = solver.filter(|_| is_piped && std::io::stdin().is_terminal()) {
        let typed =
            console.read(&Values::default(), &multong_catalog::find(solver.id())?.facts().input)?;
        return problem.tidy(name, &solver.tidy(typed)?);
    }
    let text = read_whole(file)?;
    let read =
        solver.map(|solver| solver.tidy(Reader::of_text(name.clone(), &text))).transpose()?;
    let input = problem.tidy(name, read.as_ref().unwrap_or(&text))?;
    if input.text() != text {
        let change = match input.text().strip_suffix('\n') == Some(&text) {
            true => text!("a last line break was added", "마지막 줄바꿈을 붙였습니다"),
            false => text!(
                "its spacing, line breaks or spelling were changed",
                "공백이나 줄바꿈, 표기를 고쳤습니다"
            ),
        };
        problem.note(text!(
            "The input was put in the judge's form: {}.", change.en;
            "입력을 채점 데이터의 형식에 맞춰 실행했습니다. {}.", change.ko
        ));
    }
    Ok(input)
}
