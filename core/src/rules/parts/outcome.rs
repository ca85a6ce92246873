//! Scoring where a hand ends in a list of winners, who get a point each, or of losers, who get a penalty each.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{SeatSet, check_seat_list};
use crate::rules::form::{Ask, HandForm};
use crate::rules::{Refusal, Seat, Tally};

/// How a hand ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Winners {
    /// The seats that won. Empty for a draw.
    pub winners: Vec<Seat>,
}

/// How a hand ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Losers {
    /// The seats that lost. Empty for a draw, in a game that has draws.
    pub losers: Vec<Seat>,
}

impl Winners {
    pub const REASONS: &[&str] = &["won_the_hand"];

    pub fn forms(most: u8, ask: &Ask) -> Vec<HandForm> {
        vec![ask.played([ask.seat_list("winners", most).or_nobody("form-draw")])]
    }

    pub fn of(seats: SeatSet) -> Winners {
        Winners { winners: seats.iter().collect() }
    }

    /// Scores at most `most` winners, in a match of `hands` hands or else one for each seat.
    pub fn score(&self, most: u8, hands: Option<u16>, tally: &mut Tally) -> Result<(), Refusal> {
        score("/winners", "won_the_hand", &self.winners, 0..=most.into(), hands, tally)
    }
}

impl Losers {
    pub const REASONS: &[&str] = &["lost_the_hand"];

    pub fn forms(count: RangeInclusive<usize>, ask: &Ask) -> Vec<HandForm> {
        let losers = ask.seat_list("losers", *count.end());
        vec![ask.played([if count.contains(&0) { losers.or_nobody("form-draw") } else { losers }])]
    }

    pub fn of(seats: impl IntoIterator<Item = Seat>) -> Losers {
        Losers { losers: seats.into_iter().collect() }
    }

    /// Scores `count` losers, in a match of `hands` hands or else one for each seat.
    pub fn score(&self, count: RangeInclusive<usize>, hands: Option<u16>, tally: &mut Tally) -> Result<(), Refusal> {
        score("/losers", "lost_the_hand", &self.losers, count, hands, tally)
    }
}

fn score(
    pointer: &str,
    reason: &'static str,
    listed: &[Seat],
    count: RangeInclusive<usize>,
    hands: Option<u16>,
    tally: &mut Tally,
) -> Result<(), Refusal> {
    let seats = tally.totals().len() as u8;
    for seat in check_seat_list(pointer, listed, seats, count)?.iter() {
        tally.add(seat, reason, 1);
    }
    tally.finish_after(hands.unwrap_or(seats.into()));
    Ok(())
}

/// Declares the `Options` of a game of winners or losers whose hands can loop: its own fields with their defaults, then
/// `hands` and `move_limit`. serde cannot flatten a shared struct into one that refuses unknown fields.
macro_rules! looping_options {
    ($($(#[$($attribute:tt)*])* $field:ident: $kind:ident = $default:expr,)*) => {
        /// The rules of a match.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize, utoipa::ToSchema)]
        #[serde(deny_unknown_fields)]
        pub struct Options {
            $($(#[$($attribute)*])* pub $field: $kind,)*
            /// How many hands a match lasts. If null, as many as there are players.
            #[schema(minimum = 1, maximum = 1000)]
            pub hands: Option<u16>,
            /// A hand that is still going after this many moves is drawn.
            #[schema(minimum = 1, maximum = 20000)]
            pub move_limit: u16,
        }

        impl Default for Options {
            fn default() -> Options {
                Options { $($field: $default,)* hands: None, move_limit: 5000 }
            }
        }
    };
}
pub(crate) use looping_options;
