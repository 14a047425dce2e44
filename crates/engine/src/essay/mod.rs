//! Marks Chinese essays: propose from one tagged pass, verify each proposal, rank, and grade fluency.

mod corpus;
mod eval;
mod fluency;
mod rankers;
mod reader;
mod tagger;
mod train;
mod verify;
mod vocabulary;

use zhupi_domain::Result;
use zhupi_domain::engine::{Device, Reply};
use zhupi_domain::essay::EssayMarks;
use zhupi_domain::habits::Habits;
use zhupi_domain::progress::Stage;
use zhupi_methods::tagging::choice::choose;

pub use eval::eval;
pub use train::train;

use crate::session::Session;
use crate::weights::version;
use fluency::Grader;
use rankers::Rankers;
use reader::{Findings, Reader};

/// Everything that marking needs, loaded.
struct Marker {
    reader: Reader,
    rankers: Rankers,
    grader: Grader,
    /// The name recorded with each suggestion.
    model: String,
}

impl Marker {
    fn load(session: &Session) -> Result<Self> {
        let (reader, rankers) = (Reader::load(session)?, session.weights(rankers::FILE)?);
        Ok(Self {
            rankers: Rankers::parse(&rankers)?,
            grader: Grader::load(session)?,
            model: format!("{}@{}", session.models.chinese.id, version(&rankers)),
            reader,
        })
    }

    fn examine(
        &self,
        texts: &[String],
        protected: &[String],
        advance: &(dyn Fn(usize) + Sync),
    ) -> Vec<Vec<Findings>> {
        self.reader.examine(texts, protected, &self.rankers, advance)
    }

    fn marks(&self, text: &str, findings: &[Findings], habits: &Habits) -> EssayMarks {
        let mut suggestions = self.rankers.suggest(&self.reader.vocabulary, text, findings);
        let characters: Vec<char> = text.chars().collect();
        for suggestion in &mut suggestions {
            suggestion.edit.confidence = habits.confidence(&characters, &suggestion.edit);
        }
        let edits = choose(suggestions, 0.0);
        EssayMarks { fluency: self.grader.assess(findings, &edits, habits), edits, model: self.model.clone() }
    }
}

pub fn mark(session: &Session, texts: &[String], protected: &[String], habits: &Habits) -> Result<()> {
    let marker = Marker::load(session)?;
    let advance = session.counter(Stage::Marking, texts.len());
    // The first essay goes alone so that it is on screen at once; then enough text to fill the batches.
    let round = if session.processor.kind == Device::Gpu { 30_000 } else { 3_000 };
    let mut index = 0;
    while index < texts.len() {
        let mut characters = 0;
        let fits = |text: &&String| {
            characters += text.chars().count();
            index > 0 && characters <= round
        };
        let texts = &texts[index..index + texts[index..].iter().take_while(fits).count().max(1)];
        // Reporting no progress still tells the app that a long essay has not hung the device.
        for (text, findings) in texts.iter().zip(marker.examine(texts, protected, &|_| advance(0))) {
            (session.reply)(Reply::Essay { index, marks: marker.marks(text, &findings, habits) });
            advance(1);
            index += 1;
        }
    }
    Ok(())
}
