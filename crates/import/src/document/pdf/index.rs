//! Measures the streams that merely opening a PDF unpacks: its index, and those that hold its objects.
//!
//! The latter may be encrypted, and only the library can decrypt them. So it first opens the file under an
//! index of our own, which lists no packed object and therefore unpacks nothing.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::sync::LazyLock;

use hayro_interpret::hayro_syntax::Pdf;
use hayro_interpret::hayro_syntax::object::{self, Array, Dict, FromBytes, Object, ObjectIdentifier, Stream};
use regex::bytes::Regex;
use zhupi_domain::file_fault::FileFault;

use super::streams::Total;
use crate::limits;
use crate::source::Reading;

/// A file that was added to may hold several objects under one number, and each takes an opening.
const MOST_OPENINGS: usize = 100;
const GAP: &str = r"(?:[\s\x00]|%[^\r\n]*)";

/// An object that stands in the file itself.
struct Loose<'a> {
    id: ObjectIdentifier,
    offset: usize,
    /// Where its value starts.
    body: usize,
    /// Empty for other kinds of object.
    dict: &'a [u8],
}

pub fn check(file: &[u8]) -> Reading<()> {
    let objects = loose_objects(file)?;
    let indexes = objects.iter().filter(|it| dict(it.dict).contains_key("W"));
    let indexes: Vec<_> = indexes.filter_map(|it| Stream::from_bytes(&file[it.body..])).collect();
    let numbers = containers(&indexes)?;
    let is_container = |it: &&Loose| {
        numbers.contains(&it.id.obj_number)
            || dict(it.dict).get::<object::Name>("Type").is_some_and(|name| &*name == b"ObjStm")
    };
    let mut versions = BTreeMap::<_, Vec<_>>::new();
    objects.iter().filter(is_container).for_each(|it| versions.entry(it.id).or_default().push(it));
    let rounds = versions.values().map(Vec::len).max().unwrap_or(0);
    // A file that the library has to repair is first read as if it were not encrypted.
    let locks: BTreeSet<_> =
        locks(file, &objects, &indexes).take(100 * MOST_OPENINGS).chain([Vec::new()]).collect();
    if rounds * locks.len() > MOST_OPENINGS {
        return Err(FileFault::TooIntricate);
    }
    for lock in &locks {
        let (mut total, mut members) = (Total::default(), 0_usize);
        for round in 0..rounds {
            let wanted = || versions.values().filter_map(|all| all.get(round).copied());
            // What needs a password now will need one then.
            let Ok(pdf) = Pdf::new(reindexed(file, objects.iter().chain(wanted()), lock)) else { break };
            for stream in wanted().filter_map(|it| pdf.xref().get::<Stream>(it.id)) {
                total.add(&stream)?;
                members = members.saturating_add(stream.dict().get("N").unwrap_or(0));
                check_count(members)?;
            }
        }
    }
    Ok(())
}

fn check_count(objects: usize) -> Reading<()> {
    if objects > limits::PDF_OBJECTS { Err(FileFault::TooIntricate) } else { Ok(()) }
}

fn dict(bytes: &[u8]) -> Dict<'_> {
    Dict::from_bytes(bytes).unwrap_or_default()
}

/// Only those that can be read: meeting another would make the library index the file anew.
fn loose_objects(file: &[u8]) -> Reading<Vec<Loose<'_>>> {
    static HEAD: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(&format!("(?-u)([0-9]+){GAP}+([0-9]{{1,5}}){GAP}*obj{GAP}*"))
            .expect("the pattern is valid")
    });
    let heads: Vec<_> = HEAD.find_iter(file).take(limits::PDF_OBJECTS + 1).collect();
    check_count(heads.len())?;
    let ends = heads.iter().skip(1).map(|next| next.start()).chain([file.len()]);
    let objects = heads.iter().zip(ends).filter_map(|(head, end)| {
        let body = &file[head.end()..end];
        let dict = if body.starts_with(b"<<") {
            Dict::from_bytes(body)?.data()
        } else {
            Object::from_bytes(body).map(|_| &body[..0])?
        };
        let id = ObjectIdentifier::from_bytes(head.as_bytes())?;
        Some(Loose { id, offset: head.start(), body: head.end(), dict })
    });
    Ok(objects.collect())
}

/// The numbers of the streams in which the `indexes`, which are never encrypted, place other objects.
fn containers(indexes: &[Stream]) -> Reading<HashSet<u32>> {
    const PACKED: u8 = 2;
    let (mut total, mut count, mut numbers) = (Total::default(), 0, HashSet::new());
    for index in indexes {
        total.add(index)?;
        let Some(widths) = index.dict().get::<[u8; 3]>("W") else { continue };
        let [kind, place, rest] = [widths[0].min(1), widths[1], widths[2]].map(usize::from);
        let entries = index.decoded_data().unwrap_or_default();
        let entries = entries.chunks_exact((kind + place + rest).max(1));
        count += entries.len();
        check_count(count)?;
        let number = |entry: &[u8]| entry[1..=place].iter().fold(0, |sum, &byte| sum << 8 | u32::from(byte));
        numbers.extend(entries.filter(|entry| kind == 1 && entry[0] == PACKED).map(number));
    }
    Ok(numbers)
}

/// What each of the file's trailers says of its encryption, as entries for ours.
fn locks<'a>(
    file: &'a [u8],
    objects: &'a [Loose],
    indexes: &'a [Stream<'a>],
) -> impl Iterator<Item = Vec<u8>> {
    static TRAILER: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(&format!("(?-u)trailer{GAP}*")).expect("the pattern is valid"));
    let trailers = TRAILER.split(file).skip(1).map(dict).chain(indexes.iter().map(|it| it.dict().clone()));
    trailers.flat_map(move |trailer| {
        let id = trailer.get::<Array>("ID").and_then(|ids| ids.flex_iter().next::<object::String>());
        let id: String = id.iter().flat_map(|id| id.iter()).map(|byte| format!("{byte:02x}")).collect();
        let settings: Vec<&[u8]> = match trailer.get_ref("Encrypt") {
            Some(link) => objects.iter().filter(|it| it.id == link.into()).map(|it| it.dict).collect(),
            None => trailer.get::<Dict>("Encrypt").iter().map(Dict::data).collect(),
        };
        settings.into_iter().map(move |it| [format!("/ID[<{id}>]/Encrypt ").as_bytes(), it].concat())
    })
}

/// The file with a last index, which has no pages and lists `objects`. Of two with one id, the later counts.
fn reindexed<'a>(file: &[u8], objects: impl Iterator<Item = &'a Loose<'a>>, lock: &[u8]) -> Vec<u8> {
    const ROOT: u32 = i32::MAX as u32;
    let root = format!("\n{ROOT} 0 obj <</Pages {ROOT} 0 R/Kids[]>> endobj\n");
    let entries =
        objects.map(|it| (it.id, it.offset)).chain([(ObjectIdentifier::new(ROOT, 0), file.len() + 1)]);
    let entries: String = entries
        .filter(|(id, _)| id.obj_number <= ROOT)
        .map(|(id, offset)| format!("{} 1\n{offset:010} {:05} n \n", id.obj_number, id.gen_number))
        .collect();
    let index = format!("xref\n{entries}trailer\n<</Root {ROOT} 0 R");
    let end = format!(">>\nstartxref\n{}\n%%EOF", file.len() + root.len());
    [file, root.as_bytes(), index.as_bytes(), lock, end.as_bytes()].concat()
}
