//! Decides who may do what. No other module compares roles, clubs or the scopes of tokens.
//!
//! A route or a page declares an [`Action`], and [`admit`] refuses a key of the wrong kind before its handler runs.
//! The use case then loads its row through a function of this module, which checks whose the row is.

mod resources;
mod rules;
mod seats;

pub use self::resources::*;
pub(super) use self::rules::is_member;
pub use self::rules::{Action, Keys, Tokens, actor, admit, allows, allows_on_match, club};
pub(super) use self::seats::{onlooker, own_seat, seat_at, viewer};
