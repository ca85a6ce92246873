//! The built program, tried from outside on a real database.
//!
//! Each test starts its own server on a new SQLite file or, if `CARDROOM_TEST_POSTGRES` holds the URL of a PostgreSQL
//! server, on a new database there.

mod support;

mod backup;
mod contract;
mod files;
mod hands;
mod leagues;
mod mishaps;
mod exposure;
mod faults;
mod lifecycle;
mod maintenance;
mod players;
mod random_nights;
mod tokens;
mod tournaments;
mod sample;
mod tokens;
mod upgrades;
