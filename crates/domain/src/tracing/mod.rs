//! Logs of answers, and what they say of each student's mastery.

mod log;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use self::log::{LogRow, Numbers, seconds_at};

/// One student meets one question. Questions and topics are numbered from 0.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    pub question: u32,
    pub topics: Vec<u32>,
    /// The share of the marks. Without one the attempt is predicted, and tells later ones nothing.
    pub credit: Option<f32>,
    /// In seconds, from any origin.
    pub time: Option<f64>,
}

/// One student's attempts, earliest first.
pub type History = Vec<Attempt>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TraceRequest {
    /// All that is learned from.
    pub log: Vec<History>,
    /// Each attempt is predicted from the log and from the earlier attempts of its own history.
    pub cases: Vec<History>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Traced {
    /// One for each attempt of each case.
    pub estimates: Vec<Vec<Estimate>>,
    pub trial: Trial,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Estimate {
    /// The share of the marks to expect; for a question that is right or wrong, the chance of right.
    pub chance: f32,
    /// With `high`, an 80% interval for `chance`, from the doubt about the student's ability.
    pub low: f32,
    pub high: f32,
}

/// Shown through the translation `tracer-<name>`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Tracer {
    /// Online Bayesian estimates of ability, corrected by a logistic regression.
    Ability,
    /// The paper's attention and LSTM.
    Network,
    Trees,
    BestLr,
    Bkt,
}

/// How the tracers did on students whom they had not learned from, and the blend that was made of them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Trial {
    /// Those held out. With too few for a trial there are none, and no scores.
    pub students: usize,
    pub answers: usize,
    pub entrants: Vec<Entrant>,
    pub blend: Option<TrialScore>,
    /// The chance that the blend is really better than Best-LR, given how much students differ.
    pub beats_best_lr: Option<f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Entrant {
    pub tracer: Tracer,
    /// Its share of the blend.
    pub weight: f32,
    pub score: Option<TrialScore>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct TrialScore {
    /// How often the better of two answers was given the higher chance.
    pub auc: f64,
    pub log_loss: f64,
    pub calibration_error: f64,
}

/// Shown through the translation `error-<code>`, whose arguments are the fields.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum TracingError {
    NoMarksToTrace,
    NoTopicsToTrace,
    /// The marks have changed since the class was traced.
    NotTraced,
    NoPractice,
    NoSuchTopic {
        topic: String,
    },
}

impl From<TracingError> for crate::Error {
    fn from(error: TracingError) -> Self {
        Self::Tracing(error)
    }
}

/// Shown through the translation `file-<code>`, whose arguments are the fields.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum LogFault {
    LogLacksColumn {
        column: String,
    },
    LogColumnTwice {
        column: String,
    },
    LogLacksCell {
        line: usize,
        column: String,
    },
    /// Usually a list of topics that holds the file's own separator.
    LogExtraCells {
        line: usize,
    },
    LogBadOrder {
        line: usize,
        value: String,
    },
    LogBadCredit {
        line: usize,
        value: String,
    },
    LogBadTime {
        line: usize,
        value: String,
    },
    LogTooLong {
        limit: usize,
    },
    LogWithoutAnswers,
}

impl From<LogFault> for crate::file_fault::FileFault {
    fn from(fault: LogFault) -> Self {
        Self::Log(fault)
    }
}
