//! The paper's comparison, with every fifth student held out.

use std::collections::HashSet;
use std::path::Path;
use std::time::Instant;

use serde::Deserialize;
use zhupi_domain::file_fault::FileFault;
use zhupi_domain::tracing::{History, LogRow, Numbers, TraceRequest, TrialScore};
use zhupi_domain::{Error, Result};
use zhupi_methods::tracing::scores::score;
use zhupi_methods::tracing::stacked::Correction;
use zhupi_methods::tracing::{Predictions, best_lr, bkt, logit, records, stacked, trial};

use super::baselines::{Dkt, Dkvmn, Sakt};
use super::fitting::{Fitting, schedule};
use super::network::{Design, Network};
use super::vocabulary::Fewest;
use super::{EPOCHS, FEWEST, LEARNING_RATE, blend, meter, network};
use crate::data::read_text;
use crate::session::Session;

const COLUMNS: [&str; 3] = ["AUC", "log loss", "calibration error"];
const PRACTICE: &str = "measure/tracing/ednet-5000/log.csv";
const TIMED_STUDENTS: usize = 1000;
const CLASS_SIZE: usize = 40;
const CLASSES: usize = 10;
const BY_TOPIC: Fewest = Fewest { question: None, topic: Some(1) };
const BY_QUESTION: Fewest = Fewest { question: Some(1), topic: None };
const BY_BOTH: Fewest = Fewest { question: Some(1), topic: Some(1) };

pub fn eval(session: &Session, data: &Path) -> Result<()> {
    let mut course = read(&data.join("train/tracing/forget-se/log.csv"))?;
    let practice = read(&data.join(PRACTICE))?;
    let mut met = HashSet::new();
    course.retain(|row| met.insert((row.student.clone(), row.question.clone())));
    let course = hold_out(course);
    compare(session, "forget-se, first attempts", &course, 12);
    classes(session, &course);
    compare(session, "ednet-5000", &hold_out(practice), 4);
    Ok(())
}

/// Times the network's training alone, for the benchmark.
pub fn speed(session: &Session, data: &Path) -> Result<()> {
    let (mut rows, mut students) = (read(&data.join(PRACTICE))?, Numbers::default());
    rows.retain(|row| (students.of(row.student.clone()) as usize) < TIMED_STUDENTS);
    let request = TraceRequest::from_rows(&rows, &[]).0;
    let [log, _] = records::prepare(&Vec::from_iter(&request.log), &[]);
    let log = &Vec::from_iter(&log);
    let correction = Correction::fit(log);
    let fitting = Fitting {
        fewest: FEWEST,
        schedule: schedule(log, EPOCHS, LEARNING_RATE),
        base: &|evidence| correction.odds(evidence),
        advance: &meter(session),
    };
    let started = Instant::now();
    fitting.predict(|make| Network::new(Design::Whole, make), log, &[]);
    let seconds = started.elapsed().as_secs_f64();
    let answers = log.iter().map(|record| trial::count_answers(record.attempts)).sum();
    let counts = [answers, fitting.schedule.epochs, fitting.schedule.budget].map(|count| count as f64);
    session.table(
        format!("Training the tracer on {} students of ednet-5000", log.len()),
        &["seconds", "answers", "epochs", "batch"],
        vec![("the network".to_owned(), [&[seconds][..], &counts].concat())],
    );
    Ok(())
}

fn read(path: &Path) -> Result<Vec<LogRow>> {
    #[derive(Deserialize)]
    struct Row {
        student: String,
        order: Option<f64>,
        question: String,
        skills: String,
        correct: Option<f32>,
        time: Option<f64>,
    }
    let row = |Row { student, order, question, skills, correct: credit, time }| LogRow {
        student,
        order,
        question,
        topics: skills.split_terminator(';').map(Into::into).collect(),
        credit,
        time,
    };
    let rows: csv::Result<_> = csv::Reader::from_reader(read_text(path)?.as_bytes())
        .deserialize()
        .map(|read| read.map(row))
        .collect();
    rows.map_err(|error| Error::file(path, FileFault::Damaged { detail: error.to_string() }))
}

fn hold_out(rows: Vec<LogRow>) -> TraceRequest {
    let mut students = Numbers::default();
    let (test, train): (Vec<_>, Vec<_>) =
        rows.into_iter().partition(|row| students.of(row.student.clone()) % 5 == 0);
    TraceRequest::from_rows(&train, &test).0
}

fn figures(score: TrialScore) -> Vec<f64> {
    vec![score.auc, score.log_loss, score.calibration_error]
}

fn blended(session: &Session, log: &[History], cases: &[History]) -> Predictions {
    let estimates = blend(session, log, cases).estimates;
    estimates.iter().map(|student| student.iter().map(|estimate| logit(estimate.chance)).collect()).collect()
}

/// `epochs` is for the networks that have no evidence, and was chosen on students of the training side.
fn compare(session: &Session, set: &str, request: &TraceRequest, epochs: usize) {
    let [log, held] = records::prepare(&Vec::from_iter(&request.log), &Vec::from_iter(&request.cases));
    let (log, cases) = (&Vec::from_iter(&log), &Vec::from_iter(&held));
    let meter = meter(session);
    let advance = |step: f64| meter(step / 8.0);
    let plain = |fewest: Fewest| {
        // With no vectors for questions there is less to learn by heart.
        let epochs = if fewest.question.is_some() { epochs } else { 2 * epochs };
        Fitting { fewest, schedule: schedule(log, epochs, 1e-2), base: &|_| 0.0, advance: &advance }
    };
    let correction = &Correction::fit(log);
    let ours = |design| network(design, correction, &advance, log, cases);
    let rows = [
        ("BKT", bkt::predict(log, cases)),
        ("DKT", plain(BY_TOPIC).predict(Dkt::new, log, cases)),
        ("DKT-Q", plain(BY_QUESTION).predict(Dkt::new, log, cases)),
        ("DKVMN", plain(BY_TOPIC).predict(Dkvmn::new, log, cases)),
        ("SAKT", plain(BY_TOPIC).predict(Sakt::new, log, cases)),
        ("baseline: Best-LR", best_lr::predict(log, cases)),
        ("ours: the network", ours(Design::Whole)),
        ("ours without attention", ours(Design::WithoutAttention)),
        ("ours without decay", ours(Design::WithoutDecay)),
        (
            "ours without evidence, as in the paper",
            plain(BY_BOTH).predict(|make| Network::new(Design::WithoutEvidence, make), log, cases),
        ),
        ("the evidence in a logistic regression", stacked::ability(correction, cases)),
        ("the evidence in boosted trees", stacked::trees(correction, log, cases)),
        ("ours: the blend that Zhupi uses", blended(session, &request.log, &request.cases)),
    ];
    let rows = rows.into_iter().map(|(name, odds)| (name.to_owned(), figures(score(&held, &odds))));
    session.table(
        format!("Tracing, {set}: {} students taught, {} held out", log.len(), cases.len()),
        &COLUMNS,
        rows.collect(),
    );
}

/// Classes drawn from the training side, each tried on all the students who were held out.
fn classes(session: &Session, request: &TraceRequest) {
    let mut random = fastrand::Rng::with_seed(0);
    let class = |_| {
        let class: Vec<History> = random.choose_multiple(request.log.iter().cloned(), CLASS_SIZE);
        let [log, held] = records::prepare(&Vec::from_iter(&class), &Vec::from_iter(&request.cases));
        let theirs = score(&held, &best_lr::predict(&Vec::from_iter(&log), &Vec::from_iter(&held)));
        let ours = score(&held, &blended(session, &class, &request.cases));
        [ours.auc, theirs.auc, ours.auc - theirs.auc, ours.calibration_error, theirs.calibration_error]
    };
    let classes: Vec<[f64; 5]> = (0..CLASSES).map(class).collect();
    let row = |name: &str, sum_up: fn(Vec<f64>) -> f64| {
        (name.to_owned(), (0..5).map(|at| sum_up(classes.iter().map(|class| class[at]).collect())).collect())
    };
    let rows = vec![
        row("mean", |values| values.iter().sum::<f64>() / values.len() as f64),
        row("lowest", |values| values.into_iter().fold(f64::MAX, f64::min)),
        row("highest", |values| values.into_iter().fold(f64::MIN, f64::max)),
    ];
    let columns = ["AUC", "Best-LR's AUC", "lead", "calibration error", "Best-LR's calibration error"];
    session.table(
        format!(
            "Tracing, forget-se: the blend, taught on each of {CLASSES} classes of {CLASS_SIZE} students"
        ),
        &columns,
        rows,
    );
}
