//! Writes Word, Excel and PDF files for teachers.
