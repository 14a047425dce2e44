//! The marked essay that goes back to a pupil.

use serde_json::json;
use zhupi_domain::arithmetic::in_hundredths;
use zhupi_domain::submission::is_chinese_essay;
use zhupi_domain::{Error, Result};

use crate::layout::{Align, Block, Ink, Look, Paragraph, Role, Span, Table};
use crate::proof::{Change, Note, Piece, Proof, ProofParagraph};
use crate::word::{Reviewer, WordFile};
use crate::words::{Words, byline, fault_name, fluency_name, label};
use crate::{MarkedEssay, pdf};

const MARKS_IN_A_ROW: usize = 7;

/// A4 pages to print. Each essay starts a page.
pub fn essays_pdf(essays: &[MarkedEssay], words: Words) -> Result<Vec<u8>> {
    let title = &essays.first().ok_or(Error::NoEssays)?.assignment;
    let sections = essays.iter().map(|essay| {
        let proof = Proof::of(essay)?;
        let mut numbers = 1..;
        let marked = shapes(essay, &proof).into_iter().zip(&proof.paragraphs).map(|(shape, paragraph)| {
            Paragraph { spans: proof_marks(paragraph, &proof.notes, &mut numbers, words), ..shape }
        });
        let aside =
            essay.total.map(|total| out_of(Some(total), full_marks(essay), words)).unwrap_or_default();
        let mut blocks = vec![
            Block::Masthead { title: essay.pupil.heading(), aside, details: details(essay, words) },
            Block::Annotated(marked.collect()),
        ];
        blocks.extend(verdict(essay, words));
        Ok(pdf::Section { name: essay.pupil.heading(), blocks })
    });
    pdf::write(title, sections)
}

/// One pupil's essay with tracked changes, comments and the marks.
pub fn essay_docx(essay: &MarkedEssay, reviewer: &Reviewer, words: Words) -> Result<Vec<u8>> {
    let proof = Proof::of(essay)?;
    let comment = |note: &Note| match note {
        Note::Fixed(_) => None,
        Note::Underlined(fault) => Some(fault_name(words, *fault)),
        Note::Comment(text) => Some((*text).to_owned()),
    };
    let comments: Vec<_> = proof.notes.iter().map(comment).collect();
    let mut file = WordFile::new().running_head(&byline([&*essay.pupil.heading(), &details(essay, words)]));
    for (shape, paragraph) in shapes(essay, &proof).iter().zip(&proof.paragraphs) {
        file = file.tracked(shape, paragraph, &comments, reviewer);
    }
    file.blocks(&verdict(essay, words)).finish()
}

fn details(essay: &MarkedEssay, words: Words) -> String {
    let key = if is_chinese_essay(&essay.text) { "export-length" } else { "export-length-in-words" };
    let length =
        Some(essay.length()).filter(|&count| count > 0).map(|count| words(key, json!({ "count": count })));
    byline([&*essay.class, &essay.assignment, &length.unwrap_or_default()])
}

/// Each paragraph without its text: a title is centred, and prose is indented unless the pupil did so.
fn shapes(essay: &MarkedEssay, proof: &Proof) -> Vec<Paragraph> {
    let is_chinese = is_chinese_essay(&essay.text);
    let shape = |(index, paragraph): (usize, &ProofParagraph)| {
        let text = paragraph.as_written();
        let is_short = text.trim().chars().count() <= if is_chinese { 20 } else { 60 };
        if index == 0
            && proof.paragraphs.len() > 1
            && is_short
            && !text.trim().ends_with(['。', '，', '：', '.', ',', ':'])
        {
            return Paragraph { align: Align::Centre, ..Paragraph::new(Role::EssayTitle, []) };
        }
        let is_flush =
            text.starts_with(char::is_whitespace) || is_short && text.trim().ends_with(['：', ',']);
        let align = if is_chinese { Align::Justified } else { Align::Left };
        Paragraph {
            align,
            indent: (if is_flush { 0.0 } else { 2.0 }, 0.0),
            ..Paragraph::new(Role::Essay, [])
        }
    };
    proof.paragraphs.iter().enumerate().map(shape).collect()
}

fn proof_marks(
    paragraph: &ProofParagraph,
    notes: &[Note],
    numbers: &mut impl Iterator<Item = usize>,
    words: Words,
) -> Vec<Span> {
    let look = |change| match change {
        Change::Kept => Look::default(),
        Change::Deleted => Look::removed(),
        Change::Inserted => Look::inserted(),
    };
    let mut spans: Vec<Span> = Vec::new();
    for piece in &paragraph.pieces {
        match piece {
            Piece::Text(text, marking) => {
                let is_letter = |c: char| c.is_ascii_alphanumeric();
                let follows_struck_word =
                    spans.last().is_some_and(|last| last.look.struck && last.text.ends_with(is_letter));
                if follows_struck_word && marking.change == Change::Inserted && text.starts_with(is_letter) {
                    spans.push(Span::plain(" "));
                }
                let look =
                    Look { wavy: marking.underlined, tinted: marking.commented, ..look(marking.change) };
                spans.push(Span::with(text, look));
            }
            Piece::Open(_) => {}
            Piece::Close(index) => {
                let note = match notes[*index] {
                    Note::Fixed(fault) | Note::Underlined(fault) => {
                        Span::new(fault_name(words, fault), Ink::Grey)
                    }
                    Note::Comment(text) => Span::new(text, Ink::Red),
                };
                let number = numbers.next().unwrap_or_default().to_string();
                spans.push(Span { note: Some(vec![note]), ..Span::new(number, Ink::Red) });
            }
        }
    }
    spans.extend((paragraph.ending != Change::Kept).then(|| Span::with("¶", look(paragraph.ending))));
    spans
}

fn full_marks(essay: &MarkedEssay) -> Option<f64> {
    (!essay.rubric.is_empty()).then(|| essay.rubric.iter().map(|line| line.maximum).sum())
}

fn out_of(points: Option<f64>, maximum: Option<f64>, words: Words) -> Vec<Span> {
    let points = match points {
        Some(points) => Span::new(in_hundredths(points).to_string(), Ink::Red),
        None => Span::new(label(words, "export-unmarked"), Ink::Grey),
    };
    let maximum = maximum.map(|maximum| Span::new(format!(" / {}", in_hundredths(maximum)), Ink::Grey));
    std::iter::once(points).chain(maximum).collect()
}

/// What stands below the essay.
fn verdict(essay: &MarkedEssay, words: Words) -> Vec<Block> {
    let heading = |key| Block::text(Role::Heading, label(words, key), Ink::Black);
    let mut blocks = Vec::new();
    if essay.text.trim().is_empty() {
        blocks.push(Block::text(Role::Text, label(words, "export-photos-only"), Ink::Grey));
    }
    if !essay.overall_comment.trim().is_empty() {
        blocks.push(heading("export-overall-comment"));
        blocks.extend(
            essay.overall_comment.trim_end().lines().map(|line| Block::text(Role::Text, line, Ink::Red)),
        );
    }
    let rubric = essay
        .rubric
        .iter()
        .map(|line| (line.criterion.clone(), out_of(line.points, Some(line.maximum), words)));
    let deductions = essay.deductions.iter().filter(|deduction| deduction.points != 0.0).map(|deduction| {
        (
            deduction.name.clone(),
            vec![Span::new(in_hundredths(-deduction.points).to_string().replace('-', "−"), Ink::Red)],
        )
    });
    let total = (label(words, "export-total"), out_of(essay.total, full_marks(essay), words));
    let fluency = essay
        .fluency
        .map(|grade| (label(words, "export-fluency"), vec![Span::new(fluency_name(words, grade), Ink::Red)]));
    let marks: Vec<_> = rubric.chain(deductions).chain([total]).chain(fluency).collect();
    blocks.push(heading("export-marks"));
    let in_a_row = marks.len().div_ceil(marks.len().div_ceil(MARKS_IN_A_ROW));
    blocks.extend(marks.chunks(in_a_row).map(|marks| {
        let (header, row) = marks.iter().cloned().unzip();
        Block::Table(Table { columns: vec![(1.0, Align::Centre); in_a_row], header, rows: vec![row] })
    }));
    blocks
}
