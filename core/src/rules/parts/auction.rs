//! An auction of rising bids, in which a pass is final.

use serde::Serialize;
use utoipa::ToSchema;

use super::SeatSet;
use crate::rules::{Code, Refusal, Seat};

/// The bid that stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct Bid {
    /// The seat that made the bid.
    pub seat: Seat,
    /// The points promised.
    pub amount: u16,
}

/// An auction in progress: who may speak, whose turn it is, and the bid that stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Auction {
    /// The seats that may still speak.
    pub bidders: SeatSet,
    pub turn: Seat,
    pub high: Option<Bid>,
    least: u16,
    step: u16,
}

impl Auction {
    /// Opens an auction in which the first bidder on the left of `after` speaks first. Bids are multiples of `step`,
    /// from `least` up.
    pub fn new(bidders: SeatSet, after: Seat, least: u16, step: u16) -> Auction {
        Auction { bidders, turn: bidders.after(after), high: None, least, step }
    }

    /// Tells whether nobody but the highest bidder is left to speak.
    pub fn is_over(&self) -> bool {
        self.high.map_or(self.bidders, |high| self.bidders.without(high.seat)).is_empty()
    }

    fn lowest(&self) -> u16 {
        self.high.map_or(self.least, |high| high.amount + self.step)
    }

    /// Returns every amount that would beat the bid that stands, up to `most`.
    pub fn amounts(&self, most: u16) -> impl Iterator<Item = u16> + use<> {
        (self.lowest()..most + 1).step_by(self.step.into())
    }

    /// Checks an amount against all but the most that may be bid, which each game words for itself.
    pub fn check(&self, amount: u16) -> Result<(), Refusal> {
        if amount < self.lowest() {
            return Err(Code::IllegalBid.because("bid-too-low").with("amount", amount).with("least", self.lowest()));
        }
        if !amount.is_multiple_of(self.step) {
            return Err(Code::IllegalBid.because("bid-off-step").with("amount", amount).with("step", self.step));
        }
        Ok(())
    }

    /// Makes a checked bid for the seat on turn.
    pub fn bid(&mut self, amount: u16) {
        self.high = Some(Bid { seat: self.turn, amount });
        self.turn = self.bidders.after(self.turn);
    }

    /// Takes the seat on turn out of the auction.
    pub fn pass(&mut self) {
        self.bidders.remove(self.turn);
        self.turn = self.bidders.after(self.turn);
    }
}
