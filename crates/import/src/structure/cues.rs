//! The wording by which a line shows what it is.

/// The names of kinds of question.
pub const KINDS: &str = r"(?x: (?:[单多]项?|不定项)?选择|[单多]选|填空|填充|判断|是非|改错|名词解释|概念|术语解释
    |简答|简述|问答|论述|辨析|计算|解答|证明|应用|综合|分析|案例|材料|实验|探究|作图|画图|设计|编程|程序|算法
    |操作|连线|匹配|配对|阅读|完[形型]|翻译|[英汉]译[英汉]|写作|作文|书面表达|听力|默写|附加|选[做考]|必[做考]
    |解决问题|补全对话|词汇|语法
    |(?i:multiple[-\s]choice|mcqs?|true\s*(?:/|or|-|and)\s*false|(?:short|long)[-\s](?:answer|question)
    |fill[-\s]in|matching|essay|free[-\s]response|reading|listening|writing|cloze|vocabulary|grammar
    |translation|definitions))";

/// Whether a heading starts by naming a kind of question.
pub fn names_kind(text: &str) -> bool {
    pattern!(format!(
        r"(?x) ^[\s:：.、(（\[【–—-]* (?: \p{{Han}}{{0,6}}题(?:$|[\s(（:：。.，,【\[0-9])
        | \p{{Han}}{{0,4}}{KINDS}\p{{Han}}{{0,4}}(?:$|[^\p{{Han}}]) )"
    ))
    .is_match(text)
}

/// A heading that has no number: a kind of question, with at most its marks after it.
pub fn is_plain_heading(text: &str) -> bool {
    pattern!(format!(
        r"(?x) ^[\s【\[●■◆]* (?: \p{{Han}}{{0,2}}{KINDS}\p{{Han}}{{0,2}}题|名词解释|完[形型]填空|阅读理解
        |单项选择|书面表达|填空|选择|判断|简答
        | (?-u:\b){KINDS}(?i:s|\s(?:questions?|problems?|comprehension|section|the\sblanks?))* )
        [】\]\s]* (?: [:：]?$ | [(（\[:：–-].*[0-9]\s*(?:分|%|(?i:points?|pts?|marks?)) )"
    ))
    .is_match(text)
}

/// Whether the text sets a task. Answers, materials and tables seldom do.
pub fn asks(text: &str) -> bool {
    pattern!(
        r"(?x) [?？] | _{2,} | [(（]\s*[A-H√×]?\s*[)）] | 什么|如何|怎样|哪|为何|是否|多少|请
        |试[述问求证论说用以从写画比分就举将]|求|简[述答要析]|论述|阐述|叙述|证明|解释
        |计算|写出|画出|给出|指出|列[举出]|说明|分析|比较|判断|下列|如图|已知|设计|编写|翻译|回答|谈谈|概括
        |讨论|化简|解方程
        | (?i:(?:^|[.:,)\]]\s+)\s*(?:briefly\s|please\s)?(?:what|which|why|how|when|where|who|explain|describe
        |define|discuss|compare|calculate
        |compute|find|solve|prove|show|write|give|list|name|state|draw|design|implement|evaluate|determine
        |derive|identify|consider|suppose
        |let|given|convert|translate|choose|select|match|complete|analy[sz]e|sketch|outline|simplify
        |differentiate|distinguish)\s)"
    )
    .is_match(text)
}

/// Whether the text tells candidates how to sit the exam.
pub fn is_instruction(text: &str) -> bool {
    pattern!(
        r"(?x) 答题前|答卷前|本试[卷题]|全卷|试卷[共满分]|考试(时间|结束|形式|用时)|准考证|2B\s*铅笔|签字笔
        |[闭开]卷|监考|密封线|考生(务必|必须|须|要|应|不得)
        |(姓名|学号).{0,12}(填写|写在)|(填写|写上).{0,12}(姓名|学号)|答案.{0,10}(写|填|涂)在.{0,4}答题[卡纸卷]
        |作答无效|(全部|所有)(题目|试题|答案)
        | (?i:this\s(exam|test|quiz|paper|midterm|booklet)|the\sexam|(closed|open)[-\s](book|notes)
        |your\s(full\s)?name|do\snot\s(open|turn|begin|start)
        |(answer|attempt)\s(all|any)|all\squestions|calculators?\s(are|is|may)|no\scalculators
        |you\shave\s[0-9]+\s(minutes|hours)|answer\s(booklet|sheet))"
    )
    .is_match(text)
}

/// Words after which a numbered list holds notes, not questions.
pub const NOTES: &str = r"(?x: \p{Han}{0,4}(?:注意事项|须知|注意|说明|要求|提示|要点|纪律|规则|评分标准|注释)|注|备注
    |(?i:(?:[a-z]+\s)?(?:instructions?|directions?|notes?|hints?|rules|requirements)
    (?:\s(?:to|for)\s[a-z\s]+)?))";

pub fn leads_notes(text: &str) -> bool {
    pattern!(format!(r"(?:^[\s【\[]*{NOTES}[】\]\s]*[:：]?|(?:要求|注意|包括|提示|步骤)(?:如下)?[:：])\s*$"))
        .is_match(text)
}

/// Where an answer or an explanation is announced: the start of the words, and of what follows them.
pub fn answer_marker(text: &str) -> Option<(usize, usize)> {
    let found = pattern!(
        r"(?x) [【\[〖]\s*(?:第?[0-9~～-]*小?[题问][0-9]*)?(?:参考|正确|标准)?(?:答案|解析|详解|解答|分析|点睛
        |点评|考点|导语|原文|解|答)(?:示例|要点|及解析)?\s*[】\]〗][:：]?
        | ^\s*(?:(?:参考|正确|标准)?(?:答案|解答)(?:要点|示例)?|参考范文|解析|答|解|(?i:(?:correct\s|sample\s
        |model\s)?(?:answer|solution)|ans|key|explanation))\s*[:：]
        | ^\s*(?:Solution|Ans|Answer)\.(?:\s|$) | ^\s*(?:(?:参考)?答案|Solution)\s*$
        | (?:[\s。？?)）]|[(（])(?P<inline>(?:参考|正确|标准)?答案|Answer|ANSWER|Ans)\s*[:：]"
    )
    .captures(text)?;
    let whole = found.get_match();
    let start = found.name("inline").map_or(whole.start(), |words| words.start());
    Some((if text[..start].trim().is_empty() { 0 } else { start }, whole.end()))
}

/// Whether a marker announces comment on the answer rather than the answer.
pub fn is_explanation(marker: &str) -> bool {
    pattern!("(?i)解析|详解|分析|点睛|点评|考点|导语|原文|explanation").is_match(marker)
        && !marker.contains("答案")
}

/// Whether the line opens reading material for the questions that follow.
pub fn leads_passage(text: &str) -> bool {
    passage_range(text).is_some()
        || pattern!(
            r"(?x) ^\s*(?:请?(?:阅读|听|读)[下第材短一].{0,40}(?:回答|完成|作答|选)
            | (?i:read\sthe\s(following|passage|text)|(passage|text|conversation)\s+([0-9]+|[a-e]|one|two
            |three|four)\s*[:.]?\s*$)
            | [(（]?[A-E][)）]?\s*$ | [(（][一二三四五][)）]) | (?:据此|读图)[,，]?(?:完成|回答).{0,6}题"
        )
        .is_match(text)
}

/// The questions that a passage says it serves: `完成3～5题`, `Questions 6 to 10`.
pub fn passage_range(text: &str) -> Option<std::ops::RangeInclusive<u32>> {
    let range = pattern!(
        r"(?x) (?:回答|完成|作答)[^0-9]{0,4}([0-9]+)\s*题?\s*(?:[-~～—–－﹣至到、和]+\s*第?\s*([0-9]+)\s*)+小?题
        | [Qq]uestions\s+([0-9]+)\s*(?:[-–—]|to|through|and)\s*([0-9]+)"
    );
    let (_, [first, last]) = range.captures(text)?.extract();
    Some(first.parse().ok()?..=last.parse().ok()?)
}

pub fn is_page_number(text: &str) -> bool {
    pattern!(
        r"(?x) ^\s*(第\s*[0-9]+\s*页|(?i:page)\s[0-9]+)\s*$ | ^.{0,40} (第\s*[0-9]+\s*页.{0,6}共\s*[0-9]+\s*页
        | 共\s*[0-9]+\s*页.{0,6}第\s*[0-9]+\s*页 | Page\s[0-9]+\sof\s[0-9]+) [\s)）]*$"
    )
    .is_match(text)
}

/// Score boxes, binding lines, rules and closing words.
pub fn is_furniture(text: &str) -> bool {
    is_page_number(text)
        || pattern!(
            r"(?x) ^(?:[\s_:：|]*(?:得\s*分|[评阅]\s*卷\s*(?:人|教师)|复\s*[核查]\s*人))+[\s_:：|]*$
            | ^[\s….·○O\-—]*(?:[密封装订线内外不要得答题][\s….·○O\-—]*){3,}$ | ^\s*[-—=*]{5,}\s*$
            | (?i:^[\s*\-—]*(?:end\sof\s(?:the\s)?(?:exam|examination|paper|test)|the\send|scratch\spaper:?
            |\[?turn\sover\]?|good\sluck!?)[\s*\-—.]*$)"
        )
        .is_match(text)
}
