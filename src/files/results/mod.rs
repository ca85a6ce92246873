//! A tournament's results, one row for each player in each round, read and written in the same columns.

mod read;
mod write;

pub use self::read::read_results;
pub use self::write::results_table;
use super::fields::Keyword;
use super::{Column, Person};
use crate::tournament::Score;

const REQUIRED: &[Column] = &[Column::Round, Column::Table, Column::Player, Column::Score];

/// Words that stand in place of a table's number: the English one, the Russian one, and others.
const BYE: &[&str] = &["bye", "пропуск", "бай"];
const ADJUSTMENT: &[&str] = &["adjustment", "поправка"];
const ENTRY: &[&str] = &["entry", "заявка"];
const MEMBER: &[&str] = &["member", "состав"];
const NO_TABLE: &[&str] = &["none", "без стола"];
const STAGE: &[&str] = &["stage", "этап"];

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

/// How a table stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum ResultStatus {
    Finished,
    Open,
    Cancelled,
}

impl Keyword for ResultStatus {
    const WORDS: &'static [&'static str] = &["finished", "окончена", "open", "идёт", "cancelled", "отменена"];
}

/// Whether an entry is there to be seated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Attendance {
    Active,
    Away,
    Withdrawn,
}

impl Keyword for Attendance {
    const WORDS: &'static [&'static str] = &["active", "играет", "away", "не пришёл", "withdrawn", "снят"];
}

impl ResultRecord {
    /// Returns everyone whom the row names.
    pub fn persons(&self) -> impl Iterator<Item = &Person> {
        let (player, other) = self.player_and_other();
        std::iter::once(player).chain(other)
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
