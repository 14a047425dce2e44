//! Papers laid out in many ways. In `layouts/`, each case is a name, the outline it must give, then the paper.

use zhupi_import::paper_from_text;

use crate::support::outline;

fn cases() -> impl Iterator<Item = (&'static str, &'static str, &'static str)> {
    let files = [include_str!("layouts/chinese.txt"), include_str!("layouts/english.txt")];
    files.into_iter().flat_map(|file| file.split("=== ").skip(1)).map(|case| {
        let (name, rest) = case.split_once('\n').unwrap();
        let (expected, paper) = rest.split_once('\n').unwrap();
        (name.trim(), expected.trim(), paper)
    })
}

pub fn papers() -> Vec<&'static str> {
    cases().map(|(_, _, paper)| paper).collect()
}

fn check(retype: fn(&str) -> String) {
    let wrong: Vec<String> = cases()
        .filter_map(|(name, expected, paper)| {
            let found = paper_from_text("", &retype(paper))
                .map_or_else(|error| error.to_string(), |paper| outline(&paper));
            (found != expected).then(|| format!("{name}\n  expected {expected}\n  found    {found}"))
        })
        .collect();
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n"));
}

#[test]
fn every_layout_gives_its_outline() {
    check(str::to_owned);
}

#[test]
fn blank_lines_and_windows_line_ends_change_nothing() {
    check(|paper| format!("\u{FEFF}{}", paper.replace('\n', " \r\n\r\n")));
}

#[test]
fn full_width_digits_change_nothing() {
    check(|paper| {
        let widen = |c: char| char::from_u32(c as u32 + 0xFEE0).filter(|_| c.is_ascii_digit()).unwrap_or(c);
        if paper.starts_with('#') { paper.to_owned() } else { paper.chars().map(widen).collect() }
    });
}

#[test]
fn a_passage_goes_to_the_questions_it_names() {
    let paper = paper_from_text("", papers()[4]).unwrap();
    let served: Vec<bool> =
        paper.sections[0].questions.iter().map(|question| question.passage.is_some()).collect();
    assert_eq!(served, [false, true, true, false]);
    assert_eq!(paper.sections[0].questions[0].options[3].text, "酒精");
    assert_eq!(paper.title, "理科综合能力测试");
}

#[test]
fn answers_in_blanks_leave_the_stem() {
    let filled =
        paper_from_text("", "1. 中国的首都是__北京___。\n2. 一年有_12__个月，一周有__7_天。").unwrap();
    let second = &filled.sections[0].questions[1];
    assert_eq!(
        (second.text.as_str(), second.key.as_deref()),
        ("一年有____个月，一周有____天。", Some("12; 7"))
    );

    let open = paper_from_text("", "1. ____是中国的____。\n2. 一年有______个月，一周有____天。").unwrap();
    assert!(open.questions().all(|question| question.key.is_none()));
}

#[test]
fn doubts_follow_the_teachers_edits() {
    use zhupi_domain::paper::PaperWarning::{NumberSkipped, SectionTotalDiffers, TotalDiffers};

    let text = "满分30分\n一、简答题（共20分）\n1. 什么是熵？（5分）\n3. 什么是焓？（5分）";
    let mut paper = paper_from_text("", text).unwrap();
    assert!(matches!(
        paper.doubts()[..],
        [
            TotalDiffers { stated: 30.0, found: 20.0 },
            SectionTotalDiffers { found: 10.0, .. },
            NumberSkipped { .. }
        ]
    ));
    paper.stated_marks = None;
    let question = &mut paper.sections[0].questions[1];
    (question.number, question.marks) = ("2".into(), Some(15.0));
    assert_eq!((paper.doubts(), paper.total_marks()), (vec![], Some(20.0)));
}
