//! True or false, in the ways that people type it.

use super::tokens::{Token, bare, mentions, negations, opening};

const TRUE: &str =
    "true|t|yes|y|yeah|yep|right|correct|ture|agree|√|✓|✔|☑|✅|对|對|正确|正確|是|真|没错|不错|同意";
const FALSE: &str = "false|f|no|n|nope|wrong|incorrect|untrue|flase|fasle|disagree|×|x|✗|✘|✕|╳|❌|☒|\
    错|錯|错误|錯誤|否|假|有误|非";
/// What may stand around the verdict without changing it.
const FRAME: &str =
    "it|'s|its|is|this|that|the|statement|i|这|此|该|个|种|句|话|题|说法|观点|表述|的|了|啊|呀|吧|完全";

/// The verdict, if `tokens` say nothing else.
pub fn truth(tokens: &[Token]) -> Option<bool> {
    let (mut rest, mut verdict, mut denied) = (bare(tokens), None, false);
    while let Some(first) = rest.first() {
        let said = [(TRUE, true), (FALSE, false)].into_iter();
        let said = said.filter_map(|(words, value)| Some((opening(rest, words)?, value))).max();
        let length = if let Some((length, value)) = said {
            // 是 also joins a subject to its verdict: 这是错的.
            if !first.is("是") || rest[1..].iter().all(|token| token.is("的 啊 呀") || token.is_punctuation())
            {
                let value = value != std::mem::take(&mut denied);
                if verdict.replace(value).is_some_and(|earlier| earlier != value) {
                    return None;
                }
            }
            length
        } else if negations(&rest[..1]) == 1 {
            denied = !denied;
            1
        } else {
            opening(rest, FRAME).or(first.is_punctuation().then_some(1))?
        };
        rest = &rest[length..];
    }
    verdict.or(denied.then_some(false))
}

/// The verdict of an answer that may give a reason before or after it, and the words that state it.
pub fn stated_truth(tokens: &[Token]) -> Option<(bool, &[Token])> {
    let tokens = bare(tokens);
    let alone = match tokens {
        [only] if only.is("v o +") => Some(true),
        [only] if only.is("-") => Some(false),
        [only] => only
            .number()
            .filter(|number| number.value == 0.0 || number.value == 1.0)
            .map(|number| number.value == 1.0),
        _ => None,
    };
    if let Some(verdict) = alone.or_else(|| truth(tokens)) {
        return Some((verdict, tokens));
    }
    let clauses = tokens.split(|token| token.is(", . ; : ! 。 - ( \n because since as so 因"));
    let mut verdicts = clauses.filter_map(|clause| Some((truth(clause)?, clause)));
    match verdicts.next() {
        Some(first) => verdicts.all(|other| other.0 == first.0).then_some(first),
        None => {
            let opens =
                tokens.len() > 1 && tokens[0].is("yes no true false") && !tokens[1].is("or and / idea clue");
            truth(&tokens[..usize::from(opens)]).map(|verdict| (verdict, &tokens[..1]))
        }
    }
}

/// A question such as 能不能…… or "Can…?" is answered by repeating its verb, with or without a negation.
pub fn echoed_truth(tokens: &[Token]) -> Option<bool> {
    const VERBS: &str =
        "能|可以|会|有|行|存在|成立|需要|属于|相同|相等|itcan|itdoes|itis|itwill|theyare|theydo|theycan";
    let clause = bare(tokens).split(Token::is_punctuation).next()?;
    let is_short = clause.len() <= 4;
    if is_short && negations(clause) == 1 && !mentions(clause, "知|确定|清楚|懂|know|sure|idea|clue") {
        return Some(false);
    }
    (opening(clause, VERBS) == Some(clause.len())).then_some(true)
}
