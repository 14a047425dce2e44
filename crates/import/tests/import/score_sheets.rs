use std::fmt::Write;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use zhupi_domain::file_fault::FileFault;
use zhupi_domain::score_sheet::{ColumnCorrection, ColumnRole, ScoreSheet, SheetCorrections, SheetFault};
use zhupi_import::score_sheet::{
    is_score_sheet, read_question_list, read_score_sheet, score_sheet_from_text,
};

use crate::support::{cause, with_file, workbook};

/// In the notation of `layouts/score_sheets.txt`.
fn summary(sheet: &ScoreSheet) -> String {
    let noted =
        |sign: &str, note: Option<String>| note.map(|note| format!("{sign}{note}")).unwrap_or_default();
    let questions = sheet.questions.iter().map(|it| {
        format!(
            "{}{}{}",
            it.number,
            noted("/", it.max.map(|max| max.to_string())),
            noted("=", it.key.clone())
        )
    });
    let mut text = questions.collect::<Vec<_>>().join(" ");
    for student in &sheet.students {
        let who = format!("{} {}", student.id.as_deref().unwrap_or_default(), student.name);
        write!(text, "\n{}:", who.trim()).unwrap();
        if student.absent {
            write!(text, " absent{}", noted(" ", student.absence_reason.clone())).unwrap();
            continue;
        }
        for (mark, answer) in student.marks.iter().zip(&student.answers) {
            let answer = noted("", answer.as_ref().map(|answer| format!("{answer:?}")));
            write!(text, " {}{answer}", mark.map_or("_".into(), |mark| mark.to_string())).unwrap();
        }
    }
    for warning in &sheet.warnings {
        let code = serde_json::to_value(warning).unwrap()["code"].take();
        write!(text, "\n{} {}{}", code.as_str().unwrap(), warning.column, warning.row).unwrap();
    }
    text
}

fn read(name: &str, bytes: impl AsRef<[u8]>) -> String {
    corrected(name, bytes, &SheetCorrections::default())
}

fn corrected(name: &str, bytes: impl AsRef<[u8]>, corrections: &SheetCorrections) -> String {
    with_file(name, bytes, |path| read_score_sheet(path, corrections))
        .map_or_else(|error| error.to_string(), |it| summary(&it))
}

fn fault(text: &str) -> FileFault {
    cause("a.csv", with_file("a.csv", text, |path| read_score_sheet(path, &SheetCorrections::default())))
}

#[test]
fn each_layout_reads_as_written() {
    let mut wrong = String::new();
    for case in include_str!("layouts/score_sheets.txt").split("\n=== ").skip(1) {
        let (name, case) = case.split_once('\n').unwrap();
        let (sheet, expected) = case.split_once("\n---\n").unwrap();
        for found in [read("a.xls", sheet), read("a.csv", sheet.replace('\n', "\r\n"))] {
            if found != expected.trim_end() {
                writeln!(wrong, "=== {name}\n{found}").unwrap();
                break;
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong}");
}

#[test]
fn a_byte_order_mark_a_full_width_space_and_a_guarded_id_change_nothing() {
    let sheet = "\u{FEFF}学号,姓名,Q1\n\"=\"\"0429\"\"\",张梓萌,20\u{3000}\n'0430,李明,0\n\t0431,王伟,２０分";
    assert_eq!(read("a.csv", sheet), "1\n0429 张梓萌: 20\n0430 李明: 0\n0431 王伟: 20");
}

#[test]
fn an_id_keeps_the_zeros_of_its_number_format() {
    let text = |text| format!("<c t='inlineStr'><is><t>{text}</t></is></c>");
    let rows =
        format!("<row>{}{}</row><row><c s='1'><v>429</v></c><c><v>5</v></c></row>", text("学号"), text("Q1"));
    assert_eq!(read("a.xlsx", workbook(&rows)), "1\n0429: 5");
    assert_eq!(read("a.xls", include_bytes!("sheets/padded.xls")), "1\n0429: 5");
    assert_eq!(read("a.ods", include_bytes!("sheets/padded.ods")), "1\n0429: 5");
}

#[test]
fn the_teachers_corrections_win() {
    let sheet = "代号,姓名,Q1,Q2,加分\n7,张梓萌,5,-,2\n7,张梓萌,4,-,1\n8,李明,3,2,0";
    let column = |index, role, question: Option<&str>| ColumnCorrection {
        index,
        role,
        question: question.map(Into::into),
    };
    let corrections = SheetCorrections {
        columns: vec![
            column(0, ColumnRole::Id, None),
            column(2, ColumnRole::Answer, None),
            column(4, ColumnRole::Mark, Some("3")),
        ],
        skipped_rows: vec![2],
        maxima: [("2".into(), 1.0)].into(),
        dash_is_unmarked: true,
        ..SheetCorrections::default()
    };
    assert_eq!(
        corrected("a.csv", sheet, &corrections),
        "1 2/1 3\n7 张梓萌: _\"4\" _ 1\n8 李明: _\"3\" 2 0\nabove-maximum D4"
    );
}

#[test]
fn what_cannot_be_read_is_refused_with_its_cause() {
    let rounded = SheetFault::IdRounded { row: 2, column: "B".into(), value: "2.02301E+11".into() };
    assert_eq!(fault("姓名,学号,Q1\n张梓萌,2.02301E+11,5"), FileFault::Sheet(rounded));
    assert_eq!(fault("姓名,Q1\n\"张梓萌,5\n李明,4\n"), FileFault::Sheet(SheetFault::OpenQuote { row: 2 }));
    assert_eq!(fault("学号,姓名,Q1\n"), FileFault::Sheet(SheetFault::NoStudents));
    assert_eq!(
        fault(&format!("学号{}\n1,1", ",Q1".repeat(2_000))),
        FileFault::Sheet(SheetFault::TooManyColumns { limit: 2_000 })
    );
}

#[test]
fn marks_are_told_from_class_lists_essays_and_papers() {
    let is_sheet = |text: &str| with_file("a.csv", text, is_score_sheet);
    assert!(is_sheet("学号,姓名,成绩\n0429,张梓萌,88"));
    assert!(is_sheet("学号,1,2\n0429,A,B"));
    assert!(is_sheet(
        "学号,姓名,第1题(5分)作答\n,标准答案,叶绿体吸收光能。\n0429,张梓萌,植物用阳光制造养料。"
    ));
    for other in [
        "学号,姓名,性别\n0429,张梓萌,女",
        "学号,姓名,作文\n0429,张梓萌,今天天气很好。我们去了公园。",
        "ID,Question,Answer,Marks\n1,Why is the sky blue?,Scattering,5\n2,What is a gas?,A fluid,5",
        "题型,题干,A,B,答案,分值\n单选,哪个是质数？,6,7,B,2\n单选,哪个是偶数？,6,7,A,2",
        "1. What is 3 + 4? (2 marks)\n2. What is 5 + 6? (2 marks)\n3. What is 7 + 8? (3 marks)\n4. What is 1 + 9? (3 marks)",
    ] {
        assert!(!is_sheet(other), "{other}");
    }
}

#[test]
fn keys_and_full_marks_are_read_down_or_across() {
    for list in ["question,max_score,key\nq1,2,C\nq2,3,AD", "题号,1,2\n答案,C,AD\n分值,2,3"] {
        let questions = with_file("a.csv", list, read_question_list).unwrap();
        assert_eq!(summary(&ScoreSheet { questions, ..ScoreSheet::default() }), "1/2=C 2/3=AD");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 128, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_sheet_reads_the_same_however_it_is_saved(
        order in Just((0..7).collect::<Vec<usize>>()).prop_shuffle(),
        separator in prop::sample::select(vec![",", ";", "\t"]),
        encoding in prop::sample::select(vec![encoding_rs::UTF_8, encoding_rs::GBK, encoding_rs::UTF_16LE]),
        (title, blank, repeat) in any::<(bool, bool, bool)>(),
    ) {
        let rows = [
            ["学号", "姓名", "第1题(5分)", "第2题(10分)", "第3题(5分)", "总分", "备注"],
            ["满分", "", "5", "10", "5", "20", ""],
            ["0429", "张梓萌", "5", "7.5", "0", "12.5", ""],
            ["0430", "李明", "", "", "", "", "缺考"],
            ["0431", "王伟", "0", "", "0", "0", ""],
            ["平均分", "", "2.5", "7.5", "0", "6.25", ""],
        ];
        let mut lines: Vec<String> = rows.iter().map(|row| order.iter().map(|&at| row[at]).collect::<Vec<_>>().join(separator)).collect();
        for (wanted, at, line) in [(repeat, 4, lines[0].clone()), (blank, 3, separator.repeat(6)), (title, 0, "期末考试成绩表\n班级：1班;教师：何老师,,,\t日期：6月20日\n".replace([';', ',', '\t'], separator))] {
            lines.splice(at..at, wanted.then_some(line));
        }
        let text = lines.join("\r\n");
        let bytes = match encoding == encoding_rs::UTF_16LE {
            true => format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
            false => encoding.encode(&text).0.into_owned(),
        };
        prop_assert_eq!(read("a.csv", bytes), "1/5 2/10 3/5\n0429 张梓萌: 5 7.5 0\n0430 李明: absent 缺考\n0431 王伟: 0 _ 0");
    }

    #[test]
    fn any_table_gives_a_sound_reading_or_a_named_fault(
        rows in prop::collection::vec(prop::collection::vec(
            "|学号|姓名|题号|得分|答案|满分|总分|Q1|1|2|5|7\\(1\\)|一|-|缺考|A|张三|0429|9: Why\\?|第[1一(（]{0,2}题?|[(\\[/ 分1a.]{1,5}", 1..7), 1..7),
    ) {
        let text = rows.iter().map(|row| row.join(",")).collect::<Vec<_>>().join("\n");
        match score_sheet_from_text("a", &text, &SheetCorrections::default()) {
            Ok(sheet) => {
                let count = sheet.questions.len();
                prop_assert!(sheet.students.iter().all(|it| it.marks.len() == count && it.answers.len() == count));
                prop_assert_eq!(sheet.questions.iter().map(|it| &it.number).collect::<std::collections::HashSet<_>>().len(), count);
            }
            outcome => prop_assert!(matches!(cause("a", outcome), FileFault::Sheet(_) | FileFault::Empty)),
        }
    }
}
