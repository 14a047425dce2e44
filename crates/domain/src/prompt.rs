//! The text by which a question is labelled.

use crate::labels::is_han;
use crate::paper::Question;

/// Characters of a passage kept on each side of a blank.
const EXCERPT_REACH: usize = 80;
/// The longest bare term, in Han characters or Latin words.
const TERM_LENGTH: usize = 10;

/// The question as printed. A cloze blank or a bare term does not say what is asked, so it is
/// preceded by its place in the passage or by `heading`: its section's title, or a part's parent stem.
pub fn prompt(heading: &str, question: &Question) -> String {
    let printed = question.printed();
    if has_stem(question) {
        return printed;
    }
    let passage = question.passage.as_deref().unwrap_or_default();
    let heading = without_marks(heading);
    let context = match find_blank(passage, &question.number) {
        Some(blank) => excerpt(passage, blank),
        None if heading.is_empty() => excerpt(passage, 0),
        None => heading,
    };
    format!("{context}\n{printed}").trim().to_owned()
}

fn has_stem(question: &Question) -> bool {
    let text = question.text.trim();
    let han = text.chars().filter(|&c| is_han(c)).count();
    let words = text.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| word.len() > 1).count();
    let is_sentence = text.contains(['?', '？']) || text.ends_with(['.', '。', '．']);
    han + words > TERM_LENGTH || (is_sentence && han + words > 1) || question.parts.iter().any(has_stem)
}

/// Drops brackets that hold figures, such as `（每题 2 分）`.
fn without_marks(heading: &str) -> String {
    let mut kept = String::new();
    for piece in heading.split_inclusive([')', '）']) {
        let bracket =
            piece.find(['(', '（']).filter(|&at| piece[at..].contains(|c: char| c.is_ascii_digit()));
        kept.push_str(&piece[..bracket.unwrap_or(piece.len())]);
    }
    kept.trim().to_owned()
}

/// The byte offset of a question's number in its passage. One on an underline wins over a mere figure.
fn find_blank(passage: &str, number: &str) -> Option<usize> {
    if number.parse::<u32>().is_err() {
        return None;
    }
    let around = |at: usize| (&passage[..at], &passage[at + number.len()..]);
    let is_digit = |c: char| c.is_ascii_digit();
    let mut places = passage.match_indices(number).map(|(at, _)| at).filter(|&at| {
        let (before, after) = around(at);
        !before.ends_with(is_digit) && !after.starts_with(is_digit)
    });
    let underlined = places.clone().find(|&at| {
        let (before, after) = around(at);
        before.trim_end().ends_with('_') || after.trim_start().starts_with('_')
    });
    underlined.or_else(|| {
        places.find(|&at| {
            let (before, after) = around(at);
            before.ends_with(char::is_whitespace) && after.starts_with(char::is_whitespace)
        })
    })
}

fn excerpt(passage: &str, at: usize) -> String {
    let start = passage[..at].char_indices().rev().take(EXCERPT_REACH).last().map_or(0, |(start, _)| start);
    let end = passage[at..].char_indices().nth(EXCERPT_REACH).map_or(passage.len(), |(end, _)| at + end);
    passage[start..end].trim().to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn question(number: &str, text: &str, passage: Option<&str>) -> Question {
        Question {
            number: number.into(),
            text: text.into(),
            passage: passage.map(Into::into),
            ..Question::default()
        }
    }

    #[test]
    fn a_question_that_asks_something_stands_alone() {
        for text in ["什么是熵？", "Define osmosis.", "比较顺序表与链表在插入时的代价"] {
            assert_eq!(prompt("简答题", &question("1", text, Some("材料"))), text);
        }
    }

    #[test]
    fn a_bare_term_follows_its_heading() {
        let term = question("2", "光合作用", None);
        assert_eq!(prompt("名词解释（每题 3 分）（任选）", &term), "名词解释（任选）\n光合作用");
        assert_eq!(prompt("", &term), "光合作用");
    }

    #[test]
    fn a_blank_follows_its_place_in_the_passage() {
        let filler = "It rained all week. ".repeat(10);
        let passage = format!("In 1941 all 41 boats left. {filler}She __41__ the door. {filler}");
        let prompt = prompt("完形填空", &question("41", "", Some(&passage)));
        assert!(prompt.contains("She __41__ the door.") && !prompt.contains("boats"), "{prompt}");
    }
}
