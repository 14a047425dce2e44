use zhupi_domain::engine::{Backbone, Models, Reply, Task};
use zhupi_domain::labels::{Cognitive, SeedBanks};

use crate::{default_models, fixture, run};

/// The small seeded checkpoint knows nothing, so it is the terms that must carry the score.
#[test]
fn another_backbone_gets_heads_of_its_own_and_a_cross_validated_score() {
    let out = tempfile::tempdir().unwrap();
    let models =
        Models { chinese: Backbone { id: "nezha".into(), folder: fixture("nezha") }, ..default_models() };
    let task = Task::Refit { decisions: Vec::new(), seeds: SeedBanks::shipped(), out: out.path().into() };
    let [Reply::Refitted(scores)] = &run(models.clone(), task)[..] else { panic!("no scores") };
    assert!(scores.refitted.cognitive > 0.5 && scores.refitted != scores.default, "{scores:?}");

    let task = Task::Label { texts: vec!["请设计一个实验方案。".into()] };
    let replies = run(Models { heads: Some(out.path().into()), ..models }, task);
    let [Reply::Labels { labels, .. }] = &replies[..] else { panic!("no labels") };
    assert_eq!(labels.cognitive.value, Cognitive::Create);
    assert!(labels.model.starts_with("nezha@"));
}
