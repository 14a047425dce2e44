//! The few constructions that are faulty wherever they stand.

use std::sync::LazyLock;

use regex::Regex;
use zhupi_domain::essay::Edit;
use zhupi_domain::fault::FineFault::{self, ExtraFunctionWord, ExtraOther, Illogical, UnclearSubject};

use super::{SURE, underline};

const AMOUNT: &str =
    r"[0-9０-９一二两三四五六七八九十百千][0-9０-９.%％一二两三四五六七八九十百千万亿]*\p{Han}{0,3}?";
/// 左右 is a verb or a place unless the phrase ends with it.
const PHRASE_END: &str = r"(?:[^\p{Han}]|[的时就才，。]|$)";

/// The first group is the fault. Without a replacement it is only underlined.
const RULES: [(&str, Option<&str>, FineFault); 16] = [
    ("(?:大约|大概|将近)[有是在要了用需花]{0,3}{amount}(左右|上下){end}", Some(""), ExtraOther),
    ("(?:^|[^不未])超过了?{amount}(以上){end}", Some(""), ExtraOther),
    ("涉及(到)[^底处达期场来]", Some(""), ExtraFunctionWord),
    ("[付诉见]诸(于)", Some(""), ExtraFunctionWord),
    ("(可以)堪称", Some(""), ExtraOther),
    ("(非常|十分)酷爱", Some(""), ExtraOther),
    ("悬殊(很大)[，。！]", Some(""), ExtraOther),
    ("难言之隐(的苦衷)", Some(""), ExtraOther),
    ("忍俊不禁([地的]笑了?(?:起来|出声来|出了声)?)[，。！]", Some(""), ExtraOther),
    (r"原因是(?:由于|因为)[^，。；！？\n的]{2,20}?(所?(?:造成|引起|导致)的)[。！]", Some(""), ExtraOther),
    (
        r"(?:^|[。！？\n])(?:通过|经过)[^，。；！？\n]{2,25}，(使得?|让)(?:我|他|她|大家|同学们)[^，。；！？\n]{0,14}[了到]",
        Some(""),
        UnclearSubject,
    ),
    ("切忌(不要|不可|不能)", Some(""), Illogical),
    (
        r"(?:防止|避免)[\p{Han}&&[^的和并而使让就后]]{0,8}?(?:事故|事件|悲剧|错误|问题|现象)(不)再(?:发生|重演|出现)",
        Some(""),
        Illogical,
    ),
    ("无时无刻(都)在", Some("不"), Illogical),
    ("无时无刻(在)", Some("不在"), Illogical),
    ("(?:减少|降低|缩小|下降|缩短)了?([0-9一两三四五六七八九十百几]+倍)", None, Illogical),
];

static PATTERNS: LazyLock<[Regex; RULES.len()]> = LazyLock::new(|| {
    RULES.map(|(pattern, ..)| {
        Regex::new(&pattern.replace("{amount}", AMOUNT).replace("{end}", PHRASE_END))
            .expect("the pattern is valid")
    })
});

pub fn find(text: &[char]) -> Vec<Edit> {
    let joined: String = text.iter().collect();
    let mut edits = Vec::new();
    for (pattern, (_, replacement, fine)) in PATTERNS.iter().zip(RULES) {
        let (mut byte, mut start) = (0, 0);
        for fault in pattern.captures_iter(&joined).filter_map(|groups| groups.get(1)) {
            start += joined[byte..fault.start()].chars().count();
            byte = fault.start();
            let span = start..start + fault.as_str().chars().count();
            edits.push(match replacement {
                Some(replacement) => Edit::new(span, replacement.to_owned(), fine, SURE),
                None => underline(text, span, fine),
            });
        }
    }
    edits
}
