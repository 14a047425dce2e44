//! The whole workspace as files that need no Zhupi: a folder for each course to read, and every table for programs.

use std::fs;
use std::path::{Path, PathBuf};

use zhupi_domain::exam::ExamSummary;
use zhupi_domain::file_fault::FileFault;
use zhupi_domain::hand_in::RosterEntry;
use zhupi_domain::score_sheet::GradebookFormat;
use zhupi_domain::workspace::{AssignmentSummary, Course};
use zhupi_domain::{Error, Result};
use zhupi_store::{KeptRecording, Store};

use crate::App;
use crate::api::{ExportKind, FullExport};
use crate::config::at;
use crate::exports::fresh;

struct Exporter<'a> {
    app: &'a App,
    failures: Vec<Error>,
}

impl App {
    pub(crate) fn export_everything(&self, folder: PathBuf) -> Result<FullExport> {
        let courses = self.get_workspace()?.courses;
        let path = fresh::folder(&folder, &self.translator().text("everything-stem"))?;
        let mut exporter = Exporter { app: self, failures: Vec::new() };
        // Half an export would pass for the whole.
        exporter.all(&courses, &path).inspect_err(|_| drop(fs::remove_dir_all(&path)))?;
        exporter.failures.dedup();
        Ok(FullExport { path, failures: exporter.failures })
    }
}

impl Exporter<'_> {
    fn all(&mut self, courses: &[Course], root: &Path) -> Result<()> {
        // On a connection of its own, so that marking goes on meanwhile.
        Store::open(&self.app.workspace_path())?.write_tables(&fresh::folder(root, "tables")?)?;
        courses.iter().try_for_each(|course| self.course(course, &fresh::folder(root, &course.name)?))
    }

    fn course(&mut self, course: &Course, folder: &Path) -> Result<()> {
        for paper in &course.papers {
            let content = self.app.preview_saved_paper(paper.id)?.paper;
            let json = serde_json::to_vec_pretty(&content).map_err(|error| at(folder)(error.into()))?;
            fresh::file(folder, &paper.title, "json", &json)?;
        }
        for class in &course.classes {
            let folder = fresh::folder(folder, &class.name)?;
            for assignment in course.assignments.iter().filter(|own| own.class == class.id) {
                self.assignment(assignment, &fresh::folder(&folder, &assignment.title)?)?;
            }
            for exam in course.exams.iter().filter(|own| own.class == class.id) {
                self.exam(exam, &fresh::folder(&folder, &exam.title)?)?;
            }
        }
        Ok(())
    }

    fn assignment(&mut self, assignment: &AssignmentSummary, folder: &Path) -> Result<()> {
        for kind in [ExportKind::Marks, ExportKind::Word] {
            match self.app.export(assignment.id, kind, folder.to_owned()) {
                Err(Error::NoEssays) => {}
                outcome => self.unless_lost(outcome)?,
            }
        }
        let (_, essays) = self.app.with_store(|store| store.assignment_in_full(assignment.id))?;
        for essay in essays {
            let pupil = RosterEntry { number: essay.summary.number, name: essay.summary.name }.to_string();
            if !essay.text.is_empty() {
                fresh::file(folder, &pupil, "txt", essay.text.as_bytes())?;
            }
            for photo in &essay.photos {
                self.unless_lost(self.app.save_photo(photo, folder, &pupil))?;
            }
        }
        Ok(())
    }

    fn exam(&mut self, exam: &ExamSummary, folder: &Path) -> Result<()> {
        self.app.export_marks(exam.id, GradebookFormat::Excel, folder.to_owned())?;
        for KeptRecording { id, question, speaker } in
            self.app.with_store(|store| store.recordings_of(exam.id))?
        {
            let stem = format!("{question} {speaker}");
            self.unless_lost(
                self.app.sound_bytes(id).and_then(|bytes| fresh::file(folder, &stem, "wav", &bytes)),
            )?;
        }
        Ok(())
    }

    /// A photo or recording that is gone must not keep the rest from being exported.
    fn unless_lost<T>(&mut self, outcome: Result<T>) -> Result<()> {
        match outcome {
            Err(lost @ Error::File { cause: FileFault::NotFound, .. }) => self.failures.push(lost),
            outcome => drop(outcome?),
        }
        Ok(())
    }
}
