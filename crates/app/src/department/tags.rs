//! Topics and objectives: typed, suggested and imported.

use std::path::PathBuf;

use zhupi_domain::department::BundleFault;
use zhupi_domain::department::tag_sheet::Numbers;
use zhupi_domain::department::tag_suggestions::{TagSuggester, lacks_tags};
use zhupi_domain::file_fault::FileFault;
use zhupi_domain::topics::{TagChange, TagKind, Tagged, Tags};
use zhupi_domain::{Error, Result};
use zhupi_store::department::TaggableQuestion;

use crate::App;
use crate::api::{TagImport, TaggedQuestion, TagsView};

impl App {
    pub(crate) fn get_tags(&self, of: Tagged) -> Result<TagsView> {
        let (course, questions) = self.with_store(|store| store.taggable_questions(of))?;
        let course_tags = self.course_tags(course)?;
        let mut suggested = vec![Tags::default(); questions.len()];
        if !course_tags.known.is_empty() && questions.iter().any(|question| lacks_tags(&question.tags)) {
            let (library, none) = (self.library()?, Tags::default());
            let index = self.question_index(&library, course, &course_tags)?;
            let of_papers =
                library.of_course(course).map(|(id, _)| course_tags.of_papers.get(id).unwrap_or(&none));
            let tags: Vec<_> = of_papers.chain(course_tags.of_exams.iter().map(|(_, tags)| tags)).collect();
            let suggester = TagSuggester::new(&index, &tags);
            suggested = questions.iter().map(|own| suggester.suggest(&own.content, &own.tags)).collect();
        }
        let shown = |(TaggableQuestion { id, section, content, tags }, suggested)| TaggedQuestion {
            id,
            section,
            suggested,
            text: content.printed(),
            number: content.number,
            tags,
        };
        let questions = questions.into_iter().zip(suggested).map(shown).collect();
        Ok(TagsView { questions, known: course_tags.known.clone() })
    }

    pub(crate) fn set_tags(&self, of: Tagged, changes: Vec<TagChange>) -> Result<()> {
        self.change(|store| store.set_tags(of, &changes))
    }

    pub(crate) fn rename_tag(&self, of: Tagged, kind: TagKind, from: String, to: String) -> Result<()> {
        self.change(|store| store.rename_tag(of, kind, &from, &to))
    }

    pub(crate) fn import_tags(&self, of: Tagged, path: PathBuf, replace: bool) -> Result<TagImport> {
        let rows = zhupi_import::tag_sheet::read_tag_sheet(&path)?;
        let (_, questions) = self.with_store(|store| store.taggable_questions(of))?;
        let numbers = Numbers::new(questions.iter().map(|q| (&*q.section, &*q.content.number)));
        let (assigned, unknown) = numbers.assign(&rows);
        let named = assigned.iter().filter(|tags| !tags.is_empty()).count();
        if named == 0 {
            let value = unknown.into_iter().next().unwrap_or_default();
            return Err(Error::file(&path, FileFault::Bundle(BundleFault::NoNumberMatches { value })));
        }
        let (mut changes, mut kept) = (Vec::new(), 0);
        for (question, given) in questions.iter().zip(&assigned) {
            let differs = |&kind: &TagKind| !given.of(kind).is_empty() && !given.agrees(&question.tags, kind);
            let (open, taken): (Vec<_>, Vec<_>) = TagKind::ALL
                .into_iter()
                .filter(differs)
                .partition(|&kind| replace || question.tags.of(kind).is_empty());
            kept += usize::from(!taken.is_empty());
            let change = |kind| TagChange { question: question.id, kind, names: given.of(kind).clone() };
            changes.extend(open.into_iter().map(change));
        }
        self.set_tags(of, changes)?;
        Ok(TagImport { questions: questions.len(), named, kept, unknown })
    }
}
