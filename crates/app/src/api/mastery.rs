//! The commands on what a class has mastered. They read the teacher's marks only, never a suggestion.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use zhupi_domain::tracing::{Estimate, Trial};
use zhupi_domain::workspace::{Id, Student};
use zhupi_export::chart::Chart;

use super::JobId;
use crate::App;

commands! {
    /// Runs no model. While it is `waiting`, the commands after `trace_class` fail with `not-traced`.
    get_mastery: GetMastery { class: Id } -> MasteryView;
    /// Fits on the marks as they are, and sends `Event::Traced`. `null` if there is nothing to do.
    trace_class: TraceClass { class: Id } -> Option<JobId>;
    get_curve: GetCurve { class: Id, student: Id, topic: String } -> MasteryCurve;
    get_practice: GetPractice { class: Id, choice: PracticeChoice } -> Practice;
    /// Writes into `folder`, under a name that is not taken.
    export_practice: ExportPractice { class: Id, choice: PracticeChoice, kind: PracticeFile, folder: PathBuf } -> PathBuf;
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct MasteryView {
    pub class_name: String,
    /// Those that have marks, by date.
    pub exams: Vec<TracedExam>,
    pub state: MasteryState,
    /// Set when `state` is `ready`.
    pub mastery: Option<ClassMastery>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum MasteryState {
    NoMarks,
    NoTopics,
    /// The marks or topics have changed since the class was traced.
    Waiting,
    Ready,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct TracedExam {
    pub id: Id,
    pub title: String,
    pub date: String,
    /// Marked questions without a topic. They tell only of a student's general ability.
    pub untagged: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct ClassMastery {
    pub students: Vec<Student>,
    /// As they were first examined.
    pub topics: Vec<TopicMastery>,
    /// Row 0 is the class, and the students follow.
    pub heatmap: Chart,
    pub trial: Trial,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct TopicMastery {
    pub name: String,
    pub questions: usize,
    /// Of the students who have a mark in it.
    pub mean: f32,
    /// One for each student; `null` for one without a mark in it.
    pub students: Vec<Option<Mastery>>,
}

/// The share of the marks that a student can be expected to earn now on the topic's questions.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct Mastery {
    #[serde(flatten)]
    pub estimate: Estimate,
    pub answers: usize,
    /// Too few answers to go by.
    pub tentative: bool,
    /// Below 60%.
    pub weak: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct MasteryCurve {
    pub student: Student,
    pub topic: String,
    pub mastery: Option<Mastery>,
    pub chart: Chart,
    /// The topic's questions, earliest first.
    pub answers: Vec<TracedAnswer>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct TracedAnswer {
    pub exam: Id,
    pub exam_title: String,
    /// Her mastery after that exam; `null` while she has no mark in the topic.
    pub after: Option<f32>,
    pub question: Id,
    pub number: String,
    pub text: String,
    pub absent: bool,
    pub mark: Option<f64>,
    pub max: f64,
    /// The class's score rate.
    pub class_rate: f32,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, TS)]
#[ts(optional_fields = nullable)]
pub struct PracticeChoice {
    /// By default the course's papers, except those that are set for an exam which the class has not sat.
    pub papers: Option<Vec<Id>>,
    /// Questions on a sheet, at most; by default 6.
    pub length: Option<usize>,
    /// By default all.
    pub students: Option<Vec<Id>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Practice {
    pub papers: Vec<PracticePaper>,
    /// One for each student who was asked for, even if it is empty.
    pub sheets: Vec<PracticeSheet>,
    /// How many of the whole class have nothing to practise.
    pub without_sheet: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct PracticePaper {
    pub id: Id,
    pub title: String,
    /// On the topics that the class has been examined in.
    pub questions: usize,
    /// Set for an exam that the class has not sat.
    pub upcoming: bool,
    pub used: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct PracticeSheet {
    pub student: Student,
    /// By topic, the weakest first, and then the easiest first.
    pub questions: Vec<PracticeQuestion>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct PracticeQuestion {
    pub id: Id,
    pub paper_title: String,
    pub number: String,
    pub text: String,
    pub topic: String,
    /// The share of the marks to expect of this student.
    pub chance: f32,
    /// She has met it before, and lost marks.
    pub missed: bool,
}

/// Shown through the translation `practice-file-<name>`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum PracticeFile {
    /// One file, in which each student starts a page.
    Pdf,
    /// A folder with a file for each student.
    Word,
    /// The answers to every sheet, for the teacher.
    Key,
}
