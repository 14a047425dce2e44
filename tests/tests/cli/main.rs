//! The `zhupi` program with the real engine and the real models.

mod essay;
mod labelling;
mod marking;
mod run;
mod setup;
mod workspace;
