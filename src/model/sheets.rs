//! What a caller can state about a spreadsheet, and a club has remembered for it.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::{AsRefStr, EnumString, VariantArray};
use utoipa::ToSchema;

pub const MAX_COLUMNS: usize = 256;

/// What a column of a sheet holds.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema, AsRefStr, EnumString, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[schema(as = ColumnMeaning)]
pub enum Column {
    Ignore,
    Player,
    GivenName,
    Surname,
    Partner,
    Winner,
    Score,
    RoundScore,
    PlayerScore,
    Total,
    Bonus,
    Penalty,
    Place,
    Round,
    Night,
    Table,
    Seat,
    Forfeit,
    PlayerId,
    MemberNumber,
    Born,
    Tags,
    EntryName,
    EntryTeam,
    Entry,
    EntryPlayerId,
    Reason,
    TableStatus,
    Knockout,
    Consolation,
    EntryStatus,
    EntryRanked,
    LotNumber,
    LotSeed,
    StageNumber,
    GroupNumber,
    AnySum,
}

/// How a sheet is laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, AsRefStr, EnumString, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[schema(as = SheetShape)]
pub enum Shape {
    RowPerResult,
    ColumnPerRound,
    ColumnPerPlayer,
    RowPerTable,
    FinalResults,
    PlayerList,
}

/// What the figures of a sheet's rounds are.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema, AsRefStr, EnumString, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[schema(as = SheetValues)]
pub enum Values {
    #[default]
    Scores,
    RunningTotals,
    Places,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, AsRefStr, EnumString)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum DecimalMark {
    Point,
    Comma,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Encoding(pub &'static encoding_rs::Encoding);

impl FromStr for Encoding {
    type Err = &'static str;

    /// Takes any label that browsers know, such as `windows-1251`, `cp1250` or `koi8-r`.
    fn from_str(label: &str) -> Result<Encoding, Self::Err> {
        let is_mac_roman = label.replace(['-', '_', ' '], "").eq_ignore_ascii_case("macroman");
        let label = if is_mac_roman { "macintosh" } else { label };
        encoding_rs::Encoding::for_label_no_replacement(label.as_bytes()).map(Encoding).ok_or("unknown encoding")
    }
}

impl TryFrom<String> for Encoding {
    type Error = &'static str;

    fn try_from(label: String) -> Result<Encoding, Self::Error> {
        label.parse()
    }
}

impl From<Encoding> for String {
    fn from(encoding: Encoding) -> String {
        encoding.0.name().to_ascii_lowercase()
    }
}

/// A column's position from 0, which is written as a spreadsheet's letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Letters(pub usize);

impl fmt::Display for Letters {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.0 >= 26 {
            Letters(self.0 / 26 - 1).fmt(f)?;
        }
        write!(f, "{}", char::from(b'A' + (self.0 % 26) as u8))
    }
}

impl FromStr for Letters {
    type Err = ();

    fn from_str(text: &str) -> Result<Letters, ()> {
        let text = text.trim();
        if !(1..=2).contains(&text.len()) || !text.bytes().all(|byte| byte.is_ascii_alphabetic()) {
            return Err(());
        }
        let number = text.bytes().fold(0, |sum, byte| sum * 26 + usize::from(byte.to_ascii_uppercase() - b'A') + 1);
        (number <= MAX_COLUMNS).then_some(Letters(number - 1)).ok_or(())
    }
}

/// The meanings of some columns by position, written as `B:player,C-F:round_score`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Meanings(pub BTreeMap<usize, Column>);

impl fmt::Display for Meanings {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let all = Vec::from_iter(self.0.iter().map(|(&at, &meaning)| (at, meaning)));
        let run = |run: &[(usize, Column)]| match *run {
            [(first, meaning), .., (last, _)] => format!("{}-{}:{}", Letters(first), Letters(last), meaning.as_ref()),
            _ => format!("{}:{}", Letters(run[0].0), run[0].1.as_ref()),
        };
        f.write_str(&Vec::from_iter(all.chunk_by(|a, b| (a.0 + 1, a.1) == *b).map(run)).join(","))
    }
}

impl FromStr for Meanings {
    type Err = ();

    fn from_str(text: &str) -> Result<Meanings, ()> {
        let mut meanings = BTreeMap::new();
        for item in text.split(',') {
            let (letters, meaning) = item.split_once(':').ok_or(())?;
            let (first, last) = letters.split_once('-').unwrap_or((letters, letters));
            let positions = first.parse::<Letters>()?.0..=last.parse::<Letters>()?.0;
            let meaning = meaning.trim().parse().map_err(drop)?;
            if positions.is_empty() || positions.clone().any(|at| meanings.contains_key(&at)) {
                return Err(());
            }
            meanings.extend(positions.map(|at| (at, meaning)));
        }
        Ok(Meanings(meanings))
    }
}

/// Whether the rounds of a league's sheet are of one night, or each is a night.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, EnumString, AsRefStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[schema(as = SheetNights)]
pub enum Nights {
    One,
    Each,
}

/// The answers that hold for every file with the same headers.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Answers {
    pub encoding: Option<Encoding>,
    pub decimal_mark: Option<DecimalMark>,
    pub shape: Option<Shape>,
    pub columns: Meanings,
    pub values: Option<Values>,
    pub nights: Option<Nights>,
}

impl Answers {
    /// Returns these answers, with the earlier ones for whatever they leave open.
    pub fn over(&self, earlier: &Answers) -> Answers {
        // What was said of another shape's columns does not carry over.
        let is_same_shape = self.shape.is_none() || self.shape == earlier.shape;
        let kept = earlier.columns.0.iter().filter(|_| is_same_shape);
        let is_restated = |meaning: &Column| !meaning.may_repeat() && self.columns.0.values().any(|it| it == meaning);
        let columns = kept.filter(|(_, meaning)| !is_restated(meaning)).chain(&self.columns.0);
        Answers {
            encoding: self.encoding.or(earlier.encoding),
            decimal_mark: self.decimal_mark.or(earlier.decimal_mark),
            shape: self.shape.or(earlier.shape),
            columns: Meanings(columns.map(|(&at, &meaning)| (at, meaning)).collect()),
            values: self.values.or(earlier.values.filter(|_| is_same_shape)),
            nights: self.nights.or(earlier.nights),
        }
    }
}

impl Column {
    /// Returns whether a table may have several such columns. Only a row for each table has several players or scores.
    pub fn may_repeat(self) -> bool {
        use Column::*;
        matches!(self, Ignore | RoundScore | PlayerScore | Bonus | Penalty | Partner)
    }
}

/// A hash of a table's headers and of what it is imported into. Headers may be people's names, so they are not kept.
pub type Fingerprint = [u8; 32];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn meanings_are_written_as_they_are_read() {
        for text in ["A:player", "B:player,C-F:round_score,Z-AB:ignore,IV:total"] {
            assert_eq!(text.parse::<Meanings>().unwrap().to_string(), text);
        }
        assert_eq!("aa: score".parse(), Ok(Meanings([(26, Column::Score)].into())));
        for text in ["", "A", "A:nothing", "C-A:score", "A:score,A:total", "IW:score", "1:score"] {
            assert_eq!(text.parse::<Meanings>(), Err(()), "{text}");
        }
    }
}
