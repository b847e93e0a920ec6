//! Restores the powers that copying flattened.

use regex_lite::Captures;

use crate::Mend;
use crate::pattern::pattern;

/// `109` as `10^9`, where a bound stands and no author would have meant the plain number.
pub fn with_powers(body: &str, only_bounds: bool, mended: &mut Vec<Mend>) -> String {
    let numbers =
        pattern!(r"((?:<=|[≤≦<⋅·×*]) ?[-−]?)?(\d(?:[\d.]|,\d{3})*\d(?:[-−]\d+)?)( ?[≤≦<])?");
    let plain = plain_ends(body);
    let mend = |found: &Captures| {
        let (before, after) = (found.get(1).map_or("", |it| it.as_str()), found.get(3));
        let is_bound = || {
            let (start, end) = found.get(0).map_or((0, 0), |it| (it.start(), it.end()));
            !before.is_empty() || after.is_some() || is_worded_bound(&body[..start], &body[end..])
        };
        let is_plain = found.get(2).is_some_and(|number| plain.contains(&number.start()));
        let power = power(&found[2], before).filter(|_| !is_plain && (!only_bounds || is_bound()));
        let Some([base, exponent, rest]) = power else { return found[0].to_owned() };
        let mend = Mend { from: found[2].to_owned(), to: format!("{base}^{exponent}{rest}") };
        if !mended.contains(&mend) {
            mended.push(mend);
        }
        format!("{before}{base}^{{{exponent}}}{rest}{}", after.map_or("", |it| it.as_str()))
    };
    numbers.replace_all(body, mend).into_owned()
}

/// Whether the words around a number make it a bound.
fn is_worded_bound(before: &str, after: &str) -> bool {
    let leads = "at most|up to|more than|greater than|larger than|less than|exceed|exceeds|exceeding\
        |or equal to|1 and|0 and|1 to|0 to|최대|~";
    leads.split('|').any(|words| before.trim_end().ends_with(words))
        || ["이하", "미만", "보다", "까지", "을 넘", "를 넘", "개 이하", "以下", "未満"]
            .iter()
            .any(|words| after.trim_start().starts_with(words))
}

/// The base, the exponent and what is taken off, if `number` is more often a power than itself
/// after the signs `before`.
fn power<'a>(number: &'a str, before: &str) -> Option<[&'a str; 3]> {
    let anywhere =
        pattern!(r"^(10)([3-9]|1[0-8])([-−]\d)?$|^(2)(3[12]|6[34])([-−]1)?$|^(10)([-−]\d+)$");
    let as_a_bound = pattern!(r"^(2)(20|30|6[02])([-−]1)?$").captures(number);
    let is_bound = match before.contains(['≤', '≦', '=']) {
        true => number != "220",
        false => before.contains('<'),
    };
    let found = anywhere.captures(number).or(as_a_bound.filter(|_| is_bound))?;
    let mut parts = found.iter().skip(1).flatten().map(|part| part.as_str());
    Some([parts.next()?, parts.next()?, parts.next().unwrap_or_default()])
}

/// Where the numbers start that the other end of their range shows to be no powers: rooms 101 to
/// 109, or heights from 105 to 210.
fn plain_ends(body: &str) -> Vec<usize> {
    let range = pattern!(
        r"(?:^|[^-−\d,.⋅·×*])(\d+) ?(?:[≤≦<][^≤≦<\n\d]{1,30}[≤≦<]=?|[a-z가-힣]{0,2} ?이상|~|to|and) ?(\d+)(?:$|[^-−\d,⋅·×*]|,\D)"
    );
    let plain = |found: Captures| {
        let (low, high) = (found.get(1)?, found.get(2)?);
        let (least, most) = (low.as_str().parse::<u64>().ok()?, high.as_str().parse().ok()?);
        let (end, is_plain) = match (power(low.as_str(), ""), power(high.as_str(), "<")) {
            (Some(["10", exponent, _]), None) => (low, high.len() <= exponent.parse().ok()?),
            (None, Some(["10", ..])) => (high, least > 100 && least != 1000),
            (None, Some(_)) => (high, least > 10),
            _ => return None,
        };
        (is_plain && least <= most).then_some(end.start())
    };
    range.captures_iter(body).filter_map(plain).collect()
}
