//! What follows from a tournament's stored rows: its tables, who has which place, its standings and its knockout.
//!
//! It writes nothing, so both [`matches`](super::matches) and [`tournaments`](super::tournaments) can stand on it.

pub mod knockout;
pub(super) mod layout;
pub mod places;
pub(super) mod snapshot;
