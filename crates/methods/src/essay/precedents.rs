//! How often people made a change before, and how often the same characters were right as they stood.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::alignment::edits_between;
use super::annotated::Annotated;
use crate::stable_hash;

/// Longer changes are hardly ever made twice.
const LONGEST: usize = 2;
/// A change alone, after its left neighbour, and before its right one.
const CONTEXTS: [(usize, usize); 3] = [(0, 0), (1, 0), (0, 1)];

/// Counts by the hash of what was written in its context, with the fix or, for right uses, without one.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Precedents(BTreeMap<u32, u32>);

fn keys(text: &[char], span: &Range<usize>, fix: Option<&[char]>) -> [u32; 3] {
    CONTEXTS.map(|(before, after)| {
        let mut key = String::from_iter(&text[span.start.saturating_sub(before)..span.start]);
        key.extend(['{'].iter().chain(&text[span.clone()]));
        key.extend(fix.into_iter().flat_map(|fix| ['>'].iter().chain(fix)));
        key.extend(['}'].iter().chain(&text[span.end..text.len().min(span.end + after)]));
        key.push(char::from(b'0' + (before + 2 * after) as u8));
        stable_hash(&key) as u32
    })
}

impl Precedents {
    pub fn count<'a>(
        faulty: impl Iterator<Item = &'a Annotated>,
        correct: impl Iterator<Item = &'a str>,
    ) -> Self {
        let mut counts = BTreeMap::new();
        let mut right_uses = HashMap::new();
        for sentence in faulty {
            let text: Vec<char> = sentence.text.chars().collect();
            for (span, fix) in changes(sentence).filter(|(span, fix)| span.len().max(fix.len()) <= LONGEST) {
                keys(&text, &span, Some(&fix))
                    .into_iter()
                    .for_each(|key| *counts.entry(key).or_insert(0) += 1);
                right_uses.extend(keys(&text, &span, None).map(|key| (key, 0)));
            }
        }
        for text in correct.map(|text| text.chars().collect::<Vec<_>>()) {
            let spans =
                (0..=text.len()).flat_map(|start| (0..=LONGEST).map(move |length| start..start + length));
            for key in spans.filter(|span| span.end <= text.len()).flat_map(|span| keys(&text, &span, None)) {
                right_uses.entry(key).and_modify(|uses| *uses += 1);
            }
        }
        counts.extend(right_uses.into_iter().filter(|&(_, uses)| uses > 0));
        Self(counts)
    }

    /// For each context, how often the change was made, and that against the right uses.
    pub fn evidence(&self, text: &[char], span: &Range<usize>, fix: &[char]) -> Vec<f32> {
        let count = |key: u32| self.0.get(&key).map_or(0.0, |&count| count as f32);
        let both = keys(text, span, Some(fix)).into_iter().zip(keys(text, span, None));
        let weigh = |(made, right)| match count(made) {
            0.0 => [0.0; 2],
            made => [made, made / (made + count(right) + 1.0)],
        };
        both.flat_map(weigh).collect()
    }
}

/// A sentence's edits, with those that keep their length taken a character at a time as well.
fn changes(sentence: &Annotated) -> impl Iterator<Item = (Range<usize>, Vec<char>)> {
    edits_between(&sentence.text, &sentence.corrected()).into_iter().flat_map(|(span, fix)| {
        let fix: Vec<char> = fix.chars().collect();
        let letters = span.clone().zip(fix.clone()).map(|(at, letter)| (at..at + 1, vec![letter]));
        let is_split = span.len() == fix.len() && fix.len() > 1;
        letters.filter(move |_| is_split).chain([(span, fix)])
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_is_likelier_where_it_was_made_and_less_so_where_the_text_was_right() {
        let faulty = ["明天{在>再|错别字错误}来吧", "我们{在>再|错别字错误}见"]
            .map(|line| Annotated::parse(line).unwrap());
        let precedents = Precedents::count(faulty.iter(), ["我们在家", "我们在学校"].into_iter());
        let evidence = |text: &str| precedents.evidence(&text.chars().collect::<Vec<_>>(), &(2..3), &['再']);
        assert_eq!(evidence("下次在来"), [2.0, 0.4, 0.0, 0.0, 1.0, 0.5]);
        assert_eq!(evidence("他们在家"), [2.0, 0.4, 1.0, 0.25, 0.0, 0.0]);
    }
}
