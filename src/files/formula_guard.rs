//! The apostrophe that keeps a CSV's text from being taken for a formula, or for a formula's error.

use crate::model::names::is_invisible;

/// The characters after which a spreadsheet set up for another separator starts a new cell, quoted or not.
const BREAKS: [char; 5] = [',', ';', '\t', '\r', '\n'];

pub(super) fn guard(text: &str) -> String {
    text.split_inclusive(BREAKS).flat_map(|piece| [if needs_guard(piece) { "'" } else { "" }, piece]).collect()
}

/// Undoes [`guard`].
pub(super) fn unguard(text: &str) -> String {
    text.split_inclusive(BREAKS)
        .map(|piece| piece.strip_prefix('\'').filter(|rest| needs_guard(rest)).unwrap_or(piece))
        .collect()
}

/// Returns whether a piece of text needs the apostrophe.
/// Text that already looks guarded is guarded again, so that it comes back as it was.
fn needs_guard(piece: &str) -> bool {
    let bare = piece.trim_start_matches(|c: char| c.is_whitespace() || c.is_control() || c == '\'' || c == '"');
    bare.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) || is_formula_error(bare)
}

/// Returns whether the text is what a failed formula leaves in a CSV, which must not become a player.
pub(super) fn is_formula_error(text: &str) -> bool {
    const ERRORS: [&str; 9] = ["#N/A", "#REF!", "#NAME?", "#VALUE!", "#DIV/0!", "#Н/Д", "#ССЫЛКА!", "#ИМЯ?", "#ЗНАЧ!"];
    ERRORS.contains(&text.trim_matches(|c: char| c.is_whitespace() || is_invisible(c)))
}
