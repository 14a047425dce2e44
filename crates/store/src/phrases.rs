//! The teacher's comment bank, and the words that are never marked.

use rusqlite::{Connection, params};
use zhupi_domain::Result;
use zhupi_domain::submission::LONGEST_COMMENT;
use zhupi_domain::workspace::{Action, Id, PhraseList};

use crate::Store;
use crate::columns::{Name, all};
use crate::edits::check_length;
use crate::submissions::Setting;

impl Store {
    /// Oldest first.
    pub fn phrases(&self, list: PhraseList) -> Result<Vec<String>> {
        let sql = "SELECT text FROM phrases WHERE list = ?1 ORDER BY id";
        self.read(|db| all(db, sql, [Name(list)], |row| row.get(0)))
    }

    pub fn change_phrases(&mut self, list: PhraseList, add: &[String], remove: &[String]) -> Result<()> {
        add.iter().try_for_each(|text| check_length(text, LONGEST_COMMENT))?;
        self.edit(Action::EditPhrases, |db| {
            for (sql, texts) in [
                ("DELETE FROM phrases WHERE list = ?1 AND text = ?2", remove),
                ("INSERT INTO phrases (list, text) SELECT ?1, ?2 WHERE ?2 != '' ON CONFLICT DO NOTHING", add),
            ] {
                texts
                    .iter()
                    .try_for_each(|text| db.execute(sql, params![Name(list), text.trim()]).map(drop))?;
            }
            Ok((None, ()))
        })
    }

    /// What the model must leave alone in this assignment's essays.
    pub fn protected_words(&self, assignment: Id) -> Result<Vec<String>> {
        self.read(|db| protected_words(db, Setting::of(db, assignment)?.course))
    }
}

/// Her word list, and the pupils of all the course's classes.
pub fn protected_words(db: &Connection, course: Id) -> rusqlite::Result<Vec<String>> {
    let sql = "SELECT text FROM phrases WHERE list = ?2 UNION
               SELECT s.name FROM students s JOIN classes c ON c.id = s.class WHERE c.course = ?1";
    all(db, sql, params![course, Name(PhraseList::Words)], |row| row.get(0))
}
