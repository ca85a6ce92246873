//! Standings, results and sheets as tables for a spreadsheet.

use super::leagues::table::LeagueStanding;
use super::matches::{self, Outcome};
use super::players::Names;
use super::ratings::Rating;
use super::tournaments::night::Night;
use super::tournaments::standings::Standing;
use super::{Cx, Error, Result, tournaments};
use crate::files::{Cell, Person, Played, Record, Table, results_table};
use crate::rules::SheetHand;
use crate::store::entries::EntryRow;
use crate::store::keys::Role;
use crate::store::matches::TableRow;
use crate::store::rounds::RoundRow;
use crate::store::{self, EntryId, Lane, Lock, MatchId, PlayerId, TournamentId};
use crate::text::{Language, Message};
use crate::tournament::Score;
use crate::tournament::standings::{RoundKind, places};

const PARTNERS: &str = " & ";

fn table(name: &'static str, header: Vec<Message>, rows: Vec<Vec<Cell>>, language: Language) -> Table {
    Table { name: say!(name).words(language), header: header.iter().map(|title| title.words(language)).collect(), rows }
}

fn titles(keys: &[&'static str]) -> Vec<Message> {
    keys.iter().map(|&key| say!(key)).collect()
}

fn whole(number: u32) -> Cell {
    Cell::Integer(number.into())
}

pub fn standings(rows: &[Standing], language: Language) -> Table {
    let mut header = titles(&["column-rank", "column-player", "column-score", "column-played"]);
    if let Some(first) = rows.first() {
        header.extend(first.rounds.iter().map(|it| say!("column-round", number = it.round)));
        header.push(say!("column-adjustments"));
        header.extend(first.tiebreaks.iter().map(|(it, _)| say!("column-tiebreak", name = it.name())));
    }
    let cells = |row: &Standing| {
        let names = Vec::from_iter(row.players.iter().map(|player| player.name.as_str())).join(PARTNERS);
        let mut cells = vec![whole(row.rank), Cell::Text(names), (&row.score).into(), whole(row.played)];
        cells.extend(row.rounds.iter().map(|round| match round.kind {
            RoundKind::Missed | RoundKind::Open | RoundKind::Cancelled if round.score.to_whole() == Some(0) => {
                Cell::Empty
            }
            _ => (&round.score).into(),
        }));
        cells.push((&row.adjustments.iter().map(|it| &it.points).sum::<Score>()).into());
        cells.extend(row.tiebreaks.iter().map(|(_, value)| value.as_ref().map_or(Cell::Empty, Cell::from)));
        cells
    };
    table("sheet-standings", header, rows.iter().map(cells).collect(), language)
}

/// A column for each tournament, with dropped results in it too.
pub fn league(rows: &[LeagueStanding], language: Language) -> Table {
    let count = rows.iter().flat_map(|row| &row.results).map(|result| result.number).max().unwrap_or(0);
    let mut header = titles(&["column-rank", "column-player", "column-score"]);
    header.extend((1..=count).map(|number| say!("column-tournament", number = number)));
    let cells = |row: &LeagueStanding| {
        let mut earned = vec![Cell::Empty; count];
        row.results.iter().for_each(|result| earned[result.number - 1] = (&result.points).into());
        [vec![whole(row.rank), row.player.name.as_str().into(), (&row.score).into()], earned].concat()
    };
    table("sheet-standings", header, rows.iter().map(cells).collect(), language)
}

pub fn ratings(rows: &[Rating], language: Language) -> Table {
    let header =
        titles(&["column-rank", "column-player", "column-played", "column-rating", "column-mu", "column-sigma"]);
    let cells = |row: &Rating| {
        let figures = [row.rating, row.mu, row.sigma].map(Cell::Decimal);
        [[whole(row.rank), row.player.name.as_str().into(), whole(row.played)], figures].concat()
    };
    table("sheet-ratings", header, rows.iter().map(cells).collect(), language)
}

/// The running totals after each hand that counts, and the result if one was handed in.
pub fn sheet(cx: &mut Cx, id: MatchId, language: Language) -> Result<Table> {
    let row = matches::visible(cx, id)?;
    cx.move_to(Lane::Long)?;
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

/// All that decides the standings, in the columns that an import reads. Tables without a result are left out.
pub fn results(cx: &mut Cx, id: TournamentId, language: Language) -> Result<Table> {
    let tournament = tournaments::own(cx, id, Role::Viewer, Lock::None)?;
    cx.move_to(Lane::Long)?;
    let night = Night::load(cx, &tournament, tournament.rounds_seated)?;
    let seated = night.tables.iter().flat_map(|table| &table.lineup.players);
    let everyone = night.entries.iter().flat_map(|entry| entry.players.iter()).chain(seated);
    let export = Export { names: Names::load(cx, tournament.club_id, everyone.copied())?, night: &night };
    let mut records = Vec::new();
    for round in &night.rounds {
        let tables = night.tables_of(round).into_iter().filter(|table| table.counts());
        records.extend(tables.flat_map(|table| export.played(round, table)).map(Record::Played));
        let byes = round.draw.byes.iter().filter_map(|&entry| export.first_of(entry));
        records.extend(byes.map(|player| Record::Bye { round: round.number as u32, player }));
    }
    for row in &night.adjustments {
        let (points, reason) = (row.points.0.clone(), Some(row.reason.clone()));
        records.extend(export.first_of(row.entry_id).map(|player| Record::Adjustment {
            round: None,
            player,
            points,
            reason,
        }));
    }
    records.extend(night.entries.iter().map(|entry| Record::Entry {
        player: export.person(entry.players[0]),
        partner: entry.players.get(1).map(|&partner| export.person(partner)),
    }));
    Ok(results_table(&records, language))
}

struct Export<'a> {
    night: &'a Night,
    names: Names,
}

impl Export<'_> {
    fn person(&self, id: PlayerId) -> Person {
        Person { name: self.names.get(id).name, id: Some(id.to_string()) }
    }

    fn entry(&self, id: EntryId) -> Option<&EntryRow> {
        self.night.index(id).map(|index| &self.night.entries[index])
    }

    fn first_of(&self, entry: EntryId) -> Option<Person> {
        self.entry(entry).map(|entry| self.person(entry.players[0]))
    }

    fn played(&self, round: &RoundRow, table: &TableRow) -> Vec<Played> {
        let outcome = Outcome::of(&table.tally, &table.decisions);
        let by_totals = places(&outcome.totals, table.tally.fewest_is_best);
        let totals_tell = outcome.places.iter().map(|&place| u32::from(place)).eq(by_totals);
        let sides = table.tally.sides.iter().enumerate();
        let mut rows: Vec<_> = sides
            .flat_map(|(side, seats)| seats.iter().map(move |seat| (side, seat.index())))
            .map(|(side, seat)| {
                let player = table.lineup.players[seat];
                let stood_in = self.entry(table.lineup.entries[seat]).filter(|entry| !entry.players.contains(&player));
                let absent = stood_in.and_then(|entry| {
                    entry.players.iter().find(|it| !table.lineup.players.contains(it)).or(entry.players.first())
                });
                Played {
                    round: round.number as u32,
                    table: table.table_number.unwrap_or(0) as u32,
                    seat: Some(seat as u32),
                    player: self.person(player),
                    entry: absent.map(|&absent| self.person(absent)),
                    total: outcome.totals[side],
                    place: (!totals_tell).then(|| outcome.places[side].into()),
                    forfeit: table.decisions.forfeits(side),
                    knockout: round.draw.knockout.is_some(),
                }
            })
            .collect();
        rows.sort_by_key(|row| row.seat);
        rows
    }
}
