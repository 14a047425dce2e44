//! Bringing essays into assignments.

use std::collections::HashSet;

use rusqlite::{Connection, OptionalExtension, params};
use zhupi_domain::Result;
use zhupi_domain::hand_in::RosterEntry;
use zhupi_domain::roster::{Match, OwnerDoubt, Whose, match_pupil};
use zhupi_domain::rubric::Rubric;
use zhupi_domain::submission::{StoredPhoto, is_chinese_essay};
use zhupi_domain::workspace::{Action, Id, Item, Student};

use crate::Store;
use crate::columns::{Json, all, insert, one};
use crate::courses::{checked_name, insert_class};
use crate::roster::{has_roster, insert_student};
use crate::submissions::{Setting, photos};

/// What one pupil handed in.
#[derive(Clone, Debug)]
pub struct Arrival {
    pub pupil: RosterEntry,
    pub source: String,
    pub text: String,
    pub photos: Vec<StoredPhoto>,
}

#[derive(Clone, Copy, Debug)]
pub enum Destination<'a> {
    Assignment(Id),
    /// The course's assignment that already holds the essays, or else a new one with `title` and `rubric`.
    /// Without `class` that goes to the course's first, which is made as `class_name` if need be.
    Course {
        course: Id,
        class: Option<Id>,
        class_name: &'a str,
        title: &'a str,
        rubric: &'a Rubric,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ImportedEssays {
    pub assignment: Id,
    /// Essays that were there already.
    pub unchanged: usize,
    /// Essays added beside an earlier one by the same pupil.
    pub changed: usize,
    /// Essays of which the teacher has to say whose they are.
    pub unowned: usize,
}

/// A submission that an arrival may repeat or complete.
struct Earlier {
    id: Id,
    /// As it came, and as it is now.
    texts: [String; 2],
    photos: Vec<StoredPhoto>,
}

impl Store {
    pub fn import_essays(&mut self, destination: Destination, essays: &[Arrival]) -> Result<ImportedEssays> {
        if let Destination::Course { title, .. } = destination {
            checked_name(title)?;
        }
        self.edit(Action::ImportEssays, |db| {
            let assignment = assignment_for(db, destination, essays)?;
            let mut setting = Setting::of(db, assignment)?;
            let expected = still_expected(&setting, essays);
            let mut imported = ImportedEssays { assignment, ..ImportedEssays::default() };
            for essay in essays {
                let found = match_pupil(&essay.pupil, &setting.students, |id| expected.contains(&id));
                let known = found.sure();
                let earlier = earlier_ones(db, assignment, known, &essay.pupil)?;
                if earlier.iter().any(|earlier| earlier.holds(essay)) {
                    imported.unchanged += 1;
                } else if let Some(last) = earlier.last().filter(|last| known.is_some() && last.lacks(essay)) {
                    complete(db, last.id, essay)?;
                } else {
                    let student = owner(db, &mut setting, &essay.pupil, found)?;
                    imported.changed += usize::from(known.is_some() && !earlier.is_empty());
                    imported.unowned += usize::from(student.is_none());
                    let sql = "INSERT INTO submissions
                               (assignment, student, source, given_number, given_name, given_text, chinese, text)
                               VALUES (?1, ?2, ?3, ?4, ?5, '', false, '')";
                    let RosterEntry { number, name } = &essay.pupil;
                    complete(db, insert(db, sql, params![assignment, student, essay.source, number, name])?, essay)?;
                }
            }
            Ok((Item::Assignment(assignment), imported))
        })
    }
}

impl Earlier {
    fn holds(&self, essay: &Arrival) -> bool {
        (essay.text.is_empty() || self.texts.contains(&essay.text))
            && essay.photos.iter().all(|photo| self.photos.iter().any(|own| own.file == photo.file))
    }

    /// Photos join a text, and a text joins photos. Another text is another draft.
    fn lacks(&self, essay: &Arrival) -> bool {
        essay.text.is_empty() || self.texts.contains(&essay.text) || self.texts[1].is_empty()
    }
}

/// The pupils who have not handed in, before or now.
fn still_expected(setting: &Setting, essays: &[Arrival]) -> HashSet<Id> {
    let mut expected: HashSet<_> = setting.students.iter().map(|student| student.id).collect();
    expected.retain(|id| !setting.handed_in.contains(id));
    for essay in essays {
        if let Match::Sure(id) = match_pupil(&essay.pupil, &setting.students, |_| false) {
            expected.remove(&id);
        }
    }
    expected
}

fn earlier_ones(
    db: &Connection,
    assignment: Id,
    student: Option<Id>,
    given: &RosterEntry,
) -> rusqlite::Result<Vec<Earlier>> {
    let sql = "SELECT id, given_text, text FROM submissions
               WHERE assignment = ?1 AND (student = ?2 OR (given_number IS ?3 AND given_name = ?4)) ORDER BY id";
    all(db, sql, params![assignment, student, given.number, given.name], |row| {
        let (id, given_text, text) = row.try_into()?;
        Ok(Earlier { id, texts: [given_text, text], photos: photos(db, id)? })
    })
}

/// Gives the submission the arrival's photos, and its text if it has none.
fn complete(db: &Connection, id: Id, essay: &Arrival) -> rusqlite::Result<()> {
    let sql = "UPDATE submissions SET given_text = ?2, text = ?2, chinese = ?3 WHERE id = ?1 AND text = ''";
    db.execute(sql, params![id, essay.text, is_chinese_essay(&essay.text)])?;
    let sql = "INSERT INTO photos (submission, name, media_type, file) VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO NOTHING";
    essay.photos.iter().try_for_each(|photo| {
        db.execute(sql, params![id, photo.name, photo.media_type, photo.file]).map(drop)
    })
}

/// A class without a roster takes its pupils from the files.
fn owner(
    db: &Connection,
    setting: &mut Setting,
    given: &RosterEntry,
    found: Match,
) -> rusqlite::Result<Option<Id>> {
    let is_new = match &found {
        &Match::Sure(id) => {
            db.execute(
                "UPDATE students SET number = coalesce(number, ?2) WHERE id = ?1",
                params![id, given.number],
            )?;
            return Ok(Some(id));
        }
        Match::Stranger => true,
        // One name under two numbers, both handing in, is two pupils.
        Match::Unsure(Whose { doubt: OwnerDoubt::Disagree, candidates }) => {
            let is_namesake =
                |other: &Student| other.name == given.name && setting.handed_in.contains(&other.id);
            setting.students.iter().filter(|other| candidates.contains(&other.id)).all(is_namesake)
        }
        Match::Unsure(_) => false,
    };
    if !is_new || has_roster(&setting.students) {
        return Ok(None);
    }
    let id = insert_student(db, setting.class, given, false)?;
    let RosterEntry { number, name } = given.clone();
    setting.students.push(Student { id, number, imported_name: name.clone(), name, listed: false });
    setting.handed_in.insert(id);
    Ok(Some(id))
}

fn assignment_for(db: &Connection, destination: Destination, essays: &[Arrival]) -> rusqlite::Result<Id> {
    let (course, class, class_name, title, rubric) = match destination {
        Destination::Assignment(id) => return Ok(id),
        Destination::Course { course, class, class_name, title, rubric } => {
            (course, class, class_name, title, rubric)
        }
    };
    if let Some(assignment) = holder_of(db, course, class, essays)? {
        return Ok(assignment);
    }
    let sql = "SELECT id FROM classes WHERE course = ?1 AND id = coalesce(?2, id) ORDER BY id LIMIT 1";
    let class = match one(db, sql, params![course, class]).optional()? {
        Some(class) => class,
        None if class.is_none() => insert_class(db, course, class_name)?,
        None => return Err(rusqlite::Error::QueryReturnedNoRows),
    };
    let sql = "INSERT INTO assignments (class, name, rubric) VALUES (?1, ?2, ?3)";
    insert(db, sql, params![class, title.trim(), Json(rubric)])
}

/// The assignment that the essays were imported into before. Half of either side must be the same,
/// so that one stray file from last week's folder does not pull a new batch into the old assignment.
fn holder_of(
    db: &Connection,
    course: Id,
    class: Option<Id>,
    essays: &[Arrival],
) -> rusqlite::Result<Option<Id>> {
    fn content(essay: &Arrival) -> &str {
        essay.photos.first().filter(|_| essay.text.is_empty()).map_or(&essay.text, |photo| &photo.file)
    }
    let incoming: HashSet<_> = essays.iter().map(content).collect();
    let sql = "SELECT a.id FROM assignments a JOIN classes c ON c.id = a.class
               WHERE c.course = ?1 AND c.id = coalesce(?2, c.id) ORDER BY a.id DESC";
    let contents = "SELECT coalesce(nullif(given_text, ''),
                                    (SELECT file FROM photos WHERE submission = s.id ORDER BY id), '')
                    FROM submissions s WHERE assignment = ?1";
    for assignment in all(db, sql, params![course, class], |row| row.get(0))? {
        let known = all(db, contents, [assignment], |row| Ok(incoming.contains(row.get_ref(0)?.as_str()?)))?;
        let shared = known.iter().filter(|&&is_known| is_known).count();
        if shared > 0 && shared * 2 >= known.len().min(incoming.len()) {
            return Ok(Some(assignment));
        }
    }
    Ok(None)
}
