//! Tricks: what may be played to one, and who wins it.

use arrayvec::ArrayVec;
use serde::Serialize;
use utoipa::ToSchema;

use super::{Card, CardSet, Rank, Suit, check_held};
use crate::rules::{Code, Refusal, Seat};

/// The order of the cards within a suit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ranking([CardSet; 13]);

impl Ranking {
    pub const NATURAL: Ranking = Ranking::new(&Rank::ALL);
    pub const ACE_TEN: Ranking = {
        use Rank::*;
        Ranking::new(&[Ace, Ten, King, Queen, Jack, Nine, Eight, Seven, Six, Five, Four, Three, Two])
    };

    /// Makes a ranking from the ranks, highest first.
    pub const fn new(ranks: &[Rank]) -> Ranking {
        let mut higher = [CardSet::EMPTY; 13];
        let mut index = 1;
        while index < ranks.len() {
            let last = ranks[index - 1];
            higher[ranks[index].below_ace() as usize] = higher[last.below_ace() as usize].union(CardSet::rank(last));
            index += 1;
        }
        Ranking(higher)
    }

    /// Returns the higher cards of this card's suit, and every trump if it is not one.
    #[inline]
    pub fn beating(&self, card: Card, trump: Option<Suit>) -> CardSet {
        let higher = self.0[card.rank().below_ace() as usize].in_suit(card.suit());
        trump.filter(|&trump| trump != card.suit()).map_or(higher, |trump| higher | CardSet::suit(trump))
    }
}

/// What a seat must play if it can, in this order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Duty {
    /// Whether a seat must play the suit led.
    pub follow: bool,
    /// Whether a seat must trump when it holds none of the suit led.
    pub trump: bool,
    /// When a seat must head the trick, with one of the cards that are otherwise legal.
    pub overtake: Overtake,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Overtake {
    #[default]
    Never,
    /// The duty holds only for a card of the suit led.
    InSuit,
    Always,
}

impl Overtake {
    pub fn always_if(binds: bool) -> Overtake {
        if binds { Overtake::Always } else { Overtake::Never }
    }
}

impl Duty {
    pub const FOLLOW: Duty = Duty { follow: true, trump: false, overtake: Overtake::Never };
}

/// A card on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct Played {
    /// The seat that played the card.
    pub seat: Seat,
    /// The card that was played.
    pub card: Card,
}

/// The last trick that was completed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Gathered {
    /// Its number in the hand, or 0 before the first.
    pub number: u16,
    pub cards: ArrayVec<Played, 12>,
    /// The seat that won it, unless it was tied.
    pub winner: Option<Seat>,
}

impl Gathered {
    /// Notes the next trick in place of this one.
    #[inline]
    pub fn note(&mut self, cards: &[Played], winner: Option<Seat>) {
        *self = Gathered { number: self.number + 1, cards: cards.iter().copied().collect(), winner };
    }
}

/// The trick on the table, of at most twelve cards. Trumps outlast it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trick {
    pub trump: Option<Suit>,
    ranking: &'static Ranking,
    duty: Duty,
    played: ArrayVec<Played, 12>,
    best: Option<Played>,
    last: Gathered,
}

impl Trick {
    pub fn new(ranking: &'static Ranking, duty: Duty, trump: Option<Suit>) -> Trick {
        Trick { trump, ranking, duty, played: ArrayVec::new(), best: None, last: Gathered::default() }
    }

    /// Returns the cards of the trick, from the lead on.
    pub fn played(&self) -> &[Played] {
        &self.played
    }

    pub fn last(&self) -> &Gathered {
        &self.last
    }

    /// Forgets the cards of the last trick, since they have been dealt again.
    pub fn forget_last(&mut self) {
        self.last.cards.clear();
    }

    pub fn is_empty(&self) -> bool {
        self.played.is_empty()
    }

    #[inline]
    pub fn cards(&self) -> CardSet {
        self.played.iter().map(|played| played.card).collect()
    }

    #[inline]
    pub fn led(&self) -> Option<Suit> {
        self.played.first().map(|lead| lead.card.suit())
    }

    #[inline]
    pub fn playable(&self, hand: CardSet) -> CardSet {
        let (Some(led), Some(best)) = (self.led(), self.best) else { return hand };
        let narrow = |cards: CardSet, bound: bool, to: CardSet| {
            if bound && !(cards & to).is_empty() { cards & to } else { cards }
        };
        let cards = narrow(hand, self.duty.follow, CardSet::suit(led));
        let trumps = self.trump.map_or(CardSet::EMPTY, CardSet::suit);
        let cards = narrow(cards, self.duty.trump && hand.in_suit(led).is_empty(), trumps);
        match self.duty.overtake {
            Overtake::Never => cards,
            Overtake::InSuit => narrow(cards, true, self.ranking.beating(best.card, self.trump).in_suit(led)),
            Overtake::Always => narrow(cards, true, self.ranking.beating(best.card, self.trump)),
        }
    }

    /// Checks that a seat holds a card and may play it.
    #[inline]
    pub fn check(&self, seat: Seat, hand: CardSet, card: Card) -> Result<(), Refusal> {
        check_held(seat, hand, card)?;
        if self.playable(hand).contains(card) { Ok(()) } else { Err(self.broken_duty(hand, card).with("seat", seat)) }
    }

    #[cold]
    fn broken_duty(&self, hand: CardSet, card: Card) -> Refusal {
        let held = |suit: Option<Suit>| suit.filter(|&suit| !hand.in_suit(suit).is_empty());
        match (held(self.led()), held(self.trump)) {
            (Some(led), _) if self.duty.follow && led != card.suit() => {
                Code::MustFollowSuit.because("must-follow-suit").with("suit", led)
            }
            (None, Some(trump)) if self.duty.trump && trump != card.suit() => {
                Code::MustTrump.because("must-trump").with("suit", trump)
            }
            _ => Code::MustOvertake.because("must-overtake"),
        }
    }

    #[inline]
    pub fn play(&mut self, seat: Seat, card: Card) {
        self.played.push(Played { seat, card });
        if self.best.is_none_or(|best| self.ranking.beating(best.card, self.trump).contains(card)) {
            self.best = Some(Played { seat, card });
        }
    }

    /// Once the trick has `size` cards, clears it and gives its winner and its cards.
    #[inline]
    pub fn gather(&mut self, size: usize) -> Option<(Seat, CardSet)> {
        let winner = self.best.take_if(|_| self.played.len() >= size)?.seat;
        let cards = self.cards();
        self.last.note(&self.played, Some(winner));
        self.played.clear();
        Some((winner, cards))
    }
}
