//! What a class got wrong, for the review lesson (讲评). No pupil is named.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use zhupi_domain::essay::Edit;
use zhupi_domain::fault::FineFault;

use crate::MarkedEssay;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct ClassFaults {
    pub essays: usize,
    pub faults: usize,
    /// The type that most pupils made comes first.
    pub types: Vec<FaultGroup>,
    /// Likewise.
    pub wrong_characters: Vec<WrongCharacter>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct FaultGroup {
    pub fault: FineFault,
    pub faults: usize,
    pub pupils: usize,
    pub examples: Vec<FaultExample>,
}

/// A sentence with one fault. Its other faults are already put right.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct FaultExample {
    pub sentence: String,
    /// Counted within `sentence`.
    pub edit: Edit,
    /// `None` where the fault is only underlined.
    pub corrected: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct WrongCharacter {
    pub written: String,
    pub right: String,
    /// A few characters around one case, as written.
    pub context: String,
    pub faults: usize,
    pub pupils: usize,
}

/// `roster` names the class: those names, and the writers' own, are masked inside the examples.
pub fn class_faults(_essays: &[MarkedEssay], _roster: &[String]) -> ClassFaults {
    todo!()
}
