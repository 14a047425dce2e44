//! `train` and `eval`.

use zhupi_domain::Result;
use zhupi_domain::engine::{Subject, Table};

use super::habits::habits;
use crate::arguments::{EvalCommand, EvalData, TrainCommand, TrainData};
use crate::session::Session;
use crate::table::{figure, table};

pub fn train(session: &Session, command: TrainCommand) -> Result<()> {
    let (subject, TrainData { data, out }) = match command {
        TrainCommand::Parser(folders) => (Subject::Parser, folders),
        TrainCommand::Bloom(folders) => (Subject::Bloom, folders),
        TrainCommand::AnswerType(folders) => (Subject::AnswerType, folders),
        TrainCommand::Rewriter(folders) => (Subject::Rewriter, folders),
        TrainCommand::Answers(folders) => (Subject::Answers, folders),
        TrainCommand::Essay { data: Some(data), out: Some(out), .. } => {
            (Subject::Essay, TrainData { data, out })
        }
        TrainCommand::Essay { habits: choice, .. } => return habits(session, &choice),
    };
    let tables = session.with_models(|app, watcher| app.train(subject, &data, &out, watcher))?;
    show(session, &tables);
    Ok(())
}

pub fn eval(session: &Session, command: EvalCommand) -> Result<()> {
    let measure = |subject, EvalData { data, heads }| {
        session.with_models(|app, watcher| app.evaluate(subject, &data, heads.as_deref(), watcher))
    };
    let tables = match command {
        EvalCommand::Bloom(data) => measure(Subject::Bloom, data),
        EvalCommand::AnswerType(data) => measure(Subject::AnswerType, data),
        EvalCommand::Parser(data) => measure(Subject::Parser, data),
        EvalCommand::Essay(data) => measure(Subject::Essay, data),
        EvalCommand::Rewriter(data) => measure(Subject::Rewriter, data),
        EvalCommand::Encoder(data) => measure(Subject::Encoder, data),
        EvalCommand::Answers(data) => measure(Subject::Answers, data),
        EvalCommand::Speech(data) => measure(Subject::Speech, data),
        EvalCommand::Tracing(data) => measure(Subject::Tracing, data),
        EvalCommand::TracerSpeed(data) => measure(Subject::TracerSpeed, data),
        EvalCommand::Papers { folder } => zhupi_app::evaluate_papers(&folder),
    }?;
    show(session, &tables);
    Ok(())
}

fn show(session: &Session, tables: &[Table]) {
    let describe = |Table { title, columns, rows }: &Table| {
        let header = [String::new()].into_iter().chain(columns.iter().cloned()).collect();
        let rows = rows
            .iter()
            .map(|row| [row.name.clone()].into_iter().chain(row.values.iter().map(|&v| figure(v))).collect());
        format!("{title}\n{}", table([header].into_iter().chain(rows)))
    };
    session.console.show(&serde_json::json!({ "tables": tables }), |_| {
        tables.iter().map(describe).collect::<Vec<_>>().join("\n\n")
    });
}
