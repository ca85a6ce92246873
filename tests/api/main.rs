//! The built program, tried from outside on a real database.
//!
//! Each test starts its own server on a new SQLite file or, if `CARDROOM_TEST_POSTGRES` holds the URL of a PostgreSQL
//! server, on a new database there.

mod support;

mod access;
mod app_data;
mod automatic_backups;
mod backup;
mod batch;
mod blind_bids;
mod caching;
mod card_table;
mod changes;
mod command_line;
mod contract;
mod database_address;
mod events;
mod exposure;
mod faults;
mod files;
mod hands;
mod laptop;
mod leagues;
mod lifecycle;
mod limits;
mod maintenance;
mod mishaps;
mod neighbours;
mod nights;
mod offline_queue;
mod pages;
mod people;
mod play;
mod players;
mod public_pages;
mod ratings;
mod recovery;
mod regulations;
mod results;
mod sample;
mod secrecy;
mod sheets;
mod starts;
mod stored_input;
mod time_limits;
mod tokens;
mod tournaments;
mod upgrades;
mod webhooks;
