mod essays;
mod fixture;
mod format;
mod history;
mod marks;
mod papers;
mod review;
mod roster;
