//! Users' text as the names of files.

use std::collections::HashSet;

use crate::Pupil;

/// File systems allow 255 bytes, and Windows 260 characters for a whole path.
const BYTES: usize = 120;

/// `text` as a file's name, without an extension, that every system accepts.
pub fn safe_file_stem(text: &str) -> String {
    let is_refused = |c: char| {
        let turns_text =
            matches!(c, '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
        c.is_control() || turns_text || r#"<>:"/\|?*"#.contains(c)
    };
    let is_edge = |c: char| c == '.' || c.is_whitespace();
    let replaced = text.trim_matches(is_edge).replace(is_refused, "_");
    let stem = replaced[..replaced.floor_char_boundary(BYTES)].trim_end_matches(is_edge);
    let device = stem.split('.').next().unwrap_or_default().trim_end().to_uppercase();
    let is_port = ["COM", "LPT"]
        .iter()
        .filter_map(|port| device.strip_prefix(port))
        .any(|number| number.chars().count() == 1 && number.chars().all(char::is_numeric));
    let is_device = is_port || ["CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"].contains(&&*device);
    // A leading hyphen reads as an option, and `~$` as Word's lock file.
    let needs_prefix = stem.is_empty() || is_device || stem.starts_with(['-', '~']);
    format!("{}{stem}", if needs_prefix { "_" } else { "" })
}

/// `0429_张梓萌` for each pupil: safe, and all different even where case is ignored.
pub fn pupil_file_stems<'a>(pupils: impl IntoIterator<Item = &'a Pupil>) -> Vec<String> {
    let mut taken = HashSet::new();
    let stem = |Pupil { number, name }: &Pupil| {
        let number = number.as_ref().filter(|number| *number != name);
        let stem = safe_file_stem(&number.map_or(name.clone(), |number| format!("{number}_{name}")));
        let mut candidates =
            std::iter::once(stem.clone()).chain((2..).map(|copy| format!("{stem} ({copy})")));
        candidates.find(|candidate| taken.insert(candidate.to_lowercase())).unwrap_or_default()
    };
    pupils.into_iter().map(stem).collect()
}
