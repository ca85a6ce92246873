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
    /// The side whose total changes.
    pub side: Side,
    /// A stable code for the reason, such as `contract_made`.
    #[schema(value_type = String)]
    pub reason: Cow<'static, str>,
    /// The change in the side's total.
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
    /// Returns the reason in a player's words, with its details filled in.
    ///
    /// # Examples
    ///
    /// ```
    /// use cardroom_core::rules::{Entry, parse};
    /// use cardroom_core::text::Language;
    ///
    /// let entry: Entry =
    ///     parse(r#"{"side": 1, "reason": "contract_made", "points": 120, "params": {"contract": 120}}"#)?;
    /// assert_eq!(entry.message().words(Language::English), "Made a contract of 120");
    /// assert_eq!(entry.message().words(Language::Russian), "Заказ 120 выполнен");
    /// # Ok::<(), cardroom_core::rules::Refusal>(())
    /// ```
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
    /// The totals, by side.
    #[schema(value_type = Vec<i64>)]
    pub totals: Vec<Points>,
    /// The places by side, counted from 1. Equals share a place: 1, 1, 3.
    #[schema(value_type = Vec<u32>)]
    pub places: Vec<u8>,
    /// Whether the match is over.
    pub finished: bool,
    /// The sides that won. The list is empty until the match is finished.
    pub winners: Vec<Side>,
}

/// Who played a contract, and how it went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Contract {
    /// The seat that played the contract.
    pub seat: Seat,
    /// Whether the contract was made.
    pub made: bool,
}

/// One hand, scored: everything worth storing beside it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scored {
    /// The seat that dealt this hand.
    pub dealer: Seat,
    /// The hand's outcome, as given or as derived from its record. A fine has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub summary: Option<Json>,
    /// The fine, if this line is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fine: Option<Json>,
    /// The reasons for the change in totals, which add up to it.
    pub entries: Vec<Entry>,
    /// The totals after this hand, by side.
    pub totals: Vec<Points>,
    /// Whether the hand counts towards a limit on hands. A fine or a redeal does not.
    pub played: bool,
    /// The contract that was played, if there was one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub contract: Option<Contract>,
    /// What the replay took from the sheet, if the hand is a record. See
    /// [`Scorer::score_again`](super::Scorer::score_again).
    #[serde(skip_serializing_if = "Option::is_none")]
    pub context: Option<Json>,
}

/// One line of a sheet.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct SheetHand {
    /// The line's number on the sheet, counted from 1.
    pub number: u32,
    /// The seat that dealt this hand.
    pub dealer: Seat,
    /// The hand's outcome, as given or as derived from its record. A fine has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub summary: Option<Json>,
    /// The fine, if this line is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fine: Option<Json>,
    /// The totals after this hand, by side.
    #[schema(value_type = Vec<i64>)]
    pub totals: Vec<Points>,
    /// The reasons for the change in totals, which add up to it.
    pub entries: Vec<Entry>,
}

impl SheetHand {
    /// Makes the line with this number from a scored hand.
    pub fn new(number: u32, scored: Scored) -> SheetHand {
        let Scored { dealer, summary, fine, entries, totals, .. } = scored;
        SheetHand { number, dealer, summary, fine, totals, entries }
    }
}

/// Declares a sheet with the fields that all sheets have, between its `game` and its `hands`.
///
/// They cannot be a struct of their own, since the fields of [`Sheet`] are released.
macro_rules! sheet {
    ($(#[$meta:meta])* $name:ident { $(#[$game:meta])* game, .., $($hands:tt)+ }) => {
        $(#[$meta])*
        pub struct $name {
            /// The game's id.
            $(#[$game])*
            pub game: String,
            /// The match's options, with every one filled in.
            pub options: Json,
            /// The seats of each side.
            pub sides: Vec<Vec<Seat>>,
            /// The totals after the last hand, by side.
            #[schema(value_type = Vec<i64>)]
            pub totals: Vec<Points>,
            /// The places by side, counted from 1. Equals share a place: 1, 1, 3.
            #[schema(value_type = Vec<u32>)]
            pub places: Vec<u8>,
            /// Whether the game's rules or a result have ended the match.
            pub finished: bool,
            /// The sides that won. The list is empty until the match is finished.
            pub winners: Vec<Side>,
            /// The seat that the rules name to deal the next hand.
            pub next_dealer: Seat,
            /// What the game keeps besides totals, such as bolts and barrels.
            pub state: Json,
            $($hands)+
        }
    };
}

sheet! {
    /// A score sheet.
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
    Sheet {
        game,
        ..,
        /// The lines of the sheet, in the order played.
        pub hands: Vec<SheetHand>,
    }
}

sheet! {
    /// The sheet of a stored match. A posted result takes the place of the totals, places and winners of its hands.
    /// The match's `status` tells of the other ways to end.
    #[derive(Clone, Debug, Serialize, ToSchema)]
    MatchSheet {
        #[schema(example = "thousand")]
        game,
        ..,
        /// The hands that count. They are left out of lists, and of the answer to a hand.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[schema(value_type = Option<Vec<SheetHand>>)]
        pub hands: Option<Vec<Json>>,
    }
}
