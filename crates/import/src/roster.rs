//! A class list, from a sheet or from plain lines.

use std::collections::HashMap;
use std::path::Path;

use zhupi_domain::file_fault::FileFault;
use zhupi_domain::hand_in::RosterEntry;
use zhupi_domain::{Error, Result};

use crate::document::Purpose;
use crate::format::Format;
use crate::grid::{Budget, Row, Workbook};
use crate::limits;
use crate::names::{id_pattern, is_chinese_name, without_class, without_padding};
use crate::pupil_columns::{PupilColumns, check_not_rounded, delimited_rows, find_header};
use crate::source::{self, Reading, split_lines};
use crate::structure::tidy;

const LISTS_SIDE_BY_SIDE: usize = 100;

/// Each with the line that it stands in.
type Entries = Vec<(usize, RosterEntry)>;

/// In the file's order, and never empty.
pub fn read_roster(path: &Path) -> Result<Vec<RosterEntry>> {
    source::read_file(path, |bytes| parse(Format::of(bytes, &source::extension(path))?))
}

/// Reads pasted cells or lines. An error calls the text `label`.
pub fn roster_from_text(label: &str, text: &str) -> Result<Vec<RosterEntry>> {
    source::guarded(|| parse(Format::of_text(text.to_owned(), "")?))
        .map_err(|cause| Error::file(Path::new(label), cause))
}

fn parse(format: Format) -> Reading<Vec<RosterEntry>> {
    let entries = match format {
        Format::Workbook(workbook) => in_workbook(workbook)?,
        Format::Text(text) => in_text(&text)?,
        document => {
            let lines = document.into_document(Purpose::Paper)?.lines;
            in_text(&lines.into_iter().map(|line| line.text).collect::<Vec<_>>().join("\n"))?
        }
    };
    checked(entries)
}

/// Further sheets are other classes, so only the first list is read.
fn in_workbook(workbook: Workbook) -> Reading<Entries> {
    let sheets = workbook.sheets(Purpose::Essay, &mut Budget::for_text())?;
    if let Some(entries) = sheets.iter().find_map(|(_, rows)| under_header(rows)) {
        return entries;
    }
    let rows = sheets.into_iter().map(|(_, rows)| rows).find(|rows| !rows.is_empty()).unwrap_or_default();
    in_lines(rows.into_iter().map(|(line, row)| (line, row.into_values().collect::<Vec<_>>().join("\t"))))
}

fn in_text(text: &str) -> Reading<Entries> {
    Budget::for_text().check_delimited(text)?;
    under_header(&delimited_rows(text))
        .unwrap_or_else(|| in_lines((1..).zip(split_lines(text).map(str::to_owned))))
}

fn under_header(rows: &[(usize, Row)]) -> Option<Reading<Entries>> {
    let (header, lists) = find_header(rows).filter(|(_, lists)| lists[0].name.is_some())?;
    let is_pupil =
        |row: &Row| *row != rows[header].1 && !row.values().next().is_some_and(|cell| is_footer(cell));
    let below = || rows[header + 1..].iter().filter(|(_, row)| is_pupil(row));
    let entry = |list: &PupilColumns, line: usize, row: &Row| match (list.number(line, row), list.name(row)) {
        (_, Some(name)) if is_footer(&name) => None,
        (number, Some(name)) => Some(number.map(|number| (line, RosterEntry { number, name }))),
        // A printed list may number its spare seats.
        (Ok(Some(value)), None) if value.len() > 3 => Some(Err(FileFault::NoNameInLine { line, value })),
        (_, None) => None,
    };
    let lists = lists.iter().take(LISTS_SIDE_BY_SIDE);
    let entries = lists.flat_map(|list| below().filter_map(|(line, row)| entry(list, *line, row)));
    Some(entries.take(limits::PUPILS + 1).collect())
}

fn is_footer(text: &str) -> bool {
    pattern!(r"(?i)^[\s#]*(合计|总计|总?人数|平均|共\s*[0-9]|备?注\s*[:：]|说明|制表|班主任|任课|(打印|导出)?(日期|时间)|(total|average|notes?|points possible)\b)")
        .is_match(text)
}

fn in_lines(lines: impl Iterator<Item = (usize, String)>) -> Reading<Entries> {
    let title = pattern!(
        r"(?i)名单|名册|学期|学年|学校|中学|小学|姓\s*名|学\s*号|\b(roster|list|class|names?|students)\b"
    );
    let mut entries = Entries::new();
    let mut unread = None;
    for (line, text) in lines {
        let text = tidy(&text);
        let labelled = pattern!(r"(?i)(姓名|学号|name|id)\s*[:：]").replace_all(&text, "\t");
        if is_footer(&text) || !text.chars().any(char::is_alphanumeric) {
            continue;
        }
        check_not_rounded(line, &text)?;
        let found = pupils_in(&labelled);
        let names_pupil = found.iter().any(|entry| is_chinese_name(&entry.name));
        if title.is_match(&labelled) && !names_pupil {
            continue;
        }
        if found.is_empty() && !entries.is_empty() {
            unread.get_or_insert(FileFault::NoNameInLine { line, value: text.chars().take(40).collect() });
        }
        entries.extend(found.into_iter().map(|entry| (line, entry)));
        if entries.len() > limits::PUPILS {
            return Ok(entries);
        }
    }
    unread.map_or(Ok(entries), Err)
}

/// `0429 张梓萌 女`, `1. Li Hua`, `张三、李四` or `01 张三 02 李四`.
fn pupils_in(line: &str) -> Vec<RosterEntry> {
    if line.contains(['。', '！', '？']) {
        return Vec::new();
    }
    let line = without_class(line);
    let noise = pattern!(r"^\s*\(?[0-9]{1,3}\s*[.．、)）](\s|\D)|\S+@\S+|\b1[3-9][0-9]{9}\b|[(（]\D*[)）]");
    let line = noise.replace_all(&line, "\t$1");
    let numbers: Vec<&str> =
        id_pattern().find_iter(&line).map(|number| number.as_str().trim_end_matches('号')).collect();
    let words = id_pattern().replace_all(&line, "\t");
    let word = pattern!(
        r"[\p{Han}·]{2,}|\p{Han} {1,4}\p{Han}\b|\p{Latin}[\p{Latin}'’.-]*(?: \p{Latin}[\p{Latin}'’.-]*)*"
    );
    let remark =
        pattern!(r"(?i)^([男女]生?|.族|.*[班组]长|.*委员|课代表|团员|住[校宿]|走读|m|f|male|female)$");
    let is_name = |name: &String| {
        let length = if name.contains('·') { 20 } else { 6 };
        let fits = if name.starts_with(zhupi_domain::labels::is_han) {
            name.chars().count() <= length
        } else {
            name.split(' ').count() <= 5
        };
        fits && !remark.is_match(name)
    };
    let names: Vec<String> =
        word.find_iter(&words).map(|name| without_padding(name.as_str())).filter(is_name).collect();
    let entry = |number: Option<&str>, name: &String| RosterEntry {
        number: number.map(str::to_owned),
        name: name.clone(),
    };
    let chinese: Vec<&String> = names.iter().filter(|name| is_chinese_name(name)).collect();
    if numbers.is_empty() {
        // `Smith, John` is one pupil.
        match &names[..] {
            [surname, given] if line.is_ascii() && line.contains(',') && !surname.contains(' ') => {
                vec![entry(None, &format!("{given} {surname}"))]
            }
            _ => names.iter().map(|name| entry(None, name)).collect(),
        }
    } else if numbers.len() == names.len() && chinese.len() > 1 {
        numbers.into_iter().zip(&names).map(|(number, name)| entry(Some(number), name)).collect()
    } else {
        let number = numbers.into_iter().rev().max_by_key(|number| number.len());
        chinese.first().copied().or(names.first()).map(|name| entry(number, name)).into_iter().collect()
    }
}

fn checked(entries: Entries) -> Reading<Vec<RosterEntry>> {
    if entries.len() > limits::PUPILS {
        return Err(FileFault::TooManyPupils { limit: limits::PUPILS });
    }
    let mut owners = HashMap::new();
    let mut roster = Vec::new();
    for (line, entry) in entries {
        match entry.number.clone().and_then(|number| owners.insert(number, entry.name.clone())) {
            None => roster.push(entry),
            Some(owner) if owner == entry.name => {}
            Some(_) => return Err(FileFault::NumberTwice { line, value: entry.number.unwrap_or_default() }),
        }
    }
    if roster.is_empty() { Err(FileFault::NoPupils) } else { Ok(roster) }
}
