//! Submissions with their suggested edits and the teacher's verdicts.

use rusqlite::{Connection, Row, params};
use zhupi_domain::Result;
use zhupi_domain::essay::{Edit, EssayMarks, apply_edits};
use zhupi_domain::submission::{Assignment, Marking, ReviewedEdit, Submission, SubmissionSummary, Verdict};
use zhupi_domain::workspace::{Action, Id, Item};

use crate::Store;
use crate::columns::{Json, Name, all, json_at};
use crate::courses::student;

const SUBMISSIONS: &str = "
    SELECT s.*, p.number, p.name, e.model, e.edits,
           (SELECT count(*) FROM submissions o
            WHERE +o.assignment = s.assignment AND o.student = s.student AND o.id <= s.id) AS version
    FROM submissions s
    JOIN students p ON p.id = s.student
    LEFT JOIN edit_suggestions e ON e.submission = s.id";
const IN_CLASS_ORDER: &str = "ORDER BY p.number IS NULL, length(p.number), p.number, p.id, s.id";

impl Store {
    pub fn assignment(&self, id: Id) -> Result<Assignment> {
        self.read(|db| {
            let sql = "SELECT c.course, c.id, a.name FROM assignments a JOIN classes c ON c.id = a.class WHERE a.id = ?1";
            let (course, class, title) = db.query_row(sql, [id], |row| row.try_into())?;
            let sql = format!("{SUBMISSIONS} WHERE s.assignment = ?1 {IN_CLASS_ORDER}");
            let submissions = all(db, &sql, [id], |row| Ok(submission_from(db, row)?.summary))?;
            Ok(Assignment { id, course, class, title, submissions })
        })
    }

    pub fn submission(&self, id: Id) -> Result<Submission> {
        self.read(|db| submission(db, id))
    }

    /// The ids and texts of the Chinese essays that wait, or of all of them `again`, in the order shown.
    pub fn essays_to_mark(&self, assignment: Id, again: bool) -> Result<Vec<(Id, String)>> {
        let sql = format!(
            "{SUBMISSIONS} WHERE s.assignment = ?1 AND s.chinese AND (?2 OR e.id IS NULL) {IN_CLASS_ORDER}"
        );
        self.read(|db| {
            all(db, &sql, params![assignment, again], |row| Ok((row.get("id")?, row.get("text")?)))
        })
    }

    /// An essay that was deleted while the model ran is passed over.
    pub fn suggest_edits(&mut self, submission: Id, marks: &EssayMarks) -> Result<()> {
        let sql = "INSERT INTO edit_suggestions (submission, model, edits) SELECT id, ?2, ?3 FROM submissions WHERE id = ?1
                   ON CONFLICT (submission) DO UPDATE SET model = ?2, edits = ?3";
        self.write(|db| db.execute(sql, params![submission, marks.model, Json(&marks.edits)]).map(drop))
    }

    /// Decides the edits that begin at `starts`. `None` reopens them.
    pub fn decide_edits(&mut self, id: Id, starts: &[usize], verdict: Option<Verdict>) -> Result<Submission> {
        self.edit(Action::DecideEdits, |db| {
            let edits = submission(db, id)?.edits;
            for &start in starts {
                let index = edits
                    .binary_search_by_key(&start, |reviewed| reviewed.edit.start)
                    .map_err(|_| rusqlite::Error::QueryReturnedNoRows)?;
                let start = start as i64;
                match verdict {
                    Some(verdict) => db.execute(
                        "INSERT INTO edit_decisions (submission, start, edit, verdict) VALUES (?1, ?2, ?3, ?4)
                         ON CONFLICT (submission, start) DO UPDATE SET verdict = ?4",
                        params![id, start, Json(&edits[index].edit), Name(verdict)],
                    ),
                    None => db.execute("DELETE FROM edit_decisions WHERE submission = ?1 AND start = ?2", [id, start]),
                }?;
            }
            Ok((Item::Submission(id), submission(db, id)?))
        })
    }
}

fn submission(db: &Connection, id: Id) -> rusqlite::Result<Submission> {
    db.query_row(&format!("{SUBMISSIONS} WHERE s.id = ?1"), [id], |row| submission_from(db, row))
}

fn submission_from(db: &Connection, row: &Row) -> rusqlite::Result<Submission> {
    let id = row.get("id")?;
    let text: String = row.get("text")?;
    let decided = all(db, "SELECT edit, verdict FROM edit_decisions WHERE submission = ?1", [id], |row| {
        let (Json(edit), Name(verdict)) = row.try_into()?;
        Ok(ReviewedEdit { edit, verdict: Some(verdict) })
    })?;
    let edits = merge(decided, json_at(row, "edits")?.unwrap_or_default());
    let with = |verdict| edits.iter().filter(move |reviewed| reviewed.verdict == verdict);
    let summary = SubmissionSummary {
        id,
        student: student(row)?,
        version: row.get("version")?,
        marking: match (row.get("chinese")?, row.get("model")?) {
            (false, _) => Marking::NotChinese,
            (true, None) => Marking::Waiting,
            (true, Some(model)) => Marking::Marked { model },
        },
        characters: text.chars().filter(|character| !character.is_whitespace()).count(),
        undecided: with(None).count(),
        accepted: with(Some(Verdict::Accepted)).count(),
        rejected: with(Some(Verdict::Rejected)).count(),
    };
    let corrected = apply_edits(&text, with(Some(Verdict::Accepted)).map(|reviewed| &reviewed.edit));
    Ok(Submission { assignment: row.get("assignment")?, summary, text, edits, corrected })
}

/// A decided edit hides every suggestion that touches its place.
fn merge(mut edits: Vec<ReviewedEdit>, mut suggested: Vec<Edit>) -> Vec<ReviewedEdit> {
    let overlap = |a: &Edit, b: &Edit| a.start == b.start || (a.start < b.end && b.start < a.end);
    suggested.retain(|edit| !edits.iter().any(|decided| overlap(edit, &decided.edit)));
    edits.extend(suggested.into_iter().map(|edit| ReviewedEdit { edit, verdict: None }));
    edits.sort_by_key(|reviewed| reviewed.edit.start);
    edits
}
