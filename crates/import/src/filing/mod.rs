//! A paper's course, teacher and term, guessed from its folders, its name and its first lines.

mod term;

use std::path::Path;

pub use term::{Season, Term};
use zhupi_domain::score_sheet::half_width;

use crate::document::Purpose;
use crate::format::Format;
use crate::names::{is_chinese_name, is_latin_name, without_padding};
use crate::{source, structure};

const COVER_LINES: usize = 30;
/// A longer line is a passage, whose dates are not the paper's.
const LONGEST_COVER_LINE: usize = 120;
const LONGEST_COURSE: usize = 50;

#[derive(Debug, Default, PartialEq)]
pub struct GuessedFiling {
    pub course: Option<String>,
    pub teacher: Option<String>,
    pub term: Option<Term>,
}

/// `root` is what was dropped. Folders below it come first: they are how the head has sorted her papers.
pub fn guess_filing(root: &Path, file: &Path, title: &str) -> GuessedFiling {
    let name = |part: &std::ffi::OsStr| half_width(&part.to_string_lossy());
    let root = if root == file { root.parent().unwrap_or(root) } else { root };
    let below = file.parent().and_then(|folder| folder.strip_prefix(root).ok());
    let folders: Vec<_> = below.into_iter().flatten().map(name).collect();
    let root = root.file_name().map(name).unwrap_or_default();
    let (stem, title, cover) = (half_width(&source::stem(file)), half_width(title), cover(file));

    let inward = || folders.iter().rev();
    let labelled_teacher = || cover.iter().find_map(|line| labelled_teacher(line));
    let teacher = inward().chain([&stem]).find_map(|name| teacher_in(name)).or_else(labelled_teacher);
    let teacher = teacher.or_else(|| teacher_in(&root));
    let rest = |text: &String| residue(text, teacher.as_deref());
    let subject = |text: &String| rest(text).filter(|rest| names_subject(rest));
    // A Chinese paper's file may have been given an English name.
    let names = if stem.is_ascii() && !title.is_ascii() { [&title, &stem] } else { [&stem, &title] };
    let course = (inward().find_map(subject))
        .or_else(|| cover.iter().find_map(|line| labelled_course(line)))
        .or_else(|| [&title, &stem].into_iter().find_map(|text| quoted(text)))
        .or_else(|| names.into_iter().chain(cover.first()).chain([&root]).find_map(subject))
        .or_else(|| folders.iter().find_map(rest))
        .or_else(|| rest(&stem).filter(|rest| rest.chars().all(zhupi_domain::labels::is_han)));
    // `Jane Doe` and `Urban Planning` have one shape, so only a folder that is left over can be a name.
    let is_spare =
        |name: &&String| is_latin_name(name) && !names_subject(name) && rest(name).as_ref() == Some(name);
    let spare = || inward().filter(is_spare).find(|&name| course.as_ref() != Some(name)).cloned();
    let path = format!("{} {stem}", folders.join(" "));
    let terms = [&path, &title].into_iter().chain(&cover).chain([&root]).find_map(|text| Term::within(text));
    let term = terms.or_else(|| [&path, &title, &root].into_iter().find_map(|text| Term::year_within(text)));
    GuessedFiling { teacher: teacher.clone().or_else(spare), course, term }
}

/// Whether a title or a file's name speaks of an exam.
pub fn names_exam(text: &str) -> bool {
    pattern!(r"试[卷题]|考试|测[试验]|练习|期[中末]|月考|(?i:exam|test|quiz|midterm|final)").is_match(text)
}

/// A file's name without the words that mark a key, and whether it had any.
pub fn paper_name(file: &Path) -> (String, bool) {
    let key = pattern!(
        r"(?i)[含附带及与]?(参考|标准)?(答案|解答|解析)|[及与和]?评分(标准|细则)|(with.)?(answers?|solutions?)(.key)?|\bkey\b|mark.scheme"
    );
    let stem = source::stem(file).replace('_', " ");
    let name = key.replace_all(&stem, "");
    let name = pattern!(r"(?i)试[卷题]|\bblank\b|\bquestions\b|\W").replace_all(&name, "");
    (name.to_lowercase(), key.is_match(&stem))
}

/// The lines above the first question. A question bank has none.
fn cover(file: &Path) -> Vec<String> {
    let extension = source::extension(file);
    if matches!(&*extension, "csv" | "tsv" | "gift") {
        return Vec::new();
    }
    let document =
        source::read_file(file, |bytes| Format::of(bytes, &extension)?.into_document(Purpose::Paper));
    let lines = document.map(|document| document.lines).unwrap_or_default();
    let texts =
        lines.iter().filter(|line| !line.floating && !line.text.trim().is_empty()).map(|line| &line.text);
    let is_front = |(at, text): &(usize, &String)| *at < 2 || !structure::starts_question(text);
    let front = texts.take(COVER_LINES).enumerate().take_while(is_front);
    let front =
        front.filter(|(_, text)| text.split_whitespace().flat_map(str::chars).count() <= LONGEST_COVER_LINE);
    front.map(|(_, text)| half_width(&text.replace('\t', "  "))).collect()
}

fn labelled_teacher(line: &str) -> Option<String> {
    let chinese = pattern!(
        r"(?:命题|任课|出题|出卷|授课|主讲|拟题)(?:教师|老师|人)[:\s_]+(\p{Han}(?: +\p{Han}\b|[\p{Han}·]{1,7}))(:?)"
    );
    let english = pattern!(
        r"(?i:instructor|lecturer|teacher|examiner|professor|set by)s?\s*:\s*(?:(?:Dr|Prof|Mrs?|Ms)\.? )*(\p{Lu}[\p{Latin}'’.-]*(?: \p{Lu}[\p{Latin}'’.-]*){0,3})(:?)"
    );
    let (_, [name, colon]) = chinese.captures(line).or_else(|| english.captures(line))?.extract();
    // A blank that was not filled in is followed by the next label.
    let is_label = !colon.is_empty()
        || pattern!("审[核题]|姓名|学号|日期|时间|主任|签[名字]|班级|考场|座位|院系|专业|成绩|[总得]分")
            .is_match(name);
    (!is_label).then(|| without_padding(name))
}

fn teacher_in(name: &str) -> Option<String> {
    let titled = pattern!(
        r"(?:^|[^\p{Han}])(\p{Han}{1,3})(老师|教授)|\b(?:Dr|Prof|Mrs?|Ms)[. _]+(\p{Lu}[\p{Ll}'’]+(?: \p{Lu}[\p{Ll}'’]+$)?)"
    );
    if let Some(found) = titled.captures(name) {
        let name = found.get(1).or(found.get(3))?.as_str();
        return Some(if name.chars().count() == 1 {
            format!("{name}{}", found.get(2)?.as_str())
        } else {
            name.into()
        });
    }
    let is_name = |word: &&str| {
        is_chinese_name(word)
            && !names_subject(word)
            && !pattern!("[卷题试考案料系院部组级班期]$").is_match(word)
    };
    name.split(|c: char| !c.is_alphabetic() && c != '·').find(is_name).map(Into::into)
}

fn labelled_course(line: &str) -> Option<String> {
    let label = pattern!(
        r"(?:课程名称|考试科目|考试课程|课程名|科目|\b课程|(?i:\b(?:course|subject|module)(?: name| title)?))\s*:[\s_]*(.+?)(?:\s\s|_|\s\p{Han}+\s*:|$)"
    );
    let name = label.captures(line)?[1].trim_matches([' ', '《', '》']).to_owned();
    Some(name).filter(|name| !name.contains(':') && (2..=LONGEST_COURSE).contains(&name.chars().count()))
}

fn quoted(text: &str) -> Option<String> {
    pattern!("《([^》]{2,30})》").captures(text).map(|found| found[1].trim().to_owned())
}

/// What is left of a name without its term, school, teacher and the words for an exam.
fn residue(text: &str, teacher: Option<&str>) -> Option<String> {
    let noise = pattern!(
        r"(?x) ^.*(?:学院|学校|中学|[一二三四五六附]中|学系|教研[室组]) | ^\p{Han}{2,}?大学 | \([^)]*(?:卷|答案|[0-9]{4})[^)]*\) | \([A-D0-9]\)
        | 第?[一二三上下1-3]学期 | 学年度? | [0-9]+[年月日级] | [A-D]\s?卷 | 期[中末] | [补重][考修] | 模拟 | 月考 | 课程 | 历年 | 汇总
        | [含附]?(?:参考)?答案 | 试[卷题] | 考[试卷题] | 测[试验] | 老师 | 教授 | [《》]
        | (?i: \b(?:mid-?term|final|exam(?:ination)?|test|quiz|paper|resit|makeup|with|answer|solution|blank|version|past|dr|prof)s?[0-9]?\b )"
    );
    let text = term::without_terms(&text.replace('_', " "));
    let text = teacher.map_or(text.clone(), |teacher| text.replace(teacher.trim_end_matches("老师"), " "));
    let text = noise.replace_all(&text, " ");
    let words = text.split([' ', '-', ',', ':']).filter(|word| word.chars().any(char::is_alphanumeric));
    let mut words: Vec<_> = words.collect();
    // The letter or count of a version.
    while words.pop_if(|word| pattern!("^([A-Da-d]|[0-9]{1,2})$").is_match(word)).is_some() {}
    Some(words.join(" ")).filter(|rest| (2..=LONGEST_COURSE).contains(&rest.chars().count()))
}

fn names_subject(text: &str) -> bool {
    pattern!(
        r"(?x) (?:学|论|史|原理|基础|技术|设计|工程|系统|结构|分析|方程|网络|管理|统计|电路|写作|阅读)[A-DⅠ-ⅣI()一二三上下0-9\x20]*$
        | 语文|数学|[英日法德俄汉]语|物理|化学|生物|地理|政治|道德|科学|高数|[线高]代|代数|几何|微积分|概率|算法|编程|计算机|数据|语言|金融|经济|会计|马原|毛概|[民刑宪商]法
        | \b[A-Z]{2,4}\s?[0-9]{3,4}\b
        | (?i: \b(?:maths?|english|chinese|french|german|spanish|algebra|calculus|geometry|history|geography|chemistry|law|software
            |programming|algorithms?|data\w*|systems?|networks?|science|engineering|management|accounting|finance|design|analysis
            |theory|literature|philosophy|learning|probability|methods|intro\w*|\w+(?:ics|ology|ism))\b )"
    )
    .is_match(text)
}
