//! Whatever a pupil or a teacher typed comes out as that text, and never as markup or a formula.

use std::io::{Cursor, read_to_string};
use std::time::UNIX_EPOCH;

use calamine::{Reader, Xlsx};
use zhupi_domain::score_sheet::{GradebookFormat, SheetStudent};
use zhupi_export::gradebook::{Gradebook, gradebook};
use zhupi_export::{Comment, MarkedEssay, MarksRow, Reviewer, essay_docx, essays_pdf, marks_xlsx};

use crate::support::{ENGLISH, essay, read_back, words};

const TEXTS: [&str; 7] = [
    "=1+1",
    "@SUM(A1)",
    "<r><t>a</t></r>",
    "</w:t></w:tbl>&amp;]]>",
    "_x0041_",
    ") Tj ET \\(",
    "{ $name } %s",
];

fn everywhere(text: &str) -> MarkedEssay {
    let comments = vec![Comment { start: 0, end: 1, text: text.into() }];
    let [body, class, assignment, overall_comment] = [text; 4].map(str::to_owned);
    MarkedEssay { text: body, class, assignment, overall_comment, comments, ..essay(text, "", &[]) }
}

fn assert_well_formed(package: &[u8]) {
    let mut zip = zip::ZipArchive::new(Cursor::new(package)).unwrap();
    for index in 0..zip.len() {
        let part = read_to_string(zip.by_index(index).unwrap()).unwrap();
        assert!(part.is_empty() || roxmltree::Document::parse(&part).is_ok(), "{part}");
    }
}

fn name_in_excel(name: &str) -> String {
    let file = marks_xlsx(&[MarksRow::HandedIn(&essay(name, "", &[]))], &words(ENGLISH)).unwrap();
    assert_well_formed(&file);
    let mut workbook = Xlsx::new(Cursor::new(file)).unwrap();
    let sheet = workbook.sheet_names().remove(0);
    assert!(workbook.worksheet_formula(&sheet).unwrap().is_empty());
    workbook.worksheet_range(&sheet).unwrap()[(1, 1)].to_string()
}

#[test]
fn in_excel() {
    for text in TEXTS {
        assert_eq!(name_in_excel(text), text);
    }
    assert_eq!(name_in_excel("李\0\u{FFFF}明"), "李明");
    assert_eq!(name_in_excel(&"😀".repeat(20_000)), "😀".repeat(16_383));
}

#[test]
fn in_word_and_pdf() {
    for text in TEXTS {
        let (essay, reviewer) = (everywhere(text), Reviewer { name: text, time: UNIX_EPOCH });
        let word = essay_docx(&essay, &reviewer, &words(ENGLISH)).unwrap();
        assert_well_formed(&word);
        assert_eq!(read_back("a.docx", &word).lines().next(), Some(text));
        let printed = read_back("a.pdf", &essays_pdf(&[essay], &words(ENGLISH)).unwrap());
        assert!(printed.replace(' ', "").contains(&text.replace(' ', "")), "{printed}");
    }
}

#[test]
fn in_csv_whichever_delimiter_excel_expects() {
    for (name, written) in
        [("＝1+1", "'＝1+1"), ("a;=1+1", "a;'=1+1"), ("\t-2", "\t'-2"), ("Li-Hua", "Li-Hua")]
    {
        let students = [SheetStudent { name: name.into(), ..SheetStudent::default() }];
        let book = Gradebook { title: "Test", questions: &[], students: &students };
        let file = gradebook(&book, GradebookFormat::Moodle, &words(ENGLISH)).unwrap();
        let row = csv::Reader::from_reader(&file[..]).records().next().unwrap().unwrap();
        assert_eq!(&row[1], written);
    }
}
