//! Restores the powers that copying flattened.

use regex_lite::Captures;

use crate::Mend;
use crate::pattern::pattern;

/// `109` as `10^9`, where a bound stands and no author would have meant the plain number.
pub fn with_powers(body: &str, only_formulas: bool, mended: &mut Vec<Mend>) -> String {
    let numbers = pattern!(r"([≤≦<⋅·×*] ?[-−]?)?(\d(?:[\d.]|,\d{3})*\d(?:[-−]\d+)?)( ?[≤≦<])?");
    let plain = plain_ends(body);
    let mend = |found: &Captures| {
        let (before, after) = (found.get(1).map_or("", |it| it.as_str()), found.get(3));
        let in_formula = !before.is_empty() || after.is_some();
        let is_plain = found.get(2).is_some_and(|number| plain.contains(&number.start()));
        let power =
            power(&found[2], before).filter(|_| !is_plain && (in_formula || !only_formulas));
        let Some([base, exponent, rest]) = power else { return found[0].to_owned() };
        let mend = Mend { from: found[2].to_owned(), to: format!("{base}^{exponent}{rest}") };
        if !mended.contains(&mend) {
            mended.push(mend);
        }
        format!("{before}{base}^{{{exponent}}}{rest}{}", after.map_or("", |it| it.as_str()))
    };
    numbers.replace_all(body, mend).into_owned()
}

/// The base, the exponent and what is taken off, if `number` is more often a power than itself
/// after the signs `before`.
fn power<'a>(number: &'a str, before: &str) -> Option<[&'a str; 3]> {
    let anywhere =
        pattern!(r"^(10)([3-9]|1[0-8])([-−]\d)?$|^(2)(3[12]|6[34])([-−]1)?$|^(10)([-−]\d+)$");
    let as_a_bound = pattern!(r"^(2)(20|30|6[02])([-−]1)?$").captures(number);
    let is_bound = before.contains('<') || (before.contains(['≤', '≦']) && number != "220");
    let found = anywhere.captures(number).or(as_a_bound.filter(|_| is_bound))?;
    let mut parts = found.iter().skip(1).flatten().map(|part| part.as_str());
    Some([parts.next()?, parts.next()?, parts.next().unwrap_or_default()])
}

/// Where the numbers start that the other end of their range shows to be no powers: rooms 101 to
/// 109, or heights from 105 to 210.
fn plain_ends(body: &str) -> Vec<usize> {
    let range = pattern!(
        r"(?:^|[^-−\d,.⋅·×*])(\d+) ?(?:[≤≦<][^≤≦<\n\d]{1,30}[≤≦<]|[a-z가-힣]{0,2} ?이상|~) ?(\d+)(?:$|[^-−\d,⋅·×*]|,\D)"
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
