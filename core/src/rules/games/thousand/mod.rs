//! Thousand (Тысяча, Tysiąc), a game of bids, tricks and marriages for two to four.

mod cards;
mod forms;
mod hand;
mod moves;
mod options;
mod paper;
mod play;
mod presets;
mod scoring;
mod sheet;
mod summary;
mod table;
#[cfg(test)]
mod tests;
mod topics;
mod unseen;

pub use cards::Marriage;
pub use hand::Hand;
pub use moves::{Action, Context, Deal, View};
pub use options::{
    Barrel, BarrelFailure, BidCeiling, Bolts, Concession, ConcessionCost, ConcessionShare, DealerScores, GoldenCount,
    JointMount, Options, Redeal, Rounding, SitsOut, TalonShown,
};
pub use sheet::Thousand;
pub use summary::Summary;

use crate::rules::parts::SeatSet;
use crate::rules::{Points, Seat, Table, Tally};

const FORCED_BID: u16 = 100;
const GOLDEN_CONTRACT: u16 = 120;

/// Returns the seat that sits out at a table of four.
fn sitting_out(table: Table<Options>) -> Option<Seat> {
    table.options.sits_out.offset(table.seats).map(|offset| Seat((table.dealer.0 + offset) % table.seats))
}

fn active(table: Table<Options>) -> SeatSet {
    let all = SeatSet::all(table.seats);
    sitting_out(table).map_or(all, |seat| all.without(seat))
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
    fn of(sheet: &Thousand, table: Table<Options>, tally: &Tally) -> Context {
        let floor = table.options.bidding_floor.unwrap_or(Points::MIN);
        let limit = table.options.concession_limit.unwrap_or(u16::MAX);
        Context {
            golden: table.options.is_golden(tally.played(), table.seats),
            must_pass: Seat::all(table.seats).filter(|&seat| tally.total(seat) < floor).collect(),
            must_play: Seat::all(table.seats).filter(|seat| sheet.seats[seat.index()].concessions >= limit).collect(),
        }
    }
}
