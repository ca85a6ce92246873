//! An entry as it is sent, and how much of it each reader sees.

use serde::Serialize;
use utoipa::ToSchema;

use crate::model::{EntryId, EntryProfile, EntryStatus, Member, PlayerId, Time, TournamentId, Wishes};
use crate::service::players::Names;
use crate::service::{Cx, Result, access};
use crate::store::Stored;
use crate::store::entries::EntryRow;
use crate::store::tournaments::TournamentRow;

/// One player, or a fixed pair, in a tournament.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Entry {
    pub id: EntryId,
    pub tournament_id: TournamentId,
    /// The entry's number, from 1, in order of entering.
    #[schema(example = 1)]
    pub number: i32,
    pub players: Vec<PlayerId>,
    /// The players' names, in the order of `players`.
    pub names: Vec<String>,
    /// The entry's own name, such as a pair may have.
    pub name: Option<String>,
    pub team: Option<String>,
    /// Whether the entry competes. A host who only fills a table does not.
    pub ranked: bool,
    pub status: EntryStatus,
    /// When the entry joined the waiting list, while it is on it. The earliest moves up first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub waiting_since: Option<Time>,
    /// The rounds that the entry misses. Being away earns no bye.
    pub sits_out: Vec<u32>,
    /// The entries that this one is never seated with.
    pub apart_from: Vec<EntryId>,
    /// The table that the entry always sits at.
    pub table: Option<u32>,
    /// All the players that the entry has had, if they were changed after it was seated.
    /// Those who played earn its league points.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    pub members: Vec<Member>,
}

impl Entry {
    pub(in crate::service) fn new(row: EntryRow, names: &Names) -> Entry {
        let EntryRow {
            id,
            tournament_id,
            number,
            status,
            players: Stored(players),
            wishes,
            members: Stored(members),
            profile,
            waiting_since,
        } = row;
        let EntryProfile { name, team, unranked } = profile.0;
        let Wishes { apart_from, table, sits_out } = wishes.0;
        Entry {
            id,
            tournament_id,
            number,
            names: names.plain(&players),
            players,
            name,
            team,
            ranked: !unranked,
            status,
            waiting_since,
            sits_out,
            apart_from,
            table,
            members,
        }
    }
}

/// Returns an entry for the club or for one of its own players.
pub(in crate::service) fn view(cx: &mut Cx, tournament: &TournamentRow, mut row: EntryRow) -> Result<Entry> {
    // Someone who has been replaced in the entry is no longer at its table.
    let names = match access::own_player(cx).is_none_or(|own| row.players.contains(&own)) {
        true => Names::in_full(cx, tournament.club_id, &row.players)?,
        false => Names::load(cx, tournament.club_id, row.players.iter().copied())?,
    };
    // Whom the organiser keeps a player away from is not for that player to read.
    if !access::is_member(cx, tournament.club_id) {
        row.wishes.apart_from.clear();
    }
    Ok(Entry::new(row, &names))
}
