use zhupi_domain::Error;
use zhupi_domain::essay::{Edit, EssayMarks};
use zhupi_domain::fault::FineFault::{UnclearSubject, WrongCharacter};
use zhupi_domain::habits::Habits;
use zhupi_domain::rewriting::RewritingError;
use zhupi_domain::submission::Verdict::{Accepted, Rejected};

use crate::fixture::{Desk, marks};

const TEXT: &str = "通过活动，使我很高心。经过努力，使我进步。";

#[test]
fn a_wording_is_taken_whole_or_not_at_all_and_settles_its_sentence() {
    let mut desk = Desk::new();
    let id = desk.marked_essay(TEXT, &[]);
    let cut = |span| Edit::new(span, String::new(), UnclearSubject, 0.9);
    let edits = vec![cut(5..6), Edit::new(9..10, "兴".into(), WrongCharacter, 0.9), cut(16..17)];
    desk.store.suggest_edits(id, TEXT, &EssayMarks { edits, ..marks(&[]) }, &Habits::default()).unwrap();
    let (wording, before) = ([cut(0..2), cut(4..5)], desk.store.submission(id).unwrap());

    let taken = desk.store.take_wording(id, TEXT, &wording).unwrap();
    let verdicts: Vec<_> = taken.edits.iter().map(|edit| edit.verdict).collect();
    assert_eq!(verdicts, [Some(Accepted), Some(Accepted), Some(Rejected), None, None]);
    desk.store.undo().unwrap();
    assert_eq!(desk.store.submission(id).unwrap(), before);

    assert_eq!(
        desk.store.take_wording(id, "通过活动。", &wording),
        Err(RewritingError::WordingOutdated.into())
    );
    let hers = desk.store.add_mark(id, 4..5, "：", WrongCharacter).unwrap();
    assert_eq!(desk.store.take_wording(id, TEXT, &wording), Err(Error::MarkOverlaps));
    assert_eq!(desk.store.submission(id).unwrap(), hers);
}
