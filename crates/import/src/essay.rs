//! An essay's text, and whose it is.

use std::path::Path;

use zhupi_domain::Result;
use zhupi_domain::essay::Essay;

use crate::document::Purpose;
use crate::format::Format;
use crate::{limits, source};

/// Reads one pupil's essay. The number and name come from the file's name.
pub fn read_essay(path: &Path) -> Result<Essay> {
    let text = source::read_file(path, |bytes| {
        let document = Format::of(bytes, &source::extension(path))?.into_document(Purpose::Essay)?;
        source::check_length(document.characters(), limits::ESSAY_CHARACTERS)?;
        document.check_has_text()?;
        let paragraphs = document.lines.iter().map(|line| line.text.as_str());
        Ok(paragraphs.filter(|text| !text.trim().is_empty()).collect::<Vec<_>>().join("\n"))
    })?;
    let (student_number, student_name) = author(path);
    Ok(Essay { student_number, student_name, text })
}

fn author(path: &Path) -> (Option<String>, String) {
    // Moodle names the folder, or starts the file's name, this way. Its number is not the pupil's.
    let moodle = pattern!(r"^(.+?)_[0-9]+_assignsubmission_");
    let mut names = path.iter().rev().take(2).map(|name| name.to_string_lossy());
    if let Some(name) = names.find_map(|name| Some(moodle.captures(&name)?[1].to_owned())) {
        return (None, name);
    }
    let stem = crate::structure::tidy(&source::stem(path));
    let without_copy = pattern!(r"(?i)(\s*[(（][0-9]{1,2}[)）]|\s*-\s*(副本|copy))+$").replace(&stem, "");
    let (number, name) = number_and_name(&without_copy);
    // `0429-张梓萌/作文.docx`: the folder is the pupil's when the file says nothing.
    let folder = path.parent().and_then(Path::file_name).unwrap_or_default().to_string_lossy();
    match number_and_name(&folder) {
        (Some(id), Some(pupil))
            if number.is_none() && name.is_none() && id.len() > 3 && !pupil.is_ascii() =>
        {
            (Some(id), pupil)
        }
        _ => (number, name.unwrap_or_else(|| stem.trim().to_owned())),
    }
}

fn number_and_name(stem: &str) -> (Option<String>, Option<String>) {
    let class =
        pattern!(r"([初高][一二三]|[0-9一二三四五六七八九]+年?级)?[(（]?[0-9一二三四五六七八九十]+[)）]?班");
    let stem = class.replace(stem, "_");
    let digits = pattern!(r"(?:(?-u:\b)[A-Z]{1,3}|(?-u:\b)[a-z])?[0-9]+(?:[A-Z]+[0-9]+)*(?:X(?-u:\b))?号?");
    let Some(number) = digits.find_iter(&stem).max_by_key(|found| found.len()) else {
        return (None, name_in(&stem));
    };
    let (before, after) = (&stem[..number.start()], &stem[number.end()..]);
    // `essay1` and `作文2` count files; they do not name a pupil.
    let name = name_in(&format!("{before}_{after}"));
    let counts_files =
        number.len() < 4 && (name.is_none() && !before.is_empty() || before.ends_with(['文', '业']));
    ((!counts_files).then(|| number.as_str().trim_end_matches('号').to_owned()), name)
}

fn name_in(text: &str) -> Option<String> {
    let about_the_work = pattern!(r"(?i)作文|作业|习作|学号|姓名|^(essay|homework|draft|composition)s?$");
    let mut fields = pattern!(r"[_＿+＋,，、.．—–《》()（）【】]|\s-\s")
        .split(text)
        .flat_map(|field| {
            // A hyphen or a space is part of a Latin name, and ends a Chinese one.
            let separators: &[char] = if field.is_ascii() { &[] } else { &['-', '－'] };
            field.split(separators)
        })
        .map(|field| field.trim_matches([' ', '-', '#']))
        .map(|field| {
            pattern!(r"^(\p{Han}{2,4}?)(?:的?(?:作文|作业)$| )")
                .captures(field)
                .map_or(field, |c| c.get(1).map_or(field, |m| m.as_str()))
        })
        .filter(|field| field.chars().any(char::is_alphabetic) && !about_the_work.is_match(field));
    let mut name = fields.next()?.to_owned();
    let is_one_word = |word: &str| word.chars().all(|c| c.is_ascii_alphabetic());
    if let Some(second) = fields.next().filter(|second| is_one_word(&name) && is_one_word(second)) {
        name = format!("{name} {second}");
    }
    Some(name)
}
