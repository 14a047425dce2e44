use zhupi_domain::file_fault::FileFault;
use zhupi_import::paper_from_text;

use crate::support::{fault, open_document, outline, paper, texts, workbook};

const ROWS: [&str; 4] = [
    "生物题库",
    "序号,题型,题干（必填）,选项A,选项B,正确答案,分值",
    "1,单选题,细胞的控制中心是,细胞核,细胞膜,A,2",
    "2,简答题,简述光合作用的过程,,,,7.5",
];
const OUTLINE: &str = "total 9.5 | 1[2]o2=A / 2[7.5]";

pub fn xlsx() -> Vec<u8> {
    let cell = |text: &str| match text.parse::<f64>() {
        Ok(number) => format!("<c><v>{number}</v></c>"),
        Err(_) => format!("<c t='inlineStr'><is><t>{text}</t></is></c>"),
    };
    let rows =
        ROWS.map(|row| format!("<row>{}</row>", row.split(',').map(cell).collect::<String>())).concat();
    let stray = "<row r='1000000'><c r='XFD1000000'><v>1</v></c></row>";
    workbook(&(rows + stray))
}

#[test]
fn a_workbook_is_read_below_its_title() {
    assert_eq!(outline(&paper("bank.xlsx", xlsx())), OUTLINE);
}

#[test]
fn an_open_document_sheet_is_read() {
    let cell = |text: &str| {
        format!("<table:table-cell office:value-type='string'><text:p>{text}</text:p></table:table-cell>")
    };
    let rows = ROWS
        .map(|row| {
            format!("<table:table-row>{}</table:table-row>", row.split(',').map(cell).collect::<String>())
        })
        .concat();
    assert_eq!(outline(&paper("bank.ods", open_document(&rows))), OUTLINE);
}

#[test]
fn repeats_comments_and_spaces_of_an_open_document_sheet_are_read() {
    let rows = "<table:table-row table:number-rows-repeated='3'><table:table-cell/></table:table-row>\
        <table:table-row><table:table-cell table:number-columns-repeated='2'/>\
          <table:table-cell><text:p>Question</text:p></table:table-cell>\
          <table:table-cell><text:p>Marks</text:p></table:table-cell></table:table-row>\
        <table:table-row table:number-rows-repeated='2'><table:table-cell/><table:covered-table-cell/>\
          <table:table-cell><office:annotation><text:p>Hard</text:p></office:annotation>\
            <text:p>Is<text:s text:c='2'/><text:span>1 &lt; 2</text:span>?</text:p><text:p>Why?</text:p></table:table-cell>\
          <table:table-cell office:value='2.5'><text:p>3</text:p></table:table-cell>\
          <table:table-cell table:number-columns-repeated='16380'/></table:table-row>\
        <table:table-row table:number-rows-repeated='1048570'>\
          <table:table-cell table:number-columns-repeated='16384'/></table:table-row>";
    let paper = paper("bank.ods", open_document(rows));
    assert_eq!(outline(&paper), "total 5 | 1[2.5] 2[2.5]");
    assert_eq!(texts(&paper)[1], "Is  1 < 2?\nWhy?");
}

#[test]
fn a_table_that_counts_questions_holds_none() {
    let notes = "# Notes\n\n| File | Questions | Marks |\n|---|---|---|\n| a.docx | 7 (3+4) | 39 |\n| b.docx | 5 | 100 |";
    assert_eq!(fault("notes.md", notes), FileFault::NoQuestions);
}

#[test]
fn csv_is_read_however_it_was_saved() {
    let text = ROWS.join("\r\n");
    assert_eq!(outline(&paper("gbk.csv", encoding_rs::GBK.encode(&text).0)), OUTLINE);
    assert_eq!(outline(&paper("semicolons.csv", text.replace(',', ";").replace("7.5", "7,5"))), OUTLINE);
    assert_eq!(outline(&paper_from_text("pasted", &text.replace(',', "\t")).unwrap()), OUTLINE);

    let english = "\u{FEFF}Question,Options,Answer,Points\n\"Pick a prime, please\",4|5|6|,B,1 pt\n\"Pick one\nA. x\nB. y\",,A,\n";
    assert_eq!(outline(&paper("english.csv", english)), "total - | 1[1]o3=B 2[-]o2=A");
}

#[test]
fn a_sheet_that_cannot_be_understood_says_why() {
    assert_eq!(fault("scores.csv", "学号,姓名\n1,张三"), FileFault::NoQuestionColumn);
    assert_eq!(
        fault("bad.csv", "题目,分值\n什么是熵,五"),
        FileFault::BadMarks { line: 2, value: "五".into() }
    );
}
