use serde_json::{Value, json};
use zhupi_tests::Home;

use crate::run::{column, command, outcome, zhupi};

fn lines(objects: Value) -> String {
    objects.as_array().unwrap().iter().map(|object| format!("{object}\n")).collect()
}

#[test]
fn keys_and_numbers_need_no_model_and_a_bad_line_keeps_its_place() {
    let home = Home::new();
    let file = json!([
        { "question": "多选", "reference": "ABD", "answer": "a、d", "max_score": 6 },
        { "question": "How far?", "reference": "1.5 km", "answer": "1500 m", "max_score": null },
        { "question": "How far?", "answer": "1500 m" },
        { "question": "6 × 7", "reference": 42, "answer": "四十二", "max_score": "2" },
        { "question": "判断", "reference": "对", "audio": "lost.wav", "max_score": 1 },
        { "question": "多选", "reference": "ABD", "answer": "", "max_score": 6 },
    ]);
    home.write("answers.jsonl", lines(file));
    let run =
        zhupi(&home, "score answers.jsonl --json").failed_naming(&["answers.jsonl", "reference", "lost.wav"]);
    assert_eq!(column(&run.lines(), "score"), json!([4.0, 1.0, null, 2.0, null, 0.0]));
}

#[test]
fn typed_and_spoken_answers_are_scored_by_their_content() {
    let home = Home::with_models();
    home.write("story.opus", include_bytes!("../../recordings/story.opus"));
    let story = include_str!("../../recordings/story.txt");
    let (question, reference) = ("蚯蚓对土壤有什么好处？", "蚯蚓能疏松土壤，它的粪便能增加土壤的肥力。");
    let file = json!([
        { "question": question, "reference": reference, "answer": "它把土钻松了，排出的粪还能让土地更肥沃", "max_score": 10 },
        { "question": "Retell the story.", "reference": story, "audio": "story.opus", "max_score": 10 },
        { "question": question, "reference": reference, "answer": "我周末喜欢和同学打篮球。", "max_score": 10 },
    ]);
    home.write("answers.jsonl", lines(file));
    let scores = column(&zhupi(&home, "score answers.jsonl --json").succeeded().lines(), "score");
    let [right, spoken, off_topic] = [0, 1, 2].map(|at| scores[at].as_f64().unwrap());
    assert!(right > 6.5 && spoken > 9.0 && off_topic < 2.0, "{scores}");

    home.write(
        "one.jsonl",
        lines(json!([{ "question": question, "reference": reference, "answer": reference }])),
    );
    let shown = outcome(command(&home, "score one.jsonl").env("LANGUAGE", "zh_CN")).succeeded();
    assert!(shown.stdout.contains("答到") && shown.stderr.contains("bert-base-chinese"), "{}", shown.stdout);
}

#[test]
fn a_transcript_is_read_by_its_sound_and_shown_as_it_was_heard() {
    let home = Home::new();
    let line = |answer, spoken| json!({ "question": "Which call adds an item?", "reference": "enqueue", "answer": answer, "spoken": spoken });
    home.write(
        "answers.jsonl",
        lines(json!([line("In queue.", true), line("In queue.", false), line("DQ.", true)])),
    );
    let scored = zhupi(&home, "score answers.jsonl --json").succeeded().lines();
    assert_eq!(column(&scored, "score"), json!([1.0, 0.0, 0.0]));
    assert_eq!(scored[0]["answer"], "In queue.");
    assert_eq!(scored[0]["points"][0]["spans"], json!([{ "start": 0, "end": 9 }]));
}
