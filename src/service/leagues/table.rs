//! A league's standings. A tournament is ranked again only when its own results have changed.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use serde::Serialize;
use utoipa::ToSchema;

use crate::model::{LeagueId, PlayerId, TournamentId};
use crate::service::cache::{self, Cacheable};
use crate::service::competition::snapshot::Snapshot;
use crate::service::paging::Ranked;
use crate::service::players::{Names, PlayerName};
use crate::service::tournaments::{Tournament, members};
use crate::service::{Cx, Result, access};
use crate::store::Lane;
use crate::store::leagues::{self, LeagueRow};
use crate::store::tournaments::TournamentRow;
use crate::store::versions::{self, Topic};
use crate::tournament::Score;
use crate::tournament::league::{Earned, League, Placing};
use crate::tournament::standings::{RoundKind, Row};

/// A player's row in a league.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct LeagueStanding {
    /// The player's rank, from 1. Players with the same score share a rank.
    #[schema(example = 1)]
    pub rank: u32,
    pub player: PlayerName,
    /// The sum of the results that are not dropped.
    pub score: Score,
    /// The player's results, in the order of play.
    pub results: Vec<LeagueResult>,
}

/// What a player earned in one tournament.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct LeagueResult {
    /// The tournament's place among those that count, from 1.
    #[schema(example = 1)]
    pub number: usize,
    /// The tournament's id, or null if the reader may not see the tournament.
    pub tournament_id: Option<TournamentId>,
    /// The player's rank in the tournament.
    #[schema(example = 1)]
    pub rank: u32,
    pub points: Score,
    /// Whether the result is left out of the score, because it is not among the player's best.
    pub dropped: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Key {
    league: LeagueId,
    live: bool,
    for_members: bool,
}

pub struct LeagueTable {
    pub standings: Ranked<LeagueStanding>,
    /// The tournaments that count, in order. One that the reader may not see is `None`.
    pub tournaments: Vec<Option<Tournament>>,
    /// Each tournament's ranking, with the version that it rests on.
    rankings: HashMap<TournamentId, (i64, Vec<Placing<PlayerId>>)>,
}

impl Cacheable for LeagueTable {
    type Key = Key;
    const MEBIBYTES: u64 = 16;
    const LANE: Lane = Lane::Long;

    fn bytes(&self) -> usize {
        self.standings.rows.iter().map(|row| 256 + 256 * row.results.len()).sum::<usize>()
            + 1024 * self.tournaments.len()
    }
}

/// Returns a league's table of its finished tournaments and, with `live`, of the others as they stand.
pub fn get(cx: &mut Cx, id: LeagueId, live: bool) -> Result<Arc<LeagueTable>> {
    let league = access::visible_league(cx, id)?;
    let key = Key { league: id, live, for_members: access::is_member(cx, league.club_id) };
    let of_tournaments = versions::of_league(cx.db, id, live)?;
    let mut all = vec![versions::get(cx.db, &Topic::League(id))?, versions::get(cx.db, &Topic::Names(league.club_id))?];
    all.extend(of_tournaments.values());

    cache::get::<LeagueTable>(cx, key, all, |cx, stale| build(cx, &league, key, &of_tournaments, stale))
}

fn build(
    cx: &mut Cx,
    league: &LeagueRow,
    key: Key,
    versions: &BTreeMap<TournamentId, i64>,
    stale: Option<&LeagueTable>,
) -> Result<LeagueTable> {
    let mut rankings = HashMap::new();
    let mut counted = Vec::new();
    let mut shown = Vec::new();
    for tournament in leagues::tournaments(cx.db, league.id)?.iter().filter(|it| it.finished || key.live) {
        let own = versions.get(&tournament.id).copied().unwrap_or(0);
        let placings = match stale.and_then(|table| table.rankings.get(&tournament.id)) {
            Some((known, placings)) if *known == own => placings.clone(),
            _ => rank(cx, tournament, key.live)?,
        };
        if !placings.is_empty() {
            counted.push(placings.clone());
            shown.push((key.for_members || tournament.public).then(|| Tournament::from(tournament.clone())));
        }
        rankings.insert(tournament.id, (own, placings));
    }
    let counting =
        League { points: league.settings.points.clone(), best: league.settings.best.map(|best| best as usize) };
    let rows = counting.table(&counted);
    let names = Names::load(cx, league.club_id, rows.iter().map(|row| row.player))?;
    let result = |Earned { tournament, rank, points, dropped }| LeagueResult {
        number: tournament + 1,
        tournament_id: shown[tournament].as_ref().map(|it| it.id),
        rank,
        points,
        dropped,
    };
    let rows = rows.into_iter().map(|row| LeagueStanding {
        rank: row.rank,
        player: names.get(row.player),
        score: row.score,
        results: row.results.into_iter().map(result).collect(),
    });
    Ok(LeagueTable { standings: Ranked::new(rows.collect()), tournaments: shown, rankings })
}

/// Returns a tournament's placings. There are none until some table has a score.
fn rank(cx: &mut Cx, tournament: &TournamentRow, live: bool) -> Result<Vec<Placing<PlayerId>>> {
    let snapshot = Snapshot::load(cx, tournament, tournament.rounds_seated)?;
    let rows = snapshot.standings(live);
    let has_begun = rows.iter().flat_map(|row| &row.rounds).any(|round| round.place.is_some());
    let placing = |row: &Row| {
        let played = row.rounds.iter().filter(|round| matches!(round.kind, RoundKind::Match | RoundKind::Walkover));
        let tables = played.filter_map(|round| snapshot.table(round.round, round.table?));
        Placing { players: members::earners(&snapshot.entries[row.entry], tables), rank: row.rank, absent: row.absent }
    };
    Ok(rows.iter().filter(|_| has_begun).map(placing).collect())
}
