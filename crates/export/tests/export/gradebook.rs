use std::io::Cursor;

use calamine::{Reader, Xlsx};
use proptest::prelude::*;
use zhupi_domain::score_sheet::{GradebookFormat, ScoreSheet, SheetCorrections, SheetQuestion, SheetStudent};
use zhupi_export::gradebook::{Gradebook, gradebook};
use zhupi_import::score_sheet::read_score_sheet;

use crate::support::{CHINESE, ENGLISH, seeded, words};

const SOURCES: [[&str; 2]; 2] = [
    [CHINESE, include_str!("../../../../assets/i18n/zh-CN/sheets.ftl")],
    [ENGLISH, include_str!("../../../../assets/i18n/en/sheets.ftl")],
];

fn questions(numbers: &[&str]) -> Vec<SheetQuestion> {
    numbers
        .iter()
        .map(|&number| SheetQuestion { number: number.into(), max: Some(7.5), ..SheetQuestion::default() })
        .collect()
}

fn student(id: &str, name: &str, marks: &[Option<f64>], absence: Option<&str>) -> SheetStudent {
    SheetStudent {
        id: Some(id.into()),
        name: name.into(),
        absent: absence.is_some(),
        absence_reason: absence.filter(|reason| !reason.is_empty()).map(Into::into),
        marks: marks.to_vec(),
        ..SheetStudent::default()
    }
}

fn class() -> Vec<SheetStudent> {
    vec![
        student("0429", "张梓萌", &[Some(0.1), Some(0.2)], None),
        student("0430", "=1+1", &[Some(0.0); 2], None),
        student("0431", "Lee, Ann", &[None; 2], None),
        student("0432", "王伟", &[None; 2], Some("")),
        student("202301070000000012", "李明", &[None; 2], Some("免考")),
        student("0434", "赵磊", &[None; 2], Some("at a match")),
    ]
}

fn write(
    questions: &[SheetQuestion],
    students: &[SheetStudent],
    format: GradebookFormat,
    language: usize,
) -> Vec<u8> {
    gradebook(&Gradebook { title: "期中", questions, students }, format, &words(&SOURCES[language].concat()))
        .unwrap()
}

fn read_back(bytes: &[u8]) -> ScoreSheet {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, bytes).unwrap();
    read_score_sheet(file.path(), &SheetCorrections::default()).unwrap()
}

fn results(students: &[SheetStudent]) -> Vec<impl PartialEq + std::fmt::Debug + use<>> {
    students.iter().map(|it| (it.id.clone(), it.name.clone(), it.absent, it.marks.clone())).collect()
}

#[test]
fn the_workbook_keeps_ids_zeros_and_text() {
    for language in [0, 1] {
        let bytes = write(&questions(&["1", "2"]), &class(), GradebookFormat::Excel, language);
        let sheet = read_back(&bytes);
        assert_eq!((results(&sheet.students), sheet.warnings), (results(&class()), vec![]));
        assert_eq!(sheet.students[4].absence_reason.as_deref(), Some("免考"));
        let mut workbook = Xlsx::new(Cursor::new(bytes)).unwrap();
        assert!(workbook.worksheet_formula(&workbook.sheet_names()[0]).unwrap().is_empty());
    }
}

#[test]
fn the_platforms_get_a_total_only_where_there_is_one() {
    let text = |format| String::from_utf8(write(&questions(&["1", "2"]), &class()[..5], format, 1)).unwrap();
    assert_eq!(
        text(GradebookFormat::Moodle),
        "\u{FEFF}ID number,Full name,期中,Feedback\n0429,张梓萌,0.3,\n0430,'=1+1,0,\n0431,\"Lee, Ann\",,\n\
         0432,王伟,,Absent\n202301070000000012,李明,,免考\n"
    );
    assert_eq!(
        text(GradebookFormat::Canvas),
        "\u{FEFF}Student,ID,SIS User ID,SIS Login ID,Section,期中\nPoints Possible,,,,,15\n张梓萌,,0429,,,0.3\n\
         '=1+1,,0430,,,0\n\"Lee, Ann\",,0431,,,\n王伟,,0432,,,\n李明,,202301070000000012,,,EX\n"
    );
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_workbook_reads_back_the_same(
        numbers in prop::sample::select(vec![["1", "2", "10"], ["1", "7(2)", "作文"], ["一.1", "一.2", "二.1"], ["1", "2", "三"]]),
        rows in prop::collection::vec((prop::array::uniform3(prop::option::of(0..=60_u8)), any::<bool>()), 1..6),
        language in 0..2_usize,
    ) {
        let row = |(id, (eighths, absent)): (usize, ([Option<u8>; 3], bool))| {
            let marks = eighths.map(|mark| mark.filter(|_| !absent).map(|mark| f64::from(mark) / 8.0));
            student(&format!("00{id}"), "王伟", &marks, absent.then_some(""))
        };
        let students: Vec<_> = rows.into_iter().enumerate().map(row).collect();
        let sheet = read_back(&write(&questions(&numbers), &students, GradebookFormat::Excel, language));
        prop_assert_eq!(sheet.questions.iter().map(|it| (&*it.number, it.max)).collect::<Vec<_>>(), numbers.map(|it| (it, Some(7.5))));
        prop_assert_eq!((results(&sheet.students), sheet.warnings), (results(&students), vec![]));
    }
}
