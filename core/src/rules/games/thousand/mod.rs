//! Thousand (Тысяча, Tysiąc), a game of bids, tricks and marriages for two to four.

mod cards;
mod forms;
mod hand;
mod moves;
mod options;
mod paper;
mod play;
mod sheet;
mod summary;
#[cfg(test)]
mod tests;
mod unseen;

pub use cards::Marriage;
pub use hand::Hand;
pub use moves::{Action, Context, Deal, View};
pub use options::{Barrel, BarrelFailure, Bolts, Concession, DealerScores, Options, Redeal, Rounding};
pub use sheet::Thousand;
pub use summary::Summary;

use crate::rules::parts::SeatSet;
use crate::rules::{Points, Seat, Table, Tally};

const FORCED_BID: u16 = 100;
const HIGHEST_BID: u16 = 300;
const GOLDEN_CONTRACT: u16 = 120;
const GOLDEN_HANDS: usize = 3;

/// Returns the seat that sits out, which is the dealer at a table of four.
fn sitting_out(table: Table<Options>) -> Option<Seat> {
    (table.seats == 4).then_some(table.dealer)
}

fn active(table: Table<Options>) -> SeatSet {
    let all = SeatSet::all(table.seats);
    sitting_out(table).map_or(all, |dealer| all.without(dealer))
}

fn tricks_in_a_hand(seats: u8) -> u8 {
    if seats == 2 { 10 } else { 8 }
}

fn talon_size(table: Table<Options>) -> usize {
    if table.seats == 2 { table.options.two_player_talon.into() } else { 3 }
}

fn hand_size(table: Table<Options>, seat: Seat) -> usize {
    match table.seats {
        2 => cards::PACK.len() / 2 - talon_size(table),
        _ if sitting_out(table) == Some(seat) => 0,
        _ => 7,
    }
}

impl Context {
    fn of(table: Table<Options>, tally: &Tally) -> Context {
        let floor = table.options.bidding_floor.unwrap_or(Points::MIN);
        Context {
            golden: table.options.golden_hands && tally.played() < GOLDEN_HANDS,
            must_pass: Seat::all(table.seats).filter(|&seat| tally.total(seat) < floor).collect(),
        }
    }
}
