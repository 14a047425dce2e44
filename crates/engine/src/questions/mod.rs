//! Labels questions: both Bloom dimensions and the answer type.

mod corpus;
mod eval_answer_type;
mod eval_bloom;
mod heads;
mod label;
mod measures;
mod reader;
mod refit;
mod train;
mod weighing;

use zhupi_domain::labels::{AnswerType, Class, Cognitive, Knowledge, LabelledQuestion};

pub use eval_answer_type::eval_answer_type;
pub use eval_bloom::eval_bloom;
pub use label::label;
pub use refit::refit;
pub use train::train;

/// The three things said about a question. Arrays with one item for each follow this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Aspect {
    Cognitive,
    Knowledge,
    AnswerType,
}

impl Aspect {
    const ALL: [Self; 3] = [Self::Cognitive, Self::Knowledge, Self::AnswerType];

    fn classes(self) -> usize {
        match self {
            Self::Cognitive => Cognitive::ALL.len(),
            Self::Knowledge => Knowledge::ALL.len(),
            Self::AnswerType => AnswerType::ALL.len(),
        }
    }

    fn label(self, question: &LabelledQuestion) -> Option<usize> {
        match self {
            Self::Cognitive => question.cognitive.map(Class::index),
            Self::Knowledge => question.knowledge.map(Class::index),
            Self::AnswerType => question.answer_type.map(Class::index),
        }
    }

    fn name(self) -> &'static str {
        ["cognitive", "knowledge", "answer type"][self as usize]
    }
}
