//! HTML as lines: web pages saved by Word, and the text of questions in exchange files.

use zhupi_domain::file_fault::FileFault;

use super::numbering::{Level, List, Number, Numbering};
use super::symbols::Script;
use super::writer::{ParagraphWriter, RunStyle};
use super::{Document, Extras, Line, Purpose, from_base64};
use crate::limits;
use crate::source::{Reading, check_bulk};

/// Each takes some memory to the end. Further ones have no numbers.
const NUMBERED_LISTS: usize = 50_000;

pub fn read(html: &str, purpose: Purpose) -> Reading<Document> {
    if html.bytes().filter(|&byte| byte == b'<').count() > limits::HTML_TAGS {
        return Err(FileFault::TooIntricate);
    }
    check_bulk(markup().split(html).map(|text| text.trim().len()).sum())?;
    let mut extras = Extras::default();
    let lines = lines_for(purpose, html, &mut extras, &mut |_, extras| extras.keep_picture(None));
    Ok(Document { lines, extras })
}

/// Keeps the picture at a link, if the file holds it.
pub type FindPicture<'a> = dyn FnMut(&str, &mut Extras) -> Option<usize> + 'a;

/// Keeps the picture that `link` names or holds.
pub fn picture(link: &str, extras: &mut Extras, find: &mut FindPicture) -> Option<usize> {
    match link.strip_prefix("data:").and_then(|data| data.split_once(";base64,")) {
        Some((_, data)) => extras.keep_picture(from_base64(data).as_deref()),
        None => find(link, extras),
    }
}

pub fn lines(html: &str, extras: &mut Extras, find: &mut FindPicture) -> Vec<Line> {
    lines_for(Purpose::Paper, html, extras, find)
}

/// What is not text. A tag gives its slash, its name and its attributes.
pub fn markup() -> &'static regex::Regex {
    pattern!(
        r"(?isx) <!--.*?(?:-->|$)
        | <(?:script|style|head|annotation)[\s>].*?(?:</(?:script|style|head|annotation)>|$)
        | <[!?][^<>]*> | <(/?)([a-z][a-z0-9:]*)((?:\s[^<>]*)?)/?>"
    )
}

/// Tolerates the unclosed tags that editors leave.
fn lines_for(purpose: Purpose, html: &str, extras: &mut Extras, find: &mut FindPicture) -> Vec<Line> {
    let mut page = Page { purpose, writer: ParagraphWriter::new(purpose), state: State::default() };
    let mut position = 0;
    for found in markup().captures_iter(html) {
        let whole = found.get_match();
        page.text(&html[position..whole.start()]);
        position = whole.end();
        let Some(name) = found.get(2) else { continue };
        match name.as_str().to_lowercase().as_str() {
            "img" => {
                page.writer.picture(attribute(&found[3], "src").and_then(|link| picture(&link, extras, find)))
            }
            name => page.tag(name, found[1].is_empty(), &found[3]),
        }
    }
    page.text(&html[position..]);
    page.end_paragraph();
    page.state.lines
}

pub fn attribute(attributes: &str, name: &str) -> Option<String> {
    let mut all = pattern!(r#"([A-Za-z-]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+))"#).captures_iter(attributes);
    let (_, [_, value]) = all.find(|found| found[1].eq_ignore_ascii_case(name))?.extract();
    Some(html_escape::decode_html_entities(value).into_owned())
}

struct Page {
    purpose: Purpose,
    writer: ParagraphWriter,
    state: State,
}

#[derive(Default)]
struct State {
    lines: Vec<Line>,
    style: RunStyle,
    has_text: bool,
    preformatted: bool,
    in_cell: bool,
    heading: bool,
    numbering: Numbering,
    open_lists: Vec<u32>,
    number: Option<Number>,
}

impl Page {
    fn text(&mut self, raw: &str) {
        if self.state.preformatted {
            for (index, line) in html_escape::decode_html_entities(raw).split('\n').enumerate() {
                if index > 0 {
                    self.writer.line_break();
                }
                self.writer.plain(line);
            }
            return;
        }
        let collapsed = pattern!(r"[ \t\r\n]+").replace_all(raw, " ");
        let text = if self.state.has_text { &collapsed } else { collapsed.trim_start_matches(' ') };
        self.state.has_text |= !text.is_empty();
        self.writer.text(&html_escape::decode_html_entities(text), self.state.style);
    }

    fn tag(&mut self, name: &str, opens: bool, attributes: &str) {
        let script = |script| if opens { script } else { Script::Baseline };
        match name {
            "sup" => self.state.style.script = script(Script::Raised),
            "sub" => self.state.style.script = script(Script::Lowered),
            "u" => self.state.style.underlined = opens,
            "br" => self.end_paragraph(),
            "td" | "th" => {
                if opens && self.state.has_text {
                    self.writer.plain("\t");
                }
                self.state.in_cell = opens;
            }
            "p" | "div" if self.state.in_cell && !opens => self.writer.plain(" "),
            "p" | "div" if self.state.in_cell => {}
            "p" | "div" | "tr" | "table" | "blockquote" | "hr" | "pre" | "li" | "ol" | "ul" | "prompt"
            | "h1" | "h2" | "h3" | "h4" | "h5" | "h6" => {
                self.end_paragraph();
                self.state.enter_block(name, opens, attributes);
            }
            _ => {}
        }
    }

    fn end_paragraph(&mut self) {
        let state = &mut self.state;
        let writer = std::mem::replace(&mut self.writer, ParagraphWriter::new(self.purpose));
        let number = if std::mem::take(&mut state.has_text) { state.number.take() } else { None };
        let lines = writer.finish(number, state.heading).into_iter().filter(|line| !line.is_blank());
        state.lines.extend(lines.map(|line| Line { code: state.preformatted, ..line }));
    }
}

impl State {
    fn enter_block(&mut self, name: &str, opens: bool, attributes: &str) {
        match name {
            "pre" => self.preformatted = opens,
            "ol" | "ul" if !opens => drop(self.open_lists.pop()),
            "ol" if self.numbering.lists.len() < NUMBERED_LISTS => {
                let format = match attribute(attributes, "type").as_deref() {
                    Some("A") => "upperLetter",
                    Some("a") => "lowerLetter",
                    Some("I") => "upperRoman",
                    Some("i") => "lowerRoman",
                    _ => "decimal",
                };
                let start = attribute(attributes, "start").and_then(|start| start.parse().ok()).unwrap_or(1);
                let id = self.numbering.lists.len() as u32;
                let mut list = List { definition: id, ..List::default() };
                list.levels[0] =
                    Some(Level { start, format: format.into(), template: "%1.".into(), legal: false });
                self.numbering.lists.insert(id, list);
                self.open_lists.push(id);
            }
            "ol" | "ul" => self.open_lists.push(u32::MAX),
            "li" if opens => self.number = self.open_lists.last().and_then(|id| self.numbering.next(*id, 0)),
            _ if name.starts_with('h') && name != "hr" => self.heading = opens,
            _ => {}
        }
    }
}
