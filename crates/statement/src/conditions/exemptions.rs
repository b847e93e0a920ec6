//! A range that is stated of the ordinary values alone, and leaves out one below them: the 0 of an
//! empty cell or of a diagonal, or the -1 that marks a place.

use super::Claim;
use super::sheet::{Sheet, Source};
use crate::math::{Chain, Expr};

struct Exemption {
    value: i64,
    /// What keeps the other values from going down as far, if anything lies between.
    gap: Option<String>,
    source: Source,
}

impl Sheet<'_> {
    /// Adds `range`, widened down to an exempt value, if there is one. `is_kept` tells whether the
    /// samples keep to it as it stands.
    pub fn add_with_exemption(&mut self, range: &Chain, is_kept: bool, source: Source) -> bool {
        let mut wider = range.clone();
        if range.relations == ['≥'] {
            wider.sides.reverse();
            wider.relations = vec!['≤'];
        }
        let Some(Exemption { value, gap, source }) = self.exemption(&wider, is_kept, source) else {
            return false;
        };
        wider.sides[0] = vec![Expr::number(value)];
        gap.iter().all(|it| self.holds_alone(it))
            && self.add(Claim::Chain(wider), source)
            && gap.is_none_or(|it| self.add(Claim::text(it), source))
    }

    fn exemption(&self, range: &Chain, is_kept: bool, source: Source) -> Option<Exemption> {
        let ([least, items, ..], ['≤', ..]) = (&range.sides[..], &range.relations[..]) else {
            return None;
        };
        let ([least], [item]) = (&least[..], &items[..]) else { return None };
        let (known, least) =
            (self.scope.of(item).filter(|it| it.name() == *item)?, least.constant()?);
        if least > 0 && !source.is_guess() && self.explains_zero(known) {
            let gap = (least > 1).then(|| format!("{item} = 0 or {least} <= {item}"));
            return Some(Exemption { value: 0, gap, source });
        }
        match least {
            _ if is_kept => None,
            0 | 1 if known.is_array() && known.seen.contains(&"-1") => Some(Exemption {
                value: -1,
                gap: (least == 1).then(|| format!("{item} != 0")),
                // What the mark stands for, and how often it occurs, is still to be said.
                source: source.sentence().map_or(source, Source::Likely),
            }),
            1.. if known.dimensions() == 2 && known.is_whole_number() => {
                let gap = format!("{item}[i][i] = 0; i = j or {least} <= {item}[i][j]");
                Some(Exemption { value: 0, gap: Some(gap), source })
            }
            _ => None,
        }
    }
}
