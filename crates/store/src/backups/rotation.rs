//! Which backups make room for new ones.

use zhupi_domain::safety::BackupReason;

use super::BackupFile;

/// The latest of each reason. Those that the teacher took herself all stay.
const LATEST: usize = 4;
/// Of the automatic ones, also the last of each day and month with work in it, so a holiday costs none.
const DAYS: usize = 7;
const MONTHS: usize = 4;

/// `files` are newest first.
pub fn surplus(mut files: Vec<BackupFile>) -> Vec<BackupFile> {
    let of = |reason| files.iter().filter(move |file| file.reason == reason);
    let last_of_each = |period: &str, count| {
        let mut last: Vec<_> = of(BackupReason::Automatic).collect();
        last.dedup_by(|a, b| a.at.get(..period.len()) == b.at.get(..period.len()));
        last.into_iter().take(count)
    };
    let latest = files.iter().flat_map(|file| of(file.reason).take(LATEST));
    let kept: Vec<_> = (latest.chain(of(BackupReason::Manual)))
        .chain(last_of_each("2027-01-04", DAYS))
        .chain(last_of_each("2027-01", MONTHS))
        .map(|file| file.number)
        .collect();
    files.retain(|file| !kept.contains(&file.number));
    files
}
