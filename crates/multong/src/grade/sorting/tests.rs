use super::*;

const RUNS: &str = "print(input())";

/// Files are `name` or `name=text`, below a folder that was given. Each student comes out as
/// `name[number]: file>problem …`, with `?` for a mere hint.
fn sorted(problems: &str, files: &str, roster: &str) -> String {
    let titles = Titles::new(&Vec::from_iter(problems.split(' ').map(|it| vec![it.to_owned()])));
    let handed = |file: &str| {
        let (name, text) = file.split_once('=').unwrap_or((file, RUNS));
        let content = match intake::Kind::of(name) {
            _ if name.ends_with("/-") => Content::Nothing,
            kind @ (intake::Kind::Source | intake::Kind::Header) => kind.holding(text.into()),
            _ => Content::Other,
        };
        Handed { given: 1, ..Handed::new(name.into(), content) }
    };
    let roster =
        if roster.is_empty() { Roster::default() } else { Roster::read("", roster).unwrap() };
    let sorted = sort(files.split('|').map(handed).collect(), &titles, &roster);
    let student = |(index, student): (usize, &Student)| {
        let mut shown = student.name.clone();
        shown.extend(student.number.iter().map(|number| format!("[{number}]")));
        shown += ":";
        for program in sorted.submissions.iter().filter(|it| it.student == index) {
            shown += &match program.clue {
                Some(Clue::Hint(it)) => format!(" {}?", it + 1),
                Some(Clue::Number(it) | Clue::Title(it)) => format!(" {}", it + 1),
                None => " _".into(),
            };
            shown.extend(program.neighbours.iter().map(|it| format!("+{}", it.name)));
        }
        shown + if student.unmatched.is_empty() { "" } else { " !" }
    };
    Vec::from_iter(sorted.students.iter().enumerate().map(student)).join("; ")
}

fn assert_all(problems: &str, roster: &str, rows: &[(&str, &str)]) {
    let wrong = |&(files, expected): &(&str, &str)| {
        let found = sorted(problems, files, roster);
        (found != expected).then(|| format!("{files}\n  {found}\n  and not {expected}"))
    };
    let wrong: Vec<String> = rows.iter().filter_map(wrong).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn students_are_found_as_schools_hand_them_over() {
    assert_all(
        "add times",
        "",
        &[
            (
                "c/ann/add.py|c/ann/src/Times.java|c/bob/2.py|c/cy/a.pdf|c/di/-|c/syllabus.pdf",
                "ann: 1 2; bob: 2; cy:; di:",
            ),
            (
                "c.zip/hw/ann.zip/x/foo.py|c.zip/hw/ann.zip/x/bar.py|c.zip/hw/bob.zip/p2.c|c.zip/hw/cy.pdf",
                "ann: _ _; bob: 2; cy:",
            ),
            (
                "c/Ann Lee_71_assignsubmission_file_/add.py|c/Max_72_assignsubmission_file_times.py",
                "Ann Lee: 1; Max: 2",
            ),
            (
                "c/Ann_71_assignsubmission_file/add.py|c/Ann_72_assignsubmission_file/add.py",
                "Ann (71): 1; Ann (72): 1",
            ),
            ("c/김민준-20240001_7_assignsubmission_file_hw.zip/1번.py", "김민준[20240001]: 1"),
            (
                "c/leeann_LATE_1001_55501_add.py|c/leeann_1001_55502_times.py|c/bo_1002_55503_x.py",
                "leeann: 1 2; bo: _",
            ),
            (
                "c/add - Ann Lee.py|c/foo - Ann Lee.py|c/bar - Bob Kay.py|c/baz - Cy Wu.py",
                "Ann Lee: 1 _; Bob Kay: _; Cy Wu: _",
            ),
            ("c/Ann - foo.py|c/Bob - foo.py|c/Cy - foo.py", "Ann: _; Bob: _; Cy: _"),
            (
                "c/20240001_김민준_1번.py|c/20240001_김민준_2번 (1).py|c/10302 이솔 문제2.c|c/20240003_박지호.hwp",
                "김민준[20240001]: 1 2; 이솔[10302]: 2; 박지호[20240003]:",
            ),
            (
                "c/20240001_김민준_1번.py|c/20240002_김민준_1번.py",
                "김민준 (20240001)[20240001]: 1; 김민준 (20240002)[20240002]: 1",
            ),
            (
                "c/20240001_김민준_1번.py|c/20240001_2번.py|c/김민준_덧셈.py|c/이서연_덧셈.py",
                "김민준[20240001]: 1 2 _; 이서연: _",
            ),
            (
                "c/1반_2번_김민준_1번.py|c/2반_2번_김민준_1번.py",
                "김민준 (2) (1반)[2]: 1; 김민준 (2) (2반)[2]: 1",
            ),
            ("c/add/ann.py|c/add/bob.py|c/times/ann.py", "ann: 1 2; bob: 1"),
            ("c/1반/김민준/add.py|c/2반/김민준/add.py", "김민준 (1반): 1; 김민준 (2반): 1"),
            (
                "c/mon/ann/add.py|c/mon/ann/2.py|c/mon/bob/add.py|c/tue/cy/add.py|c/tue/cy/2.py|c/tue/di/add.py",
                "ann: 1 2; bob: 1; cy: 1 2; di: 1",
            ),
            ("c/01/foo.py|c/02/foo.py|c/03/add.py", "01: _; 02: _; 03: 1"),
            ("c/student_1_2.py|c/student_2_2.py|c/s1_add.py", "student_1: 2; student_2: 2; s1: 1"),
            ("c/add/times.py|c/bob/times.py", "add: 2; bob: 2"),
            ("c/Add Lee/2.py|c/bob_times.zip/main.py", "Lee: 2; bob: 2?"),
            ("ann/add.py|ann/times/main.py", "ann: 1 2"),
            ("c/ann/foo.py|c/ann/bar.py", "ann: _ _"),
            ("c/ann/a.py|c/ann/hw2.py|c/bob/hw1_2.py|c/bob/10950.py", "ann: 1? 2?; bob: 2 _"),
            ("class/ann/add.py|class/bob/add.py|late/ann/times.py", "ann: 1 2; bob: 1"),
            (
                "c/이서연/20240001_김민준_1번.py|c/김민준/20240001_김민준_1번.py",
                "이서연: 1; 김민준[20240001]: 1",
            ),
            ("c/ann/add.py|c/bob/all.7z", "ann: 1; bob: !"),
            ("c/ann/add.py|c/ann/input.txt|c/bob/times.py.txt", "ann: 1; bob: !"),
            (
                "c/ann/1.py|c/bob/1.py|c/cy/1.py|c/마감후/20240001_김민준_1번.py|c/마감후/20240002_이서연_2번.py",
                "ann: 1; bob: 1; cy: 1; 김민준[20240001]: 1; 이서연[20240002]: 2",
            ),
        ],
    );
}

#[test]
fn with_one_problem_a_folder_of_several_programs_is_a_class() {
    assert_all(
        "boj-2251",
        "",
        &[
            ("c/a.py|c/b.py|c/f/main.c|c/report.hwp", "a: _; b: _; f: _"),
            ("mon/a.py|mon/b.py|tue/a.py|tue/c.py", "a (mon): _; b: _; a (tue): _; c: _"),
            ("class-1/a.py|class-2/b.py", "a: _; b: _"),
            ("ann/main.py|bob/jugs.py", "ann: _; bob: _"),
            (
                "c/main.py|c/main (1).py|c/main (2).py|c/main (3).py",
                "main: _; main (1): _; main (2): _; main (3): _",
            ),
            ("c/a.py|c/a (1).py|c/b_2251.py", "a: _ _; b: 1"),
            ("c/최댓값_ann.py|c/최댓값_bob.py", "최댓값_ann: _; 최댓값_bob: _"),
        ],
    );
}

#[test]
fn a_problems_own_number_comes_before_its_place() {
    assert_all("p4 p3", "", &[("c/ann/3번.py|c/ann/1번.py|c/bob/4.py", "ann: 2 _; bob: 1")]);
    assert_all("B A", "", &[("c/ann/a.py|c/ann/2.py|c/s1/b.py", "ann: 2 1; s1: 1")]);
}

#[test]
fn a_helper_belongs_to_its_program_and_a_classmate_is_none() {
    assert_all(
        "add",
        "",
        &[
            (
                "c/ann/jugs.py=import bfs|c/ann/bfs.py|c/ann/spare.py=X = 1|c/bob/main.py",
                "ann: _+bfs.py; bob: _",
            ),
            ("c/ann/main.py|c/ann/test_main.py=import main|c/bob/main.py", "ann: _; bob: _"),
            (
                "c/ann/m.c=#include \"u.h\"\nmain(){}|c/ann/u.h=|c/ann/u.c=|c/bob/m.c=",
                "ann: _+u.c+u.h; bob: _",
            ),
            (
                "c/ann.py|c/bob.py=import ann|c/cy.py=import lib\nprint(1)|c/lib.py=X = 1",
                "ann: _; bob: _; cy: _+lib.py",
            ),
            (
                "c/A_1_assignsubmission_file_m.py=import u|c/A_1_assignsubmission_file_u.py|c/B_2_assignsubmission_file_m.py=import u",
                "A: _+u.py; B: _",
            ),
        ],
    );
}

#[test]
fn the_roster_gives_the_order_and_is_never_guessed_at() {
    let roster = "학번,이름\n20240003,Ann Lee\n20240001,김민준\n20240002,김민준\n20240004,이서연\n";
    let namesakes = |first: &str, second: &str| {
        format!("김민준 (20240001)[20240001]:{first}; 김민준 (20240002)[20240002]:{second}")
    };
    assert_all(
        "add times",
        roster,
        &[
            (
                "c/lee_ann_foo.py|c/20240002_add.py|c/zed_add.py",
                &format!(
                    "Ann Lee[20240003]: _; {}; 이서연[20240004]:; zed: 1",
                    namesakes("", " 1")
                ),
            ),
            (
                "c/Ann Lee/1.py|c/zed/1.py|c/yu/1.py|c/after/20240004_이서연_2번.py",
                &format!(
                    "Ann Lee[20240003]: 1; {}; 이서연[20240004]: 2; zed: 1; yu: 1",
                    namesakes("", "")
                ),
            ),
            (
                "c/김민준/add.py|c/이서연(수학과)/add.py",
                &format!(
                    "Ann Lee[20240003]:; {}; 이서연[20240004]: 1; 김민준: 1",
                    namesakes(" !", " !")
                ),
            ),
            (
                "c/20240003_이서연_1번.py|c/20240001_김민준_2번.py",
                &format!(
                    "Ann Lee[20240003]: !; {}; 이서연 (20240004)[20240004]: !; 이서연 (20240003)[20240003]: 1",
                    namesakes(" 2", "")
                ),
            ),
        ],
    );
}

#[test]
fn a_strangers_numbered_file_is_not_given_to_whoever_has_that_place_on_the_register() {
    let files = "c/ann/main.py|c/bob/main.py|c/nick/1.py";
    assert_all("add", "번호,이름\n1,Ann\n2,Bob\n", &[(files, "Ann[1]: _; Bob[2]: _; nick: _")]);
}
