mod bundles;
mod comparison;
mod tags;

use zhupi_domain::topics::{TagChange, TagKind, Tagged};
use zhupi_domain::workspace::Id;

use crate::fixture::Desk;

impl Desk {
    fn tag(&mut self, of: Tagged, question: Id, kind: TagKind, names: &[&str]) {
        let names = names.iter().map(|&name| name.into()).collect();
        self.store.set_tags(of, &[TagChange { question, kind, names }]).unwrap();
    }

    fn tag_topic(&mut self, paper: Id, index: usize, topic: &str) {
        self.tag(Tagged::Paper(paper), self.questions(paper)[index].id, TagKind::Topic, &[topic]);
    }

    /// One line for each question.
    fn topics(&self, of: Tagged) -> Vec<String> {
        self.store
            .taggable_questions(of)
            .unwrap()
            .1
            .iter()
            .map(|question| question.tags.topics.join("+"))
            .collect()
    }
}
