//! Leagues, and the tournaments in them.

pub mod table;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::change_log::announce_league;
use super::etag::Precondition;
use super::paging::{Page, Paging};
use super::tournaments::Tournament;
use super::{Action, Cx, Error, Result, access, input};
use crate::model::{ChangeKind, LeagueId, LeagueSettings, Time, TournamentId};
use crate::store::changes::Change;
use crate::store::leagues::{self, LeagueRow};
use crate::store::{Lock, Stored};
use crate::tournament::Score;
use crate::tournament::seating::MAX_ENTRIES;

const MAX_BEST: u32 = 10_000;

/// A series of tournaments, in any games, with one table.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct League {
    pub id: LeagueId,
    #[schema(example = "Winter season")]
    pub name: String,
    /// What each rank in a tournament earns. If it is null, a rank earns 1, plus 1 for each entry beaten.
    pub points: Option<Vec<Score>>,
    /// How many of a player's results count. If it is null, all do.
    pub best: Option<u32>,
    /// Whether anyone may read the league's standings.
    pub public: bool,
    pub created_at: Time,
}

impl From<LeagueRow> for League {
    fn from(row: LeagueRow) -> League {
        let LeagueRow { id, name, public, created_at, settings: Stored(LeagueSettings { points, best }), .. } = row;
        League { id, name, points, best, public, created_at }
    }
}

/// A league to create.
#[derive(Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewLeague {
    pub id: Option<LeagueId>,
    #[schema(example = "Winter season", min_length = 1, max_length = 200)]
    pub name: String,
    /// What each rank in a tournament earns, from the first. The default is 1, plus 1 for each entry beaten.
    #[schema(example = json!([10, 7, 5]), min_items = 1, max_items = 10000)]
    pub points: Option<Vec<Score>>,
    /// How many of a player's results count. By default all do.
    #[schema(minimum = 1, maximum = 10000)]
    pub best: Option<u32>,
    /// Whether anyone may read the standings, which show names, ranks and points from private tournaments too.
    #[serde(default)]
    pub public: bool,
}

/// What to change in a league. Null puts `points` or `best` back to its default.
#[derive(Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct LeagueChange {
    #[schema(example = "Winter season", min_length = 1, max_length = 200)]
    pub name: Option<String>,
    #[serde(default, deserialize_with = "input::nullable")]
    #[schema(value_type = Option<Vec<Score>>, min_items = 1, max_items = 10000)]
    pub points: Option<Option<Vec<Score>>>,
    #[serde(default, deserialize_with = "input::nullable")]
    #[schema(value_type = Option<u32>, minimum = 1, maximum = 10000)]
    pub best: Option<Option<u32>>,
    pub public: Option<bool>,
}

fn settings(points: Option<Vec<Score>>, best: Option<u32>) -> Result<Stored<LeagueSettings>> {
    input::within(best, "/best", 1..=MAX_BEST)?;
    if let Some(points) = &points {
        input::at_most(points.len(), "/points", MAX_ENTRIES)?;
        if points.is_empty() {
            return Err(Error::invalid("/points", say!("text-empty", name = "points")));
        }
    }
    Ok(Stored(LeagueSettings { points, best }))
}

pub fn create(cx: &mut Cx, new: NewLeague) -> Result<League> {
    let row = LeagueRow {
        id: new.id.unwrap_or_else(LeagueId::fresh),
        club_id: access::club(cx, Action::Organise)?,
        name: input::name(&new.name)?,
        public: new.public,
        created_at: cx.now,
        settings: settings(new.points, new.best)?,
    };
    input::id_is_free(leagues::insert(cx.db, &row)?)?;
    announce_league(cx, row.club_id, row.id).map(|()| row.into())
}

pub fn list(cx: &mut Cx, paging: &Paging) -> Result<Page<League>> {
    let club = access::club(cx, Action::ReadClub)?;
    let rows = leagues::list(cx.db, club, paging.from()?, paging.rows())?;
    Ok(paging.fill(rows.into_iter().map(|row| (row.id, row.into()))))
}

pub fn get(cx: &mut Cx, id: LeagueId) -> Result<League> {
    access::visible_league(cx, id).map(League::from)
}

pub fn change(cx: &mut Cx, id: LeagueId, change: LeagueChange, if_match: &Precondition) -> Result<League> {
    let mut row = locked(cx, id, if_match)?;
    row.name = input::name(change.name.as_deref().unwrap_or(&row.name))?;
    row.public = change.public.unwrap_or(row.public);
    row.settings =
        settings(change.points.unwrap_or(row.settings.0.points), change.best.unwrap_or(row.settings.0.best))?;
    leagues::update(cx.db, &row)?;
    announce_league(cx, row.club_id, id).map(|()| row.into())
}

/// Deletes a league. Its tournaments stay.
pub fn delete(cx: &mut Cx, id: LeagueId, if_match: &Precondition) -> Result<()> {
    let row = locked(cx, id, if_match)?;
    leagues::delete(cx.db, &row)?;
    cx.log(Change::new(row.club_id, ChangeKind::League, id.0).deleted())
}

/// Lists a league's tournaments in the order of play. The list is never public, since some may be private.
pub fn list_tournaments(cx: &mut Cx, id: LeagueId, paging: &Paging) -> Result<Page<Tournament>> {
    access::league_row(cx, id, Action::ReadClub, Lock::None)?;
    let all = leagues::tournaments(cx.db, id)?.into_iter().map(Tournament::from);
    Ok(paging.fill(all.enumerate().skip(paging.from()?)))
}

/// Makes the league hold the tournament, or no longer hold it. If that is so already, nothing changes.
pub fn set_included(cx: &mut Cx, id: LeagueId, tournament: TournamentId, included: bool) -> Result<()> {
    let club = locked(cx, id, &Precondition::NONE)?.club_id;
    access::tournament_row(cx, tournament, Action::Organise, Lock::Shared)?;
    let apply = if included { leagues::add_tournament } else { leagues::remove_tournament };
    if apply(cx.db, id, tournament)? { announce_league(cx, club, id) } else { Ok(()) }
}

fn locked(cx: &mut Cx, id: LeagueId, if_match: &Precondition) -> Result<LeagueRow> {
    let row = access::league_row(cx, id, Action::Organise, Lock::Exclusive)?;
    if_match.check_view(&League::from(row.clone())).map(|()| row)
}
