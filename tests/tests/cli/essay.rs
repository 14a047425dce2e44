use serde_json::{Value, json};
use zhupi_tests::Home;

use crate::run::{column, text_lines, zhupi};

/// Applies the edits as an outside script would.
fn corrected(essay: &Value) -> String {
    let mut characters: Vec<char> = essay["text"].as_str().unwrap().chars().collect();
    for edit in essay["edits"].as_array().unwrap().iter().rev() {
        let [start, end] = ["start", "end"].map(|field| edit[field].as_u64().unwrap() as usize);
        characters.splice(start..end, edit["replacement"].as_str().unwrap().chars());
    }
    characters.into_iter().collect()
}

#[test]
fn a_long_essay_is_marked_to_its_end_at_the_right_offsets() {
    let home = Home::with_models();
    let opening = "😀我爱看World Cup，跑了800米。".to_owned() + &"春天来了，公园里的花都开了。\n".repeat(45);
    home.write("essays.jsonl", text_lines(&[&format!("{opening}今天的作业我以经做完了。")]));
    let essay = &zhupi(&home, "essay essays.jsonl --json").succeeded().lines()[0];
    assert_eq!(essay["corrected"], format!("{opening}今天的作业我已经做完了。"));
    assert_eq!(essay["corrected"], corrected(essay));
    assert_eq!(
        (&essay["edits"][0]["coarse"], &essay["edits"][0]["fine"]),
        (&json!("字符级错误"), &json!("错别字错误"))
    );
    assert_eq!(essay.get("fluency"), Some(&Value::Null));
}

#[test]
fn a_bad_file_is_named_and_the_rest_keep_their_order() {
    let home = Home::with_models();
    let texts =
        ["Autumn is my favourite season.", "今天的作业我以经做完了。", "同桌张梓萌很开朗。", "The end."];
    for (file, text) in ["1_Ann", "2_林溪", "4_张梓萌", "10_Bo"].into_iter().zip(texts) {
        home.write(&format!("作文/{file}.txt"), text);
    }
    home.write("作文/3_周舟.docx", b"PK\x03\x04 cut short");
    home.write("全班.zip", b"PK\x05\x06");
    let shown =
        zhupi(&home, "essay 作文 全班.zip --json").failed_naming(&["3_周舟.docx", "全班.zip", "Unzip"]);
    let essays = shown.lines();
    assert_eq!(column(&essays, "text"), json!(texts));
    assert_eq!(
        column(&essays, "corrected"),
        json!([texts[0], "今天的作业我已经做完了。", texts[2], texts[3]])
    );
    assert!(essays[0]["model"].is_null() && essays[1]["model"].is_string());
    assert!(zhupi(&home, "essay 作文/2_林溪.txt").succeeded().stdout.contains("我[以→已 "));
}

#[test]
fn an_english_essay_needs_no_model_and_cannot_drive_the_terminal() {
    let home = Home::new();
    home.write("essay.jsonl", text_lines(&["My holiday\u{1b}[2J was long."]));
    let shown = zhupi(&home, "essay essay.jsonl").succeeded().stdout;
    assert!(shown.contains("Not in Chinese") && !shown.contains('\u{1b}'), "{shown:?}");
}
