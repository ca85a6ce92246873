//! A program written against the release 19a314f, which names every public item that it had.
//!
//! If this stops compiling, so do the programs of the library's users: mend the library, and only ever add here.

#![allow(clippy::type_complexity, reason = "signatures are spelt out in full")]

#[macro_use]
mod shapes;

mod rules;
#[cfg(feature = "server")]
mod schemas;
mod text;
mod tournament;
mod uses;
