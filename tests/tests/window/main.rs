//! Drives the real window, with the real engine, under Xvfb.
//!
//! It needs `Xvfb` and `WebKitWebDriver` (Debian: `xvfb`, `webkit2gtk-driver`), and the programs built first.

#![cfg(target_os = "linux")]

mod analysis;
mod department;
mod driver;
mod exams;
mod intake;
mod main_job;
mod marking;
mod mastery;
mod preview;
mod settings;
mod window;
