//! What kind of word each one is, and what a dictionary says of two words.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::wordnet::{self, Link, Part, Sense};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Content,
    Number,
    Negation,
    /// Articles, copulas and particles, which may come and go without changing what is said.
    Filler,
    /// Prepositions, pronouns and modal verbs.
    Function,
    /// Joins the items of a list.
    Coordinator,
    /// Opens a clause.
    Conjunction,
    /// Turns who does what around.
    Voice,
    Punctuation,
}

const ROLES: &[(Role, &str)] = &[
    (
        Role::Filler,
        "a an the is are was were be been being am do does did it its that this these those there s very just really \
        also um uh 的 了 着 地 得 是 就 都 也 还 很 啊 吧 呢 吗 所 之 这 那 个 这个 那个 这种 这些 那些 一个 一种 就是 其 它 等",
    ),
    (
        Role::Function,
        "of to in on at for from with into onto as than about through have has had having will would can could should \
        may might must shall i me my we us our you your he him his she her they them their itself themselves what how \
        why some any such other another each get gets got one ll ve re d m 在 从 向 对 对于 于 为 以 给 比 到 用 将 把 \
        让 使 使得 会 能 能够 可以 可 要 有 中 时 我 我们 你 他 她 他们 她们 它们 自己 什么 怎样 如何 为什么 哪 哪些 该 此 \
        进行 通过 来 去 又 才 再 请 一些 这样 时候 可能 需要 应 应该",
    ),
    (Role::Coordinator, "and or 和 与 及 以及 或 或者 、 跟 并 并且 且 而且"),
    (
        Role::Conjunction,
        "but because so since while whereas when if although though which who where then therefore thus however \
        until unless 但 但是 而 因为 由于 所以 因此 如果 若 则 虽然 从而 然后 于是 却 当 因 故 即",
    ),
    (Role::Voice, "by 被 由 受 受到"),
    (
        Role::Negation,
        "不 没 没有 无 无法 未 非 并非 勿 不是 难以 hardly rarely seldom unable fail fails failed",
    ),
];

/// School subjects turn on these, and the wordnets lack many. Each side of a pair lists words that mean alike.
const OPPOSITES: &str = "\
    more greater higher larger bigger increase rise grow gain raise up/less fewer lower smaller decrease fall drop reduce lose shrink down;\
    fast faster quick quicker speed/slow slower;hot hotter warm warmer heat/cold colder cool cooler;absorb/release emit reflect;\
    before/after;above over/below under;attract/repel;expand/contract shrink;toward towards/away;inside/outside;\
    same equal/different;allow help promote/prevent stop block;melt/freeze;evaporate/condense;\
    大 多 高 强 增 增加 增大 增多 增强 增长 升 升高 上升 提高 变大 变多 更多 较大 较高 扩大 大于 高于 多于 上涨 加快 加强 越大 越高 越多/\
    小 少 低 弱 减 减少 减小 减弱 降 降低 下降 变小 变少 更少 较小 较低 缩小 小于 低于 少于 下跌 减慢 削弱 越小 越低 越少;\
    快 迅速 较快/慢 缓慢 较慢;热 暖 温暖 炎热 受热 高温/冷 凉 寒冷 遇冷 低温;吸收 吸 吸热 吸入/放出 释放 放 放热 排出 呼出;\
    前 先 之前 早/后 之后 晚;上 向上 上方/下 向下 下方;左/右;东/西;南/北;内 内部/外 外部;吸引/排斥;膨胀 扩张 舒张/收缩;\
    促进 推动 有利 有利于 利于 加速/阻碍 抑制 妨碍 阻止 限制;相同 一样 一致 相等/相反;正 正极/负 负极;酸性/碱性;\
    氧化/还原;合成/分解;熔化/凝固;汽化 蒸发/液化 凝结;湿润 潮湿 多雨/干燥 干旱 少雨;长/短;远 远离/近 靠近;重/轻;深/浅;\
    赞美 喜爱 热爱 赞扬 喜欢 歌颂/批评 厌恶 讨厌 讽刺 批判;喜悦 高兴 快乐/悲伤 难过 忧愁;成功 胜利/失败;统一/分裂;\
    开放 打开/封闭 关闭;容易 简单 方便/困难 复杂 麻烦;主动/被动;直接/间接;巩固/动摇;保护/破坏;得到 获得/失去";

static ROLE_OF: LazyLock<HashMap<&str, Role>> = LazyLock::new(|| {
    ROLES.iter().flat_map(|&(role, words)| words.split(' ').map(move |word| (word, role))).collect()
});

/// Sides are numbered after WordNet's senses, so that one list holds both.
const FIRST_SIDE: Sense = 1_000_000;
/// Opposite sides differ in the last bit.
static SIDES: LazyLock<HashMap<&str, Vec<Sense>>> = LazyLock::new(|| {
    let mut sides = HashMap::<_, Vec<_>>::new();
    for (side, words) in (FIRST_SIDE..).zip(OPPOSITES.split([';', '/'])) {
        words.split(' ').for_each(|word| sides.entry(word).or_default().push(side));
    }
    sides
});

pub fn role(word: &str) -> Role {
    match ROLE_OF.get(word) {
        Some(&role) => role,
        None if zhupi_domain::answers::is_english_negation(&word.replace('\'', "")) => Role::Negation,
        None if word.starts_with(|c: char| c.is_ascii_digit()) => Role::Number,
        None if word.contains(|c: char| c.is_alphanumeric() || "+<>=^→".contains(c)) => Role::Content,
        None => Role::Punctuation,
    }
}

/// Rare senses make strangers into synonyms.
const COMMON_SENSES: usize = 3;

#[derive(Default)]
pub struct Meaning {
    senses: Vec<Sense>,
    opposites: Vec<Sense>,
    parents: Vec<Sense>,
}

fn meet(left: &[Sense], right: &[Sense]) -> bool {
    left.iter().any(|sense| right.contains(sense))
}

impl Meaning {
    pub fn of(word: &str, stem: &str) -> Self {
        let most = if word.is_ascii() { COMMON_SENSES } else { 2 * COMMON_SENSES };
        let mut senses: Vec<Sense> =
            Part::ALL.iter().flat_map(|&part| wordnet::senses(word, part, most)).collect();
        let follow = |link| senses.iter().flat_map(|&sense| wordnet::linked(sense, link)).collect::<Vec<_>>();
        let (mut opposites, parents) = (follow(Link::Antonym), follow(Link::Hypernym));
        // 快得多 and 更快 are on the side of 快.
        let degree =
            word.trim_end_matches("得多").trim_start_matches(['更', '较', '很', '太', '最', '越', '变']);
        let forms = [word, stem, &format!("{stem}e"), degree].map(|form| SIDES.get(form));
        for &side in forms.into_iter().flatten().flatten() {
            senses.push(side);
            opposites.push(side ^ 1);
        }
        Self { senses, opposites, parents }
    }

    pub fn is_known(&self) -> bool {
        !self.senses.is_empty()
    }

    /// WordNet's opposites, and others of the same kind.
    pub fn rivals(&self) -> impl Iterator<Item = Sense> {
        let siblings = self.parents.iter().flat_map(|&parent| wordnet::linked(parent, Link::Hyponym));
        let opposites = self.opposites.iter().copied().filter(|&sense| sense < FIRST_SIDE);
        opposites.chain(siblings).filter(|sense| !self.senses.contains(sense))
    }

    pub fn is_synonym(&self, other: &Self) -> bool {
        meet(&self.senses, &other.senses)
    }

    pub fn is_opposite(&self, other: &Self) -> bool {
        meet(&self.opposites, &other.senses)
    }

    /// Another of the same kind, as oxygen is to nitrogen.
    pub fn is_sibling(&self, other: &Self) -> bool {
        meet(&self.parents, &other.parents)
    }
}
