//! The words that teachers and students put in the names of files.

/// They say nothing of whose a file is.
pub const COMMON: &str = "main solution solutions sol solve answer answers src source sources code codes \
    program project untitled test tests final late new old fix fixed submit submission submissions \
    upload uploads hw homework assignment assignments lab week quiz exam problem problems boj \
    baekjoon python java cpp class students work report readme notes note memo docs input output \
    util utils helper helpers lib common \
    과제 숙제 실습 문제 풀이 정답 답안 코드 소스 소스코드 제출 제출물 최종 최종본 수정 수정본 지각 추가 재제출 늦은 늦은제출 지각제출 추가제출 \
    백준 파이썬 수행평가 보고서 명단 연습";
pub const BEFORE_PROBLEMS: &str = "p q prob problem question ex exercise task 문제 문항";
pub const BEFORE_STUDENTS: &str = "student s team user id 학생";
pub const BEFORE_SECTIONS: &str = "class section period 분반";
pub const AFTER_SECTIONS: &str = "반 분반 학년 교시";
pub const AFTER_LESSONS: &str = "주차 차시 회 회차 차 장 학기";

const SURNAMES: &str = "김이박최정강조윤장임한오서신권황안송전홍유류고문양손배백허남심노하곽성차주우구민진지나엄채원천방공현함변염여추도소석선설마길연위표명기반라왕금옥육인맹제모탁국어은편용예경봉";
/// A name seldom ends so, and a topic often does.
const ENDINGS_OF_TOPICS: &str = "값문열기법론반과단제들산합점";

pub fn has(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

/// A surname and two syllables. Beside a student's number, one more or fewer will do.
pub fn is_korean_name(word: &str, is_numbered: bool) -> bool {
    let syllables: Vec<char> = word.chars().collect();
    let lengths = if is_numbered { 2..=4 } else { 3..=3 };
    lengths.contains(&syllables.len())
        && syllables.iter().all(|syllable| ('가'..='힣').contains(syllable))
        && SURNAMES.contains(syllables[0])
        && (is_numbered || !word.ends_with(|last| ENDINGS_OF_TOPICS.contains(last)))
        && !has(COMMON, word)
}
