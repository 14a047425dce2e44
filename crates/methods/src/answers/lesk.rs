//! Extended gloss overlap (Banerjee and Pedersen): two senses are as related as the texts around them overlap,
//! where a shared phrase of n words counts n².

use super::wordnet::{self, Link, Sense};
use crate::stable_hash;

/// Each gives one text: the glosses of the senses so linked, joined.
const LINKS: [Link; 8] = [
    Link::AlsoSee,
    Link::Attribute,
    Link::Holonym,
    Link::Hypernym,
    Link::Hyponym,
    Link::Meronym,
    Link::Pertainym,
    Link::Similar,
];
/// After the links' texts come the sense's own gloss, its examples and its synonyms.
const GLOSS: usize = LINKS.len();
const SYNONYMS: usize = GLOSS + 2;
/// Stands between two glosses, and matches nothing.
const GAP: u32 = 0;

/// The 88 pairs of texts that WordNet::Similarity compares by default.
fn is_compared(left: usize, right: usize) -> bool {
    left.max(right) <= GLOSS || left.min(right) >= GLOSS && left.min(right) < SYNONYMS
}

struct Passage {
    words: Vec<u32>,
    sorted: Vec<u32>,
    /// Each two words in a row, and where they begin. Sorted.
    pairs: Vec<(u64, usize)>,
}

/// Everything that is compared of one sense.
pub struct Description(Vec<(usize, Passage)>);

impl Passage {
    fn new<'a>(texts: impl Iterator<Item = &'a str>) -> Self {
        let mut words = Vec::new();
        for text in texts {
            let text = text.to_lowercase();
            let own = text
                .split(|c: char| !c.is_ascii_alphanumeric() && !matches!(c, '_' | '\''))
                .filter(|word| !word.is_empty());
            words.extend(own.map(|word| (stable_hash(word) as u32).max(GAP + 1)).chain([GAP]));
        }
        let mut sorted: Vec<u32> = words.iter().copied().filter(|&word| word != GAP).collect();
        let pairs = words.windows(2).enumerate().filter(|(_, pair)| !pair.contains(&GAP));
        let mut pairs: Vec<_> =
            pairs.map(|(at, pair)| (u64::from(pair[0]) << 32 | u64::from(pair[1]), at)).collect();
        sorted.sort_unstable();
        pairs.sort_unstable();
        Self { words, sorted, pairs }
    }

    /// Taking out the longest shared phrase again and again uses up every word that the two have in common.
    /// So the score is the count of those words, plus n² − n for each phrase.
    fn overlap(&self, other: &Self) -> usize {
        let (mut i, mut j, mut shared) = (0, 0, 0);
        while let (Some(left), Some(right)) = (self.sorted.get(i), other.sorted.get(j)) {
            shared += usize::from(left == right);
            (i, j) = (i + usize::from(left <= right), j + usize::from(right <= left));
        }
        if shared < 2 { shared } else { shared + self.phrase_bonus(other) }
    }

    fn phrase_bonus(&self, other: &Self) -> usize {
        let (mut starts, mut j) = (Vec::new(), 0);
        for &(pair, at) in &self.pairs {
            j += other.pairs[j..].iter().take_while(|own| own.0 < pair).count();
            starts.extend(other.pairs[j..].iter().take_while(|own| own.0 == pair).map(|own| (at, own.1)));
        }
        if starts.is_empty() {
            return 0;
        }
        let (mut left, mut right, mut bonus) = (self.words.clone(), other.words.clone(), 0);
        let length = |left: &[u32], right: &[u32]| {
            left.iter().zip(right).take_while(|(a, b)| a == b && **a != GAP).count()
        };
        let longest = starts.iter().map(|&(i, j)| length(&left[i..], &right[j..])).max().unwrap_or(0);
        starts.sort_unstable();
        for wanted in (2..=longest).rev() {
            for &(i, j) in &starts {
                if length(&left[i..], &right[j..]) == wanted {
                    left[i..i + wanted].fill(GAP);
                    right[j..j + wanted].fill(GAP);
                    bonus += wanted * wanted - wanted;
                }
            }
        }
        bonus
    }
}

fn definition(sense: Sense) -> String {
    wordnet::gloss(sense).split('"').step_by(2).collect()
}

impl Description {
    pub fn of(sense: Sense) -> Self {
        let linked = LINKS.map(|link| wordnet::linked(sense, link).map(definition).collect::<Vec<_>>());
        let mut passages: Vec<Passage> =
            linked.iter().map(|glosses| Passage::new(glosses.iter().map(String::as_str))).collect();
        passages.extend([
            Passage::new([definition(sense).as_str()].into_iter()),
            Passage::new(wordnet::gloss(sense).split('"').skip(1).step_by(2)),
            Passage::new(wordnet::lemmas(sense)),
        ]);
        Self(passages.into_iter().enumerate().filter(|(_, passage)| !passage.sorted.is_empty()).collect())
    }

    pub fn relatedness(&self, other: &Self) -> usize {
        let pairs = self.0.iter().flat_map(|left| other.0.iter().map(move |right| (left, right)));
        pairs
            .filter(|(left, right)| is_compared(left.0, right.0))
            .map(|(left, right)| left.1.overlap(&right.1))
            .sum()
    }
}

/// The paper's equation 1: two words are as related as their most related senses.
pub fn word_relatedness(left: &[Description], right: &[Description]) -> usize {
    left.iter().flat_map(|left| right.iter().map(|right| left.relatedness(right))).max().unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::super::wordnet::{Part, senses, senses_of_lemma};
    use super::*;

    #[test]
    fn a_phrase_counts_its_length_squared() {
        let passage = |text| Passage::new([text].into_iter());
        assert_eq!(
            passage("a road vehicle with six doors").overlap(&passage("a road vehicle having two doors")),
            10
        );
        assert_eq!(passage("x y x y z").overlap(&passage("x y z, x")), 10);
        assert_eq!(
            (0..=SYNONYMS).flat_map(|a| (0..=SYNONYMS).filter(move |&b| is_compared(a, b))).count(),
            88
        );
    }

    #[test]
    fn senses_score_as_in_the_reference_implementation() {
        let sense = |word, at| Description::of(senses_of_lemma(word, Part::Noun).nth(at).unwrap());
        assert_eq!(sense("art", 2).relatedness(&sense("hadrian", 0)), 17);
        // It gives 83, and we find one shared word more.
        assert!((83..=84).contains(&sense("dog", 0).relatedness(&sense("cat", 0))));
    }

    #[test]
    fn chinese_words_and_inflected_ones_find_their_senses() {
        let described =
            |word| Vec::from_iter(senses(word, Part::Noun, usize::MAX).into_iter().map(Description::of));
        for [word, near, far] in [["汽车", "卡车", "苹果"], ["mice", "rats", "harbours"]] {
            assert!(
                word_relatedness(&described(word), &described(near))
                    > 2 * word_relatedness(&described(word), &described(far))
            );
        }
    }
}
