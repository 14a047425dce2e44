//! The questions under one heading, with the passages, marks and keys that they share.

use zhupi_domain::paper::Question;

use super::front::Front;
use super::heading::Heading;
use super::item::Item;
use super::label::Style;
use super::options::take_options;
use super::outline::Group;
use super::question::{self, text_of};
use super::rows::Row;
use super::{answer_key, cues, marks};

/// Every question holds a copy of its passage, so one passage serves only so many.
const QUESTIONS_PER_PASSAGE: usize = 30;

/// `lead` is material that stood under earlier headings which had no questions of their own.
pub fn questions(group: &Group, lead: &[Row], front: &Front, has_sections: bool) -> Vec<Question> {
    let mut rubric = group.inherited.clone().or(&front.rubric);
    rubric.total = group.heading.as_ref().and_then(|heading| heading.rubric.total);
    let mut questions = match &group.heading {
        Some(heading) if group.is_question => whole(heading, group.rows, rubric.each, has_sections),
        _ if group.items.is_empty() => return Vec::new(),
        _ => numbered(group, &rubric, if group.heading.is_some() { lead } else { &front.scenario }),
    };
    answer_key::share_out(&mut questions);
    answer_key::apply_tables(group.rows, &mut questions);
    rubric.share_out(&mut questions);
    questions
}

/// A heading with no numbered items is one question, unless its rows are choice questions that lost their numbers.
fn whole(heading: &Heading, rows: &[Row], each: Option<f64>, has_sections: bool) -> Vec<Question> {
    if heading.is_title && heading.rubric.counts_questions() {
        let mut listed = unnumbered(rows);
        let expected =
            heading.rubric.count.or(heading.rubric.total.zip(each).map(|(total, each)| total / each));
        if listed.len() > 1
            && (expected == Some(listed.len() as f64)
                || listed.iter().all(|question| !question.options.is_empty()))
        {
            listed.iter_mut().for_each(|question| question.marks = question.marks.or(each));
            return listed;
        }
    }
    let says_only_its_name = has_sections && heading.only_names_kind() && !rows.is_empty();
    let first = if says_only_its_name { heading.row.with_text("") } else { heading.row.clone() };
    let mut question = question::read(&heading.number, &first, rows, heading.rubric.total.or(each));
    question.marks = heading.rubric.total.or(question.marks);
    vec![question]
}

#[derive(Default)]
struct Passage {
    text: String,
    pictures: Vec<usize>,
    last_number: Option<u32>,
    served: usize,
}

impl Passage {
    fn of(rows: &[Row]) -> Self {
        let is_directions = |row: &&Row| {
            cues::is_instruction(row.text()) && row.text().len() < 300
                || marks::Rubric::states_each(row.text())
                || pattern!(r"^Directions|^听下面|选出.*最佳选项|在空白处填入|^\s*[(（][^()（）]*[)）]$")
                    .is_match(row.text())
        };
        // A worked example ends the directions; nothing after it is material.
        let is_example = |row: &Row| pattern!(r"^\s*(例如?|Example)[:：]").is_match(row.text());
        let mut kept: Vec<Row> = rows.iter().skip_while(is_directions).cloned().collect();
        if kept.first().is_some_and(is_example)
            || kept.iter().all(|row| super::key_entries::is_table_row(row.text()))
        {
            kept.clear();
        }
        let text = text_of(&kept);
        Self {
            last_number: cues::passage_range(&text).map(|range| *range.end()),
            text: if text.chars().count() > 8 { text } else { String::new() },
            pictures: rows.iter().flat_map(|row| row.line.pictures.iter().copied()).collect(),
            served: 0,
        }
    }

    fn serve(&mut self, question: &mut Question, number: u32) {
        self.served += 1;
        if self.served <= QUESTIONS_PER_PASSAGE && self.last_number.is_none_or(|last| number <= last) {
            question.passage = (!self.text.is_empty()).then(|| self.text.clone());
            if question.passage.is_some() || self.served == 1 {
                question.pictures.extend(&self.pictures);
            }
        }
    }
}

fn numbered(group: &Group, rubric: &marks::Rubric, lead: &[Row]) -> Vec<Question> {
    let mut opening = lead.to_vec();
    if let Some(heading) = &group.heading {
        opening.extend(heading.has_stem.then(|| heading.row.clone()));
        opening.extend_from_slice(&group.rows[..group.items[0].at]);
    }
    let mut intro = &opening[..];
    let mut passage = Passage::of(intro);
    let mut questions = Vec::new();
    let runs: Vec<&[Item]> = group.items.chunk_by(|a, b| a.is_blank() && b.is_blank()).collect();
    for (index, run) in runs.iter().enumerate() {
        let (first, last) = (&run[0], &run[run.len() - 1]);
        let next = runs.get(index + 1).map(|next| &next[0]);
        let below = &group.rows[last.at + 1..next.map_or(group.rows.len(), |next| next.at.max(last.at + 1))];
        let (body, following) =
            below.split_at(next.map_or(below.len(), |next| next_passage(last, below, next)));
        let given = |item: &Item| rubric.marks_of(item.label.value, group.items.len());
        if first.is_blank() {
            let rows = [intro, &group.rows[first.at..=last.at], body].concat();
            questions.extend(
                blanks(run, &rows)
                    .into_iter()
                    .zip(*run)
                    .map(|(question, item)| Question { marks: given(item), ..question }),
            );
        } else {
            let row = first.row.with_text(format!("{} {}", first.rest(), first.label.answer_box).trim_end());
            let mut question = question::read(&first.label.number, &row, body, given(first));
            passage.serve(&mut question, first.label.value);
            if question.text.is_empty() && question.parts.is_empty() {
                question.text =
                    sentence_with_blank(question.passage.as_deref().unwrap_or_default(), first.label.value);
            }
            questions.push(question);
        }
        intro = following;
        if !following.is_empty() {
            passage = Passage::of(following);
        }
    }
    questions
}

/// Where, in the rows below an item, the material for the next one starts.
fn next_passage(item: &Item, below: &[Row], next: &Item) -> usize {
    let is_option = |row: &Row| row.starts_options || row.label(Style::Upper).is_some();
    let mut complete = item.row.starts_options || item.is_blank();
    for (at, row) in below.iter().enumerate() {
        let names_next =
            cues::passage_range(row.text()).is_some_and(|range| *range.start() == next.label.value);
        let leads = row.answer.is_none() && cues::leads_passage(row.text());
        // A lone letter is as likely to label a figure, unless text follows.
        let is_followed =
            row.text().len() > 8 || below[at + 1..].iter().take(3).any(|row| row.text().len() > 80);
        if leads
            && is_followed
            && (complete
                || names_next
                || item.row.text().ends_with(['?', '？', '）', ')', '_']) && row.text().contains("题"))
        {
            // `据此完成…题` may close its material instead of opening it.
            let closes = row.text().contains("据此") && !below[..at].iter().any(|row| row.answer.is_some());
            return if closes {
                below[..at].iter().rposition(is_option).map_or(at, |option| option + 1)
            } else {
                at
            };
        }
        complete |= is_option(row) || row.answer.is_some();
    }
    let after_options =
        below.iter().rposition(is_option).map(|at| at + 1).or(item.row.starts_options.then_some(0));
    let is_material = |rows: &[Row]| {
        let is_own = |row: &Row| row.answer.is_some() || row.label(Style::Paren).is_some() && row.asks;
        let carries_on = rows
            .first()
            .is_some_and(|row| row.text().trim_start().starts_with(|c: char| c.is_ascii_lowercase()));
        !carries_on
            && !rows.iter().any(is_own)
            && rows.iter().any(|row| row.text().len() >= 100 && !row.line.code)
    };
    after_options.filter(|at| is_material(&below[*at..])).unwrap_or(below.len())
}

/// Questions that exist only as numbered blanks. Options listed after the passage belong to them all.
fn blanks(items: &[Item], rows: &[Row]) -> Vec<Question> {
    let (text, key) = question::split_answer(rows);
    let (text, options) = take_options(&text)
        .map_or((text, Vec::new()), |found| (format!("{}\n{}", found.stem, found.rest), found.options));
    let pictures = rows.iter().flat_map(|row| row.line.pictures.iter().copied()).collect();
    let mut passage = Passage { text: text.trim().to_owned(), pictures, ..Passage::default() };
    let read = |item: &Item| {
        let text = sentence_at(item.row.text(), item.label.rest);
        let mut question = Question { number: item.label.number.clone(), text, ..Question::default() };
        passage.serve(&mut question, item.label.value);
        question.options = if question.passage.is_some() { options.clone() } else { Vec::new() };
        question
    };
    let mut questions: Vec<Question> = items.iter().map(read).collect();
    if let Some(last) = questions.last_mut() {
        last.key = key;
    }
    questions
}

fn sentence_with_blank(passage: &str, number: u32) -> String {
    let mut blanks = pattern!(r"(?:_\s?|  |[(（])([0-9]{1,3})(?:\s?_|  |[)）]\s?_)").captures_iter(passage);
    blanks
        .find(|blank| blank[1].parse() == Ok(number))
        .map(|blank| sentence_at(passage, blank.get_match().start()))
        .unwrap_or_default()
}

/// The sentence around `at`. A blank that stands for a whole sentence gets the next one with it.
fn sentence_at(text: &str, at: usize) -> String {
    let stop = pattern!(r#"[A-Za-z)_][.!?]["”]?\s|[。！？\n]"#);
    let from = text.floor_char_boundary(at.saturating_sub(400));
    let to = text.floor_char_boundary(at + 400);
    let start = stop
        .find_iter(&text[from..text.ceil_char_boundary(at + 1)])
        .last()
        .map_or(from, |stop| from + stop.end());
    let end = stop.find(&text[at..to]).map_or(to, |stop| at + stop.end());
    text[start.min(at)..end].trim().to_owned()
}

/// Questions typed without numbers: each line that asks something, with its options and answer.
pub fn unnumbered(rows: &[Row]) -> Vec<Question> {
    let is_attached = |row: &Row| {
        row.answer.is_some_and(|(start, _)| start == 0)
            || [Style::Upper, Style::Lower, Style::Paren].iter().any(|style| row.label(*style).is_some())
    };
    let starts: Vec<usize> = (0..rows.len())
        .filter(|at| {
            let row = &rows[*at];
            let is_continued =
                *at > 0 && rows[at - 1].text().ends_with([':', '：', ',', '，']) && rows[at - 1].asks;
            let is_asked = row.asks && !pattern!(r"姓名|学号|班级|(?i:^name\s*:)").is_match(row.text())
                || row.starts_options
                || marks::take(row.text()).1.is_some();
            let is_question = is_asked || rows.get(at + 1).is_some_and(is_attached);
            is_question
                && !is_attached(row)
                && !is_continued
                && !row.line.code
                && !cues::is_instruction(row.text())
                && row.label(Style::Plain).is_none()
        })
        .collect();
    // In prose, a sentence here and there asks something too.
    let free = rows.iter().filter(|row| !is_attached(row) && !row.line.code).count();
    let is_plain = |at: &usize| {
        rows[*at].has_marks || rows[*at].starts_options || rows.get(at + 1).is_some_and(is_attached)
    };
    let is_brief = |at: &&usize| rows[**at].text().chars().count() < 300;
    if starts.iter().filter(is_brief).count() * 2 < free && !starts.iter().any(is_plain) {
        return Vec::new();
    }
    let ends = starts.iter().skip(1).copied().chain([rows.len()]);
    let read = |(index, (at, end)): (usize, (&usize, usize))| {
        question::read(&(index + 1).to_string(), &rows[*at], &rows[at + 1..end], None)
    };
    starts.iter().zip(ends).enumerate().map(read).collect()
}
