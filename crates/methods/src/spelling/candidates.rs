//! Proposes other characters for each place, and gathers the evidence that the gate and the ranker weigh.
//!
//! A `belief` is a language model's log-probability for every letter of the alphabet at one place.

use super::alphabet::{Alphabet, Likeness};
use super::dictionary::{Surroundings, segmentation};
use super::passages::Passage;
use crate::learn::boosting::Forest;
use crate::learn::vector::{argmax, sigmoid};
use crate::tagging::proposals::{Opinion, crowding};
use crate::tagging::tags::Action;

const ALIKES_PER_PLACE: usize = 8;
const CANDIDATES_PER_SUSPECT: usize = 4;
/// The gate is fitted with most correct places left out, so in real text this is a chance of about 3%.
const WORTH_VERIFYING: f32 = 0.25;
/// Reading the character itself, the model all but copies it, so even true fixes lie far below it.
const LOWEST_MARGIN: f32 = -17.0;

#[derive(Clone, Debug)]
pub struct Candidate {
    /// An index into the passage.
    pub place: usize,
    /// Positions in the alphabet.
    pub written: usize,
    pub letter: usize,
    pub evidence: Vec<f32>,
}

impl Candidate {
    fn unmasked_margin(&self) -> f32 {
        self.evidence[2]
    }

    /// The chance that the unmasked model gives this letter against the written one.
    pub fn unmasked_preference(&self) -> f32 {
        sigmoid(self.unmasked_margin())
    }
}

/// `beliefs` yields, for places of the passage, what the model believes with nothing masked.
pub fn propose<'a>(
    alphabet: &Alphabet,
    passage: &Passage,
    opinions: &[Opinion],
    beliefs: impl Iterator<Item = (usize, &'a [f32])>,
) -> Vec<Candidate> {
    let text = &passage.characters;
    let places = beliefs.filter_map(|(place, belief)| Some((place, alphabet.position(text[place])?, belief)));
    let beside = |place: usize| {
        [place.wrapping_sub(1), place + 1].map(|at| opinions.get(at).copied().unwrap_or_default())
    };
    let words = segmentation(text);
    let mut candidates = Vec::new();
    for (place, written, belief) in places.filter(|(place, ..)| !passage.protected[*place]) {
        let mut alikes = alphabet.alikes(written).to_vec();
        alikes.retain(|&(letter, _)| belief[letter] - belief[written] > LOWEST_MARGIN);
        alikes.sort_by(|a, b| belief[b.0].total_cmp(&belief[a.0]));
        alikes.truncate(ALIKES_PER_PLACE);
        let Some(&(best_alike, _)) = alikes.first() else { continue };
        let best_other =
            belief[..written].iter().chain(&belief[written + 1..]).copied().fold(f32::MIN, f32::max);
        let mut around = Surroundings::new(text, place);
        let before = around.fit(text[place]);
        let ([left, right], crowding) = (beside(place), crowding(opinions, &(place..place + 1)));
        for (rank, &(letter, Likeness { sound, shape, same_series })) in alikes.iter().enumerate() {
            let character = alphabet.letters[letter].character;
            let after = around.fit(character);
            let both_in = |group: &str| f32::from(group.contains(character) && group.contains(text[place]));
            let mut evidence = vec![
                belief[written],
                belief[letter],
                belief[letter] - belief[written],
                belief[letter] - belief[best_alike],
                belief[letter] - best_other,
                rank as f32,
                left.ease.min(right.ease),
                f32::from(sound),
                shape,
                f32::from(same_series),
                before.longest_word,
                before.longest_word_log_frequency,
                after.longest_word,
                after.longest_word_log_frequency,
                after.longest_word - before.longest_word,
                after.path - before.path,
                alphabet.letters[written].log_frequency,
                alphabet.letters[letter].log_frequency,
                both_in("他她它"),
                both_in("的地得"),
                f32::from(words[place].0),
                words[place].1 as f32,
                repeats(text, place, text[place]),
                repeats(text, place, character),
                opinions[place].chance(Action::Respell),
                opinions[place].suspicion(),
                left.chance(Action::Respell).max(right.chance(Action::Respell)),
            ];
            evidence.extend(crowding);
            candidates.push(Candidate { place, written, letter, evidence });
        }
    }
    candidates
}

/// Whether `character` stands next to one of this place's neighbours elsewhere in the passage.
fn repeats(text: &[char], place: usize, character: char) -> f32 {
    let same_neighbour = |at: usize, step: isize| {
        let neighbour = |from: usize| from.checked_add_signed(step).and_then(|to| text.get(to));
        neighbour(at).is_some_and(|c| c.is_alphabetic()) && neighbour(at) == neighbour(place)
    };
    let mut others = (0..text.len()).filter(|&at| at != place && text[at] == character);
    f32::from(others.any(|at| same_neighbour(at, -1) || same_neighbour(at, 1)))
}

/// Keeps the places worth a second pass, each with its best few candidates, and adds the gate's view to their evidence.
pub fn suspects(candidates: &[Candidate], gate: &Forest) -> Vec<Candidate> {
    let scored: Vec<(f32, &Candidate)> =
        candidates.iter().map(|c| (gate.probability(&c.evidence), c)).collect();
    let mut suspects = Vec::new();
    for place in scored.chunk_by(|a, b| a.1.place == b.1.place) {
        let mut best = place.to_vec();
        best.sort_by(|a, b| b.0.total_cmp(&a.0));
        if best[0].0 < WORTH_VERIFYING {
            continue;
        }
        let beside = scored.iter().filter(|(_, other)| other.place.abs_diff(best[0].1.place) == 1);
        let rival = beside.map(|(chance, _)| *chance).fold(0.0, f32::max);
        let keep = |&(chance, candidate): &(f32, &Candidate)| {
            let mut kept = candidate.clone();
            kept.evidence.extend([chance, chance - best[0].0, chance - rival]);
            kept
        };
        suspects.extend(best.iter().take(CANDIDATES_PER_SUSPECT).map(keep));
    }
    suspects
}

/// Adds what the model believes once the suspect place is masked.
pub fn verify(suspect: &mut [Candidate], belief: &[f32]) {
    let top = belief[argmax(belief)];
    let best = suspect.iter().map(|candidate| belief[candidate.letter]).fold(f32::MIN, f32::max);
    for candidate in suspect {
        let (written, proposed) = (belief[candidate.written], belief[candidate.letter]);
        let both_margins = proposed - written + candidate.unmasked_margin();
        let rank = belief.iter().filter(|&&other| other > proposed).count() as f32;
        candidate.evidence.extend([
            written,
            proposed,
            proposed - written,
            both_margins,
            proposed - best,
            top,
            rank,
        ]);
    }
}
