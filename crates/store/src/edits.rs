//! The teacher's red pen: verdicts, rewordings, her own marks, and the text itself.

use std::ops::Range;

use rusqlite::{Connection, params};
use zhupi_domain::alignment::Alignment;
use zhupi_domain::essay::Edit;
use zhupi_domain::fault::{CoarseFault, FineFault};
use zhupi_domain::rewriting::{RewritingError, sentences};
use zhupi_domain::submission::{LONGEST_COMMENT, LONGEST_ESSAY, Submission, Verdict, is_chinese_essay};
use zhupi_domain::workspace::{Action, Id, Item};
use zhupi_domain::{Error, Result};

use crate::Store;
use crate::columns::{Json, Name, one};
use crate::gate::refusal;
use crate::submissions::{Setting, notes, submission};
use crate::suggestions::{Mark, decisions, marks};

impl Store {
    /// Decides the edits that begin at `starts`. `None` reopens them. Her own marks go unless they are accepted.
    pub fn decide_edits(&mut self, id: Id, starts: &[usize], verdict: Option<Verdict>) -> Result<Submission> {
        self.review(Action::DecideEdits, id, |db| {
            let shown = shown(db, id)?;
            starts.iter().try_for_each(|&start| {
                let mark = find(&shown, start)?;
                let verdict = verdict.filter(|&verdict| mark.offer.is_some() || verdict == Verdict::Accepted);
                keep(db, id, &Mark { verdict, ..mark })
            })
        })
    }

    /// Accepts the edit that begins at `start`, in her words.
    pub fn reword_edit(
        &mut self,
        id: Id,
        start: usize,
        replacement: &str,
        fine: FineFault,
    ) -> Result<Submission> {
        self.review(Action::DecideEdits, id, |db| {
            let Mark { edit, offer, .. } = find(&shown(db, id)?, start)?;
            let edit = her_edit(&text_of(db, id)?, start..edit.end, replacement, fine).map_err(refusal)?;
            keep(db, id, &Mark { edit, verdict: Some(Verdict::Accepted), offer })
        })
    }

    pub fn add_mark(
        &mut self,
        id: Id,
        span: Range<usize>,
        replacement: &str,
        fine: FineFault,
    ) -> Result<Submission> {
        self.review(Action::DecideEdits, id, |db| add_own(db, id, &text_of(db, id)?, span, replacement, fine))
    }

    /// Makes the edits of a sentence's new wording her marks, if the essay is still `text`. The sentence's open
    /// suggestions of grammar were meant for its old wording, and are rejected; those of characters stay open.
    pub fn take_wording(&mut self, id: Id, text: &str, edits: &[Edit]) -> Result<Submission> {
        self.review(Action::DecideEdits, id, |db| {
            if text_of(db, id)? != text {
                return Err(refusal(RewritingError::WordingOutdated.into()));
            }
            for Edit { start, end, replacement, fine, .. } in edits {
                add_own(db, id, text, *start..*end, replacement, *fine)?;
            }
            let holds = |sentence: &Range<usize>, edit: &Edit| {
                sentence.start <= edit.start && edit.end <= sentence.end
            };
            let sentence = sentences(text)
                .into_iter()
                .rfind(|sentence| edits.first().is_some_and(|first| holds(sentence, first)));
            let is_outdated = |Mark { edit, verdict, .. }: &Mark| {
                verdict.is_none()
                    && edit.coarse != CoarseFault::Character
                    && sentence
                        .as_ref()
                        .is_some_and(|sentence| holds(sentence, edit) && edit.start < sentence.end)
            };
            let mut outdated = shown(db, id)?.into_iter().filter(is_outdated);
            outdated.try_for_each(|mark| keep(db, id, &Mark { verdict: Some(Verdict::Rejected), ..mark }))
        })
    }

    /// Decisions and notes move with their characters. Returns how many accepted marks lost theirs.
    pub fn edit_text(&mut self, id: Id, typed: &str) -> Result<usize> {
        let paragraphs = typed.split(['\n', '\r']).filter(|paragraph| !paragraph.trim().is_empty());
        let text = paragraphs.collect::<Vec<_>>().join("\n");
        check_length(&text, LONGEST_ESSAY)?;
        self.edit(Action::EditText, |db| {
            let old = text_of(db, id)?;
            let lost = if old == text { 0 } else { replace_text(db, id, &old, &text)? };
            Ok((Item::Submission(id), lost))
        })
    }

    /// One step on one essay, which is returned as it then stands.
    pub(crate) fn review(
        &mut self,
        action: Action,
        id: Id,
        change: impl FnOnce(&Connection) -> rusqlite::Result<()>,
    ) -> Result<Submission> {
        self.edit(action, |db| change(db).and_then(|()| Ok((Item::Submission(id), submission(db, id)?))))
    }
}

pub fn text_of(db: &Connection, id: Id) -> rusqlite::Result<String> {
    one(db, "SELECT text FROM submissions WHERE id = ?1", [id])
}

pub fn check_length(text: &str, limit: usize) -> Result<()> {
    if text.chars().count() > limit { Err(Error::TextTooLong { limit }) } else { Ok(()) }
}

fn replace_text(db: &Connection, id: Id, old: &str, text: &str) -> rusqlite::Result<usize> {
    let sql = "UPDATE submissions SET text = ?2, chinese = ?3 WHERE id = ?1";
    db.execute(sql, params![id, text, is_chinese_essay(text)])?;
    let alignment = Alignment::between(old, text);
    for note in notes(db, id)? {
        let Range { start, end } = alignment.stretch(note.start..note.end);
        db.execute(
            "UPDATE notes SET start = ?2, stop = ?3 WHERE id = ?1",
            [note.id, start as i64, end as i64],
        )?;
    }
    let decided = decisions(db, id)?;
    db.execute("DELETE FROM edit_decisions WHERE submission = ?1", [id])?;
    let mut lost = 0;
    for mark in decided {
        match alignment.carry(&mark.edit) {
            Some(edit) => keep(db, id, &Mark { edit, ..mark })?,
            None => lost += usize::from(mark.verdict == Some(Verdict::Accepted)),
        }
    }
    Ok(lost)
}

fn shown(db: &Connection, id: Id) -> rusqlite::Result<Vec<Mark>> {
    Ok(marks(db, id, &text_of(db, id)?, &Setting::around(db, id)?.protected)?.marks)
}

fn find(marks: &[Mark], start: usize) -> rusqlite::Result<Mark> {
    marks.iter().find(|mark| mark.edit.start == start).cloned().ok_or(rusqlite::Error::QueryReturnedNoRows)
}

/// Her mark takes the place of any open or rejected suggestion that it touches.
fn add_own(
    db: &Connection,
    id: Id,
    text: &str,
    span: Range<usize>,
    replacement: &str,
    fine: FineFault,
) -> rusqlite::Result<()> {
    let edit = her_edit(text, span, replacement, fine).map_err(refusal)?;
    for earlier in decisions(db, id)?.into_iter().filter(|earlier| earlier.edit.overlaps(&edit)) {
        if earlier.verdict == Some(Verdict::Accepted) {
            return Err(refusal(Error::MarkOverlaps));
        }
        keep(db, id, &Mark { verdict: None, ..earlier })?;
    }
    keep(db, id, &Mark { edit, verdict: Some(Verdict::Accepted), offer: None })
}

fn her_edit(text: &str, span: Range<usize>, replacement: &str, fine: FineFault) -> Result<Edit> {
    check_length(replacement, LONGEST_COMMENT)?;
    let characters: Vec<char> = text.chars().collect();
    let written = characters.get(span.clone()).ok_or(Error::BadRange)?;
    if written.contains(&'\n')
        || replacement.contains(['\n', '\r'])
        || (span.is_empty() && replacement.is_empty())
    {
        return Err(Error::BadRange);
    }
    Ok(Edit::new(span, replacement.to_owned(), fine, 1.0))
}

/// A mark without a verdict is no decision, and is removed.
fn keep(db: &Connection, id: Id, Mark { edit, verdict, offer }: &Mark) -> rusqlite::Result<()> {
    let start = edit.start as i64;
    match verdict {
        Some(verdict) => db.execute(
            "INSERT INTO edit_decisions (submission, start, edit, verdict, offer) VALUES (?1, ?2, ?3, ?4, ?5)
             ON CONFLICT (submission, start) DO UPDATE SET edit = ?3, verdict = ?4",
            params![id, start, Json(edit), Name(verdict), offer.as_ref().map(Json)],
        ),
        None => db.execute("DELETE FROM edit_decisions WHERE submission = ?1 AND start = ?2", [id, start]),
    }
    .map(drop)
}
