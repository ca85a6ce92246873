//! Dealing a pack, and checking a deal that is handed in.

use arrayvec::ArrayVec;

use super::{Card, CardSet, PerSeat};
use crate::rules::{Code, Refusal, Rng, Seat};

/// A shuffled pack to deal from.
#[derive(Clone, Debug)]
pub struct Shuffled(ArrayVec<Card, 52>);

impl Shuffled {
    pub fn new(pack: CardSet, rng: &mut Rng) -> Shuffled {
        let mut cards: ArrayVec<Card, 52> = pack.iter().collect();
        rng.shuffle(&mut cards);
        Shuffled(cards)
    }

    pub fn card(&mut self) -> Option<Card> {
        self.0.pop()
    }

    /// Deals this many cards, or all that are left.
    pub fn take(&mut self, count: usize) -> Vec<Card> {
        let left = self.0.len().saturating_sub(count);
        let cards = self.0[left..].to_vec();
        self.0.truncate(left);
        cards
    }

    pub fn hands(&mut self, seats: u8, size: impl Fn(Seat) -> usize) -> Vec<Vec<Card>> {
        Seat::all(seats).map(|seat| self.take(size(seat))).collect()
    }

    pub fn rest(self) -> Vec<Card> {
        self.0.to_vec()
    }
}

/// Checks how many cards a hand or a pile is dealt.
pub fn check_pile_size(expected: usize, found: usize) -> Result<(), Refusal> {
    check_count("deal-wrong-size", expected, found)
}

/// Checks the length of any other list in a deal.
pub fn check_deal_length(expected: usize, found: usize) -> Result<(), Refusal> {
    check_count("wrong-length", expected, found)
}

fn check_count(key: &'static str, expected: usize, found: usize) -> Result<(), Refusal> {
    if expected == found {
        Ok(())
    } else {
        Err(Code::BadDeal.because(key).with("expected", expected).with("found", found))
    }
}

/// Ticks a deal's cards off against the pack. Each method takes the pointer of the field that it checks.
#[derive(Clone, Debug)]
pub struct DealCheck {
    pack: CardSet,
    left: CardSet,
}

impl DealCheck {
    pub fn new(pack: CardSet) -> DealCheck {
        DealCheck { pack, left: pack }
    }

    /// Returns the cards that have not been ticked off.
    pub fn left(&self) -> CardSet {
        self.left
    }

    pub fn card(&mut self, pointer: &str, card: Card) -> Result<Card, Refusal> {
        if self.left.remove(card) {
            return Ok(card);
        }
        let key = if self.pack.contains(card) { "deal-card-twice" } else { "card-not-in-pack" };
        Err(Code::BadDeal.because(key).with("card", card).under(pointer))
    }

    pub fn pile(&mut self, pointer: &str, cards: &[Card], size: usize) -> Result<CardSet, Refusal> {
        let before = self.left;
        for (index, &card) in cards.iter().enumerate() {
            self.card("", card).map_err(|refusal| refusal.under(format!("{pointer}/{index}")))?;
        }
        check_pile_size(size, cards.len()).map_err(|refusal| refusal.under(pointer))?;
        Ok(before - self.left)
    }

    /// Ticks off a pile that must hold all the cards that are left, such as a stock.
    pub fn rest(&mut self, pointer: &str, cards: &[Card]) -> Result<CardSet, Refusal> {
        self.pile(pointer, cards, self.left.len())
    }

    /// Ticks off a deal's `hands`, all of one size. If they are `optional` and left out, every hand is empty.
    pub fn hands_if_stated<const MOST: usize>(
        &mut self,
        hands: &[Vec<Card>],
        seats: u8,
        size: usize,
        optional: bool,
    ) -> Result<PerSeat<CardSet, MOST>, Refusal> {
        match hands {
            [] if optional => Ok(PerSeat::filled(seats, CardSet::EMPTY)),
            [] => Err(Code::MissingDetail.because("deal-needed").under("/hands")),
            _ => self.hands("/hands", hands, seats, |_| size),
        }
    }

    /// Ticks off a pile for each seat.
    pub fn hands<const MOST: usize>(
        &mut self,
        pointer: &str,
        hands: &[Vec<Card>],
        seats: u8,
        size: impl Fn(Seat) -> usize,
    ) -> Result<PerSeat<CardSet, MOST>, Refusal> {
        check_deal_length(seats.into(), hands.len()).map_err(|refusal| refusal.under(pointer))?;
        let mut checked = PerSeat::filled(seats, CardSet::EMPTY);
        for (seat, hand) in Seat::all(seats).zip(hands) {
            checked[seat] =
                self.pile("", hand, size(seat)).map_err(|refusal| refusal.under(format!("{pointer}/{}", seat.0)))?;
        }
        Ok(checked)
    }
}
