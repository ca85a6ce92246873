//! Known odds and counts, worked out by playing the games through their public rules. See `docs/odds.md`.

mod banks;
mod counts;
mod goose;
mod shut_the_box;

use crate::rules::{Legal, Move, Play, Seat, Table, make_move};

/// Returns a table at which the last seat deals.
fn table<Options>(seats: u8, options: &Options) -> Table<'_, Options> {
    Table { seats, dealer: Seat(seats - 1), options }
}

fn legal<P: Play>(hand: &P) -> Vec<Move<P::Action>> {
    let mut legal = Legal::default();
    legal.list(hand);
    legal.moves().to_vec()
}

/// Returns the hand after a seat's move.
fn after<P: Play>(hand: &P, seat: Seat, action: P::Action) -> P {
    let mut hand = hand.clone();
    make_move(&mut hand, seat.0 + 1, &Move { seat: Some(seat), action }).unwrap();
    hand
}
