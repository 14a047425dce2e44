//! Speech into text, with Whisper. `docs/speech.md` describes the method.

mod alignment;
mod doubts;
mod eval;
mod network;
mod search;
mod spectrum;
mod tape;
mod transcriber;
mod voice;
mod whisper;
mod wording;

use zhupi_domain::Result;
use zhupi_domain::engine::Reply;
use zhupi_domain::progress::Stage;
use zhupi_domain::speech::{Recording, Transcript};

pub(crate) use eval::eval;
pub use whisper::Whisper;

use crate::session::Session;
use tape::Tape;
use transcriber::{BATCH, Transcriber};

pub(crate) fn transcribe(session: &Session, recordings: &[Recording]) -> Result<()> {
    hear(session, &load(session)?, recordings, |index, transcript| {
        (session.reply)(Reply::Transcript { index, transcript });
    })
}

fn load(session: &Session) -> Result<Whisper> {
    session.report(Stage::LoadingModel, 0, 0);
    Whisper::load(&session.models.speech, &session.processor, session.precision())
}

/// Takes as many recordings at a time as fill a batch, and passes on their transcripts in order.
fn hear(
    session: &Session,
    whisper: &Whisper,
    recordings: &[Recording],
    mut each: impl FnMut(usize, Transcript),
) -> Result<()> {
    let advance = session.counter(Stage::Transcribing, recordings.len());
    let transcriber = Transcriber { whisper, model: &session.models.speech.id, alive: &|| advance(0) };
    let (mut tapes, mut windows) = (Vec::new(), 0);
    for (index, recording) in recordings.iter().enumerate() {
        let tape = Tape::read(&recording.path)?;
        windows += tape.windows().len().max(1);
        tapes.push((tape, recording.language));
        if windows >= BATCH || index + 1 == recordings.len() {
            // Inside the pool, the many small parallel steps of writing need not wake it each time.
            let transcripts = rayon::scope(|_| transcriber.transcribe(&tapes));
            (index + 1 - tapes.len()..)
                .zip(transcripts)
                .for_each(|(index, transcript)| each(index, transcript));
            advance(tapes.len());
            (tapes, windows) = (Vec::new(), 0);
        }
    }
    Ok(())
}
