mod essays;
mod fixture;
mod format;
mod history;
mod papers;
