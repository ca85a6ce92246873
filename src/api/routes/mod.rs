//! The operations, a file for each resource.

mod adjustments;
mod batch;
mod branches;
mod clubs;
mod entries;
mod events;
mod files;
mod games;
mod hands;
mod keys;
mod leagues;
mod links;
mod matches;
mod me;
mod meta;
mod play;
mod players;
mod ratings;
mod rounds;
mod signups;
mod tokens;
mod tournaments;
mod webhooks;

use super::operation::Operation;

const OF_BRANCH: &str = "Only this branch's.";
const OF_CLUB: &str = "Another club than the key's, for what it has made public. It must have a `public_site`.";

/// Returns all operations in the order of the document, each with the tag of its group.
pub fn operations() -> Vec<Operation> {
    let groups = [
        ("Games", games::operations()),
        ("Players", players::operations()),
        ("Personal links", links::operations()),
        ("Personal links", me::operations()),
        ("Matches", matches::operations()),
        ("Hands", hands::operations()),
        ("Hands", batch::operations()),
        ("Moves", play::operations()),
        ("Tokens", tokens::operations()),
        ("Tournaments", tournaments::operations()),
        ("Entries", entries::operations()),
        ("Sign-ups", signups::operations()),
        ("Rounds", rounds::operations()),
        ("Adjustments", adjustments::operations()),
        ("Leagues", leagues::operations()),
        ("Ratings", ratings::operations()),
        ("Files", files::operations()),
        ("Events", events::operations()),
        ("Webhooks", webhooks::operations()),
        ("Clubs", clubs::operations()),
        ("Branches", branches::operations()),
        ("Keys", keys::operations()),
        ("Service", meta::operations()),
    ];
    let mut all = Vec::new();
    for (tag, mut operations) in groups {
        operations.iter_mut().for_each(|operation| operation.doc.tag = tag);
        all.append(&mut operations);
    }
    all
}
