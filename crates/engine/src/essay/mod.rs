//! Marks Chinese essays: propose from one tagged pass, verify each proposal, rank, and grade fluency.

pub mod corpus;
pub mod eval;
mod fluency;
mod rankers;
mod reader;
mod screens;
mod tagger;
pub mod train;
mod verify;
mod vocabulary;

use std::collections::VecDeque;
use std::thread;

use zhupi_domain::Result;
use zhupi_domain::engine::{Device, Reply};
use zhupi_domain::essay::{Edit, EssayMarks};
use zhupi_domain::habits::Habits;
use zhupi_domain::progress::Stage;
use zhupi_methods::tagging::choice::{Suggestion, choose};

pub use corpus::graded_essays;
pub use eval::eval;
pub use rankers::fix_of;
pub use reader::Findings;
pub use train::train;

use crate::session::Session;
use crate::weights::version;
use fluency::Grader;
use rankers::Rankers;
use reader::Reader;

/// Everything that marking needs, loaded.
pub struct Marker {
    pub reader: Reader,
    pub rankers: Rankers,
    grader: Grader,
    /// The name recorded with each suggestion.
    model: String,
}

impl Marker {
    pub fn load(session: &Session) -> Result<Self> {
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
        self.reader.examine(texts, protected, &[], &self.rankers, advance)
    }

    /// Verifies another model's edits of each text too.
    pub fn examine_with(
        &self,
        texts: &[String],
        dictated: &[Vec<Edit>],
        advance: &(dyn Fn(usize) + Sync),
    ) -> Vec<Vec<Findings>> {
        self.reader.examine(texts, &[], dictated, &self.rankers, advance)
    }

    /// The pipeline's own, however unsure.
    pub fn suggestions(&self, text: &str, findings: &[Findings]) -> Vec<Suggestion> {
        self.rankers.all_suggestions(&self.reader.vocabulary, text, findings)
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
    let mark_round = |texts: &[String]| -> Vec<EssayMarks> {
        // Reporting no progress still tells the app that a long essay has not hung the device.
        let findings = marker.examine(texts, protected, &|_| advance(0));
        texts.iter().zip(findings).map(|(text, findings)| marker.marks(text, &findings, habits)).collect()
    };
    let mut index = 0;
    let mut send = |round: Vec<EssayMarks>| {
        for marks in round {
            (session.reply)(Reply::Essay { index, marks });
            advance(1);
            index += 1;
        }
    };
    // The first essay goes alone, so that it is on screen at once.
    let (first, rest) = texts.split_at(texts.len().min(1));
    send(mark_round(first));
    // A round's last passes are too small to fill the cores, so on the CPU the next round starts meanwhile.
    let (characters, at_once) = if session.processor.kind == Device::Gpu { (30_000, 1) } else { (2_500, 2) };
    thread::scope(|scope| {
        let mut rounds = rounds(rest, characters).map(|texts| scope.spawn(move || mark_round(texts)));
        let mut running: VecDeque<_> = rounds.by_ref().take(at_once).collect();
        while let Some(round) = running.pop_front() {
            send(round.join().expect("a panic ends the engine"));
            running.extend(rounds.next());
        }
    });
    Ok(())
}

/// Runs of essays of up to `characters`, or single longer ones.
fn rounds(mut texts: &[String], characters: usize) -> impl Iterator<Item = &[String]> {
    std::iter::from_fn(move || {
        let mut total = 0;
        let fits = |text: &&String| {
            total += text.chars().count();
            total <= characters
        };
        texts.split_off(..texts.iter().take_while(fits).count().max(1))
    })
}
