use zhupi_domain::paper::{Choice, Question};
use zhupi_export::Pupil;
use zhupi_export::practice::{Exercise, Sheet, can_print, key_pdf, sheet_docx, sheets_pdf};

use crate::support::{read_back, words};

const CHINESE: &str = include_str!("../../../../assets/i18n/zh-CN/mastery.ftl");

#[test]
fn a_sheet_has_its_questions_renumbered_and_only_the_key_has_their_answers() {
    let options = vec![
        Choice { label: "A".into(), text: "线粒体".into() },
        Choice { label: "B".into(), text: "叶绿体".into() },
    ];
    let text = "光合作用的场所是<哪里>？".into();
    let question =
        Question {
            number: "17".into(), text, options, key: Some("选叶绿体".into()), ..Question::default()
        };
    let sheet = |name: &str| Sheet {
        pupil: Pupil { number: Some("0429".into()), name: name.into() },
        class: "七年级一班",
        exercises: vec![Exercise { topic: "细胞结构", paper: "期中卷", question: &question }],
    };
    let (sheets, words) = ([sheet("张梓萌"), sheet("王芳")], words(CHINESE));
    let text = |name, bytes: Vec<u8>| read_back(name, &bytes).split_whitespace().collect::<String>();
    let printed = text("sheets.pdf", sheets_pdf("练习", &sheets, &words).unwrap());
    for text in [&printed, &text("sheet.docx", sheet_docx(&sheets[0], &words).unwrap())] {
        assert!(
            ["张梓萌", "细胞结构", "1.光合作用的场所是<哪里>？", "B.叶绿体"]
                .iter()
                .all(|part| text.contains(part)),
            "{text}"
        );
        assert!(!text.contains("选叶绿体"));
    }
    let key = text("key.pdf", key_pdf("答案", &sheets, &words).unwrap());
    assert!(key.contains("选叶绿体") && key.contains("期中卷第17题"), "{key}");
    assert!(can_print(&question) && !can_print(&Question { pictures: vec![0], ..question.clone() }));
}
