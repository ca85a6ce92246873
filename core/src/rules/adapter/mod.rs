//! Turns a typed game into [`Rules`](super::Rules). JSON stops here.
//!
//! Only `typed` and `typed_hand` are generic, and they do no more than read, call and write. The rest is compiled once.

mod live;
mod moves;
mod registered;
mod schema;
mod scorer;
mod typed;
mod typed_hand;
mod variants;

pub(super) use registered::Registered;
#[cfg(test)]
pub(super) use {live::Live, scorer::OpenSheet, typed_hand::erase};
