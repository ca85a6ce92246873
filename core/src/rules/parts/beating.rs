//! Which card beats which, and the bout in which attacks are beaten one by one.

use serde::Serialize;
use utoipa::ToSchema;

use super::{Card, CardSet, Suit};
use crate::rules::{Code, Refusal, Seat};

/// The rule that a card beats a lower one of its suit, and a trump beats any other suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Beating {
    pub trump: Suit,
    /// The cards that nothing beats.
    pub unbeatable: CardSet,
}

impl Beating {
    pub const fn new(trump: Suit) -> Beating {
        Beating { trump, unbeatable: CardSet::EMPTY }
    }

    /// Returns every card that beats this one.
    pub fn over(self, card: Card) -> CardSet {
        match card.suit() {
            _ if self.unbeatable.contains(card) => CardSet::EMPTY,
            suit if suit == self.trump => CardSet::above(card),
            _ => CardSet::above(card) | CardSet::suit(self.trump),
        }
    }

    pub fn check(self, card: Card, on: Card) -> Result<(), Refusal> {
        if self.over(on).contains(card) {
            return Ok(());
        }
        let key = if self.unbeatable.contains(on) { "beat-unbeatable" } else { "beat-too-weak" };
        Err(Code::IllegalCard.because(key).with("card", card).with("on", on).with("trump", self.trump))
    }
}

/// A card that the defender faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct Attack {
    /// The attacking card.
    pub card: Card,
    /// The card that beat the attack, or null while it is unbeaten.
    pub beaten_by: Option<Card>,
}

impl Attack {
    /// Returns the attacking card, and then the one that beat it.
    pub fn cards(&self) -> impl Iterator<Item = Card> + use<> {
        [self.card].into_iter().chain(self.beaten_by)
    }
}

/// The last bout that was completed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LastBout {
    /// Its number in the hand, or 0 before the first.
    pub number: u16,
    pub attacks: Vec<Attack>,
    pub defender: Seat,
    pub is_picked_up: bool,
}

/// The attacks on the table, and the cards that have beaten them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bout {
    attacks: Vec<Attack>,
    cards: CardSet,
    unbeaten: CardSet,
    last: LastBout,
}

impl Bout {
    /// Returns the attacks in the order played.
    pub fn attacks(&self) -> &[Attack] {
        &self.attacks
    }

    pub fn last(&self) -> &LastBout {
        &self.last
    }

    pub fn is_empty(&self) -> bool {
        self.attacks.is_empty()
    }

    /// Returns every card on the table, attacking and beating alike.
    pub fn cards(&self) -> CardSet {
        self.cards
    }

    pub fn unbeaten(&self) -> CardSet {
        self.unbeaten
    }

    pub fn attack(&mut self, card: Card) {
        self.attacks.push(Attack { card, beaten_by: None });
        self.cards |= card;
        self.unbeaten |= card;
    }

    /// Pairs each card of a hand with each attack that it would beat.
    pub fn defences(&self, beating: Beating, hand: CardSet) -> impl Iterator<Item = (Card, Card)> {
        self.unbeaten.iter().flat_map(move |on| (hand & beating.over(on)).iter().map(move |card| (card, on)))
    }

    /// Beats the attack `on` with `card`. A refusal changes nothing.
    pub fn beat(&mut self, beating: Beating, card: Card, on: Card) -> Result<(), Refusal> {
        let open = self.attacks.iter_mut().find(|attack| attack.card == on && attack.beaten_by.is_none());
        let attack = open.ok_or_else(|| Code::IllegalMove.because("beat-no-such-attack").with("on", on))?;
        beating.check(card, on)?;
        attack.beaten_by = Some(card);
        self.cards |= card;
        self.unbeaten -= on;
        Ok(())
    }

    /// Empties the table, and gives all that was on it.
    pub fn clear(&mut self, defender: Seat, is_picked_up: bool) -> CardSet {
        // The two lists change places, so that no bout allocates.
        let spare = std::mem::take(&mut self.last.attacks);
        let attacks = std::mem::replace(&mut self.attacks, spare);
        self.last = LastBout { number: self.last.number + 1, attacks, defender, is_picked_up };
        self.attacks.clear();
        self.unbeaten = CardSet::EMPTY;
        std::mem::take(&mut self.cards)
    }
}
