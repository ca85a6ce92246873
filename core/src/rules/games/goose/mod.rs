//! The Game of the Goose, a race with two dice to square 63.

mod board;
mod hand;
mod sheet;
#[cfg(test)]
mod tests;

pub use board::{Collision, Options};
#[cfg(test)]
pub use hand::Action;
pub use hand::Hand;
pub use sheet::{Goose, Summary};
