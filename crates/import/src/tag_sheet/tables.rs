//! A file's tables, with the text of a merged cell in each of the cells that it covers.

use calamine::{Dimensions, Sheets};

use crate::document::Purpose;
use crate::format::Format;
use crate::grid::{Budget, Excel, Row, Rows, Workbook};
use crate::score_sheet::tables;
use crate::source::{Reading, damaged};

pub fn of(format: Format) -> Reading<Vec<Vec<Row>>> {
    let mut budget = Budget::for_text();
    let mut workbook = match format {
        Format::Workbook(Workbook::Excel(bytes)) => Some(Excel::open(bytes, &budget)?.book),
        Format::Docx(_) | Format::Doc(_) => return Ok(vec![word_rows(format)?]),
        _ => None,
    };
    let table = |(name, mut rows): (Option<String>, Rows)| {
        let merged = match (&mut workbook, name) {
            (Some(Sheets::Xlsx(xlsx)), Some(name)) => {
                xlsx.merge_cells_by_sheet_name(&name).map_err(damaged)?
            }
            (Some(Sheets::Xls(xls)), Some(name)) => xls.merge_cells_by_sheet_name(&name).map_err(damaged)?,
            _ => Vec::new(),
        };
        merged.iter().try_for_each(|area| spread(&mut rows, area, &mut budget))?;
        Ok(rows.into_iter().map(|(_, row)| row).collect())
    };
    tables::of(format)?.into_iter().map(table).collect()
}

fn spread(rows: &mut Rows, Dimensions { start, end }: &Dimensions, budget: &mut Budget) -> Reading<()> {
    let Ok(first) = rows.binary_search_by_key(&(start.0 as usize + 1), |(number, _)| *number) else {
        return Ok(());
    };
    let Some(text) = rows[first].1.get(&(start.1 as usize)).cloned() else { return Ok(()) };
    for (_, row) in rows[first..].iter_mut().take_while(|(number, _)| *number <= end.0 as usize + 1) {
        for column in start.1..=end.1 {
            budget.spend(&text)?;
            row.insert(column as usize, text.clone());
        }
    }
    Ok(())
}

/// A row of a Word table is a line with tabs.
fn word_rows(format: Format) -> Reading<Vec<Row>> {
    let cells = |line: &str| -> Row {
        let filled = line.split('\t').enumerate().filter(|(_, cell)| !cell.trim().is_empty());
        filled.map(|(column, cell)| (column, cell.to_owned())).collect()
    };
    let lines = format.into_document(Purpose::Paper)?.lines;
    Ok(lines.iter().map(|line| cells(&line.text)).filter(|row| row.len() > 1).collect())
}
