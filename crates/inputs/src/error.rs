//! What can be wrong with a description or a file, as data. The caller words it.

/// Byte offsets into a description.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    /// The first byte.
    pub start: usize,
    /// The byte after the last.
    pub end: usize,
}

impl Span {
    pub(crate) fn to(self, last: Self) -> Self {
        Self { start: self.start.min(last.start), end: self.end.max(last.end) }
    }

    /// The part of `text` that it covers.
    pub fn of(self, text: &str) -> &str {
        text.get(self.start..self.end).unwrap_or_default()
    }
}

/// A size that is not supported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// Bytes of a description.
    DescriptionBytes,
    /// Repeats, brackets or groups inside one another.
    Nesting,
    /// Operators on one line of a description.
    Operators,
    /// Names in a description.
    Names,
    /// Conditions, once chains and lists are spelled out.
    Conditions,
    /// Forms of one line.
    Forms,
    /// Values and rounds in an input.
    Values,
    /// Bytes of an input.
    InputBytes,
    /// Digits of a number that has to be worked out.
    Digits,
    /// Decimal places of a bound.
    Places,
    /// Digits of a number that has to be prime.
    PrimeDigits,
    /// Steps spent on free indexes and on ambiguous patterns.
    Steps,
}

impl Limit {
    /// The most that is allowed.
    pub const fn most(self) -> usize {
        match self {
            Self::DescriptionBytes => 65_536,
            Self::Nesting => 32,
            Self::Operators => 200,
            Self::Names => 500,
            Self::Conditions => 5_000,
            Self::Forms => 64,
            Self::Values => 30_000_000,
            Self::InputBytes => 256 << 20,
            Self::Digits => 10_000_000,
            Self::Places => 1_000,
            Self::PrimeDigits => 24,
            Self::Steps => 100_000_000,
        }
    }
}

/// Why a description is refused, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// Why.
    pub kind: ErrorKind,
    /// Where.
    pub span: Span,
}

impl Error {
    /// Whether the description is too large, rather than wrong.
    pub fn is_limit(&self) -> bool {
        matches!(self.kind, ErrorKind::Limit(_))
    }
}

/// Why a description is refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    /// No line is layout.
    NoLayout,
    /// A character that the language does not use.
    UnknownCharacter,
    /// A quote or a block that never ends.
    Unclosed,
    /// Something else belongs here.
    Expected(Expected),
    /// A comma that may continue a list or start another condition.
    AmbiguousComma,
    /// `1/2N` or `2^2N`.
    AmbiguousProduct,
    /// `min(N, 100,000)`.
    ThousandsInCall,
    /// A name that the layout lacks, with those that it has.
    UnknownName(Vec<String>),
    /// A call of something that is neither a function nor a property.
    UnknownFunction,
    /// A call with the wrong number or kind of arguments.
    Arguments,
    /// A name that the layout already has.
    DeclaredTwice,
    /// A word of the language used as a name.
    Reserved,
    /// A count uses a value that is not known where it stands.
    NotEarlier,
    /// `A[i]` in the layout, where `i` is a counter.
    BareCounter,
    /// A matrix shares its line.
    MatrixNotAlone,
    /// Something follows `repeat until end`.
    AfterEnd,
    /// No word parts `A[?N]` from the next value on its line.
    AfterUnstated,
    /// `?` in a matrix of several lines, or `by` in any but its last brackets.
    InMatrix,
    /// `wrap`, or `?` after the brackets, on anything but a plain array that has its line to itself.
    NotWrappable,
    /// A first line that starts as a signature does, and is none.
    BadSignature,
    /// The layout has not one line for each of the signature's arguments, or a tree is no plain list.
    NotItsArguments,
    /// `[k, A[k]]`.
    NotAloneInList,
    /// A group with forms, in a line or a group that has forms too.
    FormsInForm,
    /// `A[N by ""]`, whose values may be longer than a letter.
    NotOneLetter,
    /// Something else where a grid belongs.
    NotAGrid,
    /// `adds`, `removes` and `needs` that do not name their items alike.
    UnlikeItems,
    /// Text where a number belongs.
    NeedsNumber,
    /// A number where text belongs.
    NeedsText,
    /// A value with too many or too few indexes.
    Indexes,
    /// Names that never share a round.
    Unrelated,
    /// `count("word")`, and no form has that word.
    UnknownForm,
    /// Not a regular expression, or one with assertions.
    BadPattern,
    /// Words that end a pattern, and may be a remark.
    WordsInPattern,
    /// `"a"|"b"` or `['a', 'b']`, whose quotes are hardly meant as letters.
    QuotesInPattern,
    /// Arithmetic without a result, such as a division by zero.
    Undefined,
    /// A number with no least value.
    NoLowerBound,
    /// A number with no greatest value.
    NoUpperBound,
    /// Text of any length.
    NoLongest,
    /// Text of any letters.
    NoPattern,
    /// A graph whose vertices have no plain range.
    NoVertices,
    /// No input meets this together with the rest.
    Unsatisfiable,
    /// No input that meets this was found, though there may be one.
    NotFound,
    /// Too large.
    Limit(Limit),
}

impl ErrorKind {
    pub(crate) fn at(self, span: Span) -> Error {
        Error { kind: self, span }
    }
}

/// What the parser looked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expected {
    /// This very symbol.
    Symbol(&'static str),
    /// A name or a quoted word.
    Piece,
    /// A number, a name or an opening bracket.
    Value,
    /// `<=`, `in` or the like.
    Comparison,
    /// `:` or `{`.
    Body,
    /// A quoted line or `end`.
    Terminator,
    /// The quoted text after `by`.
    Joint,
    /// How many values a line has, after `wrap`.
    Width,
    /// The end of the line.
    End,
}

/// The first place where a file leaves its description.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// What is wrong.
    pub kind: FaultKind,
    /// The line, from 1.
    pub line: usize,
    /// The character in that line, from 1.
    pub column: usize,
    /// The same place as a byte offset into the file.
    pub offset: usize,
    /// The broken condition, or the piece of layout that was being read.
    pub span: Span,
}

impl Fault {
    pub(crate) fn new(kind: FaultKind, file: &str, offset: usize, span: Span) -> Self {
        let before = &file[..offset];
        let line = memchr::memchr_iter(b'\n', before.as_bytes()).count() + 1;
        let column = before.rsplit('\n').next().unwrap_or_default().chars().count() + 1;
        Self { kind, line, column, offset, span }
    }

    /// Whether the file is too large to check, rather than wrong.
    pub fn is_limit(&self) -> bool {
        matches!(self.kind, FaultKind::Limit(_))
    }
}

/// How a file leaves its description.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaultKind {
    /// A condition does not hold.
    Broken,
    /// The file ends too soon.
    FileEnds,
    /// The line ends too soon.
    LineEnds,
    /// The line goes on after its last piece.
    LineGoesOn,
    /// The file goes on after its last line.
    FileGoesOn,
    /// The last line has no line break.
    NoLineBreak,
    /// A carriage return.
    CarriageReturn,
    /// A blank too many, or a tab.
    Blank,
    /// Not a number.
    NotANumber,
    /// A number, but not written with these digits before and after the point.
    NumberForm {
        /// Zeros pad it to so many digits; 1 without padding.
        width: usize,
        /// Decimal places.
        places: usize,
    },
    /// Not the quoted word.
    NotTheWord,
    /// A `quoted` text without its quotes, or with a stray backslash.
    NotQuoted,
    /// A tree, or a list of calls, that is not as the sites write it.
    NotAsOnSite,
    /// The line takes none of the forms.
    NoForm,
    /// A count or length is negative or not whole.
    BadCount,
    /// A `repeat until` ends before its first round.
    NoRounds,
    /// Too large.
    Limit(Limit),
}
