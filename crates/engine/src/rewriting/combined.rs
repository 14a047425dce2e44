//! The shipped generator: the rewriter proposes beside the tagger, the pipeline verifies, and the judge ranks.

use zhupi_domain::Result;
use zhupi_domain::essay::{Edit, apply_edits};
use zhupi_domain::rewriting::sentences;
use zhupi_methods::rewriting::{Draft, offers};

use super::Generator;
use super::judge::{Hearing, Judge};
use crate::essay::Marker;
use crate::rewriter::{Rewriter, Syntax};
use crate::session::Session;

pub struct Combined {
    pub marker: Marker,
    pub rewriter: Rewriter,
    pub judge: Judge,
}

impl Combined {
    pub fn load(session: &Session) -> Result<Self> {
        let marker = Marker::load(session)?;
        let rewriter = Rewriter::load(session, marker.reader.encoder.clone())?;
        Ok(Self { marker, rewriter, judge: Judge::load(session)? })
    }
}

/// The edits that the rewriter would make in `text`, with their shares.
pub fn votes(rewriter: &Rewriter, text: &str) -> Vec<Edit> {
    let draft = Draft::new(text, &[], &[]);
    let poll = |span| {
        let sentence = draft.sentence(span, |character| rewriter.knows(character));
        sentence.votes(&rewriter.rewrite(&rewriter.read(&[&sentence.text])[0], Syntax::With))
    };
    sentences(text).into_iter().flat_map(poll).collect()
}

impl Generator for Combined {
    fn model(&self) -> &str {
        &self.rewriter.model
    }

    fn knows(&self, character: char) -> bool {
        self.rewriter.knows(character)
    }

    /// A wording is as likely as its least sure edit.
    fn candidates(&self, sentence: &str, count: usize) -> Vec<(String, f32)> {
        let votes = [votes(&self.rewriter, sentence)];
        let findings = self.marker.examine_with(&[sentence.to_owned()], &votes, &|_| ());
        let hearing = Hearing::new(&self.marker, sentence, &findings[0], &votes[0]);
        let wording = |edits: Vec<Edit>| {
            (apply_edits(sentence, &edits), edits.iter().map(|edit| edit.confidence).fold(1.0, f32::min).ln())
        };
        offers(self.judge.suggestions(&hearing)).into_iter().map(wording).take(count).collect()
    }
}
