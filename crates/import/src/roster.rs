//! A class list, from a sheet or from plain lines.

use std::path::Path;

use zhupi_domain::Result;
use zhupi_domain::hand_in::RosterEntry;

/// In the file's order, and never empty.
pub fn read_roster(_path: &Path) -> Result<Vec<RosterEntry>> {
    todo!()
}

/// Reads pasted cells or lines. An error calls the text `label`.
pub fn roster_from_text(_label: &str, _text: &str) -> Result<Vec<RosterEntry>> {
    todo!()
}
