//! Turns a request into a command to run, with one file for each family of languages.

mod c;
mod csharp;
mod go;
mod java;
mod kotlin;
mod language;
mod node;
mod profile;
mod python;
mod recipe;
mod reuse;
mod ruby;
mod rust;
mod tools;
mod windows;
mod workshop;

pub use c::{OLD_COMPILER, WINDOWS_HEADERS};
pub use language::Language;
pub use profile::{Allowance, Profile};
pub use recipe::{Recipe, Server};
pub use tools::usual as usual_tool;
pub use workshop::{Stop, Variant, Workshop};

use super::request::{Request, Source};
use super::scan::between;
use multong_base::failure::{Failure, Obstacle, Result};
use multong_base::text::{Text, id_of, text};
use multong_runner::{Ending, Run};
use std::ffi::OsString;
use std::path::Path;

/// A command line out of strings, paths and lists of them: `words![program, "-o", path; flags]`.
macro_rules! words {
    ($($word:expr),* $(; $list:expr)*) => {{
        let words = [$(std::ffi::OsString::from(&$word)),*].into_iter();
        $(let words = words.chain($list.into_iter().map(std::ffi::OsString::from));)*
        words.collect::<Vec<_>>()
    }};
}
use words;

pub fn build(request: &Request, variant: Option<&Variant>) -> Result<Recipe, Stop> {
    let path = match &request.source {
        Source::File(path) => path,
        Source::Command(words) => return Ok(adopt_command(request, words)?),
    };
    let language = request.toolchain.language_or(Language::of_source(path))?;
    let language = language.ok_or_else(|| unknown_language(path))?;
    let mut shop = Workshop::open(request, path, language, variant)?;
    shop.recipe.keeps_to_usual_version = variant.is_some_and(|it| it.keeps_to_usual_version);
    let build = if cfg!(windows) { windows::build } else { language.profile().build };
    let words = build(&mut shop)?;
    Ok(shop.finish(words))
}

/// For the JVM and .NET, whose heaps are a little smaller than the memory limit.
fn read_full_heap(run: &mut Run) -> Result<()> {
    let signs = ["java.lang.OutOfMemoryError", "OutOfMemoryException", "Out of memory."];
    if signs.iter().any(|sign| run.stderr.contains(sign)) {
        run.ending = Ending::MemoryLimit;
    }
    Ok(())
}

fn adopt_command(request: &Request, words: &[OsString]) -> Result<Recipe> {
    let options = &request.toolchain;
    let Some(program) = words.first() else {
        return Err(Failure::bad_input(text!("no command follows --", "-- 뒤에 명령이 없습니다")));
    };
    if options.compiler.is_some() || options.flags.is_some() {
        return Err(Failure::bad_input(text!(
            "--compiler and --flags are for a source file; put them in the command after -- instead",
            "--compiler와 --flags는 소스 파일에만 씁니다. -- 뒤의 명령에 직접 적어 주세요"
        )));
    }
    let language = options.language_or(Language::of_command(program.as_ref()))?;
    // Left to themselves, these two would pass the memory limit on garbage alone.
    let memory_bytes = request.limits(language).memory_bytes;
    let tunes_jvm = words.iter().any(|word| word.as_encoded_bytes().starts_with(b"-X"));
    let flags = match Language::name_of_program(program.as_ref()).as_deref() {
        Some("java") if !tunes_jvm => java::runtime_flags(request.site, memory_bytes),
        Some("node" | "nodejs") => node::memory_flags(request.site, memory_bytes).into(),
        _ => Vec::new(),
    };
    let label = words.join(" ".as_ref()).to_string_lossy().into_owned();
    let (words, sandbox) = (words![program; flags; &words[1..]], request.sandbox.clone());
    Ok(Recipe { language, label, words, sandbox, ..Recipe::default() })
}

fn unknown_language(path: &Path) -> Failure {
    if let Err(error) = path.metadata() {
        return Failure::cannot_read(path.display(), &error);
    }
    let (name, known) =
        (path.display(), Language::all().map(|it| id_of(&it)).collect::<Vec<_>>().join(", "));
    Failure::bad_input(text!(
        "cannot tell the language of {name} from its extension",
        "{name}: 확장자로는 언어를 알 수 없습니다"
    ))
    .help(text!(
        "name it with --language ({known}), or run anything else as a command: multong check PROBLEM -- COMMAND",
        "--language({known})로 알려 주거나, 그 밖의 언어는 명령으로 실행하세요: multong check 문제 -- 명령"
    ))
}

fn missing_library(library: &str, remedy: &Text, example: &str) -> Failure {
    Failure::limit(text!(
        "the library {library} is needed, and was not found here",
        "필요한 라이브러리를 이 컴퓨터에서 찾지 못했습니다: {library}"
    ))
    .because_of(Obstacle::MissingLibrary)
    .help(text!(
        "unless the name is misspelt, {}, and check with: multong check PROBLEM -- {example}",
        remedy.en;
        "이름에 오타가 없다면 {} 이렇게 검사하세요: multong check 문제 -- {example}",
        remedy.ko
    ))
}
