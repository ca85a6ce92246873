//! The organiser's pages over HTTP, with their forms filled in and sent as a browser would.

mod access;
mod browser;
mod club;
mod every_game;
mod night;
