//! Gives each value of an array as many places as it must have, and moves few.

use crate::condition::Tally;
use crate::draft::Draft;
use crate::draw::Stretch;
use crate::expr::Expr;
use crate::random::shuffle;
use crate::table::Place;
use crate::tree::VariableId;
use crate::value::Value;
use rustc_hash::FxHashMap;
use std::cmp::Reverse;

/// Values, each with how often it occurs.
type Shares = Vec<(i64, usize)>;

impl Draft<'_> {
    pub(super) fn retally(&mut self, id: VariableId, tally: &Tally, place: Place) -> Option<()> {
        let rows = self.rows_with(id, self.table.group(self.tree, id, place).ok()?);
        let values = rows.iter().map(|&row| self.table.columns[id][row].as_small());
        let values: Vec<i64> = values.collect::<Option<_>>()?;
        let small = |expr: &Expr| self.eval().number(expr, place).ok()?.small();
        let times = |expr| usize::try_from(small(expr)?).ok();
        let shares = match tally {
            Tally::Occurs { least, most, singles } => {
                let range = Stretch::within(&self.eval().bounds(id, place)?)?;
                let allowed = (times(least)?.max(1), times(most)?.max(1));
                within_times(&values, range, allowed, times(singles)?)?
            }
            Tally::Covers { first, last } => covering(&values, small(first)?, small(last)?)?,
        };
        let mut left: FxHashMap<i64, usize> = shares.iter().copied().collect();
        let mut stays = |value| left.get_mut(value).filter(|it| **it > 0).map(|it| *it -= 1);
        let kept: Vec<Option<i64>> = values.iter().map(|it| stays(it).map(|()| *it)).collect();
        let mut spare: Vec<i64> =
            shares.iter().flat_map(|(value, _)| std::iter::repeat_n(*value, left[value])).collect();
        if !self.is_edit() {
            shuffle(&mut spare, self.random);
        }
        let mended = kept.into_iter().map(|it| it.or_else(|| spare.pop()).map(Value::small));
        let mended: Vec<Value> = mended.collect::<Option<_>>()?;
        self.work += mended.len();
        self.rewrite(id, place, |values| values.clone_from_slice(&mended)).then_some(())
    }
}

/// The commonest first.
fn shares_of(values: &[i64]) -> Shares {
    let mut sorted = values.to_vec();
    sorted.sort_unstable();
    let mut shares: Shares = sorted.chunk_by(|a, b| a == b).map(|it| (it[0], it.len())).collect();
    shares.sort_by_key(|&(_, times)| Reverse(times));
    shares
}

fn within_times(
    values: &[i64],
    range: Stretch,
    (least, most): (usize, usize),
    singles: usize,
) -> Option<Shares> {
    let (mut shares, rest) = (shares_of(values), values.len().checked_sub(singles)?);
    let (fewest_kinds, most_kinds) = (rest.div_ceil(most), rest / least);
    (least <= most && fewest_kinds <= most_kinds).then_some(())?;
    let kinds = shares.len().saturating_sub(singles).clamp(fewest_kinds, most_kinds);
    let taken: FxHashMap<i64, usize> = shares.iter().copied().collect();
    let start = range.clamp(values.iter().copied().min().unwrap_or_default().into());
    let fresh = (start..=range.most).chain((range.least..start).rev());
    let fresh = fresh.filter(|it| !taken.contains_key(it)).map(|it| (it, 0));
    shares = shares.into_iter().chain(fresh).take(kinds + singles).collect();
    (shares.len() == kinds + singles).then_some(())?;

    let (usual, single) = shares.split_at_mut(kinds);
    single.iter_mut().for_each(|(_, times)| *times = 1);
    usual.iter_mut().for_each(|(_, times)| *times = (*times).clamp(least, most));
    let mut total: usize = usual.iter().map(|it| it.1).sum();
    for (_, times) in usual {
        let others = total - *times;
        *times = rest.saturating_sub(others).clamp(least, most);
        total = others + *times;
    }
    Some(shares)
}

fn covering(values: &[i64], first: i64, last: i64) -> Option<Shares> {
    (last.abs_diff(first) < values.len() as u64).then_some(())?;
    let mut shares = shares_of(values);
    let taken: FxHashMap<i64, usize> = shares.iter().copied().collect();
    let missing: Shares =
        (first..=last).filter(|it| !taken.contains_key(it)).map(|it| (it, 1)).collect();
    let mut owed = missing.len();
    for (value, times) in &mut shares {
        let given = owed.min(*times - usize::from((first..=last).contains(value)));
        (*times, owed) = (*times - given, owed - given);
    }
    Some([shares, missing].concat())
}
