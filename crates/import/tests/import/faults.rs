use zhupi_domain::file_fault::FileFault;
use zhupi_import::read_paper;

use crate::support::{PNG, cause, docx, fault, zip};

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
