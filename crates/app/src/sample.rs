//! The sample course. It is labelled and marked like any teacher's work.

use zhupi_domain::Result;
use zhupi_domain::hand_in::RosterEntry;
use zhupi_domain::labels::Language;
use zhupi_domain::rubric::Rubric;
use zhupi_domain::workspace::Id;
use zhupi_store::{Arrival, Destination};

use crate::api::Sample;
use crate::{App, Translator};

macro_rules! essays {
    ($($number:literal $name:literal),+) => {
        [$(($number, $name, include_str!(concat!("../../../assets/sample/essays/", $number, "_", $name, ".txt")))),+]
    };
}

const PAPER: &str = include_str!("../../../assets/sample/paper.txt");
const ESSAYS: [(&str, &str, &str); 6] =
    essays!["01" "林小满", "02" "周子航", "03" "陈思雨", "04" "许一诺", "05" "何嘉树", "06" "唐可欣"];
/// On the roster, with nothing handed in.
const LATE_PUPIL: (&str, &str) = ("07", "宋知远");
const ESSAY_TITLE: &str = "作文：那一刻，我长大了";
const ESSAY_LENGTH: usize = 250;

impl App {
    pub(crate) fn open_sample(&self) -> Result<Sample> {
        let paper = zhupi_import::paper_from_text(PAPER.lines().next().unwrap_or_default(), PAPER)?;
        let names =
            [Language::Zh, Language::En].map(|language| Translator::new(language).text("sample-course"));
        let known = self.get_workspace()?.courses.into_iter().find(|course| names.contains(&course.name));
        let course = match &known {
            Some(course) => course.id,
            None => self.create_course(self.translator().text("sample-course"))?,
        };
        let class = match known.as_ref().and_then(|course| course.classes.first()) {
            Some(class) => class.id,
            None => self.create_class(course, self.translator().text("sample-class"))?,
        };
        let paper = self.save_paper(course, paper, None)?.paper;
        let exam = self.add_sample_exams(course, paper)?;
        Ok(Sample { course, paper, exam, assignment: self.add_sample_essays(course, class)? })
    }

    fn add_sample_essays(&self, course: Id, class: Id) -> Result<Id> {
        let pupil = |number: &str, name: &str| RosterEntry { number: Some(number.into()), name: name.into() };
        let essays = ESSAYS.map(|(number, name, text)| Arrival {
            pupil: pupil(number, name),
            source: format!("{number}_{name}.txt"),
            text: text.lines().collect::<Vec<_>>().join("\n"),
            photos: Vec::new(),
        });
        let mut roster: Vec<_> = essays.iter().map(|essay| essay.pupil.clone()).collect();
        roster.push(pupil(LATE_PUPIL.0, LATE_PUPIL.1));
        let rubric = &Rubric { expected_length: ESSAY_LENGTH, ..self.get_default_rubric()? };
        let destination =
            Destination::Course { course, class: Some(class), class_name: "", title: ESSAY_TITLE, rubric };
        let imported = self.change(|store| {
            store.extend_roster(class, &roster)?;
            store.import_essays(destination, &essays)
        })?;
        self.mark_essays(imported.assignment, false)?;
        Ok(imported.assignment)
    }
}
