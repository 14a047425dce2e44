//! What a class got wrong, for the review lesson (讲评). No pupil is named.

mod cases;

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use zhupi_domain::essay::Edit;
use zhupi_domain::fault::FineFault;
use zhupi_domain::labels::is_han;

use self::cases::{Case, Names};
use crate::MarkedEssay;

const EXAMPLES: usize = 3;
const WRONG_CHARACTERS: usize = 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct ClassFaults {
    pub essays: usize,
    pub faults: usize,
    /// The type that most pupils made comes first.
    pub types: Vec<FaultGroup>,
    /// Likewise.
    pub wrong_characters: Vec<WrongCharacter>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct FaultGroup {
    pub fault: FineFault,
    pub faults: usize,
    pub pupils: usize,
    pub examples: Vec<FaultExample>,
}

/// A sentence with one fault. Its other faults are already put right.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct FaultExample {
    pub sentence: String,
    /// Counted within `sentence`.
    pub edit: Edit,
    /// `None` where the fault is only underlined.
    pub corrected: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct WrongCharacter {
    pub written: String,
    pub right: String,
    /// A few characters around one case, as written.
    pub context: String,
    pub faults: usize,
    pub pupils: usize,
}

/// `roster` names the class: those names, and the writers' own, are masked inside the examples.
pub fn class_faults(essays: &[MarkedEssay], roster: &[String]) -> ClassFaults {
    let names = Names::new(roster.iter().chain(essays.iter().map(|essay| &essay.pupil.name)));
    let cases: Vec<Case> = essays.iter().flat_map(|essay| cases::of(essay, &names)).collect();
    let types = commonest(&cases, |case| Some(case.fault)).map(|(fault, cases)| FaultGroup {
        fault,
        faults: cases.len(),
        pupils: pupils(&cases),
        examples: examples(cases),
    });
    let wrong_characters =
        commonest(&cases, Case::miswritten).take(WRONG_CHARACTERS).map(|((written, right), cases)| {
            let contexts = cases.iter().filter_map(|case| Some(case.example.as_ref()?.context()));
            let context = contexts.max_by_key(String::len).unwrap_or_default();
            WrongCharacter { written, right, context, faults: cases.len(), pupils: pupils(&cases) }
        });
    ClassFaults {
        essays: essays.len(),
        faults: cases.len(),
        types: types.collect(),
        wrong_characters: wrong_characters.collect(),
    }
}

fn commonest<'a, K: Ord>(
    cases: &'a [Case<'a>],
    key: impl Fn(&Case<'a>) -> Option<K>,
) -> impl Iterator<Item = (K, Vec<&'a Case<'a>>)> {
    let mut groups: BTreeMap<K, Vec<&Case>> = BTreeMap::new();
    for (key, case) in cases.iter().filter_map(|case| Some((key(case)?, case))) {
        groups.entry(key).or_default().push(case);
    }
    let mut groups: Vec<_> = groups.into_iter().collect();
    groups.sort_by_cached_key(|(_, cases)| Reverse((pupils(cases), cases.len())));
    groups.into_iter()
}

fn pupils(cases: &[&Case]) -> usize {
    cases.iter().map(|case| case.pupil).collect::<HashSet<_>>().len()
}

/// Sentences that name no one, have a fix and fit a line come first. No pupil is quoted twice while others wait.
fn examples(cases: Vec<&Case>) -> Vec<FaultExample> {
    let mut waiting: Vec<_> =
        cases.into_iter().filter_map(|case| Some((case, case.example.as_ref()?))).collect();
    let mut chosen: Vec<(&Case, &FaultExample)> = Vec::new();
    while chosen.len() < EXAMPLES {
        let drawback = |&(case, example): &(&Case, &FaultExample)| {
            let same_fix = chosen.iter().any(|(_, other)| other.fix() == example.fix());
            let same_pupil = chosen.iter().any(|(other, _)| other.pupil == case.pupil);
            let length = example.sentence.chars().count().abs_diff(24);
            (case.is_masked, same_fix, same_pupil, example.corrected.is_none(), length)
        };
        let Some(best) = waiting.iter().copied().min_by_key(drawback) else { break };
        waiting.retain(|(_, example)| example.sentence != best.1.sentence);
        chosen.push(best);
    }
    chosen.into_iter().map(|(_, example)| example.clone()).collect()
}

impl FaultExample {
    /// The sentence before the fault, in it and after it.
    pub(crate) fn parts(&self) -> [String; 3] {
        let mut characters = self.sentence.chars();
        let lengths = [self.edit.start, self.edit.end.saturating_sub(self.edit.start), usize::MAX];
        lengths.map(|length| characters.by_ref().take(length).collect())
    }

    fn fix(&self) -> (String, &str) {
        let [_, written, _] = self.parts();
        (written, &self.edit.replacement)
    }

    fn context(&self) -> String {
        let [before, written, after] = self.parts();
        let before: Vec<char> = before.chars().rev().take(4).take_while(|&c| is_han(c)).collect();
        let after = after.chars().take(4).take_while(|&c| is_han(c));
        before.into_iter().rev().chain(written.chars()).chain(after).collect()
    }
}
