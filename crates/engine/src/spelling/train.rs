//! Fits the gate and the ranker on sentences with real wrong characters.

use std::path::Path;

use zhupi_domain::Result;
use zhupi_domain::progress::Stage;
use zhupi_methods::learn::boosting::Forest;
use zhupi_methods::learn::metrics::ratio;
use zhupi_methods::spelling::candidates::{self, Candidate};

use super::eval::{COLUMNS, Pair, sentence_scores};
use super::{FILE, GATE_THRESHOLD, Piece, Rankers, Speller};
use crate::data::read_lines;
use crate::session::Session;
use crate::weights::{damaged, write_file};

const SETS: [&str; 2] = ["train/essays/cscd_ns_dev/dev.jsonl", "train/essays/nlpcc2023_csc/dev.jsonl"];
const GATE_TREES: usize = 120;
const RANKER_TREES: usize = 500;
/// The gate sees one in this many of the candidates that are not fixes.
const GATE_THINNING: usize = 12;
const FOLDS: usize = 4;

pub fn train(session: &Session, data: &Path, out: &Path) -> Result<()> {
    let mut pairs: Vec<Pair> = Vec::new();
    for set in SETS {
        pairs.extend(read_lines(&data.join(set))?);
    }
    pairs.retain(|pair| {
        pair.targets.first().is_some_and(|target| target.chars().count() == pair.source.chars().count())
    });
    let targets: Vec<Vec<char>> = pairs.iter().map(|pair| pair.targets[0].chars().collect()).collect();
    let speller = Speller::load(session)?;
    let pieces = speller.pieces(&pairs.iter().map(|pair| pair.source.clone()).collect::<Vec<_>>(), &[]);
    let is_fix = |piece: &Piece, found: &Candidate| {
        targets[piece.text][piece.passage.offsets[found.place]]
            == speller.alphabet.letters[found.letter].character
    };
    // Fits on one in `thinning` non-fixes of the sentences outside the fold.
    let fit = |found: &[Vec<Candidate>], without: Option<usize>, thinning: usize, trees: usize| {
        let mut random = fastrand::Rng::with_seed(0);
        let kept = pieces.iter().zip(found).filter(|(piece, _)| Some(piece.text % FOLDS) != without);
        let rows =
            kept.flat_map(|(piece, found)| found.iter().map(|one| (&one.evidence[..], is_fix(piece, one))));
        session.report(Stage::Fitting, 0, 0);
        Forest::fit(&rows.filter(|row| row.1 || random.usize(..thinning) == 0).collect::<Vec<_>>(), trees)
    };

    let proposed =
        speller.propose(&pieces, &session.counter(Stage::Encoding, pieces.len()), |_, found| found);
    // The ranker reads the gate's score, so each sentence is gated by trees that have not seen it.
    let gates: Vec<Forest> =
        (0..FOLDS).map(|fold| fit(&proposed, Some(fold), GATE_THINNING, GATE_TREES)).collect();
    let gated = |(piece, found): (&Piece, &Vec<Candidate>)| {
        candidates::suspects(found, &gates[piece.text % FOLDS], GATE_THRESHOLD)
    };
    let suspects: Vec<_> = pieces.iter().zip(&proposed).map(gated).collect();
    let places = suspects.iter().map(Vec::len).sum();
    let verified = speller.verify(&pieces, &suspects, &session.counter(Stage::Encoding, places));

    let rankers = Rankers {
        backbone: session.models.chinese.id.clone(),
        gate: fit(&proposed, None, GATE_THINNING, GATE_TREES),
        ranker: fit(&verified, None, 1, RANKER_TREES),
    };
    write_file(out, FILE, &serde_json::to_vec(&rankers).map_err(|error| damaged(FILE, error))?)?;

    let wrong = pairs
        .iter()
        .zip(&targets)
        .map(|(pair, target)| pair.source.chars().zip(target).filter(|(a, b)| a != *b).count());
    let wrong: usize = wrong.sum();
    let reach = |found: &[Vec<Candidate>]| {
        let fixes = pieces
            .iter()
            .zip(found)
            .map(|(piece, found)| found.iter().filter(|one| is_fix(piece, one)).count());
        ratio(fixes.sum(), wrong)
    };
    let funnel = vec![reach(&proposed), reach(&verified), ratio(places, pairs.len())];
    let columns = ["true fixes proposed", "true fixes verified", "places verified a sentence"];
    session.table("Spelling: training sentences", &columns, vec![("all".into(), funnel)]);
    let held_out: Vec<Forest> = (0..FOLDS).map(|fold| fit(&verified, Some(fold), 1, RANKER_TREES)).collect();
    let edits = speller.edits(pairs.len(), &pieces, &verified, |piece, found| {
        held_out[piece.text % FOLDS].probability(&found.evidence)
    });
    session.table(
        "Spelling: cross-validated",
        &COLUMNS,
        vec![("ranker".into(), sentence_scores(&pairs, &edits))],
    );
    Ok(())
}
