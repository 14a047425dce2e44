//! Units of measure, in both languages.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::tokens::{Piece, Token, opening};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Unit {
    /// The powers of length, mass, time, current, temperature, amount, angle, data, yuan and dollars.
    pub kind: [i8; 10],
    pub size: f64,
    /// Where its zero lies: only temperatures have one of their own.
    pub zero: f64,
}

const KINDS: &str = "LMTIKNADYS";

/// Names, the size in base units, and the kind: a capital multiplies by a base unit, a small letter divides.
const UNITS: &[(&str, f64, &str)] = &[
    ("m metre meter 米 公尺", 1.0, "L"),
    ("km kilometre kilometer 千米 公里", 1e3, "L"),
    ("dm 分米", 0.1, "L"),
    ("cm centimetre centimeter 厘米 公分", 1e-2, "L"),
    ("mm millimetre millimeter 毫米", 1e-3, "L"),
    ("μm um micrometre micrometer 微米", 1e-6, "L"),
    ("nm nanometre nanometer 纳米", 1e-9, "L"),
    ("inch inches 英寸", 0.0254, "L"),
    ("ft foot feet 英尺", 0.3048, "L"),
    ("yd yard", 0.9144, "L"),
    ("mi mile 英里", 1609.344, "L"),
    ("lightyear 光年", 9.4607e15, "L"),
    ("ha hectare 公顷", 1e4, "LL"),
    ("亩", 1e4 / 15.0, "LL"),
    ("l litre liter 升", 1e-3, "LLL"),
    ("ml millilitre milliliter cc 毫升", 1e-6, "LLL"),
    ("kg kilo kilogram 千克 公斤", 1.0, "M"),
    ("g gram gramme 克", 1e-3, "M"),
    ("mg milligram 毫克", 1e-6, "M"),
    ("t ton tonne 吨", 1e3, "M"),
    ("斤", 0.5, "M"),
    ("lb pound 磅", 0.45359237, "M"),
    ("oz ounce", 0.028349523125, "M"),
    ("s sec second 秒 秒钟", 1.0, "T"),
    ("ms millisecond 毫秒", 1e-3, "T"),
    ("min minute 分钟 分", 60.0, "T"),
    ("h hr hour 小时 个小时 时", 3600.0, "T"),
    ("day 天", 86400.0, "T"),
    ("century 世纪", 3_155_760_000.0, "T"),
    ("week 周 星期 个星期", 604_800.0, "T"),
    ("month 个月", 2_629_800.0, "T"),
    ("year yr 年 岁", 31_557_600.0, "T"),
    ("mph", 0.44704, "Lt"),
    ("kph kmh", 1.0 / 3.6, "Lt"),
    ("hz hertz 赫 赫兹", 1.0, "t"),
    ("khz 千赫", 1e3, "t"),
    ("mhz 兆赫", 1e6, "t"),
    ("ghz", 1e9, "t"),
    ("n newton 牛 牛顿", 1.0, "MLtt"),
    ("kn 千牛", 1e3, "MLtt"),
    ("j joule 焦 焦耳", 1.0, "MLLtt"),
    ("kj kilojoule 千焦", 1e3, "MLLtt"),
    ("cal calorie 卡", 4.184, "MLLtt"),
    ("kcal 千卡", 4184.0, "MLLtt"),
    ("kwh 千瓦时", 3.6e6, "MLLtt"),
    ("w watt 瓦 瓦特", 1.0, "MLLttt"),
    ("kw kilowatt 千瓦", 1e3, "MLLttt"),
    ("pa pascal 帕 帕斯卡", 1.0, "Mltt"),
    ("hpa 百帕", 1e2, "Mltt"),
    ("kpa 千帕", 1e3, "Mltt"),
    ("atm", 101_325.0, "Mltt"),
    ("a amp ampere 安 安培", 1.0, "I"),
    ("ma 毫安", 1e-3, "I"),
    ("v volt 伏 伏特", 1.0, "MLLttti"),
    ("mv 毫伏", 1e-3, "MLLttti"),
    ("kv 千伏", 1e3, "MLLttti"),
    ("ω ohm 欧 欧姆", 1.0, "MLLtttii"),
    ("kω 千欧", 1e3, "MLLtttii"),
    ("k kelvin 开 开尔文", 1.0, "K"),
    (CELSIUS, 1.0, "K"),
    (FAHRENHEIT, 5.0 / 9.0, "K"),
    ("mol mole 摩 摩尔", 1.0, "N"),
    ("mmol", 1e-3, "N"),
    ("° º deg degree 度", 1.0, "A"),
    ("rad radian 弧度", 180.0 / std::f64::consts::PI, "A"),
    ("bit 位 比特", 0.125, "D"),
    ("byte 字节 个字节", 1.0, "D"),
    ("kb kilobyte", 1024.0, "D"),
    ("mb megabyte", 1_048_576.0, "D"),
    ("gb gigabyte", 1_073_741_824.0, "D"),
    ("¥ ￥ yuan rmb 元 块 块钱", 1.0, "Y"),
    ("角 毛", 0.1, "Y"),
    ("$ dollar usd 美元", 1.0, "S"),
    ("cent ¢ 美分", 0.01, "S"),
    ("% percent", 0.01, ""),
    ("‰", 0.001, ""),
    ("成", 0.1, ""),
];
const CELSIUS: &str =
    "℃ °c ºc c celsius centigrade degreesc degreescelsius degreecelsius degreescentigrade 摄氏度";
const FAHRENHEIT: &str = "℉ °f ºf f fahrenheit degreesf degreesfahrenheit 华氏度";

static BY_NAME: LazyLock<HashMap<&str, Unit>> = LazyLock::new(|| {
    let named = UNITS.iter().flat_map(|&(names, size, powers)| {
        let power = |base: char| {
            powers.matches(base).count() as i8 - powers.matches(base.to_ascii_lowercase()).count() as i8
        };
        let kind = std::array::from_fn(|at| power(char::from(KINDS.as_bytes()[at])));
        let zero = match names {
            CELSIUS => 273.15,
            FAHRENHEIT => 459.67 * size,
            _ => 0.0,
        };
        names.split(' ').map(move |name| (name, Unit { kind, size, zero }))
    });
    named.collect()
});

impl Unit {
    fn raised(self, power: i8) -> Self {
        Self {
            kind: self.kind.map(|own| own.saturating_mul(power)),
            size: self.size.powi(power.into()),
            ..self
        }
    }

    fn times(self, other: Self) -> Self {
        let kind = std::array::from_fn(|at| self.kind[at].saturating_add(other.kind[at]));
        Self { kind, size: self.size * other.size, zero: 0.0 }
    }

    /// "Degrees" may be of an angle or of either temperature scale.
    pub fn is_degree(self) -> bool {
        self == BY_NAME["°"]
    }
}

/// The unit that opens `tokens`, such as `km/h` or 平方米, and how many tokens it takes.
pub fn unit(tokens: &[Token]) -> Option<(Unit, usize)> {
    let (mut whole, mut length) = factor(tokens)?;
    while let Some(sign) = tokens.get(length).filter(|sign| sign.is("/ per 每 · * ⋅")) {
        let Some((next, more)) = factor(&tokens[length + 1..]) else { break };
        whole = whole.times(next.raised(if sign.is("/ per 每") { -1 } else { 1 }));
        length += 1 + more;
    }
    Some((whole, length))
}

fn factor(tokens: &[Token]) -> Option<(Unit, usize)> {
    let powers = [("square|sq|平方", 2), ("cubic|立方", 3)];
    let before = powers.into_iter().find_map(|(words, power)| Some((opening(tokens, words)?, power)));
    let (start, power) = before.unwrap_or((0, 1));
    let (unit, length) = named(&tokens[start..])?;
    let end = start + length;
    let exponent = |at: usize| {
        tokens.get(at)?.number().map(|number| number.value as i8).filter(|power| (1..=3).contains(power))
    };
    let is = |at: usize, words| tokens.get(at).is_some_and(|token| token.is(words));
    // "m2" is an area, but 1米2 and "1h2min" are not.
    let attached = tokens[end - 1].is("m cm dm mm km s")
        && tokens.get(end).is_some_and(|next| next.span.start == tokens[end - 1].span.end);
    let (power, end) = match () {
        () if is(end, "^") && is(end + 1, "-") => (-exponent(end + 2)?, end + 3),
        () if is(end, "^") => (exponent(end + 1)?, end + 2),
        () if is(end, "squared") => (2, end + 1),
        () if is(end, "cubed") => (3, end + 1),
        () => exponent(end).filter(|_| attached).map_or((power, end), |power| (power, end + 1)),
    };
    Some((unit.raised(power), end))
}

fn named(tokens: &[Token]) -> Option<(Unit, usize)> {
    // "Second" has been read as an ordinal.
    if matches!(tokens.first()?.piece, Piece::Number(number) if number.ordinal && number.value == 2.0) {
        return Some((BY_NAME["s"], 1));
    }
    let words = tokens.iter().take(4).take_while(|token| token.number().is_none()).count();
    (1..=words).rev().find_map(|length| {
        let name: String = tokens[..length].iter().map(Token::text).collect();
        let singular =
            name.strip_suffix('s').filter(|stem| stem.len() > 2 || ["lb", "hr", "kg", "km"].contains(stem));
        BY_NAME.get(name.as_str()).or_else(|| BY_NAME.get(singular?)).map(|&unit| (unit, length))
    })
}
