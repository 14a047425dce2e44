use zhupi_domain::file_fault::FileFault;
use zhupi_import::read_paper;

use crate::support::{PNG, cause, docx, fault, with_file, zip};

#[test]
fn each_unreadable_file_names_its_cause() {
    assert_eq!(cause("gone.docx", read_paper("gone.docx".as_ref())), FileFault::NotFound);
    assert_eq!(fault("empty.docx", ""), FileFault::Empty);
    assert_eq!(fault("blank.txt", " \r\n"), FileFault::Empty);
    assert_eq!(fault("photo.png", [PNG, &[0; 64]].concat()), FileFault::UnsupportedFormat);
    assert_eq!(fault("other.zip", zip(&[("a.txt", b"1. Why?")])), FileFault::UnsupportedFormat);
    assert_eq!(fault("letter.txt", "亲爱的家长：\n本周五下午召开家长会。\n谢谢。"), FileFault::NoQuestions);
    assert!(matches!(fault("cut.docx", &docx("<w:p/>", &[])[..60]), FileFault::Damaged { .. }));
    assert!(matches!(fault("text.docx", "not a document"), FileFault::Damaged { .. }));
    assert!(matches!(fault("open.xml", "<quiz><question>"), FileFault::Damaged { .. }));
}

#[test]
fn limits_are_enforced() {
    let huge = with_file("huge.txt", "", |path| {
        std::fs::File::create(path).unwrap().set_len(101 << 20).unwrap();
        read_paper(path)
    });
    assert_eq!(cause("huge.txt", huge), FileFault::TooLarge { limit_mb: 100 });
    assert_eq!(fault("long.txt", "a".repeat(3_000_001)), FileFault::TooLong { limit: 3_000_000 });
    assert_eq!(
        fault("deep.docx", docx(&"<w:sdt a='/>'>".repeat(100_000), &[])),
        FileFault::NestedTooDeeply { limit: 200 }
    );
    assert_eq!(
        fault("laughs.xml", "<!DOCTYPE quiz [<!ENTITY a 'aaaa'>]><quiz>&a;</quiz>"),
        FileFault::XmlEntities
    );

    let mut swollen = docx("<w:p/>", &[]);
    let directory = swollen.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    swollen[directory + 24..][..4].copy_from_slice(&(300_u32 << 20).to_le_bytes());
    assert_eq!(fault("swollen.docx", swollen), FileFault::TooLarge { limit_mb: 256 });
}
