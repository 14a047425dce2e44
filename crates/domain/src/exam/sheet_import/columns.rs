//! Which of the exam's questions each of a sheet's goes to.

use std::collections::HashSet;

use super::{ImportAsk, ImportChoices, Landing, MatchedQuestion, QuestionTarget, Standing};
use crate::exam::numbering::{Level, Named, align, is_running, is_within, levels};
use crate::exam::printed::free_number;
use crate::exam::{ExamQuestion, is_full_marks, rounded};
use crate::score_sheet::{ScoreSheet, SheetQuestion};

/// A shorter header, such as 单选题, does not tell one question from another.
const TELLING_LENGTH: usize = 6;

pub struct Matched {
    pub questions: Vec<MatchedQuestion>,
    pub landings: Vec<Landing>,
    pub replaced: Vec<String>,
    pub asks: Vec<ImportAsk>,
}

#[derive(Clone, PartialEq)]
enum Goal {
    Standing(usize),
    /// With the standing questions that it is a part, or the whole, of.
    New(Vec<usize>),
    Skip,
    Ask,
}

pub fn matched(sheet: &ScoreSheet, standing: &Standing, choices: &ImportChoices) -> Matched {
    let mut taken: HashSet<_> = standing.questions.iter().map(|question| question.number.clone()).collect();
    let mut matched =
        Matched { questions: Vec::new(), landings: Vec::new(), replaced: Vec::new(), asks: Vec::new() };
    for (column, (own, goal)) in sheet.questions.iter().zip(goals(sheet, standing, choices)).enumerate() {
        let target = match goal {
            Goal::Standing(index) => {
                let question = standing.questions[index].clone();
                let target = QuestionTarget::Question { number: question.number.clone() };
                match matched.landings.iter_mut().find(|landing| landing.standing == Some(index)) {
                    Some(landing) => landing.columns.push(column),
                    None => {
                        let columns = vec![column];
                        matched.landings.push(Landing {
                            question,
                            standing: Some(index),
                            instead_of: None,
                            columns,
                        });
                    }
                }
                Some(target)
            }
            Goal::New(kin) => {
                let relatives: Vec<_> = kin.iter().map(|&index| &standing.questions[index]).collect();
                matched.replaced.extend(relatives.iter().map(|relative| relative.number.clone()));
                let mut question = instead_of(&relatives, &own.number);
                question.number = free_number(&own.number, &mut taken);
                let instead_of = kin.first().copied();
                matched.landings.push(Landing {
                    question,
                    standing: None,
                    instead_of,
                    columns: vec![column],
                });
                Some(QuestionTarget::New)
            }
            Goal::Skip => Some(QuestionTarget::Skip),
            Goal::Ask => {
                matched.asks.push(ImportAsk::WhichQuestion { question: own.number.clone() });
                None
            }
        };
        let marks = sheet.students.iter().filter_map(|student| student.marks[column]);
        let (number, highest) = (own.number.clone(), marks.max_by(f64::total_cmp));
        matched.questions.push(MatchedQuestion {
            number,
            target,
            max: own.max,
            key: own.key.clone(),
            highest,
        });
    }
    matched.replaced.dedup();
    for landing in &mut matched.landings {
        matched.asks.extend(take_from_sheet(landing, sheet, choices));
        if let [column] = landing.columns[..] {
            matched.questions[column].max = landing.question.max;
            matched.questions[column].key = landing.question.key().map(Into::into);
        }
    }
    matched
}

fn goals(sheet: &ScoreSheet, standing: &Standing, choices: &ImportChoices) -> Vec<Goal> {
    let these: Vec<Named> =
        sheet.questions.iter().map(|q| (&*q.number, q.text.as_deref().unwrap_or_default())).collect();
    let those: Vec<Named> = standing.questions.iter().map(|q| (&*q.number, &*q.text)).collect();
    let mut places = align(&these, &those, TELLING_LENGTH);
    // A sheet often numbers straight through a paper that has parts, or sections that each count from one.
    if these.len() == those.len()
        && standing.has_paper
        && places.contains(&None)
        && is_running(these.iter().map(|named| named.0))
    {
        places = (0..these.len()).map(Some).collect();
    }
    let choose = |(number, _): &Named, place: Option<usize>| match choices.questions.get(*number) {
        Some(QuestionTarget::Question { number }) => {
            Some(those.iter().position(|named| named.0 == number).map_or(Goal::Ask, Goal::Standing))
        }
        Some(QuestionTarget::New) => Some(Goal::New(Vec::new())),
        Some(QuestionTarget::Skip) => Some(Goal::Skip),
        None => place.map(Goal::Standing),
    };
    let chosen: Vec<_> = these.iter().zip(places).map(|(named, place)| choose(named, place)).collect();
    let numbers: Vec<_> = those.iter().map(|named| levels(named.0)).collect();
    let is_free =
        |index: usize| standing.responses[index].is_empty() && !chosen.contains(&Some(Goal::Standing(index)));
    let by_kin = |number: Vec<Level>| {
        let whole = numbers.iter().position(|whole| is_within(&number, "", whole));
        let is_part =
            |&index: &usize| is_within(&numbers[index], &standing.questions[index].section, &number);
        let parts: Vec<_> = (0..numbers.len()).filter(is_part).collect();
        match whole {
            Some(whole) if is_free(whole) => Goal::New(vec![whole]),
            Some(whole) if !chosen.contains(&Some(Goal::Standing(whole))) => Goal::Standing(whole),
            Some(_) => Goal::Ask,
            None if parts.is_empty() && standing.has_paper => Goal::Ask,
            None if parts.iter().all(|&part| is_free(part)) => Goal::New(parts),
            None => Goal::Ask,
        }
    };
    these
        .iter()
        .zip(&chosen)
        .map(|(named, goal)| goal.clone().unwrap_or_else(|| by_kin(levels(named.0))))
        .collect()
}

/// What a new question inherits from those that give way to it.
fn instead_of(relatives: &[&ExamQuestion], number: &str) -> ExamQuestion {
    let Some(first) = relatives.first() else { return ExamQuestion::default() };
    let is_part = is_within(&levels(number), "", &levels(&first.number));
    ExamQuestion {
        section: first.section.clone(),
        max: relatives.iter().map(|part| part.max).sum::<Option<f64>>().filter(|_| !is_part).map(rounded),
        source: first.source.filter(|_| relatives.iter().all(|other| other.source == first.source)),
        ..ExamQuestion::default()
    }
}

/// Her corrections win, then what the exam has, then what the sheet states.
fn take_from_sheet(landing: &mut Landing, sheet: &ScoreSheet, choices: &ImportChoices) -> Option<ImportAsk> {
    let Landing { question, columns, .. } = landing;
    let own = &sheet.questions[columns[0]];
    let corrections = &choices.corrections;
    if columns.len() == 1 {
        let key = corrections.keys.get(&own.number).or(own.key.as_ref().filter(|_| question.key().is_none()));
        question.scheme.set_key(key.map_or("", String::as_str));
        for (kept, stated) in [(&mut question.text, &own.text), (&mut question.section, &own.section)] {
            if let Some(stated) = stated.as_ref().filter(|_| kept.is_empty()) {
                kept.clone_from(stated);
            }
        }
    }
    let max_of = |own: &SheetQuestion| corrections.maxima.get(&own.number).copied().or(own.max);
    let stated =
        columns.iter().map(|&column| max_of(&sheet.questions[column])).sum::<Option<f64>>().map(rounded);
    let is_corrected = corrections.maxima.contains_key(&own.number);
    match (stated.filter(|&max| is_full_marks(max)), question.max) {
        (Some(sheet), Some(exam)) if (sheet - exam).abs() > 0.005 && !is_corrected => {
            return Some(ImportAsk::WhichFullMarks { question: own.number.clone(), sheet, exam });
        }
        (Some(max), exam) if is_corrected || exam.is_none() => question.max = Some(max),
        _ => {}
    }
    let unstated = columns
        .iter()
        .map(|&column| &sheet.questions[column])
        .find(|own| max_of(own).is_none())
        .unwrap_or(own);
    question.max.is_none().then(|| ImportAsk::FullMarks { question: unstated.number.clone() })
}
