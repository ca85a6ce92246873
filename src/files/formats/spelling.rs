//! Whether a word is spelled as some European language would, which a word in the wrong code page seldom is.

/// The letters that each language adds to the Latin alphabet. A name is written in one language.
const ALPHABETS: [&str; 16] = [
    "àâæçéèêëîïôœùûüÿ",
    "äöüßé",
    "áéíñóúüïàèòç",
    "áàâãçéêíóôõúü",
    "àèéìòóù",
    "åäöéæøü",
    "áæðéíóöúýþ",
    "ąćęłńóśźż",
    "áäčďéěíĺľňóôŕřšťúůýž",
    "áéíóöőúüű",
    "čćđšž",
    "ăâîşţ",
    "ąčęėįšūųž",
    "āčēģīķļņšūž",
    "äöõüšž",
    "âçğıîöşûü\u{307}",
];
const CYRILLIC: [&str; 3] =
    ["абвгдеёжзийклмнопрстуфхцчшщъыьэюяіў", "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя", "абвгдђежзијклљмнњопрстћуфхцчџшѓќѕ"];
const VOWELS: &str = "aeiouyáàâãäåæéèêëíìîïóòôõöøúùûüýąęėįūųāēīěůőűăı";
const APOSTROPHES: [char; 3] = ['’', '‘', '´'];
/// The signs that stand between words or beside numbers.
const SIGNS: &str = "\u{a0}\u{ad}«»„“”…–—•·№€£§°½¼¾×±©ªº²™";

/// How well a word is spelled in some language.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Spelling {
    Usual,
    Unusual,
    Impossible,
}

pub fn spelling(text: &str) -> Spelling {
    let letters = Vec::from_iter(text.chars());
    let is_sign = |c: char| SIGNS.contains(c) || APOSTROPHES.contains(&c);
    let is_elided = |at: usize| (at == 1 && "dl".contains(letters[0])) || text.ends_with("’s") || text.ends_with("s’");
    let is_misplaced = |at: usize| {
        let before = at.checked_sub(1).is_some_and(|before| letters[before].is_alphabetic());
        let after = letters.get(at + 1).is_some_and(|c| c.is_lowercase());
        match letters[at] {
            '\u{a0}' | '\u{ad}' => after && !before,
            '«' | '„' | '“' => before && after,
            '’' | '‘' | '´' => before && (after || at + 1 == letters.len()) && !is_elided(at),
            '»' | '”' => after,
            '–' | '—' => after || (before && at + 1 == letters.len()),
            sign => is_sign(sign) && (after || (before && at > 1 && !"…ªº".contains(sign))),
        }
    };
    let signs = if (0..letters.len()).any(is_misplaced) { Spelling::Unusual } else { Spelling::Usual };
    text.split(is_sign).filter(|word| !word.is_ascii()).map(word_spelling).fold(signs, Spelling::max)
}

fn word_spelling(word: &str) -> Spelling {
    let letters = Vec::from_iter(word.chars());
    let lower = Vec::from_iter(word.to_lowercase().chars());
    let fits = |alphabet: &&str| lower.iter().all(|&c| c.is_ascii() || alphabet.contains(c));
    let plain = lower.iter().filter(|c| c.is_ascii()).count();
    let is_inverted = |pair: &[char]| pair[0].is_lowercase() && pair[0] != 'ß' && pair[1].is_uppercase();
    // A capital may follow a small letter in "McÉvoy" and "ИвановИ", but not the first of a word.
    let has_capital_inside =
        letters.windows(2).any(|pair| is_inverted(pair) && !(pair[0].is_ascii() && pair[1].is_ascii()));
    let has_two_capitals =
        matches!(letters[..], [a, b, c, ..] if a.is_uppercase() && b.is_uppercase() && c.is_lowercase() && c != 'ß');
    let is_usual = if letters.len() > 1 && is_inverted(&letters) && !letters[0].is_ascii() {
        return Spelling::Impossible;
    } else if CYRILLIC.iter().any(fits) && plain * 3 < lower.len() {
        CYRILLIC[..2].iter().any(fits) && !"ьъ".contains(lower[0])
    } else if lower.iter().all(|c| ('ά'..='ώ').contains(c)) {
        // Greek has an accent on every longer word.
        lower.iter().filter(|&&c| "άέήίόύώ".contains(c)).count() == 1
    } else if plain * 3 < lower.len() && lower.len() > 2 && (plain == 0 || !ALPHABETS.iter().any(fits)) {
        return Spelling::Impossible;
    } else if ALPHABETS.iter().any(fits) {
        (0..lower.len()).all(|at| is_in_place(&lower, at)) && (plain > 0 || lower.len() == 1)
    } else if lower.iter().all(|&c| c.is_ascii() || ALPHABETS.iter().any(|alphabet| alphabet.contains(c))) {
        false
    } else {
        return Spelling::Impossible;
    };
    if is_usual && !has_capital_inside && !has_two_capitals { Spelling::Usual } else { Spelling::Unusual }
}

/// Returns whether a letter stands where its languages put it. These are the letters that code pages mistake.
fn is_in_place(word: &[char], at: usize) -> bool {
    let before = at.checked_sub(1).map(|before| word[before]);
    let after = word.get(at + 1).copied();
    let is_vowel = |letter: Option<char>| letter.is_some_and(|c| VOWELS.contains(c));
    let is_consonant = |letter: Option<char>| letter.is_some() && !is_vowel(letter);
    let is_before = |letters: &str| after.is_some_and(|c| letters.contains(c));
    let is_after = |letters: &str| before.is_some_and(|c| letters.contains(c));
    let has_other = |letters: &str| word.iter().any(|&c| c != word[at] && letters.contains(c));
    match word[at] {
        'ñ' => is_vowel(before) && is_vowel(after),
        'ê' => (is_before("tlmnsvqa") && !has_other("kwz")) || (after.is_none() && is_after("tc")),
        'è' if after.is_none() => is_consonant(before) || is_after("u"),
        'è' => !is_after("aeoá") && before.is_some() && !is_vowel(after) && !is_before("k"),
        'æ' => after.is_some() && !is_before("aeiou") && !is_after("aeiou"),
        'ø' => !is_before("aiouíá") && !is_after("aeouáí") && (!is_before("e") || at + 2 == word.len()),
        'ì' | 'ù' | 'ò' => after.is_none() || is_after("l"),
        'û' => (is_after("o") && is_before("t")) || (is_after("r") && is_before("l")),
        'â' => (is_before("nm") && !word.ends_with(&['s'])) || is_before("t") || is_after("h"),
        'î' => (is_after("aeo") && is_before("tnc")) || (is_after("n") && is_before("m")),
        'ç' => is_before("aouãõ") || is_after("n") || has_other("ğış") || (before.is_none() && is_before("eiı")),
        'ã' => is_before("oe") || (after.is_none() && is_after("mnu")),
        'õ' => is_before("e") || (at <= 1 && !is_before("z")),
        'ð' => before.is_some() && (has_other("áéíóúýöæþ") || is_before("usbjvlm")),
        'þ' => has_other("áéíóúýöæð") || is_before("o"),
        'ý' => before.is_some() && (has_other("áéíóúðþšž") || (after.is_none() && is_after("kn")) || is_before("r")),
        'ë' | 'ï' | 'ÿ' | 'ß' => is_vowel(before),
        'ă' => !is_before("eo"),
        'œ' => is_before("u"),
        'å' => !is_after("aeiou"),
        'à' => !is_vowel(after),
        'ń' => is_vowel(before) && !is_vowel(after),
        'š' if is_after("ņļ") || is_before("č") => true,
        'ć' if is_after("ś") => true,
        'ź' if is_after("d") => true,
        'š' | 'ž' | 'č' | 'ć' | 'ř' | 'ź' | 'ż' | 'ś' => {
            is_vowel(before) || is_vowel(after) || before.is_none()
        }
        'ą' | 'ę' | 'ė' | 'ě' | 'ů' | 'ū' | 'ā' | 'ē' | 'ī' => !is_after("aeou") && !is_before("aeou"),
        'ĺ' | 'ŕ' => is_consonant(before) && is_consonant(after),
        'ų' | 'į' => after.is_none(),
        'ı' => !has_other("áéíčšž") && (after.is_some() || !is_after("k")),
        'ğ' => is_vowel(before),
        _ => true,
    }
}
