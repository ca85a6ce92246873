//! What is asked and answered, and the limits on it.

use serde::{Deserialize, Serialize};

use super::{SeatingError, Shape, Wishes};

pub const MAX_ENTRIES: usize = 10_000;
pub const MAX_ROUNDS: usize = 200;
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
    /// Everyone who was present.
    pub fn entries(&self) -> impl Iterator<Item = Entry> {
        self.tables.iter().flatten().chain(&self.byes).copied()
    }
}

/// A night for players numbered from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlanRequest {
    pub players: usize,
    /// Seats at a table, in order of preference.
    pub table_sizes: Vec<usize>,
    pub rounds: usize,
    pub seed: u64,
    pub wishes: Wishes,
}

/// The seating of a whole night.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    pub rounds: Vec<Round>,
    /// The sum, over all pairs, of meetings beyond the first.
    pub repeats: usize,
}

/// How [`next_round`](super::next_round) seats. A knockout has [its own type](super::Knockout).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pairing {
    /// By a plan for the whole night, repaired when entries come or go.
    #[default]
    Rotation,
    /// Neighbours in the standings, avoiding repeats.
    Swiss,
    /// Two entries a table, until everyone has met.
    RoundRobin,
    /// A new partner every round, and opponents spread evenly.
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
    pub seed: u64,
    /// In order of preference, and no two of one size.
    pub shapes: Vec<Shape>,
    pub wishes: Wishes,
}

impl PlanRequest {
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

pub(super) fn check_round(round: &Round) -> Result<(), SeatingError> {
    match round.tables.iter().find(|table| table.len() > MAX_TABLE_SIZE) {
        Some(table) => Err(SeatingError::TableSizeOutOfRange { size: table.len() }),
        None => check_distinct(round.entries()),
    }
}

pub(super) fn check_distinct(entries: impl Iterator<Item = Entry>) -> Result<(), SeatingError> {
    let mut seen = vec![false; MAX_ENTRIES];
    for entry in entries {
        if std::mem::replace(seen.get_mut(entry).ok_or(SeatingError::TooManyEntries)?, true) {
            return Err(SeatingError::ListedTwice { entry });
        }
    }
    Ok(())
}
