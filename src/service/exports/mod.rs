//! Standings, results and sheets as tables for a spreadsheet.

mod results;

use std::collections::BTreeSet;

pub use self::results::results;
use super::leagues::table::LeagueStanding;
use super::players::Names;
use super::ratings::Rating;
use super::tournaments::standings::Standing;
use super::{Cx, Error, Result, access};
use crate::files::{Cell, Spreadsheet};
use crate::model::{MatchId, Outcome};
use crate::rules::SheetHand;
use crate::store;
use crate::text::{Language, Message};
use crate::tournament::Score;
use crate::tournament::standings::{RoundKind, RoundResult};

const PARTNERS: &str = " & ";

fn table(name: &'static str, header: Vec<Message>, rows: Vec<Vec<Cell>>, language: Language) -> Spreadsheet {
    Spreadsheet {
        name: say!(name).words(language),
        header: header.iter().map(|title| title.words(language)).collect(),
        rows,
    }
}

fn titles(keys: &[&'static str]) -> Vec<Message> {
    keys.iter().map(|&key| say!(key)).collect()
}

fn whole(number: u32) -> Cell {
    Cell::Integer(number.into())
}

pub fn standings(rows: &[Standing], language: Language) -> Spreadsheet {
    let mut header = titles(&["column-rank", "column-player", "column-score", "column-played"]);
    // An entry that is out of a knockout has no result in its later rounds.
    let rounds = BTreeSet::from_iter(rows.iter().flat_map(|row| &row.rounds).map(|result| result.round));
    if let Some(first) = rows.first() {
        header.extend(rounds.iter().map(|&round| say!("column-round", number = round)));
        header.push(say!("column-adjustments"));
        header.extend(first.tiebreaks.iter().map(|(it, _)| say!("column-tiebreak", name = it.name())));
    }
    let cells = |row: &Standing| {
        let names = Vec::from_iter(row.players.iter().map(|player| player.name.as_str())).join(PARTNERS);
        let mut cells = vec![whole(row.rank), Cell::Text(names), (&row.score).into(), whole(row.played)];
        let result_of = |&round| row.rounds.iter().find(|result| result.round == round);
        cells.extend(rounds.iter().map(|round| result_of(round).map_or(Cell::Empty, round_cell)));
        cells.push((&row.adjustments.iter().map(|it| &it.points).sum::<Score>()).into());
        cells.extend(row.tiebreaks.iter().map(|(_, value)| value.as_ref().map_or(Cell::Empty, Cell::from)));
        cells
    };
    table("sheet-standings", header, rows.iter().map(cells).collect(), language)
}

fn round_cell(result: &RoundResult) -> Cell {
    match result.kind {
        RoundKind::Missed | RoundKind::Open | RoundKind::Cancelled if result.score == Score::ZERO => Cell::Empty,
        _ => (&result.score).into(),
    }
}

/// Lays out a league's standings with a column for each tournament, which shows dropped results too.
/// If there are any, a last column names them, so that every result stays a number.
pub fn league(rows: &[LeagueStanding], language: Language) -> Spreadsheet {
    let count = rows.iter().flat_map(|row| &row.results).map(|result| result.number).max().unwrap_or(0);
    let mut header = titles(&["column-rank", "column-player", "column-score"]);
    header.extend((1..=count).map(|number| say!("column-tournament", number = number)));
    let has_dropped = rows.iter().flat_map(|row| &row.results).any(|result| result.dropped);
    header.extend(has_dropped.then(|| say!("column-dropped")));
    let cells = |row: &LeagueStanding| {
        let mut earned = vec![Cell::Empty; count];
        row.results.iter().for_each(|result| earned[result.number - 1] = (&result.points).into());
        let dropped = row.results.iter().filter(|result| result.dropped);
        let dropped = dropped.map(|result| say!("column-tournament", number = result.number).words(language));
        earned.extend(has_dropped.then(|| Cell::Text(Vec::from_iter(dropped).join(", "))));
        [vec![whole(row.rank), row.player.name.as_str().into(), (&row.score).into()], earned].concat()
    };
    table("sheet-standings", header, rows.iter().map(cells).collect(), language)
}

pub fn ratings(rows: &[Rating], language: Language) -> Spreadsheet {
    let header =
        titles(&["column-rank", "column-player", "column-played", "column-rating", "column-mu", "column-sigma"]);
    let cells = |row: &Rating| {
        let figures = [row.rating, row.mu, row.sigma].map(Cell::Decimal);
        [[whole(row.rank), row.player.name.as_str().into(), whole(row.played)], figures].concat()
    };
    table("sheet-ratings", header, rows.iter().map(cells).collect(), language)
}

/// Lays out a match's running totals after each hand that counts, and the result if one was handed in.
pub fn sheet(cx: &mut Cx, id: MatchId, language: Language) -> Result<Spreadsheet> {
    let row = access::visible_match(cx, id)?;
    cx.assert_off_quick_lane();
    let names = Names::load(cx, row.club_id, row.lineup.players.iter().copied())?.plain(&row.lineup.players);
    let sides = row
        .tally
        .sides
        .iter()
        .map(|seats| Vec::from_iter(seats.iter().map(|seat| &*names[seat.index()])).join(PARTNERS));
    let sides: Vec<_> = sides.collect();
    let mut rows = Vec::new();
    for line in store::hands::lines(cx.db, id)? {
        let hand: SheetHand = line.parse().map_err(Error::internal)?;
        let entries = hand.entries.iter().map(|entry| {
            format!("{}: {} ({:+})", sides[entry.side.index()], entry.message().words(language), entry.points)
        });
        let mut cells = vec![whole(hand.number), names[hand.dealer.index()].as_str().into()];
        cells.extend(hand.totals.iter().map(|&total| Cell::Integer(total)));
        cells.push(Cell::Text(Vec::from_iter(entries).join("; ")));
        rows.push(cells);
    }
    let totals = Outcome::of(&row.tally, &row.decisions).totals.into_iter().map(Cell::Integer);
    rows.push(
        [Cell::Text(say!("row-total").words(language)), Cell::Empty]
            .into_iter()
            .chain(totals)
            .chain([Cell::Empty])
            .collect(),
    );
    let mut sheet = table("sheet-match", titles(&["column-hand", "column-dealer", "column-entries"]), rows, language);
    sheet.header.splice(2..2, sides);
    Ok(sheet)
}
