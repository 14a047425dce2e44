//! A teacher's own BART checkpoint, with the BERT vocabulary that Chinese ones have.

use zhupi_domain::Result;
use zhupi_domain::engine::Backbone;
use zhupi_domain::rewriting::RewritingError;
use zhupi_methods::rewriting::spell;

use super::Generator;
use crate::bart::{Bart, Hypothesis, Search};
use crate::encoder::{Tokenizer, Tokens};
use crate::session::Session;
use crate::weights::damaged;

/// So many more tokens than the source has. A longer wording would stray.
const ROOM: usize = 16;

pub struct ChineseBart {
    bart: Bart,
    tokenizer: Tokenizer,
    id: String,
}

impl ChineseBart {
    pub fn load(session: &Session, backbone: &Backbone) -> Result<Self> {
        let bart = Bart::load(backbone, &session.processor, session.precision())?;
        let tokenizer = Tokenizer::from_vocabulary(backbone, bart.capacity())?;
        if tokenizer.id_of('的').is_none() {
            return Err(RewritingError::NotChineseBart { model: backbone.id.clone() }.into());
        }
        if tokenizer.size() > bart.vocabulary() {
            return Err(damaged(&backbone.id, "vocab.txt has more tokens than config.json says"));
        }
        Ok(Self { bart, tokenizer, id: backbone.id.clone() })
    }
}

impl Generator for ChineseBart {
    fn model(&self) -> &str {
        &self.id
    }

    fn knows(&self, character: char) -> bool {
        self.tokenizer.id_of(character).is_some()
    }

    fn candidates(&self, sentence: &str, count: usize) -> Vec<(String, f32)> {
        let Tokens { ids, spans } = self.tokenizer.tokenize(sentence);
        let search = Search { shortest: ids.len() / 2, ..self.bart.search(count, ids.len() + ROOM) };
        let text = |Hypothesis { tokens, log_probability, .. }| {
            (spell(sentence, &ids, &spans, &tokens, |id| self.tokenizer.piece(id)), log_probability)
        };
        self.bart.generate(&ids, &search).into_iter().map(text).collect()
    }
}
