use zhupi_domain::paper::PaperWarning;

use crate::support::{PNG, docx, outline, paper, paragraph, run, texts, word_part};

fn level(depth: u8, format: &str, template: &str) -> String {
    format!(
        "<w:lvl w:ilvl='{depth}'><w:start w:val='1'/><w:numFmt w:val='{format}'/><w:lvlText w:val='{template}'/></w:lvl>"
    )
}

fn item(list: u8, depth: u8, text: &str) -> String {
    paragraph(&format!("<w:numPr><w:ilvl w:val='{depth}'/><w:numId w:val='{list}'/></w:numPr>"), text)
}

fn table(rows: &[&[&str]]) -> String {
    let cell = |text: &&str| {
        format!("<w:tc>{}</w:tc>", text.lines().map(|line| paragraph("", line)).collect::<String>())
    };
    let row = |cells: &&[&str]| format!("<w:tr>{}</w:tr>", cells.iter().map(cell).collect::<String>());
    format!("<w:tbl>{}</w:tbl>", rows.iter().map(row).collect::<String>())
}

pub fn numbered_paper() -> Vec<u8> {
    let numbering = word_part(
        "numbering",
        &format!(
            "<w:abstractNum w:abstractNumId='0'>{}</w:abstractNum><w:abstractNum w:abstractNumId='1'>{}{}</w:abstractNum>
             <w:num w:numId='1'><w:abstractNumId w:val='0'/></w:num><w:num w:numId='2'><w:abstractNumId w:val='1'/></w:num>
             <w:num w:numId='3'><w:abstractNumId w:val='1'/></w:num>
             <w:num w:numId='4'><w:abstractNumId w:val='1'/><w:lvlOverride w:ilvl='0'><w:startOverride w:val='1'/></w:lvlOverride></w:num>",
            level(0, "chineseCountingThousand", "%1、"),
            level(0, "decimal", "%1."),
            level(1, "upperLetter", "%2."),
        ),
    );
    let styles = word_part(
        "styles",
        "<w:style w:styleId='Base'><w:pPr><w:numPr><w:numId w:val='1'/></w:numPr></w:pPr></w:style>
         <w:style w:styleId='Big'><w:basedOn w:val='Base'/></w:style>",
    );
    let heading = |text| paragraph("<w:pStyle w:val='Big'/>", text);
    let body = [
        heading("选择题（每题2分）"),
        item(2, 0, "最小的质数是（ ）"),
        item(2, 1, "1"),
        item(2, 1, "2"),
        item(3, 0, "最小的合数是（ ）"),
        item(3, 1, "4"),
        item(3, 1, "6"),
        heading("简答题（每题5分）"),
        item(4, 0, "什么是质数？"),
        item(4, 0, "什么是合数？"),
    ];
    docx(
        &body.concat(),
        &[("word/numbering.xml", numbering.as_bytes()), ("word/styles.xml", styles.as_bytes())],
    )
}

#[test]
fn automatic_numbers_appear_as_word_shows_them() {
    let paper = paper("misnamed.doc", numbered_paper());
    assert_eq!(outline(&paper), "total 14 | 1[2]o2 2[2]o2 / 1[5] 2[5]");
    assert_eq!(paper.sections[1].title, "二、 简答题（每题5分）");
}

#[test]
fn formulas_symbols_and_blanks_are_readable() {
    let m = |text: &str| format!("<m:r><m:t>{text}</m:t></m:r>");
    let field = |kind: &str| format!("<w:r><w:fldChar w:fldCharType='{kind}'/></w:r>");
    let pieces = [
        run("", "1. 求"),
        format!(
            "<m:oMath><m:f><m:num>{}</m:num><m:den><m:rad><m:deg/><m:e>{}</m:e></m:rad></m:den></m:f></m:oMath>",
            m("x+1"),
            m("2")
        ),
        "<w:r><w:sym w:font='Symbol' w:char='F0A3'/></w:r>".to_owned(),
        run("<w:rFonts w:ascii='Symbol'/>", "p"),
        run("<w:vertAlign w:val='superscript'/>", "2"),
        run("", "，H"),
        run("<w:vertAlign w:val='subscript'/>", "2"),
        run("<w:u w:val='single'/>", "    "),
        field("begin") + r"<w:r><w:instrText>eq \f(1,\r(3))</w:instrText></w:r>" + &field("end"),
        "<w:r><w:object><v:imagedata r:id='x'/><o:OLEObject ProgID='Equation.DSMT4'/></w:object></w:r>"
            .to_owned(),
    ];
    let paper = paper("math.docx", docx(&format!("<w:p>{}</w:p>", pieces.concat()), &[]));
    assert_eq!(texts(&paper), ["求(x+1)/√2≤π²，H₂____1/√3⟦ƒ⟧"]);
    assert_eq!(paper.warnings, [PaperWarning::UnreadableFormulas { count: 1 }]);
}

#[test]
fn a_text_box_is_read_once_and_pictures_stay_with_their_question() {
    let text_box = format!("<w:txbxContent>{}</w:txbxContent>", paragraph("", "电源电压恒定"));
    let body = format!(
        "{}<w:p><w:r><mc:AlternateContent><mc:Choice>{text_box}</mc:Choice><mc:Fallback>{text_box}</mc:Fallback></mc:AlternateContent>
         <a:blip r:embed='p'/></w:r>{}</w:p>",
        paragraph("", "1. 什么是电阻？"),
        run("", "2. 如图，求电流。"),
    );
    let links = b"<Relationships><Relationship Id='p' Target='media/a.png'/></Relationships>";
    let paper =
        paper("box.docx", docx(&body, &[("word/_rels/document.xml.rels", links), ("word/media/a.png", PNG)]));
    assert_eq!(texts(&paper), ["什么是电阻？", "如图，求电流。\n电源电压恒定"]);
    assert_eq!(paper.sections[0].questions[1].pictures, [0]);
    assert_eq!(paper.pictures[0].media_type, "image/png");
}

#[test]
fn questions_options_and_keys_may_stand_in_tables() {
    let listed = table(&[
        &["Q.No", "Question", "Marks", "CO"],
        &["1", "Define entropy.", "2", "CO1"],
        &["2", "Consider an ideal gas.\n(a) Find its pressure.\n(b) Find its volume.", "8", "CO2"],
    ]);
    assert_eq!(outline(&paper("listed.docx", docx(&listed, &[]))), "total 10 | 1[2] 2[8]p2");

    let body = [
        table(&[&["得分\n评卷人", "一、选择题（每题3分）"]]),
        table(&[&["题号", "1", "2"], &["答案", "D", "A"]]),
        paragraph("", "1. 最大的行星是（ ）"),
        table(&[&["A. 水星", "B. 金星"], &["C. 火星", "D. 木星"]]),
        paragraph("", "2. 最小的行星是（ ）"),
        table(&[&["A.", "水星", "B.", "金星"]]),
    ];
    assert_eq!(outline(&paper("options.docx", docx(&body.concat(), &[]))), "total 6 | 1[3]o4=D 2[3]o2=A");
}
