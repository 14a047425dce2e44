//! `paper` and `classify`, which store nothing. Scripts rely on their JSON.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde_json::json;
use zhupi_app::Translator;
use zhupi_app::api::{PaperPreview, PreviewPaperFile};
use zhupi_domain::Result;
use zhupi_domain::labels::{AnswerType, Cognitive, Knowledge, QuestionLabels};
use zhupi_domain::paper::{Choice, Question};
use zhupi_domain::prompt::prompt;

use super::header;
use crate::session::Session;
use crate::table::{figure, opening, percent, table};

#[derive(Serialize)]
struct PaperReport<'a> {
    title: &'a str,
    questions: Vec<QuestionReport<'a>>,
    total_marks: Option<f64>,
    warnings: Vec<String>,
}

#[derive(Serialize)]
struct QuestionReport<'a> {
    number: &'a str,
    text: &'a str,
    marks: Option<f64>,
    #[serde(flatten)]
    labels: Labels,
    parts: Vec<QuestionReport<'a>>,
    section: &'a str,
    options: &'a [Choice],
    key: Option<&'a str>,
}

#[derive(Serialize)]
struct Labels {
    cognitive: Cognitive,
    knowledge: Knowledge,
    answer_type: AnswerType,
    confidence: ByDimension<f32>,
    evidence: ByDimension<Vec<String>>,
    model: String,
}

#[derive(Serialize)]
struct ByDimension<T> {
    cognitive: T,
    knowledge: T,
    answer_type: T,
}

impl From<QuestionLabels> for Labels {
    fn from(QuestionLabels { cognitive, knowledge, answer_type, model }: QuestionLabels) -> Self {
        Self {
            cognitive: cognitive.value,
            knowledge: knowledge.value,
            answer_type: answer_type.value,
            confidence: ByDimension {
                cognitive: cognitive.confidence,
                knowledge: knowledge.confidence,
                answer_type: answer_type.confidence,
            },
            evidence: ByDimension {
                cognitive: cognitive.evidence,
                knowledge: knowledge.evidence,
                answer_type: answer_type.evidence,
            },
            model,
        }
    }
}

impl Labels {
    fn cells(&self, words: &Translator) -> Vec<String> {
        let cell = |name: String, confidence| format!("{name} {}", percent(confidence));
        vec![
            cell(words.variant("cognitive", self.cognitive), self.confidence.cognitive),
            cell(words.variant("knowledge", self.knowledge), self.confidence.knowledge),
            cell(words.variant("answer-type", self.answer_type), self.confidence.answer_type),
        ]
    }
}

pub fn paper(session: &Session, path: PathBuf) -> Result<()> {
    let console = &session.console;
    let PaperPreview { paper, check } = session.app.run(PreviewPaperFile { path })?;
    let placed = || {
        paper.sections.iter().flat_map(|s| s.questions.iter().map(|question| (s.title.as_str(), question)))
    };
    let mut prompts = Vec::new();
    placed().for_each(|(section, question)| gather_prompts(section, question, &mut prompts));
    let mut labels = session.with_models(|app, watcher| app.label_texts(&prompts, watcher))?.into_iter();
    let report = PaperReport {
        title: &paper.title,
        questions: placed()
            .filter_map(|(section, question)| report(section, question, &mut labels))
            .collect(),
        total_marks: check.total_marks,
        warnings: check.doubts.iter().map(|doubt| console.words.variant("warning", doubt)).collect(),
    };
    console.show(&report, |report| describe(report, &console.words));
    report.warnings.iter().for_each(|warning| console.warn(warning));
    Ok(())
}

pub fn classify(session: &Session, path: &Path) -> Result<()> {
    let console = &session.console;
    let lines = zhupi_app::read_text_lines(path)?;
    let texts: Vec<String> = lines.iter().flatten().cloned().collect();
    let mut labelled = session.with_models(|app, watcher| app.label_texts(&texts, watcher))?.into_iter();
    for line in &lines {
        match line.as_ref().map(|text| (text, labelled.next())) {
            Ok((text, labels)) => console.show(&labels.map(Labels::from), |labels| {
                let cells = labels.iter().flat_map(|labels| labels.cells(&console.words));
                cells.chain([opening(text)]).collect::<Vec<_>>().join("\t")
            }),
            Err(error) => console.fail_line(error),
        }
    }
    Ok(())
}

/// A question, then its parts. `report` takes the labels in the same order.
fn gather_prompts(heading: &str, question: &Question, prompts: &mut Vec<String>) {
    prompts.push(prompt(heading, question));
    let heading = if question.text.trim().is_empty() { heading } else { &question.text };
    question.parts.iter().for_each(|part| gather_prompts(heading, part, prompts));
}

fn report<'a>(
    section: &'a str,
    question: &'a Question,
    labels: &mut impl Iterator<Item = QuestionLabels>,
) -> Option<QuestionReport<'a>> {
    Some(QuestionReport {
        number: &question.number,
        text: &question.text,
        marks: question.full_marks(),
        labels: labels.next()?.into(),
        parts: question.parts.iter().filter_map(|part| report(section, part, labels)).collect(),
        section,
        options: &question.options,
        key: question.key.as_deref(),
    })
}

fn describe(paper: &PaperReport, words: &Translator) -> String {
    let mut rows =
        vec![header(words, &["number", "marks", "cognitive", "knowledge", "answer-type", "question"])];
    let mut headings = Vec::new();
    for section in paper.questions.chunk_by(|a, b| a.section == b.section) {
        headings.push((rows.len(), section[0].section));
        section.iter().for_each(|question| add_rows(question, 0, words, &mut rows));
    }
    let mut lines: Vec<String> = table(rows).lines().map(Into::into).collect();
    for (row, heading) in headings.into_iter().rev().filter(|(_, heading)| !heading.is_empty()) {
        lines.insert(row, format!("\n{}", opening(heading)));
    }
    let total = json!({ "questions": paper.questions.len(), "marks": figure(paper.total_marks) });
    lines.push(format!("\n{}", words.with("cli-paper-total", total)));
    let models: BTreeSet<_> = paper.questions.iter().map(|question| &question.labels.model).collect();
    lines.extend(models.iter().map(|model| words.with("cli-model", json!({ "model": model }))));
    format!("{}\n\n{}", paper.title, lines.join("\n"))
}

fn add_rows(question: &QuestionReport, depth: usize, words: &Translator, rows: &mut Vec<Vec<String>>) {
    let number = format!("{}{}", "  ".repeat(depth), opening(question.number).trim_end());
    let cells = [number, figure(question.marks)].into_iter().chain(question.labels.cells(words));
    rows.push(cells.chain([opening(question.text)]).collect());
    question.parts.iter().for_each(|part| add_rows(part, depth + 1, words, rows));
}
