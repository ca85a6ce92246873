//! A row's cells as typed values.

use std::ops::RangeInclusive;

use unicode_normalization::UnicodeNormalization;

use super::columns::{Header, word};
use super::raw_row::{RawRow, Value};
use super::{Cause, CellFault, Column, DecimalMark, FileError, number};
use crate::model::names::name_key;
use crate::text::Language;
use crate::tournament::Score;

pub(super) const MAX_NAME_CHARS: usize = 200;

/// Someone whom a file names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    /// The name in composed Unicode form, with single spaces.
    pub name: String,
    /// Any text that tells two people of one name apart. An export puts the player's id here.
    pub id: Option<String>,
}

impl Person {
    /// Returns a key that is the same for all the ways in which a file spells one person.
    pub fn key(&self) -> (String, Option<String>) {
        (name_key(&self.name), self.id.clone())
    }
}

/// A choice that a cell states in one word.
pub(super) trait Keyword: strum::VariantArray + Copy + PartialEq {
    /// The English word and then the Russian one, for each variant in turn.
    const WORDS: &'static [&'static str];

    fn word(self, language: Language) -> &'static str {
        let index = Self::VARIANTS.iter().position(|&variant| variant == self).unwrap_or(0);
        Self::WORDS[2 * index + usize::from(language == Language::Russian)]
    }
}

pub(super) struct Fields<'a> {
    pub header: &'a Header,
    pub line: &'a RawRow,
    pub decimal_mark: Option<DecimalMark>,
}

impl Fields<'_> {
    pub fn value(&self, column: Column) -> Option<&Value> {
        self.line.get(self.header.position(column)?)
    }

    /// Returns the cell as a keyword, to compare with those that the column knows.
    pub fn word(&self, column: Column) -> String {
        match self.value(column) {
            Some(Value::Text(text)) => word(text),
            _ => String::new(),
        }
    }

    pub fn need<T>(&self, column: Column, found: Option<T>) -> Result<T, FileError> {
        found.ok_or_else(|| self.refuse(column, CellFault::Empty))
    }

    pub fn text(&self, column: Column, max: usize) -> Result<Option<String>, FileError> {
        // This character is the mark of a wrong encoding, but an export has it wherever the stored text does.
        let may_be_damaged = self.value(Column::PlayerId).is_some();
        self.read(column, CellFault::TooLong { max }, |value| {
            let text: String = value.shown().split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect();
            if text.chars().any(|c| c.is_control() || (c == char::REPLACEMENT_CHARACTER && !may_be_damaged)) {
                Err(CellFault::BrokenText)
            } else if text.chars().count() > max {
                Err(CellFault::TooLong { max })
            } else {
                Ok(text)
            }
        })
    }

    pub fn points(&self, column: Column) -> Result<Option<Score>, FileError> {
        self.read(column, CellFault::NotANumber, |value| self.number(value))
    }

    pub fn whole<N>(&self, column: Column, range: RangeInclusive<N>) -> Result<Option<N>, FileError>
    where
        N: Copy + PartialOrd + Into<i64> + TryFrom<i64>,
    {
        let outside = CellFault::OutOfRange { min: (*range.start()).into(), max: (*range.end()).into() };
        self.read(column, CellFault::NotANumber, |value| match self.number(value) {
            Ok(number) => {
                let whole = number.to_whole().ok_or(CellFault::NotWhole)?;
                N::try_from(whole).ok().filter(|whole| range.contains(whole)).ok_or(outside)
            }
            Err(CellFault::TooPrecise) => Err(CellFault::NotWhole),
            Err(CellFault::OutOfRange { .. }) => Err(outside),
            Err(fault) => Err(fault),
        })
    }

    /// Reads a number that is too long for a spreadsheet to hold as one.
    pub fn digits(&self, column: Column) -> Result<Option<u64>, FileError> {
        self.read(column, CellFault::NotANumber, |value| value.shown().parse().map_err(|_| CellFault::NotWhole))
    }

    pub fn keyword<K: Keyword>(&self, column: Column) -> Result<Option<K>, FileError> {
        let unknown = CellFault::UnknownWord { known: K::WORDS };
        self.read(column, unknown, |value| {
            let position = K::WORDS.iter().position(|known| word(known) == word(&value.shown()));
            position.map(|position| K::VARIANTS[position / 2]).ok_or(unknown)
        })
    }

    pub fn mark(&self, column: Column) -> Result<Option<bool>, FileError> {
        self.read(column, CellFault::NotYesOrNo, |value| match value.shown().to_lowercase().as_str() {
            "yes" | "y" | "true" | "1" | "x" | "+" | "✓" | "forfeit" | "да" | "истина" | "х" | "неявка" => {
                Ok(true)
            }
            "no" | "n" | "false" | "0" | "-" | "–" | "—" | "нет" | "ложь" => Ok(false),
            _ => Err(CellFault::NotYesOrNo),
        })
    }

    pub fn player(&self) -> Result<Person, FileError> {
        let mut parts: Vec<_> = match self.header.position(Column::Player) {
            Some(_) => vec![Column::Player],
            None => {
                [Column::Name, Column::Surname].into_iter().filter(|&c| self.header.position(c).is_some()).collect()
            }
        };
        parts.sort_by_key(|&column| self.header.position(column));
        let first = parts.first().copied().unwrap_or(Column::Player);
        let mut names = Vec::new();
        for column in parts {
            names.extend(self.text(column, MAX_NAME_CHARS)?);
        }
        let name = self.need(first, Some(names.join(" ")).filter(|name| !name.is_empty()))?;
        if name.chars().count() > MAX_NAME_CHARS {
            return Err(self.refuse(first, CellFault::TooLong { max: MAX_NAME_CHARS }));
        }
        Ok(Person { name, id: self.text(Column::PlayerId, MAX_NAME_CHARS)? })
    }

    pub fn entry(&self) -> Result<Option<Person>, FileError> {
        let id = self.text(Column::EntryPlayerId, MAX_NAME_CHARS)?;
        Ok(self.text(Column::Entry, MAX_NAME_CHARS)?.map(|name| Person { name, id }))
    }

    fn number(&self, value: &Value) -> Result<Score, CellFault> {
        match value {
            Value::Number(float) => number::from_float(*float),
            other => number::from_text(&other.shown(), self.decimal_mark),
        }
    }

    /// Hands `parse` a text or a number, and refuses any other value.
    fn read<T>(
        &self,
        column: Column,
        if_overlong: CellFault,
        parse: impl FnOnce(&Value) -> Result<T, CellFault>,
    ) -> Result<Option<T>, FileError> {
        let parsed = self.value(column).map(|value| match value {
            Value::Date => Err(CellFault::Date),
            Value::Error(_) => Err(CellFault::FormulaError),
            Value::Overlong(_) => Err(if_overlong),
            Value::Text(_) | Value::Number(_) => parse(value),
        });
        parsed.transpose().map_err(|fault| self.refuse(column, fault))
    }

    pub fn refuse(&self, column: Column, fault: CellFault) -> FileError {
        let value = self.value(column).map(Value::shown).unwrap_or_default();
        Cause::BadCell { column, title: self.header.title(column), value, fault }.at(self.line.number)
    }
}
