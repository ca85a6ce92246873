//! The terms of the objective that the search minimises.
//!
//! The weights put the violations in order, so that one number can compare two seatings. A broken wish comes first,
//! because a round that breaks one is refused. Repeats, which a plan exists to avoid, come before the sharing of odd
//! tables. Neighbouring weights differ by a finite factor, so very many small violations can outweigh a larger one.
//!
//! Two rules have no weight. Byes go in turn because no move may break that, and seats are shared after the search,
//! because changing seats within a table does not change who meets whom.

use crate::tournament::seating::Pairing;

/// A weighted sum of violations, where lower is better. It is an integer, so every machine compares it alike.
pub type Cost = i64;

/// The cost of two entries at one table against the wishes. It is the highest, as such a round is refused.
pub const BROKEN_WISH: Cost = 1 << 52;
/// The cost of each place that a Swiss bye stands above the bottom. It outweighs a repeat, so the search does not move
/// the bye up to avoid one.
const HIGH_BYE: Cost = 1 << 42;
/// The cost of two team-mates at one table. It outweighs a repeat, and is never a reason to refuse a round.
pub const TEAM_MATES: Cost = 1 << 41;
/// The cost of each earlier partnership of two partners in a mixer, where a new partner matters most.
const SAME_PARTNER_IN_MIXER: Cost = 1 << 38;
/// The cost of seating two entries together who have met before.
const REPEAT: Cost = 1 << 34;
/// The further cost of each earlier partnership of two partners, so that those who must meet again do so as opponents.
const SAME_PARTNER: Cost = 1 << 30;
/// The cost of each earlier meeting as opponents in a mixer. It adds up with every meeting, which spreads them evenly.
const SAME_OPPONENT_IN_MIXER: Cost = 1 << 28;
/// The cost of one turn too many or too few at an odd table. Avoiding a repeat matters more.
const UNFAIR_ODD_TABLE: Cost = 1 << 26;
/// The further cost of each meeting beyond the second, so that two pairs meet twice before one pair meets three times.
const FURTHER_REPEAT: Cost = 1 << 20;
/// The lowest cost that the tabu search works on. Distance in the standings is cheaper, and is left to the descent.
pub const CHEAPEST_VIOLATION: Cost = FURTHER_REPEAT;

/// Returns the cost of one more meeting of two entries who have `met` so often, `partnered` of those times on one side.
pub fn meeting(pairing: Pairing, met: u8, partnered: u8, as_partners: bool) -> Cost {
    let (met, partnered) = (Cost::from(met), Cost::from(partnered));
    match pairing {
        Pairing::Mixer if as_partners => partnered * SAME_PARTNER_IN_MIXER,
        Pairing::Mixer => (met - partnered) * SAME_OPPONENT_IN_MIXER,
        _ => {
            let partners = if as_partners { partnered * SAME_PARTNER } else { 0 };
            met.min(1) * (REPEAT - FURTHER_REPEAT) + met * FURTHER_REPEAT + partners
        }
    }
}

/// Returns the cost of a night whose `meetings`, so many of them `as_partners`, are spread evenly over all `pairs`.
///
/// No seating costs less, so a search that reaches this cost can stop.
pub fn lower_bound(pairing: Pairing, pairs: usize, meetings: usize, as_partners: usize) -> i128 {
    let spread = |meetings: usize, cost: &dyn Fn(u8) -> Cost| -> i128 {
        let pairs_that_meet_again = |met: u8| meetings.saturating_sub(usize::from(met) * pairs).min(pairs) as i128;
        (0..=u8::MAX).map(|met| pairs_that_meet_again(met) * i128::from(cost(met))).sum()
    };
    let counted = if pairing == Pairing::Mixer { meetings - as_partners } else { meetings };
    spread(counted, &|met| meeting(pairing, met, 0, false)) + spread(as_partners, &|met| meeting(pairing, 0, met, true))
}

/// Returns the cost of seating two entries together who are so many `places` apart in the standings.
///
/// It grows as the square while the gap is small, so that two short gaps are better than a long one. Then it grows
/// linearly, which keeps it below [`CHEAPEST_VIOLATION`] in the largest field.
pub fn distance(places: usize) -> Cost {
    (places * places).min(4096 + places) as Cost
}

/// Returns the cost of a Swiss bye for an entry so far above the last. The cap keeps it below [`BROKEN_WISH`].
pub fn swiss_bye(places_above_last: usize) -> Cost {
    places_above_last.min(255) as Cost * HIGH_BYE
}

/// Returns the cost of so many turns at an odd table, where `fair` of them or one more would be right.
///
/// It grows as the square, so that an unfairness that cannot be avoided is spread over several entries.
pub fn odd_turns(turns: usize, fair: usize) -> Cost {
    let off = fair.saturating_sub(turns).max(turns.saturating_sub(fair + 1)) as Cost;
    off * off * UNFAIR_ODD_TABLE
}
