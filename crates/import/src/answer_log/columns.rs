//! Which column of a log holds what.

use regex::Regex;
use zhupi_domain::topics::{TagKind, split_list};
use zhupi_domain::tracing::{LogFault, LogRow};

use super::cells;
use crate::grid::Row;
use crate::pupil_columns::{check_not_rounded, columns_headed};
use crate::source::Reading;

/// Each column's own name, which wins, and its other names, best first.
fn names() -> [(&'static str, Vec<&'static Regex>); 7] {
    [
        (
            "student",
            vec![
                pattern!("^student$"),
                pattern!(
                    "^((student|user|pupil|learner)(id|no|number)|anonstudentid|uid|(学生)?[学學][号號]|学生(id|编号))$"
                ),
                pattern!("^(user|pupil|learner|(student)?name|学生|(学生)?姓名)$"),
            ],
        ),
        ("order", vec![pattern!("^order$"), pattern!("^(orderid|sequence|position|step|顺序|次序)$")]),
        (
            "question",
            vec![
                pattern!("^question$"),
                pattern!("^((question|item|problem|exercise)(id|no|number)|qid|题号|题目(id|编号))$"),
                pattern!("^(item|problem|exercise|题目|试题)$"),
            ],
        ),
        (
            "skills",
            vec![
                pattern!("^skills$"),
                pattern!("^((skill|topic|concept|tag|kc)s?(ids?)?|知识点|考点|技能)$"),
                pattern!("^(skill|topic)names?$"),
            ],
        ),
        (
            "correct",
            vec![
                pattern!("^correct$"),
                pattern!("^(iscorrect|correctness|credit|是否正确|正误|对错|得分率)$"),
                pattern!("^(score|marks?|points|result|得分|分数|结果)$"),
            ],
        ),
        ("max", vec![pattern!("^(max(score|marks?|points)?|fullmarks?|outof|满分|分值)$")]),
        (
            "time",
            vec![
                pattern!("^time$"),
                pattern!("^(timestamp|date|datetime|starttime|(作答|答题|提交)?时间|日期)$"),
            ],
        ),
    ]
}

fn headed(header: &Row, patterns: &[&Regex]) -> Vec<usize> {
    patterns
        .iter()
        .map(|pattern| columns_headed(header, pattern))
        .find(|found| !found.is_empty())
        .unwrap_or_default()
}

pub struct Columns {
    student: usize,
    question: usize,
    order: Option<usize>,
    topics: Option<usize>,
    credit: Option<usize>,
    /// The full marks, where `credit` holds marks.
    max: Option<usize>,
    time: Option<usize>,
    last: usize,
}

impl Columns {
    pub fn named_in(row: &Row) -> usize {
        names().iter().filter(|(_, patterns)| !headed(row, patterns).is_empty()).count()
    }

    pub fn of(header: &Row) -> Reading<Self> {
        let [student, order, question, topics, credit, max, time] =
            names().map(|(column, patterns)| match headed(header, &patterns)[..] {
                [] => Ok(None),
                [only] => Ok(Some(only)),
                _ => Err(LogFault::LogColumnTwice { column: column.into() }),
            });
        let needed = |found: Option<usize>, column: &str| {
            found.ok_or(LogFault::LogLacksColumn { column: column.into() })
        };
        let credit = credit?;
        let holds_marks = columns_headed(header, names()[4].1[2]).first() == credit.as_ref();
        Ok(Self {
            student: needed(student?, "student")?,
            question: needed(question?, "question")?,
            order: order?,
            topics: topics?,
            credit,
            max: max?.filter(|_| holds_marks),
            time: time?,
            last: header.keys().copied().max().unwrap_or(0),
        })
    }

    /// `None` for a blank row, a note or a row of totals.
    pub fn read(&self, line: usize, row: &Row) -> Reading<Option<LogRow>> {
        let cell = |column: Option<usize>| row.get(&column?).and_then(|text| cells::filled(text));
        let name = |column| row.get(&column).map(|text| cells::name(text)).filter(|name| !name.is_empty());
        let lacks = |column: &str| Err(LogFault::LogLacksCell { line, column: column.into() }.into());
        let is_total = |text: &String| {
            pattern!("(?i)^((sub|grand )?totals?|sum|mean|average|[合总小]计|平均[分值]?):?$").is_match(text)
        };
        let (student, question) = match (name(self.student), name(self.question)) {
            (Some(student), Some(question)) => (student, question),
            _ if row
                .values()
                .next()
                .and_then(|text| cells::filled(text))
                .is_some_and(|first| is_total(&first)) =>
            {
                return Ok(None);
            }
            _ if row.len() < 2 => return Ok(None),
            (None, _) => return lacks("student"),
            (_, None) => return lacks("question"),
        };
        if row.keys().any(|&column| column > self.last) {
            return Err(LogFault::LogExtraCells { line }.into());
        }
        check_not_rounded(line, &student)?;
        let order =
            cell(self.order).map(|value| cells::number(&value).ok_or(LogFault::LogBadOrder { line, value }));
        let time =
            cell(self.time).map(|value| cells::time(&value).ok_or(LogFault::LogBadTime { line, value }));
        let max = cell(self.max);
        let credit = cell(self.credit)
            .map(|value| cells::credit(&value, max.as_deref()).ok_or(LogFault::LogBadCredit { line, value }));
        let topics =
            self.topics.and_then(|column| row.get(&column)).filter(|list| cells::filled(list).is_some());
        let topics = topics.into_iter().flat_map(|list| split_list(list.trim().trim_matches(['[', ']'])));
        Ok(Some(LogRow {
            student,
            order: order.transpose()?,
            question,
            topics: topics.map(|topic| TagKind::Topic.key(&cells::name(topic))).collect(),
            credit: credit.transpose()?,
            time: time.transpose()?,
        }))
    }
}
