//! Lotto (Russian loto): numbers are called until somebody's row is full.

mod card;
mod hand;
mod sheet;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

pub use card::LottoCard;
#[cfg(test)]
pub use hand::Action;
pub use hand::Hand;
pub use sheet::{Lotto, Options, Summary, Win};

const NUMBERS: RangeInclusive<u8> = 1..=90;
