//! Finds the sections, questions, options, marks and keys in a document's lines.
//!
//! Many lines start with a number: instructions, steps of an answer, rows of a table. So no line is judged
//! alone. `label` reads what each line could be, `sequence` picks the run of numbers that holds together,
//! `outline` nests the runs into headings and items, and `group` and `question` read what stands under them.

mod answer_key;
mod cues;
mod filled;
mod front;
mod group;
mod heading;
mod item;
mod key_entries;
mod key_start;
mod label;
mod marks;
mod options;
mod outline;
mod prepare;
mod question;
mod question_style;
mod rows;
mod sequence;

use zhupi_domain::paper::{Paper, Section};

pub use self::cues::is_page_number;
use self::front::Front;
pub use self::label::chinese_number;
use self::label::{Standing, Style};
pub use self::options::take_options;
use self::outline::Group;
use self::rows::Row;
pub use self::rows::tidy;
use crate::document::Line;

/// Whatever follows this many papers is read as one, without looking for its key.
const PAPERS_PER_FILE: usize = 100;

pub fn find(lines: Vec<Line>) -> Paper {
    let mut rest = prepare::rows(lines);
    let mut whole = take_paper(&mut rest, true);
    for count in 1..=PAPERS_PER_FILE {
        if rest.is_empty() {
            break;
        }
        // The first paper's full marks say nothing of the others.
        whole.stated_marks = None;
        whole.sections.extend(take_paper(&mut rest, count < PAPERS_PER_FILE).sections);
    }
    whole
}

/// Takes one paper and its key from the front of `rest`. A workbook holds many, each followed by its key.
fn take_paper(rest: &mut Vec<Row>, has_key: bool) -> Paper {
    let mut rows = std::mem::take(rest);
    let mut key = rows.split_off(if has_key { key_start::find(&rows) } else { rows.len() });
    *rest = key.split_off(key_start::next_paper(&rows, &key).unwrap_or(key.len()));
    let mut groups = outline::groups(&rows);
    if groups.iter().all(Group::is_empty) {
        // What looked like instructions is all there is.
        let labels = rows.iter_mut().filter(|row| row.answer.is_none()).flat_map(|row| &mut row.labels);
        labels
            .filter(|label| label.standing == Standing::Aside)
            .for_each(|label| label.standing = Standing::Firm);
        groups = outline::groups(&rows);
    }
    let front = Front::read(&rows, &groups);
    let mut paper = Paper { title: front.title.clone(), stated_marks: front.total, ..Paper::default() };
    let has_sections = groups.iter().any(|group| !group.items.is_empty());
    let mut numbers = Vec::new();
    let mut open = None;
    let mut lead = Vec::new();
    for group in &groups {
        let questions = group::questions(group, &lead, &front, has_sections);
        let labels_material = group.heading.as_ref().is_some_and(|heading| heading.style == Style::HanParen);
        if questions.is_empty() && labels_material {
            lead.extend_from_slice(group.rows);
        } else {
            lead.clear();
        }
        let heading = group.section.as_ref().filter(|_| has_sections);
        if heading.is_none() && questions.is_empty() {
            continue;
        }
        let id = Some(heading.map(|heading| heading.id));
        if std::mem::replace(&mut open, id) != id {
            let title = heading.map(|heading| heading.title.clone()).unwrap_or_default();
            let stated_marks = heading.and_then(|heading| heading.rubric.total);
            paper.sections.push(Section { title, stated_marks, questions: Vec::new() });
            numbers.push(heading.map(|heading| (heading.style, heading.value)));
        }
        if let Some(section) = paper.sections.last_mut() {
            section.questions.extend(questions);
        }
    }
    if paper.questions().next().is_none() {
        paper.sections = vec![Section { questions: group::unnumbered(&rows), ..Section::default() }];
        numbers = vec![None];
    }
    // Questions under headings without numbers are counted in order.
    let questions = paper.sections.iter_mut().flat_map(|section| section.questions.iter_mut().zip(1..));
    questions
        .filter(|(question, _)| question.number.is_empty())
        .for_each(|(question, place)| question.number = format!("{place}"));
    front.fill_marks(&mut paper);
    filled::lift_answers(&mut paper);
    answer_key::apply(&key, &mut paper, &numbers);
    paper
}

/// Whether the text starts with the number of a question or a section.
pub fn starts_question(text: &str) -> bool {
    let is_part = |style| {
        matches!(style, Style::Upper | Style::Lower | Style::LowerRoman | Style::Paren | Style::Circled)
    };
    label::read(&tidy(text)).iter().any(|label| label.standing == Standing::Firm && !is_part(label.style))
}

/// Whether the text starts with any number, an option's letter or an answer.
pub fn starts_item(text: &str) -> bool {
    let row = Row::new(Line::new(tidy(text)));
    row.answer.is_some_and(|(start, _)| start == 0)
        || row.labels.iter().any(|label| !matches!(label.standing, Standing::Blank | Standing::Bare))
}
