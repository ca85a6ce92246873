//! Faults under concurrent writers: every acknowledged write is there once, and no half of a write.
//!
//! `CARDROOM_TEST_FAULTS` says how many times each fault happens.
#![cfg(unix)]

mod cluster;
mod crashes;
mod instances;
mod outages;
mod races;
mod writers;

fn repeats() -> usize {
    std::env::var("CARDROOM_TEST_FAULTS").map_or(3, |count| count.parse().unwrap())
}
