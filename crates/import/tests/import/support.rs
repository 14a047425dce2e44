//! Builds files, and sums up what was read from them.

use std::io::{Cursor, Write};
use std::path::Path;

use zhupi_domain::essay::Essay;
use zhupi_domain::file_fault::FileFault;
use zhupi_domain::paper::{Paper, Question};
use zhupi_domain::{Error, Result};
use zhupi_import::HandIn;

pub const PNG: &[u8] = b"\x89PNG\r\n\x1a\nsmall";

/// `total 7 | 1[2]o4=B / 1[5]p2`: sections apart by slashes; marks, options, parts and the key's first line.
pub fn outline(paper: &Paper) -> String {
    let marks = |marks: Option<f64>| marks.map_or("-".to_owned(), |marks| marks.to_string());
    let count = |sign: &str, count: usize| if count == 0 { String::new() } else { format!("{sign}{count}") };
    let question = |question: &Question| {
        let key = question.key.as_ref().and_then(|key| key.lines().next()).map(|key| format!("={key}"));
        let shape = count("o", question.options.len()) + &count("p", question.parts.len());
        format!("{}[{}]{shape}{}", question.number, marks(question.full_marks()), key.unwrap_or_default())
    };
    let sections = paper
        .sections
        .iter()
        .map(|section| section.questions.iter().map(question).collect::<Vec<_>>().join(" "));
    format!("total {} | {}", marks(paper.total_marks()), sections.collect::<Vec<_>>().join(" / "))
}

pub fn texts(paper: &Paper) -> Vec<&str> {
    paper.questions().map(|question| question.text.as_str()).collect()
}

pub fn with_file<T>(name: &str, bytes: impl AsRef<[u8]>, read: impl FnOnce(&Path) -> T) -> T {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::fs::write(&path, bytes).unwrap();
    read(&path)
}

pub fn paper(name: &str, bytes: impl AsRef<[u8]>) -> Paper {
    with_file(name, bytes, zhupi_import::read_paper).unwrap()
}

pub fn hand_ins(path: &Path, roster: &[&str]) -> Vec<Result<HandIn>> {
    let roster: Vec<String> = roster.iter().map(|&name| name.to_owned()).collect();
    zhupi_import::read_hand_ins(&[path.to_owned()], &roster, &mut |_| Ok(())).unwrap()
}

pub fn read_essay(path: &Path) -> Result<Essay> {
    hand_ins(path, &[]).remove(0).map(|hand_in| hand_in.essay)
}

/// `0429 张梓萌: text +1.jpg +2.jpg`, or the end of an error's path with its cause.
pub fn summary(hand_in: &Result<HandIn>) -> String {
    match hand_in {
        Ok(HandIn { essay, photos, .. }) => {
            let photos: String = photos.iter().map(|photo| format!(" +{}", photo.name)).collect();
            let number = essay.student_number.as_deref().unwrap_or("-");
            format!("{number} {}: {}{photos}", essay.student_name, essay.text)
        }
        Err(Error::File { path, cause }) => {
            format!("{}! {cause:?}", path.rsplit(['/', '\\']).next().unwrap())
        }
        Err(other) => panic!("{other:?} names no file"),
    }
}

pub fn summaries(name: &str, bytes: impl AsRef<[u8]>, roster: &[&str]) -> Vec<String> {
    with_file(name, bytes, |path| hand_ins(path, roster).iter().map(summary).collect())
}

/// The cause, once it is seen that the error names the file.
pub fn cause<T: std::fmt::Debug>(name: &str, outcome: Result<T>) -> FileFault {
    match outcome {
        Err(Error::File { path, cause }) if path.ends_with(name) => cause,
        other => panic!("expected a fault in {name}, found {other:?}"),
    }
}

pub fn panicked<T>(outcome: &Result<T>) -> bool {
    matches!(outcome, Err(Error::File { cause: FileFault::Damaged { detail }, .. }) if detail.contains("unexpectedly"))
}

pub fn fault(name: &str, bytes: impl AsRef<[u8]>) -> FileFault {
    cause(name, with_file(name, bytes, zhupi_import::read_paper))
}

pub fn zip(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in entries {
        archive.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

pub fn word_part(root: &str, content: &str) -> String {
    let spaces: String =
        ["w", "m", "mc", "r", "a", "o", "v"].map(|name| format!(" xmlns:{name}='urn:{name}'")).concat();
    format!("<?xml version='1.0'?><w:{root}{spaces}>{content}</w:{root}>")
}

pub fn docx(body: &str, others: &[(&str, &[u8])]) -> Vec<u8> {
    let document = word_part("document", &format!("<w:body>{body}</w:body>"));
    zip(&[&[("word/document.xml", document.as_bytes())], others].concat())
}

pub fn run(properties: &str, text: &str) -> String {
    format!("<w:r><w:rPr>{properties}</w:rPr><w:t>{text}</w:t></w:r>")
}

pub fn paragraph(properties: &str, text: &str) -> String {
    format!("<w:p><w:pPr>{properties}</w:pPr>{}</w:p>", run("", text))
}

/// An .ods with these rows of XML.
pub fn open_document(rows: &str) -> Vec<u8> {
    let content = format!(
        "<office:document-content><table:table table:name='Sheet1'>{rows}</table:table></office:document-content>"
    );
    zip(&[
        ("mimetype", b"application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", b"<manifest:manifest/>"),
        ("content.xml", content.as_bytes()),
    ])
}

/// The same zip, with `name` added or replaced.
pub fn with_entry(file: &[u8], name: &str, content: &[u8]) -> Vec<u8> {
    let mut old = zip::ZipArchive::new(Cursor::new(file)).unwrap();
    let mut new = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for index in 0..old.len() {
        let entry = old.by_index_raw(index).unwrap();
        if entry.name_raw() != name.as_bytes() {
            new.raw_copy_file(entry).unwrap();
        }
    }
    new.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
    new.write_all(content).unwrap();
    new.finish().unwrap().into_inner()
}

/// An .xlsx with these rows of XML. Style 1 is the number format `0000`.
pub fn workbook(rows: &str) -> Vec<u8> {
    let styles = "<styleSheet><numFmts><numFmt numFmtId='176' formatCode='0000'/></numFmts>\
        <cellXfs><xf numFmtId='0'/><xf numFmtId='176'/></cellXfs></styleSheet>";
    let link = |kind: &str, target: &str| {
        let kind = format!("http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}");
        format!("<Relationships><Relationship Id='a' Type='{kind}' Target='{target}'/></Relationships>")
    };
    zip(&[
        ("xl/styles.xml", styles.as_bytes()),
        ("_rels/.rels", link("officeDocument", "xl/workbook.xml").as_bytes()),
        (
            "xl/workbook.xml",
            b"<workbook xmlns:r='urn:r'><sheets><sheet name='Sheet1' r:id='a'/></sheets></workbook>",
        ),
        ("xl/_rels/workbook.xml.rels", link("worksheet", "worksheets/sheet1.xml").as_bytes()),
        (
            "xl/worksheets/sheet1.xml",
            format!("<worksheet><sheetData>{rows}</sheetData></worksheet>").as_bytes(),
        ),
    ])
}
