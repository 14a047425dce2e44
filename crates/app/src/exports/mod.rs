//! An assignment as files for pupils, for the review lesson and for the mark book.

mod class_work;
pub(crate) mod fresh;

use std::path::PathBuf;
use std::time::SystemTime;

use serde_json::json;
use zhupi_domain::workspace::Id;
use zhupi_domain::{Error, Result};
use zhupi_export::{ClassFaults, MarksRow, Reviewer, Words};

use crate::App;
use crate::api::{ExportKind, Exported};

impl App {
    pub(crate) fn get_class_faults(&self, assignment: Id) -> Result<ClassFaults> {
        Ok(self.class_work(assignment)?.faults())
    }

    pub(crate) fn export(&self, assignment: Id, kind: ExportKind, folder: PathBuf) -> Result<Exported> {
        let work = self.class_work(assignment)?;
        let translator = self.translator();
        let words: Words = &|key, arguments| translator.with(key, arguments);
        let (class, title) = (&work.class, &work.assignment.title);
        let stem = translator.with("export-stem", json!({ "class": class, "title": title, "kind": kind }));
        let file = |extension, bytes: Vec<u8>| fresh::file(&folder, &stem, extension, &bytes);
        let essays = work.returned_essays();
        if essays.is_empty() && kind != ExportKind::Marks {
            return Err(Error::NoEssays);
        }
        let path = match kind {
            ExportKind::Word => {
                let reviewer = Reviewer { name: &translator.text("reviewer"), time: SystemTime::now() };
                let stems = zhupi_export::pupil_file_stems(essays.iter().map(|essay| &essay.pupil));
                let write = |essay| zhupi_export::essay_docx(essay, &reviewer, words);
                let documents = essays.iter().map(write).collect::<Result<Vec<_>>>()?;
                let own = fresh::folder(&folder, &stem)?;
                for (stem, bytes) in stems.iter().zip(documents) {
                    fresh::file(&own, stem, "docx", &bytes)?;
                }
                own
            }
            ExportKind::Pdf => file("pdf", zhupi_export::essays_pdf(&essays, words)?)?,
            ExportKind::FaultsPdf => {
                file("pdf", zhupi_export::class_faults_pdf(&work.faults(), class, title, words)?)?
            }
            ExportKind::FaultsWord => {
                file("docx", zhupi_export::class_faults_docx(&work.faults(), class, title, words)?)?
            }
            ExportKind::Marks => {
                let book = work.mark_book();
                let rows: Vec<_> = book
                    .iter()
                    .map(|(pupil, essay)| {
                        essay.as_ref().map_or(MarksRow::NotHandedIn(pupil), MarksRow::HandedIn)
                    })
                    .collect();
                file("xlsx", zhupi_export::marks_xlsx(&rows, words)?)?
            }
        };
        let undecided = work.assignment.submissions.iter().map(|essay| essay.undecided).sum();
        Ok(Exported { path, undecided })
    }
}
