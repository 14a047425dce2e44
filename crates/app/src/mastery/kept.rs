//! A class's trace as its file keeps it.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use zhupi_domain::tracing::{Estimate, Trial};

/// It holds no names: students and topics are known by their places.
#[derive(Serialize, Deserialize)]
pub struct Kept {
    pub fingerprint: String,
    pub trial: Trial,
    /// Student by student, one for each reading. A large class has too many to read as decimals.
    #[serde(serialize_with = "pack", deserialize_with = "unpack")]
    pub estimates: Vec<Estimate>,
}

fn pack<S: Serializer>(estimates: &[Estimate], serializer: S) -> Result<S::Ok, S::Error> {
    let numbers = estimates.iter().flat_map(|&Estimate { chance, low, high }| [chance, low, high]);
    serializer.serialize_str(&BASE64_STANDARD.encode(Vec::from_iter(numbers.flat_map(f32::to_le_bytes))))
}

fn unpack<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Estimate>, D::Error> {
    let bytes =
        BASE64_STANDARD.decode(String::deserialize(deserializer)?).map_err(serde::de::Error::custom)?;
    let estimate = |numbers: &[[u8; 4]; 3]| {
        let [chance, low, high] = numbers.map(f32::from_le_bytes);
        Estimate { chance, low, high }
    };
    Ok(bytes.as_chunks().0.as_chunks().0.iter().map(estimate).collect())
}
