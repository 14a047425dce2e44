//! The sizes past which a file is refused. `docs/formats.md` states the same figures.

pub const FILE_MB: u64 = 100;
/// Everything in a zip container, unpacked.
pub const UNPACKED_MB: u64 = 256;
pub const XML_DEPTH: usize = 200;
pub const XML_NODES: u32 = 8_000_000;
pub const PDF_PAGES: usize = 500;
pub const PAPER_CHARACTERS: usize = 3_000_000;
pub const ESSAY_CHARACTERS: usize = 50_000;
/// A sheet, or one file of many essays.
pub const COLLECTION_CHARACTERS: usize = 3_000_000;
/// In a roster, or in one file of many essays.
pub const PUPILS: usize = 5_000;
/// The cells of a sheet that hold something.
pub const SHEET_CELLS: usize = 3_000_000;

// A sheet of marks or answers. `docs/sheets.md` states the same figures.
pub const SCORE_SHEET_STUDENTS: usize = 50_000;
pub const SCORE_SHEET_COLUMNS: usize = 2_000;
pub const SCORE_SHEET_CHARACTERS: usize = 50_000_000;

// One import of hand-ins, with everything inside its zips.
pub const HAND_IN_FILES: usize = 10_000;
pub const HAND_IN_UNPACKED_MB: u64 = 4_096;
pub const HAND_IN_CHARACTERS: usize = 30_000_000;
pub const ZIP_DEPTH: usize = 3;
