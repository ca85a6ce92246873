//! The web pages: rendered on the server, over the same use cases as the API.

mod home;
mod kit;
mod organiser;
mod sign_in;

use crate::api::http::Route;

pub fn routes() -> Vec<Route> {
    let screens = [home::screens(), sign_in::screens(), organiser::screens()];
    screens.into_iter().flatten().flat_map(kit::Screen::routes).chain([kit::assets::route()]).collect()
}
