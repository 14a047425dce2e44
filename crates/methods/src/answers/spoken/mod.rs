//! Reads transcripts by their sound. A recogniser has never seen the question, and writes "in queue" for enqueue.
//!
//! Only the scorer sees the new spelling. Suggestions point at the words as they were heard.

mod brief;
mod chinese_terms;
mod english;
mod english_terms;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::ops::Range;

use rayon::prelude::*;
use zhupi_domain::answers::{AnswerSuggestion, MarkedBy, QuestionToMark};

use self::chinese_terms::ChineseTerms;
use self::english_terms::EnglishTerms;
use super::text::MOST_WORDS;
use super::words::{Word, words};

/// The most confidence in a mark that rests on a new spelling.
const RESPELT: f32 = 0.7;
/// And in a short answer that falls short. One misheard word is all of it, so the teacher should listen.
const PERHAPS_MISHEARD: f32 = 0.4;

/// As much of a text as the scorer reads.
struct Spelt {
    characters: Vec<char>,
    words: Vec<Word>,
}

impl Spelt {
    fn new(text: &str) -> Self {
        Self { characters: text.chars().collect(), words: words(text).into_iter().take(MOST_WORDS).collect() }
    }

    fn span(words: &[Word]) -> Range<usize> {
        words[0].span.start..words[words.len() - 1].span.end
    }

    fn written(&self, span: Range<usize>) -> String {
        String::from_iter(&self.characters[span])
    }

    fn respelt(&self, respellings: &[Respelling]) -> String {
        let (mut text, mut at) = (String::new(), 0);
        for Respelling { heard, term, .. } in respellings {
            text += &(self.written(at..heard.start) + term);
            at = heard.end;
        }
        text + &self.written(at..self.characters.len())
    }
}

struct Respelling {
    /// In characters of the transcript.
    heard: Range<usize>,
    term: String,
    /// 0 where the two sound the same.
    cost: u32,
}

/// In the text's order. Of two that overlap, the nearer in sound is kept, or else the longer.
fn without_overlaps(mut found: Vec<Respelling>) -> Vec<Respelling> {
    found.sort_by_key(|own| (own.cost, Reverse(own.heard.len())));
    let mut kept = Vec::<Respelling>::new();
    for own in found {
        if kept.iter().all(|other| own.heard.end <= other.heard.start || other.heard.end <= own.heard.start) {
            kept.push(own);
        }
    }
    kept.sort_by_key(|own| own.heard.start);
    kept
}

/// Where a place in the new spelling lies in the transcript. Within a term, it moves to the term's `edge`.
fn place_as_heard(respellings: &[Respelling], mut place: usize, edge: fn(&Range<usize>) -> usize) -> usize {
    for Respelling { heard, term, .. } in respellings {
        let length = term.chars().count();
        match place.saturating_sub(heard.start) {
            0 => break,
            within if within < length => return edge(heard),
            _ => place = place - length + heard.len(),
        }
    }
    place
}

/// What was changed in each of a question's transcripts. Empty where its answers were typed.
pub struct Respelt(Vec<Vec<Respelling>>);

impl Respelt {
    /// With the question as the scorer should read it.
    pub fn of(question: &QuestionToMark) -> (QuestionToMark, Self) {
        let Some(marked_by) = question.marked_by().filter(|_| question.spoken) else {
            return (question.clone(), Self(Vec::new()));
        };
        let points = question.points.iter().map(|point| &point.text);
        let options = question.options.iter().map(|option| &option.text);
        let texts = question.given_references().chain(points).chain(options).chain([&question.text]);
        let texts: Vec<Spelt> = texts.map(|text| Spelt::new(text)).collect();
        let (english, chinese) = (EnglishTerms::new(&texts), ChineseTerms::new(&texts));
        let read = |answer: &String| {
            let heard = Spelt::new(answer);
            let brief = brief::respell(question, marked_by, &heard);
            let found = brief.into_iter().chain(english.find(&heard)).chain(chinese.find(&heard));
            let respellings = without_overlaps(found.collect());
            (heard.respelt(&respellings), respellings)
        };
        let (answers, respellings) = question.answers.par_iter().map(read).unzip();
        (QuestionToMark { answers, ..question.clone() }, Self(respellings))
    }

    pub fn as_heard(&self, mut suggestions: Vec<AnswerSuggestion>) -> Vec<AnswerSuggestion> {
        for (suggestion, respellings) in suggestions.iter_mut().zip(&self.0) {
            let most = match suggestion.marked_by {
                MarkedBy::Key | MarkedBy::Meaning if suggestion.share < 1.0 => PERHAPS_MISHEARD,
                _ if respellings.is_empty() => 1.0,
                _ => RESPELT,
            };
            suggestion.confidence = suggestion.confidence.min(most);
            for span in suggestion.points.iter_mut().flat_map(|point| &mut point.spans) {
                span.start = place_as_heard(respellings, span.start, |heard| heard.start);
                span.end = place_as_heard(respellings, span.end, |heard| heard.end);
            }
        }
        suggestions
    }
}
