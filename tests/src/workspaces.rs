//! Looking at a data folder from outside.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use rusqlite::Connection;
use rusqlite::types::FromSql;
use zip::ZipArchive;

use crate::Home;

impl Home {
    pub fn data(&self) -> PathBuf {
        self.path().join("data")
    }

    pub fn workspace(&self) -> PathBuf {
        self.data().join("workspace.db")
    }

    /// With the data folder of one of `tests/workspaces`, which `scripts/keep-workspace` made.
    pub fn with_workspace(self, format: u32) -> Self {
        let fixture = format!("workspaces/{format:03}.zip");
        ZipArchive::new(File::open(fixture).unwrap()).unwrap().extract(self.data()).unwrap();
        // Its language would override the tests'.
        fs::write(self.data().join("settings.json"), "{}").unwrap();
        self
    }

    /// The first column of each row.
    pub fn select<T: FromSql>(&self, sql: &str) -> Vec<T> {
        select(&self.workspace(), sql)
    }
}

pub fn select<T: FromSql>(database: &Path, sql: &str) -> Vec<T> {
    let db = Connection::open(database).unwrap();
    let mut statement = db.prepare(sql).unwrap();
    statement.query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect()
}

pub fn assert_sound(database: &Path) {
    assert_eq!(select::<String>(database, "PRAGMA integrity_check"), ["ok"]);
    assert_eq!(select::<String>(database, "PRAGMA foreign_key_check"), [""; 0]);
}

pub fn files_below(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_below(&path) } else { vec![path] }).collect()
}
