use std::path::Path;

use zhupi_domain::Result;
use zhupi_domain::file_fault::FileFault::*;
use zhupi_domain::score_sheet::{ScoreSheet, SheetFault};
use zhupi_domain::tracing::LogFault;
use zhupi_import::answer_log::read_answer_log;
use zhupi_import::{read_paper, read_roster};

use super::MB;
use crate::memory::Meter;
use crate::support::{open_document, with_entry, workbook};

fn marks(path: &Path) -> Result<ScoreSheet> {
    zhupi_import::score_sheet::read_score_sheet(path, &Default::default())
}

fn repeated(rows: usize, columns: usize, text: &str) -> Vec<u8> {
    open_document(&format!(
        "<table:table-row table:number-rows-repeated='{rows}'><table:table-cell office:value-type='string' \
         table:number-columns-repeated='{columns}'><text:p>{text}</text:p></table:table-cell></table:table-row>"
    ))
}

/// An .xls of one sheet, with these shared strings and cells.
fn xls(strings: &[(u16, Vec<u8>)], cells: impl Iterator<Item = (u16, u16)>) -> Vec<u8> {
    let record =
        |kind: u16, data: &[u8]| [&kind.to_le_bytes(), &(data.len() as u16).to_le_bytes(), data].concat();
    let start = |kind: u8| record(0x809, &[&[0, 6, kind, 0][..], &[0; 12]].concat());
    let strings: Vec<u8> = strings.iter().flat_map(|(kind, data)| record(*kind, data)).collect();
    let place = (20 + 13 + strings.len() as u32 + 4).to_le_bytes();
    let sheet = record(0x85, &[&place[..], &[0, 0, 1, 0, b'A']].concat());
    let cell = |(row, column): (u16, u16)| {
        record(0xFD, &[&row.to_le_bytes()[..], &column.to_le_bytes(), &[0; 6]].concat())
    };
    let end = record(0x0A, &[]);
    let mut stream =
        [start(5), sheet, strings, end.clone(), start(0x10), cells.flat_map(cell).collect(), end].concat();
    stream.resize(stream.len().next_multiple_of(4_096), 0);
    crate::doc::container(&[("Workbook", stream)])
}

#[test]
fn repeats_in_an_open_document_sheet_are_counted_before_they_are_made() {
    let meter = Meter::new();
    meter.refuses(
        "cells.ods",
        repeated(1_000_000, 90, "1"),
        marks,
        Sheet(SheetFault::TooManyCells { limit: 3_000_000 }),
    );
    meter.refuses("rows.ods", repeated(2_000_000, 1, "1"), marks, TooManyLines { limit: 1_048_576 });
    meter.refuses(
        "wide.ods",
        repeated(1, 2_000_000, "1"),
        marks,
        Sheet(SheetFault::TooManyColumns { limit: 16_384 }),
    );
    meter.refuses(
        "text.ods",
        repeated(100_000, 1, &"a".repeat(30_000)),
        read_paper,
        TooLong { limit: 3_000_000 },
    );
    let spaces = repeated(1, 1, "a<text:s text:c='4000000000'/>");
    meter.refuses("spaces.ods", spaces, read_paper, TooLong { limit: 3_000_000 });
}

#[test]
fn excel_files_are_measured_before_they_are_opened() {
    let meter = Meter::new();
    let letter = [(0xFC, [&[0; 8][..], &[1, 0, 0, b'a']].concat())];
    let corners = xls(&letter, [(0, 0), (65_535, 255)].into_iter());
    meter.refuses("corners.xls", corners, marks, SheetTooWide { limit: 10_000_000 });
    // One string of 24,000 letters, in three records.
    let more = (0x3C, [&[0][..], &[b'a'; 8_000]].concat());
    let long = [(0xFC, [&[0; 8][..], &24_000_u16.to_le_bytes(), &more.1].concat()), more.clone(), more];
    meter.refuses(
        "shared.xls",
        xls(&long, (0..2_500).map(|row| (row, 0))),
        marks,
        TooLong { limit: 50_000_000 },
    );
    meter.refuses("within.xls", xls(&long, (0..2).map(|row| (row, 0))), read_paper, NoQuestionColumn);

    let shared =
        |strings: String, rows: &str| with_entry(&workbook(rows), "xl/sharedStrings.xml", strings.as_bytes());
    let long = format!("<sst><si><t>{}</t></si></sst>", "a".repeat(MB));
    let rows = "<row><c t='s'><v>0</v></c></row>".repeat(10_000);
    meter.refuses("shared.xlsx", shared(long, &rows), marks, TooLong { limit: 50_000_000 });
    meter.refuses(
        "strings.xlsx",
        shared(format!("<sst>{}</sst>", "<si/>".repeat(12 * MB)), ""),
        marks,
        TooIntricate,
    );
    meter.refuses(
        "laughs.xlsx",
        shared("<!DOCTYPE sst [<!ENTITY a 'a'>]><sst/>".into(), ""),
        marks,
        XmlEntities,
    );
    let rows = "<row><c><v>1</v></c></row>".repeat(400_000);
    meter.refuses("rows.xlsx", workbook(&rows), read_roster, TooManyLines { limit: 300_000 });
}

#[test]
fn delimited_text_is_measured_before_it_is_cut() {
    let meter = Meter::new();
    let too_wide = || Sheet(SheetFault::TooManyColumns { limit: 16_384 });
    meter.refuses("commas.csv", ",".repeat(40 * MB), marks, too_wide());
    meter.refuses("spaces.csv", "1 ".repeat(5 * MB), marks, too_wide());
    meter.refuses("wide-log.csv", "a,".repeat(20 * MB), read_answer_log, too_wide());
    meter.refuses("rows.csv", ",\n".repeat(20 * MB), marks, TooManyLines { limit: 1_048_576 });
    meter.refuses("rows.xls", format!("<table>{}", "<tr>".repeat(5 * MB)), marks, TooIntricate);
    let log = format!("student,question\n{}", "a,1\n".repeat(4 * MB));
    meter.refuses("log.csv", log, read_answer_log, Log(LogFault::LogTooLong { limit: 3_000_000 }));
    let students: String = (0..300_000).map(|id| format!("{id},5,3\n")).collect();
    let too_many = Sheet(SheetFault::TooManyStudents { limit: 50_000 });
    meter.refuses("students.csv", format!("学号,1,2\n{students}"), marks, too_many);
}
