//! The words that head a sheet's columns and label its rows.

use zhupi_domain::score_sheet::{ColumnRole, half_width};

use crate::pupil_columns::plain_header;

fn plain(text: &str) -> String {
    if text.len() > 200 { String::new() } else { plain_header(&half_width(text)) }
}

/// What a word says that a question's column holds, as in `Q1 score` or 作答.
pub fn facet(word: &str) -> Option<ColumnRole> {
    let facets = [
        (
            ColumnRole::Mark,
            pattern!(
                "^((学生|本题|小题|各题|每题|实际?)?(得分|分数|分數|成绩|评分)(情况|明细)?|小题分|(auto|manual|item|question|raw|student)?(score|marks?|points?|pts|grade)(earned|awarded|obtained|received)?|earned(points)?|punkte)$"
            ),
        ),
        (
            ColumnRole::Answer,
            pattern!(
                "^((学生|考生|我的|所选|提交)?(作答|答案|回答|选项|答题)(内容|情况|结果)?|(student|given|selected|chosen)?(answers?|ans|responses?|resp|choice|option)(text|given)?|stu)$"
            ),
        ),
        (
            ColumnRole::Key,
            pattern!(
                "^((正确|标准|参考)(答案|选项)|(right|correct|model)(answer|response|option)|(pri|answer)?key)$"
            ),
        ),
        (
            ColumnRole::Max,
            pattern!(
                "^((本题|小题|题目|各题|每题|试卷)?(满分值?|滿分|分值|配分)|应得分|标准分值|max(imum)?(score|marks?|points?|pts|grade)?|fullmarks?|(points|marks)(possible|available)|(possible|available)(points|marks)|outof|weight)$"
            ),
        ),
        (
            ColumnRole::Ignored,
            pattern!(
                "^(评语|批语|反馈|用时|得分率|正确率|是否正确|正误|对错|阅卷人|小计|feedback|comments?|time|submittedat|status|grade[dr]|subtotal|(question|item)(id|type))$"
            ),
        ),
    ];
    let word = plain(word);
    facets.into_iter().find(|(_, words)| words.is_match(&word)).map(|(role, _)| role)
}

/// A column that is about the student or the whole exam.
pub fn column(header: &str) -> Option<ColumnRole> {
    let roles = [
        (
            ColumnRole::Class,
            pattern!(
                "^((所在|行政|教学)?班[级級别]?(名称)?|班号|class(name)?|section(name)?s?|groups?|form)$"
            ),
        ),
        (
            ColumnRole::Status,
            pattern!(
                r"^(\p{Han}{0,4}(状态|狀態)|备注|備註|(考试|参考|出勤|提交|完成|特殊)(情况|原因)|考试性质|出勤|是否\p{Han}{2,4}|缺考(标[记志识]|原因)?|(submission|attempt|exam)?(status|state)|remarks?|notes?|attendance|attended|present|absent|absence)$"
            ),
        ),
        (
            ColumnRole::Total,
            pattern!(
                r"^((卷面|试卷|考试|全卷|最终|原始)?(总得?分|總分|总成绩|合计|总计)数?|卷面(分|成绩)|总评(成绩)?|(最终|综合)(成绩|得分)|(course|quiz|exam|grand)?total(score|marks?|points?|pts|grade)?|(overall|final)(score|marks?|grade)|overall|sum|summe|gesamt[a-z]*)(/[0-9,]+)?$"
            ),
        ),
        (
            ColumnRole::Ignored,
            pattern!(
                r"(?x)^(序号?|序號|行号|no|nr|sn|s/n|\#|index|row|unnamed|.{0,6}(排名|名次|[校班级联]次|等级|等第|时间|日期|时长|次数|题数|人数|百分比|小计|平均分|均分|绩点|层次|进退步)
                |.{0,6}([得失低高满百]分|正确|准确|错误|答[对错题]|作答|[及合]格|优[秀良生]|良好|通过|[完达]成|达标|上线|[出缺]勤|到课|签到|提交|参[考与加]|缺考|掌握|击败|超[越均]|比)率
                |(课程)?目标.{0,6}|折[合算].*|标准分|赋分|学分|权重|用时|来源.*|来自ip|ip(地址|address)?
                |性别|年龄|民族|年级|学校|学院|院系|专业|课程.*|科目|学期|学年|考场号?|试室|宿舍号?|寝室号?|小?组[别号]?|.*(电话|手机号?码?|邮箱|身份证号?|账号|用户名|昵称|教师|老师|评语|签名)|qq号?|微信号?|[a-z]*卷型|试卷类型|题型|知识点
                |(.{0,20}(class|form|group|year|grade|school|stream|subject|overall|total|final|term|exam))?position
                |.{0,20}(rank|percent|percentage|percentile|%|average|count|timestamp|email|emailaddress|login|username|phone|feedback|comments?|subtotal|currentscore|finalscore|currentpoints|finalpoints|currentgrade)
                |(section|submission|course|quiz|item|question|response|test|root|integration|sis[a-z]*|section[a-z]*)(id|ids|type|name|account)
                |(start|end|completion|submission|submit|submitted|lastmodified|elapsed|gradeposted|total)?(time|date)(taken|spent|stamp)?|started(on)?|completed|submitted(at|on)?|duration|lateness|attempts?(number|no)?
                |(n|num|number|numberof|total|\#)?(correct|incorrect|wrong)(answers)?|noresponse|mean|avg|gpa|letter(grade)?|level|age|sex|gender|year|term|school|department|institution|course|teacher|room|version|keyversion|order|co|clo|lastdownloaded.*|lastaccess|availability)[0-9]*$"
            ),
        ),
    ];
    let header = plain(header);
    roles.into_iter().find(|(_, words)| words.is_match(&header)).map(|(role, _)| role)
}

/// An online form numbers these like its questions.
pub fn asks_about_student(header: &str) -> bool {
    pattern!("^((所在)?(班级|年级|学校|学院|院系|专业)|性别|年龄|(联系)?电话|手机号?码?|邮箱|座位号|考号|学号|姓名)$")
        .is_match(&plain(header))
}

/// A column of ids where no better one is filled in.
pub fn is_spare_id(header: &str) -> bool {
    pattern!("^(用户名|账号|帐号|学生|考生|students?|candidate|user(name)?|(sis)?login(id)?|netid)$")
        .is_match(&plain(header))
}

pub fn names_question_number(header: &str) -> bool {
    pattern!("^(小?[题題][号號]|(题目|试题)(序号|编号|号)|(question|item|q)(no|num|number|#))$")
        .is_match(&plain(header))
}

pub fn names_question(header: &str) -> bool {
    names_question_number(header)
        || pattern!("^(题目?|題目|小题|试题|问题|题干|(题目|试题)(内容|名称|id)|(question|item|problem|task)(text|title|name|id)?|q|qid)$")
            .is_match(&plain(header))
}

/// A kind of question, or a part of a paper.
pub const SECTIONS: &str = "(?:[单多不]定?项?选择?|选择|判断|填空|简答|解答|计算|论述|问答|编程|程序|证明|应用|综合|分析|实验|材料|作图|\
名词解释|案例分析|阅读(?:理解)?|完形填空|听力|口语|翻译|默写|作文|写作|书面表达|附加)[题題]?";

pub fn is_section(text: &str) -> bool {
    pattern!(format!("^({SECTIONS}(得分)?|essay|writing|listening|reading|speaking|bonus|extracredit)$"))
        .is_match(&plain(text))
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RowLabel {
    Max,
    /// `Max`, which may also be the highest mark, or a student.
    MaxOrHighest,
    Lowest,
    Key,
    Numbers,
    Sections,
    Other,
}

pub fn row_label(text: &str) -> Option<RowLabel> {
    let word = plain(text);
    let other = pattern!(
        r"(?x)^(.{0,6}(平均|均分|均值|最[高低大小][分值]|得分率|正确率|及格率|优秀率|标准差|人数|签[字名章]).*|合计|总计|小计|总分|总得分|实得分|中位数|众数|方差|难度.*|区分度|达成度.*|知识点|考点|(对应|支撑)?(课程)?目标.*|权重|[应实]考.*|统计.*|全[班校体级].{0,2}|制表.*|审核.*|说明.*|备注.*|注
        |((overall|class|group|course|question|item)?(average|avg|mean|median|mode|totals?|sum|count|highest|facility|difficulty)(score|marks?)?|sd|std.*|standarddeviation|variance|%.*|topics?|weights?|teststudent|student,test|gesamt.*|durchschnitt|mittelwert|moyenne))$"
    );
    match (word.as_str(), facet(text)) {
        ("max" | "maximum", _) => Some(RowLabel::MaxOrHighest),
        ("min" | "minimum" | "lowest", _) => Some(RowLabel::Lowest),
        (_, Some(ColumnRole::Max)) => Some(RowLabel::Max),
        (_, Some(ColumnRole::Key)) | ("答案" | "answer" | "answers", _) => Some(RowLabel::Key),
        ("题型" | "questiontype", _) => Some(RowLabel::Sections),
        _ if names_question(text) && word != "q" => Some(RowLabel::Numbers),
        _ => other.is_match(&word).then_some(RowLabel::Other),
    }
}

/// Says that a student took part, although there may be no marks yet.
pub fn says_present(cell: &str) -> bool {
    pattern!(
        r"^(已.{1,3}|[待未](批改?|批阅|阅|评分?)|部分批改|正常|参考|实考|出勤|到|完成|present|attended|finished|completed?|submitted|late|inprogress|turnedin|(un|not|notyet|partly)?(graded|marked)|(requires|needs)(grading|marking)|pending)$"
    )
    .is_match(&plain(cell))
}

/// A yes under 是否缺考, or a no under `Attended`.
pub fn flags_absence(header: &str, cell: &str) -> bool {
    let (header, cell) = (plain(header), plain(cell));
    if pattern!("缺考|缓考|缺席|absen").is_match(&header) {
        pattern!("^(是|y|yes|true|1|√|✓|x)$").is_match(&cell)
    } else {
        pattern!("^(是否(参加|参考|到|提交|出)|出勤|attend|present)").is_match(&header)
            && pattern!("^(否|n|no|false|0|×)$").is_match(&cell)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_topic_that_ends_like_a_rank_or_a_rate_is_read() {
        for header in [
            "Composition",
            "Preposition",
            "概率",
            "统计与概率",
            "电功率",
            "反应速率",
            "利率",
            "频率",
            "斜率",
            "机械效率",
        ] {
            assert_eq!(column(header), None, "{header}");
        }
        for header in ["Position", "Class position", "Overall Position", "得分率", "客观题正确率"] {
            assert_eq!(column(header), Some(ColumnRole::Ignored), "{header}");
        }
    }
}
