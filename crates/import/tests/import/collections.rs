//! Many essays in one file. `…` stands for a paragraph of ordinary length.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::support::{docx, hand_ins, paragraph, summaries, with_file, workbook};

const ROSTER: &[&str] = &["张梓萌", "李明", "王芳", "Li Hua"];

fn prose() -> String {
    "那天早上我起得很早，一个人背着书包走到了学校。".repeat(8)
}

fn split(name: &str, text: &str, roster: &[&str]) -> String {
    let bytes = text.replace('|', "\n").replace('…', &prose());
    summaries(name, bytes, roster).join(" / ").replace(&prose(), "…").replace('\n', "|")
}

#[test]
fn name_headings_cut_a_file_even_without_a_roster() {
    let cases = [
        ("0429 张梓萌|春|…||0430 李明|…", "0429 张梓萌: 春|… / 0430 李明: …"),
        ("初二3班作文|01 张梓萌|黄山|…|02 李明|…", "01 张梓萌: 黄山|… / 02 李明: …"),
        ("姓名：张梓萌 学号：0429|…|班级：初二（3）班 姓名：芈月月|…", "0429 张梓萌: … / - 芈月月: …"),
        ("学号：0429|姓名：张梓萌|…|学号：0430|姓名：李 明|…", "0429 张梓萌: … / 0430 李明: …"),
        ("姓名：张梓萌|学号：0429|…|姓名：李明|学号：0430|…", "0429 张梓萌: … / 0430 李明: …"),
        ("春|张梓萌（0429）|…|秋|李明（0430）|…", "0429 张梓萌: 春|… / 0430 李明: 秋|…"),
        ("0429 张梓萌 春|…|0430 李明《秋》|…", "0429 张梓萌: 春|… / 0430 李明: 《秋》|…"),
        ("张梓萌|…|\x0C李明|…", "- 张梓萌: … / - 李明: …"),
        ("Name: Li Hua|…|Name: Tom|…", "- Li Hua: … / - Tom: …"),
        ("0429 张伟|…|0430 王芳|0431 张伟|…", "0429 张伟: … / 0431 张伟: …"),
        (
            "请写一篇记叙文。|0429 张梓萌|…|0430 李明|…",
            "- a: 请写一篇记叙文。 / 0429 张梓萌: … / 0430 李明: …",
        ),
    ];
    for (text, expected) in cases {
        assert_eq!(split("a.txt", text, &[]), expected, "{text}");
    }
}

#[test]
fn a_roster_name_alone_on_a_line_is_a_heading() {
    let cases = [
        ("张梓萌|…|李明|…|Li Hua|…", "- 张梓萌: … / - 李明: … / - Li Hua: …"),
        ("张梓萌|李明：|…|张梓萌|3月1日|李明|…", "- 张梓萌: 李明：|…|张梓萌|3月1日 / - 李明: …"),
        ("1. 张梓萌|…|2. 李明|…", "- 张梓萌: … / - 李明: …"),
        ("0429 张梓萌|…|王芳|…|0430 李明|…", "0429 张梓萌: … / - 王芳: … / 0430 李明: …"),
        ("0429 张梓萌|…|李明|…|0430 李明|…", "0429 张梓萌: …|李明|… / 0430 李明: …"),
    ];
    for (text, expected) in cases {
        assert_eq!(split("a.txt", text, ROSTER), expected, "{text}");
    }
}

#[test]
fn one_essay_is_never_cut() {
    let essays = [
        "我的四季|01 童年|…|02 高山|…",
        "我的偶像|1. 李白|…|2. 杜甫|…",
        "我们班的活宝|李明|…|王芳|…",
        "我们班的活宝|…|李明|…|王芳|…",
        "李明：|…|此致|敬礼|张梓萌|2024年3月1日",
        "李明|…|张梓萌|2024年3月1日",
        "Dear Tom,|…|Yours,|Li Hua",
        "2008 北京|…|2022 张家口|…",
        "读诗|静夜思|作者：李白|…|春望|作者：杜甫|…",
        "…|姓名：张梓萌|…|姓名：李明",
    ];
    for (text, roster) in essays.into_iter().flat_map(|text| [(text, ROSTER), (text, &[])]) {
        let told = split("a.txt", text, roster);
        assert_eq!(told.split_once(": ").unwrap().1, text, "{roster:?}");
        assert!(told.starts_with("- a: "), "{told}");
    }
    let profiles = "姓名：李明|…|姓名：王芳|…";
    assert_eq!(split("0429_张梓萌.txt", profiles, &[]), format!("0429 张梓萌: {profiles}"));
}

#[test]
fn a_name_at_the_top_says_whose_a_nameless_file_is() {
    assert_eq!(split("作文.txt", "春|姓名：李明 学号：0430|…", &[]), "0430 李明: 春|姓名：李明 学号：0430|…");
    assert_eq!(split("作文.txt", "春|李明|…", ROSTER), "- 李明: 春|李明|…");
}

#[test]
fn words_heading_styles_and_page_breaks_set_names_apart() {
    let text = paragraph("", "那天早上我起得很早，一个人走到了学校。");
    let typed_break = "<w:p><w:r><w:br w:type='page'/></w:r></w:p>";
    let body = [
        paragraph("<w:outlineLvl w:val='0'/>", "张梓萌"),
        paragraph("<w:outlineLvl w:val='0'/>", "李明"),
        paragraph("<w:pageBreakBefore/>", "王芳"),
        typed_break.to_owned() + &paragraph("", "孙悦"),
    ]
    .map(|heading| heading + &text);
    let found = with_file("a.docx", docx(&body.concat(), &[]), |path| hand_ins(path, &[]));
    let told: Vec<_> =
        found.iter().flatten().map(|found| (&*found.essay.student_name, found.origin.row)).collect();
    assert_eq!(told, [("张梓萌", Some(1)), ("李明", Some(3)), ("王芳", Some(5)), ("孙悦", Some(9))]);
}

#[test]
fn a_sheet_gives_an_essay_a_row() {
    let csv = "周记|序号;作文内容;2、你的姓名;学号;标题|1;\"　　甲，乙。|丙。\";张梓萌;0429;春|2;;李明;0430;|3;…;;0431;";
    assert_eq!(split("a.csv", csv, &[]), "0429 张梓萌: 春|　　甲，乙。|丙。 / 0431 0431: …");
    assert_eq!(split("a.txt", "姓名\t作文|李明\t…", &[]), "- 李明: …");
    assert_eq!(split("a.csv", "First name,Surname,Tell us about spring|Hua,Li,…", &[]), "- Hua Li: …");
    assert_eq!(split("a.csv", "姓名,作文|李明,48", &[]), "a.csv! NoEssayColumn");
    let long = format!("姓名,作文|李明,{}|王芳,…", "字".repeat(50_001));
    assert_eq!(split("a.csv", &long, &[]), "a.csv! EssayTooLong { line: 2, limit: 50000 } / - 王芳: …");

    let [number, name, essay, pupil, text] = ["学号", "姓名", "正文", "张梓萌", "甲，乙。"]
        .map(|text| format!("<c t='inlineStr'><is><t>{text}</t></is></c>"));
    let rows = format!("<row>{number}{name}{essay}</row><row><c s='1'><v>429</v></c>{pupil}{text}</row>");
    assert_eq!(summaries("a.xlsx", workbook(&rows), &[]), ["0429 张梓萌: 甲，乙。"]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_paragraph_is_lost_or_doubled(
        lines in prop::collection::vec(select(&[
            "…", "…", "…", "张梓萌", "李明", "0429 张梓萌", "02 王芳", "姓名：孙悦", "学号：0431", "班级：3班", "春", "黄山", "\x0C", "李明：",
        ][..]), 0..14),
        has_roster: bool,
    ) {
        let text = lines.join("|") + "|…";
        let told = split("a.txt", &text, if has_roster { ROSTER } else { &[] });
        prop_assert_eq!(told.matches('…').count(), text.matches('…').count(), "{}", told);
    }
}
