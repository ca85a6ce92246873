//! What is wrong with a seating, as weights that put the faults in order.

use crate::tournament::seating::Pairing;

pub type Cost = i64;

pub const BROKEN_WISH: Cost = 1 << 52;
/// For each place that a Swiss bye stands above the bottom.
const HIGH_BYE: Cost = 1 << 42;
const SAME_PARTNER_IN_MIXER: Cost = 1 << 38;
const REPEAT: Cost = 1 << 34;
const SAME_PARTNER: Cost = 1 << 30;
const SAME_OPPONENT_IN_MIXER: Cost = 1 << 28;
const UNFAIR_ODD_TABLE: Cost = 1 << 26;
/// Of two repeats, a second meeting is better than a third.
const FURTHER_REPEAT: Cost = 1 << 20;
/// Anything cheaper is only distance in the standings.
pub const CHEAPEST_VIOLATION: Cost = FURTHER_REPEAT;

/// The cost of one more meeting of two who have `met` so often, `partnered` of those times on one side.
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

/// The cost of a night whose `meetings`, so many of them `as_partners`, are spread evenly over all `pairs`.
pub fn lower_bound(pairing: Pairing, pairs: usize, meetings: usize, as_partners: usize) -> i128 {
    let spread = |meetings: usize, cost: &dyn Fn(u8) -> Cost| -> i128 {
        let pairs_that_meet_again = |met: u8| meetings.saturating_sub(usize::from(met) * pairs).min(pairs) as i128;
        (0..=u8::MAX).map(|met| pairs_that_meet_again(met) * i128::from(cost(met))).sum()
    };
    let counted = if pairing == Pairing::Mixer { meetings - as_partners } else { meetings };
    spread(counted, &|met| meeting(pairing, met, 0, false)) + spread(as_partners, &|met| meeting(pairing, 0, met, true))
}

/// Grows as the square while the gap is small, so that two short moves are better than a long one.
pub fn distance(places: usize) -> Cost {
    (places * places).min(4096 + places) as Cost
}

pub fn swiss_bye(places_above_last: usize) -> Cost {
    places_above_last.min(255) as Cost * HIGH_BYE
}

/// The cost of so many turns at an odd table, where `fair` of them or one more would be right.
pub fn odd_turns(turns: usize, fair: usize) -> Cost {
    let off = fair.saturating_sub(turns).max(turns.saturating_sub(fair + 1)) as Cost;
    off * off * UNFAIR_ODD_TABLE
}
