//! The kinds of fault in a Chinese sentence.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::labels::Class;

macro_rules! faults {
    ($name:ident, [$($variant:ident = $chinese:literal),+ $(,)?]) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
        pub enum $name { $(#[serde(rename = $chinese)] $variant),+ }

        impl $name {
            pub fn chinese(self) -> &'static str {
                [$($chinese),+][self as usize]
            }
        }

        impl Class for $name {
            const ALL: &'static [Self] = &[$(Self::$variant),+];

            fn index(self) -> usize {
                self as usize
            }
        }
    };
}

faults!(
    CoarseFault,
    [
        Character = "字符级错误",
        Incomplete = "成分残缺型错误",
        Redundant = "成分赘余型错误",
        Mismatched = "成分搭配不当型错误",
        Illogical = "不合逻辑",
    ]
);

faults!(
    FineFault,
    [
        MissingCharacter = "缺字漏字",
        WrongCharacter = "错别字错误",
        MissingPunctuation = "缺少标点",
        WrongPunctuation = "错用标点",
        UnclearSubject = "主语不明",
        MissingPredicate = "谓语残缺",
        MissingObject = "宾语残缺",
        MissingOther = "其他成分残缺",
        ExtraSubject = "主语多余",
        ExtraFunctionWord = "虚词多余",
        ExtraOther = "其他成分多余",
        WordOrder = "语序不当",
        VerbObjectMismatch = "动宾搭配不当",
        OtherMismatch = "其他搭配不当",
        Illogical = "不合逻辑",
    ]
);

impl FineFault {
    pub fn coarse(self) -> CoarseFault {
        use FineFault::*;
        match self {
            MissingCharacter | WrongCharacter | MissingPunctuation | WrongPunctuation => {
                CoarseFault::Character
            }
            UnclearSubject | MissingPredicate | MissingObject | MissingOther => CoarseFault::Incomplete,
            ExtraSubject | ExtraFunctionWord | ExtraOther => CoarseFault::Redundant,
            WordOrder | VerbObjectMismatch | OtherMismatch => CoarseFault::Mismatched,
            Illogical => CoarseFault::Illogical,
        }
    }
}
