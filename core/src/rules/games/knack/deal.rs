//! The deal, and the cards that the seats draw.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Action, MOST_CHANGED};
use crate::rules::parts::three_tricks::{HAND_SIZE, Hands};
use crate::rules::parts::{Card, CardSet, DealCheck, PerSeat, Shuffled, fill_from_moves};
use crate::rules::{Code, Move, Refusal, Rng, Seat};

pub(super) const PACK: CardSet = CardSet::pack(36);

/// The cards as dealt. A record of a whole hand needs only `turned`.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Deal {
    /// Three cards for each seat.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub hands: Vec<Vec<Card>>,
    /// The card that sets trumps. It is in nobody's hand.
    pub turned: Card,
    /// The other cards, top first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub stock: Vec<Card>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Stock {
    /// The cards, top first. There are enough for every seat to change two.
    Stated(Vec<Card>),
    /// What each seat must have drawn, since its record has it play those cards.
    Inferred(Hands),
}

impl Stock {
    pub fn draw(&mut self, seat: Seat, count: usize) -> CardSet {
        match self {
            Stock::Stated(cards) => cards.drain(..count).collect(),
            Stock::Inferred(drawn) => std::mem::take(&mut drawn[seat]).iter().take(count).collect(),
        }
    }

    pub fn cards(&self) -> CardSet {
        match self {
            Stock::Stated(cards) => cards.iter().collect(),
            Stock::Inferred(drawn) => drawn.iter().copied().collect(),
        }
    }
}

impl Deal {
    pub(super) fn random(seats: u8, rng: &mut Rng) -> Deal {
        let mut pack = Shuffled::new(PACK, rng);
        Deal { hands: pack.hands(seats, |_| HAND_SIZE), turned: pack.take(1)[0], stock: pack.rest() }
    }

    /// Checks the deal. With a record, whatever the deal leaves out is worked out from the moves.
    pub(super) fn check(&self, seats: u8, record: Option<&[Move<Action>]>) -> Result<(Hands, Stock), Refusal> {
        let mut check = DealCheck::new(PACK);
        let mut hands = check.hands_if_stated(&self.hands, seats, HAND_SIZE, record.is_some())?;
        check.card("/turned", self.turned)?;
        if !self.stock.is_empty() {
            check.pile("/stock", &self.stock, PACK.len() - 1 - HAND_SIZE * usize::from(seats))?;
        } else if record.is_none() {
            return Err(Code::MissingDetail.because("deal-needed").under("/stock"));
        }
        let used = record.into_iter().flatten().flat_map(|made| {
            let cards = match made.action {
                Action::Exchange { cards } => cards,
                Action::Play { card } | Action::PlayFaceDown { card } => card.into(),
                Action::Knock | Action::Fold => CardSet::EMPTY,
            };
            cards.iter().map(|card| (made.seat, card))
        });
        let mut free = check.left();
        fill_from_moves(&mut hands, &mut free, HAND_SIZE, used.clone());
        let mut drawn = PerSeat::filled(seats, CardSet::EMPTY);
        fill_from_moves(&mut drawn, &mut free, MOST_CHANGED, used);
        Ok((hands, if self.stock.is_empty() { Stock::Inferred(drawn) } else { Stock::Stated(self.stock.clone()) }))
    }
}
