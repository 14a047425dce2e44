//! Marks wrong characters: propose from one pass, verify by masking, rank.

mod eval;
mod train;

use burn::tensor::{Int, Tensor, TensorData};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use zhupi_domain::engine::{Device, Reply};
use zhupi_domain::essay::{CoarseFault, Edit, EssayMarks, FineFault};
use zhupi_domain::labels::Language;
use zhupi_domain::progress::Stage;
use zhupi_domain::{Error, Result};
use zhupi_methods::learn::boosting::Forest;
use zhupi_methods::spelling::alphabet::Alphabet;
use zhupi_methods::spelling::candidates::{self, Candidate};
use zhupi_methods::spelling::passages::{Passage, passages};

pub use eval::eval;
pub use train::train;

use crate::encoder::{Encoder, LanguageHead, Pass, Tokens};
use crate::session::Session;
use crate::weights::{damaged, floats, version};

const FILE: &str = "zh-spelling.json";
/// Tokens on each side of a masked place.
const WINDOW: usize = 16;
/// The gate is fitted with most correct places left out, so in real text this is a chance of about 3%.
const GATE_THRESHOLD: f32 = 0.25;
/// Above a half, because a wrong red mark costs more trust than a missed one.
const SHOW_THRESHOLD: f32 = 0.6;

#[derive(Serialize, Deserialize)]
struct Rankers {
    backbone: String,
    gate: Forest,
    ranker: Forest,
}

impl Rankers {
    /// Also returns the name to record with each suggestion.
    fn load(session: &Session) -> Result<(Self, String)> {
        let bytes = session.weights(FILE)?;
        let rankers: Self = serde_json::from_slice(&bytes).map_err(|error| damaged(FILE, error))?;
        let backbone = &session.models.chinese.id;
        if rankers.backbone != *backbone {
            return Err(Error::HeadsMissing { model: backbone.clone() });
        }
        Ok((rankers, format!("{backbone}@{}", version(&bytes))))
    }
}

struct Speller {
    encoder: Encoder,
    head: LanguageHead,
    alphabet: Alphabet,
}

struct Piece {
    /// Which of the texts the passage is from.
    text: usize,
    passage: Passage,
    tokens: Tokens,
}

impl Speller {
    fn load(session: &Session) -> Result<Self> {
        let encoder = session.encoder(Language::Zh)?;
        let alphabet = Alphabet::new(|character| encoder.tokenizer.id_of(character).is_some());
        let tokens: Vec<u32> =
            alphabet.letters.iter().filter_map(|l| encoder.tokenizer.id_of(l.character)).collect();
        Ok(Self { head: LanguageHead::load(&encoder, &tokens)?, encoder, alphabet })
    }

    fn pieces(&self, texts: &[String], protected: &[String]) -> Vec<Piece> {
        let cut = |(text, essay): (usize, &String)| {
            passages(essay, protected).into_iter().map(move |passage| {
                let tokens = self.encoder.tokenizer.tokenize(&passage.characters.iter().collect::<String>());
                Piece { text, passage, tokens }
            })
        };
        texts.par_iter().enumerate().flat_map_iter(cut).collect()
    }

    /// The unmasked pass. `keep` reduces each piece's candidates as they come.
    fn propose<T: Send>(
        &self,
        pieces: &[Piece],
        advance: &(dyn Fn(usize) + Sync),
        keep: impl Fn(&Piece, Vec<Candidate>) -> T + Sync,
    ) -> Vec<T> {
        let letters = self.alphabet.letters.len();
        let inputs: Vec<&[u32]> = pieces.iter().map(|piece| &piece.tokens.ids[..]).collect();
        self.encoder.run(&inputs, Pass::default(), advance, |group, batch, states| {
            let beliefs = floats(self.head.forward(states));
            let read = |(&at, beliefs): (&usize, &[f32])| {
                let piece = &pieces[at];
                let tokens = piece.tokens.spans.iter().zip(beliefs.chunks(letters));
                let places =
                    tokens.filter(|(span, _)| span.len() == 1).map(|(span, belief)| (span.start, belief));
                keep(piece, candidates::propose(&self.alphabet, &piece.passage, places))
            };
            group.par_iter().zip(beliefs.par_chunks(batch.length * letters)).map(read).collect()
        })
    }

    /// The masked pass over each piece's suspects. Returns each piece's candidates with all their evidence.
    fn verify(
        &self,
        pieces: &[Piece],
        suspects: &[Vec<Vec<Candidate>>],
        advance: &(dyn Fn(usize) + Sync),
    ) -> Vec<Vec<Candidate>> {
        let mut windows = Vec::new();
        for (at, (piece, suspects)) in pieces.iter().zip(suspects).enumerate() {
            for suspect in suspects {
                let (ids, place) = (&piece.tokens.ids, suspect[0].place);
                let token = piece.tokens.covering(&(place..place + 1)).start;
                let start = token.saturating_sub(WINDOW).max(1);
                let mut window =
                    self.encoder.tokenizer.frame(&ids[start..(token + WINDOW + 1).min(ids.len() - 1)]);
                let masked = token - start + 1;
                window[masked] = self.encoder.tokenizer.mask;
                windows.push((window, masked, at, suspect));
            }
        }
        let inputs: Vec<&[u32]> = windows.iter().map(|window| &window.0[..]).collect();
        let checked = self.encoder.run(&inputs, Pass::default(), advance, |group, batch, states| {
            let rows: Vec<i32> = group
                .iter()
                .enumerate()
                .map(|(row, &at)| (row * batch.length + windows[at].1) as i32)
                .collect();
            let rows = Tensor::<1, Int>::from_data(TensorData::new(rows, [group.len()]), &states.device());
            let beliefs = floats(self.head.forward(states.select(0, rows)));
            let check = |(&at, belief): (&usize, &[f32])| {
                let mut suspect = windows[at].3.clone();
                candidates::verify(&mut suspect, belief);
                suspect
            };
            group.iter().zip(beliefs.chunks(self.alphabet.letters.len())).map(check).collect()
        });
        let mut verified = vec![Vec::new(); pieces.len()];
        windows.iter().zip(checked).for_each(|(window, suspect)| verified[window.2].extend(suspect));
        verified
    }

    /// Both passes.
    fn examine(
        &self,
        pieces: &[Piece],
        gate: &Forest,
        advance: &(dyn Fn(usize) + Sync),
    ) -> Vec<Vec<Candidate>> {
        let suspects =
            self.propose(pieces, advance, |_, found| candidates::suspects(&found, gate, GATE_THRESHOLD));
        self.verify(pieces, &suspects, &|_| ())
    }

    /// The edits of each of `count` texts. `confidence` rates a candidate of a piece.
    fn edits(
        &self,
        count: usize,
        pieces: &[Piece],
        verified: &[Vec<Candidate>],
        confidence: impl Fn(&Piece, &Candidate) -> f32,
    ) -> Vec<Vec<Edit>> {
        let mut edits = vec![Vec::new(); count];
        for (piece, found) in pieces.iter().zip(verified) {
            let ranked = found.iter().map(|candidate| (confidence(piece, candidate), candidate)).collect();
            for (confidence, candidate) in candidates::choose(ranked, SHOW_THRESHOLD) {
                let start = piece.passage.offsets[candidate.place];
                edits[piece.text].push(Edit {
                    start,
                    end: start + 1,
                    replacement: self.alphabet.letters[candidate.letter].character.into(),
                    coarse: CoarseFault::Character,
                    fine: FineFault::WrongCharacter,
                    confidence,
                });
            }
        }
        edits
    }
}

pub fn mark(session: &Session, texts: &[String], protected: &[String]) -> Result<()> {
    let (Rankers { gate, ranker, .. }, model) = Rankers::load(session)?;
    let speller = Speller::load(session)?;
    let advance = session.counter(Stage::Marking, texts.len());
    // The first essay goes alone so that it is on screen at once; then enough text to fill the batches.
    let round = if session.processor.kind == Device::Gpu { 30_000 } else { 3_000 };
    let mut start = 0;
    while start < texts.len() {
        let mut characters = 0;
        let fits = |text: &&String| {
            characters += text.chars().count();
            start > 0 && characters <= round
        };
        let texts = &texts[start..start + texts[start..].iter().take_while(fits).count().max(1)];
        let pieces = speller.pieces(texts, protected);
        // Reporting no progress still tells the app that a long essay has not hung the device.
        let verified = speller.examine(&pieces, &gate, &|_| advance(0));
        for edits in
            speller.edits(texts.len(), &pieces, &verified, |_, found| ranker.probability(&found.evidence))
        {
            (session.reply)(Reply::Essay { index: start, marks: EssayMarks { edits, model: model.clone() } });
            advance(1);
            start += 1;
        }
    }
    Ok(())
}
