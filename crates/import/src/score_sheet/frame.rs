//! Sorts a table's rows: the title, the header's levels, students, full marks, keys, and the rest.

use std::collections::BTreeSet;

use zhupi_domain::file_fault::FileFault;
use zhupi_domain::score_sheet::{CellReading, SheetCorrections, SheetFault, half_width, read_cell};

use super::header::{self, Line, is_mark};
use super::heading::Heading;
use super::vocabulary::{self, RowLabel};
use super::who;
use crate::grid::{Row, Rows};
use crate::limits;
use crate::names::{is_chinese_name, is_latin_name};
use crate::pupil_columns::PupilColumns;
use crate::source::Reading;

const MOST_LEVELS: usize = 4;
const SAMPLES: usize = 4;

#[derive(Default)]
pub struct Frame {
    pub title: Option<String>,
    pub header_row: usize,
    /// The header's rows, from the top. A cell that spans columns stands in each of them.
    pub levels: Vec<Row>,
    pub who: PupilColumns,
    /// The students' rows, and those that hold marks but name nobody.
    pub lines: Vec<Line>,
    pub maxima: Row,
    pub keys: Row,
    pub sections: Row,
    pub columns: BTreeSet<usize>,
}

impl Frame {
    pub fn new(rows: Rows, corrections: &SheetCorrections) -> Reading<Self> {
        let mut above = header::upright(header::lines(rows));
        if above.iter().any(|line| line.cells.len() > limits::SCORE_SHEET_COLUMNS) {
            return Err(too_many_columns());
        }
        let at = match corrections.header_row {
            Some(number) => above.iter().position(|line| line.number == number),
            None => header::find(&above),
        };
        let mut below = above.split_off(at.map_or(0, |at| at + 1));
        below.retain(|line| !corrections.skipped_rows.contains(&line.number));
        let mut frame = Self::default();
        let mut header = Row::new();
        if let Some(mut line) = above.pop() {
            below = header::unfold(&mut line, below);
            header::realign(&mut line, &mut below);
            (frame.header_row, header) = (line.number, line.cells);
            frame.levels.push(header.clone());
        }
        frame.who = who::columns(&header, &below, corrections);
        frame.read_above(&above);
        frame.read_below(below, &above, &header);
        let rows = frame.levels.iter().chain(frame.lines.iter().map(|line| &line.cells));
        frame.columns = rows.flat_map(Row::keys).copied().collect();
        if frame.columns.len() > limits::SCORE_SHEET_COLUMNS {
            return Err(too_many_columns());
        }
        frame.spread_levels();
        Ok(frame)
    }

    fn read_above(&mut self, above: &[Line]) {
        let mut top = self.header_row;
        for line in above.iter().rev() {
            let label = self.label(line);
            let first = line.cells.keys().next().copied();
            let spans_questions = line.number + 1 == top
                && first > self.levels[0].keys().next().copied()
                && !line.cells.iter().any(|(column, text)| self.who.holds(*column) || who::is_remark(text));
            if self.keep_labelled(label, line) {
                top = line.number;
            } else if (label == Some(RowLabel::Numbers) || spans_questions) && self.levels.len() < MOST_LEVELS
            {
                self.levels.insert(0, line.cells.clone());
                top = line.number;
            } else if let Some(text) = line.cells.values().next().filter(|text| !text.starts_with("sep=")) {
                self.title = Some(text.trim().to_owned());
            }
        }
        // `题号 1 2 3` above `姓名 5 5 10`.
        if let [.., upper, lower] = &self.levels[..]
            && self.gives_maxima(upper, lower)
        {
            self.maxima = lower.clone();
            let last = self.levels.len() - 1;
            self.levels[last].retain(|_, text| !is_mark(text));
        }
    }

    fn read_below(&mut self, below: Vec<Line>, above: &[Line], header: &Row) {
        let labels: Vec<_> = below.iter().map(|line| self.label(line)).collect();
        let last_student =
            labels.iter().zip(&below).rposition(|(label, line)| label.is_none() && self.names_somebody(line));
        let has_lowest = labels.contains(&Some(RowLabel::Lowest));
        let is_anonymous = self.who.number.or(self.who.name).is_none();
        for (at, (line, label)) in below.into_iter().zip(labels).enumerate() {
            let is_among_students = !self.lines.is_empty() && Some(at) < last_student;
            let label = match label {
                Some(RowLabel::MaxOrHighest | RowLabel::Lowest)
                    if is_among_students && self.who.number.is_none() =>
                {
                    None
                }
                Some(RowLabel::MaxOrHighest) if has_lowest && !self.lines.is_empty() => Some(RowLabel::Other),
                label => label,
            };
            let is_repeat = |row: &Row| {
                row.len() == line.cells.len()
                    && row.values().map(|it| it.trim()).eq(line.cells.values().map(|it| it.trim()))
            };
            let repeats_who = [self.who.number, self.who.name].into_iter().flatten().any(|column| {
                header.contains_key(&column)
                    && line.cell(column).map(str::trim) == header.get(&column).map(|it| it.trim())
            });
            let is_repeat = self.levels.iter().chain(above.iter().map(|line| &line.cells)).any(is_repeat);
            if is_repeat
                || self.keep_labelled(label, &line)
                || label.is_some_and(|it| it != RowLabel::Numbers)
            {
                continue;
            }
            let is_student = label.is_none() && !repeats_who && self.names_somebody(&line);
            let has_marks = label.is_none() && !repeats_who && line.cells.values().any(|cell| is_mark(cell));
            if is_student
                || is_anonymous && (has_marks || line.cells.len() > 1)
                || has_marks && !self.lines.is_empty()
            {
                self.lines.push(line);
            } else if self.lines.is_empty() && line.cells.len() > 1 {
                self.add_level(line.cells);
            }
        }
    }

    /// A row between the header and the first student.
    fn add_level(&mut self, cells: Row) {
        let Some(upper) = self.levels.last() else { return };
        let is_key = |text: &String| pattern!("^([A-H]{1,6}|[√×对错TF])$").is_match(&half_width(text));
        if self.gives_maxima(upper, &cells) {
            self.maxima = cells;
        } else if cells.values().all(is_key) {
            self.keys = cells;
        } else if self.levels.len() < MOST_LEVELS {
            self.levels.push(cells);
        }
    }

    /// Numbers, each right under a question of its own, that do not just count.
    fn gives_maxima(&self, upper: &Row, lower: &Row) -> bool {
        let numbers = || lower.iter().filter(|(column, text)| !self.who.holds(**column) && is_mark(text));
        let counts = numbers()
            .zip(1..)
            .all(|((_, text), n)| read_cell(text) == CellReading::Mark { mark: f64::from(n) });
        !counts && numbers().all(|(column, _)| upper.contains_key(column))
    }

    fn keep_labelled(&mut self, label: Option<RowLabel>, line: &Line) -> bool {
        let row = match label {
            Some(RowLabel::Max | RowLabel::MaxOrHighest) => &mut self.maxima,
            Some(RowLabel::Key) => &mut self.keys,
            Some(RowLabel::Sections) => &mut self.sections,
            _ => return false,
        };
        if row.is_empty() {
            row.clone_from(&line.cells);
        }
        true
    }

    /// The label stands where an id or a name would, or in a column such as 序号 if those are empty.
    fn label(&self, line: &Line) -> Option<RowLabel> {
        let id = self.who.number.and_then(|column| line.cell(column));
        let name = self.who.name(&line.cells);
        let label = |text: &str| if is_mark(text) { None } else { vocabulary::row_label(text) };
        // With an id of her own, `Max` is a student. 平均分 and `Test Student` never are.
        let has_id = id.is_some_and(|id| id.contains(|c: char| c.is_ascii_digit()) && !who::is_remark(id));
        if has_id {
            let name =
                name.filter(|name| !name.is_ascii() || pattern!("(?i)test|answer|average").is_match(name));
            return label(&name?);
        }
        let is_margin = |column: usize| {
            let header = self.levels.last().and_then(|level| level.get(&column));
            line.cells.keys().next() == Some(&column)
                || header.is_some_and(|it| vocabulary::column(it).is_some())
        };
        let margin = line.cells.iter().filter(|(column, _)| name.is_none() && is_margin(**column));
        let found =
            name.iter().map(String::as_str).chain(id).chain(margin.map(|(_, text)| &**text)).find_map(label);
        // `答案 得分 答案 得分` is a level of the header.
        let facets = || line.cells.values().filter(|text| vocabulary::facet(text).is_some()).count();
        found.filter(|label| *label == RowLabel::Other || facets() < 2)
    }

    pub fn names_somebody(&self, line: &Line) -> bool {
        let name = self.who.name(&line.cells).filter(|name| !who::is_remark(name));
        let id = who::id(&self.who, line).unwrap_or(Some(String::new()));
        if line.cells.keys().any(|column| !self.who.holds(*column)) && line.cells.len() > 1 {
            return name.is_some() || id.is_some();
        }
        // Two cells alone may be a note, such as `Printed by` and a name.
        if line.cells.len() > 1 {
            let is_note =
                self.who.number.and_then(|column| line.cell(column)).is_some_and(|id| id.chars().count() > 2);
            return id.is_some() || name.is_some() && !is_note;
        }
        // Alone in its row, it may be a title or the name of the next class.
        let is_short_name = |name: &str| {
            is_latin_name(name) || pattern!(r"^([\p{Han}--[班组表级]]{2,4}|\p{Latin}+)$").is_match(name)
        };
        let is_name =
            |name: String| is_chinese_name(&name) || self.who.number.is_none() && is_short_name(&name);
        let is_long_id = |id: &str| id.len() > 3 && id.contains(|c: char| c.is_ascii_digit());
        let is_id =
            |id: String| id.is_ascii() && !id.contains(' ') && (self.who.name.is_none() || is_long_id(&id));
        name.is_some_and(is_name) || id.is_some_and(is_id)
    }

    /// A merged cell holds its text in its first column only.
    fn spread_levels(&mut self) {
        for at in (0..self.levels.len().saturating_sub(1)).rev() {
            let mut spanning: Option<String> = None;
            for &column in &self.columns {
                let has_lower = self.levels[at + 1..].iter().any(|lower| lower.contains_key(&column));
                let is_cut = self.levels[..at].iter().any(|upper| upper.contains_key(&column));
                let own = self.levels[at].get(&column).cloned();
                spanning =
                    own.or(spanning.filter(|_| !is_cut)).filter(|_| has_lower && !self.who.holds(column));
                self.levels[at].extend(spanning.clone().map(|text| (column, text)));
            }
        }
    }

    /// A column's headers, from the top.
    pub fn headers(&self, column: usize) -> Vec<&str> {
        let mut headers: Vec<&str> =
            self.levels.iter().filter_map(|level| Some(level.get(&column)?.trim())).collect();
        headers.dedup_by(|a, b| a == b && !is_mark(a));
        headers
    }

    pub fn header_text(&self, column: usize) -> String {
        self.headers(column).join(" ")
    }

    pub fn heading(&self, column: usize) -> Heading {
        let headers = self.headers(column);
        let top = headers.first().map(|top| Heading::of(top)).unwrap_or_default();
        headers.iter().skip(1).fold(top, |upper, lower| upper.above(lower))
    }

    pub fn cells(&self, column: usize) -> impl Iterator<Item = &str> + Clone {
        self.lines.iter().filter_map(move |line| line.cell(column))
    }

    pub fn samples(&self, column: usize) -> Vec<String> {
        let mut samples = Vec::new();
        for cell in self.cells(column).take(200).map(|cell| cell.trim().chars().take(60).collect()) {
            if samples.len() < SAMPLES && !samples.contains(&cell) {
                samples.push(cell);
            }
        }
        samples
    }
}

fn too_many_columns() -> FileFault {
    FileFault::Sheet(SheetFault::TooManyColumns { limit: limits::SCORE_SHEET_COLUMNS })
}
