//! Servers to test, and a client for them.

mod client;
mod database;
mod night;
mod program;
mod server;

pub use client::{Api, Reply, id, thousand};
pub use database::Database;
pub use night::{match_at, texts};
pub use program::{eventually, failure, output};
pub use server::{ADMIN_KEY, Server, cardroom};
