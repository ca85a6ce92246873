//! Servers to test, and a client for them.

mod client;
mod database;
mod server;

pub use client::{Api, Reply, id, thousand};
pub use database::Database;
pub use server::{ADMIN_KEY, Server, cardroom};
