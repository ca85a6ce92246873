//! Tells the code page of a text that is not Unicode.
//!
//! The detector is made for pages of prose, and has no Mac Roman. A short list of names gives it little to go on, so
//! its pick is weighed against the spelling of the words in each code page.

use std::collections::BTreeSet;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, ISO_8859_2, WINDOWS_1254};

use super::spelling::{Spelling, spelling};

/// The code pages that are told apart, the likeliest first.
pub const CODE_PAGES: [&Encoding; 11] = [
    encoding_rs::WINDOWS_1252,
    encoding_rs::WINDOWS_1251,
    encoding_rs::WINDOWS_1250,
    encoding_rs::WINDOWS_1257,
    encoding_rs::MACINTOSH,
    WINDOWS_1254,
    ISO_8859_2,
    encoding_rs::KOI8_R,
    encoding_rs::IBM866,
    encoding_rs::X_MAC_CYRILLIC,
    encoding_rs::WINDOWS_1253,
];

const MOST_WORDS: usize = 2_000;
const LONGEST_WORD: usize = 100;

/// The code pages that a text may be in, each with a few words as it reads them, and where the first of those is.
pub struct Doubt {
    pub readings: Vec<(&'static Encoding, String)>,
    pub at: usize,
}

struct Candidate {
    page: &'static Encoding,
    words: Vec<String>,
    /// The numbers of impossible and of unusual words.
    faults: (usize, usize),
}

pub fn detect(body: &[u8]) -> Result<&'static Encoding, Doubt> {
    let words = upper_words(body);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    for (_, word) in &words {
        detector.feed(word, false);
        detector.feed(b" ", false);
    }
    detector.feed(b"", true);
    let detected = Candidate::new(detector.guess(None, Utf8Detection::Deny), &words);
    let mut candidates = Vec::<Candidate>::new();
    for candidate in CODE_PAGES.map(|page| Candidate::new(page, &words)) {
        if candidates.iter().all(|known| known.words != candidate.words) {
            candidates.push(candidate);
        }
    }
    candidates.sort_by_key(|candidate| candidate.faults);
    // No one code page reads a text that is partly UTF-8.
    let is_mixed = words.iter().any(|(_, word)| str::from_utf8(word).is_ok_and(|it| spelling(it) == Spelling::Usual));
    match choose(&candidates, &detected, words.len()).filter(|_| !is_mixed || candidates[0].faults == (0, 0)) {
        Some(page) => Ok(page),
        None => Err(doubt(candidates, detected, &words)),
    }
}

/// Chooses among `candidates`, which come with the best spelling first, or returns `None` if that would be a guess.
fn choose(candidates: &[Candidate], detected: &Candidate, words: usize) -> Option<&'static Encoding> {
    let best = &candidates[0];
    let is_detected = |candidate: &Candidate| candidate.words == detected.words;
    let is_likeliest = |candidate: &Candidate| CODE_PAGES[..2].contains(&candidate.page);
    let rivals = Vec::from_iter(candidates[1..].iter().filter(|it| it.faults == best.faults));
    let agreed = [best].into_iter().chain(rivals.iter().copied()).find(|it| is_detected(it));
    let is_clean = best.faults == (0, 0);
    let chosen = match agreed {
        _ if best.faults.0 * 20 > words => None,
        Some(agreed) if agreed.page == best.page && (rivals.is_empty() || is_likeliest(best)) => Some(best),
        // It takes several words to cast doubt on the likeliest, and more to tell two others apart.
        Some(_) if is_clean && is_likeliest(best) => Some(best).filter(|_| words < 8),
        Some(agreed) => Some(agreed).filter(|it| words >= 4 && !is_likeliest(best) && it.page != ISO_8859_2),
        None if is_clean && is_likeliest(best) => Some(best),
        // The detector cannot pick a Mac's code page, so it does not speak against one.
        None if is_clean && best.page.name().contains("mac") => Some(best).filter(|_| rivals.is_empty()),
        None if is_clean && candidates[1..].iter().all(|it| it.faults.0 + it.faults.1 > 2) => Some(best),
        // A long list may have an unusual name, but one that only the detector's pick finds unusual is a reason to ask.
        None => candidates.iter().find(|it| is_detected(it) && it.faults.0 == 0 && it.faults.1 * 40 <= words),
    };
    // Turkish letters stand where Icelandic and Baltic ones do, and a word or two cannot tell them apart.
    chosen.map(|candidate| candidate.page).filter(|&page| page != WINDOWS_1254 || words >= 8)
}

fn doubt(mut candidates: Vec<Candidate>, detected: Candidate, words: &[(usize, &[u8])]) -> Doubt {
    let possible = candidates.iter().filter(|it| it.faults.0 == 0).count();
    candidates.truncate(if possible == 0 { 4 } else { possible.max(2) });
    if candidates.iter().all(|it| it.words != detected.words) {
        candidates.push(detected);
    }
    // The words that tell the first two apart come first.
    let mut telling = Vec::from_iter(0..words.len());
    telling.sort_by_key(|&index| candidates.iter().take(2).all(|it| it.words[index] == candidates[0].words[index]));
    telling.truncate(4);
    let sample = |it: &Candidate| Vec::from_iter(telling.iter().map(|&index| it.words[index].as_str())).join(", ");
    let at = telling.first().map_or(0, |&index| words[index].0);
    Doubt { readings: candidates.iter().map(|it| (it.page, sample(it))).collect(), at }
}

/// Returns the different words that are not plain ASCII, each with its offset.
fn upper_words(body: &[u8]) -> Vec<(usize, &[u8])> {
    let mut seen = BTreeSet::new();
    let mut words = Vec::new();
    let mut at = 0;
    for word in body.split(|byte| byte.is_ascii() && !byte.is_ascii_alphabetic()) {
        let start = &word[..word.len().min(LONGEST_WORD)];
        if words.len() < MOST_WORDS && !start.is_ascii() && seen.insert(start) {
            words.push((at, start));
        }
        at += word.len() + 1;
    }
    words
}

impl Candidate {
    fn new(page: &'static Encoding, words: &[(usize, &[u8])]) -> Candidate {
        let words = Vec::from_iter(words.iter().map(|(_, word)| page.decode_without_bom_handling(word).0.into_owned()));
        let spellings = Vec::from_iter(words.iter().map(|word| spelling(word)));
        let count = |wanted| spellings.iter().filter(|&&it| it == wanted).count();
        Candidate { page, faults: (count(Spelling::Impossible), count(Spelling::Unusual)), words }
    }
}
