//! The refusals that most games make.

use std::ops::RangeInclusive;

use super::{Card, CardSet};
use crate::rules::{Code, MAX_HANDS, Points, Refusal, Seat, Tally};
use crate::text::Message;

#[inline]
pub fn check_turn(seat: Seat, turn: Seat) -> Result<(), Refusal> {
    if seat == turn {
        Ok(())
    } else {
        Err(Code::OutOfTurn.because("not-your-turn").with("seat", seat).with("turn", turn))
    }
}

#[inline]
pub fn check_held(seat: Seat, hand: CardSet, cards: impl Into<CardSet>) -> Result<(), Refusal> {
    (cards.into() - hand).first().map_or(Ok(()), |card| Err(not_held(seat, card)))
}

fn not_held(seat: Seat, card: Card) -> Refusal {
    Code::CardNotHeld.because("card-not-held").with("seat", seat).with("card", card)
}

/// Refuses a move that does not belong now. The catalogue's `due` says what does, as a sentence.
#[cold]
pub fn wrong_phase(due: &'static str) -> Refusal {
    Code::WrongPhase.because("wrong-phase").with("due", Message::new(due))
}

/// Refuses a summary that no hand could end in, because of the field at `pointer`.
#[cold]
pub fn impossible(pointer: impl AsRef<str>, key: &'static str) -> Refusal {
    Code::ImpossibleSummary.because(key).under(pointer)
}

/// Checks a seat that a summary names.
pub fn check_seat(pointer: &str, seat: Seat, seats: u8) -> Result<(), Refusal> {
    if seat.0 < seats { Ok(()) } else { Err(impossible(pointer, "no-such-seat").with("seat", seat)) }
}

/// Checks that a list in a summary has an item for each seat or side.
pub fn check_length<T>(pointer: &str, list: &[T], length: impl Into<usize>) -> Result<(), Refusal> {
    match length.into() {
        length if length == list.len() => Ok(()),
        length => Err(impossible(pointer, "wrong-length").with("expected", length).with("found", list.len())),
    }
}

/// Checks that a summary's `tricks` add up to those of a hand.
pub fn check_tricks(tricks: impl Iterator<Item = u8>, expected: u8) -> Result<(), Refusal> {
    match tricks.map(usize::from).sum::<usize>() {
        found if found == usize::from(expected) => Ok(()),
        found => Err(impossible("/tricks", "tricks-do-not-add-up").with("expected", expected).with("found", found)),
    }
}

/// Returns a field that only some forms of a summary need, or refuses the summary for lacking it.
pub fn required<T>(field: &'static str, value: Option<T>) -> Result<T, Refusal> {
    value.ok_or_else(|| {
        Code::MissingDetail.because("json-missing-field").with("field", field).under(format!("/{field}"))
    })
}

/// Returns the deal of a record that cannot do without one, or refuses the record for lacking it.
pub fn required_deal<T>(deal: Option<T>) -> Result<T, Refusal> {
    deal.ok_or_else(|| Code::MissingDetail.because("deal-needed"))
}

/// Checks a number that a match is to begin with.
pub fn check_within(pointer: &str, number: impl Into<Points>, range: RangeInclusive<Points>) -> Result<(), Refusal> {
    if range.contains(&number.into()) {
        return Ok(());
    }
    Err(impossible(pointer, "form-out-of-range").with("least", *range.start()).with("most", *range.end()))
}

/// Refuses a value that a match is to begin with, unless it fits the totals, the options and the rest of the state.
pub fn check_fits(pointer: &str, fits: bool) -> Result<(), Refusal> {
    if fits { Ok(()) } else { Err(impossible(pointer, "start-impossible")) }
}

/// Checks the hands after which the seats went out, in a match that is taken up. The totals tell who is out, as
/// `opened` has it. Those hands then count as played, so that whoever goes out next ranks better.
pub fn take_up_exits(out_after: &[Option<u16>], opened: &[Option<u16>], tally: &mut Tally) -> Result<(), Refusal> {
    for (seat, (hand, by_totals)) in out_after.iter().zip(opened).enumerate() {
        let pointer = format!("/out_after/{seat}");
        check_fits(&pointer, hand.is_some() == by_totals.is_some())?;
        check_within(&pointer, hand.unwrap_or(0), 0..=MAX_HANDS as Points - 1)?;
        tally.begin_after(hand.unwrap_or(0));
    }
    Ok(())
}
