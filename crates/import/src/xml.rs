//! XML within limits, read by local names: producers disagree about namespaces.

use roxmltree::{Document, Node, ParsingOptions};
use zhupi_domain::file_fault::FileFault;

use crate::limits;
use crate::source::{Reading, damaged};

pub fn parse(text: &str) -> Reading<Document<'_>> {
    check_markup(text)?;
    // QTI 1.2 files carry a DOCTYPE. Nothing outside the file is ever fetched.
    let options = ParsingOptions { allow_dtd: true, nodes_limit: limits::XML_NODES, ..Default::default() };
    Document::parse_with_options(text.trim_start(), options).map_err(damaged)
}

/// The parser recurses and expands entities, so both are bounded before it runs.
fn check_markup(text: &str) -> Reading<()> {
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
            let end = tag_end(rest);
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

fn tag_end(tag: &str) -> Option<usize> {
    let mut quote = None;
    tag.bytes().position(|byte| {
        match (quote, byte) {
            (None, b'"' | b'\'') => quote = Some(byte),
            (Some(open), _) if open == byte => quote = None,
            _ => {}
        }
        quote.is_none() && byte == b'>'
    })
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
