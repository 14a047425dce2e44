//! What stands before the first question: the title, the full marks and a table of marks.

use zhupi_domain::paper::Paper;

use super::cues;
use super::label::Standing;
use super::marks::Rubric;
use super::outline::Group;
use super::rows::Row;

pub struct Front {
    pub title: String,
    pub total: Option<f64>,
    /// What it says of every question, as in `每题20分`.
    pub rubric: Rubric,
    /// A scenario that all the questions refer to.
    pub scenario: Vec<Row>,
    /// The marks that a table on the cover gives each section or question.
    listed: Vec<f64>,
}

impl Front {
    pub fn read(rows: &[Row], groups: &[Group]) -> Self {
        let cover = groups.first().filter(|group| group.heading.is_none());
        let cover = cover.map_or(&[][..], |group| {
            &group.rows[..group.items.first().map_or(group.rows.len(), |item| item.at)]
        });
        let cover = if groups.iter().all(Group::is_empty) {
            &rows[..rows.iter().position(|row| row.asks).unwrap_or(0)]
        } else {
            cover
        };
        let has_sections = groups.iter().filter(|group| !group.items.is_empty()).count() > 1;
        let stated =
            cover.iter().filter(|_| !has_sections).find_map(|row| Rubric::read_directions(row.text()).each);
        let is_prose = |row: &&Row| {
            row.text().len() > 200
                && row.labels.is_empty()
                && !row.line.floating
                && !cues::is_instruction(row.text())
        };
        let after_rules =
            cover.iter().rposition(|row| cues::is_instruction(row.text())).map_or(0, |at| at + 1);
        let range = cover.iter().position(|row| cues::leads_passage(row.text()));
        Self {
            title: title(cover),
            total: cover.iter().flat_map(|row| totals(row.text())).reduce(f64::max),
            rubric: Rubric { each: stated, ..Rubric::default() },
            scenario: range.map_or_else(
                || cover[after_rules..].iter().filter(is_prose).cloned().collect(),
                |at| cover[at..].to_vec(),
            ),
            listed: listed_marks(cover),
        }
    }

    pub fn fill_marks(&self, paper: &mut Paper) {
        let fits = |count: usize| count > 1 && (self.listed.len() == count || self.listed.len() == count + 1);
        if fits(paper.sections.len()) {
            for (section, marks) in paper
                .sections
                .iter_mut()
                .zip(&self.listed)
                .filter(|(section, _)| section.stated_marks.is_none())
            {
                section.stated_marks = Some(*marks);
                Rubric { total: Some(*marks), ..Rubric::default() }.share_out(&mut section.questions);
            }
        } else if fits(paper.questions().count()) {
            let questions = paper.sections.iter_mut().flat_map(|section| &mut section.questions);
            questions
                .zip(&self.listed)
                .for_each(|(question, marks)| question.marks = question.marks.or(Some(*marks)));
        }
    }
}

fn title(cover: &[Row]) -> String {
    let is_title = |row: &&Row| {
        let is_form = pattern!(r"绝密|机密|启用前|姓\s*名|学\s*号|__|[:：]\s*$|满分|^\s*[(（]|(?i:^name)")
            .is_match(row.text());
        let is_numbered =
            row.labels.iter().any(|label| matches!(label.standing, Standing::Firm | Standing::Aside));
        !is_form
            && !is_numbered
            && !row.line.floating
            && !cues::is_instruction(row.text())
            && (2..=100).contains(&row.text().trim().chars().count())
    };
    let lines: Vec<&str> = cover.iter().take(6).filter(is_title).map(|row| row.text().trim()).collect();
    let names_exam = |text: &&str| {
        pattern!(r"试[卷题]|考试|测[试验]|练习|[检监]测|(?i:exam|test|quiz|midterm|final)").is_match(text)
    };
    let end = lines.iter().take(4).position(names_exam).unwrap_or(0);
    let subject = lines.get(end + 1).filter(|text| {
        pattern!(r"^(?:\p{Han}\s*){2,4}$|^.{2,10}试[卷题]$").is_match(text) && !cues::leads_notes(text)
    });
    let chosen = lines.first().into_iter().chain(lines.get(end).filter(|_| end > 0)).chain(subject);
    chosen.flat_map(|text| text.split_whitespace()).collect::<Vec<_>>().join(" ")
}

fn totals(text: &str) -> impl Iterator<Item = f64> {
    let total = pattern!(
        r"(?x) (?:满\s*分|总\s*分值?|卷面分)[值数为共是:：\x20]*([0-9]{2,3}) | (?:全卷|本试?卷|试卷
        |本试题)[^。]{0,30}?共计?\s*([0-9]{2,3})\s*分(?:$|[^钟])
        | (?i: (?:max(?:imum|\.)?|total|full)\s*(?:possible\s|number\sof\s)?(?:marks?|points?
        |score)(?:\spossible|\savailable|\sfor\sthis\s[a-z]+)?(?:\sof|\sis)?[:：=\x20–-]*([0-9]{2,3})
        | (?:total(?:\sof|:)?|out\sof|(?:exam|test|quiz|paper|midterm)\s(?:is\sworth|has
        |carries))\s([0-9]{2,3})\s(?:total\s)?(?:points|marks|pts)
        | ([0-9]{2,3})\s(?:total\spoints|(?:points|marks|pts)\s(?:in\s)?total) )"
    );
    total.captures_iter(text).filter_map(|found| found.extract::<1>().1[0].parse().ok())
}

/// `分值 | 20 | 30 | 50` under the row of numbers, or `1 | 20` row by row under `Problem | Points`.
fn listed_marks(cover: &[Row]) -> Vec<f64> {
    let numbers = |text: &str| -> Vec<f64> {
        text.split_whitespace()
            .filter_map(|cell| cell.trim_matches(['分', '/']).parse().ok())
            .filter(|marks: &f64| marks.is_finite())
            .collect()
    };
    let across = pattern!(
        r"(?x) ^\s*(?:分\s*值|满\s*分|题\s*分|应得分|标准分|(?i:points|marks|max(?:imum)?|value
        |possible)[A-Za-z\x20.]*):?(?:\s+[0-9.]+分?){2,}\s*$"
    );
    if let Some(row) = cover.iter().find(|row| across.is_match(row.text())) {
        return numbers(row.text());
    }
    let header = pattern!(r"(?i)^\s*(?:problem|question|题号).*\s(?:points|marks|max|value|possible|分值)");
    let below =
        cover.iter().skip_while(|row| !header.is_match(row.text())).skip(1).map(|row| numbers(row.text()));
    below
        .zip(1..)
        .map_while(|(cells, number)| cells.get(1).copied().filter(|_| cells[0] == f64::from(number)))
        .collect()
}
