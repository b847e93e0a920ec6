//! The gcd test against searches.

use multong_core::stones::{
    Error, Groups, MAX_GROUPS, MAX_STONES, Obstacle, can_equalize, textbook,
};

/// Marks `[a][b]` when a, b and total − a − b can become equal, by undoing moves from the goal.
fn backward_search(total: usize) -> Vec<Vec<bool>> {
    let mut solvable = vec![vec![false; total]; total];
    let mut waiting = if total.is_multiple_of(3) { vec![[total / 3; 3]] } else { vec![] };
    while let Some(state) = waiting.pop() {
        if std::mem::replace(&mut solvable[state[0]][state[1]], true) {
            continue;
        }
        for (doubled, giver) in [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)] {
            if state[doubled] % 2 == 0 {
                let mut earlier = state;
                earlier[doubled] /= 2;
                earlier[giver] += earlier[doubled];
                waiting.push(earlier);
            }
        }
    }
    solvable
}

fn compare_triples(limit: usize) {
    let (mut inputs, mut possible) = (0, 0);
    for total in 3..=3 * limit {
        let solvable = backward_search(total);
        for (a, row) in solvable.iter().enumerate().take(limit + 1).skip(1) {
            for b in (1..=limit).filter(|b| a + b < total && total - a - b <= limit) {
                let groups = [a, b, total - a - b].map(|size| size as u64);
                assert_eq!(can_equalize(&groups), Ok(row[b]), "{groups:?}");
                inputs += 1;
                possible += usize::from(row[b]);
            }
        }
    }
    assert_eq!(inputs, limit.pow(3));
    println!("{inputs} stone inputs agree; {possible} can become equal");
}

#[test]
fn agrees_with_the_backward_search_to_100() {
    compare_triples(100);
}

#[test]
#[ignore = "the judge's whole domain; run it with --release"]
fn whole_domain_stones() {
    compare_triples(500);
}

#[test]
fn every_obstacle_is_true_of_its_groups() {
    for code in 0..12u64.pow(4) {
        let sizes = [1, 12, 144, 1728].map(|place| code / place % 12 + 1);
        let groups = Groups::new(sizes).unwrap();
        let sum = u128::from(sizes.iter().sum::<u64>());
        assert_eq!(Ok(groups.decide().is_ok()), textbook::can_equalize(&sizes));
        assert_eq!(Ok(groups.decide().is_ok()), can_equalize(&sizes));
        match groups.decide() {
            Ok(k) => assert_eq!(u128::from((4 * groups.gcd()) << k), sum),
            Err(Obstacle::UnevenTotal { total, groups }) => {
                assert!(total == sum && groups == 4 && sum % 4 != 0);
            }
            Err(Obstacle::ShareNotMultiple { total, share, gcd }) => {
                assert!(total == sum && u128::from(4 * share) == sum);
                assert!(gcd == groups.gcd() && share % gcd != 0);
            }
            Err(Obstacle::NotPowerOfTwo { total, share, gcd, quotient }) => {
                assert!(total == sum && u128::from(4 * share) == sum && gcd == groups.gcd());
                assert!(gcd * quotient == share && !quotient.is_power_of_two());
            }
        }
    }
}

#[test]
fn limits_hold_on_both_sides() {
    assert_eq!(can_equalize(&vec![MAX_STONES; MAX_GROUPS]), Ok(true));
    assert_eq!(can_equalize(&vec![1; MAX_GROUPS + 1]), Err(Error::TooManyGroups));
    assert_eq!(can_equalize(&[1]), Err(Error::TooFewGroups));
    assert_eq!(can_equalize(&[1, 0]), Err(Error::EmptyGroup(1)));
    assert_eq!(can_equalize(&[MAX_STONES + 1, 1]), Err(Error::TooManyStones(0)));
    assert_eq!(textbook::can_equalize(&[]), Err(Error::TooFewGroups));
}
