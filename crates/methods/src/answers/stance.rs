//! What a text does as a whole: whether it says yes or no, and whether it is prose at all.

use super::text::Text;
use super::vocabulary::Role;
use crate::learn::vector::mean;

const AGREES: [&str; 8] = ["yes", "true", "correct", "正确", "对", "可以", "能", "同意"];
const DISAGREES: [&str; 9] = ["no", "false", "wrong", "incorrect", "untrue", "错", "错误", "否", "有误"];

/// The yes or no with which a text opens or closes.
pub fn verdict(text: &Text) -> Option<bool> {
    let ends = [text.words.first()?.clause, text.words.last()?.clause];
    ends.into_iter().find_map(|clause| {
        let words: Vec<_> =
            text.words.iter().filter(|word| word.clause == clause && word.is_said()).collect();
        let is_brief = words.iter().filter(|word| word.role != Role::Filler).count() <= 3;
        let last =
            words.iter().rfind(|word| word.role != Role::Filler || word.text == "是").filter(|_| is_brief)?;
        let agrees = AGREES.contains(&last.text.as_str()) || last.text == "是" && words.len() <= 2;
        let is_bare_no = ["不能", "不是", "不会"].contains(&last.text.as_str());
        (agrees || is_bare_no || DISAGREES.contains(&last.text.as_str())).then_some(agrees != last.denied)
    })
}

/// Whether the text calls a statement false: "it is not true that…", ……的说法是错的.
pub fn disowns(text: &Text) -> bool {
    text.words.iter().enumerate().any(|(at, word)| {
        let is_verdict = text.words.get(at + 1).is_none_or(|next| !next.has_substance());
        let affirms = ["true", "correct", "case", "right", "正确", "对", "成立", "事实", "这样", "如此"]
            .contains(&word.text.as_str());
        is_verdict && if word.denied { affirms } else { DISAGREES[1..].contains(&word.text.as_str()) }
    })
}

/// The share of words that only hold a sentence together. A list of keywords has next to none.
pub fn grammar(text: &Text) -> f32 {
    let words = text.words.iter().filter(|word| word.is_said() && word.role != Role::Coordinator);
    mean(words.map(|word| f32::from(!word.has_substance())))
}

/// The share of terms that a comma parts from the next word, or a space where Chinese would have none.
pub fn choppiness(text: &Text) -> f32 {
    let pairs = text.words.windows(2).filter(|pair| pair[0].has_substance());
    mean(pairs.map(|pair| {
        let is_spaced =
            pair[1].span.start > pair[0].span.end && !pair[0].text.is_ascii() && !pair[1].text.is_ascii();
        f32::from(is_spaced || pair[1].role == Role::Punctuation)
    }))
}
