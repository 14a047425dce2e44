//! Drops of several files, some of them bad or hard to place.

use zhupi_tests::Home;

use crate::window::Window;

const BROKEN_DOCX: &[u8] = b"PK\x03\x04 the rest never arrived";

#[test]
fn a_bad_file_among_papers_is_named_and_the_rest_are_saved() {
    let home = Home::new();
    let window = Window::open(&home);
    window.drop_paths(&[
        &home.write("a.txt", "期中测验\n1. 什么是质数？（5分）\n2. 求12的因数。（5分）"),
        &home.write("损坏的试卷.docx", BROKEN_DOCX),
        &home.write("b.txt", "期末测验\n1. 什么是分数？（4分）\n2. 比较两个分数。（6分）"),
    ]);
    window.wait(
        ".problems li",
        |lines| matches!(lines, [line] if line.contains("损坏的试卷.docx") && line.contains("damaged")),
    );
    window.click("button", "Save all 2");
    window.see_exactly("nav li", &["期中测验", "期末测验"]);

    window.click("[aria-label='Delete 期末测验']", "");
    window.see_exactly("nav li", &["期中测验"]);
    window.click("[role=status] button", "Undo");
    window.click("[aria-label='Rename 期末测验']", "");
    window.fill("dialog input", "补考");
    window.click("dialog button", "OK");
    window.see_exactly("nav li", &["期中测验", "补考"]);
}

#[test]
fn bad_files_among_essays_are_named_and_the_rest_come_in() {
    let home = Home::new();
    let window = Window::open(&home);
    let first = home.write("秋天/01_赵青.txt", "秋天到了，树叶黄了。");
    home.write("秋天/02_钱远.docx", BROKEN_DOCX);
    home.write("秋天/03_孙宁.txt", "");
    home.write("秋天/04_周和.txt", "Autumn is my favourite season.");
    window.drop_paths(&[first.parent().unwrap()]);
    window.see(".problems", "2 files could not be read");
    window
        .wait(".problems li", |lines| lines[0].contains("02_钱远.docx") && lines[1].contains("03_孙宁.txt"));
    window.see_exactly(".essays li", &["赵青 01 waiting", "周和 04 not Chinese"]);
    window.see_exactly(".essay p", &["秋天到了，树叶黄了。"]);
}

#[test]
fn numbered_paragraphs_could_be_either_so_the_teacher_is_asked() {
    let home = Home::new();
    let window = Window::open(&home);
    window
        .drop_paths(&[&home.write("吴桐.txt", "我的三个愿望\n1. 学会游泳。\n2. 去看大海。\n3. 养一只猫。")]);
    window.see("dialog", "What do these files hold?");
    window.audit();
    window.click("dialog button", "Start a new assignment");
    window.see("article h2", "吴桐");
}
