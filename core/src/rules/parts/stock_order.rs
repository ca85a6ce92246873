//! A stock that a record need only state as far as it was used.

use super::{Card, DealCheck};
use crate::rules::{Code, Refusal};

/// A stock of a known size, and the order of its top cards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StockOrder {
    stated: Vec<Card>,
    size: usize,
    taken: usize,
}

impl StockOrder {
    /// Makes a stock of `size` cards. `stated` has been checked, and holds at most that many.
    pub fn new(stated: &[Card], size: usize) -> StockOrder {
        StockOrder { stated: stated.to_vec(), size, taken: 0 }
    }

    /// Makes a stock of all that the deal has left of the pack, and checks the cards that are stated.
    pub fn rest(mut check: DealCheck, pointer: &str, stated: &[Card]) -> Result<StockOrder, Refusal> {
        let size = check.left().len();
        check.pile(pointer, stated, stated.len())?;
        Ok(StockOrder::new(stated, size))
    }

    pub fn left(&self) -> usize {
        self.size - self.taken
    }

    /// Returns the card under `depth` others, or refuses if the deal does not state it.
    pub fn peek(&self, depth: usize) -> Result<Card, Refusal> {
        let unknown = || Code::MissingDetail.because("stock-not-stated").with("needed", self.taken + depth + 1);
        self.stated.get(self.taken + depth).copied().ok_or_else(unknown)
    }

    /// Takes the top card. A refusal changes nothing.
    pub fn take(&mut self) -> Result<Card, Refusal> {
        let card = self.peek(0)?;
        self.taken += 1;
        Ok(card)
    }

    /// Takes two cards, or neither.
    pub fn take_pair(&mut self) -> Result<[Card; 2], Refusal> {
        let pair = [self.peek(0)?, self.peek(1)?];
        self.taken += 2;
        Ok(pair)
    }

    /// Returns the cards that have been taken, in order.
    pub fn taken(&self) -> &[Card] {
        &self.stated[..self.taken]
    }

    /// Returns the stated cards that are still in the stock.
    pub fn waiting(&self) -> &[Card] {
        &self.stated[self.taken..]
    }
}
