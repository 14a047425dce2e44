//! The handout for the review lesson (讲评).

use serde_json::json;
use zhupi_domain::Result;

use crate::layout::{Align, Block, Ink, Look, Paragraph, Role, Span, Table};
use crate::word::WordFile;
use crate::words::{Words, byline, fault_name, label};
use crate::{ClassFaults, FaultExample, WrongCharacter, pdf};

pub fn class_faults_pdf(
    faults: &ClassFaults,
    class: &str,
    assignment: &str,
    words: Words,
) -> Result<Vec<u8>> {
    let section =
        pdf::Section { name: byline([class, assignment]), blocks: blocks(faults, class, assignment, words) };
    pdf::write(&title(assignment, words), [Ok(section)])
}

pub fn class_faults_docx(
    faults: &ClassFaults,
    class: &str,
    assignment: &str,
    words: Words,
) -> Result<Vec<u8>> {
    WordFile::new().blocks(&blocks(faults, class, assignment, words)).finish()
}

fn title(assignment: &str, words: Words) -> String {
    words("export-review-title", json!({ "assignment": assignment }))
}

fn blocks(faults: &ClassFaults, class: &str, assignment: &str, words: Words) -> Vec<Block> {
    let summary = words("export-review-summary", json!({ "essays": faults.essays, "faults": faults.faults }));
    let mut blocks = vec![Block::Masthead {
        title: title(assignment, words),
        aside: Vec::new(),
        details: byline([class, &summary]),
    }];
    if faults.types.is_empty() {
        blocks.push(Block::text(Role::Text, label(words, "export-review-none"), Ink::Grey));
        return blocks;
    }
    let heading = |key| Block::text(Role::Heading, label(words, key), Ink::Black);
    let count = |count: usize| vec![Span::plain(count.to_string())];
    let counts = [("pupils", 1.0, Align::Right), ("faults", 1.0, Align::Right)];
    let types = faults.types.iter().map(|group| {
        vec![vec![Span::plain(fault_name(words, group.fault))], count(group.pupils), count(group.faults)]
    });
    blocks.extend([
        heading("export-review-types"),
        table(&[&[("type", 4.0, Align::Left)], &counts], types, words),
    ]);
    if !faults.wrong_characters.is_empty() {
        let columns =
            [("written", 1.0, Align::Left), ("right", 1.0, Align::Left), ("context", 2.0, Align::Left)];
        let rows = faults.wrong_characters.iter().map(
            |WrongCharacter { written, right, context, faults, pupils }| {
                let texts = [Span::plain(written), Span::new(right, Ink::Red), Span::new(context, Ink::Grey)];
                texts.map(|span| vec![span]).into_iter().chain([count(*pupils), count(*faults)]).collect()
            },
        );
        blocks.extend([heading("export-review-wrong-characters"), table(&[&columns, &counts], rows, words)]);
    }
    blocks.push(heading("export-review-examples"));
    let mut number = 0;
    for group in faults.types.iter().filter(|group| !group.examples.is_empty()) {
        blocks.push(Block::text(Role::Subheading, fault_name(words, group.fault), Ink::Black));
        for example in &group.examples {
            number += 1;
            blocks.extend(sentences(number, example, words).map(Block::Paragraph));
        }
    }
    blocks
}

fn table(
    columns: &[&[(&str, f32, Align)]],
    rows: impl Iterator<Item = Vec<Vec<Span>>>,
    words: Words,
) -> Block {
    let column = |&(key, share, align): &(&str, f32, Align)| {
        (label(words, &format!("export-review-{key}")), (share, align))
    };
    let (header, columns) = columns.concat().iter().map(column).unzip();
    Block::Table(Table { columns, header, rows: rows.collect() })
}

/// The sentence with its fault underlined, and under it the sentence put right.
fn sentences(number: usize, example: &FaultExample, words: Words) -> impl Iterator<Item = Paragraph> {
    let [before, written, after] = example.parts();
    let line = |lead: String, first_indent, middle: Span| {
        let spans = [Span::new(lead, Ink::Grey), Span::plain(&before), middle, Span::plain(&after)];
        Paragraph { indent: (first_indent, 1.6), ..Paragraph::new(Role::Text, spans) }
    };
    // Where something is missing, the wave runs under a gap.
    let shown = if written.is_empty() { "\u{3000}" } else { &written };
    let faulty =
        line(format!("{number}.\u{2002}"), 0.0, Span::with(shown, Look { wavy: true, ..Look::default() }));
    let fix = example.corrected.as_ref().map(|_| {
        let removed = Span::with(&written, Look::removed());
        let replacement = &example.edit.replacement;
        line(
            label(words, "export-review-fix"),
            1.6,
            if replacement.is_empty() { removed } else { Span::with(replacement, Look::inserted()) },
        )
    });
    std::iter::once(Paragraph { keeps_with_next: fix.is_some(), ..faulty }).chain(fix)
}
