//! Dealing from several packs, or laying out the punters' books.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{HAND_SIZE, Layout, Options};
use crate::rules::parts::{Card, CardSet, Rank, StockOrder, Suit, check_deal_length, check_pile_size};
use crate::rules::{Code, Refusal, Rng, Seat, Table};

/// The cards as dealt.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Deal {
    /// The cards of each seat: 13 for a punter and none for the banker. With `book` they may be left out.
    #[serde(default)]
    pub hands: Vec<Vec<Card>>,
    /// The talon, top first. The cards that were never turned may be left out.
    pub talon: Vec<Card>,
}

impl Deal {
    pub(super) fn shuffled(table: Table<Options>, rng: &mut Rng) -> Deal {
        let mut talon = CardSet::pack(52).to_vec().repeat(table.options.packs(table.seats));
        rng.shuffle(&mut talon);
        let mut dealt = |seat| talon.split_off(talon.len() - dealt_to(seat, table));
        let spades = Rank::ALL.map(|rank| Card::new(rank, Suit::Spades));
        let hands = match table.options.layout {
            Layout::Dealt => Seat::all(table.seats).map(&mut dealt).collect(),
            Layout::Book => Seat::all(table.seats).map(|seat| spades[..dealt_to(seat, table)].to_vec()).collect(),
        };
        Deal { hands, talon }
    }

    /// Checks the deal, and returns the hands and the talon. Books that are left out are empty.
    pub(super) fn checked(&self, table: Table<Options>) -> Result<(Vec<Vec<Card>>, StockOrder), Refusal> {
        let is_book = table.options.layout == Layout::Book;
        let hands =
            if is_book && self.hands.is_empty() { vec![Vec::new(); table.seats.into()] } else { self.hands.clone() };
        check_deal_length(table.seats.into(), hands.len()).map_err(|refusal| refusal.under("/hands"))?;
        let mut packs = vec![CardSet::pack(52); table.options.packs(table.seats)];
        for (seat, hand) in Seat::all(table.seats).zip(&self.hands) {
            let checked = check_pile_size(dealt_to(seat, table), hand.len())
                .and_then(|()| if is_book { check_book(hand) } else { tick_off(&mut packs, hand) });
            checked.map_err(|refusal| refusal.under(format!("/hands/{}", seat.0)))?;
        }
        tick_off(&mut packs, &self.talon).map_err(|refusal| refusal.under("/talon"))?;
        Ok((hands, StockOrder::new(&self.talon, table.options.talon_size(table.seats))))
    }
}

fn dealt_to(seat: Seat, table: Table<Options>) -> usize {
    if seat == table.dealer { 0 } else { HAND_SIZE }
}

fn check_book(book: &[Card]) -> Result<(), Refusal> {
    let repeats = |&index: &usize| book[..index].iter().any(|earlier| earlier.rank() == book[index].rank());
    (0..book.len())
        .find(repeats)
        .map_or(Ok(()), |index| Err(Code::BadDeal.because("basset-book").under(format!("/{index}"))))
}

fn tick_off(packs: &mut [CardSet], cards: &[Card]) -> Result<(), Refusal> {
    for (index, &card) in cards.iter().enumerate() {
        if !packs.iter_mut().any(|pack| pack.remove(card)) {
            let refusal = Code::BadDeal.because("basset-surplus-copy").with("card", card).with("packs", packs.len());
            return Err(refusal.under(format!("/{index}")));
        }
    }
    Ok(())
}
