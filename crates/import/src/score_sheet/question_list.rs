//! Keys and full marks that come in a file of their own.

use std::path::Path;

use zhupi_domain::Result;
use zhupi_domain::file_fault::FileFault;
use zhupi_domain::score_sheet::{ColumnRole, SheetFault, SheetQuestion};

use super::heading::Heading;
use super::records::mark_in;
use super::{format_of, header, numbering, tables, vocabulary};

use crate::grid::Rows;
use crate::source;

/// From a row for each question, or a column for each.
pub fn read_question_list(path: &Path) -> Result<Vec<SheetQuestion>> {
    source::read_file(path, |bytes| {
        let tables = tables::of(format_of(bytes, path)?)?;
        let ways = tables.iter().flat_map(|(_, rows)| [listed(rows), listed(&header::turned(rows.clone()))]);
        let fullest = ways.rev().max_by_key(Vec::len).filter(|questions| !questions.is_empty());
        fullest.ok_or(FileFault::Sheet(SheetFault::NoKey))
    })
}

fn listed(rows: &Rows) -> Vec<SheetQuestion> {
    let headed = |test: &dyn Fn(&str) -> bool| {
        rows.iter().take(5).flat_map(|(_, row)| row).find(|(_, text)| test(text)).map(|(column, _)| *column)
    };
    let number =
        headed(&vocabulary::names_question_number).or(headed(&vocabulary::names_question)).unwrap_or(0);
    let max = headed(&|text| matches!(vocabulary::facet(text), Some(ColumnRole::Max | ColumnRole::Mark)));
    let key = headed(&|text| matches!(vocabulary::facet(text), Some(ColumnRole::Key | ColumnRole::Answer)));
    let key = key.or(max.is_none().then_some(number + 1));
    let headings = rows.iter().filter_map(|(_, row)| {
        let [key, max] = [key, max].map(|column| row.get(&column?).map(|cell| cell.trim()));
        let heading = Heading {
            key: key.map(Into::into),
            max: max.and_then(mark_in),
            ..Heading::of(row.get(&number)?)
        };
        (heading.number.is_some() && (heading.key.is_some() || heading.max.is_some())).then_some(heading)
    });
    numbering::questions(&headings.collect::<Vec<_>>().iter().collect::<Vec<_>>()).0
}
