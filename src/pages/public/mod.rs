//! The pages that anyone may read once a club has made their subject public.

mod calendar;
mod chart;
pub(super) mod events;
mod hall;
mod house_rules;
mod league;
mod match_page;
pub(super) mod parts;
pub(super) mod player;
mod ratings;
mod replay;
pub(super) mod replay_steps;
pub(super) mod sheet;
pub(super) mod sign_up;
pub(super) mod site;
mod tournament;

use super::common::Screen;

pub fn screens() -> Vec<Screen> {
    vec![
        Screen::open("/clubs/{id}", site::view),
        Screen::open_download("/clubs/{id}/calendar.ics", calendar::feed),
        sign_up::screen(),
        Screen::open("/tournaments/{id}/embed", tournament::embedded_view),
        Screen::open("/hall/{id}", hall::view),
        Screen::open("/tournaments/{id}", tournament::standings_view),
        Screen::open("/tournaments/{id}/rounds/{number}", tournament::round_view),
        Screen::open("/tournaments/{id}/rules", house_rules::of_tournament),
        Screen::open("/matches/{id}", match_page::view),
        Screen::open("/matches/{id}/rules", house_rules::of_match),
        Screen::open("/matches/{id}/hands/{number}", replay::view).slow(),
        Screen::open("/leagues/{id}", league::view),
        Screen::open("/leagues/{id}/embed", league::embedded_view),
        Screen::open("/ratings", ratings::view),
        Screen::open("/players/{id}", player::view).slow(),
    ]
}
