//! Stone groups: can doubling moves make three groups equal?

mod explain;
mod mistakes;

use crate::built_in::{
    Definition, Domain, Facts, Framing, Mistake, Numbers, Random, Sample, log_uniform,
};
use multong_base::failure::Result;
use multong_base::input::{Field, Reader};
use multong_base::output::Output;
use multong_base::site::Site;
use multong_base::text::Text;
use multong_core::stones;
use multong_document::Document;
use multong_inputs::shuffle;
use rand::RngExt;

const MOST: u64 = 500;

pub struct StoneGroups;

impl Definition for StoneGroups {
    type Domain = Numbers<3>;
    type Input = [u64; 3];

    const FACTS: &Facts = &Facts {
        id: "boj-12886",
        title: Text::fixed("Stone groups", "돌 그룹"),
        other_names: &[],
        url: "https://www.acmicpc.net/problem/12886",
        site: Site::Baekjoon,
        summary: Text::fixed(
            "A move doubles a group with stones from a larger one. Can three groups become equal?",
            "큰 그룹의 돌을 옮겨 작은 그룹을 두 배로 만들 수 있을 때, 세 그룹을 같게 만들 수 있는지 구합니다.",
        ),
        rules: Text::fixed(
            "Stones lie in three groups, of A, B and C. In one move you pick two unequal groups, and double the smaller with stones from the larger: X < Y become 2X and Y − X. Decide whether some number of moves, perhaps none, leaves the three groups equal.",
            "돌이 A개, B개, C개씩 세 그룹으로 놓여 있습니다. 한 번에 개수가 다른 두 그룹을 골라, 큰 쪽의 돌을 옮겨 작은 쪽을 두 배로 만듭니다. 즉 X < Y가 2X와 Y − X가 됩니다. 이 동작을 원하는 만큼 되풀이해서(하지 않아도 됩니다) 세 그룹의 개수를 모두 같게 만들 수 있는지 판단하세요.",
        ),
        input: Text::fixed("One line: `A B C`.", "한 줄에 `A B C`가 주어집니다."),
        output: Text::fixed(
            "`1` if they can become equal, and `0` if not.",
            "같게 만들 수 있으면 `1`, 없으면 `0`을 출력합니다.",
        ),
        framing: Framing::Single,
        samples: &[
            Sample { input: "10 15 35\n", output: "1\n" },
            Sample { input: "1 1 2\n", output: "0\n" },
        ],
        resources: Some((2, 512)),
        extra_time: true,
        solutions: include_dir::include_dir!("$CARGO_MANIFEST_DIR/src/stones/boj_12886/solutions"),
    };

    const DOMAIN: &Numbers<3> = &Numbers::on_one_line([
        Field::new("A", 1, MOST),
        Field::new("B", 1, MOST),
        Field::new("C", 1, MOST),
    ]);

    const ANSWER_KEY: Option<Text> = Some(Text::fixed(
        "1 if the groups can become equal, 0 if not",
        "세 그룹을 같게 만들 수 있으면 1, 없으면 0",
    ));

    fn read(reader: &mut Reader) -> Result<[u64; 3]> {
        Self::DOMAIN.read(reader)
    }

    #[inline(always)]
    fn write(groups: &[u64; 3], output: &mut Output) -> Result<()> {
        output.bytes(&[b'0' + u8::from(is_possible(groups))])
    }

    fn answer_tidy_lines(text: &[u8], output: &mut Output) -> Result<usize> {
        Self::DOMAIN.answer_lines(text, output, Self::write)
    }

    fn explain(groups: &[u64; 3]) -> Document {
        explain::explain(*groups)
    }

    #[cfg(test)]
    fn textbook(groups: &[u64; 3]) -> String {
        u8::from(stones::textbook::can_equalize(groups).unwrap()).to_string()
    }

    fn notable() -> Vec<(&'static str, [u64; 3])> {
        vec![
            ("longest-search", [500, 499, 492]),
            ("all-largest", [500, 500, 500]),
            ("most-moves", [1, 382, 1]),
            ("most-doublings", [1, 267, 500]),
            ("largest-possible-total", [500, 500, 200]),
            ("large-search-without-end", [497, 500, 500]),
            ("total-not-divisible", [500, 500, 499]),
            ("common-divisor", [31, 496, 217]),
        ]
    }

    /// Three groups with a total of 3·2^k·g, all multiples of g: only such can become equal.
    /// One in three is a near miss, with any multiple of g for a total.
    fn rare(random: &mut Random) -> [u64; 3] {
        Self::DOMAIN.draw(random, |random| {
            let unit = log_uniform(random, 1, MOST);
            let units = match random.random_ratio(1, 3) {
                true => log_uniform(random, 3, 3 * MOST / unit),
                false => 3 << random.random_range(0..=(MOST / unit).ilog2()),
            };
            let mut cuts = [(); 2].map(|()| random.random_range(1..units));
            cuts.sort_unstable();
            let mut groups = [cuts[0], cuts[1] - cuts[0], units - cuts[1]].map(|part| part * unit);
            shuffle(&mut groups, random);
            groups
        })
    }

    fn mistakes() -> Vec<Mistake<[u64; 3]>> {
        mistakes::all()
    }

    fn point_out(groups: &[u64; 3], words: &[&str]) -> Option<Text> {
        mistakes::point_out(groups, words)
    }
}

#[inline(always)]
fn is_possible(groups: &[u64; 3]) -> bool {
    stones::can_equalize(groups).expect("the fields keep to the library's limits")
}
