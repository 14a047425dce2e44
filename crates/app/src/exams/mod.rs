//! Exams, their questions and their grids of marks.

mod marking;
mod recordings;
mod sample;
mod sheet;
mod suggesting;

use zhupi_domain::Result;
use zhupi_domain::exam::{CellEntry, Exam, ExamQuestion, ExamRow, NewExam, QuestionChange, QuestionProgress};
use zhupi_domain::workspace::Id;
use zhupi_store::Store;
use zhupi_store::exams::FallbackNames;

use crate::App;
use crate::api::Event;

impl App {
    pub(crate) fn create_exam(&self, exam: NewExam) -> Result<Id> {
        self.with_names(None, |names| self.change(|store| store.create_exam(&exam, names)))
    }

    pub(crate) fn get_exam(&self, exam: Id) -> Result<Exam> {
        self.with_store(|store| store.exam(exam))
    }

    pub(crate) fn get_exam_questions(&self, exam: Id) -> Result<Vec<ExamQuestion>> {
        self.with_store(|store| store.exam_questions(exam))
    }

    pub(crate) fn get_exam_progress(&self, exam: Id) -> Result<Vec<QuestionProgress>> {
        self.with_store(|store| store.exam_progress(exam))
    }

    pub(crate) fn set_exam_date(&self, exam: Id, date: String) -> Result<()> {
        self.change(|store| store.set_exam_date(exam, &date))
    }

    pub(crate) fn link_paper(&self, exam: Id, paper: Option<Id>) -> Result<()> {
        self.change(|store| store.link_paper(exam, paper))?;
        self.suggest(exam, None).map(drop)
    }

    pub(crate) fn add_exam_questions(&self, exam: Id, questions: Vec<QuestionChange>) -> Result<Vec<Id>> {
        self.change(|store| store.add_exam_questions(exam, &questions))
    }

    pub(crate) fn change_exam_question(&self, question: Id, change: QuestionChange) -> Result<()> {
        self.change(|store| store.change_exam_question(question, &change))?;
        self.suggest(self.exam_of(question)?, Some(question)).map(drop)
    }

    pub(crate) fn move_exam_question(&self, question: Id, to: usize) -> Result<()> {
        self.change(|store| store.move_exam_question(question, to))
    }

    pub(crate) fn remove_exam_question(&self, question: Id) -> Result<()> {
        self.change(|store| store.remove_exam_question(question))
    }

    pub(crate) fn enter_marks(&self, exam: Id, cells: Vec<CellEntry>) -> Result<Vec<ExamRow>> {
        self.change_within(exam, |store| store.enter_marks(exam, &cells))
    }

    pub(crate) fn set_absence(
        &self,
        exam: Id,
        students: Vec<Id>,
        absent: Option<String>,
    ) -> Result<Vec<ExamRow>> {
        self.change_within(exam, |store| store.set_absence(exam, &students, absent.as_deref()))
    }

    /// A change after which the host has nothing to fetch.
    fn change_within<T>(&self, exam: Id, change: impl FnOnce(&mut Store) -> Result<T>) -> Result<T> {
        let (reply, (exam, undo)) =
            self.with_store(|store| Ok((change(store)?, store.exam_summary(exam)?)))?;
        self.emit(Event::Exam { exam, undo });
        Ok(reply)
    }

    fn exam_of(&self, question: Id) -> Result<Id> {
        self.with_store(|store| store.exam_of_question(question))
    }

    fn with_names<T>(&self, title: Option<String>, work: impl FnOnce(FallbackNames) -> T) -> T {
        let words = self.translator();
        let title =
            title.filter(|title| !title.trim().is_empty()).unwrap_or_else(|| words.text("default-exam"));
        work(FallbackNames { class: &words.text("default-class"), title: title.trim() })
    }
}
