//! A class's marks as a workbook.

use serde_json::json;
use zhupi_domain::Result;
use zhupi_domain::arithmetic::in_hundredths;

use crate::words::{Words, fluency_name, label};
use crate::workbook::{self, Cell};
use crate::{MarkedEssay, Pupil, internal};

pub enum MarksRow<'a> {
    HandedIn(&'a MarkedEssay),
    NotHandedIn(&'a Pupil),
}

type CellOf<'a> = Box<dyn Fn(&MarkedEssay) -> Option<Cell> + 'a>;
type Column<'a> = (String, CellOf<'a>);

/// A row a pupil, in the order given. A mark that was not given is an empty cell.
pub fn marks_xlsx(rows: &[MarksRow], words: Words) -> Result<Vec<u8>> {
    let essays = rows.iter().filter_map(|row| match row {
        MarksRow::HandedIn(essay) => Some(*essay),
        MarksRow::NotHandedIn(_) => None,
    });
    let columns = columns(&essays.collect::<Vec<_>>(), words);
    let header = ["export-number", "export-name", "export-sheet-status"].map(|key| label(words, key));
    let header: Vec<String> =
        header.into_iter().chain(columns.iter().map(|(name, _)| name.clone())).collect();
    let cells = rows.iter().map(|row| {
        let (pupil, essay, status) = match *row {
            MarksRow::NotHandedIn(pupil) => (pupil, None, "export-sheet-not-handed-in"),
            MarksRow::HandedIn(essay) if essay.total.is_none() => {
                (&essay.pupil, Some(essay), "export-unmarked")
            }
            MarksRow::HandedIn(essay) => (&essay.pupil, Some(essay), "export-sheet-marked"),
        };
        let who = [pupil.number.clone(), Some(pupil.name.clone()), Some(label(words, status))];
        who.into_iter()
            .map(|text| text.map(Cell::Text))
            .chain(columns.iter().map(|(_, cell)| cell(essay?)))
            .collect()
    });
    workbook::write(&label(words, "export-sheet-name"), &header, cells.collect()).map_err(internal)
}

fn columns<'a>(essays: &[&'a MarkedEssay], words: Words<'a>) -> Vec<Column<'a>> {
    let mut columns: Vec<Column> = Vec::new();
    for key in distinct(essays.iter().flat_map(|essay| criteria(essay).map(|(key, _)| key))) {
        let name =
            words("export-sheet-criterion", json!({ "criterion": key.0, "maximum": in_hundredths(key.1) }));
        let points =
            move |essay: &MarkedEssay| criteria(essay).find(|(other, _)| *other == key)?.1.map(Cell::Number);
        columns.push((name, Box::new(points)));
    }
    for name in distinct(essays.iter().flat_map(|essay| &essay.deductions).map(|deduction| &deduction.name)) {
        let points = move |essay: &MarkedEssay| {
            let taken = essay.deductions.iter().filter(|deduction| deduction.name == *name);
            let taken = taken.map(|deduction| deduction.points).reduce(|sum, points| sum + points);
            taken.or(essay.total.map(|_| 0.0)).map(Cell::Number)
        };
        columns.push((words("export-sheet-deduction", json!({ "name": name })), Box::new(points)));
    }
    // Photos alone give nothing to count.
    let counted =
        |essay: &MarkedEssay, count: usize| (essay.length() > 0).then_some(Cell::Number(count as f64));
    let last: [(&str, CellOf); 4] = [
        ("export-total", Box::new(|essay| essay.total.map(Cell::Number))),
        ("export-fluency", Box::new(move |essay| Some(Cell::Text(fluency_name(words, essay.fluency?))))),
        ("export-sheet-length", Box::new(move |essay| counted(essay, essay.length()))),
        ("export-sheet-faults", Box::new(move |essay| counted(essay, essay.edits.len()))),
    ];
    columns.extend(last.map(|(key, cell)| (label(words, key), cell)));
    columns
}

/// The points under each criterion's name, its maximum, and how many of that name came before it.
fn criteria(essay: &MarkedEssay) -> impl Iterator<Item = ((&str, f64, usize), Option<f64>)> {
    essay.rubric.iter().enumerate().map(|(index, line)| {
        let namesakes = essay.rubric[..index].iter().filter(|earlier| earlier.criterion == line.criterion);
        ((line.criterion.as_str(), line.maximum, namesakes.count()), line.points)
    })
}

fn distinct<T: PartialEq>(items: impl Iterator<Item = T>) -> Vec<T> {
    items.fold(Vec::new(), |mut seen, item| {
        if !seen.contains(&item) {
            seen.push(item);
        }
        seen
    })
}
