//! All the tags of a course at once.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use zhupi_domain::Result;
use zhupi_domain::paper::Question;
use zhupi_domain::topics::{TagKind, Tags};
use zhupi_domain::workspace::Id;

use super::tags::{tags_by_id, tags_in};
use crate::Store;
use crate::columns::{Json, all};

pub struct CourseTags {
    /// By question. Those without tags are absent.
    pub of_papers: HashMap<Id, Tags>,
    /// The exams' questions that no paper has, or that have tags of their own.
    pub of_exams: Vec<(Question, Tags)>,
    /// Every name, the most used first.
    pub known: Tags,
}

impl Store {
    pub fn course_tags(&self, course: Id) -> Result<CourseTags> {
        self.read(|db| {
            let sql = "SELECT q.id, t.topics, t.objectives FROM papers p JOIN sections s ON s.paper = p.id
                       JOIN questions q ON q.section = s.id JOIN question_tags t ON t.question = q.id
                       WHERE p.course = ?1";
            let of_papers = tags_by_id(db, sql, course)?;
            let sql = "SELECT q.text, q.options, t.topics, t.objectives
                       FROM classes c JOIN exams e ON e.class = c.id JOIN exam_questions q ON q.exam = e.id
                       LEFT JOIN question_tags t ON t.exam_question = q.id
                       WHERE c.course = ?1 AND (q.question IS NULL OR t.id NOT NULL)";
            let of_exams = all(db, sql, [course], |row| {
                let (text, Json(options)) = (row.get(0)?, row.get(1)?);
                Ok((Question { text, options, ..Question::default() }, tags_in(row)?))
            })?;
            let every = || of_papers.values().chain(of_exams.iter().map(|(_, tags)| tags));
            let [topics, objectives] =
                TagKind::ALL.map(|kind| by_use(every().flat_map(|tags| tags.of(kind))));
            Ok(CourseTags { of_papers, of_exams, known: Tags { topics, objectives } })
        })
    }
}

fn by_use<'a>(names: impl Iterator<Item = &'a String>) -> Vec<String> {
    let mut uses = BTreeMap::<&String, usize>::new();
    names.for_each(|name| *uses.entry(name).or_default() += 1);
    let mut uses = Vec::from_iter(uses);
    uses.sort_by_key(|&(_, count)| Reverse(count));
    uses.into_iter().map(|(name, _)| name.clone()).collect()
}
