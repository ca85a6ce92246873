//! Deals in which a turned card sets trumps, and hands that a record leaves to be worked out.

use super::{Card, CardSet, PerSeat};
use crate::rules::{Code, Refusal, Seat};

/// Checks that the deal's `turned` is one of the dealer's cards.
pub fn check_turned(dealer: Seat, hand: CardSet, turned: Card) -> Result<(), Refusal> {
    if hand.contains(turned) {
        return Ok(());
    }
    Err(Code::BadDeal.because("turned-not-the-dealers").with("card", turned).with("seat", dealer).under("/turned"))
}

/// Gives each card that is `free` to the first seat that uses it, until that seat's hand is full.
pub fn fill_from_moves<const MOST: usize>(
    hands: &mut PerSeat<CardSet, MOST>,
    free: &mut CardSet,
    size: usize,
    used: impl Iterator<Item = (Option<Seat>, Card)>,
) {
    for (seat, card) in used {
        let Some(seat) = seat.filter(|seat| seat.0 < hands.seats()) else { continue };
        if hands[seat].len() < size && free.remove(card) {
            hands[seat] |= card;
        }
    }
}
