//! What importing a sheet would do to an exam, and the teacher's say in it.

mod changes;
mod columns;
mod rows;

use std::collections::{BTreeMap, HashMap};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{ExamQuestion, NewExam, Response};
use crate::hand_in::RosterEntry;
use crate::roster::Whose;
use crate::score_sheet::{ScoreSheet, SheetColumn, SheetCorrections, SheetProblem, SheetWarning};
use crate::workspace::{Id, Student};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum SheetTarget {
    Exam { exam: Id },
    New { exam: NewExam },
}

/// What is left out is matched as it would be anyway.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct ImportChoices {
    /// How the sheet is read. Its `maxima` and `keys` also replace the exam's.
    pub corrections: SheetCorrections,
    /// By the sheet's question number.
    pub questions: BTreeMap<String, QuestionTarget>,
    /// By the sheet's row.
    pub rows: BTreeMap<usize, RowTarget>,
    /// For every row that is like nobody in the class: `new` or `skip`.
    pub strangers: Option<RowTarget>,
    /// Whether students with neither a row nor any work in the exam were absent.
    /// Without it they were, if the sheet has marks or answers for most of the class.
    pub missing_absent: Option<bool>,
    /// She has seen the faults, and wants the rest.
    pub despite_faults: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum QuestionTarget {
    /// The exam's question. Several of the sheet's that go to one are added up.
    Question {
        number: String,
    },
    New,
    Skip,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum RowTarget {
    Student {
        student: Id,
    },
    /// Joins the class.
    New,
    Skip,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct SheetPreview {
    pub title: Option<String>,
    pub worksheets: Vec<String>,
    pub worksheet: Option<String>,
    pub header_row: usize,
    pub columns: Vec<SheetColumn>,
    /// The sheet's.
    pub questions: Vec<MatchedQuestion>,
    /// The numbers that a question's target may name.
    pub exam_questions: Vec<String>,
    /// The exam's unmarked questions that give way to the sheet's parts or wholes.
    pub replaced: Vec<String>,
    pub rows: Vec<MatchedRow>,
    /// The class's students who have neither a row nor any work in the exam, and are not absent already.
    pub missing: Vec<Student>,
    pub missing_absent: bool,
    pub marks: ChangeCounts,
    pub answers: ChangeCounts,
    /// Of the sheet's rows. `kept` counts absences that leave a student's stored work alone.
    pub absences: ChangeCounts,
    /// Each must be answered through the choices.
    pub asks: Vec<ImportAsk>,
    /// Cells and rows that would be left out. The import needs `despite_faults`.
    pub faults: Vec<SheetWarning>,
    pub warnings: Vec<SheetWarning>,
    pub ready: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct MatchedQuestion {
    pub number: String,
    /// `null` while she is asked.
    pub target: Option<QuestionTarget>,
    /// The full marks and the key that its target will have.
    pub max: Option<f64>,
    pub key: Option<String>,
    /// The highest mark in the sheet, as a hint where the full marks are asked for.
    pub highest: Option<f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct MatchedRow {
    pub row: usize,
    pub given: RosterEntry,
    /// `null` while she is asked.
    pub target: Option<RowTarget>,
    pub whose: Option<Whose>,
    /// The sheet makes or keeps the student absent: the reason, or empty.
    pub absent: Option<String>,
    /// One for each of the sheet's questions, as read.
    pub marks: Vec<Option<f64>>,
    /// The stored marks that would be replaced, or that a blank leaves alone.
    pub differences: Vec<MarkDifference>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct MarkDifference {
    /// An index into the preview's `questions`.
    pub question: usize,
    pub stored: f64,
    /// `null` where the stored mark stays.
    pub new: Option<f64>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct ChangeCounts {
    pub new: usize,
    pub changed: usize,
    pub same: usize,
    /// Blanks that leave what is stored alone.
    pub kept: usize,
}

/// Shown through the translation `import-ask-<code>`, whose arguments are the fields.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum ImportAsk {
    /// Answered in `corrections.maxima`, like the next.
    FullMarks {
        question: String,
    },
    WhichFullMarks {
        question: String,
        sheet: f64,
        exam: f64,
    },
    /// Answered in `questions`.
    WhichQuestion {
        question: String,
    },
    /// Answered in `rows`, like the next.
    WhichStudent {
        row: usize,
        student: String,
    },
    SameStudent {
        row: usize,
        first_row: usize,
        student: String,
    },
}

/// The exam as it stands.
#[derive(Clone, Debug, Default)]
pub struct Standing {
    pub has_paper: bool,
    pub questions: Vec<ExamQuestion>,
    /// For each question, by student. A recording counts as an empty response.
    pub responses: Vec<HashMap<Id, Response>>,
    pub students: Vec<Student>,
    pub absences: HashMap<Id, String>,
}

/// A preview, and the writes that it stands for.
#[derive(Clone, Debug)]
pub struct ImportPlan {
    pub preview: SheetPreview,
    pub landings: Vec<Landing>,
    /// For each row and each landing, the mark and the answer that differ from what is stored.
    pub cells: Vec<Vec<(Option<f64>, Option<String>)>>,
}

/// A question that the sheet brings something to.
#[derive(Clone, Debug)]
pub struct Landing {
    /// As it will be.
    pub question: ExamQuestion,
    /// Its index among the standing questions, unless it is new.
    pub standing: Option<usize>,
    /// The standing question whose place a new one takes.
    pub instead_of: Option<usize>,
    /// Indices into the sheet's questions.
    pub columns: Vec<usize>,
}

impl ImportPlan {
    pub fn new(sheet: &ScoreSheet, standing: &Standing, choices: &ImportChoices) -> Self {
        let columns::Matched { questions, landings, replaced, mut asks } =
            columns::matched(sheet, standing, choices);
        let mut rows = rows::matched(sheet, standing, choices, &mut asks);
        let changes = changes::Changes::of(sheet, standing, &landings, &mut rows);
        let (missing, is_most) = rows::missing(standing, &rows);
        let (mut faults, warnings): (Vec<_>, Vec<_>) = (sheet.warnings.iter())
            .filter(|warning| !changes::is_about_range(warning) && concerns(warning, &questions, &rows))
            .cloned()
            .partition(is_fault);
        faults.extend(changes.faults);
        faults.sort_by_key(|fault| fault.row);
        let preview = SheetPreview {
            title: sheet.title.clone(),
            worksheets: sheet.worksheets.clone(),
            worksheet: sheet.worksheet.clone(),
            header_row: sheet.header_row,
            columns: sheet.columns.clone(),
            exam_questions: standing.questions.iter().map(|question| question.number.clone()).collect(),
            missing_absent: choices.missing_absent.unwrap_or(is_most && !landings.is_empty()),
            ready: asks.is_empty() && (faults.is_empty() || choices.despite_faults),
            marks: changes.marks,
            answers: changes.answers,
            absences: changes.absences,
            questions,
            replaced,
            rows,
            missing,
            asks,
            faults,
            warnings,
        };
        Self { preview, landings, cells: changes.cells }
    }
}

impl Standing {
    fn has_work(&self, student: Id) -> bool {
        self.responses.iter().any(|responses| responses.contains_key(&student))
    }
}

/// What she has chosen to skip needs no second look.
fn concerns(warning: &SheetWarning, questions: &[MatchedQuestion], rows: &[MatchedRow]) -> bool {
    let SheetProblem::NotAMark { question, .. } = &warning.problem else { return true };
    !questions.iter().any(|own| own.number == *question && own.target == Some(QuestionTarget::Skip))
        && !rows.iter().any(|own| own.row == warning.row && own.target == Some(RowTarget::Skip))
}

fn is_fault(warning: &SheetWarning) -> bool {
    use SheetProblem::*;
    matches!(
        warning.problem,
        NotAMark { .. } | StudentTwice { .. } | IdTwice { .. } | AnswerTwice { .. } | NoStudent
    )
}
