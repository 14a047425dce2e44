use zhupi_domain::answers::{AnswerSuggestion, Coverage, MarkedBy, PointEvidence};
use zhupi_domain::exam::{Acceptance, AnswerMarking, MarkOrigin, RubricItem, Scheme};

use super::Sitting;

impl Sitting {
    pub fn write(&mut self, texts: &[&str]) {
        let question = self.question(0);
        for (&student, text) in self.students.iter().zip(texts) {
            self.desk.store.set_answer(question, student, Some(text)).unwrap();
        }
    }

    pub fn change_scheme(&mut self, change: impl FnOnce(&mut Scheme)) {
        let mut question = self.exam().questions.remove(0);
        change(&mut question.scheme);
        self.desk.store.set_scheme(question.id, question.scheme).unwrap();
    }

    fn mark(&mut self, students: &[usize], marking: AnswerMarking) {
        let students: Vec<_> = students.iter().map(|&place| self.students[place]).collect();
        self.desk.store.mark_answers(self.question(0), &students, marking).unwrap();
    }

    pub fn suggest_by_rule(&mut self) {
        for waiting in self.desk.store.answers_to_suggest(self.exam, None).unwrap() {
            let suggestions = waiting.to_mark.mark_without_model().unwrap_or_default();
            self.desk.store.suggest_marks(&waiting, suggestions).unwrap();
        }
    }

    fn accept(&mut self, disputed: bool) -> usize {
        let which = Acceptance { disputed: Some(disputed), ..Acceptance::default() };
        self.desk.store.accept_suggestions(self.exam, which).unwrap()
    }
}

fn item(text: &str, points: f64) -> RubricItem {
    RubricItem { id: 0, text: text.into(), points }
}

fn by_model(group: usize, share: f32, confidence: f32, coverage: Coverage) -> AnswerSuggestion {
    let points = vec![PointEvidence { text: String::new(), coverage, spans: Vec::new() }];
    AnswerSuggestion {
        share,
        confidence,
        marked_by: MarkedBy::Content,
        model: "encoder".into(),
        points,
        group,
        vector: Vec::new(),
    }
}

#[test]
fn a_key_only_suggests_and_a_corrected_key_spares_typed_marks() {
    let mut sitting = Sitting::with_questions(&[2.0]);
    sitting.write(&["A", "B", "b", "C"]);
    sitting.change_scheme(|scheme| scheme.set_key("B"));
    sitting.suggest_by_rule();
    assert_eq!(sitting.grid(), ["", "", "", ""]);
    assert_eq!(sitting.desk.store.answers(sitting.question(0)).unwrap().groups.len(), 3);
    sitting.mark(&[3], AnswerMarking::Points { mark: 1.0 });
    assert_eq!(sitting.accept(false), 3);
    assert_eq!(sitting.grid(), ["0", "2", "2", "1"]);

    sitting.change_scheme(|scheme| scheme.set_key("A"));
    assert_eq!(sitting.answer(0).suggestion, None);
    sitting.suggest_by_rule();
    assert_eq!(sitting.desk.store.exam_progress(sitting.exam).unwrap()[0].disputed, 3);
    assert_eq!((sitting.accept(false), sitting.accept(true)), (0, 3));
    assert_eq!(sitting.grid(), ["2", "0", "0", "1"]);
}

#[test]
fn a_rubric_change_reaches_what_is_marked_but_not_a_typed_mark() {
    let mut sitting = Sitting::with_questions(&[6.0]);
    sitting.change_scheme(|scheme| {
        scheme.rubric = vec![item("公式", 2.0), item("结果", 3.0), item("缺单位", -1.0)]
    });
    sitting.mark(&[2], AnswerMarking::Points { mark: 4.5 });
    sitting.mark(&[0, 1, 2], AnswerMarking::Item { item: 1, on: true });
    sitting.mark(&[1, 3], AnswerMarking::Item { item: 3, on: true });
    assert_eq!(sitting.grid(), ["2", "1", "4.5", "0"]);

    sitting.change_scheme(|scheme| {
        scheme.rubric[0].points = 3.0;
        scheme.rubric.reverse();
    });
    assert_eq!(sitting.grid(), ["3", "2", "4.5", "0"]);
    sitting.mark(&[2, 3], AnswerMarking::Clear);
    assert_eq!(sitting.grid(), ["3", "2", "3", ""]);
    sitting.change_scheme(|scheme| scheme.rubric.clear());
    assert_eq!(sitting.grid(), ["3", "2", "3", ""]);
}

#[test]
fn deductions_alone_count_down_from_full_marks() {
    let mut sitting = Sitting::with_questions(&[6.0]);
    sitting.change_scheme(|scheme| scheme.rubric = vec![item("全对", 0.0), item("缺单位", -1.5)]);
    sitting.mark(&[0], AnswerMarking::Item { item: 1, on: true });
    sitting.mark(&[1, 2], AnswerMarking::Item { item: 2, on: true });
    sitting.mark(&[2], AnswerMarking::Item { item: 2, on: false });
    assert_eq!(sitting.grid(), ["6", "4.5", "", ""]);
}

#[test]
fn a_model_sees_each_text_once_and_the_least_certain_come_first() {
    let mut sitting = Sitting::with_questions(&[4.0]);
    sitting.write(&["a: ice floats", "b: it is cold", "a: ice floats"]);
    sitting.change_scheme(|scheme| {
        scheme.rubric = vec![item("Ice is less dense than water, so it floats", 4.0)]
    });
    let waiting = sitting.desk.store.answers_to_suggest(sitting.exam, None).unwrap().remove(0);
    assert!(waiting.needs_model && waiting.to_mark.answers.len() == 2);
    let suggestions = vec![by_model(0, 1.0, 0.9, Coverage::Covered), by_model(1, 0.1, 0.4, Coverage::Missed)];
    sitting.desk.store.suggest_marks(&waiting, suggestions.clone()).unwrap();
    let groups = sitting.desk.store.answers(sitting.question(0)).unwrap().groups;
    let order: Vec<_> =
        groups.iter().map(|group| (group.answers[0].text.as_deref(), group.answers.len())).collect();
    assert_eq!(order, [(Some("b: it is cold"), 1), (Some("a: ice floats"), 2), (None, 1)]);

    sitting.mark(&[0], AnswerMarking::Accept);
    assert_eq!(
        sitting.answer(0).given.map(|given| (given.mark, given.origin)),
        Some((4.0, MarkOrigin::Rubric))
    );
    sitting.write(&["c: density"]);
    assert_eq!(
        sitting.desk.store.answers_to_suggest(sitting.exam, None).unwrap()[0].to_mark.answers,
        ["c: density"]
    );

    // The model was still at work on the earlier rubric.
    sitting.change_scheme(|scheme| scheme.rubric[0].text = "Ice has air in it, and so it is lighter".into());
    sitting.desk.store.suggest_marks(&waiting, suggestions).unwrap();
    assert_eq!((sitting.answer(1).suggestion, &*sitting.grid()[0]), (None, "4"));
}
