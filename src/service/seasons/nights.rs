//! How one tournament ended, in the terms of a season: for its players, and for its teams.

use crate::model::PlayerId;
use crate::model::names::name_key;
use crate::service::competition::earners;
use crate::service::competition::ranking::{self, Wanted};
use crate::service::competition::snapshot::Snapshot;
use crate::service::{Cx, Result};
use crate::store::tournaments::TournamentRow;
use crate::tournament::season::{Finish, Night};
use crate::tournament::stages::{Overall, Tables};
use crate::tournament::standings::{RoundKind, Standing};

/// What a league needs of each tournament.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Needs {
    pub wanted: Wanted,
    pub rounds: bool,
}

pub(super) struct Ending {
    pub players: Night<PlayerId>,
    /// The teams, by the keys of their names.
    pub teams: Night<String>,
    /// Each team's key and name.
    pub team_names: Vec<(String, String)>,
}

/// Returns how a tournament stands, or `None` until something has been scored in it.
pub(super) fn ending(cx: &mut Cx, tournament: &TournamentRow, needs: Needs) -> Result<Option<Ending>> {
    let mut snapshot = Snapshot::load(cx, tournament, tournament.rounds_seated)?;
    snapshot.drop_waiting();
    let tables = ranking::rank(&snapshot, needs.wanted);
    let mut rows_of = vec![Vec::<&Standing>::new(); snapshot.entries.len()];
    for row in tables.stages.iter().filter(|table| !table.is_continued).flat_map(|table| &table.rows) {
        rows_of[row.standing.entry].push(&row.standing);
    }
    let mut rounds = rows_of.iter().flatten().flat_map(|row| &row.rounds);
    if !rounds.any(|round| round.place.is_some() || round.kind == RoundKind::Match) {
        return Ok(None);
    }
    let mut first_rows = Vec::from_iter(tables.stages[0].rows.iter().map(|row| &row.standing));
    first_rows.sort_by_key(|row| row.entry);
    let finish = |overall: &Overall| {
        let entry = tables.row(overall).standing.entry;
        let rounds = || rows_of[entry].iter().flat_map(|row| &row.rounds);
        let mut finish = Finish::new(earners::of(&snapshot, &snapshot.entries[entry], rounds()), overall.rank);
        finish.score = first_rows[entry].score.clone();
        finish.rounds = rounds().filter(|_| needs.rounds).map(|it| (it.round, it.kind, it.score.clone())).collect();
        finish.sums = rows_of[entry].iter().filter_map(|row| row.sums.as_ref()).sum();
        finish
    };
    let counted = tables.overall.iter().filter(|it| !it.absent && tables.row(it).standing.ranked);
    let mut team_names = Vec::new();
    let mut teams = Vec::new();
    for (name, row) in ranking::teams(&snapshot, &tables).into_iter().filter(|(_, row)| !row.absent) {
        let mut finish = Finish::new(vec![name_key(name)], row.rank);
        finish.sums = row.places.iter().filter_map(|place| first_rows[place.entry?].sums.as_ref()).sum();
        // A team has no rounds of its own, so its whole score is one.
        finish.rounds = vec![(1, RoundKind::Match, row.score.clone())];
        finish.score = row.score;
        team_names.push((name_key(name), name.to_owned()));
        teams.push(finish);
    }
    let players = night(&snapshot, &tables, counted.map(finish).collect());
    Ok(Some(Ending { players, teams: night(&snapshot, &tables, teams), team_names }))
}

fn night<Player>(snapshot: &Snapshot, tables: &Tables, finishes: Vec<Finish<Player>>) -> Night<Player> {
    let mut night = Night::new(finishes);
    night.lowest_leads = tables.stages[0].lowest_leads();
    night.fewest_is_best = snapshot.fewest_is_best();
    night
}
