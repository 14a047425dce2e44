use serde_json::json;
use zhupi_tests::{Home, part_of};

use crate::run::{column, json, zhupi};

const MARKS: &str = "学号,姓名,第1题(4分),第2题(6分)
0429,张梓萌,4,6
0430,王伟,缺考,缺考
0431,李明,2,3
0432,林溪,0,0
";

#[test]
fn a_sheet_is_read_and_measured_without_a_workspace() {
    let home = Home::new();
    home.write("a.csv", format!("{MARKS}0433,赵磊,40,\n"));
    let sheet = json(&home, "sheet a.csv");
    assert_eq!(column(&sheet["questions"], "max"), json!([4.0, 6.0]));
    assert_eq!(column(&sheet["students"], "id"), json!(["0429", "0430", "0431", "0432", "0433"]));
    assert_eq!(
        column(&sheet["students"], "marks"),
        json!([[4.0, 6.0], null, [2.0, 3.0], [0.0, 0.0], [40.0, null]])
    );
    assert_eq!(
        column(&sheet["warnings"], "message"),
        json!(["Row 6, column C: 40 is above the 4 marks of question 1."])
    );

    let items = json(&home, "items a.csv --skip-row 6");
    assert_eq!(column(&items["questions"], "difficulty"), json!([0.5, 0.5]));
    assert_eq!(column(&items["questions"], "discrimination"), json!([1.0, 1.0]));
    assert!((items["alpha"].as_f64().unwrap() - 0.96).abs() < 1e-9);

    home.write("list.csv", "学号,姓名\n0429,张梓萌\n");
    zhupi(&home, "items list.csv").failed_naming(&["list.csv", "no marks"]);
    zhupi(&home, "sheet a.csv --worksheet 二班").failed_naming(&["a.csv", "二班"]);
}

#[test]
fn options_are_marked_by_a_key_and_a_wrong_key_is_named() {
    let home = Home::new();
    let row = |student: u32| format!("{student},{}\n", if student < 9 { "3,2,4" } else { "1,1,2" });
    home.write("choices.csv", format!("student,q1,q2,q3\n{}", (1..15).map(row).collect::<String>()));
    home.write("key.csv", "question,key\nq1,1\nq2,2\nq3,4\n");
    let outcome = zhupi(&home, "items choices.csv --key key.csv --json").succeeded();
    assert!(outcome.stderr.contains("key of question 1"), "{}", outcome.stderr);
    assert_eq!(column(&outcome.lines()[0]["questions"], "likelier_key"), json!(["3", null, null]));
}

#[test]
fn an_exam_gives_its_figures_and_its_three_forms() {
    let home = Home::new();
    home.write("a.csv", MARKS);
    home.write("tags.csv", "题号,知识点,课程目标\n1,栈,目标1\n2,队列,目标2\n");
    home.write("written.txt", "第二题讲得太快。");
    for command in
        ["course add 数据结构", "exam import a.csv --course 1 --title 期末", "thresholds --pass 0.5"]
    {
        json(&home, command);
    }
    zhupi(&home, "thresholds --bands 90,60").failed_naming(&["Thresholds"]);
    zhupi(&home, "form 1 attainment").failed_naming(&["course objective"]);
    json(&home, "tags exam:1 import tags.csv");

    let view = json(&home, "analysis 1 --teacher 何老师 --written written.txt");
    assert_eq!(view["analysis"]["statistics"]["totals"]["passed"], 2);
    assert_eq!(column(&view["analysis"]["topics"], "rate"), json!([0.5, 0.5]));
    let view =
        json(&home, "attainment 1 --other 实验=1 --weight 期末=75 --weight 实验=25 --weight 实验@CO2=0");
    assert_eq!(column(&view["attainment"]["objectives"], "value"), json!([0.625, 0.5]));

    for (form, expected) in [("blueprint", "队列"), ("analysis", "第二题讲得太快。"), ("attainment", "0.625")]
    {
        let path = home.path().join(json(&home, &format!("form 1 {form}"))["path"].as_str().unwrap());
        let text = part_of(&path, "word/document.xml");
        assert!(text.contains(expected) && text.contains("何老师"), "{form}");
    }
}
