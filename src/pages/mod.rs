//! The web pages: rendered on the server, over the same use cases as the API.

mod common;
mod home;
mod me;
mod organiser;
mod play;
mod public;
mod sign_in;
mod table;

pub use self::common::assets::has_module;
use crate::http::Route;

pub fn routes() -> Vec<Route> {
    let screens = [home::screens(), sign_in::screens(), me::screens(), organiser::screens(), public::screens()];
    let others = [table::routes(), play::routes()]
        .into_iter()
        .flatten()
        .chain(public::events::routes())
        .chain(common::assets::routes());
    screens.into_iter().flatten().flat_map(common::Screen::routes).chain(others).chain(organiser::entrance()).collect()
}
