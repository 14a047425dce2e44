//! A shipped table, searched as it lies: building maps would take ten times as long as inflating.

use std::io::{Cursor, Read};

/// Lines of fields parted by tabs. A field may list items, parted by spaces.
pub struct Table {
    text: String,
    starts: Vec<u32>,
}

impl Table {
    pub fn inflate(archive: &[u8], name: &str) -> Self {
        let mut text = String::new();
        zip::ZipArchive::new(Cursor::new(archive))
            .and_then(|mut archive| Ok(archive.by_name(name)?.read_to_string(&mut text)?))
            .expect("a shipped table is whole");
        let ends = text.match_indices('\n').map(|(at, _)| at as u32 + 1);
        let mut starts: Vec<u32> = std::iter::once(0).chain(ends).collect();
        starts.pop();
        Self { text, starts }
    }

    fn field_from(&self, start: u32, column: usize) -> &str {
        self.text[start as usize..].split(['\t', '\n']).nth(column).unwrap_or_default()
    }

    pub fn field(&self, line: usize, column: usize) -> &str {
        self.field_from(self.starts[line], column)
    }

    pub fn list(&self, line: usize, column: usize) -> impl Iterator<Item = &str> {
        self.field(line, column).split_ascii_whitespace()
    }

    /// What a table that is sorted by its first field lists for `key`.
    pub fn find(&self, key: &str) -> impl Iterator<Item = &str> + use<'_> {
        let line = self.starts.binary_search_by(|&start| self.field_from(start, 0).cmp(key));
        line.into_iter().flat_map(|line| self.list(line, 1))
    }
}
