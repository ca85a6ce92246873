//! Stores a file of results in a tournament: entries first, then round by round, then adjustments.

use std::collections::{BTreeMap, HashSet};

use super::ImportReport;
use super::people::People;
use super::state::Import;
use crate::files::{Purpose, ResultRecord, Results, Row, Target};
use crate::model::{PlayerId, TournamentId};
use crate::service::competition::advancement;
use crate::service::competition::layout::Layout;
use crate::service::tournaments::standings;
use crate::service::{Action, Code, Cx, Result, access};
use crate::store::entries::EntryRow;
use crate::store::tournaments::TournamentRow;
use crate::store::{self, Lock};

/// Returns what a tournament tells of how its files are read.
pub(super) fn target(cx: &mut Cx, id: TournamentId) -> Result<Target> {
    let tournament = access::tournament_row(cx, id, Action::Organise, Lock::None)?;
    let layout = Layout::of(&tournament, 0)?;
    let entries = store::entries::all(cx.db, id)?;
    Ok(Target {
        purpose: Purpose::Tournament,
        side_size: layout.team_size(),
        has_single_entries: !entries.is_empty() && entries.iter().all(|entry| entry.players.len() == 1),
        has_teams: tournament.settings.teams.is_some(),
        lowest_wins: layout.fewest_is_best,
        count: tournament.settings.count.unwrap_or_default(),
        ..Target::default()
    })
}

pub(super) fn import(cx: &mut Cx, id: TournamentId, results: &Results, report: &mut ImportReport) -> Result<()> {
    let tournament = access::tournament_row(cx, id, Action::Organise, Lock::Exclusive)?;
    let people = people(cx, results, [&tournament], report)?;
    results
        .nights
        .iter()
        .try_for_each(|night| store_night(cx, &tournament, &night.rows, results.states_absence, &people, report))?;
    if tournament.finished && report.adds_to_play() {
        return Err(Code::TournamentFinished.error());
    } else if report.mode.with_standings {
        let standings = standings::get(cx, id, false)?;
        let names =
            |row: &standings::Standing| Vec::from_iter(row.players.iter().map(|it| it.name.as_str())).join(" & ");
        report.standings = standings.rows.iter().map(|row| (row.rank, names(row), row.score.clone())).collect();
    }
    Ok(())
}

/// Finds or creates everyone whom the results name. Of namesakes, one who takes part in these tournaments is meant.
pub(super) fn people<'t>(
    cx: &mut Cx,
    results: &Results,
    tournaments: impl IntoIterator<Item = &'t TournamentRow>,
    report: &mut ImportReport,
) -> Result<People> {
    let mut taking_part = HashSet::<PlayerId>::new();
    for tournament in tournaments {
        taking_part.extend(store::entries::all(cx.db, tournament.id)?.iter().flat_map(EntryRow::everyone));
        // A substitute takes part without being entered.
        let tables = store::matches::tables(cx.db, tournament.id, 1..=tournament.rounds_seated)?;
        taking_part.extend(tables.into_iter().flat_map(|table| table.lineup.0.players));
    }
    cx.make_way_for(results.nights.iter().map(|night| night.rows.len()).sum())?;
    let rows = results.nights.iter().flat_map(|night| &night.rows);
    let mut named = Vec::from_iter(rows.flat_map(|row| row.value.persons().map(|person| (row.number, person))));
    named.sort_by_key(|&(row, _)| row);
    People::find_or_create(cx, &named, &taking_part, report)
}

/// Stores the rows in a tournament that is locked.
pub(super) fn store_night(
    cx: &mut Cx,
    tournament: &TournamentRow,
    rows: &[Row<ResultRecord>],
    states_absence: bool,
    people: &People,
    report: &mut ImportReport,
) -> Result<()> {
    let found = advancement::caused_by(cx, tournament, |cx| {
        store_rows(cx, tournament.clone(), rows, states_absence, people, report)
    })?;
    report.advancement = report.advancement.take().or(found);
    Ok(())
}

fn store_rows(
    cx: &mut Cx,
    tournament: TournamentRow,
    rows: &[Row<ResultRecord>],
    states_absence: bool,
    people: &People,
    report: &mut ImportReport,
) -> Result<()> {
    let entries = store::entries::all(cx.db, tournament.id)?;
    let entry_of = entries.iter().flat_map(|it| it.players.iter().map(|&player| (player, it.id))).collect();
    let mut import = Import {
        had_begun: tournament.rounds_seated > 0,
        tournament,
        people,
        entries: entries.into_iter().map(|entry| (entry.id, entry)).collect(),
        entry_of,
        displaced: BTreeMap::new(),
        replace: report.mode.replace,
        states_absence,
        report,
    };
    import.entries(cx, rows)?;
    import.rounds(cx, rows)?;
    import.move_adjustments_of_unplaced(cx, rows)?;
    import.remove_displaced(cx)?;
    import.adjustments(cx, rows)
}
