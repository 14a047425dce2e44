//! Tells a pupil's name from a title, by the roster or else by its shape.

use std::collections::HashSet;

use zhupi_domain::roster::name_letters;

/// Common surnames. One that is missing only matters where there is no roster.
const SURNAMES: &str = "\
王李张刘陈杨黄赵吴周徐孙马朱胡郭何林高罗郑梁谢宋唐许邓韩冯曹彭曾肖田董潘袁蔡蒋余于杜叶程魏苏吕丁任卢姚沈钟姜崔谭陆范汪廖石金\
韦贾夏付傅方邹熊白孟秦邱侯江尹薛闫阎段雷龙黎史陶贺毛郝顾龚邵万覃武钱戴严欧莫孔向常汤康易乔赖文施洪辛柯庄温牛樊葛邢安齐伍庞颜\
倪聂章鲁岳翟殷詹申耿关兰焦俞左柳甘祝包宁尚符舒阮纪梅童凌毕单季裴霍涂成苗谷盛曲翁冉骆蓝路游靳管柴蒙鲍华喻祁蒲房滕屈饶解牟艾尤\
时穆农司卓古吉缪简车项连芦麦褚娄窦戚岑景党宫费卜冷晏席卫米柏宗瞿桂佟应臧闵苟邬边卞姬仇栾隋商刁沙荣巫寇桑郎甄丛仲虞敖巩佘池查\
麻苑迟邝封谈匡鞠惠荆乐冀郁胥储栗燕楚鄢谌奚皮粟冼蔺楼满闻厉伊仝郜阚花权帅屠朴盖练廉禹祖漆巴丰卿狄索宣晋芮扈晁阙浦戈伏鹿薄邸雍\
辜羊乌裘亓修邰赫杭况宿鲜印逯隆茹诸慕萧芈\
張劉陳楊黃趙吳孫馬羅鄭謝許鄧韓馮蕭蔣葉蘇呂盧鍾譚陸賴莊";
const DOUBLE_SURNAMES: &str =
    "欧阳|司马|上官|诸葛|皇甫|令狐|司徒|夏侯|慕容|东方|尉迟|长孙|宇文|公孙|端木|南宫|西门|歐陽";

pub struct Roster(HashSet<String>);

impl Roster {
    pub fn new(names: &[String]) -> Self {
        Self(names.iter().map(|name| comparable(name)).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.contains(&comparable(name))
    }
}

pub fn comparable(name: &str) -> String {
    name_letters(name).collect()
}

pub fn is_chinese_name(text: &str) -> bool {
    let school_word = pattern!(
        "老师|同学|周记|周末|周[一二三四五六日]$|高[一二三中考]$|文[件档章本稿]|范文|任务|方案|成[绩长]$|[夏冬]天|童年|时间"
    );
    let name = pattern!(format!(
        r"^(?:(?:[{SURNAMES}]|{DOUBLE_SURNAMES})\s*\p{{Han}}{{1,2}}|\p{{Han}}{{2,7}}(?:[·•・]\p{{Han}}{{1,7}})+)$"
    ));
    name.is_match(text) && !school_word.is_match(text) && !text.contains('的')
}

/// An English title has this shape too.
pub fn is_latin_name(text: &str) -> bool {
    pattern!(r"^\p{Lu}[\p{Latin}'’.-]*(?:,? \p{Lu}[\p{Latin}'’.-]*){1,3}$").is_match(text)
}

/// `张 三`, as lists pad it to line up with longer names, is 张三.
pub fn without_padding(name: &str) -> String {
    let is_chinese = pattern!(r"^[\p{Han}·\s]+$").is_match(name);
    name.split_whitespace().collect::<Vec<_>>().join(if is_chinese { "" } else { " " })
}

/// Puts `_` in place of a class, whose number is not the pupil's.
pub fn without_class(text: &str) -> std::borrow::Cow<'_, str> {
    pattern!(
        r"([初高][一二三]|[0-9一二三四五六七八九]+年?级|[七八九])?[(（]?[0-9一二三四五六七八九十]+[)）]?班"
    )
    .replace(text, "_")
}

/// What may be a pupil's id: `0429`, `PB2101`, `12号`.
pub fn id_pattern() -> &'static regex::Regex {
    pattern!(r"(?:(?-u:\b)[A-Z]{1,3}|(?-u:\b)[a-z])?[0-9]+(?:[A-Z]+[0-9]+)*(?:X(?-u:\b))?号?")
}

pub fn is_year(number: &str) -> bool {
    pattern!("^(19[0-9]|20[0-4])[0-9]$").is_match(number)
}
