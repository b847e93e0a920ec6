//! The streaming chain and its twin against a brute force over all sets of changes.

use multong_core::logic::{Chain, Operator, textbook};

/// Bit i of the code is token i, so a set of changes is a mask to XOR with.
fn decode(code: u32, tokens: u32) -> (bool, Vec<(Operator, bool)>) {
    let bit = |token: u32| code >> token & 1 == 1;
    let operator = |token| if bit(token) { Operator::Or } else { Operator::And };
    (bit(0), (1..tokens).step_by(2).map(|token| (operator(token), bit(token + 1))).collect())
}

#[test]
fn every_chain_of_up_to_11_tokens_equals_brute_force() {
    for tokens in (1..=11).step_by(2) {
        let chains: Vec<_> = (0..1 << tokens).map(|code| decode(code, tokens)).collect();
        let values: Vec<_> =
            chains.iter().map(|(first, steps)| textbook::value(*first, steps)).collect();
        for (code, (first, steps)) in chains.iter().enumerate() {
            for target in [false, true] {
                let working = (0..values.len()).filter(|changes| values[code ^ changes] == target);
                let fewest = working.map(|changes| u64::from(changes.count_ones())).min().unwrap();
                assert_eq!(textbook::fewest_changes(*first, steps, target), fewest);
                for cut in 0..=steps.len() {
                    let mut chain = Chain::new(*first);
                    steps[..cut].iter().for_each(|&(operator, value)| chain.push(operator, value));
                    chain.extend(steps[cut..].iter().copied());
                    assert_eq!(chain.value(), values[code]);
                    assert_eq!(chain.fewest_changes(target), fewest, "{first} {steps:?}");
                }
            }
        }
    }
}
