//! Everything that the club holds on one person.

use std::collections::BTreeSet;

use serde::Serialize;
use utoipa::ToSchema;

use super::links::PersonalLink;
use super::matches::{self, Match};
use super::me::{self, LeaguePlace};
use super::players::Player;
use super::statistics::{self, GameStatistics};
use super::tournaments::adjustments::Adjustment;
use super::tournaments::entries::{self, Entry};
use super::{Action, Cx, Result, access};
use crate::model::{PlayerId, Time, TournamentId};
use crate::store::{self, Lock};
use crate::tournament::Score;

/// Everything that the club holds on one person. Other people are in it only by their ids and their public names.
#[derive(Debug, Serialize, ToSchema)]
pub struct PersonalData {
    pub player: Player,
    /// The names that the player had before, oldest first.
    pub former_names: Vec<String>,
    /// The ids of the records that were merged into this one.
    pub merged_ids: Vec<PlayerId>,
    /// The player's personal links, without their secrets.
    pub links: Vec<PersonalLink>,
    pub entries: Vec<Participation>,
    /// The player's matches, each with its sheet.
    pub matches: Vec<Match>,
    pub statistics: Vec<GameStatistics>,
    pub leagues: Vec<LeaguePlace>,
}

/// One of a player's entries, with what was written down for it outside any match.
#[derive(Debug, Serialize, ToSchema)]
pub struct Participation {
    #[serde(flatten)]
    pub entry: Entry,
    pub tournament_name: String,
    pub played_at: Time,
    pub adjustments: Vec<Adjustment>,
    /// The entry's totals in rounds without tables.
    pub scores: Vec<OwnScore>,
    /// The rounds in which the entry had a bye.
    pub byes: Vec<i32>,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct OwnScore {
    pub round: i32,
    pub total: Score,
}

pub fn export(cx: &mut Cx, id: PlayerId) -> Result<PersonalData> {
    let row = access::player_row(cx, id, Action::ReadDetails, Lock::None)?;
    let seats = store::matches::of_player(cx.db, id)?;
    // Someone who was replaced in an entry is known only by their seats.
    let entered = store::entries::of_player(cx.db, id)?.into_iter().map(|(tournament, _)| tournament);
    let mut entries = Vec::new();
    for tournament in BTreeSet::from_iter(entered.chain(seats.iter().filter_map(|seat| seat.1))) {
        entries.extend(participations(cx, tournament, id)?);
    }
    Ok(PersonalData {
        former_names: row.other_names.former.clone(),
        merged_ids: row.other_names.merged.clone(),
        links: store::keys::links(cx.db, &[id])?.into_iter().map(PersonalLink::from).collect(),
        entries,
        matches: seats.into_iter().map(|(table, _)| matches::get(cx, table)).collect::<Result<_>>()?,
        statistics: statistics::get(cx, id)?.games,
        leagues: me::leagues(cx, id)?,
        player: Player::new(cx, row),
    })
}

fn participations(cx: &mut Cx, id: TournamentId, player: PlayerId) -> Result<Vec<Participation>> {
    let Some(tournament) = store::tournaments::find(cx.db, id, Lock::None)? else { return Ok(Vec::new()) };
    let rounds = store::rounds::range(cx.db, id, 1..=tournament.rounds_seated)?;
    let mut rows = store::entries::with_members(cx.db, id)?;
    rows.retain(|row| !row.players.contains(&player) && row.everyone().any(|member| member == player));
    rows.extend(store::entries::holding(cx.db, id, player)?);
    let mut found = Vec::new();
    for row in rows {
        let score = |round: &store::rounds::RoundRow| {
            let own = round.scores.iter().find(|score| score.entry_id == row.id)?;
            Some(OwnScore { round: round.number, total: own.total.clone() })
        };
        found.push(Participation {
            tournament_name: tournament.name.clone(),
            played_at: tournament.played_at,
            adjustments: store::adjustments::of_entry(cx.db, row.id)?.into_iter().map(Adjustment::from).collect(),
            scores: rounds.iter().filter_map(score).collect(),
            byes: rounds.iter().filter(|round| round.draw.byes.contains(&row.id)).map(|round| round.number).collect(),
            entry: entries::view(cx, &tournament, row)?,
        });
    }
    Ok(found)
}
