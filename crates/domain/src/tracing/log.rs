//! Rows of log files as histories.

use std::collections::{BTreeMap, HashMap};
use std::hash::Hash;

use super::{Attempt, History, TraceRequest};

#[derive(Clone, Debug, PartialEq)]
pub struct LogRow {
    pub student: String,
    pub order: Option<f64>,
    pub question: String,
    pub topics: Vec<String>,
    pub credit: Option<f32>,
    pub time: Option<f64>,
}

/// Numbers things from 0, as they are met.
pub struct Numbers<T>(HashMap<T, u32>);

impl<T> Default for Numbers<T> {
    fn default() -> Self {
        Self(HashMap::new())
    }
}

impl<T: Eq + Hash> Numbers<T> {
    pub fn of(&mut self, thing: T) -> u32 {
        let next = self.0.len() as u32;
        *self.0.entry(thing).or_insert(next)
    }
}

/// A day's midnight, in seconds since 1970.
pub fn seconds_at(iso_date: &str) -> Option<f64> {
    let mut fields = iso_date.split('-').map(|field| field.parse::<i64>().ok());
    let (year, month, day) = (fields.next()??, fields.next()??, fields.next()??);
    // A year that begins in March ends with its leap day.
    let (year, month) = if month < 3 { (year - 1, month + 9) } else { (year, month - 3) };
    let days = 365 * year + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 + day - 719_469;
    Some(days as f64 * 86_400.0)
}

impl TraceRequest {
    /// Also returns, for each row of `predict`, its case and its place in that.
    pub fn from_rows<'a>(train: &'a [LogRow], predict: &'a [LogRow]) -> (Self, Vec<(usize, usize)>) {
        let (mut questions, mut topics) = (Numbers::default(), Numbers::default());
        let mut history = |rows: &[&'a LogRow]| -> History {
            let attempt = |row: &&'a LogRow| {
                let mut own: Vec<u32> = row.topics.iter().map(|topic| topics.of(topic)).collect();
                own.sort_unstable();
                own.dedup();
                Attempt {
                    question: questions.of(&row.question),
                    topics: own,
                    credit: row.credit,
                    time: row.time,
                }
            };
            rows.iter().map(attempt).collect()
        };
        let rows_at =
            |rows: &'a [LogRow], places: &[usize]| places.iter().map(|&at| &rows[at]).collect::<Vec<_>>();
        let taught = by_student(train);
        let log = taught.values().map(|places| history(&rows_at(train, places))).collect();
        let (mut cases, mut found) = (Vec::new(), vec![(0, 0); predict.len()]);
        for (student, places) in by_student(predict) {
            let known = rows_at(train, taught.get(student).map_or(&[], Vec::as_slice));
            let earlier = earlier_than(&predict[places[0]], known);
            places.iter().zip(earlier.len()..).for_each(|(&row, place)| found[row] = (cases.len(), place));
            cases.push(history(&[earlier, rows_at(predict, &places)].concat()));
        }
        (Self { log, cases }, found)
    }
}

/// Each student's rows by order, or else by time, or else as they stand.
fn by_student(rows: &[LogRow]) -> BTreeMap<&str, Vec<usize>> {
    let mut students: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
    rows.iter().enumerate().for_each(|(at, row)| students.entry(&row.student).or_default().push(at));
    let keys: [fn(&LogRow) -> Option<f64>; 2] = [|row| row.order, |row| row.time];
    for places in students.values_mut() {
        if let Some(key) = keys.iter().find(|key| places.iter().all(|&at| key(&rows[at]).is_some())) {
            let key = |at: &usize| key(&rows[*at]).unwrap_or_default();
            places.sort_by(|a, b| key(a).total_cmp(&key(b)));
        }
    }
    students
}

/// Of a student's rows in the other file, those that came before `first`. Where both files count from
/// the start and no time says otherwise, the rows are the same ones again, or a namesake's.
fn earlier_than<'a>(first: &LogRow, mut rows: Vec<&'a LogRow>) -> Vec<&'a LogRow> {
    let is_before = |one: Option<f64>, other: Option<f64>| one.zip(other).map(|(one, other)| one < other);
    if !rows.iter().all(|row| is_before(row.time, first.time) == Some(true)) {
        rows.retain(|row| {
            is_before(row.order, first.order).or(is_before(row.time, first.time)).unwrap_or(true)
        });
    }
    rows
}

#[cfg(test)]
mod tests {
    use super::*;

    fn row(student: &str, order: f64, question: &str) -> LogRow {
        let (student, question) = (student.into(), question.into());
        LogRow { student, order: Some(order), question, topics: Vec::new(), credit: Some(1.0), time: None }
    }

    #[test]
    fn a_case_continues_the_students_history_but_never_repeats_it() {
        let train = [row("a", 1.0, "y"), row("b", 0.0, "x"), row("a", 0.0, "x")];
        let predict = [row("b", 0.0, "x"), row("a", 3.0, "new"), row("a", 2.0, "x")];
        let (request, places) = TraceRequest::from_rows(&train, &predict);
        let questions =
            |history: &History| history.iter().map(|attempt| attempt.question).collect::<Vec<_>>();
        assert_eq!(request.cases.iter().map(questions).collect::<Vec<_>>(), [vec![0, 1, 0, 2], vec![0]]);
        assert_eq!(places, [(1, 0), (0, 3), (0, 2)]);
    }

    #[test]
    fn days_count_from_1970() {
        assert_eq!(seconds_at("1970-01-01"), Some(0.0));
        assert_eq!(seconds_at("2024-02-29"), Some(1_709_164_800.0));
        assert_eq!(seconds_at("2024-03-01"), Some(1_709_251_200.0));
    }
}
