//! How a sheet's cells differ from what is stored.

use std::collections::{HashMap, VecDeque};

use super::{ChangeCounts, Landing, MarkDifference, MatchedRow, RowTarget, Standing};
use crate::exam::rounded;
use crate::score_sheet::{ColumnRole, ScoreSheet, SheetProblem, SheetStudent, SheetWarning};

#[derive(Default)]
pub struct Changes {
    pub marks: ChangeCounts,
    pub answers: ChangeCounts,
    pub absences: ChangeCounts,
    pub faults: Vec<SheetWarning>,
    pub cells: Vec<Vec<(Option<f64>, Option<String>)>>,
}

impl Changes {
    /// Also fills in the rows' absences and differences.
    pub fn of(
        sheet: &ScoreSheet,
        standing: &Standing,
        landings: &[Landing],
        rows: &mut [MatchedRow],
    ) -> Self {
        let is_answered =
            |landing: &Landing| sheet.students.iter().any(|student| answer_of(student, landing).is_some());
        let answered: Vec<_> = landings.iter().map(is_answered).collect();
        let mut places = Places::of(sheet);
        let mut changes = Self::default();
        for (own, row) in sheet.students.iter().zip(rows) {
            let mut cells = Vec::new();
            if matches!(row.target, Some(RowTarget::Student { .. } | RowTarget::New)) {
                row.absent = changes.absence(own, row, standing);
                for (landing, &answered) in landings.iter().zip(&answered) {
                    let stored = landing
                        .standing
                        .zip(row.student())
                        .and_then(|(index, id)| standing.responses[index].get(&id));
                    let old_mark = stored.and_then(|response| response.given).map(|given| given.mark);
                    let mark = mark_of(own, landing, sheet).unwrap_or_else(|(column, problem)| {
                        changes.faults.push(places.name(own.row, column, problem));
                        None
                    });
                    if let Some(stored) = old_mark.filter(|_| old_mark != mark) {
                        row.differences.push(MarkDifference {
                            question: landing.columns[0],
                            stored,
                            new: mark,
                        });
                    }
                    let old_answer = stored.and_then(|response| response.text.clone());
                    // Among other students' answers, an empty cell is a question left blank.
                    let is_blank =
                        answered && !own.absent && stored.is_none() && mark.is_none_or(|mark| mark == 0.0);
                    let answer = answer_of(own, landing).or(is_blank.then(String::new));
                    cells.push((
                        changes.marks.count(old_mark, mark),
                        changes.answers.count(old_answer, answer),
                    ));
                }
            }
            changes.cells.push(cells);
        }
        changes
    }

    /// An empty row is an absence, but not of a student who has work in the exam: that takes a word.
    fn absence(&mut self, own: &SheetStudent, row: &MatchedRow, standing: &Standing) -> Option<String> {
        let stored = row.student().and_then(|id| standing.absences.get(&id));
        let has_work = || row.student().is_some_and(|id| standing.has_work(id));
        let brings_work = own.marks.iter().any(Option::is_some) || own.answers.iter().any(Option::is_some);
        let counts = &mut self.absences;
        let (count, absence) = match (own.absent, stored, &own.absence_reason) {
            (false, None, _) => return None,
            (false, Some(_), _) if brings_work => (&mut counts.changed, None),
            (_, Some(stored), reason) => (&mut counts.same, Some(reason.as_ref().unwrap_or(stored).clone())),
            (true, None, None) if has_work() => (&mut counts.kept, None),
            (true, None, reason) if has_work() => (&mut counts.changed, reason.clone()),
            (true, None, reason) => (&mut counts.new, Some(reason.clone().unwrap_or_default())),
        };
        *count += 1;
        absence
    }
}

impl ChangeCounts {
    /// Returns what has to be written.
    fn count<T: PartialEq>(&mut self, stored: Option<T>, new: Option<T>) -> Option<T> {
        match (&stored, &new) {
            (None, None) => {}
            (None, Some(_)) => self.new += 1,
            (Some(_), None) => self.kept += 1,
            _ if stored == new => self.same += 1,
            _ => self.changed += 1,
        }
        new.filter(|new| stored.as_ref() != Some(new))
    }
}

/// The reader checks marks against the sheet's full marks; here they are checked against the exam's.
pub fn is_about_range(warning: &SheetWarning) -> bool {
    matches!(warning.problem, SheetProblem::AboveMaximum { .. } | SheetProblem::BelowZero { .. })
}

/// Parts add up once each has its mark. A fault comes with the index of the sheet's question.
fn mark_of(
    own: &SheetStudent,
    landing: &Landing,
    sheet: &ScoreSheet,
) -> Result<Option<f64>, (usize, SheetProblem)> {
    let check = |column: usize, mark: f64, max: Option<f64>| {
        let question = || sheet.questions[column].number.clone();
        match max {
            _ if mark < 0.0 => Err((column, SheetProblem::BelowZero { question: question(), mark })),
            Some(max) if mark > max => {
                Err((column, SheetProblem::AboveMaximum { question: question(), mark, max }))
            }
            _ => Ok(mark),
        }
    };
    let mut sum = 0.0;
    for &column in &landing.columns {
        let Some(mark) = own.marks[column] else { return Ok(None) };
        sum +=
            check(column, rounded(mark), sheet.questions[column].max.filter(|_| landing.columns.len() > 1))?;
    }
    check(landing.columns[0], rounded(sum), landing.question.max).map(Some)
}

fn answer_of(own: &SheetStudent, landing: &Landing) -> Option<String> {
    let parts: Vec<_> = landing.columns.iter().filter_map(|&column| own.answers[column].as_deref()).collect();
    (!parts.is_empty()).then(|| parts.join("\n").trim().to_owned())
}

/// Where a question's marks stand.
struct Places<'a> {
    letters: Vec<&'a str>,
    /// In a sheet with one row for each answer, only the reader knows a mark's row.
    reported: HashMap<(&'a str, u64), VecDeque<usize>>,
    sheet: &'a ScoreSheet,
}

impl<'a> Places<'a> {
    fn of(sheet: &'a ScoreSheet) -> Self {
        let marks = || sheet.columns.iter().filter(|column| column.role == ColumnRole::Mark);
        let column =
            |number: &String| marks().find(|column| column.question.as_ref().is_none_or(|own| own == number));
        let letters = sheet
            .questions
            .iter()
            .map(|own| column(&own.number).map_or("", |column| &column.letters))
            .collect();
        let mut reported = HashMap::<_, VecDeque<_>>::new();
        if sheet.columns.iter().any(|column| column.role == ColumnRole::Question) {
            for warning in &sheet.warnings {
                if let SheetProblem::AboveMaximum { question, mark, .. }
                | SheetProblem::BelowZero { question, mark } = &warning.problem
                {
                    reported
                        .entry((question.as_str(), rounded(*mark).to_bits()))
                        .or_default()
                        .push_back(warning.row);
                }
            }
        }
        Self { letters, reported, sheet }
    }

    fn name(&mut self, mut row: usize, column: usize, problem: SheetProblem) -> SheetWarning {
        if let SheetProblem::AboveMaximum { mark, .. } | SheetProblem::BelowZero { mark, .. } = &problem {
            let key = (self.sheet.questions[column].number.as_str(), mark.to_bits());
            row = self.reported.get_mut(&key).and_then(|rows| rows.pop_front()).unwrap_or(row);
        }
        SheetWarning { row, column: self.letters[column].to_owned(), problem }
    }
}
