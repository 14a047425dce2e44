//! Good files of every kind, and the readers that take each.

use std::path::Path;

use zhupi_domain::department::bundle::{FORMAT, VERSION, checksum};
use zhupi_import::score_sheet::{read_question_list, read_score_sheet};
use zhupi_import::{
    answer_log, bundle, filing, read_hand_ins, read_paper, read_roster, recording, tag_sheet,
};

use crate::support::{self, PNG, docx, panicked, paragraph, zip};
use crate::{doc, exchange, layouts, pdf, sheets};

/// Questions, keys, answers and cells.
pub const ANSWERS: &str = "B¦A、C¦选(b)和D¦对¦False¦3.14¦-1/2¦1又2/3¦2.5×10^3 km/h¦6.02e23¦75%¦百分之十二点五¦三千零五十万元¦\
    one hundred and twenty-one¦4 ± 0.5¦1 – 3¦x=√2¦π/4¦1,234.5 m²¦1949年10月1日¦公元前221年¦October 1st, 1949¦下午3点半¦\
    10:30 pm¦2024-02-29¦19世纪60年代¦北京/北平；上海¦(1) 12 (2) 7¦①氧气 ②水¦不是李白¦一年有____个月，一周有____天。¦\
    多少米？¦A. 甲 B. 乙 C. 丙¦缺考¦=\"0429\"¦7.5分¦8/10¦２０　¦CO1, 目标 2；极限(左，右)";

const ESSAYS: &str = "初二3班作文\n姓名：张梓萌 学号：0429 班级：3班\n我的母亲\n　　她每天很早起床，为我们做早饭。\n\x0C\
    0430 李明《秋天》\n　　树叶黄了，一片一片落下来。\nName: Li Hua\nMy mother gets up early every day.\n";
const ROSTER: &str =
    "初二3班名单\n0429 张梓萌 女\n1. Li Hua\n王芳（0431）\n张三、李四\nSmith, John\n共 6 人\n";
const ESSAY_SHEET: &str = "学号,姓名,标题,作文\n0429,张梓萌,母亲,\"她很早起床。\n我爱她。\"\n0430,李明,,\n";
const QUESTION_SHEET: &str =
    "序号,题型,题干,选项A,选项B,答案,分值,知识点\n1,单选题,细胞的中心是,核,膜,A,2,细胞；遗传\n";
const TAGS: &str =
    "知识点,题号,识记,理解,课程目标\n极限,\"1、3-5\",2,4,CO1/CO2\n导数,第7题(2分),,,目标2\n,二、1-2,,,\n";
const LOG: &str = "student,order,question,skills,correct,max,time\n0429,1,q1,a;b,1,,2024-03-01 08:00:05+08:00\n\
    0430,\"1,200\",q2,[c],50%,,1709251205000\n0430,3,q1,a,2/3,4,2024年3月1日 下午3:05\n";
const HTML: &str = "<html><body><h1>Quiz</h1><ol start='2' type='A'><li>What is x<sup>2</sup> &amp; <u>  </u>?</li></ol>\
    <table><tr><th rowspan='2'>姓名</th><th colspan='2'>1</th></tr><tr><td>1</td><td>2</td></tr>\
    <tr><td>李明</td><td>4</td><td>3<br/></td></tr></table><pre>1. a\n2. b</pre></body></html>";
const MARKDOWN: &str = "# 测验\n\n1. **（5分）**求 $x^2$ 与 a*b ____\n   1. H<sub>2</sub>O ![](a.png)\n1. Why?\n\n\
    | No. | Question | Marks |\n|---|---|---|\n| 3 | How? | 2 |\n\n```\n1. code\n```\n<p>4. What?</p>\n";
const WORD: &str = "<w:p><w:r><w:t>1. 求</w:t><w:sym w:font='Symbol' w:char='F061'/><w:fldChar w:fldCharType='begin'/>\
    <w:instrText>EQ \\f(1,\\r(3,x\\s\\up4(2)))</w:instrText><w:fldChar w:fldCharType='end'/><w:br w:type='page'/></w:r>\
    <m:oMath><m:f><m:num><m:t>1</m:t></m:num><m:den><m:rad><m:e><m:t>2</m:t></m:e></m:rad></m:den></m:f></m:oMath></w:p>";

pub enum Kind {
    Document,
    Sheet,
    HandIns,
    JsonLines,
    Bundle,
    Recording,
}

impl Kind {
    /// Whether one of this kind's readers panics.
    pub fn stops_on(&self, path: &Path) -> bool {
        let essays = || {
            read_hand_ins(&[path.to_owned()], &["李明".into()], &mut |_| Ok(())).unwrap().iter().any(panicked)
        };
        match self {
            Self::Document => {
                filing::guess_filing(path, path, "");
                panicked(&read_paper(path)) || panicked(&read_roster(path)) || essays()
            }
            Self::Sheet => {
                panicked(&read_score_sheet(path, &Default::default()))
                    || panicked(&read_question_list(path))
                    || panicked(&tag_sheet::read_tag_sheet(path))
                    || panicked(&answer_log::read_answer_log(path))
                    || Self::Document.stops_on(path)
            }
            Self::HandIns => essays(),
            Self::JsonLines => panicked(&zhupi_import::read_text_lines(path)),
            Self::Bundle => {
                // With the right checksum, so that the damage is seen by what comes after it.
                let papers = String::from_utf8_lossy(&std::fs::read(path).unwrap()).into_owned();
                let sum = checksum(papers.lines().filter(|line| !line.is_empty()));
                let header = format!(r#"{{"format":"{FORMAT}","version":{VERSION},"checksum":"{sum}"}}"#);
                std::fs::write(path, format!("{header}\n{papers}")).unwrap();
                panicked(&bundle::read_bundle(path))
            }
            Self::Recording => panicked(&recording::read_recording(path)),
        }
    }
}

/// A file's name, its kind, and some contents that it may have.
pub fn seeds() -> Vec<(&'static str, Kind, Vec<Vec<u8>>)> {
    let texts = |texts: &[&str]| texts.iter().map(|&text| text.into()).collect::<Vec<Vec<u8>>>();
    let files = |folder: &str| {
        let paths = zhupi_import::files_under(&[folder.into()]).into_iter();
        paths.map(|path| std::fs::read(path.unwrap()).unwrap()).collect()
    };
    let cases = include_str!("../layouts/score_sheets.txt").split("\n=== ").skip(1);
    let scores: Vec<_> = cases.filter_map(|case| case.split_once('\n')?.1.split("\n---").next()).collect();
    let item = exchange::qti2(
        "baseType='identifier'><correctResponse><value>b</value></correctResponse>",
        "<p>Is <math><mfrac><mn>1</mn><mn>2</mn></mfrac></math><img src='a%20.png'/></p><simpleChoice identifier='b'>Yes</simpleChoice>",
    );
    let paper = zhupi_import::paper_from_text("测验", "1. 什么是熵？（5分）").unwrap();
    let notes = zhupi_domain::department::bundle::QuestionNotes::default();
    let filing = serde_json::json!({ "course": "物理", "teacher": "", "term": "" });
    let shared =
        serde_json::json!({ "uid": "a", "revision": 1, "filing": filing, "paper": paper, "notes": [notes] });
    let inner = zip(&[("作文.docx", &docx(&paragraph("", "我的母亲。"), &[])), ("第二页.png", PNG)]);
    let class =
        zip(&[("0429-张梓萌.zip", &inner), ("Li Hua_123_assignsubmission_file/a.txt", ESSAYS.as_bytes())]);
    let page = pdf::lines('G', 50, 100, "一、简答题（每题3分）\n1.什么是DNA？")
        + &pdf::lines('L', 320, 100, "2. Why?\n3. How?\nA. x");
    vec![
        ("paper.txt", Kind::Document, texts(&layouts::papers())),
        ("试卷.md", Kind::Document, texts(&[&layouts::papers()[..], &[MARKDOWN; 20]].concat())),
        ("bank.gift", Kind::Document, texts(&[exchange::GIFT, "Pick one\nA. x\nB. y\nANSWER: A\n"])),
        ("bank.xml", Kind::Document, texts(&[exchange::MOODLE, exchange::QTI1, &item])),
        ("作文.txt", Kind::Document, texts(&[ESSAYS, ROSTER])),
        ("paper.docx", Kind::Document, vec![crate::docx::numbered_paper(), docx(WORD, &[])]),
        ("paper.doc", Kind::Document, vec![doc::numbered_paper()]),
        ("paper.pdf", Kind::Document, vec![pdf::pdf(&[page + "109 702.3 8 0.4 re f"])]),
        ("items.zip", Kind::Document, vec![zip(&[("1.xml", item.as_bytes()), ("a .png", PNG)])]),
        ("scores.csv", Kind::Sheet, texts(&scores)),
        ("table.csv", Kind::Sheet, texts(&[ESSAY_SHEET, QUESTION_SHEET, TAGS, LOG])),
        ("page.html", Kind::Sheet, texts(&[HTML])),
        ("book.xls", Kind::Sheet, files("tests/import/sheets")),
        (
            "book.xlsx",
            Kind::Sheet,
            vec![
                sheets::xlsx(),
                crate::binary_workbooks::xlsb(&["学号,姓名,Q1", "0429,张梓萌,7.5"]),
                support::workbook("<row r='2'><c r='B2' s='1'><v>429</v></c></row>"),
            ],
        ),
        ("class.zip", Kind::HandIns, vec![class]),
        (
            "texts.jsonl",
            Kind::JsonLines,
            texts(&["{\"text\": \"我\\u4eec\\n\"}\r\n{\"id\": [1], \"text\": \"\"}"]),
        ),
        ("papers.zhupi", Kind::Bundle, texts(&[&shared.to_string()])),
        ("sound", Kind::Recording, files("tests/recordings")),
    ]
}
