//! One item of a batch: as it is sent, the one thing that it asks for, and what becomes of it.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::model::{HandId, MatchId, Metadata, PlayerId, Time};
use crate::rules::{Hand, Json, Points, SheetStart, Side};
use crate::service::{Error, Result};

/// One item of a batch. It has exactly one of `guest`, `match`, `hand`, `strike`, `result` and `finish`.
// The fields that are skipped when empty are newer than the release, whose items must keep their fingerprints.
#[derive(Debug, Deserialize, Serialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct BatchItem {
    /// An id that the client makes, the same each time that the item is sent. A new hand or guest keeps it as its `id`.
    pub id: HandId,
    /// The match that the item is for, or that it creates. Only a `guest` has none.
    pub match_id: Option<MatchId>,
    /// The players, by seat, that the item was written for. Only a `guest` has none.
    pub players: Option<Vec<PlayerId>>,
    /// The number of the hand to record, correct or strike out.
    #[schema(minimum = 1)]
    pub number: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub guest: Option<BatchGuest>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub r#match: Option<BatchMatch>,
    pub hand: Option<Hand>,
    /// True strikes out the hand with this `number`. It needs `replaces` or `replaces_item`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub strike: Option<bool>,
    pub result: Option<BatchResult>,
    /// True ends the match as it stands.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub finish: Option<bool>,
    /// The `version` of the hand that the item corrects or strikes out, or of the match whose result it corrects.
    pub replaces: Option<i32>,
    /// For a hand whose version the client has yet to learn: the `id` of the item that last wrote it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub replaces_item: Option<HandId>,
    /// Why the item is recorded, for the match's history.
    pub reason: Option<String>,
}

/// A guest to create. A personal link sends only the `name`.
#[derive(Debug, Deserialize, Serialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct BatchGuest {
    #[schema(example = "Olga", min_length = 1, max_length = 200)]
    pub name: String,
    #[schema(min_length = 1, max_length = 200)]
    pub external_id: Option<String>,
    pub metadata: Option<Metadata>,
}

/// A match to create, with the item's `match_id` and `players`. Its fields are those of a `NewMatch`.
#[derive(Clone, Debug, Deserialize, Serialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct BatchMatch {
    #[schema(example = "thousand")]
    pub game: String,
    pub preset: Option<String>,
    pub options: Option<Json>,
    pub start: Option<SheetStart>,
    #[schema(minimum = 1, maximum = 1000)]
    pub hand_limit: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(minimum = 1, maximum = 604800)]
    pub move_seconds: Option<u32>,
    /// When the match was played. By default it is when the item arrives.
    pub played_at: Option<Time>,
    #[schema(min_length = 1, max_length = 200)]
    pub name: Option<String>,
    pub public: Option<bool>,
    pub rated: Option<bool>,
    #[schema(min_length = 1, max_length = 200)]
    pub external_id: Option<String>,
    pub metadata: Option<Metadata>,
}

/// A result from a paper sheet: at least one of `totals`, `places` and `forfeit`, by side.
#[derive(Clone, Debug, Deserialize, Serialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct BatchResult {
    #[schema(value_type = Option<Vec<i64>>)]
    pub totals: Option<Vec<Points>>,
    #[schema(value_type = Option<Vec<u32>>)]
    pub places: Option<Vec<u8>>,
    pub forfeit: Option<Vec<Side>>,
}

/// What became of an item.
#[derive(Debug)]
pub enum ItemOutcome {
    Applied,
    Repeated,
    Refused(Error),
    /// The item was not tried, because the earlier item with this id, for its match or one of its guests, was not
    /// stored.
    Blocked(HandId),
}

/// What an item asks for.
pub(super) enum Task<'a> {
    Guest(&'a BatchGuest),
    AtTable { id: MatchId, players: &'a [PlayerId], work: Work<'a> },
}

pub(super) enum Work<'a> {
    Create(&'a BatchMatch),
    Record(i32, &'a Hand),
    Correct(i32, &'a Hand, Replaced),
    Strike(i32, Replaced),
    Result(&'a BatchResult),
    Finish,
}

/// The version of a hand that an item was written for.
#[derive(Clone, Copy)]
pub(super) enum Replaced {
    Version(i32),
    WrittenBy(HandId),
}

impl BatchItem {
    /// Returns what the item asks for, and refuses a field that has no part in that.
    pub(super) fn task(&self) -> Result<Task<'_>> {
        let number = || self.number.filter(|&number| number >= 1).ok_or_else(|| needs("number"));
        let replaced = self.replaces.map(Replaced::Version).or(self.replaces_item.map(Replaced::WrittenBy));
        let of_hand = ["number", "reason", if self.replaces.is_some() { "replaces" } else { "replaces_item" }];
        let is_strike = self.strike == Some(true);
        let is_finish = self.finish == Some(true);
        let parts = (&self.guest, &self.r#match, &self.hand, is_strike, &self.result, is_finish);
        let (work, other_fields): (_, &[_]) = match parts {
            (Some(guest), None, None, false, None, false) => return self.has_only(&[]).map(|()| Task::Guest(guest)),
            (None, Some(new), None, false, None, false) => (Work::Create(new), &[]),
            (None, None, Some(hand), false, None, false) => match replaced {
                Some(replaced) => (Work::Correct(number()?, hand, replaced), &of_hand),
                None => (Work::Record(number()?, hand), &of_hand),
            },
            (None, None, None, true, None, false) => {
                (Work::Strike(number()?, replaced.ok_or_else(|| needs("replaces"))?), &of_hand)
            }
            (None, None, None, false, Some(result), false) => (Work::Result(result), &["reason", "replaces"]),
            (None, None, None, false, None, true) => (Work::Finish, &["reason"]),
            _ => return Err(Error::invalid("", say!("batch-item-form"))),
        };
        self.has_only(&[&["match_id", "players"], other_fields].concat())?;
        let id = self.match_id.ok_or_else(|| needs("match_id"))?;
        Ok(Task::AtTable { id, players: self.players.as_deref().ok_or_else(|| needs("players"))?, work })
    }

    fn has_only(&self, allowed: &[&str]) -> Result<()> {
        let given = [
            ("match_id", self.match_id.is_some()),
            // A generated client sends an empty list for one that is left out.
            ("players", self.players.as_ref().is_some_and(|players| !players.is_empty())),
            ("number", self.number.is_some()),
            ("replaces", self.replaces.is_some()),
            ("replaces_item", self.replaces_item.is_some()),
            ("reason", self.reason.is_some()),
        ];
        match given.into_iter().find(|(name, is_given)| *is_given && !allowed.contains(name)) {
            Some((name, _)) => Err(Error::invalid(format!("/{name}"), say!("batch-item-stray", name = name))),
            None => Ok(()),
        }
    }
}

fn needs(name: &'static str) -> Error {
    Error::invalid(format!("/{name}"), say!("batch-item-needs", name = name))
}
