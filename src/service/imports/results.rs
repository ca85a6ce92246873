//! Stores a file of results in a tournament: entries first, then round by round, then adjustments.

use std::collections::BTreeMap;

use super::ImportReport;
use super::people::People;
use super::state::Import;
use crate::files::{ResultRecord, Row};
use crate::model::TournamentId;
use crate::service::competition::advancement;
use crate::service::{Action, Code, Cx, Result, access};
use crate::store::entries::EntryRow;
use crate::store::tournaments::TournamentRow;
use crate::store::{self, Lock};

pub(super) fn import(
    cx: &mut Cx,
    id: TournamentId,
    rows: &[Row<ResultRecord>],
    replace: bool,
    report: &mut ImportReport,
) -> Result<()> {
    let tournament = access::tournament_row(cx, id, Action::Organise, Lock::Exclusive)?;
    report.advancement =
        advancement::caused_by(cx, &tournament, |cx| store_rows(cx, tournament.clone(), rows, replace, report))?;
    Ok(())
}

fn store_rows(
    cx: &mut Cx,
    tournament: TournamentRow,
    rows: &[Row<ResultRecord>],
    replace: bool,
    report: &mut ImportReport,
) -> Result<()> {
    let entries = store::entries::all(cx.db, tournament.id)?;
    let entry_of = entries.iter().flat_map(|it| it.players.iter().map(|&player| (player, it.id))).collect();
    let named: Vec<_> = rows.iter().flat_map(|row| row.value.persons().map(|person| (row.number, person))).collect();
    // A substitute takes part without being entered.
    let tables = store::matches::tables(cx.db, tournament.id, 1..=tournament.rounds_seated)?;
    let seated = tables.into_iter().flat_map(|table| table.lineup.0.players);
    let taking_part = entries.iter().flat_map(EntryRow::everyone).chain(seated).collect();
    let people = People::find_or_create(cx, &named, &taking_part, report)?;
    let mut import = Import {
        had_begun: tournament.rounds_seated > 0,
        tournament,
        people,
        entries: entries.into_iter().map(|entry| (entry.id, entry)).collect(),
        entry_of,
        displaced: BTreeMap::new(),
        replace,
        report,
    };
    import.entries(cx, rows)?;
    import.rounds(cx, rows)?;
    import.move_adjustments_of_unplaced(cx, rows)?;
    import.remove_displaced(cx)?;
    import.adjustments(cx, rows)?;
    if import.tournament.finished && import.report.adds_to_play() {
        return Err(Code::TournamentFinished.error());
    }
    Ok(())
}
