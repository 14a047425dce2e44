//! Picks practice questions from the course's papers: on a student's weakest topics, and within her reach.

use std::collections::HashMap;

use zhupi_domain::Result;
use zhupi_domain::labels::Cognitive;
use zhupi_domain::stored_paper::StoredQuestion;
use zhupi_domain::workspace::Id;
use zhupi_store::Store;

use super::marks::{ClassMarks, Item, mean};
use super::traced::TracedClass;
use crate::App;
use crate::api::{Practice, PracticeChoice, PracticePaper, PracticeQuestion, PracticeSheet};

const USUAL_LENGTH: usize = 6;
const LONGEST: usize = 50;
const TOPICS_ON_A_SHEET: usize = 3;
/// A topic, or a question that she has met, needs no practice from this share of the marks.
const SECURE: f32 = 0.8;
/// Hard enough to teach something, and easy enough to be done alone.
const FITTING_CHANCE: f32 = 0.7;
/// A question that she has met must fit this much better than a new one to be picked.
const PREFERENCE_FOR_NEW: f32 = 0.2;

/// A question of the bank. Its copies in other papers count as the same question.
pub struct Offer {
    pub question: StoredQuestion,
    pub paper_title: String,
    topics: Vec<usize>,
    /// Where the class has met it.
    items: Vec<usize>,
}

impl App {
    pub(crate) fn get_practice(&self, class: Id, choice: PracticeChoice) -> Result<Practice> {
        Ok(self.practice(&self.traced(self.class_marks(class)?)?, &choice)?.0)
    }

    pub(super) fn practice(
        &self,
        traced: &TracedClass,
        choice: &PracticeChoice,
    ) -> Result<(Practice, Vec<Offer>)> {
        let (papers, offers) = self.with_store(|store| bank(store, &traced.marks, choice))?;
        let length = choice.length.unwrap_or(USUAL_LENGTH).min(LONGEST);
        let students = traced.marks.students.iter().enumerate();
        let sheets = students
            .filter(|(_, student)| choice.students.as_ref().is_none_or(|wanted| wanted.contains(&student.id)))
            .map(|(at, student)| PracticeSheet {
                student: student.clone(),
                questions: pick(traced, &offers, at, length),
            });
        Ok((Practice { papers, sheets: sheets.collect() }, offers))
    }
}

fn bank(
    store: &Store,
    marks: &ClassMarks,
    choice: &PracticeChoice,
) -> Result<(Vec<PracticePaper>, Vec<Offer>)> {
    let tags = store.course_tags(marks.course.id)?;
    let (mut papers, mut offers) = (Vec::new(), Vec::new());
    let mut met: HashMap<String, Vec<usize>> = HashMap::new();
    for summary in &marks.course.papers {
        let is_set = marks.course.exams.iter().any(|exam| exam.paper == Some(summary.id));
        let upcoming = is_set && !marks.exams.iter().any(|exam| exam.paper == Some(summary.id));
        let used = choice.papers.as_ref().map_or(!upcoming, |chosen| chosen.contains(&summary.id));
        let mut own = Vec::new();
        for mut question in
            store.paper(summary.id)?.sections.into_iter().flat_map(|section| section.questions)
        {
            let is_source = |at: &usize| marks.question(&marks.items[*at]).source == Some(question.id);
            let items: Vec<usize> = (0..marks.items.len()).filter(is_source).collect();
            // She may have given or corrected the key while marking.
            if let (Some(&last), []) = (items.last(), &question.content.parts[..]) {
                let key = marks.question(&marks.items[last]).key();
                question.content.key = key.map(Into::into).or(question.content.key);
            }
            met.entry(wording(&question)).or_default().extend(items);
            let names = tags.get(&question.id).into_iter().flat_map(|tags| &tags.topics);
            let topics: Vec<_> =
                names.filter_map(|name| marks.topics.iter().position(|own| own == name)).collect();
            if !topics.is_empty() && zhupi_export::practice::can_print(&question.content) {
                own.push(Offer { question, paper_title: summary.title.clone(), topics, items: Vec::new() });
            }
        }
        papers.push(PracticePaper {
            id: summary.id,
            title: summary.title.clone(),
            questions: own.len(),
            upcoming,
            used,
        });
        offers.extend(own.into_iter().filter(|_| used));
    }
    offers
        .retain_mut(|offer| met.remove(&wording(&offer.question)).map(|items| offer.items = items).is_some());
    Ok((papers, offers))
}

fn wording(question: &StoredQuestion) -> String {
    let content = &question.content;
    [content.passage.clone().unwrap_or_default(), content.printed()].concat().split_whitespace().collect()
}

fn pick(traced: &TracedClass, offers: &[Offer], student: usize, length: usize) -> Vec<PracticeQuestion> {
    let known = (0..traced.marks.topics.len())
        .filter_map(|topic| Some((topic, traced.mastery(student, topic)?.estimate.chance)));
    let mut topics: Vec<(usize, f32)> = known.collect();
    topics.sort_by(|a, b| a.1.total_cmp(&b.1));
    let ranked = topics
        .into_iter()
        .map(|(topic, mastery)| (mastery, ranked(&traced.marks, offers, student, topic, mastery)));
    // A student who is secure in everything still gets her weakest topic.
    let wanted = ranked
        .filter(|(_, own)| !own.is_empty())
        .enumerate()
        .take_while(|(at, (mastery, _))| *at == 0 || *mastery < SECURE);
    let mut queues: Vec<_> = wanted.take(TOPICS_ON_A_SHEET).map(|(_, (_, own))| own.into_iter()).collect();
    let mut picked: Vec<(usize, PracticeQuestion)> = Vec::new();
    for turn in (0..queues.len()).cycle().take(length * TOPICS_ON_A_SHEET) {
        let next = queues[turn].find(|question| picked.iter().all(|other| other.1.id != question.id));
        picked.extend(next.map(|question| (turn, question)));
    }
    picked.truncate(length);
    picked.sort_by(|a, b| a.0.cmp(&b.0).then(b.1.chance.total_cmp(&a.1.chance)));
    picked.into_iter().map(|(_, question)| question).collect()
}

/// The topic's questions that she has not already done well, the most fitting first.
fn ranked(
    marks: &ClassMarks,
    offers: &[Offer],
    student: usize,
    topic: usize,
    mastery: f32,
) -> Vec<PracticeQuestion> {
    let usual = mean(marks.items_on(topic).map(|item| item.rate)).unwrap_or_default();
    let question = |offer: &Offer| {
        let items = || offer.items.iter().map(|&at| &marks.items[at]);
        let earned = mean(items().filter_map(|item: &Item| item.credits[student]));
        let ease = mean(items().map(|item| item.rate))
            .map_or(ease_of_level(&offer.question), |rate| odds(rate) / odds(usual));
        earned.is_none_or(|earned| earned < SECURE).then(|| PracticeQuestion {
            id: offer.question.id,
            paper_title: offer.paper_title.clone(),
            number: offer.question.content.number.clone(),
            text: offer.question.content.printed(),
            topic: marks.topics[topic].clone(),
            chance: 1.0 - 1.0 / (1.0 + odds(mastery) * ease),
            missed: earned.is_some(),
        })
    };
    let mut questions: Vec<_> =
        offers.iter().filter(|offer| offer.topics.contains(&topic)).filter_map(question).collect();
    let misfit = |one: &PracticeQuestion| {
        (one.chance - FITTING_CHANCE).abs() + PREFERENCE_FOR_NEW * f32::from(one.missed)
    };
    questions.sort_by(|a, b| misfit(a).total_cmp(&misfit(b)));
    questions
}

fn odds(share: f32) -> f32 {
    let share = share.clamp(0.03, 0.97);
    share / (1.0 - share)
}

/// A rule of thumb for a question that the class has not met, as a factor on the odds.
fn ease_of_level(question: &StoredQuestion) -> f32 {
    match question.cognitive.value {
        Some(Cognitive::Remember) => 1.8,
        Some(Cognitive::Understand) => 1.3,
        Some(Cognitive::Apply) | None => 1.0,
        Some(Cognitive::Analyze) => 0.75,
        Some(Cognitive::Evaluate | Cognitive::Create) => 0.6,
    }
}
