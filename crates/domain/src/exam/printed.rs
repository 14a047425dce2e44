//! What a paper offers to be marked, and how an exam's questions follow it.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::numbering::{Named, align, is_running, is_within, levels, section_numeral};
use super::{ExamQuestion, is_full_marks, rounded};
use crate::paper::{Choice, Question};
use crate::stored_paper::StoredSection;
use crate::workspace::Id;

/// A section, question or part, as the paper has it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Printed {
    pub number: String,
    pub section: String,
    pub text: String,
    pub options: Vec<Choice>,
    pub max: Option<f64>,
    pub key: Option<String>,
    /// Its question's answer type says nothing about a part.
    pub is_part: bool,
}

#[derive(Clone, Debug)]
pub struct Markable {
    pub printed: Printed,
    /// The paper's question that it is, or is a part of.
    pub source: Option<Id>,
    /// Its section's index, its question's, its part's, and so on.
    pub path: Vec<usize>,
    /// Marked by itself, unless a sheet has marks for its parts or for the whole around it.
    pub is_usual: bool,
}

/// In the paper's order, each whole before its parts. No number comes twice.
pub fn markables(sections: &[StoredSection]) -> Vec<Markable> {
    let mut seen = HashSet::new();
    let restarts =
        !sections.iter().flat_map(|section| &section.questions).all(|q| seen.insert(&q.content.number));
    let mut found = Vec::new();
    for (index, section) in sections.iter().enumerate() {
        let numeral = section_numeral(&section.title);
        if let Some(numeral) =
            numeral.filter(|numeral| section.questions.iter().all(|q| q.content.number != *numeral))
        {
            let max = section.stated_marks.or_else(|| section.questions.iter().map(|q| q.marks).sum());
            let (number, title) = (numeral.to_owned(), section.title.clone());
            let printed = Printed { number, section: title, max: checked(max), ..Printed::default() };
            let source = section.questions.first().filter(|_| section.questions.len() == 1).map(|q| q.id);
            found.push(Markable { printed, source, path: vec![index], is_usual: false });
        }
        let prefix = numeral.map_or_else(|| (index + 1).to_string(), str::to_owned);
        for (place, question) in section.questions.iter().enumerate() {
            let number = match own_number(&question.content, place) {
                own if restarts && Some(&*own) != numeral => format!("{prefix}.{own}"),
                own => own,
            };
            let printed = Printed { number, section: section.title.clone(), ..Printed::default() };
            let whole =
                Markable { printed, source: Some(question.id), path: vec![index, place], is_usual: true };
            descend(&question.content, whole, &mut found);
        }
    }
    let mut taken = HashSet::new();
    for markable in &mut found {
        markable.printed.number = free_number(&markable.printed.number, &mut taken);
    }
    found
}

/// Where in `offered` each of an exam's questions stands now, and where those that were `left_out` do.
/// `earlier` holds each question as the paper last had it.
pub fn places_in_paper(
    own: &[ExamQuestion],
    earlier: &[Option<Printed>],
    left_out: &[Printed],
    offered: &[Markable],
) -> (Vec<Option<usize>>, Vec<usize>) {
    let wording = |printed: &Printed| {
        let options = printed.options.iter().map(|choice| choice.text.as_str());
        (printed.number.clone(), std::iter::once(printed.text.as_str()).chain(options).collect::<String>())
    };
    let known = |(question, before): (&ExamQuestion, &Option<Printed>)| {
        before.as_ref().map_or_else(|| (question.number.clone(), question.text.clone()), wording)
    };
    let these: Vec<_> = own.iter().zip(earlier).map(known).chain(left_out.iter().map(wording)).collect();
    let those: Vec<_> = offered.iter().map(|markable| wording(&markable.printed)).collect();
    let [these, those] =
        [&these, &those].map(|list| list.iter().map(|(a, b)| (&**a, &**b)).collect::<Vec<Named>>());
    let mut places = align(&these, &those, 1);
    let usual: Vec<_> = (0..offered.len()).filter(|&place| offered[place].is_usual).map(Some).collect();
    let is_unlinked = earlier.iter().all(Option::is_none) && left_out.is_empty();
    if is_unlinked
        && usual.len() == own.len()
        && places.contains(&None)
        && is_running(these.iter().map(|own| own.0))
    {
        places = usual;
    }
    let left_places = places.split_off(own.len());
    (places, left_places.into_iter().flatten().collect())
}

/// The question of the paper that this one is a part of, where a sheet has finer parts than the paper.
pub fn whole_around(question: &ExamQuestion, offered: &[Markable]) -> Option<usize> {
    let number = levels(&question.number);
    offered.iter().rposition(|whole| whole.is_usual && is_within(&number, "", &levels(&whole.printed.number)))
}

/// `number`, with as many primes as set it apart from those `taken`, among which it then is.
pub fn free_number(number: &str, taken: &mut HashSet<String>) -> String {
    let mut number = number.to_owned();
    while !taken.insert(number.clone()) {
        number.push('′');
    }
    number
}

/// Parts are marked one by one where each has its own marks.
fn descend(question: &Question, mut whole: Markable, found: &mut Vec<Markable>) {
    let in_parts =
        !question.parts.is_empty() && question.parts.iter().all(|part| part.full_marks().is_some());
    let lead = std::mem::take(&mut whole.printed.text);
    let after_lead = |text: &str| format!("{lead}\n{text}").trim().to_owned();
    let stem = if question.parts.is_empty() { question.text.clone() } else { question.printed() };
    let printed = Printed {
        text: after_lead(&stem),
        options: question.options.clone(),
        max: checked(question.full_marks()),
        key: key_of(question),
        ..whole.printed.clone()
    };
    found.push(Markable { printed, is_usual: whole.is_usual && !in_parts, ..whole.clone() });
    for (place, part) in question.parts.iter().enumerate() {
        let number = format!("{}({})", whole.printed.number, own_number(part, place));
        let printed =
            Printed { number, text: after_lead(&question.text), is_part: true, ..whole.printed.clone() };
        let path = [&whole.path[..], &[place]].concat();
        descend(part, Markable { printed, path, is_usual: whole.is_usual && in_parts, ..whole }, found);
    }
}

fn own_number(question: &Question, place: usize) -> String {
    Some(question.number.trim())
        .filter(|own| !own.is_empty())
        .map_or_else(|| (place + 1).to_string(), Into::into)
}

fn key_of(question: &Question) -> Option<String> {
    let of_parts =
        || question.parts.iter().map(key_of).collect::<Option<Vec<_>>>().map(|keys| keys.join("\n"));
    question.key.clone().or_else(of_parts).map(|key| key.trim().to_owned()).filter(|key| !key.is_empty())
}

fn checked(max: Option<f64>) -> Option<f64> {
    max.filter(|&max| is_full_marks(max)).map(rounded)
}

impl Markable {
    pub fn overlaps(&self, other: &Self) -> bool {
        self.path.starts_with(&other.path) || other.path.starts_with(&self.path)
    }

    pub fn question(&self) -> ExamQuestion {
        let mut question = ExamQuestion { source: self.source, ..ExamQuestion::default() };
        question.follow(None, &self.printed, None);
        question
    }
}

impl ExamQuestion {
    /// Takes what has changed in the paper since it read `before`, and keeps the teacher's other edits.
    /// The full marks never fall below `highest`, the highest mark given.
    pub fn follow(&mut self, before: Option<&Printed>, now: &Printed, highest: Option<f64>) {
        let blank = Printed::default();
        let old = before.unwrap_or(&blank);
        let texts = [
            (&mut self.number, &old.number, &now.number),
            (&mut self.section, &old.section, &now.section),
            (&mut self.text, &old.text, &now.text),
        ];
        for (own, _, new) in texts.into_iter().filter(|(_, old, new)| old != new) {
            own.clone_from(new);
        }
        self.options.clone_from(&now.options);
        // Marks that were given before the paper was linked were given out of the exam's own full marks.
        let fits = |max| highest.is_none_or(|highest| before.is_some() && highest <= max);
        if now.max != old.max && now.max.is_some_and(fits) {
            self.max = now.max;
        }
        if self.key() == old.key.as_deref()
            && let Some(key) = &now.key
        {
            self.scheme.set_key(key);
        }
    }
}
