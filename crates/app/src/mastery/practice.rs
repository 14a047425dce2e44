//! Picks practice questions from the course's papers: on a student's weakest topics, and within her reach.

use zhupi_domain::Result;
use zhupi_domain::labels::Cognitive;
use zhupi_domain::workspace::Id;

use super::bank::{Bank, Offer};
use super::marks::{ClassMarks, mean};
use super::traced::TracedClass;
use crate::App;
use crate::api::{Practice, PracticeChoice, PracticeQuestion, PracticeSheet};

const USUAL_LENGTH: usize = 6;
const LONGEST: usize = 50;
const TOPICS_ON_A_SHEET: usize = 3;
/// A topic, or a question that she has met, needs no practice from this share of the marks.
const SECURE: f32 = 0.8;
/// Hard enough to teach something, and easy enough to be done alone.
const FITTING_CHANCE: f32 = 0.7;
/// A question that she has met must fit this much better than a new one to be picked.
const PREFERENCE_FOR_NEW: f32 = 0.2;

/// An offer on one topic.
struct Candidate<'a> {
    offer: &'a Offer<'a>,
    /// A factor on the odds that her mastery of the topic gives.
    ease: f32,
}

/// A candidate as it would suit one student.
struct Fit<'a> {
    offer: &'a Offer<'a>,
    chance: f32,
    missed: bool,
}

impl App {
    pub(crate) fn get_practice(&self, class: Id, choice: PracticeChoice) -> Result<Practice> {
        let traced = self.traced(self.class_marks(class)?)?;
        Ok(practice(&traced, &Bank::of(self, traced.marks.course)?, &choice).0)
    }
}

pub fn practice<'a>(
    traced: &'a TracedClass,
    bank: &'a Bank,
    choice: &PracticeChoice,
) -> (Practice, Vec<Offer<'a>>) {
    let marks = &*traced.marks;
    let (papers, offers) = bank.offers(marks, choice);
    let length = choice.length.unwrap_or(USUAL_LENGTH).min(LONGEST);
    let candidates: Vec<_> = (0..marks.topics.len()).map(|topic| candidates(marks, &offers, topic)).collect();
    let sheets = (marks.students.iter().enumerate())
        .filter(|(_, student)| choice.students.as_ref().is_none_or(|wanted| wanted.contains(&student.id)))
        .map(|(at, student)| PracticeSheet {
            student: student.clone(),
            questions: pick(traced, &candidates, at, length),
        });
    let has_sheet = |student: usize| {
        let mut known = (0..candidates.len()).filter(|&topic| traced.mastery(student, topic).is_some());
        let is_due = |candidate: &Candidate| !is_secure(earned(marks, candidate.offer, student));
        length > 0 && known.any(|topic| candidates[topic].iter().any(is_due))
    };
    let without_sheet = (0..marks.students.len()).filter(|&student| !has_sheet(student)).count();
    (Practice { papers, sheets: sheets.collect(), without_sheet }, offers)
}

fn candidates<'a>(marks: &ClassMarks, offers: &'a [Offer], topic: usize) -> Vec<Candidate<'a>> {
    let usual = mean(marks.items_on(topic).map(|item| item.rate)).unwrap_or_default();
    let candidate = |offer: &'a Offer| {
        let rate = mean(offer.items.iter().map(|&at| marks.items[at].rate));
        Candidate { offer, ease: rate.map_or(ease_of_level(offer.level), |rate| odds(rate) / odds(usual)) }
    };
    offers.iter().filter(|offer| offer.topics.contains(&topic)).map(candidate).collect()
}

fn pick(
    traced: &TracedClass,
    candidates: &[Vec<Candidate>],
    student: usize,
    length: usize,
) -> Vec<PracticeQuestion> {
    let known = (0..traced.marks.topics.len())
        .filter_map(|topic| Some((topic, traced.mastery(student, topic)?.estimate.chance)));
    let mut topics: Vec<(usize, f32)> = known.collect();
    topics.sort_by(|a, b| a.1.total_cmp(&b.1));
    // The other topics' picks may take all but a sheet's length of these.
    let most = (length * TOPICS_ON_A_SHEET).max(1);
    let ranked = topics.into_iter().map(|(topic, mastery)| {
        (topic, mastery, ranked(&traced.marks, &candidates[topic], student, mastery, most))
    });
    // A student who is secure in everything still gets her weakest topic.
    let wanted = ranked
        .filter(|(.., own)| !own.is_empty())
        .enumerate()
        .take_while(|(at, (_, mastery, _))| *at == 0 || *mastery < SECURE);
    let (topics, mut queues): (Vec<_>, Vec<_>) =
        wanted.take(TOPICS_ON_A_SHEET).map(|(_, (topic, _, own))| (topic, own.into_iter())).unzip();
    let mut picked: Vec<(usize, Fit)> = Vec::new();
    for turn in (0..queues.len()).cycle().take(length * TOPICS_ON_A_SHEET) {
        let next = queues[turn].find(|fit| picked.iter().all(|other| other.1.offer.id != fit.offer.id));
        picked.extend(next.map(|fit| (turn, fit)));
    }
    picked.truncate(length);
    picked.sort_by(|a, b| a.0.cmp(&b.0).then(b.1.chance.total_cmp(&a.1.chance)));
    let question = |(turn, Fit { offer, chance, missed }): (usize, Fit)| PracticeQuestion {
        id: offer.id,
        paper_title: offer.paper_title.into(),
        number: offer.content.number.clone(),
        text: offer.content.printed(),
        topic: traced.marks.topics[topics[turn]].clone(),
        chance,
        missed,
    };
    picked.into_iter().map(question).collect()
}

/// The `most` fitting of a topic's questions that she has not already done well, the best first.
fn ranked<'a>(
    marks: &ClassMarks,
    candidates: &[Candidate<'a>],
    student: usize,
    mastery: f32,
    most: usize,
) -> Vec<Fit<'a>> {
    let mut best: Vec<(f32, Fit)> = Vec::new();
    for &Candidate { offer, ease } in candidates {
        let earned = earned(marks, offer, student);
        let (chance, missed) = (1.0 - 1.0 / (1.0 + odds(mastery) * ease), earned.is_some());
        let misfit = (chance - FITTING_CHANCE).abs() + PREFERENCE_FOR_NEW * f32::from(missed);
        let has_room = best.get(most - 1).is_none_or(|&(worst, _)| misfit < worst);
        if has_room && !is_secure(earned) {
            let place = best.partition_point(|&(other, _)| other <= misfit);
            best.insert(place, (misfit, Fit { offer, chance, missed }));
            best.truncate(most);
        }
    }
    best.into_iter().map(|(_, fit)| fit).collect()
}

/// Her share of the marks, if she has met the question.
fn earned(marks: &ClassMarks, offer: &Offer, student: usize) -> Option<f32> {
    mean(offer.items.iter().filter_map(|&at| marks.items[at].credits[student]))
}

fn is_secure(earned: Option<f32>) -> bool {
    earned.is_some_and(|earned| earned >= SECURE)
}

fn odds(share: f32) -> f32 {
    let share = share.clamp(0.03, 0.97);
    share / (1.0 - share)
}

/// A rule of thumb for a question that the class has not met, as a factor on the odds.
fn ease_of_level(level: Option<Cognitive>) -> f32 {
    match level {
        Some(Cognitive::Remember) => 1.8,
        Some(Cognitive::Understand) => 1.3,
        Some(Cognitive::Apply) | None => 1.0,
        Some(Cognitive::Analyze) => 0.75,
        Some(Cognitive::Evaluate | Cognitive::Create) => 0.6,
    }
}
