//! Whose each of a sheet's rows is.

use std::collections::{HashMap, HashSet};

use super::{ImportAsk, ImportChoices, MatchedRow, RowTarget, Standing};
use crate::hand_in::RosterEntry;
use crate::roster::{ClassIndex, Match, OwnerDoubt, Whose};
use crate::score_sheet::{ScoreSheet, SheetStudent};
use crate::workspace::{Id, Student};

pub fn matched(
    sheet: &ScoreSheet,
    standing: &Standing,
    choices: &ImportChoices,
    asks: &mut Vec<ImportAsk>,
) -> Vec<MatchedRow> {
    let class = ClassIndex::new(&standing.students);
    let given: Vec<_> = sheet.students.iter().map(entry).collect();
    let has_roster = standing.students.iter().any(|student| student.listed);
    let ids: HashSet<_> = standing.students.iter().map(|student| student.id).collect();
    let mut first_rows = HashMap::new();
    let mut rows = Vec::new();
    for ((own, found), given) in sheet.students.iter().zip(class.match_rows(&given)).zip(given) {
        let chosen = choices.rows.get(&own.row).copied();
        let chosen = chosen
            .filter(|target| !matches!(target, RowTarget::Student { student } if !ids.contains(student)));
        let for_strangers = choices.strangers.filter(|target| !matches!(target, RowTarget::Student { .. }));
        let (mut target, mut whose) = match found {
            Match::Sure(student) => (Some(RowTarget::Student { student }), None),
            Match::Stranger => (
                for_strangers.or((!has_roster).then_some(RowTarget::New)),
                Some(Whose { doubt: OwnerDoubt::NoMatch, candidates: Vec::new() }).filter(|_| has_roster),
            ),
            Match::Unsure(whose) => (None, Some(whose)),
        };
        target = chosen.or(target);
        let (row, student) = (own.row, given.to_string());
        match target {
            None => asks.push(ImportAsk::WhichStudent { row, student }),
            Some(RowTarget::Student { student: id }) if *first_rows.entry(id).or_insert(row) != row => {
                asks.push(ImportAsk::SameStudent { row, first_row: first_rows[&id], student });
                (target, whose) = (None, Some(Whose { doubt: OwnerDoubt::Namesakes, candidates: vec![id] }));
            }
            Some(_) => {}
        }
        let marks = own.marks.clone();
        rows.push(MatchedRow { row, given, target, whose, absent: None, marks, differences: Vec::new() });
    }
    rows
}

/// The students of whom nothing is known, and whether most of the class has a row.
pub fn missing(standing: &Standing, rows: &[MatchedRow]) -> (Vec<Student>, bool) {
    let with_rows: HashSet<_> = rows.iter().filter_map(MatchedRow::student).collect();
    let is_missing = |student: &&Student| {
        !with_rows.contains(&student.id)
            && !standing.absences.contains_key(&student.id)
            && !standing.has_work(student.id)
    };
    let missing = standing.students.iter().filter(is_missing).cloned().collect();
    (missing, with_rows.len() * 2 > standing.students.len())
}

impl MatchedRow {
    pub fn student(&self) -> Option<Id> {
        if let Some(RowTarget::Student { student }) = self.target { Some(student) } else { None }
    }
}

fn entry(student: &SheetStudent) -> RosterEntry {
    let name = Some(&student.name).filter(|name| !name.is_empty()).or(student.id.as_ref());
    RosterEntry { number: student.id.clone(), name: name.cloned().unwrap_or_default() }
}
