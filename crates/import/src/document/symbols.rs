//! Mathematics and symbol fonts as plain text.

/// Stands where a formula could not be read.
pub const FORMULA: &str = "⟦ƒ⟧";

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Script {
    #[default]
    Baseline,
    Raised,
    Lowered,
}

impl Script {
    /// `x²` and `H₂` where Unicode has the characters, else `x^{a/b}` and `U_{AB}`.
    pub fn apply(self, text: &str) -> String {
        let (sign, plain, shifted) = match self {
            Self::Baseline => return text.to_owned(),
            Self::Raised => ('^', "0123456789+-−＋－=()nixkmT", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁺⁻⁼⁽⁾ⁿⁱˣᵏᵐᵀ"),
            Self::Lowered => ('_', "0123456789+-−=()aeijkmnprstx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₐₑᵢⱼₖₘₙₚᵣₛₜₓ"),
        };
        let core = text.trim();
        // Ordinal endings, note marks, primes and degrees read well as they are.
        if !core.chars().any(|c| c.is_ascii_alphanumeric() || c.is_alphabetic() || plain.contains(c))
            || matches!(core, "st" | "nd" | "rd" | "th")
        {
            return text.replace('◦', "°");
        }
        let shift = |c| plain.chars().position(|known| known == c).and_then(|at| shifted.chars().nth(at));
        let converted: Option<String> = core.chars().filter(|c| *c != ' ').map(shift).collect();
        converted.unwrap_or_else(|| format!("{sign}{{{core}}}")) + &text[text.trim_end().len()..]
    }
}

/// In brackets, unless it is one number or letter.
pub fn grouped(text: &str) -> String {
    let text = text.trim();
    if pattern!(r"^(√?([0-9.]+|\pL)[²³₀-₉ₐ-ₜᵢ]?|\([^()]*\))$").is_match(text) {
        text.to_owned()
    } else {
        format!("({text})")
    }
}

pub fn fraction(numerator: &str, denominator: &str) -> String {
    format!("{}/{}", grouped(numerator), grouped(denominator))
}

pub fn root(degree: &str, radicand: &str) -> String {
    format!("{}√{}", Script::Raised.apply(degree), grouped(radicand))
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Font {
    #[default]
    Text,
    Symbol,
    Wingdings,
}

/// The Symbol font from 0x20 to 0x7E, and from 0xA0 to 0xFE.
const SYMBOL_LOW: &str =
    " !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}∼";
const SYMBOL_HIGH: &str =
    "€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…⏐⎯↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊〈®©™∑⎛⎜⎝⎡⎢⎣⎧⎨⎩⎪ 〉∫⌠⎮⌡⎞⎟⎠⎤⎥⎦⎫⎬⎭";

impl Font {
    pub fn named(name: &str) -> Self {
        match name {
            "Symbol" => Self::Symbol,
            _ if name.starts_with("Wingdings") => Self::Wingdings,
            _ => Self::Text,
        }
    }

    /// The character that this font draws. Word moves a symbol font's codes to U+F0xx.
    pub fn shows(self, character: char) -> char {
        let code = match character as usize {
            code @ 0xF020..=0xF0FF => code - 0xF000,
            code @ 0x21..=0xFF if self != Self::Text => code,
            _ => return character,
        };
        let shown = match (self, code) {
            (Self::Wingdings, 0x81..=0x8A) => "①②③④⑤⑥⑦⑧⑨⑩".chars().nth(code - 0x81),
            (Self::Wingdings, 0xDF | 0xE7) => Some('←'),
            (Self::Wingdings, 0xE0 | 0xE8) => Some('→'),
            (Self::Wingdings, 0xFB | 0xFD) => Some('✗'),
            (Self::Wingdings, 0xFC | 0xFE) => Some('✓'),
            (Self::Wingdings, _) => None,
            (_, ..0xA0) => SYMBOL_LOW.chars().nth(code - 0x20),
            _ => SYMBOL_HIGH.chars().nth(code - 0xA0),
        };
        shown.unwrap_or('□')
    }
}
