use zhupi_domain::answers::QuestionToMark;
use zhupi_domain::file_fault::FileFault;
use zhupi_import::paper_from_text;

use crate::support::{PNG, fault, outline, paper, texts, zip};

pub const GIFT: &str = r"// A comment
$CATEGORY: $course$/top/Rivers

::Nile::The Nile flows {=north#Yes ~south ~east} to the sea.

Is the Rhine in Europe? {T}

Just a description.

Which are rivers? {
  ~%50%Volga
  ~%-100%Alps
  ~%50%Congo
}

Match them. {=Paris -> Seine =London -> Thames}

[html]<p>Solve 2x \= 8 in \{1..9\}.</p> {#4:0.5}

Name a river in Rome. {=Tiber =Tevere =%50%Tyber}

Write about floods. {}
";

pub const MOODLE: &str = r#"<?xml version="1.0"?><quiz>
<question type="category"><category><text>$course$/top/Cells</text></category></question>
<question type="description"><questiontext><text>Read carefully.</text></questiontext></question>
<question type="multichoice"><questiontext format="html"><text><![CDATA[<p>What is this?<img src="@@PLUGINFILE@@/a%20b.png"></p>]]></text>
  <file name="a b.png" encoding="base64">iVBORw0KGgo=</file></questiontext><defaultgrade>2.0000000</defaultgrade>
  <answer fraction="0"><text>A wall</text><feedback><text>No</text></feedback></answer><answer fraction="100"><text>A nucleus</text></answer></question>
<question type="cloze"><questiontext><text>Plants make {2:SHORTANSWER:=sugar#Good~salt} from light.</text></questiontext></question>
<question type="numerical"><questiontext><text>How many chromosomes?</text></questiontext><defaultgrade>1</defaultgrade>
  <answer fraction="100"><text>46</text><tolerance>0</tolerance></answer></question></quiz>"#;

pub const QTI1: &str = r#"<?xml version="1.0"?><!DOCTYPE questestinterop SYSTEM "ims_qtiasiv1p2.dtd"><questestinterop>
<assessment title="Metals"><section><item><itemmetadata><qtimetadatafield><fieldlabel>points_possible</fieldlabel><fieldentry>3</fieldentry></qtimetadatafield></itemmetadata>
<presentation><material><mattext texttype="text/html">&lt;p&gt;Which are metals?&lt;/p&gt;</mattext></material><response_lid ident="r"><render_choice>
<response_label ident="x"><material><mattext>Iron</mattext></material></response_label>
<response_label ident="y"><material><mattext>Neon</mattext></material></response_label>
<response_label ident="z"><material><mattext>Tin</mattext></material></response_label></render_choice></response_lid></presentation>
<resprocessing><respcondition><conditionvar><and><varequal respident="r">x</varequal><not><varequal respident="r">y</varequal></not>
<varequal respident="r">z</varequal></and></conditionvar><setvar action="Set">100</setvar></respcondition></resprocessing></item></section></assessment></questestinterop>"#;

pub fn qti2(answer: &str, body: &str) -> String {
    format!(
        "<assessmentItem xmlns='urn:qti'><responseDeclaration {answer}</responseDeclaration>
         <outcomeDeclaration identifier='SCORE' normalMaximum='2'/><itemBody>{body}</itemBody></assessmentItem>"
    )
}

#[test]
fn alternatives_ranges_and_tolerances_are_marked_as_the_file_means_them() {
    let cloze = MOODLE.replace("SHORTANSWER:=sugar#Good~salt", "NUMERICAL:=9.8:0.3~=7");
    for (name, file, place, answers) in [
        ("a.gift", "Name a factor of two. {=1 =2}", 0, ["1", "2", "0.5"]),
        ("a.gift", "Name a unit of length. {=m =cm}", 0, ["m", "cm", "kg"]),
        ("a.gift", "Pick a number. {#-1..5}", 0, ["-1", "3.5", "6"]),
        ("a.xml", &cloze, 1, ["10", "7", "0.3"]),
    ] {
        let question = paper(name, file).questions().nth(place).unwrap().clone();
        let (references, answers) = (Vec::from_iter(question.key), answers.map(String::from).into());
        let question = QuestionToMark { text: question.text, references, answers, ..Default::default() };
        let shares: Vec<_> = question.mark_without_model().into_iter().flatten().map(|it| it.share).collect();
        assert_eq!(shares, [1.0, 1.0, 0.0], "{question:?}");
    }
}

#[test]
fn gift_is_read_from_a_file_or_pasted() {
    let paper = paper("bank.txt", GIFT);
    assert_eq!(
        outline(&paper),
        "total - | 1[-]o3=A 2[-]o2=A 3[-]o3=AC 4[-]o2p2 5[-]=4 ± 0.5 6[-]=Tiber | Tevere 7[-]"
    );
    assert_eq!(paper.sections[0].title, "Rivers");
    assert_eq!(texts(&paper)[0], "The Nile flows ____ to the sea.");
    assert_eq!(texts(&paper)[4], "Solve 2x = 8 in {1..9}.");
    assert_eq!(paper_from_text("bank", GIFT).unwrap(), paper);
    assert!(matches!(fault("open.gift", "Fine? {T}\n\nOpen? {=yes"), FileFault::BadLine { line: 3, .. }));
}

#[test]
fn braces_in_an_ordinary_paper_are_not_gift() {
    let paper = paper_from_text(
        "sets",
        "1. Is {1, 2} a subset of {}?\n\n2. Simplify the set {T}.\n\n3. Explain f() {}",
    )
    .unwrap();
    assert_eq!(texts(&paper)[1], "Simplify the set {T}.");
}

#[test]
fn aiken_is_read() {
    let paper = paper_from_text(
        "",
        "The capital of Peru:\nA) Lima\nB) Quito\nANSWER: A\nPick one\nA. x\nB. y\nC. z\nANSWER: C\n",
    );
    assert_eq!(outline(&paper.unwrap()), "total - | 1[-]o2=A 2[-]o3=C");
}

#[test]
fn moodle_xml_is_read() {
    let paper = paper("quiz.xml", MOODLE);
    assert_eq!(outline(&paper), "total 5 | 1[2]o2=B 2[2]=sugar 3[1]=46");
    assert_eq!(texts(&paper)[1], "Plants make ____ from light.");
    assert_eq!((paper.sections[0].title.as_str(), paper.pictures.len()), ("Cells", 1));
}

#[test]
fn qti_1_is_read_alone_or_zipped() {
    let alone = paper("quiz.xml", QTI1);
    assert_eq!((alone.title.as_str(), outline(&alone).as_str()), ("Metals", "total 3 | 1[3]o3=AC"));
    assert_eq!(
        paper("quiz.zip", zip(&[("q/quiz.xml", QTI1.as_bytes()), ("__MACOSX/q/._quiz.xml", b"\0")])),
        alone
    );
}

#[test]
fn a_qti_2_package_keeps_the_order_of_its_test() {
    let choice = qti2(
        "baseType='identifier'><correctResponse><value>no</value></correctResponse>",
        "<img src='../media/a.png'/><choiceInteraction><prompt>Is <math><mfrac><mn>1</mn><mn>2</mn></mfrac></math> whole?</prompt>
         <simpleChoice identifier='yes'>Yes</simpleChoice><simpleChoice identifier='no'>No</simpleChoice></choiceInteraction>",
    );
    let blank = qti2(
        "baseType='string'><correctResponse><value>ten</value></correctResponse>",
        "<p>5 + 5 is <textEntryInteraction/>.</p>",
    );
    let test = "<assessmentTest title='Sums'><assessmentItemRef href='items/b.xml'/><assessmentItemRef href='items/a.xml'/></assessmentTest>";
    let entries = [
        ("items/a.xml", choice.as_bytes()),
        ("items/b.xml", blank.as_bytes()),
        ("test.xml", test.as_bytes()),
        ("media/a.png", PNG),
    ];
    let paper = paper("package.zip", zip(&entries));
    assert_eq!(outline(&paper), "total 4 | 1[2]=ten 2[2]o2=B");
    assert_eq!(texts(&paper), ["5 + 5 is ____.", "Is 1/2 whole?"]);
    assert_eq!(paper.pictures.len(), 1);
}
