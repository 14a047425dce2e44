mod backups;
mod deleted;
mod erasure;
mod mark_history;
mod others;

use zhupi_domain::Result;
use zhupi_domain::exam::{CellEntry, NewExam, QuestionChange};
use zhupi_domain::rubric::AssessmentChange;
use zhupi_domain::workspace::Id;
use zhupi_store::exams::FallbackNames;
use zhupi_store::{Backups, Store};

use crate::fixture::{Desk, essay, paper};

/// Two pupils with an essay each, and an exam of one question on a paper. Each kind's ids count from 1.
fn class() -> Desk {
    let mut desk = Desk::new();
    desk.import(&[essay(Some("01"), "林溪", "春天来了。"), essay(Some("02"), "周舟", "秋天到了。")]);
    let paper = desk.save(&paper(&[("什么是比喻？", Some(5.0))]), None);
    let exam = NewExam { course: desk.course, paper: Some(paper), ..NewExam::default() };
    desk.store.create_exam(&exam, FallbackNames { class: "", title: "" }).unwrap();
    desk
}

fn add_question(store: &mut Store) -> Id {
    store.add_exam_questions(1, &[QuestionChange { max: Some(5.0), ..Default::default() }]).unwrap()[0]
}

fn enter(store: &mut Store, student: Id, text: &str) -> Result<()> {
    store.enter_marks(1, &[CellEntry { student, question: 1, text: text.into() }]).map(drop)
}

fn give(store: &mut Store, submission: Id, criterion: u32, points: f64) -> Result<()> {
    store.assess(submission, AssessmentChange::Points { criterion, points: Some(points) }).map(drop)
}

fn marks(store: &Store) -> Vec<Option<f64>> {
    store.exam(1).unwrap().rows.iter().map(|row| row.marks[0]).collect()
}

impl Desk {
    fn backups(&self) -> Backups {
        Backups::of(&self.path)
    }

    /// Runs `work` while the workspace is closed, and opens it again.
    fn while_closed<T>(&mut self, work: impl FnOnce(&Self) -> T) -> T {
        let elsewhere = tempfile::tempdir().unwrap();
        self.store = Store::open(&elsewhere.path().join("workspace.db")).unwrap();
        let result = work(self);
        self.restart();
        result
    }
}
