//! Turns a text file's bytes into text.

use std::borrow::Cow;

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

use super::code_page::{self, CODE_PAGES};
use crate::files::{Cause, Choice, FileError, Parameter};
use crate::model::Encoding;

/// Returns the encodings that a page offers. A question may add one that the detector has picked.
pub fn offered() -> impl Iterator<Item = Encoding> {
    [UTF_8, UTF_16LE].into_iter().chain(CODE_PAGES).map(Encoding)
}

/// Returns the text, and the encoding that it was in.
pub fn decode(body: &[u8], stated: Option<Encoding>) -> Result<(Cow<'_, str>, Encoding), FileError> {
    let (encoding, bytes) = match (encoding_rs::Encoding::for_bom(body), stated) {
        (Some((encoding, mark)), _) => (encoding, &body[mark..]),
        (None, Some(Encoding(encoding))) => (encoding, body),
        (None, None) => (detect(body)?, body),
    };
    let (text, malformed) = encoding.decode_without_bom_handling(bytes);
    // Text has no zeros in it, while pictures, archives and UTF-32 have them from the start.
    if text.chars().take(16).any(|c| c == '\0') {
        return Err(Cause::UnsupportedFormat.into());
    }
    if malformed {
        let at = text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
        return Err(Cause::WrongEncoding { encoding: encoding.name() }.at(row_at(text.as_bytes(), at)));
    }
    Ok((text, Encoding(encoding)))
}

fn detect(body: &[u8]) -> Result<&'static encoding_rs::Encoding, FileError> {
    // In UTF-16 the upper byte of a digit or a Latin letter is 0, and that of a Cyrillic one is 4.
    let start = &body[..body.len().min(1024)];
    let upper_bytes = |offset| start.iter().skip(offset).step_by(2).filter(|byte| matches!(byte, 0 | 4)).count();
    if upper_bytes(1) * 4 > start.len() {
        Ok(UTF_16LE)
    } else if upper_bytes(0) * 4 > start.len() {
        Ok(UTF_16BE)
    } else if str::from_utf8(body).is_ok() {
        Ok(UTF_8)
    } else if start.contains(&0) {
        Err(Cause::UnsupportedFormat.into())
    } else {
        code_page::detect(body).map_err(|doubt| {
            let choice = |(page, sample)| Choice::of(Parameter::Encoding, String::from(Encoding(page))).showing(sample);
            let choices = Vec::from_iter(doubt.readings.into_iter().map(choice));
            let readings = Vec::from_iter(choices.iter().map(|it| format!("{} ({})", it.sample, it.value))).join("; ");
            Cause::UnclearEncoding { readings }.at(row_at(body, doubt.at)).asking(Parameter::Encoding, choices)
        })
    }
}

fn row_at(text: &[u8], at: usize) -> u32 {
    let ends_line = |&i: &usize| text[i] == b'\n' || (text[i] == b'\r' && text.get(i + 1) != Some(&b'\n'));
    (0..at).filter(ends_line).count() as u32 + 1
}
