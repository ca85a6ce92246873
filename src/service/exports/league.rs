//! A league's standings, for its players and for its teams.

use std::collections::BTreeSet;

use super::layout::{add_column, listed, table, titles, whole};
use crate::files::{Cell, Spreadsheet};
use crate::service::seasons::rows::{LeagueLine, LeagueResult, LeagueStanding, LeagueTeamStanding};
use crate::text::{Language, Message};
use crate::tournament::Score;

pub fn league(rows: &[LeagueStanding], language: Language) -> Spreadsheet {
    let lines = Vec::from_iter(rows.iter().map(|row| (row.player.name.as_str(), &row.line)));
    let mut sheet = lay_out("column-player", &lines, language);
    add_column(&mut sheet, say!("column-overall-rank").words(language), rows, |row| row.overall_rank.map(whole));
    sheet
}

pub fn league_teams(rows: &[LeagueTeamStanding], language: Language) -> Spreadsheet {
    lay_out("column-team", &Vec::from_iter(rows.iter().map(|row| (row.team.as_str(), &row.line))), language)
}

/// A column of results: the number of a tournament, and of a round where each is a result.
type Column = (usize, Option<u32>);

fn column_of(result: &LeagueResult) -> Column {
    (result.number, result.round)
}

fn title((number, round): Column) -> Message {
    match round {
        Some(round) => say!("column-tournament-round", number = number, round = round),
        None => say!("column-tournament", number = number),
    }
}

/// Gives each result a column, dropped or not. A later column names the dropped, so that every result stays a number.
fn lay_out(who: &'static str, lines: &[(&str, &LeagueLine)], language: Language) -> Spreadsheet {
    let mut columns = BTreeSet::from_iter(lines.iter().flat_map(|it| &it.1.results).map(column_of));
    if let Some(&(last, _)) = columns.last().filter(|_| columns.iter().all(|it| it.1.is_none())) {
        columns.extend((1..last).map(|number| (number, None)));
    }
    let columns = Vec::from_iter(columns);
    let mut header = titles(&["column-rank", who, "column-score"]);
    header.extend(columns.iter().copied().map(title));
    let cells = |&(name, line): &(&str, &LeagueLine)| {
        let mut earned = vec![Cell::Empty; columns.len()];
        for result in &line.results {
            earned[columns.partition_point(|&it| it < column_of(result))] = (&result.points).into();
        }
        [vec![whole(line.rank), name.into(), (&line.score).into()], earned].concat()
    };
    let mut sheet = table("sheet-standings", header, lines.iter().map(cells).collect(), language);
    let mut add = |title: Message, cell: &dyn Fn(&LeagueLine) -> Option<Cell>| {
        add_column(&mut sheet, title.words(language), lines, |it| cell(it.1));
    };
    let those = |line: &LeagueLine, wanted: fn(&&LeagueResult) -> bool| {
        listed(line.results.iter().filter(wanted).map(|result| title(column_of(result)).words(language)))
    };
    add(say!("column-dropped"), &|line| those(line, |result| result.dropped));
    add(say!("column-missed"), &|line| those(line, |result| result.absent));
    add(say!("column-attendance"), &|line| (line.attendance != Score::ZERO).then(|| (&line.attendance).into()));
    for (index, (tiebreak, _)) in lines.first().into_iter().flat_map(|it| &it.1.tiebreaks).enumerate() {
        let title = say!("column-tiebreak", name = tiebreak.as_ref().to_owned());
        add(title, &|line| line.tiebreaks[index].1.as_ref().map(Cell::from));
    }
    add(say!("column-note"), &|line| (!line.qualified).then(|| Cell::Text(say!("note-unqualified").words(language))));
    sheet
}
