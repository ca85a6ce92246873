//! Which payments `matched` betting can end in.

use arrayvec::ArrayVec;

use super::Options;
use crate::rules::parts::SeatSet;
use crate::rules::{Seat, Table};

/// What each seat pays in one round, in the order of speaking. A seat is known here by its place in that order.
type Round = ArrayVec<u32, 5>;

/// Returns whether some order of bets and folds ends in these payments, of which there is one for each seat.
pub(super) fn can_end_in(table: Table<Options>, paid: &[u32]) -> bool {
    let in_order: Round = table.order().map(|seat| paid[seat.index()]).collect();
    first_levels(&in_order, table.options.max_bet).any(|level| can_split(&in_order, level))
}

/// Returns the levels worth trying as the end of the first round. All that matters about a step between two levels is
/// whether it is 0, 1 or more, so these few stand for every other.
fn first_levels(paid: &[u32], max_bet: u32) -> impl Iterator<Item = u32> {
    let highest = paid.iter().copied().max().unwrap_or(0);
    let least = highest.saturating_sub(max_bet).max(1);
    let most = highest.min(max_bet);
    paid.iter().chain(&[0]).flat_map(|&paid| paid..=paid + 2).map(move |level| level.max(least).min(most))
}

/// Returns whether the first round can have ended at this level, and the second have taken the rest.
fn can_split(paid: &[u32], level: u32) -> bool {
    let first: Round = paid.iter().map(|&paid| paid.min(level)).collect();
    let second: Round = paid.iter().filter_map(|paid| paid.checked_sub(level)).collect();
    can_be_bet(&first) && can_be_bet(&second)
}

/// Returns whether one round of betting can end in these payments. It climbs through the amounts paid, keeping the
/// seats that can have been the first to bet each.
fn can_be_bet(round: &[u32]) -> bool {
    let paying = |least: u32| -> SeatSet {
        (0..).map(Seat).zip(round).filter(|&(_, &paid)| paid >= least).map(|(seat, _)| seat).collect()
    };
    let Some(opener) = paying(1).first() else { return true };
    // The last to speak wins without a bet if all the others have folded.
    if opener.index() == round.len() - 1 {
        return false;
    }
    let mut raisers = SeatSet::of(opener);
    let mut below = 0;
    while let Some(level) = round.iter().copied().filter(|&paid| paid > below).min() {
        if raisers.is_empty() {
            return false;
        }
        let still_in = paying(level);
        // A bet between the two levels lets any seat be the one to raise.
        if level > below + 1 {
            raisers = still_in;
        }
        raisers = raisers.iter().flat_map(|raiser| next_raisers(raiser, still_in, paying(level + 1)).iter()).collect();
        below = level;
    }
    true
}

/// Returns the seats that can have made the next raise. It comes after every seat that stops at this level has bet, and
/// before the turn is the raiser's again.
fn next_raisers(raiser: Seat, still_in: SeatSet, going_higher: SeatSet) -> SeatSet {
    let mut next = SeatSet::EMPTY;
    let mut seat = still_in.after(raiser);
    while seat != raiser {
        next = if going_higher.contains(seat) { next.with(seat) } else { SeatSet::EMPTY };
        seat = still_in.after(seat);
    }
    next
}
