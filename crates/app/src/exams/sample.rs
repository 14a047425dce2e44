//! The sample course's exams: two quizzes, and the sample paper with some answers still to be marked.

use std::collections::BTreeMap;

use serde::Deserialize;
use zhupi_domain::exam::sheet_import::{ImportChoices, RowTarget, SheetTarget};
use zhupi_domain::exam::{NewExam, Scheme};
use zhupi_domain::topics::{TagChange, TagKind, Tagged};
use zhupi_domain::workspace::Id;
use zhupi_domain::{Error, Result};

use crate::App;
use crate::api::SheetSource;

const EXAMS: &str = include_str!("../../../../assets/sample/exams/exams.json");
const SHEETS: [&str; 3] = [
    include_str!("../../../../assets/sample/exams/quiz-1.csv"),
    include_str!("../../../../assets/sample/exams/quiz-2.csv"),
    include_str!("../../../../assets/sample/exams/midterm.csv"),
];

#[derive(Deserialize)]
struct SampleExam {
    title: String,
    date: String,
    tags: Vec<Tagging>,
    #[serde(default)]
    on_paper: bool,
    /// By question number.
    #[serde(default)]
    schemes: BTreeMap<String, Scheme>,
}

#[derive(Deserialize)]
struct Tagging {
    topic: String,
    objective: String,
    questions: Vec<String>,
}

impl App {
    /// Adds those that the course lacks. Returns the one on the paper.
    pub(crate) fn add_sample_exams(&self, course: Id, paper: Id) -> Result<Id> {
        let samples: Vec<SampleExam> = serde_json::from_str(EXAMS).expect("the sample exams are valid");
        let mut courses = self.get_workspace()?.courses.into_iter();
        let known = courses.find(|own| own.id == course).ok_or(Error::NotFound)?;
        let find = |sample: &SampleExam| known.exams.iter().find(|exam| exam.title == sample.title);
        let name = self.translator().text("sample-exam-class");
        let named = known.classes.iter().find(|class| class.name == name).map(|class| class.id);
        let class = samples.iter().find_map(find).map(|exam| exam.class).or(named);
        let class = class.map_or_else(|| self.create_class(course, name), Ok)?;
        let mut last = Err(Error::NotFound);
        for (sample, sheet) in samples.into_iter().zip(SHEETS) {
            let (title, date) = (Some(sample.title.clone()), Some(sample.date.clone()));
            let new =
                NewExam { course, class: Some(class), paper: sample.on_paper.then_some(paper), title, date };
            last = Ok(match find(&sample) {
                Some(exam) => exam.id,
                None => self.add_sample_exam(new, sample, sheet)?,
            });
        }
        last
    }

    fn add_sample_exam(&self, new: NewExam, sample: SampleExam, sheet: &str) -> Result<Id> {
        let choices = ImportChoices { strangers: Some(RowTarget::New), ..ImportChoices::default() };
        let exam = self.import_sheet(
            SheetSource::Text { text: sheet.into() },
            SheetTarget::New { exam: new },
            choices,
        )?;
        let mut changes = Vec::new();
        for question in self.get_exam(exam)?.questions {
            for tagging in sample.tags.iter().filter(|tagging| tagging.questions.contains(&question.number)) {
                let change = |kind, name: &String| TagChange {
                    question: question.id,
                    kind,
                    names: vec![name.clone()],
                };
                changes.extend([
                    change(TagKind::Topic, &tagging.topic),
                    change(TagKind::Objective, &tagging.objective),
                ]);
            }
            if let Some(scheme) = sample.schemes.get(&question.number) {
                self.set_scheme(question.id, scheme.clone())?;
            }
        }
        self.change(|store| store.set_tags(Tagged::Exam(exam), &changes)).map(|()| exam)
    }
}
