//! Writes Word, Excel and PDF files for teachers: plain values in, bytes out.
//!
//! A form is written once, as the blocks of `layout`. `pdf` and `word` each set those on pages.

pub mod bundle;
pub mod chart;
mod class_faults;
mod feedback;
mod file_name;
pub mod forms;
pub mod gradebook;
mod grid;
mod layout;
mod marked;
mod marks_sheet;
mod pdf;
mod plain_text;
pub mod practice;
mod proof;
mod review;
mod word;
mod words;
mod workbook;

pub use class_faults::{ClassFaults, FaultExample, FaultGroup, WrongCharacter, class_faults};
pub use feedback::{essay_docx, essays_pdf};
pub use file_name::{pupil_file_stems, safe_file_stem};
pub use marked::{Comment, Deduction, MarkedEssay, Pupil, RubricLine};
pub use marks_sheet::{MarksRow, marks_xlsx};
pub use review::{class_faults_docx, class_faults_pdf};
pub use word::Reviewer;
pub use words::{Words, fault_key};

/// Writing to memory fails only through a fault of our own.
fn internal(cause: impl std::fmt::Display) -> zhupi_domain::Error {
    zhupi_domain::Error::Internal { detail: cause.to_string() }
}
