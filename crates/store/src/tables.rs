//! Every table as plain text, for other programs.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;

use rusqlite::Connection;
use zhupi_domain::{Error, Result};

use crate::Store;
use crate::columns::{Json, all};
use crate::gate::refusal;

pub type Table = (String, Vec<String>);

impl Store {
    /// Writes `<table>.jsonl`, an object for each row, for all but the undo journal.
    pub fn write_tables(&self, folder: &Path) -> Result<()> {
        self.read(|db| {
            for (table, columns) in tables(db)? {
                if ["history_steps", "history_rows"].contains(&&*table) {
                    continue;
                }
                let path = folder.join(format!("{table}.jsonl"));
                let failed = |error: std::io::Error| refusal(Error::file(&path, error));
                let mut file = BufWriter::new(File::create_new(&path).map_err(failed)?);
                let sql = format!("SELECT {} FROM \"{table}\" own", as_object("own", &columns));
                for line in db.prepare(&sql)?.query_map([], |row| row.get::<_, String>(0))? {
                    writeln!(file, "{}", line?).map_err(failed)?;
                }
                file.flush().map_err(failed)?;
            }
            Ok(())
        })
    }
}

/// Each table with its columns.
pub fn tables(db: &Connection) -> rusqlite::Result<Vec<Table>> {
    let sql = "SELECT t.name, json_group_array(c.name ORDER BY c.cid)
               FROM main.sqlite_schema t, pragma_table_info(t.name) c
               WHERE t.type = 'table' AND t.name NOT GLOB 'sqlite_*' GROUP BY t.name";
    all(db, sql, [], |row| Ok((row.get(0)?, row.get::<_, Json<_>>(1)?.0)))
}

/// The SQL for `row` as a JSON object.
pub fn as_object(row: &str, columns: &[String]) -> String {
    format!("json_object({})", list(columns, ", ", |c| format!("'{c}', {row}.\"{c}\"")))
}

pub fn list(columns: &[String], separator: &str, each: impl Fn(&str) -> String) -> String {
    columns.iter().map(|column| each(column)).collect::<Vec<_>>().join(separator)
}
