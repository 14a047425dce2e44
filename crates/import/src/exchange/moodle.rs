//! Moodle XML.

use roxmltree::Node;
use zhupi_domain::paper::Question;
use zhupi_domain::topics::{MOST_NAMES, TagKind};

use super::qti::unescape_link;
use super::{BLANK, Bank, OR, check_item, joined, marks, numeric_key, set_choices, set_pairs};
use crate::document::from_base64;
use crate::source::Reading;
use crate::xml::Element;

pub fn read(quiz: Node, bank: &mut Bank) -> Reading<()> {
    for node in quiz.all("question") {
        check_item(node)?;
        match node.attr("type").unwrap_or_default() {
            "category" => bank.start_category(&node.child("category").map(raw_text).unwrap_or_default()),
            "description" => {}
            kind => {
                let mut question = read_question(node, kind, bank);
                let tags =
                    node.child("tags").into_iter().flat_map(|tags| tags.all("tag")).take(MOST_NAMES + 1);
                tags.for_each(|tag| question.tags.add(TagKind::Topic, &raw_text(tag)));
                bank.add(question)?;
            }
        }
    }
    Ok(())
}

fn raw_text(node: Node) -> String {
    node.child("text").unwrap_or(node).content().trim().to_owned()
}

/// A field's text. Its pictures are stored beside it.
fn shown(field: Node, bank: &mut Bank, pictures: &mut Vec<usize>) -> String {
    let text = raw_text(field);
    if matches!(field.attr("format"), Some("plain_text" | "markdown")) {
        return text;
    }
    bank.html(&text, pictures, &mut |link, extras| {
        let name = unescape_link(link.rsplit('/').next().unwrap_or(link));
        let file = field.all("file").find(|file| file.attr("name") == Some(&name));
        let id = file.map_or(link.to_owned(), |file| file.id().get().to_string());
        extras.keep_named(&id, || from_base64(&file?.content()))
    })
}

fn read_question(node: Node, kind: &str, bank: &mut Bank) -> Question {
    let mut question = Question::default();
    let mut pictures = Vec::new();
    if let Some(image) = node
        .child("image_base64")
        .and_then(|image| from_base64(&image.content()))
        .filter(|bytes| !bytes.is_empty())
    {
        pictures.extend(bank.extras.keep_picture(Some(&image)));
    }
    let mut text =
        |field: Option<Node>| field.map(|field| shown(field, bank, &mut pictures)).unwrap_or_default();
    question.text = text(node.child("questiontext"));
    if question.text.is_empty() {
        question.text = text(node.child("name"));
    }
    question.marks = node.child("defaultgrade").and_then(|grade| marks(&grade.content()));
    let credit = |answer: Node| answer.attr("fraction").and_then(marks).unwrap_or(0.0);
    let best = node.all("answer").map(credit).fold(0.0, f64::max);
    let is_right = |answer: Node| credit(answer) > 0.0 && (credit(answer) == best || best < 100.0);
    match kind {
        "multichoice" | "multichoiceset" | "truefalse" | "calculatedmulti" => {
            set_choices(
                &mut question,
                node.all("answer").map(|answer| (text(Some(answer)), is_right(answer))),
            );
        }
        "matching" | "match" | "ddmatch" => {
            let pairs = node.all("subquestion").map(|pair| (text(Some(pair)), text(pair.child("answer"))));
            set_pairs(&mut question, pairs.collect());
        }
        "cloze" | "multianswer" => read_cloze(&mut question),
        "gapselect" | "ddwtos" => {
            let words: Vec<String> =
                node.all("selectoption").chain(node.all("dragbox")).map(raw_text).collect();
            let gap = pattern!(r"\[\[([0-9]+)\]\]");
            let keys = gap.captures_iter(&question.text);
            let keys = keys.filter_map(|gap| words.get(gap[1].parse::<usize>().ok()?.checked_sub(1)?));
            // Every gap may name the same long word.
            let key = joined(keys.map(|word| word.chars().take(500).collect()).take(10_000), "; ");
            question.text = gap.replace_all(&question.text, BLANK).into_owned();
            set_choices(&mut question, words.into_iter().map(|word| (word, false)));
            question.key = key;
        }
        "essay" => question.key = joined([text(node.child("graderinfo"))], ""),
        _ => {
            let right = node.all("answer").filter(|answer| is_right(*answer)).map(|answer| {
                match answer.child("tolerance").and_then(|tolerance| marks(&tolerance.content())) {
                    Some(tolerance) if tolerance > 0.0 => format!("{} ± {tolerance}", raw_text(answer)),
                    _ => raw_text(answer),
                }
            });
            question.key = joined(right, OR);
        }
    }
    question.pictures = pictures;
    question
}

/// Answers embedded as `{1:SHORTANSWER:=Paris#Well done~Lyon}` become blanks, and their weights the marks.
fn read_cloze(question: &mut Question) {
    let mut keys = Vec::new();
    let mut weights = 0.0;
    let gap = pattern!(r"\{([0-9]*):([A-Z_]+):((?:\\.|[^\\}])*)\}");
    let text = gap.replace_all(&question.text, |gap: &regex::Captures| {
        weights += marks(&gap[1]).unwrap_or(1.0);
        let right =
            gap[3].split('~').filter_map(|answer| answer.strip_prefix('=').or(answer.strip_prefix("%100%")));
        let right = right.filter_map(|answer| answer.split('#').next()).map(|answer| match &gap[2] {
            "NUMERICAL" | "NM" => numeric_key(answer),
            _ => answer.replace('\\', ""),
        });
        keys.extend(joined(right, OR));
        BLANK
    });
    question.text = text.into_owned();
    question.key = joined(keys, "; ");
    question.marks = question.marks.or((weights > 0.0).then_some(weights));
}
