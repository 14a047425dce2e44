//! Word error rate and time on speechocean762, where Mandarin speakers read English sentences.

use std::path::{Path, PathBuf};
use std::time::Instant;

use serde::Deserialize;
use zhupi_domain::Result;
use zhupi_domain::labels::is_han;
use zhupi_domain::speech::{Recording, spoken_units};
use zhupi_methods::essay::scoring::edit_distance;

use super::{hear, load};
use crate::data::read_lines;
use crate::session::Session;

const ADULT: u32 = 16;
const DIGITS: [&str; 10] = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

#[derive(Deserialize)]
struct Clip {
    file: PathBuf,
    age: u32,
    text: String,
}

/// The language is not given, as in `zhupi transcribe`.
pub fn eval(session: &Session, data: &Path) -> Result<()> {
    let folder = data.join("measure/speech/speechocean762");
    let clips: Vec<Clip> = read_lines(&folder.join("clips.jsonl"))?;
    let recordings: Vec<_> =
        clips.iter().map(|clip| Recording { path: folder.join(&clip.file), language: None }).collect();
    let (started, mut texts) = (Instant::now(), Vec::new());
    hear(session, &load(session)?, &recordings, |_, transcript| texts.push(transcript.text))?;
    let seconds = started.elapsed().as_secs_f64();

    let rate = |chosen: fn(&Clip) -> bool| {
        let pairs = clips.iter().zip(&texts).filter(|(clip, _)| chosen(clip));
        let pairs = pairs.map(|(clip, text)| (words(&clip.text), words(text)));
        let (errors, all) = pairs.fold((0, 0), |(errors, all), (read, heard)| {
            (errors + edit_distance(&read, &heard), all + read.len())
        });
        errors as f64 / all as f64
    };
    let count = |which: fn(&String) -> bool| texts.iter().filter(|text| which(text)).count() as f64;
    let values = vec![
        rate(|_| true),
        rate(|clip| clip.age < ADULT),
        rate(|clip| clip.age >= ADULT),
        count(|text| text.contains(is_han)),
        count(String::is_empty),
        seconds / clips.len() as f64,
    ];
    session.table(
        format!("Word error rate on speechocean762, {} clips", clips.len()),
        &["all", "children", "adults", "taken for Chinese", "empty", "seconds a clip"],
        vec![(session.models.speech.id.clone(), values)],
    );
    Ok(())
}

/// The sentences spell out their digits.
fn words(text: &str) -> Vec<String> {
    let spell = |c: char| {
        c.to_digit(10).map_or_else(|| c.to_string(), |digit| format!(" {} ", DIGITS[digit as usize]))
    };
    spoken_units(&text.chars().map(spell).collect::<String>())
}
