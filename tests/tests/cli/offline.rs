//! Pupils' work stays on the machine: `strace` watches the command line and the engine that it starts.
#![cfg(target_os = "linux")]

use std::fs;
use std::io::{Read, Write};
use std::net::TcpListener;
use std::process::Command;

use zhupi_tests::{Home, program};

use crate::run::{Outcome, PAPER, outcome};

/// A hub that has nothing. A download would go here, and so be seen.
fn empty_hub() -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            drop(stream.read(&mut [0; 4_096]));
            drop(stream.write_all(b"HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\n\r\n"));
        }
    });
    address
}

/// With every program that was started and every socket that was made.
fn watched(home: &Home, arguments: &str) -> (Outcome, String) {
    let log = home.path().join("calls.log");
    let mut strace = Command::new("strace");
    strace.args(["--follow-forks", "--seccomp-bpf", "--trace=execve,socket", "--output"]).arg(&log);
    strace.arg(program("zhupi")).args(arguments.split(' ')).current_dir(home.path());
    strace.envs(home.environment()).env("HF_ENDPOINT", empty_hub()).env("NO_PROXY", "127.0.0.1");
    (outcome(&mut strace), fs::read_to_string(log).unwrap())
}

#[test]
fn a_whole_marking_run_opens_no_network_connection() {
    assert!(Command::new("strace").arg("--version").output().is_ok(), "this test needs strace");
    let (_, download) = watched(&Home::new(), "models download");
    assert!(download.contains("socket(AF_INET"), "a download must be seen:\n{download}");

    let home = Home::with_models();
    home.write("名单.csv", "学号,姓名\n0401,林溪\n");
    home.write("春游/0401_林溪.txt", "今天的作业我以经做完了。");
    home.write("试卷.txt", PAPER);
    home.write("story.opus", include_bytes!("../../recordings/story.opus"));
    home.write(
        "answers.jsonl",
        r#"{"question": "Retell it.", "reference": "A fox ran home.", "audio": "story.opus"}"#,
    );
    let steps = [
        ("course add 语文", false),
        ("course add-class 1 一班", false),
        ("roster 1 --import 名单.csv", false),
        ("import essays 春游 --course 1", true),
        ("review 1 --accept 1 --points 1=18,2=17,3=16", false),
        ("export 1 word --out 导出", false),
        ("export 1 pdf --out 导出", false),
        ("export 1 marks --out 导出", false),
        ("paper 试卷.txt", true),
        ("score answers.jsonl", true),
    ];
    for (arguments, needs_engine) in steps {
        let (run, calls) = watched(&home, arguments);
        run.succeeded();
        assert!(!needs_engine || calls.contains("zhupi-engine"), "{arguments} started no engine");
        // Matches AF_INET6 too.
        assert!(!calls.contains("socket(AF_INET"), "{arguments}:\n{calls}");
    }
}
