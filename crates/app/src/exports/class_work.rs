//! An assignment with nothing but what the teacher accepted or wrote.

use zhupi_domain::rubric::{Assessment, Criterion, Deduction};
use zhupi_domain::submission::{Assignment, Note, Submission};
use zhupi_domain::workspace::{Id, Student};
use zhupi_domain::{Error, Result};
use zhupi_export::{ClassFaults, Comment, MarkedEssay, Pupil, RubricLine};

use crate::{App, Translator};

pub struct ClassWork {
    pub assignment: Assignment,
    pub class: String,
    students: Vec<Student>,
    essays: Vec<Submission>,
    words: Translator,
}

impl App {
    pub(super) fn class_work(&self, id: Id) -> Result<ClassWork> {
        let (assignment, essays) = self.with_store(|store| store.assignment_in_full(id))?;
        let mut classes = self.get_workspace()?.courses.into_iter().flat_map(|course| course.classes);
        let class = classes.find(|class| class.id == assignment.class).ok_or(Error::NotFound)?;
        Ok(ClassWork {
            assignment,
            class: class.name,
            students: class.students,
            essays,
            words: self.translator(),
        })
    }
}

impl ClassWork {
    /// What goes back to the pupils: each draft that she worked on, or else the latest.
    pub fn returned_essays(&self) -> Vec<MarkedEssay> {
        let returned = self.drafts().flat_map(|drafts| {
            let untouched = !drafts.iter().any(has_her_work);
            drafts.iter().filter(|draft| has_her_work(draft)).chain(drafts.last().filter(|_| untouched))
        });
        returned.map(|essay| self.marked(essay)).collect()
    }

    /// The roster in its order, and after it the essays that have no owner yet.
    pub fn mark_book(&self) -> Vec<(Pupil, Option<MarkedEssay>)> {
        let counted: Vec<_> = self.counted_essays().collect();
        let listed = self.students.iter().map(|student| {
            let essay = counted.iter().find(|essay| essay.summary.student == Some(student.id));
            let pupil = Pupil { number: student.number.clone(), name: student.name.clone() };
            (pupil, essay.map(|essay| self.marked(essay)))
        });
        let unowned = counted.iter().filter(|essay| essay.summary.student.is_none());
        listed.chain(unowned.map(|essay| (pupil(essay), Some(self.marked(essay))))).collect()
    }

    pub fn faults(&self) -> ClassFaults {
        let essays: Vec<_> = self.counted_essays().map(|essay| self.marked(essay)).collect();
        let names: Vec<_> = self.students.iter().map(|student| student.name.clone()).collect();
        zhupi_export::class_faults(&essays, &names)
    }

    /// One for each pupil: the latest draft with a total, or else with her work on it, or else the latest.
    fn counted_essays(&self) -> impl Iterator<Item = &Submission> {
        let progress = |draft: &&Submission| (draft.summary.total.is_some(), has_her_work(draft));
        self.drafts().filter_map(move |drafts| drafts.iter().max_by_key(progress))
    }

    fn drafts(&self) -> impl Iterator<Item = &[Submission]> {
        self.essays.chunk_by(|a, b| a.summary.student.is_some() && a.summary.student == b.summary.student)
    }

    fn marked(&self, essay: &Submission) -> MarkedEssay {
        let Submission { assessment, score, .. } = essay;
        let comment = |note: &Note| Comment { start: note.start, end: note.end, text: note.text.clone() };
        let line = |criterion: &Criterion| RubricLine {
            criterion: criterion.name.clone(),
            points: assessment.points_for(criterion),
            maximum: criterion.maximum,
        };
        let deduction = |&Deduction { kind, points, .. }: &Deduction| zhupi_export::Deduction {
            name: self.words.variant("deduction", kind),
            points,
        };
        // A computed deduction becomes hers when she marks the essay.
        let deductions = score.deductions.iter().filter(|each| score.total.is_some() && each.points > 0.0);
        MarkedEssay {
            pupil: pupil(essay),
            class: self.class.clone(),
            assignment: self.assignment.title.clone(),
            text: essay.text.clone(),
            edits: essay.accepted().cloned().collect(),
            comments: essay.notes.iter().map(comment).collect(),
            overall_comment: assessment.comment.clone(),
            fluency: assessment.fluency,
            rubric: self.assignment.rubric.criteria.iter().map(line).collect(),
            deductions: deductions.map(deduction).collect(),
            total: score.total,
        }
    }
}

fn pupil(essay: &Submission) -> Pupil {
    Pupil { number: essay.summary.number.clone(), name: essay.summary.name.clone() }
}

fn has_her_work(essay: &Submission) -> bool {
    essay.summary.accepted > 0 || !essay.notes.is_empty() || essay.assessment != Assessment::default()
}
