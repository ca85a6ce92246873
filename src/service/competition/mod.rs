//! What follows from a tournament's stored rows: its tables, who has which place, its stages and its standings.
//!
//! It writes nothing, so both [`matches`](super::matches) and [`tournaments`](super::tournaments) can stand on it.

pub mod advancement;
pub(super) mod course;
pub(super) mod earners;
pub(super) mod grouping;
pub mod knockout;
pub(super) mod layout;
pub(super) mod membership;
pub mod places;
pub(super) mod qualifying;
pub(super) mod ranking;
pub(super) mod snapshot;
