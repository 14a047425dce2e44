//! Word's fields. Most carry their result as text; `EQ` draws a formula from its instruction alone.

use super::Extras;
use super::symbols::{Script, fraction, root};
use super::writer::{ParagraphWriter, RunStyle};

#[derive(Default)]
struct Field {
    instruction: String,
    in_result: bool,
}

/// The fields that are open, outermost first.
#[derive(Default)]
pub struct Fields(Vec<Field>);

impl Fields {
    pub fn begin(&mut self) {
        self.0.push(Field::default());
    }

    pub fn separate(&mut self) {
        if let Some(field) = self.0.last_mut() {
            field.in_result = true;
        }
    }

    pub fn end(&mut self, writer: &mut ParagraphWriter, extras: &mut Extras) {
        let Some(field) = self.0.pop() else { return };
        if is_equation_object(&field.instruction) {
            writer.unreadable_formula(extras);
        } else if let Some(code) = pattern!(r"(?i)^\s*eq\s(.*)").captures(&field.instruction) {
            self.write(&equation(&code[1]), RunStyle::default(), writer);
        }
    }

    /// Text goes to the page, or to the instruction that is being spelt out.
    pub fn write(&mut self, text: &str, style: RunStyle, writer: &mut ParagraphWriter) {
        match self.0.last_mut() {
            Some(field) if !field.in_result => {
                let shown: String = text.chars().map(|c| style.font.shows(c)).collect();
                field.instruction.push_str(&style.script.apply(&shown));
            }
            _ => writer.text(text, style),
        }
    }

    pub fn in_equation_object(&self) -> bool {
        self.0.last().is_some_and(|field| is_equation_object(&field.instruction))
    }
}

fn is_equation_object(instruction: &str) -> bool {
    instruction.trim_start().strip_prefix("EMBED").is_some_and(is_equation_program)
}

pub fn is_equation_program(name: &str) -> bool {
    pattern!("Equation|DSMT|MathType|AxMath|KSEE|MathDocument").is_match(name)
}

/// Rewrites the switches from the innermost outwards. Finished brackets hide as U+2045 and U+2046 meanwhile.
fn equation(code: &str) -> String {
    // A phonetic guide is an overlay whose last argument is the text itself.
    if let Some(guided) = pattern!(r"\\\* jc.*,([^,]*)\)\s*$").captures(code) {
        return guided[1].to_owned();
    }
    let innermost = pattern!(r"((?:\\[a-zA-Z]+(?:\\[^a-zA-Z]| ?-?[0-9]+)? ?)*)\(([^()]*)\)");
    let mut text = code.trim().to_owned();
    for _ in 0..16 {
        let rewritten = innermost.replace_all(&text, |call: &regex::Captures| {
            let inner = call[2].replace('⁅', "(").replace('⁆', ")");
            let switch = call[1].to_lowercase();
            let shown = match (switch.get(..2).unwrap_or(""), inner.split_once([',', '，'])) {
                (r"\f", Some((top, bottom))) => fraction(top, bottom),
                (r"\r", Some((degree, radicand))) => root(degree, radicand),
                (r"\r", None) => root("", &inner),
                (r"\s", _) if switch.contains("up") => Script::Raised.apply(&inner),
                (r"\s", _) => Script::Lowered.apply(&inner),
                (r"\o", _) => inner.replace(',', ""),
                ("" | r"\b", _) => format!("({inner})"),
                _ => inner,
            };
            shown.replace('(', "⁅").replace(')', "⁆")
        });
        text = rewritten.into_owned();
    }
    text.replace('⁅', "(").replace('⁆', ")")
}
