//! The deal of a record that does not state it.

use super::Action;
use super::hand::Stock;
use super::options::Layout;
use crate::rules::parts::{Card, CardSet, PerSeat};
use crate::rules::{Move, Seat};

/// Works out the hands and the stock from the moves: each card belongs to the first seat that uses it. If the kitty is
/// not given, the declarer holds it from the start.
pub(super) fn deal(seats: u8, layout: &Layout, kitty: CardSet, moves: &[Move<Action>]) -> (PerSeat<CardSet>, Stock) {
    let mut hands = PerSeat::filled(seats, CardSet::EMPTY);
    let mut unclaimed = layout.pack - kitty;
    let mut plays = Vec::new();
    for made in moves {
        if plays.len() == layout.players.len() * layout.tricks() {
            break;
        }
        let Some(seat) = made.seat.filter(|&seat| layout.players.contains(seat)) else { continue };
        let used = match made.action {
            Action::Discard { cards } => cards,
            Action::Play { card } => plays.push_mut((seat, card)).1.into(),
            _ => continue,
        };
        hands[seat] |= used & unclaimed;
        unclaimed -= used;
    }
    if !layout.draws {
        return (hands, Stock::Dealt(Vec::new()));
    }
    let mut draws = Vec::new();
    for seat in Seat::all(seats) {
        let mut cards = arrivals(seat, hands[seat], &plays, layout.hand_size);
        draws.push(cards.split_off(layout.hand_size.min(cards.len())).into_iter().rev().collect());
        hands[seat] = cards.iter().flatten().collect();
    }
    (hands, Stock::BySeat(draws))
}

/// Returns an order in which one of two players could have come by their cards without a revoke, if there is one. In a
/// record that stops early, the cards that it does not show fill the gaps.
fn arrivals(seat: Seat, own: CardSet, plays: &[(Seat, Card)], hand_size: usize) -> Vec<Option<Card>> {
    // Each card in the order played, with the tricks that must pass before it is drawn.
    let mut waiting = Vec::new();
    let mut void_until = [0; 4];
    for (number, trick) in (1..).zip(plays.chunks(2)) {
        let led = trick[0].1.suit();
        for &(_, card) in trick.iter().filter(|&&(by, card)| by == seat && own.contains(card)) {
            waiting.push((card, void_until[card.suit() as usize]));
            if card.suit() != led {
                void_until[led as usize] = number;
            }
        }
    }
    let mut order = Vec::new();
    while !waiting.is_empty() {
        let tricks_played = (order.len() + 1).saturating_sub(hand_size);
        let next = waiting.iter().position(|&(_, after)| after <= tricks_played);
        let has_room = order.len() + waiting.len() < 2 * hand_size;
        order.push(if next.is_none() && has_room { None } else { Some(waiting.remove(next.unwrap_or(0)).0) });
    }
    order
}
