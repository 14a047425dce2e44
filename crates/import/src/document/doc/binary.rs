//! The building blocks of Word 97–2003's binary format, as [MS-DOC] describes them.

/// Little-endian reads that give zeros and empty slices past the end, so that a damaged table reads as absent.
pub trait Bytes {
    fn part(&self, start: usize, length: usize) -> &[u8];

    fn rest(&self, start: usize) -> &[u8] {
        self.part(start, usize::MAX)
    }

    fn number(&self, at: usize, width: usize) -> usize {
        self.part(at, width).iter().rev().fold(0, |value, byte| value << 8 | usize::from(*byte))
    }

    fn utf16(&self, at: usize, units: usize) -> String {
        encoding_rs::UTF_16LE
            .decode_without_bom_handling(self.part(at, units.saturating_mul(2)))
            .0
            .into_owned()
    }
}

impl Bytes for [u8] {
    fn part(&self, start: usize, length: usize) -> &[u8] {
        self.get(start..start.saturating_add(length).min(self.len())).unwrap_or_default()
    }
}

/// A PLC: ranges of positions, each with a record of `size` bytes.
pub fn ranges(plc: &[u8], size: usize) -> impl Iterator<Item = (std::ops::Range<usize>, &[u8])> {
    let count = plc.len().saturating_sub(4) / (4 + size);
    (0..count).map(move |index| {
        (
            plc.number(index * 4, 4)..plc.number(index * 4 + 4, 4),
            plc.part(4 * (count + 1) + index * size, size),
        )
    })
}

/// The operand of the last property `wanted` in a list of property changes.
pub fn property(mut changes: &[u8], wanted: usize) -> Option<&[u8]> {
    const TABLE_DEFINITION: usize = 0xD608;
    let mut found = None;
    while changes.len() > 2 {
        let code = changes.number(0, 2);
        let length = match code >> 13 {
            0 | 1 => 1,
            2 | 4 | 5 => 2,
            3 => 4,
            7 => 3,
            _ if code == TABLE_DEFINITION => changes.number(2, 2) + 1,
            _ => changes.number(2, 1) + 1,
        };
        if code == wanted {
            found = Some(changes.part(2, length));
        }
        changes = changes.rest(2 + length);
    }
    found
}

pub fn value(changes: &[u8], wanted: usize) -> Option<usize> {
    property(changes, wanted).map(|operand| operand.number(0, operand.len()))
}

/// Formatting by position in the document stream, gathered from its 512-byte pages.
pub struct Formatting<'a>(Vec<(std::ops::Range<usize>, &'a [u8])>);

impl<'a> Formatting<'a> {
    pub fn of_characters(stream: &'a [u8], index: &[u8]) -> Self {
        Self::read(stream, index, 1, |record| record.part(1, record.number(0, 1)))
    }

    /// Each record starts with the two bytes of the paragraph's style.
    pub fn of_paragraphs(stream: &'a [u8], index: &[u8]) -> Self {
        Self::read(stream, index, 13, |record| match record.number(0, 1) {
            0 => record.part(2, 2 * record.number(1, 1)),
            words => record.part(1, 2 * words - 1),
        })
    }

    fn read(stream: &'a [u8], index: &[u8], entry_size: usize, changes: fn(&[u8]) -> &[u8]) -> Self {
        let mut runs = Vec::new();
        for (_, number) in ranges(index, 4).take(stream.len() / 512) {
            let page = stream.part((number.number(0, 4) & 0x3F_FFFF) * 512, 512);
            for (range, entry) in ranges(page.part(0, 4 + page.number(511, 1) * (4 + entry_size)), entry_size)
            {
                let offset = 2 * entry.number(0, 1);
                runs.push((range, if offset == 0 { &[][..] } else { changes(page.rest(offset)) }));
            }
        }
        runs.sort_by_key(|(range, _)| range.start);
        Self(runs)
    }

    pub fn at(&self, position: usize) -> &'a [u8] {
        let after = self.0.partition_point(|(range, _)| range.start <= position);
        self.0[..after]
            .last()
            .filter(|(range, _)| range.contains(&position))
            .map_or(&[], |(_, changes)| changes)
    }
}
