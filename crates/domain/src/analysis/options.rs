//! Who chose which option, and whether the key looks wrong.

use std::collections::{BTreeMap, HashMap};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::items::Counted;
use super::statistics::correlation;
use crate::score_sheet::{SheetQuestion, SheetStudent, half_width};

/// Every combination of five options, and a blank.
const MOST_OPTIONS: usize = 32;
/// Options that are written out are told from free answers by being few.
const MOST_TEXTS: usize = 6;
/// With fewer students, chance decides which option leads.
const FEWEST_STUDENTS: usize = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct OptionCount {
    /// Empty for no answer.
    pub option: String,
    pub is_key: bool,
    pub count: usize,
    pub share: f64,
    /// The shares of the upper and the lower group that chose it.
    pub upper: f64,
    pub lower: f64,
    /// Pearson's r between choosing it and the total of the other questions.
    pub rest_r: Option<f64>,
}

/// `c, a` is `AC`, and `B. 7` is `B`.
fn letters(answer: &str) -> Option<String> {
    let answer = half_width(answer).to_uppercase();
    let head = answer.trim_start_matches('(').split(['.', ')', ':']).next().unwrap_or_default();
    let mut letters: Vec<char> = head.chars().filter(|c| !" ,、;┋|".contains(*c)).collect();
    letters.sort_unstable();
    let are_options = letters.iter().all(|c| ('A'..='H').contains(c)) && letters.is_sorted_by(|a, b| a < b);
    let is_number = answer.len() == 1 && answer.starts_with(|c: char| c.is_ascii_digit());
    (!letters.is_empty() && are_options || is_number).then(|| letters.into_iter().collect())
}

fn option(answer: &str) -> String {
    let truth = match half_width(answer).to_lowercase().as_str() {
        "√" | "✓" | "✔" | "对" | "正确" | "t" | "true" => Some("√"),
        "×" | "✗" | "✘" | "x" | "错" | "错误" | "f" | "false" => Some("×"),
        _ => None,
    };
    let lettered = letters(answer).filter(|letters| letters != "F");
    lettered.or(truth.map(Into::into)).unwrap_or_else(|| answer.trim().to_owned())
}

/// Marks, all or nothing, each question that has a key and choices but no marks at all.
pub fn mark_by_key(questions: &mut [SheetQuestion], students: &mut [SheetStudent]) {
    for (at, question) in questions.iter_mut().enumerate() {
        let Some(key) = question.key.as_deref().map(option).filter(|key| is_label(key)) else { continue };
        if students.iter().all(|it| it.marks[at].is_none())
            && students.iter().any(|it| it.answers[at].is_some())
        {
            let max = *question.max.get_or_insert(1.0);
            for student in students.iter_mut().filter(|student| !student.absent) {
                let is_right = student.answers[at].as_deref().is_some_and(|answer| option(answer) == key);
                student.marks[at] = Some(if is_right { max } else { 0.0 });
            }
        }
    }
}

fn is_label(option: &str) -> bool {
    letters(option).is_some() || matches!(option, "√" | "×")
}

/// The options of the question `at` among all who have a mark for it, and the one that is likelier right than
/// the key. `rest` holds the counted students' totals without it.
pub(super) fn count(
    question: &SheetQuestion,
    at: usize,
    present: &[&SheetStudent],
    counted: &Counted,
    rest: &[f64],
) -> (Vec<OptionCount>, Option<String>) {
    let mut spellings = HashMap::<&str, String>::new();
    let mut marks: BTreeMap<String, Vec<f64>> = BTreeMap::new();
    for (answer, mark) in present.iter().filter_map(|student| answer_and_mark(student, at)) {
        let option = spellings.entry(answer).or_insert_with(|| option(answer));
        marks.entry(option.clone()).or_default().push(mark);
        if marks.len() > MOST_OPTIONS {
            return Default::default();
        }
    }
    if !are_choices(&marks) {
        return Default::default();
    }
    let key = question.key.as_deref().map(option).filter(|key| is_label(key));
    marks.extend(key.clone().filter(|key| !marks.contains_key(key)).map(|key| (key, Vec::new())));
    let (best, students) =
        (marks.values().flatten().copied().fold(0.0, f64::max), marks.values().flatten().count());
    let chosen = |student| answer_and_mark(student, at).map(|(answer, _)| &spellings[answer]);
    let choices: Vec<Option<&String>> = counted.students.iter().copied().map(chosen).collect();
    let describe = |(option, marks): (String, Vec<f64>)| {
        let chose: Vec<f64> = choices.iter().map(|&choice| f64::from(choice == Some(&option))).collect();
        let [upper, lower] = [&counted.upper, &counted.lower]
            .map(|group| group.iter().zip(&chose).map(|(a, b)| a * b).sum::<f64>() + 0.0);
        let earns_most = best > 0.0 && marks.iter().all(|&mark| mark == best);
        OptionCount {
            is_key: key.as_ref().map_or(earns_most, |key| *key == option),
            option,
            count: marks.len(),
            share: marks.len() as f64 / students as f64,
            upper,
            lower,
            rest_r: correlation(&chose, rest),
        }
    };
    let mut options: Vec<OptionCount> = marks.into_iter().map(describe).collect();
    options.sort_by_key(|it| {
        (it.option.is_empty(), if is_label(&it.option) { it.option.len() } else { usize::MAX })
    });
    let likelier = likelier_key(&options, rest.len()).filter(|_| rest.len() >= FEWEST_STUDENTS);
    (options, likelier)
}

/// A mark without an answer is a blank only if it is no gain.
fn answer_and_mark(student: &SheetStudent, at: usize) -> Option<(&str, f64)> {
    let (mark, answer) = (student.marks[at]?, student.answers.get(at)?.as_deref());
    Some((answer.or((mark <= 0.0).then_some(""))?, mark))
}

/// `marks` holds those of the students who gave each answer.
fn are_choices(marks: &BTreeMap<String, Vec<f64>>) -> bool {
    let given = || marks.iter().filter(|(option, _)| !option.is_empty());
    let answered: usize = given().map(|(_, marks)| marks.len()).sum();
    let lettered: usize = given().filter(|(option, _)| is_label(option)).map(|(_, marks)| marks.len()).sum();
    let decides_mark = given().all(|(_, marks)| marks.iter().all(|mark| *mark == marks[0]));
    let are_texts = (2..=MOST_TEXTS.min(answered / 3)).contains(&given().count()) && decides_mark;
    lettered * 5 > answered * 4 || are_texts
}

/// A hard question's favourite wrong option draws the weaker students. A wrong key shows as a favourite that
/// draws the stronger ones while the key does not, or as one that nearly everybody chose.
fn likelier_key(options: &[OptionCount], students: usize) -> Option<String> {
    let key = options.iter().filter(|it| it.is_key).max_by_key(|it| it.count)?;
    let rival = options.iter().filter(|it| !it.is_key && !it.option.is_empty()).max_by_key(|it| it.count)?;

    let [key_r, rival_r] = [key, rival].map(|it| it.rest_r.unwrap_or_default());
    // The difference of two correlations has a standard error of about √(2 ÷ n).
    let lead = (rival_r - key_r) * (students as f64 / 2.0).sqrt();
    let draws_stronger = rival.count > key.count && rival_r >= 0.1 && key_r < 0.1 && lead >= 1.5;
    let is_overwhelming = rival.share >= 0.7 && key.share <= 0.15 && lead > -1.0;
    (draws_stronger || is_overwhelming).then(|| rival.option.clone())
}
