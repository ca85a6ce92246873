//! Giveaway (Poddavki): aces and kings claim cards from the opponent, and the first to run out of cards wins.

#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::rules::form::{Ask, HandForm};
use crate::rules::parts::{
    CardSet, DealCheck, PileDeal, PileHand, Piles, PilesView, Played, Rank, SeatSet, Shuffled, Turning, Winners,
    check_deal_length, listed_number, looping_options,
};
use crate::rules::tableau::{About, Place, Tableau, Zone};
use crate::rules::{Game, Reach, Refusal, Rng, Seat, Table, Tally};

const SEATS: u8 = 2;

listed_number!(Pack: 32, 36, 52);

looping_options! {
    /// How many cards each player's pack has.
    pack: Pack = Pack(36),
    /// Whether running out of cards wins (`shed`) or loses (`collect`).
    goal: Goal = Goal::Shed,
    /// An ace or a king that is paid cancels the claim, and makes one for the payer.
    counter: bool = false,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Goal {
    Shed,
    Collect,
}

/// The sheet keeps nothing besides totals.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Giveaway {}

impl Game for Giveaway {
    const ID: &'static str = "giveaway";
    const SEATS: RangeInclusive<u8> = SEATS..=SEATS;
    const REASONS: &'static [&'static str] = Winners::REASONS;

    type Options = Options;
    type Summary = Winners;

    fn forms(&self, _: &Options, ask: &Ask) -> Vec<HandForm> {
        Winners::forms(1, ask)
    }

    fn reach(options: &Options, seats: u8) -> Reach {
        Reach::one_a_hand(options.hands, seats)
    }

    fn open(_: Table<Options>, _: &mut Tally) -> Result<Giveaway, Refusal> {
        Ok(Giveaway {})
    }

    fn score(&mut self, table: Table<Options>, summary: &Winners, tally: &mut Tally) -> Result<(), Refusal> {
        summary.score(1, table.options.hands, tally)
    }
}

/// Cards that the opponent must pay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
struct Claim {
    /// The seat that played the ace or the king.
    seat: Seat,
    /// How many cards are still to be paid.
    owed: u8,
}

/// The table, which looks the same to everyone.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct View {
    /// The claim that is being paid.
    claim: Option<Claim>,
    /// The piles and the heap.
    table: PilesView,
}

/// A hand in play.
pub type Hand = PileHand<Claiming>;

/// The claim that is open, if any, and the rules that settle it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Claiming {
    options: Options,
    claim: Option<Claim>,
}

impl Turning for Claiming {
    type Game = Giveaway;
    type View = View;

    fn pack(table: Table<Options>) -> CardSet {
        CardSet::pack(table.options.pack.0)
    }

    fn shuffle(table: Table<Options>, rng: &mut Rng) -> PileDeal {
        let pack = CardSet::pack(table.options.pack.0);
        PileDeal { hands: Seat::all(SEATS).map(|_| Shuffled::new(pack, rng).rest()).collect() }
    }

    fn begin(table: Table<Options>, deal: &PileDeal) -> Result<(Claiming, Piles), Refusal> {
        check_deal_length(SEATS.into(), deal.hands.len()).map_err(|refusal| refusal.under("/hands"))?;
        for (index, pile) in deal.hands.iter().enumerate() {
            DealCheck::new(CardSet::pack(table.options.pack.0)).rest(&format!("/hands/{index}"), pile)?;
        }
        let piles = Piles::new(deal, table.eldest(), table.options.move_limit);
        Ok((Claiming { options: *table.options, claim: None }, piles))
    }

    fn play(&mut self, piles: &mut Piles) {
        let seat = piles.turn;
        let opponent = piles.turn.next(SEATS);
        let may_claim = self.claim.is_none() || self.options.counter;
        let claimed = match piles.turn_up().map(|played| played.card.rank()) {
            Some(Rank::Ace) if may_claim => Some(3),
            Some(Rank::King) if may_claim => Some(2),
            _ => None,
        };
        match (claimed, &mut self.claim) {
            (None, Some(Claim { owed: 1, .. })) => {
                self.claim = None;
                piles.gather(opponent);
            }
            (None, Some(claim)) => claim.owed -= 1,
            _ => {
                self.claim = claimed.map(|owed| Claim { seat, owed });
                piles.turn = opponent;
            }
        }
        let has_run_out = |&seat: &Seat| piles.is_empty(seat) && self.claim.is_none_or(|claim| claim.seat != seat);
        if let Some(seat) = Seat::all(SEATS).find(has_run_out) {
            piles.winners = SeatSet::of(if self.options.goal == Goal::Shed { seat } else { seat.next(SEATS) });
        }
    }

    fn view(&self, table: PilesView) -> View {
        View { claim: self.claim, table }
    }

    fn table(&self, table: Tableau, heap: &[Played]) -> Tableau {
        let cards = Vec::from_iter(heap.iter().map(|played| played.card));
        let owed = self.claim.map(|claim| About::Owes.seat(claim.seat.next(SEATS)).value(claim.owed));
        table.zone(Zone::topped(Place::Pile, &cards, 4)).facts(owed)
    }
}
