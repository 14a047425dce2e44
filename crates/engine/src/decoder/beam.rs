//! Beam search, step for step as `transformers` does it without `early_stopping`.

#[derive(Clone, Copy, Debug)]
pub struct Search {
    pub start: u32,
    pub end: u32,
    pub beams: usize,
    /// The most tokens that follow the start, the end included.
    pub longest: usize,
    /// So many tokens come before the end may.
    pub shortest: usize,
    /// A score is the log-probability over the length to this power.
    pub length_penalty: f32,
    /// The token that must follow the start.
    pub first: Option<u32>,
}

#[derive(Clone, Debug, Default)]
pub struct Hypothesis {
    /// Without the start and the end.
    pub tokens: Vec<u32>,
    pub log_probability: f32,
    pub score: f32,
}

/// One of the open hypotheses with one more token.
#[derive(Clone, Copy)]
struct Continuation {
    parent: usize,
    token: u32,
    log_probability: f32,
}

impl Search {
    pub fn new(start: u32, end: u32, beams: usize, longest: usize) -> Self {
        Self { start, end, beams, longest, shortest: 0, length_penalty: 1.0, first: None }
    }

    /// The likeliest first. There are two for each beam, so that enough stay open even if every beam ends.
    fn continuations(&self, open: &[Hypothesis], log_probabilities: &[f32]) -> Vec<Continuation> {
        let written = open[0].tokens.len();
        if let (0, Some(token)) = (written, self.first) {
            return vec![Continuation { parent: 0, token, log_probability: 0.0 }];
        }
        let (mut best, mut floor) = (Vec::<Continuation>::new(), f32::NEG_INFINITY);
        for (parent, row) in log_probabilities.chunks(log_probabilities.len() / open.len()).enumerate() {
            for (token, own) in (0..).zip(row) {
                let log_probability = open[parent].log_probability + own;
                if log_probability > floor && (token != self.end || written >= self.shortest) {
                    let place = best.partition_point(|other| other.log_probability >= log_probability);
                    best.insert(place, Continuation { parent, token, log_probability });
                    best.truncate(2 * self.beams);
                    floor = best.get(2 * self.beams - 1).map_or(floor, |last| last.log_probability);
                }
            }
        }
        best
    }
}

/// Returns up to `beams` hypotheses, the best score first.
/// `step` gives each state a token, and returns the log-probabilities of the next, row after row.
pub fn beam<S: Clone>(
    search: &Search,
    state: S,
    mut step: impl FnMut(&mut [(&mut S, u32)]) -> Vec<f32>,
) -> Vec<Hypothesis> {
    let (mut states, mut open) = (vec![state], vec![Hypothesis::default()]);
    let mut ended: Vec<Hypothesis> = Vec::new();
    for length in 1..=search.longest {
        let lasts = open.iter().map(|hypothesis| *hypothesis.tokens.last().unwrap_or(&search.start));
        let log_probabilities = step(&mut states.iter_mut().zip(lasts).collect::<Vec<_>>());
        let extended = |&Continuation { parent, token, log_probability }: &Continuation| Hypothesis {
            tokens: open[parent]
                .tokens
                .iter()
                .copied()
                .chain((token != search.end).then_some(token))
                .collect(),
            log_probability,
            score: log_probability / (length as f32).powf(search.length_penalty),
        };
        let ends = |next: &&Continuation| next.token == search.end || length == search.longest;
        let continuations = search.continuations(&open, &log_probabilities);
        ended.extend(continuations.iter().take(search.beams).filter(ends).map(extended));
        ended.sort_by(|a, b| b.score.total_cmp(&a.score));
        ended.truncate(search.beams);

        let going_on = continuations.iter().filter(|next| !ends(next)).take(search.beams);
        states = inherited(states, &going_on.clone().map(|next| next.parent).collect::<Vec<_>>());
        open = going_on.map(extended).collect();
        let worst = ended.get(search.beams - 1).map_or(f32::NEG_INFINITY, |worst| worst.score);
        if open.first().is_none_or(|best| best.score <= worst) {
            break;
        }
    }
    ended
}

/// A state is copied only for a parent with several children.
fn inherited<S: Clone>(states: Vec<S>, parents: &[usize]) -> Vec<S> {
    let mut states: Vec<Option<S>> = states.into_iter().map(Some).collect();
    let inherit = |(child, parent): (usize, &usize)| {
        if parents[child + 1..].contains(parent) { states[*parent].clone() } else { states[*parent].take() }
    };
    parents.iter().enumerate().filter_map(inherit).collect()
}
