//! `trace`, which stores nothing, and `mastery`.

use std::path::{Path, PathBuf};

use serde_json::json;
use zhupi_app::Translator;
use zhupi_app::api::{
    ClassMastery, ExportPractice, GetCurve, GetMastery, GetPractice, Mastery, MasteryCurve, MasteryState,
    Practice, PracticeChoice, TopicMastery, TraceClass,
};
use zhupi_domain::Result;
use zhupi_domain::tracing::{TracingError, Trial, TrialScore};
use zhupi_domain::workspace::{Id, Student};

use super::department::save_chart;
use super::exams::find_student;
use super::{describe_pupil, header};
use crate::arguments::mastery::{MasteryCommand, MasteryView};
use crate::session::Session;
use crate::table::{figure, opening, percent, table};

pub fn run(session: &Session, command: MasteryCommand) -> Result<()> {
    match command {
        MasteryCommand::Trace { train, predict } => trace(session, &train, &predict),
        MasteryCommand::Mastery { command } => view(session, command),
    }
}

fn trace(session: &Session, train: &Path, predict: &Path) -> Result<()> {
    let console = &session.console;
    let traced = session.app.trace_files(train, predict, &**console)?;
    for &chance in &traced.chances {
        // Through its shortest decimal, without the noise that widening adds.
        let chance: f64 = chance.to_string().parse().unwrap_or_default();
        console.show(&json!({ "p": chance }), |_| format!("{chance:.3}"));
    }
    console.tell(&describe_trial(&traced.trial, &console.words));
    Ok(())
}

fn view(session: &Session, command: MasteryView) -> Result<()> {
    let (Session { app, console }, words) = (session, &session.console.words);
    let save = |chart, path: Option<PathBuf>| path.map_or(Ok(()), |path| save_chart(session, chart, &path));
    match command {
        MasteryView::Show { class, chart } => {
            let mastery = traced(session, class)?;
            console.show(&mastery, |mastery| describe_class(mastery, words));
            save(&mastery.heatmap, chart)?;
        }
        MasteryView::Needs { class } => {
            let mastery = traced(session, class)?;
            let mut topics: Vec<_> = mastery.topics.iter().collect();
            topics.sort_by(|a, b| a.mean.total_cmp(&b.mean));
            topics.into_iter().for_each(|topic| show_needs(session, topic, &mastery.students));
        }
        MasteryView::Curve { class, student, topic, chart } => {
            let student = find_student(&traced(session, class)?.students, &student)?;
            let curve = app.run(GetCurve { class, student, topic })?;
            console.show(&curve, |curve| describe_curve(curve, words));
            save(&curve.chart, chart)?;
        }
        MasteryView::Practice { class, papers, students, length, out, kind } => {
            let known = traced(session, class)?.students;
            let students =
                students.iter().map(|student| find_student(&known, student)).collect::<Result<_>>()?;
            let chosen = |ids: Vec<Id>| Some(ids).filter(|ids| !ids.is_empty());
            let choice = PracticeChoice {
                papers: chosen(papers),
                students: chosen(students),
                length: length.map(Into::into),
            };
            match out {
                Some(folder) => {
                    let path = app.run(ExportPractice { class, choice, kind, folder })?;
                    console.show(&json!({ "path": path }), |_| path.display().to_string());
                }
                None => console.show(&app.run(GetPractice { class, choice })?, |practice| {
                    describe_practice(practice, words)
                }),
            }
        }
    }
    Ok(())
}

/// Traces the class first, if its marks have changed.
fn traced(session: &Session, class: Id) -> Result<ClassMastery> {
    session.app.run(TraceClass { class })?;
    session.finish_jobs()?;
    let view = session.app.run(GetMastery { class })?;
    for exam in view.exams.iter().filter(|exam| exam.untagged > 0) {
        let facts = json!({ "exam": exam.title, "count": exam.untagged });
        session.console.warn(&session.console.words.with("mastery-untagged", facts));
    }
    Ok(view.mastery.ok_or(match view.state {
        MasteryState::NoMarks => TracingError::NoMarksToTrace,
        MasteryState::NoTopics => TracingError::NoTopicsToTrace,
        MasteryState::Waiting | MasteryState::Ready => TracingError::NotTraced,
    })?)
}

fn name(student: &Student) -> String {
    describe_pupil(&student.number, &student.name)
}

fn cell(mastery: &Option<Mastery>) -> String {
    mastery.map_or("–".into(), |own| percent(own.estimate.chance) + if own.tentative { "?" } else { "" })
}

fn describe_class(ClassMastery { students, topics, trial, .. }: &ClassMastery, words: &Translator) -> String {
    let row = |first: String, value: &dyn Fn(&TopicMastery) -> String| {
        [first].into_iter().chain(topics.iter().map(value)).collect()
    };
    let mut rows = vec![
        row(String::new(), &|topic| opening(&topic.name)),
        row(words.text("mastery-whole-class"), &|topic| percent(topic.mean)),
    ];
    rows.extend(
        students
            .iter()
            .enumerate()
            .map(|(at, student)| row(name(student), &|topic| cell(&topic.students[at]))),
    );
    [table(rows), words.text("cli-mastery-legend"), describe_trial(trial, words)].join("\n\n")
}

fn describe_trial(trial: &Trial, words: &Translator) -> String {
    let Some(sure) = trial.beats_best_lr else { return words.text("mastery-untried") };
    let row = |name: String, weight: f32, score: Option<TrialScore>| {
        let scores = score.iter().flat_map(|score| [score.auc, score.log_loss, score.calibration_error]);
        [name, percent(weight)].into_iter().chain(scores.map(|score| format!("{score:.3}"))).collect()
    };
    let mut rows = vec![
        ["tracer", "weight", "auc", "log-loss", "calibration"]
            .map(|name| words.text(&format!("mastery-{name}")))
            .into(),
    ];
    rows.extend(
        trial.entrants.iter().map(|one| row(words.variant("tracer", one.tracer), one.weight, one.score)),
    );
    rows.push(row(words.text("tracer-blend"), 1.0, trial.blend));
    let facts =
        json!({ "students": trial.students, "answers": trial.answers, "sure": percent(sure.min(0.99)) });
    format!("{}\n{}", words.with("mastery-trial", facts), table(rows))
}

fn show_needs(session: &Session, topic: &TopicMastery, students: &[Student]) {
    let known = students.iter().zip(&topic.students).filter_map(|(student, own)| Some((student, (*own)?)));
    let mut weak: Vec<_> = known.filter(|(_, own)| own.weak).collect();
    weak.sort_by(|a, b| a.1.estimate.chance.total_cmp(&b.1.estimate.chance));
    let listed: Vec<_> =
        weak.iter().map(|(student, own)| json!({ "student": student, "mastery": own })).collect();
    session.console.show(&json!({ "topic": topic.name, "mean": topic.mean, "students": listed }), |_| {
        let facts = json!({ "topic": topic.name, "mean": percent(topic.mean), "count": weak.len() });
        let rows = weak.iter().map(|&(student, own)| vec![String::new(), name(student), cell(&Some(own))]);
        format!("{}\n{}", session.console.words.with("cli-mastery-needs", facts), table(rows))
    });
}

fn describe_curve(curve: &MasteryCurve, words: &Translator) -> String {
    let summary =
        curve.mastery.map_or(words.text("mastery-no-answers"), |Mastery { estimate, answers, .. }| {
            let range =
                json!({ "low": percent(estimate.low), "high": percent(estimate.high), "count": answers });
            format!("{}  {}", percent(estimate.chance), words.with("mastery-range", range))
        });
    let mut rows = vec![header(
        words,
        &["mastery-exam", "mastery-after", "number", "marks", "mastery-class", "question"],
    )];
    for (at, answer) in curve.answers.iter().enumerate() {
        let unmarked = words.text(if answer.absent { "mastery-absent" } else { "mastery-unmarked" });
        let mark = answer.mark.map_or(unmarked, |mark| format!("{} / {}", figure(mark), figure(answer.max)));
        let is_first = at == 0 || curve.answers[at - 1].exam != answer.exam;
        let exam = [opening(&answer.exam_title), answer.after.map_or("–".into(), percent)];
        let exam = exam.map(|text| if is_first { text } else { String::new() });
        rows.push(
            [&exam[..], &[answer.number.clone(), mark, percent(answer.class_rate), opening(&answer.text)]]
                .concat(),
        );
    }
    format!("{}\n{summary}\n\n{}", curve.chart.title, table(rows))
}

fn describe_practice(practice: &Practice, words: &Translator) -> String {
    let mut lines = Vec::new();
    for sheet in &practice.sheets {
        let rows = sheet.questions.iter().map(|one| {
            let source =
                words.with("practice-source", json!({ "paper": one.paper_title, "number": one.number }));
            vec![String::new(), opening(&one.topic), percent(one.chance), source, opening(&one.text)]
        });
        let list = if sheet.questions.is_empty() {
            format!("  {}", words.text("practice-nothing"))
        } else {
            table(rows)
        };
        lines.push(format!("{}\n{list}", name(&sheet.student)));
    }
    lines.join("\n")
}
