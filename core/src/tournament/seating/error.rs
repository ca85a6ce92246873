//! Why a round cannot be seated.

use std::fmt;

use super::wishes::MAX_WISHES;
use super::{Entry, MAX_ENTRIES, MAX_ROUNDS, MAX_TABLE_SIZE};
use crate::text::{Language, Message, Param};

/// A refusal to seat. Tables count from 0 here, and from 1 in the message.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SeatingError {
    TooFewEntries { entries: usize, needed: usize },
    TooManyEntries,
    RoundsOutOfRange,
    PastLastRound { last: usize },
    NoTableSizes,
    TableSizeOutOfRange { size: usize },
    TableSizeRepeated { size: usize },
    UnknownEntry { entry: Entry },
    ListedTwice { entry: Entry },
    NeedsTwoSides,
    NeedsPartners,
    EveryoneHasMet,
    TooManyWishes,
    ApartFromItself { entry: Entry },
    FixedTwice { entry: Entry },
    NoSuchTable { entry: Entry, table: usize, tables: usize },
    TableOverfull { table: usize },
    CannotKeepApart { first: Entry, second: Entry },
    AdvanceOutOfRange { most: usize },
    PlacesDoNotFit,
    KnockoutDecided,
}

impl SeatingError {
    /// The cause, with entries shown by their indexes.
    pub fn message(&self) -> Message {
        self.message_naming(|entry| entry.to_string())
    }

    /// The cause, with entries shown by name.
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

    /// Whether the request is sound and it is the state of the night that stands in its way.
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
