//! Score sheets, an exam's figures, and the forms.

use std::path::PathBuf;

use clap::{Args, Subcommand};
use zhupi_domain::analysis::{FormFormat, FormKind};
use zhupi_domain::score_sheet::{ColumnCorrection, column_letters, half_width};
use zhupi_domain::workspace::Id;

use super::named;

#[derive(Subcommand)]
pub enum AnalysisCommand {
    /// Read a score sheet: xlsx, xls, ods or csv
    Sheet {
        file: PathBuf,
        #[command(flatten)]
        reading: SheetReading,
    },
    /// Give a score sheet's difficulty, discrimination and reliability
    Items {
        file: PathBuf,
        #[command(flatten)]
        reading: SheetReading,
    },
    /// Show an exam's figures, and keep what its forms say besides
    Analysis {
        exam: Id,
        #[command(flatten)]
        details: DetailsChange,
        /// Save the charts as one .png or .svg
        #[arg(long, value_name = "FILE")]
        chart: Option<PathBuf>,
    },
    /// Show how far an exam's class has reached the course objectives, and weigh its exams and coursework
    Attainment {
        exam: Id,
        #[command(flatten)]
        plan: PlanChange,
        /// Save the chart as .png or .svg
        #[arg(long, value_name = "FILE")]
        chart: Option<PathBuf>,
    },
    /// Write 双向细目表, 试卷分析表 or 课程目标达成度
    Form {
        exam: Id,
        #[arg(value_name = "blueprint|analysis|attainment", value_parser = named::<FormKind>)]
        form: FormKind,
        #[arg(long, value_name = "word|excel|pdf", value_parser = named::<FormFormat>, default_value = "word")]
        format: FormFormat,
        /// The folder to write into
        #[arg(long, default_value = ".")]
        out: PathBuf,
    },
    /// Show or change the thresholds and bands of all analyses, each a fraction of 1
    Thresholds(ThresholdsChange),
}

#[derive(Args)]
pub struct SheetReading {
    /// Read this worksheet
    #[arg(long, value_name = "NAME")]
    pub worksheet: Option<String>,
    /// The header's row; 0 if there is none
    #[arg(long, value_name = "ROW")]
    pub header_row: Option<usize>,
    /// Say what a column holds: C=id, D=ignored, E=mark:7, F=answer:7
    #[arg(long, value_name = "LETTERS=ROLE[:QUESTION]", value_parser = column)]
    pub column: Vec<ColumnCorrection>,
    /// Leave out these rows
    #[arg(long, value_name = "ROW", value_delimiter = ',')]
    pub skip_row: Vec<usize>,
    /// Full marks: 7=20,8=30
    #[arg(long, value_name = "QUESTION=MARKS", value_delimiter = ',', value_parser = amount)]
    pub max: Vec<(String, f64)>,
    /// A sheet that lists the questions with their keys or full marks
    #[arg(long, visible_alias = "key", value_name = "FILE")]
    pub questions: Option<PathBuf>,
    /// Read a dash among marks as unmarked, not as 0
    #[arg(long)]
    pub dash_is_unmarked: bool,
}

#[derive(Args)]
pub struct DetailsChange {
    #[arg(long)]
    pub school: Option<String>,
    #[arg(long)]
    pub term: Option<String>,
    #[arg(long)]
    pub teacher: Option<String>,
    #[command(flatten)]
    pub written: WrittenChange,
}

#[derive(Args)]
pub struct WrittenChange {
    /// Your written analysis, as a text file; - is standard input
    #[arg(long, value_name = "FILE")]
    pub written: Option<PathBuf>,
    /// Go back to the draft that is made from the figures
    #[arg(long, conflicts_with = "written")]
    pub draft: bool,
}

#[derive(Args)]
pub struct PlanChange {
    /// Add coursework that is kept elsewhere, with its score rate: 实验=0.85
    #[arg(long, value_name = "NAME=RATE", value_parser = amount)]
    pub other: Vec<(String, f64)>,
    /// Take such coursework out
    #[arg(long, value_name = "NAME")]
    pub remove: Vec<String>,
    /// A weight, by name or by place in the list; with @OBJECTIVE, for that objective only: 1=70, 实验@CO2=10
    #[arg(long, value_name = "COMPONENT[@OBJECTIVE]=WEIGHT", value_parser = amount)]
    pub weight: Vec<(String, f64)>,
    /// An objective in your words
    #[arg(long, value_name = "OBJECTIVE=TEXT", value_parser = pair)]
    pub describe: Vec<(String, String)>,
    #[command(flatten)]
    pub written: WrittenChange,
}

#[derive(Args)]
pub struct ThresholdsChange {
    /// The size of the upper and of the lower group
    #[arg(long, value_name = "SHARE")]
    pub group: Option<f64>,
    /// The range of a moderate difficulty: 0.4,0.7
    #[arg(long, value_name = "LOW,HIGH", value_delimiter = ',')]
    pub difficulty: Option<Vec<f64>>,
    /// From which discrimination a question is very good, good, and worth revising: 0.4,0.3,0.2
    #[arg(long, value_name = "A,B,C", value_delimiter = ',')]
    pub discrimination: Option<Vec<f64>>,
    /// Where each band of totals begins: 0.9,0.8,0.7,0.6
    #[arg(long, value_name = "SHARES", value_delimiter = ',')]
    pub bands: Option<Vec<f64>>,
    #[arg(long, value_name = "SHARE")]
    pub pass: Option<f64>,
    /// From which a course objective is attained
    #[arg(long, value_name = "SHARE")]
    pub attainment: Option<f64>,
    /// Start from the defaults
    #[arg(long)]
    pub reset: bool,
}

pub(super) fn pair(text: &str) -> Result<(String, String), String> {
    let (name, value) = text.split_once('=').ok_or("expected NAME=VALUE")?;
    Ok((name.trim().to_owned(), value.trim().to_owned()))
}

pub(super) fn amount(text: &str) -> Result<(String, f64), String> {
    let (name, value) = pair(text)?;
    let value = half_width(&value).parse().ok().filter(|value: &f64| value.is_finite() && *value >= 0.0);
    Ok((name, value.ok_or("expected a number that is not negative")?))
}

fn column(text: &str) -> Result<ColumnCorrection, String> {
    /// Excel's last column is XFD.
    const COLUMNS: usize = 16_384;
    let (letters, role) = pair(text)?;
    let index = (0..COLUMNS).find(|&index| column_letters(index).eq_ignore_ascii_case(&letters));
    let (role, question) =
        role.split_once(':').map_or((&*role, None), |(role, number)| (role, Some(number.into())));
    let role = named(role).map_err(|error| error.to_string())?;
    Ok(ColumnCorrection { index: index.ok_or("expected a column's letters")?, role, question })
}
