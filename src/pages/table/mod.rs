//! The score sheet on the phone at a table. Its [script](super::common::script) fetches the sheet and sends the hands.

mod copy;
mod hand_form;
mod send;
mod view;

use super::common::Screen;
use super::common::script::{form, part};
use crate::http::Route;
use crate::service::Action;

pub fn routes() -> Vec<Route> {
    let mut routes = Screen::open("/table/{id}", view::shell).routes();
    routes.extend(Screen::open("/table", view::start).routes());
    routes.extend([
        part("GET /table/{id}/sheet", Action::Identify, view::sheet),
        part("GET /table/{id}/hands/{number}", Action::Play, view::correction),
        form("POST /table/{id}/hands", Action::Score, send::hand),
        form("POST /table/{id}/strike", Action::Score, send::strike),
        form("POST /table/{id}/confirm", Action::Play, send::confirm),
    ]);
    routes
}
