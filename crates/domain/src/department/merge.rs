//! A colleague's newer version of a paper, merged with what the head has made of the older one.

use serde::Serialize;
use ts_rs::TS;

use super::Filing;
use super::bundle::{QuestionNotes, SharedPaper};
use super::succession::predecessors;
use crate::paper::Paper;
use crate::stored_paper::LabelChoice;
use crate::topics::Tags;

/// What became of a bundle's papers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct MergeCounts {
    pub added: usize,
    pub updated: usize,
    /// The workspace has this version, or a newer one, or the paper is its own.
    pub unchanged: usize,
    /// Changes by the colleague that gave way to the head's own.
    pub overruled: usize,
}

/// `own` is what the head has, and `base` what she last received. Whatever she has changed since stays;
/// everything else follows `new`. Also returns how many of the colleague's changes gave way.
pub fn merge(base: &SharedPaper, own: &SharedPaper, new: &SharedPaper) -> (SharedPaper, usize) {
    let mut chooser = Chooser { overruled: 0 };
    let versions = [base, own, new];
    let filing = Filing {
        course: chooser.choose(versions.map(|version| &version.filing.course)).clone(),
        teacher: chooser.choose(versions.map(|version| &version.filing.teacher)).clone(),
        term: chooser.choose(versions.map(|version| &version.filing.term)).clone(),
    };
    let content =
        chooser.choose(versions.map(|version| (&version.paper.sections, version.paper.stated_marks)));
    let source = if content == (&new.paper.sections, new.paper.stated_marks) { new } else { own };
    let title = chooser.choose(versions.map(|version| &version.paper.title)).clone();
    let paper = Paper { title, ..source.paper.clone() };

    let [in_base, in_own, in_new] = versions.map(|version| predecessors(&version.paper, &paper));
    let blank = QuestionNotes::default();
    let notes = (0..in_new.len()).map(|at| {
        let base = in_base[at].map_or(&blank, |at| &base.notes[at]);
        let own = in_own[at].map_or(base, |at| &own.notes[at]);
        let new = in_new[at].map_or(base, |at| &new.notes[at]);
        let notes = [base, own, new];
        QuestionNotes {
            decided: LabelChoice {
                cognitive: chooser.choose(notes.map(|notes| notes.decided.cognitive)),
                knowledge: chooser.choose(notes.map(|notes| notes.decided.knowledge)),
                answer_type: chooser.choose(notes.map(|notes| notes.decided.answer_type)),
            },
            tags: Tags {
                topics: chooser.choose(notes.map(|notes| &notes.tags.topics)).clone(),
                objectives: chooser.choose(notes.map(|notes| &notes.tags.objectives)).clone(),
            },
            suggested: source.notes[at].suggested.clone(),
        }
    });
    let notes = notes.collect();
    (SharedPaper { uid: new.uid.clone(), revision: new.revision, filing, paper, notes }, chooser.overruled)
}

struct Chooser {
    overruled: usize,
}

impl Chooser {
    fn choose<T: PartialEq>(&mut self, [base, own, new]: [T; 3]) -> T {
        if own == base {
            return new;
        }
        self.overruled += usize::from(new != base && new != own);
        own
    }
}
