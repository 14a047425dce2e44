//! Answers that deserve next to nothing, made from a question and its reference.

use std::collections::HashSet;
use std::ops::Range;

use zhupi_domain::labels::Language;

use super::stance::choppiness;
use super::text::Text;
use super::vocabulary::Role;
use super::words::{Word, words};
use crate::{JIEBA, stable_hash};

/// Some of the reference's terms, as a list: shuffled, and in their order. None where the reference is one itself.
pub fn keyword_lists(reference: &str, language: Language) -> Vec<String> {
    let text = Text::new(reference);
    let mut seen = HashSet::new();
    let terms = text
        .words
        .iter()
        .filter(|word| word.has_substance() && word.text.chars().count() > 1 && seen.insert(&word.key));
    let terms: Vec<&str> = terms.map(|word| word.text.as_str()).collect();
    let is_list = text.words.iter().filter(|word| word.role == Role::Coordinator).count() > 2
        || choppiness(&text) > 0.34;
    if terms.len() < 5 || is_list {
        return Vec::new();
    }
    let mut random = fastrand::Rng::with_seed(stable_hash(reference));
    let joints: &[&str] = if language == Language::Zh { &[" ", "、", "，", ""] } else { &[" ", ", "] };
    let mut list = |is_shuffled: bool| {
        let mut kept: Vec<&str> = terms.iter().copied().filter(|_| random.f32() < 0.8).collect();
        if is_shuffled {
            random.shuffle(&mut kept);
        }
        kept.join(joints[random.usize(..joints.len())])
    };
    vec![list(true), list(false)]
}

/// A one-sentence answer with its first verb denied. None where it holds a negation already.
pub fn negated(answer: &str, language: Language) -> Option<String> {
    let text = Text::new(answer);
    if text.sentences.len() != 1 || text.words.iter().any(|word| word.role == Role::Negation) {
        return None;
    }
    if language == Language::Zh {
        let verb = JIEBA.tag(answer, true).into_iter().find(|word| word.tag == "v" && word.start > 0)?;
        let negation = match verb.word {
            "有" => "没",
            "是" | "会" | "能" | "要" | "需要" => "不",
            _ => ["不", "不能", "没有", "并不", "不会", "无法"][stable_hash(answer) as usize % 6],
        };
        return Some(spliced(answer, verb.start..verb.start, negation));
    }
    let first_clause = text.words.iter().take_while(|word| word.clause == text.words[0].clause);
    let mut auxiliaries = first_clause
        .filter(|word| ["is", "are", "was", "were", "will", "can", "would"].contains(&word.text.as_str()));
    match auxiliaries.next() {
        Some(verb) => Some(spliced(answer, verb.span.end..verb.span.end, " not")),
        None => stable_hash(answer).is_multiple_of(3).then(|| format!("It is not true that {answer}")),
    }
}

/// The reference with another number in place of its last, unless the question gives that number.
pub fn miscounted(question: &str, reference: &str) -> Option<String> {
    let given = words(question);
    let is_result =
        |word: &&Word| word.role == Role::Number && given.iter().all(|other| other.key != word.key);
    let text = Text::new(reference);
    let number = text.words.iter().rfind(is_result).filter(|_| text.sentences.len() == 1)?;
    let other = number.text.parse::<u32>().ok()?.checked_add(3)?.to_string();
    Some(spliced(reference, number.span.clone(), &other))
}

fn spliced(text: &str, characters: Range<usize>, with: &str) -> String {
    text.chars().take(characters.start).chain(with.chars()).chain(text.chars().skip(characters.end)).collect()
}

/// The question said back as if it were an answer.
pub fn restated(question: &str, language: Language) -> String {
    const ASKING: [&str; 10] = ["what", "why", "how", "does", "do", "什么", "为什么", "怎样", "哪些", "?"];
    let text = Text::new(question);
    let start = text.sentences.last().map_or(0, |last| text.words[last.start].span.start);
    let start = if question.chars().count() - start < 12 { 0 } else { start };
    let kept = words(question)
        .into_iter()
        .filter(|word| word.span.start >= start && !ASKING.contains(&word.text.as_str()));
    let kept: Vec<String> = kept.map(|word| word.text).collect();
    if language == Language::Zh {
        format!("我认为{}", kept.concat())
    } else {
        format!("I think {}", kept.join(" "))
    }
}
