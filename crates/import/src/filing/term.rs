//! Terms, however a school writes them.

use regex::Regex;
use serde::Serialize;

/// Shown through the translation `term-<name>`, with the `year`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Season {
    Spring,
    Summer,
    Autumn,
    Winter,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Term {
    pub year: u32,
    pub season: Option<Season>,
}

const YEAR: &str = r"(?:^|[^0-9])((?:19|20)[0-9]{2})";
const SEASON: &str = r"([春夏秋冬]|(?i:spring|summer|fall|autumn|winter))";

/// `2023-2024学年第二学期`, `2023-24-2`, `2023—2024 春`.
fn school_year() -> &'static Regex {
    pattern!(format!(
        r"{YEAR}\s*[-~/至]+\s*(?:20)?([0-9]{{2}})\s*(?:学?年度?)?[\s_(-]*(?:第|(?i:semester|term)\s?)?([一二上下春秋12]|(?i:spring|fall|autumn))(?:学期|季学期|期|[^0-9年]|$)"
    ))
}

fn year_first() -> &'static Regex {
    pattern!(format!(r"{YEAR}\s*年?[\s_-]*{SEASON}(?:季?学期|季)?"))
}

fn season_first() -> &'static Regex {
    pattern!(format!(r"{SEASON}(?i: semester| term)?[\s,_-]*(20[0-9]{{2}})"))
}

fn season(word: &str) -> Season {
    match &*word.to_lowercase() {
        "春" | "spring" | "二" | "下" | "2" => Season::Spring,
        "夏" | "summer" => Season::Summer,
        "冬" | "winter" => Season::Winter,
        _ => Season::Autumn,
    }
}

impl Term {
    /// A school year's first term is the autumn of its first year.
    pub fn within(text: &str) -> Option<Self> {
        let term = |year: u32, season| Self { year, season: Some(season) };
        let of_school_year = school_year().captures(text).and_then(|found| {
            let (year, next, season) =
                (found[1].parse::<u32>().ok()?, found[2].parse::<u32>().ok()?, season(&found[3]));
            ((year + 1) % 100 == next).then(|| term(year + u32::from(season == Season::Spring), season))
        });
        let named = |pattern: &Regex, year: usize| {
            pattern
                .captures(text)
                .and_then(|found| Some(term(found[year].parse().ok()?, season(&found[3 - year]))))
        };
        let dated = || {
            let found = pattern!(format!(r"{YEAR}\s*年\s*([0-9]{{1,2}})\s*月")).captures(text)?;
            let year: u32 = found[1].parse().ok()?;
            Some(match found[2].parse().ok()? {
                1 | 2 => term(year - 1, Season::Autumn),
                3..=8 => term(year, Season::Spring),
                _ => term(year, Season::Autumn),
            })
        };
        of_school_year.or_else(|| named(year_first(), 1)).or_else(|| named(season_first(), 2)).or_else(dated)
    }

    pub fn year_within(text: &str) -> Option<Self> {
        let year = pattern!(r"(?:^|[^0-9])(199[0-9]|20[0-4][0-9])(?:$|[^0-9级届])").captures(text)?[1]
            .parse()
            .ok()?;
        Some(Self { year, season: None })
    }
}

/// The number of a course such as `MATH 2010` is no year.
pub fn without_terms(text: &str) -> String {
    let terms = pattern!(
        r"(?x) (\b[A-Z]{2,4}\s?[0-9]{4}\b) | (?:199[0-9]|20[0-4][0-9])(?:\s*[-~/至]+\s*[0-9]{2,4})?(?:\s*学?年度?|[级届])?(?:[\s-]*[春夏秋冬](?:季?学期|季)?)?
        | [春秋]季(?:学期)? | ^[春秋]$ | (?i:\b(?:spring|summer|fall|autumn|winter|semester)\b)"
    );
    terms.replace_all(&season_first().replace_all(text, " "), "$1 ").into_owned()
}
