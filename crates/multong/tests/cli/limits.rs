//! The limits of `docs/limits.md` that are quick to reach: at each it works, past it is exit 3.

use crate::support::*;

#[test]
fn values_are_answered_at_their_limit_and_refused_past_it() {
    const MOST: [&str; 2] = ["1000000000000000000", "1000000000000000001"];
    for (line, [at, past], message) in [
        ("solve 2251 1 1 @", MOST, "10^18"),
        ("solve 12886 1 1 @", MOST, "10^18"),
        ("solve uva-10603 1 1 1 @ 1", MOST, "10^18"),
        ("solve spoj-pour1 1 1 @ 5", MOST, "10^18"),
        ("solve 14867 1 @ 1 5", MOST, "10^18"),
        ("solve cses-3213 @ 1 1", MOST, "10^18"),
        ("jugs 3 @ --states", MOST, "10^18"),
        ("jugs 3 5 --measure @", MOST, "10^18"),
        ("stones 2 @", MOST, "10^18"),
        ("jugs 1 1 1 1 1 1 1 1 1 1 @ --states", ["1 1", "1 1 1"], "limit of 12"),
        ("solve abc363-d @", ["9e9999999", "1e10000000"], "10^7 digits"),
        ("solve uva-12050 @ 0", ["9e9999999", "1e999999999999"], "10^7 digits"),
        ("solve spoj-palin 1 @", ["9e9999999", "7^12000000"], "10^7 digits"),
        ("palindrome next @", ["9e9999999", "1e10000000"], "10^7 digits"),
        ("solve 29535 @ 1", ["1e7", "10000001"], "10^7"),
        ("palindrome nth 1 --alphabet AC --length @", ["1e7", "10000001"], "10^7"),
        ("jugs 61 71 83 97 160 --states --max-memory @", ["1G", "64k"], "--max-memory"),
    ] {
        assert!(!multong(&line.replace('@', at)).answer().is_empty(), "{line}");
        let refusal = multong(&line.replace('@', past)).refusal(3);
        assert!(refusal.contains(message), "{line}: {refusal}");
    }
}

#[test]
fn a_count_past_its_limit_is_refused_before_what_it_counts_is_read() {
    for (problem, at, past) in [
        ("31835", "99999999", "100000001"),
        ("gcj-boolean-tree 1", "19999999 1", "20000001 1"),
        ("spoj-pour1", "10000000", "10000001"),
    ] {
        assert!(multong(&format!("solve {problem} {at}")).refusal(2).contains("missing"));
        assert!(multong(&format!("solve {problem} {past}")).refusal(3).contains("limit"));
    }
}

#[test]
fn a_list_of_over_a_billion_items_is_refused() {
    let start = |b| Desk::with(&[]).shell(&format!("multong solve 2251 1 {b} 1e18 | head -c 18"));
    assert_eq!(start("999999999").answer(), "999999999000000001");
    assert!(multong("solve 2251 1 1e9 1e18 --json").refusal(3).contains("--count"));
}

#[test]
fn parentheses_nest_a_million_deep() {
    let nested = |depth| format!("{}F{}", "(".repeat(depth), ")".repeat(depth));
    assert_eq!(multong_with("logic --to T --count", nested(1_000_000)).answer(), "1\n");
    multong_with("logic --to T --count", nested(1_000_001)).refusal(3);
}

#[test]
fn endless_input_is_refused() {
    let desk = Desk::with(&[]);
    for (script, code) in [
        ("yes 1 | multong solve 2251", 2),
        ("yes 1 | multong jugs --states", 3),
        ("yes 1 | multong stones", 3),
        ("yes 1 | tr -d '\\n' | multong palindrome next", 3),
        ("yes | multong solve 2251 --batch", 2),
        ("multong solve 2251 --file /dev/zero", 2),
        ("multong logic --to T --file /dev/zero", 2),
        ("ln -s /dev/zero zero.py; multong check 2251 zero.py", 3),
    ] {
        desk.shell(script).refusal(code);
    }
}

/// macOS ignores a limit on the address space.
#[test]
#[cfg(target_os = "linux")]
fn a_machine_with_less_memory_than_a_limit_needs_is_exit_3() {
    let refusal =
        Desk::with(&[]).shell("ulimit -v 100000; yes T | multong logic --to T").refusal(3);
    assert!(refusal.contains("no more memory"), "{refusal}");
}
