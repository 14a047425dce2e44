use proptest::prelude::*;
use zhupi_export::{Comment, MarkedEssay, essays_pdf};

use crate::support::{CHINESE, ENGLISH, any_essay, essay, fully_marked, read_back, seeded, words};

fn pages(pdf: &[u8]) -> usize {
    let text = String::from_utf8_lossy(pdf).replace("/Type /", "/Type/");
    text.matches("/Type/Page").count() - text.matches("/Type/Pages").count()
}

#[test]
fn a_page_holds_the_text_its_notes_and_the_marks() {
    let pdf = essays_pdf(&[fully_marked()], &words(CHINESE)).unwrap();
    let text = read_back("a.pdf", &pdf).replace(char::is_whitespace, "");
    for expected in [
        "张梓萌0429",
        "初二3班",
        "22字",
        "以已",
        "主语不明",
        "开头<很好>&自然",
        "感情真挚。",
        "0/20",
        "未评分/20",
        "15.5/60",
    ] {
        assert!(text.contains(expected), "{expected} in {text}");
    }
    assert!(pdf.len() < 100_000, "only the characters in use are embedded");
}

#[test]
fn each_pupil_starts_a_page_and_an_essay_of_exam_length_fits_on_one() {
    let paragraph = format!("{}[以>已]。\n", "那天早上我起得很早，".repeat(16));
    let long = |paragraphs| {
        let MarkedEssay { text, edits, .. } = essay("", paragraph.repeat(paragraphs).trim(), &[]);
        MarkedEssay { text, edits, ..fully_marked() }
    };
    let count = |essays: &[MarkedEssay]| pages(&essays_pdf(essays, &words(ENGLISH)).unwrap());
    assert_eq!(count(&[long(5), essay("李明", "", &[]), long(5)]), 3);
    assert_eq!(count(&[long(10), long(1)]), 3);
}

#[test]
fn a_comment_longer_than_a_page_is_printed_whole() {
    let characters = '\u{7000}'..'\u{7600}';
    let comments = vec![Comment { start: 0, end: 1, text: characters.clone().collect() }];
    let pdf = essays_pdf(&[MarkedEssay { comments, ..fully_marked() }], &words(CHINESE)).unwrap();
    assert!(pages(&pdf) > 2);
    let text = read_back("a.pdf", &pdf);
    assert!(characters.into_iter().all(|character| text.contains(character)));
}

#[test]
fn rare_names_print_and_an_unknown_character_is_a_box() {
    let pdf = essays_pdf(&[essay("王喆堃𬱖", "我念 lǜ，很高兴😀。", &[])], &words(CHINESE)).unwrap();
    let text = read_back("a.pdf", &pdf);
    assert!(text.contains("王喆堃𬱖") && text.contains("lǜ，很高兴□。"), "{text}");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_marking_can_be_printed(essay in any_essay()) {
        prop_assert!(pages(&essays_pdf(&[essay], &words(ENGLISH)).unwrap()) > 0);
    }
}
