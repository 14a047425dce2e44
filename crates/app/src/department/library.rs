//! Every paper's questions, and what is worked out from all of them at once.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use zhupi_domain::Result;
use zhupi_domain::department::FiledPaper;
use zhupi_domain::department::comparison::term_order;
use zhupi_domain::department::question_index::QuestionIndex;
use zhupi_domain::department::reuse::{PaperContent, Reuse};
use zhupi_domain::paper::Question;
use zhupi_domain::workspace::Id;
use zhupi_store::Revision;
use zhupi_store::department::{CourseTags, Edition};

use crate::App;
use crate::memory::Remembered;

/// What depends on the questions' words alone outlasts every mark, label and tag.
#[derive(Default)]
pub struct PaperMemory {
    library: Remembered<Vec<Edition>, Library>,
    index: Remembered<(Vec<Edition>, Vec<Question>), QuestionIndex>,
    reuse: Remembered<Vec<Edition>, Reuse>,
    printings: Remembered<Vec<Edition>, HashMap<Id, Printing>>,
    filed: Remembered<Revision, Vec<FiledPaper>>,
    tags: Remembered<(Id, Revision), CourseTags>,
}

pub struct Library {
    /// By id.
    editions: Vec<Edition>,
    contents: HashMap<Id, PaperContent>,
}

#[derive(Clone, Copy)]
pub struct Printing {
    /// The same for a question's copies.
    pub wording: u64,
    pub fits_a_sheet: bool,
}

impl Library {
    pub fn of_paper(&self, paper: Id) -> &[(Id, Question)] {
        self.contents.get(&paper).map_or(&[], |(_, questions)| questions)
    }

    pub fn of_course(&self, course: Id) -> impl Iterator<Item = &(Id, Question)> {
        self.editions_in(course).flat_map(|edition| self.of_paper(edition.paper))
    }

    fn editions_in(&self, course: Id) -> impl Iterator<Item = &Edition> {
        self.editions.iter().filter(move |edition| edition.course == course)
    }
}

impl App {
    pub(crate) fn prepare_views(&self, course: Id) -> Result<()> {
        let library = self.library()?;
        self.question_index(&library, course, &*self.course_tags(course)?)?;
        self.printings(&library)?;
        self.reuse().map(drop)
    }

    pub(crate) fn library(&self) -> Result<Arc<Library>> {
        self.with_store(|store| {
            let editions = store.editions()?;
            self.memory.papers.library.get(editions.clone(), || {
                let read =
                    |&Edition { paper, .. }: &Edition| Ok((paper, (paper, store.paper_contents(paper)?)));
                Ok(Library { contents: editions.iter().map(read).collect::<Result<_>>()?, editions })
            })
        })
    }

    /// The oldest term first.
    pub(crate) fn papers_by_term(&self) -> Result<Arc<Vec<FiledPaper>>> {
        self.with_store(|store| {
            self.memory.papers.filed.get(store.revision()?, || {
                let mut papers = store.filed_papers()?;
                papers.sort_by_cached_key(|filed| term_order(&filed.filing.term));
                Ok(papers)
            })
        })
    }

    pub(crate) fn course_tags(&self, course: Id) -> Result<Arc<CourseTags>> {
        self.with_store(|store| {
            self.memory.papers.tags.get((course, store.revision()?), || store.course_tags(course))
        })
    }

    /// Of the course's papers' questions, and then of its exams' own.
    pub(super) fn question_index(
        &self,
        library: &Library,
        course: Id,
        tags: &CourseTags,
    ) -> Result<Arc<QuestionIndex>> {
        let of_exams = || tags.of_exams.iter().map(|(question, _)| question);
        let key = (library.editions_in(course).cloned().collect(), of_exams().cloned().collect());
        let of_papers = library.of_course(course).map(|(_, question)| question);
        self.memory.papers.index.get(key, || Ok(QuestionIndex::new(of_papers.chain(of_exams()))))
    }

    /// By question.
    pub(crate) fn printings(&self, library: &Library) -> Result<Arc<HashMap<Id, Printing>>> {
        let questions = library.contents.values().flat_map(|(_, questions)| questions);
        let printings = questions.map(|(id, question)| (*id, printing(question)));
        self.memory.papers.printings.get(library.editions.clone(), || Ok(printings.collect()))
    }

    pub(super) fn reuse(&self) -> Result<Arc<Reuse>> {
        let (library, papers) = (self.library()?, self.papers_by_term()?);
        let editions: HashMap<_, _> =
            library.editions.iter().map(|edition| (edition.paper, edition)).collect();
        let by_term = || papers.iter().filter_map(|filed| editions.get(&filed.id).copied());
        let contents = by_term().map(|edition| &library.contents[&edition.paper]);
        self.memory.papers.reuse.get(by_term().cloned().collect(), || Ok(Reuse::among(contents)))
    }
}

fn printing(question: &Question) -> Printing {
    let (mut hasher, mut text) = (DefaultHasher::new(), question.passage.clone().unwrap_or_default());
    text += &question.printed();
    text.retain(|character| !character.is_whitespace());
    text.hash(&mut hasher);
    Printing { wording: hasher.finish(), fits_a_sheet: zhupi_export::practice::can_print(question) }
}
