use std::path::PathBuf;

use tempfile::TempDir;
use zhupi_domain::essay::{Edit, EssayMarks};
use zhupi_domain::fault::FineFault;
use zhupi_domain::fluency::{Fluency, FluencyGrade};
use zhupi_domain::habits::Habits;
use zhupi_domain::hand_in::RosterEntry;
use zhupi_domain::labels::{AnswerType, Cognitive, Knowledge, QuestionLabels, Suggested};
use zhupi_domain::paper::{Paper, Question, Section};
use zhupi_domain::rubric::Rubric;
use zhupi_domain::stored_paper::{LabelChoice, StoredQuestion};
use zhupi_domain::workspace::Id;
use zhupi_store::{Arrival, Destination, ImportedEssays, Store};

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

    pub fn import(&mut self, essays: &[Arrival]) -> ImportedEssays {
        let (course, rubric) = (self.course, &rubric());
        let destination =
            Destination::Course { course, class: None, class_name: "一班", title: "作文", rubric };
        self.store.import_essays(destination, essays).unwrap()
    }

    /// One essay, with wrong characters suggested at these places.
    pub fn marked_essay(&mut self, text: &str, edits: &[(usize, &str)]) -> Id {
        let assignment = self.import(&[essay(None, "林溪", text)]).assignment;
        let id = self.submissions(assignment)[0];
        self.suggest(id, edits);
        id
    }

    pub fn suggest(&mut self, id: Id, edits: &[(usize, &str)]) {
        let text = self.store.submission(id).unwrap().text;
        self.store.suggest_edits(id, &text, &marks(edits), &Habits::default()).unwrap();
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

pub fn rubric() -> Rubric {
    Rubric::gaokao(["内容", "表达", "发展"].map(Into::into))
}

pub fn pupil(number: Option<&str>, name: &str) -> RosterEntry {
    RosterEntry { number: number.map(Into::into), name: name.into() }
}

pub fn essay(number: Option<&str>, name: &str, text: &str) -> Arrival {
    Arrival { pupil: pupil(number, name), source: format!("{name}.txt"), text: text.into(), photos: vec![] }
}

pub fn marks(edits: &[(usize, &str)]) -> EssayMarks {
    let edit = |&(start, replacement): &(usize, &str)| {
        Edit::new(start..start + 1, replacement.into(), FineFault::WrongCharacter, 0.9)
    };
    let fluency = Fluency {
        grade: FluencyGrade::Excellent,
        score: 70.0,
        wording: 70.0,
        faults_per_thousand: 0.0,
        fault_cost: 0.0,
        repeated_share: 0.0,
        repeat_cost: 0.0,
        smoothest: vec![],
        roughest: vec![],
    };
    EssayMarks { edits: edits.iter().map(edit).collect(), fluency, model: "encoder".into() }
}
