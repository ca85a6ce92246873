//! Tournaments: creating, finding, changing and ending them. What they hold has modules of its own.

pub mod adjustments;
pub mod entries;
pub mod knockout;
mod layout;
pub(super) mod members;
pub(super) mod night;
pub mod places;
pub mod plans;
pub mod rounds;
pub mod seating;
mod settings;
pub mod standings;
pub mod tables;

use serde::Serialize;
use utoipa::ToSchema;

pub use self::settings::{NewTournament, TournamentChange};
use super::etag::Precondition;
use super::matches::{self as match_service, Edit};
use super::paging::{Page, Paging};
use super::{Code, Cx, Error, Result, input};
use crate::model::{
    ChangeKind, ClubId, MatchStatus, Role, Time, TournamentFilter, TournamentId, TournamentSettings, TournamentStatus,
};
use crate::store::changes::Change;
use crate::store::tournaments::{self, TournamentRow};
use crate::store::versions::Topic;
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
    /// Whether anyone may read its rounds, matches and standings.
    pub public: bool,
    /// The number of its latest round; 0 before the first.
    pub rounds_seated: i32,
    /// Where its matches stand in the order of rating.
    pub played_at: Time,
    /// Whether `played_at` was given. If not, it is when the first round was seated, or until then `created_at`.
    pub dated: bool,
    pub created_at: Time,
    #[serde(flatten)]
    pub settings: TournamentSettings,
}

impl From<TournamentRow> for Tournament {
    fn from(row: TournamentRow) -> Tournament {
        let TournamentRow { id, name, game, public, rounds_seated, played_at, dated, created_at, .. } = row;
        let status = if row.finished { TournamentStatus::Finished } else { TournamentStatus::Open };
        Tournament {
            id,
            name,
            game,
            status,
            public,
            rounds_seated,
            played_at,
            dated,
            created_at,
            settings: row.settings.0,
        }
    }
}

pub fn create(cx: &mut Cx, new: NewTournament) -> Result<Tournament> {
    let club_id = cx.club_as(Role::Organiser)?;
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
        settings: Stored(new.settings(game, id)?),
    };
    input::id_is_free(tournaments::insert(cx.db, &row)?)?;
    announce(cx, change_in(&row, ChangeKind::Tournament, id.0))?;
    Ok(row.into())
}

pub fn list(cx: &mut Cx, filter: &TournamentFilter, paging: &Paging) -> Result<Page<Tournament>> {
    let club = cx.club_as(Role::Viewer)?;
    let rows = tournaments::list(cx.db, club, filter, paging.from()?, paging.rows())?;
    Ok(paging.fill(rows.into_iter().map(|row| (row.id, row.into()))))
}

pub fn get(cx: &mut Cx, id: TournamentId) -> Result<Tournament> {
    visible(cx, id).map(Tournament::from)
}

pub fn change(cx: &mut Cx, id: TournamentId, change: TournamentChange, if_match: &Precondition) -> Result<Tournament> {
    let before = tagged(cx, id, if_match)?;
    let row = TournamentRow {
        name: input::name(change.name.as_deref().unwrap_or(&before.name))?,
        public: change.public.unwrap_or(before.public),
        played_at: change.played_at.unwrap_or(before.played_at),
        dated: before.dated || change.played_at.is_some(),
        settings: Stored(change.applied(match_service::rules_of(&before.game)?, &before.settings)?),
        ..before.clone()
    };
    let (old, new) = (&before.settings, &row.settings);
    if old.scoring != new.scoring {
        // A table that was seated by hand may be of a size that `table_sizes` does not have.
        let tables = matches::tables(cx.db, id, 1..=row.rounds_seated)?;
        settings::check_scoring(&new.scoring, &Vec::from_iter(tables.iter().map(|table| table.tally.sides.len())))?;
    }
    if (before.played_at, &old.options, old.hand_limit) != (row.played_at, &new.options, new.hand_limit)
        || (old.confirm_results && !new.confirm_results)
    {
        for round in 1..=row.rounds_seated {
            for table in matches::of_round(cx.db, id, round, Lock::Change)? {
                apply_to_match(cx, Edit::of(table, Some(row.clone()))?, old, &row)?;
            }
        }
    }
    save(cx, row).map(Tournament::from)
}

/// New options reach every match that has no rules of its own, and a new hand limit those still being played.
fn apply_to_match(cx: &mut Cx, mut edit: Edit, old: &TournamentSettings, tournament: &TournamentRow) -> Result<()> {
    let (setup, new) = (&edit.row.setup, &tournament.settings);
    let options = if setup.options == old.options { &new.options } else { &setup.options }.clone();
    let hand_limit = match edit.row.status {
        MatchStatus::Open if setup.hand_limit == old.hand_limit => {
            new.hand_limit.map(|it| it.max(edit.row.tally.played))
        }
        _ => setup.hand_limit,
    };
    match_service::change_rules(cx, &mut edit, options, hand_limit, None)?;
    edit.row.decisions.unconfirmed &= new.confirm_results;
    if !edit.row.decisions.own_time {
        edit.row.played_at = tournament.played_at;
    }
    edit.save_quietly(cx).map(drop)
}

/// Takes its entries, rounds, matches and hands with it.
pub fn delete(cx: &mut Cx, id: TournamentId, if_match: &Precondition) -> Result<()> {
    let row = tagged(cx, id, if_match)?;
    for round in store::rounds::range(cx.db, id, 1..=row.rounds_seated)? {
        rounds::remove(cx, &row, &round)?;
    }
    for entry in store::entries::all(cx.db, id)? {
        entries::remove(cx, &row, &entry)?;
    }
    for league in store::leagues::holding(cx.db, id)? {
        super::leagues::announce(cx, row.club_id, league)?;
    }
    tournaments::delete(cx.db, &row)?;
    announce(cx, change_in(&row, ChangeKind::Tournament, id.0).deleted())
}

pub fn finish(cx: &mut Cx, id: TournamentId, if_match: &Precondition) -> Result<Tournament> {
    let row = tagged(cx, id, if_match)?;
    if !row.finished {
        night::refuse_open_tables(&matches::tables(cx.db, id, 1..=row.rounds_seated)?)?;
    }
    save(cx, TournamentRow { finished: true, ..row }).map(Tournament::from)
}

pub fn reopen(cx: &mut Cx, id: TournamentId, if_match: &Precondition) -> Result<Tournament> {
    let row = tagged(cx, id, if_match)?;
    save(cx, TournamentRow { finished: false, ..row }).map(Tournament::from)
}

pub(super) fn save(cx: &mut Cx, row: TournamentRow) -> Result<TournamentRow> {
    tournaments::update(cx.db, &row)?;
    announce(cx, change_in(&row, ChangeKind::Tournament, row.id.0)).map(|()| row)
}

pub(super) fn change_in(tournament: &TournamentRow, kind: ChangeKind, id: uuid::Uuid) -> Change {
    Change::new(tournament.club_id, kind, id).within(tournament.id)
}

/// Logs a change to a tournament or a part of it, and invalidates what is computed from it.
pub(super) fn announce(cx: &mut Cx, change: Change) -> Result<()> {
    if let Some(tournament) = change.tournament_id {
        cx.invalidate(Topic::Results(tournament));
    }
    cx.log(change)
}

/// The tournament, if it is the actor's or public.
pub(super) fn visible(cx: &mut Cx, id: TournamentId) -> Result<TournamentRow> {
    let row = tournaments::find(cx.db, id, Lock::None)?;
    row.filter(|row| row.public || cx.is_member(row.club_id)).ok_or_else(|| cx.unseen("tournament"))
}

/// [`visible`] for a reader that needs only the club.
pub(super) fn visible_club(cx: &mut Cx, id: TournamentId) -> Result<ClubId> {
    let found = tournaments::ownership(cx.db, id)?.filter(|&(club, public)| public || cx.is_member(club));
    found.map(|(club, _)| club).ok_or_else(|| cx.unseen("tournament"))
}

pub(super) fn own(cx: &mut Cx, id: TournamentId, role: Role, lock: Lock) -> Result<TournamentRow> {
    let club = cx.club_as(role)?;
    tournaments::find(cx.db, id, lock)?.filter(|row| row.club_id == club).ok_or_else(|| Error::no_such("tournament"))
}

/// The organiser's tournament, locked, unless it is finished.
pub(super) fn running(cx: &mut Cx, id: TournamentId) -> Result<TournamentRow> {
    let row = own(cx, id, Role::Organiser, Lock::Change)?;
    if row.finished { Err(Code::TournamentFinished.error()) } else { Ok(row) }
}

fn tagged(cx: &mut Cx, id: TournamentId, if_match: &Precondition) -> Result<TournamentRow> {
    let row = own(cx, id, Role::Organiser, Lock::Change)?;
    if_match.check_view(&Tournament::from(row.clone())).map(|()| row)
}
