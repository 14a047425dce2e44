//! What the start of a line could be numbering.

use super::cues;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// 第Ⅰ卷
    Volume,
    /// 第一部分, Part A
    Part,
    /// 第一节, Section B
    Section,
    /// 一、
    Han,
    /// 第一题
    Ordinal,
    /// II.
    Roman,
    /// （一）
    HanParen,
    /// A.
    Upper,
    /// 选择题, with no number
    Plain,
    /// Question 1, 第1题
    Named,
    /// 1.
    Arabic,
    /// 2.1
    Decimal,
    /// 1)
    Close,
    /// (1)
    Paren,
    /// (a)
    Lower,
    /// (i)
    LowerRoman,
    /// ①
    Circled,
}

/// How surely a number is one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Firm,
    /// `3.5个人`: question 3, or a decimal.
    Glued,
    /// No punctuation after it, or no words.
    Bare,
    /// A numbered blank inside a passage.
    Blank,
    /// Starts a list of notes, or of steps in an answer.
    Aside,
}

#[derive(Clone, Debug)]
pub struct Label {
    pub style: Style,
    pub value: u32,
    pub number: String,
    pub standing: Standing,
    pub punctuation: String,
    /// Where the text after it starts. For a blank, where the blank does.
    pub rest: usize,
    /// The bracket for the answer that some papers print before the number.
    pub answer_box: String,
}

const HAN: &str = "[一二三四五六七八九十]{1,3}";
const ROMAN: &str = "[IVX]{1,5}|[Ⅰ-Ⅻ]";
const WORDS: [&str; 10] = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

/// Every reading of the line: `(i)` is a letter and a Roman numeral, `I.` and `2.1` are ambiguous too.
pub fn read(text: &str) -> Vec<Label> {
    let lead = pattern!(
        r"^[\s*★☆△▲]*(?:([(（]\s*(?:[A-H√×TF]{1,4}\s*)?[)）]|_{2,}[A-HTF]?_*)\s*([0-9]{1,3}\s*[.．、)）]))?"
    )
    .captures(text);
    let (start, answer_box) = match &lead {
        Some(lead) => lead.get(2).map_or((lead[0].len(), ""), |number| (number.start(), &lead[1])),
        None => (0, ""),
    };
    let line = &text[start..];
    let mut labels = Vec::new();
    for (style, shape) in shapes() {
        let Some(found) = shape.captures(line) else { continue };
        let Some(number) = found.iter().skip(1).flatten().next() else { continue };
        let end = found.name("end").map_or(found[0].len(), |end| end.start());
        let (number, rest) = (number.as_str(), &line[end..]);
        if let (Some(value), Some(standing)) = (value(number, *style), standing(*style, &line[..end], rest)) {
            let shown = if *style == Style::Decimal {
                line[..end].trim_matches(|c: char| !c.is_ascii_digit())
            } else {
                number
            };
            let punctuation = line[..end].chars().filter(|c| !c.is_alphanumeric() && !c.is_whitespace());
            labels.push(Label {
                style: *style,
                value,
                number: shown.to_owned(),
                standing,
                punctuation: punctuation.map(|c| if c == '．' { '.' } else { c }).collect(),
                rest: text.len() - rest.trim_start().len(),
                answer_box: answer_box.to_owned(),
            });
        }
    }
    if cues::is_plain_heading(line) {
        labels.push(Label::unprinted(Style::Plain, 1, Standing::Firm, start));
    }
    labels.extend(blanks(text));
    labels
}

impl Label {
    pub fn unprinted(style: Style, value: u32, standing: Standing, rest: usize) -> Self {
        let number = if style == Style::Plain { String::new() } else { value.to_string() };
        Self { style, value, number, standing, punctuation: String::new(), rest, answer_box: String::new() }
    }
}

/// The first group that matches is the number. A group `end` looks ahead without consuming.
fn shapes() -> &'static [(Style, regex::Regex)] {
    static SHAPES: std::sync::LazyLock<Vec<(Style, regex::Regex)>> = std::sync::LazyLock::new(|| {
        let any = format!("{HAN}|{ROMAN}|[0-9]{{1,2}}");
        let english = format!(
            r"\s*[-–—]?\s*((?i:{})|{ROMAN}|[0-9]{{1,2}}|[A-H])(?:$|[\s.:：．、)–—-]+|(?P<end>[(（\[\p{{Han}}]))",
            WORDS.join("|")
        );
        let shapes = [
            (Style::Volume, format!(r"第\s*({any})\s*卷|卷\s*({ROMAN}|{HAN})(?:$|\s|(?P<end>[(（]))|([AB])\s*卷(?:\s*$|\s*(?:[(（]共|[(（]满分))")),
            (Style::Part, format!(r"第\s*({any})\s*(?:部分|单元|章)[\s:：、.．]*|(?:Part|PART){english}")),
            (Style::Section, format!(r"第\s*({any})\s*节[\s:：、.．]*|(?:Section|SECTION){english}")),
            (Style::Han, format!(r"({HAN})(?:\s*[、.．:：，,)）]|\s|(?P<end>[(（]|(?:{})题))", cues::KINDS)),
            (Style::Ordinal, format!(r"(?:第\s*({HAN})\s*大?题|(?:试题|题目|问题)({HAN}))[\s:：、.．]*")),
            (Style::Roman, format!(r"({ROMAN})\s*[.．、:：)]|([Ⅰ-Ⅻ])\s")),
            (Style::HanParen, format!(r"[(（]\s*({HAN})\s*[)）][、.．]?")),
            (Style::Upper, r"[(（]?([A-H])\s*[.．、)）]".to_owned()),
            (
                Style::Named,
                format!(
                    r"(?x) (?:[【\[]?(?:第\s*([0-9]{{1,3}})\s*小?题|(?:题目?|试题|问题|习题)\s*([0-9]{{1,3}})
                    |(?:(?i:question|problem|exercise|task|ques|prob)|Q)[.\s]*(?i:no\.?|\#)?\s*([0-9]{{1,3}}
                    |(?i:{})))[】\]]?)(?:$|[\s.:：．、)–—-]+|(?P<end>[^0-9A-Za-z]))",
                    WORDS.join("|")
                ),
            ),
            (Style::Arabic, r"([0-9]{1,4})(?:\s*[.．、]+|\s*[:：，,](?:\s|(?P<end>[^0-9]))|\s|$)|[\[【#]([0-9]{1,3})[\]】.]".to_owned()),
            (Style::Arabic, r"([0-9]{1,3})(?P<end>[(（\[]|\p{Han}.*(?:[(（]\s*[)）]|__|？))".to_owned()),
            (Style::Decimal, r"(?:Question |Problem |Q)?[0-9]{1,2}[.-]([0-9]{1,2})[.、:]?(?P<end>\s+[^\s0-9]|[\p{Han}(（]|$)".to_owned()),
            (Style::Close, r"([0-9]{1,3})\s*[)）][.、]?".to_owned()),
            (Style::Paren, r"[(（]\s*([0-9]{1,3})\s*[)）][.．、]?".to_owned()),
            (Style::Lower, r"[(（]?([a-z])(?:[)）]|[.．、](?:\s|(?P<end>\p{Han})))".to_owned()),
            (Style::LowerRoman, r"[(（]?([ivx]{1,4}|[ⅰ-ⅻ])(?:[)）]|\.\s)|[(（]\s*([IVX]{1,4}|[Ⅰ-Ⅻ])\s*[)）]".to_owned()),
            (Style::Circled, "([①-⑳])".to_owned()),
        ];
        let compiled = |shape| regex::Regex::new(&format!("^(?:{shape})")).expect("the pattern is valid");
        shapes.into_iter().map(|(style, shape)| (style, compiled(shape))).collect()
    });
    &SHAPES
}

/// `None` where the words after a number show that the line only mentions it.
fn standing(style: Style, label: &str, rest: &str) -> Option<Standing> {
    match style {
        Style::Volume | Style::Part | Style::Section | Style::Named | Style::Ordinal => {
            let mention = pattern!(
                r"(?x) ^(?:[为是和与至到图中的、，,~～]|[(（]?(?i:cont(?:inue|'d|d|\.|\)))|[(（]续
                |[0-9]+\s*至)|第.{1,3}卷|^[0-9\s\t/_]*_[0-9\s/_]*$"
            );
            let runs_on = label.ends_with(' ')
                && !label.contains([':', '.'])
                && rest.starts_with(|c: char| c.is_ascii_lowercase());
            let is_table_head = pattern!(r"^(?:Q|Question|Problem|Part|第)\s*[0-9一二三]").is_match(rest);
            let is_decimal = label.ends_with('.') && rest.starts_with(|c: char| c.is_ascii_digit());
            (!mention.is_match(rest) && !is_decimal && !runs_on && !is_table_head).then_some(Standing::Firm)
        }
        Style::Han if pattern!(format!(r"^\s*{HAN}(?:\s|、|$)")).is_match(rest) => None,
        Style::Han
            if label.ends_with([' ', '\t', '，', ','])
                && !cues::names_kind(rest)
                && !super::marks::has_marks(rest) =>
        {
            rest.contains(char::is_alphabetic).then_some(Standing::Bare)
        }
        Style::Arabic => {
            let has_words =
                rest.contains(|c: char| !c.is_ascii_digit() && !c.is_whitespace() && !"_/.,".contains(c));
            if label.ends_with(['.', '．']) && rest.starts_with(|c: char| c.is_ascii_digit()) {
                // Nobody writes a year or a sum as the decimals of a number.
                let is_no_decimal =
                    pattern!(r"^(?:1[0-9]|20)[0-9]{2}\s*年|^[0-9]{1,2}\s*世纪|^[0-9]+\.[0-9]+[^.0-9]")
                        .is_match(rest);
                has_words.then_some(if is_no_decimal { Standing::Firm } else { Standing::Glued })
            } else if !label.contains(['.', '．', '、', ']', '】']) {
                has_words.then_some(if super::marks::leading(rest).is_some() {
                    Standing::Firm
                } else {
                    Standing::Bare
                })
            } else if pattern!(r"^[0-9]+[、，]").is_match(rest) {
                Some(Standing::Glued)
            } else {
                Some(if has_words || rest.trim().is_empty() { Standing::Firm } else { Standing::Bare })
            }
        }
        Style::Decimal if rest.is_empty() && !label.starts_with(char::is_alphabetic) => None,
        _ => Some(Standing::Firm),
    }
}

fn blanks(text: &str) -> impl Iterator<Item = Label> {
    let blank =
        pattern!(r"_+\s?([0-9]{1,3})\.?\s?_+|_*[(（]([0-9]{2})[)）]\s?_{2,}|\s([0-9]{1,2})[.．]\s?_{2,}");
    blank.captures_iter(text).take(100).filter_map(|found| {
        let (_, [number]) = found.extract();
        Some(Label::unprinted(
            Style::Arabic,
            number.parse().ok()?,
            Standing::Blank,
            found.get_match().start(),
        ))
    })
}

fn value(number: &str, style: Style) -> Option<u32> {
    let first = number.chars().next()?;
    let offset = |base: char| Some(first as u32 - base as u32 + 1);
    if let Some(index) = WORDS.iter().position(|word| word.eq_ignore_ascii_case(number)) {
        return Some(index as u32 + 1);
    }
    match first {
        '0'..='9' => number.parse().ok(),
        'a'..='z' if style == Style::Lower => offset('a'),
        'A'..='H' => offset('A'),
        'Ⅰ'..='Ⅻ' => offset('Ⅰ'),
        'ⅰ'..='ⅻ' => offset('ⅰ'),
        '①'..='⑳' => offset('①'),
        _ if first.is_ascii() => {
            let lower = number.to_lowercase();
            let units = lower.trim_start_matches('x');
            let index = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"]
                .iter()
                .position(|known| *known == units)?;
            Some((10 * (lower.len() - units.len()) + index) as u32)
        }
        _ => chinese_number(number),
    }
}

/// Below a hundred.
pub fn chinese_number(number: &str) -> Option<u32> {
    let digit = |text: &str| {
        (1..).zip("一二三四五六七八九".chars()).find(|(_, c)| text.chars().eq([*c])).map(|(n, _)| n)
    };
    match number.split_once('十') {
        Some((tens, units)) => Some(10 * digit(tens).unwrap_or(1) + digit(units).unwrap_or(0)),
        None => digit(number),
    }
}
