//! A file's tables, as rows that hold something.

use zhupi_domain::file_fault::FileFault;
use zhupi_domain::score_sheet::SheetFault;

use crate::document::Purpose;
use crate::format::Format;
use crate::grid::{Budget, Rows, markup};
use crate::pupil_columns::delimited_rows;
use crate::source::Reading;

/// Each with its name, if it is a worksheet.
pub fn of(format: Format) -> Reading<Vec<(Option<String>, Rows)>> {
    let budget = &mut Budget::for_marks();
    let named =
        |sheets: Vec<(String, Rows)>| sheets.into_iter().map(|(name, rows)| (Some(name), rows)).collect();
    let is_html = |text: &str| pattern!(r"(?is)^\s*<.*<tr[\s>]").is_match(text);
    let mut tables: Vec<_> = match format {
        Format::Workbook(workbook) => named(workbook.sheets(Purpose::Essay, budget)?),
        Format::Html(text) => vec![(None, markup::html_rows(&text, budget)?)],
        Format::Text(text) | Format::Xml(text) if is_html(&text) => {
            vec![(None, markup::html_rows(&text, budget)?)]
        }
        Format::Xml(text) if text.contains("office:spreadsheet") => {
            named(markup::xml_worksheets(&text, budget)?)
        }
        Format::Text(text) | Format::Markdown(text) => vec![(None, text_rows(&text, budget)?)],
        _ => return Err(FileFault::Sheet(SheetFault::NotASheet)),
    };
    tables.iter_mut().for_each(|(_, rows)| rows.retain(|(_, row)| !row.is_empty()));
    tables.retain(|(_, rows)| !rows.is_empty());
    Ok(tables)
}

fn text_rows(text: &str, budget: &Budget) -> Reading<Rows> {
    let rows_of = |text: &str| budget.check_delimited(text).map(|()| delimited_rows(text));
    let is_split = |rows: &Rows| {
        let filled = rows.iter().filter(|(_, row)| !row.is_empty());
        filled.clone().filter(|(_, row)| row.len() > 1).count() * 2 > filled.count()
    };
    let rows = rows_of(text)?;
    if let Some((row, cell)) = rows.last().and_then(|(number, row)| Some((*number, row.values().last()?))) {
        let last_line = cell.trim_end().rsplit_once(['\n', '\r']).map(|(_, line)| line);
        if last_line.is_some_and(|line| text.trim_end().ends_with(line) && !line.ends_with('"')) {
            return Err(FileFault::Sheet(SheetFault::OpenQuote { row }));
        }
    }
    if is_split(&rows) {
        return Ok(rows);
    }
    // Typed by hand: with Chinese commas, or lined up with spaces.
    let gaps = [pattern!("[，；]"), pattern!("[ \u{3000}]{2,}"), pattern!("[ \u{3000}]+")];
    let mut typed = gaps.into_iter().map(|gap| rows_of(&gap.replace_all(text, "\t")));
    typed.find(|typed| typed.as_ref().map_or(true, is_split)).unwrap_or(Ok(rows))
}
