//! The routes, a file for each resource.

mod adjustments;
mod batch;
mod clubs;
mod entries;
mod events;
mod files;
mod games;
mod hands;
mod keys;
mod leagues;
mod matches;
mod meta;
mod play;
mod players;
mod ratings;
mod rounds;
mod tokens;
mod tournaments;
mod webhooks;

pub use self::files::File;
use crate::http::Route;

/// In the order of the document, where each group has its tag.
pub fn routes() -> Vec<Route> {
    let groups = [
        ("Games", games::routes()),
        ("Players", players::routes()),
        ("Matches", matches::routes()),
        ("Hands", hands::routes()),
        ("Hands", batch::routes()),
        ("Moves", play::routes()),
        ("Tokens", tokens::routes()),
        ("Tournaments", tournaments::routes()),
        ("Entries", entries::routes()),
        ("Rounds", rounds::routes()),
        ("Adjustments", adjustments::routes()),
        ("Leagues", leagues::routes()),
        ("Ratings", ratings::routes()),
        ("Files", files::routes()),
        ("Events", events::routes()),
        ("Webhooks", webhooks::routes()),
        ("Clubs", clubs::routes()),
        ("Keys", keys::routes()),
        ("Service", meta::routes()),
    ];
    let mut all = Vec::new();
    for (tag, mut routes) in groups {
        routes.iter_mut().for_each(|route| route.doc.tag = tag);
        all.append(&mut routes);
    }
    all
}
