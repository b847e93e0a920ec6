//! From source files to an outcome, for the command and the page alike.

use super::{Outcome, Settings};
use crate::problem::{Jury, Problem};
use multong_base::failure::Result;
use multong_toolchains::{Prepared, Program, Request};

/// Builds the problem's own programs and the one to be checked, side by side.
pub fn prepare<'a>(problem: &'a Problem, request: &Request) -> Result<(Jury<'a>, Prepared)> {
    let (jury, prepared) = std::thread::scope(|scope| {
        let jury = scope.spawn(|| Jury::convene_for(problem, &request.toolchain));
        let prepared = Program::prepare(request);
        (jury.join().expect("building does not panic"), prepared)
    });
    let prepared = prepared?;
    Ok((jury?, prepared))
}

/// Gives the program back too, if it compiled.
pub fn run_prepared(
    jury: &Jury,
    prepared: Prepared,
    settings: &Settings,
) -> Result<(Option<Program>, Outcome)> {
    match prepared {
        Prepared::CompileError(error) => Ok((None, Outcome::CompileError(error))),
        Prepared::Ready(program) => {
            let outcome = super::run(jury, &program, settings)?;
            Ok((Some(program), outcome))
        }
    }
}
