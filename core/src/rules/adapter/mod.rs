//! Turns a typed game into [`Rules`](super::Rules). JSON stops here.
//!
//! Only `typed` and `typed_hand` are generic, and they do no more than read, call and write. The rest is compiled once.

mod live;
mod moves;
mod registered;
mod schema;
mod scorer;
mod start;
mod typed;
mod typed_hand;
mod unseen;
mod variants;

pub(super) use registered::Registered;
#[cfg(test)]
pub(super) use {live::Live, scorer::OpenSheet, typed_hand::erase};

/// Whether this build is the WebAssembly module, which only scores and finds positions.
const IS_SCORING_ONLY: bool = cfg!(all(feature = "scoring-only", target_arch = "wasm32"));

/// Begins a method that the module never calls. The linker keeps every method of a trait object, for every game, unless
/// its body is dead.
#[inline(always)]
fn not_in_the_module() {
    if IS_SCORING_ONLY {
        unreachable!("this build only scores");
    }
}
