//! Finds a question's English terms in a transcript, by their sound.

use std::collections::{HashMap, HashSet};

use zhupi_domain::answers::plain;

use super::english::{distance, is_listed, joined, skeleton, sounds, spelt_out};
use super::{Respelling, Spelt};
use crate::answers::vocabulary::{Meaning, Role};
use crate::answers::wordnet::lemmas;
use crate::answers::words::Word;
use crate::question::words::stem;

const LONGEST_RUN: usize = 3;
/// In letters. No term is longer, and sounding out a word takes the square of its length.
const LONGEST_WORD: usize = 30;
const LONGEST_ABBREVIATION: usize = 4;
/// In phones. Shorter terms lie too near too many words.
const SHORTEST_NEAR: usize = 4;
/// The distance allowed for ten phones, where the words heard exist and where one was made up.
/// One word of the dictionary must sound just like the term: the pupil may have said it, and meant it.
const TIGHT: u32 = 6;
const LOOSE: u32 = 15;
const FARTHEST: u32 = 9;
/// School subjects tell terms apart by these alone.
const OPENINGS: [&str; 9] = [
    "hyper hypo",
    "inter intra",
    "micro macro",
    "endo ecto exo",
    "in ex out",
    "im em",
    "ab ad af ef",
    "pre pro post",
    "en de",
];
const ENDINGS: [&str; 4] = ["ane ene yne ine", "ate ite ide", "ose ase", "ol al one"];

fn is_sayable(word: &str) -> bool {
    word.len() <= LONGEST_WORD && word.bytes().all(|letter| letter.is_ascii_lowercase())
}

/// Whether two words differ as two terms would: hypertonic and hypotonic, nitrate and nitrite.
fn contrast(own: &str, other: &str) -> bool {
    let differ = |group: &str, has: fn(&str, &str) -> bool| {
        let affix = |word| group.split(' ').position(|affix| has(word, affix));
        affix(own).zip(affix(other)).is_some_and(|(own, other)| own != other)
    };
    let prefix = own.strip_suffix(other).or(other.strip_suffix(own));
    prefix.is_some_and(|prefix| ["a", "an", "de", "il", "im", "in", "ir", "un"].contains(&prefix))
        || OPENINGS.iter().any(|group| differ(group, |word, affix| word.starts_with(affix)))
        || ENDINGS
            .iter()
            .any(|group| differ(group, |word, affix| word.trim_end_matches('s').ends_with(affix)))
}

/// One or more words in a row.
struct Run {
    letters: String,
    sounds: Vec<String>,
    is_abbreviation: bool,
}

impl Run {
    fn new(written: &str) -> Self {
        let mut run = Self { letters: String::new(), sounds: vec![String::new()], is_abbreviation: false };
        let plain: String = written.chars().map(plain).collect();
        let is_capitals = written.split([' ', '-']).any(|word| !word.contains(char::is_lowercase));
        for word in plain.split(|c: char| !c.is_ascii_lowercase()).filter(|word| !word.is_empty()) {
            let mut ways = sounds(word);
            if word == "s" {
                ways.extend(["s".into(), "z".into()]);
            } else if is_capitals && (2..=LONGEST_ABBREVIATION).contains(&word.len()) {
                ways.push(spelt_out(word));
                run.is_abbreviation = true;
            }
            run.sounds =
                run.sounds.iter().flat_map(|start| ways.iter().map(|way| joined(start, way))).collect();
            run.letters += word;
        }
        run
    }

    fn distance(&self, sounds: &[String]) -> u32 {
        let pairs = self.sounds.iter().flat_map(|own| sounds.iter().map(move |other| distance(own, other)));
        pairs.min().unwrap_or(u32::MAX)
    }
}

struct Term {
    written: String,
    /// Of its first word.
    key: String,
    run: Run,
    is_phrase: bool,
}

pub struct EnglishTerms {
    terms: Vec<Term>,
    /// Places in `terms`.
    by_skeleton: HashMap<Vec<usize>, Vec<usize>>,
    /// Of every word in the question. These are never taken for others.
    keys: HashSet<String>,
}

/// A word's plural, or its singular, where there may be one.
fn other_number(word: &Word) -> Option<String> {
    let other = word.text.strip_suffix('s').map_or_else(|| format!("{}s", word.text), str::to_owned);
    (stem(&other) == word.key && (is_listed(&other) || !is_listed(&word.text))).then_some(other)
}

impl EnglishTerms {
    pub fn new(texts: &[Spelt]) -> Self {
        let is_term =
            |word: &Word| is_sayable(&word.text) && word.role == Role::Content && word.text.len() > 1;
        let (mut terms, mut seen) = (Vec::new(), HashSet::new());
        for text in texts {
            let runs = text.words.windows(1).chain(text.words.windows(2));
            for words in runs.filter(|words| words.iter().all(is_term)) {
                let is_phrase = words.len() > 1;
                let other = other_number(&words[0]).filter(|_| !is_phrase);
                let forms = [text.written(Spelt::span(words))].into_iter().chain(other);
                terms.extend(forms.filter(|form| seen.insert(form.clone())).map(|written| Term {
                    run: Run::new(&written),
                    key: words[0].key.clone(),
                    written,
                    is_phrase,
                }));
            }
        }
        let mut by_skeleton = HashMap::<_, Vec<_>>::new();
        for (at, term) in terms.iter().enumerate() {
            term.run.sounds.iter().for_each(|sound| by_skeleton.entry(skeleton(sound)).or_default().push(at));
        }
        let keys = texts.iter().flat_map(|text| &text.words).map(|word| word.key.clone()).collect();
        Self { terms, by_skeleton, keys }
    }

    /// They may overlap.
    pub fn find(&self, heard: &Spelt) -> Vec<Respelling> {
        let is_joint = |word: &Word| ["-", "'"].contains(&word.text.as_str());
        let mut found = Vec::new();
        for start in (0..heard.words.len()).filter(|&at| is_sayable(&heard.words[at].text)) {
            let rest = &heard.words[start..];
            let reach = rest
                .iter()
                .take_while(|word| is_joint(word) || is_sayable(&word.text) && word.role != Role::Negation);
            let ends = reach.enumerate().filter(|(_, word)| !is_joint(word)).take(LONGEST_RUN);
            found.extend(ends.filter_map(|(last, _)| self.respell(&rest[..=last], heard)));
        }
        found
    }

    fn respell(&self, all: &[Word], heard: &Spelt) -> Option<Respelling> {
        let words = all.iter().filter(|word| word.is_said() && word.text != "s");
        let words: Vec<&Word> = words.collect();
        // "For" is far more often itself than four, and "point to" than pointer.
        if words.last()?.role != Role::Content || words.len() == 1 && self.keys.contains(&words[0].key) {
            return None;
        }
        let run = Run::new(&heard.written(Spelt::span(all)));
        let alike = run.sounds.iter().filter_map(|sound| self.by_skeleton.get(&skeleton(sound)));
        // A term that is there already must not swallow the little word beside it.
        let is_new = |term: &&Term| words.iter().all(|word| word.key != term.key);
        let alike = alike.flatten().map(|&at| &self.terms[at]).filter(is_new);
        let alike: Vec<&Term> = alike.filter(|term| !term.is_phrase || words.len() == 1).collect();
        let (cost, term) = match alike.iter().find(|term| term.run.letters == run.letters) {
            Some(&term) => (0, term),
            None => self.nearest(&words, &run, alike)?,
        };
        Some(Respelling { heard: Spelt::span(all), term: term.written.clone(), cost })
    }

    /// The term that was misheard as `words`, unless the pupil may have said something else.
    fn nearest<'a>(&self, words: &[&Word], run: &Run, alike: Vec<&'a Term>) -> Option<(u32, &'a Term)> {
        let last = words[words.len() - 1];
        // "The queue" is not dequeue.
        if alike.is_empty() || words[0].text == "the" {
            return None;
        }
        let meanings: Vec<Meaning> = words.iter().map(|word| Meaning::of(&word.text, &word.key)).collect();
        let exists = |word: &&Word| is_listed(&word.text) || self.keys.contains(&word.key);
        let allowance = match () {
            () if words.len() == 1 && meanings[0].is_known() => 0,
            () if words.iter().zip(&meanings).all(|(word, meaning)| exists(word) || meaning.is_known()) => {
                TIGHT
            }
            () => LOOSE,
        };
        let near = alike.into_iter().filter_map(|term| {
            let (phones, cost) = (term.run.sounds[0].len(), run.distance(&term.run.sounds));
            let allowed = if phones < SHORTEST_NEAR { 0 } else { allowance * phones as u32 / 10 };
            (cost <= allowed.min(FARTHEST)).then_some((cost, term))
        });
        let (cost, term) = near.min_by_key(|(cost, _)| *cost)?;
        let (letters, meant) = (&term.run.letters, Meaning::of(&term.run.letters, &term.key));
        let is_as_near =
            |rival: &str| rival != letters && is_sayable(rival) && run.distance(&sounds(rival)) <= cost;
        let is_other_term = run.is_abbreviation && term.run.is_abbreviation
            || contrast(&run.letters, letters)
            || last.text.len() >= letters.len() && contrast(&last.text, letters)
            || meanings.iter().any(|own| own.is_opposite(&meant) || own.is_sibling(&meant))
            || cost > 0 && meant.rivals().flat_map(lemmas).any(is_as_near);
        (!is_other_term).then_some((cost, term))
    }
}
