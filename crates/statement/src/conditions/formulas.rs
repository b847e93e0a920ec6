//! From a statement's comparisons to a description's.

use super::known::Known;
use super::meanings::digit_range;
use super::scope::{Indexing, Scope};
use super::{Claim, Claims, for_all, just};
use crate::layout::is_numeral;
use crate::math::{Chain, Expr, listed};

impl Scope<'_> {
    pub fn formula(&self, chain: &Chain) -> Claims {
        if chain.items().any(|item| *item == Expr::Dots) {
            return self.monotonic(chain);
        }
        if let ([left, right], &[relation]) = (&chain.sides[..], &chain.relations[..]) {
            let is_set = relation == '∈' && matches!(right[..], [Expr::Set(_)]);
            let right = if is_set && let Expr::Set(items) = &right[0] { items } else { right };
            match (&left[..], relation, &right[..]) {
                (_, '∈' | '=', [Expr::Run { first, last, .. }]) if first.named().is_none() => {
                    let sides = vec![vec![(**first).clone()], left.clone(), vec![(**last).clone()]];
                    return self.formula(&Chain { sides, relations: vec!['≤', '≤'] });
                }
                (_, '∈', [Expr::Run { .. }]) => return None,
                ([value], '=', [Expr::Binary('^', base, exponent)])
                    if exponent.bare_name().is_some_and(|it| self.is_free(it)) =>
                {
                    let name = self.of(&self.only(value)?)?.value.name.clone();
                    return Some(vec![Claim::Powers(name, base.constant().filter(|&it| it > 1)?)]);
                }
                _ if is_set || (relation == '=' && right.len() > 1) => {
                    return self.one_of(&self.each(left)?, right);
                }
                ([ours], '∉', [Expr::Set(theirs)]) if let [theirs] = &theirs[..] => {
                    let is_list = |it: &Expr| self.of(it).is_some_and(|it| it.dimensions() == 1);
                    let [ours, theirs] = [ours, theirs].map(|it| self.only(it).filter(is_list));
                    return just(format!("{}[i] != {}[j]", ours?, theirs?));
                }
                // `(P_1, …, P_N) ≠ (1, …, N)`.
                ([run @ Expr::Run { .. }], '≠', [Expr::Run { first, .. }])
                    if first.constant() == Some(1) =>
                {
                    return just(format!("some i: {}[i] != i", self.only(run)?));
                }
                ([left], '≠', [right]) if let Some(claim) = self.all_differ(left, right) => {
                    return Some(vec![claim]);
                }
                _ => {}
            }
        }
        let chain = self.chain(chain)?;
        // `u ≠ v`, where two lines each have a `u` and a `v`.
        let rows = |side: &[Expr]| for_all(side, |it| Some(vec![self.of(it)?.row]));
        if let [left, right] = &chain.sides[..]
            && let Some([first, second, ..]) = rows(left).as_deref()
            && first != second
            && rows(left) == rows(right)
        {
            let pair = |(a, b): (&Expr, &Expr)| Chain::of(a.clone(), chain.relations[0], b.clone());
            return Some(left.iter().zip(right).map(pair).map(Claim::Chain).collect());
        }
        let digits = chain.range().and_then(|(least, cells, most)| {
            cells.iter().map(|cell| digit_range(self.of(cell)?, least, most)).collect()
        });
        let whole = self.range_of_all(&chain);
        digits.or_else(|| Some([chain].into_iter().chain(whole).map(Claim::Chain).collect()))
    }

    /// `1 ≤ b_1 < b_2 < b_3 ≤ 30` bounds the whole of a list that has no more.
    fn range_of_all(&self, chain: &Chain) -> Option<Chain> {
        let [least, members @ .., most] = &chain.sides[..] else { return None };
        let list = self.of(&members.get(1)?[0])?;
        let is_member =
            |side: &Vec<Expr>| self.of(&side[0]).is_some_and(|it| it.value == list.value);
        let is_whole = list.extent()?.constant()? == members.len() as i64
            && members.iter().all(is_member)
            && !chain.has("≥>=≠");
        is_whole.then(|| list.within(Some(least[0].clone()), Some(most[0].clone())))
    }

    /// "Its length is L (1 ≤ L ≤ 9)" is all that names a text, which is then called L itself.
    pub fn with_lengths(&self, chain: &Chain) -> Chain {
        let is_a_word = |it: &&Known| it.is_text() && !it.seen.iter().all(|it| is_numeral(it));
        let mut chain = chain.clone();
        if !chain.has("=≠∈∉") && chain.items().any(|it| it.constant().is_some()) {
            for item in chain.sides.iter_mut().flatten() {
                let meant = item.bare_name().map_or(Vec::new(), |it| self.lookup(it, &[]));
                if !meant.is_empty() && meant.iter().all(is_a_word) {
                    *item = Expr::Bars(Box::new(item.clone()));
                }
            }
        }
        chain
    }

    pub fn chain(&self, chain: &Chain) -> Option<Chain> {
        self.indexed(chain, &self.indexing(chain))
    }

    pub fn indexed(&self, chain: &Chain, indexing: &Indexing) -> Option<Chain> {
        (!chain.has("∈∉")).then_some(())?;
        let side = |items: &Vec<Expr>| {
            let mut items = for_all(items, |item| self.translate(item, indexing))?;
            items.dedup();
            Some(items)
        };
        let sides: Vec<Vec<Expr>> = chain.sides.iter().map(side).collect::<Option<_>>()?;
        sides.iter().flatten().any(|item| !item.names().is_empty()).then_some(())?;
        Some(self.written(Chain { sides, relations: chain.relations.clone() }))
    }

    /// With its constants as its values are written: quoted, padded, or with decimal places.
    pub fn written(&self, mut chain: Chain) -> Chain {
        let known = chain.items().filter_map(|item| self.of(item)).rfind(|it| !it.is_count);
        let Some(known) = known else { return chain };
        let is_equation = !chain.has("≤<≥>∈∉");
        for item in chain.sides.iter_mut().flatten().filter(|item| item.names().is_empty()) {
            *item = match (&*item, known.is_text()) {
                (Expr::Number(word), true) if is_equation => Expr::Literal(word.clone()),
                (Expr::Literal(word), false) if word.parse::<i64>().is_ok() => {
                    Expr::Number(word.clone())
                }
                (constant, _) => known.written(constant),
            };
        }
        chain
    }

    /// Free indexes are needed only where a formula relates different elements.
    pub fn indexing(&self, chain: &Chain) -> Indexing {
        let free = |subscripts: &[Expr]| -> Vec<String> {
            let names = subscripts.iter().flat_map(Expr::names).map(|(name, _)| name);
            let is_free = |name: &&str| self.is_free(name) && self.lookup(name, &[]).is_empty();
            names.filter(is_free).map(str::to_owned).collect()
        };
        let is_summed = chain.items().any(|item| item.to_string().contains("sum("));
        let names = chain.names();
        let mut letters: Vec<String> = Vec::new();
        for letter in names.iter().flat_map(|(_, subscripts)| free(subscripts)) {
            if !letters.contains(&letter) {
                letters.push(letter);
            }
        }
        let is_offset =
            |index: &Expr| index.named().is_none() && !free(std::slice::from_ref(index)).is_empty();
        let differ = |ours: &[Expr], theirs: &[Expr]| {
            let (ours, theirs) = (free(ours), free(theirs));
            ours.len() == theirs.len() && ours != theirs
        };
        let crosses = chain.sides.windows(2).any(|pair| {
            let right = || pair[1].iter().flat_map(Expr::names);
            pair[0].iter().flat_map(Expr::names).any(|left| right().any(|it| differ(left.1, it.1)))
        });
        let is_needed = crosses
            || names.iter().any(|(name, below)| {
                below.iter().any(is_offset)
                    || (below.is_empty() && letters.iter().any(|it| it == name))
            });
        let mut values = names.iter().flat_map(|(name, below)| self.lookup(name, below));
        let first = values.find(|it| it.dimensions() > 0);
        Indexing {
            letters: if is_needed && !is_summed { letters } else { Vec::new() },
            shift: first.map_or(0, |it| it.value.first - 1),
        }
    }

    /// `1 ≤ A_1 < A_2 < … < A_N ≤ M`.
    fn monotonic(&self, chain: &Chain) -> Claims {
        let dots = chain.sides.iter().position(|side| side[0] == Expr::Dots)?;
        let (base, _) = chain.sides.get(dots + 1)?[0].named()?;
        let is_member = |side: &Vec<Expr>| side[0].indexed_name() == Some(base);
        let (first, last) =
            (chain.sides.iter().position(is_member)?, chain.sides.iter().rposition(is_member)?);
        let is_run = |side: &Vec<Expr>| is_member(side) || side[0] == Expr::Dots;
        let every = Expr::element(base, [Expr::name("i")]);
        let name = self.only(&every).filter(|_| chain.sides[first..=last].iter().all(is_run))?;
        let order = match chain.relations[dots] {
            '<' => format!("strictly_increasing({name})"),
            '≤' => format!("sorted({name})"),
            '>' => format!("{name}[i] > {name}[i+1]"),
            '≥' => format!("{name}[i] >= {name}[i+1]"),
            _ => return None,
        };
        let sides = [&chain.sides[..first], &[vec![every]], &chain.sides[last + 1..]].concat();
        let relations: Vec<char> = [&chain.relations[..first], &chain.relations[last..]].concat();
        let mut claims = vec![Claim::text(order)];
        if !relations.is_empty() {
            let loose = if "<≤".contains(chain.relations[dots]) { '≤' } else { '≥' };
            let relations =
                relations.iter().map(|&it| if it == '=' { loose } else { it }).collect();
            claims.push(Claim::Chain(self.chain(&Chain { sides, relations })?));
        }
        let ends = [first.checked_sub(1), Some(last)].into_iter().flatten();
        for at in ends.filter(|&at| chain.relations.get(at) == Some(&'=')) {
            let end = Chain { sides: chain.sides[at..at + 2].to_vec(), relations: vec!['='] };
            claims.push(Claim::Chain(self.chain(&end)?));
        }
        Some(claims)
    }

    /// `A_i ≠ A_j`, and the same for pairs.
    pub fn all_differ(&self, left: &Expr, right: &Expr) -> Option<Claim> {
        let (ours, theirs) = (left.names(), right.names());
        let is_free = |below: &[Expr]| {
            !below.is_empty()
                && below.iter().all(|it| it.named().is_some_and(|(name, _)| self.is_free(name)))
        };
        let [mut sorted, mut other] =
            [&ours, &theirs].map(|it| it.iter().map(|it| it.0).collect::<Vec<_>>());
        let is_swapped = sorted != other;
        sorted.sort();
        other.sort();
        let differ =
            ours.iter().zip(&theirs).all(|(a, b)| is_free(a.1) && is_free(b.1) && a.1 != b.1);
        // The `A` of `X_A` is a label, where each such value stands alone.
        let is_list = |(name, below): &(&str, &[Expr])| {
            self.lookup(name, below)
                .iter()
                .all(|it| it.dimensions() > 0 || it.value.label.is_empty())
        };
        (!ours.is_empty() && sorted == other && differ && ours.iter().all(is_list)).then_some(())?;
        Some(Claim::text(match self.only(left)? {
            Expr::Set(ends) => format!("simple({})", listed(&ends)),
            Expr::Tuple(ends) if is_swapped => format!("simple({})", listed(&ends)),
            subject => format!("distinct({subject})"),
        }))
    }
}
