//! What a page says beside its input: the title, the judge, the limits, and how answers compare.

use std::time::Duration;

use super::{Block, Section, Statement};
use crate::pattern::pattern;
use crate::sentence::Sentence;
use crate::{Draft, Judge};

/// Limits and titles are near the top, after the site's menus.
const HEADER_BYTES: usize = 6000;

impl Statement {
    pub fn is_several(&self) -> bool {
        self.blocks.iter().filter(|(_, it)| it.text().starts_with("time limit per test")).count()
            > 1
    }

    /// A draft with all that the header gives.
    pub fn header(&self) -> Draft {
        let top = self.blocks.iter().take_while(|(section, _)| *section != Section::Input);
        let top = top.map(|(_, block)| block.text()).filter(|text| text.len() < 300);
        let mut header = top.collect::<Vec<_>>().join("\n");
        header.truncate(header.floor_char_boundary(HEADER_BYTES));
        let number = |found: &regex_lite::Captures| found[1].replace(',', "").parse::<f64>().ok();
        let time = pattern!(
            r"(?is)(?:time limit|시간 제한|時間制限)\D{0,90}?(\d[\d.,]*)\$? ?(ms|milli|s|초|秒)"
        );
        let time = time.captures(&header).and_then(|found| {
            let unit = if found[2].starts_with(['m', 'M']) { 1e-3 } else { 1.0 };
            Duration::try_from_secs_f64(number(&found)? * unit).ok().filter(|it| !it.is_zero())
        });
        let memory = pattern!(
            r"(?is)(?:memory limit|메모리 제한|メモリ制限).{0,120}?(\d[\d.,]*)\$? ?([kmg])(?:i?b|ega|ilo|iga|ebi)"
        );
        let megabytes = memory.captures(&header).and_then(|found| {
            let unit = match &*found[2].to_lowercase() {
                "k" => 1.0 / 1024.0,
                "g" => 1024.0,
                _ => 1.0,
            };
            Some((number(&found)? * unit).ceil() as u64).filter(|&megabytes| megabytes > 0)
        });
        let tab = self.tab.as_deref().unwrap_or_default();
        let address = || {
            Some(
                pattern!(r"^(?:.*\n){0,2}(https?://[!-~]+)(\n|$)").captures(&header)?[1].to_owned(),
            )
        };
        let link = self.link.clone().or_else(address).or_else(|| {
            let number = pattern!(r"(?m)^(?:- )?(\d{4,5})번(?::|$)");
            let found = number.captures(tab).or_else(|| number.captures(&header))?;
            Some(format!("https://www.acmicpc.net/problem/{}", &found[1]))
        });
        Draft {
            title: self.title(&header),
            judge: self.judge(link.as_deref(), &header),
            link,
            time,
            megabytes,
            no_extra_time: header.contains("추가 시간 없음"),
            markdown: self.markdown(),
            mended: self.mended.clone(),
            ..Draft::default()
        }
    }

    fn title(&self, header: &str) -> Option<String> {
        let above_limits = pattern!(
            r"(?im)^(.+)\n(?:.{0,3}\n|Editorial\n|解説\n)*(?:- )?(?:time limit|시간 제한|実行時間制限)"
        );
        let first_heading = self.blocks.iter().find_map(|block| match block {
            (Section::Header, Block::Heading(title)) => Some(&**title),
            _ => None,
        });
        let tab = self.tab.as_deref().filter(|tab| !tab.contains("Codeforces"));
        let title = tab
            .or(first_heading.filter(|title| header.starts_with(title)))
            .or_else(|| Some(above_limits.captures(header)?.get(1)?.as_str()))
            .or(first_heading)?;
        let around = pattern!(
            r"^\[[^\]]*\] (?<name>.*) - \d+$|^\d+번: |^[A-Z][a-z\d]?(\.| -) |^CSES - |( (성공|실패|다국어|스페셜 저지|서브태스크|Editorial|解説))+$"
        );
        let title = title.split_whitespace().collect::<Vec<_>>().join(" ");
        Some(around.replace_all(&title, "$name").into_owned()).filter(|title| !title.is_empty())
    }

    fn judge(&self, link: Option<&str>, header: &str) -> Option<Judge> {
        let host = link.and_then(|link| link.split('/').nth(2)).unwrap_or_default();
        let input = self.section(Section::Input).next().map_or("", Block::text);
        let is = |domain: &str| host == domain || host.ends_with(&format!(".{domain}"));
        let by_host = [
            ("acmicpc.net", Judge::Baekjoon),
            ("atcoder.jp", Judge::AtCoder),
            ("codeforces.com", Judge::Codeforces),
            ("cses.fi", Judge::Cses),
            ("jungol.co.kr", Judge::Jungol),
            ("onlinejudge.org", Judge::Uva),
        ];
        let by_wording = [
            (header.contains("맞힌 사람"), Judge::Baekjoon),
            (header.contains("CSES Problem Set"), Judge::Cses),
            (header.contains("time limit per test"), Judge::Codeforces),
            (
                input.contains("from Standard Input") || input.contains("標準入力から"),
                Judge::AtCoder,
            ),
        ];
        let found =
            by_host.map(|(domain, judge)| (is(domain), judge)).into_iter().chain(by_wording);
        found.filter(|(shows, _)| *shows).map(|(_, judge)| judge).next()
    }
}

/// Notes how answers are to be compared, from the sentences of the story and of Output.
pub fn note_answers(draft: &mut Draft, sentences: &[Sentence]) {
    let about_answers =
        sentences.iter().filter(|it| matches!(it.section, Section::Story | Section::Output));
    let interactive = [
        "is an interactive",
        "interactive task",
        "problem is interactive",
        "インタラクティブ",
        "対話式の問題",
        "인터랙티브 문제",
    ];
    draft.interactive =
        sentences.iter().any(|it| interactive.iter().any(|words| it.text.contains(words)));
    let mut implied_tolerance = None;
    for sentence in about_answers {
        let (text, lower) = (&sentence.text, sentence.text.to_lowercase());
        let has = |words: &[&str]| words.iter().any(|word| lower.contains(word));
        if has(&["error", "誤差", "오차", "precision", "differ", "accura"])
            || (has(&["차이"]) && has(&["정답", "답과", "출력"]))
        {
            draft.tolerance = draft.tolerance.or_else(|| tolerance(text));
        }
        if sentence.section == Section::Output && has(&["after the", "decimal", "소수"]) {
            implied_tolerance = implied_tolerance.or_else(|| fewest_places(&lower));
        }
        draft.ignore_case |= sentence.section == Section::Output
            && has(&[
                "in any case",
                "any letter case",
                "case-insensitive",
                "case insensitive",
                "in any register",
                "each letter in",
                "upper or lower",
                "대소문자를 구분하지",
                "大文字と小文字を区別しな",
            ]);
        if draft.any_answer.is_none() && allows_any(&lower, sentence.section) {
            draft.any_answer = Some(sentence.shown());
        }
    }
    draft.tolerance = draft.tolerance.or(implied_tolerance);
}

/// Whether a sentence, in lower case, leaves a choice among answers.
fn allows_any(text: &str, section: Section) -> bool {
    let has = |words: &str| words.split('|').any(|word| text.contains(word));
    // Most sentences need no pattern compiled.
    let may_allow = has("any|arbitrary|one |whichever|either|아무|임의|하나|한 |상관|무관")
        || has("どれ|どの|いずれ|どちら|1 つ|一つ");
    if !may_allow || has("any case|letter case|arbitrary case") {
        return false;
    }
    let anywhere = pattern!(
        r"(print|output)(ing)? any (?:one|of|such|valid|possible|suitable|solution|answer|correct)|(print|output) any\W*$|any (one )?of them (will|is|may)|any .{0,40}(will be|is) (accepted|considered correct)|(print|output).* in (any|(an )?arbitrary) order|(multiple|several|many|more than one) .*(print|output|find) any|아무\s?(거|것|경우|순서|답|하나).*출력|그\s?중 하나(를|만) 출력|여러 ?(가지|개).*(아무|임의|하나만)|순서는 상관|(どれ|どの|いずれ|どちら).*(出力しても|正解と|正答と)"
    );
    let under_output = pattern!(
        r"(multiple|several|many|more than one|not unique).*(\bany (of|one|way)\b|\bany\W*$|\b(one|either) of (them|these|those)\W*$|whichever|an arbitrary one)|(print|output) one such|(find|print|output) (any|an arbitrary) (\w+ )?(solution|answer)|any of the (possible )?(solutions|answers)|\(in (any|arbitrary) order\)|(여러 ?(가지|개)|둘 이상).*(그 ?중(에서)? |어느 |어떤 )(하나|한 |것)|(아무|임의의) ?순서|순서[는와에] ?(상관|무관)"
    );
    let any_thing = pattern!(
        r"\b(print|output|find|display|choose)( out)? any\b|\bany (possible|valid|suitable|such|correct|optimal) "
    );
    let is_denied = || {
        has(
            "not print|n't print|not output|n't output|not find|n't find|t choose|by any|any register",
        )
    };
    anywhere.is_match(text)
        || (section == Section::Output
            && (under_output.is_match(text) || (any_thing.is_match(text) && !is_denied())))
}

fn tolerance(text: &str) -> Option<f64> {
    let found = pattern!(r"10\^\{ ?- ?(\d+) ?\}|1[eE] ?[-−] ?(\d+)|\b0\.(0*)1\b").captures(text)?;
    let places = match found.get(3) {
        Some(zeros) => zeros.len() + 1,
        None => found.get(1).or(found.get(2))?.as_str().parse().ok()?,
    };
    last_place(places)
}

/// Where "at least 6 decimal places" will do, two right outputs may differ beyond the sixth.
fn fewest_places(text: &str) -> Option<f64> {
    let found = pattern!(
        r"(?:at least|not? (?:less|fewer) than) \W?(\d+)\W? (?:correct )?(?:(?:digits|places|signs) after|decimal)|소수점? ?(?:아래|이하)? ?\W?(\d+)\W? ?(?:번?째 ?)?자리 이상"
    )
    .captures(text)?;
    last_place(found.get(1).or(found.get(2))?.as_str().parse().ok()?)
}

fn last_place(places: usize) -> Option<f64> {
    format!("1e-{places}").parse().ok().filter(|_| (1..=18).contains(&places))
}
