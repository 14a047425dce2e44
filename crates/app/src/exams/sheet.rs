//! Sheets of marks, in and out.

use std::path::PathBuf;

use zhupi_domain::Result;
use zhupi_domain::exam::sheet_import::{ImportChoices, SheetPreview, SheetTarget};
use zhupi_domain::exam::{ExamQuestion, ExamRow};
use zhupi_domain::score_sheet::{
    GradebookFormat, ScoreSheet, SheetCorrections, SheetProblem, SheetQuestion, SheetStudent,
};
use zhupi_domain::workspace::Id;
use zhupi_export::gradebook::{Gradebook, gradebook};
use zhupi_import::score_sheet::{read_question_list, read_score_sheet, score_sheet_from_text};

use crate::App;
use crate::api::SheetSource;
use crate::exports::fresh;

impl App {
    pub(crate) fn preview_sheet(
        &self,
        source: SheetSource,
        into: SheetTarget,
        choices: ImportChoices,
    ) -> Result<SheetPreview> {
        let preview_of = |sheet| self.with_store(|store| store.preview_sheet(&sheet, &into, &choices));
        let mut sheet = source.read(&choices.corrections)?;
        let preview = preview_of(sheet.clone())?;
        let mut corrections = choices.corrections.clone();
        for fault in &preview.faults {
            if let SheetProblem::AboveMaximum { question, max, .. } = &fault.problem {
                corrections.maxima.insert(question.clone(), *max);
            }
        }
        if corrections == choices.corrections {
            return Ok(preview);
        }
        // Told the exam's full marks, the reader says in which rows the marks above them stand.
        sheet.warnings = source.read(&corrections)?.warnings;
        preview_of(sheet)
    }

    pub(crate) fn import_sheet(
        &self,
        source: SheetSource,
        into: SheetTarget,
        choices: ImportChoices,
    ) -> Result<Id> {
        let sheet = source.read(&choices.corrections)?;
        let title = sheet.title.clone().or_else(|| source.stem());
        let exam = self.with_names(title, |names| {
            self.change(|store| store.import_sheet(&sheet, &into, &choices, names))
        })?;
        self.suggest(exam, None).map(|_| exam)
    }

    pub(crate) fn import_key(&self, exam: Id, path: PathBuf) -> Result<Vec<String>> {
        let keys = read_question_list(&path)?;
        let unknown = self.change(|store| store.set_keys(exam, &keys))?;
        self.suggest(exam, None).map(|_| unknown)
    }

    pub(crate) fn export_marks(&self, exam: Id, format: GradebookFormat, folder: PathBuf) -> Result<PathBuf> {
        let exam = self.get_exam(exam)?;
        let class = self.with_store(|store| store.class_work(exam.class))?.name;
        let questions: Vec<_> = exam.questions.iter().map(column).collect();
        let students: Vec<_> = exam.rows.into_iter().map(line).collect();
        let book = Gradebook { title: &exam.title, questions: &questions, students: &students };
        let translator = self.translator();
        let bytes = gradebook(&book, format, &|key, arguments| translator.with(key, arguments))?;
        let stem = translator
            .with("marks-stem", serde_json::json!({ "class": class, "title": exam.title, "format": format }));
        fresh::file(&folder, &stem, format.extension(), &bytes)
    }
}

impl SheetSource {
    fn read(&self, corrections: &SheetCorrections) -> Result<ScoreSheet> {
        match self {
            Self::File { path } => read_score_sheet(path, corrections),
            Self::Text { text } => score_sheet_from_text("", text, corrections),
        }
    }

    fn stem(&self) -> Option<String> {
        let Self::File { path } = self else { return None };
        Some(path.file_stem()?.to_string_lossy().into_owned())
    }
}

fn column(question: &ExamQuestion) -> SheetQuestion {
    SheetQuestion { number: question.number.clone(), max: question.max, ..SheetQuestion::default() }
}

fn line(ExamRow { student, absent, marks }: ExamRow) -> SheetStudent {
    SheetStudent {
        id: student.number,
        name: student.name,
        absent: absent.is_some(),
        absence_reason: absent.filter(|reason| !reason.is_empty()),
        marks,
        ..SheetStudent::default()
    }
}
