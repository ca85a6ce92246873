//! The deal of a record that does not state the hands.

use super::cards::PACK;
use super::hand::Dealt;
use super::{Action, Options, hand_size, talon_size};
use crate::rules::parts::{CardSet, PerSeat};
use crate::rules::{Move, Table};

/// Works out a deal from the moves: each card goes to the first seat that uses it and has room for it. If the talon is
/// not given, the declarer is taken to hold its cards from the start, which allows every bid that some talon would.
pub(super) fn deal(table: Table<Options>, talons: [CardSet; 2], moves: &[Move<Action>]) -> Dealt {
    let exchange = moves.iter().find(|made| matches!(made.action, Action::Give { .. } | Action::Discard { .. }));
    let talon_holder = exchange.and_then(|made| made.seat).filter(|_| talons[0].is_empty());
    let room = |seat| hand_size(table, seat) + if Some(seat) == talon_holder { talon_size(table) } else { 0 };
    let mut hands = PerSeat::filled(table.seats, CardSet::EMPTY);
    let mut unplaced = PACK - talons[0] - talons[1];
    for made in moves {
        if let Action::Give { card, .. } | Action::Discard { card } | Action::Play { card, .. } = made.action
            && let Some(seat) = made.seat.filter(|&seat| seat.0 < table.seats && hands[seat].len() < room(seat))
            && unplaced.remove(card)
        {
            hands[seat] |= card;
        }
    }
    Dealt { hands, talons, unplaced }
}
