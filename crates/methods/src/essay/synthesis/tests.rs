use std::collections::BTreeSet;
use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use zhupi_domain::fault::FineFault;
use zhupi_domain::labels::Class;

use super::*;

const PROSE: [&str; 8] = [
    "通过这次活动，我们认真地学习了安全知识，养成了遵守交通规则的习惯。",
    "虽然天气很冷，但是他已经把作业写完了。",
    "为了防止事故再次发生，学校采取了许多措施，提高了大家的安全意识。",
    "奶奶笑着说：“你跑得真快，想吃苹果、香蕉还是西瓜呢？”",
    "我的妈妈是一位老师，她对学生非常热情。",
    "操场上大约有五十名同学，他们都在等一辆汽车。",
    "坚持锻炼是保持健康的关键。",
    "我没有把这件事告诉老师。",
];

static SYNTHESISER: LazyLock<Synthesiser> = LazyLock::new(|| {
    let lore = Lore {
        sentences: vec![Annotated::parse("我的同{穴>学|错别字错误}来了。").unwrap()],
        confusions: vec![('活', '话')],
        weak: Vec::new(),
    };
    Synthesiser::new(&PROSE.repeat(5), &lore)
});

fn samples(usage: Usage) -> Vec<Annotated> {
    let mut random = fastrand::Rng::with_seed(1);
    PROSE.repeat(1500).iter().map(|text| SYNTHESISER.spoil(text, usage, &mut random)).collect()
}

#[test]
fn makes_every_type_and_mostly_one_fault() {
    let samples = samples(Usage::Modern);
    let types: BTreeSet<FineFault> = samples.iter().flat_map(|s| &s.edits).map(|edit| edit.fine).collect();
    assert_eq!(Vec::from_iter(types), FineFault::ALL);
    assert!(samples.iter().all(|sample| (1..=4).contains(&sample.edits.len())));
    assert!(samples.iter().filter(|sample| sample.edits.len() == 1).count() * 3 > samples.len() * 2);
}

#[test]
fn repeats_what_people_wrote() {
    let samples = samples(Usage::Modern);
    for written in ["名同穴", "话动", "认真的学习", "，使我们"] {
        assert!(samples.iter().any(|sample| sample.text.contains(written)), "{written}");
    }
}

#[test]
fn weak_writers_lend_their_faults_to_other_words_and_crowd_them() {
    let weak = vec![Annotated::parse("他{给>对|其他搭配不当}客人很好。").unwrap()];
    let synthesiser = Synthesiser::new(&PROSE.repeat(5), &Lore { weak, ..Lore::default() });
    let mut random = fastrand::Rng::with_seed(1);
    let samples: Vec<_> = (0..300).map(|_| synthesiser.spoil(PROSE[4], Usage::Modern, &mut random)).collect();
    assert!(samples.iter().any(|sample| sample.text.contains("她给学生")));
    assert!(samples.iter().filter(|sample| sample.edits.len() > 1).count() > 100);
}

#[test]
fn older_prose_keeps_its_particles() {
    let particles = |text: &str| text.matches(CHANGED_USAGE).collect::<String>();
    for sample in samples(Usage::Older) {
        assert_eq!(particles(&sample.text), particles(&sample.corrected()));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(4), ..ProptestConfig::default() })]

    #[test]
    fn the_edits_restore_any_text(cut in 0..12_usize, noise in "[的了是在我们不一个，。“”、 a1😀\r\n]{0,20}", seed: u64) {
        let text: String = PROSE[seed as usize % PROSE.len()].chars().skip(cut * 2).chain(noise.chars()).collect();
        let spoil = || SYNTHESISER.spoil(&text, Usage::Modern, &mut fastrand::Rng::with_seed(seed));
        let spoilt = spoil();
        let written: Vec<char> = spoilt.text.chars().collect();
        prop_assert_eq!(spoilt.corrected(), text.as_str());
        prop_assert!(spoilt.edits.windows(2).all(|pair| pair[0].end < pair[1].start));
        prop_assert!(spoilt.edits.iter().all(|edit| !edit.only_underlines(&written)));
        prop_assert_eq!(spoilt, spoil());
    }
}
