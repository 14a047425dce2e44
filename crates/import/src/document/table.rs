//! Tables as lines.

use super::{Line, Purpose};

pub type Cell = Vec<Line>;
pub type Row = Vec<Cell>;

pub fn flatten(mut rows: Vec<Row>, purpose: Purpose) -> Vec<Line> {
    for cell in rows.iter_mut().flatten() {
        cell.retain(|line| !line.is_blank());
    }
    if purpose == Purpose::Paper {
        read_question_columns(&mut rows);
    } else if rows.iter().flatten().all(|cell| text_of(cell).chars().count() <= 2) {
        return squared_paper(&rows);
    }
    rows.into_iter().flat_map(flatten_row).collect()
}

fn text_of(cell: &Cell) -> String {
    cell.iter().map(|line| line.text.trim()).collect()
}

/// A row of short cells is one line. Cells that hold paragraphs are read one after the other.
fn flatten_row(mut row: Row) -> Vec<Line> {
    // The box for the marker's score stands beside a heading.
    let is_score_box = |cell: &Cell| pattern!(r"^(得\s*分|[评阅]\s*卷\s*人)+$").is_match(&text_of(cell));
    if row.iter().any(|cell| text_of(cell).chars().count() > 6) {
        row.retain(|cell| !is_score_box(cell));
    }
    let is_number = |cell: &Cell| pattern!(r"^[0-9]{1,3}[.．、]?$").is_match(&text_of(cell));
    if row.iter().all(|cell| cell.len() <= 1) {
        return vec![joined(row.into_iter().map(|mut cell| cell.pop().unwrap_or_default()))];
    }
    let numbered = row.first().is_some_and(is_number);
    let mut lines: Vec<Line> = row.into_iter().flatten().collect();
    if numbered && lines.len() > 1 {
        let first = joined(lines.drain(..2));
        lines.insert(0, first);
    }
    lines
}

fn joined(mut cells: impl Iterator<Item = Line>) -> Line {
    let mut line = cells.next().unwrap_or_default();
    for cell in cells {
        line.text = line.text + "\t" + cell.text.trim();
        line.pictures.extend(cell.pictures);
    }
    line
}

/// Under a header such as `No. | Question | Marks | CO`, keeps the number, the text and the marks.
fn read_question_columns(rows: &mut Vec<Row>) {
    let Some(header) = rows.first() else { return };
    let column = |name: &regex::Regex| header.iter().position(|cell| name.is_match(&text_of(cell)));
    let Some(text) = column(pattern!(r"(?i)^(questions?( text)?|题目|题干|试题|试题内容|题目内容)$"))
    else {
        return;
    };
    let marks = column(pattern!(r"(?i)^(max\.? ?)?(marks?|points?|pts|分值|分数)$"));
    let key = column(pattern!(r"(?i)^(answer|key|答案|参考答案)$"));
    // Cells merged on the left shift a row, so columns are counted from the right.
    let width = header.len();
    let below = rows[1..].iter().filter_map(|row| row.get((row.len() + text).checked_sub(width)?));
    // In a table about papers, such a column counts or lists their questions.
    let is_tally = |cell: &&Cell| pattern!(r"^[0-9][0-9\s+,，、()（）~–-]*$").is_match(&text_of(cell));
    if text == 0 || below.clone().filter(is_tally).count() * 2 > below.count() {
        return;
    }
    rows.remove(0);
    for row in rows.iter_mut().filter(|row| row.len() > width - text) {
        let cell = |column: Option<usize>| row.get((row.len() + column?).checked_sub(width)?).map(text_of);
        let marks = cell(marks).filter(|marks| marks.parse::<f64>().is_ok());
        let key = cell(key).filter(|key| !key.is_empty());
        row.truncate(row.len() + text + 1 - width);
        if let Some(number) = row[0].first_mut().filter(|line| line.text.trim().parse::<u32>().is_ok()) {
            number.text = format!("{}.", number.text.trim());
        }
        let Some(text) = row.last_mut() else { continue };
        if let (Some(line), Some(marks)) = (text.first_mut(), marks) {
            line.text = format!("{} [{marks} marks]", line.text);
        }
        text.extend(key.map(|key| Line::new(format!("Answer: {key}"))));
    }
}

/// Composition paper holds a character a cell. An indented row starts a paragraph.
fn squared_paper(rows: &[Row]) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    for row in rows {
        let text: String = row.iter().map(text_of).collect();
        match lines.last_mut() {
            Some(line) if text.is_empty() || !row[0].is_empty() => line.text.push_str(&text),
            _ => lines.push(Line::new(text)),
        }
        if let Some(line) = lines.last_mut() {
            line.pictures.extend(row.iter().flatten().flat_map(|inside| &inside.pictures));
        }
    }
    lines
}
