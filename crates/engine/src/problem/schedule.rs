//! The order of the cases. Every way of choosing them misses some bugs, so all take turns from the
//! start. The order depends on the problem, the dictionary, the seed and what was learnt.

use super::corpus::Corpus;
use super::dictionary::planted;
use super::{Problem, interleave};
use multong_inputs::{
    Aim, Description, Extreme, InOrder, Input, Literal, Random, Size, Style, log_uniform, seeded,
    shuffle,
};
use rand::RngExt;
use std::collections::HashSet;
use std::hash::BuildHasher;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// The numbers in the sources, and the inputs that came with the problem.
    Telling,
    InOrder,
    Boundary,
    Random,
    /// Built for a rare answer, or varied from an input that had one.
    Rare,
    Largest,
}

pub const KINDS: usize = 6;

/// A source that has run out leaves its turns to the others.
const TURNS: &[Kind] = {
    use Kind::*;
    &[
        Random, Boundary, Random, Rare, InOrder, Random, Boundary, Random, Largest, Rare, InOrder,
        Telling,
    ]
};
/// The inputs that came with the problem were chosen by somebody who knows it, so while they last
/// they have one turn in so many.
const KNOWN_EVERY: usize = 2;

/// The turns of a sprint, which has only inputs that even a slow language answers at once.
const IN_A_SPRINT: &[Kind] =
    &[Kind::Random, Kind::Random, Kind::Rare, Kind::Random, Kind::Boundary];
const SPRINT_TURNS: usize = 1000;
/// The items that a sprint aims at. An input may come out a few times longer, as a grid does.
const SPRINT_ITEMS: usize = 40;
/// In a sprint's first half no value has more bits than this, since a program may loop up to one.
const SPRINT_BITS: usize = 8;

/// The very smallest go first: if one of them fails, there is nothing to shrink.
const OPENING: usize = 2;
/// Most bugs show on a few items, which are quick to run. Of 100 draws, this many have up to so many.
const SIZES: [(u32, u64); 5] = [(28, 12), (32, 40), (24, 200), (12, 2000), (4, 20_000)];
/// A first large input is cheap, and shows an overflow or a deep recursion early.
const FIRST_LARGE_ITEMS: usize = 3000;
/// The turn at which the very largest inputs begin, and the bytes of them that each turn earns.
const LARGEST_FROM: usize = 24;
const LARGEST_BYTES_A_TURN: usize = 8000;
/// After the first of them these come in turn, since they are too rare to leave to chance.
const EXTREMES: [Extreme; 10] = {
    use Extreme::*;
    [Top, Rise, Fall, Zero, Tiled, Apart, Swapped, Descent, Ascent, Bottom]
};
/// So many take their turns unpaid: a sum, a gain and a count of pairs may each overflow on nothing
/// else.
const UNPAID_EXTREMES: usize = 3;
/// Any more items than these would only add to the wait.
const EXTREME_ITEMS: usize = 2_000_000;
/// Statements often leave out that a file of many tests is hardly larger than the largest one.
const FULL_FILE_ITEMS: usize = 200_000;
/// The longest input in which the numbers of the sources are planted.
const PLANTED_BYTES: usize = 200;
/// The schedule ends after this many turns in a row with nothing new.
const IDLE_TURNS: usize = 2000;

/// Stands in for an input in a set, where millions of digits would be too many to keep.
pub fn fingerprint(text: &str) -> u64 {
    foldhash::quality::FixedState::default().hash_one(text)
}

#[derive(PartialEq)]
enum Stage {
    /// Of so many turns.
    Sprint(usize),
    Usual,
    /// Only the cases in order are left.
    Sweep,
}

pub struct Schedule<'a> {
    problem: &'a Problem,
    description: &'a Description,
    dictionary: &'a [Literal],
    known: std::vec::IntoIter<Input>,
    planted: std::vec::IntoIter<Input>,
    draws: usize,
    boundaries: std::vec::IntoIter<String>,
    in_order: InOrder,
    corpus: Corpus,
    /// By [`Kind`].
    randoms: [Random; KINDS],
    /// The bytes of all the largest inputs so far, and, where files have tests, the most items.
    largest: (usize, usize),
    extremes: std::slice::Iter<'static, Extreme>,
    turn: usize,
    stage: Stage,
    seen: HashSet<u64>,
    pub coverage: Coverage,
}

/// How far the cases in order have been handed out.
#[derive(Clone, Default)]
pub struct Coverage {
    /// How many of the smallest cases, and the size of the last of them.
    pub smallest: u64,
    reached: Option<Size>,
    /// Every case of this size or less.
    pub complete_through: Option<Size>,
    /// The cases differ in more than the values of their numbers.
    pub has_shapes: bool,
    /// Every case there is.
    pub is_complete: bool,
}

impl Coverage {
    fn note(&mut self, kind: Kind, input: &Input) {
        let size = input.size();
        self.has_shapes = self.has_shapes
            || self.reached.as_ref().is_some_and(|reached| reached.items() != size.items())
            || input.text().bytes().any(|byte| !b"0123456789 \n".contains(&byte));
        if kind == Kind::InOrder {
            self.smallest += 1;
            if self.reached.as_ref() != Some(size) {
                self.complete_through = self.reached.replace(size.clone());
            }
        }
    }
}

impl Problem {
    /// The inputs that show its known mistakes, and its notable ones, in turn.
    pub fn telling_inputs(&self) -> Vec<Input> {
        let hints = self.hints;
        let examples: Vec<_> = hints.mistakes().into_iter().map(|known| known.example).collect();
        let notable: Vec<_> = hints.notable().into_iter().map(|(_, input)| input).collect();
        self.allowed(interleave([examples, notable].map(Vec::into_iter)))
    }
}

impl<'a> Schedule<'a> {
    /// `None` for a problem with no description. The tests of `samples` are not handed out again.
    pub fn new(
        problem: &'a Problem,
        samples: &[Input],
        dictionary: &'a [Literal],
        seed: u64,
    ) -> Option<Self> {
        let description = problem.description.as_ref()?;
        let mut randoms = std::array::from_fn(|stream| seeded(seed, stream as u64));
        // A slow language gets through only the first few, which should be a fair spread.
        let mut boundaries = problem.hints.boundaries();
        shuffle(&mut boundaries, &mut randoms[Kind::Boundary as usize]);
        let tests: Vec<Input> = samples.iter().flat_map(|file| description.split(file)).collect();
        let smallest = description.in_order().next().filter(|_| !dictionary.is_empty());
        let bases = smallest.iter().chain(tests.iter().min_by_key(|test| test.size()));
        let bases: Vec<&str> =
            bases.map(Input::text).filter(|text| text.len() <= PLANTED_BYTES).collect();
        let planted = problem.allowed(planted(dictionary, &bases));
        Some(Self {
            problem,
            description,
            dictionary,
            known: problem.telling_inputs().into_iter(),
            planted: planted.into_iter(),
            draws: 0,
            boundaries: boundaries.into_iter(),
            in_order: description.in_order(),
            seen: tests.iter().map(|test| fingerprint(test.text())).collect(),
            corpus: Corpus::of_samples(tests),
            randoms,
            largest: (0, 0),
            extremes: if description.has_sequences() { EXTREMES.iter() } else { [].iter() },
            turn: 0,
            stage: Stage::Usual,
            coverage: Coverage::default(),
        })
    }

    /// Only light cases, which soon run out. They are drawn apart from the usual ones.
    pub fn sprint(self, seed: u64) -> Self {
        let randoms = std::array::from_fn(|stream| seeded(seed, (KINDS + stream) as u64));
        Self { stage: Stage::Sprint(SPRINT_TURNS), randoms, ..self }
    }

    /// Other light cases, for as long as there are new ones.
    pub fn last_sprint(self, seed: u64) -> Self {
        let randoms = std::array::from_fn(|stream| seeded(seed, (2 * KINDS + stream) as u64));
        Self { stage: Stage::Sprint(usize::MAX), randoms, ..self }
    }

    pub fn is_sprinting(&self) -> bool {
        matches!(self.stage, Stage::Sprint(_))
    }

    /// From now on, only the remaining cases in order of size.
    pub fn sweep(&mut self) {
        self.stage = Stage::Sweep;
    }

    pub fn is_sweeping(&self) -> bool {
        self.stage == Stage::Sweep
    }

    /// Hears the right answer to a file, so that inputs with rare answers can be varied.
    pub fn learn(&mut self, file: &Input, answer: &str) {
        let random = &mut self.randoms[Kind::InOrder as usize];
        if file.size().tests() <= 1 {
            self.corpus.learn(file.clone(), answer, random);
        } else if answer.lines().count() == file.size().tests() {
            for (test, line) in self.description.split(file).into_iter().zip(answer.lines()) {
                self.corpus.learn(test, line, random);
            }
        }
    }

    /// An input of this kind, which may have come before. Only a largest one has several tests.
    pub fn draw(&mut self, kind: Kind) -> Option<Input> {
        let Self { problem, description, dictionary, .. } = *self;
        let is_sprint = self.is_sprinting();
        let random = &mut self.randoms[kind as usize];
        let generate = |style, most_items, one_test, random: &mut Random| {
            description.generate(&Aim { style, most_items, one_test, dictionary }, random)
        };
        let any_size = |random: &mut Random| match is_sprint {
            true => random.random_range(6..=SPRINT_ITEMS),
            false => any_size(random),
        };
        match kind {
            Kind::Telling => self.known.next().or_else(|| self.planted.next()),
            Kind::InOrder => self.in_order.next(),
            Kind::Random => generate(Style::Mixed, any_size(random), true, random),
            Kind::Boundary => {
                match random.random::<bool>().then(|| self.boundaries.next()).flatten() {
                    Some(text) => description.validate(&text).ok(),
                    None => generate(Style::Boundary, any_size(random), true, random),
                }
            }
            Kind::Rare => match problem.hints.rare(random).filter(|_| random.random_ratio(3, 4)) {
                Some(text) => description.validate(&text).ok(),
                None => description.mutate(self.corpus.choose(random)?, dictionary, random),
            },
            Kind::Largest => {
                let (bytes, items) = self.largest;
                let input = if items > 0 && random.random() {
                    generate(Style::Largest, items.max(FULL_FILE_ITEMS), false, random)
                } else {
                    generate(Style::Largest, usize::MAX, true, random)
                }?;
                let own_items = description.most_tests().map_or(0, |_| input.size().items());
                self.largest = (bytes + input.text().len(), items.max(own_items));
                Some(input)
            }
        }
    }

    /// The largest inputs are dear, so they come as often as the small ones pay for.
    fn draw_rationed(&mut self, kind: Kind) -> Option<Input> {
        let is_unpaid = self.extremes.len() > EXTREMES.len() - UNPAID_EXTREMES;
        let (style, most_items) = match (kind, self.largest.0) {
            (Kind::Largest, _) if self.turn < LARGEST_FROM => (Style::Largest, FIRST_LARGE_ITEMS),
            (Kind::Largest, bytes) if !is_unpaid && bytes > self.turn * LARGEST_BYTES_A_TURN => {
                return None;
            }
            (Kind::Largest, 1..) if let Some(&extreme) = self.extremes.next() => {
                (Style::Extreme(extreme), EXTREME_ITEMS)
            }
            _ => return self.draw(kind),
        };
        let aim = Aim { style, most_items, one_test: true, dictionary: self.dictionary };
        let input = self.description.generate(&aim, &mut self.randoms[kind as usize])?;
        if matches!(style, Style::Extreme(_)) && !is_unpaid {
            self.largest.0 += input.text().len();
        }
        Some(input)
    }

    fn next_in_sprint(&mut self, turns: usize) -> Option<(Kind, Input)> {
        for _ in (self.turn..turns).take(IDLE_TURNS) {
            let kind = IN_A_SPRINT[self.turn % IN_A_SPRINT.len()];
            let most_bits =
                if self.turn % SPRINT_TURNS < SPRINT_TURNS / 2 { SPRINT_BITS } else { usize::MAX };
            self.turn += 1;
            // Where drawing is hard, the usual search makes better use of the time.
            let input = match self.draw(kind) {
                None if kind == Kind::Rare => continue,
                input => input?,
            };
            let size = input.size();
            let is_light = size.items() <= 3 * SPRINT_ITEMS && size.bits() <= most_bits;
            if is_light && self.is_new(&input) {
                return Some((kind, input));
            }
        }
        None
    }

    fn is_new(&mut self, input: &Input) -> bool {
        // A sweep repeats nothing by itself, and is too long to remember.
        let print = fingerprint(input.text());
        if self.is_sweeping() { !self.seen.contains(&print) } else { self.seen.insert(print) }
    }
}

fn any_size(random: &mut Random) -> usize {
    let (mut ticket, mut least) = (random.random_range(0..100), 4);
    for (tickets, most) in SIZES {
        if ticket < tickets {
            return (least + most - log_uniform(random, least, most)) as usize;
        }
        (ticket, least) = (ticket - tickets, most);
    }
    unreachable!("the tickets add up to 100")
}

/// Every case but the samples, each once.
impl Iterator for Schedule<'_> {
    type Item = (Kind, Input);

    fn next(&mut self) -> Option<(Kind, Input)> {
        if let Stage::Sprint(turns) = self.stage {
            return self.next_in_sprint(turns);
        }
        let mut idle = 0;
        while !self.coverage.is_complete && idle < IDLE_TURNS {
            self.draws += 1;
            let kind = match self.turn.checked_sub(OPENING).filter(|_| !self.is_sweeping()) {
                None => Kind::InOrder,
                Some(_) if self.known.len() > 0 && self.draws % KNOWN_EVERY == 1 => {
                    self.turn -= 1;
                    Kind::Telling
                }
                Some(turn) => TURNS[turn % TURNS.len()],
            };
            self.turn += 1;
            idle += 1;
            let Some(input) = self.draw_rationed(kind) else {
                self.coverage.is_complete = self.in_order.is_complete();
                continue;
            };
            if kind == Kind::InOrder {
                idle = 0;
            }
            self.coverage.note(kind, &input);
            if self.is_new(&input) {
                return Some((kind, input));
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problem::Spec;

    fn sprint(description: &str) -> Vec<Input> {
        let spec = Spec { input: Some(description.into()), ..Spec::default() };
        let problem = spec.open().unwrap();
        let schedule = Schedule::new(&problem, &[], &[], 1).unwrap();
        schedule.sprint(1).map(|(_, input)| input).collect()
    }

    #[test]
    fn a_sprint_has_short_inputs_only_and_small_values_first() {
        let inputs = sprint("N; A[N]; 1 <= N <= 2*10^5; 1 <= A <= 10^9");
        assert!((200..=SPRINT_TURNS).contains(&inputs.len()), "{}", inputs.len());
        assert!(inputs.iter().all(|input| input.size().items() <= 3 * SPRINT_ITEMS));
        let first_wide = inputs.iter().position(|input| input.size().bits() > SPRINT_BITS);
        assert!(first_wide.is_some_and(|index| index >= 50), "{first_wide:?}");
        assert_eq!(inputs.iter().map(Input::text).collect::<HashSet<_>>().len(), inputs.len());
    }

    #[test]
    fn the_last_sprint_has_other_cases_and_ends_only_with_them() {
        let last = |description: &str| {
            let problem =
                Spec { input: Some(description.into()), ..Spec::default() }.open().unwrap();
            let schedule = Schedule::new(&problem, &[], &[], 1).unwrap().last_sprint(1);
            schedule.take(2 * SPRINT_TURNS).map(|(_, input)| input).collect::<Vec<_>>()
        };
        let array = "N; A[N]; 1 <= N <= 2*10^5; 1 <= A <= 10^9";
        assert_eq!(last(array).len(), 2 * SPRINT_TURNS);
        assert_ne!(last(array)[..9], sprint(array)[..9]);
        assert_eq!(last("N; 1 <= N <= 5").len(), 5);
    }

    /// Uniform values reach neither.
    #[test]
    fn a_sum_and_a_gain_that_barely_overflow_come_within_a_hundred_cases() {
        let input = "T; repeat T { N; P[N] }; 1 <= T <= 10; 2 <= N <= 10^5; 1 <= P <= 30000";
        let problem = Spec { input: Some(input.into()), ..Spec::default() }.open().unwrap();
        for seed in 1..=3 {
            let (mut sum, mut gain) = (0, 0);
            for (_, input) in Schedule::new(&problem, &[], &[], seed).unwrap().take(100) {
                let prices = input.text().lines().last().unwrap().rsplit(' ');
                let prices: Vec<i64> = prices.map(|price| price.parse().unwrap()).collect();
                let gains = prices.iter().scan(0, |best, &price| {
                    *best = price.max(*best);
                    Some(*best - price)
                });
                (sum, gain) = (sum.max(prices.iter().sum()), gain.max(gains.sum()));
            }
            assert!(sum.min(gain) > i64::from(i32::MAX), "seed {seed}: {sum}, {gain}");
        }
    }

    #[test]
    fn a_long_run_of_zeros_and_each_column_alone_at_its_top_come_early() {
        let input = "N; repeat N: A B; 1 <= N <= 2*10^4; -9 <= A <= 9; 0 <= B <= 9";
        let problem = Spec { input: Some(input.into()), ..Spec::default() }.open().unwrap();
        for seed in 1..=3 {
            let early: Vec<_> =
                Schedule::new(&problem, &[], &[], seed).unwrap().take(200).collect();
            for row in ["0 0\n", "9 0\n", "-9 9\n"] {
                let whole = format!("20000\n{}", row.repeat(20_000));
                assert!(early.iter().any(|(_, it)| it.text() == whole), "seed {seed}: {row}");
            }
        }
    }

    #[test]
    fn many_short_ranges_with_large_gains_come_early() {
        let input = "N; repeat N: L R G; 1 <= N <= 10^4; 1 <= L < R <= 10^5; 1 <= G <= 9";
        let problem = Spec { input: Some(input.into()), ..Spec::default() }.open().unwrap();
        let gain = |input: &Input| {
            let numbers = input.text().split_whitespace().skip(1).map(|it| it.parse().unwrap());
            let (mut end, mut gain) = (0, 0);
            for row in numbers.collect::<Vec<u32>>().chunks(3) {
                if row[0] >= end {
                    (end, gain) = (row[1], gain + row[2]);
                }
            }
            gain
        };
        let early = Schedule::new(&problem, &[], &[], 1).unwrap().take(200);
        assert_eq!(early.map(|(_, input)| gain(&input)).max(), Some(90_000));
    }

    #[test]
    fn a_full_file_of_different_large_tests_comes_early() {
        let input = "T; repeat T { n }; 1 <= T <= 1000; 1 <= n <= 10^6";
        let problem = Spec { input: Some(input.into()), ..Spec::default() }.open().unwrap();
        let large = |input: &Input| {
            let tests = input.text().lines().skip(1).map(|it| it.parse::<u32>().unwrap());
            tests.filter(|&it| it > 990_000).collect::<HashSet<_>>().len()
        };
        for seed in 1..=3 {
            let early = Schedule::new(&problem, &[], &[], seed).unwrap().take(100);
            assert!(early.map(|(_, input)| large(&input)).max() > Some(800), "seed {seed}");
        }
    }

    #[test]
    fn stairs_up_and_down_come_early() {
        let input = "N; A[N]; 1 <= N <= 1000; 1 <= A <= 5000";
        let problem = Spec { input: Some(input.into()), ..Spec::default() }.open().unwrap();
        let early: Vec<_> = Schedule::new(&problem, &[], &[], 1).unwrap().take(200).collect();
        let mut steps: Vec<String> = (4001..=5000).map(|it| it.to_string()).collect();
        for _ in 0..2 {
            let stairs = format!("1000\n{}\n", steps.join(" "));
            assert!(early.iter().any(|(_, it)| it.text() == stairs), "{}", steps[0]);
            steps.reverse();
        }
    }

    #[test]
    fn some_small_inputs_have_many_ranges_that_do_not_meet() {
        let count_apart = |input: &Input| {
            let numbers = |line: &str| line.split(' ').map(|it| it.parse().unwrap()).collect();
            let mut ranges: Vec<Vec<u32>> = input.text().lines().skip(1).map(numbers).collect();
            ranges.sort();
            if ranges.windows(2).all(|it| it[0][1] < it[1][0]) { ranges.len() } else { 0 }
        };
        let inputs = sprint("N; repeat N: L R; 1 <= N <= 10^5; 1 <= L <= R <= 10^9");
        let apart = inputs.iter().filter(|it| count_apart(it) >= 8).count();
        assert!(apart >= 3, "{apart}");
    }

    #[test]
    fn a_sprint_is_empty_where_every_input_is_long() {
        assert!(sprint("N; A[N]; 500 <= N <= 600; 1 <= A <= 9").is_empty());
    }
}
