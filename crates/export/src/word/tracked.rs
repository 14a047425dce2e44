//! Edits as Word's tracked changes, and notes as its comments.

use std::time::{SystemTime, UNIX_EPOCH};

use docx_rs as docx;
use time::OffsetDateTime;

use super::{WAVE, WordFile, empty_paragraph, run};
use crate::layout::Paragraph;
use crate::plain_text::for_xml;
use crate::proof::{Change, Piece, ProofParagraph};

/// Who signs the tracked changes and comments, and when.
pub struct Reviewer<'a> {
    pub name: &'a str,
    pub time: SystemTime,
}

impl Reviewer<'_> {
    fn date(&self) -> String {
        let now = OffsetDateTime::UNIX_EPOCH + self.time.duration_since(UNIX_EPOCH).unwrap_or_default();
        let (hour, minute, second) = now.to_hms();
        format!("{}T{hour:02}:{minute:02}:{second:02}Z", now.date())
    }
}

impl WordFile {
    /// `comments` holds the text for each of the proof's notes that gets a comment.
    pub fn tracked(
        self,
        shape: &Paragraph,
        proof: &ProofParagraph,
        comments: &[Option<String>],
        reviewer: &Reviewer,
    ) -> Self {
        let (author, date) = (for_xml(reviewer.name), reviewer.date());
        let kept = |text: &str| run(text, |run, text| run.add_text(text));
        let comment = |id: usize, text: &str| {
            // docx-rs escapes the author of a change, but not that of a comment.
            let author = author.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;");
            let comment = docx::Comment::new(id).author(author).date(&date);
            comment.add_paragraph(docx::Paragraph::new().add_run(kept(text)))
        };
        let paragraph = proof.pieces.iter().fold(empty_paragraph(shape), |paragraph, piece| match piece {
            Piece::Text(text, marking) => match marking.change {
                Change::Kept if marking.underlined => paragraph.add_run(kept(text).underline(WAVE)),
                Change::Kept => paragraph.add_run(kept(text)),
                Change::Inserted => {
                    paragraph.add_insert(docx::Insert::new(kept(text)).author(&author).date(&date))
                }
                Change::Deleted => {
                    let deleted = run(text, |run, text| run.add_delete_text(text));
                    paragraph.add_delete(docx::Delete::new().add_run(deleted).author(&author).date(&date))
                }
            },
            Piece::Open(id) => match &comments[*id] {
                Some(text) => paragraph.add_comment_start(comment(*id, text)),
                None => paragraph,
            },
            Piece::Close(id) if comments[*id].is_some() => paragraph.add_comment_end(*id),
            Piece::Close(_) => paragraph,
        });
        let file = self.file.add_paragraph(match proof.ending {
            Change::Kept => paragraph,
            Change::Deleted => paragraph.delete(&author, &date),
            Change::Inserted => paragraph.insert(&author, &date),
        });
        Self { file, ..self }
    }
}
