//! The topics and objectives of papers' and exams' questions.

use std::collections::HashMap;

use rusqlite::{Connection, Row, params};
use zhupi_domain::Result;
use zhupi_domain::paper::Question;
use zhupi_domain::topics::{TagChange, TagKind, Tagged, Tags};
use zhupi_domain::workspace::{Action, Id, Item};

use crate::Store;
use crate::columns::{Json, all, json_at, one};
use crate::gate::refusal;
use crate::papers::sections;

/// The rows of `question_tags` that belong to the course `?1`.
const IN_COURSE: &str = "question IN (SELECT q.id FROM papers p JOIN sections s ON s.paper = p.id
                                      JOIN questions q ON q.section = s.id WHERE p.course = ?1)
    OR exam_question IN (SELECT q.id FROM classes c JOIN exams e ON e.class = c.id
                         JOIN exam_questions q ON q.exam = e.id WHERE c.course = ?1)";

pub struct TaggableQuestion {
    pub id: Id,
    pub section: String,
    pub content: Question,
    pub tags: Tags,
}

impl Store {
    /// By question. Those without tags are absent.
    pub fn paper_tags(&self, paper: Id) -> Result<HashMap<Id, Tags>> {
        self.read(|db| paper_tags(db, paper))
    }

    /// By the exam's question: its own tags, or else those of its paper's question.
    pub fn exam_tags(&self, exam: Id) -> Result<HashMap<Id, Tags>> {
        self.read(|db| exam_tags(db, exam))
    }

    /// With the course that they belong to.
    pub fn taggable_questions(&self, of: Tagged) -> Result<(Id, Vec<TaggableQuestion>)> {
        self.read(|db| Ok((course_of(db, of)?, questions(db, of)?)))
    }

    /// An exam's question that is a whole question of its paper is tagged there, for every class that sits it.
    pub fn set_tags(&mut self, of: Tagged, changes: &[TagChange]) -> Result<()> {
        self.edit(Action::Tag, |db| {
            let mut spellings = Spellings::of(db, course_of(db, of)?)?;
            for TagChange { question, kind, names } in changes {
                let mut tags = Tags::default();
                tags.of_mut(*kind).clone_from(names);
                tags.check().map_err(refusal)?;
                let tags = spellings.respell(&tags);
                let names = Some(tags.of(*kind));
                match of {
                    Tagged::Paper(paper) => {
                        let sql = "SELECT q.id FROM questions q JOIN sections s ON s.id = q.section
                                   WHERE s.paper = ?1 AND q.id = ?2 AND q.parent IS NULL";
                        put(db, "question", one(db, sql, [paper, *question])?, *kind, names)?;
                    }
                    Tagged::Exam(exam) => {
                        let sql = "SELECT iif((SELECT count(*) FROM exam_questions
                                               WHERE question = q.question AND +exam = ?1) = 1, question, NULL)
                                   FROM exam_questions q WHERE exam = ?1 AND id = ?2";
                        let source: Option<Id> = one(db, sql, [exam, *question])?;
                        put(db, "exam_question", *question, *kind, names.filter(|_| source.is_none()))?;
                        source.map_or(Ok(()), |source| put(db, "question", source, *kind, names))?;
                    }
                }
            }
            Ok((item(of), ()))
        })
    }

    /// Throughout the course. A name that is taken joins the two, and an empty one removes the tag.
    pub fn rename_tag(&mut self, of: Tagged, kind: TagKind, from: &str, to: &str) -> Result<()> {
        let mut new = Tags::default();
        new.add(kind, to);
        new.check()?;
        self.edit(Action::Tag, |db| {
            let (course, column, from) = (course_of(db, of)?, column(kind), kind.key(from));
            let mut spellings = Spellings::of(db, course)?;
            spellings.0.remove(&(kind, from.clone())).ok_or(rusqlite::Error::QueryReturnedNoRows)?;
            let sql = format!(
                "SELECT id, topics, objectives FROM question_tags WHERE {column} NOT NULL AND ({IN_COURSE})"
            );
            for (id, mut tags) in tags_by_id(db, &sql, course)? {
                let names = tags.of_mut(kind).iter_mut();
                names.filter(|name| kind.key(name) == from).for_each(|name| to.clone_into(name));
                let sql = format!("UPDATE question_tags SET {column} = ?2 WHERE id = ?1");
                db.prepare_cached(&sql)?.execute(params![id, Json(spellings.respell(&tags).of(kind))])?;
            }
            Ok((item(of), ()))
        })
    }
}

/// How a course spells its names.
pub struct Spellings(HashMap<(TagKind, String), String>);

impl Spellings {
    pub fn of(db: &Connection, course: Id) -> rusqlite::Result<Self> {
        let mut spellings = Self(HashMap::new());
        let sql = format!("SELECT DISTINCT topics, objectives FROM question_tags WHERE {IN_COURSE}");
        for tags in all(db, &sql, [course], tags_in)? {
            spellings.respell(&tags);
        }
        Ok(spellings)
    }

    /// A new name keeps its spelling, which is the course's from then on.
    pub fn respell(&mut self, tags: &Tags) -> Tags {
        let mut respelled = Tags::default();
        for kind in TagKind::ALL {
            for name in tags.of(kind) {
                respelled.add(kind, self.0.entry((kind, kind.key(name))).or_insert_with(|| name.clone()));
            }
        }
        respelled
    }
}

pub fn paper_tags(db: &Connection, paper: Id) -> rusqlite::Result<HashMap<Id, Tags>> {
    let sql = "SELECT q.id, t.topics, t.objectives FROM sections s JOIN questions q ON q.section = s.id
               JOIN question_tags t ON t.question = q.id WHERE s.paper = ?1";
    tags_by_id(db, sql, paper)
}

pub fn exam_tags(db: &Connection, exam: Id) -> rusqlite::Result<HashMap<Id, Tags>> {
    let sql = "SELECT q.id, coalesce(own.topics, t.topics) AS topics,
                      coalesce(own.objectives, t.objectives) AS objectives
               FROM exam_questions q LEFT JOIN question_tags own ON own.exam_question = q.id
               LEFT JOIN question_tags t ON t.question = q.question WHERE q.exam = ?1";
    tags_by_id(db, sql, exam)
}

pub fn tag_question(db: &Connection, question: Id, tags: &Tags) -> rusqlite::Result<()> {
    TagKind::ALL.into_iter().try_for_each(|kind| put(db, "question", question, kind, Some(tags.of(kind))))
}

fn put(
    db: &Connection,
    owner: &str,
    id: Id,
    kind: TagKind,
    names: Option<&Vec<String>>,
) -> rusqlite::Result<()> {
    // Only an exam's question has to say that it has none.
    let names = names.filter(|names| !names.is_empty() || owner != "question");
    let column = column(kind);
    let sql = match names {
        Some(_) => format!(
            "INSERT INTO question_tags ({owner}, {column}) VALUES (?1, ?2)
             ON CONFLICT ({owner}) DO UPDATE SET {column} = ?2"
        ),
        None => format!("UPDATE question_tags SET {column} = ?2 WHERE {owner} = ?1"),
    };
    db.prepare_cached(&sql)?.execute(params![id, names.map(Json)]).map(drop)
}

fn column(kind: TagKind) -> &'static str {
    match kind {
        TagKind::Topic => "topics",
        TagKind::Objective => "objectives",
    }
}

pub fn tags_in(row: &Row) -> rusqlite::Result<Tags> {
    Ok(Tags {
        topics: json_at(row, "topics")?.unwrap_or_default(),
        objectives: json_at(row, "objectives")?.unwrap_or_default(),
    })
}

pub fn tags_by_id(db: &Connection, sql: &str, within: Id) -> rusqlite::Result<HashMap<Id, Tags>> {
    let rows = all(db, sql, [within], |row| Ok((row.get(0)?, tags_in(row)?)))?;
    Ok(rows.into_iter().filter(|(_, tags)| !tags.is_empty()).collect())
}

fn questions(db: &Connection, of: Tagged) -> rusqlite::Result<Vec<TaggableQuestion>> {
    let (listed, mut tags): (Vec<(Id, String, Question)>, _) = match of {
        Tagged::Paper(paper) => {
            let listed = sections(db, paper)?.into_iter().flat_map(|section| {
                section.questions.into_iter().map(move |q| (q.id, section.title.clone(), q.content))
            });
            (listed.collect(), paper_tags(db, paper)?)
        }
        Tagged::Exam(exam) => {
            let sql = "SELECT id, section, number, text, options FROM exam_questions
                       WHERE exam = ?1 ORDER BY position";
            let listed = all(db, sql, [exam], |row| {
                let (id, section, number, text, Json(options)) = row.try_into()?;
                Ok((id, section, Question { number, text, options, ..Question::default() }))
            })?;
            (listed, exam_tags(db, exam)?)
        }
    };
    let question = |(id, section, content)| TaggableQuestion {
        id,
        section,
        content,
        tags: tags.remove(&id).unwrap_or_default(),
    };
    Ok(listed.into_iter().map(question).collect())
}

fn course_of(db: &Connection, of: Tagged) -> rusqlite::Result<Id> {
    match of {
        Tagged::Paper(id) => one(db, "SELECT course FROM papers WHERE id = ?1", [id]),
        Tagged::Exam(id) => {
            one(db, "SELECT c.course FROM exams e JOIN classes c ON c.id = e.class WHERE e.id = ?1", [id])
        }
    }
}

fn item(of: Tagged) -> Item {
    match of {
        Tagged::Paper(id) => Item::Paper(id),
        Tagged::Exam(id) => Item::Exam(id),
    }
}
