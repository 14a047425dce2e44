//! Numbers as people write them: `1,200.5`, `三万五`, `一九四九`, `twenty-one`, `3rd`.

#[derive(Clone, Copy, Debug)]
pub struct Number {
    pub value: f64,
    /// The worth of the last digit written, where it stands after a point; otherwise 0.
    pub step: f64,
    pub ordinal: bool,
}

impl PartialEq for Number {
    fn eq(&self, other: &Self) -> bool {
        self.value == other.value
    }
}

impl Number {
    pub fn exact(value: f64) -> Self {
        Self { value, step: 0.0, ordinal: false }
    }

    pub fn times(self, factor: f64) -> Self {
        Self { value: self.value * factor, step: self.step * factor.abs(), ordinal: self.ordinal }
    }

    fn decimal(whole: f64, decimals: &[f64]) -> Self {
        let scale = 10_f64.powi(decimals.len() as i32);
        let value = decimals.iter().fold(whole, |value, digit| 10.0 * value + digit) / scale;
        Self { value, step: if decimals.is_empty() { 0.0 } else { scale.recip() }, ordinal: false }
    }
}

/// Each reader returns the number that opens `text`, and its length in characters.
type Found = Option<(Number, usize)>;

pub fn in_digits(text: &[char]) -> Found {
    let digits = |from: usize| -> Vec<f64> {
        text.iter().skip(from).map_while(|c| c.to_digit(10)).map(f64::from).collect()
    };
    let mut whole = digits(0);
    let mut length = whole.len();
    let grouped = (1..=3).contains(&length) && whole[0] != 0.0;
    while grouped && digits(length + 1).len() == 3 {
        // A space parts thousands only before a group that could not be a number of its own.
        if !(text[length] == ',' || text[length] == ' ' && (text[length + 1] == '0' || whole.len() > 3)) {
            break;
        }
        whole.extend(digits(length + 1));
        length += 4;
    }
    let decimals = if text.get(length) == Some(&'.') { digits(length + 1) } else { Vec::new() };
    length += decimals.len() + usize::from(!decimals.is_empty());
    let mut number = Number::decimal(whole.iter().fold(0.0, |value, digit| 10.0 * value + digit), &decimals);
    let ending: String = text.iter().skip(length).take_while(|c| c.is_ascii_alphabetic()).collect();
    number.ordinal = matches!(ending.as_str(), "st" | "nd" | "rd" | "th");
    (length > 0).then_some((number, length + 2 * usize::from(number.ordinal)))
}

fn han_digit(character: char) -> Option<f64> {
    Some(match character {
        '零' | '〇' | '○' => 0.0,
        '一' | '壹' => 1.0,
        '二' | '贰' | '两' | '兩' => 2.0,
        '三' | '叁' => 3.0,
        '四' | '肆' => 4.0,
        '五' | '伍' => 5.0,
        '六' => 6.0,
        '七' | '柒' => 7.0,
        '八' | '捌' => 8.0,
        '九' | '玖' => 9.0,
        _ => return None,
    })
}

fn han_place(character: char) -> Option<f64> {
    Some(match character {
        '十' => 1e1,
        '百' | '佰' => 1e2,
        '千' | '仟' => 1e3,
        '万' | '萬' => 1e4,
        '亿' | '億' => 1e8,
        _ => return None,
    })
}

/// Whether a unit begins here, so that its first character is no numeral.
fn opens_unit(text: &[char]) -> bool {
    match text {
        ['千', next, ..] => "米克瓦焦卡帕伏赫欧牛".contains(*next),
        ['百', '帕', ..] => true,
        _ => false,
    }
}

pub fn in_han(text: &[char]) -> Found {
    let is_numeral = |at: usize| {
        han_digit(text[at]).is_some() || han_place(text[at]).is_some() && !opens_unit(&text[at..])
    };
    let length = (0..text.len()).take_while(|&at| is_numeral(at)).count();
    let (mut total, mut section, mut digits, mut place) = (0.0, 0.0, 0.0, 1.0);
    for (at, &character) in text[..length].iter().enumerate() {
        match han_place(character) {
            Some(next) if next >= 1e4 => {
                let below = if at == 0 { 1.0 } else { section + digits };
                total = if total < next { (total + below) * next } else { total + below * next };
                (section, digits, place) = (0.0, 0.0, next);
            }
            Some(next) => (section, digits, place) = (section + f64::max(digits, 1.0) * next, 0.0, next),
            None => digits = 10.0 * digits + han_digit(character)?,
        }
    }
    // 三万五 is 35,000, but 三万零五 is 30,005.
    if length > 2 && han_place(text[length - 2]).is_some() {
        digits *= place / 10.0;
    }
    let mut decimals: Vec<f64> = match &text[length..] {
        ['点', rest @ ..] => rest.iter().map_while(|&c| han_digit(c)).collect(),
        _ => Vec::new(),
    };
    // 三点二十 and 三点一刻 are times of day.
    if text.get(length + 1 + decimals.len()).is_some_and(|next| "十分刻".contains(*next)) {
        decimals.clear();
    }
    let number = Number::decimal(total + section + digits, &decimals);
    (length > 0).then_some((number, length + decimals.len() + usize::from(!decimals.is_empty())))
}

const CARDINALS: &str = "zero one two three four five six seven eight nine ten eleven twelve thirteen \
    fourteen fifteen sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety";
const ORDINALS: &str = "zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh \
    twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth thirtieth";

fn small(names: &str, word: &str) -> Option<f64> {
    let place = names.split(' ').position(|name| name == word)?;
    Some(if place > 20 { (place - 18) * 10 } else { place } as f64)
}

fn english_place(word: &str) -> Option<f64> {
    let places = [
        ("dozen", 12.0),
        ("hundred", 1e2),
        ("thousand", 1e3),
        ("million", 1e6),
        ("billion", 1e9),
        ("trillion", 1e12),
    ];
    places.iter().find(|place| place.0 == word).map(|place| place.1)
}

/// The 3 of "two thirds".
fn denominator(word: &str) -> Option<f64> {
    match word.strip_suffix('s').unwrap_or(word) {
        "half" | "halve" => Some(2.0),
        "quarter" => Some(4.0),
        word => small(ORDINALS, word).filter(|&value| value > 2.0),
    }
}

pub fn in_words(text: &[char]) -> Found {
    text.first().filter(|first| first.is_ascii_alphabetic())?;
    let word_at =
        |from: usize| -> String { text.iter().skip(from).take_while(|c| c.is_ascii_alphabetic()).collect() };
    let after =
        |end: usize| if matches!(text.get(end), Some(' ' | '-')) { word_at(end + 1) } else { String::new() };
    let (mut total, mut group, mut decimals) = (0.0, 0.0, None::<Vec<f64>>);
    let (mut word, mut start, mut length) = (word_at(0), 0, 0);
    // The largest number that may still be added: after "twenty" a digit, after "seven" none.
    let mut room = f64::INFINITY;
    loop {
        let end = start + word.len();
        let next = after(end);
        let cardinal = small(CARDINALS, &word).or((word == "oh" && length > 0).then_some(0.0));
        if let (Some(digits), Some(digit)) = (&mut decimals, cardinal) {
            digits.push(digit);
        } else if let Some(value) = cardinal {
            // Years come in two halves: "nineteen forty-five", "nineteen oh five".
            if total == 0.0
                && (11.0..=20.0).contains(&group)
                && (value > room || word == "oh")
                && !(1.0..10.0).contains(&value)
            {
                group *= 100.0;
            } else if value > room {
                break;
            }
            group += value;
            room = if value >= 20.0 || word == "oh" { 9.0 } else { -1.0 };
        } else if let Some(place) = english_place(&word) {
            if let Some(digits) = decimals.take() {
                group = Number::decimal(group, &digits).value;
            }
            group = if length == 0 { place } else { group * place };
            if place > 100.0 {
                (total, group) = (total + group, 0.0);
            }
            room = place - 1.0;
        } else if let Some(value) = small(ORDINALS, &word).filter(|&value| value <= room) {
            return Some((Number { ordinal: true, ..Number::exact(total + group + value) }, end));
        } else if let Some(parts) = denominator(&word).filter(|_| length > 0 || word == "half") {
            return Some((Number::exact(f64::max(total + group, 1.0) / parts), end));
        } else if word == "a" && length == 0 && english_place(&next).or(denominator(&next)).is_some() {
            (group, room) = (1.0, -1.0);
        } else if word == "point" && length > 0 && small(CARDINALS, &next).is_some() {
            decimals = Some(Vec::new());
        } else if !(word == "and" && length > 0 && room > 9.0 && small(CARDINALS, &next).is_some()) {
            break;
        }
        (word, start, length) = (next, end + 1, end);
    }
    (length > 0).then(|| (Number::decimal(total + group, &decimals.unwrap_or_default()), length))
}

/// Whether `text` is only a place, such as 万 or "million", which multiplies the figure before it.
pub fn is_place(text: &[char]) -> bool {
    text.iter().all(|&character| han_place(character).is_some())
        || english_place(&String::from_iter(text)).is_some()
}
