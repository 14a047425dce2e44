//! Writes Word, Excel and PDF files for teachers: plain values in, bytes out.

mod class_faults;
mod marked;

pub use class_faults::{ClassFaults, FaultExample, FaultGroup, WrongCharacter, class_faults};
pub use marked::{Comment, Deduction, MarkedEssay, Pupil, RubricLine};
use zhupi_domain::Result;
use zhupi_domain::fault::FineFault;

/// Translates a key of `export.ftl` with its arguments: `&|key, arguments| translator.with(key, arguments)`.
pub type Words<'a> = &'a dyn Fn(&str, serde_json::Value) -> String;

/// The key of a fault type's name, such as `fault-wrong-character`.
pub fn fault_key(_fault: FineFault) -> String {
    todo!()
}

/// Who signs the tracked changes and comments, and when.
pub struct Reviewer<'a> {
    pub name: &'a str,
    pub time: std::time::SystemTime,
}

/// One pupil's essay with tracked changes, comments and the marks.
pub fn essay_docx(_essay: &MarkedEssay, _reviewer: &Reviewer, _words: Words) -> Result<Vec<u8>> {
    todo!()
}

/// A4 pages to print. Each essay starts a page.
pub fn essays_pdf(_essays: &[MarkedEssay], _words: Words) -> Result<Vec<u8>> {
    todo!()
}

pub fn class_faults_pdf(_faults: &ClassFaults, _class: &str, _assignment: &str, _words: Words) -> Result<Vec<u8>> {
    todo!()
}

pub fn class_faults_docx(_faults: &ClassFaults, _class: &str, _assignment: &str, _words: Words) -> Result<Vec<u8>> {
    todo!()
}

pub enum MarksRow<'a> {
    HandedIn(&'a MarkedEssay),
    NotHandedIn(&'a Pupil),
}

/// A row a pupil, in the order given.
pub fn marks_xlsx(_rows: &[MarksRow], _words: Words) -> Result<Vec<u8>> {
    todo!()
}

/// `text` as a file's name, without an extension, that every system accepts.
pub fn safe_file_stem(_text: &str) -> String {
    todo!()
}

/// `0429_张梓萌` for each pupil: safe, and all different even where case is ignored.
pub fn pupil_file_stems<'a>(_pupils: impl IntoIterator<Item = &'a Pupil>) -> Vec<String> {
    todo!()
}
