//! Part-of-speech tagging with a decision tree (Schmid, 1994): a trigram model whose chance of a tag
//! after two others is read from a tree of questions about those two.

use std::collections::HashMap;

use crate::learn::vector::{add_scaled, argmax};

/// A question that saves fewer nats than this over the whole corpus is not asked.
const LEAST_GAIN: f32 = 20.0;
const LONGEST_SUFFIX: usize = 4;
/// Unknown words behave like those seen at most this often.
const RARE: f32 = 3.0;

type Counts = Vec<f32>;
/// The two tags before, and the one that followed.
type Trigram = ([usize; 2], usize);

enum Node {
    Leaf(Counts),
    /// Is the tag at this place of the context that one?
    Question {
        place: usize,
        tag: usize,
        answers: Box<[Node; 2]>,
    },
}

pub struct Tagger {
    /// The place after the last stands for the start of a sentence.
    tags: Vec<String>,
    totals: Counts,
    lexicon: HashMap<String, Counts>,
    suffixes: HashMap<String, Counts>,
    tree: Node,
}

fn shares(counts: &[f32], added: f32) -> Counts {
    let total: f32 = counts.iter().map(|count| count + added).sum();
    counts.iter().map(|count| (count + added) / total).collect()
}

fn information(counts: &[f32]) -> f32 {
    let total: f32 = counts.iter().sum();
    counts.iter().filter(|&&count| count > 0.0).map(|count| count * (total / count).ln()).sum()
}

impl Node {
    fn grow(trigrams: Vec<Trigram>, tags: usize) -> Self {
        let (mut all, mut where_true) = (vec![0.0; tags], vec![vec![0.0; tags]; 2 * (tags + 1)]);
        for &(context, next) in &trigrams {
            all[next] += 1.0;
            (0..2).for_each(|place| where_true[2 * context[place] + place][next] += 1.0);
        }
        let gain = |yes: &Counts| {
            let no: Counts = all.iter().zip(yes).map(|(all, yes)| all - yes).collect();
            information(&all) - information(yes) - information(&no)
        };
        let gains: Vec<f32> = where_true.iter().map(gain).collect();
        let best = argmax(&gains);
        if gains[best] < LEAST_GAIN {
            return Self::Leaf(shares(&all, 0.1));
        }
        let (place, tag) = (best % 2, best / 2);
        let (yes, no) = trigrams.into_iter().partition(|(context, _)| context[place] == tag);
        Self::Question { place, tag, answers: Box::new([Self::grow(no, tags), Self::grow(yes, tags)]) }
    }

    fn chances(&self, context: [usize; 2]) -> &[f32] {
        match self {
            Self::Leaf(chances) => chances,
            Self::Question { place, tag, answers } => {
                answers[usize::from(context[*place] == *tag)].chances(context)
            }
        }
    }
}

/// From the empty one to the longest.
fn suffixes(word: &str) -> impl Iterator<Item = &str> {
    [""].into_iter().chain(word.char_indices().rev().take(LONGEST_SUFFIX).map(|(at, _)| &word[at..]))
}

impl Tagger {
    /// Each sentence is its words in lower case, with their tags.
    pub fn fit(sentences: &[Vec<(String, String)>]) -> Self {
        let mut tags: Vec<String> = sentences.iter().flatten().map(|(_, tag)| tag.clone()).collect();
        tags.sort();
        tags.dedup();
        let none = || vec![0.0; tags.len()];
        let (mut totals, mut lexicon, mut trigrams) = (none(), HashMap::new(), Vec::new());
        for sentence in sentences {
            let mut context = [tags.len(); 2];
            for (word, tag) in sentence {
                let tag = tags.partition_point(|other| other < tag);
                totals[tag] += 1.0;
                lexicon.entry(word.clone()).or_insert_with(none)[tag] += 1.0;
                trigrams.push((context, tag));
                context = [context[1], tag];
            }
        }
        let mut by_suffix = HashMap::new();
        for (word, counts) in lexicon.iter().filter(|(_, counts)| counts.iter().sum::<f32>() <= RARE) {
            for suffix in suffixes(word) {
                add_scaled(by_suffix.entry(suffix.to_owned()).or_insert_with(none), counts, 1.0);
            }
        }
        Self { tree: Node::grow(trigrams, tags.len()), tags, totals, lexicon, suffixes: by_suffix }
    }

    /// The chance of each tag given the word: each longer suffix, and at last the word, refines the guess before.
    fn lexical(&self, word: &str) -> Counts {
        let known = suffixes(word).filter_map(|suffix| Some((self.suffixes.get(suffix)?, 4.0)));
        known.chain(self.lexicon.get(word).map(|counts| (counts, 0.5))).fold(
            shares(&self.totals, 0.0),
            |guess, (counts, trust)| {
                shares(
                    &counts.iter().zip(guess).map(|(count, guess)| count + trust * guess).collect::<Vec<_>>(),
                    0.0,
                )
            },
        )
    }

    /// The likeliest tags, by Viterbi's algorithm.
    pub fn tag(&self, words: &[&str]) -> Vec<&str> {
        // For each word, the paths that end in different pairs of tags: the pair, its score and the path before.
        let mut steps = vec![vec![([self.tags.len(); 2], 0.0_f32, 0)]];
        for word in words {
            let lexical = self.lexical(word);
            let mut paths: Vec<([usize; 2], f32, usize)> = Vec::new();
            for (before, &(context, score, _)) in steps[steps.len() - 1].iter().enumerate() {
                for tag in (0..self.tags.len()).filter(|&tag| lexical[tag] > 0.002) {
                    let score =
                        score + (self.tree.chances(context)[tag] * lexical[tag] / self.totals[tag]).ln();
                    paths.push(([context[1], tag], score, before));
                }
            }
            paths.sort_by(|a, b| a.0.cmp(&b.0).then(b.1.total_cmp(&a.1)));
            paths.dedup_by_key(|path| path.0);
            steps.push(paths);
        }
        let mut at = argmax(&steps[words.len()].iter().map(|path| path.1).collect::<Vec<_>>());
        let backwards = steps[1..].iter().rev().map(|paths| {
            let (context, _, before) = paths[at];
            at = before;
            self.tags[context[1]].as_str()
        });
        let mut tags: Vec<&str> = backwards.collect();
        tags.reverse();
        tags
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn context_settles_an_ambiguous_word_and_an_unknown_one() {
        let tagged = |text: &str| {
            Vec::from_iter(
                text.split(' ')
                    .filter_map(|word| word.split_once('/'))
                    .map(|(word, tag)| (word.to_owned(), tag.to_owned())),
            )
        };
        let corpus =
            ["the/DET fish/NOUN swim/VERB", "we/PRON fish/VERB", "the/DET dogs/NOUN run/VERB"].repeat(30);
        let tagger = Tagger::fit(&corpus.into_iter().map(tagged).collect::<Vec<_>>());
        assert_eq!(tagger.tag(&["we", "fish"]), ["PRON", "VERB"]);
        assert_eq!(tagger.tag(&["the", "fish", "glide"]), ["DET", "NOUN", "VERB"]);
    }
}
