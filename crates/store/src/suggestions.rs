//! What the model says of an essay, and how that shows beside the teacher's decisions.

use rusqlite::{Connection, OptionalExtension, params};
use serde::{Deserialize, Serialize};
use zhupi_domain::Result;
use zhupi_domain::alignment::Alignment;
use zhupi_domain::essay::{Edit, EssayMarks};
use zhupi_domain::fault::FineFault;
use zhupi_domain::fluency::Fluency;
use zhupi_domain::habits::Habits;
use zhupi_domain::protected::ProtectedWords;
use zhupi_domain::submission::Verdict;
use zhupi_domain::workspace::Id;

use crate::Store;
use crate::columns::{Json, Name, all, json_at};
use crate::submissions::IN_CLASS_ORDER;

/// A suggestion as the model itself made it, which is what is learned from.
#[derive(Clone, Serialize, Deserialize)]
pub struct Offer {
    pub replacement: String,
    pub fine: FineFault,
    /// Before the teacher's habits adjusted it.
    pub confidence: f32,
}

/// Each edit with the model's own confidence in it.
type Suggested = Vec<(Edit, f32)>;

/// An edit that is shown: decided, or still a suggestion.
#[derive(Clone)]
pub struct Mark {
    pub edit: Edit,
    pub verdict: Option<Verdict>,
    /// `None` for the teacher's own.
    pub offer: Option<Offer>,
}

pub struct Marks {
    /// In text order, never overlapping.
    pub marks: Vec<Mark>,
    /// The model's name and its fluency, if it has read the text as it is now.
    pub current: Option<(String, Fluency)>,
}

impl Store {
    /// The ids and texts of the Chinese essays that wait, or of all of them `again`, in the order shown.
    pub fn essays_to_mark(&self, assignment: Id, again: bool) -> Result<Vec<(Id, String)>> {
        let sql = format!(
            "SELECT s.id, s.text FROM submissions s
             LEFT JOIN students p ON p.id = s.student
             LEFT JOIN edit_suggestions e ON e.submission = s.id AND e.text = s.text
             WHERE s.assignment = ?1 AND s.chinese AND (?2 OR e.id IS NULL) {IN_CLASS_ORDER}"
        );
        self.read(|db| all(db, &sql, params![assignment, again], |row| row.try_into()))
    }

    /// Keeps what the model made of `text` under `habits`. An essay that was deleted meanwhile is passed over.
    pub fn suggest_edits(&mut self, id: Id, text: &str, marks: &EssayMarks, habits: &Habits) -> Result<()> {
        let characters: Vec<char> = text.chars().collect();
        let edits: Vec<_> =
            marks.edits.iter().map(|edit| (edit, habits.unadjusted(&characters, edit))).collect();
        let sql = "INSERT INTO edit_suggestions (submission, text, model, edits, fluency)
                   SELECT id, ?2, ?3, ?4, ?5 FROM submissions WHERE id = ?1
                   ON CONFLICT (submission) DO UPDATE SET text = ?2, model = ?3, edits = ?4, fluency = ?5";
        self.write(|db| {
            db.execute(sql, params![id, text, marks.model, Json(&edits), Json(&marks.fluency)]).map(drop)
        })
    }
}

pub fn decisions(db: &Connection, id: Id) -> rusqlite::Result<Vec<Mark>> {
    all(db, "SELECT edit, verdict, offer FROM edit_decisions WHERE submission = ?1", [id], |row| {
        let (Json(edit), Name(verdict)) = (row.get(0)?, row.get(1)?);
        Ok(Mark { edit, verdict: Some(verdict), offer: json_at(row, "offer")? })
    })
}

/// A decision hides every suggestion that touches its place, and so does a protected word.
/// Suggestions for an earlier text stay where their characters do, until the model has run again.
pub fn marks(db: &Connection, id: Id, text: &str, protected: &ProtectedWords) -> rusqlite::Result<Marks> {
    let mut marks = decisions(db, id)?;
    let mut current = None;
    let sql = "SELECT text, model, edits, fluency FROM edit_suggestions WHERE submission = ?1";
    let found: Option<(String, String, Json<Suggested>, Json<Fluency>)> =
        db.prepare_cached(sql)?.query_row([id], |row| row.try_into()).optional()?;
    if let Some((read, model, Json(suggested), Json(fluency))) = found {
        let characters: Vec<char> = text.chars().collect();
        let alignment = Alignment::between(&read, text);
        for (edit, confidence) in suggested {
            if let Some(edit) = alignment.carry(&edit)
                && !marks.iter().any(|mark| mark.edit.overlaps(&edit))
                && !protected.are_touched_by(&characters, &edit)
            {
                let offer = Offer { replacement: edit.replacement.clone(), fine: edit.fine, confidence };
                marks.push(Mark { edit, verdict: None, offer: Some(offer) });
            }
        }
        current = (read == text).then_some((model, fluency));
    }
    marks.sort_by_key(|mark| mark.edit.start);
    Ok(Marks { marks, current })
}
