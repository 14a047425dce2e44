//! A Word 97 file, laid out byte by byte.

use zhupi_domain::file_fault::FileFault;

use crate::support::{fault, outline, paper, texts};

const TEXT: usize = 1024;
const PARAGRAPH_PAGE: usize = 4;
const STREAM: usize = 4096;

fn put(bytes: &mut [u8], at: usize, values: &[u32]) {
    let values: Vec<u8> = values.iter().flat_map(|value| value.to_le_bytes()).collect();
    bytes[at..at + values.len()].copy_from_slice(&values);
}

fn utf16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

/// Each paragraph is in list 1 (一、), list 2 (1.) or none.
pub fn doc(paragraphs: &[(u8, &str)], flags: u16) -> Vec<u8> {
    let (mut stream, mut tables) = (vec![0; STREAM], vec![0; STREAM]);
    put(&mut stream, 0, &[0x00C1_A5EC]);
    stream[0x0A..0x0C].copy_from_slice(&flags.to_le_bytes());
    let page = PARAGRAPH_PAGE * 512;
    let mut end = TEXT;
    put(&mut stream, page, &[TEXT as u32]);
    for (index, (list, text)) in paragraphs.iter().enumerate() {
        let text = utf16(&format!("{text}\r"));
        stream[end..end + text.len()].copy_from_slice(&text);
        end += text.len();
        put(&mut stream, page + 4 + 4 * index, &[end as u32]);
        let record = 400 + 8 * usize::from(*list);
        stream[page + 4 * (paragraphs.len() + 1) + 13 * index] = (record / 2) as u8;
        stream[page + record..][..8].copy_from_slice(&[0, 3, 0, 0, 0x0B, 0x46, *list, 0]);
    }
    stream[page + 511] = paragraphs.len() as u8;
    let length = (end - TEXT) as u32 / 2;
    put(&mut stream, 0x4C, &[length]);
    for (table, start, size) in [(13, 0, 12), (33, 99, 21), (73, 200, 58), (74, 400, 44)] {
        put(&mut stream, 0x9A + 8 * table, &[start, size]);
    }
    put(&mut tables, 0, &[TEXT as u32, end as u32, PARAGRAPH_PAGE as u32]);
    tables[99] = 2;
    put(&mut tables, 100, &[16, 0, length]);
    put(&mut tables, 114, &[TEXT as u32]);
    (tables[200], tables[400]) = (2, 2);
    for (index, (format, template)) in [(39, "\0、"), (0, "\0.")].into_iter().enumerate() {
        (tables[202 + 28 * index], tables[228 + 28 * index], tables[404 + 16 * index]) =
            (7 + index as u8, 1, 7 + index as u8);
        let level = 258 + 34 * index;
        (tables[level], tables[level + 4], tables[level + 28]) = (1, format, 2);
        tables[level + 30..][..4].copy_from_slice(&utf16(template));
    }
    container(&[("0Table", tables), ("WordDocument", stream)])
}

/// A compound file. Its streams are whole sectors, at least eight each and 126 in all.
pub fn container(streams: &[(&str, Vec<u8>)]) -> Vec<u8> {
    const END: u32 = 0xFFFF_FFFE;
    const NONE: u32 = u32::MAX;
    let mut file = vec![0; 3 * 512];
    file[76..1024].fill(0xFF);
    put(&mut file, 0, &[0xE011_CFD0, 0xE11A_B1A1]);
    put(&mut file, 24, &[0x0003_003E, 0x0009_FFFE, 6, 0, 0, 1, 1, 0, 4096, END, 0, END, 0, 0]);
    put(&mut file, 512, &[0xFFFF_FFFD, END]);
    for (index, name) in ["Root Entry"].into_iter().chain(streams.iter().map(|stream| stream.0)).enumerate() {
        let (entry, name) = (1024 + 128 * index, utf16(name));
        file[entry..][..name.len()].copy_from_slice(&name);
        file[entry + 64..][..4].copy_from_slice(&[
            name.len() as u8 + 2,
            0,
            if index == 0 { 5 } else { 2 },
            1,
        ]);
        if index == 0 {
            put(&mut file, entry + 68, &[NONE, NONE, 1]);
            put(&mut file, entry + 116, &[END]);
            continue;
        }
        let (first, size) = (file.len() as u32 / 512 - 1, streams[index - 1].1.len() as u32);
        put(
            &mut file,
            entry + 68,
            &[NONE, if index < streams.len() { index as u32 + 1 } else { NONE }, NONE],
        );
        put(&mut file, entry + 116, &[first, size]);
        put(
            &mut file,
            512 + 4 * first as usize,
            &(first + 1..first + size / 512).chain([END]).collect::<Vec<_>>(),
        );
        file.extend(&streams[index - 1].1);
    }
    file
}

pub fn numbered_paper() -> Vec<u8> {
    let formula = "求\x13 EMBED Equation.3 \x14\x01\x15的值。";
    doc(
        &[
            (0, "期末考试"),
            (1, "计算题（每题5分）"),
            (2, formula),
            (2, "求𝑥。"),
            (1, "论述题（10分）"),
            (0, "谈谈极限。"),
        ],
        0,
    )
}

#[test]
fn automatic_numbers_and_fields_are_read() {
    let paper = paper("old.doc", numbered_paper());
    assert_eq!(outline(&paper), "total 20 | 1[5] 2[5] / 二[10]");
    assert_eq!(texts(&paper), ["求⟦ƒ⟧的值。", "求𝑥。", "谈谈极限。"]);
}

#[test]
fn a_password_is_named_as_the_cause() {
    assert_eq!(fault("locked.doc", doc(&[(0, "1. 题")], 0x100)), FileFault::Encrypted);
    assert_eq!(
        fault("locked.docx", container(&[("EncryptedPackage", vec![0; STREAM])])),
        FileFault::Encrypted
    );
}

#[test]
fn a_web_page_saved_as_doc_is_read() {
    let page =
        "<html><head><style>p{}</style></head><body><ol><li>What is x<sup>2</sup> &amp; y?<li>Why?</ol>";
    assert_eq!(texts(&paper("page.doc", page)), ["What is x² & y?", "Why?"]);
}
