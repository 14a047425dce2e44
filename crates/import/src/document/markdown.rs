//! Markdown as lines. Formulas between dollar signs and blanks made of underscores stay as typed.

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

use super::{Document, Line, Purpose, html, table};
use crate::source::split_lines;

/// Stand in for characters that Markdown would take as emphasis.
const UNDERSCORE: &str = "\u{E05F}";
const ASTERISK: &str = "\u{E02A}";

pub fn read(text: &str) -> Document {
    let text = split_lines(text).collect::<Vec<_>>().join("\n").replace(r"\_", "_").replace('_', UNDERSCORE);
    let text =
        pattern!(r"([0-9A-Za-z)])\*([0-9A-Za-z(])").replace_all(&text, format!("${{1}}{ASTERISK}${{2}}"));
    let options = Options::ENABLE_TABLES | Options::ENABLE_MATH | Options::ENABLE_YAML_STYLE_METADATA_BLOCKS;
    let mut reader = Reader::default();
    for (event, range) in Parser::new_ext(&text, options).into_offset_iter() {
        reader.read(event, &text[range]);
    }
    reader.end_line();
    reader.document
}

/// The number that a list shows next, and what was typed for its last item.
#[derive(Default)]
struct OpenList {
    next: Option<u64>,
    typed: Option<u64>,
}

#[derive(Default)]
struct Reader {
    document: Document,
    line: Line,
    lists: Vec<OpenList>,
    /// The item's number, until its text comes.
    number: Option<String>,
    rows: Vec<table::Row>,
    in_code: bool,
    hidden: bool,
}

impl Reader {
    fn read(&mut self, event: Event, source: &str) {
        match event {
            Event::Text(_) if self.hidden => {}
            Event::Text(text) | Event::Code(text) => self.write(&text),
            Event::InlineMath(_) | Event::DisplayMath(_) => self.write(source),
            Event::InlineHtml(tag) => match tag.trim_matches(['<', '>', '/', ' ']) {
                "br" => self.end_line(),
                "sup" | "sub" if tag.starts_with("</") => self.write("}"),
                "sup" => self.write("^{"),
                "sub" => self.write("_{"),
                // Anything else in angle brackets is text, such as `List<T>`.
                name if pattern!(r"^(!--|(u|b|i|em|strong|span|font|center|div|p|img|a)(\s|$))")
                    .is_match(name) => {}
                _ => self.write(&tag),
            },
            Event::Start(Tag::HtmlBlock) => {
                let extras = &mut self.document.extras;
                let lines =
                    html::lines(&restored(source), extras, &mut |_, extras| extras.keep_picture(None));
                self.end_line();
                self.document.lines.extend(lines);
            }
            Event::Start(Tag::Image { dest_url, .. }) => {
                let extras = &mut self.document.extras;
                self.line
                    .pictures
                    .extend(html::picture(&dest_url, extras, &mut |_, extras| extras.keep_picture(None)));
                self.hidden = true;
            }
            Event::Start(Tag::MetadataBlock(_)) => self.hidden = true,
            Event::End(TagEnd::Image | TagEnd::MetadataBlock(_)) => self.hidden = false,
            Event::Start(Tag::Heading { .. }) => {
                self.end_line();
                self.line.heading = true;
            }
            Event::Start(Tag::CodeBlock(kind)) => {
                self.end_line();
                // Indented text is more often an option or a part than a program.
                self.in_code = matches!(kind, CodeBlockKind::Fenced(_));
            }
            Event::End(TagEnd::CodeBlock) => {
                self.end_line();
                self.in_code = false;
            }
            Event::Start(Tag::List(next)) => self.lists.push(OpenList { next, typed: None }),
            Event::End(TagEnd::List(_)) => drop(self.lists.pop()),
            Event::Start(Tag::Item) => self.start_item(source),
            Event::Start(Tag::TableHead | Tag::TableRow) => self.rows.push(Vec::new()),
            Event::End(TagEnd::TableCell) => {
                let cell = vec![self.take_line()];
                self.rows.last_mut().into_iter().for_each(|row| row.push(cell.clone()));
            }
            Event::End(TagEnd::Table) => {
                self.document.lines.extend(table::flatten(std::mem::take(&mut self.rows), Purpose::Paper));
            }
            Event::SoftBreak
            | Event::HardBreak
            | Event::Start(Tag::Paragraph | Tag::Table(_))
            | Event::End(TagEnd::Paragraph | TagEnd::Heading(_) | TagEnd::Item) => self.end_line(),
            _ => {}
        }
    }

    /// The typed number counts, unless every item is typed with the same one.
    fn start_item(&mut self, source: &str) {
        self.end_line();
        let marker = pattern!(r"^\s*([0-9]+)([.)])").captures(source);
        let (Some(list), Some(marker)) = (self.lists.last_mut(), marker) else { return };
        let typed = marker[1].parse().ok();
        let shown = if typed == list.typed { list.next } else { typed }.unwrap_or(1);
        *list = OpenList { next: Some(shown + 1), typed };
        self.number = Some(format!("{}{shown}{} ", "  ".repeat(self.lists.len().min(9) - 1), &marker[2]));
    }

    fn write(&mut self, text: &str) {
        for (index, piece) in text.split('\n').enumerate() {
            if index > 0 {
                self.end_line();
            }
            self.line.text.extend(self.number.take());
            self.line.text.push_str(piece);
        }
    }

    fn take_line(&mut self) -> Line {
        let line = std::mem::take(&mut self.line);
        // CommonMark leaves `**（5分）**字` unrendered, because of the punctuation inside.
        let text = if self.in_code {
            line.text
        } else {
            pattern!(r"\*\*(\S[^*]*)\*\*").replace_all(&line.text, "$1").into_owned()
        };
        Line { text: restored(&text), code: self.in_code, ..line }
    }

    fn end_line(&mut self) {
        if !self.rows.is_empty() {
            self.line.text.push(' ');
        } else if !self.line.is_blank() {
            let line = self.take_line();
            self.document.lines.push(line);
        }
    }
}

fn restored(text: &str) -> String {
    text.replace(UNDERSCORE, "_").replace(ASTERISK, "*")
}
