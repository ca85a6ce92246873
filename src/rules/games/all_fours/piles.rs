//! Whether the cards can be shared into two piles of tricks that are worth what a summary says.

use super::{HAND_SIZE, Options, PACK, SEATS, Summary, VALUES};
use crate::rules::Seat;
use crate::rules::parts::Rank;

const SUITS: u8 = 4;
/// The ranks that count towards Game, in the order in which they take tricks.
const FROM_THE_TOP: [Rank; 5] = [Rank::Ace, Rank::King, Rank::Queen, Rank::Jack, Rank::Ten];

/// The summary's seats exist, and it has points for each.
pub(super) fn are_possible(summary: &Summary, options: &Options, points: [u8; 2]) -> bool {
    let cards = if summary.may_have_run(options) { PACK.len() } else { 2 * HAND_SIZE };
    Search { summary, options, tricks: cards as u8 / SEATS }.fills(&VALUES, Piles { owed: points, ..Piles::default() })
}

/// The cards shared out so far. Each list is by seat.
#[derive(Clone, Copy, Default)]
struct Piles {
    /// The points that are still to be found.
    owed: [u8; 2],
    cards: [u8; 2],
    trumps: u8,
    /// The highest trump's place in [`FROM_THE_TOP`], and the seat that took it.
    top_trump: Option<(usize, Seat)>,
}

impl Piles {
    /// None if a seat would have too many points.
    fn with(mut self, value: u8, cards: [u8; 2]) -> Option<Piles> {
        for (seat, cards) in cards.into_iter().enumerate() {
            self.owed[seat] = self.owed[seat].checked_sub(value * cards)?;
            self.cards[seat] += cards;
        }
        Some(self)
    }

    fn with_trump(mut self, rank: Rank, value: u8, taker: Option<Seat>) -> Option<Piles> {
        let Some(taker) = taker else { return Some(self) };
        let place = FROM_THE_TOP.iter().position(|&other| other == rank)?;
        if self.top_trump.is_none_or(|(top, _)| place < top) {
            self.top_trump = Some((place, taker));
        }
        self.trumps += 1;
        self.with(value, [Seat(0), Seat(1)].map(|seat| u8::from(seat == taker)))
    }

    /// The fewest that hold these cards. Worthless cards fill them up.
    fn tricks(&self) -> u8 {
        self.cards.iter().map(|cards| cards.div_ceil(SEATS)).sum()
    }
}

struct Search<'a> {
    summary: &'a Summary,
    options: &'a Options,
    /// The most that the hand can have had.
    tricks: u8,
}

impl Search<'_> {
    /// Tries every way to share out the cards of these ranks.
    fn fills(&self, ranks: &[(Rank, u8)], piles: Piles) -> bool {
        let left: u8 = ranks.iter().map(|&(_, value)| SUITS * value).sum();
        if piles.owed[0].saturating_add(piles.owed[1]) > left || piles.tricks() > self.tricks {
            return false;
        }
        let Some((&(rank, value), lower)) = ranks.split_first() else { return self.gives_high_and_low(piles) };
        let unturned = SUITS - if rank == Rank::Jack { self.summary.turned_jacks } else { 0 };
        [None, Some(Seat(0)), Some(Seat(1))].into_iter().filter(|&taker| self.may_take_trump(rank, taker)).any(
            |taker| {
                let plain = (SUITS - 1).min(unturned - u8::from(taker.is_some()));
                let shares = (0..=plain).flat_map(|first| (0..=plain - first).map(move |second| [first, second]));
                let mut shared = shares.filter_map(|share| piles.with_trump(rank, value, taker)?.with(value, share));
                shared.any(|piles| self.fills(lower, piles))
            },
        )
    }

    /// No taker means that the card was not in play.
    fn may_take_trump(&self, rank: Rank, taker: Option<Seat>) -> bool {
        let Summary { high, jack, .. } = *self.summary;
        match rank {
            _ if high.is_none() => taker.is_none(),
            // A jack that scores no point need not be named.
            Rank::Jack if jack.is_some() || self.options.jack_point => taker == jack,
            Rank::Jack if self.summary.turned_the_trump_jack(self.options) => taker.is_none(),
            _ => true,
        }
    }

    /// The highest trump wins its trick, so the seat that played it has it. If Low is another's, there is a second.
    fn gives_high_and_low(&self, mut piles: Piles) -> bool {
        let Some(high) = self.summary.high else { return true };
        match piles.top_trump {
            Some((_, taker)) if taker != high => return false,
            Some(_) => {}
            None => piles.cards[high.index()] += 1,
        }
        let needs_a_low_trump = self.summary.low != Some(high) && piles.trumps < 2;
        let cards = piles.cards[0] + piles.cards[1] + u8::from(needs_a_low_trump);
        piles.tricks() <= self.tricks && cards <= SEATS * self.tricks
    }
}
