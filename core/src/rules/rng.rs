//! Chance, for simulated and live play.

use rand::{Rng as _, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// A source of chance that gives the same numbers from the same seed on every machine.
///
/// # Examples
///
/// ```
/// use cardroom_core::rules::Rng;
///
/// let shuffled = |seed| {
///     let mut cards = ["AS", "KS", "QS", "JS", "TS", "9S"];
///     Rng::seeded(seed).shuffle(&mut cards);
///     cards
/// };
/// assert_eq!(shuffled(1), shuffled(1));
/// assert_ne!(shuffled(1), shuffled(2));
/// ```
#[derive(Clone, Debug)]
pub struct Rng(ChaCha8Rng);

impl Rng {
    /// Starts from a small seed, for simulations, which are meant to be repeated.
    pub fn seeded(seed: u64) -> Rng {
        Rng(ChaCha8Rng::seed_from_u64(seed))
    }

    /// Starts from a secret, for live play. With one from the operating system, no player can foresee a deal.
    pub fn from_secret(secret: [u8; 32]) -> Rng {
        Rng(ChaCha8Rng::from_seed(secret))
    }

    /// Draws a number from 0 up to but not including `bound`, each equally likely; 0 if `bound` is 0 or 1.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        if bound <= 1 {
            return 0;
        }
        let bound = u32::try_from(bound).unwrap_or(u32::MAX);
        loop {
            // Lemire's method: the high half of the product, rejecting the few draws that would bias it.
            let product = u64::from(self.0.next_u32()) * u64::from(bound);
            if product as u32 >= bound || product as u32 >= bound.wrapping_neg() % bound {
                return (product >> 32) as usize;
            }
        }
    }

    /// Draws one of the items, or `None` if there are none.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    /// Puts the items in a random order, each order equally likely.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
