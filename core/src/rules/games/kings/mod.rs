//! Kings (Koroli): a race for tricks, whose order of finishing gives the titles that rule the next race.

mod hand;
mod sheet;
#[cfg(test)]
mod tests;

pub use hand::Hand;
pub use sheet::{Kings, Options, Summary};

/// The seats from king to peasant.
type Titles = [crate::rules::Seat; 4];
