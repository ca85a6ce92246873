//! Which tournaments a league holds, and on what terms.

use serde::Serialize;
use utoipa::openapi::schema::AnyOfBuilder;
use utoipa::openapi::{Ref, RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};

use super::{check_points, locked};
use crate::model::{BranchId, LeagueId, Terms, Time, TournamentId};
use crate::service::change_log::announce_league;
use crate::service::etag::Precondition;
use crate::service::paging::{Page, Paging};
use crate::service::seasons::directions;
use crate::service::tournaments::Tournament;
use crate::service::{Action, Cx, Error, Result, access, branches};
use crate::store::{Lock, Stored, leagues};
use crate::tournament::Score;

const MAX_WEIGHT: i64 = 1_000;

/// A tournament of a league, with how it counts there.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct LeagueTournament {
    #[serde(flatten)]
    pub tournament: Tournament,
    /// What the tournament's results are multiplied by.
    pub weight: Score,
    /// What each rank in the tournament earns, or null for the league's own `points`.
    pub points: Option<Vec<Score>>,
}

/// All that the public learns of a private tournament, and only if its league sets `name_tournaments`.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct NamedTournament {
    #[schema(example = "Friday Thousand")]
    pub name: String,
    pub played_at: Time,
}

/// A tournament in a league's list. The club's own keys always get the whole of it.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub enum ListedTournament {
    Whole(Box<LeagueTournament>),
    Named(NamedTournament),
}

/// The derived schema would be a `oneOf`, which a whole tournament fails by fitting both.
impl PartialSchema for ListedTournament {
    fn schema() -> RefOr<Schema> {
        let [whole, named] = [LeagueTournament::name(), NamedTournament::name()].map(Ref::from_schema_name);
        let description = "A tournament of a league. Only a reader from outside the club gets the second form.";
        Schema::AnyOf(AnyOfBuilder::new().item(whole).item(named).description(Some(description)).build()).into()
    }
}

impl ToSchema for ListedTournament {
    fn schemas(schemas: &mut Vec<(String, RefOr<Schema>)>) {
        schemas.push((LeagueTournament::name().into(), LeagueTournament::schema()));
        schemas.push((NamedTournament::name().into(), NamedTournament::schema()));
        LeagueTournament::schemas(schemas);
    }
}

/// Returns a league's tournaments in the order of play, for the club.
pub fn held(cx: &mut Cx, id: LeagueId) -> Result<Vec<LeagueTournament>> {
    access::league_row(cx, id, Action::ReadClub, Lock::None)?;
    with_terms(cx, id)
}

fn with_terms(cx: &mut Cx, id: LeagueId) -> Result<Vec<LeagueTournament>> {
    let all = leagues::tournaments(cx.db, id)?.into_iter().map(|(row, Stored(Terms { weight, points }))| {
        LeagueTournament { tournament: row.into(), weight: weight.unwrap_or(Score::ONE), points }
    });
    Ok(all.collect())
}

/// Lists a league's tournaments in the order of play, as far as the actor may see them.
pub fn list_tournaments(
    cx: &mut Cx,
    id: LeagueId,
    branch: Option<BranchId>,
    paging: &Paging,
) -> Result<Page<ListedTournament>> {
    let league = access::visible_league(cx, id)?;
    branches::check_filter(cx, league.club_id, branch)?;
    let is_member = access::is_member(cx, league.club_id);
    let listed = |held: LeagueTournament| match held.tournament {
        Tournament { branch_id, .. } if branch.is_some() && branch != branch_id => None,
        Tournament { public, .. } if public || is_member => Some(ListedTournament::Whole(Box::new(held))),
        // A list of one branch's would tell whose it is.
        Tournament { name, played_at, .. } => (league.settings.name_tournaments && branch.is_none())
            .then_some(ListedTournament::Named(NamedTournament { name, played_at })),
    };
    let all = with_terms(cx, id)?.into_iter().filter_map(listed);
    Ok(paging.fill(all.enumerate().skip(paging.from()?)))
}

/// Makes the league hold the tournament. Without `terms`, one that it holds already keeps its own.
pub fn include(cx: &mut Cx, id: LeagueId, tournament: TournamentId, terms: Option<Terms>) -> Result<()> {
    let league = locked(cx, id, &Precondition::NONE)?;
    let old = leagues::terms(cx.db, id, tournament)?;
    // A branch may set the terms of what its league holds, but brings in only its own tournaments.
    let action = if old.is_some() { Action::ReadClub } else { Action::Organise };
    let row = access::tournament_row(cx, tournament, action, Lock::Shared)?;
    let mut terms = terms.or(old.clone()).unwrap_or_default();
    terms.weight.take_if(|weight| *weight == Score::ONE);
    if old.as_ref() == Some(&terms) {
        return Ok(());
    } else if terms.weight.as_ref().is_some_and(|weight| *weight <= Score::ZERO || *weight > MAX_WEIGHT.into()) {
        return Err(Error::invalid("/weight", say!("league-weight", most = MAX_WEIGHT)));
    } else if old.is_none_or(|old| old.points != terms.points) {
        check_points(terms.points.as_deref(), league.settings.season.value)?;
    }
    directions::check(cx, &league, Some(&row), Lock::Shared)?;
    leagues::hold(cx.db, id, tournament, terms)?;
    announce_league(cx, league.club_id, id)
}

/// Makes the league no longer hold the tournament. If that is so already, nothing changes.
pub fn exclude(cx: &mut Cx, id: LeagueId, tournament: TournamentId) -> Result<()> {
    let club = locked(cx, id, &Precondition::NONE)?.club_id;
    access::tournament_row(cx, tournament, Action::ReadClub, Lock::Shared)?;
    if leagues::remove_tournament(cx.db, id, tournament)? { announce_league(cx, club, id) } else { Ok(()) }
}
