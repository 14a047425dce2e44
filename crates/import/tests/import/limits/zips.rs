use zhupi_domain::file_fault::FileFault::*;
use zhupi_import::{files_under, read_paper};

use super::{MB, essays, stating};
use crate::memory::Meter;
use crate::support::{cause, docx, hand_ins, open_document, summary, with_entry, with_file, workbook, zip};

#[test]
fn a_zip_is_judged_by_the_sizes_that_it_states() {
    let meter = Meter::new();
    let too_far = || ExpandsTooFar { limit_mb: 256 };
    for (name, file) in [("a.docx", docx("", &[])), ("a.xlsx", workbook("")), ("a.ods", open_document(""))] {
        meter.refuses(name, stating(300 * MB, file), read_paper, too_far());
    }
    let class = zip(&["a.txt", "b.txt", "c.txt"].map(|name| (name, &b"a"[..])));
    meter.refuses("class.zip", stating(99 * MB, class.clone()), essays, too_far());
    // Zips inside share what the outermost may unpack to.
    let inner = stating(50 * MB, class);
    let outer =
        with_file("outer.zip", zip(&[("1.zip", &inner), ("2.zip", &inner)]), |path| hand_ins(path, &[]));
    assert_eq!(summary(outer.last().unwrap()), "2.zip! ExpandsTooFar { limit_mb: 256 }");

    let names: Vec<String> = (0..40_001).map(|index| index.to_string()).collect();
    let many = zip(&names.iter().map(|name| (&**name, &[][..])).collect::<Vec<_>>());
    meter.refuses("many.zip", many, read_paper, TooManyEntries { limit: 40_000 });
}

#[test]
fn a_zip_is_held_to_the_sizes_that_it_states() {
    let meter = Meter::new();
    let padding = " ".repeat(MB);
    let strings =
        with_entry(&workbook(""), "xl/sharedStrings.xml", format!("<sst>{padding}</sst>").as_bytes());
    let text = zip(&[("a.txt", padding.as_bytes())]);
    for (name, file) in [
        ("a.docx", docx(&padding, &[])),
        ("a.xlsx", strings),
        ("a.ods", open_document(&padding)),
        ("a.zip", text),
    ] {
        let outcome = with_file(name, stating(1_000, file), |path| meter.capped(name, || essays(path)));
        assert!(
            matches!(outcome, Err(zhupi_domain::Error::File { cause: Damaged { .. }, .. })),
            "{name}: {outcome:?}"
        );
    }
}

#[test]
fn a_members_name_never_becomes_a_path() {
    let file =
        zip(&[("../../李明.txt", "我的母亲。".as_bytes()), ("/tmp\\..\\王芳.txt", "我的父亲。".as_bytes())]);
    with_file("a/b/class.zip", file, |path| {
        let members: Vec<_> = essays(path).unwrap().into_iter().filter_map(|it| it.origin.member).collect();
        assert_eq!(members, ["tmp/王芳.txt", "李明.txt"]);
        assert_eq!(files_under(&[path.ancestors().nth(3).unwrap().to_owned()]), [Ok(path.to_owned())]);
    });
}

#[test]
fn a_folder_of_too_many_files_is_refused_whole() {
    with_file("disk/0", "", |path| {
        let folder = path.parent().unwrap();
        (1..=10_000).for_each(|name| std::fs::write(folder.join(name.to_string()), "").unwrap());
        let [found] = &files_under(&[folder.to_owned()])[..] else { panic!("the files were listed") };
        assert_eq!(cause("disk", found.clone()), TooManyFiles { limit: 10_000 });
    });
}

#[cfg(unix)]
#[test]
fn links_lead_neither_out_of_a_folder_nor_round_in_it() {
    use std::os::unix::fs::symlink;

    with_file("class/李明.txt", "我的母亲。", |essay| {
        let class = essay.parent().unwrap();
        let (private, shortcut) = (class.with_file_name("private.txt"), class.with_file_name("shortcut"));
        std::fs::write(&private, "我的日记。").unwrap();
        for (target, name) in
            [(class, "again"), (essay, "copy.txt"), (&private, "out.txt"), ("..".as_ref(), "up")]
        {
            symlink(target, class.join(name)).unwrap();
        }
        symlink(class, &shortcut).unwrap();
        for dropped in [class, &shortcut] {
            let found: Vec<_> = hand_ins(dropped, &[]).iter().map(summary).collect();
            assert_eq!(found, ["out.txt! LeavesFolder", "up! LeavesFolder", "- 李明: 我的母亲。"]);
        }
        assert_eq!(essays(&class.join("out.txt")).unwrap()[0].essay.text, "我的日记。");
    });
}
