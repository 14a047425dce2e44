//! Bundles for the head, and from colleagues.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::time::{SystemTime, UNIX_EPOCH};

use serde_json::json;
use zhupi_domain::department::DepartmentError::{BundleNeedsTeacher, NoPapers};
use zhupi_domain::department::bundle::EXTENSION;
use zhupi_domain::workspace::Id;
use zhupi_domain::{Error, Result};
use zhupi_import::bundle::read_bundle;

use super::terms::TermNames;
use crate::App;
use crate::api::MergedBundles;
use crate::exports::fresh;
use crate::papers::fingerprint;

impl App {
    pub(crate) fn export_bundle(&self, papers: Vec<Id>, teacher: String, folder: PathBuf) -> Result<PathBuf> {
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as i64;
        let papers = Vec::from_iter(BTreeSet::from_iter(papers));
        let mut shared = self.with_store(|store| store.share_papers(&papers, now))?;
        for filing in
            shared.iter_mut().map(|shared| &mut shared.filing).filter(|filing| filing.teacher.is_empty())
        {
            filing.teacher = teacher.trim().to_owned();
        }
        let teachers: BTreeSet<_> = shared.iter().map(|shared| shared.filing.teacher.as_str()).collect();
        let name = match Vec::from_iter(teachers)[..] {
            [] => return Err(Error::Department(NoPapers)),
            ["", ..] => return Err(Error::Department(BundleNeedsTeacher)),
            [teacher] => self.translator().with("bundle-stem-of", json!({ "teacher": teacher })),
            _ => self.translator().text("bundle-stem"),
        };
        fresh::file(&folder, &name, EXTENSION, &zhupi_export::bundle::bundle_file(&shared)?)
    }

    /// The labels that came along serve at once, so a merge needs no model.
    pub(crate) fn merge_bundles(&self, paths: Vec<PathBuf>) -> Result<MergedBundles> {
        let (mut papers, mut failures) = (Vec::new(), Vec::new());
        for file in zhupi_import::files_under(&paths) {
            match file.and_then(|file| read_bundle(&file)) {
                Ok(read) => papers.extend(read),
                Err(error) => failures.push(error),
            }
        }
        let mut terms = TermNames::in_workspace(self)?;
        papers.iter_mut().for_each(|shared| terms.respell(&mut shared.filing.term));
        let counts = self.change(|store| store.merge_papers(papers, fingerprint))?;
        Ok(MergedBundles { counts, failures })
    }
}
