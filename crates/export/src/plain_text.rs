//! Users' text, made fit to stand as text in each kind of file.

/// One character that XML cannot hold would make Word or Excel refuse the whole file.
pub fn for_xml(text: &str) -> String {
    text.replace(|c| c < ' ' && !matches!(c, '\t' | '\n') || matches!(c, '\u{FFFE}' | '\u{FFFF}'), "")
}

/// As much as Excel allows a cell.
pub fn for_cell(text: &str) -> String {
    let mut units = 0;
    let fits = |character: &char| {
        units += character.len_utf16();
        units <= 32_767
    };
    for_xml(text).chars().take_while(fits).collect()
}

/// A spreadsheet that opens the file must not see a formula, even where it takes `;` or a tab for the delimiter.
pub fn for_csv(text: &str) -> String {
    let guarded = |piece: &str| {
        let is_formula = piece.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        format!("{}{piece}", if is_formula { "'" } else { "" })
    };
    text.split_inclusive([';', '\t', '\r', '\n']).map(guarded).collect()
}
