use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use zhupi_domain::file_fault::FileFault;
use zhupi_domain::tracing::{LogFault, LogRow};
use zhupi_import::answer_log::read_answer_log;

use crate::support::{cause, with_file, workbook};

const HEADER: &str = "student,order,question,skills,correct,time";

fn read(content: impl AsRef<[u8]>) -> Vec<LogRow> {
    with_file("log.csv", content, read_answer_log).unwrap()
}

fn row(
    student: &str,
    order: f64,
    question: &str,
    topics: &[&str],
    credit: Option<f32>,
    time: Option<f64>,
) -> LogRow {
    let topics = topics.iter().map(|&topic| topic.into()).collect();
    LogRow { student: student.into(), order: Some(order), question: question.into(), topics, credit, time }
}

#[test]
fn a_log_reads_the_same_however_it_was_saved() {
    let expected = [
        row("0429", 0.0, "q1", &["7", "分数"], Some(1.0), Some(1_793_889_000.0)),
        row("0429", 1.0, "12", &[], Some(0.5), None),
        row("王芳", 0.0, "q1", &["7"], None, None),
    ];
    let clean = format!("{HEADER}\n0429,0,q1,7;分数,1,1793889000\n0429,1,12,,0.5,\n王芳,0,q1,7,,\n");
    assert_eq!(read(&clean), expected);
    assert_eq!(read(encoding_rs::GBK.encode(&format!("第一单元测验的作答记录\r\n\r\n{clean}")).0), expected);
    for text in [
        "\u{FEFF}Student; Order ;QUESTION;Skills;Correct;Time\r\n'0429;0;q1;\"7;分数\";TRUE;2026-11-05 14:30\r\n;;;;;\r\n0429;1;12.0;;0,5;NA\r\n王芳;0;q1;7.0;;\r\nTotal;;;;1,5;",
        "时间\t题号\t得分\t满分\t学号\t知识点\t顺序\n2026年11月5日 下午2:30\tq1\t4\t4\t0429\t7、分数\t０\n-\t12\t2.5\t5\t0429\t\t1\n\tq1\t缺考\t4\t王芳\t7\t0\n",
        &format!(
            "{HEADER},score\n0429,0,q1,\"['7', '分数']\",√,2026-11-05T22:30:00+08:00,9\n{HEADER},score\n0429,1,12,NULL,50%,,9\n王芳,0,q1,7,,,\nExported by the quiz tool"
        ),
        &format!("{HEADER}\n0429,0,q1,7|分数,3/3,\"1,793,889,000,000\"\n0429,1,12,,5e-1,\n王芳,0,q1,7,N/A,"),
    ] {
        assert_eq!(read(text), expected, "{text}");
    }
}

#[test]
fn a_workbook_is_a_log_too() {
    let cell = |text: &str| format!(r#"<c t="inlineStr"><is><t>{text}</t></is></c>"#);
    let line = |cells: &str| format!("<row>{}</row>", cells.split(',').map(cell).collect::<String>());
    let bytes = workbook(&(line(HEADER) + &line("a,3,q1,1;2,0,60")));
    assert_eq!(
        with_file("log.xlsx", bytes, read_answer_log).unwrap(),
        [row("a", 3.0, "q1", &["1", "2"], Some(0.0), Some(60.0))]
    );
}

#[test]
fn what_cannot_be_read_is_named() {
    let fault = |text: &str| cause("log.csv", with_file("log.csv", text, read_answer_log));
    let line = 3;
    for (text, expected) in [
        ("a,1,q1,1,2,", LogFault::LogBadCredit { line, value: "2".into() }),
        ("a,1,q1,1,maybe,", LogFault::LogBadCredit { line, value: "maybe".into() }),
        ("a,first,q1,1,1,", LogFault::LogBadOrder { line, value: "first".into() }),
        ("a,1,q1,1,1,01/02/2026", LogFault::LogBadTime { line, value: "01/02/2026".into() }),
        ("a,1,q1,1,1,2026-02-30", LogFault::LogBadTime { line, value: "2026-02-30".into() }),
        ("a,1,q1,1,2,1,60", LogFault::LogExtraCells { line }),
        (",1,q1,1,1,", LogFault::LogLacksCell { line, column: "student".into() }),
        ("a,1,,1,1,", LogFault::LogLacksCell { line, column: "question".into() }),
    ] {
        assert_eq!(fault(&format!("{HEADER}\na,0,q0,1,1,\n{text}")), FileFault::Log(expected), "{text}");
    }
    assert_eq!(
        fault("student,correct\na,1"),
        FileFault::Log(LogFault::LogLacksColumn { column: "question".into() })
    );
    assert_eq!(
        fault("student,question,time,time\n"),
        FileFault::Log(LogFault::LogColumnTwice { column: "time".into() })
    );
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_cells_give_a_sound_row_or_a_fault_of_that_line(cells in prop::array::uniform3("[-0-9.,:/%eT 年月分]{0,12}")) {
        let [order, credit, time] = cells;
        let text = format!("{}\na\t{order}\tq\t1\t{credit}\t{time}", HEADER.replace(',', "\t"));
        match with_file("log.csv", text, read_answer_log) {
            Ok(rows) => {
                prop_assert!(rows[0].credit.is_none_or(|credit| (0.0..=1.0).contains(&credit)));
                prop_assert!([rows[0].order, rows[0].time].into_iter().flatten().all(f64::is_finite));
            }
            failed => prop_assert!(matches!(cause("log.csv", failed), FileFault::Log(_))),
        }
    }
}
