use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::{fs, io, thread};

use serde_json::Value;
use zhupi_tests::{Home, shared_models};

use crate::run::{PAPER, command, json, outcome, text_lines, zhupi};

/// A mirror on the loopback interface that serves the shared models.
pub fn mirror() -> String {
    let models = shared_models();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            let request: Vec<_> = BufReader::new(&stream)
                .lines()
                .map(Result::unwrap)
                .take_while(|line| !line.is_empty())
                .collect();
            let path: Vec<_> = request[0].split(' ').nth(1).unwrap().split('/').collect();
            let Ok(mut file) = fs::File::open(models.join(path[1]).join(path[2]).join(path[path.len() - 1]))
            else {
                write!(stream, "HTTP/1.1 404 Not Found\r\nConnection: close\r\n\r\n").unwrap();
                continue;
            };
            let length = file.metadata().unwrap().len();
            write!(stream, "HTTP/1.1 200 OK\r\nConnection: close\r\nContent-Length: {length}\r\n\r\n")
                .unwrap();
            io::copy(&mut file, &mut stream).unwrap();
        }
    });
    url
}

pub fn installed(home: &Home) -> Vec<Value> {
    let models = json(home, "models")["models"].as_array().unwrap().clone();
    models.iter().filter(|model| model["installed"] == true).map(|model| model["id"].clone()).collect()
}

#[test]
fn the_first_command_on_a_fresh_machine_downloads_what_it_needs() {
    let home = Home::new();
    home.write("小测.txt", PAPER);
    let url = mirror();
    let first = outcome(command(&home, "paper 小测.txt --json").env("HF_ENDPOINT", &url)).succeeded();
    assert!(first.stderr.contains(&url), "{}", first.stderr);
    assert_eq!(
        installed(&home),
        ["google-bert/bert-base-chinese", "sentence-transformers/all-MiniLM-L12-v2"]
    );
    assert_eq!(first.lines()[0], json(&home, "paper 小测.txt"));
}

#[test]
fn a_failed_download_names_the_other_ways_and_a_folder_does_instead() {
    let home = Home::new();
    home.write("one.jsonl", text_lines(&["Define osmosis."]));
    let url = format!("{}/nothing-here", mirror());
    assert_eq!(json(&home, &format!("models mirror {url}"))["endpoint"], url);
    zhupi(&home, "classify one.jsonl").failed_naming(&[&url, "zhupi models mirror", "zhupi models import"]);

    let stick = shared_models().join("sentence-transformers");
    outcome(command(&home, "models import").arg(stick)).succeeded();
    assert_eq!(json(&home, "classify one.jsonl")["answer_type"], "DEFINITION");
    assert_eq!(json(&home, "models remove minilm")["models"][1]["installed"], false);
    zhupi(&home, "models use nobody").failed_naming(&["nobody"]);
}

#[test]
fn doctor_times_the_processor_and_gives_a_verdict() {
    let home = Home::with_models();
    let devices = &json(&home, "doctor")["devices"];
    assert!(devices["cpu"]["tokens_per_second"].as_f64().unwrap() > 0.0);
    assert_ne!(devices["verdict"]["code"], "unchecked");
    assert_eq!(&json(&home, "doctor")["devices"], devices);
}

#[test]
fn options_last_one_run_unless_they_are_saved() {
    let home = Home::new();
    assert_eq!(json(&home, "settings --device cpu")["device"], "cpu");
    assert_eq!(json(&home, "settings")["device"], "auto");
    json(&home, "settings --save --lang zh --device cpu");
    assert_eq!(json(&home, "settings")["device"], "cpu");
    assert!(zhupi(&home, "course").succeeded().stdout.contains("还没有课程"));
}

#[test]
fn a_reader_that_goes_away_is_no_error() {
    let (reader, writer) = io::pipe().unwrap();
    drop(reader);
    assert_eq!(outcome(command(&Home::new(), "seeds").stdout(writer)).succeeded().stderr, "");
}
