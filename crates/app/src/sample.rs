//! The sample course. It is read and marked like any teacher's files.

use zhupi_domain::labels::Language;
use zhupi_domain::{Error, Result};

use crate::api::{EssayTarget, Sample};
use crate::config::at;
use crate::{App, Translator};

macro_rules! essays {
    ($($name:literal),+) => {
        [$(($name, include_str!(concat!("../../../assets/sample/essays/", $name)))),+]
    };
}

const PAPER: &str = include_str!("../../../assets/sample/paper.txt");
const ESSAYS: [(&str, &str); 6] = essays![
    "01_林小满.txt",
    "02_周子航.txt",
    "03_陈思雨.txt",
    "04_许一诺.txt",
    "05_何嘉树.txt",
    "06_唐可欣.txt"
];
const ESSAY_TITLE: &str = "作文：那一刻，我长大了";

impl App {
    pub(crate) fn open_sample(&self) -> Result<Sample> {
        let folder = tempfile::tempdir().map_err(|error| Error::file(&std::env::temp_dir(), error))?;
        let read = |&(name, text): &(&str, &str)| {
            let path = folder.path().join(name);
            std::fs::write(&path, text).map_err(at(&path))?;
            zhupi_import::read_essay(&path)
        };
        let essays = ESSAYS.iter().map(read).collect::<Result<Vec<_>>>()?;
        let paper = zhupi_import::paper_from_text(PAPER.lines().next().unwrap_or_default(), PAPER)?;

        let names =
            [Language::Zh, Language::En].map(|language| Translator::new(language).text("sample-course"));
        let course = match self.get_workspace()?.courses.iter().find(|course| names.contains(&course.name)) {
            Some(course) => course.id,
            None => self.create_course(self.translator().text("sample-course"))?,
        };
        let paper = self.save_paper(course, paper, None)?.paper;
        let into = EssayTarget::Course { course, class: None, title: Some(ESSAY_TITLE.into()) };
        let assignment = self.store_essays(&essays, into, None)?.assignment;
        self.mark_essays(assignment, false)?;
        Ok(Sample { course, paper, assignment })
    }
}
