//! Suggests labels, each with its confidence and the words that decided it.

use zhupi_domain::engine::Reply;
use zhupi_domain::labels::{Class, Language, QuestionLabels, Suggested};
use zhupi_domain::progress::Stage;
use zhupi_domain::{Error, Result};
use zhupi_methods::learn::vector::argmax;
use zhupi_methods::question::weights::Scheme;
use zhupi_methods::question::words::Kind;

use super::Aspect;
use super::heads::Heads;
use super::reader::{Encoded, Reader};
use super::weighing::Weighing;
use crate::session::Session;
use crate::weights::version;

const EVIDENCE_WORDS: usize = 4;
/// Bounds memory on a long list, and lets results stream.
const ROUND: usize = 256;

/// The job's heads for a language, and the name to record with their suggestions.
pub fn load_heads(session: &Session, language: Language) -> Result<(Heads, String)> {
    let bytes = session.weights(&Heads::file_name(language))?;
    let (heads, backbone) = (Heads::parse(language, &bytes)?, &session.backbone(language).id);
    if heads.backbone != *backbone {
        return Err(Error::HeadsMissing { model: backbone.clone() });
    }
    Ok((heads, format!("{backbone}@{}", version(&bytes))))
}

pub fn label(session: &Session, texts: &[String]) -> Result<()> {
    let advance = session.counter(Stage::Labelling, texts.len());
    for language in [Language::Zh, Language::En] {
        let indices: Vec<usize> =
            (0..texts.len()).filter(|&at| Language::of(&texts[at]) == language).collect();
        if indices.is_empty() {
            continue;
        }
        let reader = Reader::open(session, language)?;
        let (heads, model) = load_heads(session, language)?;
        for round in indices.chunks(ROUND) {
            let readings =
                reader.read_texts(&round.iter().map(|&at| texts[at].as_str()).collect::<Vec<_>>(), &advance);
            let labels = reader.encode(&readings, &advance, |encoded| QuestionLabels {
                cognitive: suggest(&heads, &encoded, Aspect::Cognitive),
                knowledge: suggest(&heads, &encoded, Aspect::Knowledge),
                answer_type: suggest(&heads, &encoded, Aspect::AnswerType),
                model: model.clone(),
            });
            round
                .iter()
                .zip(labels)
                .for_each(|(&index, labels)| (session.reply)(Reply::Labels { index, labels }));
        }
    }
    Ok(())
}

fn suggest<T: Class>(heads: &Heads, encoded: &Encoded, aspect: Aspect) -> Suggested<T> {
    let (head, wording) = (&heads.heads[aspect as usize], &encoded.reading.wording);
    let features = heads.weighing.features(encoded, aspect);
    let chances = head.probabilities(&features);
    let class = argmax(&chances);

    // The head is linear, so its score splits exactly into what each word adds through its vector and its terms.
    let weights = heads.weighing.word_weights(wording, aspect, Scheme::CstfposIdf);
    let vectors = encoded.word_vectors.iter().zip(weights);
    let mut support: Vec<f32> =
        vectors.map(|(vector, weight)| weight * head.vector_support(vector, class)).collect();
    for term in Weighing::terms(wording, aspect) {
        let value = features.sparse[features.sparse.partition_point(|entry| entry.0 < term.bucket)].1;
        let share = value * head.term_support(term.bucket, class) / term.words.len() as f32;
        support[term.words].iter_mut().for_each(|sum| *sum += share);
    }
    let mut words: Vec<_> =
        wording.words.iter().zip(support).filter(|(word, _)| word.kind != Kind::Symbol).collect();
    words.sort_by(|a, b| b.1.total_cmp(&a.1));
    let floor = words.first().map_or(0.0, |strongest| strongest.1.max(0.0) / 3.0);
    let mut evidence = Vec::new();
    for (word, support) in words {
        if support > floor && evidence.len() < EVIDENCE_WORDS && !evidence.contains(&word.text) {
            evidence.push(word.text.clone());
        }
    }
    Suggested { value: T::ALL[class], confidence: chances[class], evidence }
}
