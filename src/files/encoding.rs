//! Turns a text file's bytes into text.

use std::borrow::Cow;

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1251, WINDOWS_1252};

use super::{Cause, FileError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(&'static encoding_rs::Encoding);

impl Encoding {
    /// Returns the encoding for a label that browsers know, such as `windows-1251`, `cp1250` or `koi8-r`.
    pub fn from_label(label: &str) -> Option<Encoding> {
        encoding_rs::Encoding::for_label_no_replacement(label.as_bytes()).map(Encoding)
    }
}

impl std::str::FromStr for Encoding {
    type Err = ();

    fn from_str(label: &str) -> Result<Encoding, ()> {
        Encoding::from_label(label).ok_or(())
    }
}

pub(super) fn decode(body: &[u8], stated: Option<Encoding>) -> Result<Cow<'_, str>, FileError> {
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
    Ok(text)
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
        code_page(body)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Looks {
    Cyrillic,
    Western,
    /// The word is too short to tell.
    Either,
    Neither,
}

/// Chooses Windows-1251 or -1252, if all the words that tell anything agree.
fn code_page(body: &[u8]) -> Result<&'static encoding_rs::Encoding, FileError> {
    let unclear = |at, word: &[u8]| {
        let read_as = |page: &'static encoding_rs::Encoding| page.decode_without_bom_handling(word).0.into_owned();
        Cause::UnclearEncoding { cyrillic: read_as(WINDOWS_1251), western: read_as(WINDOWS_1252) }.at(row_at(body, at))
    };
    let mut verdict = None;
    let mut doubt = None;
    let mut at = 0;
    for word in body.split(|&byte| !is_in_word(byte)) {
        if !word.is_ascii() {
            match looks(word) {
                Looks::Either => doubt = doubt.or(Some((at, word))),
                Looks::Neither => return Err(unclear(at, word)),
                found if *verdict.get_or_insert(found) != found => return Err(unclear(at, word)),
                _ => {}
            }
        }
        at += word.len() + 1;
    }
    match (verdict, doubt) {
        (Some(Looks::Cyrillic), _) => Ok(WINDOWS_1251),
        (None, Some((at, word))) => Err(unclear(at, word)),
        _ => Ok(WINDOWS_1252),
    }
}

/// Returns whether a byte can be part of a word.
/// The spaces, quotes, dashes and signs that both code pages share cannot.
fn is_in_word(byte: u8) -> bool {
    let shared = matches!(byte, 0x84 | 0x85 | 0x91..=0x97 | 0xa0 | 0xa7 | 0xab | 0xad | 0xb0 | 0xb7 | 0xbb);
    byte.is_ascii_alphabetic() || !(byte.is_ascii() || shared)
}

/// Guesses a word's alphabet. A Russian word is all upper bytes, and a Western one has a few among plain letters.
fn looks(word: &[u8]) -> Looks {
    let plain = word.iter().filter(|byte| byte.is_ascii()).count();
    let longest_run = word.split(u8::is_ascii).map(<[u8]>::len).max().unwrap_or(0);
    if word == b"\xb9" {
        // The sign №.
        Looks::Cyrillic
    } else if plain == 0 && word.len() < 3 {
        Looks::Either
    } else if longest_run >= 3 && plain * 2 < word.len() {
        let letters: Vec<char> = WINDOWS_1251.decode_without_bom_handling(word).0.chars().collect();
        let known = |&c: &char| c.is_ascii() || ('А'..='я').contains(&c) || "ЁёІіЇїЄєҐґЎў".contains(c);
        // KOI8-R has its cases the other way round.
        let inverted = matches!(letters[..], [first, second, ..] if first.is_lowercase() && second.is_uppercase());
        if letters.iter().all(known) && !inverted { Looks::Cyrillic } else { Looks::Neither }
    } else if WINDOWS_1252.decode_without_bom_handling(word).0.chars().all(|c| c.is_alphabetic() || c == '´') {
        Looks::Western
    } else {
        Looks::Neither
    }
}

fn row_at(text: &[u8], at: usize) -> u32 {
    let ends_line = |&i: &usize| text[i] == b'\n' || (text[i] == b'\r' && text.get(i + 1) != Some(&b'\n'));
    (0..at).filter(ends_line).count() as u32 + 1
}
