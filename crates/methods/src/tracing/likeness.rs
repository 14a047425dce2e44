//! Which questions, or which topics, the same students do unexpectedly well in.

use std::collections::HashMap;

use super::Mean;

/// Only the commonest have enough students in common to tell.
const KEPT: usize = 200;
/// A covariance from this many students is halved.
const DOUBT: f32 = 150.0;

pub struct Likeness {
    places: HashMap<u32, usize>,
    covariances: Vec<Mean>,
}

/// One student's residuals, by place in a `Likeness`.
#[derive(Default)]
pub struct Profile(Vec<(usize, Mean)>);

impl Likeness {
    /// Each student has pairs of a question or topic, and a residual in it.
    pub fn new(students: &[Vec<(u32, f32)>]) -> Self {
        let mut counts: HashMap<u32, usize> = HashMap::new();
        students.iter().flatten().for_each(|&(key, _)| *counts.entry(key).or_default() += 1);
        let mut keys: Vec<u32> = counts.keys().copied().collect();
        keys.sort_by_cached_key(|key| (usize::MAX - counts[key], *key));
        let places = keys.into_iter().take(KEPT).zip(0..).collect();
        let mut likeness = Self { places, covariances: vec![Mean::default(); KEPT * KEPT] };
        for residuals in students {
            let mut profile = Profile::default();
            residuals.iter().for_each(|&(key, residual)| likeness.note(&mut profile, key, residual));
            let standards: Vec<_> = profile.0.iter().map(|&(place, own)| (place, standard(own))).collect();
            for &(one, first) in &standards {
                let row = &mut likeness.covariances[one * KEPT..][..KEPT];
                for &(other, second) in standards.iter().filter(|entry| entry.0 != one) {
                    row[other].add(first * second);
                }
            }
        }
        likeness
    }

    pub fn note(&self, profile: &mut Profile, key: u32, residual: f32) {
        let Some(&place) = self.places.get(&key) else { return };
        let at = profile.0.iter().position(|entry| entry.0 == place).unwrap_or_else(|| {
            profile.0.push((place, Mean::default()));
            profile.0.len() - 1
        });
        profile.0[at].1.add(residual);
    }

    /// The residual to expect in `key`, from the student's residuals in the others.
    pub fn expect(&self, profile: &Profile, key: u32) -> f32 {
        let Some(place) = self.places.get(&key) else { return 0.0 };
        let row = &self.covariances[place * KEPT..];
        let sum: f32 = profile.0.iter().map(|&(other, own)| row[other].shrunk(DOUBT) * standard(own)).sum();
        sum.clamp(-2.0, 2.0)
    }
}

/// A sum of residuals, scaled to a variance near 1.
fn standard(residuals: Mean) -> f32 {
    2.3 * residuals.sum / residuals.weight.sqrt()
}
