//! What one cell holds, and what it looks like before its column's meaning is known.

use super::number::{self, Figure, ONE};
use super::words::{Term, Terms};
use crate::model::Column;

const CURRENCIES: [&str; 5] = ["$", "€", "£", "₽", "zł"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Text,
    /// A workbook's number.
    Number,
    /// A workbook's date, as `2026-01-09`, or a time, which has no text.
    Date,
    /// A formula's error, such as `#DIV/0!`.
    Error,
    /// The start of a text that no column takes.
    Overlong,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Value<'a> {
    pub kind: Kind,
    pub text: &'a str,
}

impl<'a> Value<'a> {
    /// Returns the text without a word for points after its number, as in "30 pts".
    pub fn without_unit(self) -> &'a str {
        let is_unit = |word: &str| word.starts_with(char::is_alphabetic) && Terms::of(word).has(Column::Score);
        self.text
            .rsplit_once(' ')
            .filter(|(number, unit)| number.ends_with(char::is_numeric) && is_unit(unit))
            .map_or(self.text, |it| it.0)
    }

    /// Returns the text without its sign of a currency, if it has one: `-10` for `-$10`, and `2,50` for `2,50 €`.
    pub fn amount(self) -> Option<String> {
        let sign = CURRENCIES.into_iter().find(|sign| self.kind == Kind::Text && self.text.contains(sign))?;
        Some(self.text.replacen(sign, "", 1).trim().to_owned())
    }

    /// Returns the cell's number as evidence. An unclear `1,200` is taken one way here, and asked about later.
    pub fn figure(self) -> Option<Figure> {
        match self.kind {
            Kind::Text | Kind::Number => number::figure(self.without_unit(), self.kind == Kind::Number)
                .or_else(|| number::figure(&self.amount()?, false)),
            Kind::Date | Kind::Error | Kind::Overlong => None,
        }
    }

    pub fn terms(self) -> Terms {
        if self.kind == Kind::Text { Terms::of(self.text) } else { Terms::default() }
    }

    /// Returns whether the cell is a mark such as `-`, which stands for a round that was missed.
    pub fn is_missed(self) -> bool {
        !self.text.ends_with(|c: char| c.is_ascii_digit()) && self.terms().has(Term::Missed)
    }

    /// Returns the number in a place such as `3`, `3.`, `3rd`, `=3`, `T3`, `3-4` or `3 (tied)`.
    pub fn ordinal(self) -> Option<u32> {
        if self.text.contains('E') || self.text.ends_with(".0") || self.text.ends_with(".00") {
            return self.figure().filter(|figure| figure % ONE == 0).and_then(|it| u32::try_from(it / ONE).ok());
        }
        let text = self.text.trim_start_matches(['=', '#', 'T']);
        let (digits, rest) = text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
        let is_ending = match rest.strip_prefix(['-', '–']).map(str::parse::<u32>) {
            Some(Ok(last)) => digits.parse::<u32>().is_ok_and(|first| first < last),
            _ => rest.starts_with(" (") || (rest.chars().count() <= 3 && !rest.contains(char::is_numeric)),
        };
        digits.parse().ok().filter(|_| is_ending && matches!(self.kind, Kind::Text | Kind::Number))
    }

    /// Returns whether the cell holds words, and not a number, a sum of money, an address, a mark or a yes.
    pub fn is_words(self) -> bool {
        let letters = self.text.chars().filter(|c| c.is_alphabetic()).count();
        let is_amount = self.text.starts_with(|c: char| c.is_ascii_digit()) && letters <= 3;
        self.kind == Kind::Text
            && letters > 0
            && !is_amount
            && !self.text.contains('@')
            && !self.terms().has_any(&[Term::Missed, Term::Yes, Term::No])
    }

    /// Returns the two scores in a result such as `10:4` or `10-4`.
    pub fn two_scores(self) -> Option<[Self; 2]> {
        let (first, second) = self.text.split_once(':').or_else(|| self.text.split_once(['-', '–', '—']))?;
        let both = [first, second].map(|text| Value { kind: Kind::Text, text: text.trim() });
        both.iter().all(|value| value.figure().is_some()).then_some(both)
    }
}
