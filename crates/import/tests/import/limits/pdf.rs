use std::io::Write;

use flate2::Compression;
use flate2::write::{DeflateEncoder, ZlibEncoder};
use zhupi_domain::file_fault::FileFault::*;
use zhupi_import::read_paper;

use super::MB;
use crate::memory::Meter;
use crate::pdf::{assemble, lines};
use crate::support::{paper, texts};

fn deflated(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn stream(entries: &str, data: &[u8]) -> Vec<u8> {
    [format!("<<{entries}/Length {}>>\nstream\n", data.len()).as_bytes(), data, b"\nendstream"].concat()
}

/// One page, which draws `contents`. The streams are numbered from 4, and the figure `F` is number 5.
fn page(contents: &str, streams: &[Vec<u8>]) -> Vec<u8> {
    let resources = "/XObject<</F 5 0 R>>/Font<</L<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>";
    let page = format!(
        "<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Resources<<{resources}>>/Contents[{contents}]>>"
    );
    let objects = ["<</Type/Catalog/Pages 2 0 R>>", "<</Type/Pages/Kids[3 0 R]/Count 1>>", &page];
    assemble(&[&objects.map(Vec::from)[..], streams].concat())
}

fn hex(bytes: &[u8]) -> Vec<u8> {
    bytes.iter().flat_map(|byte| format!("{byte:02x}").into_bytes()).collect()
}

/// A space, every code that lengthens the run, and the longest `repeats` times more.
fn lzw_spaces(repeats: usize) -> Vec<u8> {
    let codes = [32].into_iter().chain(258..4_096_u32).chain(std::iter::repeat_n(4_095, repeats));
    let width = |index: usize| ((258 + index.max(1)).ilog2() + 1).min(12);
    let bits = codes
        .enumerate()
        .flat_map(|(index, code)| (0..width(index)).rev().map(move |bit| (code >> bit) as u8 & 1));
    bits.collect::<Vec<_>>()
        .chunks_exact(8)
        .map(|bits| bits.iter().fold(0, |byte, bit| byte << 1 | bit))
        .collect()
}

#[test]
fn streams_are_measured_through_every_filter() {
    let meter = Meter::new();
    let spaces = deflated(&vec![b' '; 49 * MB]);
    let question = stream("", lines('L', 50, 100, "1. Why?").as_bytes());
    let bombs = [
        ("flate.pdf", stream("/Filter/FlateDecode", &spaces)),
        ("twice.pdf", stream("/Filter[/Fl/Fl]", &deflated(&spaces))),
        ("hex.pdf", stream("/Filter[/AHx/Fl]", &hex(&spaces))),
        ("lzw.pdf", stream("/Filter/LZWDecode", &lzw_spaces(400_000))),
        ("runs.pdf", stream("/Filter[/Fl/RL]", &deflated(&[0x81, b' '].repeat(8 * MB)))),
        ("disguised.pdf", stream("/Subtype/Image/Filter/Fl", &spaces)),
    ];
    let too_far = || ExpandsTooFar { limit_mb: 48 };
    for (name, bomb) in bombs {
        meter.refuses(name, page("4 0 R", &[bomb]), read_paper, too_far());
    }
    let beside = |entries: &str| page("4 0 R", &[question.clone(), stream(entries, &spaces)]);
    meter.refuses("objects.pdf", beside("/Type/ObjStm/N 1/First 9/Filter/Fl"), read_paper, too_far());
    meter.refuses("font.pdf", beside("/Subtype/Type1C/Filter/Fl"), read_paper, too_far());
    let again = page(&"4 0 R ".repeat(2_000), &[stream("/Filter/Fl", &deflated(&vec![b' '; MB]))]);
    meter.refuses("again.pdf", again, read_paper, too_far());

    assert_eq!(texts(&paper("picture.pdf", beside("/Subtype/Image/Filter/Fl"))), ["Why?"]);
    let packed = stream("/Filter[/AHx/Fl]", &hex(&deflated(lines('L', 50, 200, "2. How?").as_bytes())));
    let small = page("4 0 R 5 0 R 6 0 R", &[question, stream("/Filter/LZW", &lzw_spaces(0)), packed]);
    assert_eq!(texts(&paper("packed.pdf", small)), ["Why?", "How?"]);
}

/// `start`, then this many megabytes of spaces.
fn deflated_spaces(start: &[u8], megabytes: usize) -> Vec<u8> {
    let blocks = |bytes: &[u8]| {
        let mut encoder = DeflateEncoder::new(Vec::new(), Compression::fast());
        encoder.write_all(bytes).and_then(|()| encoder.flush()).unwrap();
        encoder.get_ref().clone()
    };
    const LAST_BLOCK: [u8; 2] = [3, 0];
    [blocks(start), blocks(&vec![b' '; MB]).repeat(megabytes), LAST_BLOCK.into()].concat()
}

fn rc4(key: &[u8], data: &[u8]) -> Vec<u8> {
    let (mut state, mut i, mut j): ([u8; 256], u8, u8) = (std::array::from_fn(|at| at as u8), 0, 0);
    for at in 0..256 {
        j = j.wrapping_add(state[at]).wrapping_add(key[at % key.len()]);
        state.swap(at, j.into());
    }
    j = 0;
    let masked = |byte: &u8| {
        i = i.wrapping_add(1);
        j = j.wrapping_add(state[usize::from(i)]);
        state.swap(i.into(), j.into());
        byte ^ state[usize::from(state[usize::from(i)].wrapping_add(state[usize::from(j)]))]
    };
    data.iter().map(masked).collect()
}

/// Encrypted under the empty password, with its catalogue in the stream 1, which has these `entries`.
fn encrypted(entries: &str, megabytes: usize) -> Vec<u8> {
    const LOCK: &str = "<</Filter/Standard/V 1/R 2/P -4/O<2055c756c72e1ad702608e8196acad447ad32d17cff583235f6dd15fed7dab67>\
        /U<9466626a4b1a396abed3ae1ee82275e344848016d7a3e41af88e0b3086333e0d>>>";
    // What that gives for the objects 1 and 2.
    const KEYS: [[u8; 10]; 2] =
        [[165, 170, 219, 27, 96, 53, 45, 50, 183, 86], [26, 35, 254, 124, 202, 169, 242, 214, 252, 156]];
    let font = "/Resources<</Font<</L<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>";
    let catalogue =
        format!("5 0 <</Pages 5 0 R/Kids[<</Type/Page/MediaBox[0 0 595 842]{font}/Contents 2 0 R>>]>>");
    let packed = rc4(&KEYS[0], &deflated_spaces(catalogue.as_bytes(), megabytes));
    let objects = [
        stream(&format!("{entries}/N 1/First 4/Filter/Fl"), &packed),
        stream("", &rc4(&KEYS[1], lines('L', 50, 100, "1. Why?").as_bytes())),
        LOCK.into(),
    ];
    let (mut file, mut index) = (b"%PDF-1.5\n".to_vec(), Vec::new());
    for (number, object) in (1..).zip(objects) {
        index.extend([&[1], &(file.len() as u32).to_be_bytes()[..], &[0]].concat());
        file.extend([format!("{number} 0 obj\n").as_bytes(), &object, b"\nendobj\n"].concat());
    }
    index.extend([2, 0, 0, 0, 1, 0]);
    let index =
        stream("/Type/XRef/Size 6/W[1 4 1]/Index[1 3 5 1]/Root 5 0 R/Encrypt 3 0 R/ID[(a)(a)]", &index);
    let end = format!("\nendobj\nstartxref\n{}\n%%EOF", file.len());
    [&file[..], b"4 0 obj\n", &index, end.as_bytes()].concat()
}

#[test]
fn what_opening_unpacks_is_measured_even_if_it_is_encrypted() {
    let meter = Meter::new();
    assert_eq!(texts(&paper("small.pdf", encrypted("/Type/ObjStm", 1))), ["Why?"]);
    for (name, entries) in [("objects.pdf", "/Type/ObjStm"), ("disguised.pdf", "/Subtype/Image")] {
        meter.refuses(name, encrypted(entries, 900), read_paper, ExpandsTooFar { limit_mb: 48 });
    }
    let index = stream("/Size 9000000/W[0 1 0]/Filter/Fl", &deflated_spaces(b"", 9));
    meter.refuses("index.pdf", page("", &[index]), read_paper, TooIntricate);
}

#[test]
fn drawing_without_end_is_refused() {
    let meter = Meter::new();
    let drawing = |content: String| page("4 0 R", &[stream("/Filter/Fl", &deflated(content.as_bytes()))]);
    meter.refuses("states.pdf", drawing("q 1 w ".repeat(4 * MB)), read_paper, TooIntricate);
    let letters = format!("BT /L 10 Tf {} ET", "(abcdefghij) Tj ".repeat(MB));
    meter.refuses("letters.pdf", drawing(letters), read_paper, TooIntricate);
    // Each figure draws the next twice.
    let figure = |next: usize| {
        stream(&format!("/Subtype/Form/BBox[0 0 9 9]/Resources<</XObject<</F {next} 0 R>>>>"), b"/F Do /F Do")
    };
    let streams: Vec<_> = [stream("", b"/F Do")].into_iter().chain((6..46).map(figure)).collect();
    meter.refuses("figures.pdf", page("4 0 R", &streams), read_paper, TooIntricate);
}
