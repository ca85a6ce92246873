//! How far a match can go, so that a slip in a typed total can be questioned, and a form stops at the last hand.

use std::ops::RangeInclusive;

use super::{MAX_TOTAL, Points, Side};
use crate::text::Message;

/// What a match can hardly go beyond. It errs on the wide side, since a doubt costs someone an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reach {
    /// The least and the most that one hand adds to a total.
    per_hand: RangeInclusive<Points>,
    /// The most hands that the options allow.
    hands: Option<u16>,
    totals: RangeInclusive<Points>,
    /// What all the changes in totals add up to.
    sum: Option<RangeInclusive<Points>>,
    /// The most that one hand adds to all totals together.
    shared: Option<Points>,
}

/// Why some totals are probably mistyped.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Doubt {
    /// The side whose total is out of reach, or `None` if the totals do not fit together.
    pub side: Option<Side>,
    pub message: Message,
}

impl Reach {
    pub const ANY: Reach = Reach {
        per_hand: -MAX_TOTAL..=MAX_TOTAL,
        hands: None,
        totals: -MAX_TOTAL..=MAX_TOTAL,
        sum: None,
        shared: None,
    };
    /// The reach of a game in which counters only change hands.
    pub const ZERO_SUM: Reach = Reach { sum: Some(0..=0), ..Reach::ANY };
    /// The reach of a game in which counters change hands, or are left in a pot.
    pub const WITH_POT: Reach = Reach { sum: Some(-MAX_TOTAL..=0), ..Reach::ANY };

    pub fn per_hand(self, per_hand: RangeInclusive<Points>) -> Reach {
        Reach { per_hand, ..self }
    }

    pub fn hands(self, hands: impl Into<Option<u16>>) -> Reach {
        Reach { hands: hands.into(), ..self }
    }

    pub fn sharing(self, points: Points) -> Reach {
        Reach { shared: Some(points), ..self }
    }

    pub fn totals(self, totals: RangeInclusive<Points>) -> Reach {
        Reach { totals, ..self }
    }

    /// Returns the reach of a game that gives a side at most one point a hand, in `hands` or else one for each seat.
    pub fn one_a_hand(hands: Option<u16>, seats: u8) -> Reach {
        Reach::ANY.per_hand(0..=1).hands(hands.unwrap_or(seats.into()))
    }

    /// Returns how many more hands there can be at most, if the options or a `hand_limit` set an end.
    pub(super) fn hands_left(&self, played: usize, hand_limit: Option<u32>) -> Option<u32> {
        let most = hand_limit.into_iter().chain(self.hands.map(u32::from)).min()?;
        Some(most.saturating_sub(played as u32))
    }

    /// Returns the doubts about a match that went from `start` to `totals`. A `hand_limit` replaces the options' own.
    pub(super) fn doubts(&self, start: &[Points], totals: &[Points], hand_limit: Option<u32>) -> Vec<Doubt> {
        let hands = hand_limit.or(self.hands.map(u32::from));
        let mut doubts = Vec::new();
        for (side, (&start, &total)) in (0..).map(Side).zip(start.iter().zip(totals)) {
            let outer = (*self.totals.start()).min(start)..=(*self.totals.end()).max(start);
            let after = |step: Points| start + step * Points::from(hands.unwrap_or(super::MAX_HANDS as u32));
            let least = after((*self.per_hand.start()).min(0)).max(*outer.start());
            let most = after((*self.per_hand.end()).max(0)).min(*outer.end());
            let message = match hands {
                _ if (least..=most).contains(&total) => continue,
                Some(hands) if (least..=most) != outer => Message::new("doubt-total-in-hands").with("hands", hands),
                _ => Message::new("doubt-total"),
            };
            let message = message.with("side", side).with("total", total).with("least", least).with("most", most);
            doubts.push(Doubt { side: Some(side), message });
        }
        let sum = totals.iter().sum::<Points>() - start.iter().sum::<Points>();
        let together = match self.shared.zip(hands) {
            _ if self.sum.as_ref().is_some_and(|possible| !possible.contains(&sum)) => Some(Message::new("doubt-sum")),
            // A table may have played a few hands more than was planned, so half as much again is let pass.
            Some((shared, hands)) if 2 * sum > 3 * shared * Points::from(hands) => {
                Some(Message::new("doubt-shared").with("most", shared * Points::from(hands)))
            }
            _ => None,
        };
        if let Some(message) = together.filter(|_| doubts.is_empty()) {
            doubts.push(Doubt { side: None, message: message.with("sum", sum) });
        }
        doubts
    }
}
