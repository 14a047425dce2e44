use zhupi_app::api::*;
use zhupi_domain::Error;
use zhupi_domain::engine::{BankScore, HeadScores, Reply, Task};
use zhupi_domain::labels::Cognitive;
use zhupi_domain::stored_paper::LabelChoice;

use super::{CRASH, bench, class_essays, done, essays, jobs, labels, short_paper};
use crate::bench::{BERT, Bench, ERNIE, write_model};

const SCORES: HeadScores = HeadScores {
    refitted: BankScore { cognitive: 0.75, knowledge: 0.5 },
    default: BankScore { cognitive: 0.5, knowledge: 0.25 },
};

fn first_question(bench: &Bench) -> (Option<Cognitive>, String) {
    let question = bench.run(GetPaper { paper: 1 }).paper.sections.remove(0).questions.remove(0);
    (question.cognitive.value, question.model.unwrap())
}

#[test]
fn a_refit_learns_from_decisions_and_seeds_and_can_be_taken_back() {
    let runs =
        [done(labels("shipped")), done([Reply::Refitted(SCORES)]), done(labels("own")), done(labels("back"))];
    let bench = bench(&runs, |config| config.device = Some(DeviceChoice::Cpu));
    bench.finish(short_paper(&bench));
    bench.run(SetLabels {
        question: 1,
        labels: LabelChoice { cognitive: Some(Cognitive::Apply), ..LabelChoice::default() },
    });
    let mut banks = bench.run(GetSeeds {}).banks;
    banks.verbs.insert(Cognitive::Create, [" Invent ", "", "invent", "发明"].map(Into::into).into());
    assert!(bench.run(SetSeeds { banks: Some(banks) }).edited);

    assert_eq!(bench.finish(Refit {}).error, None);
    let Task::Refit { decisions, seeds, .. } = jobs(&bench).remove(1).task else { panic!("another task") };
    assert_eq!(
        (decisions.len(), decisions[0].cognitive, decisions[0].knowledge),
        (1, Some(Cognitive::Apply), None)
    );
    assert_eq!(seeds.verbs[&Cognitive::Create], ["invent", "发明"]);
    assert_eq!(jobs(&bench)[2].models.heads, Some(bench.config.home.join("heads/1")));
    assert_eq!(first_question(&bench), (Some(Cognitive::Apply), "own".into()));

    assert_eq!(bench.app.run(UseHeads { version: Some(9) }), Err(Error::NotFound));
    bench.finish(UseHeads { version: None });
    assert_eq!(jobs(&bench)[3].models.heads, None);
    assert_eq!(first_question(&bench), (Some(Cognitive::Apply), "back".into()));
    assert_eq!(bench.run(GetHeads {}).versions.len(), 1);
}

#[test]
fn a_refit_that_fails_changes_nothing() {
    let bench = bench(&[CRASH.into()], |config| config.device = Some(DeviceChoice::Cpu));
    assert!(matches!(bench.finish(Refit {}).error, Some(Error::Engine { .. })));
    assert_eq!(bench.run(GetHeads {}), HeadsView { in_use: None, versions: vec![], decisions: 0 });
    assert_eq!(bench.config.home.join("heads").read_dir().unwrap().count(), 0);
}

#[test]
fn another_backbone_labels_questions_but_does_not_mark_essays() {
    let runs = [
        done([Reply::Refitted(SCORES)]),
        done(labels("ernie")),
        done(essays(3, "bert")),
        done(labels("bert")),
    ];
    let bench = bench(&runs, |config| config.device = Some(DeviceChoice::Cpu));
    write_model(&bench.config.models.join(ERNIE), ERNIE);
    assert_eq!(bench.finish(UseBackbone { model: "ernie".into() }).error, None);
    assert!(bench.model(ERNIE).in_use && !bench.model(BERT).in_use);
    assert_eq!(bench.model(ERNIE).scores, Some(SCORES));

    bench.finish(short_paper(&bench));
    bench.finish(class_essays(&bench, 2));
    bench.finish(RemoveModel { model: ERNIE.into() });
    let backbones: Vec<_> = jobs(&bench).into_iter().map(|job| job.models.chinese.id).collect();
    assert_eq!(backbones, [ERNIE, ERNIE, BERT, BERT]);
}
