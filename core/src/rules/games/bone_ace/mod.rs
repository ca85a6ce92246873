//! Bone-ace: one prize for the best upcard, and one for the hand nearest 31.

mod hand;
mod sheet;
#[cfg(test)]
mod tests;

pub use hand::Hand;
pub use sheet::{BoneAce, BoneOrder, Options, Summary};

/// The best total. Any more is out of the game.
pub const GOAL: u8 = 31;
