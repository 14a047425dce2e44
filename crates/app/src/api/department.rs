//! The commands on charts, topics and objectives, and the department's papers.

use std::path::PathBuf;

use serde::Serialize;
use ts_rs::TS;
use zhupi_domain::Error;
use zhupi_domain::department::comparison::{Group, Grouping, Region};
use zhupi_domain::department::merge::MergeCounts;
use zhupi_domain::department::reuse::Reuse;
use zhupi_domain::department::{Filing, PartialFiling, Target};
use zhupi_domain::stored_paper::StoredQuestion;
use zhupi_domain::topics::{TagChange, TagKind, Tagged, Tags};
use zhupi_domain::workspace::Id;
use zhupi_export::chart::Drawing;
pub use zhupi_export::chart::{Chart, ChartFormat, Plot};

use super::JobId;
use crate::App;

commands! {
    draw_plot: DrawPlot { plot: Plot, width: f32 } -> Drawing;
    /// Under `name`, or else the chart's title. A name that is taken gets a number.
    save_chart: SaveChart { chart: Chart, format: ChartFormat, folder: PathBuf, name: Option<String> } -> PathBuf;
    get_paper_chart: GetPaperChart { paper: Id } -> Chart;

    /// Works out ahead what takes long among hundreds of papers: suggested tags, practice and reuse.
    prepare_views: PrepareViews { course: Id } -> ();
    /// The questions with their tags, and suggestions from the course's tagged questions.
    get_tags: GetTags { of: Tagged } -> TagsView;
    /// In one step. Accepting a suggestion is setting it.
    set_tags: SetTags { of: Tagged, changes: Vec<TagChange> } -> ();
    /// Throughout the course. A name that is taken joins the two, and an empty one removes the tag.
    rename_tag: RenameTag { of: Tagged, kind: TagKind, from: String, to: String } -> ();
    /// Tags that a question has already give way only with `replace`.
    import_tags: ImportTags { of: Tagged, path: PathBuf, replace: bool } -> TagImport;

    /// Reads every paper in or below `paths`, in a job that lists unreadable files in its `failures`, and
    /// then starts labelling. What `filing` leaves open is guessed.
    import_papers: ImportPapers { paths: Vec<PathBuf>, filing: PartialFiling } -> JobId;
    /// An empty teacher or term is unknown.
    file_papers: FilePapers { papers: Vec<Id>, change: PartialFiling } -> ();
    set_bloom_target: SetBloomTarget { target: Option<Target> } -> ();
    get_department: GetDepartment { by: Grouping, filter: PartialFiling, confirmed_only: bool } -> DepartmentView;
    /// The questions that a cell, row or column counts: all, or those of as many papers as make up `limit`.
    get_cell_questions: GetCellQuestions { papers: Vec<Id>, region: Region, confirmed_only: bool, limit: Option<usize> } -> Vec<PaperQuestions>;
    /// What the papers that pass `filter` share with any other.
    get_reuse: GetReuse { filter: PartialFiling } -> Reuse;
    /// `teacher` is for the papers that name none.
    export_bundle: ExportBundle { papers: Vec<Id>, teacher: String, folder: PathBuf } -> PathBuf;
    /// Merges the bundles in or below `paths`, in one step.
    merge_bundles: MergeBundles { paths: Vec<PathBuf> } -> MergedBundles;
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct TagsView {
    pub questions: Vec<TaggedQuestion>,
    /// Every name in the course, the most used first.
    pub known: Tags,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct TaggedQuestion {
    pub id: Id,
    pub section: String,
    pub number: String,
    /// As printed.
    pub text: String,
    pub tags: Tags,
    /// They count nowhere until they are set.
    pub suggested: Tags,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct TagImport {
    pub questions: usize,
    /// Questions that the sheet has tags for.
    pub named: usize,
    /// Those of them that keep other tags than the sheet's.
    pub kept: usize,
    /// The sheet's numbers that name no question, or several.
    pub unknown: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct DepartmentView {
    /// All of them, whatever the filter, the oldest term first.
    pub papers: Vec<DepartmentPaper>,
    pub target: Option<Target>,
    pub groups: Vec<Group>,
    /// A row for each group, and a column for each level, then for each kind of knowledge.
    pub overview: Chart,
    /// A panel for each group: the kinds down and the levels across, each followed by their total.
    pub heatmaps: Chart,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct DepartmentPaper {
    pub id: Id,
    pub title: String,
    pub filing: Filing,
    /// It came in a colleague's bundle.
    pub received: bool,
    pub questions: usize,
    pub confirmed: usize,
    pub unlabelled: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct PaperQuestions {
    pub paper: Id,
    pub questions: Vec<StoredQuestion>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct MergedBundles {
    pub counts: MergeCounts,
    /// Files that were left out while the rest went on.
    pub failures: Vec<Error>,
}
