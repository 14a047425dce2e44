//! Cleans a question and cuts it into tagged words and sentences.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;
use rust_stemmers::{Algorithm, Stemmer};
use zhupi_domain::labels::{Language, is_han};

use super::answer_type::is_question_word;
use crate::JIEBA;

const LONGEST_SENTENCE: usize = 48;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Verb,
    Noun,
    Other,
    /// Punctuation, digits, and Latin letters in Chinese: read by the encoder, but given no weight.
    Symbol,
}

#[derive(Clone, Debug)]
pub struct Word {
    pub text: String,
    pub stem: String,
    /// In characters of [`Wording::text`].
    pub span: Range<usize>,
    pub kind: Kind,
    /// The word that this one depends on, and how, where a parser has said.
    pub head: Option<(usize, String)>,
}

#[derive(Clone, Debug)]
pub struct Wording {
    pub language: Language,
    pub text: String,
    pub words: Vec<Word>,
    /// Ranges of `words`.
    pub sentences: Vec<Range<usize>>,
    /// The sentence that asks, as opposed to those that set the scene or list options.
    pub asking: Range<usize>,
}

pub fn stem(word: &str) -> String {
    if word.is_ascii() {
        Stemmer::create(Algorithm::English).stem(word).into_owned()
    } else {
        word.to_owned()
    }
}

impl Wording {
    /// Chinese words get their kinds from jieba. English ones are `Other` until a parser tags them.
    pub fn new(question: &str) -> Self {
        let language = Language::of(question);
        let text = shorten(clean(question), language);
        let words = match language {
            Language::Zh => chinese_words(&text),
            Language::En => english_words(&text),
        };
        let options = first_option(&words);
        let sentences = sentences(&words, options);
        let stem = || sentences.iter().rev().filter(|sentence| options.is_none_or(|at| sentence.start < at));
        let has = |sentence: &Range<usize>, test: fn(&Word) -> bool| words[sentence.clone()].iter().any(test);
        let asking = stem()
            .take(2)
            .find(|sentence| has(sentence, |word| is_question_word(&word.text)))
            .or_else(|| stem().find(|sentence| has(sentence, |word| word.kind != Kind::Symbol)))
            .or(sentences.first())
            .cloned()
            .unwrap_or_default();
        Self { language, text, words, sentences, asking }
    }
}

/// Removes what differs between copies of one question: width, case, spacing, its number and its marks.
fn clean(question: &str) -> String {
    static DECORATIONS: LazyLock<[Regex; 2]> = LazyLock::new(|| {
        let number = r"^\s*(?:q(?:uestion)?\s*)?\d{1,3}\s*(?:[、)]|\.(?<after>\D))";
        let marks = r"[(\[【][^()\[\]【】]{0,6}?\d+(?:\.\d)?\s*(?:分|marks?|points?|pts?)\s*[)\]】]";
        [number, marks].map(|pattern| Regex::new(pattern).expect("a valid pattern"))
    });
    let narrow = |c: char| match c {
        '！'..='～' => char::from(c as u32 as u8 + 0x20),
        _ => c,
    };
    let lowered: String = question.chars().map(narrow).flat_map(char::to_lowercase).collect();
    let mut text = String::new();
    let bare =
        DECORATIONS.iter().fold(lowered, |text, pattern| pattern.replace_all(&text, "$after").into_owned());
    for piece in bare.split_whitespace() {
        let joins_latin =
            text.ends_with(|c: char| !is_han(c) && c.is_alphanumeric() || c.is_ascii_punctuation());
        if joins_latin && !piece.starts_with(is_han) {
            text.push(' ');
        }
        for character in piece.chars() {
            // The length of a blank says nothing.
            if character != '_' || !text.ends_with('_') {
                text.push(character);
            }
        }
    }
    text.trim_end_matches(['?', '.', '。', ' ']).to_owned()
}

/// A long question opens with its instruction and closes with what it asks, so the middle is dropped.
fn shorten(text: String, language: Language) -> String {
    let (opening, closing) = if language == Language::Zh { (70, 190) } else { (250, 650) };
    let length = text.chars().count();
    if length <= opening + closing {
        return text;
    }
    text.chars().take(opening).chain(['。']).chain(text.chars().skip(length - closing)).collect()
}

fn word(text: &str, start: usize, kind: Kind) -> Word {
    Word {
        text: text.to_owned(),
        stem: stem(text),
        span: start..start + text.chars().count(),
        kind,
        head: None,
    }
}

fn chinese_words(text: &str) -> Vec<Word> {
    let tagged = JIEBA.tag(text, true).into_iter().filter(|tagged| tagged.word != " ");
    let kind = |word: &str, tag: &str| match tag.as_bytes().first() {
        _ if !word.contains(is_han) => Kind::Symbol,
        Some(b'v') => Kind::Verb,
        Some(b'n') => Kind::Noun,
        _ => Kind::Other,
    };
    tagged.map(|tagged| word(tagged.word, tagged.start, kind(tagged.word, tagged.tag))).collect()
}

fn english_words(text: &str) -> Vec<Word> {
    static WORD: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"['’]s\b|\w+|\S").expect("a valid pattern"));
    let kind = |word: &str| if word.contains(char::is_alphabetic) { Kind::Other } else { Kind::Symbol };
    WORD.find_iter(text)
        .map(|found| word(found.as_str(), text[..found.start()].chars().count(), kind(found.as_str())))
        .collect()
}

fn first_option(words: &[Word]) -> Option<usize> {
    let is_label = |at: usize, letter: &str| {
        let word = &words[at].text;
        let dot_follows = words.get(at + 1).is_some_and(|next| next.text.starts_with(['.', '、', ')']));
        word == letter && dot_follows || word.strip_prefix(letter).is_some_and(|rest| rest.starts_with('.'))
    };
    let first = (1..words.len()).find(|&at| is_label(at, "a"))?;
    (first..words.len()).any(|at| is_label(at, "b")).then_some(first)
}

fn sentences(words: &[Word], options: Option<usize>) -> Vec<Range<usize>> {
    let mut sentences = Vec::new();
    let mut start = 0;
    for (at, word) in words.iter().enumerate() {
        let next = words.get(at + 1);
        // Not the point in a number, an initial or a short title such as "Mr.".
        let full_stop = word.text == "."
            && at > start
            && words[at - 1].span.len() > 2
            && next.is_some_and(|next| next.span.start > word.span.end);
        let ends = full_stop || matches!(word.text.as_str(), "。" | "?" | "!") || options == Some(at + 1);
        if ends || next.is_none() || at + 1 - start == LONGEST_SENTENCE {
            sentences.push(start..at + 1);
            start = at + 1;
        }
    }
    sentences
}

#[cfg(test)]
mod tests {
    use super::*;

    fn asking(question: &str) -> String {
        let wording = Wording::new(question);
        wording.words[wording.asking].iter().map(|word| word.text.as_str()).collect()
    }

    #[test]
    fn copies_of_a_question_read_alike() {
        let plain = Wording::new("简述TCP的三次握手").text;
        assert_eq!(Wording::new("１２．（本题 6 分）简述 ＴＣＰ 的\n三次握手。").text, plain);
        assert_eq!(Wording::new("3.14 is close to what?").text, "3.14 is close to what");
    }

    #[test]
    fn finds_the_sentence_that_asks() {
        assert_eq!(asking("小明去了长安。长安是今天的哪座城市？\nA. 西安\nB. 洛阳"), "长安是今天的哪座城市?");
        assert_eq!(asking("A ball falls. How long does it take? Show your work."), "howlongdoesittake?");
    }

    #[test]
    fn spans_point_at_their_words_in_any_text() {
        let mut random = fastrand::Rng::with_seed(4);
        let alphabet: Vec<char> = "求解为什么 abİß.。？（）12_\n😀’s".chars().collect();
        for length in 0..400 {
            let from = if length % 2 == 0 { 0 } else { 5 };
            let text: String =
                (0..length * 3).map(|_| alphabet[random.usize(from..alphabet.len())]).collect();
            let wording = Wording::new(&text);
            let characters: Vec<char> = wording.text.chars().collect();
            for word in &wording.words {
                assert_eq!(characters[word.span.clone()].iter().collect::<String>(), word.text);
            }
            assert_eq!(wording.sentences.iter().map(Range::len).sum::<usize>(), wording.words.len());
        }
    }
}
