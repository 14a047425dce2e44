//! A network with the names of its tags and relations: what both parsers fit, save and run.

use std::path::Path;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use zhupi_domain::Result;

use super::network::{Analysis, Network, Nodes};
use crate::encoder::{Encoder, Taps, group_by_length};
use crate::session::Session;
use crate::training::{Schedule, fit};
use crate::weights::Weights;

/// Padded nodes in one batch.
const BUDGET: usize = 512;
const LEARNING_RATE: f64 = 2e-3;

#[derive(Serialize, Deserialize)]
pub struct About {
    pub backbone: String,
    pub tags: Vec<String>,
    pub relations: Vec<String>,
}

pub struct Trained {
    pub about: About,
    network: Network,
}

impl Trained {
    pub fn load(session: &Session, name: &str) -> Result<Self> {
        let mut weights = Weights::parse(name, &session.weights(name)?)?;
        Ok(Self { network: Network::take(&mut weights, &session.processor.device)?, about: weights.about })
    }

    /// `nodes` gives those of the sentence at a place in `truth`.
    pub fn fit(
        session: &Session,
        about: About,
        encoder: &Encoder,
        epochs: usize,
        truth: &[Vec<Analysis>],
        nodes: impl Fn(usize) -> Nodes,
    ) -> Self {
        let blank =
            Network::new(encoder.width(Taps::SYNTAX), &about, &session.processor.device.clone().autodiff());
        let lengths: Vec<usize> = truth.iter().map(|words| words.len() + 1).collect();
        let schedule = Schedule { epochs, learning_rate: LEARNING_RATE, budget: BUDGET };
        let network = fit(session, blank, &lengths, &schedule, |network, batch, random| {
            let (nodes, truth): (Vec<_>, Vec<_>) =
                batch.iter().map(|&at| (nodes(at), &truth[at][..])).unzip();
            network.loss(&nodes, &truth, random)
        });
        Self { about, network }
    }

    pub fn save(self, folder: &Path, name: &str) -> Result<()> {
        let mut weights = Weights::new(self.about);
        self.network.put(&mut weights);
        weights.save(folder, name)
    }

    /// `nodes` gives those of the sentence at a place in `lengths`.
    pub fn analyse(
        &self,
        lengths: &[usize],
        advance: &(dyn Fn(usize) + Sync),
        nodes: impl Fn(usize) -> Nodes + Sync,
    ) -> Vec<Vec<Analysis>> {
        let analyse = |group: Vec<usize>| {
            let trees = self.network.analyse(&group.iter().map(|&at| nodes(at)).collect::<Vec<_>>());
            advance(group.len());
            group.into_iter().zip(trees)
        };
        let groups = group_by_length((0..lengths.len()).collect(), lengths, BUDGET);
        let mut trees: Vec<_> = groups.into_par_iter().flat_map_iter(analyse).collect();
        trees.sort_by_key(|tree| tree.0);
        trees.into_iter().map(|tree| tree.1).collect()
    }
}
