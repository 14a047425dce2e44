use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use zhupi_domain::essay::apply_edits;

use super::*;

fn corrected(essay: &str) -> String {
    apply_edits(essay, &find(essay))
}

fn underlined(essay: &str) -> Vec<usize> {
    let text: Vec<char> = essay.chars().collect();
    find(essay).iter().filter(|edit| edit.only_underlines(&text)).map(|edit| edit.start).collect()
}

#[test]
fn a_mark_without_its_partner_is_underlined() {
    assert_eq!(underlined("他说：“走吧。\n我答：“好。”"), [3]);
    assert_eq!(underlined("我读了 西游记》（上册。"), [7, 8]);
    assert_eq!(underlined("成本降低了三 倍。"), [5]);
}

#[test]
fn faults_with_a_sure_fix_are_corrected() {
    for (written, meant) in [
        ("他是个“书虫“。", "他是个“书虫”。"),
        ("下雨了，，我回家了，。", "下雨了，我回家了。"),
        ("我想了很久。。。。", "我想了很久……"),
        ("我们要再接再励，不能半途而费。", "我们要再接再厉，不能半途而废。"),
        ("😀他 专 心 至 志 地看书。", "😀他 专 心 致 志 地看书。"),
        ("我想起了“谁言寸草心，报得三春辉”。", "我想起了“谁言寸草心，报得三春晖”。"),
        ("老骥伏枥，智在千里。", "老骥伏枥，志在千里。"),
        ("全程大约 5 公里左右。", "全程大约 5 公里。"),
        ("通过这次比赛，使我懂得了坚持。", "通过这次比赛，我懂得了坚持。"),
        ("要防止类似事故不再发生。", "要防止类似事故再发生。"),
    ] {
        assert_eq!(corrected(written), meant);
    }
}

#[test]
fn sound_writing_is_left_alone() {
    for essay in [
        "信上写着：“第一段。\n“第二段。\n\n“第三段。”",
        "他念道：“第一行，\n第二行。”",
        "1）起床；二）洗脸（用冷水)；他说“好\"，又说\"行”。",
        "It’s the boys’ ball,, really...",
        "真的吗？！太好了！！！他说：“好。”，然后……",
        "海内存知己，天涯若比邻。惟有源头活水来，唯见长江天际流。",
        "他故技重演，又故伎重演，还是信口开河。",
        "大概一个人左右不了局面，这涉及到底谁来负责。",
        "通过努力，让我们的家乡更美。老师通过游戏，使我们学会了分数。",
        "他一心一意地想，万众一心地干。",
        "",
    ] {
        assert_eq!(find(essay), [], "{essay}");
    }
}

#[test]
fn only_correct_quotations_are_shielded() {
    assert_eq!(quotations("他说 随风潜 入夜，润物细无生，真是恰到好处。"), [3..9, 18..22]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(3), ..ProptestConfig::default() })]

    #[test]
    fn marks_are_ordered_and_inside_the_essay(
        essay in "(再接再励|一心一意|涉及到|大约十|左右|床前明月光|[“”‘’（）《》\"，。！ \n😀a1我]){0,24}"
    ) {
        let (edits, shielded, length) = (find(&essay), quotations(&essay), essay.chars().count());
        prop_assert!(edits.iter().all(|edit| edit.start < edit.end && edit.end <= length));
        prop_assert!(edits.windows(2).all(|pair| pair[0].end <= pair[1].start));
        prop_assert!(shielded.windows(2).all(|pair| pair[0].end <= pair[1].start));
        prop_assert!(shielded.iter().all(|span| span.end <= length));
    }
}

#[test]
fn a_word_typed_twice_goes_and_a_reduplication_stays() {
    assert_eq!(corrected("他把把窗户关上，因为因为风很大。"), "他把窗户关上，因为风很大。");
    assert_eq!(corrected("周末我要去去博物馆。"), "周末我要去博物馆。");
    for text in
        ["我去去就来。", "我吃不了了呀。", "为了了解他，我现在在等。", "这是有目的的行动。", "你看看书。"]
    {
        assert_eq!(corrected(text), text);
    }
}
