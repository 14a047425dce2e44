use std::process::Command;

use serde_json::Value;
use zhupi_tests::{Home, program};

pub const PAPER: &str = "生物小测（满分30分）
一、选择题（每题2分，共4分）
1. 植物进行光合作用的场所是（  ）
A. 线粒体  B. 叶绿体  C. 细胞核  D. 液泡
2. 人体最大的消化腺是（  ）
A. 唾液腺  B. 胃腺  C. 肝脏  D. 胰腺
二、解答题（共26分）
3. 某人每分钟心跳75次，每次输出血液70毫升。（10分）
（1）计算他每分钟的心输出量。（4分）
（2）解释运动时心跳为什么会加快。（6分）
4. 请设计一个实验方案，探究光照对种子萌发的影响。（16分）
";

pub struct Outcome {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

/// `zhupi` with `arguments`, which are separated by spaces, run in the teacher's folder.
pub fn command(home: &Home, arguments: &str) -> Command {
    let mut command = Command::new(program("zhupi"));
    command
        .args(arguments.split(' '))
        .envs(home.environment())
        .env("LANGUAGE", "en")
        .current_dir(home.path());
    command
}

pub fn outcome(command: &mut Command) -> Outcome {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome { status: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
}

pub fn zhupi(home: &Home, arguments: &str) -> Outcome {
    outcome(&mut command(home, arguments))
}

/// The one object that a successful command prints.
pub fn json(home: &Home, arguments: &str) -> Value {
    serde_json::from_str(&zhupi(home, &format!("{arguments} --json")).succeeded().stdout).unwrap()
}

pub fn text_lines(texts: &[&str]) -> String {
    texts.iter().map(|text| format!("{}\n", serde_json::json!({ "text": text }))).collect()
}

/// One field of each object in an array.
pub fn column(objects: &Value, field: &str) -> Value {
    objects.as_array().unwrap().iter().map(|object| object[field].clone()).collect()
}

impl Outcome {
    pub fn succeeded(self) -> Self {
        assert_eq!(self.status, Some(0), "{}", self.stderr);
        self
    }

    pub fn failed_naming(self, words: &[&str]) -> Self {
        assert_eq!(self.status, Some(1), "{}", self.stderr);
        assert!(words.iter().all(|word| self.stderr.contains(word)), "{}", self.stderr);
        self
    }

    pub fn lines(&self) -> Value {
        self.stdout.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()).collect()
    }
}
