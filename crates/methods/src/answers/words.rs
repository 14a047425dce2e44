//! Cuts a text into words, in either language.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;
use zhupi_domain::answers::{canonical, plain};
use zhupi_domain::labels::is_han;

use super::vocabulary::{Role, role};
use super::wordnet::irregular_base;
use crate::JIEBA;
use crate::question::words::stem;

/// These open with a negation but deny nothing.
const NOT_NEGATIONS: &str = "不仅 不但 不断 不过 不管 不论 不久 不少 不然 不得不 不只 不止 不禁 不锈钢 不幸 不停 不错 \
    无论 无数 无机 无机物 无机盐 无比 无奈 无限 无穷 未来 未知 未知数 非常 非洲 没收";

#[derive(Clone, Debug)]
pub struct Word {
    /// In lower case.
    pub text: String,
    /// The same for the forms of one word, and for the ways to write one number.
    pub key: String,
    /// In characters of the text as it was written.
    pub span: Range<usize>,
    pub role: Role,
    pub clause: usize,
    /// Whether a negation stands before it in its clause.
    pub denied: bool,
    /// Whether it is the first word of substance after that negation.
    pub is_focus: bool,
}

impl Word {
    /// Whether it is a word, and not punctuation.
    pub fn is_said(&self) -> bool {
        self.role != Role::Punctuation
    }

    /// Whether a text says the same without it. Signs such as `-` and `/` count.
    pub fn is_idle(&self) -> bool {
        self.role == Role::Filler || self.role == Role::Punctuation && canonical(&self.text).is_empty()
    }

    pub fn has_substance(&self) -> bool {
        matches!(self.role, Role::Content | Role::Number)
    }
}

/// The keys of these words, without punctuation.
pub fn said_keys(words: &[Word]) -> Vec<String> {
    words.iter().filter(|word| word.is_said()).map(|word| word.key.clone()).collect()
}

fn word(text: &str, start: usize) -> Word {
    let text = text.to_owned();
    let span = start..start + text.chars().count();
    let (mut role, mut key) = (role(&text), String::new());
    if matches!(role, Role::Content | Role::Number) {
        key = canonical(&text);
        if key.parse::<f64>().is_ok_and(f64::is_finite) {
            role = Role::Number;
        } else {
            key = stem(&irregular_base(&text).unwrap_or(&text).replace("non-", "non"));
        }
    }
    Word {
        key: if key.is_empty() { text.clone() } else { key },
        text,
        span,
        role,
        clause: 0,
        denied: false,
        is_focus: false,
    }
}

/// Every word and sign, in order, repeated or not.
pub fn words(text: &str) -> Vec<Word> {
    static PIECE: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"\p{Han}+|[a-z]+n't|non-[a-z]+|\d+(?:,\d{3})*(?:\.\d+)?|[\p{L}&&\P{Han}]+\d*|\n|\S")
            .expect("a valid pattern")
    });
    let written: Vec<char> = text.chars().collect();
    let lowered: String = written.iter().copied().map(plain).collect();
    let (mut words, mut counted, mut start) = (Vec::<Word>::new(), 0, 0);
    for piece in PIECE.find_iter(&lowered) {
        start += lowered[counted..piece.start()].chars().count();
        counted = piece.start();
        if !piece.as_str().starts_with(is_han) {
            let mut word = word(piece.as_str(), start);
            // The A of "bulb A" is a name, and so is any lone letter in Chinese.
            if word.text == "a"
                && words.last().is_some_and(|last| {
                    last.text.starts_with(is_han) || written[start] == 'A' && last.is_said()
                })
            {
                word.role = Role::Content;
            }
            let is_minus = |sign: &mut Word| {
                sign.text == "-"
                    && sign.span.end == start
                    && !written[..start - 1].last().is_some_and(|c| c.is_ascii_alphanumeric() || *c == ')')
            };
            if word.role == Role::Number && words.pop_if(is_minus).is_some() {
                (word.text, word.key, word.span.start) =
                    (format!("-{}", word.text), format!("-{}", word.key), start - 1);
            }
            words.push(word);
            continue;
        }
        for cut in JIEBA.cut(piece.as_str(), true) {
            let (text, start) = (cut.word, start + cut.start);
            // The 能 of 光能 is "energy", not "can".
            let is_source = |last: &mut Word| {
                text == "能"
                    && last.span.end == start
                    && ["光", "电", "热", "风", "核", "内", "动", "势"].contains(&last.text.as_str())
            };
            if let Some(source) = words.pop_if(is_source) {
                words.push(word(&(source.text + text), source.span.start));
                continue;
            }
            let negation = text.find(['不', '没', '无', '未', '非']).filter(|&at| {
                let is_inner = at > 0 && !text[at..].starts_with('不');
                !is_inner
                    && role(text) == Role::Content
                    && text.chars().count() < 4
                    && !NOT_NEGATIONS.split(' ').any(|own| own == text)
            });
            let ends = negation.map_or([0, 0], |at| [at, at + '不'.len_utf8()]);
            let parts = [0..ends[0], ends[0]..ends[1], ends[1]..text.len()]
                .into_iter()
                .filter(|part| !part.is_empty());
            words.extend(
                parts.map(|part| word(&text[part.clone()], start + text[..part.start].chars().count())),
            );
        }
    }
    words
}
