//! Marking written and spoken answers.

use std::path::PathBuf;

use clap::{ArgGroup, Args, Subcommand};
use zhupi_domain::workspace::Id;

use super::{Parsed, parsed};

#[derive(Subcommand)]
pub enum AnswersCommand {
    /// List a question's answers in groups, the least certain first
    Answers {
        exam: Id,
        question: String,
        /// Name the students only as student:ID
        #[arg(long)]
        hide_names: bool,
        /// Also show which points each answer covers, and by which words
        #[arg(long)]
        evidence: bool,
    },
    /// Type a student's answer, or correct a transcript
    Answer {
        exam: Id,
        question: String,
        student: String,
        #[arg(required_unless_present = "clear", allow_negative_numbers = true)]
        text: Option<String>,
        /// Remove the text, so that a transcript shows again
        #[arg(long, conflicts_with = "text")]
        clear: bool,
    },
    /// Mark some students' answers to a question
    Mark(Mark),
    /// Take the suggestions for unmarked answers as your marks
    Accept {
        exam: Id,
        question: Option<String>,
        /// Only in questions that are marked by key
        #[arg(long)]
        keys_only: bool,
        /// Only those at least this sure, from 0 to 1
        #[arg(long, value_name = "SHARE", value_parser = share)]
        confidence: Option<f32>,
        /// Also replace accepted and imported marks that differ from the key, as after correcting it
        #[arg(long)]
        disputed: bool,
    },
    /// Transcribe and suggest whatever still waits
    Suggest { exam: Id },
}

#[derive(Args)]
#[command(group = ArgGroup::new("marking").required(true).args(["points", "item", "no_item", "accept", "clear"]))]
pub struct Mark {
    pub exam: Id,
    pub question: String,
    #[arg(required = true)]
    pub students: Vec<String>,
    /// Also the answers that are grouped with theirs, except those with a typed mark
    #[arg(long)]
    pub group: bool,
    #[arg(long, value_name = "MARK", allow_negative_numbers = true)]
    pub points: Option<f64>,
    /// Apply these rubric items
    #[arg(long, value_name = "N,…", value_delimiter = ',')]
    pub item: Vec<usize>,
    /// Take these off
    #[arg(long, value_name = "N,…", value_delimiter = ',')]
    pub no_item: Vec<usize>,
    /// Take the suggestions
    #[arg(long)]
    pub accept: bool,
    #[arg(long)]
    pub clear: bool,
}

#[derive(Subcommand)]
pub enum RecordingsCommand {
    /// Add and transcribe a question's spoken answers, from files, folders and zips
    Recordings {
        exam: Id,
        question: String,
        #[arg(required = true)]
        paths: Vec<PathBuf>,
        /// They are this student's, whatever their names
        #[arg(long)]
        student: Option<String>,
    },
    /// Show a recording's transcript, rate and pauses; say whose it is, save or remove it
    Recording {
        exam: Id,
        recording: Id,
        #[arg(long)]
        student: Option<String>,
        /// It is of a student whom the class does not have yet
        #[arg(long, value_name = "NAME", conflicts_with = "student")]
        new_student: Option<String>,
        #[arg(long, requires = "new_student")]
        number: Option<String>,
        /// Copy the sound into this folder
        #[arg(long, value_name = "FOLDER")]
        save: Option<PathBuf>,
        #[arg(long, conflicts_with_all = ["student", "new_student", "save"])]
        remove: bool,
    },
}

fn share(text: &str) -> Parsed<f32> {
    Some(parsed(text)?).filter(|share| (0.0..=1.0).contains(share)).ok_or("expected 0 to 1".into())
}
