use super::*;
use crate::answers::marking::mark_by_rules;

fn question(text: &str, reference: &str, heard: &str) -> QuestionToMark {
    let (references, answers) = (vec![reference.into()], vec![heard.into()]);
    QuestionToMark { text: text.into(), references, answers, spoken: true, ..QuestionToMark::default() }
}

fn read(text: &str, reference: &str, heard: &str) -> String {
    Respelt::of(&question(text, reference, heard)).0.answers.remove(0)
}

#[test]
fn misheard_terms_are_read_by_their_sound() {
    for (reference, heard, wanted) in [
        ("The value is kept in the cache.", "It is in the cash.", "It is in the cache."),
        ("You enqueue it, then dequeue it.", "In queue and DQ.", "enqueue and dequeue."),
        ("It waits in a queue.", "It joins the Q.", "It joins the queue."),
        ("It divides by meiosis.", "It undergoes neosis.", "It undergoes meiosis."),
        ("Multiply it by the sine.", "Use the sign.", "Use the sine."),
        ("It takes two bytes.", "One bite.", "One byte."),
        ("叶绿体进行光合作用。", "夜绿体里有光和作用。", "叶绿体里有光合作用。"),
        ("葉綠體製造養分。", "叶绿体制造养分", "葉綠體製造養分"),
    ] {
        assert_eq!(read("Why?", reference, heard), wanted);
    }
}

#[test]
fn another_term_that_sounds_near_stays_what_it_is() {
    let pairs = "increase/decrease hypertonic/hypotonic hyperosmotic/hypoosmotic meiosis/mitosis meiosis/mytosis \
        alkene/alkane hexane/hexene nitrate/nitrite ATP/ADP FIFO/LIFO malloc/calloc enqueue/dequeue enqueue/DQ dequeue/the_queue enqueue/and_dequeue pointer/point_to lasts/list's \
        afferent/efferent immigrate/emigrate intracellular/intercellular abiotic/biotic maltose/maltase \
        fifteen/fifty knot/not four/for heat/meat Tom/Tim 陕西/山西 卖方/买方 卖出/买出 十个/四个 有机物/无机物 部分/不分";
    for (term, said) in pairs.split(' ').filter_map(|pair| pair.split_once('/')) {
        let heard = format!("It was {}.", said.replace('_', " "));
        assert_eq!(read("Why?", &format!("It must be {term} here."), &heard), heard, "{term}");
    }
}

#[test]
fn a_lone_word_is_read_as_any_key_that_it_sounds_like() {
    let choice = "Which is a metal? A. sulfur B. neon C. iron";
    for (text, reference, heard, share) in [
        (choice, "C", "See.", 1.0),
        (choice, "C", "Be.", 0.0),
        ("Which has water? A. sea B. moon C. sun", "C", "Sea.", 0.0),
        ("How many legs has a spider?", "8", "Ate.", 1.0),
        ("Is ice denser than water?", "false", "Know.", 1.0),
        ("金刚石由哪种元素组成？", "碳", "探。", 1.0),
        ("金刚石由哪种元素组成？", "碳", "谈。", 0.0),
    ] {
        let (read, respelt) = Respelt::of(&question(text, reference, heard));
        let suggestion = &respelt.as_heard(mark_by_rules(&read))[0];
        assert_eq!(suggestion.share, share, "{heard}");
        assert!(suggestion.confidence <= RESPELT, "{heard}");
    }
}

#[test]
fn typed_answers_are_read_as_written() {
    let typed = QuestionToMark { spoken: false, ..question("Where is it?", "In the cache.", "In the cash.") };
    assert_eq!(Respelt::of(&typed).0, typed);
}

proptest::proptest! {
    #[test]
    fn words_that_stay_keep_their_places(heard in "(cash|Q|in queue|夜绿体|é|İ|'s|-|,| | |😀){0,12}") {
        let (read, respelt) = Respelt::of(&question("Why?", "Enqueue the cache queue 叶绿体.", &heard));
        let heard: Vec<char> = heard.chars().collect();
        for (at, character) in read.answers[0].chars().enumerate().filter(|(_, own)| ",😀".contains(*own)) {
            let start = place_as_heard(&respelt.0[0], at, |span| span.start);
            let end = place_as_heard(&respelt.0[0], at + 1, |span| span.end);
            proptest::prop_assert_eq!(&heard[start..end], &[character]);
        }
    }
}
