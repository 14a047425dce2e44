use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use zhupi_domain::exam::sheet_import::ImportChoices;
use zhupi_domain::exam::{Acceptance, AnswerMarking, ExamResults, QuestionChange, RubricItem};
use zhupi_domain::workspace::{Id, Item};
use zhupi_domain::{Error, Result};

use super::recordings::spoken;
use super::{Sitting, sheet};
use crate::fixture::{Desk, paper};

const TEXTS: [&str; 6] = ["A", "B", "", "缺考", "2.5", "'\"字😀"];

/// What the teacher decided, without suggestions.
fn decided(sitting: &Sitting) -> (ExamResults, Vec<String>) {
    let results = sitting.desk.store.exam_results(sitting.exam).unwrap();
    let views =
        results.exam.questions.iter().map(|question| sitting.desk.store.answers(question.id).unwrap());
    let answers = views.flat_map(|view| view.groups).flat_map(|group| group.answers);
    let mut details: Vec<_> =
        answers.map(|own| format!("{:?}", (own.student.id, own.given, own.ticked, own.recording))).collect();
    details.sort();
    (results, details)
}

fn act(sitting: &mut Sitting, paper_id: Id, &(kind, pick, number): &(u8, usize, u8)) -> Result<()> {
    let exam = sitting.exam();
    let (text, mark) = (TEXTS[pick % TEXTS.len()], f64::from(number) / 2.0);
    let mut question = exam.questions[pick % exam.questions.len()].clone();
    let student = exam.rows[usize::from(number) % exam.rows.len()].student.id;
    let store = &mut sitting.desk.store;
    match kind {
        0 => sitting.enter(pick % 2, &format!("{text},{mark}")),
        1 => store.set_answer(question.id, student, Some(text)),
        2 => store.mark_answers(question.id, &[student], AnswerMarking::Points { mark }),
        3 => store.mark_answers(question.id, &[student], AnswerMarking::Item { item: 1, on: pick > 1 }),
        4 => store.accept_suggestions(exam.id, Acceptance::default()).map(drop),
        5 => {
            question.scheme.set_key(text);
            question.scheme.rubric = vec![RubricItem { id: 1, text: "要点".into(), points: mark - 3.0 }];
            store.set_scheme(question.id, question.scheme)
        }
        6 => {
            store.change_exam_question(question.id, &QuestionChange { max: Some(mark), ..Default::default() })
        }
        7 => store.add_recordings(question.id, &[spoken(None, "林溪", text)], None).map(drop),
        8 if exam.rows.len() > 2 => store.delete(Item::Student(exam.rows[2].student.id)),
        9 => {
            let marks = sheet("1,2(1)/3,2(2)/2", &[&format!("0429,张梓萌,{text},{mark},1"), "0430,王伟,,,"]);
            sitting.import(&marks, &ImportChoices { despite_faults: true, ..ImportChoices::default() })
        }
        _ => {
            let count = |sitting: &Sitting| sitting.desk.store.exam_summary(sitting.exam).unwrap().0.marked;
            let before = count(sitting);
            sitting.desk.save(&paper(&[(text, Some(mark + 1.0)), ("甲", Some(5.0))]), Some(paper_id));
            assert_eq!(count(sitting), before);
            Ok(())
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 32,
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn marks_always_fit_and_every_change_is_one_step(acts in prop::collection::vec((0u8..11, 0usize..12, 0u8..12), 1..24)) {
        let mut desk = Desk::new();
        let id = desk.save(&paper(&[("甲", Some(5.0)), ("乙", Some(5.0))]), None);
        let mut sitting = Sitting::on(desk, Some(id));
        let mut states = vec![decided(&sitting)];
        for each in &acts {
            let outcome = act(&mut sitting, id, each);
            prop_assert!(matches!(outcome, Ok(()) | Err(Error::Exam(_) | Error::NotFound)), "{outcome:?}");
            sitting.suggest_by_rule();
            let state = decided(&sitting);
            prop_assert!(outcome.is_ok() || states.last() == Some(&state));
            for (mark, question) in state.0.exam.rows.iter().flat_map(|row| row.marks.iter().zip(&state.0.exam.questions)) {
                prop_assert!(mark.is_none_or(|mark| question.max.is_some_and(|max| (0.0..=max).contains(&mark))));
            }
            states.push(state);
        }
        states.dedup();
        sitting.desk.restart();
        // A step may change only what an absence hides.
        for (back, order) in [(true, states.iter().rev().collect::<Vec<_>>()), (false, states.iter().collect())] {
            for pair in order.windows(2) {
                while decided(&sitting) == *pair[0] {
                    let store = &mut sitting.desk.store;
                    let step = if back { store.undo() } else { store.redo() };
                    prop_assert!(step.unwrap().is_some());
                }
                prop_assert_eq!(&decided(&sitting), pair[1]);
            }
        }
    }
}
