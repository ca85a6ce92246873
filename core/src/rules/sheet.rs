//! What scoring gives back.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Json, Points, Seat, Side};
use crate::text::Message;

/// Which totals rank first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Best {
    #[default]
    Highest,
    Lowest,
}

/// One reason for a change in a side's total. It may be worth nothing, such as a first bolt.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = SheetEntry)]
pub struct Entry {
    pub side: Side,
    /// A stable code, such as `contract_made`.
    #[schema(value_type = String)]
    pub reason: Cow<'static, str>,
    #[schema(value_type = i64)]
    pub points: Points,
    /// Details of the reason, such as the suit of a marriage.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    #[schema(value_type = BTreeMap<String, Detail>)]
    pub params: BTreeMap<Cow<'static, str>, Detail>,
}

/// A number or a word that goes with the reason of an entry.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(untagged)]
#[schema(as = SheetEntryDetail)]
pub enum Detail {
    Number(i64),
    Text(String),
}

impl Entry {
    /// The reason in a player's words.
    pub fn message(&self) -> Message {
        self.params.iter().fold(Message::new(format!("entry-{}", self.reason)), |message, (name, value)| match value {
            Detail::Number(number) => message.with(name.clone(), *number),
            Detail::Text(text) => message.with(name.clone(), text.clone()),
        })
    }
}

/// How a match stands. Everything is by side.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = MatchStanding)]
pub struct Standing {
    #[schema(value_type = Vec<i64>)]
    pub totals: Vec<Points>,
    /// From 1. Equals share a place: 1, 1, 3.
    #[schema(value_type = Vec<u32>)]
    pub places: Vec<u8>,
    pub finished: bool,
    /// Empty until the match is finished.
    pub winners: Vec<Side>,
}

/// Who played a contract, and how it went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Contract {
    pub seat: Seat,
    pub made: bool,
}

/// One hand, scored: everything worth storing beside it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scored {
    pub dealer: Seat,
    /// As given, or derived from the record. A fine has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub summary: Option<Json>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fine: Option<Json>,
    pub entries: Vec<Entry>,
    /// After this hand, by side.
    pub totals: Vec<Points>,
    /// False for a fine or a redeal, which a limit on hands does not count.
    pub played: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub contract: Option<Contract>,
    /// For a record, what its replay took from the sheet. See [`Scorer::score_again`](super::Scorer::score_again).
    #[serde(skip_serializing_if = "Option::is_none")]
    pub context: Option<Json>,
}

/// One line of a sheet.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct SheetHand {
    /// From 1.
    pub number: u32,
    pub dealer: Seat,
    /// As given, or derived from the record. A fine has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub summary: Option<Json>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fine: Option<Json>,
    /// After this hand, by side.
    #[schema(value_type = Vec<i64>)]
    pub totals: Vec<Points>,
    /// They add up to the change in totals.
    pub entries: Vec<Entry>,
}

impl SheetHand {
    pub fn new(number: u32, scored: Scored) -> SheetHand {
        let Scored { dealer, summary, fine, entries, totals, .. } = scored;
        SheetHand { number, dealer, summary, fine, totals, entries }
    }
}

/// A score sheet.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Sheet {
    /// The game's id.
    pub game: String,
    /// Every option, filled in.
    pub options: Json,
    /// The seats of each side.
    pub sides: Vec<Vec<Seat>>,
    /// By side.
    #[schema(value_type = Vec<i64>)]
    pub totals: Vec<Points>,
    /// By side, from 1. Equals share a place: 1, 1, 3.
    #[schema(value_type = Vec<u32>)]
    pub places: Vec<u8>,
    pub finished: bool,
    /// Empty until the match is finished.
    pub winners: Vec<Side>,
    pub next_dealer: Seat,
    /// What the game keeps besides totals, such as bolts and barrels.
    pub state: Json,
    pub hands: Vec<SheetHand>,
}
