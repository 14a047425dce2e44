//! Other wordings of the sentences that a teacher asks about. `docs/rewriting.md` describes the method.

mod chinese_bart;
mod combined;
pub mod eval;
mod judge;
mod train;

use std::ops::Range;

use zhupi_domain::Result;
use zhupi_domain::engine::Reply;
use zhupi_domain::progress::Stage;
use zhupi_domain::rewriting::{MOST_WORDINGS, TextToRewrite};
use zhupi_methods::rewriting::Draft;

pub use combined::Combined;
pub use train::train;

use crate::session::Session;
use chinese_bart::ChineseBart;

/// One is mostly the sentence as it stands, and one may be dropped.
const CANDIDATES: usize = MOST_WORDINGS + 2;

trait Generator: Sync {
    /// The name recorded with its wordings.
    fn model(&self) -> &str;

    fn knows(&self, character: char) -> bool;

    /// Whole sentences with their log-probabilities, the best first.
    fn candidates(&self, sentence: &str, count: usize) -> Vec<(String, f32)>;
}

fn load(session: &Session) -> Result<Box<dyn Generator>> {
    if let Some(backbone) = &session.models.bart {
        session.report(Stage::LoadingModel, 0, 0);
        zhupi_methods::warm_dictionary();
        return Ok(Box::new(ChineseBart::load(session, backbone)?));
    }
    Ok(Box::new(Combined::load(session)?))
}

pub fn rewrite(session: &Session, texts: &[TextToRewrite], protected: &[String]) -> Result<()> {
    let generator = &*load(session)?;
    let advance = session.counter(Stage::Marking, texts.len());
    for (index, TextToRewrite { text, sentences, decided }) in texts.iter().enumerate() {
        let draft = Draft::new(text, decided, protected);
        let rewrite = |span: &Range<usize>| {
            let sentence = draft.sentence(span.clone(), |character| generator.knows(character));
            // This tells the app that a long text has not hung the device.
            advance(0);
            sentence.rewritten(&generator.candidates(&sentence.text, CANDIDATES), generator.model())
        };
        // Inside the pool, the many small parallel steps of writing need not wake it each time.
        let sentences = rayon::scope(|_| sentences.iter().map(rewrite).collect());
        (session.reply)(Reply::Rewritten { index, sentences });
        advance(1);
    }
    Ok(())
}
