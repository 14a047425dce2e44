//! The questions of a course's papers that a class can practise.

use std::collections::HashMap;

use zhupi_domain::Result;
use zhupi_domain::labels::Cognitive;
use zhupi_domain::paper::Question;
use zhupi_domain::workspace::Id;
use zhupi_store::Store;

use super::marks::ClassMarks;
use crate::api::{PracticeChoice, PracticePaper};

/// A question of the bank. Its copies in other papers count as the same question.
pub struct Offer {
    pub id: Id,
    pub content: Question,
    pub level: Option<Cognitive>,
    pub paper_title: String,
    pub topics: Vec<usize>,
    /// Where the class has met it.
    pub items: Vec<usize>,
}

pub fn bank(
    store: &Store,
    marks: &ClassMarks,
    choice: &PracticeChoice,
) -> Result<(Vec<PracticePaper>, Vec<Offer>)> {
    let tags = store.course_tags(marks.course)?;
    let mut sources = HashMap::<Option<Id>, Vec<usize>>::new();
    for (at, item) in marks.items.iter().enumerate() {
        sources.entry(marks.question(item).source).or_default().push(at);
    }
    let (mut papers, mut offers) = (Vec::new(), Vec::new());
    let mut met: HashMap<String, Vec<usize>> = HashMap::new();
    for (paper, title, is_set) in store.course_papers(marks.course)? {
        let upcoming = is_set && !marks.exams.iter().any(|exam| exam.paper == Some(paper));
        let used = choice.papers.as_ref().map_or(!upcoming, |chosen| chosen.contains(&paper));
        let counted = store.counted_questions(paper)?;
        let mut own = Vec::new();
        for ((id, mut content), counted) in store.paper_contents(paper)?.into_iter().zip(counted) {
            let items = sources.remove(&Some(id)).unwrap_or_default();
            // She may have given or corrected the key while marking.
            if let (Some(&last), []) = (items.last(), &content.parts[..]) {
                content.key = marks.question(&marks.items[last]).key().map(Into::into).or(content.key);
            }
            let wording = wording(&content);
            met.entry(wording.clone()).or_default().extend(items);
            let names = tags.get(&id).into_iter().flat_map(|tags| &tags.topics);
            let topics: Vec<_> =
                names.filter_map(|name| marks.topics.iter().position(|own| own == name)).collect();
            if !topics.is_empty() && zhupi_export::practice::can_print(&content) {
                let (level, paper_title) = (counted.cell.map(|(level, _)| level), title.clone());
                own.push((wording, Offer { id, content, level, paper_title, topics, items: Vec::new() }));
            }
        }
        papers.push(PracticePaper { id: paper, title, questions: own.len(), upcoming, used });
        offers.extend(own.into_iter().filter(|_| used));
    }
    let first_copy = |(wording, offer)| Some(Offer { items: met.remove::<String>(&wording)?, ..offer });
    Ok((papers, offers.into_iter().filter_map(first_copy).collect()))
}

fn wording(question: &Question) -> String {
    let mut text = question.passage.clone().unwrap_or_default() + &question.printed();
    text.retain(|character| !character.is_whitespace());
    text
}
