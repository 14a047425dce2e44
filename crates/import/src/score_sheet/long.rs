//! A sheet with a row for each answer.

use std::collections::{BTreeMap, HashMap, HashSet};

use zhupi_domain::score_sheet::{ColumnRole, SheetCorrections, SheetProblem, half_width};

use super::frame::Frame;
use super::header::Line;
use super::heading::Heading;
use super::records::{Cell, Entry, Gathered, Record, check_size, mark_in};
use super::{numbering, vocabulary, who};
use crate::pupil_columns::plain_header;
use crate::source::Reading;

type Roles = BTreeMap<usize, ColumnRole>;

/// `None` unless a column says which question a row is about, and another holds its mark or answer.
pub fn roles(frame: &Frame, corrections: &SheetCorrections) -> Option<Roles> {
    let headed = |test: fn(&str) -> bool| {
        frame.columns.iter().copied().filter(move |&it| test(&frame.header_text(it)))
    };
    // Of `Question ID` and `Question`, the shorter cells are the numbers.
    let length = |&column: &usize| frame.cells(column).take(50).map(str::len).max().unwrap_or(usize::MAX);
    let question = headed(vocabulary::names_question_number)
        .next()
        .or_else(|| headed(vocabulary::names_question).min_by_key(length));
    let mut roles = Roles::new();
    for &column in &frame.columns {
        let header = frame.header_text(column);
        let role = match who::role(&frame.who, column) {
            Some(role) => role,
            None if question == Some(column) => ColumnRole::Question,
            None if vocabulary::names_question(&header) && !plain_header(&header).ends_with("id") => {
                ColumnRole::QuestionText
            }
            None if plain_header(&header) == "correct" => ColumnRole::Mark,
            None => {
                let facet = vocabulary::facet(&header).filter(|role| *role != ColumnRole::Ignored);
                facet.or_else(|| vocabulary::column(&header)).unwrap_or(ColumnRole::Ignored)
            }
        };
        roles.insert(column, role);
    }
    // Beside 学生答案, a plain 答案 is the key.
    let answers: Vec<usize> =
        roles.iter().filter(|(_, role)| **role == ColumnRole::Answer).map(|(column, _)| *column).collect();
    if answers.len() > 1 {
        let is_plain =
            |column: &usize| matches!(&*plain_header(&frame.header_text(*column)), "答案" | "answer");
        roles.extend(answers.into_iter().find(is_plain).map(|column| (column, ColumnRole::Key)));
    }
    let is_asked = corrections.columns.iter().any(|it| it.role == ColumnRole::Question);
    for corrected in corrections.columns.iter().filter(|it| frame.columns.contains(&it.index)) {
        roles
            .values_mut()
            .filter(|role| **role == corrected.role)
            .for_each(|role| *role = ColumnRole::Ignored);
        roles.insert(corrected.index, corrected.role);
    }
    let asked = *roles.iter().find(|(_, role)| **role == ColumnRole::Question)?.0;
    let has_results = roles.values().any(|role| matches!(role, ColumnRole::Mark | ColumnRole::Answer));
    let repeats =
        |column: usize| frame.cells(column).collect::<HashSet<_>>().len() < frame.cells(column).count();
    let is_long =
        frame.who.number.or(frame.who.name).is_some_and(|student| repeats(student) || repeats(asked));
    (is_asked || has_results && is_long).then_some(roles)
}

pub fn gather(frame: &Frame, roles: Roles) -> Reading<Gathered<'_>> {
    let cell = |line, role| {
        let mut columns = roles.iter().rev().filter(|(_, it)| **it == role);
        columns.find_map(|(&column, _)| Cell::of(line, column))
    };
    let text = |line, role| cell(line, role).map(|cell| cell.text().trim().to_owned());
    let mut gathered = Gathered::new(frame);
    let (mut headings, mut by_label, mut by_identity) =
        (Vec::<Heading>::new(), HashMap::new(), HashMap::new());
    let mut students: Vec<Vec<(&Line, Option<usize>)>> = Vec::new();
    let mut by_student = HashMap::new();
    let mut student = None;
    for line in &frame.lines {
        let label = text(line, ColumnRole::Question)
            .filter(|label| vocabulary::column(label) != Some(ColumnRole::Total));
        let question = label.map(|label| {
            *by_label.entry(label).or_insert_with_key(|label| {
                let heading = Heading::of(label);
                let heading = if heading.number.is_some() {
                    heading
                } else {
                    Heading { text: label.clone(), ..heading }
                };
                *by_identity.entry(numbering::identity(&heading)).or_insert_with(|| {
                    headings.push(heading);
                    headings.len() - 1
                })
            })
        });
        if let Some(heading) = question.map(|at| &mut headings[at]) {
            heading.max = heading.max.or_else(|| mark_in(cell(line, ColumnRole::Max)?.text()));
            heading.key = heading.key.take().or_else(|| text(line, ColumnRole::Key));
        }
        // A student's cell may be merged over all of her rows.
        if frame.names_somebody(line) {
            let identity =
                (who::id(&frame.who, line)?, frame.who.name(&line.cells), text(line, ColumnRole::Class));
            student = Some(*by_student.entry(identity).or_insert_with(|| {
                students.push(Vec::new());
                students.len() - 1
            }));
        }
        if let Some(student) = student {
            students[student].push((line, question));
        }
    }
    check_size(students.len(), headings.len())?;
    numbering::settle(&mut headings.iter_mut().collect::<Vec<_>>());
    let is_part = |at: &usize| headings.iter().any(|whole| numbering::is_part_of(&headings[*at], whole));
    let kept: Vec<usize> = (0..headings.len()).filter(|at| !is_part(at)).collect();
    let (questions, order) = numbering::questions(&kept.iter().map(|&at| &headings[at]).collect::<Vec<_>>());
    let places: HashMap<usize, usize> =
        order.iter().enumerate().map(|(place, &at)| (kept[at], place)).collect();
    gathered.questions = order.iter().map(|&at| questions[at].clone()).collect();

    for rows in students {
        let mut entries = vec![Entry::default(); order.len()];
        let mut first_rows = HashMap::new();
        for (line, place) in
            rows.iter().filter_map(|(line, question)| Some((*line, *places.get(&(*question)?)?)))
        {
            let question = &mut gathered.questions[place];
            question.text = question.text.take().or_else(|| text(line, ColumnRole::QuestionText));
            let entry = Entry { mark: cell(line, ColumnRole::Mark), answer: cell(line, ColumnRole::Answer) };
            let first_row = *first_rows.entry(place).or_insert(line.number);
            if entries[place].mark.or(entries[place].answer).is_none() {
                entries[place] = entry;
            } else if let Some(again) = entry.mark.or(entry.answer) {
                let student =
                    [frame.who.number, frame.who.name].into_iter().find_map(|it| rows[0].0.cell(it?));
                let (student, question) = (half_width(student.unwrap_or_default()), question.number.clone());
                gathered.warnings.push(again.warning(SheetProblem::AnswerTwice {
                    student,
                    question,
                    first_row,
                }));
            }
        }
        gathered.records.push(Record { lines: rows.into_iter().map(|(line, _)| line).collect(), entries });
    }
    gathered.columns = roles.iter().map(|(&column, &role)| (column, role, None)).collect();
    Ok(gathered)
}
