//! What an open app remembers for its views never outlives what it came from.

use zhupi_app::App;
use zhupi_app::api::{
    BackUp, CreateCourse, Delete, FilePapers, GetDepartment, GetReuse, GetTags, PrepareViews,
    PreviewPaperText, RestoreBackup, SavePaper, SetTags, Undo,
};
use zhupi_domain::department::PartialFiling;
use zhupi_domain::department::comparison::Grouping;
use zhupi_domain::topics::{TagChange, TagKind, Tagged};
use zhupi_domain::workspace::{Id, Item};

use crate::bench::Bench;

const TREE: &str = "写出下面这棵二叉树的中序遍历序列，并且说明每一步的理由。";
const STACK: &str = "一个栈的容量为五，说明在什么情况之下会发生溢出的错误。";

fn save(app: &App, course: Id, question: &str, marks: u32, replace: Option<Id>) -> Id {
    let text = format!("1. {question}（{marks}分）");
    let paper = app.run(PreviewPaperText { title: "测验".into(), text }).unwrap().paper;
    let saved = app.run(SavePaper { course, paper, replace }).unwrap().paper;
    app.finish_jobs();
    saved
}

fn tag(app: &App, paper: Id, topic: &str) {
    let of = Tagged::Paper(paper);
    let question = app.run(GetTags { of }).unwrap().questions[0].id;
    let changes = vec![TagChange { question, kind: TagKind::Topic, names: vec![topic.into()] }];
    app.run(SetTags { of, changes }).unwrap();
}

/// The topic that is suggested for the paper's question, and the papers that share one, the oldest first.
fn shown(app: &App, paper: Id) -> (String, Vec<Id>) {
    let suggested = app.run(GetTags { of: Tagged::Paper(paper) }).unwrap().questions.remove(0).suggested;
    let reused = app.run(GetReuse { filter: PartialFiling::default() }).unwrap().questions;
    (suggested.topics.concat(), reused.concat().iter().map(|used| used.paper).collect())
}

fn teachers(app: &App) -> Vec<String> {
    let (by, filter) = (Grouping::Teacher, PartialFiling::default());
    let view = app.run(GetDepartment { by, filter, confirmed_only: false }).unwrap();
    view.groups.into_iter().map(|group| group.name).collect()
}

#[test]
fn views_follow_edits_undo_another_process_and_a_restored_backup() {
    let bench = Bench::new(|_| {});
    let (app, other) = (&bench.app, &App::new(bench.config.clone(), drop));
    let course = bench.run(CreateCourse { name: "数据结构".into() });
    let [tree, stack] = [TREE, STACK].map(|question| save(app, course, question, 10, None));
    let copy = save(app, course, TREE, 20, None);
    tag(app, tree, "树");
    tag(app, stack, "栈");
    bench.run(PrepareViews { course });
    assert_eq!(shown(app, copy), ("树".into(), vec![tree, copy]));
    let backup = bench.run(BackUp {}).name;

    save(app, course, STACK, 20, Some(copy));
    assert_eq!(shown(app, copy), ("栈".into(), vec![stack, copy]));
    bench.run(Undo {});
    assert_eq!(shown(app, copy), ("树".into(), vec![tree, copy]));

    tag(other, tree, "遍历");
    assert_eq!(teachers(app), [""]);
    let change = PartialFiling { course: None, teacher: Some("王".into()), term: Some("2020 秋".into()) };
    other.run(FilePapers { papers: vec![copy], change }).unwrap();
    assert_eq!(shown(app, copy), ("遍历".into(), vec![copy, tree]));
    assert_eq!(teachers(app), ["王", ""]);
    other.run(Delete { item: Item::Paper(tree) }).unwrap();
    assert_eq!(shown(app, copy), (String::new(), vec![]));

    bench.run(RestoreBackup { name: Some(backup) });
    assert_eq!(shown(app, copy), ("树".into(), vec![tree, copy]));
    assert_eq!(teachers(app), [""]);
}
