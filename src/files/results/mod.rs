//! A tournament's results, one row for each player in each round, read and written in the same columns.

pub(super) mod repeats;
mod write;

use chrono::NaiveDate;

pub use self::write::results_table;
use super::words::Term;
use super::{Person, Row};
use crate::model::Values;
use crate::tournament::Score;

/// What a file of results holds, in any shape.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Results {
    /// A league's nights, or a tournament's one.
    pub nights: Vec<Night>,
    pub values: Values,
    /// Whether the sheet's own places put the lowest total first.
    pub lowest_wins: bool,
    /// Whether the sheet has a cell for everyone in every round, so that a blank says that they missed it.
    pub states_absence: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Night {
    /// What the sheet calls the night.
    pub title: String,
    /// What knows the night again in a later sheet: its day or its title in any spelling, and its turn among any alike.
    pub key: (String, usize),
    pub day: Option<NaiveDate>,
    pub rows: Vec<Row<ResultRecord>>,
}

/// A choice that a cell states in one word.
pub(super) trait Keyword: strum::VariantArray + Copy + PartialEq {
    /// The term for each variant in turn.
    const TERMS: &'static [Term];

    fn term(self) -> Term {
        Self::TERMS[Self::VARIANTS.iter().position(|&variant| variant == self).unwrap_or(0)]
    }
}

/// One row of results. A fixed pair is named by either of its players.
#[derive(Clone, Debug, PartialEq)]
pub enum ResultRecord {
    Played(Played),
    Bye {
        round: u32,
        player: Person,
    },
    Adjustment {
        round: Option<u32>,
        player: Person,
        points: Score,
        reason: Option<String>,
        stage: Option<u32>,
    },
    /// A total in a round without tables.
    Score {
        round: u32,
        player: Person,
        total: Score,
    },
    /// An entry that is in a stage, and perhaps in one of its groups, from this round on. Both count from 1.
    InStage {
        round: u32,
        player: Person,
        stage: u32,
        group: Option<u32>,
    },
    Entry(Entered),
    /// Someone who is or was one of the own players of an entry whose players have changed.
    Member {
        from_round: u32,
        player: Person,
        /// One of the entry's present players.
        entry: Person,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Played {
    pub round: u32,
    pub table: u32,
    /// The seat's number as written. Files count from 0 or from 1, so only the order means anything.
    pub seat: Option<u32>,
    pub player: Person,
    /// The player whom a substitute stood in for.
    pub entry: Option<Person>,
    /// The player's total. A row of a finished table has one, unless it has a place or a forfeit.
    pub total: Option<i64>,
    pub place: Option<u32>,
    pub forfeit: bool,
    pub progress: ResultStatus,
    /// Whether the round is one of a knockout.
    pub knockout: bool,
    /// Whether the table plays for the places after a final, if the file says.
    pub consolation: Option<bool>,
    /// Whether the totals are spared the game's check of their sum, as those that come from hands are.
    pub any_sum: bool,
}

impl Played {
    /// Returns a player's row at a finished table, with no result yet.
    pub fn at(round: u32, table: u32, player: Person) -> Played {
        Played {
            round,
            table,
            seat: None,
            player,
            entry: None,
            total: None,
            place: None,
            forfeit: false,
            progress: ResultStatus::Finished,
            knockout: false,
            consolation: None,
            any_sum: false,
        }
    }
}

/// A row that enters a player who may have no result.
/// A side of three or more has a row for each partner of its first player.
#[derive(Clone, Debug, PartialEq)]
pub struct Entered {
    pub player: Person,
    pub partner: Option<Person>,
    pub attendance: Option<Attendance>,
    /// The entry's number, from which its lot is drawn.
    pub lot_number: Option<u32>,
    /// The tournament's seed, from which the entry's lot is drawn.
    pub lot_seed: Option<u64>,
    /// The entry's own name.
    pub name: Option<String>,
    pub team: Option<String>,
    pub ranked: Option<bool>,
}

impl Entered {
    /// Returns the row that only enters a player.
    pub fn of(player: Person) -> Entered {
        Entered {
            player,
            partner: None,
            attendance: None,
            lot_number: None,
            lot_seed: None,
            name: None,
            team: None,
            ranked: None,
        }
    }
}

/// How a table stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum ResultStatus {
    Finished,
    Open,
    Cancelled,
}

impl Keyword for ResultStatus {
    const TERMS: &'static [Term] = &[Term::Finished, Term::Open, Term::Cancelled];
}

/// Whether an entry is there to be seated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Attendance {
    Active,
    Away,
    Withdrawn,
    Waiting,
}

impl Keyword for Attendance {
    const TERMS: &'static [Term] = &[Term::Active, Term::Away, Term::Withdrawn, Term::Waiting];
}

impl ResultRecord {
    /// Returns everyone whom the row names.
    pub fn persons(&self) -> impl Iterator<Item = &Person> {
        let (player, other) = self.player_and_other();
        std::iter::once(player).chain(other)
    }

    /// Returns the player by whom the row names its entry.
    pub(super) fn entrant(&self) -> &Person {
        match self {
            ResultRecord::Played(Played { entry: Some(entry), .. }) | ResultRecord::Member { entry, .. } => entry,
            _ => self.player_and_other().0,
        }
    }

    /// Returns the people in the columns `player` and `entry`.
    fn player_and_other(&self) -> (&Person, Option<&Person>) {
        match self {
            ResultRecord::Played(played) => (&played.player, played.entry.as_ref()),
            ResultRecord::Entry(entered) => (&entered.player, entered.partner.as_ref()),
            ResultRecord::Member { player, entry, .. } => (player, Some(entry)),
            ResultRecord::Bye { player, .. }
            | ResultRecord::Adjustment { player, .. }
            | ResultRecord::Score { player, .. }
            | ResultRecord::InStage { player, .. } => (player, None),
        }
    }
}
