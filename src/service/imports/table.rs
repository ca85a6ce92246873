//! Stores one table of a file: as a new match, or as the result of the match that is there.

use super::{ImportReport, at_row, refuse_row};
use crate::files::Played;
use crate::rules::{Seat, Side};
use crate::service::matches::results::NewResult;
use crate::service::matches::{Edit, Outcome};
use crate::service::tournaments::tables;
use crate::service::{Code, Cx, Result, input};
use crate::store::matches::{Decisions, Lineup, MatchRow, MatchStatus, PostedResult};
use crate::store::tournaments::TournamentRow;
use crate::store::{EntryId, PlayerId};

/// A row of the file, with who it is.
#[derive(Clone, Copy)]
pub struct Seated<'a> {
    pub row: u32,
    pub played: &'a Played,
    pub player: PlayerId,
    pub entry: EntryId,
}

#[derive(Clone, Copy)]
pub struct Place<'a> {
    pub tournament: &'a TournamentRow,
    pub round: i32,
    pub table: i32,
}

pub fn store(
    cx: &mut Cx,
    place: Place,
    stored: Option<MatchRow>,
    rows: &[Seated],
    replace: bool,
    report: &mut ImportReport,
) -> Result<()> {
    let Place { tournament, round, table } = place;
    let conflict = |seat: &Seated, key| {
        refuse_row(
            Code::ImportConflict,
            seat.row,
            say!(key, round = round, table = table, name = seat.played.player.name.clone()),
        )
    };
    let Some(stored) = stored else {
        let seats = arranged(cx, tournament, rows)?;
        let row = tables::create(cx, tournament, round, table, lineup(&seats)).map_err(at_row(rows[0].row))?;
        report.results_added += 1;
        return post(cx, Edit::of(row, None)?, &seats);
    };
    let (had_result, mut edit) = (stored.status != MatchStatus::Open, Edit::of(stored, None)?);
    let seats = match as_stored(&edit.row.lineup, rows) {
        Some(seats) => match differing(&edit.row, &seats)? {
            None if edit.row.table_row().counts() => {
                report.results_unchanged += 1;
                return Ok(());
            }
            Some(seat) if !replace && (had_result || edit.row.tally.counted > 0) => {
                return Err(conflict(seat, "import-differs"));
            }
            _ if !replace && edit.row.decisions.cancelled => return Err(conflict(&rows[0], "import-cancelled")),
            _ => seats,
        },
        None => {
            let stranger = rows.iter().find(|seat| !edit.row.lineup.players.contains(&seat.player)).unwrap_or(&rows[0]);
            if edit.row.hand_count > 0 {
                return Err(conflict(stranger, "import-hands-of-others"));
            } else if !replace {
                return Err(conflict(stranger, "import-other-players"));
            }
            let seats = arranged(cx, tournament, rows)?;
            tables::start_again(cx, tournament, &mut edit, lineup(&seats)).map_err(at_row(rows[0].row))?;
            seats
        }
    };
    *if had_result { &mut report.results_replaced } else { &mut report.results_added } += 1;
    post(cx, edit, &seats)
}

fn post(cx: &mut Cx, mut edit: Edit, seats: &[Seated]) -> Result<()> {
    let result = result(&edit.row.tally.sides, seats)?;
    (edit.row.decisions.cancelled, edit.row.decisions.unconfirmed) = (false, false);
    edit.post(cx, result, None)?;
    edit.save_quietly(cx).map(drop)
}

fn lineup(seats: &[Seated]) -> Lineup {
    let (players, entries) = seats.iter().map(|seat| (seat.player, seat.entry)).unzip();
    Lineup { players, entries }
}

/// The rows in the stored order of seats, if they are of the same people.
fn as_stored<'a>(stored: &Lineup, rows: &[Seated<'a>]) -> Option<Vec<Seated<'a>>> {
    let row_of = |(&player, &entry)| rows.iter().find(|seat| (seat.player, seat.entry) == (player, entry)).copied();
    stored
        .players
        .iter()
        .zip(&stored.entries)
        .map(row_of)
        .collect::<Option<Vec<_>>>()
        .filter(|it| it.len() == rows.len())
}

/// The rows by seat. Without seats in the file, partners may stand either in playing order or next to each other.
fn arranged<'a>(cx: &Cx, tournament: &TournamentRow, rows: &[Seated<'a>]) -> Result<Vec<Seated<'a>>> {
    let mut seats = rows.to_vec();
    if let Some(twice) = input::first_repeat(rows.iter().map(|seat| seat.player)) {
        return Err(refuse_row(Code::BadFile, rows[twice].row, say!("player-twice")));
    } else if rows.iter().all(|seat| seat.played.seat.is_some()) {
        seats.sort_by_key(|seat| seat.played.seat);
        return Ok(seats);
    }
    let unpaired = Lineup { entries: Vec::new(), ..lineup(rows) };
    let sides = tables::blank(cx, tournament, &unpaired).map_err(at_row(rows[0].row))?.tally.0.sides;
    if result(&sides, rows).is_err() || tables::check_partners(&lineup(rows), &sides).is_err() {
        sides.iter().flatten().zip(rows).for_each(|(seat, row)| seats[seat.index()] = *row);
    }
    Ok(seats)
}

fn result(sides: &[Vec<Seat>], seats: &[Seated]) -> Result<PostedResult> {
    let mut by_side = Vec::with_capacity(sides.len());
    for side in sides {
        let (first, said) = (seats[side[0].index()], |it: &Played| (it.total, it.place, it.forfeit));
        if let Some(other) =
            side.iter().map(|seat| seats[seat.index()]).find(|it| said(it.played) != said(first.played))
        {
            return Err(refuse_row(Code::BadFile, other.row, say!("import-partners-differ", other = first.row)));
        }
        by_side.push(first);
    }
    let places: Vec<_> = by_side.iter().filter_map(|seat| seat.played.place).map(|place| place as u8).collect();
    let is_wrong = |seat: &&Seated| seat.played.place.is_none_or(|place| place as usize > sides.len());
    if let Some(seat) = by_side.iter().find(is_wrong).filter(|_| !places.is_empty()) {
        return Err(refuse_row(Code::BadFile, seat.row, say!("import-places", sides = sides.len())));
    }
    let new = NewResult {
        totals: Some(by_side.iter().map(|seat| seat.played.total).collect()),
        places: Some(places).filter(|places| !places.is_empty()),
        forfeit: Some(Side::all(sides.len() as u8).filter(|side| by_side[side.index()].played.forfeit).collect()),
        ..NewResult::default()
    };
    new.checked(sides.len()).map_err(at_row(seats[0].row))
}

/// The first row that says other than the stored match, a different total before a different place.
fn differing<'s, 'a>(stored: &MatchRow, seats: &'s [Seated<'a>]) -> Result<Option<&'s Seated<'a>>> {
    let posted = Decisions { result: Some(result(&stored.tally.sides, seats)?), ..Decisions::default() };
    let [old, new] = [&*stored.decisions, &posted].map(|decisions| (Outcome::of(&stored.tally, decisions), decisions));
    let sides = || 0..stored.tally.sides.len();
    let standing =
        |(outcome, decisions): &(Outcome, &Decisions), side: usize| (outcome.places[side], decisions.forfeits(side));
    let side = sides().find(|&side| old.0.totals[side] != new.0.totals[side]);
    let side = side.or_else(|| sides().find(|&side| standing(&old, side) != standing(&new, side)));
    Ok(side.map(|side| &seats[stored.tally.sides[side][0].index()]))
}
