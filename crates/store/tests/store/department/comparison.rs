use zhupi_domain::department::comparison::{CountedQuestion, Grouping, Region, groups};
use zhupi_domain::department::reuse::{Likeness, Reuse};
use zhupi_domain::department::{Filing, PartialFiling};
use zhupi_domain::labels::Cognitive::{Apply, Remember};
use zhupi_domain::paper::{Choice, Paper, Question, Section};
use zhupi_store::department::FoundPaper;

use crate::fixture::{Desk, labels, level, paper};

#[test]
fn each_paper_counts_the_same_and_within_it_the_marks() {
    let mut desk = Desk::new();
    for marks in [[25.0, 75.0], [750.0, 250.0]] {
        let id =
            desk.save(&paper(&[(&format!("甲{marks:?}"), Some(marks[0])), ("乙", Some(marks[1]))]), None);
        let [first, second] = [0, 1].map(|index| desk.questions(id)[index].id);
        desk.store
            .suggest_labels("v1", &[(first, labels(Remember, 0.9)), (second, labels(Apply, 0.9))])
            .unwrap();
        desk.store.confirm_labels(&[first][..usize::from(marks[0] == 25.0)]).unwrap();
    }
    let papers = desk.store.filed_papers().unwrap();
    let remembered = |confirmed_only| {
        let group = groups(&Vec::from_iter(&papers), Grouping::Course, confirmed_only).remove(0);
        let sum = group.sum(Region { cognitive: Some(Remember), knowledge: None });
        (sum.share, sum.confirmed_share, sum.questions, group.left_out)
    };
    assert_eq!(remembered(false), (0.5, 0.125, 2, 0));
    assert_eq!(remembered(true), (1.0, 1.0, 1, 3));
}

#[test]
fn a_folder_comes_in_once_however_its_papers_were_filed_since() {
    let mut desk = Desk::new();
    let found = ["2022 秋", "2023 秋"].map(|term| FoundPaper {
        paper: paper(&[("什么是栈？", None)]),
        fingerprint: "same".into(),
        filing: Filing { course: "数据节构".into(), teacher: "王".into(), term: term.into() },
    });
    let before = desk.store.workspace().unwrap().courses;
    let added = desk.store.import_papers(&found).unwrap();
    assert_eq!(added.len(), 2);
    let change = PartialFiling { course: Some("语文".into()), teacher: Some(" 李 ".into()), term: None };
    desk.store.file_papers(&added, &change).unwrap();
    assert!(desk.store.import_papers(&found).unwrap().is_empty());
    assert_eq!(desk.store.workspace().unwrap().courses.len(), 1);
    assert_eq!(desk.store.filed_papers().unwrap()[1].filing.teacher, "李");
    desk.store.undo().and_then(|_| desk.store.undo()).unwrap();
    assert_eq!(desk.store.workspace().unwrap().courses, before);
}

/// `passage # stem | option | option`.
fn likeness(first: &str, second: &str) -> Option<Likeness> {
    let mut desk = Desk::new();
    let [first, second] = [first, second].map(|text| {
        let (passage, text) =
            text.split_once('#').map_or((None, text), |(passage, text)| (Some(passage.into()), text));
        let mut pieces = text.split('|').map(str::to_owned);
        let text = pieces.next().unwrap();
        let options = pieces.zip('A'..).map(|(text, label)| Choice { label: label.into(), text }).collect();
        let questions = vec![Question { text, options, passage, ..Question::default() }];
        desk.save(&Paper { sections: vec![Section { questions, ..Section::default() }], ..paper(&[]) }, None)
    });
    Reuse::among(&[first, second].map(|paper| (paper, desk.store.paper_contents(paper).unwrap())))
        .questions
        .first()
        .map(|uses| uses[1].likeness)
}

#[test]
fn a_reused_question_is_known_through_its_changes() {
    let choice = "下列哪种结构先进先出？|栈|队列|堆|树";
    let sum = "一辆汽车以 20 m/s 的速度行驶，刹车后 4 s 停下，求它的加速度和刹车距离。";
    assert_eq!(likeness(choice, "下列哪种结构 先进先出? |栈|队列|堆|树"), Some(Likeness::Same));
    assert_eq!(likeness(choice, "下列哪种结构先进先出？|树|堆|栈|队列"), Some(Likeness::Reordered));
    assert_eq!(likeness(sum, &sum.replace("20", "12.5")), Some(Likeness::OtherNumbers));
    assert_eq!(likeness(sum, &sum.replace("汽车", "卡车").replace("它的", "其")), Some(Likeness::Reworded));
}

#[test]
fn questions_that_only_share_a_pattern_are_not_reused() {
    for (first, second) in [
        ("简述进程的定义。", "简述线程的定义。"),
        ("下列说法正确的是|声音能在真空中传播|光沿直线传播", "下列说法正确的是|酸能使石蕊变蓝|铁会生锈"),
        (
            "春天来了，燕子飞回北方。#概括这篇文章的主要内容。",
            "工厂的机器整夜轰鸣。#概括这篇文章的主要内容。",
        ),
        ("计算 ⟦ƒ⟧ 的值。", "计算 ⟦ƒ⟧ 的值 。"),
    ] {
        assert_eq!(likeness(first, second), None, "{first}");
    }
}

#[test]
fn a_paper_read_without_its_texts_weighs_and_counts_the_same() {
    let mut desk = Desk::new();
    let part = |marks, parts| Question { marks, parts, ..Question::default() };
    let mut printed = paper(&[("甲", None), ("乙", Some(3.0)), ("丙", None)]);
    printed.sections[0].questions[0].parts =
        vec![part(None, vec![part(Some(1.0), vec![]), part(Some(2.0), vec![])]), part(Some(4.0), vec![])];
    let id = desk.save(&printed, None);
    let ids: Vec<_> = desk.questions(id).iter().map(|question| question.id).collect();
    desk.store
        .suggest_labels("v1", &[(ids[0], labels(Remember, 0.9)), (ids[1], labels(Apply, 0.9))])
        .unwrap();
    desk.store.set_labels(ids[0], level(Apply)).unwrap();
    desk.store.confirm_labels(&ids[1..2]).unwrap();

    let whole = desk.questions(id);
    assert_eq!((&whole[0].content, whole[0].marks), (&printed.sections[0].questions[0], Some(7.0)));
    let counted: Vec<CountedQuestion> = whole.iter().map(Into::into).collect();
    assert_eq!(desk.store.filed_papers().unwrap()[0].questions, counted);
}
