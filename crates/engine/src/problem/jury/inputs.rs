//! Whether an input is valid, and the inputs that come with a problem: its generators', and its
//! fixed cases.

use super::notes::left_out;
use super::program::{JuryProgram, Role, last_words, on_the_input};
use super::{Jury, JuryLane};
use crate::problem::fixed::read_plain;
use crate::problem::{ProgramFile, Sample, fingerprint};
use multong_base::failure::{Failure, Result};
use multong_base::input::with_plain_line_breaks;
use multong_base::text::{Text, text};
use multong_inputs::Input;
use multong_toolchains::{Ending, Start};
use std::sync::Arc;

/// Many generators hand their seed to `srand` or `atoi`, so seeds stay below 2^31.
const SEEDS: u64 = (1 << 31) - 1;
/// Neighbouring `--seed`s must not share the generator's seeds.
const SEED_STRIDE: u64 = 1_000_003;
/// Where optional generators fail, this many other seeds are tried, this far apart.
const OTHER_SEEDS: (u64, u64) = (20, 100_000_007);

impl Jury<'_> {
    /// The failure for when the generator printed one input again and again.
    pub fn generates_one_input(&self) -> Failure {
        let name = self.generators.first().map(|it| it.name.clone()).unwrap_or_default();
        Failure::bad_input(text!(
            "{} ignores its seed: it printed the same input for every one", name.en;
            "{}: 시드를 무시합니다. 시드가 달라도 같은 입력만 출력했습니다", name.ko
        ))
        .help(text!(
            "the seed is its last argument: start with `srand(atoi(argv[argc - 1]))` or `random.seed(sys.argv[-1])`",
            "시드는 마지막 인자로 주어집니다. `srand(atoi(argv[argc - 1]))`나 `random.seed(sys.argv[-1])`로 시작하세요"
        ))
    }

    /// The fixed case at `index`, of [`Spec::fixed_cases`](crate::problem::Spec::fixed_cases).
    /// `None` if the generator that prints it is broken.
    pub fn fixed_case(&self, index: usize) -> Result<Option<Input>> {
        let problem = self.problem;
        let case = match problem.cases.get(index) {
            Some(case) => Some(case.read()?),
            None => self.printed_case(index - problem.cases.len())?,
        };
        let Some(Sample { input, output, .. }) = case else { return Ok(None) };
        let input =
            problem.tidy(Text::default(), &input).unwrap_or_else(|_| Input::undescribed(input));
        let (print, mut memory) = (fingerprint(input.text()), self.memory());
        memory.generated.insert(print);
        if let Some(answer) = output {
            memory.has_printed |= !answer.trim().is_empty();
            memory.fixed_answers.entry(print).or_insert_with(|| answer.into());
        }
        Ok(Some(input))
    }

    pub(super) fn fixed_answer(&self, input: &Input) -> Option<Arc<str>> {
        let print = (self.problem.fixed_cases() > 0).then(|| fingerprint(input.text()))?;
        self.memory().fixed_answers.get(&print).cloned()
    }

    fn printed_case(&self, index: usize) -> Result<Option<Sample>> {
        let file = &self.problem.programs.single_generators[index];
        let mut built = self.single_generators[index].lock().expect("no lane panics");
        if built.is_none() {
            let program = JuryProgram::build(Role::Generator, file, self.problem, &self.checked);
            *built = Some(self.unless_broken(file, program)?);
        }
        let Some(Some(generator)) = built.clone() else { return Ok(None) };
        drop(built);
        let print = || {
            let run = generator.run(&mut None, "", (Start::Cold, None))?;
            if run.ending != Ending::Finished || run.stdout.is_empty() {
                return Err(
                    generator.broke_down(&run, &text!("on its one case", "테스트를 만들다가"))
                );
            }
            let answer = Some(file.answer_path()).filter(|path| path.is_file());
            Ok(Sample {
                input: with_plain_line_breaks(&String::from_utf8_lossy(&run.stdout)),
                output: answer.as_deref().map(read_plain).transpose()?,
                file: None,
            })
        };
        self.unless_broken(file, print())
    }

    /// `None`, with a note, if `file` failed and the rest can carry on.
    pub(super) fn unless_broken<T>(
        &self,
        file: &ProgramFile,
        done: Result<T>,
    ) -> Result<Option<T>> {
        match done {
            Err(failure) if JuryProgram::is_excused(file, &failure) => {
                self.notes.add(left_out(file, &failure));
                Ok(None)
            }
            done => done.map(Some),
        }
    }
}

impl JuryLane<'_> {
    /// Why a validator refuses `input`, if one does. A case that came with its answer is not asked about.
    pub fn objection_to(&mut self, input: &Input) -> Result<Option<Text>> {
        self.objection_from(Start::Cold, input)
    }

    /// The same, with the validators started warm where that is asked for.
    pub fn objection_from(&mut self, start: Start, input: &Input) -> Result<Option<Text>> {
        if self.jury.fixed_answer(input).is_some() {
            return Ok(None);
        }
        for (validator, worker) in self.jury.validators.iter().zip(&mut self.validators) {
            let run = validator.run(worker, input.text(), (start, None))?;
            // A failed assertion is how many validators refuse.
            let has_refused = matches!(run.ending, Ending::Exited(_) | Ending::Signalled(_));
            if matches!(run.ending, Ending::Finished | Ending::Exited(42)) {
                continue;
            } else if !has_refused && !validator.file.is_optional {
                return Err(validator.broke_down(&run, &on_the_input(input.text())));
            }
            let said = last_words(&run).map(|words| format!(":\n{words}")).unwrap_or_default();
            return Ok(Some(text!(
                "{} refuses it{said}", validator.name.en;
                "{}에서 거부했습니다{said}", validator.name.ko
            )));
        }
        Ok(None)
    }

    /// The input at `index` of those that the generators print, in turn, for `seed`.
    pub fn generate(&mut self, seed: u64, index: u64) -> Result<Input> {
        let (jury, mut retries) = (self.jury, 0);
        loop {
            let turn = ((index + retries) % jury.generators.len() as u64) as usize;
            let file = &jury.generators[turn].file;
            match self.generate_with(turn, seed, index + retries * OTHER_SEEDS.1) {
                Err(failure)
                    if retries < OTHER_SEEDS.0 && JuryProgram::is_excused(file, &failure) =>
                {
                    let name = &jury.generators[turn].name;
                    jury.notes.add(text!(
                        "With some seeds {} gave no input that could be used.", name.en;
                        "{}: 어떤 시드에서는 쓸 수 있는 입력을 만들지 못했습니다.", name.ko
                    ));
                    retries += 1;
                }
                generated => return generated,
            }
        }
    }

    pub(super) fn generate_with(&mut self, turn: usize, seed: u64, index: u64) -> Result<Input> {
        let generator = &self.jury.generators[turn];
        let seed = (seed % SEEDS + index % SEEDS * SEED_STRIDE) % SEEDS;
        let run = generator.run_with_seed(&mut self.generators[turn], seed)?;
        let occasion = text!("with the seed {seed}", "시드 {seed}에서");
        if run.ending != Ending::Finished || run.stdout.is_empty() {
            return Err(generator.broke_down(&run, &occasion));
        }
        let source = text!("what the generator printed", "생성기의 출력");
        let input = self.jury.problem.tidy(source, &String::from_utf8_lossy(&run.stdout));
        let note = |input: &Input| {
            self.jury.memory().generated.insert(fingerprint(input.text()));
        };
        input.inspect(note).map_err(|failure| {
            failure.help(text!(
                "{} printed this {}; either it or the description is wrong", generator.name.en, occasion.en;
                "{}: {} 출력한 입력입니다. 생성기나 입력 설명 중 하나가 틀렸습니다", generator.name.ko, occasion.ko
            ))
        })
    }
}
