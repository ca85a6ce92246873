//! The Game of the Goose, a race with two dice to square 63.

mod board;
mod hand;
mod sheet;
#[cfg(test)]
mod tests;

pub use board::{Collision, MazeExit, Options};
pub use hand::{Action, Hand, View};
pub use sheet::{Goose, Summary};
