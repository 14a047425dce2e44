//! Why a user's file could not be read.

use std::io::ErrorKind;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Shown through the translation `file-<code>`, whose arguments are the fields.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum FileFault {
    NotFound,
    PermissionDenied,
    DiskFull,
    ReadOnly,
    Io {
        detail: String,
    },
    Empty,
    TooLarge {
        limit_mb: u64,
    },
    UnsupportedFormat,
    Damaged {
        detail: String,
    },
    Encrypted,
    ScanWithoutText,
    NoQuestions,
    BadLine {
        line: usize,
        detail: String,
    },
    /// A PDF whose fonts do not say which characters they draw.
    UnreadableText,
    TooManyPages {
        limit: usize,
    },
    TooLong {
        limit: usize,
    },
    NestedTooDeeply {
        limit: usize,
    },
    /// A sheet in which no column is headed as the questions' text.
    NoQuestionColumn,
    /// A sheet's cell for marks holds something that is not a number.
    BadMarks {
        line: usize,
        value: String,
    },
    /// XML that defines entities of its own, which can expand without bound.
    XmlEntities,
    /// A photo in a format that the window cannot show, such as HEIC.
    PhotoFormat {
        format: String,
    },
    /// An archive other than zip, such as RAR.
    ArchiveFormat {
        format: String,
    },
    TooManyFiles {
        limit: usize,
    },
    /// Zips inside zips.
    ZipsTooDeep {
        limit: usize,
    },
    /// A sheet in which no column holds essays.
    NoEssayColumn,
    /// One essay among the many of a file.
    EssayTooLong {
        line: usize,
        limit: usize,
    },
    NoPupils,
    TooManyPupils {
        limit: usize,
    },
    NoNameInLine {
        line: usize,
        value: String,
    },
    /// A spreadsheet wrote a long id as `2.02301E+11`.
    NumberRounded {
        line: usize,
        value: String,
    },
    /// Two pupils of a roster have one id.
    NumberTwice {
        line: usize,
        value: String,
    },
    TooManyLines {
        limit: usize,
    },
    LineTooLong {
        line: usize,
        limit: usize,
    },
    TooManyQuestions {
        limit: usize,
    },
    /// The entries of one zip.
    TooManyEntries {
        limit: usize,
    },
    /// A small file that unpacks to a huge one.
    ExpandsTooFar {
        limit_mb: u64,
    },
    /// A sheet whose cells lie so far apart that the range between them is huge.
    SheetTooWide {
        limit: usize,
    },
    /// A picture that would take too much memory to show.
    TooManyPixels {
        megapixels: u64,
    },
    /// Far more markup or drawing than any real document holds.
    TooIntricate,
    /// A link that leads out of the folder being read.
    LeavesFolder,
    #[serde(untagged)]
    Sheet(crate::score_sheet::SheetFault),
    #[serde(untagged)]
    Recording(crate::speech::RecordingFault),
    #[serde(untagged)]
    Log(crate::tracing::LogFault),
    #[serde(untagged)]
    Bundle(crate::department::BundleFault),
}

impl From<std::io::Error> for FileFault {
    fn from(error: std::io::Error) -> Self {
        match error.kind() {
            ErrorKind::NotFound => Self::NotFound,
            ErrorKind::PermissionDenied => Self::PermissionDenied,
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => Self::DiskFull,
            ErrorKind::ReadOnlyFilesystem => Self::ReadOnly,
            _ => Self::Io { detail: error.to_string() },
        }
    }
}
