use zhupi_domain::file_fault::FileFault;
use zhupi_domain::paper::PaperWarning;

use crate::support::{fault, outline, paper, texts};

const PHOTO: &str = "q 595 0 0 842 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI Q ";

/// Fonts: `L` Helvetica, `G` Chinese in GBK with no ToUnicode, `X` glyph numbers that mean nothing.
pub fn pdf(pages: &[String]) -> Vec<u8> {
    let composite = |encoding: &str, ordering: &str| {
        format!(
            "<</Type/Font/Subtype/Type0/BaseFont/SimSun/Encoding/{encoding}/DescendantFonts[<</Type/Font/Subtype/CIDFontType2\
             /BaseFont/SimSun/CIDSystemInfo<</Registry(Adobe)/Ordering({ordering})/Supplement 2>>/DW 1000\
             /FontDescriptor<</Type/FontDescriptor/FontName/SimSun/Flags 6>>>>]>>"
        )
    };
    let kids: String = (0..pages.len()).map(|index| format!("{} 0 R ", 6 + 2 * index)).collect();
    let mut objects = vec![
        "<</Type/Catalog/Pages 2 0 R>>".to_owned(),
        format!("<</Type/Pages/Kids[{kids}]/Count {}>>", pages.len()),
        "<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>".to_owned(),
        composite("GBK-EUC-H", "GB1"),
        composite("Identity-H", "Identity"),
    ];
    for content in pages {
        let resources = "/MediaBox[0 0 595 842]/Resources<</Font<</L 3 0 R/G 4 0 R/X 5 0 R>>>>";
        objects.push(format!("<</Type/Page/Parent 2 0 R{resources}/Contents {} 0 R>>", objects.len() + 2));
        objects.push(format!("<</Length {}>>\nstream\n{content}\nendstream", content.len()));
    }
    assemble(&objects.into_iter().map(String::into_bytes).collect::<Vec<_>>())
}

/// The objects are numbered from 1, which is the catalogue.
pub fn assemble(objects: &[Vec<u8>]) -> Vec<u8> {
    let mut file = b"%PDF-1.4\n".to_vec();
    let mut index = format!("xref\n0 {}\n0000000000 65535 f \n", objects.len() + 1);
    for (number, object) in (1..).zip(objects) {
        index += &format!("{:010} 00000 n \n", file.len());
        file.extend([format!("{number} 0 obj\n").as_bytes(), object, b"\nendobj\n"].concat());
    }
    let (size, start) = (objects.len() + 1, file.len());
    file.extend(format!("{index}trailer\n<</Size {size}/Root 1 0 R>>\nstartxref\n{start}\n%%EOF").bytes());
    file
}

/// Lines of ten-point text, from `top` down.
pub fn lines(font: char, left: usize, top: usize, text: &str) -> String {
    let line = |(index, line): (usize, &str)| {
        let hex: String = encoding_rs::GBK.encode(line).0.iter().map(|byte| format!("{byte:02x}")).collect();
        format!("BT /{font} 10 Tf {left} {} Td <{hex}> Tj ET ", 842 - top - 14 * index)
    };
    text.lines().enumerate().map(line).collect()
}

#[test]
fn a_chinese_font_without_a_character_map_is_read() {
    let text = "一、简答题（每题3分）\n1.什么是DNA？\n2.镕字怎么读？";
    let paper = paper("gbk.pdf", pdf(&[lines('G', 50, 100, text)]));
    assert_eq!(outline(&paper), "total 6 | 1[3] 2[3]");
    assert_eq!(texts(&paper), ["什么是DNA？", "镕字怎么读？"]);
}

#[test]
fn columns_are_read_in_turn_without_headers_and_footers() {
    let furniture =
        |page: usize| lines('L', 250, 30, "Northfield School") + &lines('L', 290, 820, &page.to_string());
    let first = [
        furniture(1),
        lines('L', 200, 100, "Geography examination for the second year"),
        lines(
            'L',
            40,
            130,
            "1. Explain why the leeward side of a range is so\noften dry. (4 marks)\n2. Name two deltas. (2 marks)",
        ),
        lines(
            'L',
            320,
            130,
            "3. Define a watershed. (3 marks)\n4. Describe a fjord. (5 marks)\nGive an example.",
        ),
    ];
    let second = furniture(2) + &lines('L', 40, 130, "5. What is loess? (1 mark)");
    let paper = paper("columns.pdf", pdf(&[first.concat(), second]));
    assert_eq!(outline(&paper), "total 15 | 1[4] 2[2] 3[3] 4[5] 5[1]");
    assert_eq!(texts(&paper)[0], "Explain why the leeward side of a range is so often dry.");
    assert_eq!(texts(&paper)[3], "Describe a fjord.\nGive an example.");
}

#[test]
fn options_side_by_side_are_not_columns() {
    let question = |number: usize| {
        let top = 60 + 60 * number;
        let row = |top, left, right| lines('L', 40, top, left) + &lines('L', 320, top, right);
        lines('L', 40, top, &format!("{number}. Which is true?"))
            + &row(
                top + 14,
                "A. Rivers always flow to the south",
                "B. Rivers flow downhill to the sea or a lake",
            )
            + &row(
                top + 28,
                "C. Rivers never freeze in the winter",
                "D. Rivers are always salty at their source",
            )
    };
    assert_eq!(
        outline(&paper("options.pdf", pdf(&[(1..=3).map(question).collect()]))),
        "total - | 1[-]o4 2[-]o4 3[-]o4"
    );
}

#[test]
fn fractions_indices_and_ruled_blanks_are_read() {
    let content = "BT /L 10 Tf 50 700 Td (1. Find x) Tj /L 7 Tf 4 Ts (2) Tj /L 10 Tf 0 Ts ( +) Tj ET \
        BT /L 10 Tf 110 707 Td (1) Tj 0 -14 Td (2) Tj ET 109 702.3 8 0.4 re f BT /L 10 Tf 121 700 Td (=) Tj ET 130 698.5 40 0.4 re f";
    assert_eq!(texts(&paper("math.pdf", pdf(&[content.to_owned()]))), ["Find x² + 1/2 =____"]);
}

#[test]
fn scans_and_meaningless_fonts_say_so() {
    assert_eq!(
        fault("scan.pdf", pdf(&[PHOTO.to_owned() + &lines('L', 400, 820, "Scanner app")])),
        FileFault::ScanWithoutText
    );
    assert_eq!(
        fault("glyphs.pdf", pdf(&[lines('X', 50, 100, "1. What is a cell?")])),
        FileFault::UnreadableText
    );
    assert_eq!(
        fault("latin.pdf", pdf(&[lines('L', 50, 100, "1.下列说法正确的是")])),
        FileFault::UnreadableText
    );

    let recognised = format!(
        "{PHOTO}3 Tr {}",
        lines('L', 50, 100, "1. What is a cell, and what does its membrane do for it?")
    );
    let paper = paper("mixed.pdf", pdf(&[recognised, PHOTO.to_owned()]));
    assert_eq!(paper.warnings, [PaperWarning::ScannedText, PaperWarning::UnreadablePages { count: 1 }]);
}

#[test]
fn too_many_pages_are_refused() {
    assert_eq!(fault("book.pdf", pdf(&vec![String::new(); 501])), FileFault::TooManyPages { limit: 500 });
}
