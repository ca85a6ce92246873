//! The organiser's pages over HTTP, with their forms filled in and sent as a browser would.

mod access;
pub mod browser;
mod card_table;
mod club;
mod every_form;
mod every_game;
mod furnished;
mod house_rules;
mod imports;
mod languages;
mod me;
mod names;
mod next_step;
mod night;
mod reach;
mod regulations;
mod site;
mod typing;
mod words;
