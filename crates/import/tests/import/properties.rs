//! Seeded, so that a failure comes back on every run.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use zhupi_import::paper_from_text;

use crate::support::{docx, panicked, paragraph, read_essay, with_file};
use crate::{exchange, layouts};

const STEMS: [&str; 6] = [
    "简述细胞膜的功能。",
    "2020年的产量是多少？",
    "求 f(1) + f(2) 的值。",
    "长 1.5 m 的杆转过 30°，求弧长。",
    "指出下列步骤的错误：\n1. 取样\n2. 加热\n3. 称量",
    "Explain why 3. is a float.",
];

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_printed_paper_reads_back(
        sections in prop::collection::vec((prop::collection::vec(select(&STEMS[..]), 1..7), 1..20_u32, any::<bool>()), 1..5),
        restarts in any::<bool>(),
        stop in select(&[". ", ".", "．", "、"][..]),
    ) {
        let mut text = "期末考试\n注意事项：\n1. 闭卷。\n2. 独立完成。\n".to_owned();
        let mut expected = Vec::new();
        let mut number = 0;
        for ((stems, marks, has_options), numeral) in sections.iter().zip("一二三四".chars()) {
            text += &format!("{numeral}、综合题（每小题{marks}分）\n");
            number = if restarts { 0 } else { number };
            for stem in stems {
                number += 1;
                text += &format!("{number}{stop}{stem}\n{}", if *has_options { "A. 甲  B. 乙  C. 丙\n" } else { "" });
                expected.push((number.to_string(), Some(f64::from(*marks)), if *has_options { 3 } else { 0 }));
            }
        }
        let paper = paper_from_text("", &text).unwrap();
        let found: Vec<_> = paper.questions().map(|q| (q.number.clone(), q.marks, q.options.len())).collect();
        prop_assert_eq!(found, expected, "{}", text);
    }

    #[test]
    fn shuffled_and_cut_lines_never_stop_the_reader(picks in prop::collection::vec(any::<(Index, Index, bool)>(), 1..40)) {
        let sources = [layouts::papers(), vec![exchange::GIFT]].concat();
        let lines: Vec<&str> = sources.iter().flat_map(|paper| paper.lines()).collect();
        let piece = |(line, cut, whole): &(Index, Index, bool)| {
            let line = *line.get(&lines);
            if *whole { format!("{line}\n") } else { line[..line.floor_char_boundary(cut.index(line.len() + 1))].to_owned() }
        };
        let text: String = picks.iter().map(piece).collect();
        prop_assert!(!panicked(&paper_from_text("", &text)), "{}", text);
    }

    #[test]
    fn an_essay_reads_back_unchanged(paragraphs in prop::collection::vec("[　 ]{0,2}[我你好的a-zA-Z0-9１，。“”…😀_*#][我你 a，。]{0,30}", 1..6)) {
        let text = paragraphs.join("\n");
        let body: String = paragraphs.iter().map(|text| paragraph("", text)).collect();
        prop_assert_eq!(&with_file("a.docx", docx(&body, &[]), read_essay).unwrap().text, &text);
        prop_assert_eq!(&with_file("a.txt", text.replace('\n', "\r\n"), read_essay).unwrap().text, &text);
    }
}
