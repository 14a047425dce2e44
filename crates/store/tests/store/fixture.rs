use std::path::PathBuf;

use tempfile::TempDir;
use zhupi_domain::essay::{CoarseFault, Edit, Essay, EssayMarks, FineFault};
use zhupi_domain::labels::{AnswerType, Cognitive, Knowledge, QuestionLabels, Suggested};
use zhupi_domain::paper::{Paper, Question, Section};
use zhupi_domain::stored_paper::{LabelChoice, StoredQuestion};
use zhupi_domain::workspace::Id;
use zhupi_store::{Destination, ImportedEssays, Store};

/// A workspace on disk with one course.
pub struct Desk {
    pub store: Store,
    pub course: Id,
    pub path: PathBuf,
    _folder: TempDir,
}

impl Desk {
    pub fn new() -> Self {
        let folder = tempfile::Builder::new().prefix("张老师 ").tempdir().unwrap();
        let path = folder.path().join("workspace.db");
        let mut store = Store::open(&path).unwrap();
        let course = store.create_course("语文").unwrap();
        Self { store, course, path, _folder: folder }
    }

    pub fn restart(&mut self) {
        self.store = Store::open(&self.path).unwrap();
    }

    pub fn save(&mut self, paper: &Paper, replace: Option<Id>) -> Id {
        self.store.save_paper(self.course, paper, &format!("{:?}", paper.sections), replace).unwrap().0
    }

    pub fn questions(&self, paper: Id) -> Vec<StoredQuestion> {
        self.store.paper(paper).unwrap().questions().cloned().collect()
    }

    pub fn import(&mut self, essays: &[Essay]) -> ImportedEssays {
        let destination =
            Destination::Course { course: self.course, class: None, class_name: "一班", title: "作文" };
        self.store.import_essays(destination, essays).unwrap()
    }

    pub fn submissions(&self, assignment: Id) -> Vec<Id> {
        self.store.assignment(assignment).unwrap().submissions.iter().map(|summary| summary.id).collect()
    }
}

pub fn paper(questions: &[(&str, Option<f64>)]) -> Paper {
    let questions = (1..)
        .zip(questions)
        .map(|(number, &(text, marks))| Question {
            number: format!("{number}"),
            text: text.into(),
            marks,
            ..Question::default()
        })
        .collect();
    Paper {
        title: "期中".into(),
        sections: vec![Section { questions, ..Section::default() }],
        ..Paper::default()
    }
}

pub fn labels(cognitive: Cognitive, confidence: f32) -> QuestionLabels {
    QuestionLabels {
        cognitive: Suggested { value: cognitive, confidence, evidence: vec!["简述".into()] },
        knowledge: Suggested { value: Knowledge::Factual, confidence: 0.99, evidence: vec![] },
        answer_type: Suggested { value: AnswerType::YesNo, confidence: 0.99, evidence: vec![] },
        model: "encoder".into(),
    }
}

pub fn level(cognitive: Cognitive) -> LabelChoice {
    LabelChoice { cognitive: Some(cognitive), ..LabelChoice::default() }
}

pub fn essay(number: Option<&str>, name: &str, text: &str) -> Essay {
    Essay { student_number: number.map(Into::into), student_name: name.into(), text: text.into() }
}

pub fn marks(edits: &[(usize, &str)]) -> EssayMarks {
    let edit = |&(start, replacement): &(usize, &str)| Edit {
        start,
        end: start + 1,
        replacement: replacement.into(),
        coarse: CoarseFault::Character,
        fine: FineFault::WrongCharacter,
        confidence: 0.9,
    };
    EssayMarks { edits: edits.iter().map(edit).collect(), model: "encoder".into() }
}
