//! Scoring and tournaments for card clubs.
//!
//! [`rules`], [`text`] and [`tournament`] are pure, and build with `--no-default-features` for an app to embed.

#[cfg(feature = "server")]
mod api;
#[cfg(feature = "server")]
mod cli;
#[cfg(feature = "server")]
mod files;
#[cfg(all(feature = "server", any(fuzzing, test)))]
pub mod fuzzing;
#[cfg(feature = "server")]
mod names;
#[cfg(feature = "server")]
mod pages;
pub mod rules;
#[cfg(feature = "server")]
mod service;
#[cfg(feature = "server")]
mod store;
pub mod text;
pub mod tournament;

#[cfg(feature = "server")]
#[doc(hidden)]
pub use cli::run;
