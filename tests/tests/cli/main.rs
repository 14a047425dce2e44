//! The `zhupi` program with the real engine and the real models.

mod analysis;
mod answers;
mod department;
mod essay;
mod exams;
mod labelling;
mod marking;
mod mastery;
mod model_packs;
mod offline;
mod rewriting;
mod run;
mod safety;
mod setup;
mod speech;
mod workspace;
