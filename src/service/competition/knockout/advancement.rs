//! Whether a knockout's rounds still have those who earned a place in them.

use std::collections::BTreeSet;

use serde::Serialize;
use utoipa::ToSchema;

use super::bracket::{main_tables, played, through};
use crate::model::{EntryId, TournamentId};
use crate::service::competition::places;
use crate::service::competition::snapshot::Snapshot;
use crate::service::players::Names;
use crate::service::{Action, Cx, Result, access};
use crate::store::Lock;
use crate::store::matches::{self, TableRow};
use crate::store::rounds::{self, RoundRow};
use crate::store::tournaments::TournamentRow;

/// A knockout round whose entries are no longer those who earned a place in it.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct Advancement {
    pub round: i32,
    /// The entries that should be in the round, and are not.
    pub should_advance: Vec<EntryId>,
    /// The entries that are in the round, and should not be.
    pub should_not_advance: Vec<EntryId>,
    /// Whether nothing has been recorded in the round, so that a `PUT` to it seats it again.
    pub can_reseat: bool,
}

/// Returns how the first knockout round after `round` differs from what the results give, if it does.
pub fn advancement(cx: &mut Cx, id: TournamentId, round: i32) -> Result<Option<Advancement>> {
    let tournament = access::visible_tournament(cx, id)?;
    advancement_after(cx, &tournament, round)
}

/// Whether the knockout rounds have those who earned a place in them.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct AdvancementCheck {
    /// The earliest knockout round whose entries are not those who earned a place in it, or null.
    pub advancement: Option<Advancement>,
}

/// Returns how the first knockout round after round `changed` differs from what the results give, if it does.
pub(in crate::service) fn advancement_after(
    cx: &mut Cx,
    tournament: &TournamentRow,
    changed: i32,
) -> Result<Option<Advancement>> {
    if changed >= tournament.rounds_seated {
        return Ok(None);
    }
    let later = rounds::range(cx.db, tournament.id, changed + 1..=tournament.rounds_seated)?;
    for next in later.iter().filter(|round| round.draw.knockout.is_some()) {
        let tables = matches::tables(cx.db, tournament.id, next.number..=next.number)?;
        if !placed(next, &tables).is_empty() {
            let snapshot = Snapshot::load(cx, tournament, next.number - 1)?;
            return Ok(difference(&snapshot, &snapshot.names(cx)?, next, &tables));
        }
    }
    Ok(None)
}

/// Makes a change that belongs to no one round, and returns what it has done to who belongs in a knockout round.
///
/// A difference that was there before, as when the organiser seated the round by hand, is not the change's doing.
pub(in crate::service) fn advancement_caused_by(
    cx: &mut Cx,
    tournament: &TournamentRow,
    change: impl FnOnce(&mut Cx) -> Result<()>,
) -> Result<Option<Advancement>> {
    let before = first_advancement(cx, tournament)?;
    change(cx)?;
    Ok(first_advancement(cx, tournament)?.filter(|after| Some(after) != before.as_ref()))
}

/// Returns the earliest knockout round that differs from what the results give.
fn first_advancement(cx: &mut Cx, tournament: &TournamentRow) -> Result<Option<Advancement>> {
    let rounds = rounds::range(cx.db, tournament.id, 1..=tournament.rounds_seated)?;
    let Some(last) = rounds.iter().rfind(|round| round.draw.knockout.is_some()) else { return Ok(None) };
    let mut snapshot = Snapshot::load(cx, tournament, last.number)?;
    let names = snapshot.names(cx)?;
    let mut earliest = None;
    while let Some((round, tables)) = snapshot.pop_round() {
        earliest = difference(&snapshot, &names, &round, &tables).or(earliest);
    }
    Ok(earliest)
}

pub fn get(cx: &mut Cx, id: TournamentId) -> Result<AdvancementCheck> {
    let tournament = access::tournament_row(cx, id, Action::ReadClub, Lock::None)?;
    cx.assert_off_quick_lane();
    Ok(AdvancementCheck { advancement: first_advancement(cx, &tournament)? })
}

/// Returns the entries that the round has in the knockout itself, at its main tables or with a bye.
fn placed<'a>(round: &'a RoundRow, tables: &'a [TableRow]) -> Vec<&'a EntryId> {
    let main = main_tables(places::effective_tables(tables, &round.draw.byes), &round.draw);
    main.into_iter().flat_map(|table| &table.lineup.entries).chain(&round.draw.byes).collect()
}

/// Returns how the round after the snapshot's last differs from what the snapshot's results give, if it is a knockout
/// round.
fn difference(snapshot: &Snapshot, names: &Names, round: &RoundRow, tables: &[TableRow]) -> Option<Advancement> {
    let stage = round.draw.knockout.as_ref()?;
    let placed = Some(BTreeSet::from_iter(snapshot.indexes(placed(round, tables)))).filter(|it| !it.is_empty())?;
    let mut eligible = placed.clone();
    eligible.extend(snapshot.present(names, round.number));
    let earned: BTreeSet<_> = match played(snapshot, stage).last() {
        None => snapshot.ranked(&Vec::from_iter(eligible)).into_iter().take(stage.seeds.len()).collect(),
        Some(last) => through(snapshot, last, &placed, &eligible)?.into_iter().collect(),
    };
    let only_in = |these: &BTreeSet<usize>, those| snapshot.ids(&Vec::from_iter(these.difference(those).copied()));
    (earned != placed).then(|| Advancement {
        round: round.number,
        should_advance: only_in(&earned, &placed),
        should_not_advance: only_in(&placed, &earned),
        can_reseat: !tables.iter().any(TableRow::has_begun),
    })
}
