//! A row's cells as typed values, by the meanings of their columns.

use std::ops::RangeInclusive;

use unicode_normalization::UnicodeNormalization;

use crate::files::grid::RawRow;
use crate::files::layout::{Survey, after_number};
use crate::files::results::Keyword;
use crate::files::value::{Kind, Value};
use crate::files::words::{Term, Terms, is_and, is_other_and};
use crate::files::{Cause, CellFault, Choice, FileError, Parameter, Person, number};
use crate::model::{Column, DecimalMark, MAX_NUMBER_CHARS, MemberNumber};
use crate::text::Language;
use crate::tournament::Score;

pub const MAX_NAME_CHARS: usize = 200;
/// The signs between partners, the surest first. A hyphen without spaces is part of a name.
const BETWEEN_PARTNERS: [&str; 6] = ["&", "+", "/", " - ", " – ", " — "];

#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub survey: &'a Survey<'a>,
    pub row: RawRow<'a>,
}

#[derive(Clone, Copy)]
pub struct Cell<'a> {
    line: Line<'a>,
    /// The index of the column's profile, if the table has the column.
    index: Option<usize>,
    meaning: Column,
    pub value: Option<Value<'a>>,
}

impl<'a> Line<'a> {
    pub fn cell(self, meaning: Column) -> Cell<'a> {
        self.survey
            .first(meaning)
            .map_or(Cell { line: self, index: None, meaning, value: None }, |index| self.at(index))
    }

    /// Returns the cell in the column whose profile has this index.
    pub fn at(self, index: usize) -> Cell<'a> {
        let profile = &self.survey.profiles[index];
        let meaning = profile.meaning.unwrap_or(Column::Ignore);
        Cell { line: self, index: Some(index), meaning, value: self.row.get(profile.at) }
    }

    /// Returns the row's player, with the given name first.
    pub fn player(self) -> Result<Person, FileError> {
        let parts = match self.survey.has(Column::Player) {
            true => vec![self.cell(Column::Player).without_number()],
            false => Vec::from_iter(
                [Column::GivenName, Column::Surname]
                    .map(|it| self.cell(it))
                    .into_iter()
                    .filter(|it| it.index.is_some()),
            ),
        };
        let first = parts.first().copied().unwrap_or(self.cell(Column::Player));
        let names =
            parts.iter().filter_map(|part| part.text(MAX_NAME_CHARS).transpose()).collect::<Result<Vec<_>, _>>()?;
        let name = first.need(Some(names.join(" ")).filter(|name| !name.is_empty()))?;
        if name.chars().count() > MAX_NAME_CHARS {
            return Err(first.refuse(CellFault::TooLong { max: MAX_NAME_CHARS }));
        }
        let number = self.cell(Column::MemberNumber).text(MAX_NUMBER_CHARS)?.map(MemberNumber::from);
        Ok(Person { name, id: self.cell(Column::PlayerId).text(MAX_NAME_CHARS)?, number })
    }

    /// Returns the row's player and any partners, from their own columns or from the same cell.
    pub fn side(self) -> Result<Vec<Person>, FileError> {
        let mut side = self.partners_in(self.player()?);
        for index in self.survey.all(Column::Partner) {
            side.extend(self.at(index).person()?);
        }
        Ok(side)
    }

    /// Cuts a name such as `Anna & Boris` into partners, where the competition has them.
    pub fn partners_in(self, whole: Person) -> Vec<Person> {
        let target = self.survey.target;
        let names = Some(&whole.name)
            .filter(|_| target.side_size > 1 && whole.mark().is_none())
            .map(|name| partners(name, self.survey.has_other_ands));
        match names.filter(|names| (2..=target.side_size).contains(&names.len()) && !target.has_member(&whole.name)) {
            Some(names) => {
                // "John & Mary Smith" has John Smith in it, if the club has him.
                let surname = names[names.len() - 1].rsplit_once(' ').map(|(_, surname)| surname.to_owned());
                let in_full = |name: String| {
                    let longer = surname.as_ref().map(|surname| format!("{name} {surname}"));
                    longer.filter(|longer| !target.has_member(&name) && target.has_member(longer)).unwrap_or(name)
                };
                names.into_iter().map(|name| Person::named(in_full(name))).collect()
            }
            None => vec![whole],
        }
    }
}

/// Returns the names in a cell, of which there is one unless a sign or an "and" stands between several.
pub fn partners(text: &str, with_other_ands: bool) -> Vec<String> {
    let words = Vec::from_iter(text.split(' '));
    let names = match BETWEEN_PARTNERS.into_iter().find(|sign| text.contains(sign)) {
        Some(sign) => Vec::from_iter(text.split(sign).map(|name| name.trim().to_owned())),
        None => Vec::from_iter(
            words.split(|word| is_and(word) || (with_other_ands && is_other_and(word))).map(|name| name.join(" ")),
        ),
    };
    if names.iter().all(|name| name.contains(char::is_alphabetic)) { names } else { vec![text.to_owned()] }
}

impl<'a> Cell<'a> {
    pub fn holding(self, value: Value<'a>) -> Cell<'a> {
        Cell { value: Some(value), ..self }
    }

    /// Returns the cell as empty if it has a mark such as `-`.
    pub fn unless_missed(self) -> Cell<'a> {
        Cell { value: self.value.filter(|value| !value.is_missed()), ..self }
    }

    /// Returns a name without its place or number in a numbered list, unless a member is called just that.
    fn without_number(self) -> Cell<'a> {
        let survey = self.line.survey;
        let is_enumerated =
            self.index.is_some_and(|index| survey.profiles[index].is_enumerated) && !survey.has(Column::PlayerId);
        let numbered = self.value.filter(|value| is_enumerated && !survey.target.has_member(value.text));
        numbered
            .and_then(|value| Some(self.holding(Value { text: after_number(value.text)?, ..value })))
            .unwrap_or(self)
    }

    pub fn row(self) -> u32 {
        self.line.row.number
    }

    pub fn terms(self) -> Terms {
        self.value.map(Value::terms).unwrap_or_default()
    }

    pub fn need<T>(self, found: Option<T>) -> Result<T, FileError> {
        found.ok_or_else(|| self.refuse(CellFault::Empty))
    }

    pub fn text(self, max: usize) -> Result<Option<String>, FileError> {
        self.read(CellFault::TooLong { max }, |value| {
            let text: String = value.text.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect();
            // This character is the mark of a wrong encoding, but an export has it wherever the stored text does.
            let is_stored =
                || self.line.cell(Column::PlayerId).value.is_some() || self.line.survey.target.has_member(&text);
            let is_damaged = text.contains(char::REPLACEMENT_CHARACTER) && !is_stored();
            if is_damaged || text.contains(char::is_control) {
                Err(CellFault::BrokenText)
            } else if text.chars().count() > max {
                Err(CellFault::TooLong { max })
            } else {
                Ok(text)
            }
        })
    }

    pub fn person(self) -> Result<Option<Person>, FileError> {
        let name = Cell { value: self.value.filter(|it| it.text.contains(char::is_alphanumeric)), ..self };
        Ok(name.text(MAX_NAME_CHARS)?.map(Person::named))
    }

    pub fn points(self) -> Result<Option<Score>, FileError> {
        self.read(CellFault::NotANumber, |value| self.number(value))
    }

    pub fn whole<N>(self, range: RangeInclusive<N>) -> Result<Option<N>, FileError>
    where
        N: Copy + PartialOrd + Into<i64> + TryFrom<i64>,
    {
        let outside = CellFault::OutOfRange { min: (*range.start()).into(), max: (*range.end()).into() };
        self.read(CellFault::NotANumber, |value| match self.number(value) {
            Ok(number) => {
                let whole = number.to_whole().ok_or(CellFault::NotWhole)?;
                N::try_from(whole).ok().filter(|whole| range.contains(whole)).ok_or(outside)
            }
            Err(CellFault::TooPrecise) => Err(CellFault::NotWhole),
            Err(CellFault::OutOfRange { .. }) => Err(outside),
            Err(fault) => Err(fault),
        })
    }

    /// Reads a place from 1 to `last`, which may be written as `2.` or `2nd`.
    pub fn place(self, last: u32) -> Result<Option<u32>, FileError> {
        let place = self.value.and_then(Value::ordinal).filter(|place| (1..=last).contains(place));
        place.map_or_else(|| self.whole(1..=last), |place| Ok(Some(place)))
    }

    /// Reads a number that is too long for a spreadsheet to hold as one.
    pub fn digits(self) -> Result<Option<u64>, FileError> {
        self.read(CellFault::NotANumber, |value| value.text.parse().map_err(|_| CellFault::NotWhole))
    }

    pub fn keyword<K: Keyword>(self) -> Result<Option<K>, FileError> {
        let unknown = CellFault::UnknownWord { known: K::TERMS };
        self.read(unknown, |value| {
            K::TERMS.iter().position(|&term| value.terms().has(term)).map(|index| K::VARIANTS[index]).ok_or(unknown)
        })
    }

    pub fn mark(self) -> Result<Option<bool>, FileError> {
        self.read(CellFault::NotYesOrNo, |value| match Terms::of(value.text) {
            _ if value.text.len() > 1 && value.figure().is_some() => Err(CellFault::NotYesOrNo),
            terms if terms.has(Term::Yes) => Ok(true),
            terms if terms.has(Term::No) => Ok(false),
            _ => Err(CellFault::NotYesOrNo),
        })
    }

    fn number(self, value: Value) -> Result<Score, CellFault> {
        match value.kind {
            Kind::Number => number::from_float(value.text),
            _ => self.typed_number(value, self.line.survey.decimal_mark),
        }
    }

    /// A sum of money among plain scores is a note or a slip, and is no number.
    fn typed_number(self, value: Value, mark: Option<DecimalMark>) -> Result<Score, CellFault> {
        let is_money = self.index.is_some_and(|index| self.line.survey.profiles[index].is_money);
        let amount = is_money.then(|| value.amount()).flatten();
        number::from_text(amount.as_deref().unwrap_or(value.without_unit()), mark)
    }

    /// Hands `parse` a text or a number, and refuses any other value.
    fn read<T>(
        self,
        if_overlong: CellFault,
        parse: impl FnOnce(Value) -> Result<T, CellFault>,
    ) -> Result<Option<T>, FileError> {
        let parsed = self.value.map(|value| match value.kind {
            Kind::Date => Err(CellFault::Date),
            Kind::Error => Err(CellFault::FormulaError),
            Kind::Overlong => Err(if_overlong),
            Kind::Text | Kind::Number => parse(value),
        });
        parsed.transpose().map_err(|fault| self.refuse(fault))
    }

    pub fn refuse(self, fault: CellFault) -> FileError {
        let value = self.value.map_or("", |value| value.text);
        let title = self.index.map(|index| self.line.survey.profiles[index].name());
        let title = title.unwrap_or_else(|| Term::Title(self.meaning).word(Language::English));
        let error =
            Cause::BadCell { column: self.meaning, title, value: value.to_owned(), fault }.at(self.line.row.number);
        let choice = |mark: DecimalMark| {
            let typed = Value { kind: Kind::Text, text: value };
            let read = self.typed_number(typed, Some(mark)).map(|number| format!("{value} → {number}"));
            Choice::of(Parameter::DecimalMark, mark.as_ref()).showing(read.unwrap_or_default())
        };
        match fault {
            CellFault::UnclearDecimalMark => {
                error.asking(Parameter::DecimalMark, [DecimalMark::Point, DecimalMark::Comma].map(choice))
            }
            _ => error,
        }
    }
}
