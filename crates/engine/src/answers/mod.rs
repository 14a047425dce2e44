//! Suggests marks for answers that need a model or a dictionary.

mod backbones;
mod corpus;
mod eval;
mod eval_lesk;
mod kept;
mod observed;
mod train;
mod written;

use zhupi_domain::Result;
use zhupi_domain::answers::QuestionToMark;
use zhupi_domain::engine::Reply;
use zhupi_domain::labels::Language;
use zhupi_domain::progress::Stage;
use zhupi_methods::answers::marking::Marker;
use zhupi_methods::answers::scorer::{Scorer, Task};

pub use eval::eval;
pub use train::train;

use crate::session::Session;
use crate::weights::{damaged, version};
use backbones::Backbones;

const WEIGHTS: &str = "answers.json";

/// With its version.
fn load_scorer(session: &Session) -> Result<(Scorer, String)> {
    let bytes = session.weights(WEIGHTS)?;
    Ok((serde_json::from_slice(&bytes).map_err(|error| damaged(WEIGHTS, error))?, version(&bytes)))
}

pub fn suggest(session: &Session, questions: &[QuestionToMark]) -> Result<()> {
    let (scorer, version) = load_scorer(session)?;
    let model = |language, task| match (language, task) {
        (Language::En, Task::Answer) => {
            format!("{} + {} + {version}", session.models.english.id, session.models.entailment.id)
        }
        _ => format!("{} + {version}", session.backbone(language).id),
    };
    let advance =
        session.counter(Stage::Encoding, questions.iter().map(|question| question.answers.len()).sum());
    let marker = Marker { reader: &Backbones::new(session, None), scorer: &scorer, model: &model };
    marker.mark(questions, &advance, |index, suggestions| {
        (session.reply)(Reply::Suggestions { index, suggestions })
    })
}
