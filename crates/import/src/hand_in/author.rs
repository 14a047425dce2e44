//! Whose a file is, by its name and those of the folders and zips around it.

use std::path::Path;

use crate::names::{Roster, comparable, id_pattern, is_chinese_name, is_latin_name, is_year, without_class};
use crate::source::stem;
use crate::structure::tidy;

/// How surely a name points at one pupil, from least to most.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Evidence {
    #[default]
    Nothing,
    /// `0429-something/`
    FolderWithId,
    /// `我的母亲.docx`, which may as well be a rare name.
    SomeWords,
    NamedFolder,
    FileWithId,
    NamedFolderWithId,
    NamedFile,
    /// 学习通 packs each pupil's files as `0429-张梓萌.zip`.
    InnerZip,
    NamedFileWithId,
    Roster,
    RosterWithId,
    Moodle,
}

#[derive(Clone, Debug, Default)]
pub struct Author {
    pub number: Option<String>,
    pub name: String,
    pub evidence: Evidence,
    /// Moodle's own number, which tells namesakes apart.
    pub participant: Option<String>,
}

impl Author {
    /// As the text or a sheet names the pupil.
    pub fn stated(number: Option<String>, name: String) -> Self {
        Self { number, name, evidence: Evidence::NamedFileWithId, participant: None }
    }

    pub fn may_be(&self, other: &Self) -> bool {
        let same_name = || comparable(&self.name) == comparable(&other.name);
        let is_named = |author: &Self| author.number.as_ref() != Some(&author.name);
        match ((&self.participant, &other.participant), (&self.number, &other.number)) {
            ((Some(one), Some(two)), _) => one == two,
            (_, (Some(one), Some(two))) => one == two && (same_name() || !is_named(self) || !is_named(other)),
            _ => same_name(),
        }
    }

    /// Two authors that [`Self::may_be`] one person share one of these.
    pub fn identifiers(&self) -> impl Iterator<Item = String> + use<> {
        [self.participant.clone(), self.number.clone(), Some(comparable(&self.name))].into_iter().flatten()
    }

    /// `members` is the way to the file through the zip at `path`, and empty for a file on disk.
    pub fn of(path: &Path, members: &[&str], is_photo: bool, roster: &Roster) -> Self {
        let on_disk = path.iter().rev().map(|name| name.to_string_lossy().into_owned());
        // From the file outwards. Folders further out are the teacher's own.
        let names: Vec<String> =
            members.iter().rev().map(|&name| name.to_owned()).chain(on_disk.take(3)).collect();
        if let Some(moodle) = names.iter().find_map(|name| Self::of_moodle(name)) {
            return moodle;
        }
        let file = Self::of_file(names.first().map_or("", String::as_str), is_photo, roster);
        let around = names.iter().enumerate().skip(1).take(members.len().max(1));
        let around =
            around.filter_map(|(index, name)| Self::of_container(name, index < members.len(), roster));
        let all: Vec<Self> = std::iter::once(file).chain(around).collect();
        let mut best = all.iter().rev().max_by_key(|author| author.evidence).cloned().unwrap_or_default();
        let namesakes = all.into_iter().filter(|author| author.name == best.name);
        best.number = best.number.take().or(namesakes.filter_map(|author| author.number).next());
        best
    }

    fn of_moodle(name: &str) -> Option<Self> {
        let (_, [name, participant]) =
            pattern!(r"^(.+?)_([0-9]+)_assignsubmission_").captures(name)?.extract();
        let participant = Some(participant.to_owned());
        Some(Self { number: None, name: name.to_owned(), evidence: Evidence::Moodle, participant })
    }

    fn of_file(file: &str, is_photo: bool, roster: &Roster) -> Self {
        let stem = tidy(&stem(Path::new(file)));
        let by_device = pattern!(
            r"(?i)^((img|image|dsc[nf]?|pxl|photo|pic|scan|screenshot|mmexport|wx_camera|wechatimg|camscanner|p|page)[^a-z]|微信(图片|截图)|QQ(图片|截图)|屏幕截图|截屏|扫描|图片|照片|第.页|[0-9a-f-]{24,}$|[0-9]{8}[_-][0-9]{6}|[0-9]{13,14}$)"
        );
        if is_photo
            && by_device
                .is_match(&format!("{stem}{}", if stem.contains(char::is_numeric) { "" } else { "_" }))
        {
            return Self { name: stem, ..Self::default() };
        }
        let stem = if is_photo { without_page(without_copy(&stem)) } else { &stem };
        let (number, name) = number_and_name(without_copy(stem), roster);
        let evidence = match (&name, number.is_some()) {
            (Some(name), true) if roster.has(name) => Evidence::RosterWithId,
            (Some(name), false) if roster.has(name) => Evidence::Roster,
            (Some(name), true) if is_chinese_name(name) || is_latin_name(name) => Evidence::NamedFileWithId,
            (Some(name), false) if is_chinese_name(name) => Evidence::NamedFile,
            (None, _) if number.as_ref().is_some_and(|id| id.len() > 3 && !is_year(id)) => {
                Evidence::FileWithId
            }
            (Some(_), _) => Evidence::SomeWords,
            (None, _) => Evidence::Nothing,
        };
        Self { number, name: name.unwrap_or_else(|| stem.trim().to_owned()), evidence, participant: None }
    }

    fn of_container(container: &str, is_member: bool, roster: &Roster) -> Option<Self> {
        let container = tidy(container);
        let stem = pattern!(r"(?i)\.zip$").replace(&container, "");
        let is_inner_zip = is_member && stem.len() < container.len();
        let (number, name) = number_and_name(without_copy(&stem), roster);
        let (number, name) = (number.filter(|number| is_inner_zip || !is_year(number)), name?);
        let is_id = number.as_ref().is_some_and(|id| id.len() > 3 && stem.starts_with(id));
        let evidence = match (number.is_some(), is_chinese_name(&name)) {
            (true, _) if roster.has(&name) => Evidence::RosterWithId,
            (false, _) if roster.has(&name) => Evidence::Roster,
            (true, named) if is_inner_zip && (named || is_id) => Evidence::InnerZip,
            (true, true) => Evidence::NamedFolderWithId,
            (false, true) => Evidence::NamedFolder,
            _ if is_id => Evidence::FolderWithId,
            _ => return None,
        };
        Some(Self { number, name, evidence, participant: None })
    }
}

fn without_copy(stem: &str) -> &str {
    let copy = pattern!(r"(?i)(\s*[(（][0-9]{1,2}[)）]|\s*-\s*(副本|copy))+$").find(stem);
    &stem[..copy.map_or(stem.len(), |copy| copy.start())]
}

/// `张梓萌_2` and `0429-2` are second pages; `张梓萌_12` is pupil 12, unless an id came before.
fn without_page(stem: &str) -> &str {
    let paged = pattern!(
        r"(?ix)^(?: (.+?) [\s_-]* (?: 第?[0-9一二三四五六七八九]{1,2}[页张] | [正反背]面 )
        | (.+?) [\s_-]+ (?:p|page\s?)[0-9]{1,2} | (.*[^0-9\s_-]) [\s_-]* 0?[1-9] | (.*[0-9].*?) [\s_-]+ [0-9]{1,2} )$"
    );
    paged.captures(stem).map_or(stem, |found| found.extract::<1>().1[0])
}

fn number_and_name(stem: &str, roster: &Roster) -> (Option<String>, Option<String>) {
    let stem = without_class(stem);
    let Some(number) = id_pattern().find_iter(&stem).max_by_key(|found| found.len()) else {
        return (None, name_in(&stem, roster));
    };
    let (before, after) = (&stem[..number.start()], &stem[number.end()..]);
    // `essay1` and `作文2` count files; they do not name a pupil.
    let name = name_in(&format!("{before}_{after}"), roster);
    let counts_files =
        number.len() < 4 && (name.is_none() && !before.is_empty() || before.ends_with(['文', '业']));
    ((!counts_files).then(|| number.as_str().trim_end_matches('号').to_owned()), name)
}

fn name_in(text: &str, roster: &Roster) -> Option<String> {
    let about_the_work =
        pattern!(r"(?i)作文|作业|习作|学号|姓名|^附件|^(essay|homework|draft|composition|final)s?$");
    let fields: Vec<&str> = pattern!(r"[_＿+＋,，、.．—–《》()（）【】]|\s-\s")
        .split(text)
        .flat_map(|field| {
            // A hyphen or a space is part of a Latin name, and ends a Chinese one.
            let is_chinese = pattern!(r"\p{Han}").is_match(field) && !roster.has(field);
            let is_padded = pattern!(r"^\s*\p{Han}\s+\p{Han}{1,2}\s*$").is_match(field);
            let separators: &[char] = if is_chinese && !is_padded { &['-', '－', ' '] } else { &[] };
            field.split(separators)
        })
        .map(|field| field.trim_matches([' ', '-', '#']))
        .map(|field| {
            let owner = pattern!(r"^(\p{Han}{2,4}?)的?(?:作文|作业)$").captures(field);
            owner.map_or(field, |found| found.extract::<1>().1[0])
        })
        .filter(|field| field.chars().any(char::is_alphabetic) && !about_the_work.is_match(field))
        .collect();
    let known = fields.iter().find(|field| roster.has(field));
    if let Some(name) = known.or(fields.iter().find(|field| is_chinese_name(field))) {
        return Some(crate::names::without_padding(name));
    }
    let is_one_word = |word: &str| word.chars().all(|c| c.is_ascii_alphabetic());
    match fields[..] {
        [first, second, ..] if is_one_word(first) && is_one_word(second) => Some(format!("{first} {second}")),
        _ => fields.first().map(|&name| name.to_owned()),
    }
}
