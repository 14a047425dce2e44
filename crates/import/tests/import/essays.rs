use zhupi_domain::file_fault::FileFault;
use zhupi_import::{files_under, read_text_lines};

use crate::pdf::{lines, pdf};
use crate::support::{cause, docx, paragraph, read_essay, run, with_file};

fn text(name: &str, bytes: impl AsRef<[u8]>) -> String {
    with_file(name, bytes, read_essay).unwrap().text
}

#[test]
fn the_files_name_says_whose_it_is() {
    let cases = [
        ("0429_张梓萌.txt", Some("0429"), "张梓萌"),
        ("李明.txt", None, "李明"),
        ("王芳-20230107 (2).txt", Some("20230107"), "王芳"),
        ("初二3班 12号 欧阳一飞 我的母亲.txt", Some("12"), "欧阳一飞"),
        ("PB2101赵六的作文.txt", Some("PB2101"), "赵六"),
        ("作文_０７_陈晨.txt", Some("07"), "陈晨"),
        ("1024_Anne-Marie Smith.txt", Some("1024"), "Anne-Marie Smith"),
        ("Li Hua_123_assignsubmission_file_/final.txt", None, "Li Hua"),
        ("20230108.txt", Some("20230108"), "20230108"),
        ("0431-孙悦/作文.txt", Some("0431"), "孙悦"),
        ("0431-孙悦/我的母亲.txt", Some("0431"), "孙悦"),
        ("20240301 周记/李明.txt", None, "李明"),
        ("Spring Term 2024/Li Hua.txt", None, "Li Hua"),
        ("我的母亲-李明.txt", None, "李明"),
        ("essay1.txt", None, "essay1"),
    ];
    for (name, number, pupil) in cases {
        let essay = with_file(name, "正文", read_essay).unwrap();
        assert_eq!((essay.student_number.as_deref(), essay.student_name.as_str()), (number, pupil), "{name}");
    }
}

#[test]
fn text_is_kept_as_written_in_any_encoding() {
    let saved = "我的一天\r\n\r\n　　我们 因该 努力，跑了８００米，看了World Cup。\r\n";
    let expected = "我的一天\n　　我们 因该 努力，跑了８００米，看了World Cup。";
    let utf16: Vec<u8> = format!("\u{FEFF}{saved}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in
        [format!("\u{FEFF}{saved}").into_bytes(), encoding_rs::GBK.encode(saved).0.into_owned(), utf16]
    {
        assert_eq!(text("a.txt", bytes), expected);
    }
}

#[test]
fn deletions_comments_and_pinyin_are_left_out() {
    let body = format!(
        "<w:p><w:pPr><w:rPr><w:del/></w:rPr></w:pPr>{}<w:del><w:r><w:delText>不</w:delText></w:r></w:del></w:p>
         <w:p><w:ins>{}</w:ins><w:r><w:commentReference w:id='0'/><w:ruby><w:rt>{}</w:rt><w:rubyBase>{}</w:rubyBase></w:ruby></w:r></w:p><w:p/>{}",
        run("", "我"),
        run("<w:u w:val='single'/>", "很  高"),
        run("", "xìng"),
        run("", "兴"),
        paragraph("", "完。"),
    );
    assert_eq!(
        text("a.docx", docx(&body, &[("word/comments.xml", paragraph("", "好").as_bytes())])),
        "我很  高兴\n完。"
    );
}

#[test]
fn a_pdfs_rows_become_paragraphs_again() {
    let row = "那天早上我起得很早就一个人背着书包走到了";
    let page = lines('G', 70, 100, row) + &lines('G', 50, 114, "学校。") + &lines('G', 70, 128, "门还没开。");
    assert_eq!(text("a.pdf", pdf(&[page])), format!("{row}学校。\n门还没开。"));
}

#[test]
fn an_essay_that_is_empty_or_endless_is_refused() {
    assert_eq!(cause("a.docx", with_file("a.docx", docx("<w:p/>", &[]), read_essay)), FileFault::Empty);
    assert_eq!(
        cause("a.txt", with_file("a.txt", "字".repeat(50_001), read_essay)),
        FileFault::TooLong { limit: 50_000 }
    );
}

#[test]
fn folders_are_listed_in_natural_order_without_junk() {
    let folder = tempfile::tempdir().unwrap();
    let root = folder.path().join("张老师");
    for name in ["10.txt", "2.txt", "b/1.txt", "~$2.docx", ".DS_Store", "Thumbs.db", "__MACOSX/3.txt"] {
        std::fs::create_dir_all(root.join(name).parent().unwrap()).unwrap();
        std::fs::write(root.join(name), "x").unwrap();
    }
    let mut found = files_under(&[root.clone(), root.join("2.txt"), root.join("gone.txt")]);
    assert_eq!(cause("gone.txt", found.pop().unwrap()), FileFault::NotFound);
    assert_eq!(found, ["2.txt", "10.txt", "b/1.txt"].map(|name| Ok(root.join(name))));
}

#[test]
fn a_bad_line_of_jsonl_spoils_only_itself() {
    let content =
        "\u{FEFF}{\"text\":\" 甲\\r\\n乙\u{2028}\",\"id\":1}\r\n\n{\"txt\":\"丙\"}\n{\"text\":\"\"}";
    let mut lines = with_file("a.jsonl", content, read_text_lines).unwrap();
    assert!(matches!(cause("a.jsonl", lines.remove(1)), FileFault::BadLine { line: 3, .. }));
    assert_eq!(lines, [Ok(" 甲\r\n乙\u{2028}".to_owned()), Ok(String::new())]);
}
