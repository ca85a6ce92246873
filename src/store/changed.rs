//! The matches, hands and players that a stretch of a club's changes refers to. They make up most of the log.

use std::collections::HashMap;

use diesel::prelude::*;

use super::changes::Logged;
use super::hands::HandRow;
use super::matches::MatchRow;
use super::players::PlayerRow;
use super::schema::{changes, hands, matches, players};
use super::{Db, Result};
use crate::model::{MatchId, PlayerId};

/// The size in bytes of the largest hand that is loaded. Larger ones are left out, since a page may end after a few of
/// them.
const LARGEST_HAND: i32 = 8 << 10;

#[derive(Default)]
pub struct Changed {
    pub matches: HashMap<MatchId, MatchRow>,
    pub hands: HashMap<(MatchId, i32), HandRow>,
    pub players: HashMap<PlayerId, PlayerRow>,
}

/// Loads what the changes in `stretch` refer to. They must be of one club, and in order.
pub fn load(db: &mut Db, stretch: &[Logged]) -> Result<Changed> {
    let Some((first, last)) = stretch.first().zip(stretch.last()) else { return Ok(Changed::default()) };
    let club = first.change.club_id;
    let within = changes::club_id.eq(club).and(changes::seq.between(first.seq.0, last.seq.0));
    let ids = Vec::from_iter(stretch.iter().map(|logged| logged.change.resource_id));
    let matches: Vec<MatchRow> = query!(db, |c| matches::table.filter(matches::id.eq_any(&ids)).load(c))?;
    let players: Vec<PlayerRow> = query!(db, |c| players::table.filter(players::id.eq_any(&ids)).load(c))?;
    let is_named = hands::match_id.eq(changes::resource_id).and(hands::number.nullable().eq(changes::number));
    let named = changes::table.inner_join(hands::table.on(is_named)).filter(within.and(hands::size.le(LARGEST_HAND)));
    let hands: Vec<HandRow> = query!(db, |c| named.select(hands::all_columns).load(c))?;
    // Another club may since have taken the id of something that was deleted.
    let matches: HashMap<_, _> = matches.into_iter().filter(|it| it.club_id == club).map(|it| (it.id, it)).collect();
    let hands = hands.into_iter().filter(|hand| matches.contains_key(&hand.match_id));
    let players = players.into_iter().filter(|player| player.club_id == club && !player.deleted);
    Ok(Changed {
        hands: hands.map(|hand| ((hand.match_id, hand.number), hand)).collect(),
        players: players.map(|player| (player.id, player)).collect(),
        matches,
    })
}
