//! The card table: one page at which a seat plays, a scorer records and anyone watches.
//!
//! The server draws all of it for one viewer, so its [script](super::common::script) knows no game and is sent no
//! hidden card.

mod between;
mod blanks;
mod choices;
mod in_play;
mod send;
mod view;

use super::common::Screen;
use super::common::script::{form, part};
use crate::http::Route;
use crate::service::Action;
use crate::service::matches::play::sitting::Purpose;

pub fn routes() -> Vec<Route> {
    let mut routes = Screen::open("/play/{id}", |_, visit| view::shell(visit, Purpose::Play)).routes();
    routes.extend(Screen::open("/watch/{id}", |_, visit| view::shell(visit, Purpose::Watch)).routes());
    routes.extend([
        part("GET /play/{id}/table", Action::ReadMatch, |cx, visit| view::parts(cx, visit, Purpose::Play)),
        part("GET /watch/{id}/table", Action::ReadMatch, |cx, visit| view::parts(cx, visit, Purpose::Watch)),
        form("POST /play/{id}/deal", Action::Play, send::deal),
        form("POST /play/{id}/move", Action::Play, send::make),
        form("POST /play/{id}/undo", Action::Play, send::undo),
        form("POST /play/{id}/force", Action::Play, send::force),
        form("POST /play/{id}/resign", Action::Play, send::resign),
        form("POST /play/{id}/abandon", Action::Referee, send::abandon),
    ]);
    routes
}
