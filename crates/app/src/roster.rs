//! Class rosters, and the teacher's answer to "whose essay is this?".

use zhupi_domain::Result;
use zhupi_domain::hand_in::RosterEntry;
use zhupi_domain::roster::Owner;
use zhupi_domain::submission::Submission;
use zhupi_domain::workspace::Id;

use crate::App;
use crate::api::{RosterChange, RosterSource};

impl App {
    pub(crate) fn extend_roster(&self, class: Id, from: RosterSource) -> Result<RosterChange> {
        let pupils = match from {
            RosterSource::File { path } => zhupi_import::read_roster(&path)?,
            RosterSource::Text { text } => zhupi_import::roster_from_text("", &text)?,
            RosterSource::Pupil { pupil } => vec![pupil],
        };
        let added = self.change(|store| store.extend_roster(class, &pupils))?;
        Ok(RosterChange { added, known: pupils.len() - added })
    }

    pub(crate) fn set_student(&self, student: Id, pupil: RosterEntry) -> Result<()> {
        self.change(|store| store.set_student(student, &pupil))
    }

    pub(crate) fn choose_owner(&self, submission: Id, owner: Owner) -> Result<Submission> {
        self.change(|store| store.choose_owner(submission, &owner))
    }
}
