mod grid;
mod history;
mod marking;
mod papers;
mod recordings;
mod sheets;

use zhupi_domain::exam::sheet_import::{ImportChoices, SheetPreview, SheetTarget};
use zhupi_domain::exam::{
    Answer, CellEntry, Exam, ExamError, ExamQuestion, ExamRow, NewExam, QuestionChange,
};
use zhupi_domain::score_sheet::{
    CellReading, ColumnRole, ScoreSheet, SheetColumn, SheetQuestion, SheetStudent, column_letters, read_cell,
};
use zhupi_domain::workspace::Id;
use zhupi_domain::{Error, Result};
use zhupi_store::exams::FallbackNames;

use crate::fixture::{Desk, pupil};

const NAMES: FallbackNames = FallbackNames { class: "一班", title: "小测" };
const CLASS: [(&str, &str); 4] = [("0429", "张梓萌"), ("0430", "王伟"), ("0431", "王伟"), ("0432", "林溪")];

/// A class of four, and an exam of theirs.
struct Sitting {
    desk: Desk,
    exam: Id,
    class: Id,
    students: Vec<Id>,
}

impl Sitting {
    fn on(mut desk: Desk, paper: Option<Id>) -> Self {
        let class = desk.store.create_class(desk.course, "一班").unwrap();
        desk.store.extend_roster(class, &CLASS.map(|(number, name)| pupil(Some(number), name))).unwrap();
        let exam = desk
            .store
            .create_exam(&NewExam { course: desk.course, paper, ..NewExam::default() }, NAMES)
            .unwrap();
        let students = desk.store.exam(exam).unwrap().rows.iter().map(|row| row.student.id).collect();
        Self { desk, exam, class, students }
    }

    fn with_questions(maxima: &[f64]) -> Self {
        let mut sitting = Self::on(Desk::new(), None);
        let new: Vec<_> =
            maxima.iter().map(|&max| QuestionChange { max: Some(max), ..Default::default() }).collect();
        sitting.desk.store.add_exam_questions(sitting.exam, &new).unwrap();
        sitting
    }

    fn exam(&self) -> Exam {
        self.desk.store.exam(self.exam).unwrap()
    }

    fn question(&self, place: usize) -> Id {
        self.exam().questions[place].id
    }

    fn numbers(&self) -> Vec<String> {
        self.exam().questions.into_iter().map(|question| question.number).collect()
    }

    /// A line for each student, such as `5,,0` or `absent:缓考`.
    fn grid(&self) -> Vec<String> {
        let cell = |mark: &Option<f64>| mark.map(|mark| mark.to_string()).unwrap_or_default();
        let line = |row: &ExamRow| match &row.absent {
            Some(reason) => format!("absent:{reason}"),
            None => row.marks.iter().map(cell).collect::<Vec<_>>().join(","),
        };
        self.exam().rows.iter().map(line).collect()
    }

    fn enter(&mut self, student: usize, line: &str) -> Result<()> {
        let cell = |(question, text): (ExamQuestion, &str)| CellEntry {
            student: self.students[student],
            question: question.id,
            text: text.into(),
        };
        let cells: Vec<_> = self.exam().questions.into_iter().zip(line.split(',')).map(cell).collect();
        self.desk.store.enter_marks(self.exam, &cells).map(drop)
    }

    fn preview(&self, sheet: &ScoreSheet, choices: &ImportChoices) -> SheetPreview {
        self.desk.store.preview_sheet(sheet, &SheetTarget::Exam { exam: self.exam }, choices).unwrap()
    }

    fn import(&mut self, sheet: &ScoreSheet, choices: &ImportChoices) -> Result<()> {
        self.desk.store.import_sheet(sheet, &SheetTarget::Exam { exam: self.exam }, choices, NAMES).map(drop)
    }

    /// To the first question.
    fn answer(&self, student: usize) -> Answer {
        let groups = self.desk.store.answers(self.question(0)).unwrap().groups;
        groups
            .into_iter()
            .flat_map(|group| group.answers)
            .find(|own| own.student.id == self.students[student])
            .unwrap()
    }
}

/// `header` is like `1/5,2`, with any full marks after the slash, and a row like `0429,张梓萌,5,缺考`.
fn sheet(header: &str, rows: &[&str]) -> ScoreSheet {
    let question = |text: &str| {
        let (number, max) = text.split_once('/').unwrap_or((text, ""));
        SheetQuestion { number: number.into(), max: max.parse().ok(), ..SheetQuestion::default() }
    };
    let questions: Vec<_> = header.split(',').map(question).collect();
    let column = |(index, question): (usize, &SheetQuestion)| SheetColumn {
        index,
        letters: column_letters(index),
        header: question.number.clone(),
        role: ColumnRole::Mark,
        question: Some(question.number.clone()),
        samples: Vec::new(),
    };
    let student = |(row, line): (usize, &&str)| {
        let cells: Vec<_> = line.split(',').collect();
        let id = Some(cells[0].to_owned()).filter(|id| !id.is_empty());
        let mut student = SheetStudent { row, id, name: cells[1].into(), ..SheetStudent::default() };
        for &cell in &cells[2..] {
            let reading = read_cell(cell);
            student.marks.push(if let CellReading::Mark { mark } = reading { Some(mark) } else { None });
            student.answers.push((reading == CellReading::Unreadable).then(|| cell.into()));
            if let CellReading::Absent { reason } = reading {
                student.absence_reason = Some(reason);
            }
        }
        student.absent = student.absence_reason.is_some() || cells[2..].iter().all(|cell| cell.is_empty());
        student
    };
    ScoreSheet {
        columns: (2..).zip(&questions).map(column).collect(),
        students: (2..).zip(rows).map(student).collect(),
        questions,
        ..ScoreSheet::default()
    }
}

fn refusal<T: std::fmt::Debug>(outcome: Result<T>) -> ExamError {
    match outcome {
        Err(Error::Exam(error)) => error,
        other => panic!("{other:?}"),
    }
}
