//! Shows which rules read a sentence: `cargo run -p multong-statement --example rules -- 'N is odd.'`

fn main() {
    for sentence in std::env::args().skip(1) {
        for (name, words) in multong_statement::rules_used(&sentence) {
            println!("{name}: {words}");
        }
    }
}
