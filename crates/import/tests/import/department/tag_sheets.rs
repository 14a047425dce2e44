use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use zhupi_domain::department::BundleFault;
use zhupi_domain::department::tag_sheet::{Numbers, TagRow};
use zhupi_domain::file_fault::FileFault;
use zhupi_domain::topics::Tags;
use zhupi_import::tag_sheet::read_tag_sheet;

use crate::support::{cause, docx, paper, paragraph, with_file, workbook};

fn shown(tags: &Tags) -> String {
    format!("{}/{}", tags.topics.join("+"), tags.objectives.join("+"))
}

fn rows(name: &str, bytes: impl AsRef<[u8]>) -> Vec<TagRow> {
    with_file(name, bytes, read_tag_sheet).unwrap()
}

/// The tags that the sheet gives to questions 1 to 3.
fn assigned(name: &str, bytes: impl AsRef<[u8]>) -> Vec<String> {
    let numbers = Numbers::new([("一、选择题", "1"), ("一、选择题", "2"), ("二、解答题", "3")]);
    numbers.assign(&rows(name, bytes)).0.iter().map(shown).collect()
}

#[test]
fn lists_matrices_and_specification_tables_read_alike() {
    for sheet in [
        "题号,知识点,分值\n1,栈,2\n2,栈、队列,2\n3,树,6\n合计,,10",
        "数据结构期末\n\n序号;章节;考查知识点;题号\n1;第三章;栈;１－２\n2;第三章;队列;第2题\n3;第五章;树;3(1)、3(2)",
        "Question\tTopics\nQ1\t栈\nQ2\t栈; 队列\nQuestion\tTopics\nQ3\t树",
        "item,栈,队列,树,max\nitem1,1,0,0,2\nitem2,1,1,0,2\nitem3,0,0,1,6",
        ",栈,队列,树\n1,√,,\n2,√,√,\n3,,,√",
        "栈,队列,树\n1,0,0\n1,1,0\n0,0,1",
        "题号,1,2,3\n知识点,栈,栈、队列,树",
        "知识点,Q1,Q2,Q3\n栈,1,1,0\n队列,0,1,0\n树,0,0,1",
        "序号,知识点,识记,理解,应用,合计\n1,栈,1(2分),2(2分),,4\n2,队列,,2,,2\n3,树,,,二、3,6",
        "知识点,识记,,应用,\n,题号,分值,题号,分值\n栈,\"1,2\",4,,\n队列,2,2,,\n树,,,3,6",
    ] {
        assert_eq!(assigned("a.csv", sheet), ["栈/", "栈+队列/", "树/"], "{sheet}");
    }
}

#[test]
fn objectives_come_as_a_list_or_as_columns_of_marks() {
    for (sheet, one, two) in [
        ("题号,课程目标\n1-2,1\n3,\"1,2\"", "1", "2"),
        ("No.,CO\n一,CO1\n二,CO1/CO2", "CO1", "CO2"),
        ("题号,分值,目标1,目标2\n1,2,2,\n2,2,2,\n3,6,2,4", "目标1", "目标2"),
        ("题号,课程目标,\n,1,2\n1,√,\n2,√,\n3,√,√", "1", "2"),
    ] {
        assert_eq!(assigned("a.csv", sheet), [format!("/{one}"), format!("/{one}"), format!("/{one}+{two}")]);
    }
}

#[test]
fn a_merged_cell_covers_its_rows_and_a_blank_one_gives_nothing() {
    let cell = |at: &str, text: &str| format!("<c r='{at}' t='inlineStr'><is><t>{text}</t></is></c>");
    let rows =
        [("题号", "知识点"), ("1", "栈"), ("2", ""), ("3", "")].into_iter().zip(1..).map(|((a, b), row)| {
            format!("<row r='{row}'>{}{}</row>", cell(&format!("A{row}"), a), cell(&format!("B{row}"), b))
        });
    let merged = "</sheetData><mergeCells><mergeCell ref='B2:B3'/></mergeCells><sheetData>";
    assert_eq!(assigned("a.xlsx", workbook(&(rows.collect::<String>() + merged))), ["栈/", "栈/", "/"]);
}

#[test]
fn a_table_in_word_is_read() {
    let row = |cells: [&str; 2]| {
        format!("<w:tr>{}</w:tr>", cells.map(|text| format!("<w:tc>{}</w:tc>", paragraph("", text))).concat())
    };
    let table = [["知识点", "题号"], ["栈", "1、2"], ["树", "3"]].map(row).concat();
    assert_eq!(assigned("a.docx", docx(&format!("<w:tbl>{table}</w:tbl>"), &[])), ["栈/", "栈/", "树/"]);
}

#[test]
fn where_sections_each_count_from_one_a_number_needs_its_section() {
    let numbers = Numbers::new([("一、选择", "1"), ("一、选择", "2"), ("二、解答", "1")]);
    let assign = |sheet| {
        let (tags, unknown) = numbers.assign(&rows("a.csv", sheet));
        (tags.iter().map(shown).collect::<Vec<_>>().join(" "), unknown.join(" "))
    };
    assert_eq!(assign("大题,小题,知识点\n一,1,栈\n,2,堆\n二,1,树"), ("栈/ 堆/ 树/".into(), "".into()));
    assert_eq!(assign("题号,知识点\n1,栈\n2,堆\n3,树"), ("栈/ 堆/ 树/".into(), "".into()));
    assert_eq!(assign("题号,知识点\n1,栈\n2,堆\n9,树\n附加,图"), ("/ 堆/ /".into(), "1 9 附加".into()));
}

#[test]
fn marks_are_never_taken_for_question_numbers() {
    let fault = |sheet| cause("a.csv", with_file("a.csv", sheet, read_tag_sheet));
    let marks_only = "序号,知识点,识记,理解,合计\n1,栈,2,3,5\n2,树,1,,1";
    assert_eq!(fault(marks_only), FileFault::Bundle(BundleFault::NoQuestionNumbers));
    for other in ["学号,姓名\n01,林溪\n02,周和", "学号,1,2\n01,0,3\n02,2,0"] {
        assert_eq!(fault(other), FileFault::Bundle(BundleFault::NoTagColumns), "{other}");
    }
}

#[test]
fn a_bank_s_categories_and_columns_become_tags() {
    let tags =
        |name, text| paper(name, text).questions().map(|question| shown(&question.tags)).collect::<Vec<_>>();
    let gift = "$CATEGORY: $course$/top/Default for Maths\n\nIs 2 prime?{T}\n\n$CATEGORY: top/Sets, maps\n\nIs 0 a set?{F}";
    assert_eq!(tags("a.gift", gift), ["/", "Sets, maps/"]);
    assert_eq!(
        tags("a.csv", "题干,章节,知识点,课程目标\n什么是栈？,三,栈、线性表,目标1"),
        ["栈+线性表/目标1"]
    );
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_table_is_read_or_refused_by_name(cells in prop::collection::vec(select(
        &["题号", "知识点", "课程目标", "识记", "目标1", "1", "0", "2-4", "4294967295-1", "一、", "√", "栈", "(", ",", ",", ",", "\n"][..]
    ), 1..40)) {
        let outcome = with_file("a.csv", cells.concat(), read_tag_sheet);
        match outcome {
            Ok(rows) => prop_assert!(rows.iter().all(|row| !row.number.is_empty() && !row.tags.is_empty())),
            failed => {
                let stopped = matches!(cause("a.csv", failed), FileFault::Damaged { .. });
                prop_assert!(!stopped);
            }
        }
    }
}
