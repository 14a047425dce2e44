//! The questions of a course's papers that a class can practise.

use std::collections::HashMap;
use std::sync::Arc;

use zhupi_domain::Result;
use zhupi_domain::labels::Cognitive;
use zhupi_domain::paper::Question;
use zhupi_domain::workspace::Id;
use zhupi_store::department::CourseTags;

use super::marks::ClassMarks;
use crate::App;
use crate::api::{PracticeChoice, PracticePaper};
use crate::department::{Library, Printing};

pub struct Bank {
    /// Each with its title, and whether an exam is set on it.
    papers: Vec<(Id, String, bool)>,
    library: Arc<Library>,
    printings: Arc<HashMap<Id, Printing>>,
    tags: Arc<CourseTags>,
    levels: HashMap<Id, Cognitive>,
}

/// A question of the bank. Its copies in other papers count as the same question.
pub struct Offer<'a> {
    pub id: Id,
    pub content: &'a Question,
    /// She may have given or corrected the key while marking.
    pub marking_key: Option<&'a str>,
    pub level: Option<Cognitive>,
    pub paper_title: &'a str,
    pub topics: Vec<usize>,
    /// Where the class has met it.
    pub items: Vec<usize>,
}

impl Bank {
    pub fn of(app: &App, course: Id) -> Result<Self> {
        let (library, filed) = (app.library()?, app.papers_by_term()?);
        let counted = filed.iter().flat_map(|paper| &paper.questions);
        Ok(Self {
            papers: app.with_store(|store| store.course_papers(course))?,
            printings: app.printings(&library)?,
            tags: app.course_tags(course)?,
            levels: counted.filter_map(|question| Some((question.id, question.cell?.0))).collect(),
            library,
        })
    }

    pub fn offers<'a>(
        &'a self,
        marks: &'a ClassMarks,
        choice: &PracticeChoice,
    ) -> (Vec<PracticePaper>, Vec<Offer<'a>>) {
        let mut sources = HashMap::<Option<Id>, Vec<usize>>::new();
        for (at, item) in marks.items.iter().enumerate() {
            sources.entry(marks.question(item).source).or_default().push(at);
        }
        let (mut papers, mut offers) = (Vec::new(), Vec::new());
        let mut met: HashMap<u64, Vec<usize>> = HashMap::new();
        for &(paper, ref paper_title, is_set) in &self.papers {
            let upcoming = is_set && !marks.exams.iter().any(|exam| exam.paper == Some(paper));
            let used = choice.papers.as_ref().map_or(!upcoming, |chosen| chosen.contains(&paper));
            let mut own = Vec::new();
            for &(id, ref content) in self.library.of_paper(paper) {
                let items = sources.remove(&Some(id)).unwrap_or_default();
                let last = items.last().filter(|_| content.parts.is_empty());
                let marking_key = last.and_then(|&last| marks.question(&marks.items[last]).key());
                let Printing { wording, fits_a_sheet } = self.printings[&id];
                met.entry(wording).or_default().extend(items);
                let names = self.tags.of_papers.get(&id).into_iter().flat_map(|tags| &tags.topics);
                let topics: Vec<_> =
                    names.filter_map(|name| marks.topics.iter().position(|own| own == name)).collect();
                if !topics.is_empty() && fits_a_sheet {
                    let (level, items) = (self.levels.get(&id).copied(), Vec::new());
                    own.push((
                        wording,
                        Offer { id, content, marking_key, level, paper_title, topics, items },
                    ));
                }
            }
            let title = paper_title.clone();
            papers.push(PracticePaper { id: paper, title, questions: own.len(), upcoming, used });
            offers.extend(own.into_iter().filter(|_| used));
        }
        let first_copy = |(wording, offer)| Some(Offer { items: met.remove::<u64>(&wording)?, ..offer });
        (papers, offers.into_iter().filter_map(first_copy).collect())
    }
}

impl Offer<'_> {
    pub fn with_key(&self) -> Question {
        let key = self.marking_key.or(self.content.key.as_deref()).map(Into::into);
        Question { key, ..self.content.clone() }
    }
}
