//! What a caller may say about a file, each thing by the parameter that a question names.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::{Range, RangeInclusive};
use std::str::FromStr;

use serde::Serialize;
use strum::{AsRefStr, EnumString, IntoStaticStr, VariantArray};
use utoipa::ToSchema;

use crate::model::{Answers, Letters};

/// A query parameter of an import that says how to read the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema, EnumString, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[schema(as = ImportParameter)]
pub enum Parameter {
    Encoding,
    DecimalMark,
    Sheet,
    Range,
    Header,
    Shape,
    Columns,
    Rows,
    Values,
    Trust,
    Names,
    Nights,
    Copies,
}

/// What counts where a total is not the sum of its rounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema, EnumString, AsRefStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Trust {
    Rounds,
    Totals,
}

/// What becomes of a new night whose scores are those of one that the league has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema, EnumString, AsRefStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[schema(as = CopiedNights)]
pub enum Copies {
    Skip,
    Add,
}

/// Which names are taken for a member's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, ToSchema, EnumString)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum NameMatching {
    #[default]
    Near,
    Exact,
}

#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    pub answers: Answers,
    /// The name of the workbook's sheet to read.
    pub sheet: Option<String>,
    pub range: Option<CellRange>,
    /// Whether the first row that is read holds the titles.
    pub header: Option<bool>,
    pub rows: RowUses,
    pub trust: Option<Trust>,
    pub names: NameMatching,
    pub copies: Option<Copies>,
}

impl ReadOptions {
    /// Takes a parameter's value in place of any earlier one, or returns `None` if it is not of the right form.
    pub fn set(&mut self, parameter: Parameter, text: &str) -> Option<()> {
        match parameter {
            Parameter::Encoding => self.answers.encoding = Some(text.parse().ok()?),
            Parameter::DecimalMark => self.answers.decimal_mark = Some(text.parse().ok()?),
            Parameter::Sheet => self.sheet = Some(text.to_owned()),
            Parameter::Range => self.range = Some(text.parse().ok()?),
            Parameter::Header => self.header = Some(text.parse().ok()?),
            Parameter::Shape => self.answers.shape = Some(text.parse().ok()?),
            Parameter::Columns => self.answers.columns = text.parse().ok()?,
            Parameter::Rows => self.rows = text.parse().ok()?,
            Parameter::Values => self.answers.values = Some(text.parse().ok()?),
            Parameter::Trust => self.trust = Some(text.parse().ok()?),
            Parameter::Names => self.names = text.parse().ok()?,
            Parameter::Nights => self.answers.nights = Some(text.parse().ok()?),
            Parameter::Copies => self.copies = Some(text.parse().ok()?),
        }
        Some(())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, AsRefStr)]
#[strum(serialize_all = "snake_case")]
pub enum RowUse {
    Read,
    Ignore,
}

/// Whether some rows are data, whatever they look like, written as `7:ignore,12:read`.
#[derive(Clone, Debug, Default)]
pub struct RowUses(pub BTreeMap<u32, RowUse>);

impl RowUses {
    pub fn get(&self, row: u32) -> Option<RowUse> {
        self.0.get(&row).copied()
    }

    /// Returns whether an empty row stands between two others. One that is ignored is no gap.
    pub(super) fn has_gap(&self, upper: u32, lower: u32) -> bool {
        (upper + 1..lower).any(|row| self.get(row) != Some(RowUse::Ignore))
    }
}

impl fmt::Display for RowUses {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&Vec::from_iter(self.0.iter().map(|(row, stated)| format!("{row}:{}", stated.as_ref()))).join(","))
    }
}

impl FromStr for RowUses {
    type Err = ();

    fn from_str(text: &str) -> Result<RowUses, ()> {
        let item = |item: &str| {
            let (row, stated) = item.split_once(':')?;
            Some((row.trim().parse().ok().filter(|&row| row > 0)?, stated.trim().parse().ok()?))
        };
        let rows = text.split(',').map(item).collect::<Option<BTreeMap<_, _>>>().ok_or(())?;
        (rows.len() == text.split(',').count()).then_some(RowUses(rows)).ok_or(())
    }
}

/// A rectangle of cells, written as `A3:F20`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CellRange {
    pub rows: RangeInclusive<u32>,
    pub columns: Range<usize>,
}

impl fmt::Display for CellRange {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let last = Letters(self.columns.end.saturating_sub(1));
        write!(f, "{}{}:{last}{}", Letters(self.columns.start), self.rows.start(), self.rows.end())
    }
}

impl FromStr for CellRange {
    type Err = ();

    fn from_str(text: &str) -> Result<CellRange, ()> {
        let corner = |text: &str| {
            let (letters, digits) = text.split_at(text.find(|c: char| c.is_ascii_digit()).ok_or(())?);
            Ok((letters.parse::<Letters>()?.0, digits.trim().parse::<u32>().map_err(drop)?))
        };
        let (first, last) = text.split_once(':').ok_or(())?;
        let (left, top) = corner(first)?;
        let (right, bottom) = corner(last)?;
        let range = CellRange { rows: top..=bottom, columns: left..right + 1 };
        (top > 0 && top <= bottom && left <= right).then_some(range).ok_or(())
    }
}
