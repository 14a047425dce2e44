//! The `zhupi` program with the real engine and the real models.

mod analysis;
mod answers;
mod department;
mod essay;
mod exams;
mod labelling;
mod marking;
mod mastery;
mod run;
mod setup;
mod speech;
mod workspace;
