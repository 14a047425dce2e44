//! Columns that line up in a terminal, where a Chinese character is two cells wide.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

pub fn table(rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let rows: Vec<_> = rows.into_iter().collect();
    let mut widths = vec![0; rows.iter().map(Vec::len).max().unwrap_or_default()];
    for row in &rows {
        widths.iter_mut().zip(row).for_each(|(width, cell)| *width = cell.width().max(*width));
    }
    let line = |row: &Vec<String>| {
        let cells =
            row.iter().zip(&widths).map(|(cell, width)| cell.clone() + &" ".repeat(width - cell.width() + 2));
        cells.collect::<String>().trim_end().to_owned()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}

/// The start of `text` on one line.
pub fn opening(text: &str) -> String {
    const WIDTH: usize = 44;
    let mut line = String::new();
    let mut width = 0;
    for character in text.split_whitespace().flat_map(|word| word.chars().chain([' '])) {
        width += character.width().unwrap_or_default();
        if width > WIDTH {
            return line + "…";
        }
        line.push(character);
    }
    line
}

/// Up to three decimals, and a dash for what is unknown.
pub fn figure(value: impl Into<Option<f64>>) -> String {
    match value.into().filter(|value| value.is_finite()) {
        Some(value) => ((value * 1000.0).round() / 1000.0 + 0.0).to_string(),
        None => "–".into(),
    }
}

/// Halves round up, as in the window and its charts.
pub fn percent(share: impl Into<f64>) -> String {
    format!("{}%", (share.into() * 100.0).round() + 0.0)
}
