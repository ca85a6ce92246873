//! What a column's title, or a label such as "Round 2", says by its words.

use crate::files::dates;
use crate::files::value::{Kind, Value};
use crate::files::words::{Term, Terms, key};
use crate::model::Column;

const LONGEST_BYTES: usize = 200;
const MOST_TOKENS: usize = 20;
/// What makes a number an ordinal: 1st, 1er, 2ème, 1-й.
const ENDINGS: [&str; 13] = ["st", "nd", "rd", "th", "e", "er", "re", "ere", "eme", "и", "я", "ыи", "ои"];
const ROMAN: [&str; 12] = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii"];
const ALPHABETS: [&str; 2] = ["abcdefghijklmnopqrstuvwxyz", "абвгдежзиклмнопрстуфхцчшщэюя"];
const ROUND_WORDS: [Term; 3] = [Term::Title(Column::Round), Term::Game, Term::Title(Column::Night)];

#[derive(Clone, Debug, Default)]
pub struct Title {
    pub text: String,
    pub whole: Terms,
    /// The title's letters without its number, as a key.
    pub stem: String,
    /// The terms of the stem, and of each word.
    parts: Vec<Terms>,
    /// The title's first number, or the Roman numeral or letter that stands for one.
    pub number: Option<u32>,
    pub is_date: bool,
    /// Whether every word is one that heads a column or a sheet.
    pub has_only_known_words: bool,
}

/// What a title suggests for a column of figures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    /// One of a series of rounds or nights.
    Round,
    Score,
    Total,
    Bonus,
    Penalty,
    Place,
    /// Something that is no result.
    Aside,
    Unknown,
}

impl Title {
    pub fn of(value: Value) -> Title {
        let mut title = Title::of_text(value.text);
        title.is_date |= value.kind == Kind::Date;
        title
    }

    pub fn of_text(text: &str) -> Title {
        let text = &text[..text.floor_char_boundary(LONGEST_BYTES)];
        let mut words = Vec::new();
        let mut number = None;
        let mut is_after_digits = false;
        let mut has_short_name = false;
        for token in tokens(text).take(MOST_TOKENS) {
            let word = key(token);
            let is_digits = token.starts_with(|c: char| c.is_ascii_digit());
            if is_digits {
                number = number.or(token.parse().ok());
            } else if !(is_after_digits && ENDINGS.contains(&word.as_str())) {
                // "Di" in "Di Best" is a name, and "of" in "Number of players" only joins.
                has_short_name |= word.chars().count() == 2
                    && token.starts_with(char::is_uppercase)
                    && !Terms::of(token).iter().any(Term::is_title);
                words.push(word);
            }
            is_after_digits = is_digits;
        }
        if let (None, Some((last, rest))) = (number, words.split_last()) {
            let is_counted = Terms::of(&rest.concat()).iter().any(Term::is_title);
            number = roman(last).filter(|_| is_counted || rest.is_empty()).or(letter(last).filter(|_| is_counted));
            words.truncate(words.len() - usize::from(number.is_some()));
        }
        let stem = words.concat();
        let longer = words.iter().filter(|word| word.chars().count() > 2 || *word == "no");
        let parts = Vec::from_iter([&stem].into_iter().chain(longer).map(|word| Terms::of(word)));
        let has_month = number.is_some() && parts.iter().any(|terms| terms.has(Term::Month));
        let is_date = has_month || dates::is_in(text);
        let is_known = |terms: &Terms| terms.iter().any(|term| term.is_title() || term == Term::Heading);
        let has_only_known_words = parts.len() > 1 && !has_short_name && parts[1..].iter().all(is_known);
        Title { text: text.to_owned(), whole: Terms::of(text), stem, parts, number, is_date, has_only_known_words }
    }

    /// Returns whether the whole title is a word for the term.
    pub fn is(&self, term: impl Into<Term>) -> bool {
        self.whole.has(term)
    }

    /// Returns whether the title, or any word of it, is a word for the term.
    pub fn has(&self, term: impl Into<Term>) -> bool {
        self.has_any(&[term.into()])
    }

    pub fn has_any(&self, terms: &[Term]) -> bool {
        self.parts.iter().chain([&self.whole]).any(|it| it.has_any(terms))
    }

    /// Returns whether the title is a word for one of the terms and a number, as "Table 3" is.
    pub fn counts(&self, terms: &[Term]) -> bool {
        self.number.is_some() && self.parts[0].has_any(terms)
    }

    pub fn is_known(&self) -> bool {
        self.whole.iter().any(Term::is_title)
    }

    /// Returns whether the text names a round or a night, as "Round 2", "R2", "Final" and a date do.
    pub fn names_a_round(&self) -> bool {
        let is_numbered = self.number.is_some() && self.has_any(&ROUND_WORDS);
        self.is_date || is_numbered || self.counts(&[Term::ShortRound]) || self.is(Term::LastRound)
    }

    /// Returns whether the title begins as "After round 2" does.
    pub fn is_after(&self) -> bool {
        tokens(&self.text).next().is_some_and(|first| Terms::of(first).has(Term::After))
    }

    /// Returns the title of a column that is `lower` among those under this one.
    pub fn over(&self, lower: &Title) -> Title {
        let both = Title::of_text(&format!("{} {}", self.text, lower.text));
        Title { number: self.number, stem: format!("{}{}", self.stem, lower.stem), ..both }
    }

    /// Returns whether the title is that of one of several people in a row, as "Player 2" and "Loser" are.
    pub fn names_a_side(&self) -> bool {
        self.counts(&[Column::Player.into(), Term::Name, Term::Team])
            || self.has_any(&[Column::Winner.into(), Term::Side])
    }

    pub fn hint(&self) -> Hint {
        let hints: [(Hint, &[Term]); 5] = [
            (Hint::Place, &[Column::Place.into(), Term::Rank, Term::SeatOrPlace]),
            (Hint::Bonus, &[Column::Bonus.into()]),
            (Hint::Penalty, &[Column::Penalty.into()]),
            (Hint::Total, &[Column::Total.into(), Term::Running]),
            (Hint::Score, &[Column::Score.into()]),
        ];
        let by_whole = hints.iter().find(|(_, terms)| self.whole.has_any(terms)).map(|it| it.0);
        let by_word = hints.iter().find(|(_, terms)| self.has_any(terms)).map(|it| it.0);
        let is_seating = self.has_any(&[Column::Table.into(), Column::Seat.into()]);
        let is_numbered = self.number.is_some_and(|number| number < 1000 || self.stem.is_empty());
        match (by_whole, by_word) {
            (Some(hint), _) => hint,
            _ if self.is_known() || is_seating || self.has(Term::Statistic) => Hint::Aside,
            (_, Some(Hint::Place)) if is_numbered || self.has_any(&[Term::Aside, Column::Score.into()]) => Hint::Aside,
            (_, Some(hint)) if hint != Hint::Score => hint,
            _ if self.names_a_round() || self.is(Term::Month) => Hint::Round,
            _ if self.has(Term::Aside) || (self.has(Term::Number) && !is_numbered) => Hint::Aside,
            _ if is_numbered => Hint::Round,
            (_, hint) => hint.unwrap_or(Hint::Unknown),
        }
    }
}

/// Returns one key for all the ways in which a sheet may spell a night: "Week 1" and "Wk 1", or "5 Jan" and
/// "05-January".
pub fn night_key(title: &str) -> String {
    let part = |token: &str| {
        let terms = Terms::of(token);
        match token.parse::<u32>() {
            Ok(number) => Some(number.to_string()),
            // The French June and July begin alike.
            Err(_) if terms.has(Term::Month) => {
                Some(key(token).chars().take(if key(token).starts_with("jui") { 4 } else { 3 }).collect())
            }
            Err(_)
                if terms.has_any(&ROUND_WORDS)
                    || terms.has(Term::ShortRound)
                    || ENDINGS.contains(&key(token).as_str()) =>
            {
                None
            }
            Err(_) => Some(key(token)),
        }
    };
    Vec::from_iter(tokens(title).filter_map(part)).join(" ")
}

/// Returns the runs of letters and the runs of digits.
fn tokens(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(|c: char| !c.is_alphanumeric());
        let is_digits = rest.chars().next()?.is_ascii_digit();
        let is_inside =
            |c: char| (c.is_alphanumeric() || ('\u{300}'..'\u{370}').contains(&c)) && c.is_ascii_digit() == is_digits;
        let token;
        (token, rest) = rest.split_at(rest.find(|c| !is_inside(c)).unwrap_or(rest.len()));
        Some(token)
    })
}

fn roman(word: &str) -> Option<u32> {
    ROMAN.iter().position(|numeral| *numeral == word).map(|index| index as u32 + 1)
}

/// Returns the place of a single small letter in its alphabet, from 1.
pub fn letter(word: &str) -> Option<u32> {
    let only = word.parse::<char>().ok()?;
    ALPHABETS.iter().find_map(|alphabet| alphabet.chars().position(|it| it == only)).map(|index| index as u32 + 1)
}
