//! Drives the real window, with the real engine, under Xvfb.
//!
//! It needs `Xvfb` and `WebKitWebDriver` (Debian: `xvfb`, `webkit2gtk-driver`), and the programs built first.

#![cfg(target_os = "linux")]

mod analysis;
mod driver;
mod exams;
mod graphics_driver;
mod habits;
mod head;
mod intake;
mod keyboard;
mod lecturer;
mod main_job;
mod mastery;
mod preview;
mod rewriting;
mod safety;
mod settings;
mod teacher;
mod window;
