//! Which types of fault a sentence has, on our own test sentences.

use std::path::Path;

use zhupi_domain::Result;
use zhupi_domain::essay::Edit;
use zhupi_domain::fault::{CoarseFault, FineFault};
use zhupi_domain::habits::Habits;
use zhupi_domain::labels::Class;
use zhupi_domain::progress::Stage;
use zhupi_methods::essay::annotated::Annotated;
use zhupi_methods::essay::scoring::type_f1;
use zhupi_methods::learn::linear::{Linear, Loss, class_weighted};
use zhupi_methods::learn::vector::{Features, Scaler, argmax};

use super::edits::{COLUMNS, scores};
use crate::encoder::{Taps, mean_state};
use crate::essay::corpus::{self, Origin, Pair};
use crate::essay::{Marker, train::lessons};
use crate::session::Session;

const TEST: &[u8] = include_bytes!("../../../../../models/essays/test.txt");
/// The share of a round of substituted prose that the baseline is given.
const AUGMENTATION: f32 = 0.025;

fn types(edits: &[Edit]) -> Vec<FineFault> {
    edits.iter().map(|edit| edit.fine).collect()
}

fn row(name: &str, predicted: &[Vec<FineFault>], test: &[Annotated]) -> (String, Vec<f64>) {
    let f1 = |class: fn(FineFault) -> usize, classes: usize| {
        let set = |faults: &[FineFault]| {
            (0..classes).filter(|&at| faults.iter().any(|&f| class(f) == at)).collect()
        };
        let rows = predicted.iter().zip(test).map(|(ours, truth)| (set(ours), set(&types(&truth.edits))));
        let [micro, macro_] = type_f1(&rows.collect::<Vec<_>>(), classes);
        [micro, macro_, (micro + macro_) / 2.0]
    };
    let coarse = f1(|fine| fine.coarse().index(), CoarseFault::ALL.len());
    (name.to_owned(), [f1(Class::index, FineFault::ALL.len()), coarse].concat())
}

/// The paper's baseline, a classifier of whole sentences, here on the frozen backbone's mean state.
fn classify(session: &Session, marker: &Marker, sets: [&[Annotated]; 3]) -> [Vec<Vec<FineFault>>; 2] {
    let (encoder, all) = (&marker.reader.encoder, sets.concat());
    let ids: Vec<Vec<u32>> =
        all.iter().map(|sentence| encoder.tokenizer.tokenize(&sentence.text).ids).collect();
    let inputs: Vec<&[u32]> = ids.iter().map(Vec::as_slice).collect();
    let vectors =
        encoder.states(&inputs, Taps::SPREAD, &session.counter(Stage::Encoding, all.len()), |at, states| {
            mean_state(states, 0..ids[at].len(), encoder.width(Taps::SPREAD))
        });
    let (tested, correct) = (sets[0].len(), FineFault::ALL.len());
    let scaler = Scaler::fit(&vectors[tested..].iter().map(Vec::as_slice).collect::<Vec<_>>());
    let features: Vec<Features> =
        vectors.iter().map(|vector| Features::dense(scaler.apply(vector))).collect();
    [tested + sets[1].len(), all.len()].map(|end| {
        let class = |at: usize| all[at].edits.first().map_or(correct, |edit| edit.fine.index());
        let rows: Vec<_> = (tested..end).map(|at| (&features[at], class(at))).collect();
        let samples = class_weighted(&rows, correct + 1, 0.5);
        let model =
            Linear::zeros(correct + 1, encoder.width(Taps::SPREAD)).fit(&samples, Loss::Logistic, 0.3);
        let predict =
            |features| FineFault::ALL.get(argmax(&model.scores(features))).into_iter().copied().collect();
        features[..tested].iter().map(predict).collect()
    })
}

pub fn eval(session: &Session, marker: &Marker, data: &Path) -> Result<()> {
    let test = corpus::parse_sentences("test.txt", TEST)?;
    let texts: Vec<String> = test.iter().map(|sentence| sentence.text.clone()).collect();
    let findings = marker.examine(&texts, &[], &session.counter(Stage::Encoding, texts.len()));
    let marks =
        texts.iter().zip(&findings).map(|(text, found)| marker.marks(text, found, &Habits::default()));
    let edits: Vec<Vec<Edit>> = marks.map(|marks| marks.edits).collect();
    let tested = format!("{} model-labelled test sentences, {}", test.len(), marker.model);
    let pairs: Vec<Pair> = test.iter().map(Pair::from).collect();
    session.table(format!("Edits: {tested}"), &COLUMNS, vec![("shipped".into(), scores(&pairs, &edits))]);

    let prose = corpus::prose(data)?;
    let samples = corpus::samples(data)?;
    let synthesiser = lessons::synthesiser(samples.iter(), &prose, &corpus::look_alikes(data)?);
    let substituted = lessons::substituted(&synthesiser, &prose, AUGMENTATION);
    let substituted: Vec<Annotated> = substituted.into_iter().map(|lesson| lesson.sentence).collect();
    let written = corpus::written()?.into_iter().filter(|sample| sample.origin == Origin::Written);
    let written: Vec<Annotated> = written.map(|sample| sample.sentence).collect();
    let [plain, augmented] = classify(session, marker, [&test, &written, &substituted]);
    let rows = vec![
        row("baseline: a sentence classifier on the frozen backbone", &plain, &test),
        row("the same with error substitution", &augmented, &test),
        row(
            "shipped: label matching in two stages",
            &edits.iter().map(|e| types(e)).collect::<Vec<_>>(),
            &test,
        ),
    ];
    let columns =
        ["fine micro F1", "fine macro F1", "fine mean", "coarse micro F1", "coarse macro F1", "coarse mean"];
    session.table(format!("Types: {tested}"), &columns, rows);
    Ok(())
}
