//! Tracing, on classes whose abilities are made up.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use zhupi_domain::engine::{Device, Job, Reply, Task};
use zhupi_domain::tracing::{Attempt, History, TraceRequest, Traced, Tracer};

use crate::{default_models, run};

/// Every third question has two topics, and every fourth gives partial credit. Quizzes are a week apart.
fn class(students: usize, questions: u32, seed: u64) -> Vec<History> {
    let mut random = fastrand::Rng::with_seed(seed);
    let student = |_| {
        let general = 3.0 * random.f32() - 1.5;
        let abilities = [(); 4].map(|()| general + 2.0 * random.f32() - 1.0);
        let attempt = |at: u32| {
            let question = at % 60;
            let topics = if question.is_multiple_of(3) { vec![question % 4, 4] } else { vec![question % 4] };
            let odds = (abilities[question as usize % 4] + (question % 5) as f32 * 0.6 - 1.0).exp();
            let marks = if question.is_multiple_of(4) { 4 } else { 1 };
            let earned = (0..marks).filter(|_| random.f32() < odds / (1.0 + odds)).count();
            Attempt {
                question,
                topics,
                credit: Some(earned as f32 / marks as f32),
                time: Some(f64::from(at / 10) * 604_800.0),
            }
        };
        (0..questions).map(attempt).collect()
    };
    (0..students).map(student).collect()
}

fn trace(log: Vec<History>, cases: Vec<History>) -> Traced {
    match run(default_models(), Task::Trace(TraceRequest { log, cases })).pop() {
        Some(Reply::Traced(traced)) => traced,
        other => panic!("{other:?}"),
    }
}

fn chances(traced: &Traced, case: usize) -> Vec<f32> {
    traced.estimates[case].iter().map(|estimate| estimate.chance).collect()
}

fn largest_gap(one: &[f32], other: &[f32]) -> f32 {
    one.iter().zip(other).map(|(a, b)| (a - b).abs()).fold(0.0, f32::max)
}

#[test]
fn changing_an_answer_changes_no_prediction_at_or_before_it() {
    // The places at which a history is cut into windows are among these.
    let changed = [0, 1, 17, 139, 140, 199, 200, 201, 339, 340, 420];
    let history = class(1, 450, 2).remove(0);
    let with_change = |at: usize| {
        let mut history = history.clone();
        history[at].credit = history[at].credit.map(|credit| f32::from(credit < 0.5));
        history
    };
    let log = class(20, 70, 1);
    let [before, after] = [changed.map(|_| history.clone()), changed.map(with_change)]
        .map(|cases| trace(log.clone(), cases.into()));
    assert!(before.trial.entrants.iter().any(|one| one.tracer == Tracer::Network && one.weight > 0.1));
    for (case, at) in changed.into_iter().enumerate() {
        let (before, after) = (chances(&before, case), chances(&after, case));
        assert_eq!(before[..=at], after[..=at], "answer {at}");
        assert_ne!(before[at + 1], after[at + 1], "answer {at}");
        assert_ne!(before[440..], after[440..], "answer {at} is forgotten");
    }
}

#[test]
fn a_prediction_owes_nothing_to_later_rows_other_cases_or_unmarked_attempts() {
    let history = class(1, 30, 2).remove(0);
    let mut interrupted = history.clone();
    interrupted.insert(12, Attempt { credit: None, ..history[25].clone() });
    let log = class(20, 30, 1);
    let alone = trace(log.clone(), vec![history[..20].to_vec()]);
    let together = trace(log, [vec![history, interrupted], class(3, 40, 3)].concat());
    let mut interrupted = chances(&together, 1);
    interrupted.remove(12);
    assert!(largest_gap(&chances(&alone, 0), &chances(&together, 0)) < 1e-5);
    assert!(largest_gap(&interrupted, &chances(&together, 0)) < 1e-5);
}

#[test]
fn a_class_of_forty_predicts_new_students_and_new_questions() {
    let cases = class(150, 45, 2);
    let traced = trace(class(40, 30, 1), cases.clone());
    let score =
        |tracer| traced.trial.entrants.iter().find(|one| one.tracer == tracer).unwrap().score.unwrap();
    assert_eq!((traced.trial.students, traced.trial.answers), (40, 1200));
    assert!(traced.trial.blend.unwrap().log_loss < score(Tracer::BestLr).log_loss);
    assert!(score(Tracer::BestLr).auc > score(Tracer::Bkt).auc);
    // The last fifteen questions are new.
    for (questions, least) in [(0..30, 0.15), (30..45, 0.1)] {
        let pairs = cases.iter().zip(&traced.estimates).flat_map(|(case, estimates)| {
            questions.clone().map(|at| (estimates[at].chance, case[at].credit.unwrap()))
        });
        let pairs: Vec<_> = pairs.collect();
        let mean =
            |value: &dyn Fn(&(f32, f32)) -> f32| pairs.iter().map(value).sum::<f32>() / pairs.len() as f32;
        let usual = mean(&|pair| pair.1);
        let explained =
            1.0 - mean(&|pair| (pair.0 - pair.1).powi(2)) / mean(&|pair| (usual - pair.1).powi(2));
        assert!(
            explained > least && (mean(&|pair| pair.0) - usual).abs() < 0.05,
            "{questions:?}: {explained}"
        );
    }
}

#[test]
fn odd_logs_still_give_chances() {
    let all_right = |mut history: History| {
        history.iter_mut().for_each(|attempt| {
            (attempt.credit, attempt.time, attempt.topics) = (Some(1.0), None, Vec::new())
        });
        history
    };
    let logs = [
        vec![],
        class(1, 1, 1),
        class(2, 300, 1),
        class(60, 1, 1),
        class(8, 10, 1).into_iter().map(all_right).collect(),
    ];
    for log in logs {
        let traced = trace(log, [class(2, 25, 2), vec![History::new()]].concat());
        assert_eq!(traced.estimates.iter().map(Vec::len).collect::<Vec<_>>(), [25, 25, 0]);
        for one in traced.estimates.concat() {
            assert!(
                0.0 < one.chance && one.low <= one.chance && one.chance <= one.high && one.chance < 1.0,
                "{one:?}"
            );
        }
    }
}

#[test]
fn the_number_of_cores_changes_no_prediction() {
    let [one, three] = [1, 3].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| chances(&trace(class(20, 30, 1), class(1, 30, 2)), 0))
    });
    assert_eq!(one, three);
}

/// In its own process, because wgpu is set up once in each.
#[test]
fn choosing_the_gpu_changes_no_prediction() {
    let (log, cases) = (class(10, 5, 1), class(2, 5, 2));
    let task = Task::Trace(TraceRequest { log: log.clone(), cases: cases.clone() });
    let job = serde_json::to_string(&Job { device: Device::Gpu, models: default_models(), task }).unwrap();
    let mut engine = Command::new(env!("CARGO_BIN_EXE_zhupi-engine"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    writeln!(engine.stdin.as_ref().unwrap(), "{job}").unwrap();
    let replies = BufReader::new(engine.stdout.take().unwrap())
        .lines()
        .map(|line| serde_json::from_str(&line.unwrap()).unwrap());
    let replies: Vec<Reply> = replies.filter(|reply| !matches!(reply, Reply::Progress(_))).collect();
    engine.wait().unwrap();
    let Some(Reply::Traced(gpu)) = replies.first() else { panic!("{replies:?}") };
    assert_eq!(chances(gpu, 0), chances(&trace(log, cases), 0));
}
