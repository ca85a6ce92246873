//! Whether the cards can be shared into two piles of tricks that are worth what a summary says.

use super::{HAND_SIZE, Options, PACK, SEATS, Summary, VALUES};
use crate::rules::Seat;
use crate::rules::parts::Rank;

const SUITS: u8 = 4;
const PLAIN_SUITS: u8 = SUITS - 1;

/// Returns whether two piles of tricks can be worth these points. The caller has checked the summary's seats and its
/// turned jacks.
pub(super) fn are_possible(summary: &Summary, options: &Options, points: [u8; 2]) -> bool {
    let cards = if summary.may_have_run(options) { PACK.len() } else { 2 * HAND_SIZE };
    Search { summary, options, tricks: cards as u8 / SEATS }.fills(&VALUES, Piles { owed: points, ..Piles::default() })
}

/// The cards shared out so far, the most valuable first. Each list is by seat.
#[derive(Clone, Copy, Default)]
struct Piles {
    /// The points that are still to be found for each seat.
    owed: [u8; 2],
    cards: [u8; 2],
    trumps: u8,
    /// The seat that took the ten of trumps, which is worth the most but ranks below the jack.
    trump_ten: Option<Seat>,
}

impl Piles {
    /// Adds cards of one value to the piles. Returns `None` if a seat would have too many points.
    fn with(mut self, value: u8, cards: [u8; 2]) -> Option<Piles> {
        for (seat, cards) in cards.into_iter().enumerate() {
            self.owed[seat] = self.owed[seat].checked_sub(value * cards)?;
            self.cards[seat] += cards;
        }
        Some(self)
    }

    fn with_trump(mut self, rank: Rank, value: u8, taker: Option<Seat>) -> Option<Piles> {
        let Some(taker) = taker else { return Some(self) };
        if rank == Rank::Ten {
            self.trump_ten = Some(taker);
        }
        self.trumps += 1;
        self.with(value, [Seat(0), Seat(1)].map(|seat| u8::from(seat == taker)))
    }

    /// Returns whether the piles hold a trump from the jack up. Those come in order of rank, so the first is the
    /// highest.
    fn has_high_trump(&self) -> bool {
        self.trumps > u8::from(self.trump_ten.is_some())
    }

    /// Returns the fewest tricks that hold these cards and the points still owed. Worthless cards fill them up.
    fn tricks(&self, best_value_left: u8) -> u8 {
        let tricks =
            |seat: usize| self.cards[seat].saturating_add(self.owed[seat].div_ceil(best_value_left)).div_ceil(SEATS);
        tricks(0).saturating_add(tricks(1))
    }
}

struct Search<'a> {
    summary: &'a Summary,
    options: &'a Options,
    /// The most tricks that the hand can have had.
    tricks: u8,
}

impl Search<'_> {
    /// Returns whether some way to share out the cards of these ranks completes the piles.
    fn fills(&self, ranks: &[(Rank, u8)], piles: Piles) -> bool {
        let Some((&(rank, value), lower)) = ranks.split_first() else { return self.gives_high_and_low(piles) };
        if piles.tricks(value) > self.tricks {
            return false;
        }
        // A share that leaves more points owed than all the lower ranks are worth is not searched further.
        let left_after: u8 = lower.iter().map(|&(rank, value)| self.most_in_play(rank) * value).sum();
        let can_go_on = |piles: &Piles| piles.owed[0].saturating_add(piles.owed[1]) <= left_after;
        let takers = [None, Some(Seat(0)), Some(Seat(1))];
        takers.into_iter().filter(|&taker| self.may_take_trump(rank, taker, &piles)).any(|taker| {
            let Some(piles) = piles.with_trump(rank, value, taker) else { return false };
            let plain = PLAIN_SUITS.min(self.most_in_play(rank) - u8::from(taker.is_some()));
            let shares = (0..=plain).flat_map(|first| (0..=plain - first).map(move |second| [first, second]));
            shares.filter_map(|share| piles.with(value, share)).filter(can_go_on).any(|piles| self.fills(lower, piles))
        })
    }

    fn most_in_play(&self, rank: Rank) -> u8 {
        let turned = if rank == Rank::Jack { self.summary.turned_jacks } else { 0 };
        (SUITS - turned).min(if self.summary.high.is_some() { SUITS } else { PLAIN_SUITS })
    }

    /// Returns whether the summary lets `taker` have the trump of this rank. No taker means that it was not in play.
    fn may_take_trump(&self, rank: Rank, taker: Option<Seat>, piles: &Piles) -> bool {
        let Summary { high, jack, .. } = *self.summary;
        // The highest trump wins its trick, so the seat that played it has it.
        let is_highest = rank != Rank::Ten && !piles.has_high_trump();
        if taker.is_some() && (high.is_none() || (is_highest && taker != high)) {
            return false;
        }
        match rank {
            // A jack that scores no point need not be named.
            Rank::Jack if jack.is_some() || self.options.jack_point => taker == jack,
            Rank::Jack if self.summary.turned_the_trump_jack(self.options) => taker.is_none(),
            _ => true,
        }
    }

    /// Returns whether the piles allow the summary's High and Low. Without a better trump, High is the ten or a
    /// worthless card. If Low is another seat's, there is a second trump.
    fn gives_high_and_low(&self, mut piles: Piles) -> bool {
        let Summary { high, low, .. } = *self.summary;
        match (high, piles.trump_ten) {
            (Some(high), Some(taker)) if !piles.has_high_trump() && taker != high => return false,
            (Some(high), _) if piles.trumps == 0 => piles.cards[high.index()] += 1,
            _ => {}
        }
        let needs_a_low_trump = low != high && piles.trumps < 2;
        let cards = piles.cards[0] + piles.cards[1] + u8::from(needs_a_low_trump);
        piles.tricks(1) <= self.tricks && cards <= SEATS * self.tricks
    }
}
