//! A word typed twice, where that word is never said twice on purpose.

use zhupi_domain::essay::Edit;
use zhupi_domain::fault::FineFault::{ExtraFunctionWord, ExtraOther};

use super::SURE;
use crate::JIEBA;

const FUNCTION_CHARACTERS: &str = "的了在把被和与从向就都也";
/// Verbs and adverbs that have no reduplicated form.
const OTHER_CHARACTERS: &str = "是去能要很";
/// Beside these the pair is meant, as in 吃不了了, 去去就来 and 去去腥味.
const MEANT_AFTER: &str = "不得没着明来";
const MEANT_BEFORE: &str = "就火腥味湿寒晦霉油";

pub fn find(text: &[char]) -> Vec<Edit> {
    let joined: String = text.iter().collect();
    let words = JIEBA.tag(&joined, false);
    let mut edits = Vec::new();
    for (at, word) in words.iter().enumerate() {
        let characters = &text[word.start..word.end];
        let (first, second) = match words.get(at + 1) {
            Some(next) if next.word == word.word => (word.start, next.start..next.end),
            _ if characters.len() == 2 && characters[0] == characters[1] => {
                (word.start, word.start + 1..word.end)
            }
            _ => continue,
        };
        let is_among = |at: usize, characters: &str| text.get(at).is_some_and(|&c| characters.contains(c));
        let fine = match second.len() {
            1 if is_among(first, FUNCTION_CHARACTERS) => ExtraFunctionWord,
            1 if is_among(first, OTHER_CHARACTERS) => ExtraOther,
            2.. if matches!(word.tag, "c" | "p") => ExtraFunctionWord,
            _ => continue,
        };
        // A pair that opens or closes a clause, like a third copy, may be a stammer or a cry.
        let is_word = |at: usize| text.get(at).is_some_and(|&c| c.is_alphanumeric() && c != text[first]);
        let is_inside = second.len() > 1 || is_word(first.wrapping_sub(1)) && is_word(second.end);
        if is_inside && !is_among(first.wrapping_sub(1), MEANT_AFTER) && !is_among(second.end, MEANT_BEFORE) {
            edits.push(Edit::new(second, String::new(), fine, SURE));
        }
    }
    edits
}
