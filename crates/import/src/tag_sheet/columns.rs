//! What each column of a tag sheet holds.

use std::collections::BTreeMap;

use zhupi_domain::score_sheet::half_width;
use zhupi_domain::topics::TagKind;

use super::numbers;
use crate::grid::Row;

#[derive(Clone, PartialEq)]
pub enum Role {
    /// Where several columns could serve, those of the lowest rank do.
    Number {
        rank: u8,
    },
    Names {
        kind: TagKind,
        rank: u8,
    },
    /// A column of a Q-matrix: a tick, a 1 or some marks give the question this name.
    Ticks {
        kind: TagKind,
        name: String,
    },
    Section,
    /// A cognitive level or a type of question, as a 双向细目表 has across its top.
    Across,
    Other,
}

pub type Roles = BTreeMap<usize, Role>;

pub fn heading_role(heading: &str) -> Option<Role> {
    let heading = half_width(heading).to_lowercase();
    let heading = pattern!(r"\(.*\)|[\s_.:*]").replace_all(&heading, "");
    let number = |rank| Role::Number { rank };
    let topic = |rank| Role::Names { kind: TagKind::Topic, rank };
    let roles = [
        (
            pattern!(
                r"^(小题号?|((对应|所在|涉及|相关|试题)?题号)|(试题|题目)(编号|序号|号)|(question|item|q)(no|numbers?|id|#))$"
            ),
            number(0),
        ),
        (pattern!(r"^(题目?|试题|对应试题|questions?|items?|q)$"), number(1)),
        (pattern!(r"^(序号|编号|no|number|id|#)$"), number(2)),
        (pattern!(r"^(大题号?|题型|题目类型|section|part)$"), Role::Section),
        (
            pattern!(
                r"^((主要|对应|所属|考[查察核试]的?)*(知识点|考点)(名称)?[0-9]?|(topic|skill|concept|kc|attribute|tag|knowledge(point|component))s?[0-9]?)([/\\].*)?$"
            ),
            topic(0),
        ),
        (
            pattern!(
                r"^((考[查察核试]|教学|知识)(内容|模块|单元|要点)|内容|章节?|单元|主题|分类|chapter|unit|category|content)([/\\].*)?$"
            ),
            topic(1),
        ),
        (
            pattern!(
                r"^((对应|支撑|所属|考[查察核])?的?(课程|教学)?目标|(course)?(learning)?(objective|outcome)s?|(clo|co|lo)s?)$"
            ),
            Role::Names { kind: TagKind::Objective, rank: 0 },
        ),
        (
            pattern!(
                r"^(识记|记忆|了解|理解|掌握|[应运]用|分析|综合(应用)?|评价|创[造新]|(单选|多选|选择|填空|判断|简答|计算|解答|论述|证明)题?|(remember|understand|apply|analy[sz]|evaluat|creat)(e|ing)?)$"
            ),
            Role::Across,
        ),
        (
            pattern!(
                r"分值|分数|满分|得分|总分|平均|[合总小]计|比例|占比|百分比|权重|难[度易]|区分度|层次|备注|答案|题[数量]|^[易中难]$|^(max|marks?|points?|score|total|sum|weight|difficulty|level|bloom.*|type|key|answer|notes?|%|share)$"
            ),
            Role::Other,
        ),
    ];
    roles.into_iter().find(|(pattern, _)| pattern.is_match(&heading)).map(|(_, role)| role)
}

/// `Some(false)` for a cell that says no, and `None` for one that is no tick at all.
pub fn tick(cell: &str) -> Option<bool> {
    match half_width(cell).trim().trim_end_matches(['分', '%']).to_lowercase().as_str() {
        "√" | "✓" | "✔" | "☑" | "●" | "○" | "△" | "★" | "*" | "x" | "v" | "y" | "yes" | "true" | "是" => {
            Some(true)
        }
        "" | "-" | "/" | "×" | "n" | "no" | "false" | "否" => Some(false),
        other => other.parse::<f64>().ok().filter(|value| value.is_finite()).map(|value| value > 0.0),
    }
}

/// `lower` is the header's second row, under headings that span several columns.
pub fn roles(upper: &Row, lower: Option<&Row>, body: &[&Row]) -> Roles {
    let mut cells = BTreeMap::<usize, Vec<&String>>::new();
    body.iter().copied().flatten().for_each(|(&column, cell)| cells.entry(column).or_default().push(cell));
    let first = cells.keys().next().copied();
    let role = |column: usize, cells: &[&String]| {
        let below = lower.and_then(|row| row.get(&column)).filter(|&below| Some(below) != upper.get(&column));
        let span = upper.range(..=column).next_back().filter(|_| below.is_some());
        let span = span.and_then(|(_, heading)| heading_role(heading));
        let holds_numbers =
            || cells.iter().filter(|cell| !numbers::listed(cell, true).is_empty()).count() * 2 > cells.len();
        let Some(heading) = below.or(upper.get(&column)) else {
            return if Some(column) == first && holds_numbers() {
                Role::Number { rank: 1 }
            } else {
                Role::Other
            };
        };
        let are_ticks = cells.iter().all(|cell| tick(cell).is_some());
        // A column with a figure in every row is some measure of the questions.
        let is_choice = cells.len() < body.len()
            || cells.iter().any(|cell| tick(cell) == Some(false))
            || cells.iter().all(|cell| cell.trim().parse::<f64>().map_or(true, |value| value == 1.0));
        let ticks = |kind| Role::Ticks { kind, name: heading.clone() };
        let is_objective = TagKind::Objective.key(heading) != TagKind::Topic.key(heading);
        let is_counted = heading.trim_end().ends_with(|c: char| c.is_numeric());
        match (heading_role(heading), span) {
            (Some(Role::Number { .. }), _) if !holds_numbers() => Role::Other,
            (Some(Role::Names { kind, .. }), _) if is_counted && are_ticks => ticks(kind),
            (Some(role), _) => role,
            (None, _) if !are_ticks => Role::Other,
            (None, _) if is_objective => ticks(TagKind::Objective),
            (None, Some(Role::Names { kind, .. })) => ticks(kind),
            (None, None) if is_choice => ticks(TagKind::Topic),
            (None, _) => Role::Other,
        }
    };
    keep_best(cells.iter().map(|(&column, cells)| (column, role(column, cells))).collect())
}

fn keep_best(all: Roles) -> Roles {
    let standing = |role: &Role| match *role {
        Role::Number { rank } => Some((None, rank)),
        Role::Names { kind, rank } => Some((Some(kind), rank)),
        Role::Ticks { kind: TagKind::Topic, .. } => Some((Some(TagKind::Topic), 2)),
        _ => None,
    };
    let best =
        |of| all.values().filter_map(standing).filter(|&(kind, _)| kind == of).map(|(_, rank)| rank).min();
    let best =
        [None, Some(TagKind::Topic), Some(TagKind::Objective)].map(|of| best(of).map(|rank| (of, rank)));
    // Beside levels across the top, a 序号 only counts the topics.
    let counts_topics = all.values().any(|role| *role == Role::Across);
    let serves = |role: &Role| {
        standing(role).is_none_or(|own| best.contains(&Some(own)) && !(counts_topics && own == (None, 2)))
    };
    all.iter().filter(|(_, role)| serves(role)).map(|(&column, role)| (column, role.clone())).collect()
}
