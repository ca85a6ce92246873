//! Bets against a banker, who is the hand's dealer.

use super::{check_seat, impossible};
use crate::rules::{Code, Points, Refusal, Rng, Seat, Table, Tally};

/// The most counters on one bet.
pub const MAX_STAKE: u32 = 1_000_000;

/// A bet that has been decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settled {
    punter: Seat,
    stake: u32,
    reason: &'static str,
    gain: Points,
}

impl Settled {
    pub fn won(punter: Seat, stake: u32, times: u32) -> Settled {
        Settled { punter, stake, reason: "bet_won", gain: Points::from(stake) * Points::from(times) }
    }

    pub fn lost(punter: Seat, stake: u32) -> Settled {
        Settled { punter, stake, reason: "bet_lost", gain: -Points::from(stake) }
    }

    /// Settles a bet that loses half its stake. An odd counter goes to the bank.
    pub fn half_lost(punter: Seat, stake: u32) -> Settled {
        Settled { punter, stake, reason: "bet_half_lost", gain: -Points::from(stake.div_ceil(2)) }
    }

    pub fn returned(punter: Seat, stake: u32) -> Settled {
        Settled { punter, stake, reason: "bet_returned", gain: 0 }
    }
}

impl Tally {
    /// Writes each bet, and what they come to for the banker, who keeps the bank unless it `rotates`.
    pub fn settle_with_bank(&mut self, banker: Seat, bets: &[Settled], rotates: bool) {
        for bet in bets {
            self.add(bet.punter, bet.reason, bet.gain).with("stake", bet.stake);
        }
        if !bets.is_empty() {
            self.add(banker, "bank_result", -bets.iter().map(|bet| bet.gain).sum::<Points>());
        }
        if !rotates {
            self.deal_next(banker);
        }
    }
}

/// Checks the `seat` and `amount` of a summary's bet. The pointer is into the bet.
pub fn check_bet<Options>(
    table: Table<Options>,
    seat: Seat,
    amount: u32,
    least: u32,
    most: u32,
) -> Result<(), Refusal> {
    check_seat("/seat", seat, table.seats)?;
    if seat == table.dealer {
        return Err(impossible("/seat", "banker-cannot-bet").with("seat", seat));
    }
    check_summary_stake("/amount", amount, least, most)
}

/// Checks that a stake in a summary is from `least` to `most`.
pub fn check_summary_stake(pointer: &str, amount: u32, least: u32, most: u32) -> Result<(), Refusal> {
    check_stake(amount, least, most)
        .map_err(|refusal| Refusal { code: Code::ImpossibleSummary, ..refusal }.under(pointer))
}

/// Checks that the stake of a move is from `least` to `most`.
pub fn check_stake(amount: u32, least: u32, most: u32) -> Result<(), Refusal> {
    let refusal = match amount {
        _ if (least..=most).contains(&amount) => return Ok(()),
        _ if least == most => Code::IllegalBid.because("stake-is-fixed"),
        _ => Code::IllegalBid.because("stake-out-of-range").with("least", least),
    };
    Err(refusal.with("amount", amount).with("most", most))
}

/// Draws a stake for random play, small enough that a long match stays within the limit on totals.
pub fn modest_stake(least: u32, most: u32, rng: &mut Rng) -> u32 {
    least + rng.below((most - least).min(9) as usize + 1) as u32
}
