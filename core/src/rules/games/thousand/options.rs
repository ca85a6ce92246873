//! The points on which clubs differ.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;
use utoipa::ToSchema;

use crate::rules::{Code, Refusal};

/// The rules of a match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Options {
    /// The step between bids, which are multiples of it: 5 or 10.
    #[schema(minimum = 5, maximum = 10, multiple_of = 5)]
    pub bid_step: u16,
    /// What the points of everyone but the declarer are rounded to. With `ten`, a 5 goes up.
    pub rounding: Rounding,
    /// The declarer's points are rounded too, before they are compared with the contract.
    pub round_declarer: bool,
    /// A seat that cannot follow suit must play a trump.
    pub must_trump: bool,
    /// A seat must head the trick if one of its legal cards can.
    pub must_overtake: bool,
    /// The declarer may announce a marriage on the first lead.
    pub first_lead_marriage: bool,
    /// Four aces are a marriage worth 200, which leaves trumps as they are.
    pub ace_marriage: bool,
    /// What happens from `barrel_at` up. With `lock`, a seat scores only as declarer, with no cap and no tries.
    pub barrel: Barrel,
    /// The total at which the barrel or the lock begins.
    #[schema(minimum = 100, maximum = 1000000000)]
    pub barrel_at: i64,
    /// How many hands a seat has to win from the barrel.
    #[schema(minimum = 1, maximum = 100)]
    pub barrel_tries: u8,
    /// What it costs to fall or be knocked off the barrel.
    #[schema(minimum = 5, maximum = 1000)]
    pub barrel_fine: u16,
    /// The least contract that wins from the barrel. It must also reach the target.
    #[schema(minimum = 100, maximum = 300)]
    pub barrel_contract: u16,
    /// A contract lost on the barrel only uses a try (`stay`), or is charged and brings the seat down (`fall`).
    pub barrel_failure: BarrelFailure,
    /// A declarer who reaches the target wins without going on the barrel.
    pub barrel_skip: bool,
    /// Several seats may be on the barrel at once.
    pub barrel_shared: bool,
    /// Being knocked off the barrel counts towards the three falls.
    pub knock_off_counts: bool,
    /// Which hands without a trick count towards a fine. With `consecutive`, a trick clears them.
    pub bolts: Bolts,
    /// With `bomb`, conceding is free, and a seat's first one gives the defenders nothing.
    pub concession: Concession,
    /// A total of exactly 555 becomes 0.
    pub dump_at_555: bool,
    /// A seat may bid up to 120 without looking. If that bid wins, the hand counts double.
    pub blind_bids: bool,
    /// In the first three hands the seat after the dealer plays 120, doubled, with no auction.
    pub golden_hands: bool,
    /// A seat whose total is below this number must pass.
    #[schema(minimum = -1000000000, maximum = 1000000000)]
    pub bidding_floor: Option<i64>,
    /// The grounds on which a seat may ask for a new deal.
    pub redeals: Vec<Redeal>,
    /// What the fourth player gets for the talon, besides a marriage in it: its card points, or 40 or 50 an ace.
    pub dealer_scores: DealerScores,
    /// The size of each talon with two players. With 2, the declarer discards two cards and gives none.
    #[schema(minimum = 2, maximum = 3)]
    pub two_player_talon: u8,
    /// The total that wins.
    #[schema(minimum = 100, maximum = 1000000000)]
    pub target: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Rounding {
    None,
    Five,
    Ten,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[expect(clippy::enum_variant_names, reason = "the option and its value have one name")]
pub enum Barrel {
    Barrel,
    Lock,
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum BarrelFailure {
    Stay,
    Fall,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Bolts {
    Total,
    Consecutive,
    Off,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Concession {
    Pay,
    Bomb,
    Off,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Redeal {
    FourNines,
    ThreeNines,
    WeakHand,
    WeakTalon,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub enum DealerScores {
    #[serde(rename = "talon_points")]
    TalonPoints,
    #[serde(rename = "aces_40")]
    Aces40,
    #[serde(rename = "aces_50")]
    Aces50,
}

impl Rounding {
    pub(super) fn unit(self) -> u16 {
        match self {
            Rounding::None => 1,
            Rounding::Five => 5,
            Rounding::Ten => 10,
        }
    }

    pub(super) fn apply(self, points: u16) -> u16 {
        points.saturating_add(self.unit() / 2) / self.unit() * self.unit()
    }
}

impl Redeal {
    pub(super) const ALL: [Redeal; 4] = [Redeal::FourNines, Redeal::ThreeNines, Redeal::WeakHand, Redeal::WeakTalon];
}

/// The default options are the preset `classic`.
impl Default for Options {
    fn default() -> Options {
        Options {
            bid_step: 5,
            rounding: Rounding::None,
            round_declarer: false,
            must_trump: true,
            must_overtake: false,
            first_lead_marriage: false,
            ace_marriage: false,
            barrel: Barrel::Barrel,
            barrel_at: 880,
            barrel_tries: 3,
            barrel_fine: 120,
            barrel_contract: 125,
            barrel_failure: BarrelFailure::Stay,
            barrel_skip: false,
            barrel_shared: false,
            knock_off_counts: false,
            bolts: Bolts::Total,
            concession: Concession::Pay,
            dump_at_555: false,
            blind_bids: false,
            golden_hands: false,
            bidding_floor: None,
            redeals: Redeal::ALL.to_vec(),
            dealer_scores: DealerScores::TalonPoints,
            two_player_talon: 3,
            target: 1000,
        }
    }
}

impl Options {
    pub fn russian() -> Options {
        Options {
            rounding: Rounding::Five,
            barrel_contract: 120,
            barrel_failure: BarrelFailure::Fall,
            barrel_skip: true,
            dump_at_555: true,
            ..Options::default()
        }
    }

    pub fn polish() -> Options {
        Options {
            bid_step: 10,
            rounding: Rounding::Ten,
            must_overtake: true,
            first_lead_marriage: true,
            barrel: Barrel::Lock,
            barrel_at: 800,
            bolts: Bolts::Off,
            concession: Concession::Bomb,
            redeals: vec![Redeal::FourNines],
            dealer_scores: DealerScores::Aces50,
            two_player_talon: 2,
            ..Options::default()
        }
    }

    pub(super) fn check(&self) -> Result<(), Refusal> {
        if ![5, 10].contains(&self.bid_step) {
            return Err(Code::InvalidOptions.because("thousand-bid-step").under("/bid_step"));
        }
        if self.barrel == Barrel::Barrel && self.barrel_at >= self.target {
            return Err(Code::InvalidOptions.because("thousand-barrel-past-target").under("/barrel_at"));
        }
        if Redeal::ALL.iter().any(|reason| self.redeals.iter().filter(|&listed| listed == reason).count() > 1) {
            return Err(Code::InvalidOptions.because("thousand-redeal-twice").under("/redeals"));
        }
        Ok(())
    }

    /// Returns the least bid that wins from the barrel without doubling, if any does.
    pub(super) fn winning_bid(&self) -> Option<u16> {
        let to_go = u16::try_from(self.target - self.barrel_at).ok().filter(|_| self.barrel == Barrel::Barrel)?;
        to_go.max(self.barrel_contract).checked_next_multiple_of(self.bid_step)
    }

    /// Returns whether the declarer's card points and marriages make the contract.
    pub(super) fn makes(&self, taken: u16, contract: u16) -> bool {
        contract <= if self.round_declarer { self.rounding.apply(taken) } else { taken }
    }
}
