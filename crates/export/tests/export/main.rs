mod class_faults;
mod file_names;
mod marks_sheet;
mod pdf;
mod support;
mod word;
