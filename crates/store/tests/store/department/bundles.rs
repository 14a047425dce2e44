use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use zhupi_domain::department::PartialFiling;
use zhupi_domain::department::bundle::SharedPaper;
use zhupi_domain::department::merge::MergeCounts;
use zhupi_domain::labels::Class;
use zhupi_domain::labels::Cognitive::{self, Analyze, Apply, Create, Remember};
use zhupi_domain::paper::Paper;
use zhupi_domain::topics::Tagged;
use zhupi_domain::workspace::{Id, Item};
use zhupi_store::department::FoundPaper;

use crate::fixture::{Desk, labels, level, paper};

const TEXTS: [&str; 4] = ["什么是栈？", "画出二叉树。", "求最短路径。", "比较两种排序。"];

fn fingerprint(paper: &Paper) -> String {
    format!("{:?}", paper.sections)
}

fn paper_of(texts: &[usize]) -> Paper {
    paper(&texts.iter().map(|&at| (TEXTS[at], Some(5.0))).collect::<Vec<_>>())
}

impl Desk {
    /// With a clock that stands still.
    fn share(&mut self, paper: Id) -> Vec<SharedPaper> {
        self.store.share_papers(&[paper], 1000).unwrap()
    }

    fn merge(&mut self, bundle: &[SharedPaper]) -> [usize; 4] {
        let MergeCounts { added, updated, unchanged, overruled } =
            self.store.merge_papers(bundle.to_vec(), fingerprint).unwrap();
        [added, updated, unchanged, overruled]
    }

    fn only_paper(&self) -> Id {
        let papers = self.store.filed_papers().unwrap();
        assert_eq!(papers.len(), 1);
        papers[0].id
    }

    fn decide(&mut self, index: usize, cognitive: Cognitive) {
        self.store.set_labels(self.questions(self.only_paper())[index].id, level(cognitive)).unwrap();
    }

    fn decided(&self) -> Vec<Option<Cognitive>> {
        self.questions(self.only_paper()).iter().map(|question| question.cognitive.decided).collect()
    }
}

#[test]
fn a_newer_bundle_updates_the_paper_around_the_head_s_own_decisions() {
    let (mut teacher, mut head) = (Desk::new(), Desk::new());
    let id = teacher.save(&paper_of(&[0, 1, 2]), None);
    teacher.store.suggest_labels("v1", &[(teacher.questions(id)[2].id, labels(Apply, 0.7))]).unwrap();
    teacher.decide(0, Remember);
    teacher.decide(1, Remember);
    let first = teacher.share(id);
    assert_eq!(head.merge(&first), [1, 0, 0, 0]);
    let copy = head.only_paper();
    assert_eq!(head.questions(copy)[2].cognitive, teacher.questions(id)[2].cognitive);

    head.decide(0, Create);
    head.tag_topic(copy, 1, "树");
    head.store
        .file_papers(&[copy], &PartialFiling { term: Some("2024 春".into()), ..Default::default() })
        .unwrap();
    teacher.decide(0, Apply);
    teacher.decide(1, Analyze);
    teacher.tag_topic(id, 0, "栈");
    teacher.save(&paper_of(&[3, 1, 0, 2]), Some(id));
    teacher.store.rename(Item::Paper(id), "期末").unwrap();
    assert_eq!(head.merge(&teacher.share(id)), [0, 1, 0, 1]);
    assert_eq!(head.merge(&first), [0, 0, 1, 0]);
    assert_eq!(head.decided(), [None, Some(Analyze), Some(Create), None]);
    assert_eq!(head.topics(Tagged::Paper(copy)), ["", "树", "栈", ""]);
    let filed = head.store.filed_papers().unwrap().remove(0);
    assert_eq!((&*filed.title, &*filed.filing.term), ("期末", "2024 春"));

    head.store.undo().unwrap();
    assert_eq!(head.decided(), [Some(Create), Some(Remember), None]);
    assert_eq!(teacher.merge(&head.share(copy)), [0, 0, 1, 0]);
}

#[test]
fn a_bundle_finds_the_paper_that_the_head_had_from_a_folder() {
    let (mut teacher, mut head) = (Desk::new(), Desk::new());
    let id = teacher.save(&paper_of(&[0, 1]), None);
    teacher.decide(0, Remember);
    teacher.decide(1, Remember);
    let mut bundle = teacher.share(id);
    let (paper, filing) = (paper_of(&[0, 1]), bundle[0].filing.clone());
    bundle[0].filing.teacher = "王".into();
    head.store.import_papers(&[FoundPaper { fingerprint: fingerprint(&paper), paper, filing }]).unwrap();
    head.decide(1, Create);
    assert_eq!(head.merge(&bundle), [0, 1, 0, 1]);
    assert_eq!(head.decided(), [Some(Remember), Some(Create)]);
    assert_eq!(head.store.filed_papers().unwrap()[0].filing.teacher, "王");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 12, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_head_has_the_newest_version_in_whatever_order_bundles_come(
        versions in prop::collection::vec((Just(vec![0, 1, 2, 3]).prop_shuffle(), 1..5usize, 0..6usize), 3),
        arrivals in Just(vec![0, 1, 2]).prop_shuffle(),
    ) {
        let (mut teacher, mut head) = (Desk::new(), Desk::new());
        let id = teacher.save(&paper_of(&[0]), None);
        let mut bundles = Vec::new();
        for (order, count, level) in versions {
            teacher.save(&paper_of(&order[..count]), Some(id));
            teacher.decide(0, Cognitive::ALL[level]);
            teacher.tag_topic(id, count - 1, &format!("第{level}章"));
            bundles.push(teacher.share(id));
        }
        for at in arrivals {
            head.merge(&bundles[at]);
            let before = (head.store.workspace(), head.store.paper(head.only_paper()));
            prop_assert_eq!(head.merge(&bundles[at]), [0, 0, 1, 0]);
            prop_assert_eq!(before, (head.store.workspace(), head.store.paper(head.only_paper())));
        }
        let (merged, newest) = (head.share(head.only_paper()).remove(0), &bundles[2][0]);
        prop_assert_eq!((&merged.paper, &merged.notes), (&newest.paper, &newest.notes));
    }
}
