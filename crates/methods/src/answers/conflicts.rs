//! Ways to use the reference's words and still say something else: a negation, an opposite,
//! another number, or two things in each other's places.

use std::ops::Range;

use super::alignment::{Alignment, CLOSE};
use super::exchange::exchanged;
use super::reading::Reading;
use super::shares::largest;
use super::vocabulary::Role;
use super::words::Word;

/// How many words to each side make up a word's place, and how much each further one counts.
const REACH: usize = 4;
const FADING: f32 = 0.7;
/// Terms further apart than this are not tried for a swap.
const FURTHEST_SWAP: usize = 16;

/// For one of the reference's terms, each from 0 to 1.
#[derive(Clone, Copy, Default)]
pub struct Conflict {
    /// The answer denies this very word, which the reference affirms.
    pub denied: f32,
    /// The answer affirms what the reference denies.
    pub affirmed: f32,
    /// It stands within a negation on one side only.
    pub in_scope: f32,
    pub opposite: f32,
    /// Another thing of its kind stands in its place.
    pub replaced: f32,
    /// It is a number, and another stands in its place.
    pub miscounted: f32,
    pub swapped: f32,
    /// It keeps its place, but one side alone is passive.
    pub turned: f32,
    /// The answer's term that is at fault.
    pub culprit: Option<usize>,
}

impl Conflict {
    pub fn strength(&self) -> f32 {
        largest([
            self.denied,
            self.affirmed,
            self.opposite,
            0.7 * self.replaced,
            self.miscounted,
            self.swapped,
            self.turned,
        ])
    }
}

/// The words that tell a term's place on one side of it, nearest first.
fn neighbours(reading: &Reading, term: usize, forwards: bool) -> Vec<&Word> {
    let (words, at) = (&reading.text.words, reading.terms[term].at);
    let side: Box<dyn Iterator<Item = &Word>> =
        if forwards { Box::new(words[at + 1..].iter()) } else { Box::new(words[..at].iter().rev()) };
    let side = side.take_while(|word| word.clause == words[at].clause);
    side.filter(|word| {
        !matches!(word.role, Role::Filler | Role::Punctuation | Role::Negation | Role::Conjunction)
    })
    .take(REACH)
    .collect()
}

struct Places<'a> {
    alignment: &'a Alignment<'a>,
    /// Each term's neighbours before and after it, in the reference and in the answer.
    sides: [Vec<[Vec<&'a Word>; 2]>; 2],
}

impl<'a> Places<'a> {
    fn new(alignment: &'a Alignment<'a>) -> Self {
        let sides = [alignment.reference, alignment.answer].map(|reading| {
            (0..reading.terms.len())
                .map(|term| [false, true].map(|forwards| neighbours(reading, term, forwards)))
                .collect()
        });
        Self { alignment, sides }
    }

    /// How alike the surroundings of the reference's term `i` and the answer's term `j` are, from 0 to about 2.
    fn likeness(&self, i: usize, j: usize) -> f32 {
        let side = |own: &[&Word], other: &[&Word]| {
            let found = own.iter().enumerate().filter_map(|(near, word)| {
                let other_near = other.iter().position(|other| other.key == word.key)?;
                Some(FADING.powi(near.max(other_near) as i32))
            });
            found.sum::<f32>() / 2.0
        };
        self.sides[0][i].iter().zip(&self.sides[1][j]).map(|(own, other)| side(own, other)).sum()
    }

    /// The answer's term that stands for the reference's `i`: of those about as close, the one in the likest place.
    fn partner(&self, i: usize) -> Option<usize> {
        let row = self.alignment.row(i);
        let best = largest(row.iter().map(|pair| pair.closeness));
        let close = (0..row.len()).filter(|&j| row[j].closeness >= CLOSE.max(best - 0.04));
        close
            .map(|j| (self.likeness(i, j) + 0.2 * row[j].sense, j))
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(_, j)| j)
    }
}

fn between(reading: &Reading, terms: Range<usize>) -> &[Word] {
    &reading.text.words[reading.terms[terms.start].at + 1..reading.terms[terms.end].at]
}

/// The words that hang on either end of a stretch, as far as the first comma or "and".
fn attached(words: &[Word]) -> [Vec<&str>; 2] {
    let is_joined = |word: &&Word| !matches!(word.role, Role::Coordinator | Role::Punctuation);
    let is_pivot = |word: &&Word| !matches!(word.role, Role::Filler | Role::Negation);
    [
        words.iter().take_while(is_joined).filter(is_pivot).map(|word| word.key.as_str()).collect(),
        words.iter().rev().take_while(is_joined).filter(is_pivot).map(|word| word.key.as_str()).collect(),
    ]
}

fn is_passive(words: &[Word]) -> bool {
    words.iter().any(|word| word.role == Role::Voice)
}

pub fn conflicts(alignment: &Alignment) -> Vec<Conflict> {
    let Alignment { reference, answer, .. } = *alignment;
    let places = Places::new(alignment);
    let partners: Vec<Option<usize>> = (0..reference.terms.len()).map(|i| places.partner(i)).collect();
    let own_match = alignment.supported(|pair| f32::from(pair.is_same));
    let mut conflicts: Vec<Conflict> =
        (0..partners.len()).map(|i| polarity(&places, i, partners[i], &own_match)).collect();
    for (x, y) in
        (0..partners.len()).flat_map(|x| (x + 1..partners.len().min(x + FURTHEST_SWAP)).map(move |y| (x, y)))
    {
        let (Some(own_x), Some(own_y)) = (partners[x], partners[y]) else { continue };
        if own_x == own_y
            || own_x.abs_diff(own_y) > FURTHEST_SWAP
            || reference.word(x).key == reference.word(y).key
        {
            continue;
        }
        let (stated, given) = (between(reference, x..y), between(answer, own_x.min(own_y)..own_x.max(own_y)));
        // What hung on one of the two must now hang on the other. A list in another order has no such word.
        let has_pivot = attached(stated)
            .iter()
            .zip(attached(given))
            .any(|(own, other)| own.iter().any(|key| other.contains(key)));
        let is_turned = is_passive(stated) != is_passive(given);
        if has_pivot && own_x > own_y && !is_turned {
            let gain = |i, own, other| places.likeness(i, other) - places.likeness(i, own);
            let (first, second) = (gain(x, own_x, own_y), gain(y, own_y, own_x));
            let swapped = (first.min(second) + (first + second) / 2.0).min(1.0);
            for (i, j) in [(x, own_x), (y, own_y)] {
                if swapped > conflicts[i].swapped {
                    (conflicts[i].swapped, conflicts[i].culprit) = (swapped, Some(j));
                }
            }
        } else if has_pivot && own_x < own_y && is_turned && stated.len().max(given.len()) <= 6 {
            // "Is eaten by" and 被……吃掉 turn the roles; "cools by sweating" does not.
            let passive = if is_passive(stated) { stated } else { given };
            if passive.iter().any(|word| {
                word.role == Role::Filler && word.text.len() <= 4 && word.text.starts_with(['i', 'w'])
                    || ["are", "被"].contains(&word.text.as_str())
            }) {
                (conflicts[x].turned, conflicts[x].culprit) = (1.0, Some(own_x));
            }
        }
    }
    for (stated, said) in exchanged(&reference.text, &answer.text) {
        let conflict = &mut conflicts[reference.terms_in(&(stated..stated)).start];
        (conflict.swapped, conflict.culprit) = (1.0, Some(answer.terms_in(&(said..said)).start));
    }
    forgive_converses(reference, &mut conflicts);
    conflicts
}

/// A swap and an opposite in one clause undo each other: "B is less than A" for "A is more than B".
fn forgive_converses(reference: &Reading, conflicts: &mut [Conflict]) {
    let terms: Vec<usize> = (0..conflicts.len()).collect();
    for clause in terms.chunk_by(|&a, &b| reference.word(a).clause == reference.word(b).clause) {
        let own = &mut conflicts[clause[0]..][..clause.len()];
        let opposites = own.iter().filter(|term| term.opposite > 0.35 && term.swapped < 0.3).count();
        if opposites == 1 && own.iter().any(|term| term.swapped >= 0.3) {
            own.iter_mut().for_each(|term| (term.swapped, term.opposite, term.replaced) = (0.0, 0.0, 0.0));
        }
    }
}

/// `own_match` tells which of the answer's terms the reference has too.
fn polarity(places: &Places, i: usize, partner: Option<usize>, own_match: &[f32]) -> Conflict {
    let Alignment { reference, answer, .. } = *places.alignment;
    let (word, row) = (reference.word(i), places.alignment.row(i));
    let mut conflict = Conflict::default();
    if let Some(j) = partner.filter(|&j| answer.word(j).denied != word.denied) {
        let other = answer.word(j);
        let weight = row[j].closeness * (0.4 + places.likeness(i, j)).min(1.0);
        conflict.in_scope = weight;
        conflict.denied = f32::from(other.is_focus) * weight;
        conflict.affirmed = f32::from(word.is_focus) * weight;
        conflict.culprit = Some(j);
    }
    let own_place = partner.filter(|&j| row[j].closeness > 0.8).map(|j| places.likeness(i, j));
    for (j, pair) in row.iter().enumerate() {
        let other = answer.word(j);
        let are_numbers = word.role == Role::Number && other.role == Role::Number && !pair.is_same;
        if !(pair.is_opposite || pair.is_sibling || are_numbers) {
            continue;
        }
        // Where the right word is there too, or the reference has the other as well, only the place tells.
        let is_plain = own_place.is_none() && own_match[j] == 0.0;
        let place = (places.likeness(i, j) - own_place.unwrap_or(0.0)
            + 0.4 * f32::from(is_plain && (pair.is_opposite || are_numbers)))
        .clamp(0.0, 1.0);
        // "Not open" agrees with "closed".
        let found = match () {
            () if pair.is_opposite => &mut conflict.opposite,
            () if are_numbers => &mut conflict.miscounted,
            () => &mut conflict.replaced,
        };
        if word.denied == other.denied && place > *found {
            (*found, conflict.culprit) = (place, Some(j));
        }
    }
    conflict
}
