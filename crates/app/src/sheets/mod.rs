//! Score sheets that are read and measured without a workspace.

use std::path::Path;

use zhupi_domain::analysis::{AnalysisSettings, SheetStatistics, mark_by_key};
use zhupi_domain::file_fault::FileFault;
use zhupi_domain::score_sheet::{ScoreSheet, SheetFault};
use zhupi_domain::{Error, Result};
pub use zhupi_export::forms::{formulas, question_list};
pub use zhupi_import::score_sheet::{read_question_list, read_score_sheet};

/// Choices that have a key and no marks are marked by it. `path` is where the sheet came from.
pub fn statistics(
    path: &Path,
    mut sheet: ScoreSheet,
    settings: &AnalysisSettings,
) -> Result<SheetStatistics> {
    mark_by_key(&mut sheet.questions, &mut sheet.students);
    let statistics = SheetStatistics::of(&sheet.questions, &sheet.students, settings);
    if statistics.questions.iter().all(|item| item.marked == 0) {
        return Err(Error::file(path, FileFault::Sheet(SheetFault::NoMarks)));
    }
    Ok(statistics)
}
