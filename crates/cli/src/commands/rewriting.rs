//! `rewrite`: other wordings of sentences, typed, in files or in a saved essay.

use std::num::NonZeroUsize;

use serde_json::json;
use zhupi_app::Translator;
use zhupi_app::api::{GetSubmission, TakeWording};
use zhupi_domain::essay::Edit;
use zhupi_domain::rewriting::{Rewritten, Wording};
use zhupi_domain::workspace::Id;
use zhupi_domain::{Error, Result};

use super::texts::{Input, Inputs, Source};
use crate::arguments::rewriting::Rewrite;
use crate::session::Session;

pub fn rewrite(session: &Session, arguments: Rewrite) -> Result<()> {
    let Rewrite { texts, file, submission, sentence, take, heads } = arguments;
    if let Some(submission) = submission {
        return saved_essay(session, submission, sentence, take);
    }
    let console = &*session.console;
    let mut inputs = Inputs::read(&file, console)?;
    inputs.all.extend(texts.into_iter().map(|text| Input::Essay { source: None, text }));
    let show = |source: &Option<Source>, text: &str, sentences: Option<Vec<Rewritten>>| {
        let sentences = sentences.unwrap_or_default();
        let mut report = json!(source);
        (report["text"], report["sentences"]) = (json!(text), json!(sentences));
        console.show(&report, |_| {
            let heading = source.iter().map(Source::heading);
            heading.chain([describe(text, 1, &sentences, &console.words)]).collect::<Vec<_>>().join("\n")
        });
    };
    inputs.show_in_order(session, show, |app, texts, watcher, each| {
        app.rewrite_texts(texts, &inputs.names, heads.as_deref(), watcher, each)
    })
}

fn saved_essay(
    session: &Session,
    submission: Id,
    sentence: Option<NonZeroUsize>,
    take: Option<NonZeroUsize>,
) -> Result<()> {
    let Session { app, console } = session;
    let essay = app.run(GetSubmission { submission })?;
    let index = sentence.map(|number| number.get() - 1);
    let sentences = session.with_models(|app, watcher| app.rewrite_essay(&essay, index, watcher))?;
    match take {
        None => console.show(&json!({ "text": essay.text, "sentences": sentences }), |_| {
            describe(&essay.text, 1 + index.unwrap_or(0), &sentences, &console.words)
        }),
        Some(number) => {
            let wording = sentences.iter().flat_map(|sentence| &sentence.wordings).nth(number.get() - 1);
            let Wording { text, edits } = wording.cloned().ok_or(Error::NotFound)?;
            let changed = app.run(TakeWording { submission, text: essay.text, edits })?;
            console.show(&changed, |_| console.words.with("wording-taken", json!({ "text": text })));
        }
    }
    Ok(())
}

/// Sentences are numbered from `first`.
fn describe(text: &str, first: usize, sentences: &[Rewritten], words: &Translator) -> String {
    let Some(Rewritten { model, .. }) = sentences.first() else { return words.text("cli-not-chinese") };
    let characters: Vec<char> = text.chars().collect();
    let change = |edit: &Edit| {
        format!("[{}→{} {}]", edit.written(&characters), edit.replacement, words.fault(edit.fine))
    };
    let mut lines = Vec::new();
    for (number, Rewritten { start, end, wordings, seems_right, .. }) in (first..).zip(sentences) {
        lines.push(format!("#{number} {}", String::from_iter(&characters[*start..*end])));
        let remark = if *seems_right {
            Some("sentence-seems-right")
        } else {
            wordings.is_empty().then_some("no-wording")
        };
        lines.extend(remark.map(|remark| format!("   {}", words.text(remark))));
        for (number, Wording { text, edits }) in (1..).zip(wordings) {
            lines.push(format!("   {number}. {text}  {}", edits.iter().map(change).collect::<String>()));
        }
    }
    lines.push(words.with("cli-model", json!({ "model": model })));
    lines.join("\n")
}
