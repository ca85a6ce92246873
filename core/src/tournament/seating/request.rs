//! What is asked and answered, and the limits on it.

use serde::{Deserialize, Serialize};

use super::{SeatingError, Shape, Wishes};

/// The most entries that can be seated. Every [`Entry`] is below it.
pub const MAX_ENTRIES: usize = 10_000;
/// The most rounds that a night may have.
pub const MAX_ROUNDS: usize = 200;
/// The most entries that a table may have.
pub const MAX_TABLE_SIZE: usize = 64;

/// One player or a fixed pair, as an index below [`MAX_ENTRIES`] that stays the same all night.
pub type Entry = usize;

/// One round's seating.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    /// The tables in order, each with its entries by slot of its [`Shape`].
    pub tables: Vec<Vec<Entry>>,
    /// Entries that were present but got no table. One that is away is in neither list.
    pub byes: Vec<Entry>,
}

impl Round {
    /// Returns every entry that was present: those at the tables, and then those with a bye.
    pub fn entries(&self) -> impl Iterator<Item = Entry> {
        self.tables.iter().flatten().chain(&self.byes).copied()
    }
}

/// A request to seat a whole night of single players.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlanRequest {
    /// The number of players, who are numbered from 0.
    pub players: usize,
    /// The sizes that a table may have, in order of preference.
    pub table_sizes: Vec<usize>,
    /// The number of rounds to seat, from 1 to [`MAX_ROUNDS`].
    pub rounds: usize,
    /// The seed of the random draws. The same request with the same seed gives the same plan.
    pub seed: u64,
    pub wishes: Wishes,
}

/// The seating of a whole night.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    /// The rounds in the order of play.
    pub rounds: Vec<Round>,
    /// The sum, over all pairs, of meetings beyond the first.
    pub repeats: usize,
}

/// The method by which [`next_round`](super::next_round) seats. A knockout has [its own type](super::Knockout).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pairing {
    /// Follows a plan for the whole night, which is repaired when entries come or go.
    #[default]
    Rotation,
    /// Seats neighbours in the standings together, and avoids repeats.
    Swiss,
    /// Seats two entries a table until everyone has met, and never repeats a match.
    RoundRobin,
    /// Gives everyone a new partner every round, and spreads opponents evenly.
    Mixer,
}

/// Everything that decides the next round.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RoundRequest {
    pub pairing: Pairing,
    /// The entries to seat. Only [`Pairing::Swiss`] reads their order, as the standings from first to last.
    pub active: Vec<Entry>,
    /// All earlier rounds as they were really seated.
    pub history: Vec<Round>,
    /// The number of rounds in the whole night, if that is known.
    pub rounds: Option<usize>,
    /// The seed of the random draws. It should stay the same all night, because a plan is made again from it.
    pub seed: u64,
    /// The shapes that a table may have, in order of preference. No two may have the same size.
    pub shapes: Vec<Shape>,
    pub wishes: Wishes,
}

/// What else decides the next round.
///
/// It is a type of its own, and cannot be built field by field, so that it can grow without breaking a caller.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Details {
    /// For each entry, its team. Team-mates share a table as seldom as possible, which weighs more than repeats.
    pub teams: Vec<Option<usize>>,
    /// How often everyone meets in a round robin, with the seats turned. It is once unless it is more.
    pub legs: u8,
    /// Whether a Swiss seats neighbours together even if they have met, or are team-mates.
    pub by_rank: bool,
}

impl PlanRequest {
    /// Checks the request, and returns it as the request for the first round of a rotation.
    pub(super) fn to_first_round(&self) -> Result<RoundRequest, SeatingError> {
        if self.players > MAX_ENTRIES {
            return Err(SeatingError::TooManyEntries);
        }
        if let Some(entry) = self.wishes.entries().find(|&entry| entry >= self.players) {
            return Err(SeatingError::UnknownEntry { entry });
        }
        let request = RoundRequest {
            active: (0..self.players).collect(),
            rounds: Some(self.rounds),
            seed: self.seed,
            shapes: self.table_sizes.iter().map(|&size| Shape::solo(size)).collect::<Result<_, _>>()?,
            wishes: self.wishes.clone(),
            ..RoundRequest::default()
        };
        request.check()?;
        Ok(request)
    }
}

impl RoundRequest {
    /// Refuses a request that is past the limits or contradicts itself.
    pub(super) fn check(&self) -> Result<(), SeatingError> {
        let last = self.rounds.unwrap_or(MAX_ROUNDS);
        if !(1..=MAX_ROUNDS).contains(&last) {
            return Err(SeatingError::RoundsOutOfRange);
        }
        if self.history.len() >= last {
            return Err(SeatingError::PastLastRound { last });
        }
        Shape::check_list(&self.shapes)?;
        match self.pairing {
            Pairing::RoundRobin if self.shapes[0].size() != 2 => return Err(SeatingError::NeedsTwoSides),
            Pairing::Mixer if !self.shapes[0].has_partners() => return Err(SeatingError::NeedsPartners),
            _ => {}
        }
        self.wishes.check()?;
        check_distinct(self.active.iter().copied())?;
        self.history.iter().try_for_each(check_round)
    }
}

/// Refuses a round with a table that is too large, or with an entry that is out of range or listed twice.
pub(super) fn check_round(round: &Round) -> Result<(), SeatingError> {
    match round.tables.iter().find(|table| table.len() > MAX_TABLE_SIZE) {
        Some(table) => Err(SeatingError::TableSizeOutOfRange { size: table.len() }),
        None => check_distinct(round.entries()),
    }
}

/// Refuses an entry that is out of range or listed twice.
pub(super) fn check_distinct(entries: impl Iterator<Item = Entry>) -> Result<(), SeatingError> {
    let mut seen = vec![false; MAX_ENTRIES];
    for entry in entries {
        if std::mem::replace(seen.get_mut(entry).ok_or(SeatingError::TooManyEntries)?, true) {
            return Err(SeatingError::ListedTwice { entry });
        }
    }
    Ok(())
}
