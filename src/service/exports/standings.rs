//! A tournament's standings, and those of its teams.

use std::collections::BTreeSet;

use super::layout::{PARTNERS, add_column, listed, table, titles, whole};
use crate::files::{Cell, Spreadsheet};
use crate::service::players::PlayerName;
use crate::service::tournaments::standings::Standing;
use crate::service::tournaments::team_standings::TeamStanding;
use crate::text::Language;
use crate::tournament::Score;
use crate::tournament::standings::{CountedRound, RoundKind};

fn names(players: &[PlayerName]) -> Cell {
    Cell::Text(Vec::from_iter(players.iter().map(|player| player.name.as_str())).join(PARTNERS))
}

/// Lays out standings with a column for each round. What only some tournaments have comes after the tie-breaks.
pub fn standings(rows: &[Standing], language: Language) -> Spreadsheet {
    let mut header = titles(&["column-rank", "column-player", "column-score", "column-played"]);
    // An entry that is out of a knockout has no result in its later rounds.
    let rounds = BTreeSet::from_iter(rows.iter().flat_map(|row| &row.rounds).map(|result| result.round));
    // Each stage may have tie-breaks of its own.
    let mut tiebreaks = Vec::new();
    for (tiebreak, _) in rows.iter().flat_map(|row| &row.tiebreaks) {
        tiebreaks.extend((!tiebreaks.contains(tiebreak)).then_some(*tiebreak));
    }
    if !rows.is_empty() {
        header.extend(rounds.iter().map(|&round| say!("column-round", number = round)));
        header.push(say!("column-adjustments"));
        header.extend(tiebreaks.iter().map(|it| say!("column-tiebreak", name = it.name())));
    }
    let cells = |row: &Standing| {
        let mut cells = vec![whole(row.rank), names(&row.players), (&row.score).into(), whole(row.played)];
        let result_of = |&round| row.rounds.iter().find(|result| result.round == round);
        cells.extend(rounds.iter().map(|round| result_of(round).map_or(Cell::Empty, round_cell)));
        cells.push((&row.adjustments.iter().map(|it| &it.points).sum::<Score>()).into());
        let value_of = |&tiebreak| row.tiebreaks.iter().find(|it| it.0 == tiebreak)?.1.as_ref();
        cells.extend(tiebreaks.iter().map(|tiebreak| value_of(tiebreak).map_or(Cell::Empty, Cell::from)));
        cells
    };
    let mut sheet = table("sheet-standings", header, rows.iter().map(cells).collect(), language);
    let words = |key| say!(key).words(language);
    let mut add = |key, cell: &dyn Fn(&Standing) -> Option<Cell>| add_column(&mut sheet, words(key), rows, cell);
    let has_stages = rows.iter().any(|row| row.stage > 1 && row.rounds.first().is_none_or(|first| first.round > 1));
    add("column-dropped", &|row| {
        listed(
            row.rounds.iter().filter(|it| it.dropped).map(|it| say!("column-round", number = it.round).words(language)),
        )
    });
    add("column-carried", &|row| row.carried.as_ref().map(Cell::from));
    add("column-stage", &|row| has_stages.then(|| whole(row.stage as u32)));
    add("column-group", &|row| row.group.map(|group| whole(group as u32)));
    add("column-group-rank", &|row| row.group_rank.map(whole));
    add("column-overall-rank", &|row| row.overall_rank.map(whole));
    add("column-entry-name", &|row| row.name.clone().map(Cell::Text));
    add("column-team", &|row| row.team.clone().map(Cell::Text));
    add("column-note", &|row| {
        listed(
            [(row.ranked, "note-unranked"), (row.qualified, "note-unqualified")]
                .into_iter()
                .filter(|it| !it.0)
                .map(|it| words(it.1)),
        )
    });
    sheet
}

fn round_cell(result: &CountedRound) -> Cell {
    match result.kind {
        RoundKind::Missed | RoundKind::Open | RoundKind::Cancelled if result.score == Score::ZERO => Cell::Empty,
        _ => (&result.score).into(),
    }
}

/// Lays out the standings of teams with a row for each place in a team, so that every score stays a number.
pub fn teams(rows: &[TeamStanding], language: Language) -> Spreadsheet {
    let header =
        titles(&["column-rank", "column-team", "column-team-score", "column-player", "column-score", "column-note"]);
    let words = |key| Cell::Text(say!(key).words(language));
    let lines = rows.iter().flat_map(|row| {
        let members = row.members.iter().map(|it| (names(&it.players), &it.score, it.dropped));
        let vacancies = row.vacancies.iter().map(|it| (words("note-vacancy"), &it.score, it.dropped));
        members.chain(vacancies).map(|(who, score, dropped)| {
            let note = if dropped { words("note-dropped") } else { Cell::Empty };
            vec![whole(row.rank), row.team.as_str().into(), (&row.score).into(), who, score.into(), note]
        })
    });
    table("sheet-teams", header, lines.collect(), language)
}
