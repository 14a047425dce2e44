//! Other wordings of a sentence, for faults that local edits cannot mend.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Error;
use crate::essay::Edit;
use crate::labels::is_han;
use crate::submission::ReviewedEdit;

pub const MOST_WORDINGS: usize = 3;
/// In characters. A longer sentence is taken in parts, cut at its commas.
pub const LONGEST_SENTENCE: usize = 120;

const STOPS: &str = "。！？!?；;…";
const PAUSES: &str = "，,：:、";
const CLOSERS: &str = "”’」』）)》】";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TextToRewrite {
    pub text: String,
    pub sentences: Vec<Range<usize>>,
    /// Those that the teacher has decided, in text order. A wording keeps the accepted and repeats no rejected one.
    pub decided: Vec<ReviewedEdit>,
}

/// `start` and `end` count as an edit's do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Rewritten {
    pub start: usize,
    pub end: usize,
    /// The best first. There may be none.
    pub wordings: Vec<Wording>,
    /// The model would sooner leave the sentence as it is than write any of them.
    pub seems_right: bool,
    pub model: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Wording {
    /// The sentence with `edits` and the accepted ones.
    pub text: String,
    /// In the whole text and in its order. They overlap neither each other nor an accepted edit.
    pub edits: Vec<Edit>,
}

/// Shown through the translation `error-<code>`, whose arguments are the fields.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum RewritingError {
    /// The checkpoint is of another kind, or its vocabulary is not Chinese.
    NotChineseBart { model: String },
    /// The text has no such sentence in Chinese.
    NoSentence,
    /// The essay's text has changed since the wording was made.
    WordingOutdated,
}

impl From<RewritingError> for Error {
    fn from(error: RewritingError) -> Self {
        Self::Rewriting(error)
    }
}

/// The sentences that hold Chinese, without the white space around them.
pub fn sentences(text: &str) -> Vec<Range<usize>> {
    let text: Vec<char> = text.chars().collect();
    let (mut found, mut start) = (Vec::new(), 0);
    while start < text.len() {
        if text[start].is_whitespace() {
            start += 1;
            continue;
        }
        let end = end_of_sentence(&text, start);
        let sentence = &text[start..end];
        if sentence.iter().any(|&character| is_han(character)) {
            found.push(start..end - sentence.iter().rev().take_while(|last| last.is_whitespace()).count());
        }
        start = end;
    }
    found
}

fn end_of_sentence(text: &[char], start: usize) -> usize {
    let is_one_of = |at: usize, marks: &str| text.get(at).is_some_and(|&mark| marks.contains(mark));
    // A point is a full stop only after Chinese: 3.5 and Mr. Li go on.
    let is_stop = |at: usize| is_one_of(at, STOPS) || (text[at] == '.' && at > 0 && is_han(text[at - 1]));
    let limit = text.len().min(start + LONGEST_SENTENCE);
    let mut has_stopped = false;
    for at in start..limit {
        let trails = is_stop(at) || is_one_of(at, CLOSERS) || text[at] == '.';
        let closes_straight_quote =
            || text[at] == '"' && text[start..at].iter().filter(|&&c| c == '"').count() % 2 == 1;
        if text[at] == '\n' || (has_stopped && !trails && !closes_straight_quote()) {
            return at;
        }
        has_stopped |= is_stop(at);
    }
    if has_stopped || text.get(limit).is_none_or(|&next| next == '\n') {
        return limit;
    }
    (start..limit).rfind(|&at| is_one_of(at, PAUSES)).map_or(limit, |pause| pause + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cut(text: &str) -> Vec<String> {
        sentences(text)
            .into_iter()
            .map(|span| text.chars().take(span.end).skip(span.start).collect())
            .collect()
    }

    #[test]
    fn a_sentence_keeps_its_closing_marks() {
        assert_eq!(
            cut("　　他说：“走吧！”我走了3.5里.真远……\n题目 \nOK."),
            ["他说：“走吧！”", "我走了3.5里.", "真远……", "题目"]
        );
        assert_eq!(cut("他说:\"走.\"我走了。\"好\""), ["他说:\"走.\"", "我走了。", "\"好\""]);
    }

    #[test]
    fn a_long_sentence_is_cut_at_a_comma() {
        let lengths = |text: String| sentences(&text).iter().map(Range::len).collect::<Vec<_>>();
        assert_eq!(lengths("春天来了花开，".repeat(20)), [119, 21]);
        assert_eq!(lengths("春".repeat(130)), [120, 10]);
    }
}
