//! A game as it is scored, in its own types.

use std::ops::RangeInclusive;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Best, Code, Points, Refusal, Seat, Tally};

/// A type that crosses the JSON boundary both ways.
pub trait Wire: Clone + Serialize + DeserializeOwned + ToSchema + Send + Sync + 'static {}

impl<T: Clone + Serialize + DeserializeOwned + ToSchema + Send + Sync + 'static> Wire for T {}

/// Who plays one hand, and under what rules. The seat count suits the options, and the dealer is one of the seats.
#[derive(Debug)]
pub struct Table<'a, Options> {
    pub seats: u8,
    pub dealer: Seat,
    pub options: &'a Options,
}

impl<Options> Clone for Table<'_, Options> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<Options> Copy for Table<'_, Options> {}

impl<Options> Table<'_, Options> {
    /// The seat on the dealer's left.
    pub fn eldest(&self) -> Seat {
        self.dealer.next(self.seats)
    }

    /// Every seat from the eldest to the dealer.
    pub fn order(&self) -> impl DoubleEndedIterator<Item = Seat> + Clone + use<Options> {
        self.dealer.round(self.seats)
    }
}

/// A penalty that is a line of its own on the sheet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Fine {
    /// Who pays.
    pub seat: Seat,
    /// What the seat is fined for.
    pub reason: String,
}

/// A game's scoring. The implementing type is what its sheet keeps besides totals: the sheet's `state`.
pub trait Game: Wire {
    const ID: &'static str;
    /// From the fewest players to the most that some choice of options allows.
    const SEATS: RangeInclusive<u8>;
    /// The numbers among those that no options allow.
    const NEVER_SEATS: &'static [u8] = &[];
    /// The reasons that a seat can be fined for.
    const FINES: &'static [&'static str] = &[];

    /// A `minimum` or `maximum` in the schema of a field is enforced.
    type Options: Wire + Default;
    /// The least about a hand that decides its score.
    type Summary: Wire;

    fn seats() -> impl Iterator<Item = u8> {
        Self::SEATS.filter(|seats| !Self::NEVER_SEATS.contains(seats))
    }

    fn presets() -> Vec<(&'static str, Self::Options)> {
        Vec::new()
    }

    /// Refuses options that cannot be used, alone or together. The pointer is into the options.
    fn check_options(_options: &Self::Options) -> Result<(), Refusal> {
        Ok(())
    }

    /// Whether these options suit a number of players from [`seats`](Game::seats).
    fn allows(_options: &Self::Options, _seats: u8) -> bool {
        true
    }

    /// The nearest number that the options allow is used.
    fn usual_seats(_options: &Self::Options) -> u8 {
        4
    }

    /// The seats of each side.
    fn sides(_options: &Self::Options, seats: u8) -> Vec<Vec<Seat>> {
        Tally::partnerships(seats, seats)
    }

    fn best(_options: &Self::Options) -> Best {
        Best::Highest
    }

    /// What each side has before the first hand, unless the match states its own totals.
    fn starting_total(_options: &Self::Options) -> Points {
        0
    }

    /// The state before the first hand. The tally holds the starting totals, and the last seat is to deal.
    fn open(table: Table<Self::Options>, tally: &mut Tally) -> Result<Self, Refusal>;

    /// Checks a summary and writes it on the tally. After a refusal, whose pointer is into the summary, the caller
    /// throws away both `self` and the tally.
    fn score(&mut self, table: Table<Self::Options>, summary: &Self::Summary, tally: &mut Tally)
    -> Result<(), Refusal>;

    /// Further checks on a summary that [`score`](Game::score) has accepted, with the sheet as it was before the hand.
    /// A stored hand is spared them, so any check that a release did not make belongs here.
    fn check_new(&self, _table: Table<Self::Options>, _summary: &Self::Summary, _tally: &Tally) -> Result<(), Refusal> {
        Ok(())
    }

    /// As [`score`](Game::score), for a seat of the table and one of [`FINES`](Game::FINES).
    fn fine(&mut self, _table: Table<Self::Options>, _fine: &Fine, _tally: &mut Tally) -> Result<(), Refusal> {
        Err(Code::InvalidRequest.because("no-fines"))
    }

    /// In a game for counters, those left on the table between hands. With the totals they add up to nothing.
    fn counters(&self, _options: &Self::Options, _seats: u8) -> Option<Points> {
        None
    }
}
