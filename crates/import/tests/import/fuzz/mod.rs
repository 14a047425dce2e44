//! Damages good files at random, and reads them. `ZHUPI_FUZZ=0..50000` chooses the rounds; each is its own seed.

mod mutate;
mod seeds;

use std::ops::Range;
use std::panic::catch_unwind;

use fastrand::Rng;
use zhupi_domain::answers::QuestionToMark;
use zhupi_domain::labels::{AnswerType, Class};
use zhupi_domain::paper::Choice;
use zhupi_domain::{exam, score_sheet, topics};

use self::mutate::{mutate, mutate_text};
use self::seeds::{ANSWERS, Kind, seeds};
use crate::memory::Meter;
use crate::support::with_file;

fn rounds() -> Range<u64> {
    let chosen = std::env::var("ZHUPI_FUZZ").unwrap_or("0..300".into());
    let (first, end) = chosen.split_once("..").expect("ZHUPI_FUZZ is a range");
    first.parse().unwrap()..end.parse().unwrap()
}

#[test]
fn a_damaged_file_is_read_or_refused() {
    let (seeds, meter) = (seeds(), Meter::new());
    let stops = |round: &u64| {
        let rng = &mut Rng::with_seed(*round);
        let (name, kind, files) = rng.choice(&seeds).unwrap();
        let (file, other) = (rng.choice(files).unwrap(), rng.choice(files).unwrap());
        let label = format!("round {round}, {name}");
        let bytes = mutate(file, other, rng);
        let stopped = with_file(name, bytes, |path| meter.capped(&label, || kind.stops_on(path)));
        // A library decodes the sound. Its panic becomes that file's fault.
        stopped && !matches!(kind, Kind::Recording)
    };
    assert_eq!(rounds().filter(stops).collect::<Vec<_>>(), [0; 0], "a reader panicked in these rounds");
}

#[test]
fn a_damaged_answer_or_cell_is_read() {
    let samples: Vec<&str> = ANSWERS.split('¦').collect();
    let stops = |round: &u64| {
        let rng = &mut Rng::with_seed(*round);
        let mut text = || {
            let [text, other] = [(); 2].map(|()| *rng.choice(&samples).unwrap());
            if rng.bool() { text.to_owned() } else { mutate_text(text, other, rng) }
        };
        let [question, key, answer] = [(); 3].map(|()| text());
        let read = || {
            score_sheet::read_cell(&answer);
            exam::iso_date(&answer).and_then(|date| zhupi_domain::tracing::seconds_at(&date));
            topics::split_list(&answer).for_each(|name| drop(topics::TagKind::Objective.key(name)));
            let letters = ["A", "B", "C"].map(|label| Choice { label: label.into(), text: question.clone() });
            QuestionToMark {
                text: question.clone(),
                options: if round.is_multiple_of(4) { letters.into() } else { Vec::new() },
                answer_type: AnswerType::ALL.get(*round as usize / 4 % (AnswerType::ALL.len() + 1)).copied(),
                references: vec![key.clone()],
                answers: vec![answer.clone(), key.clone()],
                ..QuestionToMark::default()
            }
            .mark_without_model()
        };
        catch_unwind(read).inspect_err(|_| eprintln!("{question:?}, {key:?}, {answer:?}")).is_err()
    };
    assert_eq!(rounds().filter(stops).collect::<Vec<_>>(), [0; 0], "a parser panicked in these rounds");
}
