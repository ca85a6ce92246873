//! Tournaments: creating, finding, changing and ending them. What they hold has modules of its own.

pub mod adjustments;
pub mod another_seating;
mod by_hand;
mod by_pairing;
mod checks;
pub mod copy;
pub mod corrections;
pub mod entries;
pub(super) mod members;
pub(super) mod new_tables;
pub mod next_steps;
pub mod opening;
pub mod plans;
mod roster;
pub mod round_views;
pub mod rounds;
pub(super) mod rows;
pub mod score_rounds;
pub mod seating;
mod seeding;
mod settings;
mod settings_in_play;
pub mod standings;
pub mod tables;
pub mod team_standings;
mod upcoming;
pub(super) mod waiting_list;

use serde::Serialize;
use utoipa::ToSchema;

pub use self::roster::NewTable;
use self::rows::save;
pub use self::settings::{NewTournament, TournamentChange};
use super::change_log::{announce, announce_league, change_in};
pub use super::competition::layout::{Layout, default_sizes};
use super::competition::snapshot;
use super::etag::Precondition;
use super::paging::{Page, Paging};
use super::{Action, Cx, Result, access, branches, games, input, seasons};
use crate::model::{
    BranchId, ChangeKind, ClubId, Time, TournamentFilter, TournamentId, TournamentSettings, TournamentStatus,
};
use crate::store::tournaments::{self, TournamentRow};
use crate::store::{self, Lock, Stored, matches};

/// A tournament in one game.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Tournament {
    pub id: TournamentId,
    #[schema(example = "Friday Thousand")]
    pub name: String,
    #[schema(example = "thousand")]
    pub game: String,
    pub status: TournamentStatus,
    /// Whether anyone may read the tournament's rounds, matches and standings.
    pub public: bool,
    pub branch_id: Option<BranchId>,
    /// The number of the latest round, or 0 before the first.
    pub rounds_seated: i32,
    /// The time that places the tournament's matches in the order of rating.
    pub played_at: Time,
    /// Whether `played_at` was given. If not, it is when the first round was seated, or until then `created_at`.
    pub dated: bool,
    pub created_at: Time,
    #[serde(flatten)]
    pub settings: TournamentSettings,
}

impl From<TournamentRow> for Tournament {
    fn from(row: TournamentRow) -> Tournament {
        let TournamentRow { id, name, game, public, rounds_seated, played_at, dated, created_at, branch_id, .. } = row;
        let status = if row.finished { TournamentStatus::Finished } else { TournamentStatus::Open };
        Tournament {
            id,
            name,
            game,
            status,
            public,
            branch_id,
            rounds_seated,
            played_at,
            dated,
            created_at,
            settings: row.settings.0,
        }
    }
}

pub fn create(cx: &mut Cx, new: NewTournament) -> Result<Tournament> {
    let club_id = access::club(cx, Action::Organise)?;
    let game = input::game(&new.game)?;
    let id = new.id.unwrap_or_else(TournamentId::fresh);
    let row = TournamentRow {
        id,
        club_id,
        name: input::name(&new.name)?,
        game: game.id().to_owned(),
        public: new.public,
        finished: false,
        rounds_seated: 0,
        played_at: new.played_at.unwrap_or(cx.now),
        dated: new.played_at.is_some(),
        created_at: cx.now,
        branch_id: branches::for_new(cx, new.branch_id)?,
        settings: Stored(new.settings(game, id)?),
    };
    seeding::check_league(cx, &row.settings)?;
    rows::insert(cx, &row).map(|()| row.into())
}

/// Returns the settings that a new tournament would get, with every default filled in.
pub fn preview(new: NewTournament) -> Result<TournamentSettings> {
    let game = input::game(&new.game)?;
    new.settings(game, TournamentId::default())
}

/// Lists the tournaments of the actor's club, or the public ones of the club that is named.
pub fn list(cx: &mut Cx, club: Option<ClubId>, filter: &TournamentFilter, paging: &Paging) -> Result<Page<Tournament>> {
    let (club, public_only) = access::listed_club(cx, club)?;
    branches::check_filter(cx, club, filter.branch)?;
    let rows = tournaments::list(cx.db, club, filter, public_only, paging.from()?, paging.rows())?;
    Ok(paging.fill(rows.into_iter().map(|row| (row.id, row.into()))))
}

pub fn get(cx: &mut Cx, id: TournamentId) -> Result<Tournament> {
    access::visible_tournament(cx, id).map(Tournament::from)
}

pub fn change(cx: &mut Cx, id: TournamentId, change: TournamentChange, if_match: &Precondition) -> Result<Tournament> {
    let before = lock_and_check(cx, id, if_match)?;
    let row = TournamentRow {
        name: input::name(change.name.as_deref().unwrap_or(&before.name))?,
        public: change.public.unwrap_or(before.public),
        played_at: change.played_at.unwrap_or(before.played_at),
        dated: before.dated || change.played_at.is_some(),
        branch_id: branches::for_change(cx, before.branch_id, change.branch_id)?,
        settings: Stored(change.applied(games::rules_of(&before.game)?, &before.settings)?),
        ..before.clone()
    };
    if row.settings.seeding_league_id != before.settings.seeding_league_id {
        seeding::check_league(cx, &row.settings)?;
    }
    seasons::directions::check_changed_tournament(cx, &before, &row)?;
    settings_in_play::apply(cx, &before, &row)?;
    if row.settings.signup != before.settings.signup {
        waiting_list::move_up(cx, &row)?;
    }
    if !before.settings.teams.is_some_and(|teams| teams.by_branch) {
        entries::give_branch_teams(cx, &row)?;
    }
    save(cx, row).map(Tournament::from)
}

/// Deletes a tournament with its entries, rounds, matches and hands.
pub fn delete(cx: &mut Cx, id: TournamentId, if_match: &Precondition) -> Result<()> {
    let row = lock_and_check(cx, id, if_match)?;
    for round in store::rounds::range(cx.db, id, 1..=row.rounds_seated)? {
        rounds::remove(cx, &row, &round)?;
    }
    for entry in store::entries::all(cx.db, id)? {
        entries::remove(cx, &row, &entry)?;
    }
    for league in store::leagues::holding(cx.db, id)? {
        announce_league(cx, row.club_id, league)?;
    }
    tournaments::delete(cx.db, &row)?;
    announce(cx, change_in(&row, ChangeKind::Tournament, id.0).deleted())
}

pub fn finish(cx: &mut Cx, id: TournamentId, if_match: &Precondition) -> Result<Tournament> {
    let row = lock_and_check(cx, id, if_match)?;
    if !row.finished {
        snapshot::refuse_open_tables(&matches::tables(cx.db, id, 1..=row.rounds_seated)?)?;
    }
    save(cx, TournamentRow { finished: true, ..row }).map(Tournament::from)
}

pub fn reopen(cx: &mut Cx, id: TournamentId, if_match: &Precondition) -> Result<Tournament> {
    let row = lock_and_check(cx, id, if_match)?;
    save(cx, TournamentRow { finished: false, ..row }).map(Tournament::from)
}

fn lock_and_check(cx: &mut Cx, id: TournamentId, if_match: &Precondition) -> Result<TournamentRow> {
    let row = access::tournament_row(cx, id, Action::Organise, Lock::Exclusive)?;
    if_match.check_view(&Tournament::from(row.clone())).map(|()| row)
}
