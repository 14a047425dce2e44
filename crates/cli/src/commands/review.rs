//! Commands that show saved papers, and record the teacher's decisions on them.

use std::collections::HashMap;

use serde::Serialize;
use serde_json::json;
use zhupi_app::Translator;
use zhupi_app::api::*;
use zhupi_domain::Result;
use zhupi_domain::heatmap::{Cell, Heatmap};
use zhupi_domain::labels::{Class, Cognitive};
use zhupi_domain::stored_paper::{Label, LabelChoice, StoredQuestion};
use zhupi_domain::workspace::Id;

use super::header;
use crate::arguments::{Labels, ReviewCommand};
use crate::session::Session;
use crate::table::{figure, opening, percent, table};

pub fn run(session: &Session, command: ReviewCommand) -> Result<()> {
    let Session { app, console } = session;
    match command {
        ReviewCommand::Heatmap { paper, chart } => {
            if let Some(path) = chart {
                super::department::save_chart(session, &app.run(GetPaperChart { paper })?, &path)?;
            }
            let view = app.run(GetPaper { paper })?;
            let describe = |heatmap: &_| {
                format!("{}\n\n{}", view.paper.title, describe_heatmap(heatmap, &console.words))
            };
            console.show(&view.heatmap, describe);
        }
        ReviewCommand::Questions { paper, labels, review } => questions(session, paper, &labels, review)?,
        ReviewCommand::Label {
            question,
            labels: Labels { cognitive, knowledge, answer_type },
            confirm,
            clear,
        } => {
            if clear {
                app.run(ClearLabels { question })?;
            }
            app.run(SetLabels { question, labels: LabelChoice { cognitive, knowledge, answer_type } })?;
            if confirm {
                app.run(ConfirmLabels { questions: vec![question] })?;
            }
            console.done();
            session.finish_suggestions(app.finish_jobs())?;
        }
    }
    Ok(())
}

fn questions(Session { app, console }: &Session, paper: Id, wanted: &Labels, review: bool) -> Result<()> {
    fn has<T: PartialEq>(label: &Label<T>, wanted: Option<T>) -> bool {
        wanted.is_none() || label.value == wanted
    }
    let words = &console.words;
    let view = app.run(GetPaper { paper })?;
    let mut questions: Vec<_> = view.paper.questions().collect();
    if review {
        let by_id: HashMap<_, _> = questions.iter().map(|&question| (question.id, question)).collect();
        questions = view.review.iter().map(|id| by_id[id]).collect();
    }
    questions.retain(|question| {
        has(&question.cognitive, wanted.cognitive)
            && has(&question.knowledge, wanted.knowledge)
            && has(&question.answer_type, wanted.answer_type)
    });
    let row = |question: &&StoredQuestion| {
        let more = [
            describe_label("answer-type", &question.answer_type, words),
            question.cognitive.suggested.as_ref().map(|label| label.evidence.join(" ")).unwrap_or_default(),
        ];
        question_row(question, &more, words)
    };
    console.show(&json!({ "questions": questions }), |_| {
        let columns =
            ["id", "number", "marks", "cognitive", "knowledge", "answer-type", "evidence", "question"];
        let rows = table([header(words, &columns)].into_iter().chain(questions.iter().map(row)));
        format!("{rows}\n\n{}", words.text("cli-legend"))
    });
    Ok(())
}

/// Its id, number, marks and Bloom cell, then `more`, then its text.
pub fn question_row(question: &StoredQuestion, more: &[String], words: &Translator) -> Vec<String> {
    let first = [
        question.id.to_string(),
        question.content.number.clone(),
        figure(question.marks),
        describe_label("cognitive", &question.cognitive, words),
        describe_label("knowledge", &question.knowledge, words),
    ];
    [&first, more, &[opening(&question.content.printed())]].concat()
}

fn describe_label<T: Serialize>(prefix: &str, label: &Label<T>, words: &Translator) -> String {
    match (&label.decided, &label.suggested) {
        (Some(decided), _) => format!("{} ✓", words.variant(prefix, decided)),
        (None, Some(suggested)) => {
            let doubt = if label.doubtful { " ?" } else { "" };
            format!("{} {}{doubt}", words.variant(prefix, &suggested.value), percent(suggested.confidence))
        }
        (None, None) => figure(None),
    }
}

fn describe_heatmap(heatmap: &Heatmap, words: &Translator) -> String {
    let sum = |cells: &mut dyn Iterator<Item = &Cell>| match cells
        .fold((0.0, 0.0), |(weight, share), cell| (weight + cell.weight, share + cell.share))
    {
        (0.0, _) => "·".to_owned(),
        (weight, share) => format!("{} ({})", figure(weight), percent(share)),
    };
    let row = |name: String, cells: &[Cell]| {
        let levels =
            Cognitive::ALL.iter().map(|&level| sum(&mut cells.iter().filter(|cell| cell.cognitive == level)));
        [name].into_iter().chain(levels).chain([sum(&mut cells.iter())]).collect()
    };
    let levels = Cognitive::ALL.iter().map(|level| words.variant("cognitive", level));
    let mut rows = vec![[String::new()].into_iter().chain(levels).chain([words.text("cli-total")]).collect()];
    let kinds = heatmap.cells.chunks(Cognitive::ALL.len());
    rows.extend(kinds.map(|cells| row(words.variant("knowledge", cells[0].knowledge), cells)));
    rows.push(row(words.text("cli-total"), &heatmap.cells));
    let mut text = format!("{}\n\n{}", table(rows), words.variant("basis", heatmap.basis));
    if !heatmap.unlabelled.is_empty() {
        text += &format!("\n{}", words.with("cli-unlabelled", json!({ "count": heatmap.unlabelled.len() })));
    }
    text
}
