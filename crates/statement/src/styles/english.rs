//! English, as AtCoder's constraints and Codeforces' prose use it.

use super::Meaning::*;
use super::Wording;

pub const WORDING: Wording = Wording {
    rules: &[
        (
            r"\b(may|might|could) (not )?(be|have|contain|appear|occur|coincide|connect|exist|overlap|repeat|include|share|intersect|also)|not necessar|not guaranteed|\bcan (be (equal|the same|empty|multiple|repeated|disconnected)|contain|coincide|repeat)|it is possible (that|for)|\bhacks?\b",
            Permission,
        ),
        (
            r"^(in other words|that is|here|note|this means|for example|see |it means|formally|namely)|\b(means?|denot\w+|represent\w*|indicat\w+|describ\w+|description|correspond\w*|stands? for|numbered|respectively|follow\w*|formats?)\b",
            Remark,
        ),
        (r"\b(the|correct) (answer|output|result)\b", Answer),
        (
            r"((all|every) (the )?(input |given )?(values?|numbers?|inputs?)|(values|numbers))( given)?( in| of| from)?( the)?( input)?( except( for)? §(,? (and )?§)*| other than §)? (are|is) (all |an )?integers?|(is )?given (from|in|on) (the )?standard input.*|input is given in the following format.*|\(?(where )?§((,| and|, and) §)* (is|are|denotes) the lengths? of (the )?(strings? )?§((,| and|, and) §)*(, respectively)?\.?\)|, where §((,| and|, and) §)* (is|are|denotes) the lengths? of [^.]*",
            Nothing,
        ),
        (
            r"^(the |all )?(numbers|integers|values|elements)( (in|on) (the|a|each) (same )?lines?)? are (separated (by|with) (a |single |exactly one )*spaces?|space-separated)\W*$|^.*%(lld|i64d).*$",
            Nothing,
        ),
        (
            r"(at least one|there (is|exists) an?) (query|event|operation)( is)? (of|in|with) (the )?(type [§†]|(format )?†|(first|second|third|fourth|§-?\w\w) (type|kind|format|form))",
            FormOccurs,
        ),
        (
            r"^(for|in|if|when) (each|every|a|an|all|the)? ?((§-th )?(quer(y|ies)|events?|operations?) (is )?(of|in) (the )?(type §|\w+( (or|and) \w+)? (types?|kinds?|formats?))|(\w+ type of|type[ -]§) quer(y|ies))|, if provided|(for|in) (each|every|all) (quer(y|ies)|events?)\W*$",
            Nothing,
        ),
        (
            r"(exactly one|a unique|only one) (pair |index |integer )?§ ?(such that|with|satisfying) ¶",
            ForSome('='),
        ),
        (
            r"(at least one|one or more|exists?( an?)?|is an?|some) (pair |index |integer )?§ ?(such that|with|satisfying) ¶",
            ForSome('≥'),
        ),
        (r"¶(,? or ¶)+", Either),
        (r"(\bif|\bwhen|such that|\bwith) ¶|¶ ?⇒", Given),
        (
            r"\b(§|one|two|three|four|five|six|seven|eight|nine|ten|(the )?next|following) (\w+ )?(lines?|rows)\b|§ ((next|following|more) )?(lines?|rows|test ?cases|queries)|lines? §( ?… ?§)?|§ ?-?'?(th|st|nd|rd)\b",
            Nothing,
        ),
        (
            r"(contains?|has|have|there (is|are)) at least (one|two|§) (occurrences? of |characters? |letters? )?†('s|s)?|at least (one|§) (occurrences? of |characters? |letters? )?†",
            Occurs('≥'),
        ),
        (
            r"exactly (one|two|three|§) (occurrences? of |characters? |letters? |(square|cell) \w+ as )?†('s|s)?|†((,| and|, and) †)* (each )?(occurs?|appears?|exists?) exactly once|contains one †((,| and|, and) one †)*",
            Occurs('='),
        ),
        (
            r"(does not|doesn't) (begin|start) with (an? )?[§†]|first (character|digit) of (?<keep>§) is not [§†]|(no|without|not? \w+( any)?) leading zero(e?s)?",
            FirstLetter('≠'),
        ),
        (
            r"(begins|starts) with (an? )?†|first (character|letter) of (?<keep>§) is †",
            FirstLetter('='),
        ),
        (
            r"(equal|the same) lengths?|lengths? of (?<keep>§ and §) are (equal|the same)",
            SameLength,
        ),
        (r"(?<keep>sum of (all |the )*§) values", Nothing),
        (r"(total|sum of( the)?( string)?) lengths?( of)?", SumOfLengths),
        (r"\b(the )?(sum|total)( value)?( of)?( all| the)*( values?( of)?)?", SumOf),
        (
            r"(over|across|among|for|in|on) (all |the |each |one |a |every )*(test ?cases|tests|inputs|sets of input data|queries|input data sets)( in (one|a single|the|a|each) (input|test))?|in (a single|one) (input|test)",
            Nothing,
        ),
        (
            r"(of |with |has |have )(an? )?(length|size)s? (of |exactly )?§(?<keep> ?([^ t-]|t[^o]|$))|length-§|(exactly )?§ (?<keep2>((lower|upper)case |latin |english |binary |small |capital )*(characters|letters|symbols))",
            Long("="),
        ),
        (r"length of (the string )?(?<keep>§) is (exactly )?§(?<keep2>\W*$)", Long("=")),
        (r"(digits?|places) after the (decimal )?point|decimal (places|digits)", Unsupported),
        (r"(at most|no more than|not more than|up to) § digits", Digits("≤")),
        (
            r"(at least one and )?(at most|no more than|not more than|up to) § (?<keep>(\w+ ){0,2}(characters|letters|symbols))",
            Long("≤"),
        ),
        (r"\blengths?\b( of)?", LengthOf),
        (r"(the )?absolute values? of", AbsoluteOf),
        (
            r"(not|\w+n't) exceed(ing)? § (by|in) (its |their )?absolute value|absolute value (at most|not exceeding|no more than) §",
            Within,
        ),
        // Letters that are spelled out narrow their case; they do not add to it.
        (
            r"((lower|upper)[- ]?case|small|capital)(?<keep> (english |latin )?(letters|characters):? \(?((from|between) [§†]|†(, | and | or | ?- ?| to )†))",
            Nothing,
        ),
        (
            r"(digits|letters|characters) ((from )?[§†] (through|to)|between [§†] and) [§†]|† ?(-|through|to|, …,( or| and)?|…) ?†",
            Letters("-"),
        ),
        (r"(letters|characters) § and §|digits [§†](, [§†])*,? (and|or) [§†]", Letters("")),
        (
            r"between § and §|(from|range|of) § (to|through) §|§ to §|§ ?[≤<] ?[a-z ]+ ?[≤<] ?§",
            Compared("≥≤"),
        ),
        (
            r"(at most|no[t]? (be )?(more|greater|larger|longer|bigger) than|(not|\w+n't|never|cannot) exceed(ing|s)?|(less|smaller) than or equal to|up to|≤) ?§|§ or (less|fewer)",
            Compared("≤"),
        ),
        (
            r"(at least|no[t]? (be )?(less|smaller|fewer) than|(greater|larger) than or equal to|≥) ?§|§ or (more|greater)",
            Compared("≥"),
        ),
        (r"((less|smaller) than|below) §", Compared("<")),
        (r"(greater|larger|more) than §", Compared(">")),
        (r"non-?negative", From(0)),
        (r"\bpositive|natural", From(1)),
        (r"non-? ?empty", Text),
        (r"(multiples? of|divisible by) §", Holds("_ % (@) = 0")),
        (r"odd[- ]length|length is odd", Holds("len(_) % 2 = 1")),
        (r"\b(is|are|an) (always )?(an )?even\b|even (integers?|numbers?)", Holds("_ % 2 = 0")),
        (r"\b(is|are|an) (always )?(an )?odd\b|odd (integers?|numbers?)", Holds("_ % 2 = 1")),
        (r"\bprime\b", Holds("prime(_)")),
        (r"non-?zero|none of them is §", Holds("_ != 0")),
        (r"non-?decreasing( order)?", Holds("sorted(_)")),
        (r"non-?increasing( order)?", Holds("_[i] >= _[i+1]")),
        (r"(strictly )?(increasing|ascending)( order)?", Increasing),
        (
            r"permutations?( of (the )?(integers |numbers )?(size )?§)?|obtained by (permuting|rearranging) §",
            Permutation,
        ),
        (
            r"(no|neither|not|\w+n't|without)( contain| have)?( any)? (self-?loops?|loops|(multi|multiple|double|parallel|duplicate)[- ]?edges)(,? (and|or|nor)( no)? (self-?loops?|loops|(multi|multiple|double|parallel|duplicate)[- ]edges))?|(at most|no more than) one \w+ (between|connecting)( \w+)*|\bsimple(?<keep>,? (\w+ ){0,3}(graph|connected)|\W*$)",
            Graph("simple"),
        ),
        (
            r"(is|forms?|given|have|has) an? (valid |rooted |undirected |weighted )*tree",
            Graph("tree"),
        ),
        (
            r"(is|a|and) connected(?<keep>,? (\w+ ){0,2}graph| and|\W*$)|connected(?<keep2> (\w+ ){0,2}graph)|(travel|get|go|reach)\w* (between any two \w+|(from )?(any|every) \w+ (to|from) (any|every) other( \w+)?)( (by|using|via|through) [\w ]+)?",
            Graph("connected"),
        ),
        (r"acyclic|(no|not contain( any)?) cycles", Graph("dag")),
        (
            r"(appears?|occurs?) (exactly|at most) once|no two \w+ (coincide|(are|have|share) (at |in )?(the same|equal)( \w+)?)|(pairwise |mutually )?(distinct|different|unique)\b",
            Distinct,
        ),
        (
            r"(upper(-?case)?|capital) (and|or|and/or) (lower-?case|small)|(lower(-?case)?|small) (and|or|and/or) (upper-?case|capital)",
            Letters("a-zA-Z"),
        ),
        (r"lower[- ]?case|small (latin|english|letters)", Letters("a-z")),
        (r"upper[- ]?case|capital (latin|english|letters)", Letters("A-Z")),
        (r"binary (string|sequence)s?|zero(e?s)? and ones", Letters("01")),
        (r"(of|and|or|,|only|are|is a) digits?\b|digit (sequence|string)", Letters("0-9")),
        (
            r"(is|are|be|equals?)( equal to)?( either| one of( the \w+)?| equal to)? [§†](, [§†])*,? or [§†]|one of( the \w+)?:? [§†]((,|,? and|,? or) [§†])+|¶(, §)*,? or [§†]",
            OneOf,
        ),
        (r"(is|are) not †(?<keep>\W*$)", Holds("_ != @")),
        (r"(?<keep>^§( and §)? )(is|are) †\W*$", Holds("_ = @")),
        (
            r"(consist\w* (only )?of|characters|letters) §(, §)*,? (and|or) §(?<keep>\W*$)|†",
            Letters(""),
        ),
        (r"\b(strings?|words?|characters?|letters?)\b", Text),
        (
            r"(exactly )?§(?<keep> +((space|single|separated|real|more|other|whole|decimal)[- ]+){0,3}(integers|numbers|values|elements|points))",
            Nothing,
        ),
    ],
    numbers: &[
        ("one", 1),
        ("two", 2),
        ("three", 3),
        ("four", 4),
        ("five", 5),
        ("six", 6),
        ("seven", 7),
        ("eight", 8),
        ("nine", 9),
        ("ten", 10),
        ("first", 1),
        ("second", 2),
        ("third", 3),
        ("fourth", 4),
        ("pair", 2),
    ],
    filler: r"\b(an?|the|is|are|be|and|or|of|all|each|every|any|both|also|in|for|with|that|such|it's|it|here|furthermore|similarly|moreover|always|total|its|they|whose|which|where|then|if|when|given|input|integers?|numbers?|values?|elements?|inclusive|consists?|consisting|composed|made|up|contains?|containing|only|has|have|english|latin|alphabets?|alphabetic|satisf\w+|holds?|guaranteed|sequences?|arrays?|pairs?|graph|undirected|directed|edges|one|can|does|do|will|there|exists?|among|respectively|either|single|space|separated|two|three|four|five|additionally|real|coordinates|points|these|this|other|from|at|positions?)\b",
    joiner: r"^(,| |and|the|of|\(¶(, ¶)*\)|lengths?)*$",
    topic: r"^ (is|are|has|have|does|consists?|contains?)\b",
    restricts: r"\b(guarantee\w*|assume|always|never|no two|exactly (one|once|two|twice)|at least|at most|must|cannot|exists?|will not|won't|(does|do|is|are) not (contain|have|intersect|overlap|coincide|appear|equal|lie)|(doesn|don|isn|aren)'t|there (is|are) no |sorted|in \w+ order|ordered by|(small|larg|low|high|great)est (first|to)|valid|equal to each|the same as|not all|neither|(is|are) not|coprime|relatively prime|perfect (square|cube)s?|composite|palindrom\w+|powers? of|divisible|divides|convex|collinear|bipartite|acyclic)\b",
    promise: r"\b(it is|it's|we|you are)( also)? guarantee|(input|tests?|answer|solution|§) (is|are) guaranteed|(may|can) (safely )?assume.*\b(input|given|answer|solution|exists?|always|unique|valid|at least|at most)|input (is|will be) (given )?such that",
    restates: r"^(in other words|that is|formally)",
    story: r"¶|given|permutation|consist|case letters|between §|at most §",
    every: r"\b(all|each|every|both|integers|numbers|values|strings|coordinates|they|these)\b",
    line: r"\b(first|second|third|fourth|fifth|sixth|next|last|final|following|subsequent|remaining|only|single|one|a|each|every|another|two|three|four) (\w+ )?lines?\b|\b(first|second|third|fourth|next|last) (one|row|of (each|the) test case( line)?) (of \w+ test case )?contains|(next|following) § rows|§ ?(-?th )?(\w+ )?(lines?|rows follow)\b|\blines? §|\b(each|§-th) of (them|these|which)",
    next_line: r"\b(first|second|third|fourth|fifth|sixth|next|last|final|following|subsequent|remaining|another)\b|§ (\w+ )?lines|lines §",
    same_line: r"^line § |\b(each|every) (such |of (these|those|the) )?line|§ ?-?th (of (these|those|the) )?line|(each|§-th) of (them|these|which)",
    turn: r"(integer|contain|consist|there|given|has).*(,|and|followed by|then|;) (the |a )?$",
    gives: r"\b(contains?|containing|consists?|consisting|given|gives?|holds?|has|there (is|are)|with|integers?|comes?|will be)\b",
    opens: r"^(then|next|after|finally|this is followed|(each|every|the|a) (§-th )?(test ?case|test|query|case|data ?set))\b",
    gloss: r"—| - |\b(where|denot\w+|represent\w+|indicat\w+|describing|meaning|which)\b",
    rounds: r"(§|\b(two|three|four|five|six|seven|eight|nine|ten)) (next |following |subsequent |more |further )?(lines|rows)\b",
    last_line: r"lines? § ?(…|to|through) ?§",
    ordinal: r"§ ?-?'?(th|st|nd|rd)\b|\b(line|row|column) §",
    length: r"(§|\b(two|three|four|five|six|seven|eight|nine|ten)) ([a-z-]+ ){0,3}(integers?|numbers|characters|letters|digits|values|elements|symbols|strings|words)\b|(length|size) §",
    repeated: r"\blines\b|each line|per line",
    tests: r"test ?cases?|\btests\b|each (test|case|data ?set|query)|data ?sets|sets of input|scenarios|\bcases\b|the (test|query)\b",
    text: r"\b(strings?|characters?|letters?|words?|text|sentence|symbols?)\b",
    ends_by_line: r"terminat|\bends? (with|when|by)|(last|final) (line|test|case).*([§†]|zero)|end of (the )?input is|(until|followed by) a line|not be processed",
    ends_by_file: r"\beof\b|end[- ]of[- ](the )?file|(several|multiple|some|number of|one or more|series of) (lines|test|cases|data)",
};
