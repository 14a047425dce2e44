//! Knowledge tracing.

use std::path::PathBuf;

use clap::Subcommand;
use zhupi_app::api::PracticeFile;
use zhupi_domain::workspace::Id;

use super::named;

#[derive(Subcommand)]
pub enum MasteryCommand {
    /// Learn from one log of answers, and give the chance of a right answer for each row of another
    Trace {
        /// A log with the columns student,order,question,skills,correct,time
        #[arg(long, value_name = "FILE")]
        train: PathBuf,
        /// Each row is predicted from the first log and from that student's earlier rows
        #[arg(long, value_name = "FILE")]
        predict: PathBuf,
    },
    /// What a class has mastered, from your marks and the questions' topics
    Mastery {
        #[command(subcommand)]
        command: MasteryView,
    },
}

#[derive(Subcommand)]
pub enum MasteryView {
    /// Show every student's mastery of every topic, and how it was estimated
    Show {
        class: Id,
        /// Also save the heatmap, as .png or .svg
        #[arg(long, value_name = "FILE")]
        chart: Option<PathBuf>,
    },
    /// List who needs help with what
    Needs { class: Id },
    /// Show one student's curve in a topic, and the answers behind it
    Curve {
        class: Id,
        /// A number, a name or student:ID
        student: String,
        topic: String,
        /// Also save the curve, as .png or .svg
        #[arg(long, value_name = "FILE")]
        chart: Option<PathBuf>,
    },
    /// Pick practice questions for each student from the course's papers
    Practice {
        class: Id,
        /// Take questions from this paper only; may be repeated
        #[arg(long = "paper", value_name = "PAPER")]
        papers: Vec<Id>,
        /// Only this student, by number or name; may be repeated
        #[arg(long = "student", value_name = "STUDENT")]
        students: Vec<String>,
        /// Questions on a sheet, at most
        #[arg(long, value_parser = clap::value_parser!(u8).range(1..=50))]
        length: Option<u8>,
        /// Write the sheets into this folder
        #[arg(long, value_name = "FOLDER")]
        out: Option<PathBuf>,
        #[arg(long = "as", value_name = "pdf|word|key", default_value = "pdf", requires = "out", value_parser = named::<PracticeFile>)]
        kind: PracticeFile,
    },
}
