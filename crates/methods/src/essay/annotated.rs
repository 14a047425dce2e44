//! A sentence with its known faults, and the inline form `我{以>已|错别字错误}经到了。` in which they are written.

use zhupi_domain::essay::{Edit, apply_edits};
use zhupi_domain::fault::FineFault;
use zhupi_domain::labels::Class;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Annotated {
    pub text: String,
    /// In text order, never overlapping. Empty for a correct sentence.
    pub edits: Vec<Edit>,
}

impl Annotated {
    pub fn correct(text: &str) -> Self {
        Self { text: text.to_owned(), edits: Vec::new() }
    }

    /// `None` if a fault is not in the inline form.
    pub fn parse(line: &str) -> Option<Self> {
        let mut parts = line.split('{');
        let mut sentence = Self::correct(parts.next()?);
        for part in parts {
            let (fault, after) = part.split_once('}')?;
            let (change, name) = fault.split_once('|')?;
            let (written, meant) = change.split_once('>')?;
            let fine = *FineFault::ALL.iter().find(|fine| fine.chinese() == name)?;
            let start = sentence.text.chars().count();
            sentence.edits.push(Edit::new(
                start..start + written.chars().count(),
                meant.to_owned(),
                fine,
                1.0,
            ));
            sentence.text.extend([written, after]);
        }
        Some(sentence)
    }

    pub fn corrected(&self) -> String {
        apply_edits(&self.text, &self.edits)
    }
}
