//! Spoken answers.

use serde_json::json;
use zhupi_app::Translator;
use zhupi_app::api::*;
use zhupi_domain::Result;
use zhupi_domain::hand_in::RosterEntry;
use zhupi_domain::roster::Owner;

use super::{answers, find_question, find_student, settle, students};
use crate::arguments::exams::RecordingsCommand;
use crate::session::Session;
use crate::table::figure;

pub fn run(session: &Session, command: RecordingsCommand) -> Result<()> {
    let Session { app, console } = session;
    match command {
        RecordingsCommand::Recordings { exam, question, paths, student } => {
            let exam = app.run(GetExam { exam })?;
            let question = find_question(&exam, &question)?.id;
            let student = student.map(|name| find_student(&students(&exam), &name)).transpose()?;
            app.run(AddRecordings { question, paths, student })?;
            let settled = settle(session);
            answers::show(session, &app.run(GetAnswers { question })?, false);
            settled?;
        }
        RecordingsCommand::Recording { recording, remove: true, .. } => {
            app.run(RemoveRecording { recording }).and_then(|_| settle(session))?;
            console.done();
        }
        RecordingsCommand::Recording { exam, recording, student, new_student, number, save, .. } => {
            let class = students(&app.run(GetExam { exam })?);
            let known = student.map(|name| find_student(&class, &name)).transpose()?;
            let new = new_student.map(|name| Owner::NewPupil { pupil: RosterEntry { number, name } });
            if let Some(owner) = known.map(|student| Owner::Student { student }).or(new) {
                app.run(ChooseSpeaker { recording, owner }).and_then(|_| settle(session))?;
            }
            if let Some(folder) = save {
                console.tell(&app.save_sound(recording, &folder)?.display().to_string());
            }
            let words = &console.words;
            console.show(&app.run(GetTranscript { recording })?, |view| {
                view.as_ref()
                    .map_or_else(|| words.text("cli-exam-not-transcribed"), |view| describe(view, words))
            });
        }
    }
    Ok(())
}

fn describe(TranscriptView { transcript, rate }: &TranscriptView, words: &Translator) -> String {
    let tenths = |seconds: f64| figure((seconds * 10.0).round() / 10.0);
    let paused = tenths(transcript.pauses.iter().map(|pause| pause.end - pause.start).sum());
    let figures =
        json!({ "seconds": tenths(transcript.seconds), "pauses": transcript.pauses.len(), "paused": paused });
    let rate = rate.map(|rate| {
        words.with("cli-exam-rate", json!({ "rate": rate.per_minute.round(), "language": rate.language }))
    });
    let model = words.with("cli-exam-heard-by", json!({ "model": transcript.model }));
    let lines =
        [Some(transcript.text.clone()), Some(words.with("cli-exam-pauses", figures)), rate, Some(model)];
    lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
}
