//! Two things in each other's places, found letter for letter. It needs no segmentation, so it also
//! sees a swap inside Chinese words, as from 西高东低 to 东高西低.

use std::collections::{HashMap, HashSet};

use zhupi_domain::labels::is_han;

use super::text::Text;
use super::vocabulary::Role;

const LONGEST_PART: usize = 4;
/// Beside these, order does not matter.
const SYMMETRIC: [&str; 11] = ["和", "与", "及", "或", "、", "是", "and", "or", "is", "=", "+"];

/// A Chinese character or another word, and the word that it belongs to. A break between clauses is empty.
fn units(text: &Text) -> Vec<(String, usize)> {
    let mut units = Vec::new();
    for (at, word) in text.words.iter().enumerate() {
        if at == 0 || word.clause != text.words[at - 1].clause {
            units.push((String::new(), at));
        }
        match word.role {
            Role::Punctuation | Role::Conjunction => units.push((String::new(), at)),
            _ if word.text.starts_with(is_han) => {
                units.extend(word.text.chars().map(|character| (character.into(), at)))
            }
            _ => units.push((word.key.clone(), at)),
        }
    }
    units.push((String::new(), 0));
    units
}

/// For what stands on either side of a place, what stands between, and in which word it begins.
/// Each place is known twice: by its two neighbours, and by the whole of its clause.
type Places<'a> = HashMap<[Vec<&'a str>; 2], HashMap<Vec<&'a str>, usize>>;

fn places<'a>(units: &'a [(String, usize)], text: &Text) -> Places<'a> {
    let spelt = |units: &'a [(String, usize)]| units.iter().map(|unit| unit.0.as_str());
    let mut places = Places::new();
    for (start, end) in (1..units.len())
        .flat_map(|start| (start + 1..units.len().min(start + LONGEST_PART + 1)).map(move |end| (start, end)))
    {
        let (sides, part) = ([units[start - 1].0.as_str(), &units[end].0], &units[start..end]);
        let is_term = part.iter().all(|unit| !unit.0.is_empty() && text.words[unit.1].has_substance());
        if !is_term || sides == [""; 2] || sides.iter().any(|side| SYMMETRIC.contains(side)) {
            continue;
        }
        let before = spelt(&units[..start]).rev().take_while(|unit| !unit.is_empty());
        let after = spelt(&units[end..]).take_while(|unit| !unit.is_empty());
        for place in [sides.map(|side| vec![side]), [before.collect(), after.collect()]] {
            places.entry(place).or_default().insert(spelt(part).collect(), part[0].1);
        }
    }
    places
}

/// Each word of the reference that has changed places, with the answer's word that took its place.
pub fn exchanged(reference: &Text, answer: &Text) -> Vec<(usize, usize)> {
    let (stated, said) = (units(reference), units(answer));
    let (stated, said) = (places(&stated, reference), places(&said, answer));
    let mut changes = Vec::new();
    for (own, other) in stated.iter().filter_map(|(sides, own)| Some((own, said.get(sides)?))) {
        for gone in own.iter().filter(|(part, _)| !other.contains_key(*part)) {
            changes
                .extend(other.iter().filter(|(part, _)| !own.contains_key(*part)).map(|come| (gone, come)));
        }
    }
    let made: HashSet<_> = changes.iter().map(|(gone, come)| (gone.0, come.0)).collect();
    let mutual = changes.iter().filter(|(gone, come)| made.contains(&(come.0, gone.0)));
    let mut words: Vec<_> = mutual.map(|(gone, come)| (*gone.1, *come.1)).collect();
    words.sort_unstable();
    words
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_swap_is_told_from_another_order() {
        for (reference, answer, is_swap) in [
            ("地势西高东低。", "地势东高西低。", true),
            ("It turns light into heat.", "It turns heat into light.", true),
            (
                "Acids do taste sour, bases do taste bitter.",
                "Bases do taste sour, acids do taste bitter.",
                true,
            ),
            ("需要阳光和水分。", "需要水分和阳光。", false),
            ("Acids taste sour, bases taste bitter.", "Bases taste bitter, acids taste sour.", false),
            ("The dog chased the cat.", "The cat was chased by the dog.", false),
        ] {
            assert_eq!(!exchanged(&Text::new(reference), &Text::new(answer)).is_empty(), is_swap, "{answer}");
        }
    }
}
