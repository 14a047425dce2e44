//! Files and folders as the teacher drops them on the window.

use std::path::{Path, PathBuf};

use zhupi_domain::Result;

use crate::App;
use crate::api::{PaperPreviews, WorkKind};

/// This many readable files speak for a whole drop.
const SAMPLED_FILES: usize = 7;

impl App {
    /// Files that cannot be read at all count as papers, whose preview names each cause.
    pub(crate) fn guess_work(&self, paths: Vec<PathBuf>) -> Result<Option<WorkKind>> {
        let files = zhupi_import::files_under(&paths).into_iter().flatten();
        let guesses: Vec<_> = files.filter_map(|file| guess_file(&file).ok()).take(SAMPLED_FILES).collect();
        let count = |kind| guesses.iter().filter(|&&guess| guess == Some(kind)).count();
        // Papers and essays can pass for each other. A sheet beside either is no cause for doubt.
        let is_mixed = count(WorkKind::Papers) > 0 && count(WorkKind::Essays) > 0;
        let most = guesses.iter().flatten().copied().find(|&kind| count(kind) * 2 > guesses.len());
        Ok(if guesses.is_empty() { Some(WorkKind::Papers) } else { most.filter(|_| !is_mixed) })
    }

    pub(crate) fn preview_papers(&self, paths: Vec<PathBuf>) -> Result<PaperPreviews> {
        let (mut previews, mut failures) = (Vec::new(), Vec::new());
        for file in zhupi_import::files_under(&paths) {
            match file.and_then(|file| self.preview_paper_file(file)) {
                Ok(preview) => previews.push(preview),
                Err(error) => failures.push(error),
            }
        }
        Ok(PaperPreviews { previews, failures })
    }
}

fn guess_file(path: &Path) -> Result<Option<WorkKind>> {
    if zhupi_import::bundle::is_bundle(path) {
        return Ok(Some(WorkKind::Bundles));
    } else if zhupi_import::holds_recordings(path) {
        return Ok(Some(WorkKind::Recordings));
    } else if zhupi_import::score_sheet::is_score_sheet(path) {
        return Ok(Some(WorkKind::Sheet));
    }
    match zhupi_import::read_paper(path) {
        Ok(paper) => Ok(paper.looks_set().then_some(WorkKind::Papers)),
        Err(error) => {
            let hand_ins = zhupi_import::read_hand_ins(&[path.to_owned()], &[], &mut |_| Ok(()))?;
            if hand_ins.iter().any(Result::is_ok) {
                return Ok(Some(WorkKind::Essays));
            }
            // A class list, or a sheet whose columns the teacher has to explain.
            let sheet = zhupi_import::score_sheet::read_score_sheet(path, &Default::default());
            sheet.map(|_| Some(WorkKind::Sheet)).or(Err(error))
        }
    }
}
