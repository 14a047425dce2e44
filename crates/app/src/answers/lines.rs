//! A file of answers, one a line, each with its question and reference.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::Value;
use zhupi_domain::answers::{
    AnswerSuggestion, KeyRules, MarkedBy, PointEvidence, QuestionToMark, RubricPoint,
};
use zhupi_domain::{Error, Result};
use zhupi_import::{read_json_lines, within_limit};

use crate::engine::incomplete;
use crate::{App, Watcher};

const SHAPE: &str = r#"{"question": "…", "reference": "…", "answer": "…", "max_score": 5}"#;

/// A spreadsheet writes 42 and TRUE without quotes, so texts are read as any value.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Record {
    question: Value,
    reference: Value,
    references: Value,
    points: Vec<RubricPoint>,
    rules: KeyRules,
    answer: Value,
    audio: Option<PathBuf>,
    /// The answer is a transcript that was made earlier.
    spoken: bool,
    max_score: Value,
}

struct Line {
    /// Without its answers.
    question: QuestionToMark,
    answer: String,
    audio: Option<PathBuf>,
}

#[derive(Serialize)]
pub struct Scored {
    /// From 0 to `max_score`, or to 1 where there is none.
    pub score: f64,
    pub confidence: f32,
    pub marked_by: MarkedBy,
    pub model: String,
    pub points: Vec<PointEvidence>,
    /// As typed, or as heard.
    pub answer: String,
}

fn texts(value: Value) -> Result<Vec<String>, String> {
    match value {
        Value::Null => Ok(Vec::new()),
        Value::String(text) => Ok(vec![within_limit(text)?]),
        Value::Array(values) => Ok(values.into_iter().map(texts).collect::<Result<Vec<_>, _>>()?.concat()),
        Value::Object(_) => Err(format!("expected {SHAPE}")),
        figure => Ok(vec![figure.to_string()]),
    }
}

impl Record {
    /// A relative path to a recording starts from the file's `folder` or, if there is none there, the current one.
    fn accept(self, folder: &Path) -> Result<Line, String> {
        let stated = texts(self.max_score)?.concat();
        let full_marks = (!stated.is_empty())
            .then(|| stated.trim().parse().ok().filter(|marks: &f64| (0.0..1e9).contains(marks)));
        let mut references = texts(self.reference)?;
        references.extend(texts(self.references)?);
        references.dedup();
        let mut question = QuestionToMark {
            text: texts(self.question)?.join("\n"),
            references,
            points: self.points,
            rules: self.rules,
            full_marks: full_marks
                .map(|marks| marks.ok_or("\"max_score\" is not a number of marks"))
                .transpose()?,
            ..QuestionToMark::default()
        };
        if question.given_references().next().is_none() && question.points.is_empty() {
            return Err("there is no \"reference\"".into());
        }
        if self.answer.is_null() && self.audio.is_none() {
            return Err("there is neither \"answer\" nor \"audio\"".into());
        }
        let answer = texts(self.answer)?.join("; ");
        let audio = self.audio.filter(|path| answer.is_empty() && !path.as_os_str().is_empty());
        let audio =
            audio.map(|path| Some(folder.join(&path)).filter(|beside| beside.exists()).unwrap_or(path));
        question.spoken = self.spoken || audio.is_some();
        Ok(Line { question, answer, audio })
    }
}

impl App {
    /// A result for each line, in order. A bad line or recording is an error in its place.
    pub fn score_lines(&self, path: &Path, watcher: &dyn Watcher) -> Result<Vec<Result<Scored>>> {
        let folder = path.parent().unwrap_or(path);
        let mut lines = read_json_lines(path, SHAPE, |record: Record| record.accept(folder))?;
        let spoken = lines.iter().enumerate().filter_map(|(at, line)| {
            let line = line.as_ref().ok()?;
            Some((at, (line.audio.clone()?, Some(line.question.language()))))
        });
        let (places, files): (Vec<usize>, Vec<_>) = spoken.unzip();
        self.transcribe_files(&files, watcher, |at, heard| {
            match (heard, &mut lines[places[at]]) {
                (Ok(transcript), Ok(line)) => line.answer = transcript.text,
                (Err(error), line) => *line = Err(error),
                (Ok(_), Err(_)) => {}
            }
            Ok(())
        })?;
        // Lines that share a question are marked together, so that it is read once.
        let (mut questions, mut known) = (Vec::<QuestionToMark>::new(), HashMap::new());
        let mut gather = |line: Line| {
            let index = *known.entry(format!("{:?}", line.question)).or_insert_with(|| {
                questions.push(line.question);
                questions.len() - 1
            });
            questions[index].answers.push(line.answer);
            (index, questions[index].answers.len() - 1)
        };
        let places: Vec<Result<(usize, usize)>> =
            lines.into_iter().map(|line| line.map(&mut gather)).collect();
        let mut suggestions = vec![Vec::new(); questions.len()];
        self.suggest_marks(&questions, watcher, |index, own| {
            suggestions[index] = own;
            Ok(())
        })?;
        let scored = |(index, at): (usize, usize)| {
            let AnswerSuggestion { share, confidence, marked_by, model, points, .. } =
                suggestions[index].get(at).cloned().ok_or_else(incomplete)?;
            let question = &questions[index];
            let score = (f64::from(share) * question.full_marks.unwrap_or(1.0) * 1e4).round() / 1e4;
            Ok::<_, Error>(Scored {
                score,
                confidence,
                marked_by,
                model,
                points,
                answer: question.answers[at].clone(),
            })
        };
        Ok(places.into_iter().map(|place| place.and_then(scored)).collect())
    }
}
