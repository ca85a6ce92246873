//! Leagues, and their settings.

pub mod holding;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::change_log::announce_league;
use super::etag::Precondition;
use super::paging::{Page, Paging};
use super::seasons::directions;
use super::{Action, Cx, Error, Result, access, branches, input, regulations};
use crate::model::{BranchId, ChangeKind, ClubId, LeagueId, LeagueSettings, Time};
use crate::store::changes::Change;
use crate::store::leagues::{self, LeagueRow};
use crate::store::{Lock, Stored};
use crate::tournament::Score;
use crate::tournament::category::Category;
use crate::tournament::count::Count;
use crate::tournament::season::{Season, SeasonTiebreak, Value};
use crate::tournament::seating::MAX_ENTRIES;

/// A series of tournaments, in any games, with one table.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct League {
    pub id: LeagueId,
    #[schema(example = "Winter season")]
    pub name: String,
    /// What each rank in a tournament earns. If it is null, a rank earns 1, plus 1 for each entry beaten.
    pub points: Option<Vec<Score>>,
    /// The `best` of the `count`.
    pub best: Option<u32>,
    pub value: Value,
    pub count: Count,
    /// The result of a missed tournament, if the league states one.
    pub absent: Option<Score>,
    /// What each tournament played adds after counting.
    pub attendance: Option<Score>,
    pub tiebreaks: Vec<SeasonTiebreak>,
    pub categories: Vec<Category>,
    /// Whether anyone may read the league's standings.
    pub public: bool,
    /// Whether the public sees the names and dates of the league's private tournaments.
    pub name_tournaments: bool,
    pub branch_id: Option<BranchId>,
    pub created_at: Time,
}

impl From<LeagueRow> for League {
    fn from(row: LeagueRow) -> League {
        let LeagueRow { id, name, public, created_at, branch_id, .. } = row;
        let LeagueSettings { season, categories, name_tournaments } = row.settings.0;
        let Season { value, points, count, absent, attendance, tiebreaks, .. } = season;
        League {
            id,
            name,
            points,
            best: count.best,
            value,
            count,
            absent,
            attendance,
            tiebreaks,
            categories,
            public,
            name_tournaments,
            branch_id,
            created_at,
        }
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
    /// How many of a player's results count: another spelling of the count's `best`. By default all do.
    #[schema(minimum = 1, maximum = 10000)]
    pub best: Option<u32>,
    pub value: Option<Value>,
    pub count: Option<Count>,
    /// The result of a missed tournament. By default there is none, except in a sum where the lowest wins: there it is
    /// that night's last rank plus 1, or its worst score.
    pub absent: Option<Score>,
    /// What each tournament played adds after counting, or takes off where the lowest wins.
    pub attendance: Option<Score>,
    /// The tie-breaks, in the order in which they apply. By default there are none.
    pub tiebreaks: Option<Vec<SeasonTiebreak>>,
    #[schema(max_items = 50)]
    pub categories: Option<Vec<Category>>,
    /// Whether anyone may read the standings, which show names, ranks and points from private tournaments too.
    #[serde(default)]
    pub public: bool,
    /// Whether the public also sees the names and dates of the league's private tournaments.
    #[serde(default)]
    pub name_tournaments: bool,
    /// By default it is the caller's own branch.
    pub branch_id: Option<BranchId>,
}

/// What to change in a league. Null puts a setting back to its default.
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
    pub value: Option<Value>,
    /// The new count, which replaces the whole of the present one.
    #[serde(default, deserialize_with = "input::nullable")]
    #[schema(value_type = Option<Count>)]
    pub count: Option<Option<Count>>,
    #[serde(default, deserialize_with = "input::nullable")]
    #[schema(value_type = Option<Score>)]
    pub absent: Option<Option<Score>>,
    #[serde(default, deserialize_with = "input::nullable")]
    #[schema(value_type = Option<Score>)]
    pub attendance: Option<Option<Score>>,
    #[serde(default, deserialize_with = "input::nullable")]
    #[schema(value_type = Option<Vec<SeasonTiebreak>>)]
    pub tiebreaks: Option<Option<Vec<SeasonTiebreak>>>,
    #[serde(default, deserialize_with = "input::nullable")]
    #[schema(value_type = Option<Vec<Category>>, max_items = 50)]
    pub categories: Option<Option<Vec<Category>>>,
    pub public: Option<bool>,
    pub name_tournaments: Option<bool>,
    #[serde(default, deserialize_with = "input::nullable")]
    #[schema(value_type = Option<BranchId>)]
    pub branch_id: Option<Option<BranchId>>,
}

impl From<NewLeague> for LeagueChange {
    /// Returns the change that gives any league just these settings.
    fn from(new: NewLeague) -> LeagueChange {
        LeagueChange {
            name: Some(new.name),
            points: Some(new.points),
            best: new.best.map(Some),
            value: Some(new.value.unwrap_or_default()),
            count: Some(new.count),
            absent: Some(new.absent),
            attendance: Some(new.attendance),
            tiebreaks: Some(new.tiebreaks),
            categories: Some(new.categories),
            public: Some(new.public),
            name_tournaments: Some(new.name_tournaments),
            branch_id: Some(new.branch_id),
        }
    }
}

impl LeagueChange {
    fn apply(self, row: &mut LeagueRow) -> Result<()> {
        row.name = input::name(self.name.as_deref().unwrap_or(&row.name))?;
        row.public = self.public.unwrap_or(row.public);
        let LeagueSettings { season, categories, name_tournaments } = &mut *row.settings;
        *name_tournaments = self.name_tournaments.unwrap_or(*name_tournaments);
        season.value = self.value.unwrap_or(season.value);
        if let Some(points) = self.points.filter(|points| *points != season.points) {
            check_points(points.as_deref(), season.value)?;
            season.points = points;
        }
        let stated = self.count.flatten().and_then(|count| count.best);
        season.count = self.count.map_or(season.count, Option::unwrap_or_default);
        if let Some(best) = self.best {
            input::within(best, "/best", 1..=regulations::MAX_COUNTED)?;
            if stated.is_some() && best.is_some() && stated != best {
                return Err(Error::invalid("/best", say!("league-best-twice")));
            }
            season.count.best = stated.or(best);
        }
        regulations::check_count(&season.count, None)?;
        season.absent = self.absent.unwrap_or(season.absent.take());
        season.attendance = self.attendance.unwrap_or(season.attendance.take());
        season.tiebreaks = self.tiebreaks.map_or(season.tiebreaks.clone(), Option::unwrap_or_default);
        regulations::check_tiebreaks(&season.tiebreaks, |it| it.as_ref())?;
        *categories =
            regulations::checked_categories(self.categories.map_or(categories.clone(), Option::unwrap_or_default))?;
        Ok(())
    }
}

fn check_points(points: Option<&[Score]>, value: Value) -> Result<()> {
    match points {
        None => Ok(()),
        Some([]) => Err(Error::invalid("/points", say!("text-empty", name = "points"))),
        Some(_) if value != Value::Points => Err(Error::invalid("/points", say!("league-points-unused"))),
        Some(points) => input::at_most(points.len(), "/points", MAX_ENTRIES),
    }
}

pub fn create(cx: &mut Cx, new: NewLeague) -> Result<League> {
    let mut row = LeagueRow {
        id: new.id.unwrap_or_else(LeagueId::fresh),
        club_id: access::club(cx, Action::Organise)?,
        name: String::new(),
        public: false,
        created_at: cx.now,
        settings: Stored::default(),
        branch_id: branches::for_new(cx, new.branch_id)?,
    };
    LeagueChange::from(new).apply(&mut row)?;
    input::id_is_free(leagues::insert(cx.db, &row)?)?;
    announce_league(cx, row.club_id, row.id).map(|()| row.into())
}

/// Lists the leagues of the actor's club, or the public ones of the club that is named.
pub fn list(cx: &mut Cx, club: Option<ClubId>, branch: Option<BranchId>, paging: &Paging) -> Result<Page<League>> {
    let (club, public_only) = access::listed_club(cx, club)?;
    branches::check_filter(cx, club, branch)?;
    let rows = leagues::list(cx.db, club, branch, public_only, paging.from()?, paging.rows())?;
    Ok(paging.fill(rows.into_iter().map(|row| (row.id, row.into()))))
}

pub fn get(cx: &mut Cx, id: LeagueId) -> Result<League> {
    access::visible_league(cx, id).map(League::from)
}

pub fn change(cx: &mut Cx, id: LeagueId, change: LeagueChange, if_match: &Precondition) -> Result<League> {
    let mut row = locked(cx, id, if_match)?;
    row.branch_id = branches::for_change(cx, row.branch_id, change.branch_id)?;
    change.apply(&mut row)?;
    directions::check(cx, &row, None, Lock::Shared)?;
    leagues::update(cx.db, &row)?;
    announce_league(cx, row.club_id, id).map(|()| row.into())
}

/// Deletes a league. Its tournaments stay.
pub fn delete(cx: &mut Cx, id: LeagueId, if_match: &Precondition) -> Result<()> {
    let row = locked(cx, id, if_match)?;
    leagues::delete(cx.db, &row)?;
    cx.log(Change::new(row.club_id, ChangeKind::League, id.0).deleted())
}

fn locked(cx: &mut Cx, id: LeagueId, if_match: &Precondition) -> Result<LeagueRow> {
    let row = access::league_row(cx, id, Action::Organise, Lock::Exclusive)?;
    if_match.check_view(&League::from(row.clone())).map(|()| row)
}
