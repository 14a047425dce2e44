use std::io::{Cursor, read_to_string};
use std::time::{Duration, UNIX_EPOCH};

use proptest::prelude::*;
use roxmltree::{Document, Node};
use zhupi_domain::Error;
use zhupi_domain::essay::apply_edits;
use zhupi_export::{MarkedEssay, Reviewer, essay_docx};

use crate::support::{CHINESE, any_essay, essay, fully_marked, read_back, seeded, words};

const TEACHER: &str = "王老师 <\"A&B\">";

fn docx(essay: &MarkedEssay) -> zhupi_domain::Result<Vec<u8>> {
    let time = UNIX_EPOCH + Duration::from_secs(1_709_251_205);
    essay_docx(essay, &Reviewer { name: TEACHER, time }, &words(CHINESE))
}

pub fn part(docx: &[u8], name: &str) -> String {
    read_to_string(zip::ZipArchive::new(Cursor::new(docx)).unwrap().by_name(name).unwrap()).unwrap()
}

fn below<'a>(node: Node<'a, 'a>, name: &'a str) -> impl Iterator<Item = Node<'a, 'a>> {
    node.descendants().filter(move |node| node.tag_name().name() == name)
}

fn attribute<'a>(node: Node<'a, 'a>, name: &str) -> &'a str {
    node.attributes().find(|attribute| attribute.name() == name).unwrap().value()
}

/// The essay's paragraphs once every change called `dropped` has gone.
fn without(document: &Document, dropped: &str) -> String {
    let is_essay = |paragraph: &Node| {
        below(*paragraph, "pStyle").any(|style| attribute(style, "val").starts_with("Essay"))
    };
    let mut text = String::new();
    for paragraph in below(document.root(), "p").filter(is_essay) {
        let runs = below(paragraph, "r").filter(|run| run.parent().unwrap().tag_name().name() != dropped);
        text.extend(runs.flat_map(|run| run.children()).map(|node| match node.tag_name().name() {
            "t" | "delText" => node.text().unwrap_or_default(),
            "tab" => "\t",
            _ => "",
        }));
        if !below(paragraph, "pPr").any(|mark| below(mark, dropped).next().is_some()) {
            text.push('\n');
        }
    }
    text.strip_suffix('\n').unwrap().to_owned()
}

#[test]
fn changes_and_comments_are_signed_and_the_marks_follow() {
    let file = docx(&fully_marked()).unwrap();
    let (body, comments) = (part(&file, "word/document.xml"), part(&file, "word/comments.xml"));
    let (body, comments) = (Document::parse(&body).unwrap(), Document::parse(&comments).unwrap());
    let signed = |document: &Document, name| -> Vec<String> {
        let text = |node: Node| {
            assert_eq!(
                (attribute(node, "author"), attribute(node, "date")),
                (TEACHER, "2024-03-01T00:00:05Z")
            );
            node.descendants().filter(Node::is_text).filter_map(|node| node.text()).collect()
        };
        below(document.root(), name).map(text).collect()
    };
    assert_eq!(signed(&body, "del"), ["以", "去"]);
    assert_eq!(signed(&body, "ins"), ["已", "。"]);
    assert_eq!(signed(&comments, "comment"), ["开头<很好> & 自然", "主语不明"]);
    assert!(part(&file, "word/header1.xml").contains("张梓萌　0429"));
    assert_eq!(
        read_back("a.docx", &file),
        "那一刻\n我已经去了学校。\n通过努力，使我进步了。\n总评\n感情真挚。\n评分\n\
         内容\t表达\t发展\t缺标题\t总分\t流畅度\n17.5 / 20\t0 / 20\t未评分 / 20\t−2\t15.5 / 60\t一般"
    );
}

#[test]
fn characters_that_xml_cannot_hold_are_left_out() {
    let file = docx(&essay("李\u{1}明", "甲\u{8}[乙\u{FFFF}>丙\0]。", &[])).unwrap();
    assert!(read_back("a.docx", &file).starts_with("甲丙。"));
    assert!(Document::parse(&part(&file, "word/header1.xml")).is_ok());
}

#[test]
fn edits_that_do_not_fit_are_an_error() {
    let essay = MarkedEssay { text: "短".into(), ..fully_marked() };
    assert!(matches!(docx(&essay), Err(Error::Internal { .. })));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn rejecting_gives_the_original_and_accepting_the_correction(essay in any_essay()) {
        let body = part(&docx(&essay).unwrap(), "word/document.xml");
        let body = Document::parse(&body).unwrap();
        prop_assert_eq!(without(&body, "ins"), &*essay.text);
        prop_assert_eq!(without(&body, "del"), apply_edits(&essay.text, &essay.edits));
        let text: Vec<char> = essay.text.chars().collect();
        let notes = essay.comments.len() + essay.edits.iter().filter(|edit| edit.only_underlines(&text)).count();
        for name in ["commentRangeStart", "commentRangeEnd", "commentReference"] {
            prop_assert_eq!(below(body.root(), name).count(), notes);
        }
    }
}
