//! Word's .docx: the body as it reads with every tracked change accepted.

mod math;
mod styles;

use std::collections::HashMap;

use roxmltree::Node;

use self::styles::Styles;
use super::fields::{Fields, is_equation_program};
use super::symbols::{Font, Script};
use super::writer::{ParagraphWriter, RunStyle};
use super::{Document, Extras, Line, Purpose, table};
use crate::archive::{Archive, resolve};
use crate::limits;
use crate::source::{Reading, check_bulk, check_lines, damaged};
use crate::xml::{self, Element};

pub fn main_part<'a>(archive: &'a Archive) -> Option<&'a str> {
    archive.names().find(|name| pattern!(r"^word/document[0-9]*\.xml$").is_match(name))
}

pub fn read(archive: &Archive, purpose: Purpose) -> Reading<Document> {
    let part = main_part(archive).ok_or_else(|| damaged("word/document.xml is missing"))?;
    let text = archive.text(part)?;
    let tree = xml::parse(&text)?;
    let body = tree.root_element().child("body").ok_or_else(|| damaged("the document has no body"))?;
    check_bulk(body.descendants().filter(is_run_text).filter_map(|node| node.text()).map(str::len).sum())?;
    check_lines(body.below("p").count(), limits::LINES)?;
    let mut reader = Reader {
        archive,
        purpose,
        links: links(archive, part)?,
        styles: Styles::read(archive)?,
        fields: Fields::default(),
        extras: Extras::default(),
    };
    let lines = reader.blocks(body);
    Ok(Document { lines, extras: reader.extras })
}

fn is_run_text(node: &Node) -> bool {
    matches!(node.name(), "t" | "instrText")
}

fn links(archive: &Archive, part: &str) -> Reading<HashMap<String, String>> {
    let name = format!("{}.rels", part.replace("word/", "word/_rels/"));
    let text = optional_part(archive, &name)?;
    let tree = xml::parse(&text)?;
    let link = |node: Node| Some((node.attr("Id")?.to_owned(), resolve(part, node.attr("Target")?)));
    Ok(tree.root_element().all("Relationship").filter_map(link).collect())
}

fn optional_part(archive: &Archive, name: &str) -> Reading<String> {
    if archive.contains(name) { archive.text(name) } else { Ok("<none/>".to_owned()) }
}

fn is_on(properties: Node, name: &str) -> bool {
    properties
        .child(name)
        .is_some_and(|flag| !matches!(flag.attr("val"), Some("0" | "false" | "off" | "none")))
}

/// The children called `name`, also inside content controls and other wrappers.
fn unwrapped<'a>(parent: Node<'a, 'a>, name: &str) -> Vec<Node<'a, 'a>> {
    let children = parent.children().filter(Node::is_element);
    children
        .flat_map(|child| if child.name() == name { vec![child] } else { unwrapped(child, name) })
        .collect()
}

struct Reader<'a> {
    archive: &'a Archive<'a>,
    purpose: Purpose,
    links: HashMap<String, String>,
    styles: Styles,
    fields: Fields,
    extras: Extras,
}

impl Reader<'_> {
    fn blocks(&mut self, parent: Node) -> Vec<Line> {
        let mut lines = Vec::new();
        let mut writer = ParagraphWriter::new(self.purpose);
        let last = parent.all("p").last();
        for node in parent.children() {
            match node.name() {
                "p" => {
                    let properties = node.child("pPr");
                    if properties.is_some_and(|properties| is_on(properties, "pageBreakBefore")) {
                        writer.start_page();
                    }
                    self.inline(node, RunStyle::default(), &mut writer);
                    // A deleted paragraph mark joins this paragraph to the next.
                    let mark = properties.and_then(|properties| properties.child("rPr"));
                    if Some(node) == last
                        || !mark.is_some_and(|mark| is_on(mark, "del") || is_on(mark, "moveFrom"))
                    {
                        let (number, heading) = self.styles.count_paragraph(properties);
                        let full = std::mem::replace(&mut writer, ParagraphWriter::new(self.purpose));
                        lines.extend(full.finish(number, heading));
                        if properties.is_some_and(|properties| properties.child("sectPr").is_some()) {
                            writer.start_page();
                        }
                    }
                }
                "tbl" => {
                    let kept =
                        |row: &Node| !row.child("trPr").is_some_and(|properties| is_on(properties, "del"));
                    let rows = unwrapped(node, "tr").into_iter().filter(kept);
                    let rows = rows
                        .map(|row| unwrapped(row, "tc").into_iter().map(|cell| self.blocks(cell)).collect());
                    let rows = rows.collect();
                    lines.extend(table::flatten(rows, self.purpose));
                }
                "del" | "moveFrom" | "Fallback" => {}
                _ => lines.extend(self.blocks(node)),
            }
        }
        lines
    }

    fn inline(&mut self, parent: Node, style: RunStyle, writer: &mut ParagraphWriter) {
        for node in parent.children().filter(Node::is_element) {
            match node.name() {
                // `Fallback` repeats a drawing for old readers; `rt` is the pinyin above a character.
                "pPr" | "rPr" | "del" | "moveFrom" | "Fallback" | "rt" | "sdtPr" => {}
                "r" => match node.child("rPr") {
                    Some(properties) if is_on(properties, "vanish") => {}
                    properties => self.inline(node, properties.map(run_style).unwrap_or_default(), writer),
                },
                "t" => writer.text(&node.content(), style),
                "instrText" => self.fields.write(&node.content(), style, writer),
                "tab" | "ptab" => writer.text("\t", style),
                "br" if node.attr("type") == Some("page") => writer.page_break(),
                "br" | "cr" => writer.line_break(),
                "noBreakHyphen" => writer.text("-", style),
                "sym" => {
                    let code = node.attr("char").and_then(|code| u32::from_str_radix(code, 16).ok());
                    let font = Font::named(node.attr("font").unwrap_or_default());
                    let text: String = code.and_then(char::from_u32).into_iter().collect();
                    self.fields.write(&text, RunStyle { font, ..style }, writer);
                }
                "fldChar" => match node.attr("fldCharType") {
                    Some("begin") => self.fields.begin(),
                    Some("separate") => self.fields.separate(),
                    _ => self.fields.end(writer, &mut self.extras),
                },
                "oMath" => writer.plain(&math::text(node)),
                "txbxContent" => writer.text_box(self.blocks(node)),
                "object" | "pict" if self.fields.in_equation_object() => {}
                "object" | "pict"
                    if node
                        .all("OLEObject")
                        .filter_map(|object| object.attr("ProgID"))
                        .any(is_equation_program) =>
                {
                    writer.unreadable_formula(&mut self.extras);
                }
                "blip" | "imagedata" => {
                    if let Some(id) = ["embed", "link", "id"].iter().find_map(|name| node.attr(name)) {
                        let name = self.links.get(id).map_or(id, String::as_str);
                        writer.picture(self.extras.keep_named(name, || self.archive.bytes(name).ok()));
                    }
                }
                _ => self.inline(node, style, writer),
            }
        }
    }
}

fn run_style(properties: Node) -> RunStyle {
    RunStyle {
        script: match properties.setting("vertAlign") {
            Some("superscript") => Script::Raised,
            Some("subscript") => Script::Lowered,
            _ => Script::Baseline,
        },
        underlined: is_on(properties, "u"),
        font: properties
            .child("rFonts")
            .and_then(|fonts| fonts.attr("ascii"))
            .map(Font::named)
            .unwrap_or_default(),
    }
}
