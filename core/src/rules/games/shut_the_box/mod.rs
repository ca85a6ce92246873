//! Shut the Box: roll dice to turn down the tiles 1 to 9, and pay for those left open.

mod hand;
mod sheet;
#[cfg(test)]
mod tests;
mod tiles;

#[cfg(test)]
pub use hand::Action;
pub use hand::Hand;
pub use sheet::{OneDie, Options, Removal, ShutTheBox, Summary};
