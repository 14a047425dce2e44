use std::io::Cursor;

use calamine::{Data, Reader, Xlsx};
use zhupi_domain::analysis::{
    AnalysisSettings, Attainment, AttainmentPlan, ComponentSource, ExamAnalysis, FormFormat, GroupRate,
    Measured, QuestionFacts, ReportDetails,
};
use zhupi_domain::exam::{Exam, ExamQuestion, ExamResults, ExamRow};
use zhupi_domain::labels::{Cognitive, Knowledge};
use zhupi_domain::topics::Tags;
use zhupi_domain::workspace::Student;
use zhupi_export::forms::{analysis_form, attainment_form, blueprint_form};

use crate::support::{read_back, words};

macro_rules! source {
    ($locale:literal) => {
        concat!(
            include_str!(concat!("../../../../assets/i18n/", $locale, "/app.ftl")),
            include_str!(concat!("../../../../assets/i18n/", $locale, "/analysis.ftl"))
        )
    };
}

fn exam() -> ExamAnalysis {
    let question =
        |number: &str, max| ExamQuestion { number: number.into(), max: Some(max), ..ExamQuestion::default() };
    let student =
        Student { id: 0, number: None, name: "张梓萌".into(), imported_name: String::new(), listed: true };
    let row =
        |marks: [f64; 2]| ExamRow { student: student.clone(), absent: None, marks: marks.map(Some).into() };
    let absent = ExamRow { absent: Some(String::new()), marks: vec![None; 2], ..row([0.0; 2]) };
    let exam = Exam {
        id: 1,
        course: 1,
        class: 1,
        paper: None,
        title: "=1+1".into(),
        date: "2026-11-05".into(),
        questions: vec![question("1", 40.0), question("2", 60.0)],
        rows: vec![row([40.0, 50.0]), row([30.0, 30.0]), row([20.0, 10.0]), absent],
    };
    let facts = |cognitive, topics: &[&str], objective: &str| QuestionFacts {
        section: "解答题".into(),
        cognitive,
        knowledge: Some(Knowledge::Factual),
        suggested: cognitive.is_some(),
        tags: Tags {
            topics: topics.iter().map(|&topic| topic.into()).collect(),
            objectives: vec![objective.into()],
        },
        ..QuestionFacts::default()
    };
    let facts = vec![facts(Some(Cognitive::Apply), &["栈", "队列"], "目标1"), facts(None, &["栈"], "目标2")];
    let results = ExamResults {
        exam,
        course_name: "<数据&结构>".into(),
        class_name: "一班".into(),
        answers: vec![vec![]; 4],
    };
    ExamAnalysis::of(results, facts, AnalysisSettings::default())
}

fn forms(details: &ReportDetails, format: FormFormat, source: &str) -> [Vec<u8>; 3] {
    let (exam, plan, words) = (exam(), AttainmentPlan::default(), words(source));
    let objectives = exam.objectives.clone();
    let measured = Measured {
        source: ComponentSource::Exam { id: 1 },
        name: "期末".into(),
        whole: GroupRate::default(),
        objectives,
        unmarked: 0,
    };
    let attainment = Attainment::of(vec![measured], &plan, 0.6);
    [
        blueprint_form(&exam, details, format, &words),
        analysis_form(&exam, details, format, &words),
        attainment_form((&attainment, &plan), (&exam, details), format, &words),
    ]
    .map(Result::unwrap)
}

/// A row a line, with `'` before each text.
fn cells(bytes: Vec<u8>) -> String {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).unwrap();
    let range = workbook.worksheet_range_at(0).unwrap().unwrap();
    let shown =
        |cell: &Data| if let Data::String(text) = cell { format!("'{text}") } else { cell.to_string() };
    let line = |row: &[Data]| {
        row.iter().map(shown).filter(|cell| !matches!(&**cell, "" | "'")).collect::<Vec<_>>().join(" ")
    };
    range.rows().map(line).collect::<Vec<_>>().join("\n")
}

#[test]
fn the_workbooks_hold_the_figures_as_numbers() {
    let [blueprint, analysis, attainment] =
        forms(&ReportDetails::default(), FormFormat::Excel, source!("zh-CN")).map(cells);
    for (form, lines) in [
        (
            blueprint,
            &[
                "'栈 '1, 2 20 60 80 0.8",
                "'队列 '1 20 20 0.2",
                "'合计 0 0 40 0 0 0 60 100",
                "'考试名称 '=1+1",
                "尚未经教师确认",
            ][..],
        ),
        (
            analysis,
            &[
                "'应考人数 4 '实考人数 3",
                "'解答题 '1, 2 100 60 0.6",
                "'1 40 30 0.75 '偏易 0.5 '很好 1",
                "前 27% 平均分",
                "平均 60 分",
            ],
        ),
        (attainment, &["'目标1 '期末 100 40 30 0.75", "'目标2 0.5 '未达成", "'课程达成度（取最小值） 0.5"]),
    ] {
        lines.iter().for_each(|line| assert!(form.contains(line), "{line} in {form}"));
    }
}

#[test]
fn only_a_row_of_labels_is_repeated_on_words_further_pages() {
    let mut repeated = Vec::new();
    for form in forms(&ReportDetails::default(), FormFormat::Word, source!("en")) {
        let body = crate::word::part(&form, "word/document.xml");
        for table in body.split("<w:tbl>").skip(1) {
            let (first, rest) = table.split_once("</w:tr>").unwrap();
            let all_labels = first.matches("<w:tc>").count() == first.matches("FieldLabel").count();
            assert_eq!(first.contains("<w:tblHeader"), all_labels);
            assert!(!rest.contains("<w:tblHeader"));
            repeated.push(all_labels);
        }
    }
    assert!(repeated.contains(&true) && repeated.contains(&false));
}

#[test]
fn word_and_pdf_carry_her_words_and_end_in_the_signatures() {
    let written = format!("{}Last <line> & more", "A line of her own analysis.\n".repeat(70));
    let details =
        ReportDetails { teacher: "何老师".into(), written: Some(written), ..ReportDetails::default() };
    for format in [FormFormat::Word, FormFormat::Pdf] {
        let texts = forms(&details, format, source!("en"))
            .map(|bytes| read_back(&format!("a.{}", format.extension()), &bytes));
        for text in &texts {
            assert!(["<数据&结构>", "何老师", "signature"].iter().all(|part| text.contains(part)), "{text}");
            assert!(!text.contains("张梓萌"));
        }
        assert!(
            texts[1].contains("Last <line> & more") && !texts[1].contains("sat the exam"),
            "{}",
            texts[1]
        );
    }
}
