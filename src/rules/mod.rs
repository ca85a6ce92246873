//! The games: pure scoring and refereeing, with no I/O, clock or database.
//!
//! [`game`] finds a game by its id, and [`Rules`] does the rest over JSON. Behind that, each game implements [`Game`]
//! and [`Play`] in its own types, from the shared [`parts`].

mod adapter;
mod game;
pub mod games;
mod interface;
mod json;
#[cfg(test)]
mod kit;
mod label;
mod legal;
pub mod parts;
mod play;
mod refusal;
mod request;
mod rng;
mod seat;
mod sheet;
mod tally;

pub use game::{Fine, Game, Table, Wire};
pub use games::{game, games};
pub use interface::{Applied, LiveHand, Position, Preset, Rules, Schemas, Scorer, Viewer};
pub use json::{Json, parse};
pub use label::Label;
pub use legal::{Choice, Legal, Opening};
pub use play::{Move, OptionsOf, Play, Secret, SummaryOf, make_move, random_move};
pub use refusal::{Code, Refusal};
pub use request::{Hand, ScoreRequest, Setup, Start};
pub use rng::Rng;
pub use seat::{Seat, Side};
pub use sheet::{Best, Contract, Detail, Entry, Scored, Sheet, SheetHand, Standing};
pub use tally::Tally;

/// Points or counters on a sheet.
pub type Points = i64;

/// The most seats in a match.
pub const MAX_SEATS: u8 = 64;
/// The most hands in a match.
pub const MAX_HANDS: usize = 1_000;
/// The most moves in a hand.
pub const MAX_MOVES: usize = 20_000;
/// Totals stay within this much of zero.
pub const MAX_TOTAL: Points = 1_000_000_000;
