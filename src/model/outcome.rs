//! What a match counts as: its posted result where there is one, and its hands otherwise.

use serde::Serialize;
use utoipa::ToSchema;

use super::{Decisions, MatchTally};
use crate::rules::{Points, Side};

/// Totals and places, by side.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct Outcome {
    #[schema(value_type = Vec<i64>)]
    pub totals: Vec<Points>,
    #[schema(value_type = Vec<u32>)]
    pub places: Vec<u8>,
}

/// How a side's match ended, the best first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Ending {
    Played,
    Resigned,
    Forfeited,
}

impl Outcome {
    /// Returns the outcome that counts: the posted result where it speaks, and the hands elsewhere. A side that has
    /// resigned is last of those that played, unless the result gives places.
    pub fn of(tally: &MatchTally, decisions: &Decisions) -> Outcome {
        if !decisions.sets_places() {
            return Outcome::of_hands(tally);
        }
        let posted_totals = decisions.result.as_ref().and_then(|result| result.totals.as_ref());
        let posted_places = decisions.result.as_ref().and_then(|result| result.places.as_ref());
        let order = |side: usize| match (posted_places, posted_totals) {
            _ if decisions.forfeits(side) => (Ending::Forfeited, 0),
            (Some(places), _) => (Ending::Played, Points::from(places[side])),
            _ if decisions.resigned == Some(Side(side as u8)) => (Ending::Resigned, 0),
            // The rules may know better than the totals: in 200 the lower total can win.
            (None, Some(posted)) if *posted != tally.totals || tally.counted == 0 => {
                (Ending::Played, if tally.fewest_is_best { posted[side] } else { -posted[side] })
            }
            (None, _) => (Ending::Played, Points::from(tally.places[side])),
        };
        let totals = posted_totals.unwrap_or(&tally.totals).clone();
        let sides = 0..totals.len();
        let places =
            sides.clone().map(|own| 1 + sides.clone().filter(|&other| order(other) < order(own)).count() as u8);
        Outcome { places: places.collect(), totals }
    }

    /// Returns the totals that go into standings. Where neither a result nor a hand gives any, the sheet's starting
    /// totals would be a perfect round. The totals are then 0, or `None` where 0 would be perfect too.
    pub fn scored_totals(tally: &MatchTally, decisions: &Decisions, fewest_is_best: bool) -> Option<Vec<Points>> {
        match decisions.result.as_ref().and_then(|result| result.totals.as_ref()) {
            Some(posted) => Some(posted.clone()),
            None if tally.counted > 0 => Some(tally.totals.clone()),
            None => (!fewest_is_best).then(|| vec![0; tally.sides.len()]),
        }
    }

    fn of_hands(tally: &MatchTally) -> Outcome {
        Outcome { totals: tally.totals.clone(), places: tally.places.clone() }
    }
}
