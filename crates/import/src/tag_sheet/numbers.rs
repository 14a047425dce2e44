//! The question numbers in one cell.

use zhupi_domain::score_sheet::half_width;

/// No paper has a longer run of questions on one topic.
const LONGEST_RANGE: u32 = 500;

/// Whether `7-1` is a part: so it is in a table where a dash leads to a number that is no higher.
pub fn dash_marks_parts<'a>(mut cells: impl Iterator<Item = &'a String>) -> bool {
    cells.any(|cell| pattern!(r"(?:^|[^0-9-])[0-9]{1,3}-1(?:$|[^0-9])").is_match(&half_width(cell)))
}

/// `1、3-5`, `第7题(2分)` and `二、1,2` each as single numbers. A text that holds none gives none.
pub fn listed(cell: &str, dash_marks_parts: bool) -> Vec<String> {
    let noise = pattern!(
        r"(?i)\([0-9.]+\s*(?:分|marks?|points?|pts)\)|\b(?:item|question|q)[\s._#-]*|(?:单选|多选|选择|填空|判断|简答|计算|解答)题?|[第题]"
    );
    let text = half_width(cell);
    let text = noise.replace_all(&text, " ");
    let number = pattern!(
        r"(?x) ([一二三四五六七八九十]+)
        | ([0-9]+) \s*(-+|~|至|到|to)\s* ([0-9]+)(-[0-9]+)?
        | [0-9]+ (?: \s*\([0-9a-z一二三四五六七八九]+\) | \.[0-9]+ | [a-z]\b | [①-⑳] )*"
    );
    if number
        .replace_all(&text, "")
        .replace("and", "")
        .chars()
        .any(|c| c.is_alphanumeric() && !"和及大小".contains(c))
    {
        return Vec::new();
    }
    let (mut numbers, mut section, mut is_bare) = (Vec::new(), String::new(), false);
    for found in number.captures_iter(&text) {
        if let Some(numeral) = found.get(1) {
            section = format!("{}、", numeral.as_str());
            numbers.push(numeral.as_str().to_owned());
            is_bare = true;
            continue;
        }
        // The numeral only led to these.
        numbers.truncate(numbers.len() - usize::from(std::mem::take(&mut is_bare)));
        let end = |group| found.get(group)?.as_str().parse::<u32>().ok();
        let is_range = |&(first, last): &(u32, u32)| {
            first < last
                && last - first < LONGEST_RANGE
                && found.get(5).is_none()
                && !(dash_marks_parts && &found[3] == "-")
        };
        match end(2).zip(end(4)).filter(is_range) {
            Some((first, last)) => numbers.extend((first..=last).map(|number| format!("{section}{number}"))),
            None => numbers.push(format!("{section}{}", &found[0])),
        }
    }
    numbers
}
