//! The cards of a game where players draw from a stock and try to be rid of their hands.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Card, CardSet, DealCheck, FoolSummary, PerSeat, Shuffled, StillIn, Whereabouts, check_turn};
use crate::rules::tableau::{About, Place, Tableau, Zone};
use crate::rules::{Code, Refusal, Rng, Seat, Table, Viewer};

/// A hand for each seat, with room for the largest table of any shedding game.
pub type Hands = PerSeat<CardSet, 15>;

/// Every card that is not on the table, and who is still playing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shedding {
    pub hands: Hands,
    pub still_in: StillIn,
    pub discards: CardSet,
    /// The stock, with the next card to be drawn last.
    stock: Vec<Card>,
    /// Every card that has been face up.
    shown: CardSet,
}

impl Shedding {
    /// Begins with these hands, and a stock that is given top first.
    pub fn new(hands: Hands, stock: &[Card], move_limit: u16) -> Shedding {
        Shedding {
            still_in: StillIn::new(hands.seats(), move_limit),
            hands,
            discards: CardSet::EMPTY,
            stock: stock.iter().rev().copied().collect(),
            shown: CardSet::EMPTY,
        }
    }

    pub fn stock_size(&self) -> usize {
        self.stock.len()
    }

    /// Makes a new stock, top first, of cards that were on the table.
    pub fn restock(&mut self, cards: &[Card]) {
        self.stock.extend(cards.iter().rev());
        self.shown -= cards.iter().collect::<CardSet>();
    }

    /// Draws as far as the stock allows, and tells how many cards short it fell.
    pub fn draw(&mut self, seat: Seat, count: usize) -> usize {
        let drawn = count.min(self.stock.len());
        self.hands[seat] |= self.stock.drain(self.stock.len() - drawn..).collect::<CardSet>();
        count - drawn
    }

    pub fn refill(&mut self, seat: Seat, size: usize) {
        self.draw(seat, size.saturating_sub(self.hands[seat].len()));
    }

    /// Refills clockwise from the seat that opened a bout, but the defender last.
    pub fn refill_after_bout(&mut self, opener: Seat, defender: Seat, size: usize) {
        let seats = self.hands.seats();
        for seat in opener.previous(seats).round(seats).filter(|&seat| seat != defender).chain([defender]) {
            self.refill(seat, size);
        }
    }

    /// Takes cards out of a hand, face up.
    pub fn lay(&mut self, seat: Seat, cards: impl Into<CardSet>) {
        let cards = cards.into();
        self.hands[seat] -= cards;
        self.show(cards);
    }

    /// Notes that everyone has seen these cards.
    pub fn show(&mut self, cards: impl Into<CardSet>) {
        self.shown |= cards;
    }

    /// Puts out every seat that has no cards.
    pub fn drop_empty(&mut self) {
        self.still_in.drop_empty(&self.hands);
    }

    pub fn check_turn(&self, seat: Seat, turn: Seat) -> Result<(), Refusal> {
        self.still_in.check(seat)?;
        check_turn(seat, turn)
    }

    /// Returns the outcome in which the last seat left is the fool.
    pub fn fool(&self) -> FoolSummary {
        FoolSummary { fool: self.still_in.last() }
    }

    /// Lays out the hands and the stock, with the card that lies face up under it, and marks who has gone out.
    pub fn table(&self, viewer: Viewer, under_stock: Option<Card>) -> Tableau {
        let face_up = under_stock.filter(|card| self.stock.first() == Some(card));
        Tableau::of_hands(&self.hands, viewer)
            .zone(Zone::closed(Place::Stock, self.stock.len()).showing(face_up))
            .all_but(self.still_in.seats, self.hands.seats(), About::GoneOut)
    }

    /// Lays out a table as [`table`](Shedding::table) does, where the discards have left play.
    pub fn table_with_discards(&self, viewer: Viewer, under_stock: Option<Card>) -> Tableau {
        self.table(viewer, under_stock).zone(Zone::closed(Place::Discards, self.discards.len()))
    }

    /// Returns a pile that has the discards under its top card.
    pub fn pile_under(&self, top: Option<Card>) -> Zone {
        Zone::closed(Place::Pile, self.discards.len() + usize::from(top.is_some())).showing(top)
    }

    pub fn whereabouts(&self, on_table: impl IntoIterator<Item = Card>) -> Whereabouts {
        Whereabouts::hands(&self.hands).hidden(&self.stock).open(self.discards).open(on_table).shown(self.shown)
    }
}

/// The cards as dealt.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct TrumpDeal {
    /// The cards dealt, by seat.
    pub hands: Vec<Vec<Card>>,
    /// The card that sets trumps, and lies under the stock. If the hands take the whole pack, it is one of the dealer's
    /// cards.
    pub trump_card: Card,
    /// The undealt cards, top first, without the trump card.
    #[serde(default)]
    pub stock: Vec<Card>,
}

impl TrumpDeal {
    pub fn shuffle<O>(table: Table<O>, pack: CardSet, hand_size: usize, rng: &mut Rng) -> TrumpDeal {
        let mut pack = Shuffled::new(pack, rng);
        let hands = pack.hands(table.seats, |_| hand_size);
        let trump_card = pack.card().unwrap_or(hands[table.dealer.index()][0]);
        TrumpDeal { hands, trump_card, stock: pack.rest() }
    }

    pub fn check<O>(
        &self,
        table: Table<O>,
        pack: CardSet,
        hand_size: usize,
        move_limit: u16,
    ) -> Result<Shedding, Refusal> {
        let mut check = DealCheck::new(pack);
        let hands: Hands = check.hands("/hands", &self.hands, table.seats, |_| hand_size)?;
        let under_stock =
            if check.left().is_empty() { None } else { Some(check.card("/trump_card", self.trump_card)?) };
        if under_stock.is_none() && !hands[table.dealer].contains(self.trump_card) {
            let refusal = Code::BadDeal.because("trump-card-not-dealers").with("seat", table.dealer);
            return Err(refusal.under("/trump_card"));
        }
        check.rest("/stock", &self.stock)?;
        let mut cards = Shedding::new(hands, &self.stock, move_limit);
        cards.stock.splice(0..0, under_stock);
        cards.shown |= self.trump_card;
        Ok(cards)
    }
}
