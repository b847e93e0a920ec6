//! The sentences that LeetCode uses again and again, each with its conditions.

use super::claims::{Claim, about};
use crate::pattern::{compile, pattern};
use regex_lite::Regex;
use std::sync::LazyLock;

pub const PATHS: &str =
    r"([\w$]+(?:\.val|\[[^\]]*\])*(?:(?:,? and |, )[\w$]+(?:\.val|\[[^\]]*\])*)*)";
const LITERALS: &str = r"((?:'.'|\x22.\x22|-?\d+)(?:(?:,? and |, )(?:'.'|\x22.\x22|-?\d+))*)";
const TERM: &str = r"([-\w^*+/ .()]+?)";
pub const ITEMS: &str = r"(?:(?:the |given )*(?:values?|integers?|elements?|strings?|numbers?|words?|characters?|letters?|pairs?|points?|names?|ids?|\w+s) (?:of|in) (?:the )?(?:array )?)?";

/// A whole sentence, and its conditions. `@` is a list of paths, for each of which `_` stands; `#`
/// is a term; `&` is a list of literals, like `@`; and `%` is "the values of" or the like.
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
        r"(?:there (?:is|are) )?(?:at most|no more than) # (?:total |function )?(?:calls|operations|queries)\b.*|(?:total )?number of (?:calls|operations|queries)\b.* (?:does not exceed|will not exceed|is at most) #|.* is called at most # times",
        "1 <= $calls.length <= $1 ‖ 1 <= $calls.length",
    ),
    (
        r"(?:the )?(?:given )?(?:input|graph|edges\d?(?: and edges\d)?|roads|connections) (?:represents?|forms?|is) (?:a )?(?:valid )?trees?",
        "tree($edges.ends)",
    ),
    (
        r"(?:\w+ array )?(par\w*) represents? a valid tree",
        "rooted($1, -1, 0); $1[0] == -1 ‖ $1[0] >= -1",
    ),
    (
        r"(\w+) is (?:a permutation|an anagram|a rearrangement) of (\w+)",
        "$1 in $2; adds($2);removes($1); $1.length == $2.length",
    ),
    (r"@ represents? a valid binary tree", "-1 <= _[i] < i; i = 0 or _[i] >= 0"),
    (
        r"(?:input |given )?graph is connected|(?:you can reach|there is (?:at least one|a) path between) (?:any|every|all) [\w ]*",
        "connected($edges.ends)",
    ),
    (r"there is (?:at least one|a) path between # and #", "connected($edges.ends, $1, $2)"),
    (r"(?:given )?input is a tree and there is no repeated edges", "tree($edges.ends)"),
    (
        r"@ (?:is|are) (?:valid times )?in the format \x22?hh:mm\x22?",
        "00 <= _.field0 <= 23; 00 <= _.field1 <= 59",
    ),
    (
        r"@ (?:is|are) (?:valid times )?in the format \x22?hh:mm:ss\x22?",
        "00 <= _.field0 <= 23; 00 <= _.field1 <= 59; 00 <= _.field2 <= 59",
    ),
    (
        r"[\w ]+ (?:follows?|(?:is|are) in) the \x22?hh:mm\x22? format",
        "00 <= $texts.field0 <= 23; 00 <= $texts.field1 <= 59",
    ),
    (
        r"[\w ]+ (?:valid|calendar) dates? between (?:the years |Jan\w* 1\S* )(\d{4}) and (?:Dec\w* 31\S* )?(\d{4})(?: \(\w+ inclusive\))?",
        "$1 <= $texts.field0 <= $2; 01 <= $texts.field1 <= 12; 01 <= $texts.field2 <= 31; \
         $texts.field2 <= 30 or $texts.field1 in {1, 3, 5, 7, 8, 10, 12}; \
         $texts.field1 != 2 or $texts.field2 <= 28 or $texts.field2 = 29 and $texts.field0 % 4 = 0 and ($texts.field0 % 100 != 0 or $texts.field0 % 400 = 0)",
    ),
    (r"\w+\[4\] == \w+\[7\] == '-',? and all other .* digits", "$texts.field1 >= 01"),
    (r"there exists? (?:some|a) node in the tree (?:where|with) Node.val == (\w+)", "$1 in $nodes"),
    (
        r"there (?:is|exists) at least one \w+ i (?:where|such that) (\w+\[i\] \S+ \S+)",
        "some i: $1",
    ),
    (r"half of the \w+ in (\w+) are (?:even|odd)", "2 * sum($1 % 2) = $1.length"),
    (
        r"@ (?:does not|doesn't) (?:begin|start) or end with a space",
        "_[0] != ' '; _[_.length - 1] != ' '",
    ),
    (r"@ (?:contains|has) no two consecutive spaces", "_[j] != ' ' or _[j + 1] != ' '"),
    (r"(\w+) contains every integer from 1 to \w+ exactly once", "permutation($1)"),
    (r"\[(\S+, \S+)\] != \[\w+\[j\]\S+, \w+\[j\]\S+\]", "distinct(($1))"),
    (
        r"(?:given )?(?:points|intervals|positions|coordinates|pairs|rectangles) are (?:unique|distinct)",
        "distinct($rows.row)",
    ),
    (
        r"@ is sorted in (?:strictly )?(?:ascending|increasing) order,? and (?:all )?(?:the |its )?\w+ are (?:unique|distinct)",
        "strictly_increasing(_.row)",
    ),
    (r"sum of (\w+) is (?:equal to )?#", "sum($1) = $2"),
    (
        r"there is (?:exactly|only) one & cell|exactly one of the cells is (?:equal to )?&",
        "count($grid, _) = 1",
    ),
    (
        r"(?:given trees|nodes?) (?:will )?ha(?:ve|s) (?:a )?values? in the range \[#, ?#\]",
        "$1 <= $nodes <= $2",
    ),
    (r"@ and (\w+) are (?:not equal|different|distinct)", "_.row != $2.row ‖ _ != $2"),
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
    (
        r"(?:the )?(?:\w+ ){0,3}[(\[]((?:\w+\[[ij]\](?:\[\d\])?, ?)+\w+\[[ij]\](?:\[\d\])?)[)\]] (?:are|is) (?:pairwise )?(?:unique|distinct)",
        "distinct(($1))",
    ),
    (r"start(?:ing)? point of each interval is unique", "distinct($rows[i][0])"),
    (
        r"[\w ]*(?:list|tree) (?:will )?(?:contains?|has|have) between # and # nodes",
        "$1 <= $nodes.length <= $2",
    ),
    (r"node in the [\w ]+ has # <= node.val <= #", "$1 <= $nodes <= $2"),
    (r"(?:linked )?(?:list|tree) is not empty", "1 <= $nodes.length"),
    (
        r"node has a (?:unique|distinct) value between # and #",
        "distinct($nodes); $1 <= $nodes <= $2",
    ),
    (r"@ contains (?:unique|distinct) values between # and #", "distinct(_); $2 <= _ <= $3"),
    (
        r"(?:\w+ )?graph (?:has|contains) no cycles|there (?:are|is) no cycles? in the \w+",
        "dag($edges.ends)",
    ),
    (
        r"(?:\w+ in )?(?:each |every )?rows?(?: of \w+)? (?:is|are) sorted in (?:ascending|non-decreasing) order",
        "$grid[i][j] <= $grid[i][j + 1]",
    ),
    (
        r"(?:\w+ in )?(?:each |every )?columns?(?: of \w+)? (?:is|are) sorted in (?:ascending|non-decreasing) order",
        "$grid[i][j] <= $grid[i + 1][j]",
    ),
    (
        r"rows and columns of \w+ (?:is|are) sorted in (?:ascending|non-decreasing) order",
        "$grid[i][j] <= $grid[i][j + 1]; $grid[i][j] <= $grid[i + 1][j]",
    ),
    (
        r"@ is a mountain(?: array)?",
        "_[0] < _[1]; _[_.length - 2] > _[_.length - 1]; _[i] != _[i + 1]; _[i] < _[i + 1] or _[i + 1] > _[i + 2]",
    ),
    (
        r"@ is (?:sorted and rotated .*|an ascending array that is possibly rotated|rotated at (?:some|an unknown) pivot)",
        "_[i] <= _[i + 1] or _[_.length - 1] <= _[0]; _[i] <= _[i + 1] or _[j] <= _[j + 1]",
    ),
    (
        r"(?:\w+ )?@ (?:is not|does not (?:appear|exist)) in (?:the )?(?:list |array )?(\w+)|\w+ (\w+) is not (\w+)",
        "_ != $2[i]",
    ),
    (r"@ represents? (?:an )?(?:valid )?integers? in the range \[#, ?#\]", "$2 <= _ <= $3"),
    (r"parentheses are (?:balanced|properly matched)", "balanced($texts)"),
    (r"calls are (?:being )?made .*in chronological order.*", "sorted(timestamp)"),
    (r"(\w+), (\w+),? and (\w+) are pairwise distinct", "distinct($1, $2, $3)"),
    (
        r"%@ (?:times? |values? )?(?:are|is) (?:pairwise |all )?(?:unique|distinct)|@ (?:contains?|consists? of|has) (?:only |a list of )?(?:pairwise )?(?:unique|distinct) \w+|@ (?:contains?|has) no duplicates?(?: \w+)?|there are no duplicates? (?:\w+ )?in @|@ does not contain (?:repeated|duplicate) \w+|character occurs at most once in @",
        "distinct(_.row)",
    ),
    (r"@ (?:is|are) (?:a )?permutations?(?: of .*\d.*)?", "permutation(_) ‖ permutation(_, 0)"),
    (r"@ (?:is|are) (?:an )?even(?: integers?| numbers?)?", "_ % 2 = 0"),
    (r"@ (?:is|are) (?:an )?odd(?: integers?| numbers?)?", "_ % 2 = 1"),
    (r"([\w.]+\.length) is even", "$1 % 2 = 0"),
    (r"([\w.]+\.length) is odd", "$1 % 2 = 1"),
    (r"@ has an even length", "_.length % 2 = 0"),
    (r"([\w.()]+) is (?:a multiple of|divisible by) #", "$1 % ($2) = 0"),
    (r"@ is a prime(?: number)?", "prime(_)"),
    (r"@ (?:is|are) (?:an? )?(?:integers? )?in the range \[#, ?#\]", "$2 <= _ <= $3"),
    (
        r"@ (?:is|are) (?:one of the|an? \w+ (?:from|of|in) the array|in) (\w+)|%@ (?:also )?(?:exists?|appears?) in (\w+)|@ is an? \w+ from (\w+)",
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
        r"there (?:is|are) (?:exactly|only) one (?:of each )?(?:characters? )?&(?: cells?)? in (?:the )?(\w+)",
        "count($2, _) = 1 ‖ count($grid, _) = 1",
    ),
    (
        r"there (?:is|are) at least one & in (?:the )?(\w+)",
        "count($2, _) >= 1 ‖ count($grid, _) >= 1",
    ),
    (r"there (?:is|are) at least two &'?s in (?:the )?(\w+)", "count($2, _) >= 2"),
    (r"there (?:is|are) at most one & in (?:the )?(\w+)", "count($2, _) <= 1"),
    (
        r"there is at least one word in @|@ (?:contains|has) at least one word",
        "count(_, \" \") < _.length",
    ),
    (
        r"@ (?:contains|has) at least two (?:different|distinct) \w+",
        "min(_) < max(_) ‖ some i: _[i] != _[0]",
    ),
    (r"(\w+) (?:contains|has) at least one ('.'|\x22.\x22|\d+)", "count($1, $2) >= 1"),
    (r"(\w+) (?:contains|has) exactly one ('.'|\x22.\x22|\d+)(?: character)?", "count($1, $2) = 1"),
    (r"(\w+\[\d+\]) is (?:equal to )?('.'|-?\d+)", "$1 == $2"),
    (r"@ is a (?:valid|balanced) parentheses string", "balanced(_)"),
    (
        r"@ (?:is|are) (?:an? )?integers?|[\w\[\]]+ ==? \[.*\]|(?:\w+ )?[\w\[\]]+ may (?:contain|have)(?: (?:and|or|between|two|duplicate|multiple|parallel|repeated|self.?\w+|\w{3,}s))+|answers? (?:within|is accepted) .*|(?:there is|\w+ (?:has|will have)) at most two digits after the decimal point[\w ]*|(?:\w+ )+valid chessboard square|four edges of the grid are .*water|(?:please )?do not use .*|you must .*|so does the output|.* is either true or false|it can be (?:shown|prove[dn]) .*|there (?:can|may) be .*|at least one call .*|.*\?",
        "",
    ),
];

static COMPILED: LazyLock<Vec<Regex>> = LazyLock::new(|| {
    let expanded = |source: &str| {
        source.replace('%', ITEMS).replace('@', PATHS).replace('#', TERM).replace('&', LITERALS)
    };
    RULES.iter().map(|(source, _)| compile(&format!("(?i)^(?:{})$", expanded(source)))).collect()
});

/// The items of "a, b and c".
pub fn paths(list: &str) -> Vec<String> {
    pattern!(r",? and |, ").split(list).map(str::to_owned).collect()
}

pub fn claims(text: &str) -> Option<Vec<Claim>> {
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
    None
}
