//! One file with many essays under name headings.
//!
//! A single essay has lines that look like such headings too: subheadings, a signature, classmates
//! described one by one. So the file is cut only where its headings agree in form and start at its top.

use std::collections::HashSet;
use std::ops::Range;

use super::author::{Author, Evidence};
use super::name_line::NameLine;
use crate::document::Line;
use crate::names::{Roster, comparable};

/// Fewer characters than this under a name are a date or a postscript.
const BODY: usize = 10;
/// A name in another form than the rest starts an essay only between texts this long.
const ESSAY: usize = 150;

pub struct Part {
    /// `None` where the file's own name has to do.
    pub author: Option<Author>,
    /// The lines that name the pupil, and are no part of the text.
    pub heading: Range<usize>,
    pub title: Option<String>,
    pub lines: Range<usize>,
}

struct Heading {
    /// With the lines of other fields beside it.
    lines: Range<usize>,
    pupil: NameLine,
    form: Form,
}

/// From the weakest sign of a heading to the strongest.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Form {
    Alone,
    /// In a heading style, or at the top of a page.
    SetApart,
    Numbered,
    Certain,
}

/// `lines` holds no blank ones. `file` is what the file's name says, and `file_name` that name.
pub fn parts(lines: &[Line], file: &Author, file_name: &str, roster: &Roster) -> Vec<Part> {
    let found = candidates(lines, roster);
    let names_no_one = file.evidence < Evidence::NamedFolder;
    let mut pupils = found.iter().filter(|heading| heading.pupil.certain || heading.pupil.on_roster);
    let signed = pupils.next().filter(|first| {
        names_no_one && first.lines.start < 3 && pupils.all(|other| other.pupil.name == first.pupil.name)
    });
    let author = signed.map(|heading| {
        Author::stated(heading.pupil.number.clone().or(file.number.clone()), heading.pupil.name.clone())
    });
    let whole = Part { author, heading: 0..0, title: None, lines: 0..lines.len() };
    let headings = chosen(found, lines);
    let starts = starts(&headings, lines);
    if !is_collection(&headings, &starts, lines, file, file_name, roster) {
        return vec![whole];
    }
    // Prose above the first name may be the task, or an essay whose name was forgotten.
    let front = has_prose(&lines[..starts[0]]).then(|| Part {
        author: None,
        heading: 0..0,
        title: None,
        lines: 0..starts[0],
    });
    let ends = starts.iter().skip(1).copied().chain([lines.len()]);
    let essays = headings.into_iter().zip(starts.iter().zip(ends)).map(|(heading, (&start, end))| Part {
        author: Some(Author::stated(heading.pupil.number, heading.pupil.name)),
        heading: heading.lines,
        title: heading.pupil.title,
        lines: start..end,
    });
    front.into_iter().chain(essays).collect()
}

fn candidates(lines: &[Line], roster: &Roster) -> Vec<Heading> {
    let parsed: Vec<_> = lines.iter().map(|line| NameLine::parse(&line.text, roster)).collect();
    let fields = |index: usize| parsed.get(index)?.as_ref().filter(|line| line.name.is_empty());
    let mut found: Vec<Heading> = Vec::new();
    for (index, pupil) in parsed.iter().enumerate() {
        let Some(mut pupil) = pupil.clone().filter(|pupil| !pupil.name.is_empty()) else { continue };
        let floor = found.last().map_or(0, |last| last.lines.end);
        let start = (floor..index).rev().take_while(|&above| fields(above).is_some()).last().unwrap_or(index);
        let id_in = |range: Range<usize>| range.filter_map(fields).find_map(|line| line.number.clone());
        pupil.number = pupil.number.or(id_in(start..index));
        let is_own = |&below: &usize| {
            fields(below).is_some_and(|line| pupil.number.is_none() || line.number.is_none())
        };
        let end = (index + 1..).take_while(is_own).take(2).last().unwrap_or(index) + 1;
        pupil.number = pupil.number.or(id_in(index + 1..end));
        let opens_page = |line: usize| line == 0 || lines[line].starts_page;
        let under_title =
            start > 0 && is_title(&lines[start - 1]) && (opens_page(start - 1) || lines[start - 1].heading);
        let form = match () {
            () if pupil.certain => Form::Certain,
            () if pupil.number.is_some() => Form::Numbered,
            () if lines[index].heading || opens_page(start) || under_title => Form::SetApart,
            () if pupil.on_roster || lines.get(end).is_some_and(is_title) => Form::Alone,
            () => continue,
        };
        // Straight under a name stands the essay's title, however much it looks like a name.
        let is_its_title = floor == start && !found.is_empty() && form <= Form::SetApart && !pupil.on_roster;
        if !is_its_title {
            found.push(Heading { lines: start..end, pupil, form });
        }
    }
    found
}

/// The headings of the strongest form that names two pupils, and any other that can only be a further pupil's.
fn chosen(found: Vec<Heading>, lines: &[Line]) -> Vec<Heading> {
    let names = |form: Form| -> HashSet<_> {
        found.iter().filter(|heading| heading.form >= form).map(Heading::identity).collect()
    };
    let forms = [Form::Certain, Form::Numbered, Form::SetApart, Form::Alone];
    let Some(form) = forms.into_iter().find(|&form| names(form).len() > 1) else { return Vec::new() };
    let mut taken: HashSet<String> = names(form).into_iter().map(|(name, _)| name).collect();
    let ends: Vec<usize> = found.iter().skip(1).map(|next| next.lines.start).chain([lines.len()]).collect();
    let mut headings: Vec<Heading> = Vec::new();
    for (heading, end) in found.into_iter().zip(ends) {
        let (name, number) = heading.identity();
        let last = headings.last();
        let signs_last = last
            .map(Heading::identity)
            .is_some_and(|last| last.0 == name && (number.is_none() || last.1 == number));
        let is_further = || {
            let follows_essay =
                last.is_none_or(|last| holds_essay(&lines[last.lines.end..heading.lines.start]));
            let is_pupil = heading.pupil.on_roster || heading.form >= Form::SetApart;
            is_pupil && follows_essay && holds_essay(&lines[heading.lines.end..end]) && !taken.contains(&name)
        };
        if !signs_last && (heading.form >= form || is_further()) {
            taken.insert(name);
            headings.push(heading);
        }
    }
    headings
}

/// Where each essay begins: at its title, if titles stand above the names.
fn starts(headings: &[Heading], lines: &[Line]) -> Vec<usize> {
    let floors = std::iter::once(0).chain(headings.iter().map(|heading| heading.lines.end));
    let titles: Vec<Option<usize>> = headings
        .iter()
        .zip(floors)
        .map(|(heading, floor)| {
            let above = (floor..heading.lines.start).last()?;
            let is_own = is_title(&lines[above]) && !lines[heading.lines.start].starts_page;
            (is_own && (floor > 0 || !names_collection(&lines[above].text))).then_some(above)
        })
        .collect();
    let is_the_custom = titles.iter().flatten().count() * 3 > titles.len() * 2;
    let start = |(heading, title): (&Heading, Option<usize>)| {
        title.filter(|&title| is_the_custom || lines[title].starts_page).unwrap_or(heading.lines.start)
    };
    headings.iter().zip(titles).map(start).collect()
}

fn is_collection(
    headings: &[Heading],
    starts: &[usize],
    lines: &[Line],
    file: &Author,
    file_name: &str,
    roster: &Roster,
) -> bool {
    let ends = starts.iter().skip(1).copied().chain([lines.len()]);
    let bodies: Vec<usize> =
        headings.iter().zip(ends).map(|(heading, end)| length(&lines[heading.lines.end..end])).collect();
    if bodies.iter().filter(|&&body| body >= BODY).count() < 2 {
        return false;
    }
    let front = &lines[..starts[0]];
    let most = |test: &dyn Fn(&Heading) -> bool| {
        headings.iter().filter(|heading| test(heading)).count() * 2 > headings.len()
    };
    let is_certain = most(&|heading| heading.form == Form::Certain);
    let on_roster = most(&|heading| heading.pupil.on_roster);
    let is_announced = names_collection(file_name)
        || front.iter().any(|line| is_title(line) && names_collection(&line.text));
    match file.evidence {
        Evidence::InnerZip
        | Evidence::NamedFileWithId
        | Evidence::Roster
        | Evidence::RosterWithId
        | Evidence::Moodle => false,
        // With nothing under the last name, the names are signatures and would go to the wrong essays.
        _ if has_prose(front) => (is_certain || on_roster && is_announced) && bodies.last() >= Some(&ESSAY),
        _ if is_certain => true,
        Evidence::NamedFile | Evidence::NamedFolderWithId | Evidence::FileWithId if !is_announced => false,
        _ if !on_roster && !roster.is_empty() && !is_announced => false,
        // Under an essay's own title, names are its subheadings unless they have a page each, or are too many and too long.
        _ => {
            front.is_empty()
                || is_announced
                || headings[1..].iter().all(|heading| lines[heading.lines.start].starts_page)
                || on_roster && bodies.len() > 3 && bodies.iter().sum::<usize>() >= 2 * ESSAY * bodies.len()
        }
    }
}

impl Heading {
    fn identity(&self) -> (String, Option<String>) {
        (comparable(&self.pupil.name), self.pupil.number.clone())
    }
}

fn names_collection(text: &str) -> bool {
    pattern!(r"(?i)全班|[0-9一二三四五六七八九十)）]班|年级|[合文]集|汇[总编]|作文选|学生(作文|习作)|\b(essays|class [0-9])")
        .is_match(text)
}

fn is_title(line: &Line) -> bool {
    let text = line.text.trim();
    let ends_or_dates =
        pattern!(r"[。，：:,.；”]$|[0-9一二三四五六七八九十]\s*[年月]|[0-9][./-][0-9]|^(此致|敬礼)");
    !text.is_empty()
        && text.chars().count() <= if text.is_ascii() { 60 } else { 20 }
        && !ends_or_dates.is_match(text)
}

fn has_prose(lines: &[Line]) -> bool {
    lines
        .iter()
        .any(|line| line.text.contains('。') || line.text.chars().count() > 60 || !line.pictures.is_empty())
}

fn holds_essay(lines: &[Line]) -> bool {
    length(&lines[..lines.len().min(ESSAY)]) >= ESSAY
}

/// A photo weighs as much as an essay.
fn length(lines: &[Line]) -> usize {
    lines.iter().map(|line| line.text.chars().count() + line.pictures.len() * 2 * ESSAY).sum()
}
