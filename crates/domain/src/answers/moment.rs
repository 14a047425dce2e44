//! Dates and times of day.

use super::tokens::{Token, mentions, opening, plain};

const MONTHS: [&str; 12] = [
    "january jan",
    "february feb",
    "march mar",
    "april apr",
    "may",
    "june jun",
    "july jul",
    "august aug",
    "september sep sept",
    "october oct",
    "november nov",
    "december dec",
];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Moment {
    /// Negative before the common era.
    year: Option<i32>,
    month: Option<i32>,
    day: Option<i32>,
    /// Since midnight.
    minutes: Option<i32>,
    /// 3/4/1990 may be in March or in April.
    either_order: bool,
    /// 3:30 may be before or after noon.
    either_half: bool,
}

fn whole(token: Option<&Token>) -> Option<i32> {
    token?
        .number()
        .filter(|number| number.value.fract() == 0.0 && number.value < 1e5)
        .map(|number| number.value as i32)
}

/// The three figures of `1949-10-01`, `1949.10.1` or `1/10/1949`, or the two of `1949-10`.
fn figures(text: &str) -> Option<Moment> {
    let plain: String = text.chars().map(plain).collect();
    plain.split(|c: char| !c.is_ascii_digit() && !"-/.".contains(c)).find_map(|run| {
        let parts: Vec<&str> = run.trim_matches(['-', '/', '.']).split(['-', '/', '.']).collect();
        let values: Vec<i32> = parts.iter().map(|part| part.parse().ok()).collect::<Option<_>>()?;
        let (year, month, day, either_order) = match values[..] {
            [year, month, day] if parts[0].len() >= 3 => (year, month, Some(day), false),
            [first, second, year] if parts[2].len() == 4 => {
                (year, first.min(second), Some(first.max(second)), true)
            }
            [year, month] if parts[0].len() == 4 && run.contains('-') => (year, month, None, false),
            _ => return None,
        };
        let moment = Moment { year: Some(year), month: Some(month), day, either_order, ..Moment::default() };
        ((1..=12).contains(&month) && day.is_none_or(|day| (1..=31).contains(&day))).then_some(moment)
    })
}

impl Moment {
    /// The moment that `text` names, with how many of its `tokens` are no part of it. A bare number is none.
    pub fn read(text: &str, tokens: &[Token]) -> Option<(Self, usize)> {
        const PARTS: &str = "年|月|日|号|公元|公元前|前|上午|下午|晚上|早上|早晨|凌晨|中午|点|时|分|半|刻|整|钟|\
            on|in|at|of|the|year|ad|bc|bce|ce|a.d|b.c|am|pm|a.m|p.m|o'clock|past|to|-|/";
        let mut moment = figures(text).unwrap_or_default();
        let (mut at, mut other_words, mut loose) = (0, 0, Vec::new());
        while let Some(token) = tokens.get(at) {
            let (rest, mut length) = (&tokens[at + 1..], 1);
            if let Some((minutes, taken)) = clock(&tokens[at..]) {
                (moment.minutes, length) = (Some(minutes), taken);
            } else if let Some(value) = whole(Some(token)) {
                match rest.first().map_or("", Token::text) {
                    "年" => moment.year = moment.year.or(Some(value)),
                    "月" => moment.month = moment.month.or(Some(value)),
                    "日" | "号" if moment.month.is_some() => moment.day = moment.day.or(Some(value)),
                    _ => loose.push(value),
                }
            } else if let Some(month) = (1..).zip(MONTHS).find(|month| token.is(month.1)) {
                moment.month = moment.month.or(Some(month.0));
            } else if let Some(taken) = opening(&tokens[at..], PARTS) {
                length = taken;
            } else if !token.is_punctuation() && token.number().is_none() {
                other_words += 1;
            }
            at += length;
        }
        let early =
            mentions(tokens, "bc|bce|b.c|公元前") || tokens.first().is_some_and(|first| first.is("前"));
        if moment.month.is_some() {
            moment.day = moment.day.or(loose.iter().copied().find(|day| (1..=31).contains(day)));
        }
        if moment.month.is_some() || early || mentions(tokens, "ad|ce|a.d|公元") {
            moment.year = moment.year.or(loose.iter().copied().rfind(|&year| Some(year) != moment.day));
        }
        moment.year = moment.year.map(|year| if early { -year } else { year });
        let late = mentions(tokens, "pm|p.m|下午|晚|afternoon|evening");
        let is_settled = late || mentions(tokens, "am|a.m|上午|早|凌晨|morning");
        moment.either_half = !is_settled && moment.minutes.is_some_and(|minutes| minutes < 13 * 60);
        moment.minutes = moment
            .minutes
            .map(|minutes| if is_settled { minutes % 720 + 720 * i32::from(late) } else { minutes });
        (moment != Self::default()).then_some((moment, other_words))
    }

    pub fn of_year(year: i32) -> Self {
        Self { year: Some(year), ..Self::default() }
    }

    /// A lone 5年 is a span of time, and `3:10` may be a ratio, but both compare rightly as they stand.
    pub fn is_bare_year(&self) -> bool {
        self.year.is_some_and(|year| year > 0 && *self == Self::of_year(year))
    }

    /// Nothing if any part differs from this key. A date that leaves parts out earns half their share.
    pub fn credit(&self, answer: &Self) -> f32 {
        let swapped = (self.month, self.day) == (answer.day, answer.month)
            && (self.either_order || answer.either_order);
        let (month, day) = if swapped { (answer.day, answer.month) } else { (answer.month, answer.day) };
        let half = |minutes: Option<i32>| {
            minutes
                .map(|minutes| if self.either_half || answer.either_half { minutes % 720 } else { minutes })
        };
        let parts = [
            (self.year, answer.year),
            (self.month, month),
            (self.day, day),
            (half(self.minutes), half(answer.minutes)),
        ];
        let asked = parts.iter().filter(|part| part.0.is_some());
        match (asked.clone().filter(|part| part.0 == part.1).count(), asked.clone().count()) {
            _ if asked.clone().any(|part| part.1.is_some() && part.0 != part.1) => 0.0,
            (right, all) if right == all => 1.0,
            (right, all) => 0.5 * right as f32 / all as f32,
        }
    }
}

/// The time of day that opens `tokens`, in minutes, and how many tokens it takes.
fn clock(tokens: &[Token]) -> Option<(i32, usize)> {
    let is = |at: usize, words| tokens.get(at).is_some_and(|token| token.is(words));
    if is(1, "past to") {
        let share = tokens[0].number().map(|number| number.value).or(is(0, "quarter").then_some(0.25))?;
        let minutes = if share < 1.0 { share * 60.0 } else { share } as i32;
        // "3 to 5" is a range.
        let signed = if is(1, "past") { minutes } else { (share < 1.0).then_some(-minutes)? };
        return Some((60 * whole(tokens.get(2))? + signed, 3));
    }
    let hour = whole(tokens.first()).filter(|&hour| hour <= 24)?;
    let minutes = whole(tokens.get(2)).filter(|&minutes| minutes < 60);
    let (minutes, length) = match () {
        () if is(1, ":") => (minutes.filter(|_| tokens[2].span.len() == 2)?, 3),
        () if is(1, "点") && is(2, "半") => (30, 3),
        () if is(1, "点") && is(3, "刻") => (15 * minutes?, 4),
        () if is(1, "点 时") => minutes.map_or((0, 2), |minutes| (minutes, 3)),
        () => (0, opening(&tokens[1..], "am|pm|a.m|p.m|o'clock").map(|_| 1)?),
    };
    Some((60 * hour + minutes, length))
}
