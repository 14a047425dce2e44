//! The columns of a sheet that say who a row is about.

use zhupi_domain::file_fault::FileFault;

use crate::document::Purpose;
use crate::grid::{self, HEADER_ROWS, Row, Rows};
use crate::names::without_padding;
use crate::source::Reading;
use crate::structure::tidy;

#[derive(Clone, Copy, Default)]
pub struct PupilColumns {
    pub number: Option<usize>,
    /// The given name, where there is a `surname`.
    pub name: Option<usize>,
    pub surname: Option<usize>,
}

/// A header without its notes, its question number and the wording of an online form.
pub fn plain_header(header: &str) -> String {
    let noise = pattern!(
        r"[(（\[【][^)）\]】]*[)）\]】]|^\s*[0-9]+\s*[、.．]|请(输入|填写|提交)|[你您]的|是?[?？]|(?i:\byour\b)|[\s_*:：.-]"
    );
    noise.replace_all(&tidy(header), "").to_lowercase()
}

pub fn columns_headed(header: &Row, pattern: &regex::Regex) -> Vec<usize> {
    let named = header.iter().filter(|(_, text)| text.len() < 200 && pattern.is_match(&plain_header(text)));
    named.map(|(column, _)| *column).collect()
}

impl PupilColumns {
    /// One for each list in the row: a printed roster may set several side by side.
    pub fn in_header(header: &Row) -> Vec<Self> {
        let first_of = |patterns: &[&regex::Regex]| {
            let mut found = patterns.iter().map(|pattern| columns_headed(header, pattern));
            found.find(|columns| !columns.is_empty()).unwrap_or_default()
        };
        // The id that lasts comes before one that belongs to an exam or a platform.
        let numbers = first_of(&[
            pattern!(
                "^((学生|學生|考生)?[学學][号號]([/或]工号|[/a-z]*)|学工号|工号/学号|(student|pupil|stu)(id|number|num|no|code|#)(number)?|idnumber|sis(user)?id|orgdefinedid|matri[ck][a-z]*|num[ée]ro[a-z'’]*[ée]tudiant|学籍番号)$"
            ),
            pattern!(
                "^(自定义考号|学籍号|学生(编号|id)|sid|(reg|registration|enroll?ment|admission)(no|number))$"
            ),
            pattern!(
                "^(考号|准考证号?|考生号|(考生|学员)?编号|id|id(no|#)|(candidate|exam|examinee|user|learner|external|zipgrade)(id|no|number)|roll(no|number))$"
            ),
            pattern!("^(座位?号|座號|班内序号|seat(no|number)?)$"),
        ]);
        let given = first_of(&[pattern!("^(名|(student)?(first|given|fore)names?|vorname|pr[ée]nom)$")]);
        let surnames =
            first_of(&[pattern!("^(姓|姓氏|(student)?(last|sur|family)name|nachname|nom(defamille)?)$")]);
        let names = first_of(&[
            pattern!(
                "^((学生|學生|考生|学员|真实)?姓名[/a-z]*|(student|pupil|candidate|learner|full)?('?s)?name|nameof(the)?student|氏名)$"
            ),
            pattern!(
                "^(名字|学生|學生|考生|学员|作者|提交[人者]|students?|pupil|candidate|learner|author|nombre)$"
            ),
        ]);
        let number = numbers.first().copied();
        match (&names[..], given.first().or(names.first()), surnames.first()) {
            (_, Some(&name), Some(&surname)) if names.is_empty() || given.is_empty() => {
                vec![Self { number, name: Some(name), surname: Some(surname) }]
            }
            ([], given, surname) => {
                let name = given.or(surname).copied();
                number.or(name).map(|_| Self { number, name, surname: None }).into_iter().collect()
            }
            _ => {
                let list = |(index, name)| Self { number: numbers.get(index).copied(), name, surname: None };
                names.into_iter().map(Some).enumerate().map(list).collect()
            }
        }
    }

    pub fn holds(&self, column: usize) -> bool {
        [self.number, self.name, self.surname].contains(&Some(column))
    }

    pub fn name(&self, row: &Row) -> Option<String> {
        let cell = |column: Option<usize>| row.get(&column?).map(|text| tidy(&text.replace('\n', " ")));
        let name = match (cell(self.name), cell(self.surname)) {
            (Some(given), Some(surname)) if pattern!(r"\p{Han}").is_match(&surname) => surname + &given,
            (Some(given), Some(surname)) => format!("{given} {surname}"),
            (given, surname) => given.or(surname)?,
        };
        Some(without_padding(&name)).filter(|name| name.chars().any(char::is_alphanumeric))
    }

    pub fn number(&self, line: usize, row: &Row) -> Reading<Option<String>> {
        let Some(text) = self.number.and_then(|column| row.get(&column)) else { return Ok(None) };
        let text = tidy(text);
        // `="0429"` and `'0429` are how exports keep a spreadsheet from dropping the zero.
        let number =
            text.trim_matches([' ', '\t', '=', '"', '\'', '‘', '’', '`', '#']).trim_end_matches(".0");
        check_not_rounded(line, number)?;
        Ok(number.contains(|c: char| c.is_ascii_digit()).then(|| number.to_owned()).or_else(|| {
            pattern!("^[A-Za-z]{3,}$").is_match(number).then(|| number.to_owned()).filter(|id| id != "NULL")
        }))
    }
}

pub fn check_not_rounded(line: usize, text: &str) -> Reading<()> {
    match pattern!(r"[0-9](?:[.,][0-9]+)?[eE]\+[0-9]+").find(text) {
        Some(value) => Err(FileFault::NumberRounded { line, value: value.as_str().to_owned() }),
        None => Ok(()),
    }
}

/// The header's place among `rows`, and its lists. A title such as `姓名：` above it names fewer columns.
pub fn find_header(rows: &[(usize, Row)]) -> Option<(usize, Vec<PupilColumns>)> {
    let headers = rows.iter().take(HEADER_ROWS).map(|(_, row)| PupilColumns::in_header(row)).enumerate();
    headers.filter(|(_, lists)| !lists.is_empty()).rev().max_by_key(|(_, lists)| named_columns(lists))
}

fn named_columns(lists: &[PupilColumns]) -> usize {
    lists.iter().flat_map(|list| [list.number, list.name, list.name]).flatten().count()
}

/// Splits CSV or pasted cells by the delimiter under which a header shows best.
pub fn delimited_rows(text: &str) -> Rows {
    let rows = |delimiter| grid::delimited(text, delimiter, Purpose::Essay);
    let fit = |delimiter: &u8| {
        let top: Rows = rows(*delimiter).take(HEADER_ROWS).collect();
        let named = find_header(&top).map(|(_, lists)| named_columns(&lists));
        let mut widths: Vec<usize> = top.iter().map(|(_, row)| row.len()).collect();
        widths.sort_unstable();
        (named, widths.get(widths.len() / 2).copied())
    };
    rows(b"|;,\t".iter().copied().max_by_key(fit).unwrap_or(b',')).collect()
}
