//! QTI 1.2, as Canvas, Blackboard and Respondus write it.

use roxmltree::Node;
use zhupi_domain::paper::Question;

use super::qti::Place;
use super::{Bank, OR, UP_TO, check_item, joined, marks, set_choices, set_pairs};
use crate::document::from_base64;
use crate::source::Reading;
use crate::xml::Element;

pub(super) fn read(root: Node, place: &Place, bank: &mut Bank) -> Reading<()> {
    if let Some(title) = root.below("assessment").find_map(|assessment| assessment.attr("title")) {
        bank.paper.title = title.to_owned();
    }
    for item in root
        .below("item")
        .filter(|item| field(*item, "question_type").as_deref() != Some("text_only_question"))
    {
        check_item(item)?;
        let section =
            item.ancestors().filter(|node| node.name() == "section").find_map(|node| node.attr("title"));
        bank.section = section.unwrap_or_default().to_owned();
        let question = read_item(item, place, bank);
        bank.add(question)?;
    }
    Ok(())
}

fn field(item: Node, label: &str) -> Option<String> {
    let is_wanted =
        |field: &Node| field.child("fieldlabel").is_some_and(|name| name.content().trim() == label);
    let entry = item.below("qtimetadatafield").find(is_wanted).and_then(|field| field.child("fieldentry"));
    entry.or_else(|| item.below(label).next()).map(|entry| entry.content().trim().to_owned())
}

fn read_item(item: Node, place: &Place, bank: &mut Bank) -> Question {
    let mut question = Question::default();
    let mut pictures = Vec::new();
    let mut text = |node: Node| material(node, place, bank, &mut pictures);
    let presentation = item.child("presentation").unwrap_or(item);
    let right = right_answers(item);
    let lists: Vec<Node> = presentation.below("response_lid").collect();
    let is_right = |list: Node, label: Node| {
        right.iter().any(|(response, value)| {
            (lists.len() == 1 || *response == list.attr("ident"))
                && Some(value.as_str()) == label.attr("ident")
        })
    };
    let mut stem = vec![text(presentation)];
    match lists[..] {
        [] => question.key = joined(right.iter().map(|(_, value)| value.clone()), OR),
        [list] => {
            stem.push(text(list));
            set_choices(
                &mut question,
                list.below("response_label").map(|label| (text(label), is_right(list, label))),
            );
        }
        _ => {
            let pairs = lists.iter().map(|list| {
                let answer = list.below("response_label").find(|label| is_right(*list, *label));
                (text(*list), answer.map(&mut text).unwrap_or_default())
            });
            set_pairs(&mut question, pairs.collect());
        }
    }
    question.text = joined(stem, "\n").unwrap_or_else(|| item.attr("title").unwrap_or_default().to_owned());
    let stated = ["points_possible", "qmd_absolutescore_max", "cc_weighting", "qmd_weighting"];
    // A score that runs to 100 is a percentage of marks that are stated elsewhere.
    let ceiling = item.below("decvar").find_map(|score| marks(score.attr("maxvalue")?));
    let awarded = item.below("setvar").filter_map(|score| marks(&score.content())).reduce(f64::max);
    let scored = ceiling.or(awarded).filter(|marks| *marks > 0.0 && *marks != 100.0);
    question.marks = stated.iter().find_map(|label| marks(&field(item, label)?)).or(scored);
    question.pictures = pictures;
    question
}

/// The text under `node`, without that of the responses inside it.
fn material(node: Node, place: &Place, bank: &mut Bank, pictures: &mut Vec<usize>) -> String {
    let texts = node.children().map(|child| match child.name() {
        "response_lid" | "response_label" | "resprocessing" | "itemfeedback" => String::new(),
        "mattext" | "matemtext" if !child.attr("texttype").is_some_and(|kind| kind.contains("html")) => {
            child.content().trim().to_owned()
        }
        "mattext" | "mat_formattedtext" => {
            bank.html(&child.content(), pictures, &mut |link, extras| place.picture(link, extras))
        }
        "matimage" => {
            pictures.extend(match child.attr("uri") {
                Some(link) => place.picture(link, &mut bank.extras),
                None => bank.extras.keep_picture(from_base64(&child.content()).as_deref()),
            });
            String::new()
        }
        _ => material(child, place, bank, pictures),
    });
    joined(texts.collect::<Vec<_>>(), "\n").unwrap_or_default()
}

/// The response and value of every test that earns the most, or adds to the score.
fn right_answers<'a>(item: Node<'a, 'a>) -> Vec<(Option<&'a str>, String)> {
    let credit = |condition: Node| {
        let scores = condition.all("setvar").filter(|score| score.attr("action") != Some("Subtract"));
        let credit = scores.map(|score| {
            if score.content().contains("max") { 100.0 } else { marks(&score.content()).unwrap_or(0.0) }
        });
        credit.fold(0.0, f64::max)
    };
    let best = item.below("respcondition").map(credit).fold(0.0, f64::max);
    let adds = |condition: Node| condition.all("setvar").any(|score| score.attr("action") == Some("Add"));
    let mut answers = Vec::new();
    for condition in item
        .below("respcondition")
        .filter(|node| credit(*node) > 0.0 && (credit(*node) == best || adds(*node)))
    {
        let tests =
            condition.below("varequal").filter(|test| !test.ancestors().any(|node| node.name() == "not"));
        let before = answers.len();
        answers.extend(tests.map(|test| (test.attr("respident"), test.content().trim().to_owned())));
        let bounds = condition
            .descendants()
            .filter(|test| matches!(test.name(), "vargte" | "vargt" | "varlte" | "varlt"));
        if answers.len() == before {
            answers.extend(
                joined(bounds.map(|bound| bound.content().trim().to_owned()), UP_TO)
                    .map(|range| (None, range)),
            );
        }
    }
    answers
}
