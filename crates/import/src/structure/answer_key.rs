//! Gives questions the keys that stand apart from them: at the end, in a table, or one block for several.

use zhupi_domain::paper::{Paper, Question};

use super::key_entries::{entries, is_choice, is_table_row, table};
use super::label::{Standing, Style};
use super::marks;
use super::question::{split_answer, text_of};
use super::rows::Row;
use crate::document::Line;

/// How many questions or sections a key may pass over.
const REACH: usize = 40;

/// `【答案】21. C 22. B 23. B` under question 23 answers all three.
pub fn share_out(questions: &mut [Question]) {
    for last in 0..questions.len() {
        let found = questions[last].key.as_deref().map(entries).unwrap_or_default();
        let Some(first) = (last + 1).checked_sub(found.len()).filter(|_| !found.is_empty()) else { continue };
        let run = &mut questions[first..=last];
        let fits =
            run.iter().zip(&found).all(|(question, (number, _))| question.number.parse() == Ok(*number));
        if fits && run[..found.len() - 1].iter().all(|question| question.key.is_none()) {
            run.iter_mut().zip(found).for_each(|(question, (_, answer))| question.key = Some(answer));
        }
    }
}

/// `(1) … (2) …` in a question's key also gives each part its own.
pub fn share_among_parts(question: &mut Question) {
    let Some(key) = &question.key else { return };
    let mut starts = Vec::new();
    for found in pattern!(r"(?m)(?:^|[\s；;。])[(（]([0-9a-zⅠ-Ⅻ]{1,3})[)）]\.?").captures_iter(key) {
        if question.parts.get(starts.len()).is_some_and(|part| part.number == found[1]) {
            starts.push(found.get_match().range());
        }
    }
    if starts.len() == question.parts.len() {
        let ends = starts.iter().skip(1).map(|next| next.start).chain([key.len()]);
        for ((part, marker), end) in question.parts.iter_mut().zip(&starts).zip(ends) {
            let answer = key[marker.end..end].trim();
            part.key = part.key.take().or((!answer.is_empty()).then(|| answer.to_owned()));
        }
    }
}

/// A filled-in table of answers among a section's own rows.
pub fn apply_tables(rows: &[Row], questions: &mut [Question]) {
    const TABLES: usize = 100;
    let tables = rows.windows(2).filter(|pair| is_table_row(pair[0].text()));
    let tables = tables.filter_map(|pair| Some((table(pair[0].text(), pair[1].text())?, text_of(pair))));
    let is_key = pattern!("题|答|(?i:question|answer)");
    for (found, text) in tables.filter(|(_, text)| is_key.is_match(text)).take(TABLES) {
        for question in questions.iter_mut() {
            let answer = found.iter().find(|(number, _)| question.number.parse() == Ok(*number));
            question.key = question.key.take().or(answer.map(|(_, answer)| answer.clone()));
            question.text = question.text.replace(&text, "").trim_end().to_owned();
        }
    }
}

/// Walks the key at the paper's end beside the questions. `headings` are the numbers of the paper's sections.
pub fn apply(rows: &[Row], paper: &mut Paper, headings: &[Option<(Style, u32)>]) {
    let sizes: Vec<usize> = paper.sections.iter().map(|section| section.questions.len()).collect();
    let sections: Vec<usize> =
        sizes.iter().enumerate().flat_map(|(index, &size)| vec![index; size]).collect();
    let questions = paper.sections.iter_mut().flat_map(|section| &mut section.questions).collect();
    let mut walk =
        Walk { questions, answers: vec![Vec::new(); sections.len()], next: 0, open: None, inner: 0 };
    let mut section = 0;
    let mut index = 0;
    while let Some(row) = rows.get(index) {
        index += 1;
        let mut text = row.text();
        let heading = row
            .labels
            .iter()
            .filter(|label| label.standing == Standing::Firm && label.style != Style::Arabic)
            .find_map(|label| {
                let found = headings
                    .iter()
                    .skip(section)
                    .take(REACH)
                    .position(|heading| *heading == Some((label.style, label.value)));
                Some((found.map(|offset| section + offset), label))
                    .filter(|_| found.is_some() || walk.is_heading_of_question(&label.number))
            });
        if let Some((found, label)) = heading {
            text = pattern!(
                r"^(?:\p{Han}{0,8}题|名词解释|作文)?\s*(?:[(（][^()（）]*分[^()（）]*[)）])?[\s:：。]*"
            )
            .find(&text[label.rest..])
            .map_or("", |name| &text[label.rest + name.end()..]);
            if let Some(found) = found {
                section = found + 1;
                walk.next = sections.partition_point(|own| *own < found);
            }
            walk.open = None;
            walk.open_if(|question| {
                question.number == label.number && label.number.parse::<u32>().is_err()
                    || found.is_some_and(|found| sizes.get(found) == Some(&1))
                        && question.number.parse::<u32>().is_err()
            });
        }
        if let Some(found) = rows.get(index).and_then(|below| table(text, below.text())) {
            walk.enter(found);
            index += 1;
        } else if let Some(label) = row.label(Style::Named) {
            walk.enter(vec![(label.value, text[label.rest..].to_owned())]);
        } else if walk.is_step(text) || !walk.enter(entries(text)) && !walk.enter_letters(text) {
            walk.append(text, row);
        }
    }
    for (question, rows) in walk.questions.into_iter().zip(walk.answers) {
        let (text, marked) = split_answer(&rows);
        // A key may print the question again before its answer.
        let repeats = text.chars().count() > 8
            && question.text.chars().take(8).eq(marks::take(&text).0.trim().chars().take(8));
        let own =
            Some(marks::leading(&text).map_or(text.as_str(), |(_, end)| &text[end..]).trim().to_owned());
        let own = own.filter(|text| {
            !repeats
                && text.contains(|c: char| !c.is_whitespace() && !"_()（）[]".contains(c))
                && !text.contains("[A]")
        });
        question.key = question.key.take().or(own).or(marked);
        question.marks = question
            .marks
            .or(marks::leading(&text).map(|(marks, _)| marks).filter(|_| question.full_marks().is_none()));
        share_among_parts(question);
    }
}

struct Walk<'a> {
    questions: Vec<&'a mut Question>,
    answers: Vec<Vec<Row>>,
    /// The first question that the key has not reached.
    next: usize,
    /// The question whose answer is being read.
    open: Option<usize>,
    /// The last number of a list inside that answer.
    inner: u32,
}

impl Walk<'_> {
    fn is_heading_of_question(&self, number: &str) -> bool {
        !number.is_ascii()
            && self.questions.iter().skip(self.next).take(3).any(|question| question.number == number)
    }

    fn open_if(&mut self, wanted: impl Fn(&Question) -> bool) -> bool {
        let found = self.questions.iter().skip(self.next).take(REACH).position(|question| wanted(question));
        if let Some(offset) = found {
            self.open = Some(self.next + offset);
            self.next += offset + 1;
            self.inner = 0;
        }
        found.is_some()
    }

    /// Whether the line numbers a step of the open answer rather than a question.
    fn is_step(&mut self, text: &str) -> bool {
        let Some((number, _)) = entries(text).into_iter().next().filter(|_| self.open.is_some()) else {
            return false;
        };
        let is_expected =
            self.questions.get(self.next).is_some_and(|question| question.number.parse() == Ok(number));
        let is_step = number == self.inner + 1 && !is_expected;
        self.inner += u32::from(is_step);
        is_step
    }

    fn enter(&mut self, entries: Vec<(u32, String)>) -> bool {
        let mut entered = false;
        for (number, answer) in entries {
            if self.open_if(|question| question.number.parse() == Ok(number)) {
                entered = true;
            } else if !entered {
                return false;
            }
            if let Some(open) = self.open {
                self.answers[open].push(Row::new(Line::new(answer)));
            }
        }
        entered
    }

    /// `ABCDA BBCAD` with no numbers answers the choice questions that come next.
    fn enter_letters(&mut self, text: &str) -> bool {
        let letters: Vec<String> =
            text.chars().filter(|c| !c.is_whitespace() && !",，、".contains(*c)).map(String::from).collect();
        let waiting = self
            .questions
            .iter()
            .skip(self.next)
            .take(letters.len())
            .take_while(|question| !question.options.is_empty() || !text.is_ascii())
            .count();
        let fits = self.open.is_none()
            && (2..=waiting).contains(&letters.len())
            && letters.iter().all(|letter| is_choice(letter));
        for letter in letters.into_iter().filter(|_| fits) {
            self.answers[self.next].push(Row::new(Line::new(letter)));
            self.next += 1;
        }
        fits
    }

    fn append(&mut self, text: &str, row: &Row) {
        let is_heading = [Style::Volume, Style::Part, Style::Section, Style::Plain]
            .iter()
            .any(|style| row.label(*style).is_some());
        self.open = self.open.filter(|_| !is_heading);
        if let Some(open) = self.open.filter(|_| !text.is_empty()) {
            self.answers[open].push(row.with_text(text));
        }
    }
}
