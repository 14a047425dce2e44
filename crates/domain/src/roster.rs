//! Whose essay is this? The number decides first, then the name; where they do not, the teacher does.

use std::collections::{HashMap, HashSet};
use std::fmt;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::arithmetic::shared_ends;
use crate::hand_in::RosterEntry;
use crate::workspace::{Id, Student};

/// A number this long is one student's in the whole school. A seat number recurs in every class.
const SCHOOL_NUMBER_LENGTH: usize = 6;

#[derive(Clone, Debug, PartialEq)]
pub enum Match {
    Sure(Id),
    /// Nobody in the class is like it.
    Stranger,
    Unsure(Whose),
}

impl Match {
    pub fn sure(&self) -> Option<Id> {
        if let Self::Sure(id) = self { Some(*id) } else { None }
    }
}

/// The question that she is asked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Whose {
    pub doubt: OwnerDoubt,
    /// The likeliest first.
    pub candidates: Vec<Id>,
}

/// Shown through the translation `whose-<name>`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum OwnerDoubt {
    NoMatch,
    Namesakes,
    Disagree,
    SimilarName,
}

/// Her answer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Owner {
    Student { student: Id },
    NewPupil { pupil: RosterEntry },
}

/// `is_expected` says who could still hand in: only they are offered for a name that is nearly theirs.
pub fn match_pupil(given: &RosterEntry, class: &[Student], is_expected: impl Fn(Id) -> bool) -> Match {
    let ids = |wanted: &dyn Fn(&Student) -> bool| -> Vec<Id> {
        class.iter().filter(|student| wanted(student)).map(|student| student.id).collect()
    };
    let unsure = |doubt, candidates| Match::Unsure(Whose { doubt, candidates });
    let numbers = |student: &Student, agree: fn(&str, &str) -> bool| {
        student.number.as_deref().zip(given.number.as_deref()).map(|(a, b)| agree(digits(a), digits(b)))
    };
    let name = letters(&given.name);
    let by_number = ids(&|student| numbers(student, str::eq_ignore_ascii_case) == Some(true));
    let is_name = |other: &str| name_letters(other).eq(name.iter().copied());
    let by_name = ids(&|student| is_name(&student.name) || is_name(&student.imported_name));
    let by_both: Vec<_> = by_number.iter().copied().filter(|id| by_name.contains(id)).collect();
    // A seat number is often the end of the school's number.
    let could_be = ids(&|student| {
        by_name.contains(&student.id)
            && numbers(student, |a, b| a.ends_with(b) || b.ends_with(a)) != Some(false)
    });
    let has_name = given.name.chars().any(char::is_alphabetic) && given.number.as_ref() != Some(&given.name);
    match (by_number.as_slice(), by_both.as_slice(), could_be.as_slice()) {
        (_, &[id], _) => Match::Sure(id),
        (&[id], ..) if !has_name => Match::Sure(id),
        (_, [_, _, ..], _) => unsure(OwnerDoubt::Namesakes, by_both),
        ([_, ..], ..) => unsure(OwnerDoubt::Disagree, [by_name, by_number].concat()),
        (.., &[id]) => Match::Sure(id),
        (.., [_, _, ..]) => unsure(OwnerDoubt::Namesakes, could_be),
        _ if !by_name.is_empty() => unsure(OwnerDoubt::Disagree, by_name),
        _ => match ids(&|student| is_expected(student.id) && is_near(&letters(&student.name), &name)) {
            near if near.is_empty() => Match::Stranger,
            near => unsure(OwnerDoubt::SimilarName, near),
        },
    }
}

/// Matches many pupils without comparing each with the whole class.
pub struct ClassIndex<'a> {
    class: &'a [Student],
    by_number: HashMap<String, Vec<usize>>,
    /// By the sorted letters of a name, since a platform may put the surname first or last.
    by_letters: HashMap<Vec<char>, Vec<usize>>,
}

impl<'a> ClassIndex<'a> {
    pub fn new(class: &'a [Student]) -> Self {
        let mut index = Self { class, by_number: HashMap::new(), by_letters: HashMap::new() };
        for (place, student) in class.iter().enumerate() {
            if let Some(number) = &student.number {
                index.by_number.entry(digits(number).to_lowercase()).or_default().push(place);
            }
            for name in [&student.name, &student.imported_name] {
                index.by_letters.entry(sorted_letters(name)).or_default().push(place);
            }
        }
        index
    }

    /// As [`match_pupil`] does, for a whole sheet or folder: a near name is offered only if nobody else has it.
    pub fn match_rows(&self, rows: &[RosterEntry]) -> Vec<Match> {
        let mut matches: Vec<_> = rows.iter().map(|given| self.find(given)).collect();
        let taken: HashSet<_> = matches.iter().filter_map(Match::sure).collect();
        let free = self.class.iter().filter(|student| !taken.contains(&student.id));
        let free: Vec<_> = free.map(|student| (student.id, letters(&student.name))).collect();
        for (found, given) in matches.iter_mut().zip(rows).filter(|(found, _)| **found == Match::Stranger) {
            let name = letters(&given.name);
            let near = free.iter().filter(|(_, other)| is_near(other, &name));
            let candidates: Vec<_> = near.map(|(id, _)| *id).collect();
            if !candidates.is_empty() {
                *found = Match::Unsure(Whose { doubt: OwnerDoubt::SimilarName, candidates });
            }
        }
        matches
    }

    /// The places of those with the same number, and of those with the same letters.
    fn places(&self, given: &RosterEntry) -> [&[usize]; 2] {
        let number = given.number.as_deref().map(|number| digits(number).to_lowercase());
        let numbered = number.and_then(|number| self.by_number.get(&number));
        [numbered, self.by_letters.get(&sorted_letters(&given.name))]
            .map(|found| found.map_or(&[][..], Vec::as_slice))
    }

    /// All whom [`match_pupil`] could find by number or by name.
    pub fn likely(&self, given: &RosterEntry) -> Vec<Student> {
        let mut places = self.places(given).concat();
        places.sort_unstable();
        places.dedup();
        places.into_iter().map(|place| self.class[place].clone()).collect()
    }

    pub fn find(&self, given: &RosterEntry) -> Match {
        let [numbered, named] = self.places(given);
        if let &[place] = numbered {
            let student = &self.class[place];
            let is_long = student.number.as_ref().is_some_and(|number| number.len() >= SCHOOL_NUMBER_LENGTH);
            let is_alike = is_near(&letters(&student.name), &letters(&given.name));
            let has_no_name = student.number.as_ref() == Some(&student.name);
            if named.contains(&place) || (named.is_empty() && (is_long || is_alike || has_no_name)) {
                return Match::Sure(student.id);
            }
        }
        match_pupil(given, &self.likely(given), |_| false)
    }
}

impl fmt::Display for RosterEntry {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.number.as_ref().filter(|&number| *number != self.name) {
            Some(number) => write!(formatter, "{number} {}", self.name),
            None => formatter.write_str(&self.name),
        }
    }
}

impl From<&Student> for RosterEntry {
    fn from(student: &Student) -> Self {
        Self { number: student.number.clone(), name: student.name.clone() }
    }
}

fn sorted_letters(name: &str) -> Vec<char> {
    let mut letters = letters(name);
    letters.sort_unstable();
    letters
}

/// A sheet drops the zeros that a number begins with.
fn digits(number: &str) -> &str {
    Some(number.trim_start_matches('0')).filter(|rest| !rest.is_empty()).unwrap_or(number)
}

/// What two spellings of one name have in common.
pub fn name_letters(name: &str) -> impl Iterator<Item = char> {
    name.chars().filter(|character| character.is_alphanumeric()).flat_map(char::to_lowercase)
}

fn letters(name: &str) -> Vec<char> {
    name_letters(name).collect()
}

/// One character changed, added or dropped, with at least two in common: 李明 is not near 李伟.
fn is_near(a: &[char], b: &[char]) -> bool {
    let (start, end) = shared_ends(a, b);
    start + end >= 2 && a.len().max(b.len()) <= start + end + 1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_number_decides_then_the_name_and_otherwise_she_is_asked() {
        let pupils = [("0429", "张梓萌"), ("0430", "王伟"), ("0431", "王伟"), ("0432", "Ann Lee")];
        let student = |(id, (number, name)): (Id, (&str, &str))| Student {
            id,
            number: Some(number.into()),
            name: name.into(),
            imported_name: name.into(),
            listed: true,
        };
        let class: Vec<_> = (1..).zip(pupils).map(student).collect();
        let unsure = |doubt, candidates: &[Id]| Match::Unsure(Whose { doubt, candidates: candidates.into() });
        for (number, name, expected) in [
            (Some("429"), "张梓萌", Match::Sure(1)),
            (Some("29"), "张梓萌", Match::Sure(1)),
            (Some("0431"), "0431", Match::Sure(3)),
            (Some("0431"), "王伟", Match::Sure(3)),
            (None, "ann_lee", Match::Sure(4)),
            (None, "王伟", unsure(OwnerDoubt::Namesakes, &[2, 3])),
            (Some("0430"), "张梓萌", unsure(OwnerDoubt::Disagree, &[1, 2])),
            (Some("77"), "张梓萌", unsure(OwnerDoubt::Disagree, &[1])),
            (None, "张子萌", unsure(OwnerDoubt::SimilarName, &[1])),
            (None, "王芳", Match::Stranger),
        ] {
            let given = RosterEntry { number: number.map(Into::into), name: name.into() };
            assert_eq!(match_pupil(&given, &class, |_| true), expected, "{given:?}");
        }
    }
}
