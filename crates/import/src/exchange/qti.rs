//! QTI packages, and what versions 1.2 and 2.1 share.

use std::collections::HashSet;

use roxmltree::Node;
use zhupi_domain::file_fault::FileFault;
use zhupi_domain::paper::Paper;

use super::{Bank, qti1, qti2};
use crate::archive::{Archive, resolve};
use crate::document::Extras;
use crate::files::natural_key;
use crate::source::{Reading, decode};
use crate::xml::{self, Element};

/// Where an item's links start from. A lone XML file has no archive.
pub struct Place<'a> {
    pub archive: Option<&'a Archive<'a>>,
    pub entry: &'a str,
}

impl Place<'_> {
    /// Exporters prefix links with their own base folders, so the end of the path decides when the whole fails.
    pub fn picture(&self, link: &str, extras: &mut Extras) -> Option<usize> {
        let link = unescape_link(link);
        let link = link.rsplit('$').next().unwrap_or(&link).trim_start_matches('/');
        let exact = resolve(self.entry, link);
        let ending = format!("/{link}");
        let by_ending = self.archive.filter(|archive| !archive.contains(&exact));
        let name = by_ending
            .and_then(|archive| archive.names().find(|name| name.ends_with(&ending)))
            .unwrap_or(&exact);
        extras.keep_named(name, || self.archive?.bytes(name).ok())
    }
}

pub fn unescape_link(link: &str) -> String {
    let path = link.split('?').next().unwrap_or(link);
    let escaped = pattern!("(%[0-9A-Fa-f]{2})+").replace_all(path, |run: &regex::Captures| {
        decode(&run[0].split('%').filter_map(|code| u8::from_str_radix(code, 16).ok()).collect::<Vec<_>>())
    });
    escaped.into_owned()
}

/// Adds the items of a QTI file. False if it is something else.
pub(super) fn read_items(root: Node, place: &Place, bank: &mut Bank) -> Reading<bool> {
    match root.name() {
        "questestinterop" => qti1::read(root, place, bank)?,
        "assessmentItem" => qti2::read(root, place, bank)?,
        _ => return Ok(false),
    }
    Ok(true)
}

/// Items come in the order of the package's test, then of its manifest, then of their names.
pub fn read_package(archive: &Archive) -> Reading<Paper> {
    let mut bank = Bank::default();
    let (mut tested, mut listed, mut found) = (Vec::new(), Vec::new(), Vec::new());
    for entry in archive.names().filter(|name| pattern!(r"(?i)\.(xml|qti|dat)$").is_match(name)) {
        let text = archive.text(entry)?;
        if pattern!(r"<([A-Za-z0-9]+:)?(questestinterop|assessmentItem)[\s>]").is_match(&text) {
            found.push(entry);
        } else if pattern!(r"<([A-Za-z0-9]+:)?(manifest|assessmentTest)[\s>]").is_match(&text) {
            let tree = xml::parse(&text)?;
            let root = tree.root_element();
            let target = |node: Node| node.attr("href").map(|link| resolve(entry, &unescape_link(link)));
            for item in root.below("assessmentItemRef") {
                let section = item.parent().and_then(|section| section.attr("title")).unwrap_or_default();
                tested.extend(target(item).map(|entry| (entry, section.chars().take(500).collect())));
            }
            listed.extend(root.below("file").filter_map(target));
            if let Some(title) = root.attr("title") {
                bank.paper.title = title.to_owned();
            }
        }
    }
    if found.is_empty() {
        return Err(FileFault::UnsupportedFormat);
    }
    found.sort_by_cached_key(|name| natural_key(name));
    let mut unread: HashSet<&str> = found.iter().copied().collect();
    let rest =
        listed.into_iter().chain(found.into_iter().map(str::to_owned)).map(|entry| (entry, String::new()));
    for (entry, section) in tested.into_iter().chain(rest) {
        if unread.remove(entry.as_str()) {
            bank.section = section;
            read_items(
                xml::parse(&archive.text(&entry)?)?.root_element(),
                &Place { archive: Some(archive), entry: &entry },
                &mut bank,
            )?;
        }
    }
    Ok(bank.into_paper())
}
