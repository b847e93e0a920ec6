//! The named rules that read a sentence. A *phrase* takes its words out of the sentence and becomes
//! a condition. A *cue* only notices them.

pub mod english;
pub mod english_cues;
pub mod japanese;
pub mod korean;
pub mod korean_cues;
pub mod rewordings;

use regex_lite::Captures;

use crate::pattern::Pattern;

pub struct Rule<M> {
    pub name: &'static str,
    pub meaning: M,
    /// A sentence that it reads. The tests show that no earlier rule takes those words first.
    #[cfg_attr(not(test), expect(dead_code, reason = "only the tests read it"))]
    pub example: &'static str,
    /// A phrase leaves its groups `keep` and `keep2` in the sentence. A cue is not given where its
    /// group `unless` matches.
    pub pattern: Pattern,
}

impl Rule<Cue> {
    pub fn find<'a>(&self, text: &'a str) -> Option<Captures<'a>> {
        self.pattern.captures(text).filter(|found| found.name("unless").is_none())
    }
}

/// What a phrase says of its subject. The terms within the phrase are its arguments.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Meaning {
    /// Nothing that the layout does not.
    Nothing,
    /// The subject stands in each of these relations to the next term.
    Compared(&'static str),
    /// The same for its length.
    Long(&'static str),
    /// The same for its number of digits.
    Digits(&'static str),
    /// It has so many digits after the point, or no more.
    Places,
    /// Its absolute value is at most the term.
    Within,
    /// The subject is at least this.
    From(i64),
    /// From here on, the subject's length, absolute value or sum is meant.
    LengthOf,
    AbsoluteOf,
    SumOf,
    SumOfLengths,
    /// A condition, with `_` for the subject and `@` for the term. In a pattern, `~` is any of the
    /// literals, `«` is all of them, and `‹` and `›` are the first and the last.
    Holds(&'static str),
    OneOf,
    /// The letters of a text: these ranges, and the literals within the phrase.
    Letters(&'static str),
    Text,
    /// The literal occurs so often: as many times as the term or number word says, or once.
    Occurs(char),
    FirstLetter(char),
    SameLength,
    Coprime,
    Distinct,
    Permutation,
    /// A power of the term, or of the number word.
    Power,
    /// With `<`, strictly, unless a sample shows otherwise.
    Increasing(char),
    Graph(&'static str),
    /// The formulas within are alternatives.
    Either,
    /// The other formulas hold where those within do.
    Given,
    /// The formula within holds for at least, or exactly, one index.
    ForSome(char),
    /// At least one line has the form that is numbered within.
    FormOccurs,
}

/// What a sentence, or a clause of it, shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    AboutAnswer,
    /// The input has this property. Unless a condition keeps it, the sentence is a doubt.
    Tells(Topic),
    /// The input may lack it, so no guess may keep it.
    Waives(Topic),
    /// The `codes` have a `meaning`.
    Code,
    /// It may have this property. Where the samples have it too, that is no accident.
    Hints(Topic),
    /// Whole clauses: a grid's border is all alike; exactly, at least or at most `times` cells have
    /// this `meaning`; the cell of `who` has it; these `cells` have it.
    Border,
    Cells(char),
    GivenCell,
    FixedCells,
    /// There is always a way from the start to the goal.
    Route,
    /// Rows, columns or vertices are numbered from this.
    CountsFrom(i64),
    /// What is `left` stands in this relation to what is `right`.
    Relates(&'static str),
    /// Nothing is taken that is not there.
    Stock,
    /// The `nouns` of a line's values, and the `noun` before a `name`.
    Nouns,
    Noun,
    /// A name that owns what the line holds; a number that is no count; a line's number.
    Owner,
    NoCount,
    OneLine,
    NoInput,
    /// The lines from the `first` to the `last`, whose places are words.
    Spans,
    /// A sentence goes through repeated lines one by one, and so places none.
    Enumerates,
    /// A name may be that of a text's length.
    OfLength,
    /// A list has `width` values to a line; its line is left out if it is empty, or its `count` is 0.
    Wraps,
    LeavesOut,
    /// The lines are the rows of a table; a text may have spaces.
    Table,
    Spaces,
    /// A promise, if it stands under Output.
    Assures,
    /// A clause that restricts nothing, whatever numbers and words it has.
    Idle,
    /// A clause that only brings in its names; one that only says what its numbers stand for.
    Presents,
    StandsFor,
    /// An opening such as "the given" or "the second line's", which only points back.
    Recalls,
    Example,
    /// Words of a value's name that would restrict elsewhere, as in "the least distance D".
    Naming,
    /// Words that only stress a condition.
    Stress,
    /// The formulas of a clause need not hold.
    Denies,
    /// What follows a comparison makes a case of it, as in "if M is more than 0".
    Case,
    /// A whole clause says that things called `noun`, `noun2` or `noun3` differ; a story mentions
    /// things that do. They are no values of the input if they are derived from those, or are shapes
    /// that may meet, or parts of a value.
    OnlyDiffers,
    DiffersInPassing,
    Derived,
    Meets,
    /// A whole clause says what is at a corner, a start or a goal; that some kind of line occurs.
    OfAnEnd,
    SomeFormOccurs,
    /// The first or the last of some values is this `value`.
    FixesAPlace,
    /// A sentence tells of a time.
    Time,
    /// A clause says that something is not so.
    Negates,
    /// A word that may be said of any value; the words of a clause's subject.
    Plain,
    Subject,
    /// A text begins with a bound on how many things there are.
    CountsThings,
    /// There are at most so many `times` tests.
    MostTests,
    /// A sentence of the story has this property in passing, whatever else it supposes.
    Mentions(Topic),
    EndsByLine,
    EndsByFile,
    /// This cue and those below read the sentence itself, and not its skeleton.
    Interactive,
    /// A number's digits are below another value.
    InBase,
    AnyCase,
    /// There is a choice of answers; there is one if this stands under Output; there is none after all.
    AnyAnswer,
    AnyOutput,
    OneAnswer,
}

/// A property of the input.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Topic {
    Tree,
    Connected,
    Simple,
    Distinct,
    Order,
    /// An order that may have no ties.
    Strict,
    Occurs,
    Symmetric,
    NonNegative,
    Shortest,
    /// No space stands at either end of a text.
    Trimmed,
    /// Its values name vertices, people or the like; they are a cell's row and column.
    Vertices,
    Cell,
    Edges,
    Acyclic,
    Parent,
    Border,
    Corner,
    /// No arrow of a grid points out of it.
    Inside,
    Set,
    Route,
    Brackets,
    Sum,
    Divisor,
    /// The task can be done.
    Feasible,
    /// Nobody names themselves.
    Itself,
    /// One value is compared with another.
    Compared,
    Less,
    /// Two values are the ends of a range of a list.
    Range,
    /// No letter of a text comes twice.
    Letters,
    /// The values are not all the same.
    Alike,
    /// Nothing is at the origin.
    Origin,
    /// No three points lie on one line.
    Collinear,
    /// A number has no digit 0.
    ZeroDigit,
    Other,
}

#[test]
fn every_rule_has_a_name_of_its_own_and_reads_its_example() {
    let mut idle = Vec::new();
    for style in [&super::english::STYLE, &super::japanese::STYLE, &super::korean::STYLE] {
        let phrases = style.phrases.iter().map(|it| (it.name, it.example));
        let rules: Vec<_> =
            phrases.chain(style.cues.iter().map(|it| (it.name, it.example))).collect();
        for &(name, example) in &rules {
            assert_eq!(rules.iter().filter(|it| it.0 == name).count(), 1, "{name}");
            let used = crate::conditions::rules_used(example, style);
            if used.iter().all(|it| it.0 != name) {
                idle.push((name, example, used));
            }
        }
    }
    assert!(idle.is_empty(), "{idle:?}");
}
