use zhupi_domain::file_fault::FileFault::*;
use zhupi_import::{read_paper, read_roster, read_text_lines};

use super::{MB, essays};
use crate::memory::Meter;
use crate::support::{cause, docx, paragraph, with_file};

#[test]
fn text_past_its_limits_is_refused() {
    let meter = Meter::new();
    let huge = with_file("huge.txt", "", |path| {
        std::fs::File::create(path).unwrap().set_len(101 << 20).unwrap();
        read_paper(path)
    });
    assert_eq!(cause("huge.txt", huge), TooLarge { limit_mb: 100 });
    let too_long = || TooLong { limit: 3_000_000 };
    meter.refuses("long.txt", "a".repeat(3_000_001), read_paper, too_long());
    meter.refuses("gbk.txt", b"\xCE\xD2\xBA\xC3".repeat(10 * MB), essays, too_long());
    meter.refuses("long.html", format!("<html>{}", "a".repeat(40 * MB)), read_roster, too_long());
    meter.refuses("long.docx", docx(&paragraph("", &"a".repeat(40 * MB)), &[]), essays, too_long());
    let line = format!("1. Why?\n{}", "2. a ".repeat(30_000));
    meter.refuses("line.txt", line, read_paper, LineTooLong { line: 2, limit: 100_000 });

    let too_many = || TooManyLines { limit: 300_000 };
    meter.refuses("lines.txt", "1.\n".repeat(900_000), read_paper, too_many());
    meter.refuses("lines.md", "-\r".repeat(900_000), essays, too_many());
    meter.refuses("lines.docx", docx(&"<w:p/>".repeat(1_000_000), &[]), read_paper, too_many());
    meter.refuses("lines.jsonl", "x\n".repeat(10 * MB), read_text_lines, too_many());
    meter.refuses("names.txt", "李明\n".repeat(200_000), read_roster, TooManyPupils { limit: 5_000 });
    meter.refuses(
        "bank.gift",
        "Is it?{T}\n\n".repeat(50_001),
        read_paper,
        TooManyQuestions { limit: 50_000 },
    );
}

#[test]
fn markup_past_its_limits_is_refused() {
    let meter = Meter::new();
    let deep = docx(&"<w:sdt a='/>'>".repeat(100_000), &[]);
    meter.refuses("deep.docx", deep, read_paper, NestedTooDeeply { limit: 200 });
    let entities = |definition: &str| format!("<!DOCTYPE quiz [<!ENTITY a {definition}>]><quiz>&a;</quiz>");
    meter.refuses("laughs.xml", entities("'aaaa'"), read_paper, XmlEntities);
    meter.refuses("outside.xml", entities("SYSTEM 'other.txt'"), read_paper, XmlEntities);
    meter.refuses("nodes.docx", docx(&"<a/>".repeat(10 * MB), &[]), read_paper, TooIntricate);
    meter.refuses("equals.xml", format!("<quiz>{}</quiz>", "=".repeat(50 * MB)), read_paper, TooIntricate);
    let attributes: String = (0..100_000).map(|index| format!(" a{index}=''")).collect();
    meter.refuses("attributes.xml", format!("<quiz{attributes}/>"), read_paper, TooIntricate);
    meter.refuses("tags.html", "<ol>".repeat(5 * MB), read_paper, TooIntricate);
    let answers = "<answer fraction='100'/>".repeat(100_000);
    meter.refuses(
        "answers.xml",
        format!("<quiz><question>{answers}</question></quiz>"),
        read_paper,
        TooIntricate,
    );
}

#[test]
fn deep_nesting_that_has_no_limit_takes_no_stack() {
    let meter = Meter::new();
    meter.refuses("deep.html", "<div><ol>".repeat(100_000) + "Hello.", read_paper, NoQuestions);
    meter.refuses("deep.md", "> ".repeat(40_000) + "Hello.", read_paper, NoQuestions);
    let json = format!("{{\"text\": \"a\", \"b\": {}", "[".repeat(MB));
    assert!(with_file("deep.jsonl", json, read_text_lines).unwrap()[0].is_err());
}

#[test]
fn a_long_category_is_not_copied_into_every_question() {
    let bank = format!("$CATEGORY: {}\n\n{}", "a".repeat(MB), "Is it?{T}\n\n".repeat(2_000));
    let paper = with_file("bank.gift", bank, |path| Meter::new().capped("bank.gift", || read_paper(path)));
    assert_eq!(paper.unwrap().questions().count(), 2_000);
}

#[test]
fn a_picture_of_too_many_pixels_is_not_shown() {
    let side = 60_000_u32.to_be_bytes();
    let png = [&b"\x89PNG\r\n\x1a\n\0\0\0\x0DIHDR"[..], &side, &side, &[8, 0, 0, 0, 0]].concat();
    Meter::new().refuses("李明.png", png, essays, TooManyPixels { megapixels: 250 });
}
