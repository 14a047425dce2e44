//! The sizes past which a file is refused. `docs/formats.md` states the same figures.

pub const FILE_MB: u64 = 100;
/// Everything in a zip container, or in a PDF's streams, unpacked.
pub const UNPACKED_MB: u64 = 256;
/// Folders and junk are entries too.
pub const ZIP_ENTRIES: usize = 40_000;
/// Below the folders that were dropped.
pub const FILES: usize = 10_000;
pub const PICTURE_MEGAPIXELS: u64 = 250;

pub const XML_DEPTH: usize = 200;
/// Tags and attributes together.
pub const XML_MARKUP: usize = 4_000_000;
pub const XML_ATTRIBUTES_OF_A_TAG: usize = 500;
pub const HTML_TAGS: usize = 1_000_000;

pub const PDF_PAGES: usize = 500;
pub const PDF_OBJECTS: usize = 1_000_000;
/// A font, or all that one page draws, unpacked.
pub const PDF_STREAM_MB: u64 = 48;

/// A paper, a roster, one file of many essays, or a workbook that holds those.
pub const CHARACTERS: usize = 3_000_000;
pub const LINES: usize = 300_000;
pub const PAPER_LINE_CHARACTERS: usize = 100_000;
pub const QUESTIONS: usize = 50_000;
pub const ESSAY_CHARACTERS: usize = zhupi_domain::submission::LONGEST_ESSAY;
/// In a roster, or in one file of many essays.
pub const PUPILS: usize = 5_000;

/// The cells of a sheet that hold something.
pub const SHEET_CELLS: usize = 3_000_000;
/// Excel's own limits.
pub const SHEET_ROWS: usize = 1_048_576;
pub const SHEET_COLUMNS: usize = 16_384;
pub const WORKSHEETS: usize = 1_000;
/// The cells, empty or not, between the corners of an .xls file's sheets.
pub const XLS_AREA: usize = 10_000_000;

// A sheet of marks or answers. `docs/sheets.md` states the same figures.
pub const SCORE_SHEET_STUDENTS: usize = 50_000;
pub const SCORE_SHEET_COLUMNS: usize = 2_000;
pub const SCORE_SHEET_CHARACTERS: usize = 50_000_000;

// One import of hand-ins, with everything inside its zips.
pub const HAND_IN_UNPACKED_MB: u64 = 4_096;
pub const HAND_IN_CHARACTERS: usize = 30_000_000;
pub const ZIP_DEPTH: usize = 3;
/// How many times its own size a zip may unpack to, where that is more than [`UNPACKED_MB`].
pub const ZIP_RATIO: u64 = 20;
