//! Why a round cannot be seated.

use std::fmt;

use super::wishes::MAX_WISHES;
use super::{Entry, MAX_ENTRIES, MAX_ROUNDS, MAX_TABLE_SIZE};
use crate::text::{Language, Message, Param};

/// A refusal to seat. Tables count from 0 here, and from 1 in the message.
///
/// ```
/// use cardroom_core::tournament::seating::{PlanRequest, SeatingError, Wishes, plan};
///
/// let request = PlanRequest { players: 2, table_sizes: vec![3], rounds: 1, seed: 1, wishes: Wishes::default() };
/// let error = plan(&request).unwrap_err();
/// assert_eq!(error, SeatingError::TooFewEntries { entries: 2, needed: 3 });
/// assert_eq!(error.to_string(), "A table needs at least 3 entries, and this round has 2.");
/// assert!(error.is_conflict());
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SeatingError {
    /// There are fewer `entries` than the smallest table needs.
    TooFewEntries { entries: usize, needed: usize },
    /// There are more than [`MAX_ENTRIES`] players, or an entry's index is not below that.
    TooManyEntries,
    /// The night has no rounds, or more than [`MAX_ROUNDS`].
    RoundsOutOfRange,
    /// The night's `last` round has been seated already.
    PastLastRound { last: usize },
    /// The list of table sizes or shapes is empty.
    NoTableSizes,
    /// A table has fewer than two slots, or more than [`MAX_TABLE_SIZE`].
    TableSizeOutOfRange { size: usize },
    /// Two of the listed tables have the same size.
    TableSizeRepeated { size: usize },
    /// A wish names an entry that cannot exist.
    UnknownEntry { entry: Entry },
    /// An entry appears twice in one list of entries or in one round.
    ListedTwice { entry: Entry },
    /// A round robin was asked for, and the preferred table does not seat two entries.
    NeedsTwoSides,
    /// A mixer was asked for, and the preferred table has no partners.
    NeedsPartners,
    /// A round robin has no match left to play.
    EveryoneHasMet,
    /// More than 10,000 pairs are kept apart, or more than 10,000 entries are fixed.
    TooManyWishes,
    /// A pair to keep apart names the same entry twice.
    ApartFromItself { entry: Entry },
    /// An entry is fixed to two different tables.
    FixedTwice { entry: Entry },
    /// An entry is fixed to a `table` that a round of so many `tables` does not have.
    NoSuchTable { entry: Entry, table: usize, tables: usize },
    /// More entries are fixed to a table than it can seat.
    TableOverfull { table: usize },
    /// No seating was found that keeps two entries apart and meets the other wishes.
    CannotKeepApart { first: Entry, second: Entry },
    /// The number that advances from a knockout table is not from 1 to `most`.
    AdvanceOutOfRange { most: usize },
    /// The places given for a knockout round are not one for each slot of each table.
    PlacesDoNotFit,
    /// The knockout's final has been played.
    KnockoutDecided,
}

impl SeatingError {
    /// Returns the cause as a message that shows entries by their indexes.
    pub fn message(&self) -> Message {
        self.message_naming(|entry| entry.to_string())
    }

    /// Returns the cause as a message that shows entries by the names that `name` gives.
    ///
    /// ```
    /// use cardroom_core::text::Language;
    /// use cardroom_core::tournament::seating::SeatingError;
    ///
    /// let names = ["Anna", "Boris"];
    /// let message = SeatingError::FixedTwice { entry: 1 }.message_naming(|entry| names[entry].into());
    /// assert_eq!(message.words(Language::English), "Entry Boris is fixed to two different tables.");
    /// ```
    pub fn message_naming(&self, name: impl Fn(Entry) -> String) -> Message {
        let about = |key, entry| Message::new(key).with("entry", Param::from(name(entry)));
        match *self {
            Self::TooFewEntries { entries, needed } => {
                Message::new("seating-too-few-entries").with("entries", entries).with("needed", needed)
            }
            Self::TooManyEntries => Message::new("seating-too-many-entries").with("most", MAX_ENTRIES),
            Self::RoundsOutOfRange => Message::new("seating-rounds-out-of-range").with("most", MAX_ROUNDS),
            Self::PastLastRound { last } => Message::new("seating-past-last-round").with("last", last),
            Self::NoTableSizes => Message::new("seating-no-table-sizes"),
            Self::TableSizeOutOfRange { size } => {
                Message::new("seating-table-size-out-of-range").with("size", size).with("most", MAX_TABLE_SIZE)
            }
            Self::TableSizeRepeated { size } => Message::new("seating-table-size-repeated").with("size", size),
            Self::UnknownEntry { entry } => Message::new("seating-unknown-entry").with("entry", entry),
            Self::ListedTwice { entry } => about("seating-listed-twice", entry),
            Self::NeedsTwoSides => Message::new("seating-needs-two-sides"),
            Self::NeedsPartners => Message::new("seating-needs-partners"),
            Self::EveryoneHasMet => Message::new("seating-everyone-has-met"),
            Self::TooManyWishes => Message::new("seating-too-many-wishes").with("most", MAX_WISHES),
            Self::ApartFromItself { entry } => about("seating-apart-from-itself", entry),
            Self::FixedTwice { entry } => about("seating-fixed-twice", entry),
            Self::NoSuchTable { entry, table, tables } => {
                about("seating-no-such-table", entry).with("table", table.saturating_add(1)).with("tables", tables)
            }
            Self::TableOverfull { table } => {
                Message::new("seating-table-overfull").with("table", table.saturating_add(1))
            }
            Self::CannotKeepApart { first, second } => {
                about("seating-cannot-keep-apart", first).with("other", name(second))
            }
            Self::AdvanceOutOfRange { most } => Message::new("seating-advance-out-of-range").with("most", most),
            Self::PlacesDoNotFit => Message::new("seating-places-do-not-fit"),
            Self::KnockoutDecided => Message::new("seating-knockout-decided"),
        }
    }

    /// Returns whether the request is sound and it is the state of the night that stands in its way.
    pub fn is_conflict(&self) -> bool {
        matches!(
            self,
            Self::TooFewEntries { .. }
                | Self::PastLastRound { .. }
                | Self::EveryoneHasMet
                | Self::NoSuchTable { .. }
                | Self::TableOverfull { .. }
                | Self::CannotKeepApart { .. }
                | Self::KnockoutDecided
        )
    }
}

impl fmt::Display for SeatingError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.message().words(Language::English))
    }
}

impl std::error::Error for SeatingError {}
