use zhupi_domain::roster::{Owner, OwnerDoubt};
use zhupi_domain::speech::Transcript;
use zhupi_domain::workspace::Item;
use zhupi_store::exams::{AddedRecordings, Spoken};

use super::Sitting;
use crate::fixture::pupil;

pub fn spoken(number: Option<&str>, name: &str, file: &str) -> Spoken {
    Spoken { pupil: pupil(number, name), is_named: true, source: format!("{name}.m4a"), file: file.into() }
}

fn heard(text: &str) -> Transcript {
    Transcript { text: text.into(), ..Transcript::default() }
}

#[test]
fn recordings_find_their_students_or_wait_for_her() {
    let mut sitting = Sitting::with_questions(&[5.0]);
    let (question, store) = (sitting.question(0), &mut sitting.desk.store);
    let arrivals = [spoken(Some("429"), "张梓萌", "a"), spoken(None, "王伟", "b"), spoken(None, "周舟", "c")];
    assert_eq!(
        store.add_recordings(question, &arrivals, None),
        Ok(AddedRecordings { unchanged: 0, unowned: 2 })
    );
    assert_eq!(
        store.add_recordings(question, &arrivals, None),
        Ok(AddedRecordings { unchanged: 3, unowned: 0 })
    );
    let unowned = store.answers(question).unwrap().unowned;
    assert_eq!(
        (unowned[0].whose.doubt, &unowned[0].whose.candidates[..]),
        (OwnerDoubt::Namesakes, &sitting.students[1..3])
    );

    store.choose_speaker(unowned[0].recording.id, &Owner::Student { student: sitting.students[2] }).unwrap();
    store.extend_roster(sitting.class, &[pupil(Some("0433"), "周舟")]).unwrap();
    let view = store.answers(question).unwrap();
    assert_eq!((view.unowned.len(), view.progress.answered, view.progress.waiting), (0, 3, 3));

    store.delete(Item::Exam(sitting.exam)).unwrap();
    assert_eq!(store.kept_files().unwrap(), ["a", "b", "c"].map(String::from).into());
}

#[test]
fn her_edit_of_a_transcript_is_never_overwritten_and_is_marked_afresh() {
    let mut sitting = Sitting::with_questions(&[5.0]);
    sitting.change_scheme(|scheme| {
        scheme.set_key("The fox could not reach the grapes, and said that they were sour anyway.")
    });
    let (question, student) = (sitting.question(0), sitting.students[0]);
    let store = &mut sitting.desk.store;
    store.add_recordings(question, &[spoken(None, "录音", "a")], Some(student)).unwrap();
    let recording = store.recordings_to_transcribe(sitting.exam).unwrap()[0].recording;
    store.keep_transcript(recording, &heard("the box")).unwrap();
    let waiting = store.answers_to_suggest(sitting.exam, None).unwrap().remove(0).to_mark;
    assert_eq!((waiting.answers, waiting.spoken), (vec!["the box".into()], true));

    store.set_answer(question, student, Some("the fox")).unwrap();
    store.keep_transcript(recording, &heard("the socks")).unwrap();
    let waiting = store.answers_to_suggest(sitting.exam, None).unwrap().remove(0).to_mark;
    assert_eq!((waiting.answers, waiting.spoken), (vec!["the fox".into()], false));
    store.choose_speaker(recording, &Owner::Student { student: sitting.students[3] }).unwrap();
    assert_eq!((sitting.answer(0).text, sitting.answer(3).text), (None, Some("the fox".into())));
    sitting.desk.store.set_answer(question, sitting.students[3], None).unwrap();
    assert_eq!(sitting.answer(3).text.as_deref(), Some("the socks"));
}

#[test]
fn two_misnamed_recordings_can_be_swapped_with_their_edits() {
    let mut sitting = Sitting::with_questions(&[5.0]);
    let (question, [first, last]) = (sitting.question(0), [0, 3].map(|place| sitting.students[place]));
    let store = &mut sitting.desk.store;
    store.set_answer(question, first, Some("")).unwrap();
    store.add_recordings(question, &[spoken(None, "张梓萌", "a"), spoken(None, "林溪", "b")], None).unwrap();
    assert_eq!(store.answers(question).unwrap().progress.waiting, 2);
    store.set_answer(question, first, Some("甲")).unwrap();
    store.set_answer(question, last, Some("乙")).unwrap();

    store.choose_speaker(2, &Owner::Student { student: first }).unwrap();
    store.extend_roster(sitting.class, &[pupil(Some("0433"), "周舟")]).unwrap();
    let displaced = store.answers(question).unwrap().unowned.remove(0).recording.id;
    store.choose_speaker(displaced, &Owner::Student { student: last }).unwrap();
    assert_eq!([0, 3].map(|place| sitting.answer(place).text.unwrap()), ["乙", "甲"]);
}
