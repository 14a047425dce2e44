use serde_json::{Value, json};
use zhupi_tests::{Home, zip_of};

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
    let shown = essay["corrected"].as_str().unwrap();
    assert!(
        shown.starts_with("😀我爱看World Cup，跑了800米。") && shown.ends_with("今天的作业我已经做完了。"),
        "{shown}"
    );
    assert_eq!(essay["corrected"], corrected(essay));
    let last = essay["edits"].as_array().unwrap().last().unwrap();
    assert_eq!((&last["coarse"], &last["fine"]), (&json!("字符级错误"), &json!("错别字错误")));
    assert!(["excellent", "average", "failing"].contains(&essay["fluency"].as_str().unwrap()));
    assert_eq!(essay["fluency_reasons"]["grade"], essay["fluency"]);
    assert!(!home.path().join("data").exists());
}

#[test]
fn a_very_short_line_is_marked_and_other_languages_are_left_alone() {
    let home = Home::with_models();
    home.write(
        "lines.jsonl",
        text_lines(&["我以经到了。", "好", "我爱看Manchester United Football。", "I has a cat.", ""]),
    );
    let essays = zhupi(&home, "essay lines.jsonl --json").succeeded().lines();
    assert_eq!(essays[0]["corrected"], "我已经到了。");
    let graded: Vec<_> =
        essays.as_array().unwrap().iter().map(|essay| essay["fluency"].is_string()).collect();
    assert_eq!(graded, [true, true, true, false, false]);
    assert_eq!((essays[3].get("fluency"), &essays[3]["edits"]), (Some(&Value::Null), &json!([])));
}

#[test]
fn a_platform_s_zip_of_zips_is_read() {
    let home = Home::with_models();
    let own = zip_of(&[("作文.txt", "今天的作业我以经做完了。".as_bytes())]);
    home.write("全班.zip", zip_of(&[("0429-张梓萌.zip", &own)]));
    let essay = &zhupi(&home, "essay 全班.zip --json").succeeded().lines()[0];
    assert_eq!(
        [&essay["number"], &essay["name"], &essay["corrected"]],
        ["0429", "张梓萌", "今天的作业我已经做完了。"]
    );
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
    home.write("全班.zip", b"PK\x03\x04 cut short");
    let shown = zhupi(&home, "essay 作文 全班.zip --json").failed_naming(&["3_周舟.docx", "全班.zip"]);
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
