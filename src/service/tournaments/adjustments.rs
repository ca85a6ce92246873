//! Penalties and bonuses.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::model::{AdjustmentId, ChangeKind, EntryId, Time, TournamentId};
use crate::service::change_log::{announce, change_in};
use crate::service::competition::knockout::{self, Advancement};
use crate::service::etag::{Precondition, etag_of, to_json};
use crate::service::paging::{Page, Paging};
use crate::service::{Action, Cx, Error, Result, access, input};
use crate::store::adjustments::{self, AdjustmentRow};
use crate::store::tournaments::TournamentRow;
use crate::store::{Lock, Stored, entries};
use crate::tournament::Score;

/// Points that the organiser adds to an entry's score.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct Adjustment {
    pub id: AdjustmentId,
    pub tournament_id: TournamentId,
    pub entry_id: EntryId,
    /// The points, which are added as they are: where fewest is best, a penalty is positive.
    pub points: Score,
    /// Why the points were given. It is empty once a player whom it concerns has been deleted.
    #[schema(example = "Late to the table")]
    pub reason: String,
    pub created_at: Time,
    /// Who should now be in a round of a knockout. It is present only in the response to a change that alters this.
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
        let AdjustmentRow { id, tournament_id, entry_id, points, reason, created_at } = row;
        Adjustment { id, tournament_id, entry_id, points: points.0, reason, created_at, advancement: None }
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
    let entry = entries::find(cx.db, tournament.id, new.entry_id)?;
    let row = AdjustmentRow {
        id: new.id.unwrap_or_else(AdjustmentId::fresh),
        tournament_id: tournament.id,
        entry_id: entry.ok_or_else(|| Error::no_such("entry").at("/entry_id"))?.id,
        points: Stored(new.points),
        reason: input::line(&new.reason, "/reason", input::MAX_REASON)?,
        created_at: cx.now,
    };
    let advancement = knockout::advancement_caused_by(cx, &tournament, |cx| insert(cx, &tournament, &row))?;
    Ok(Adjustment { advancement, ..row.into() })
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
    let advancement = knockout::advancement_caused_by(cx, &tournament, |cx| save(cx, &tournament, &row))?;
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
    knockout::advancement_caused_by(cx, &tournament, |cx| remove(cx, &tournament, &row))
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
