//! Papers on their way out to the head, and in from colleagues.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};

use rusqlite::{Connection, OptionalExtension, params};
use zhupi_domain::Result;
use zhupi_domain::department::Filing;
use zhupi_domain::department::bundle::{QuestionNotes, SharedPaper};
use zhupi_domain::department::merge::{MergeCounts, merge};
use zhupi_domain::paper::Paper;
use zhupi_domain::workspace::{Action, Id};

use super::filing::{course_named, file, filing_of};
use super::tags::{Spellings, tag_question};
use crate::Store;
use crate::columns::{Json, all, one};
use crate::labels::{lend_suggestion, replace_decision};
use crate::papers::{insert_paper, notes, replace_paper, stored_paper};

impl Store {
    /// Each paper's revision is `now`, or more if the clock has gone back.
    pub fn share_papers(&mut self, papers: &[Id], now: i64) -> Result<Vec<SharedPaper>> {
        let sql = "INSERT INTO sent_papers (paper, uid, revision) VALUES (?1, lower(hex(randomblob(16))), ?2)
                   ON CONFLICT (paper) DO UPDATE SET revision = max(revision + 1, ?2)
                   RETURNING coalesce((SELECT r.uid FROM received_papers r WHERE r.paper = ?1), uid), revision";
        self.write(|db| {
            let share = |&paper: &Id| {
                let (uid, revision) = db.query_row(sql, [paper, now], |row| row.try_into())?;
                Ok(SharedPaper { uid, revision, ..snapshot(db, paper)?.1 })
            };
            papers.iter().map(share).collect()
        })
    }

    pub fn merge_papers(
        &mut self,
        mut papers: Vec<SharedPaper>,
        fingerprint: impl Fn(&Paper) -> String,
    ) -> Result<MergeCounts> {
        // Of two versions, the newer is merged and the older then passed over.
        papers.sort_by_key(|shared| std::cmp::Reverse(shared.revision));
        let uids: HashSet<_> = papers.iter().map(|shared| shared.uid.clone()).collect();
        self.edit(Action::MergeBundles, |db| {
            let (mut counts, mut spellings) = (MergeCounts::default(), HashMap::new());
            for new in papers {
                receive(db, new, &uids, &fingerprint, &mut spellings, &mut counts)?;
            }
            Ok((None, counts))
        })
    }
}

fn receive(
    db: &Connection,
    mut new: SharedPaper,
    uids: &HashSet<String>,
    fingerprint: impl Fn(&Paper) -> String,
    spellings_by_course: &mut HashMap<Id, Spellings>,
    counts: &mut MergeCounts,
) -> rusqlite::Result<()> {
    let is_own = one::<bool>(db, "SELECT EXISTS (SELECT * FROM sent_papers WHERE uid = ?1)", [&new.uid])?;
    let known = recognise(db, &new, &fingerprint(&new.paper), uids)?;
    let sql = "SELECT base FROM received_papers WHERE paper = ?1";
    let base = one(db, sql, [known]).optional()?.map(|Json::<SharedPaper>(base)| base);
    if is_own || base.as_ref().is_some_and(|base| base.revision >= new.revision) {
        counts.unchanged += 1;
        return Ok(());
    }
    let id = match known {
        Some(id) => id,
        None => {
            insert_paper(db, course_named(db, &new.filing.course)?, &new.paper, &fingerprint(&new.paper))?
        }
    };
    let course = one(db, "SELECT course FROM papers WHERE id = ?1", [id])?;
    let spellings = match spellings_by_course.entry(course) {
        Entry::Occupied(read) => read.into_mut(),
        Entry::Vacant(unread) => unread.insert(Spellings::of(db, course)?),
    };
    new.notes.iter_mut().for_each(|notes| notes.tags = spellings.respell(&notes.tags));
    let own = snapshot(db, id)?.1;
    let (merged, overruled) = match (known, base) {
        (None, _) => (new.clone(), 0),
        (_, Some(base)) => merge(&base, &own, &new),
        // The head had the paper's file before its bundle came. All that she has said of it is her own.
        (_, None) => {
            let filing = Filing { course: new.filing.course.clone(), ..Filing::default() };
            let notes = vec![QuestionNotes::default(); new.notes.len()];
            merge(&SharedPaper { filing, notes, ..new.clone() }, &own, &new)
        }
    };
    if (&merged.paper.sections, &merged.paper.pictures) == (&own.paper.sections, &own.paper.pictures) {
        let sql = "UPDATE papers SET name = ?2, stated_marks = ?3 WHERE id = ?1";
        db.execute(sql, params![id, merged.paper.title, merged.paper.stated_marks])?;
    } else {
        replace_paper(db, id, &merged.paper, &fingerprint(&merged.paper))?;
    }
    file(db, id, &merged.filing)?;
    for (question, notes) in snapshot(db, id)?.0.into_iter().zip(&merged.notes) {
        replace_decision(db, question, notes.decided)?;
        tag_question(db, question, &notes.tags)?;
        notes.suggested.iter().try_for_each(|labels| lend_suggestion(db, question, labels))?;
    }
    let same_notes =
        own.notes.iter().zip(&merged.notes).all(|(a, b)| (a.decided, &a.tags) == (b.decided, &b.tags));
    *match known {
        None => &mut counts.added,
        Some(_) if same_notes && (own.paper, own.filing) == (merged.paper, merged.filing) => {
            &mut counts.unchanged
        }
        Some(_) => &mut counts.updated,
    } += 1;
    counts.overruled += overruled;
    new.paper.pictures.clear();
    let sql = "INSERT INTO received_papers (paper, uid, base) VALUES (?1, ?2, ?3)
               ON CONFLICT (paper) DO UPDATE SET uid = ?2, base = ?3";
    db.execute(sql, params![id, new.uid, Json(&new)]).map(drop)
}

/// By its uid, or else by its content where teacher and term do not say that it is another sitting.
fn recognise(
    db: &Connection,
    new: &SharedPaper,
    fingerprint: &str,
    uids: &HashSet<String>,
) -> rusqlite::Result<Option<Id>> {
    if let Some(id) = one(db, "SELECT paper FROM received_papers WHERE uid = ?1", [&new.uid]).optional()? {
        return Ok(Some(id));
    }
    // A paper that was never filed is the head's own, and stays apart from a colleague's copy.
    let sql = "SELECT p.id, r.uid FROM papers p JOIN paper_filings f ON f.paper = p.id
               LEFT JOIN received_papers r ON r.paper = p.id
               WHERE p.fingerprint = ?1 AND f.teacher IN (?2, '') AND (f.term IN (?3, '') OR ?3 = '')
                 AND (r.id IS NULL OR r.base ->> '$.filing.course' = ?4)
               ORDER BY p.id";
    let alike: Vec<(Id, Option<String>)> =
        all(db, sql, [fingerprint, &new.filing.teacher, &new.filing.term, &new.filing.course], |row| {
            row.try_into()
        })?;
    Ok(alike
        .into_iter()
        .find(|(_, uid)| uid.as_ref().is_none_or(|uid| !uids.contains(uid)))
        .map(|(id, _)| id))
}

/// The ids of the paper's questions, and the paper as it stands.
fn snapshot(db: &Connection, id: Id) -> rusqlite::Result<(Vec<Id>, SharedPaper)> {
    let stored = stored_paper(db, id)?;
    let (filing, notes) = (filing_of(db, id)?, notes(db, &stored)?);
    let questions = stored.questions().map(|question| question.id).collect();
    Ok((questions, SharedPaper { uid: String::new(), revision: 0, filing, paper: stored.into(), notes }))
}
