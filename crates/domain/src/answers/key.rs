//! Tells what kind of thing a reference is, and marks by it where no model is needed.

use std::collections::HashMap;

use super::blanks::{Blanks, gaps};
use super::choice::{Options, Picks, credit};
use super::tokens::{Token, bare, canonical, length, mentions, span, tokens};
use super::truth::{echoed_truth, stated_truth, truth};
use super::value::{Setting, Value, Verdict};
use super::{AnswerSuggestion, Coverage, MarkedBy, PointEvidence, QuestionToMark};
use crate::labels::{Language, is_han};

/// In words. No model answer is this long, so such a reference is a passage.
const PASSAGE: f32 = 220.0;
const SHORTEST_RETOLD: f32 = 30.0;
const LONGEST_TERM: f32 = 5.0;
/// An answer longer than this, in characters, is no key, number or term.
const LONGEST_SHORT_ANSWER: usize = 600;

enum Key {
    Choice(Options, Picks),
    Truth(bool),
    Blanks(Blanks),
}

impl QuestionToMark {
    /// `None` where there is neither a reference nor a rubric point to mark against.
    pub fn marked_by(&self) -> Option<MarkedBy> {
        let setting = self.setting();
        let longest = self.given_references().map(|reference| length(&tokens(reference))).reduce(f32::max);
        match self.keys(&setting).as_deref() {
            Some([(_, Key::Blanks(_)), ..]) => Some(MarkedBy::Meaning),
            Some(_) => Some(MarkedBy::Key),
            None if !self.points.is_empty() => Some(MarkedBy::Content),
            None if longest? >= if self.asks_to_retell() { SHORTEST_RETOLD } else { PASSAGE } => {
                Some(MarkedBy::Retelling)
            }
            None => Some(MarkedBy::Content),
        }
    }

    /// A retelling should keep all of its passage; a summary need not.
    pub fn asks_to_retell(&self) -> bool {
        mentions(
            &tokens(&self.text),
            "retell|retelling|retold|recall|recount|tellthestory|复述|转述|重述|讲述|回忆",
        )
    }

    /// The language whose models mark it: that of what it is marked against, unless that is only a formula.
    pub fn language(&self) -> Language {
        let points = self.points.iter().map(|point| &point.text);
        let stated = self.given_references().chain(points).cloned().collect::<Vec<_>>().join(" ");
        let words = tokens(&stated).iter().filter(|token| token.text().len() > 3).count();
        if words == 0 { Language::of(&format!("{} {stated}", self.text)) } else { Language::of(&stated) }
    }

    /// Those that are not blank.
    pub fn given_references(&self) -> impl Iterator<Item = &String> {
        self.references.iter().filter(|reference| !reference.trim().is_empty())
    }

    /// A suggestion for each answer, or `None` where the question is not marked by key or by meaning.
    pub fn mark_without_model(&self) -> Option<Vec<AnswerSuggestion>> {
        self.mark_with_synonyms(&|_| Vec::new())
    }

    /// Whether a dictionary might know another name for the key. A gap in a sentence wants the very word.
    pub fn admits_synonyms(&self) -> bool {
        let setting = self.setting();
        let is_term =
            |key: &(&String, Key)| matches!(&key.1, Key::Blanks(blanks) if blanks.longest_term() > 0.0);
        !setting.is_cloze && self.keys(&setting).is_some_and(|keys| keys.iter().any(is_term))
    }

    /// Like [`Self::mark_without_model`], but a term's `synonyms` are accepted too, with less confidence.
    pub fn mark_with_synonyms(
        &self,
        synonyms: &dyn Fn(&str) -> Vec<String>,
    ) -> Option<Vec<AnswerSuggestion>> {
        let setting = self.setting();
        let (keys, mut widened) = (self.keys(&setting)?, self.keys(&setting)?);
        for (_, key) in &mut widened {
            let Key::Blanks(Blanks { blanks, .. }) = key else { continue };
            for blank in blanks {
                let terms = blank.accepted.iter().filter_map(|value| {
                    if let Value::Term(term) = value { Some(term.spelt()) } else { None }
                });
                let others: Vec<String> = terms.flat_map(|term| synonyms(&term)).collect();
                blank.accepted.extend(others.iter().map(|other| Value::of(other, &setting)));
            }
        }
        let marked_by = if matches!(keys[0].1, Key::Blanks(_)) { MarkedBy::Meaning } else { MarkedBy::Key };
        let mut groups = HashMap::new();
        let suggest = |(index, answer): (usize, &String)| {
            let best = |keys: &[(&String, Key)]| {
                let marks = keys.iter().map(|(reference, key)| key.mark(reference, answer, &setting));
                marks.reduce(|best, next| if next.verdict.share > best.verdict.share { next } else { best })
            };
            let mut marked = best(&keys)?;
            if let Some(wider) = (marked.verdict.share < 1.0)
                .then(|| best(&widened))
                .flatten()
                .filter(|wider| wider.verdict.share > marked.verdict.share)
            {
                marked = Marked { verdict: wider.verdict.at_most(0.6), ..wider };
            }
            let Marked { verdict, points, meaning } = marked;
            let meaning = meaning.unwrap_or_else(|| canonical(answer));
            let group = *groups.entry((meaning, verdict.share.to_bits())).or_insert(index);
            let Verdict { share, confidence } = verdict;
            Some(AnswerSuggestion {
                share,
                confidence,
                marked_by,
                model: "rules".into(),
                points,
                group,
                vector: Vec::new(),
            })
        };
        self.answers.iter().enumerate().map(suggest).collect()
    }

    fn setting(&self) -> Setting {
        Setting { question: tokens(&self.text), rules: self.rules, is_cloze: gaps(&self.text) > 0 }
    }

    /// Each reference with its key, if the first is one.
    fn keys(&self, setting: &Setting) -> Option<Vec<(&String, Key)>> {
        let first = self.given_references().next()?;
        self.key(first, setting)?;
        let keys = self.given_references().map(|reference| {
            (
                reference,
                self.key(reference, setting)
                    .unwrap_or_else(|| Key::Blanks(Blanks::of(reference, 0, setting))),
            )
        });
        Some(keys.collect())
    }

    fn key(&self, reference: &str, setting: &Setting) -> Option<Key> {
        if reference.chars().count() > LONGEST_SHORT_ANSWER {
            return None;
        }
        let all = tokens(reference);
        let mut options = if self.options.is_empty() {
            Options::within(&self.text)
        } else {
            Options::listed(&self.options)
        };
        let is_listed = !options.is_empty();
        if !is_listed {
            // A lone x or n is more often algebra.
            let is_variable = matches!(bare(&all), [only] if only.is("x y n t f") && !only.capital);
            if let Some(verdict) = truth(&all).filter(|_| !is_variable) {
                return Some(Key::Truth(verdict));
            }
            options = Options::from_key(bare(&all));
        }
        let gaps = gaps(&self.text);
        if let Some((picks, has_more)) = options.picks(&all) {
            // Without options to go by, "bed" and "CAD" are words, and "CABD" is an order.
            let are_letters = picks.len() == 1
                || picks.is_sorted() && (!reference.contains(char::is_lowercase) || bare(&all).len() > 1);
            let is_order =
                !picks.is_sorted() && (gaps > 1 || mentions(&setting.question, "order|顺序|排序|排列"));
            let is_explained = !self.options.is_empty()
                || picks.len() == 1
                    && bare(&all).get(1).is_some_and(Token::is_punctuation)
                    && !mentions(&all, "(b)|b)");
            if !is_order && if is_listed { !has_more || is_explained } else { !has_more && are_letters } {
                return Some(Key::Choice(options, picks.into_iter().collect()));
            }
        }
        if let Some(verdict) = truth(&all).filter(|_| is_listed) {
            return Some(Key::Truth(verdict));
        }
        let blanks = Blanks::of(reference, gaps, setting);
        let longest = blanks.longest_term();
        let is_short = match self.answer_type {
            _ if !self.points.is_empty() => false,
            _ if longest == 0.0 => true,
            _ if gaps > 0 => longest <= 3.0 * LONGEST_TERM,
            Some(kind) => kind.is_short() && longest <= LONGEST_TERM,
            None => longest <= LONGEST_TERM && names_a_thing(&setting.question, bare(&all), longest),
        };
        (is_short && !blanks.blanks.is_empty()).then_some(Key::Blanks(blanks))
    }
}

/// Whether a short reference is the name of something, rather than a brief explanation.
fn names_a_thing(question: &[Token], reference: &[Token], words: f32) -> bool {
    const EXPLAINS: &str = "why|howdo|howdoes|howis|howare|howcan|explain|describe|difference|advantage|advantages|\
        disadvantage|mean|purpose|role|happens|为什么|为何|原因|如何|怎样|怎么|简述|解释|说明|作用是|意思|含义|区别|特点|意义|好处";
    const NAMES: &str =
        "who|whom|which|name|called|term|capital|symbol|formula|谁|哪|叫|称|名|首都|化学式|符号";
    let is_proper = reference.len() > 1
        && reference.iter().all(|word| word.capital || word.is("of the .") || word.number().is_some());
    let is_formula = reference.iter().all(|token| token.text().len() < 3 || token.is("log sin cos tan"));
    // "What gas…" asks for a name, as "which" does.
    let asks_kind = question
        .windows(2)
        .any(|pair| pair[0].is("what") && !pair[1].is("is are was were do does did can will would should '"));
    let most = match () {
        () if asks_kind || mentions(question, NAMES) => 4.0,
        () if reference.iter().any(|token| token.text().starts_with(is_han)) => 2.5,
        () => 1.0 + f32::from(reference.first().is_some_and(|first| first.is("the a an"))),
    };
    is_proper || is_formula || !mentions(question, EXPLAINS) && words <= most
}

struct Marked {
    verdict: Verdict,
    points: Vec<PointEvidence>,
    /// What answers that mean the same have in common, where that is more than their wording.
    meaning: Option<String>,
}

impl Key {
    fn mark(&self, reference: &str, answer: &str, setting: &Setting) -> Marked {
        let is_long = answer.chars().count() > LONGEST_SHORT_ANSWER;
        let all = if is_long { Vec::new() } else { tokens(answer) };
        let whole = |verdict: Verdict, words: &[Token], meaning| {
            let spans = if verdict.share > 0.0 { span(words) } else { Vec::new() };
            let points = vec![PointEvidence {
                text: reference.to_owned(),
                coverage: Coverage::of(verdict.share),
                spans,
            }];
            Marked { verdict, points, meaning }
        };
        if all.is_empty() {
            return whole(
                if is_long { Verdict::UNKNOWN } else { Verdict { share: 0.0, confidence: 1.0 } },
                &[],
                None,
            );
        }
        match self {
            Self::Choice(options, key) => match options.picks(&all) {
                Some((picks, has_more)) => {
                    let picks: Picks = picks.into_iter().collect();
                    let share = credit(key, &picks, setting.rules.partial_credit);
                    let verdict = Verdict { share, confidence: if has_more { 0.7 } else { 1.0 } };
                    whole(verdict, &all, (!has_more).then(|| format!("{picks:?}")))
                }
                None => whole(Verdict::UNKNOWN, &[], None),
            },
            Self::Truth(key) => {
                let echoed = || echoed_truth(&all).map(|verdict| (verdict, &all[..0]));
                match stated_truth(&all).or_else(echoed) {
                    Some((verdict, words)) => {
                        let is_plain = words.len() == bare(&all).len();
                        let confidence = if is_plain { 1.0 } else { 0.75 };
                        whole(
                            Verdict { share: f32::from(verdict == *key), confidence },
                            words,
                            is_plain.then(|| format!("[{verdict}]")),
                        )
                    }
                    None => whole(Verdict::UNKNOWN, &[], None),
                }
            }
            Self::Blanks(blanks) => {
                let (verdict, points) = blanks.mark(answer, setting);
                Marked { verdict, points, meaning: (verdict == Verdict::RIGHT).then(|| "[right]".to_owned()) }
            }
        }
    }
}
