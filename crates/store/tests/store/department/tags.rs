use zhupi_domain::department::question_index::QuestionIndex;
use zhupi_domain::department::tag_suggestions::TagSuggester;
use zhupi_domain::exam::NewExam;
use zhupi_domain::topics::{TagKind, Tagged};
use zhupi_store::exams::FallbackNames;

use crate::fixture::{Desk, paper};

const STACK: (&str, Option<f64>) = ("说明栈的入栈和出栈操作各需要多少时间。", Some(2.0));
const TREE: (&str, Option<f64>) = ("写出这棵二叉树的中序遍历序列。", Some(3.0));
const GRAPH: (&str, Option<f64>) = ("求图中两个顶点之间的最短路径。", Some(5.0));

#[test]
fn tags_follow_questions_that_are_moved_and_reworded_at_once() {
    let mut desk = Desk::new();
    let id = desk.save(&paper(&[STACK, TREE]), None);
    desk.tag_topic(id, 0, "栈");
    desk.tag_topic(id, 1, "树");
    desk.save(&paper(&[GRAPH, ("写出下面这棵二叉树的中序遍历序列。", None), STACK]), Some(id));
    assert_eq!(desk.topics(Tagged::Paper(id)), ["", "树", "栈"]);
    desk.store.undo().unwrap();
    assert_eq!(desk.topics(Tagged::Paper(id)), ["栈", "树"]);
}

#[test]
fn a_course_spells_each_name_one_way_and_renames_it_everywhere() {
    let mut desk = Desk::new();
    let [first, second] = [STACK, TREE].map(|question| desk.save(&paper(&[question]), None));
    let [a, b] = [first, second].map(|paper| desk.questions(paper)[0].id);
    desk.tag(Tagged::Paper(first), a, TagKind::Objective, &["课程目标 1"]);
    desk.tag(Tagged::Paper(second), b, TagKind::Objective, &["１", "CO1", " ", "CO12"]);
    assert_eq!(desk.store.course_tags(desk.course).unwrap().of_papers[&b].objectives, ["课程目标 1", "CO12"]);

    desk.tag(Tagged::Paper(first), a, TagKind::Topic, &["Trees", "Tres"]);
    desk.tag_topic(second, 0, "tres");
    desk.store.rename_tag(Tagged::Paper(first), TagKind::Topic, "Tres", "trees").unwrap();
    assert_eq!([first, second].map(|paper| desk.topics(Tagged::Paper(paper))), [["Trees"], ["Trees"]]);
}

#[test]
fn an_exam_shares_its_paper_s_tags_and_a_part_may_have_its_own() {
    let mut desk = Desk::new();
    let mut content = paper(&[STACK, ("回答下列问题。", None)]);
    content.sections[0].questions[1].parts = paper(&[TREE, GRAPH]).sections.remove(0).questions;
    let id = desk.save(&content, None);
    desk.tag_topic(id, 1, "树");
    let new = NewExam { course: desk.course, class: None, paper: Some(id), title: None, date: None };
    let exam = desk.store.create_exam(&new, FallbackNames { class: "一班", title: "考试" }).unwrap();
    let questions = desk.store.exam(exam).unwrap().questions;
    desk.tag(Tagged::Exam(exam), questions[0].id, TagKind::Topic, &["栈"]);
    desk.tag(Tagged::Exam(exam), questions[2].id, TagKind::Topic, &["图"]);
    desk.save(&content, Some(id));
    assert_eq!(desk.topics(Tagged::Exam(exam)), ["栈", "树", "图"]);
    assert_eq!(desk.topics(Tagged::Paper(id)), ["栈", "树"]);
}

#[test]
fn a_similar_question_suggests_its_tags_and_an_unlike_one_gets_none() {
    let mut desk = Desk::new();
    let others =
        ["给出二叉树的先序遍历序列，画出这棵树。", "比较两种排序算法的稳定性。", "简述最短路径问题。"];
    let id = desk.save(&paper(&[&[STACK, TREE, GRAPH][..], &others.map(|text| (text, None))].concat()), None);
    for (index, topic) in ["栈", "树", "最短路径"].into_iter().enumerate() {
        desk.tag_topic(id, index, topic);
    }
    desk.tag(Tagged::Paper(id), desk.questions(id)[1].id, TagKind::Objective, &["目标2"]);
    let (_, course) = desk.store.taggable_questions(Tagged::Paper(id)).unwrap();
    let index = QuestionIndex::new(course.iter().map(|question| &question.content));
    let tags: Vec<_> = course.iter().map(|question| &question.tags).collect();
    let suggester = TagSuggester::new(&index, &tags);
    let suggested = course[3..].iter().map(|question| suggester.suggest(&question.content, &question.tags));
    let suggested: Vec<_> = suggested.map(|tags| [tags.topics, tags.objectives].concat().join("+")).collect();
    assert_eq!(suggested, ["树+目标2", "", "最短路径"]);
    assert_eq!(desk.store.paper_tags(id).unwrap().len(), 3);
}
