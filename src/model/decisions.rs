//! What people decide about a match, as against what its hands say.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::rules::{Points, Seat, Side};

/// A result handed in on paper, as it was given.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct PostedResult {
    /// The posted totals, by side.
    #[schema(value_type = Option<Vec<i64>>)]
    pub totals: Option<Vec<Points>>,
    /// The posted places, by side, counting from 1.
    #[schema(value_type = Option<Vec<u32>>)]
    pub places: Option<Vec<u8>>,
    /// The sides that forfeited.
    pub forfeit: Vec<Side>,
}

impl PostedResult {
    /// Returns the sum of the totals, if it has any. Those beside a forfeit follow a club's own rule, and have none.
    pub fn sum(&self) -> Option<Points> {
        self.totals.as_ref().filter(|_| self.forfeit.is_empty()).map(|totals| totals.iter().sum())
    }

    /// Returns whether the result places a side that played above one with a better total. Some games do that, and so
    /// does a slip.
    pub fn places_defy_totals(&self, fewest_is_best: bool) -> bool {
        let Some((totals, places)) = self.totals.as_ref().zip(self.places.as_ref()) else { return false };
        let played = || (0..totals.len()).filter(|&side| !self.forfeit.contains(&Side(side as u8)));
        let is_better = |a: usize, b: usize| if fewest_is_best { totals[a] < totals[b] } else { totals[a] > totals[b] };
        played().any(|a| played().any(|b| is_better(a, b) && places[a] > places[b]))
    }
}

/// Whether a finished match's result has been vouched for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ConfirmationStatus {
    /// The result counts as it is, and its table may still correct it.
    #[default]
    NotNeeded,
    /// The table's own result does not count until it is confirmed.
    Pending,
    /// The result has been confirmed, or is the organiser's own, so tokens cannot change it.
    Confirmed,
}

/// What has been decided about one match.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "StoredDecisions", into = "StoredDecisions")]
pub struct Decisions {
    pub result: Option<PostedResult>,
    /// Whether the match was ended as it stood.
    pub ended: bool,
    pub cancelled: bool,
    /// Whether `played_at` is the match's own rather than its tournament's.
    pub own_time: bool,
    pub confirmation: ConfirmationStatus,
    /// The seat whose move ended the match.
    pub handed_in_by: Option<Seat>,
    /// Whether the next hand has been dealt, and is being played move by move.
    pub in_play: bool,
    /// Whether the match is kept out of the ratings.
    pub unrated: bool,
    /// Whether a player has made a token for a guest's seat. They may have seen its cards, so the match stays unrated.
    pub lent_seat: bool,
    /// The side that gave up, which ends the match and places it last.
    pub resigned: Option<Side>,
    /// The number of the hand that was put back to paper, so that its table cannot deal it again.
    pub on_paper: Option<i32>,
}

impl Decisions {
    /// Returns whether the places rest on more than the hands: on a result, or on a resignation.
    pub fn sets_places(&self) -> bool {
        self.result.is_some() || self.resigned.is_some()
    }

    pub fn forfeits(&self, side: usize) -> bool {
        self.result.iter().flat_map(|result| &result.forfeit).any(|it| it.index() == side)
    }

    /// Lets a result that is waiting count without being confirmed.
    pub fn waive_confirmation(&mut self) {
        if self.confirmation == ConfirmationStatus::Pending {
            self.confirmation = ConfirmationStatus::NotNeeded;
        }
    }
}

/// The released format, which has the confirmation as two flags that are never both set.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct StoredDecisions {
    result: Option<PostedResult>,
    ended: bool,
    cancelled: bool,
    own_time: bool,
    unconfirmed: bool,
    confirmed: bool,
    handed_in_by: Option<Seat>,
    in_play: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    unrated: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    lent_seat: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    resigned: Option<Side>,
    #[serde(skip_serializing_if = "Option::is_none")]
    on_paper: Option<i32>,
}

impl From<StoredDecisions> for Decisions {
    fn from(stored: StoredDecisions) -> Decisions {
        Decisions {
            result: stored.result,
            ended: stored.ended,
            cancelled: stored.cancelled,
            own_time: stored.own_time,
            confirmation: match (stored.confirmed, stored.unconfirmed) {
                (true, _) => ConfirmationStatus::Confirmed,
                (false, true) => ConfirmationStatus::Pending,
                (false, false) => ConfirmationStatus::NotNeeded,
            },
            handed_in_by: stored.handed_in_by,
            in_play: stored.in_play,
            unrated: stored.unrated,
            lent_seat: stored.lent_seat,
            resigned: stored.resigned,
            on_paper: stored.on_paper,
        }
    }
}

impl From<Decisions> for StoredDecisions {
    fn from(decisions: Decisions) -> StoredDecisions {
        StoredDecisions {
            result: decisions.result,
            ended: decisions.ended,
            cancelled: decisions.cancelled,
            own_time: decisions.own_time,
            unconfirmed: decisions.confirmation == ConfirmationStatus::Pending,
            confirmed: decisions.confirmation == ConfirmationStatus::Confirmed,
            handed_in_by: decisions.handed_in_by,
            in_play: decisions.in_play,
            unrated: decisions.unrated,
            lent_seat: decisions.lent_seat,
            resigned: decisions.resigned,
            on_paper: decisions.on_paper,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_confirmation_is_stored_as_the_release_stored_it() {
        for (flags, expected) in [
            (r#""unconfirmed":false,"confirmed":false"#, ConfirmationStatus::NotNeeded),
            (r#""unconfirmed":true,"confirmed":false"#, ConfirmationStatus::Pending),
            (r#""unconfirmed":false,"confirmed":true"#, ConfirmationStatus::Confirmed),
        ] {
            let decisions: Decisions = serde_json::from_str(&format!("{{{flags}}}")).unwrap();
            assert_eq!(decisions.confirmation, expected);
            assert!(serde_json::to_string(&decisions).unwrap().contains(flags));
        }
    }
}
