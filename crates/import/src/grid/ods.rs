//! OpenDocument sheets. One element may stand for a million rows, so a repeat is paid for before it is made.

use std::collections::HashSet;

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::{Budget, Row, Rows, cell_text, padding};
use crate::document::Purpose;
use crate::source::{Reading, damaged};
use crate::xml;

/// The visible sheets of `content.xml`.
pub fn sheets(content: &str, purpose: Purpose, budget: &mut Budget) -> Reading<Vec<(String, Rows)>> {
    xml::check_shape(content)?;
    let mut reader = Reader::from_str(content);
    reader.config_mut().expand_empty_elements = true;
    let (mut sheets, mut style, mut hidden) = (Vec::new(), None, HashSet::new());
    loop {
        match reader.read_event().map_err(damaged)? {
            Event::Start(tag) => match tag.name().0 {
                "style:style" => style = attribute(&tag, "style:name"),
                "style:table-properties" if attribute(&tag, "table:display").as_deref() == Some("false") => {
                    hidden.extend(style.take());
                }
                "table:table"
                    if !attribute(&tag, "table:style-name").is_some_and(|it| hidden.contains(&it)) =>
                {
                    super::check_worksheets(sheets.len() + 1)?;
                    let name = attribute(&tag, "table:name").unwrap_or_default();
                    sheets.push((name, rows(&mut reader, purpose, budget)?));
                }
                _ => {}
            },
            Event::Eof => return Ok(sheets),
            _ => {}
        }
    }
}

fn rows(reader: &mut Reader<&[u8]>, purpose: Purpose, budget: &mut Budget) -> Reading<Rows> {
    let (mut rows, mut row) = (Rows::new(), Row::new());
    let (mut number, mut height, mut column) = (1, 1, 0);
    loop {
        match next(reader)? {
            Event::Start(tag) => match tag.name().0 {
                "table:table-row" => (height, column) = (count(&tag, "table:number-rows-repeated"), 0),
                "table:table-cell" | "table:covered-table-cell" => {
                    let width = count(&tag, "table:number-columns-repeated");
                    let value = value(&tag, written(reader, &tag, budget)?);
                    if let Some(text) = cell_text(&value, purpose) {
                        budget.spend_times(&text, width.saturating_mul(height))?;
                        super::check_width(column + width)?;
                        row.extend((column..column + width).map(|column| (column, text.clone())));
                    }
                    column += width;
                }
                _ => {}
            },
            Event::End(tag) if tag.name().0 == "table:table-row" => {
                let cells = std::mem::take(&mut row);
                if !cells.is_empty() {
                    budget.spend_rows(height)?;
                    rows.extend((number..).zip(std::iter::repeat_n(cells, height)));
                }
                number += height;
            }
            Event::End(tag) if tag.name().0 == "table:table" => return Ok(rows),
            _ => {}
        }
    }
}

/// The text that a cell shows, without its comment and drawings.
fn written(reader: &mut Reader<&[u8]>, cell: &BytesStart, budget: &Budget) -> Reading<String> {
    let (mut text, mut paragraphs) = (String::new(), 0);
    loop {
        match next(reader)? {
            Event::Text(piece) if paragraphs > 0 => text += &piece.xml10_content(),
            Event::GeneralRef(name) => text += &html_escape::decode_html_entities(&format!("&{};", &*name)),
            Event::Start(tag) => match tag.name().0 {
                "text:p" => {
                    text.extend((paragraphs > 0).then_some('\n'));
                    paragraphs += 1;
                }
                "text:s" => {
                    let spaces = count(&tag, "text:c");
                    budget.check_room(text.len() / 4 + spaces)?;
                    text += &" ".repeat(spaces);
                }
                "text:tab" => text.push('\t'),
                "text:line-break" => text.push('\n'),
                name if name.starts_with("text:") => {}
                _ => _ = reader.read_to_end(tag.name()).map_err(damaged)?,
            },
            Event::End(tag) if tag.name() == cell.name() => return Ok(text),
            _ => {}
        }
    }
}

/// The stored value, whatever its format. Only an id's leading zeros are taken from what is `written`.
fn value(cell: &BytesStart, written: String) -> String {
    if let Some(number) = attribute(cell, "office:value").and_then(|value| value.parse::<f64>().ok()) {
        let is_padded = written.starts_with('0') && written.bytes().all(|byte| byte.is_ascii_digit());
        return padding::padded(number, if is_padded { written.len() } else { 0 });
    }
    let stored = ["office:string-value", "office:date-value", "office:time-value", "office:boolean-value"];
    stored.iter().find_map(|name| attribute(cell, name)).filter(|value| !value.is_empty()).unwrap_or(written)
}

fn next<'a>(reader: &mut Reader<&'a [u8]>) -> Reading<Event<'a>> {
    match reader.read_event().map_err(damaged)? {
        Event::Eof => Err(damaged("a sheet is cut short")),
        event => Ok(event),
    }
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let found = tag.try_get_attribute(name).ok()??;
    Some(html_escape::decode_html_entities(&found.value).into_owned())
}

fn count(tag: &BytesStart, name: &str) -> usize {
    let stated = attribute(tag, name).and_then(|count| count.parse::<usize>().ok());
    stated.unwrap_or(1).clamp(1, u32::MAX as usize)
}
