//! Numbers as people type them.

use unicode_normalization::UnicodeNormalization;

use super::CellFault;
use crate::model::DecimalMark;
use crate::model::names::is_invisible;
use crate::rules::MAX_TOTAL;
use crate::tournament::{InvalidScore, Score};

const MINUS_SIGNS: [char; 6] = ['-', '\u{2212}', '\u{2010}', '\u{2012}', '\u{2013}', '\u{2014}'];

/// A number in ten-thousandths, which is as fine as a score can be. Sums of these are exact and quick.
pub(super) type Figure = i64;
pub(super) const ONE: Figure = 10_000;

pub(super) fn figure(text: &str, is_float: bool) -> Option<Figure> {
    if let Ok(whole) = text.parse::<i32>() {
        return Some(i64::from(whole) * ONE);
    } else if text.len() > 40 || text.starts_with(char::is_alphabetic) {
        return None;
    }
    let number = match is_float.then(|| text.parse()) {
        Some(float) => float.ok()?,
        None => {
            let thousands = if text.contains('.') { DecimalMark::Comma } else { DecimalMark::Point };
            plain(text, Some(thousands)).ok()?.parse::<f64>().ok()?
        }
    };
    (number.abs() <= 10.0 * MAX_TOTAL as f64).then(|| (number * ONE as f64).round() as Figure)
}

pub(super) fn figure_of(score: &Score) -> Figure {
    (score.to_f64() * ONE as f64).round() as Figure
}

pub(super) fn score_of(figure: Figure) -> Score {
    Score::from(figure).divided_by(ONE as usize)
}

pub(super) fn from_float(text: &str) -> Result<Score, CellFault> {
    exact(&rounded(text)?)
}

/// A formula's sum is often a hair off.
fn rounded(float: &str) -> Result<String, CellFault> {
    Ok(format!("{:.6}", float.parse::<f64>().map_err(|_| CellFault::NotANumber)?))
}

pub(super) fn from_text(text: &str, stated: Option<DecimalMark>) -> Result<Score, CellFault> {
    exact(&plain(text, stated)?)
}

/// Returns a number as digits with a decimal point.
fn plain(text: &str, stated: Option<DecimalMark>) -> Result<String, CellFault> {
    if let Some(whole) = text.strip_suffix('½').filter(|whole| !whole.contains('½')) {
        let whole = whole.trim_end();
        return plain(&format!("{whole}{}.5", if whole.ends_with(char::is_numeric) { "" } else { "0" }), stated);
    }
    // Full-width digits and no-break spaces become plain ones, but 10² must not become 102.
    if text.chars().any(|c| c.is_numeric() && !c.is_ascii_digit() && !('０'..='９').contains(&c)) {
        return Err(CellFault::NotANumber);
    }
    let text: String = text.nfkc().filter(|&c| !is_invisible(c)).collect();
    let (sign, digits) = split_sign(&text);
    if digits.contains(['e', 'E']) && digits.starts_with(|c: char| c.is_ascii_digit()) {
        return rounded(&format!("{sign}{}", digits.replace(',', ".")));
    }
    let (whole, decimals) = match decimal_mark(digits, stated)?.and_then(|mark| digits.rsplit_once(mark)) {
        Some(("", decimals)) => ("0", decimals),
        Some(parts) => parts,
        None => (digits, "0"),
    };
    let whole = ungrouped(whole).filter(|whole| !whole.is_empty()).ok_or(CellFault::NotANumber)?;
    Ok(format!("{sign}{whole}.{decimals}"))
}

/// Splits a number into its sign and its digits.
/// Accounting formats put a negative number in brackets, or its sign behind it.
fn split_sign(text: &str) -> (&'static str, &str) {
    let bracketed = || text.strip_prefix('(')?.strip_suffix(')');
    match text.strip_prefix(MINUS_SIGNS).or_else(|| text.strip_suffix(MINUS_SIGNS)).or_else(bracketed) {
        Some(digits) => ("-", digits.trim()),
        None => ("", text.strip_prefix('+').unwrap_or(text).trim()),
    }
}

fn decimal_mark(digits: &str, stated: Option<DecimalMark>) -> Result<Option<char>, CellFault> {
    let marks: Vec<char> = digits.chars().filter(|c| matches!(c, '.' | ',')).collect();
    match marks[..] {
        [] => Ok(None),
        [only] if !digits.contains([' ', '\'', '’']) && ungrouped(digits).is_some() => {
            let stated = stated.ok_or(CellFault::UnclearDecimalMark)?;
            Ok(((stated == DecimalMark::Comma) == (only == ',')).then_some(only))
        }
        [.., before, last] if before == last => Ok(None),
        [.., last] => Ok(Some(last)),
    }
}

/// Returns the digits of a whole number, if whatever stands between them marks off thousands.
fn ungrouped(whole: &str) -> Option<String> {
    let Some(mark) = whole.chars().find(|c| !c.is_ascii_digit()) else { return Some(whole.to_owned()) };
    let (first, rest) = whole.split_once(mark)?;
    let grouped = matches!(mark, ' ' | '.' | ',' | '\'' | '’')
        && (1..=3).contains(&first.len())
        && !first.starts_with('0')
        && rest.split(mark).all(|group| group.len() == 3 && group.bytes().all(|byte| byte.is_ascii_digit()));
    grouped.then(|| whole.replace(mark, ""))
}

fn exact(plain: &str) -> Result<Score, CellFault> {
    plain.parse().map_err(|invalid| match invalid {
        InvalidScore::NotANumber => CellFault::NotANumber,
        InvalidScore::TooLarge => CellFault::OutOfRange { min: -MAX_TOTAL, max: MAX_TOTAL },
        InvalidScore::TooPrecise => CellFault::TooPrecise,
    })
}
