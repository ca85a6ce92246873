//! A snapshot's standings: its stages in the terms of the pure ranking, and its teams.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::membership;
use super::snapshot::Snapshot;
use crate::model::names::name_key;
use crate::model::{EntryStatus, MatchStatus, Outcome};
use crate::rules::Points;
use crate::store::adjustments::AdjustmentRow;
use crate::store::entries::EntryRow;
use crate::store::matches::TableRow;
use crate::store::rounds::RoundRow;
use crate::tournament::stages::{self, Carry, Stage, Tables};
use crate::tournament::standings::{self, Details, TableStatus};
use crate::tournament::teams::{self, TeamRow};

/// What standings are to count and to give.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Wanted {
    /// Whether a match that has a counted hand or is finished counts as it stands.
    pub live: bool,
    /// Whether each row gets the sums that a league's tie-breaks need.
    pub sums: bool,
}

/// Ranks the stages that have begun, or else the first.
pub fn rank(snapshot: &Snapshot, wanted: Wanted) -> Tables {
    let settings = &snapshot.tournament.settings;
    let indexes = membership::stages(settings, snapshot.rounds.iter().map(|round| &*round.draw));
    let latest = indexes.last().copied().unwrap_or(0);
    let rounds =
        |stage| &snapshot.rounds[indexes.partition_point(|&it| it < stage)..indexes.partition_point(|&it| it <= stage)];
    let all = (0..=latest).map(|index| stage(snapshot, index, rounds(index), wanted)).collect();
    let adjustment = |row: &AdjustmentRow| {
        // One that was given in a knockout after the last stage also counts before that knockout has begun.
        let stage = (row.stage.max(1) as usize - 1).min(latest.max(settings.last_stage()));
        let entry = snapshot.index(row.entry_id).unwrap_or(usize::MAX);
        (stage, standings::Adjustment { entry, points: row.points.0.clone() })
    };
    stages::rank(all, &Vec::from_iter(snapshot.adjustments.iter().map(adjustment)))
}

/// Returns these entries in the order of the standings. Those who are level are in the order of `seeds`.
pub fn in_order(snapshot: &Snapshot, entries: &[usize], seeds: &[usize]) -> Vec<usize> {
    let wanted = HashSet::<_>::from_iter(entries);
    let seed_of = HashMap::<_, _>::from_iter(seeds.iter().enumerate().map(|(seed, entry)| (entry, seed)));
    let tables = rank(snapshot, Wanted::default());
    let ranked = tables.overall.iter().map(|it| (it.rank, tables.row(it).standing.entry));
    let mut ranked = Vec::from_iter(ranked.filter(|(_, entry)| wanted.contains(entry)));
    ranked.sort_by_key(|(rank, entry)| (*rank, seed_of.get(entry).copied().unwrap_or(usize::MAX)));
    ranked.into_iter().map(|(_, entry)| entry).collect()
}

fn stage(snapshot: &Snapshot, index: usize, rounds: &[RoundRow], wanted: Wanted) -> Stage {
    let settings = &snapshot.tournament.settings;
    let rules = snapshot.rules(index);
    let is_listed = index <= settings.last_stage();
    let mut stage = Stage::default();
    stage.carry = match rules.carry {
        _ if !is_listed => Carry::Everything,
        true => Carry::Score,
        false => Carry::Nothing,
    };
    let has_everyone = index == 0 && !rounds.iter().any(|round| round.draw.has_groups());
    stage.groups = (!has_everyone).then(|| membership::groups(snapshot, index, rounds));
    let details = &mut stage.details;
    details.tiebreaks = Some(rules.tiebreaks.clone());
    details.count = Some(rules.count).filter(|_| is_listed).unwrap_or_default();
    details.with_sums = wanted.sums;
    details.unranked = (0..snapshot.entries.len()).filter(|&entry| snapshot.entries[entry].profile.unranked).collect();
    let has_left = |&entry: &usize| rules.third_place && snapshot.entries[entry].status != EntryStatus::Active;
    details.conceding = (0..snapshot.entries.len()).filter(has_left).collect();
    stage.results = standings::Tournament {
        entries: snapshot.entries.iter().map(|entry| entry.number as u64).collect(),
        rounds: rounds.iter().map(|row| round(snapshot, row, details, wanted.live)).collect(),
        scoring: rules.scoring.clone(),
        bye_score: rules.bye_score.clone(),
        preferred_sides: snapshot.layout(index).side_counts()[0],
        fewest_is_best: snapshot.fewest_is_best(),
        seed: settings.seed,
        ..standings::Tournament::default()
    };
    stage
}

/// Returns a round's results, and adds what else is known of it to the details.
fn round(snapshot: &Snapshot, row: &RoundRow, details: &mut Details, live: bool) -> standings::Round {
    let number = row.number as u32;
    details.consolation.extend(row.draw.consolation.iter().map(|&table| (number, table as u32)));
    if row.has_scores() {
        let scores = row.scores.iter().filter_map(|it| Some((snapshot.index(it.entry_id)?, it.total.clone())));
        details.scores.insert(number, scores.collect());
    }
    let mut tables = Vec::new();
    for table in snapshot.tables_of(row) {
        let totals = snapshot.totals(table);
        let result = result(snapshot, table, totals.as_deref(), live);
        details.without_totals.extend(totals.is_none().then_some((number, result.number)));
        tables.push(result);
    }
    standings::Round { number, tables, byes: snapshot.indexes(&row.draw.byes), knockout: row.draw.knockout.is_some() }
}

fn result(snapshot: &Snapshot, table: &TableRow, totals: Option<&[Points]>, live: bool) -> standings::Table {
    let has_score = table.tally.counted > 0 || table.status == MatchStatus::Finished;
    let status = match table.status {
        MatchStatus::Cancelled => TableStatus::Cancelled,
        _ if table.counts() || (live && has_score) => TableStatus::Counted,
        _ => TableStatus::Open,
    };
    let outcome = Outcome::of(&table.tally, &table.decisions);
    let sides = table.tally.sides.iter().enumerate().map(|(side, seats)| standings::Side {
        entries: snapshot.indexes(seats.iter().map(|seat| &table.lineup.entries[seat.index()])),
        total: totals.map_or(0, |totals| totals[side]),
        place: outcome.places[side].into(),
        forfeit: table.decisions.forfeits(side),
    });
    standings::Table { number: table.number() as u32, status, sides: sides.collect() }
}

/// Ranks the entries' teams by the first stage. Each comes with its name as its first entry spells it.
pub fn teams<'a>(snapshot: &'a Snapshot, tables: &Tables) -> Vec<(&'a str, TeamRow)> {
    let mut by_spelling = HashMap::new();
    let mut by_key = BTreeMap::new();
    let mut names = Vec::new();
    let mut number = |name: &'a String| {
        *by_spelling.entry(name).or_insert_with(|| {
            *by_key.entry(name_key(name)).or_insert_with(|| {
                names.push(name.as_str());
                names.len() - 1
            })
        })
    };
    let first = &tables.stages[0];
    let own_team = |entry: &'a EntryRow| entry.profile.team.as_ref().filter(|_| !entry.profile.unranked);
    let team_of = Vec::from_iter(snapshot.entries.iter().map(|entry| own_team(entry).map(&mut number)));
    let ranked = || first.rows.iter().map(|row| &row.standing).filter(|it| it.ranked);
    let mut members = vec![Vec::new(); names.len()];
    ranked().for_each(|it| team_of[it.entry].into_iter().for_each(|team| members[team].push(it)));
    let scores = ranked().map(|it| &it.score);
    let worst = if first.lowest_leads() { scores.max() } else { scores.min() };
    let count = snapshot.tournament.settings.teams.and_then(|teams| teams.count).unwrap_or_default();
    let rows = worst.map(|worst| teams::rank(&members, worst, &count, first.lowest_leads())).unwrap_or_default();
    rows.into_iter().map(|row| (names[row.team], row)).collect()
}
