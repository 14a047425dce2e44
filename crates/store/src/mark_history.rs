//! Each mark's history. It is noted from the rows that a step recorded, so no way of marking can forget to.

use rusqlite::{Connection, OptionalExtension, Result, Row, params};
use zhupi_domain::exam::GivenMark;
use zhupi_domain::safety::{Cause, Direction, MarkChange, MarkOf, MarkState};
use zhupi_domain::workspace::{Action, Id, Item, Step};

use crate::Store;
use crate::columns::{Json, all, json_at, name_at, one};
use crate::submissions::Setting;

/// The moment of everything that was stored before marks had a history.
const EARLIER: i64 = 0;

/// `min` makes `before` that of the row's first change. A row that was removed and made again is two rows.
const NOTE_MARKS: &str = "
    INSERT OR REPLACE INTO history_marks
    SELECT coalesce(r.question, c.before ->> 'question'), coalesce(r.student, c.before ->> 'student'),
           ?1, r.mark, r.origin
    FROM (SELECT row_id, before, min(rowid) FROM recorded WHERE table_name = 'responses' GROUP BY row_id) c
    LEFT JOIN responses r ON r.id = c.row_id
    WHERE r.mark IS NOT c.before ->> 'mark' ORDER BY r.id IS NOT NULL";
const NOTE_ABSENCES: &str = "
    INSERT OR REPLACE INTO history_absences
    SELECT coalesce(a.exam, c.before ->> 'exam'), coalesce(a.student, c.before ->> 'student'),
           ?1, a.id IS NOT NULL
    FROM (SELECT row_id, before, min(rowid) FROM recorded WHERE table_name = 'absences' GROUP BY row_id) c
    LEFT JOIN absences a ON a.id = c.row_id
    WHERE (a.id IS NULL) != (c.before IS NULL) ORDER BY a.id IS NOT NULL";

const ANSWER_HISTORY: &str = "
    SELECT moment, mark, origin, NULL AS absent FROM history_marks WHERE question = ?1 AND student = ?2
    UNION ALL
    SELECT moment, NULL, NULL, absent FROM history_absences
    WHERE exam = (SELECT exam FROM exam_questions WHERE id = ?1) AND student = ?2";

impl Store {
    /// Newest first.
    pub fn mark_history(&self, of: MarkOf) -> zhupi_domain::Result<Vec<MarkChange>> {
        self.read(|db| match of {
            MarkOf::Answer { question, student } => changes(db, ANSWER_HISTORY, &[question, student], answer),
            MarkOf::Essay { submission } => {
                one::<Id>(db, "SELECT id FROM submissions WHERE id = ?1", [submission])?;
                let sql = "SELECT moment, state FROM history_scores WHERE submission = ?1";
                changes(db, sql, &[submission], |row| row.get("state").map(|Json(state)| state))
            }
        })
    }
}

/// Call it while the step's rows are still in `recorded`.
pub fn note(db: &Connection, step: Step, direction: Direction) -> Result<()> {
    // Marks go and come back with their owner, unchanged.
    if matches!(step.action, Action::Delete | Action::BringBack) {
        return Ok(());
    }
    let moment = one(db, "SELECT coalesce(max(id), ?1) + 1 FROM history_moments", [EARLIER])?;
    let essays = match step.item {
        Some(Item::Submission(id)) => scored_essays(db, "s.id = ?1", id)?,
        Some(Item::Assignment(id)) => scored_essays(db, "s.assignment = ?1", id)?,
        _ => Vec::new(),
    };
    let noted = db.prepare_cached(NOTE_MARKS)?.execute([moment])?
        + db.prepare_cached(NOTE_ABSENCES)?.execute([moment])?
        + note_scores(db, &essays, moment)?;
    if noted > 0 {
        let cause = Json(Cause { action: step.action, direction });
        db.execute("INSERT INTO history_moments VALUES (?1, unixepoch(), ?2)", params![moment, cause])?;
    }
    Ok(())
}

/// An essay's total takes more than SQL to work out, so the migration leaves it to this.
pub fn note_earlier_scores(db: &Connection) -> Result<()> {
    for assignment in all(db, "SELECT id FROM assignments", [], |row| row.get(0))? {
        note_scores(db, &scored_essays(db, "s.assignment = ?1", assignment)?, EARLIER)?;
    }
    Ok(())
}

/// Drops the history of students and essays that are gone.
pub fn forget_the_deleted(db: &Connection) -> Result<()> {
    db.execute_batch(
        "DELETE FROM history_marks WHERE student NOT IN (SELECT id FROM students);
         DELETE FROM history_absences WHERE student NOT IN (SELECT id FROM students);
         DELETE FROM history_scores WHERE submission NOT IN (SELECT id FROM submissions);",
    )
}

/// Those that have points, or had some.
fn scored_essays(db: &Connection, which: &str, id: Id) -> Result<Vec<Id>> {
    let sql = format!(
        "SELECT id FROM submissions s WHERE {which}
         AND (EXISTS (SELECT * FROM assessments WHERE submission = s.id)
              OR EXISTS (SELECT * FROM history_scores WHERE submission = s.id))"
    );
    all(db, &sql, [id], |row| row.get(0))
}

/// The essays are of one assignment. Returns how many of their marks had changed.
fn note_scores(db: &Connection, essays: &[Id], moment: i64) -> Result<usize> {
    let Some(&first) = essays.first() else { return Ok(0) };
    let (setting, mut noted) = (Setting::around(db, first)?, 0);
    for &id in essays {
        let sql = "SELECT state FROM history_scores WHERE submission = ?1 ORDER BY moment DESC LIMIT 1";
        let last = one(db, sql, [id]).optional()?.map_or_else(unmarked_essay, |Json(state)| state);
        let state = essay_state(db, &setting, id)?;
        if state != last {
            noted += db.execute(
                "INSERT INTO history_scores VALUES (?1, ?2, ?3)",
                params![id, moment, Json(state)],
            )?;
        }
    }
    Ok(noted)
}

fn essay_state(db: &Connection, setting: &Setting, id: Id) -> Result<MarkState> {
    let (essay, criteria) = (setting.essay(db, id)?, &setting.rubric.criteria);
    let given =
        criteria.iter().filter_map(|own| Some((own.name.clone(), *essay.assessment.points.get(&own.key)?)));
    let points: Vec<_> = given.collect();
    if points.is_empty() {
        return Ok(unmarked_essay());
    }
    let deducted = essay.score.deductions.iter().fold(0.0, |sum, deduction| sum + deduction.points);
    Ok(MarkState::Essay { total: essay.score.total, points, deducted })
}

fn unmarked_essay() -> MarkState {
    MarkState::Essay { total: None, points: Vec::new(), deducted: 0.0 }
}

fn changes(
    db: &Connection,
    states: &str,
    keys: &[Id],
    state: impl Fn(&Row) -> Result<MarkState>,
) -> Result<Vec<MarkChange>> {
    let sql = format!(
        "SELECT s.*, datetime(m.at, 'unixepoch', 'localtime') AS at, m.cause
         FROM ({states}) s LEFT JOIN history_moments m ON m.id = s.moment ORDER BY s.moment DESC"
    );
    all(db, &sql, rusqlite::params_from_iter(keys), |row| {
        Ok(MarkChange { at: row.get("at")?, cause: json_at(row, "cause")?, state: state(row)? })
    })
}

fn answer(row: &Row) -> Result<MarkState> {
    if let Some(absent) = row.get("absent")? {
        return Ok(MarkState::Attendance { absent });
    }
    let given = row.get::<_, Option<f64>>("mark")?.zip(name_at(row, "origin")?);
    Ok(MarkState::Answer { given: given.map(|(mark, origin)| GivenMark { mark, origin }) })
}
