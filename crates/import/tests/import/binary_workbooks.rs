//! `.xlsb`, written record by record after [MS-XLSB].

use zhupi_domain::file_fault::FileFault;
use zhupi_import::read_paper;
use zhupi_import::score_sheet::read_score_sheet;

use crate::memory::Meter;
use crate::support::{cause, outline, paper, with_entry, with_file, zip};

fn record(kind: usize, data: &[u8]) -> Vec<u8> {
    let number = |n: usize| if n < 0x80 { vec![n as u8] } else { vec![n as u8 | 0x80, (n >> 7) as u8] };
    [&number(kind), &number(data.len()), data].concat()
}

fn word(number: usize) -> Vec<u8> {
    (number as u32).to_le_bytes().into()
}

fn wide(text: &str) -> Vec<u8> {
    [word(text.encode_utf16().count()), text.encode_utf16().flat_map(u16::to_le_bytes).collect()].concat()
}

/// The rows, after a hidden sheet that holds them too. Whole numbers are packed, and texts are shared.
pub fn xlsb(rows: &[&str]) -> Vec<u8> {
    let (mut strings, mut sheet) =
        (Vec::new(), [record(0x81, &[]), record(0x94, &[0; 16]), record(0x91, &[])].concat());
    for (row, cells) in rows.iter().enumerate() {
        sheet.extend(record(0, &[word(row), vec![0; 13]].concat()));
        for (column, text) in cells.split(',').enumerate() {
            let (kind, value) = match (text.parse::<usize>(), text.parse::<f64>()) {
                _ if text.is_empty() => (1, Vec::new()),
                (Ok(whole), _) if whole.to_string() == text => (2, word(whole << 2 | 2)),
                (Err(_), Ok(number)) => (5, number.to_le_bytes().into()),
                _ => {
                    strings.push(record(0x13, &[vec![0], wide(text)].concat()));
                    (7, word(strings.len() - 1))
                }
            };
            sheet.extend(record(kind, &[word(column), word(0), value].concat()));
        }
    }
    sheet.extend([record(0x92, &[]), record(0x82, &[])].concat());
    let strings =
        [record(0x9F, &word(strings.len()).repeat(2)), strings.concat(), record(0xA0, &[])].concat();
    let tab = |hidden, name| record(0x9C, &[word(hidden), word(hidden + 1), wide("a"), wide(name)].concat());
    let book = [
        record(0x83, &[]),
        record(0x8F, &[]),
        tab(1, "旧"),
        tab(0, "期中"),
        record(0x90, &[]),
        record(0x84, &[]),
    ];
    let links = b"<Relationships><Relationship Id='a' Target='worksheets/sheet1.bin'/></Relationships>";
    zip(&[
        ("xl/workbook.bin", &book.concat()),
        ("xl/_rels/workbook.bin.rels", links),
        ("xl/sharedStrings.bin", &strings),
        ("xl/worksheets/sheet1.bin", &sheet),
    ])
}

#[test]
fn marks_and_questions_are_read() {
    let file = xlsb(&["学号,姓名,Q1,Q2", "0429,张梓萌,5,7.5", "430,李明,0,", "431,王伟,缺考,"]);
    let sheet = with_file("marks.xlsb", file, |path| read_score_sheet(path, &Default::default())).unwrap();
    let students: Vec<_> =
        sheet.students.iter().map(|it| (it.id.as_deref().unwrap(), it.absent, &it.marks[..])).collect();
    assert_eq!(
        students,
        [
            ("0429", false, &[Some(5.0), Some(7.5)][..]),
            ("430", false, &[Some(0.0), None]),
            ("431", true, &[None; 2])
        ]
    );
    assert_eq!(sheet.worksheets, ["期中"]);
    assert_eq!(
        outline(&paper("bank.xlsb", xlsb(&["题干,分值", "简述光合作用的过程,7.5"]))),
        "total 7.5 | 1[7.5]"
    );
}

#[test]
fn a_part_that_is_cut_short_or_holds_too_much_is_refused() {
    let meter = Meter::new();
    let fault = |part, content: &[u8]| {
        let file = with_entry(&xlsb(&["题干"]), part, content);
        cause("a.xlsb", with_file("a.xlsb", file, |path| meter.capped(part, || read_paper(path))))
    };
    assert!(matches!(fault("xl/worksheets/sheet1.bin", &record(0x81, &[])), FileFault::Damaged { .. }));
    let strings = [record(0x9F, &[0xFF; 8]), record(0x13, &[0; 5]).repeat(3_000_000)].concat();
    assert_eq!(fault("xl/sharedStrings.bin", &strings), FileFault::TooIntricate);
}
