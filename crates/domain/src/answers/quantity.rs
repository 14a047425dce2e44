//! Numbers with their signs, fractions, powers and units, and whether two are the same.

use std::ops::Range;

use super::numerals::Number;
use super::tokens::{Token, opening};
use super::units::{Unit, unit};

/// A rounded figure never passes for one that is further off than this.
const MOST_ROUNDING: f64 = 0.0101;

#[derive(Clone, Debug)]
pub struct Quantity {
    pub number: Number,
    pub unit: Option<Unit>,
    pub tokens: Range<usize>,
}

struct Reader<'a> {
    tokens: &'a [Token],
    at: usize,
}

impl Reader<'_> {
    fn take(&mut self, phrases: &str) -> bool {
        opening(&self.tokens[self.at..], phrases).inspect(|length| self.at += length).is_some()
    }

    fn number(&mut self) -> Option<Number> {
        self.tokens.get(self.at)?.number().inspect(|_| self.at += 1)
    }

    /// Reads nothing unless `read` succeeds.
    fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let start = self.at;
        read(self).or_else(|| {
            self.at = start;
            None
        })
    }

    fn after(&mut self, phrases: &str) -> Option<Number> {
        self.attempt(|reader| reader.take(phrases).then(|| reader.number())?)
    }

    fn unit(&mut self) -> Option<Unit> {
        unit(&self.tokens[self.at..]).inspect(|found| self.at += found.1).map(|found| found.0)
    }

    /// `3`, `2√3`, `π`, `2^10`.
    fn term(&mut self) -> Option<Number> {
        let mut number = self.number();
        if let Some(power) = number.and_then(|_| self.exponent("^|**")) {
            number = number.map(|base| Number::exact(base.value.powf(power)));
        }
        let root = self.after("√|根号|sqrt").map(|square| square.value.sqrt());
        match root.or_else(|| self.take("π|pi").then_some(std::f64::consts::PI)) {
            Some(factor) => Some(Number::exact(number.map_or(1.0, |number| number.value) * factor)),
            None => number,
        }
    }

    fn exponent(&mut self, signs: &str) -> Option<f64> {
        self.attempt(|reader| {
            reader.take(signs).then_some(())?;
            let sign = if reader.take("-") { -1.0 } else { 1.0 };
            reader.take("+");
            Some(sign * reader.number()?.value)
        })
    }

    /// `3/4`, 四分之三, "three out of four".
    fn fraction(&mut self) -> Option<Number> {
        let first = self.term()?;
        if let Some(below) = self.attempt(|reader| reader.take("/|over|outof|÷").then(|| reader.term())?) {
            return Some(Number::exact(first.value / below.value));
        }
        Some(self.after("分之").map_or(first, |above| above.times(first.value.recip())))
    }

    fn magnitude(&mut self) -> Option<Number> {
        let mut number = self.fraction()?;
        let part = self.attempt(|reader| {
            reader.take("and|又");
            reader.fraction().filter(|part| part.step == 0.0 && part.value > 0.0 && part.value < 1.0)
        });
        number.value += part.map_or(0.0, |part| part.value);
        let power = self.exponent("e").or_else(|| {
            self.attempt(|reader| {
                reader
                    .after("×|x|*|·")
                    .filter(|base| base.value == 10.0)
                    .and_then(|_| reader.exponent("^|**"))
            })
        });
        if let Some(power) = power {
            number = number.times(10_f64.powf(power));
        }
        // 3.5万 and "2 million": the place has been read as a number of its own.
        while let Some(place) =
            self.attempt(|reader| reader.number().filter(|_| reader.tokens[reader.at - 1].is_place))
        {
            number = number.times(place.value);
        }
        Some(number)
    }

    fn quantity(&mut self) -> Option<Quantity> {
        let start = self.at;
        // A dash between two things is no minus sign.
        let joined = start > 0
            && self.tokens[start - 1].span.end == self.tokens[start].span.start
            && (self.tokens[start - 1].number().is_some()
                || self.tokens[start - 1].text().starts_with(|c: char| c.is_ascii_alphabetic()));
        let frost = self.tokens[start].number().is_some_and(|zero| zero.value == 0.0)
            && self.tokens.get(start + 1).is_some_and(|next| next.is("下"));
        self.at += 2 * usize::from(frost);
        let negative = frost || !joined && self.take("-|minus|negative|负");
        let currency = self.attempt(|reader| {
            reader.tokens.get(reader.at).filter(|sign| sign.is("$ ¥ ￥")).and_then(|_| reader.unit())
        });
        let mut number = self.magnitude()?;
        if self.take("个半") {
            number.value += 0.5;
        }
        if number.value == 1.0 && self.take("半") {
            number.value = 0.5;
        }
        let unit = currency.or_else(|| self.unit());
        // 三块五 and 一米八 end in tenths.
        if self.tokens[self.at - 1].is("块 元 米") && self.at + 1 == self.tokens.len() {
            number.value += self
                .attempt(|reader| reader.number().filter(|tenths| tenths.value < 10.0))
                .map_or(0.0, |tenths| tenths.value / 10.0);
        }
        // "1 h 30 min" is one quantity.
        while let Some(part) = self.attempt(|reader| {
            reader.take("and");
            let (part, smaller, unit) = (reader.number()?, reader.unit()?, unit?);
            (smaller.kind == unit.kind && smaller.size < unit.size)
                .then(|| part.value * smaller.size / unit.size)
        }) {
            number.value += part;
        }
        let number = number.times(if negative { -1.0 } else { 1.0 });
        number.value.is_finite().then_some(Quantity { number, unit, tokens: start..self.at })
    }
}

pub fn quantities(tokens: &[Token]) -> Vec<Quantity> {
    let (mut reader, mut found) = (Reader { tokens, at: 0 }, Vec::new());
    while reader.at < tokens.len() {
        match reader.attempt(Reader::quantity) {
            Some(quantity) => found.push(quantity),
            None => reader.at += 1,
        }
    }
    found
}

impl Quantity {
    /// Its readings in `unit`: none where the kinds differ, and two for a bare number beside a percentage.
    pub fn read_in(&self, unit: Option<Unit>) -> Vec<Number> {
        let is_ratio = |unit: Unit| unit.kind == [0; 10];
        match (self.unit, unit) {
            (Some(own), Some(unit)) if own.kind == unit.kind => {
                let scaled = self.number.times(own.size / unit.size);
                vec![Number { value: scaled.value + (own.zero - unit.zero) / unit.size, ..scaled }]
            }
            (Some(own), Some(unit)) => {
                let loosely = own.is_degree() && unit.zero > 0.0 || unit.is_degree() && own.zero > 0.0;
                Vec::from_iter(loosely.then_some(self.number))
            }
            (Some(own), None) if is_ratio(own) => vec![self.number.times(own.size)],
            (None, Some(unit)) if is_ratio(unit) => vec![self.number.times(unit.size.recip()), self.number],
            _ => vec![self.number],
        }
    }
}

/// Whether they are equal, or the one with fewer decimals is the other rounded.
pub fn agree(key: Number, answer: Number) -> bool {
    let gap = (key.value - answer.value).abs();
    // An exact key such as 12 or 1/3 has no step, so only the answer may be the rounded one.
    let rounded = gap <= key.step.max(answer.step) * 0.500_001 && gap <= key.value.abs() * MOST_ROUNDING;
    rounded || gap <= key.value.abs() * 1e-12
}
