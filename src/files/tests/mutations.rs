use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;

const PIECES: [&str; 16] =
    ["\"", ",", ";", "\n", "\r", "'", "-", ".", "e9", "99999999999", "\0", "\u{feff}", "я", "sep=", "<", "</c>"];

fn mutated(original: &[u8], rng: &mut ChaCha8Rng) -> Vec<u8> {
    let mut bytes = original.to_vec();
    for _ in 0..rng.random_range(1..4) {
        let start = rng.random_range(0..=bytes.len());
        let end = bytes.len().min(start + rng.random_range(0..3));
        match rng.random_range(0..3) {
            0 => drop(bytes.splice(start..end, PIECES.choose(rng).unwrap().bytes())),
            1 => bytes[start..end].fill(rng.random()),
            _ => drop(bytes.drain(start..end)),
        }
    }
    bytes
}

fn survives(rounds: usize, mut body: impl FnMut(&mut ChaCha8Rng) -> Vec<u8>) {
    let mut rng = ChaCha8Rng::seed_from_u64(7);
    let mut codes = std::collections::BTreeSet::new();
    for _ in 0..rounds {
        let body = body(&mut rng);
        for outcome in [results(&body).map(drop), names(&body).map(drop)] {
            codes.insert(if outcome.is_ok() { "read" } else { refusal(outcome).1 });
        }
    }
    assert!(codes.len() > 1, "the mutations all end in {codes:?}");
}

#[test]
fn damaged_text_is_read_or_refused_in_words() {
    survives(500, |rng| mutated(CLEAN.as_bytes(), rng));
}

#[test]
fn damaged_workbooks_are_read_or_refused_in_words() {
    let workbook = clean_workbook();
    survives(80, |rng| mutated(&workbook, rng));
    let parts = unpack(&workbook);
    survives(120, |rng| {
        let mut parts = parts.clone();
        let ends = ["sheet1.xml", "sheet1.xml", "sharedStrings.xml", "styles.xml", "workbook.xml", "workbook.xml.rels"];
        let text = part(&mut parts, ends.choose(rng).unwrap());
        *text = String::from_utf8_lossy(&mutated(text.as_bytes(), rng)).into_owned();
        pack(&parts)
    });
}

#[test]
fn damaged_old_and_open_workbooks_are_read_or_refused_in_words() {
    let records = samples::xls_records(&cells(CLEAN));
    survives(200, |rng| samples::xls(&mutated(&records, rng)));
    survives(100, |rng| mutated(&samples::xls(&records), rng));
    survives(200, |rng| samples::ods(&mutated(samples::ods_content(&cells(CLEAN)).as_bytes(), rng)));
}
