//! A line that says who wrote an essay.

use crate::names::{
    Roster, id_pattern, is_chinese_name, is_latin_name, is_year, without_class, without_padding,
};
use crate::structure::tidy;

#[derive(Clone, Default)]
pub struct NameLine {
    pub number: Option<String>,
    /// Empty in a line of other fields alone, such as `学号：0429`.
    pub name: String,
    /// The essay's title, where it shares the line.
    pub title: Option<String>,
    /// `姓名：` or a long id leaves no doubt that this is a pupil.
    pub certain: bool,
    pub on_roster: bool,
}

impl NameLine {
    pub fn parse(line: &str, roster: &Roster) -> Option<Self> {
        if line.len() > 240 {
            return None;
        }
        let line = tidy(line);
        // A salutation ends in a colon or a comma, and a dash leads a signature.
        let is_prose = pattern!(r"^\s*(——|—|--)|[。！？!?…；]|^[^:：]*[:：，,]$").is_match(&line);
        if is_prose {
            return None;
        }
        let mut rest = line.clone();
        let mut take = |pattern: &regex::Regex| {
            let found = pattern.captures(&rest)?;
            let value = found.get(1).map(|value| value.as_str().to_owned()).unwrap_or_default();
            let range = found.get_match().range();
            rest.replace_range(range, " ");
            Some(value)
        };
        let mut title = take(pattern!(r"(《.+》)\s*$"));
        let id = take(pattern!(
            r"(?:学\s*号|考号|座号|(?i:\b(?:student )?id\b))[\s:：_]*([A-Za-z]*[0-9][A-Za-z0-9]*)"
        ));
        let class = take(pattern!(r"(?:班\s*级|(?i:\bclass))\s*[:：]\s*(?:\S*班|[^\s姓]*)"));
        take(pattern!(r"(?:得分|分数|成绩)\s*[:：][\s_0-9]*"));
        let labelled = take(pattern!(r"(?:学生)?姓\s*名[\s:：]|(?i:\b(?:student )?name)\s*[:：]")).is_some();
        take(pattern!(
            r"^\s*(?:作者\s*[:：]|文/|(?i:by )|(?:[1-9][0-9]{0,2}|[一二三四五六七八九十]+)\s*[.．、])"
        ));
        let rest = without_class(&rest).into_owned();
        let bare = id_pattern().find(&rest).filter(|_| id.is_none());
        let number = id.clone().or(bare.map(|found| found.as_str().trim_end_matches('号').to_owned()));
        let rest =
            bare.map_or(rest.clone(), |found| format!("{} {}", &rest[..found.start()], &rest[found.end()..]));
        let mut name =
            rest.trim_matches(|c: char| c.is_whitespace() || "_-－.．、,，:：()（）【】[]".contains(c));
        if name.is_empty() {
            return (id.is_some() || class.is_some()).then(|| Self { number, ..Self::default() });
        }
        let has_long_id = id.is_some() || number.as_ref().is_some_and(|id| id.len() > 3 && !is_year(id));
        let certain = labelled || has_long_id;
        let is_known = |name: &str| roster.has(name) || is_chinese_name(name);
        if let Some((first, after)) = name.split_once([' ', '\t', '：', '_', '-'])
            && (certain && is_known(first) && !is_known(name))
        {
            (name, title) = (first, Some(format!("{}{}", after.trim(), title.unwrap_or_default())));
        }
        let has_label_shape =
            pattern!(r"^(\p{Han}[\p{Han}·\s]{1,6}|\p{Latin}[\p{Latin} '’.-]{1,40})$").is_match(name);
        let on_roster = roster.has(name) && !name.contains(['，', '、', '“']);
        let is_dated = number.as_deref().is_some_and(is_year) && !certain && !on_roster;
        let is_name = on_roster
            || is_chinese_name(name)
            || certain && is_latin_name(name)
            || labelled && has_label_shape;
        (is_name && !is_dated).then(|| Self {
            number,
            name: without_padding(name),
            title,
            certain,
            on_roster,
        })
    }
}
