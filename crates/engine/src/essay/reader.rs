//! The one pass over an essay that edits, types and fluency share.

use rayon::prelude::*;
use zhupi_domain::Result;
use zhupi_domain::labels::Language;
use zhupi_methods::essay::rules;
use zhupi_methods::learn::boosting::Forest;
use zhupi_methods::spelling::candidates::{self, Candidate};
use zhupi_methods::spelling::passages::{Passage, passages, with_full_width_marks};
use zhupi_methods::tagging::proposals::{self, Opinion, Proposal};

use super::tagger::ReadyTagger;
use super::vocabulary::Vocabulary;
use crate::encoder::{Encoder, Taps, Tokens};
use crate::parser::mean_state;
use crate::session::Session;
use crate::weights::floats;

pub struct Reader {
    pub encoder: Encoder,
    pub vocabulary: Vocabulary,
    tagger: ReadyTagger,
}

/// What the models have found in one passage.
pub struct Findings {
    /// Which of the texts the passage is from.
    pub text: usize,
    pub passage: Passage,
    pub opinions: Vec<Opinion>,
    pub spellings: Vec<Candidate>,
    pub proposals: Vec<Proposal>,
    /// The unmasked beliefs at the places of proposed replacements.
    pub beliefs: Vec<(usize, Vec<f32>)>,
    /// The passage's mean states, for fluency.
    pub vector: Vec<f32>,
}

impl Reader {
    pub fn load(session: &Session) -> Result<Self> {
        let encoder = session.encoder(Language::Zh)?;
        let (vocabulary, tagger) =
            rayon::join(|| Vocabulary::load(&encoder), || ReadyTagger::load(session, &encoder));
        Ok(Self { tagger: tagger?, vocabulary: vocabulary?, encoder })
    }

    pub fn tokenize(&self, text: &[char]) -> Tokens {
        self.encoder.tokenizer.tokenize(&with_full_width_marks(text))
    }

    /// Proposes and verifies. Returns each text's passages.
    pub fn examine(
        &self,
        texts: &[String],
        protected: &[String],
        gate: &Forest,
        advance: &(dyn Fn(usize) + Sync),
    ) -> Vec<Vec<Findings>> {
        let mut findings =
            self.propose(texts, protected, advance, |found| candidates::suspects(&found, gate));
        self.verify(&mut findings, &|_| advance(0));
        by_text(findings, texts.len())
    }

    /// `keep` reduces the spelling candidates of a passage as they come.
    pub fn propose(
        &self,
        texts: &[String],
        protected: &[String],
        advance: &(dyn Fn(usize) + Sync),
        keep: impl Fn(Vec<Candidate>) -> Vec<Candidate> + Sync,
    ) -> Vec<Findings> {
        let cut = |(text, essay): (usize, &String)| {
            let quotations = rules::quotations(essay);
            passages(essay, protected).into_iter().map(move |mut passage| {
                quotations.iter().for_each(|quotation| passage.shield(quotation));
                (text, self.tokenize(&passage.characters), passage)
            })
        };
        let pieces: Vec<_> = texts.par_iter().enumerate().flat_map_iter(cut).collect();
        let inputs: Vec<&[u32]> = pieces.iter().map(|piece| &piece.1.ids[..]).collect();
        let (Vocabulary { alphabet, symbols, head, .. }, width) =
            (&self.vocabulary, self.encoder.width(Taps::SPREAD));
        self.encoder.run(&inputs, Taps::SPREAD, &|_| (), |group, batch, states| {
            let top = self.encoder.width(Taps::TOP);
            let beliefs = floats(head.forward(states.clone().narrow(1, width - top, top)));
            let states = floats(states);
            let opinions = self.tagger.opinions(&states, batch);
            let read = |(row, &at): (usize, &usize)| {
                let ((text, tokens, passage), first) = (&pieces[at], row * batch.length);
                let opinions = by_character(&opinions[row], tokens, passage.characters.len());
                let places = tokens.spans.iter().zip(beliefs[first * symbols.len()..].chunks(symbols.len()));
                let places =
                    places.filter(|(span, _)| span.len() == 1).map(|(span, belief)| (span.start, belief));
                let letters =
                    places.clone().map(|(place, belief)| (place, &belief[..alphabet.letters.len()]));
                let proposals = proposals::propose(passage, &opinions, |c| alphabet.position(c).is_some());
                let is_replaced =
                    |place| proposals.iter().any(|one| one.span.contains(&place) && one.has_blanks());
                let inner = first + 1..first + tokens.ids.len() - 1;
                Findings {
                    text: *text,
                    spellings: keep(candidates::propose(alphabet, passage, &opinions, letters)),
                    beliefs: places
                        .filter(|one| is_replaced(one.0))
                        .map(|one| (one.0, one.1.to_vec()))
                        .collect(),
                    vector: mean_state(&states, inner, width),
                    passage: passage.clone(),
                    opinions,
                    proposals,
                }
            };
            let found: Vec<Findings> = group.par_iter().enumerate().map(read).collect();
            advance(group.iter().filter(|&&at| at == 0 || pieces[at - 1].0 != pieces[at].0).count());
            found
        })
    }

    /// The tagger's opinions alone.
    pub fn reread(&self, texts: &[Vec<char>], advance: &(dyn Fn(usize) + Sync)) -> Vec<Vec<Opinion>> {
        let tokens: Vec<Tokens> = texts.par_iter().map(|text| self.tokenize(text)).collect();
        let inputs: Vec<&[u32]> = tokens.iter().map(|tokens| &tokens.ids[..]).collect();
        self.encoder.run(&inputs, Taps::SPREAD, advance, |group, batch, states| {
            let opinions = self.tagger.opinions(&floats(states), batch);
            let rows = group.iter().zip(&opinions);
            rows.map(|(&at, opinions)| by_character(opinions, &tokens[at], texts[at].len())).collect()
        })
    }
}

/// A token's opinion goes to its first character, and that of `[SEP]` to the end.
fn by_character(opinions: &[Opinion], tokens: &Tokens, characters: usize) -> Vec<Opinion> {
    let mut spread = vec![Opinion::default(); characters + 1];
    for (span, opinion) in tokens.spans.iter().zip(opinions).filter(|(span, _)| !span.is_empty()) {
        spread[span.clone()].fill(Opinion { gaps: Default::default(), ..*opinion });
        spread[span.start] = *opinion;
    }
    spread[characters] = Opinion { actions: Default::default(), ..opinions[tokens.ids.len() - 1] };
    spread
}

pub fn by_text(findings: Vec<Findings>, texts: usize) -> Vec<Vec<Findings>> {
    let mut grouped: Vec<Vec<Findings>> = (0..texts).map(|_| Vec::new()).collect();
    findings.into_iter().for_each(|found| grouped[found.text].push(found));
    grouped
}
