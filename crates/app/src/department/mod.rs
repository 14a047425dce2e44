//! The department's view of its papers, the tags of questions, and charts.

mod bundles;
mod charts;
mod folders;
mod library;
mod tags;
mod terms;

use std::collections::HashSet;

use zhupi_domain::Result;
use zhupi_domain::department::comparison::{Grouping, Region, groups};
use zhupi_domain::department::reuse::Reuse;
use zhupi_domain::department::{FiledPaper, PartialFiling, Target};
use zhupi_domain::workspace::Id;

use self::charts::Comparison;
pub(crate) use self::library::{Library, PaperMemory, Printing};
use crate::App;
use crate::api::{DepartmentPaper, DepartmentView, PaperQuestions};

impl App {
    pub(crate) fn file_papers(&self, papers: Vec<Id>, change: PartialFiling) -> Result<()> {
        self.change(|store| store.file_papers(&papers, &change))
    }

    pub(crate) fn set_bloom_target(&self, target: Option<Target>) -> Result<()> {
        self.change(|store| store.set_bloom_target(target.as_ref()))
    }

    pub(crate) fn get_department(
        &self,
        by: Grouping,
        filter: PartialFiling,
        confirmed_only: bool,
    ) -> Result<DepartmentView> {
        let papers = self.papers_by_term()?;
        let target = self.with_store(|store| store.bloom_target())?;
        let chosen: Vec<_> = papers.iter().filter(|filed| filter.admits(&filed.filing)).collect();
        let groups = groups(&chosen, by, confirmed_only);
        let words = &self.translator();
        let comparison =
            Comparison { words, groups: &groups, target: target.as_ref(), by, filter, confirmed_only };
        let (overview, heatmaps) = (comparison.overview(), comparison.heatmaps());
        Ok(DepartmentView {
            papers: papers.iter().map(summary).collect(),
            target,
            groups,
            overview,
            heatmaps,
        })
    }

    pub(crate) fn get_cell_questions(
        &self,
        papers: Vec<Id>,
        region: Region,
        confirmed_only: bool,
        limit: Option<usize>,
    ) -> Result<Vec<PaperQuestions>> {
        let counts =
            |question| Region::holding(question, confirmed_only).is_some_and(|cell| region.covers(cell));
        let (mut listed, mut room) = (Vec::new(), limit.unwrap_or(usize::MAX));
        for filed in self.papers_by_term()?.iter() {
            if room > 0 && papers.contains(&filed.id) && filed.questions.iter().copied().any(counts) {
                let sections = self.with_store(|store| store.paper(filed.id))?.sections;
                let questions = sections.into_iter().flat_map(|section| section.questions);
                let questions: Vec<_> = questions.filter(|question| counts(question.into())).collect();
                room = room.saturating_sub(questions.len());
                listed.push(PaperQuestions { paper: filed.id, questions });
            }
        }
        Ok(listed)
    }

    pub(crate) fn get_reuse(&self, filter: PartialFiling) -> Result<Reuse> {
        let papers = self.papers_by_term()?;
        let chosen = papers.iter().filter(|filed| filter.admits(&filed.filing));
        let chosen: HashSet<_> = chosen.map(|filed| filed.id).collect();
        let mut reuse = Reuse::clone(&*self.reuse()?);
        reuse.questions.retain(|uses| uses.iter().any(|used| chosen.contains(&used.paper)));
        reuse.overlaps.retain(|overlap| chosen.contains(&overlap.paper) || chosen.contains(&overlap.earlier));
        Ok(reuse)
    }
}

fn summary(FiledPaper { id, title, questions, filing, received }: &FiledPaper) -> DepartmentPaper {
    DepartmentPaper {
        id: *id,
        title: title.clone(),
        filing: filing.clone(),
        received: *received,
        questions: questions.len(),
        confirmed: questions.iter().filter(|question| question.confirmed).count(),
        unlabelled: questions.iter().filter(|question| question.cell.is_none()).count(),
    }
}
