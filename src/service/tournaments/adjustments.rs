//! Penalties and bonuses.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::model::{AdjustmentId, ChangeKind, EntryId, Time, TournamentId};
use crate::service::change_log::{announce, change_in};
use crate::service::competition::advancement::{self, Advancement};
use crate::service::competition::membership;
use crate::service::competition::ranking::{self, Wanted};
use crate::service::competition::snapshot::Snapshot;
use crate::service::etag::{Precondition, etag_of, to_json};
use crate::service::paging::{Page, Paging};
use crate::service::{Action, Cx, Error, Result, access, input};
use crate::store::adjustments::{self, AdjustmentRow};
use crate::store::tournaments::TournamentRow;
use crate::store::{Lock, Stored, entries, rounds};
use crate::tournament::Score;

/// Points that the organiser adds to an entry's score.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct Adjustment {
    pub id: AdjustmentId,
    pub tournament_id: TournamentId,
    pub entry_id: EntryId,
    /// The number of the stage in which the points count, from 1.
    #[schema(example = 1)]
    pub stage: i32,
    /// The points, which are added as they are: where fewest is best, a penalty is positive.
    pub points: Score,
    /// Why the points were given. It is empty once a player whom it concerns has been deleted.
    #[schema(example = "Late to the table")]
    pub reason: String,
    pub created_at: Time,
    /// Who should now be in a later stage or a knockout round.
    /// It is present only in the response to a change that alters this.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub advancement: Option<Advancement>,
}

impl Adjustment {
    /// Returns the adjustment's `ETag`, which leaves out what a change did to a knockout.
    pub fn tag(&self) -> String {
        etag_of(&to_json(&Adjustment { advancement: None, ..self.clone() }))
    }
}

impl From<AdjustmentRow> for Adjustment {
    fn from(row: AdjustmentRow) -> Adjustment {
        let AdjustmentRow { id, tournament_id, entry_id, points, reason, created_at, stage } = row;
        Adjustment { id, tournament_id, entry_id, stage, points: points.0, reason, created_at, advancement: None }
    }
}

/// A penalty or bonus to give.
#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewAdjustment {
    pub id: Option<AdjustmentId>,
    pub entry_id: EntryId,
    /// The points, which are added as they are: where fewest is best, a penalty is positive.
    pub points: Score,
    #[schema(example = "Late to the table", min_length = 1, max_length = 1000)]
    pub reason: String,
    /// The stage in which the points count. By default it is the last that the entry has reached.
    #[schema(minimum = 1)]
    pub stage: Option<u32>,
}

/// What to change in an adjustment.
#[derive(Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct AdjustmentChange {
    pub points: Option<Score>,
    #[schema(example = "Late to the table", min_length = 1, max_length = 1000)]
    pub reason: Option<String>,
}

pub fn create(cx: &mut Cx, tournament: TournamentId, new: NewAdjustment) -> Result<Adjustment> {
    let tournament = access::tournament_row(cx, tournament, Action::Organise, Lock::Exclusive)?;
    entries::find(cx.db, tournament.id, new.entry_id)?.ok_or_else(|| Error::no_such("entry").at("/entry_id"))?;
    let reached = stages_reached(cx, &tournament)?.get(&new.entry_id).copied().unwrap_or(1);
    if let Some(stage) = new.stage.filter(|stage| !(1..=reached).contains(stage)) {
        return Err(Error::invalid("/stage", say!("stage-not-reached", number = stage)));
    }
    let row = AdjustmentRow {
        id: new.id.unwrap_or_else(AdjustmentId::fresh),
        tournament_id: tournament.id,
        entry_id: new.entry_id,
        stage: new.stage.unwrap_or(reached) as i32,
        points: Stored(new.points),
        reason: input::line(&new.reason, "/reason", input::MAX_REASON)?,
        created_at: cx.now,
    };
    let advancement = advancement::caused_by(cx, &tournament, |cx| insert(cx, &tournament, &row))?;
    Ok(Adjustment { advancement, ..row.into() })
}

/// Returns the number of the last stage of each entry that has got past the first.
pub(in crate::service) fn stages_reached(cx: &mut Cx, tournament: &TournamentRow) -> Result<HashMap<EntryId, u32>> {
    let draws = rounds::draws(cx.db, tournament.id, tournament.rounds_seated)?;
    if membership::stages(&tournament.settings, &draws).last().is_none_or(|&latest| latest == 0) {
        return Ok(HashMap::new());
    }
    let snapshot = Snapshot::load(cx, tournament, tournament.rounds_seated)?;
    let tables = ranking::rank(&snapshot, Wanted::default());
    let rows = tables.overall.iter().map(|it| tables.row(it));
    Ok(rows.map(|row| (snapshot.entries[row.standing.entry].id, row.stage as u32 + 1)).collect())
}

pub(in crate::service) fn insert(cx: &mut Cx, tournament: &TournamentRow, row: &AdjustmentRow) -> Result<()> {
    input::id_is_free(adjustments::insert(cx.db, row)?)?;
    announce(cx, change_in(tournament, ChangeKind::Adjustment, row.id.0))
}

pub fn list(cx: &mut Cx, tournament: TournamentId, paging: &Paging) -> Result<Page<Adjustment>> {
    access::tournament_row(cx, tournament, Action::ReadClub, Lock::None)?;
    let rows = adjustments::list(cx.db, tournament, paging.from()?, paging.rows())?;
    Ok(paging.fill(rows.into_iter().map(|row| (row.id, row.into()))))
}

pub fn get(cx: &mut Cx, tournament: TournamentId, id: AdjustmentId) -> Result<Adjustment> {
    access::tournament_row(cx, tournament, Action::ReadClub, Lock::None)?;
    find(cx, tournament, id, &Precondition::NONE).map(Adjustment::from)
}

pub fn change(
    cx: &mut Cx,
    tournament: TournamentId,
    id: AdjustmentId,
    change: AdjustmentChange,
    if_match: &Precondition,
) -> Result<Adjustment> {
    let tournament = access::tournament_row(cx, tournament, Action::Organise, Lock::Exclusive)?;
    let mut row = find(cx, tournament.id, id, if_match)?;
    row.points = change.points.map_or(row.points, Stored);
    if let Some(reason) = change.reason.filter(|reason| *reason != row.reason) {
        row.reason = input::line(&reason, "/reason", input::MAX_REASON)?;
    }
    let advancement = advancement::caused_by(cx, &tournament, |cx| save(cx, &tournament, &row))?;
    Ok(Adjustment { advancement, ..row.into() })
}

pub fn withdraw(
    cx: &mut Cx,
    tournament: TournamentId,
    id: AdjustmentId,
    if_match: &Precondition,
) -> Result<Option<Advancement>> {
    let tournament = access::tournament_row(cx, tournament, Action::Organise, Lock::Exclusive)?;
    let row = find(cx, tournament.id, id, if_match)?;
    advancement::caused_by(cx, &tournament, |cx| remove(cx, &tournament, &row))
}

pub(in crate::service) fn save(cx: &mut Cx, tournament: &TournamentRow, row: &AdjustmentRow) -> Result<()> {
    adjustments::update(cx.db, row)?;
    announce(cx, change_in(tournament, ChangeKind::Adjustment, row.id.0))
}

pub(super) fn remove(cx: &mut Cx, tournament: &TournamentRow, row: &AdjustmentRow) -> Result<()> {
    adjustments::delete(cx.db, row)?;
    announce(cx, change_in(tournament, ChangeKind::Adjustment, row.id.0).deleted())
}

fn find(cx: &mut Cx, tournament: TournamentId, id: AdjustmentId, if_match: &Precondition) -> Result<AdjustmentRow> {
    let row = adjustments::find(cx.db, tournament, id)?.ok_or_else(|| Error::no_such("adjustment"))?;
    if_match.check_view(&Adjustment::from(row.clone())).map(|()| row)
}
