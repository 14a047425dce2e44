//! What web systems send under the name `.xls`: an HTML table, or Excel 2003's XML.

use std::collections::HashMap;

use super::{Budget, Row, Rows, cell_text};
use crate::document::Purpose;
use crate::document::html::{attribute, markup};
use crate::limits;
use crate::source::Reading;
use crate::xml::{self, Element};

/// All tables as one: a page often sets its title, its header and its rows in a table each.
pub fn html_rows(html: &str, budget: &mut Budget) -> Reading<Rows> {
    xml::check_amount(html.as_bytes(), limits::XML_MARKUP)?;
    let mut table = HtmlTable::default();
    let mut position = 0;
    for found in markup().captures_iter(html) {
        let whole = found.get_match();
        table.text(&html[position..whole.start()], budget)?;
        position = whole.end();
        if let Some(name) = found.get(2) {
            let rows = table.rows.len();
            table.tag(&name.as_str().to_lowercase(), found[1].is_empty(), &found[3]);
            budget.spend_rows(table.rows.len() - rows)?;
        }
    }
    table.text(&html[position..], budget)?;
    table.end_cell();
    Ok((1..).zip(table.rows).collect())
}

#[derive(Default)]
struct HtmlTable {
    rows: Vec<Row>,
    cell: Option<(usize, String)>,
    next_column: usize,
    /// For a column, the last row that a cell from above reaches, and that cell's width.
    spanned: HashMap<usize, (usize, usize)>,
}

impl HtmlTable {
    fn text(&mut self, raw: &str, budget: &mut Budget) -> Reading<()> {
        let Some((_, text)) = &mut self.cell else { return Ok(()) };
        budget.spend(raw.trim())?;
        *text += &html_escape::decode_html_entities(&pattern!(r"[ \t\r\n]+").replace_all(raw, " "));
        Ok(())
    }

    fn tag(&mut self, name: &str, opens: bool, attributes: &str) {
        if matches!(name, "td" | "th" | "tr" | "table") {
            self.end_cell();
        }
        match (name, opens, &mut self.cell) {
            ("tr", true, _) => {
                self.rows.push(Row::new());
                self.next_column = 0;
            }
            ("td" | "th", true, _) => self.start_cell(attributes),
            ("br", ..) | ("p" | "div", false, _) => {
                self.cell.iter_mut().for_each(|(_, text)| text.push('\n'))
            }
            _ => {}
        }
    }

    fn start_cell(&mut self, attributes: &str) {
        let span = |name| attribute(attributes, name).and_then(|span| span.parse::<u16>().ok()).unwrap_or(1);
        let [across, down] = ["colspan", "rowspan"].map(|name| usize::from(span(name).max(1)));
        let row = self.rows.len();
        while let Some((_, width)) = self.spanned.get(&self.next_column).filter(|(last, _)| *last >= row) {
            self.next_column += width;
        }
        if down > 1 && self.next_column <= limits::SCORE_SHEET_COLUMNS {
            self.spanned.insert(self.next_column, (row + down - 1, across));
        }
        self.cell = Some((self.next_column, String::new()));
        self.next_column += across;
    }

    fn end_cell(&mut self) {
        if let (Some((column, text)), Some(row)) = (self.cell.take(), self.rows.last_mut()) {
            row.extend(cell_text(text.trim(), Purpose::Essay).map(|text| (column, text)));
        }
    }
}

pub fn xml_worksheets(text: &str, budget: &mut Budget) -> Reading<Vec<(String, Rows)>> {
    let document = xml::parse(text)?;
    let count =
        |text: Option<&str>| text.and_then(|text| text.parse::<u32>().ok()).map(|count| count as usize);
    let mut worksheets = Vec::new();
    for worksheet in document.root_element().all("Worksheet") {
        super::check_worksheets(worksheets.len() + 1)?;
        let mut rows = Rows::new();
        for cells in worksheet.below("Row") {
            let number = count(cells.attr("Index")).unwrap_or(rows.last().map_or(1, |(last, _)| last + 1));
            let (mut row, mut column) = (Row::new(), 0);
            for cell in cells.all("Cell") {
                column = count(cell.attr("Index")).map_or(column, |index| index.saturating_sub(1));
                let text = cell.child("Data").map(Element::content).unwrap_or_default();
                budget.spend(&text)?;
                row.extend(cell_text(&text, Purpose::Essay).map(|text| (column, text)));
                column += 1 + count(cell.attr("MergeAcross")).unwrap_or(0);
            }
            budget.spend_rows(1)?;
            rows.push((number, row));
        }
        worksheets.push((worksheet.attr("Name").unwrap_or_default().to_owned(), rows));
    }
    Ok(worksheets)
}
