//! The teacher's verdicts and grades, as material to learn from.

use zhupi_domain::Result;
use zhupi_domain::essay::Edit;
use zhupi_domain::fluency::FluencyGrade;
use zhupi_domain::habits::Lesson;
use zhupi_domain::submission::Verdict;

use crate::Store;
use crate::columns::{Json, Name, all};
use crate::suggestions::Offer;

impl Store {
    /// One for each suggestion that she decided.
    pub fn lessons(&self) -> Result<Vec<Lesson>> {
        let sql = "SELECT s.text, d.edit, d.verdict, d.offer
                   FROM edit_decisions d JOIN submissions s ON s.id = d.submission
                   WHERE d.offer IS NOT NULL ORDER BY d.submission, d.start";
        self.read(|db| {
            all(db, sql, [], |row| {
                let (text, Json(edit), Name(verdict), Json(offer)): (
                    String,
                    Json<Edit>,
                    Name<Verdict>,
                    Json<Offer>,
                ) = row.try_into()?;
                let written = text.chars().take(edit.end).skip(edit.start).collect();
                Ok(Lesson {
                    fine: offer.fine,
                    change: (edit.replacement == offer.replacement).then_some((written, offer.replacement)),
                    confidence: offer.confidence,
                    accepted: verdict == Verdict::Accepted,
                })
            })
        })
    }

    /// The model's fluency score and her grade, for each essay that has both.
    pub fn grades(&self) -> Result<Vec<(f32, FluencyGrade)>> {
        let sql = "SELECT e.fluency ->> 'score', a.assessment ->> 'fluency' AS grade
                   FROM assessments a JOIN edit_suggestions e ON e.submission = a.submission
                   WHERE grade IS NOT NULL ORDER BY a.submission";
        self.read(|db| all(db, sql, [], |row| Ok((row.get(0)?, row.get::<_, Name<_>>(1)?.0))))
    }
}
