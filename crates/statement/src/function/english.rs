//! LeetCode's sentences.

use super::claims::{Claim, Reading, about, chains, hints, normal};
use super::columns::{Columns, mentioned};
use super::examples::{Examples, Passed};
use super::members::Members;
use super::page::Page;
use crate::pattern::{compile, pattern, words};
use regex_lite::Regex;
use std::sync::LazyLock;

const PATHS: &str = r"([\w$]+(?:\.val|\[[^\]]*\])*(?:(?:,? and |, )[\w$]+(?:\.val|\[[^\]]*\])*)*)";
const TERM: &str = r"([-\w^*+/ .()]+?)";
const ITEMS: &str = r"(?:(?:the |given )*(?:values?|integers?|elements?|strings?|numbers?|words?|characters?|letters?|pairs?|points?|names?|ids?|\w+s) (?:of|in) (?:the )?(?:array )?)?";

/// A whole sentence, and its conditions. `@` is a list of paths, for each of which `_` stands; `#`
/// is a term; and `%` is "the values of" or the like.
const RULES: &[(&str, &str)] = &[
    (
        r"(?:total )?number of (?:the )?nodes?(?: (?:in|of) [\w ]+?)? is (?:in )*(?:the )?(?:range|between) \[#, ?#\]",
        "$1 <= $nodes.length <= $2",
    ),
    (r"(?:total )?number of nodes(?: in [\w ]+?)? is between # and #", "$1 <= $nodes.length <= $2"),
    (
        r"number of nodes in [\w ]+? is an even integer in the range \[#, ?#\]",
        "$1 <= $nodes.length <= $2; $nodes.length % 2 = 0",
    ),
    (
        r"number of nodes(?: in [\w ]+?)? (?:is at most|will not exceed|does not exceed) #",
        "$nodes.length <= $1",
    ),
    (r"number of nodes in [\w ]+? is (?:equal to )?([a-z]+)", "$nodes.length == $1"),
    (
        r"(?:\w+\.val|(?:the )?values? (?:of|in) (?:the |each )?(?:nodes?|tree|list)[\w ]*?|node values) (?:are|is) (?:unique|distinct)|nodes? (?:in the tree )?(?:has|have|will have) (?:a )?(?:unique|distinct) (?:values?|\w+\.val)",
        "distinct($nodes)",
    ),
    (
        r"(?:root|(?:the )?(?:given )?tree) is a (?:valid )?(?:binary search tree|BST)",
        "strictly_increasing($nodes) ‖ sorted($nodes)",
    ),
    (r"list is sorted in (?:ascending|non-decreasing) order", "sorted($nodes)"),
    (
        r"@ (?:will )?exists? in the (?:tree|BST)|@ (?:are|is) (?:a )?(?:values?|nodes?) (?:in|of) the (?:binary )?tree",
        "_ in $nodes",
    ),
    (
        r"(?:there is )?at most # (?:total |function )?(?:calls|operations)\b.*|total number of calls .* (?:does not exceed|is at most) #|.* is called at most # times",
        "1 <= $calls.length <= $1 ‖ 1 <= $calls.length",
    ),
    (
        r"(?:the )?(?:given )?(?:input|graph|edges\d?(?: and edges\d)?|roads|connections) (?:represents?|forms?|is) (?:a )?(?:valid )?trees?",
        "tree($edges.ends)",
    ),
    (r"@ represents? a valid (?:binary )?tree", "-1 <= _[i] < i; i = 0 or _[i] >= 0"),
    (
        r"(?:input |given )?graph is connected|(?:you can reach|there is (?:at least one|a) path between) (?:any|every|all) [\w ]*",
        "connected($edges.ends)",
    ),
    (r"there is (?:at least one|a) path between # and #", "connected($edges.ends, $1, $2)"),
    (r"(?:given )?input is a tree and there is no repeated edges", "tree($edges.ends)"),
    (r"@ (?:is|are) (?:valid times )?in the format \x22?hh:mm(?::ss)?\x22?", "_.field1 <= 59"),
    (
        r"(?:given )?(?:points|intervals|positions|coordinates|pairs|rectangles) are (?:unique|distinct)",
        "distinct($rows.row)",
    ),
    (
        r"@ is sorted in (?:strictly )?(?:ascending|increasing) order,? and (?:all )?(?:the |its )?\w+ are (?:unique|distinct)",
        "strictly_increasing(_.row)",
    ),
    (r"(\w+) is a permutation of (\w+)", "$1 in $2; adds($2);removes($1); $1.length == $2.length"),
    (r"sum of (\w+) is (?:equal to )?#", "sum($1) = $2"),
    (r"there is (?:exactly|only) one ('.'|-?\d+) cell", "count($grid, $1) = 1"),
    (
        r"(?:given trees|nodes?) (?:will )?ha(?:ve|s) (?:a )?values? in the range \[#, ?#\]",
        "$1 <= $nodes <= $2",
    ),
    (r"@ and (\w+) are (?:not equal|different)", "_ != $2"),
    (
        r"(?:input |given )?graph is (?:a )?(?:DAG|directed acyclic graph|directed and acyclic)",
        "dag($edges.ends)",
    ),
    (
        r"(?:there (?:are|is) no|(?:the )?graph (?:has no|does not contain|contains no)) (?:repeated|duplicate|multiple|parallel) (?:edges?|roads|connections)(?: (?:or|and)(?: no)? self.?(?:loops|edges))?(?: in the graph)?|there is at most one (?:edge|road) (?:between|connecting) .*|edges are (?:distinct|unique)",
        "simple($edges.ends) ‖ distinct(($edges.ends))",
    ),
    (
        r"(?:there are no|(?:the )?graph (?:has no|does not contain)) self.?(?:loops|edges)",
        "$edges[i][0] != $edges[i][1]",
    ),
    (
        r"(?:the )?(?:pairs? )?[(\[](\w+\[[ij]\]\[\d\], ?\w+\[[ij]\]\[\d\])[)\]] (?:are|is) (?:pairwise )?(?:unique|distinct)",
        "distinct(($1))",
    ),
    (r"(\w+), (\w+),? and (\w+) are pairwise distinct", "distinct($1, $2, $3)"),
    (
        r"%@ (?:times? |values? )?(?:are|is) (?:pairwise |all )?(?:unique|distinct)|@ (?:contains?|consists? of|has) (?:only )?(?:pairwise )?(?:unique|distinct) \w+|@ (?:contains?|has) no duplicates?(?: \w+)?|there are no duplicates? (?:\w+ )?in @|@ does not contain (?:repeated|duplicate) \w+",
        "distinct(_.row)",
    ),
    (
        r"%@ (?:is|are) (?:sorted in (?:a )?)?strictly (?:increasing|ascending)(?: order| array)?",
        "strictly_increasing(_.row) ‖ _[j] < _[j + 1]",
    ),
    (
        r"%@ (?:is|are) (?:sorted|(?:sorted in )?(?:an? )?(?:non-?decreasing|ascending)(?: order| array)?)",
        "sorted(_.row) ‖ _[j] <= _[j + 1]",
    ),
    (
        r"%@ (?:is|are) sorted in (?:an? )?increasing order",
        "strictly_increasing(_.row) ‖ sorted(_.row)",
    ),
    (r"%@ (?:is|are) sorted in (?:a )?(?:non-increasing|descending) order", "_[i] >= _[i + 1]"),
    (r"\w+ is sorted by @ in (?:a )?(?:non-decreasing|ascending) order", "sorted(_)"),
    (r"\w+ is sorted by @ in (?:a )?(?:strictly )?increasing order", "strictly_increasing(_)"),
    (r"@ (?:is|are) (?:a )?permutations? of .*\d.*", "permutation(_) ‖ permutation(_, 0)"),
    (r"@ (?:is|are) (?:an )?even(?: integers?| numbers?)?", "_ % 2 = 0"),
    (r"@ (?:is|are) (?:an )?odd(?: integers?| numbers?)?", "_ % 2 = 1"),
    (r"([\w.]+\.length) is even", "$1 % 2 = 0"),
    (r"([\w.]+) is (?:a multiple of|divisible by) #", "$1 % ($2) = 0"),
    (r"@ is a prime(?: number)?", "prime(_)"),
    (r"@ (?:is|are) (?:an? )?(?:integers? )?in the range \[#, ?#\]", "$2 <= _ <= $3"),
    (
        r"@ (?:is|are) (?:one of the|an? \w+ (?:from|of|in) the array|in) (\w+)|@ exists? in (\w+)",
        "_ in $2",
    ),
    (
        r"(?:sum|total) of (?:the |all )*(?:elements of )?([\w.\[\]]+) (?:does not exceed|is at most|will not exceed|is (?:less|smaller) than or equal(?: to)?) #",
        "sum($1) <= $2",
    ),
    (
        r"(?:total length|sum of (?:the )?lengths) of (?:all )?(?:the )?(?:strings|words) in (\w+) (?:does not exceed|is at most) #",
        "sum($1[i].length) <= $2",
    ),
    (
        r"@ (?:does not|do not|doesn't|cannot) (?:have|contain) (?:any )?leading (?:zero(?:e?s)?|0's)(?: except .*)?|@ (?:has|have|contains?) no leading zeros?",
        "_[0] != \"0\" ‖ _[0] != 0 ‖ _.length = 1 or _[0] != \"0\" ‖ _.length = 1 or _[0] != 0",
    ),
    (
        r"there is (?:exactly|only) one ('.'|\x22.\x22|-?\d+)(?: cell)? in (?:the )?(\w+)",
        "count($2, $1) = 1",
    ),
    (r"there is at least one ('.'|\x22.\x22|-?\d+) in (?:the )?(\w+)", "count($2, $1) >= 1"),
    (r"(\w+) (?:contains|has) at least one ('.'|\x22.\x22|\d+)", "count($1, $2) >= 1"),
    (r"(\w+) (?:contains|has) exactly one ('.'|\x22.\x22|\d+)(?: character)?", "count($1, $2) = 1"),
    (r"(\w+\[\d+\]) is (?:equal to )?('.'|-?\d+)", "$1 == $2"),
    (r"@ is a (?:valid|balanced) parentheses string", "balanced(_)"),
    (
        r"@ (?:is|are) (?:an? )?integers?|[\w\[\]]+ ==? \[.*\]|.* may (?:contain|have) (?:duplicate|multiple|self|repeated).*|answers? within .*|.* is either true or false|answer is unique.*|there (?:can|may) be .*|at least one call .*|.*\?",
        "",
    ),
];

static COMPILED: LazyLock<Vec<Regex>> = LazyLock::new(|| {
    let expanded = |source: &str| source.replace('%', ITEMS).replace('@', PATHS).replace('#', TERM);
    RULES.iter().map(|(source, _)| compile(&format!("(?i)^(?:{})$", expanded(source)))).collect()
});

pub fn read(page: &Page, examples: &Examples, columns: &Columns) -> Vec<Reading> {
    let passed = examples.all_passed();
    let constraints = page.constraints.iter().map(|it| constraint(it, columns, &passed));
    constraints.chain(page.story.iter().filter_map(|it| of_story(it, columns, &passed))).collect()
}

fn constraint(sentence: &str, columns: &Columns, passed: &[Passed]) -> Reading {
    let plain = normal(sentence).replace('`', "");
    let mut reading = Reading { sentence: sentence.into(), is_whole: true, ..Reading::default() };
    for text in columns.spelt_out(&plain, passed) {
        // What follows "i.e." says the same, and more exactly.
        let restated = pattern!(r"\(i\.e\.,? (.*)\)\.?$").captures(&text);
        let of = |text: &str| claims(&without_frame(text));
        let before = restated.as_ref().and_then(|it| Some(&text[..it.get(0)?.start()]));
        match of(&text).or_else(|| of(&restated?[1])).or_else(|| of(before?)) {
            Some(claims) => reading.claims.extend(claims),
            None => reading.is_whole = false,
        }
    }
    Reading { hints: hints(&plain, &subjects(&plain, passed)), ..reading }
}

/// The lists that `text` names, or else all of them.
fn subjects(text: &str, passed: &[Passed]) -> Vec<String> {
    let lists = |some: Vec<&Passed>| {
        some.into_iter().filter(|it| it.depth() > 0).map(|it| it.name.clone()).collect::<Vec<_>>()
    };
    Some(lists(mentioned(text, passed)))
        .filter(|it| !it.is_empty())
        .unwrap_or_else(|| lists(passed.iter().collect()))
}

fn without_frame(text: &str) -> String {
    let opening = words!(
        r"^(also, |notes?: |note that |it(?: is|'s) (also )?guaranteed (that )?|(the )?(inputs?|test ?cases|tests) (is|are|will be) generated (such |so |in a way )?that:? |you (may|can) assume (that )?)*(both (of )?(the )?|each |every |all (of )?(the )?|the (given )?)?"
    );
    let text = opening.replace(text.trim().trim_end_matches('.'), "");
    let text =
        pattern!(r"\b(is|are) guaranteed to be\b|\bwill (always )?be\b").replace_all(&text, "is");
    pattern!(r"\b(is|are) guaranteed to ").replace_all(&text, "").trim().to_owned()
}

fn claims(text: &str) -> Option<Vec<Claim>> {
    let paths =
        |list: &str| pattern!(r",? and |, ").split(list).map(str::to_owned).collect::<Vec<_>>();
    for (rule, (_, template)) in COMPILED.iter().zip(RULES) {
        let Some(found) = rule.captures(text) else { continue };
        let parts: Vec<&str> = found.iter().skip(1).flatten().map(|it| it.as_str()).collect();
        let filled = (1..).zip(&parts).fold(template.to_string(), |it, (number, part)| {
            it.replace(&format!("${number}"), part)
        });
        let subjects =
            if about(template, "") == *template { vec![String::new()] } else { paths(parts[0]) };
        let conditions = subjects.iter().flat_map(|path| {
            filled.split("; ").filter(|it| !it.is_empty()).map(|it| about(it, path))
        });
        return Some(conditions.map(Claim::Holds).collect());
    }
    if let Some(found) = words!(r"words in (\w+(?:\[i\])?).* separated by (?:a |exactly one )?(?:single )?spaces?$|^(\w+(?:\[i\])?).* (?:not|no) .*leading (?:or|and) trailing spaces|(?:no|not).* leading or trailing spaces|separated by (?:a )?single spaces?").captures(text) {
        let subject = found.get(1).or(found.get(2)).map(|it| it.as_str()).filter(|it| !it.eq_ignore_ascii_case("there"));
        return Some(vec![Claim::Words(subject.unwrap_or("$texts").into())]);
    }
    static MADE_OF: LazyLock<Regex> = LazyLock::new(|| {
        let verb = r"(?:both |only |will |can |may )*(?:consists?|contains?|has|have|is|are|be)(?: only)?(?: composed| made up)?(?: of)?";
        compile(&format!("(?i)^{ITEMS}(?:string |array )?{PATHS} {verb} (.*)$"))
    });
    if let Some(found) = MADE_OF.captures(text)
        && let Some((members, true)) =
            Members::read(&pattern!(r"(^| )(\d)'s").replace_all(&found[2], " $2"))
    {
        let path = |it: String| {
            if ["strings", "words", "string"].contains(&&*it.to_lowercase()) {
                "$texts".into()
            } else {
                it
            }
        };
        return Some(
            paths(&found[1])
                .into_iter()
                .map(|it| Claim::Among(path(it), members.clone()))
                .collect(),
        );
    }
    formula(text)
}

fn formula(text: &str) -> Option<Vec<Claim>> {
    let (formula, range) =
        match pattern!(r"^(.*?),? (?:for|where) (?:all |each |every )?(.*)$").captures(text) {
            Some(found) => (found.get(1)?.as_str(), found.get(2)?.as_str()),
            None => (text, ""),
        };
    let is_prose = pattern!(r"[A-Za-z]\w* [A-Za-z]")
        .is_match(&formula.replace(" and ", ", ").replace(" or ", ", "));
    (formula.contains(['<', '>', '=']) && !is_prose).then_some(())?;
    if formula.contains(" or ") {
        return Some(vec![Claim::Holds(formula.into())]);
    }
    let mut claims = chains(&formula.replace(" and ", ", "));
    // The first item is often a root, and an exception.
    if pattern!(r"^(1 <= i|i >= 1|i > 0|0 < i|i != 0)").is_match(range) {
        for claim in &mut claims {
            if let Claim::Holds(chain) = claim {
                *chain = format!("{chain} ‖ i = 0 or {chain}");
            }
        }
    }
    Some(claims)
}

/// A story says much of the task and little of the input, so only promises count.
fn of_story(sentence: &str, columns: &Columns, passed: &[Passed]) -> Option<Reading> {
    let is_promise = words!(
        r"guaranteed|you (may|can) assume|(inputs?|cases|tests) (is|are) generated|will always|always (has|have|exists?|be valid)"
    );
    if is_promise.is_match(sentence)
        && !words!("infinite|optimal|unlimited|fit in|answer is (guaranteed to be )?unique")
            .is_match(sentence)
    {
        return Some(constraint(sentence, columns, passed));
    }
    let plain = normal(sentence);
    let given = words!(r"[,.] (please )?(return|find|determine|check|remove|count|compute|write|design|implement)\b").split(&plain).next()?;
    let is_given =
        words!(r"^(you are |you're )?(also )?given\b|^there (is|are|exists)|^you have|is given")
            .is_match(given);
    let (named, text) = (mentioned(given, passed), given.replace('`', ""));
    let mut claims = Vec::new();
    if let Some(list) = named.iter().find(|it| it.depth() > 0 || it.is_text()) {
        let size = pattern!(r"\b(\w) ?[x*] ?(\w)\b")
            .captures(&text)
            .filter(|_| list.depth() + usize::from(list.is_text()) > 1);
        claims.extend(size.iter().flat_map(|it| {
            [
                format!("{}.length == {}", list.name, &it[1]),
                format!("{}[i].length == {}", list.name, &it[2]),
            ]
        }));
    }
    for found in pattern!(r"(\w+)(?: and (\w+))?,? (?:both |each )?of (?:the same |equal )?(?:length|size) ([a-z]\b(?: [-+] \d)?)").captures_iter(&text) {
        let names = [found.get(1), found.get(2)].into_iter().flatten().map(|it| it.as_str());
        let names = names.filter(|name| passed.iter().any(|it| it.name == *name));
        claims.extend(names.map(|name| format!("{name}.length == {}", &found[3])));
    }
    if let Some(found) =
        pattern!(r"(\w+) and (\w+),? of (?:lengths?|sizes?) ([a-z]) and ([a-z])\b").captures(&text)
    {
        claims = vec![
            format!("{}.length == {}", &found[1], &found[3]),
            format!("{}.length == {}", &found[2], &found[4]),
        ];
    }
    let is_intricate = words!(
        r"\bvalid\b|rotated|balanced|(complete|perfect|full) binary|exactly (one|once|two)|mountain|except|traversal|expression|anagram|palindrom|shuffled|non-overlapping|encoded|format"
    );
    // What stands before an argument's name says what it is.
    let end = named.last().and_then(|it| text.rfind(&format!(" {}", it.name)));
    let is_doubtful = is_given && is_intricate.is_match(&text[..end.unwrap_or(0)]);
    // "n different courses" says nothing of their values.
    let cues =
        pattern!(r"\b(different|no two|repeated|duplicates?|reach\w*)\b").replace_all(&text, "");
    let hints = if is_given { hints(&cues, &subjects(given, passed)) } else { Vec::new() };
    let reading = Reading {
        sentence: sentence.into(),
        claims: claims.into_iter().map(Claim::Holds).collect(),
        is_whole: !is_doubtful,
        is_guess: false,
        hints,
        is_of_story: true,
    };
    (is_given || !reading.claims.is_empty()).then_some(reading)
}
