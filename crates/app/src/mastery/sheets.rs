//! Practice as files.

use std::collections::HashMap;
use std::path::PathBuf;

use serde_json::json;
use zhupi_domain::Result;
use zhupi_domain::tracing::TracingError;
use zhupi_domain::workspace::Id;
use zhupi_export::practice::{Exercise, Sheet, key_pdf, sheet_docx, sheets_pdf};
use zhupi_export::{Pupil, Words, pupil_file_stems};

use super::bank::Bank;
use super::practice::practice;
use crate::App;
use crate::api::{PracticeChoice, PracticeFile};
use crate::exports::fresh;

impl App {
    pub(crate) fn export_practice(
        &self,
        class: Id,
        choice: PracticeChoice,
        kind: PracticeFile,
        folder: PathBuf,
    ) -> Result<PathBuf> {
        let traced = self.traced(self.class_marks(class)?)?;
        let bank = Bank::of(self, traced.marks.course)?;
        let (practice, offers) = practice(&traced, &bank, &choice);
        let contents: HashMap<_, _> = offers.iter().map(|offer| (offer.id, offer.with_key())).collect();
        let filled = practice.sheets.iter().filter(|sheet| !sheet.questions.is_empty());
        let sheets: Vec<Sheet> = filled
            .map(|sheet| Sheet {
                pupil: Pupil { number: sheet.student.number.clone(), name: sheet.student.name.clone() },
                class: &traced.marks.name,
                exercises: sheet
                    .questions
                    .iter()
                    .map(|one| Exercise {
                        topic: &one.topic,
                        paper: &one.paper_title,
                        question: &contents[&one.id],
                    })
                    .collect(),
            })
            .collect();
        if sheets.is_empty() {
            return Err(TracingError::NoPractice.into());
        }
        let translator = self.translator();
        let words: Words = &|key, arguments| translator.with(key, arguments);
        let stem = translator.with("practice-stem", json!({ "class": traced.marks.name, "kind": kind }));
        match kind {
            PracticeFile::Pdf => fresh::file(&folder, &stem, "pdf", &sheets_pdf(&stem, &sheets, words)?),
            PracticeFile::Key => fresh::file(&folder, &stem, "pdf", &key_pdf(&stem, &sheets, words)?),
            PracticeFile::Word => {
                let documents =
                    sheets.iter().map(|sheet| sheet_docx(sheet, words)).collect::<Result<Vec<_>>>()?;
                let own = fresh::folder(&folder, &stem)?;
                for (stem, bytes) in
                    pupil_file_stems(sheets.iter().map(|sheet| &sheet.pupil)).iter().zip(documents)
                {
                    fresh::file(&own, stem, "docx", &bytes)?;
                }
                Ok(own)
            }
        }
    }
}
