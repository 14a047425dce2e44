//! Error substitution: puts realistic faults into correct sentences, to train the edit tagger.
//!
//! Every maker in the catalogue offers a fault where it can, and one is drawn by weight. The weights are
//! fitted to the prose, so that each group gets its share although some fit every sentence and others few.

mod catalogue;
mod pattern;
mod phrases;
mod prose;
mod sentence;
mod slips;
mod tendencies;
#[cfg(test)]
mod tests;

use zhupi_domain::essay::Edit;

use self::catalogue::{Group, Maker};
use self::pattern::Index;
use self::prose::Prose;
use self::sentence::{Fault, Sentence, pick};
use self::slips::Slips;
use super::annotated::Annotated;

/// Older authors used these by other rules than today's.
pub const CHANGED_USAGE: [char; 5] = ['的', '地', '得', '作', '做'];
const MOST_FAULTS: usize = 4;
const FITTING_SENTENCES: usize = 30_000;
const FITTING_ROUNDS: usize = 12;

/// What is known of the faults that people really make.
#[derive(Clone, Debug, Default)]
pub struct Lore {
    pub sentences: Vec<Annotated>,
    /// Characters that sound or look alike, in either order.
    pub confusions: Vec<(char, char)>,
    /// Sentences by weak writers. With them, faults are of their kinds and as close together as theirs.
    pub weak: Vec<Annotated>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Usage {
    Modern,
    Older,
}

pub struct Synthesiser {
    prose: Prose,
    slips: Slips,
    groups: Vec<Group>,
    index: Index,
    /// One for each maker, group after group.
    weights: Vec<f32>,
    /// The chance of one more fault is a sentence's length over the first, and at most the second.
    crowding: (f32, f32),
}

impl Synthesiser {
    pub fn new(prose: &[&str], lore: &Lore) -> Self {
        let known = Prose::new(prose);
        let slips = Slips::new(&known, lore);
        let mut index = Index::default();
        let groups = catalogue::groups(lore, &mut index);
        let crowding = if lore.weak.is_empty() { (130.0, 0.5) } else { (45.0, 0.8) };
        let mut synthesiser = Self { prose: known, slips, groups, index, weights: Vec::new(), crowding };
        synthesiser.weights = synthesiser.fitted_weights(prose);
        synthesiser
    }

    /// One to four faults, or none in the rare sentence that offers no place for one.
    pub fn spoil(&self, sentence: &str, usage: Usage, random: &mut fastrand::Rng) -> Annotated {
        let sentence = Sentence::new(sentence);
        let another = (sentence.characters.len() as f32 / self.crowding.0).min(self.crowding.1);
        let wanted = 1 + (1..MOST_FAULTS).take_while(|_| random.f32() < another).count();
        let mut offers = self.offers(&sentence, usage, random);
        let mut faults: Vec<Fault> = Vec::new();
        while faults.len() < wanted
            && let Some((index, _)) = pick(&offers, |offer| self.weights[offer.0], random)
        {
            let (_, fault) = offers.swap_remove(index);
            offers.retain(|(_, other)| {
                other.evidence.end < fault.evidence.start || fault.evidence.end < other.evidence.start
            });
            faults.push(fault);
        }
        faults.sort_by_key(|fault| fault.span.start);
        annotate(&sentence, &faults)
    }

    /// At most one fault from each maker, with the maker's index.
    fn offers(&self, sentence: &Sentence, usage: Usage, random: &mut fastrand::Rng) -> Vec<(usize, Fault)> {
        let needs_met = self.index.needs_met(&sentence.characters);
        let makers = self.groups.iter().flat_map(|group| &group.makers).enumerate();
        makers
            .filter_map(|(index, maker)| {
                let fault = match maker {
                    Maker::Slip(slip) => self.slips.fault(*slip, sentence, &self.prose, random),
                    Maker::Phrases(phrases) => phrases.fault(sentence, random),
                    Maker::Tendencies(tendencies) => tendencies.fault(sentence, random),
                    Maker::Pattern(pattern) => pattern.fault(sentence, &needs_met, random),
                }?;
                let meant = sentence.text(fault.span.clone());
                let is_doubtful = meant == fault.written
                    || usage == Usage::Older
                        && (meant.contains(CHANGED_USAGE) || fault.written.contains(CHANGED_USAGE))
                    || fault.is_local && self.prose.attests(sentence, &fault);
                (!is_doubtful).then_some((index, fault))
            })
            .collect()
    }

    /// Iterative proportional fitting. Within a group, a maker's due grows with the root of how often it fits.
    fn fitted_weights(&self, prose: &[&str]) -> Vec<f32> {
        let mut random = fastrand::Rng::with_seed(0);
        let sample: Vec<Vec<usize>> = (prose.iter().step_by(prose.len() / FITTING_SENTENCES + 1))
            .map(|text| self.offers(&Sentence::new(text), Usage::Modern, &mut random))
            .map(|offers| offers.into_iter().map(|offer| offer.0).collect())
            .collect();
        let mut fits = vec![1.0_f32; self.groups.iter().map(|group| group.makers.len()).sum()];
        sample.iter().flatten().for_each(|&maker| fits[maker] += 1.0);

        let mut dues = Vec::new();
        for group in &self.groups {
            let roots = fits[dues.len()..][..group.makers.len()].iter().map(|count| count.sqrt());
            let scale = group.share / 100.0 * sample.len().max(1) as f32 / roots.clone().sum::<f32>();
            dues.extend(roots.map(|root| root * scale));
        }
        // A rare construction must still meet other faults, and be seen unharmed beside them.
        dues.iter_mut().zip(&fits).for_each(|(due, fits)| *due = due.min(0.6 * fits));

        let mut weights: Vec<f32> = dues.iter().zip(&fits).map(|(due, fits)| due / fits).collect();
        for _ in 0..FITTING_ROUNDS {
            let mut drawn: Vec<f32> = dues.iter().zip(&fits).map(|(due, fits)| due / fits).collect();
            for makers in &sample {
                let total: f32 = makers.iter().map(|&maker| weights[maker]).sum();
                makers.iter().for_each(|&maker| drawn[maker] += weights[maker] / total);
            }
            weights
                .iter_mut()
                .zip(dues.iter().zip(drawn))
                .for_each(|(weight, (due, drawn))| *weight *= due / drawn);
        }
        weights
    }
}

fn annotate(sentence: &Sentence, faults: &[Fault]) -> Annotated {
    let mut spoilt = Annotated::default();
    let mut position = 0;
    for fault in faults {
        spoilt.text.extend(&sentence.characters[position..fault.span.start]);
        let start = spoilt.text.chars().count();
        let span = start..start + fault.written.chars().count();
        spoilt.edits.push(Edit::new(span, sentence.text(fault.span.clone()), fault.fine, 1.0));
        spoilt.text.push_str(&fault.written);
        position = fault.span.end;
    }
    spoilt.text.extend(&sentence.characters[position..]);
    spoilt
}
