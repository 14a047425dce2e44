//! A sheet of tags, and which questions its numbers name.

use std::collections::HashMap;

use crate::exam::numbering::{Level, levels, section_numeral};
use crate::topics::{TagKind, Tags};

#[derive(Clone, Debug, PartialEq)]
pub struct TagRow {
    /// One number: `7`, `7(1)`, `二、3`, or `二` for a whole section.
    pub number: String,
    pub tags: Tags,
}

/// The questions of a paper or exam, by number.
pub struct Numbers {
    /// A number with the questions that have it, and with those that are parts of it.
    exact: HashMap<Vec<Level>, Vec<usize>>,
    within: HashMap<Vec<Level>, Vec<usize>>,
    has_sections: bool,
    count: usize,
}

impl Numbers {
    /// Takes each question's section title and number.
    pub fn new<'a>(questions: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        let mut numbers =
            Self { exact: HashMap::new(), within: HashMap::new(), has_sections: false, count: 0 };
        for (section, number) in questions {
            let own = levels(number);
            let numeral =
                section_numeral(section).filter(|_| !matches!(own.first(), Some(Level::Section(_))));
            let full = numeral.map(|numeral| [levels(numeral), own.clone()].concat());
            for spelling in full.into_iter().chain([own]) {
                numbers.has_sections |= matches!(spelling.first(), Some(Level::Section(_)));
                for length in 1..spelling.len() {
                    numbers.within.entry(spelling[..length].to_vec()).or_default().push(numbers.count);
                }
                numbers.exact.entry(spelling).or_default().push(numbers.count);
            }
            numbers.count += 1;
        }
        numbers
    }

    /// A section or a whole names its parts, and a part the question that holds it. A number that several
    /// sections have names nothing.
    pub fn find(&self, number: &str) -> &[usize] {
        let mut number = levels(number);
        if !self.has_sections && matches!(number[..], [Level::Section(_), _, ..]) {
            number.remove(0);
        }
        let exact = |length: usize| self.exact.get(&number[..length]);
        let whole = || (1..number.len()).rev().find_map(exact);
        match (exact(number.len()), self.within.get(&number)) {
            (None, Some(parts)) => parts,
            (found, _) => found.or_else(whole).filter(|found| found.len() == 1).map_or(&[], Vec::as_slice),
        }
    }

    /// The tags of each question, and the numbers that name none.
    pub fn assign(&self, rows: &[TagRow]) -> (Vec<Tags>, Vec<String>) {
        let count = |row: &TagRow| match levels(&row.number)[..] {
            [Level::Count(count)] => (count as usize).checked_sub(1),
            _ => None,
        };
        // A sheet may count straight through a paper whose sections each count from one.
        let counts_through = rows.iter().all(|row| count(row).is_some())
            && rows.iter().filter_map(count).max().is_some_and(|last| last + 1 == self.count)
            && rows.iter().any(|row| self.find(&row.number).is_empty())
            && self.exact.keys().all(|number| number.len() == 1 || matches!(number[0], Level::Section(_)))
            && !self.exact.contains_key(&[Level::Count(self.count as u32)][..]);
        let mut assigned = vec![Tags::default(); self.count];
        let mut unknown = Vec::new();
        for row in rows {
            let place = count(row).filter(|_| counts_through);
            let found = if counts_through { place.as_slice() } else { self.find(&row.number) };
            if found.is_empty() {
                unknown.push(row.number.clone());
            }
            for (&index, kind) in found.iter().flat_map(|index| TagKind::ALL.map(|kind| (index, kind))) {
                row.tags.of(kind).iter().for_each(|name| assigned[index].add(kind, name));
            }
        }
        unknown.dedup();
        (assigned, unknown)
    }
}
