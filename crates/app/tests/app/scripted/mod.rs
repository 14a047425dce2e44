//! What the real engine cannot be made to do on demand: crash halfway, hang, or find a fast GPU.
//! Here a shell script plays it. `tests/` runs the real one.

mod devices;
mod heads;
mod jobs;

use std::fs;

use zhupi_app::Config;
use zhupi_app::api::{CreateCourse, EssayTarget, ImportEssays, PreviewPaperText, SavePaper};
use zhupi_domain::engine::{Job, Reply};
use zhupi_domain::essay::EssayMarks;
use zhupi_domain::fluency::{Fluency, FluencyGrade};
use zhupi_domain::labels::{AnswerType, Cognitive, Knowledge, QuestionLabels, Suggested};

use crate::bench::{BERT, Bench, MINILM, write_model};

const CRASH: &str = "echo 'driver lost' >&2; kill -KILL $$\n";
/// Ends only when it is killed or its standard input closes.
const HANG: &str = "read -r never\n";

/// A bench with the default models, whose engine does one of `runs` each time it starts.
fn bench(runs: &[String], adjust: impl FnOnce(&mut Config)) -> Bench {
    let bench = Bench::new(adjust);
    let script = fs::canonicalize("tests/app/scripted/engine.sh").unwrap();
    std::os::unix::fs::symlink(script, &bench.config.engine).unwrap();
    for (number, run) in (1..).zip(runs) {
        fs::write(bench.folder.path().join(format!("run-{number}.sh")), run).unwrap();
    }
    for model in [BERT, MINILM] {
        write_model(&bench.config.models.join(model), model);
    }
    bench
}

fn say(replies: impl IntoIterator<Item = Reply>) -> String {
    replies.into_iter().map(|reply| format!("echo '{}'\n", serde_json::to_string(&reply).unwrap())).collect()
}

fn done(replies: impl IntoIterator<Item = Reply>) -> String {
    say(replies.into_iter().chain([Reply::Done]))
}

fn essays(count: usize, model: &str) -> impl Iterator<Item = Reply> {
    let fluency = Fluency {
        grade: FluencyGrade::Average,
        score: 50.0,
        wording: 50.0,
        faults_per_thousand: 0.0,
        fault_cost: 0.0,
        repeated_share: 0.0,
        repeat_cost: 0.0,
        smoothest: vec![],
        roughest: vec![],
    };
    let marks = EssayMarks { edits: vec![], fluency, model: model.into() };
    (0..count).map(move |index| Reply::Essay { index, marks: marks.clone() })
}

/// For two questions, the last first.
fn labels(model: &str) -> impl Iterator<Item = Reply> {
    fn sure<T>(value: T) -> Suggested<T> {
        Suggested { value, confidence: 0.9, evidence: vec![] }
    }
    [(1, Cognitive::Create), (0, Cognitive::Remember)].into_iter().map(move |(index, level)| Reply::Labels {
        index,
        labels: QuestionLabels {
            cognitive: sure(level),
            knowledge: sure(Knowledge::Factual),
            answer_type: sure(AnswerType::Entity),
            model: model.into(),
        },
    })
}

/// The jobs that the engine was given so far.
fn jobs(bench: &Bench) -> Vec<Job> {
    let read = |run| fs::read(bench.folder.path().join(format!("job-{run}.json"))).ok();
    (1..).map_while(read).map(|job| serde_json::from_slice(&job).unwrap()).collect()
}

/// Three pupils' essays of `length` characters each, for a new course.
fn class_essays(bench: &Bench, length: usize) -> ImportEssays {
    let folder = bench.folder.path().join("第一次作文");
    fs::create_dir_all(&folder).unwrap();
    for (file, character) in [("1_林溪.txt", "春"), ("2_周舟.txt", "夏"), ("3_何田.txt", "秋")] {
        fs::write(folder.join(file), character.repeat(length)).unwrap();
    }
    let course = bench.run(CreateCourse { name: "语文".into() });
    ImportEssays { paths: vec![folder], into: EssayTarget::Course { course, class: None, title: None } }
}

/// A paper of two questions, for a new course.
fn short_paper(bench: &Bench) -> SavePaper {
    let text = "1. 写出水的化学式。（2分）\n2. 设计一个净水装置。（8分）".into();
    let paper = bench.run(PreviewPaperText { title: "小测".into(), text }).paper;
    SavePaper { course: bench.run(CreateCourse { name: "化学".into() }), paper, replace: None }
}
