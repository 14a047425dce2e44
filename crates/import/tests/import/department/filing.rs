use zhupi_import::filing::{GuessedFiling, guess_filing};

use crate::support::with_file;

/// `course | teacher | term` of a file below the folder 试卷, whose first line is its title.
fn guess(name: &str, cover: &str) -> String {
    with_file(
        &format!("试卷/{name}"),
        format!("{cover}\n1. 为什么？（5分）\n2. 怎么办？（5分）"),
        |path| {
            let root = path.ancestors().find(|folder| folder.ends_with("试卷")).unwrap();
            let GuessedFiling { course, teacher, term } =
                guess_filing(root, path, cover.lines().next().unwrap());
            let term = term.map(|term| format!("{} {:?}", term.year, term.season).replace("Some", ""));
            [course, teacher, term].map(|field| field.unwrap_or("-".into())).join(" | ")
        },
    )
}

#[test]
fn folders_and_names_say_whose_paper_it_is() {
    for (name, expected) in [
        ("高等数学/王建国/2023-2024-1 期末A卷.txt", "高等数学 | 王建国 | 2023 (Autumn)"),
        ("2024/春/李老师/金融学期中.txt", "金融学 | 李老师 | 2024 (Spring)"),
        ("2022-2023学年第二学期_大学物理_陈晓_期末试卷(B).txt", "大学物理 | 陈晓 | 2023 (Spring)"),
        ("高数 2021秋 补考.txt", "高数 | - | 2021 (Autumn)"),
        ("Jane Doe/Data Structures/Fall 2023 final exam.txt", "Data Structures | Jane Doe | 2023 (Autumn)"),
        ("Dr Okafor/MATH 2010 midterm_spring2024.txt", "MATH 2010 | Okafor | 2024 (Spring)"),
        ("Urban Planning/2019 resit.txt", "Urban Planning | - | 2019 None"),
        ("scan003.txt", "- | - | -"),
    ] {
        assert_eq!(guess(name, "期末考试"), expected, "{name}");
    }
}

#[test]
fn the_lines_above_the_first_question_say_it_too() {
    for (cover, expected) in [
        (
            "江南大学２０２３—２０２４学年第一学期期末试卷\n课程名称：线性代数　命题教师：赵 敏　审核人：孙立",
            "线性代数 | 赵敏 | 2023 (Autumn)",
        ),
        ("《宏观经济学》试题（2022年1月）\n任课教师：______ 姓名：______", "宏观经济学 | - | 2021 (Autumn)"),
        ("河西大学化学学院有机化学期中试题\n任课教师：    学号：", "有机化学 | - | -"),
        (
            "CS 101 Programming Final Exam\nSpring 2020\nInstructor: Dr. Ana Ruiz",
            "CS 101 Programming | Ana Ruiz | 2020 (Spring)",
        ),
    ] {
        assert_eq!(guess("a1.txt", cover), expected, "{cover}");
    }
}
