//! A sheet of practice questions for each student, and the answers for the teacher.

use serde_json::json;
use zhupi_domain::Result;
use zhupi_domain::paper::Question;

use crate::layout::{Align, Block, Ink, Paragraph, Role, Span, Table};
use crate::word::WordFile;
use crate::words::{Words, byline, label};
use crate::{Pupil, pdf};

/// Lines left for an answer: one for each two marks, within these bounds.
const ROOM: (f64, f64) = (1.0, 6.0);
const USUAL_MARKS: f64 = 6.0;

pub struct Sheet<'a> {
    pub pupil: Pupil,
    pub class: &'a str,
    /// Those on one topic stand together.
    pub exercises: Vec<Exercise<'a>>,
}

pub struct Exercise<'a> {
    pub topic: &'a str,
    /// The title of the paper that it comes from.
    pub paper: &'a str,
    pub question: &'a Question,
}

/// A sheet holds text only, and a question without its picture or formula could not be answered.
pub fn can_print(question: &Question) -> bool {
    let is_whole = question.pictures.is_empty() && question.parts.iter().all(|part| part.pictures.is_empty());
    is_whole && !question.printed().is_empty() && !question.printed().contains("⟦ƒ⟧")
}

/// Each student starts a page.
pub fn sheets_pdf(title: &str, sheets: &[Sheet], words: Words) -> Result<Vec<u8>> {
    pdf::write(
        title,
        sheets
            .iter()
            .map(|sheet| Ok(pdf::Section { name: sheet.pupil.heading(), blocks: sheet.blocks(words) })),
    )
}

pub fn sheet_docx(sheet: &Sheet, words: Words) -> Result<Vec<u8>> {
    WordFile::new().blocks(&sheet.blocks(words)).finish()
}

pub fn key_pdf(title: &str, sheets: &[Sheet], words: Words) -> Result<Vec<u8>> {
    let mut blocks = vec![Block::text(Role::Title, title, Ink::Black)];
    for sheet in sheets {
        let row = |(Exercise { paper, question, .. }, number): (&Exercise, usize)| {
            let source = words("practice-source", json!({ "paper": paper, "number": question.number }));
            let key = key_of(question)
                .map_or_else(|| Span::new(label(words, "practice-no-key"), Ink::Grey), Span::plain);
            vec![vec![Span::plain(number.to_string())], vec![key], vec![Span::new(source, Ink::Grey)]]
        };
        blocks.push(Block::text(Role::Heading, sheet.pupil.heading(), Ink::Black));
        blocks.push(Block::Table(Table {
            columns: vec![(1.0, Align::Left), (8.0, Align::Left), (5.0, Align::Left)],
            header: ["number", "key", "source"]
                .map(|name| label(words, &format!("practice-column-{name}")))
                .into(),
            rows: sheet.exercises.iter().zip(1..).map(row).collect(),
        }));
    }
    pdf::write(title, [Ok(pdf::Section { name: title.to_owned(), blocks })])
}

fn key_of(question: &Question) -> Option<String> {
    let parts = question.parts.iter().filter_map(|part| Some(format!("({}) {}", part.number, key_of(part)?)));
    let key = question.key.clone().or_else(|| parts.reduce(|keys, key| format!("{keys} {key}")))?;
    Some(key.replace('\n', " "))
}

impl Sheet<'_> {
    fn blocks(&self, words: Words) -> Vec<Block> {
        let details = byline([self.class, &label(words, "practice-title")]);
        let mut blocks = vec![Block::Masthead { title: self.pupil.heading(), aside: Vec::new(), details }];
        let mut last: Option<&Exercise> = None;
        for (exercise, number) in self.exercises.iter().zip(1..) {
            let Exercise { topic, question, .. } = *exercise;
            if last.is_none_or(|last| last.topic != topic) {
                blocks.push(Block::text(Role::Heading, topic, Ink::Black));
            }
            let passage = question
                .passage
                .iter()
                .filter(|_| last.is_none_or(|last| last.question.passage != question.passage));
            blocks.extend(
                passage.flat_map(|text| text.lines()).map(|line| Block::text(Role::Text, line, Ink::Black)),
            );
            blocks.extend(numbered(question, number, words));
            last = Some(exercise);
        }
        blocks
    }
}

/// The question, kept on one page, and room for its answer.
fn numbered(question: &Question, number: usize, words: Words) -> Vec<Block> {
    // A passage names its questions by their numbers in the paper.
    let was = question.passage.as_ref().map(|_| words("practice-was", json!({ "number": question.number })));
    let printed = format!("{number}. {}", byline([&*was.unwrap_or_default(), &question.printed()]));
    let line = |(at, text): (usize, &str)| {
        let indent = (if at == 0 { 0.0 } else { 1.2 }, 1.2);
        Block::Paragraph(Paragraph {
            indent,
            keeps_with_next: true,
            ..Paragraph::new(Role::Text, [Span::plain(text)])
        })
    };
    let marks = if question.options.is_empty() { question.full_marks().unwrap_or(USUAL_MARKS) } else { 0.0 };
    let room = (0..(marks / 2.0).ceil().clamp(ROOM.0, ROOM.1) as usize)
        .map(|_| Block::text(Role::Text, "\u{A0}", Ink::Black));
    printed.lines().enumerate().map(line).chain(room).collect()
}
