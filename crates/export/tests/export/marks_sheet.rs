use std::io::Cursor;

use calamine::{Data, Reader, Xlsx};
use zhupi_export::{MarkedEssay, MarksRow, Pupil, marks_xlsx};

use crate::support::{CHINESE, essay, fully_marked, words};

#[test]
fn text_stays_text_and_missing_unmarked_and_zero_differ() {
    let zero = MarkedEssay { total: Some(0.0), ..essay("=1+1", "One two three.", &[]) };
    let missing = Pupil { number: Some("202301070000000012".into()), name: "王芳".into() };
    let (full, unmarked) = (fully_marked(), essay("李明", "", &[]));
    let rows = [
        MarksRow::HandedIn(&full),
        MarksRow::HandedIn(&zero),
        MarksRow::HandedIn(&unmarked),
        MarksRow::NotHandedIn(&missing),
    ];
    let mut workbook = Xlsx::new(Cursor::new(marks_xlsx(&rows, &words(CHINESE)).unwrap())).unwrap();
    let shown =
        |cell: &Data| if let Data::String(text) = cell { format!("'{text}") } else { cell.to_string() };
    let range = workbook.worksheet_range("成绩").unwrap();
    assert_eq!(
        range.rows().map(|row| row.iter().map(shown).collect::<Vec<_>>().join(",")).collect::<Vec<_>>(),
        [
            "'学号,'姓名,'状态,'内容（20 分）,'表达（20 分）,'发展（20 分）,'扣分：缺标题,'总分,'流畅度,'字数,'批改处数",
            "'0429,'张梓萌,'已评分,17.5,0,,2,15.5,'一般,22,4",
            ",'=1+1,'已评分,,,,0,0,,3,0",
            ",'李明,'未评分,,,,,,,,",
            "'202301070000000012,'王芳,'未交,,,,,,,,",
        ]
    );
    assert!(workbook.worksheet_formula("成绩").unwrap().is_empty());
}
