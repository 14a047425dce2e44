//! The one pass over an essay that edits, types and fluency share.

use std::ops::Range;
use std::sync::Arc;

use rayon::prelude::*;
use zhupi_domain::Result;
use zhupi_domain::essay::Edit;
use zhupi_domain::labels::Language;
use zhupi_methods::essay::precedents::Precedents;
use zhupi_methods::essay::rules;
use zhupi_methods::spelling::candidates::{self, Candidate};
use zhupi_methods::spelling::passages::{Passage, passages, with_full_width_marks};
use zhupi_methods::tagging::proposals::{self, Opinion, Proposal};

use super::rankers::Rankers;
use super::tagger::ReadyTagger;
use super::vocabulary::Vocabulary;
use crate::encoder::{Batch, Encoder, Taps, Tokens, mean_state};
use crate::session::Session;
use crate::weights::floats;

pub struct Reader {
    pub encoder: Arc<Encoder>,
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

impl Findings {
    /// Adds to each verified proposal's evidence how often it was made before.
    pub fn cite_for_proposals(&mut self, precedents: &Precedents) {
        for one in &mut self.proposals {
            one.evidence.extend(precedents.evidence(&self.passage.characters, &one.span, &one.replacement));
        }
    }
}

impl Reader {
    pub fn load(session: &Session) -> Result<Self> {
        let encoder = session.encoder(Language::Zh)?;
        let (vocabulary, tagger) =
            rayon::join(|| Vocabulary::load(&encoder), || ReadyTagger::load(session, &encoder));
        Ok(Self { tagger: tagger?, vocabulary: vocabulary?, encoder: Arc::new(encoder) })
    }

    pub fn tokenize(&self, text: &[char]) -> Tokens {
        self.encoder.tokenizer.tokenize(&with_full_width_marks(text))
    }

    /// Proposes and verifies. Returns each text's passages. `dictated` may have another model's edits for each text.
    pub fn examine(
        &self,
        texts: &[String],
        protected: &[String],
        dictated: &[Vec<Edit>],
        rankers: &Rankers,
        advance: &(dyn Fn(usize) + Sync),
    ) -> Vec<Vec<Findings>> {
        let suspects = |passage: &Passage, mut found: Vec<Candidate>| {
            self.cite_for_spellings(&rankers.precedents, passage, &mut found);
            candidates::suspects(&found, &rankers.gate)
        };
        let mut findings = self.propose(texts, protected, dictated, advance, suspects);
        findings.iter_mut().for_each(|found| rankers.screens.sift_drafts(found));
        self.verify(&mut findings, |found| rankers.screens.sift_fixes(&rankers.precedents, found), &|_| {
            advance(0)
        });
        findings.iter_mut().for_each(|found| found.cite_for_proposals(&rankers.precedents));
        by_text(findings, texts.len())
    }

    /// `keep` reduces the spelling candidates of a passage as they come.
    pub fn propose(
        &self,
        texts: &[String],
        protected: &[String],
        dictated: &[Vec<Edit>],
        advance: &(dyn Fn(usize) + Sync),
        keep: impl Fn(&Passage, Vec<Candidate>) -> Vec<Candidate> + Sync,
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
        let (alphabet, width) = (&self.vocabulary.alphabet, self.encoder.width(Taps::SPREAD));
        self.encoder.in_batches(&inputs, &|_| (), |group, batch| {
            let pass = self.pass(batch);
            let read = |(row, &at): (usize, &usize)| {
                let ((text, tokens, passage), first) = (&pieces[at], pass.spans[row].start);
                let (opinions, places) =
                    (pass.opinions(row, tokens, &passage.characters), pass.beliefs(row, tokens));
                let letters =
                    places.clone().map(|(place, belief)| (place, &belief[..alphabet.letters.len()]));
                let dictated = dictated.get(*text).map_or(&[][..], Vec::as_slice);
                let proposals =
                    proposals::propose(passage, &opinions, dictated, |c| alphabet.position(c).is_some());
                let is_replaced =
                    |place| proposals.iter().any(|one| one.span.contains(&place) && one.has_blanks());
                let inner = first + 1..first + tokens.ids.len() - 1;
                Findings {
                    text: *text,
                    spellings: keep(passage, candidates::propose(alphabet, passage, &opinions, letters)),
                    beliefs: places
                        .filter(|one| is_replaced(one.0))
                        .map(|one| (one.0, one.1.to_vec()))
                        .collect(),
                    vector: mean_state(&pass.states, inner, width),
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

    pub fn cite_for_spellings(
        &self,
        precedents: &Precedents,
        passage: &Passage,
        candidates: &mut [Candidate],
    ) {
        for Candidate { place, letter, evidence, .. } in candidates {
            let fix = [self.vocabulary.symbols[*letter]];
            evidence.extend(precedents.evidence(&passage.characters, &(*place..*place + 1), &fix));
        }
    }

    /// The opinions alone.
    pub fn reread(&self, texts: &[Vec<char>], advance: &(dyn Fn(usize) + Sync)) -> Vec<Vec<Opinion>> {
        let tokens: Vec<Tokens> = texts.par_iter().map(|text| self.tokenize(text)).collect();
        let inputs: Vec<&[u32]> = tokens.iter().map(|tokens| &tokens.ids[..]).collect();
        self.encoder.in_batches(&inputs, advance, |group, batch| {
            let pass = self.pass(batch);
            group.iter().enumerate().map(|(row, &at)| pass.opinions(row, &tokens[at], &texts[at])).collect()
        })
    }

    fn pass(&self, batch: &Batch) -> Pass<'_> {
        let (states, spans) = (self.encoder.forward(batch, Taps::SPREAD), batch.spans());
        let (width, top) = (self.encoder.width(Taps::SPREAD), self.encoder.width(Taps::TOP));
        let beliefs = self.vocabulary.head.forward(states.clone().narrow(1, width - top, top));
        let states = floats(states);
        let opinions = self.tagger.opinions(&states, &spans);
        Pass { vocabulary: &self.vocabulary, spans, states, beliefs, opinions }
    }
}

/// What the language model and the tagger make of one batch, token by token.
struct Pass<'a> {
    vocabulary: &'a Vocabulary,
    spans: Vec<Range<usize>>,
    states: Vec<f32>,
    beliefs: Vec<f32>,
    opinions: Vec<Vec<Opinion>>,
}

impl Pass<'_> {
    /// The belief at each character that is a token of its own.
    fn beliefs(&self, row: usize, tokens: &Tokens) -> impl Iterator<Item = (usize, &[f32])> + Clone {
        let symbols = self.vocabulary.symbols.len();
        let places = tokens.spans.iter().zip(self.beliefs[self.spans[row].start * symbols..].chunks(symbols));
        places.filter(|(span, _)| span.len() == 1).map(|(span, belief)| (span.start, belief))
    }

    /// A token's opinion goes to its first character, and that of `[SEP]` to the end.
    fn opinions(&self, row: usize, tokens: &Tokens, text: &[char]) -> Vec<Opinion> {
        let (opinions, mut spread) = (&self.opinions[row], vec![Opinion::default(); text.len() + 1]);
        for (span, opinion) in tokens.spans.iter().zip(opinions).filter(|(span, _)| !span.is_empty()) {
            spread[span.clone()].fill(Opinion { gaps: Default::default(), ..*opinion });
            spread[span.start] = *opinion;
        }
        spread[text.len()] = Opinion { actions: Default::default(), ..opinions[tokens.ids.len() - 1] };
        for (place, belief) in self.beliefs(row, tokens) {
            spread[place].ease = self.vocabulary.position(text[place]).map_or(0.0, |symbol| belief[symbol]);
        }
        spread
    }
}

pub fn by_text(findings: Vec<Findings>, texts: usize) -> Vec<Vec<Findings>> {
    let mut grouped: Vec<Vec<Findings>> = (0..texts).map(|_| Vec::new()).collect();
    findings.into_iter().for_each(|found| grouped[found.text].push(found));
    grouped
}
