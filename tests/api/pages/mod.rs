//! The organiser's pages over HTTP, with their forms filled in and sent as a browser would.

mod access;
mod browser;
mod club;
mod every_form;
mod every_game;
mod furnished;
mod imports;
mod names;
mod next_step;
mod night;
mod regulations;
mod typing;
mod words;
