//! A QTI 2.1 or 2.2 item.

use std::collections::HashMap;

use roxmltree::Node;
use zhupi_domain::paper::Question;

use super::qti::Place;
use super::{BLANK, Bank, OR, check_item, joined, letter, marks, set_choices};
use crate::document::symbols::{Script, fraction, root};
use crate::source::Reading;
use crate::xml::Element;

pub(super) fn read(item: Node, place: &Place, bank: &mut Bank) -> Reading<()> {
    check_item(item)?;
    let Some(body) = item.child("itemBody") else { return Ok(()) };
    let mut pictures = Vec::new();
    let mut text =
        |node: Node| bank.html(&markup(node), &mut pictures, &mut |link, extras| place.picture(link, extras));
    let mut question = Question { text: text(body), marks: full_marks(item), ..Question::default() };
    let choices: Vec<Node> = body.descendants().filter(|node| is_choice(node.name())).collect();
    set_choices(&mut question, choices.iter().map(|choice| (text(*choice), false)));
    let letters: HashMap<_, _> = choices
        .iter()
        .enumerate()
        .filter_map(|(index, choice)| Some((choice.attr("identifier")?, letter(index))))
        .collect();
    let keys = item.all("responseDeclaration").filter_map(|response| {
        let names_choices = matches!(response.attr("baseType"), Some("identifier" | "pair" | "directedPair"));
        let values = right_values(response).into_iter().map(|value| {
            let named = value.split_whitespace().filter_map(|id| letters.get(id).cloned());
            joined(named, "–").filter(|_| names_choices).unwrap_or(value.clone())
        });
        let separator = match (response.attr("cardinality"), response.attr("baseType")) {
            (Some("single"), _) => OR,
            (_, Some("identifier")) => "",
            _ => ", ",
        };
        joined(values, separator)
    });
    question.key = joined(keys, "; ");
    question.pictures = pictures;
    bank.add(question)
}

fn is_choice(name: &str) -> bool {
    matches!(name, "simpleChoice" | "simpleAssociableChoice" | "inlineChoice" | "gapText")
}

fn right_values(response: Node) -> Vec<String> {
    match response.child("correctResponse") {
        Some(correct) => correct.all("value").map(|value| value.content().trim().to_owned()).collect(),
        None => {
            let earning = response
                .below("mapEntry")
                .filter(|entry| entry.attr("mappedValue").and_then(marks) > Some(0.0));
            earning.filter_map(|entry| entry.attr("mapKey")).map(str::to_owned).collect()
        }
    }
}

fn full_marks(item: Node) -> Option<f64> {
    let outcome =
        |name| item.all("outcomeDeclaration").find(|outcome| outcome.attr("identifier") == Some(name));
    let stated = outcome("MAXSCORE").and_then(|outcome| marks(&outcome.content()));
    let mapped = item.all("responseDeclaration").filter_map(|response| {
        let mapping = response.child("mapping")?;
        let values = mapping.all("mapEntry").filter_map(|entry| marks(entry.attr("mappedValue")?));
        let most = if response.attr("cardinality") == Some("single") {
            values.reduce(f64::max)
        } else {
            values.reduce(|a, b| a + b)
        };
        mapping.attr("upperBound").and_then(marks).or(most)
    });
    stated.or_else(|| marks(outcome("SCORE")?.attr("normalMaximum")?)).or_else(|| mapped.reduce(|a, b| a + b))
}

/// What is inside `node` as HTML, with blanks for gaps and without choices or feedback.
fn markup(node: Node) -> String {
    let pieces = node.children().map(|child| match child.name() {
        _ if child.is_text() => html_escape::encode_text(child.text().unwrap_or_default()).into_owned(),
        "textEntryInteraction" | "inlineChoiceInteraction" | "gap" => BLANK.to_owned(),
        "math" => html_escape::encode_text(&formula(child)).into_owned(),
        "img" | "object" => {
            let link = child.attr("src").or(child.attr("data")).unwrap_or_default();
            format!("<img src=\"{}\">", html_escape::encode_double_quoted_attribute(link))
        }
        name if name.is_empty()
            || is_choice(name)
            || name.starts_with("feedback")
            || name == "rubricBlock" =>
        {
            String::new()
        }
        name => format!("<{name}>{}</{name}>", markup(child)),
    });
    pieces.collect()
}

/// MathML as one line of text.
fn formula(node: Node) -> String {
    let parts: Vec<String> = node.children().filter(Node::is_element).map(formula).collect();
    match (node.name(), &parts[..]) {
        ("annotation" | "annotation-xml", _) => String::new(),
        (_, []) => node.content().trim().to_owned(),
        ("mfrac", [top, bottom]) => fraction(top, bottom),
        ("msup" | "mover", [base, index]) => base.clone() + &Script::Raised.apply(index),
        ("msub" | "munder", [base, index]) => base.clone() + &Script::Lowered.apply(index),
        ("msubsup" | "munderover", [base, low, high]) => {
            base.clone() + &Script::Lowered.apply(low) + &Script::Raised.apply(high)
        }
        ("msqrt", _) => root("", &parts.concat()),
        ("mroot", [radicand, degree]) => root(degree, radicand),
        ("mfenced", _) => format!("({})", parts.join(", ")),
        _ => parts.concat(),
    }
}
