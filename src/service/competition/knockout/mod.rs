//! A tournament's knockout rounds.

mod advancement;
mod bracket;
pub(in crate::service) mod consolation;
mod round_name;

pub use self::advancement::{Advancement, advancement, get};
pub(in crate::service) use self::advancement::{advancement_after, advancement_caused_by};
pub(in crate::service) use self::bracket::{StageRequest, cut, main_tables, seat, stage};
pub use self::round_name::RoundName;
