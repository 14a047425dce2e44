use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use zhupi_domain::labels::{Class, Cognitive};
use zhupi_domain::rubric::AssessmentChange;
use zhupi_domain::submission::Verdict;
use zhupi_domain::workspace::{Action, Item};

use crate::fixture::{Desk, essay, labels, level, paper, pupil};

/// Everything that a teacher can see.
fn contents(desk: &Desk) -> String {
    let courses = desk.store.workspace().unwrap().courses;
    let mut seen = format!("{courses:?}");
    for course in &courses {
        seen.extend(course.papers.iter().map(|paper| format!("{:?}", desk.store.paper(paper.id).unwrap())));
        let submissions = course.assignments.iter().flat_map(|assignment| desk.submissions(assignment.id));
        seen.extend(submissions.map(|id| format!("{:?}", desk.store.submission(id).unwrap())));
    }
    seen
}

/// One change by the teacher, followed by the model's suggestions for whatever is new.
fn act(desk: &mut Desk, (kind, pick, text, weight): &(u8, usize, String, f64)) {
    if desk.store.workspace().unwrap().courses.is_empty() {
        desk.course = desk.store.create_course("新课").unwrap();
        return;
    }
    let course = desk.store.workspace().unwrap().courses.remove(0);
    let some_paper = course.papers.get(pick % 2).map(|paper| paper.id);
    let submission = course.assignments.first().and_then(|a| desk.submissions(a.id).first().copied());
    match (kind, some_paper, submission) {
        (0, Some(id), _) => {
            desk.store.set_labels(desk.questions(id)[0].id, level(Cognitive::ALL[pick % 6])).unwrap()
        }
        (1, Some(id), _) => desk.store.confirm_labels(&[desk.questions(id)[0].id]).unwrap(),
        (2, Some(id), _) => desk.store.delete(Item::Paper(id)).unwrap(),
        (3, _, Some(id)) => {
            let verdict = [None, Some(Verdict::Accepted), Some(Verdict::Rejected)][pick % 3];
            desk.store.decide_edits(id, &[0], verdict).unwrap();
        }
        (4, _, Some(_)) => desk.store.delete(Item::Class(course.classes[0].id)).unwrap(),
        (8, _, Some(id)) => drop(desk.store.add_note(id, 1..3, text).unwrap()),
        (9, _, Some(id)) => {
            drop(
                desk.store
                    .assess(id, AssessmentChange::Points { criterion: 1, points: Some(weight / 5.0) })
                    .unwrap(),
            );
        }
        (10, _, Some(id)) => drop(desk.store.edit_text(id, &format!("春天来了花开了，真好{text}")).unwrap()),
        (11, _, Some(_)) => match course.classes[0].students.first() {
            Some(student) if pick % 2 == 0 => desk.store.delete(Item::Student(student.id)).unwrap(),
            _ => drop(desk.store.extend_roster(course.classes[0].id, &[pupil(Some("7"), "林溪")]).unwrap()),
        },
        (5, ..) => desk.store.rename(Item::Course(course.id), &format!("课{text}")).unwrap(),
        (6, ..) => desk.store.delete(Item::Course(course.id)).unwrap(),
        (0..=2 | 7, ..) => {
            let mut content = paper(&[(text, Some(*weight))]);
            content.sections[0].questions[0].parts = paper(&[(text, None)]).sections.remove(0).questions;
            let id = desk.save(&content, some_paper);
            desk.store
                .suggest_labels("heads", &[(desk.questions(id)[0].id, labels(Cognitive::Apply, 0.5))])
                .unwrap();
        }
        _ => {
            let known: Vec<_> =
                course.assignments.iter().flat_map(|work| desk.submissions(work.id)).collect();
            let assignment = desk.import(&[essay(None, "林溪", &format!("春天来了花开了{text}"))]).assignment;
            let new = desk.submissions(assignment).into_iter().filter(|id| !known.contains(id));
            new.for_each(|id| desk.suggest(id, &[(0, "秋")]));
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn undo_and_redo_pass_through_every_state(
        acts in prop::collection::vec((0u8..14, 0usize..6, "[a字😀'\"\\\\\u{0}\n{\\[1]{0,8}", 0.0..100.0), 1..20),
    ) {
        let mut desk = Desk::new();
        let mut states = vec![contents(&desk)];
        for each in &acts {
            act(&mut desk, each);
            states.push(contents(&desk));
        }
        states.dedup();
        desk.restart();
        for _ in 0..2 {
            for state in states.iter().rev().skip(1) {
                prop_assert!(desk.store.undo().unwrap().is_some());
                prop_assert_eq!(&contents(&desk), state);
            }
            for state in &states[1..] {
                prop_assert!(desk.store.redo().unwrap().is_some());
                prop_assert_eq!(&contents(&desk), state);
            }
            prop_assert_eq!(desk.store.redo().unwrap(), None);
        }
    }
}

#[test]
fn only_a_real_change_by_the_teacher_ends_redo() {
    let mut desk = Desk::new();
    let id = desk.save(&paper(&[("甲", None)]), None);
    let question = desk.questions(id)[0].id;
    desk.store.set_labels(question, level(Cognitive::Create)).unwrap();
    desk.store.undo().unwrap();

    desk.store.suggest_labels("heads", &[(question, labels(Cognitive::Apply, 0.5))]).unwrap();
    desk.store.rename(Item::Course(desk.course), "语文").unwrap();
    assert_eq!(desk.store.workspace().unwrap().redo.map(|step| step.action), Some(Action::DecideLabels));

    desk.store.rename(Item::Course(desk.course), "数学").unwrap();
    assert_eq!(desk.store.redo().unwrap(), None);
}
