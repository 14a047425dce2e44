//! Each student's cells as marks, answers or an absence, with what is doubtful among them.

use std::collections::HashMap;

use zhupi_domain::exam::rounded;
use zhupi_domain::file_fault::FileFault;
use zhupi_domain::score_sheet::{
    CellReading, ColumnRole, SheetCorrections, SheetFault, SheetProblem, SheetQuestion, SheetStudent,
    SheetWarning, read_cell,
};

use super::frame::Frame;
use super::records::{Cell, Gathered, Record, TOLERANCE, mark_in};
use super::{vocabulary, who};

use crate::names::comparable;
use crate::source::Reading;

pub fn read(gathered: &mut Gathered, corrections: &SheetCorrections) -> Reading<Vec<SheetStudent>> {
    let (frame, records) = (gathered.frame, &gathered.records);
    let is_marked = |at: usize| {
        records.iter().any(|it| it.entries[at].mark.is_some_and(|cell| mark_in(cell.text()).is_some()))
    };
    let mut reader = Reader {
        frame,
        questions: &gathered.questions,
        others: gathered
            .columns
            .iter()
            .filter(|(_, role, _)| matches!(role, ColumnRole::Class | ColumnRole::Status | ColumnRole::Total))
            .map(|(column, role, _)| (*column, *role))
            .collect(),
        dash_is_zero: (0..gathered.questions.len())
            .map(|at| !corrections.dash_is_unmarked && is_marked(at))
            .collect(),
        has_results: records
            .iter()
            .flat_map(|it| &it.entries)
            .any(|it| it.answer.is_some() || it.mark.is_some_and(|cell| mark_in(cell.text()).is_some())),
        warnings: Vec::new(),
        dashes: Vec::new(),
        totals: Vec::new(),
    };
    let mut students: Vec<SheetStudent> = Vec::new();
    let mut seen: HashMap<_, usize> = HashMap::new();
    let who_column = frame.who.number.or(frame.who.name);
    for record in records {
        let line = record.lines[0];
        if let Some(column) = who_column.filter(|_| !frame.names_somebody(line)) {
            if record.entries.iter().any(|entry| entry.mark.is_some()) {
                reader.warnings.push(line.warning(column, SheetProblem::NoStudent));
            }
            continue;
        }
        let student = reader.student(record)?;
        // Short ids are seat numbers, which start again in each class.
        let identity = student.id.clone().map(|id| (student.class.clone().filter(|_| id.len() < 5), id));
        let at = identity.map_or(students.len(), |identity| *seen.entry(identity).or_insert(students.len()));
        let (Some(first), Some(id), Some(column)) = (students.get_mut(at), student.id.clone(), who_column)
        else {
            students.push(student);
            continue;
        };
        let first_row = first.row;
        if comparable(&first.name) != comparable(&student.name) {
            reader.warnings.push(line.warning(column, SheetProblem::IdTwice { id, first_row }));
            students.push(student);
            continue;
        }
        let (earlier, later) = (filled(first), filled(&student));
        if earlier.is_empty() && !student.absent {
            *first = student;
        } else if !later.is_empty() && later.iter().all(|at| !earlier.contains(at)) {
            // A table too wide for its page goes on below.
            for at in later {
                (first.marks[at], first.answers[at]) = (student.marks[at], student.answers[at].clone());
            }
            continue;
        }
        reader.warnings.push(
            line.warning(column, SheetProblem::StudentTwice { student: id, first_row, used_row: first.row }),
        );
    }
    if students.is_empty() {
        return Err(FileFault::Sheet(SheetFault::NoStudents));
    }
    let Reader { mut warnings, dashes, mut totals, .. } = reader;
    warnings
        .extend(dashes.first().map(|first| first.warning(SheetProblem::DashAsZero { count: dashes.len() })));
    // Where most totals differ, they are scaled, or else a column was missed, which needs saying once.
    if totals.len() * 2 > students.len() {
        let scale = totals.iter().map(|it| it.1).sum::<f64>() / totals.iter().map(|it| it.2).sum::<f64>();
        let is_scaled =
            totals.len() > 1 && totals.iter().all(|(_, total, sum)| (total - sum * scale).abs() < TOLERANCE);
        totals.truncate(usize::from(!is_scaled));
    }
    warnings.extend(
        totals
            .into_iter()
            .map(|(cell, total, sum)| cell.warning(SheetProblem::TotalDiffers { total, sum: rounded(sum) })),
    );
    gathered.warnings.extend(warnings);
    Ok(students)
}

/// The questions that have a mark or an answer.
fn filled(student: &SheetStudent) -> Vec<usize> {
    (0..student.marks.len())
        .filter(|&at| student.marks[at].is_some() || student.answers[at].is_some())
        .collect()
}

struct Reader<'a> {
    frame: &'a Frame,
    questions: &'a [SheetQuestion],
    others: Vec<(usize, ColumnRole)>,
    /// A question that has only dashes has not been marked.
    dash_is_zero: Vec<bool>,
    /// In an empty template, an empty row is no absence.
    has_results: bool,
    warnings: Vec<SheetWarning>,
    dashes: Vec<Cell<'a>>,
    /// The totals that differ from the sum of the marks, with that sum.
    totals: Vec<(Cell<'a>, f64, f64)>,
}

impl<'a> Reader<'a> {
    fn cells(&self, record: &Record<'a>, role: ColumnRole) -> Vec<Cell<'a>> {
        let columns = self.others.iter().filter(|(_, it)| *it == role);
        columns
            .flat_map(|(column, _)| record.lines.iter().filter_map(|line| Cell::of(line, *column)))
            .collect()
    }

    fn student(&mut self, record: &Record<'a>) -> Reading<SheetStudent> {
        let line = record.lines[0];
        let name = self.frame.who.name(&line.cells).unwrap_or_default();
        let noted = pattern!(r"^(.+?)\s*[(（](.+)[)）]$").captures(&name).map(|found| found.extract());
        let (name, note) = match noted.map(|(_, [name, note])| (name, read_cell(note))) {
            Some((name, CellReading::Absent { reason })) => (name.to_owned(), Some(reason)),
            _ => (name.clone(), None),
        };
        let mut student = SheetStudent {
            row: line.number,
            id: who::id(&self.frame.who, line)?,
            name,
            class: self.cells(record, ColumnRole::Class).first().map(|cell| cell.text().trim().to_owned()),
            marks: vec![None; self.questions.len()],
            answers: vec![None; self.questions.len()],
            ..SheetStudent::default()
        };
        if let Some(reason) = self.absence(record, note) {
            return Ok(SheetStudent { absent: true, absence_reason: reason, ..student });
        }
        for (at, entry) in record.entries.iter().enumerate() {
            student.marks[at] = entry.mark.and_then(|cell| self.mark(at, cell));
            let answer = entry.answer.map(|cell| cell.text().trim());
            student.answers[at] =
                answer.filter(|text| !is_unanswered(text)).map(|text| text.replace("\r\n", "\n"));
        }
        let total = self
            .cells(record, ColumnRole::Total)
            .into_iter()
            .find_map(|cell| Some((cell, mark_in(cell.text())?)));
        if let (Some((cell, total)), Some(sum)) = (total, student.total())
            && (total - sum).abs() > TOLERANCE
        {
            self.totals.push((cell, total, sum));
        }
        Ok(student)
    }

    /// With its reason, if the sheet gives one. Zeros do not speak against a stated absence; other marks do.
    fn absence(&mut self, record: &Record<'a>, note: Option<String>) -> Option<Option<String>> {
        let marks = record.entries.iter().filter_map(|entry| entry.mark);
        let answers = record.entries.iter().filter_map(|entry| entry.answer);
        let (statuses, totals) =
            (self.cells(record, ColumnRole::Status), self.cells(record, ColumnRole::Total));
        let reason = |cell: Cell<'a>| match read_cell(cell.text()) {
            CellReading::Absent { reason } => Some((cell, reason)),
            _ => None,
        };
        let flag = |&cell: &Cell<'a>| {
            let header = self.frame.header_text(cell.column);
            vocabulary::flags_absence(&header, cell.text())
                .then(|| (cell, header.trim_start_matches("是否").to_owned()))
        };
        let has_answers = answers.clone().any(|cell| !is_unanswered(cell.text()) && reason(cell).is_none());
        let stated =
            marks.clone().chain(statuses.iter().copied()).chain(totals.iter().copied()).find_map(reason);
        let stated = stated
            .or_else(|| statuses.iter().find_map(flag))
            .or_else(|| answers.clone().filter(|_| !has_answers).find_map(reason));
        let is_positive = |cell: Cell| mark_in(cell.text()).is_some_and(|mark| mark != 0.0);
        if has_answers || marks.clone().any(is_positive) {
            self.warnings
                .extend(stated.map(|(cell, value)| cell.warning(SheetProblem::AbsentWithMarks { value })));
            return None;
        }
        if let Some(reason) = stated.map(|(_, reason)| reason).or(note) {
            return Some(
                Some(reason).filter(|reason| matches!(read_cell(reason), CellReading::Absent { .. })),
            );
        }
        // Where other rows have marks, a row of `A` says absent.
        let mut cells = marks.clone().map(|cell| cell.text().trim()).peekable();
        if cells.peek().is_some() && cells.all(|text| text.eq_ignore_ascii_case("a")) {
            return Some(None);
        }
        let took_part = marks
            .clone()
            .any(|cell| matches!(read_cell(cell.text()), CellReading::Mark { .. } | CellReading::Unreadable))
            || marks
                .chain(statuses)
                .chain(totals.iter().copied())
                .any(|cell| vocabulary::says_present(cell.text()))
            || totals.into_iter().any(is_positive);
        (self.has_results && !took_part).then_some(None)
    }

    fn mark(&mut self, at: usize, cell: Cell<'a>) -> Option<f64> {
        let (question, max) = (|| self.questions[at].number.clone(), self.questions[at].max);
        let (mark, problem) = match read_cell(cell.text()) {
            CellReading::Mark { mark } if mark < 0.0 => {
                (Some(mark), Some(SheetProblem::BelowZero { question: question(), mark }))
            }
            CellReading::Mark { mark } => {
                let exceeded = max.filter(|max| mark > max + 1e-6);
                (
                    Some(mark),
                    exceeded.map(|max| SheetProblem::AboveMaximum { question: question(), mark, max }),
                )
            }
            CellReading::Dash if self.dash_is_zero[at] => {
                self.dashes.push(cell);
                (Some(0.0), None)
            }
            CellReading::Unreadable => (
                None,
                Some(SheetProblem::NotAMark {
                    question: question(),
                    value: cell.text().trim().chars().take(40).collect(),
                }),
            ),
            CellReading::Blank | CellReading::Dash | CellReading::Absent { .. } => (None, None),
        };
        self.warnings.extend(problem.map(|problem| cell.warning(problem)));
        mark
    }
}

/// `空` or `none` may be what a student answered.
fn is_unanswered(answer: &str) -> bool {
    answer.trim() != "空" && read_cell(answer) == CellReading::Dash
}
