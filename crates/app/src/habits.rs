//! Learning from the teacher's verdicts and grades. What is learned applies to essays marked from then on.

use std::path::PathBuf;

use zhupi_domain::fluency::FluencyGrade;
use zhupi_domain::habits::{GRADE_CUTS, Habits, Leaning, Lesson};
use zhupi_domain::{Error, Result};

use crate::api::{ChangeLeaning, Event, HabitsView, Learned, TypeLeaning};
use crate::{App, json_file};

type Grades = Vec<(f32, FluencyGrade)>;

impl App {
    pub(crate) fn habits(&self) -> Result<Habits> {
        Ok(json_file::read(&self.habits_path())?.unwrap_or_default())
    }

    pub(crate) fn get_habits(&self) -> Result<HabitsView> {
        let (lessons, grades) = self.material()?;
        let learned = Some(self.habits()?).filter(|habits| *habits != Habits::default()).map(describe);
        Ok(HabitsView { verdicts: lessons.len(), grades: grades.len(), shipped_cuts: GRADE_CUTS, learned })
    }

    pub(crate) fn learn_habits(&self) -> Result<HabitsView> {
        let (lessons, grades) = self.material()?;
        if lessons.is_empty() && grades.is_empty() {
            return Err(Error::NothingToLearn);
        }
        self.keep_habits(&Habits::fit(&lessons, &grades))
    }

    pub(crate) fn forget_habits(&self) -> Result<HabitsView> {
        self.keep_habits(&Habits::default())
    }

    fn keep_habits(&self, habits: &Habits) -> Result<HabitsView> {
        json_file::write(&self.habits_path(), habits)?;
        self.emit(Event::Setup);
        self.get_habits()
    }

    fn material(&self) -> Result<(Vec<Lesson>, Grades)> {
        if !self.has_workspace() {
            return Ok(Default::default());
        }
        self.with_store(|store| Ok((store.lessons()?, store.grades()?)))
    }

    fn habits_path(&self) -> PathBuf {
        self.config.home.join("habits.json")
    }
}

fn describe(Habits { types, changes, cuts, grades }: Habits) -> Learned {
    let stronger_first = |a: &Leaning, b: &Leaning| b.shift.abs().total_cmp(&a.shift.abs());
    let mut types: Vec<_> = types.into_iter().map(|(fine, leaning)| TypeLeaning { fine, leaning }).collect();
    types.sort_by(|a, b| stronger_first(&a.leaning, &b.leaning));
    let mut listed = Vec::new();
    for (written, replacements) in changes {
        let change =
            |(replacement, leaning)| ChangeLeaning { written: written.clone(), replacement, leaning };
        listed.extend(replacements.into_iter().map(change));
    }
    listed.sort_by(|a, b| stronger_first(&a.leaning, &b.leaning));
    let verdicts = types.iter().map(|each| each.leaning.accepted + each.leaning.rejected).sum();
    Learned { verdicts, grades, types, changes: listed, cuts }
}
