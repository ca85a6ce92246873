//! Servers to test, and a client for them.

mod client;
mod database;
mod events;
mod night;
mod people;
mod program;
mod server;

pub use client::{Api, Reply, id, thousand};
pub use database::Database;
pub use events::Events;
pub use night::{match_at, texts};
pub use program::{eventually, failure, output};
pub use server::{ADMIN_KEY, Server, cardroom};
