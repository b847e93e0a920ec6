//! The parts of a statement.

use super::text::Text;
use crate::page::powers::with_powers;
use crate::pattern::{has_any, pattern, words};
use crate::{Error, Mend};
use multong_base::site::Site;

/// No statement has more sentences in one part, or longer ones.
const MOST_SENTENCES: usize = 200;
const LONGEST_SENTENCE: usize = 1500;
const EFFICIENCY_NOTE: &str = "효율성 테스트가 있는 문제입니다.";

#[derive(Default)]
pub struct Page {
    pub site: Option<Site>,
    pub title: Option<String>,
    pub link: Option<String>,
    /// Sentences.
    pub story: Vec<String>,
    pub constraints: Vec<String>,
    /// Lines.
    pub examples: Vec<String>,
    pub tests_efficiency: bool,
    pub mended: Vec<Mend>,
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Story,
    Constraints,
    Examples,
    Other,
}

impl Page {
    pub fn read(page: &str) -> Result<Self, Error> {
        let Text { lines, tab, link, is_marked_up } = Text::read(page)?;
        let any = |pattern: crate::pattern::Pattern| lines.iter().any(|it| pattern.is_match(it));
        let site = match link.as_deref().map(Site::at) {
            Some(Some(site)) => {
                Some(site).filter(|it| [Site::Programmers, Site::LeetCode].contains(it))
            }
            _ if any(pattern!(r"solution`? ?함수")) => Some(Site::Programmers),
            _ if any(pattern!(r"^Example ?\d*:"))
                && any(pattern!(r#"^Input:? *(`?\w+ ?= |$|\[")"#)) =>
            {
                any(pattern!(r#"^(Input:? *)?(`?[a-zA-Z]\w* ?=|\["[A-Z])"#))
                    .then_some(Site::LeetCode)
            }
            _ => None,
        };
        let is_timed = |line: &String| line.contains("효율성") && !has_any(line, "효율성: 0.0");
        let tests_efficiency = site == Some(Site::Programmers) && lines.iter().any(is_timed);
        let title = title(tab.iter().chain(lines.iter().take(40)));
        let mut page = Self { site, title, link, tests_efficiency, ..Self::default() };
        let is_top = |line: &String| line == "문제 설명" || line == "Description";
        let (mut part, start) =
            (Part::Story, lines.iter().position(is_top).map_or(0, |top| top + 1));
        for line in lines[start..].iter().filter(|_| site.is_some()) {
            if let Some(next) = heading(line, part) {
                part = next;
                if !pattern!(r"^Input|^입력:").is_match(line) {
                    continue;
                }
            }
            match part {
                Part::Story if line != EFFICIENCY_NOTE => page.story.extend(sentences(line)),
                Part::Constraints if is_marked_up => page.constraints.extend(sentences(line)),
                Part::Constraints if line.contains('^') => page.constraints.extend(sentences(line)),
                Part::Constraints => {
                    let line = with_powers(line, true, &mut page.mended);
                    page.constraints
                        .extend(sentences(&pattern!(r"\^\{(\d+)\}").replace_all(&line, "^$1")))
                }
                Part::Examples => page.examples.push(line.clone()),
                _ => {}
            }
        }
        page.story.truncate(MOST_SENTENCES);
        if page.constraints.len() > MOST_SENTENCES {
            page.constraints.splice(MOST_SENTENCES.., ["…".into()]);
        }
        Ok(page)
    }

    /// It reads back as the same page.
    pub fn markdown(&self) -> String {
        let [top, limits, examples] = match self.site {
            Some(Site::Programmers) => ["문제 설명", "제한사항", "입출력 예"],
            _ => ["Description", "Constraints:", "Example 1:"],
        };
        let story = self
            .story
            .iter()
            .map(String::as_str)
            .chain(self.tests_efficiency.then_some(EFFICIENCY_NOTE));
        let story: String = story.map(|it| format!("{it}\n\n")).collect();
        let constraints: String = self.constraints.iter().map(|it| format!("- {it}\n")).collect();
        let shown = self.examples.join("\n");
        format!(
            "## {top}\n\n{story}## {limits}\n\n{constraints}\n## {examples}\n\n```\n{shown}\n```\n"
        )
    }
}

fn title<'a>(lines: impl Iterator<Item = &'a String>) -> Option<String> {
    let titled = pattern!(
        r"^\[[^\]]*\] (.+) - \d+$|^코딩테스트 연습 - (.+?) \||^(?:\(\d+\) )?(.+) - LeetCode$|^\[?\d+\. ([^\]]{1,80}?)(?:\]\(.*|(?:Easy|Medium|Hard))?$"
    );
    let mut found = lines.filter_map(|line| titled.captures(line));
    let title = found.next()?.iter().skip(1).flatten().next()?.as_str();
    Some(title.split_whitespace().collect::<Vec<_>>().join(" "))
}

fn heading(line: &str, now: Part) -> Option<Part> {
    let bare = line.trim_matches(['[', ']', ':', ' ']);
    Some(match () {
        () if line.contains('\t') => return None,
        () if words!(r"^(constraints?|제한 ?(사항|조건)?|입력 ?형식|매개변수 설명)$").is_match(bare) => Part::Constraints,
        () if words!(r"^(example ?\d*|입출력 ?예(제|시)?|예제 입출력)$").is_match(bare) => Part::Examples,
        () if pattern!(r"^Input:").is_match(line) => Part::Examples,
        () if words!(r"^notes?$").is_match(bare) && now == Part::Examples => Part::Constraints,
        () if pattern!(r"^(출력 ?형식|조건|문제)$").is_match(bare) => Part::Story,
        () if now == Part::Story => return None,
        () if words!(
            r"^(follow.?up|note: this question is the same|seen this question|accepted\b|topics$|solutions?$|hint \d|입출력 ?예.*설명|예제.*설명|테스트 ?케이스 ?구성|출처|※ ?공지|(정확성|효율성) 테스트 ?케이스 ?제한)"
        )
        .is_match(bare) => Part::Other,
        () => return None,
    })
}

fn sentences(line: &str) -> Vec<String> {
    let ended = pattern!(r"([다요]\.) *([^\s()])|([\w)`\]\x22]{2}\.|`\.|\w \d\.) +([A-Z`])")
        .replace_all(line, "$1$3\n$2$4");
    let cut = |it: &str| {
        it[..it.floor_char_boundary(LONGEST_SENTENCE)]
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ")
    };
    ended.lines().map(cut).collect()
}
