//! Drawing and saving any chart, and the Bloom charts themselves.

use std::path::PathBuf;

use serde_json::json;
use zhupi_domain::Result;
use zhupi_domain::arithmetic::in_hundredths;
use zhupi_domain::department::comparison::{Group, GroupCell, Grouping, Region};
use zhupi_domain::department::{PartialFiling, Target};
use zhupi_domain::labels::{Class, Cognitive, Knowledge};
use zhupi_domain::workspace::Id;
use zhupi_export::chart::{Chart, ChartFormat, Datum, Drawing, Plot, Scale, chart_file, draw_plot};

use crate::exports::fresh;
use crate::{App, Translator};

impl App {
    pub(crate) fn draw_plot(&self, plot: Plot, width: f32) -> Result<Drawing> {
        draw_plot(&plot, width)
    }

    pub(crate) fn save_chart(
        &self,
        chart: Chart,
        format: ChartFormat,
        folder: PathBuf,
        name: Option<String>,
    ) -> Result<PathBuf> {
        let extension = format!("{format:?}").to_lowercase();
        fresh::file(&folder, name.as_ref().unwrap_or(&chart.title), &extension, &chart_file(&chart, format)?)
    }

    pub(crate) fn get_paper_chart(&self, paper: Id) -> Result<Chart> {
        let (view, words) = (self.get_paper(paper)?, self.translator());
        let datum = |region: Region| {
            let cells = view
                .heatmap
                .cells
                .iter()
                .filter(|cell| region.covers(Region::of(cell.cognitive, cell.knowledge)));
            let (weight, share) =
                cells.fold((0.0, 0.0), |sum, cell| (sum.0 + cell.weight, sum.1 + cell.share));
            let count = |confirmed_only| {
                let cells = view
                    .paper
                    .questions()
                    .filter_map(|question| Region::holding(question.into(), confirmed_only));
                cells.filter(|&cell| region.covers(cell)).count()
            };
            match count(false) {
                0 => Datum::default(),
                all => Datum {
                    value: is_cell(region).then_some(share),
                    text: in_hundredths(weight).to_string(),
                    detail: Datum::percent(share).text,
                    tentative: is_cell(region) && count(true) < all,
                },
            }
        };
        let unlabelled = left_out(&words, view.heatmap.unlabelled.len());
        let notes = [words.variant("basis", view.heatmap.basis), words.text("chart-dashed"), unlabelled];
        let (rows, columns, cells) = matrix(&words, datum);
        let plot = Plot::Heatmap { rows, columns, cells, scale: Scale::Share };
        Ok(Chart { title: view.paper.title.clone(), note: sentences(notes), plot })
    }
}

pub struct Comparison<'a> {
    pub words: &'a Translator,
    pub groups: &'a [Group],
    pub target: Option<&'a Target>,
    pub by: Grouping,
    pub filter: PartialFiling,
    pub confirmed_only: bool,
}

impl Comparison<'_> {
    pub fn overview(&self) -> Chart {
        let levels = Cognitive::ALL.iter().map(|&level| Region { cognitive: Some(level), knowledge: None });
        let kinds = Knowledge::ALL.iter().map(|&kind| Region { cognitive: None, knowledge: Some(kind) });
        let regions: Vec<_> = levels.chain(kinds).collect();
        let row = |group: &Group| {
            let whole = group.sum(Region::default());
            let confirmed = Datum { value: None, ..Datum::percent(whole.confirmed_share) };
            let data =
                regions.iter().map(|&region| self.against_target(group.sum(region))).chain([confirmed]);
            data.map(|datum| if whole.questions == 0 { Datum::default() } else { datum }).collect()
        };
        let mut rows: Vec<_> = self.groups.iter().map(|group| self.name(group)).collect();
        let mut cells: Vec<Vec<_>> = self.groups.iter().map(row).collect();
        if self.target.is_some() {
            rows.push(self.words.text("bloom-target"));
            cells.push(regions.iter().map_while(|&region| self.wanted(region)).map(unshaded).collect());
        }
        let columns = regions.iter().map(|&region| heading(self.words, region));
        let columns = columns.chain([self.words.text("share-confirmed")]).collect();
        let (scale, note) = match self.target {
            Some(_) => (Scale::Difference, "overview-against-target"),
            None => (Scale::Share, "overview-without-target"),
        };
        self.titled("overview-title", note, Plot::Heatmap { rows, columns, cells, scale })
    }

    pub fn heatmaps(&self) -> Chart {
        let charts = self.groups.iter().map(|group| self.heatmap(group)).collect();
        self.titled("heatmaps-title", "heatmaps-note", Plot::Panels { charts })
    }

    fn heatmap(&self, group: &Group) -> Chart {
        let whole = group.sum(Region::default());
        let datum = |region| match group.sum(region) {
            _ if whole.questions == 0 => Datum::default(),
            sum if !is_cell(region) => Datum { value: None, ..self.against_target(sum) },
            sum if sum.questions == 0 => Datum::default(),
            sum => Datum {
                detail: match sum.confirmed_questions {
                    0 => String::new(),
                    _ => format!("✓ {}", Datum::percent(sum.confirmed_share).text),
                },
                tentative: sum.confirmed_questions < sum.questions,
                value: Some(sum.share),
                text: if sum.share < 0.005 { "< 1%".into() } else { Datum::percent(sum.share).text },
            },
        };
        let (mut rows, columns, mut cells) = matrix(self.words, datum);
        if let Some(target) = self.target {
            rows.push(self.words.text("bloom-target"));
            cells.push(target.cognitive.iter().map(|share| unshaded(share / 100.0)).collect());
        }
        let counts = json!({
            "papers": group.papers.len(), "questions": whole.questions, "confirmed": whole.confirmed_questions,
        });
        let note = sentences([self.words.with("group-counts", counts), left_out(self.words, group.left_out)]);
        Chart {
            title: self.name(group),
            note,
            plot: Plot::Heatmap { rows, columns, cells, scale: Scale::Share },
        }
    }

    /// A share, with its distance from the target in points. Beside a target, a share without one has no shade.
    fn against_target(&self, sum: GroupCell) -> Datum {
        let share = Datum::percent(sum.share);
        let Some(wanted) = self.wanted(sum.region) else {
            return Datum {
                value: share.value.filter(|&share| self.target.is_none() && share > 0.0),
                ..share
            };
        };
        let points = (sum.share * 100.0).round() - (wanted * 100.0).round();
        let detail = if points == 0.0 { "±0".into() } else { format!("{points:+}").replace('-', "−") };
        Datum { value: Some(points / 100.0), detail, ..share }
    }

    fn wanted(&self, region: Region) -> Option<f64> {
        match (region.cognitive, region.knowledge) {
            (Some(level), None) => Some(self.target?.cognitive[level.index()] / 100.0),
            (None, Some(kind)) => Some(self.target?.knowledge?[kind.index()] / 100.0),
            _ => None,
        }
    }

    fn name(&self, group: &Group) -> String {
        if group.name.is_empty() { self.words.variant("unknown", self.by) } else { group.name.clone() }
    }

    fn titled(&self, title: &str, note: &str, plot: Plot) -> Chart {
        let title =
            self.words.with(title, json!({ "by": self.words.variant("grouping", self.by).to_lowercase() }));
        let PartialFiling { course, teacher, term } = self.filter.clone();
        let narrowed = [course, teacher, term].into_iter().flatten().filter(|value| !value.is_empty());
        let labels =
            self.words.text(if self.confirmed_only { "labels-confirmed-only" } else { "labels-all" });
        Chart {
            title: [title].into_iter().chain(narrowed).collect::<Vec<_>>().join(" · "),
            note: sentences([self.words.text(note), labels]),
            plot,
        }
    }
}

/// Chinese sets no space between them.
fn sentences<const N: usize>(sentences: [String; N]) -> String {
    sentences.join(" ").replace("。 ", "。").trim_end().to_owned()
}

fn left_out(words: &Translator, count: usize) -> String {
    if count == 0 { String::new() } else { words.with("group-left-out", json!({ "count": count })) }
}

fn is_cell(region: Region) -> bool {
    region.cognitive.is_some() && region.knowledge.is_some()
}

fn unshaded(share: f64) -> Datum {
    Datum { value: None, ..Datum::percent(share) }
}

fn heading(words: &Translator, region: Region) -> String {
    let level = region.cognitive.map(|level| words.variant("cognitive", level));
    let kind = region.knowledge.map(|kind| words.variant("knowledge", kind));
    level.or(kind).unwrap_or_else(|| words.text("cli-total"))
}

/// The rows, columns and cells of the Bloom matrix, with its totals.
fn matrix(
    words: &Translator,
    datum: impl Fn(Region) -> Datum,
) -> (Vec<String>, Vec<String>, Vec<Vec<Datum>>) {
    let levels = || Cognitive::ALL.iter().copied().map(Some).chain([None]);
    let kinds = || Knowledge::ALL.iter().copied().map(Some).chain([None]);
    (
        kinds().map(|knowledge| heading(words, Region { cognitive: None, knowledge })).collect(),
        levels().map(|cognitive| heading(words, Region { cognitive, knowledge: None })).collect(),
        kinds()
            .map(|knowledge| levels().map(|cognitive| datum(Region { cognitive, knowledge })).collect())
            .collect(),
    )
}
