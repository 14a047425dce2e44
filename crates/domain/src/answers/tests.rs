use super::*;

fn question(text: &str, reference: &str, answers: &[&str]) -> QuestionToMark {
    QuestionToMark {
        text: text.into(),
        references: vec![reference.into()],
        answers: answers.iter().map(|&answer| answer.into()).collect(),
        ..QuestionToMark::default()
    }
}

/// A line holds a question, its key, right answers and wrong answers, parted by ` :: ` and ` @ `.
const CASES: &str = "
Pick one :: B :: b @ （Ｂ） @ B. @ 选B @ 答案：B @ The answer is B @ B, because it is lighter @ I think it must be B :: A @ AB @ not B @ 不选B @ B or C @ ?
Capital? A. Rome B. Paris C. Oslo :: B :: Paris @ B. Paris @ b) paris :: Rome @ A @ Capital? A. Rome B. Paris C. Oslo
Capital? (a) Rome (b) Paris :: Paris :: B @ paris :: a
2+2=? A. 3 B. 4 C. 5 :: B. 4 :: 4 @ B @ four :: 5 @ C
Capital? :: B. Paris :: B @ Paris :: A @ Rome
多选 :: ACD :: dca @ A、C、D @ A, C and D @ a c d @ A;C;D :: ABCD @ AB @ B
Is it so? A. True B. False :: A :: √ @ true @ 对 :: F @ 错 @ B
判断 :: √ :: 对 @ 正确 @ T @ True @ yes @ ✓ @ 是的 @ 这句话是对的 @ 没错 @ 对，因为地球在转 @ 1 :: 错 @ × @ 不对 @ 不正确 @ F @ not true @ 这是错的 @ 不是 @ 对错 @ 不知道 @ true or false
True or false? :: False :: F @ x @ No, it is not. @ It's not true @ incorrect @ 错误 @ no it isn't @ 不能 :: True @ Yes, it is @ no idea @ I don't know @ not false
How many? :: 1200 :: 1,200 @ 1200.0 @ 一千二 @ 一千二百个 @ twelve hundred @ one thousand two hundred @ 1.2e3 @ 1.2×10³ @ １２００ @ 30×40=1200 @ 一共有1200个 :: 120 @ 1201 @ -1200 @ 1200 or 1300 @ not 1200 @ 一千零二 @ 1100, 1200, 1300
多少人 :: 35000 :: 3.5万 @ 三万五 @ 三万五千人 @ 35 thousand @ 35 000 :: 三万零五 @ 3500
What share? :: 3/4 :: 0.75 @ .75 @ 75% @ 四分之三 @ 百分之七十五 @ three quarters @ ¾ @ 6/8 @ 75 per cent :: 4/3 @ 75 @ 三分之四
Value? :: 1/3 :: 0.333 @ 0.33 @ one third :: 0.3 @ 0.34
Value? :: 2.5 :: 2 1/2 @ two and a half @ 二点五 @ 5/2 @ two point five @ x = 2.5 :: 2.54 @ 2 @ 3 @ 25
Pi? :: 3.14 :: 3.1416 @ π :: 3.15 @ 3 @ 3.1
How far? :: 1.5 km :: 1500 m @ 1500米 @ 1.5公里 @ 一点五千米 @ 1.5 @ 1 km 500 m @ It is 1.5 kilometres away. :: 1.5 m @ 1.5 kg @ 1500 @ 15 km
How fast? :: 10 m/s :: 36 km/h @ 10米每秒 @ 10 metres per second :: 10 km/h @ 10 m @ 10 m/s²
g? :: 9.8 ± 0.1 m/s² :: 9.81 m/s^2 @ 9.7 @ 9.9 m/s2 :: 10 @ 9.8 m/s
Area? :: 2 m² :: 20000 cm2 @ 2平方米 @ two square metres :: 2 m @ 200 cm²
Boils at? :: 100 °C :: 100℃ @ 100 degrees @ 212°F @ 373.15 K @ 一百摄氏度 :: 100°F @ 90℃
温度 :: -5℃ :: 零下五度 @ minus five degrees Celsius @ −5 :: 5℃
How long? :: 90 minutes :: 1.5 h @ 1小时30分钟 @ 一个半小时 @ 1 hour and 30 minutes :: 90 s @ 1 hour
Speed? :: about 300,000 km/s :: 3×10^8 m/s @ 299792 km/s @ 30万千米每秒 :: 300000 m/s @ 200000
pH? :: 6.5~7.5 :: 7 @ 6.5 :: 8
When? :: 1945 :: in 1945 @ nineteen forty-five @ 一九四五年 @ 2 September 1945 @ 1945年8月15日 :: 1944 @ 1945 or 1946 @ 1939-1945
何时 :: 1949年10月1日 :: 1949-10-01 @ 1949.10.1 @ 一九四九年十月一日 @ October 1, 1949 @ 1st of Oct 1949 @ 1/10/1949 @ 1949年10月1号 :: 1949年1月10日 @ 1948年10月1日
When? :: July 4, 1776 :: 4 July 1776 @ the fourth of July, 1776 @ 7/4/1776 :: June 4, 1776
何时 :: 公元前221年 :: 221 BC @ 前221年 :: 221年 @ 公元221年
When? :: 3:30 pm :: 15:30 @ 下午三点半 @ half past three :: 3:30 am @ 4:30 pm
Who wrote Hamlet? :: William Shakespeare :: shakespeare @ It was Shakespeare. @ William Shakespeare wrote Hamlet @ Shakespeare, not Marlowe :: Marlowe @ not Shakespeare @ Shakespeare or Marlowe @ William Blake @ Who wrote Hamlet?
Which ocean is largest? :: the Pacific Ocean :: Pacific @ pacific ocean :: Atlantic Ocean @ ocean
Which gas? :: carbon dioxide (CO2) :: CO₂ @ Carbon-dioxide :: carbon monoxide @ CO @ oxygen, nitrogen, carbon dioxide
Which scale? :: macroscopic :: Macroscopic. :: microscopic
Which process? :: absorption :: by absorption :: adsorption
Which solvent? :: cyclohexane :: Cyclohexane :: cyclohexene
Which class? :: alkane/paraffin :: alkanes @ paraffin :: alkene
中国的首都是哪里？ :: 北京 :: 北京市 @ 是北京。 @ 中国的首都是北京 :: 南京 @ 不是北京 @ 北京或上海 @ 上海、北京、广州
哪个时期？ :: 三国 :: 三国时期 :: 3 @ 三
Simplify :: 2x+1 :: 2x + 1 @ y = 2x+1 :: 2x-1 @ 2x+12 @ 2x+1+x @ 2
He ____ to school. :: goes :: Goes :: go @ gose
____和____是唐代诗人，前者称诗仙。 :: 李白；杜甫 :: 李白 杜甫 @ 李白，杜甫 @ ①李白②杜甫 @ (1)李白 (2)杜甫 :: 杜甫；李白
What is the powerhouse of the cell? :: The mitochondria :: mitochondria @ It is the mitochondria. @ It is the mitochondria, because a cell cannot work without them :: The mitochondria is not it, but the nucleus is @ the nucleus @ the cell
What gas do plants absorb? :: carbon dioxide :: They absorb carbon dioxide. :: oxygen @ not carbon dioxide
When did the war end? :: The war ended in 1945. :: 1945 @ It ended in 1945 :: 1918 @ The war ended in 1946.
How many legs does a spider have? :: A spider has eight legs. :: 8 @ eight legs @ It has 8 :: six @ A spider has six legs.
一年有几个月？ :: 一年有十二个月。 :: 12 @ 十二个 @ 12个月 :: 11 @ 一年有十个月
What is 15% of 200? :: The answer is 30. :: 30 @ thirty @ 15% of 200 is 30 :: 15 @ 200
Cost? :: $4.50 :: 4.5 dollars @ 450 cents @ four dollars and fifty cents @ 4.5 :: $45
多少钱？ :: 3.5元 :: 三元五角 @ 3元5角 @ 三块五 @ ￥3.50 :: 35元 @ 3元
Share? :: 50% :: half @ 0.5 @ 1/2 @ 一半 @ 五成 @ fifty percent :: 5% @ 0.5%
Ratio? :: 3:4 :: 3 : 4 @ 3比4 @ 3：4 :: 4:3
Which century? :: 19th century :: the nineteenth century @ 19世纪 @ 19th :: 18th century
Constant? :: 6.02×10^23 :: 6.02e23 @ 6.022 x 10^23 @ 6.02*10^23 :: 6.02×10^22 @ 6.02
Value? :: 0 :: zero @ 零 @ 0.0 :: 1 @ 0.01
Value? :: 1,000,000 :: one million @ a million @ 一百万 @ 100万 @ 10^6 :: 100,000
Value? :: 205 :: 二百零五 @ two hundred and five @ 两百零五 :: 二百五 @ 250
Mass? :: 2.5 kg :: 2500 g @ 五斤 @ 2.5千克 :: 2.5 g
Which month? :: March :: march @ 3月 @ 三月 @ in March :: May
Who? :: Theresa May :: theresa may @ May :: March
Vitamin? :: C :: c @ vitamin C :: D @ vitamin D
Symbol of sodium? :: Na :: na :: N @ S
Order them :: CABD :: cabd @ C A B D @ C→A→B→D @ C, A, B, D :: ABCD
判断 :: 错误 :: 错 @ × @ 不正确 @ 不对。 @ 错误，因为不是这样 @ False :: 对 @ 正确
地球是圆的。（  ） :: 正确 :: √ @ 对的 :: X @ 错的
《静夜思》的作者是谁？ :: 李白 :: 唐代诗人李白 @ 作者是李白 @ 李白（唐） :: 杜甫 @ 李商隐 @ 不是李白，是杜甫 @ 李白和杜甫
床前明月光，________。 :: 疑是地上霜 :: 疑是地上霜。 :: 疑似地上霜 @ 低头思故乡
________，________。（写出首联） :: 国破山河在，城春草木深 :: 国破山河在 城春草木深 :: 烽火连三月，家书抵万金
水的化学式是什么？ :: H2O :: h₂o @ H2O。 :: H2O2 @ HO @ CO2
Solve x²-5x+6=0 :: x = 2, x = 3 :: 3 and 2 @ x=2; x=3 :: 4, 5
";

#[test]
fn keys_and_short_answers_are_marked_by_what_they_mean() {
    let mut faults = Vec::new();
    for line in CASES.trim().lines() {
        let [text, key, right, wrong] = line.split(" :: ").collect::<Vec<_>>()[..] else { panic!("{line}") };
        let right = right.split(" @ ").chain([key]).map(|answer| (answer, 1.0));
        for (answer, wanted) in right.chain(wrong.split(" @ ").chain([" "]).map(|answer| (answer, 0.0))) {
            let share = question(text, key, &[answer]).mark_without_model().map(|marks| marks[0].share);
            if share != Some(wanted) {
                faults.push(format!("{key}: {answer} got {share:?}"));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn partly_right_answers_earn_part() {
    let shares = |question: QuestionToMark| {
        Vec::from_iter(question.mark_without_model().unwrap().iter().map(|mark| mark.share))
    };
    for (partial_credit, wanted) in [
        (PartialCredit::Proportional, [0.75, 0.0]),
        (PartialCredit::Half, [0.5, 0.0]),
        (PartialCredit::RightMinusWrong, [0.75, 0.25]),
        (PartialCredit::None, [0.0, 0.0]),
    ] {
        let rules = KeyRules { partial_credit, ..KeyRules::default() };
        assert_eq!(shares(QuestionToMark { rules, ..question("", "ABCD", &["ABC", "ABE"]) }), wanted);
    }
    assert_eq!(shares(question("Which?", "chlorophyll", &["chlorophyl", "chlorephyll"])), [0.8, 0.8]);
    let blanks = question("____ and ____", "salt; water", &["salt; sand", "water; salt", "water"]);
    assert_eq!(shares(blanks.clone()), [0.5, 0.0, 0.5]);
    assert_eq!(
        shares(QuestionToMark { rules: KeyRules { any_order: true, ..blanks.rules }, ..blanks }),
        [0.5, 1.0, 0.5]
    );
    let rules = KeyRules { tolerance: Some(0.05), ..KeyRules::default() };
    assert_eq!(shares(QuestionToMark { rules, ..question("", "200", &["210", "211"]) }), [1.0, 0.0]);
}

#[test]
fn sentences_and_passages_are_left_to_the_engine() {
    let story = "The fox saw some grapes and jumped for them. ".repeat(5);
    for (text, reference, wanted) in [
        ("Why does ice float?", "It is less dense than water.", Some(MarkedBy::Content)),
        ("Why?", "A gap opens", Some(MarkedBy::Content)),
        ("Is it a mammal?", "No, it lays eggs and has gills.", Some(MarkedBy::Content)),
        ("为什么会有四季？", "地轴倾斜", Some(MarkedBy::Content)),
        ("Retell the story.", &story, Some(MarkedBy::Retelling)),
        ("What happens?", &story, Some(MarkedBy::Content)),
        ("Summarise it.", &story.repeat(6), Some(MarkedBy::Retelling)),
        ("Why?", " ", None),
    ] {
        assert_eq!(question(text, reference, &[]).marked_by(), wanted, "{text}");
    }
}

#[test]
fn a_mark_on_a_short_answer_reaches_its_group_alone() {
    let marks =
        question("How many?", "12", &["13", "thirteen", "14", "12", "十二"]).mark_without_model().unwrap();
    assert_eq!(Vec::from_iter(marks.iter().map(|mark| mark.group)), [0, 0, 2, 3, 3]);
    let given: Vec<_> = marks.iter().zip([Some(0.5), None, None, None, None]).collect();
    assert_eq!(Vec::from_iter(adapt(&given).iter().map(|mark| mark.share)), [0.5, 0.5, 0.0, 1.0, 1.0]);
}

#[test]
fn a_mark_on_a_long_answer_moves_those_like_it_most() {
    let base = &question("", "A", &["A"]).mark_without_model().unwrap()[0];
    let answer = |group, vector: [i8; 2]| AnswerSuggestion {
        share: 0.3,
        confidence: 0.5,
        group,
        vector: vector.into(),
        ..base.clone()
    };
    let answers = [answer(0, [100, 0]), answer(1, [100, 10]), answer(2, [0, 100])];
    let adapted = adapt(&Vec::from_iter(answers.iter().zip([Some(1.0), None, None])));
    assert!(adapted[1].share > adapted[2].share + 0.1 && adapted[2].share > 0.3, "{adapted:?}");
    assert!(adapted[1].confidence > adapted[2].confidence);
}

#[test]
fn any_text_is_marked_within_bounds() {
    let parts: Vec<&str> = "1 0 . , / - ± ( ) 万 点 十 A B. or one half a km ^ ² : 年 月 不 是 √ ; ① = % İ to e 9999999999 __ n't".split(' ').collect();
    let mut state = 7_u64;
    let mut next = |below: usize| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 33) as usize % below
    };
    for _ in 0..800 {
        let [text, key, answer] = [(); 3].map(|()| {
            (0..next(7)).map(|_| [parts[next(parts.len())], ["", " "][next(2)]].concat()).collect::<String>()
        });
        for mark in question(&text, &key, &[&answer]).mark_without_model().unwrap_or_default() {
            assert!((0.0..=1.0).contains(&mark.share), "{key}: {answer}");
            assert!(
                mark.points
                    .iter()
                    .flat_map(|point| &point.spans)
                    .all(|span| span.end <= answer.chars().count())
            );
        }
    }
}
