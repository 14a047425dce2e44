//! The second passes. The language model judges suspect characters and fills blanks, with those
//! places masked; then the tagger reads each passage again with a proposed fix in it.

use zhupi_methods::learn::vector::{add_scaled, argmax};
use zhupi_methods::spelling::candidates;
use zhupi_methods::tagging::proposals::{BLANK, Proposal};

use super::reader::{Findings, Reader};
use crate::encoder::Ascent;

/// Characters on each side of a masked place.
const SPELLING_WINDOW: usize = 16;
const FILLING_WINDOW: usize = 30;

/// How much the unmasked pass counts in a replacement, against the masked one.
const NEARNESS: f32 = 0.7;

type Advance<'a> = &'a (dyn Fn(usize) + Sync);

impl Reader {
    /// `sift` may drop proposals once their blanks are filled.
    pub fn verify(&self, findings: &mut [Findings], sift: impl Fn(&mut Findings), advance: Advance) {
        self.verify_spellings(findings, advance);
        self.fill_blanks(findings, advance);
        findings.iter_mut().for_each(sift);
        let applied = |found: &Findings| -> Vec<Vec<char>> {
            found.proposals.iter().map(|proposal| proposal.applied(&found.passage.characters)).collect()
        };
        let mut after =
            self.reread(&findings.iter().flat_map(applied).collect::<Vec<_>>(), advance).into_iter();
        for Findings { proposals, opinions, .. } in findings {
            for (proposal, after) in proposals.iter_mut().zip(&mut after) {
                proposal.verify(opinions, &after);
            }
        }
    }

    /// The tokens of `middle`, whose blanks are masked, between `reach` characters of each side.
    fn window(&self, before: &[char], middle: &[char], after: &[char], reach: usize) -> Vec<u32> {
        let tokenizer = &self.encoder.tokenizer;
        let inner = |text: &[char]| {
            let ids = self.tokenize(text).ids;
            ids[1..ids.len() - 1].to_vec()
        };
        let middle = middle.iter().map(|&symbol| tokenizer.id_of(symbol).unwrap_or(tokenizer.mask)).collect();
        let (before, after) =
            (&before[before.len().saturating_sub(reach)..], &after[..reach.min(after.len())]);
        tokenizer.frame(&[inner(before), middle, inner(after)].concat())
    }

    /// `read` gets a window's index and the belief at each of its masks.
    fn unmask<T: Send>(
        &self,
        windows: &[Vec<u32>],
        advance: Advance,
        read: impl Fn(usize, Vec<&[f32]>) -> T + Sync,
    ) -> Vec<T> {
        let inputs: Vec<&[u32]> = windows.iter().map(Vec::as_slice).collect();
        let masks = |at: usize| inputs[at].iter().filter(|&&id| id == self.encoder.tokenizer.mask).count();
        self.encoder.in_batches(&inputs, advance, |group, batch| {
            let places = batch.rows.iter().zip(batch.spans()).flat_map(|(ids, span)| ids.iter().zip(span));
            let masked = places.filter(|(id, _)| **id == self.encoder.tokenizer.mask).map(|(_, place)| place);
            let beliefs = self.vocabulary.head.forward(Ascent::new(&self.encoder, batch).top_at(masked));
            let mut beliefs = beliefs.chunks(self.vocabulary.symbols.len());
            group.iter().map(|&at| read(at, beliefs.by_ref().take(masks(at)).collect())).collect()
        })
    }

    fn verify_spellings(&self, findings: &mut [Findings], advance: Advance) {
        let (mut windows, mut suspects) = (Vec::new(), Vec::new());
        for Findings { spellings, passage, .. } in findings {
            for suspect in spellings.chunk_by_mut(|a, b| a.place == b.place) {
                let (before, rest) = passage.characters.split_at(suspect[0].place);
                windows.push(self.window(before, &[BLANK], &rest[1..], SPELLING_WINDOW));
                suspects.push(suspect);
            }
        }
        let verified = self.unmask(&windows, advance, |at, beliefs| {
            let mut suspect = suspects[at].to_vec();
            candidates::verify(&mut suspect, beliefs[0]);
            suspect
        });
        suspects
            .into_iter()
            .zip(verified)
            .for_each(|(suspect, verified)| suspect.clone_from_slice(&verified));
    }

    /// One blank a round, the surest first, so that the characters of a word agree.
    fn fill_blanks(&self, findings: &mut [Findings], advance: Advance) {
        let mut all: Vec<Filling> = Vec::new();
        for Findings { proposals, passage, beliefs, .. } in findings {
            let filling =
                |proposal| Filling { proposal, text: &passage.characters, beliefs, scores: [0.0; 3] };
            all.extend(proposals.iter_mut().map(filling));
        }
        loop {
            let open: Vec<&mut Filling> = all.iter_mut().filter(|one| one.proposal.has_blanks()).collect();
            if open.is_empty() {
                break;
            }
            let window = |Filling { proposal, text, .. }: &Filling| {
                let span = &proposal.span;
                self.window(&text[..span.start], &proposal.replacement, &text[span.end..], FILLING_WINDOW)
            };
            let windows: Vec<Vec<u32>> = open.iter().map(|one| window(one)).collect();
            let fills = self.unmask(&windows, advance, |at, beliefs| open[at].surest(self, &beliefs));
            for (one, (blank, symbol, scores)) in open.into_iter().zip(fills) {
                one.proposal.replacement[blank] = symbol;
                add_scaled(&mut one.scores, &scores, 1.0);
            }
        }
        all.into_iter().for_each(|one| one.proposal.note_filling(one.text, one.scores));
    }
}

struct Filling<'a> {
    proposal: &'a mut Proposal,
    text: &'a [char],
    beliefs: &'a [(usize, Vec<f32>)],
    /// Summed log-probabilities: of the fix when masked, of the fix when not, and of what was written when masked.
    scores: [f32; 3],
}

impl Filling<'_> {
    /// The blank that is surest, its symbol, and what that adds to the scores.
    fn surest(&self, reader: &Reader, masked: &[&[f32]]) -> (usize, char, [f32; 3]) {
        let Proposal { span, replacement, dictated, .. } = &*self.proposal;
        let fill = |(blank, masked): (usize, &&[f32])| {
            // Where lengths agree, the model that saw the written character keeps the fix near its meaning.
            let place = (replacement.len() == span.len()).then_some(span.start + blank);
            let unmasked = self.beliefs.iter().find(|belief| Some(belief.0) == place).map(|belief| &belief.1);
            let written = place.and_then(|place| reader.vocabulary.position(self.text[place]));
            let mut both = masked.to_vec();
            if let Some((unmasked, written)) = unmasked.zip(written) {
                // It all but copies that character, so the others are weighed among themselves.
                let others = (0..unmasked.len()).filter(|&at| at != written).map(|at| unmasked[at]);
                let best = others.fold(f32::MIN, f32::max);
                both.iter_mut()
                    .zip(unmasked)
                    .for_each(|(sum, belief)| *sum += NEARNESS * (belief - best).min(0.0));
            }
            if let Some(written) = written.filter(|_| span.len() == 1) {
                both[written] = f32::MIN;
            }
            let wanted = dictated.as_ref().and_then(|fix| reader.vocabulary.position(fix[blank]));
            let best = wanted.unwrap_or_else(|| argmax(&both));
            let scores =
                [masked[best], both[best] - masked[best], written.map_or(0.0, |written| masked[written])];
            (blank, reader.vocabulary.symbols[best], scores)
        };
        let fills = (0..replacement.len()).filter(|&at| replacement[at] == BLANK).zip(masked).map(fill);
        fills.max_by(|a, b| (a.2[0] + a.2[1]).total_cmp(&(b.2[0] + b.2[1]))).expect("a blank is open")
    }
}
