//! Tells a recording's format from its first bytes.

use zhupi_domain::speech::RecordingFault;

/// Photos share the container of MP4.
const PICTURE_BRANDS: [&[u8]; 8] = [b"heic", b"heix", b"heif", b"hevc", b"mif1", b"msf1", b"avif", b"avis"];
/// Integers, Microsoft ADPCM, floats, A-law, µ-law, IMA ADPCM, and the extensible header.
const WAV_CODECS: [[u8; 2]; 7] = [[1, 0], [2, 0], [3, 0], [6, 0], [7, 0], [0x11, 0], [0xfe, 0xff]];

pub enum Kind {
    Amr,
    Wav,
    /// MP3, AAC, MP4, FLAC, Ogg or Matroska.
    Container,
    Refused(RecordingFault),
}

impl Kind {
    pub fn of(start: &[u8]) -> Option<Self> {
        let at = |place: usize, mark: &[u8]| start.get(place..).is_some_and(|rest| rest.starts_with(mark));
        // Recorders may put zeros before the first frame.
        let frame = &start[start.iter().take_while(|&&byte| byte == 0).count()..];
        let frame_has = |mask: u8, bits: u8| matches!(frame, [0xff, second, ..] if second & mask == bits);
        let refused = |codec: &str| Self::Refused(RecordingFault::SoundCodec { codec: codec.into() });
        Some(match start {
            _ if at(0, b"#!AMR") => Self::Amr,
            // WeChat puts one byte in front.
            _ if at(0, b"#!SILK") || at(1, b"#!SILK") => Self::Refused(RecordingFault::Silk),
            _ if (at(0, b"RIFF") || at(0, b"RF64")) && at(8, b"WAVE") => match start.get(20..22) {
                Some(&[low, high]) if at(12, b"fmt ") && !WAV_CODECS.contains(&[low, high]) => {
                    refused(&format!("compressed WAV, 0x{high:02X}{low:02X}"))
                }
                _ => Self::Wav,
            },
            _ if at(4, b"ftyp") && !PICTURE_BRANDS.iter().any(|brand| at(8, brand)) => Self::Container,
            _ if at(0, b"fLaC") || at(0, b"OggS") || at(0, b"\x1a\x45\xdf\xa3") => Self::Container,
            [b'I', b'D', b'3', 2..=4, ..] => Self::Container,
            // A frame of MPEG layer 3, or of AAC. The byte order mark FF FE is neither.
            _ if frame_has(0xe6, 0xe2) || frame_has(0xf6, 0xf0) => Self::Container,
            _ if frame_has(0xf6, 0xf4) => refused("MP2"),
            _ if at(0, b"\x30\x26\xb2\x75\x8e\x66\xcf\x11") => refused("WMA"),
            _ if at(0, b"RIFF") && at(8, b"AVI ") => refused("AVI"),
            _ if at(0, b"FORM") && at(8, b"AIF") => refused("AIFF"),
            _ if at(0, b"caff\x00\x01") => refused("CAF"),
            _ if at(0, b"FLV\x01") => refused("FLV"),
            _ => return None,
        })
    }
}
