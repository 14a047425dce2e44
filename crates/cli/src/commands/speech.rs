//! `transcribe`, which stores nothing. Scripts rely on its JSON.

use serde::Serialize;
use serde_json::json;
use zhupi_app::Translator;
use zhupi_domain::Result;
use zhupi_domain::speech::{SpeechRate, Transcript};

use crate::arguments::speech::SpeechCommand;
use crate::session::Session;

#[derive(Serialize)]
struct Report<'a> {
    #[serde(flatten)]
    transcript: Transcript,
    rate: Option<SpeechRate>,
    file: &'a str,
}

pub fn run(session: &Session, command: SpeechCommand) -> Result<()> {
    let SpeechCommand::Transcribe { files, spoken } = command;
    let console = &*session.console;
    let files = files.into_iter().flat_map(zhupi_app::speech::recordings_at);
    let files: Vec<_> = files.map(|file| (file, spoken)).collect();
    session.with_models(|app, watcher| {
        app.transcribe_files(&files, watcher, |index, outcome| {
            match outcome {
                Ok(transcript) => {
                    let (rate, file) = (transcript.rate(&transcript.text), files[index].0.to_string_lossy());
                    console.show(&Report { transcript, rate, file: &file }, |report| {
                        describe(report, &console.words)
                    });
                }
                Err(error) => console.fail(&error),
            }
            Ok(())
        })
    })
}

fn describe(Report { transcript, rate, file }: &Report, words: &Translator) -> String {
    let seconds = transcript.seconds.round() as u64;
    let heading = format!("{file} ({}:{:02})", seconds / 60, seconds % 60);
    let Some(rate) = rate else { return format!("{heading}\n{}\n", words.text("cli-no-speech")) };
    let facts = json!({
        "rate": rate.per_minute.round(),
        "language": rate.language,
        "pauses": transcript.pauses.len(),
        "model": transcript.model,
    });
    format!("{heading}\n{}\n{}\n", transcript.text, words.with("cli-speech-facts", facts))
}
