//! What Zhupi says about a question: its Bloom cell and its answer type.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A closed set of classes, in the order that heads score them.
pub trait Class: Copy + Eq + 'static {
    const ALL: &'static [Self];

    fn index(self) -> usize;
}

macro_rules! classes {
    ($(#[$doc:meta])* $name:ident, $case:literal, [$($variant:ident),+]) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
        #[serde(rename_all = $case)]
        pub enum $name { $($variant),+ }

        impl Class for $name {
            const ALL: &'static [Self] = &[$(Self::$variant),+];

            fn index(self) -> usize {
                self as usize
            }
        }
    };
}

classes!(
    /// Ordered from the lowest level to the highest.
    Cognitive,
    "snake_case",
    [Remember, Understand, Apply, Analyze, Evaluate, Create]
);
classes!(Knowledge, "snake_case", [Factual, Conceptual, Procedural, Metacognitive]);
classes!(
    AnswerType,
    "SCREAMING_SNAKE_CASE",
    [Entity, Human, Location, Numeric, Time, Definition, Description, Manner, Reason, YesNo]
);

impl AnswerType {
    /// Short answers are a word or phrase and are compared by value; long ones by content.
    pub fn is_short(self) -> bool {
        self <= Self::Time
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Language {
    Zh,
    En,
}

pub fn is_han(character: char) -> bool {
    matches!(character, '\u{3400}'..='\u{4dbf}' | '\u{4e00}'..='\u{9fff}' | '\u{20000}'..='\u{323af}')
}

impl Language {
    /// Chinese questions quote long code and formulas, so a small share of Han characters decides.
    pub fn of(text: &str) -> Self {
        let han = text.chars().filter(|&c| is_han(c)).count();
        let latin = text.chars().filter(char::is_ascii_alphabetic).count();
        if han > 0 && han * 25 >= latin { Self::Zh } else { Self::En }
    }
}

/// A model's proposal for one label.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Suggested<T> {
    pub value: T,
    /// The calibrated probability that `value` is right.
    pub confidence: f32,
    /// The question's words that weighed most for `value`, strongest first.
    pub evidence: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct QuestionLabels {
    pub cognitive: Suggested<Cognitive>,
    pub knowledge: Suggested<Knowledge>,
    pub answer_type: Suggested<AnswerType>,
    /// The backbone and the version of the heads that made these.
    pub model: String,
}

/// A question with whichever of its labels are known: a row of the bank, or a teacher's decisions.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LabelledQuestion {
    pub text: String,
    pub cognitive: Option<Cognitive>,
    pub knowledge: Option<Knowledge>,
    pub answer_type: Option<AnswerType>,
}

/// The words that CSTFPOS-IDF weighs most, in both languages.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct SeedBanks {
    pub verbs: BTreeMap<Cognitive, Vec<String>>,
    pub nouns: BTreeMap<Knowledge, Vec<String>>,
}

impl SeedBanks {
    pub fn shipped() -> Self {
        serde_json::from_str(include_str!("../../../assets/seed-banks.json"))
            .expect("the shipped seed banks are valid")
    }
}
