//! Formats that name their questions themselves: exchange files and sheets.

pub mod aiken;
pub mod gift;
mod moodle;
pub mod qti;
mod qti1;
mod qti2;
pub mod sheet;

use roxmltree::Node;
use zhupi_domain::file_fault::FileFault;
use zhupi_domain::paper::{Choice, Paper, Question, Section};
use zhupi_domain::topics::{LONGEST_NAME, TagKind};

use crate::document::Extras;
use crate::document::html::{self, FindPicture};
use crate::limits;
use crate::source::{Reading, check_length};
use crate::xml::{self, Element};

const BLANK: &str = "____";
// As keys are read in marking, where `1 / 2` is a half and `1 – 5` no range.
const OR: &str = " | ";
const UP_TO: &str = " ~ ";

pub fn read_xml(text: &str) -> Reading<Paper> {
    let tree = xml::parse(text)?;
    let root = tree.root_element();
    let mut bank = Bank::default();
    if root.name() == "quiz" {
        moodle::read(root, &mut bank)?;
    } else if !qti::read_items(root, &qti::Place { archive: None, entry: "" }, &mut bank)? {
        return Err(FileFault::UnsupportedFormat);
    }
    Ok(bank.into_paper())
}

/// A paper being filled question by question.
#[derive(Default)]
struct Bank {
    paper: Paper,
    extras: Extras,
    section: String,
    /// The topic of the questions that follow.
    category: String,
    count: usize,
    characters: usize,
}

impl Bank {
    /// Adds to the section named in `self.section`. A question without a number gets the next one.
    fn add(&mut self, mut question: Question) -> Reading<()> {
        self.count += 1;
        self.characters += characters(&question);
        check_questions(self.count)?;
        check_length(self.characters, limits::CHARACTERS)?;
        if question.number.is_empty() {
            question.number = self.count.to_string();
        }
        question.tags.add(TagKind::Topic, &self.category);
        match self.paper.sections.last_mut() {
            Some(section) if section.title == self.section => section.questions.push(question),
            _ => {
                let title = self.section.clone();
                self.characters += title.chars().count();
                self.paper.sections.push(Section { title, stated_marks: None, questions: vec![question] });
            }
        }
        Ok(())
    }

    /// Moodle names a category by its path.
    fn start_category(&mut self, path: &str) {
        let path = path.trim().replace("//", "\0");
        let name = path.rsplit('/').next().filter(|name| *name != "top" && !name.starts_with('$'));
        self.section = name.unwrap_or_default().replace('\0', "/");
        let is_default = pattern!(r"(?i)^default( for |$)|默认").is_match(&self.section);
        self.category =
            if is_default { String::new() } else { self.section.chars().take(LONGEST_NAME).collect() };
    }

    /// The text of `markup`. Its pictures are added to `pictures`.
    fn html(&mut self, markup: &str, pictures: &mut Vec<usize>, find: &mut FindPicture) -> String {
        let lines = html::lines(markup, &mut self.extras, find);
        pictures.extend(lines.iter().flat_map(|line| &line.pictures));
        let texts: Vec<&str> =
            lines.iter().map(|line| line.text.trim_end()).filter(|text| !text.is_empty()).collect();
        texts.join("\n").replace('\u{A0}', " ").trim().to_owned()
    }

    fn into_paper(mut self) -> Paper {
        self.extras.attach_to(&mut self.paper);
        self.paper
    }
}

pub fn check_questions(count: usize) -> Reading<()> {
    if count > limits::QUESTIONS {
        Err(FileFault::TooManyQuestions { limit: limits::QUESTIONS })
    } else {
        Ok(())
    }
}

/// A question's elements are searched again for each of its answers.
fn check_item(item: Node) -> Reading<()> {
    const NODES: usize = 20_000;
    if item.descendants().len() > NODES { Err(FileFault::TooIntricate) } else { Ok(()) }
}

fn characters(question: &Question) -> usize {
    let options = question.options.iter().flat_map(|option| [&option.label, &option.text]);
    let texts = options.chain([&question.text]).chain(&question.key);
    texts.map(|text| text.chars().count()).chain(question.parts.iter().map(characters)).sum()
}

fn letter(index: usize) -> String {
    ('A'..='Z').nth(index).map_or_else(|| (index + 1).to_string(), String::from)
}

/// Letters the options. The key names the right ones.
fn set_choices(question: &mut Question, choices: impl IntoIterator<Item = (String, bool)>) {
    let mut key = String::new();
    for (index, (text, right)) in choices.into_iter().enumerate() {
        if right {
            key.push_str(&letter(index));
        }
        question.options.push(Choice { label: letter(index), text });
    }
    question.key = (!key.is_empty()).then_some(key);
}

/// Each left side becomes a part, and the right sides are the options, sorted so that they give nothing away.
fn set_pairs(question: &mut Question, pairs: Vec<(String, String)>) {
    let mut answers: Vec<String> =
        pairs.iter().map(|(_, answer)| answer.clone()).filter(|answer| !answer.is_empty()).collect();
    answers.sort();
    answers.dedup();
    for (text, answer) in pairs.into_iter().filter(|(text, _)| !text.is_empty()) {
        let key = answers.binary_search(&answer).ok().map(letter);
        question.parts.push(Question {
            number: (question.parts.len() + 1).to_string(),
            text,
            key,
            ..Question::default()
        });
    }
    set_choices(question, answers.into_iter().map(|answer| (answer, false)));
}

fn joined(answers: impl IntoIterator<Item = String>, separator: &str) -> Option<String> {
    let answers: Vec<String> = answers.into_iter().filter(|answer| !answer.is_empty()).collect();
    (!answers.is_empty()).then(|| answers.join(separator))
}

/// Moodle writes `3.14:0.01` for a tolerance, and `1..5` for a range.
fn numeric_key(answer: &str) -> String {
    answer.trim_end_matches(":0").replace(':', " ± ").replace("..", UP_TO)
}

fn marks(text: &str) -> Option<f64> {
    text.trim().parse().ok().filter(|marks: &f64| (0.0..1e6).contains(marks))
}
