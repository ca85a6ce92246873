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

use serde::Deserialize;

use super::{Refusal, parse};

/// serde would also fill a struct from a list, and so guess which value is which.
fn read_object<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Refusal> {
    if text.trim_start().starts_with('[') {
        parse::<serde_json::Map<_, _>>(text)?;
    }
    parse(text)
}
