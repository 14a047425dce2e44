//! Full-width marks that are doubled or clash. Half-width ones are a habit of typing, and are left alone.

use zhupi_domain::essay::Edit;
use zhupi_domain::fault::FineFault;

use super::SURE;

/// Of two that clash, the earlier here stays.
const BY_STRENGTH: [char; 7] = ['？', '！', '。', '：', '；', '，', '、'];

pub fn find(text: &[char]) -> Vec<Edit> {
    let mut end = 0;
    let runs = text.chunk_by(|a, b| BY_STRENGTH.contains(a) && BY_STRENGTH.contains(b));
    runs.filter_map(|run| {
        let start = end;
        end += run.len();
        // ？！ and ！！！ are standard.
        if run.len() == 1 || run.iter().all(|mark| matches!(mark, '？' | '！')) {
            return None;
        }
        let strongest = BY_STRENGTH.into_iter().find(|mark| run.contains(mark))?;
        let (span, replacement) =
            if run.len() > 2 && run.iter().all(|&mark| mark == run[0]) && "。、".contains(run[0]) {
                (start..end, "……".to_owned())
            } else if run[0] == strongest {
                (start + 1..end, String::new())
            } else if run.last() == Some(&strongest) {
                (start..end - 1, String::new())
            } else {
                (start..end, strongest.to_string())
            };
        Some(Edit::new(span, replacement, FineFault::WrongPunctuation, SURE))
    })
    .collect()
}
