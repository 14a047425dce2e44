use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use zhupi_domain::Error;
use zhupi_domain::fault::FineFault::{ExtraOther, MissingPunctuation, WrongCharacter};
use zhupi_domain::habits::Habits;
use zhupi_domain::submission::Marking;
use zhupi_domain::submission::Verdict::{Accepted, Rejected};
use zhupi_domain::workspace::PhraseList;

use crate::fixture::{Desk, marks};

#[test]
fn verdicts_outlive_a_run_that_suggests_something_else() {
    let mut desk = Desk::new();
    let id = desk.marked_essay("😀我以经做完做业，很高心。", &[(2, "已"), (4, "作")]);
    desk.store.decide_edits(id, &[2], Some(Accepted)).unwrap();
    desk.store.decide_edits(id, &[4], Some(Rejected)).unwrap();
    desk.suggest(id, &[(4, "坐"), (11, "兴")]);
    desk.restart();

    let submission = desk.store.submission(id).unwrap();
    let shown: Vec<_> = submission.edits.iter().map(|e| (e.edit.replacement.as_str(), e.verdict)).collect();
    assert_eq!(shown, [("已", Some(Accepted)), ("作", Some(Rejected)), ("兴", None)]);
    assert_eq!(submission.corrected, "😀我已经做完做业，很高心。");
    assert_eq!(desk.store.decide_edits(id, &[4], None).unwrap().edits[1].edit.replacement, "坐");
}

#[test]
fn a_failed_change_stores_none_of_its_parts() {
    let mut desk = Desk::new();
    let id = desk.marked_essay("很高心。", &[(2, "兴")]);
    let before = desk.store.workspace().unwrap();
    assert_eq!(desk.store.decide_edits(id, &[2, 99], Some(Accepted)), Err(Error::NotFound));
    assert_eq!(desk.store.submission(id).unwrap().summary.accepted, 0);
    assert_eq!(desk.store.workspace().unwrap(), before);
}

#[test]
fn her_own_marks_and_wordings_replace_suggestions_but_never_an_accepted_mark() {
    let mut desk = Desk::new();
    let id = desk.marked_essay("我很很高心\n再见", &[(1, "真"), (4, "欣")]);
    desk.store.reword_edit(id, 4, "兴", WrongCharacter).unwrap();
    desk.store.add_mark(id, 1..2, "", ExtraOther).unwrap();
    assert_eq!(
        desk.store.add_mark(id, 5..5, "。", MissingPunctuation).unwrap().corrected,
        "我很高兴。\n再见"
    );
    assert_eq!(desk.store.add_mark(id, 3..5, "开心", WrongCharacter), Err(Error::MarkOverlaps));
    for (span, replacement) in [(7..9, "会"), (5..7, ""), (0..0, ""), (0..1, "我\n")] {
        assert_eq!(desk.store.add_mark(id, span, replacement, ExtraOther), Err(Error::BadRange));
    }
    let reopened = desk.store.decide_edits(id, &[1], Some(Rejected)).unwrap();
    assert_eq!((reopened.edits[0].edit.replacement.as_str(), reopened.edits[0].verdict), ("真", None));
}

#[test]
fn a_word_on_her_list_or_a_pupil_s_name_hides_open_suggestions_only() {
    let mut desk = Desk::new();
    let id =
        desk.marked_essay("林溪爱吃豆汁儿和豆汁儿，很高心。", &[(1, "夕"), (5, "浆"), (9, "浆"), (14, "兴")]);
    let starts = |desk: &Desk| -> Vec<_> {
        desk.store.submission(id).unwrap().edits.iter().map(|reviewed| reviewed.edit.start).collect()
    };
    desk.store.decide_edits(id, &[9], Some(Accepted)).unwrap();
    desk.store.change_phrases(PhraseList::Words, &[" 豆汁儿 ".into()], &[]).unwrap();
    assert_eq!(starts(&desk), [9, 14]);
    desk.store.undo().unwrap();
    assert_eq!(starts(&desk), [5, 9, 14]);
}

#[test]
fn decisions_and_notes_follow_their_characters_through_edits_of_the_text() {
    let mut desk = Desk::new();
    let id = desk.marked_essay(
        "我以经做完做业，很高心。妈妈也很高心。",
        &[(1, "已"), (5, "作"), (10, "兴"), (17, "兴")],
    );
    desk.store.decide_edits(id, &[1, 5, 17], Some(Accepted)).unwrap();
    desk.store.add_note(id, 3..11, "写具体些").unwrap();
    let lost =
        desk.store.edit_text(id, "😀今天\r\n\r\n我以经做完了所有功课，很高心。妈妈也很高心。真好！").unwrap();

    let essay = desk.store.submission(id).unwrap();
    assert_eq!(essay.corrected, "😀今天\n我已经做完了所有功课，很高心。妈妈也很高兴。真好！");
    assert_eq!((lost, essay.summary.undecided, essay.summary.marking), (1, 1, Marking::Waiting));
    let noted: String = essay.text.chars().take(essay.notes[0].end).skip(essay.notes[0].start).collect();
    assert_eq!(noted, "做完了所有功课，很高心");

    desk.suggest(id, &[]);
    desk.store.undo().unwrap();
    let essay = desk.store.submission(id).unwrap();
    assert_eq!((essay.summary.accepted, essay.summary.marking), (3, Marking::Waiting));
}

#[test]
fn learning_again_from_adjusted_suggestions_compounds_nothing() {
    let text = "他慢慢的走，轻轻的说。";
    let learn = |habits: &Habits| {
        let mut desk = Desk::new();
        let id = desk.marked_essay(text, &[]);
        let mut marks = marks(&[(3, "地"), (8, "地")]);
        let characters: Vec<char> = text.chars().collect();
        marks.edits.iter_mut().for_each(|edit| edit.confidence = habits.confidence(&characters, edit));
        desk.store.suggest_edits(id, text, &marks, habits).unwrap();
        desk.store.decide_edits(id, &[3, 8], Some(Rejected)).unwrap();
        Habits::fit(&desk.store.lessons().unwrap(), &desk.store.grades().unwrap())
    };
    let first = learn(&Habits::default());
    let [once, twice] = [&first, &learn(&first)].map(|habits| habits.changes["的"]["地"].shift);
    assert!(once < -1.0 && (once - twice).abs() < 1e-3, "{once} {twice}");
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_edit_of_the_text_leaves_each_mark_on_what_it_marked(
        old in "[春天😀。]{6,24}",
        typed in "[春天😀。\n]{0,6}",
        (from, cut) in (0usize..24, 0usize..6),
    ) {
        let mut desk = Desk::new();
        let id = desk.marked_essay(&old, &[]);
        let mut characters: Vec<char> = old.chars().collect();
        for start in (0..characters.len() - 1).step_by(3) {
            let written: String = characters[start..start + 2].iter().collect();
            desk.store.add_mark(id, start..start + 2, &written, ExtraOther).unwrap();
            desk.store.add_mark(id, start + 2..start + 2, "，", MissingPunctuation).unwrap();
            desk.store.add_note(id, start..start + 2, "好").unwrap();
        }
        let before = desk.store.submission(id).unwrap();
        let from = from.min(characters.len());
        characters.splice(from..(from + cut).min(characters.len()), typed.chars());
        let lost = desk.store.edit_text(id, &characters.iter().collect::<String>()).unwrap();

        let after = desk.store.submission(id).unwrap();
        let characters: Vec<char> = after.text.chars().collect();
        prop_assert_eq!(after.edits.len() + lost, before.edits.len());
        prop_assert_eq!(after.corrected.replace('，', ""), after.text.clone());
        prop_assert!(after.edits.windows(2).all(|pair| !pair[0].edit.overlaps(&pair[1].edit)));
        prop_assert_eq!(after.notes.len(), before.notes.len());
        prop_assert!(after.notes.iter().all(|note| note.start <= note.end && note.end <= characters.len()));
    }
}
