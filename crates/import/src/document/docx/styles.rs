//! What a paragraph takes from `styles.xml` and `numbering.xml`.

use std::collections::HashMap;

use roxmltree::Node;

use super::{is_on, optional_part};
use crate::archive::Archive;
use crate::document::numbering::{LEVELS, Level, List, Number, Numbering};
use crate::source::Reading;
use crate::xml::{self, Element};

/// Word numbers its lists in 16 bits.
const LISTS: usize = 1 << 16;

#[derive(Default)]
struct Style {
    based_on: Option<String>,
    list: Option<u32>,
    depth: Option<usize>,
    heading: bool,
}

impl Style {
    fn of(properties: Option<Node>) -> Self {
        let Some(properties) = properties else { return Self::default() };
        let numbering = properties.child("numPr");
        Self {
            based_on: properties.setting("pStyle").map(str::to_owned),
            list: numbering.and_then(|numbering| numbering.setting("numId")?.parse().ok()),
            depth: numbering.and_then(|numbering| numbering.setting("ilvl")?.parse().ok()),
            heading: properties.setting("outlineLvl").is_some_and(|level| level != "9"),
        }
    }
}

#[derive(Default)]
pub struct Styles {
    styles: HashMap<String, Style>,
    numbering: Numbering,
}

impl Styles {
    pub fn read(archive: &Archive) -> Reading<Self> {
        let mut this = Self::default();
        let text = optional_part(archive, "word/styles.xml")?;
        for node in xml::parse(&text)?.root_element().all("style") {
            let mut style = Style::of(node.child("pPr"));
            style.based_on = node.setting("basedOn").map(str::to_owned);
            style.heading |=
                node.setting("name").is_some_and(|name| name.to_lowercase().starts_with("heading"));
            this.styles.insert(node.attr("styleId").unwrap_or_default().to_owned(), style);
        }
        let text = optional_part(archive, "word/numbering.xml")?;
        this.read_lists(xml::parse(&text)?.root_element());
        Ok(this)
    }

    fn read_lists(&mut self, root: Node) {
        let mut definitions = HashMap::new();
        let mut linked = HashMap::new();
        for node in root.all("abstractNum").take(LISTS) {
            let Some(definition) = node.attr("abstractNumId").and_then(|id| id.parse().ok()) else {
                continue;
            };
            let mut list = List { definition, ..List::default() };
            for (depth, level) in by_depth(node, "lvl") {
                list.levels[depth] = Some(read_level(level));
                if let Some(style) = level.setting("pStyle").and_then(|id| self.styles.get_mut(id)) {
                    style.depth = Some(depth);
                }
            }
            linked.extend(node.setting("styleLink").map(|style| (style, list.clone())));
            definitions.insert(definition, (list, node.setting("numStyleLink")));
        }
        for node in root.all("num").take(LISTS) {
            let definition = node.setting("abstractNumId").and_then(|id| definitions.get(&id.parse().ok()?));
            let (Some((own, link)), Some(Ok(id))) = (definition, node.attr("numId").map(str::parse)) else {
                continue;
            };
            let mut list = link.and_then(|style| linked.get(style)).unwrap_or(own).clone();
            for (depth, change) in by_depth(node, "lvlOverride") {
                list.restarts[depth] = change.setting("startOverride").and_then(|start| start.parse().ok());
                if let Some(level) = change.child("lvl") {
                    list.levels[depth] = Some(read_level(level));
                }
            }
            self.numbering.lists.insert(id, list);
        }
    }

    /// The paragraph's automatic number, and whether it is a heading.
    pub fn count_paragraph(&mut self, properties: Option<Node>) -> (Option<Number>, bool) {
        let own = Style::of(properties);
        let chain = std::iter::successors(Some(&own), |style| self.styles.get(style.based_on.as_ref()?));
        let chain: Vec<&Style> = chain.take(20).collect();
        let depth = chain.iter().find_map(|style| style.depth).unwrap_or(0);
        let number = chain.iter().find_map(|style| style.list).and_then(|id| self.numbering.next(id, depth));
        (number, chain.iter().any(|style| style.heading))
    }
}

fn by_depth<'a>(parent: Node<'a, 'a>, name: &'a str) -> impl Iterator<Item = (usize, Node<'a, 'a>)> {
    parent
        .all(name)
        .filter_map(|node| Some((node.attr("ilvl")?.parse().ok().filter(|depth| *depth < LEVELS)?, node)))
}

fn read_level(node: Node) -> Level {
    let brief = |text: &str| text.chars().take(100).collect();
    Level {
        start: node.setting("start").and_then(|start| start.parse().ok()).unwrap_or(0),
        format: node
            .below("numFmt")
            .last()
            .and_then(|format| format.attr("val"))
            .map(brief)
            .unwrap_or_default(),
        template: node.setting("lvlText").map(brief).unwrap_or_default(),
        legal: is_on(node, "isLgl"),
    }
}
