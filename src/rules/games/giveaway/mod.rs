//! Giveaway (Poddavki): aces and kings claim cards from the opponent, and the first to run out of cards wins.

#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::rules::parts::{
    CardSet, DealCheck, PileAction, PileDeal, Piles, PilesView, Rank, SeatSet, Shuffled, Whereabouts, Winners,
    listed_number, looping_options,
};
use crate::rules::{Code, Game, Legal, Play, Refusal, Rng, Seat, Table, Tally, Viewer};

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

    type Options = Options;
    type Summary = Winners;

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
    /// Who played the ace or the king.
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
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hand {
    options: Options,
    piles: Piles,
    claim: Option<Claim>,
}

impl Hand {
    fn play(&mut self) {
        let (seat, opponent) = (self.piles.turn, self.piles.turn.next(SEATS));
        let may_claim = self.claim.is_none() || self.options.counter;
        let claimed = match self.piles.turn_up().map(|played| played.card.rank()) {
            Some(Rank::Ace) if may_claim => Some(3),
            Some(Rank::King) if may_claim => Some(2),
            _ => None,
        };
        match (claimed, &mut self.claim) {
            (None, Some(Claim { owed: 1, .. })) => {
                self.claim = None;
                self.piles.gather(opponent);
            }
            (None, Some(claim)) => claim.owed -= 1,
            _ => {
                self.claim = claimed.map(|owed| Claim { seat, owed });
                self.piles.turn = opponent;
            }
        }
        let has_run_out = |&seat: &Seat| self.piles.is_empty(seat) && self.claim.is_none_or(|claim| claim.seat != seat);
        if let Some(seat) = Seat::all(SEATS).find(has_run_out) {
            self.piles.winners = SeatSet::of(if self.options.goal == Goal::Shed { seat } else { seat.next(SEATS) });
        }
    }
}

impl Play for Hand {
    type Game = Giveaway;
    type Context = ();
    type Deal = PileDeal;
    type Action = PileAction;
    type View = View;

    fn context(_: &Giveaway, _: Table<Options>, _: &Tally) {}

    fn shuffle(table: Table<Options>, (): &(), rng: &mut Rng) -> PileDeal {
        PileDeal {
            hands: Seat::all(SEATS).map(|_| Shuffled::new(CardSet::pack(table.options.pack.0), rng).rest()).collect(),
        }
    }

    fn begin(table: Table<Options>, (): &(), deal: &PileDeal) -> Result<Hand, Refusal> {
        if deal.hands.len() != usize::from(SEATS) {
            let refusal = Code::BadDeal.because("wrong-length").with("expected", SEATS).with("found", deal.hands.len());
            return Err(refusal.under("/hands"));
        }
        for (index, pile) in deal.hands.iter().enumerate() {
            DealCheck::new(CardSet::pack(table.options.pack.0)).rest(&format!("/hands/{index}"), pile)?;
        }
        let piles = Piles::new(deal, table.eldest(), table.options.move_limit);
        Ok(Hand { options: *table.options, piles, claim: None })
    }

    fn is_over(&self) -> bool {
        self.piles.is_over()
    }

    fn legal(&self, legal: &mut Legal<PileAction>) {
        self.piles.list(legal);
    }

    fn apply(&mut self, seat: Seat, action: &PileAction) -> Result<(), Refusal> {
        self.piles.check(seat, action).map(|()| self.play())
    }

    fn apply_chance(&mut self, action: &PileAction) -> Result<(), Refusal> {
        Piles::check_play_out(action)?;
        while !self.is_over() {
            self.play();
        }
        Ok(())
    }

    fn weight(&self, action: &PileAction) -> usize {
        action.weight()
    }

    fn summary(&self) -> Result<Winners, Refusal> {
        Ok(self.piles.summary())
    }

    fn view(&self, _: Viewer) -> View {
        View { claim: self.claim, table: self.piles.view() }
    }

    fn cards(&self) -> Whereabouts {
        self.piles.cards()
    }
}
