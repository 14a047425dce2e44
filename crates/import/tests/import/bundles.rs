use zhupi_domain::Error;
use zhupi_import::read_hand_ins;

use crate::support::{PNG, docx, hand_ins, paragraph, summaries, summary, with_file, zip};

const JPEG: &[u8] = b"\xFF\xD8\xFF\xE0 page";

/// A zip whose names are in GBK, without the flag for UTF-8.
fn gbk_zip(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let names: Vec<_> = entries.iter().map(|(name, _)| encoding_rs::GBK.encode(name).0).collect();
    let stand_ins: Vec<_> = (b'P'..)
        .zip(&names)
        .map(|(letter, name)| char::from(letter).to_string().repeat(name.len()))
        .collect();
    let renamed: Vec<_> =
        stand_ins.iter().zip(entries).map(|(name, (_, bytes))| (name.as_str(), *bytes)).collect();
    let mut bytes = zip(&renamed);
    for (stand_in, name) in stand_ins.iter().zip(&names) {
        while let Some(at) = bytes.windows(name.len()).position(|found| found == stand_in.as_bytes()) {
            bytes[at..at + name.len()].copy_from_slice(name);
        }
    }
    bytes
}

fn in_folder(files: &[(&str, &[u8])], roster: &[&str]) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join("作文").join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, bytes).unwrap();
    }
    hand_ins(&folder.path().join("作文"), roster).iter().map(summary).collect()
}

#[test]
fn a_moodle_zip_names_pupils_by_their_folders() {
    let bundle = zip(&[
        ("Li Hua_12_assignsubmission_file_/0001_final.docx", &docx(&paragraph("", "Hello."), &[])),
        (
            "José_13_assignsubmission_onlinetext/onlinetext.html",
            b"<p>One &amp; <u>two  </u></p><p>three<br>four",
        ),
        ("张伟_14_assignsubmission_file/a.txt", "甲。".as_bytes()),
        ("张伟_15_assignsubmission_onlinetext/onlinetext.html", b"<html><img src='./IMG_1.jpg'>"),
        ("张伟_15_assignsubmission_onlinetext/IMG_1.jpg", JPEG),
        ("__MACOSX/._a.txt", b"junk"),
        ("张伟_14_assignsubmission_file/~$a.docx", b"junk"),
        (".DS_Store", b"junk"),
    ]);
    assert_eq!(
        summaries("course.zip", bundle, &[]),
        ["- José: One & two \nthree\nfour", "- Li Hua: Hello.", "- 张伟: 甲。", "- 张伟:  +IMG_1.jpg"]
    );
}

#[test]
fn a_zip_of_zips_with_gbk_names_is_read_and_a_bad_member_spoils_only_itself() {
    let first =
        gbk_zip(&[("黄山.txt", "甲。".as_bytes()), ("微信图片_10.jpg", JPEG), ("微信图片_9.png", PNG)]);
    let bundle = gbk_zip(&[
        ("0429-张梓萌.zip", &first),
        ("0430-李明.zip", &first[..40]),
        (
            "0431-芈月.zip",
            &gbk_zip(&[("IMG_7.HEIC", b"\0\0\0\x18ftypheic...."), ("我的母亲.txt", "乙。".as_bytes())]),
        ),
        ("0432-王芳.rar", b"Rar!\x1A\x07\0"),
        ("郑伟.txt", "丙。".as_bytes()),
    ]);
    let found = with_file("作业.zip", bundle, |path| hand_ins(path, &[]));
    let told: Vec<_> = found.iter().map(summary).collect();
    assert!(told[1].starts_with("0430-李明.zip! Damaged"), "{told:?}");
    assert_eq!(
        [&told[..1], &told[2..]].concat(),
        [
            "0429 张梓萌: 甲。 +微信图片_9.png +微信图片_10.jpg",
            "IMG_7.HEIC! PhotoFormat { format: \"HEIC\" }",
            "0431 芈月: 乙。",
            "0432-王芳.rar! ArchiveFormat { format: \"RAR\" }",
            "- 郑伟: 丙。",
        ]
    );
    let first = found[0].as_ref().unwrap();
    assert_eq!(first.origin.member.as_deref(), Some("0429-张梓萌.zip/黄山.txt"));
    let photo = first.photos[0].load().unwrap();
    assert_eq!((photo.media_type.as_str(), photo.bytes.as_slice()), ("image/png", PNG));
}

#[test]
fn photos_join_their_pupil_in_page_order() {
    let files: &[(&str, &[u8])] = &[
        ("0429_张梓萌.txt", "甲。".as_bytes()),
        ("0429-10.jpg", JPEG),
        ("0429-2.jpg", JPEG),
        ("李明 (2).jpg", JPEG),
        ("李明.jpg", JPEG),
        ("王芳第三页.jpg", JPEG),
        ("王芳第二页.jpg", JPEG),
        ("孙悦/10.jpg", JPEG),
        ("孙悦/2.jpg", JPEG),
        ("Tom/IMG_0042.jpg", JPEG),
        ("IMG_0043.jpg", JPEG),
        ("IMG_0044.jpg", JPEG),
    ];
    assert_eq!(
        in_folder(files, &["Tom"]),
        [
            "0429 张梓萌: 甲。 +0429-2.jpg +0429-10.jpg",
            "- IMG_0043:  +IMG_0043.jpg",
            "- IMG_0044:  +IMG_0044.jpg",
            "- Tom:  +IMG_0042.jpg",
            "- 孙悦:  +2.jpg +10.jpg",
            "- 李明:  +李明.jpg +李明 (2).jpg",
            "- 王芳:  +王芳第二页.jpg +王芳第三页.jpg",
        ]
    );
}

#[test]
fn a_photo_is_not_guessed_between_namesakes() {
    let files: &[(&str, &[u8])] = &[
        ("11_张伟.txt", b"A."),
        ("12_张伟.txt", b"B."),
        ("张伟_12.jpg", JPEG),
        ("张伟1.jpg", JPEG),
        ("张伟2.jpg", JPEG),
    ];
    assert_eq!(
        in_folder(files, &[]),
        ["11 张伟: A.", "12 张伟: B. +张伟_12.jpg", "- 张伟:  +张伟1.jpg +张伟2.jpg"]
    );
}

#[test]
fn pictures_in_a_word_file_are_photos() {
    let picture = |id| format!("<w:p><w:r><a:blip r:embed='{id}'/></w:r></w:p>");
    let links =
        b"<r><Relationship Id='a' Target='media/2.png'/><Relationship Id='b' Target='media/1.jpg'/></r>";
    let parts =
        [("word/_rels/document.xml.rels", &links[..]), ("word/media/2.png", PNG), ("word/media/1.jpg", JPEG)];
    let in_table = format!("<w:tbl><w:tr><w:tc>{}</w:tc></w:tr></w:tbl>", picture("b"));
    assert_eq!(
        summaries("李明.docx", docx(&(picture("a") + &in_table), &parts), &[]),
        ["- 李明:  +李明-1.png +李明-2.jpeg"]
    );
}

#[test]
fn limits_refuse_a_zip_before_it_is_unpacked() {
    let nested =
        |depth| (0..depth).fold(zip(&[("李明.txt", b"A.")]), |inner, _| zip(&[("in.zip", &inner)]));
    assert_eq!(summaries("a.zip", nested(2), &[]), ["- 李明: A."]);
    assert_eq!(summaries("a.zip", nested(3), &[]), ["in.zip! ZipsTooDeep { limit: 3 }"]);

    let declaring = |names: &[&str], megabytes: u32| {
        let mut bytes = zip(&names.iter().map(|&name| (name, &b"some text"[..])).collect::<Vec<_>>());
        let entries: Vec<_> = (0..bytes.len()).filter(|&at| bytes[at..].starts_with(b"PK\x01\x02")).collect();
        entries.iter().for_each(|at| bytes[at + 24..][..4].copy_from_slice(&(megabytes << 20).to_le_bytes()));
        summaries("a.zip", bytes, &[])
    };
    assert_eq!(declaring(&["b.txt"], 101), ["b.txt! TooLarge { limit_mb: 100 }"]);
    assert_eq!(declaring(&["b.zip", "c.zip"], 3000), ["a.zip! ExpandsTooFar { limit_mb: 256 }"]);
    assert!(declaring(&["b.txt"], 0)[0].starts_with("b.txt! Damaged"));

    let names: Vec<_> = (0..10_001).map(|number| format!("{number}.txt")).collect();
    let crowd = zip(&names.iter().map(|name| (name.as_str(), &b""[..])).collect::<Vec<_>>());
    assert_eq!(summaries("a.zip", crowd, &[]), ["a.zip! TooManyFiles { limit: 10000 }"]);
    assert_eq!(summaries("a.zip", zip(&[]), &[]), ["a.zip! Empty"]);
}

#[test]
fn progress_counts_members_and_can_cancel() {
    let mut seen = Vec::new();
    let outcome = with_file("a.zip", zip(&[("1.txt", b"A."), ("2.txt", b"B."), ("3.txt", b"C.")]), |path| {
        read_hand_ins(&[path.to_owned()], &[], &mut |progress| {
            seen.push((progress.done, progress.total));
            if progress.done < 2 { Ok(()) } else { Err(Error::Cancelled) }
        })
    });
    assert_eq!((outcome.unwrap_err(), seen), (Error::Cancelled, vec![(0, 1), (1, 4), (2, 4)]));
}
