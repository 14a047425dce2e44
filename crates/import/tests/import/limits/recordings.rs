use std::path::Path;

use zhupi_domain::file_fault::FileFault;
use zhupi_domain::speech::RecordingFault;
use zhupi_import::recording::read_recording;

use crate::memory::Meter;

#[test]
fn hours_of_sound_are_refused_whether_or_not_the_file_states_its_length() {
    let meter = Meter::new();
    let seconds = |path: &Path| read_recording(path).map(|sound| sound.seconds());
    let too_long = || FileFault::Recording(RecordingFault::RecordingTooLong { minutes: 60 });
    for name in ["tone.mp3", "tone.opus"] {
        let second = std::fs::read(format!("tests/recordings/{name}")).unwrap();
        meter.refuses(name, second.repeat(7_200), seconds, too_long());
    }
    let mut flac = std::fs::read("tests/recordings/tone.flac").unwrap();
    flac[22..26].fill(0xFF);
    meter.refuses("stated.flac", flac, seconds, too_long());
}
