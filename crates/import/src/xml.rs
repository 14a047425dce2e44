//! XML within limits, read by local names: producers disagree about namespaces.

use roxmltree::{Document, Node, ParsingOptions};
use zhupi_domain::file_fault::FileFault;

use crate::limits;
use crate::source::{Reading, damaged};

pub fn parse(text: &str) -> Reading<Document<'_>> {
    check_amount(text.as_bytes(), limits::XML_MARKUP)?;
    check_shape(text)?;
    // QTI 1.2 files carry a DOCTYPE. Nothing outside the file is ever fetched.
    let options = ParsingOptions { allow_dtd: true, ..Default::default() };
    Document::parse_with_options(text.trim_start(), options).map_err(damaged)
}

/// A parser sets memory aside for each `<` and `=`, wherever it stands.
pub fn check_amount(markup: &[u8], limit: usize) -> Reading<()> {
    let amount = markup.iter().filter(|byte| matches!(byte, b'<' | b'=')).count();
    if amount > limit { Err(FileFault::TooIntricate) } else { Ok(()) }
}

/// For a part that a library reads. Entities can be defined only before the first element.
pub fn check_no_entities(part: &[u8]) -> Reading<()> {
    let root = part.windows(2).position(|pair| pair[0] == b'<' && pair[1].is_ascii_alphabetic());
    let defines = part[..root.unwrap_or(0)].windows(8).any(|word| word == b"<!ENTITY");
    if defines { Err(FileFault::XmlEntities) } else { Ok(()) }
}

/// A parser recurses, expands entities and compares each attribute with every other.
pub fn check_shape(text: &str) -> Reading<()> {
    let mut depth = 0_usize;
    let mut rest = text;
    while let Some(start) = rest.find('<') {
        rest = &rest[start..];
        if rest.starts_with("<!ENTITY") {
            return Err(FileFault::XmlEntities);
        }
        let opaque = [("<!--", "-->"), ("<![CDATA[", "]]>"), ("<?", "?>"), ("<!", "!")];
        let end = if let Some((_, close)) = opaque.iter().find(|(open, _)| rest.starts_with(open)) {
            rest.find(close)
        } else {
            let end = tag_end(rest)?;
            if rest.starts_with("</") {
                depth = depth.saturating_sub(1);
            } else if end.is_some_and(|end| !rest[..end].ends_with('/')) {
                depth += 1;
            }
            end
        };
        if depth > limits::XML_DEPTH {
            return Err(FileFault::NestedTooDeeply { limit: limits::XML_DEPTH });
        }
        rest = &rest[end.unwrap_or(rest.len())..];
    }
    Ok(())
}

fn tag_end(tag: &str) -> Reading<Option<usize>> {
    let (mut quote, mut attributes) = (None, 0);
    let end = tag.bytes().position(|byte| {
        match (quote, byte) {
            (None, b'"' | b'\'') => (quote, attributes) = (Some(byte), attributes + 1),
            (Some(open), _) if open == byte => quote = None,
            _ => {}
        }
        quote.is_none() && byte == b'>'
    });
    if attributes > limits::XML_ATTRIBUTES_OF_A_TAG && end.is_some() {
        Err(FileFault::TooIntricate)
    } else {
        Ok(end)
    }
}

pub trait Element<'a>: Copy {
    fn name(self) -> &'a str;
    fn attr(self, name: &str) -> Option<&'a str>;
    /// The children of that name.
    fn all(self, name: &str) -> impl Iterator<Item = Self>;
    /// The descendants of that name.
    fn below(self, name: &str) -> impl Iterator<Item = Self>;
    /// All the text inside.
    fn content(self) -> String;

    fn child(self, name: &str) -> Option<Self> {
        self.all(name).next()
    }

    /// Word keeps a property in the `val` attribute of a child.
    fn setting(self, name: &str) -> Option<&'a str> {
        self.child(name)?.attr("val")
    }
}

impl<'a> Element<'a> for Node<'a, 'a> {
    fn name(self) -> &'a str {
        self.tag_name().name()
    }

    fn attr(self, name: &str) -> Option<&'a str> {
        self.attributes().find(|attribute| attribute.name() == name).map(|attribute| attribute.value())
    }

    fn all(self, name: &str) -> impl Iterator<Item = Self> {
        self.children().filter(move |node| node.name() == name)
    }

    fn below(self, name: &str) -> impl Iterator<Item = Self> {
        self.descendants().filter(move |node| node.name() == name)
    }

    fn content(self) -> String {
        self.descendants().filter(Node::is_text).filter_map(|node| node.text()).collect()
    }
}
