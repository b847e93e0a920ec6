//! The fewest changes, as a shortest path through a machine with three states.
//!
//! After an operand, all that matters of what came before is the running value: [`FALSE`], [`TRUE`]
//! or, under precedence, [`SETTLED`] true by an earlier term. After an operator, it is what the
//! next operand will do: nothing, in `F &` ([`LOST`]) and in `T |` ([`WON`]), or become the running
//! value, in `T &` and in `F |` ([`OPEN`]). The two orders differ in one rule: under precedence,
//! what is won stays won to the end of the parentheses.
//!
//! A forward pass keeps the cheapest way into each state. An expression in parentheses is an
//! operand whose two values have a price each. A backward pass then follows the choices.

use super::token::{Role, Token};
use super::{Changes, Order};

const FALSE: usize = 0;
const TRUE: usize = 1;
const SETTLED: usize = 2;

const LOST: usize = 0;
const OPEN: usize = 1;
const WON: usize = 2;

/// Above every real cost, and small enough that two can be added.
const NEVER: u32 = u32::MAX / 2;

/// The fewest changes that lead into each state.
type Costs = [u32; 3];

const START: Costs = [NEVER, 0, NEVER];

/// How each state after a token was best reached: three bits a state, for the state before and
/// for the token's bit (for a `)`, the value inside). Above those, a `)` has its inner true state.
#[derive(Clone, Copy, Default)]
struct Choices(u16);

impl Choices {
    const INNER_TRUE_STATE: usize = 9;

    fn into_state(self, state: usize) -> (usize, bool) {
        let choice = usize::from(self.0) >> (3 * state);
        (choice >> 1 & 3, choice & 1 == 1)
    }
}

/// Crosses a token whose two forms have the given prices. On a tie the `favoured` form wins.
#[inline(always)]
fn cross(
    costs: Costs,
    prices: [u32; 2],
    favoured: bool,
    rule: impl Fn(usize, bool) -> usize,
) -> (Costs, Choices) {
    // Cost, tie-break and choice share one number, so that `min` picks with no branch.
    let mut best = [u64::from(NEVER) << 4; 3];
    for form in [false, true] {
        for (before, cost) in costs.into_iter().enumerate() {
            let cost = u64::from(cost + prices[usize::from(form)]);
            let way = cost << 4 | u64::from(form != favoured) << 3 | (before as u64) << 1;
            let after = rule(before, form);
            best[after] = best[after].min(way | u64::from(form));
        }
    }
    let choices = best[0] & 7 | (best[1] & 7) << 3 | (best[2] & 7) << 6;
    (best.map(|way| (way >> 4) as u32), Choices(choices as u16))
}

fn after_operator(before: usize, is_or: bool) -> usize {
    match (before, is_or) {
        (FALSE, false) => LOST,
        (FALSE, true) | (TRUE, false) => OPEN,
        _ => WON,
    }
}

fn after_operand(before: usize, value: bool, order: Order) -> usize {
    match (before, value) {
        (LOST, _) | (OPEN, false) => FALSE,
        (WON, _) if order == Order::Precedence => SETTLED,
        _ => TRUE,
    }
}

/// The cheaper of the two states in which a finished expression is true.
fn true_state(costs: Costs) -> usize {
    if costs[SETTLED] < costs[TRUE] { SETTLED } else { TRUE }
}

/// The cheapest final state with the target's value and its cost, if there is one.
fn forward(
    tokens: &[Token],
    target: bool,
    order: Order,
    changes: Changes,
    mut record: impl FnMut(Choices),
) -> Option<(usize, u32)> {
    let (mut costs, mut negated) = (START, false);
    let mut outer = Vec::new();
    for &token in tokens {
        let change = if changes.allow(token) { 1 } else { NEVER };
        let prices = [change * u32::from(token.bit()), change * u32::from(!token.bit())];
        let mut choices = Choices::default();
        // Favouring the changed form makes the backward pass change the latest tokens that it can.
        match token.role() {
            Role::Operator => (costs, choices) = cross(costs, prices, !token.bit(), after_operator),
            Role::Value => {
                let rule = |before, value| after_operand(before, value != negated, order);
                (costs, choices) = cross(costs, prices, !token.bit(), rule);
                negated = false;
            }
            Role::Not => negated ^= true,
            Role::Open => {
                outer.push((costs, negated));
                (costs, negated) = (START, false);
            }
            Role::Close => {
                let (earlier, negated) = outer.pop().expect("parentheses are balanced");
                let inner = true_state(costs);
                let rule = |before, value| after_operand(before, value != negated, order);
                (costs, choices) = cross(earlier, [costs[FALSE], costs[inner]], target, rule);
                choices.0 |= (inner as u16) << Choices::INNER_TRUE_STATE;
            }
        }
        record(choices);
    }
    let state = if target { true_state(costs) } else { FALSE };
    (costs[state] < NEVER).then_some((state, costs[state]))
}

/// The fewest changes, in O(depth) memory.
pub(super) fn fewest(
    tokens: &[Token],
    target: bool,
    order: Order,
    changes: Changes,
) -> Option<u32> {
    forward(tokens, target, order, changes, |_| {}).map(|(_, cost)| cost)
}

/// The indices of a smallest set of tokens to change, last first.
pub(super) fn cheapest_changes(
    tokens: &[Token],
    target: bool,
    order: Order,
    changes: Changes,
) -> Option<Vec<u32>> {
    let mut trail = Vec::with_capacity(tokens.len());
    let (mut state, cost) = forward(tokens, target, order, changes, |choices| trail.push(choices))?;
    let mut changed = Vec::with_capacity(cost as usize);
    let mut outer = Vec::new();
    for (index, (token, choices)) in tokens.iter().zip(trail).enumerate().rev() {
        if changed.len() == cost as usize {
            break;
        }
        let (before, form) = choices.into_state(state);
        match token.role() {
            Role::Value | Role::Operator => {
                state = before;
                if form != token.bit() {
                    changed.push(index as u32);
                }
            }
            Role::Not => {}
            Role::Open => state = outer.pop().expect("parentheses are balanced"),
            Role::Close => {
                outer.push(before);
                state =
                    if form { usize::from(choices.0) >> Choices::INNER_TRUE_STATE } else { FALSE };
            }
        }
    }
    Some(changed)
}
