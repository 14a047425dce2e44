//! The topics (知识点) and course objectives (课程目标) that a question tests.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::department::DepartmentError;
use crate::workspace::Id;
use crate::{Error, Result};

/// Of one kind, on one question.
pub const MOST_NAMES: usize = 50;
/// An objective may be written out as a sentence.
pub const LONGEST_NAME: usize = 300;

/// Names in the order given, each once. Within a course one name has one spelling.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Tags {
    pub topics: Vec<String>,
    pub objectives: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum TagKind {
    Topic,
    Objective,
}

/// Whose questions are tagged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", content = "id", rename_all = "snake_case")]
pub enum Tagged {
    Paper(Id),
    Exam(Id),
}

/// All the names of one kind that a question is to have.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct TagChange {
    pub question: Id,
    pub kind: TagKind,
    pub names: Vec<String>,
}

impl TagKind {
    pub const ALL: [Self; 2] = [Self::Topic, Self::Objective];

    /// The same for every spelling of a name: `课程目标 1`, `目标１`, `CO1` and `1` are one objective.
    pub fn key(self, name: &str) -> String {
        const OBJECTIVE: [&str; 9] =
            ["课程目标", "教学目标", "目标", "courseobjective", "objective", "outcome", "clo", "co", "lo"];
        let key: String = name.chars().filter(|c| !c.is_whitespace()).map(narrow).collect();
        let key = key.to_lowercase();
        let mut numbers = OBJECTIVE.iter().filter_map(|word| key.strip_prefix(word));
        let number = numbers.find(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
        number.filter(|_| self == Self::Objective).unwrap_or(&key).to_owned()
    }
}

impl Tags {
    pub fn is_empty(&self) -> bool {
        self.topics.is_empty() && self.objectives.is_empty()
    }

    pub fn check(&self) -> Result<()> {
        let fits = |names: &Vec<String>| {
            names.len() <= MOST_NAMES && names.iter().all(|name| name.chars().count() <= LONGEST_NAME)
        };
        let too_long = DepartmentError::TagsTooLong { most: MOST_NAMES, longest: LONGEST_NAME };
        if fits(&self.topics) && fits(&self.objectives) { Ok(()) } else { Err(Error::Department(too_long)) }
    }

    pub fn of(&self, kind: TagKind) -> &Vec<String> {
        match kind {
            TagKind::Topic => &self.topics,
            TagKind::Objective => &self.objectives,
        }
    }

    pub fn of_mut(&mut self, kind: TagKind) -> &mut Vec<String> {
        match kind {
            TagKind::Topic => &mut self.topics,
            TagKind::Objective => &mut self.objectives,
        }
    }

    /// Whatever their order and spelling.
    pub fn agrees(&self, other: &Self, kind: TagKind) -> bool {
        let keys = |tags: &Self| tags.of(kind).iter().map(|name| kind.key(name)).collect::<BTreeSet<_>>();
        keys(self) == keys(other)
    }

    /// Adds one name, unless it is blank or there already.
    pub fn add(&mut self, kind: TagKind, name: &str) {
        let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
        let key = kind.key(&name);
        if !name.is_empty() && !self.of(kind).iter().any(|known| kind.key(known) == key) {
            self.of_mut(kind).push(name);
        }
    }
}

/// Where semicolons or line breaks divide a list, its commas belong to the names. So do those in brackets.
pub fn split_list(list: &str) -> impl Iterator<Item = &str> {
    const STRONG: [char; 4] = [';', '；', '\n', '|'];
    let separators: &[char] = if list.trim().contains(STRONG) { &STRONG } else { &[',', '，', '、'] };
    let mut depth = 0u32;
    let divides = move |character: char| {
        match narrow(character) {
            '(' | '《' => depth += 1,
            ')' | '》' => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth == 0 && separators.contains(&character)
    };
    list.split(divides).map(str::trim).filter(|name| name.chars().any(char::is_alphanumeric))
}

/// A full-width letter, digit or sign as its ASCII twin.
pub fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from((u32::from(character) - 0xfee0) as u8),
        _ => character,
    }
}
