//! The department's papers, questions and charts as text.

use std::collections::HashMap;

use serde_json::json;
use zhupi_app::api::*;
use zhupi_domain::Result;
use zhupi_domain::department::comparison::Region;
use zhupi_domain::department::reuse::{Overlap, Use};
use zhupi_domain::department::{Filing, PartialFiling};
use zhupi_domain::workspace::Id;

use super::whole;
use crate::commands::header;
use crate::commands::review::question_row;
use crate::session::Session;
use crate::table::{opening, percent, table};

pub fn as_text(Chart { title, note, plot }: &Chart) -> String {
    let body = match plot {
        Plot::Heatmap { rows, columns, cells, .. } => {
            let body = rows.iter().zip(cells).map(|(name, data)| {
                let data = data.iter().map(|datum| match (&*datum.text, &*datum.detail) {
                    ("", _) => "·".to_owned(),
                    (text, "") => text.to_owned(),
                    (text, detail) => format!("{text} ({detail})"),
                });
                [opening(name)].into_iter().chain(data).collect()
            });
            table([[&[String::new()], &columns[..]].concat()].into_iter().chain(body))
        }
        Plot::Panels { charts } => charts.iter().map(as_text).collect::<Vec<_>>().join("\n\n"),
        Plot::Bars { .. } | Plot::Line { .. } => String::new(),
    };
    format!("{title}\n{note}\n\n{body}")
}

pub fn papers(session: &Session, filter: &PartialFiling) -> Result<()> {
    let words = &session.console.words;
    let papers = chosen(session, filter)?;
    let row = |paper: &DepartmentPaper| {
        let Filing { course, teacher, term } = paper.filing.clone();
        let confirmed = format!("{} / {}", paper.confirmed, paper.questions);
        vec![paper.id.to_string(), opening(&paper.title), course, teacher, term, confirmed]
    };
    let headings = [
        "cli-id",
        "grouping-paper",
        "grouping-course",
        "grouping-teacher",
        "grouping-term",
        "share-confirmed",
    ];
    let headings = headings.map(|key| words.text(key)).to_vec();
    session
        .console
        .show(&json!({ "papers": papers }), |_| table([headings].into_iter().chain(papers.iter().map(row))));
    Ok(())
}

pub fn questions(
    session: &Session,
    filter: &PartialFiling,
    region: Region,
    confirmed_only: bool,
) -> Result<()> {
    let words = &session.console.words;
    let papers = chosen(session, filter)?;
    let titles = titles(&papers);
    let papers = papers.iter().map(|paper| paper.id).collect();
    let found = session.app.run(GetCellQuestions { papers, region, confirmed_only, limit: None })?;
    let describe = |PaperQuestions { paper, questions }: &PaperQuestions| {
        let rows = questions.iter().map(|question| question_row(question, &[], words));
        let columns = header(words, &["id", "number", "marks", "cognitive", "knowledge", "question"]);
        format!("{}\n{}\n\n", titles[paper], table([columns].into_iter().chain(rows)))
    };
    let text = |_: &_| found.iter().map(describe).collect::<String>() + &words.text("cli-legend");
    session.console.show(&json!({ "papers": found }), text);
    Ok(())
}

pub fn reuse(session: &Session, filter: PartialFiling) -> Result<()> {
    let words = &session.console.words;
    let reuse = session.app.run(GetReuse { filter })?;
    let titles = titles(&whole(session)?.papers);
    let title = |paper: &Id| titles.get(paper).cloned().unwrap_or_default();
    let overlap = |Overlap { paper, earlier, questions, share }: &Overlap| {
        vec![title(paper), title(earlier), questions.to_string(), percent(*share)]
    };
    let used = |(index, used): (usize, &Use)| {
        let likeness = if index == 0 { String::new() } else { words.variant("likeness", used.likeness) };
        vec![title(&used.paper), used.number.clone(), likeness, opening(&used.text)]
    };
    session.console.show(&reuse, |reuse| {
        if reuse.questions.is_empty() {
            return words.text("no-reuse");
        }
        let headings =
            ["grouping-paper", "reuse-earlier", "reuse-questions", "reuse-share"].map(|key| words.text(key));
        let uses = reuse.questions.iter().flat_map(|uses| uses.iter().enumerate().map(used).chain([vec![]]));
        let overlaps = table([headings.to_vec()].into_iter().chain(reuse.overlaps.iter().map(overlap)));
        format!("{overlaps}\n\n{}", table(uses).trim_end())
    });
    Ok(())
}

fn chosen(session: &Session, filter: &PartialFiling) -> Result<Vec<DepartmentPaper>> {
    Ok(whole(session)?.papers.into_iter().filter(|paper| filter.admits(&paper.filing)).collect())
}

fn titles(papers: &[DepartmentPaper]) -> HashMap<Id, String> {
    papers.iter().map(|paper| (paper.id, format!("paper:{} {}", paper.id, opening(&paper.title)))).collect()
}
