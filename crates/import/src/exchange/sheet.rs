//! A sheet with a question a row, under Chinese or English headers.

use zhupi_domain::file_fault::FileFault;
use zhupi_domain::paper::{Choice, Paper, Question};
use zhupi_domain::topics::TagKind;

use super::{Bank, letter, marks};
use crate::document::Purpose;
use crate::grid::{self, Budget, HEADER_ROWS, Row, Workbook};
use crate::limits;
use crate::source::Reading;
use crate::structure::take_options;
use crate::tag_sheet::{add_names, tag_heading};

pub fn read_workbook(workbook: Workbook) -> Reading<Paper> {
    let sheets = workbook.sheets(Purpose::Paper, &mut Budget::for_text())?;
    let mut bank = Bank::default();
    let mut has_header = false;
    for (name, rows) in &sheets {
        let is_named = sheets.len() > 1 && !pattern!(r"(?i)^(sheet|工作表)\s*[0-9]*$").is_match(name);
        bank.section = if is_named { name.clone() } else { String::new() };
        has_header |= read_rows(rows, &mut bank)?;
    }
    if has_header { Ok(bank.into_paper()) } else { Err(FileFault::NoQuestionColumn) }
}

/// CSV, or cells pasted from a spreadsheet. `None` if the text is no sheet and is not `declared` to be one.
pub fn read_delimited(text: &str, declared: bool) -> Reading<Option<Paper>> {
    let rows = |delimiter| grid::delimited(text, delimiter, Purpose::Paper);
    let columns = |delimiter: &u8| {
        let top: Vec<_> = rows(*delimiter).take(HEADER_ROWS).collect();
        // A paper may hold a table of marks under `Question | Points`; its rows have no question in them.
        let header = find_header(&top).filter(|(at, columns)| {
            let text = column_of(columns, Column::Text);
            let has_question =
                top.get(at + 1).and_then(|(_, row)| row.get(&text?)).is_some_and(|text| text.len() > 8);
            declared || *at < 3 && columns.len() > 1 && has_question
        });
        header.map_or(0, |(_, columns)| columns.len())
    };
    let mut bank = Bank::default();
    match b"|\t;,"
        .iter()
        .filter(|delimiter| declared || **delimiter != b'|')
        .max_by_key(|delimiter| columns(delimiter))
    {
        Some(delimiter) if columns(delimiter) > 0 => {
            read_rows(&rows(*delimiter).collect::<Vec<_>>(), &mut bank)?
        }
        _ if declared => return Err(FileFault::NoQuestionColumn),
        _ => return Ok(None),
    };
    Ok(Some(bank.into_paper()))
}

#[derive(Clone, Copy, PartialEq)]
enum Column {
    Text,
    /// `Question` or `题目`: the text, unless another column is named as that.
    Question,
    Number,
    Section,
    Kind,
    Marks,
    Key,
    Passage,
    Options,
    Option(usize),
    /// Of several columns of one kind, that with the lowest rank is the most exact.
    Tags(TagKind, u8),
}

fn column(header: &str) -> Option<Column> {
    let name = pattern!(r"[(（\[【][^)）\]】]*[)）\]】]|[\s_*:：.-]").replace_all(header, "").to_lowercase();
    let option = pattern!("^(?:(?:选项|答案|备选答案|option|choice|answer)([a-j1-9])|([a-j])(?:选项|项)?)$")
        .captures(&name);
    if let Some((_, [label])) = option.as_ref().map(regex::Captures::extract) {
        let label = label.as_bytes()[0];
        return Some(Column::Option(usize::from(label - if label.is_ascii_digit() { b'1' } else { b'a' })));
    }
    let names = [
        (
            Column::Text,
            "题干 题目内容 试题内容 题干内容 试题题干 题目描述 问题描述 题目名称 题面 questiontext stem questionstem prompt",
        ),
        (Column::Question, "题目 试题 问题 question questions text"),
        (Column::Number, "题号 序号 编号 no number # qno questionnumber questionno id"),
        (Column::Section, "大题 部分 section part"),
        (Column::Kind, "题型 题目类型 试题类型 类型 type questiontype"),
        (Column::Marks, "分值 分数 满分 题目分值 marks mark points point pts score maxscore maxmarks"),
        (
            Column::Key,
            "答案 正确答案 参考答案 标准答案 正确选项 answer answers key answerkey correct correctanswer correctoption",
        ),
        (Column::Passage, "材料 阅读材料 passage"),
        (Column::Options, "选项 备选项 可选项 options choices"),
    ];
    let known = names.into_iter().find(|(_, names)| names.split(' ').any(|known| known == name));
    let tags = || tag_heading(header).map(|(kind, rank)| Column::Tags(kind, rank));
    known.map(|(column, _)| column).or_else(tags)
}

fn column_of(columns: &[(usize, Column)], wanted: Column) -> Option<usize> {
    let find = |wanted| columns.iter().find(|(_, column)| *column == wanted).map(|(index, _)| *index);
    find(wanted).or_else(|| find(Column::Question).filter(|_| wanted == Column::Text))
}

/// The row that names the most columns, the questions' text among them.
fn find_header(rows: &[(usize, Row)]) -> Option<(usize, Vec<(usize, Column)>)> {
    let named = |(_, row): &(usize, Row)| {
        let brief = row.iter().filter(|(_, text)| text.len() < 1_000).take(limits::SCORE_SHEET_COLUMNS);
        brief.filter_map(|(index, text)| Some((*index, column(text)?))).collect::<Vec<_>>()
    };
    let headers = rows.iter().take(HEADER_ROWS).map(named).enumerate();
    headers
        .filter(|(_, columns)| column_of(columns, Column::Text).is_some())
        .rev()
        .max_by_key(|(_, columns)| columns.len())
}

/// False if the rows have no header.
fn read_rows(rows: &[(usize, Row)], bank: &mut Bank) -> Reading<bool> {
    let Some((header, columns)) = find_header(rows) else { return Ok(false) };
    for (line, row) in rows[header + 1..].iter().filter(|(_, row)| *row != rows[header].1) {
        let cell = |wanted| row.get(&column_of(&columns, wanted)?).cloned();
        let Some(text) =
            cell(Column::Text).filter(|text| !pattern!("(?i)^(合计|总计|总分|total)[:：]?$").is_match(text))
        else {
            continue;
        };
        // A merged cell holds its text in the first row only, so a section goes on until the next is named.
        if let Some(section) = cell(Column::Section)
            .or_else(|| cell(Column::Kind).filter(|_| column_of(&columns, Column::Section).is_none()))
        {
            bank.section = section;
        }
        let mut question = Question {
            number: pattern!(r"\.0$|[.、．]+$")
                .replace(&cell(Column::Number).unwrap_or_default(), "")
                .into_owned(),
            marks: cell(Column::Marks).map(|text| read_marks(&text, *line)).transpose()?.flatten(),
            key: cell(Column::Key),
            passage: cell(Column::Passage),
            ..Question::default()
        };
        for kind in TagKind::ALL {
            let list = (0..2).find_map(|rank| cell(Column::Tags(kind, rank)));
            add_names(&mut question.tags, kind, &list.unwrap_or_default());
        }
        let mut options: Vec<(usize, String)> =
            (0..10).filter_map(|index| Some((index, cell(Column::Option(index))?))).collect();
        (question.text, question.options) = match (cell(Column::Options), take_options(&text)) {
            _ if !options.is_empty() => (text, Vec::new()),
            (Some(listed), _) => match take_options(&listed) {
                Some(found) => (text, found.options),
                None => {
                    options = listed
                        .split(['\n', '|', ';', '；'])
                        .map(|text| text.trim().to_owned())
                        .filter(|text| !text.is_empty())
                        .enumerate()
                        .collect();
                    (text, Vec::new())
                }
            },
            (None, Some(found)) if found.rest.is_empty() => (found.stem, found.options),
            (None, _) => (text, Vec::new()),
        };
        question.options.extend(options.into_iter().map(|(index, text)| {
            let label = letter(index);
            let unlabelled =
                text.strip_prefix(&label).and_then(|rest| rest.strip_prefix(['.', '．', '、', ')']));
            Choice { text: unlabelled.unwrap_or(&text).trim().to_owned(), label }
        }));
        bank.add(question)?;
    }
    Ok(true)
}

fn read_marks(text: &str, line: usize) -> Reading<Option<f64>> {
    let number = pattern!(r"(?i)^['=]?([0-9]*(?:[.,．][0-9]{1,2}|\.[0-9]+)?)\s*(?:分|points?|pts?|marks?)?$")
        .captures(text);
    match marks(text).or_else(|| marks(&number?[1].replace([',', '．'], "."))) {
        None if !pattern!(r"(?i)^([-–—/?]+|n/?a|#N/A|null|none|nan|无)$").is_match(text) => {
            Err(FileFault::BadMarks { line, value: text.to_owned() })
        }
        marks => Ok(marks),
    }
}
