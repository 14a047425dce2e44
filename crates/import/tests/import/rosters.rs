use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use zhupi_domain::file_fault::FileFault;
use zhupi_domain::hand_in::RosterEntry;
use zhupi_import::{read_roster, roster_from_text};

use crate::support::{cause, docx, paragraph, with_file, workbook};

fn told(roster: Vec<RosterEntry>) -> String {
    let entry = |entry: RosterEntry| format!("{} {}", entry.number.as_deref().unwrap_or("-"), entry.name);
    roster.into_iter().map(entry).collect::<Vec<_>>().join(", ")
}

fn pasted(text: &str) -> zhupi_domain::Result<Vec<RosterEntry>> {
    roster_from_text("pasted", &text.replace('|', "\n"))
}

#[test]
fn sheets_and_lines_give_the_same_roster() {
    let layouts = [
        "学号,姓名|0429,张梓萌|0430,李明",
        "初二3班名单||序号;姓 名;性别;学号|1;张梓萌;女;=\"0429\"|2;李　明;男;'0430|合计;2人",
        "学号\t姓名\t学号\t姓名|０４２９\t张梓萌\t0430\t李明",
        "Last name,First name,ID number,Email|张,梓萌,0429,a@b.cn|李,明,0430,c@d.cn",
        "学号 姓名|0429 张梓萌|0430 李明|0430 李明",
        "初二（3）班|1\t0429\t张梓萌\t女\t13800000000|2\t0430\t李 明\t男|班主任：王老师",
        "1. 张梓萌（0429）|2. 李明（0430）",
        "0429张梓萌 0430李明",
        "姓名：张梓萌 学号：0429|姓名：李明 学号：0430",
    ];
    for layout in layouts {
        assert_eq!(pasted(layout).map(told).as_deref(), Ok("0429 张梓萌, 0430 李明"), "{layout}");
    }
}

#[test]
fn names_alone_are_enough() {
    assert_eq!(
        told(pasted("张梓萌、仉月、阿依古丽·买买提|1、张伟|2、张伟").unwrap()),
        "- 张梓萌, - 仉月, - 阿依古丽·买买提, - 张伟, - 张伟"
    );
    assert_eq!(
        told(pasted("Class list|Anne-Marie O'Neil|Smith, John|S1024 José Díaz").unwrap()),
        "- Anne-Marie O'Neil, - John Smith, S1024 José Díaz"
    );
}

#[test]
fn files_are_read_in_any_encoding_and_format() {
    let csv = "学号,姓名\r\n0429,郑伟\r\n";
    let utf16: Vec<u8> = format!("\u{FEFF}{csv}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let [number, name, pupil] =
        ["学号", "姓名", "郑伟"].map(|text| format!("<c t='inlineStr'><is><t>{text}</t></is></c>"));
    let files = [
        ("a.csv", format!("\u{FEFF}{csv}").into_bytes()),
        ("a.csv", encoding_rs::GBK.encode(csv).0.into_owned()),
        ("a.csv", utf16),
        ("a.xlsx", workbook(&format!("<row>{name}{number}</row><row>{pupil}<c s='1'><v>429</v></c></row>"))),
        ("a.xls", "<html><table><tr><th>学号<th>姓名<tr><td>0429<td>郑伟</table>".into()),
        ("a.docx", docx(&paragraph("", "0429 郑伟"), &[])),
    ];
    for (name, bytes) in files {
        assert_eq!(told(with_file(name, bytes, read_roster).unwrap()), "0429 郑伟", "{name}");
    }
}

#[test]
fn a_list_that_would_be_misread_is_refused() {
    let fault = |text: &str| cause("pasted", pasted(text));
    let value = |text: &str| text.to_owned();
    assert_eq!(fault("那天早上我起得很早。"), FileFault::NoPupils);
    assert_eq!(fault("0429 张梓萌|0430"), FileFault::NoNameInLine { line: 2, value: value("0430") });
    assert_eq!(
        fault("学号,姓名|0429,张梓萌|0430,"),
        FileFault::NoNameInLine { line: 3, value: value("0430") }
    );
    assert_eq!(
        fault("学号,姓名|2.02301E+11,李明"),
        FileFault::NumberRounded { line: 2, value: value("2.02301E+11") }
    );
    assert_eq!(fault("01 张梓萌|01 李明"), FileFault::NumberTwice { line: 2, value: value("01") });
    assert_eq!(fault(&format!("姓名{}", "|李明".repeat(5001))), FileFault::TooManyPupils { limit: 5000 });
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn ids_and_names_come_back_as_written(
        pupils in prop::collection::btree_map("[0-9]{2,10}", "[张李仉][梓萌明伟]{1,2}", 1..6),
        separator in "[,;\t ，]",
        has_header: bool,
    ) {
        let header = if has_header { format!("学号{separator}姓名|") } else { String::new() };
        let lines: String = pupils.iter().map(|(number, name)| format!("{number}{separator}{name}|")).collect();
        let expected = pupils.into_iter().map(|(number, name)| RosterEntry { number: Some(number), name });
        prop_assert_eq!(pasted(&(header + &lines)), Ok(expected.collect()));
    }
}
