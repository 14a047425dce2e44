//! Brings together what the workspace knows of an exam, and of a class.

use std::collections::HashMap;

use zhupi_domain::Result;
use zhupi_domain::analysis::{
    Attainment, AttainmentPlan, ComponentSource, ExamAnalysis, GroupRate, Measured, QuestionFacts,
};
use zhupi_domain::exam::{ExamQuestion, ExamResults};
use zhupi_domain::stored_paper::StoredQuestion;
use zhupi_domain::submission::Assignment;
use zhupi_domain::workspace::Id;
use zhupi_store::Store;

pub fn analysis(store: &Store, exam: Id) -> Result<ExamAnalysis> {
    analyse(store, store.exam_results(exam)?)
}

fn analyse(store: &Store, results: ExamResults) -> Result<ExamAnalysis> {
    let paper = results.exam.paper.map(|paper| store.paper(paper)).transpose()?;
    let printed: HashMap<Id, &StoredQuestion> =
        paper.iter().flat_map(|paper| paper.questions()).map(|it| (it.id, it)).collect();
    let mut tags = store.exam_tags(results.exam.id)?;
    let facts = |question: &ExamQuestion| {
        let labels = question.source.and_then(|source| printed.get(&source));
        let is_suggested = |it: &&StoredQuestion| {
            it.cell().is_some() && it.cognitive.decided.zip(it.knowledge.decided).is_none()
        };
        QuestionFacts {
            id: question.id,
            section: question.section.clone(),
            cognitive: labels.and_then(|it| it.cognitive.value),
            knowledge: labels.and_then(|it| it.knowledge.value),
            suggested: labels.is_some_and(is_suggested),
            tags: tags.remove(&question.id).unwrap_or_default(),
        }
    };
    let facts = results.exam.questions.iter().map(facts).collect();
    Ok(ExamAnalysis::of(results, facts, store.analysis_settings()?))
}

/// Of the class that sat `exam`.
pub fn attainment(store: &Store, exam: Id) -> Result<(Attainment, AttainmentPlan)> {
    let class = store.class_of_exam(exam)?;
    let work = store.class_work(class)?;
    let mut measured = Vec::new();
    for id in work.exams {
        // Only the marks count here, and the answers take longer to read.
        let exam = store.exam(id)?;
        let answers = vec![Vec::new(); exam.rows.len()];
        let results = ExamResults { exam, answers, course_name: String::new(), class_name: String::new() };
        measured.push(of_exam(id, analyse(store, results)?));
    }
    for id in work.assignments {
        measured.push(of_assignment(store.assignment(id)?));
    }
    let plan = store.attainment_plan(class)?;
    Ok((Attainment::of(measured, &plan, store.analysis_settings()?.attainment), plan))
}

fn of_exam(id: Id, ExamAnalysis { title, statistics, objectives, .. }: ExamAnalysis) -> Measured {
    let whole =
        statistics.totals.as_ref().map_or_else(GroupRate::default, |totals| whole(totals.mean, totals.max));
    Measured {
        source: ComponentSource::Exam { id },
        name: title,
        whole,
        objectives,
        unmarked: statistics.unmarked(),
    }
}

/// Each pupil's latest essay counts. One who has not handed in counts as little as one who was absent.
fn of_assignment(Assignment { id, title, rubric, mut submissions, .. }: Assignment) -> Measured {
    submissions.sort_by_key(|essay| essay.version);
    let latest: HashMap<Id, Option<f64>> =
        submissions.iter().filter_map(|it| Some((it.student?, it.total))).collect();
    let totals: Vec<f64> = latest.values().copied().flatten().collect();
    let whole = whole(totals.iter().sum::<f64>() / totals.len().max(1) as f64, rubric.full_marks());
    Measured {
        source: ComponentSource::Assignment { id },
        name: title,
        whole: GroupRate { rate: whole.rate.filter(|_| !totals.is_empty()), ..whole },
        objectives: Vec::new(),
        unmarked: latest.len() - totals.len(),
    }
}

fn whole(mean: f64, max: f64) -> GroupRate {
    GroupRate { max, mean, rate: (max > 0.0).then(|| mean / max), ..GroupRate::default() }
}
