use std::fs;

use serde_json::json;
use zhupi_app::api::*;
use zhupi_domain::Error;
use zhupi_domain::engine::{Reply, Task};
use zhupi_domain::labels::Cognitive;
use zhupi_domain::progress::{Progress, Stage};
use zhupi_domain::speech::Recording;
use zhupi_domain::workspace::PhraseList;

use super::{HANG, bench, class_essays, done, essays, jobs, labels, say, short_paper};
use crate::bench::{BERT, Bench, Unwatched, write_model};

fn waiting(bench: &Bench) -> u32 {
    bench.run(GetWorkspace {}).courses[0].assignments[0].waiting
}

#[test]
fn the_first_essay_shows_at_once_and_a_cancelled_job_resumes_with_the_rest() {
    let runs = [say(essays(1, "first")) + HANG, done(labels("heads")), done(essays(2, "second"))];
    let bench = bench(&runs, |_| {});
    bench.run(class_essays(&bench, 2));
    bench.wait_for(|event| matches!(event, Event::Marked { .. }));
    assert_eq!(waiting(&bench), 2);

    // A paper does not wait for the essays.
    bench.run(short_paper(&bench));
    bench.wait_for(|event| matches!(event, Event::Job { job } if (job.kind, job.state) == (JobKind::LabelPaper, JobState::Done)));

    let marking = bench.run(GetJobs {}).into_iter().find(|job| job.kind == JobKind::MarkEssays).unwrap();
    assert_eq!(bench.run(Resume {}).len(), 1);
    bench.run(CancelJob { job: marking.id });
    assert_eq!(bench.app.finish_jobs()[1].state, JobState::Cancelled);
    assert_eq!(waiting(&bench), 2);

    bench.run(ChangePhrases { list: PhraseList::Words, add: vec!["豆汁儿".into()], remove: vec![] });
    assert_eq!(bench.finish(Resume {}).state, JobState::Done);
    let Task::MarkEssays { texts, mut protected, .. } = jobs(&bench).remove(2).task else {
        panic!("another task")
    };
    protected.sort();
    assert_eq!(texts, ["夏夏", "秋秋"]);
    assert_eq!(protected, ["何田", "周舟", "林溪", "豆汁儿"]);
    assert_eq!((waiting(&bench), bench.run(Resume {})), (0, vec![]));
}

#[test]
fn work_waits_for_a_missing_model_and_goes_on_when_it_arrives() {
    let bench = bench(&[done(labels("heads"))], |_| {});
    bench.run(RemoveModel { model: BERT.into() });
    assert_eq!(bench.finish(short_paper(&bench)).error, Some(Error::ModelMissing { model: BERT.into() }));
    assert_eq!(bench.run(GetPaper { paper: 1 }).heatmap.unlabelled.len(), 2);

    let stick = bench.folder.path().join("stick");
    write_model(&stick, BERT);
    bench.finish(ImportModels { path: stick });
    let cells = bench.run(GetPaper { paper: 1 }).heatmap.cells;
    let shares: Vec<_> =
        cells.iter().filter(|cell| cell.share > 0.0).map(|cell| (cell.cognitive, cell.share)).collect();
    assert_eq!(shares, [(Cognitive::Remember, 0.2), (Cognitive::Create, 0.8)]);
}

#[test]
fn unreadable_files_are_listed_while_the_batch_goes_on() {
    let bench = bench(&[done(essays(3, "any"))], |_| {});
    let import = class_essays(&bench, 2);
    fs::write(import.paths[0].join("0_空白.txt"), "").unwrap();
    fs::write(import.paths[0].join("全班.zip"), b"PK\x03\x04 cut short").unwrap();
    let job = bench.finish(import);
    assert!(matches!(job.failures[..], [Error::File { .. }, Error::File { .. }]), "{job:?}");
    let assignment = bench.run(GetAssignment { assignment: 1 });
    assert_eq!(
        (assignment.title.as_str(), assignment.submissions.len(), waiting(&bench)),
        ("第一次作文", 3, 0)
    );
}

#[test]
fn signs_of_life_from_the_engine_do_not_reach_the_window() {
    let sign = say([Reply::Progress(Progress { stage: Stage::Marking, done: 0, total: 3 })]) + "sleep 0.11\n";
    let bench = bench(&[sign.repeat(3) + &done(essays(3, "any"))], |_| {});
    bench.finish(class_essays(&bench, 2));
    assert_eq!(bench.reported(Stage::Marking).iter().filter(|progress| progress.done == 0).count(), 1);
}

#[test]
fn an_engine_that_answers_too_little_has_failed() {
    let bench = bench(&[done(essays(2, "any"))], |_| {});
    bench.run(class_essays(&bench, 2));
    assert!(matches!(bench.app.finish_jobs()[1].error, Some(Error::Engine { .. })));
    assert_eq!(waiting(&bench), 1);
}

#[test]
fn the_window_s_requests_arrive_as_json() {
    let bench = Bench::new(|_| {});
    let handle = |command, args| {
        let request = serde_json::from_value(json!({ "command": command, "args": args })).unwrap();
        bench.app.handle(&request).map(|reply| reply.parse::<serde_json::Value>().unwrap())
    };
    assert_eq!(handle("create_course", json!({ "name": " " })), Err(Error::EmptyName));
    assert_eq!(handle("create_course", json!({ "name": "语文" })), Ok(json!(1)));
    assert_eq!(handle("delete", json!({ "item": { "kind": "course", "id": 1 } })), Ok(json!(null)));
    assert_eq!(handle("undo", json!({})).unwrap()["action"], "delete");
    assert_eq!(handle("get_workspace", json!({})).unwrap()["courses"][0]["name"], "语文");
}

#[test]
fn the_speech_model_is_not_needed_until_a_recording_asks_for_it() {
    let bench = bench(&[], |_| {});
    let absent = || bench.run(GetModels {}).into_iter().filter(|model| model.needed && !model.installed);
    assert_eq!(absent().count(), 0);

    let recording = Recording { path: "1.wav".into(), language: None };
    let outcome = bench.app.transcribe(&[recording], &Unwatched, |_, _| Ok(()));
    let [speech] = &absent().collect::<Vec<_>>()[..] else { panic!("one model is needed") };
    assert_eq!((speech.role, outcome), (Role::Speech, Err(Error::ModelMissing { model: speech.id.clone() })));
}
