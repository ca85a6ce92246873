//! Stores one table of a file: as a new match, or as the result of the match that is there.

use super::refusals::{at_row, refuse_row};
use super::state::Import;
use crate::files::{Played, ResultStatus};
use crate::model::WarningCode;
use crate::model::{Decisions, EntryId, HistoryAction, Lineup, MatchStatus, Outcome, PlayerId, PostedResult};
use crate::rules::{Seat, Side};
use crate::service::competition::layout::check_partners;
use crate::service::matches::results::NewResult;
use crate::service::matches::{Edit, saving, warnings};
use crate::service::tournaments::new_tables;
use crate::service::{Code, Cx, Error, Result, input};
use crate::store::matches::MatchRow;
use crate::store::rounds::RoundRow;
use crate::store::tournaments::TournamentRow;

/// A row of the file, with the player and the entry that it means.
#[derive(Clone, Copy)]
pub struct Seated<'a> {
    pub row: u32,
    pub played: &'a Played,
    pub player: PlayerId,
    pub entry: EntryId,
}

impl Import<'_> {
    /// Stores one table of the file. `rows` must all be of that table, and there must be at least one.
    pub(super) fn table(
        &mut self,
        cx: &mut Cx,
        own: &RoundRow,
        stored: Option<MatchRow>,
        rows: &[Seated],
    ) -> Result<()> {
        let &Played { round, table, progress, .. } = rows[0].played;
        if let Some(other) = rows.iter().find(|seat| seat.played.progress != progress) {
            return Err(disagreement(other, &rows[0]));
        }
        let Some(stored) = stored else {
            let seats = arranged(cx, &self.tournament, own.draw.stage, rows)?;
            let created = new_tables::create(cx, &self.tournament, own, table as i32, lineup(&seats));
            return self.conclude(cx, Edit::of(created.map_err(at_row(rows[0].row))?, None)?, &seats, false);
        };
        let same_people = as_stored(&stored.lineup, rows);
        if same_people.as_ref().map(|seats| self.says_the_same(&stored, seats)).transpose()? == Some(true) {
            self.report.results_unchanged += 1;
            return Ok(());
        }
        let had_result = stored.status != MatchStatus::Open;
        // An older file knows nothing of the result, which is no reason to lose it.
        if progress == ResultStatus::Open && (had_result || stored.table_row().has_begun()) {
            self.report.warn(rows[0].row, WarningCode::TableKept, |it| it.with("round", round).with("table", table));
            return Ok(());
        }
        let mut edit = Edit::of(stored, None)?;
        let seats = match same_people {
            Some(seats) => self.check_may_override(&edit.row, &seats).map(|()| seats)?,
            None => self.seat_others(cx, own.draw.stage, &mut edit, rows)?,
        };
        self.conclude(cx, edit, &seats, had_result)
    }

    fn says_the_same(&self, stored: &MatchRow, seats: &[Seated]) -> Result<bool> {
        let counts = stored.table_row().counts();
        let is_cancelled = stored.decisions.cancelled;
        Ok(match seats[0].played.progress {
            ResultStatus::Finished => counts && differing(stored, seats)?.is_none(),
            ResultStatus::Open => !counts && !is_cancelled,
            ResultStatus::Cancelled => is_cancelled,
        })
    }

    fn check_may_override(&self, stored: &MatchRow, seats: &[Seated]) -> Result<()> {
        if self.replace {
            return Ok(());
        } else if seats[0].played.progress == ResultStatus::Cancelled {
            return Err(conflict(&seats[0], "import-cancels"));
        }
        match differing(stored, seats)? {
            _ if stored.decisions.cancelled => Err(conflict(&seats[0], "import-cancelled")),
            Some(seat) if stored.status != MatchStatus::Open || stored.tally.counted > 0 => {
                Err(conflict(seat, "import-differs"))
            }
            _ => Ok(()),
        }
    }

    /// Gives a table without hands to the file's players, and returns their rows by seat.
    fn seat_others<'a>(
        &mut self,
        cx: &mut Cx,
        stage: usize,
        edit: &mut Edit,
        rows: &[Seated<'a>],
    ) -> Result<Vec<Seated<'a>>> {
        let stranger = rows.iter().find(|seat| !edit.row.lineup.players.contains(&seat.player)).unwrap_or(&rows[0]);
        if edit.row.hand_count > 0 || edit.row.decisions.in_play {
            return Err(conflict(stranger, "import-hands-of-others"));
        } else if !self.replace {
            return Err(conflict(stranger, "import-other-players"));
        }
        let seats = arranged(cx, &self.tournament, stage, rows)?;
        let new = lineup(&seats);
        // Someone who was only seated there may yet come, so only those with a result were a mistake.
        if edit.row.status != MatchStatus::Open {
            let old = &edit.row.lineup;
            self.displace(stranger.row, &entries_only_in(old, &new), &entries_only_in(&new, old));
        }
        new_tables::start_again(cx, &self.tournament, stage, edit, new).map_err(at_row(rows[0].row))?;
        Ok(seats)
    }

    fn warn_of_unlikely_totals(&mut self, row: &MatchRow, seats: &[Seated]) -> Result<()> {
        let first_of_side = by_side(&row.tally.sides, seats)?;
        let names = Vec::from_iter(first_of_side.iter().map(|seat| seat.played.player.name.clone()));
        for doubt in warnings::doubts(row)? {
            let line = first_of_side[doubt.side.map_or(0, Side::index)].row;
            self.report
                .warn(line, WarningCode::UnlikelyTotal, |it| it.with("why", doubt.message.for_page(&[], &names)));
        }
        Ok(())
    }

    /// Makes the match stand as the file has it, and saves it.
    fn conclude(&mut self, cx: &mut Cx, mut edit: Edit, seats: &[Seated], had_result: bool) -> Result<()> {
        let progress = seats[0].played.progress;
        match progress {
            ResultStatus::Open => {}
            ResultStatus::Cancelled => {
                edit.row.decisions.cancelled = true;
                let event = cx.authorship(HistoryAction::Cancelled, None)?.into();
                edit.record(cx, event)?;
            }
            ResultStatus::Finished => {
                let result = result(&edit.row.tally.sides, seats)?;
                // A score may have been corrected, and its place forgotten.
                if had_result && result.places_defy_totals(edit.row.tally.fewest_is_best) {
                    self.report.warn(seats[0].row, WarningCode::PlacesDiffer, |message| message);
                }
                edit.row.decisions.cancelled = false;
                edit.row.decisions.waive_confirmation();
                let post =
                    if seats.iter().all(|seat| seat.played.any_sum) { Edit::post_with_any_sum } else { Edit::post };
                post(&mut edit, cx, result, None).map_err(at_row(seats[0].row))?;
                self.warn_of_unlikely_totals(&edit.row, seats)?;
            }
        }
        *match progress {
            _ if had_result => &mut self.report.results_replaced,
            ResultStatus::Finished => &mut self.report.results_added,
            ResultStatus::Open | ResultStatus::Cancelled => &mut self.report.tables_without_result,
        } += 1;
        saving::save_without_advancement(cx, edit).map(drop)
    }
}

fn conflict(seat: &Seated, key: &'static str) -> Error {
    let Played { round, table, player, .. } = seat.played;
    refuse_row(Code::ImportConflict, seat.row, say!(key, round = *round, table = *table, name = player.name.clone()))
}

fn disagreement(seat: &Seated, other: &Seated) -> Error {
    refuse_row(Code::BadFile, seat.row, say!("import-table-disagrees", other = other.row))
}

/// Returns the entries that are in `these` but not in `those`, each once and in order of seat.
fn entries_only_in(these: &Lineup, those: &Lineup) -> Vec<EntryId> {
    let is_first = |&(seat, entry): &(usize, &EntryId)| !these.entries[..seat].contains(entry);
    let each_once = these.entries.iter().enumerate().filter(is_first).map(|(_, &entry)| entry);
    each_once.filter(|entry| !those.entries.contains(entry)).collect()
}

fn lineup(seats: &[Seated]) -> Lineup {
    let (players, entries) = seats.iter().map(|seat| (seat.player, seat.entry)).unzip();
    Lineup { players, entries }
}

/// Returns the rows in the stored order of seats, if they are of the same people.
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

/// Returns the rows by seat. Without seats in the file, partners may stand in playing order or next to each other.
fn arranged<'a>(cx: &Cx, tournament: &TournamentRow, stage: usize, rows: &[Seated<'a>]) -> Result<Vec<Seated<'a>>> {
    let mut seats = rows.to_vec();
    if let Some(twice) = input::first_repeat(rows.iter().map(|seat| seat.player)) {
        return Err(refuse_row(Code::BadFile, rows[twice].row, say!("player-twice")));
    } else if rows.iter().all(|seat| seat.played.seat.is_some()) {
        seats.sort_by_key(|seat| seat.played.seat);
        return Ok(seats);
    }
    let unpaired = Lineup { entries: Vec::new(), ..lineup(rows) };
    let sides = new_tables::blank(cx, tournament, stage, &unpaired).map_err(at_row(rows[0].row))?.tally.0.sides;
    if by_side(&sides, rows).is_err() || check_partners(&lineup(rows), &sides).is_err() {
        sides.iter().flatten().zip(rows).for_each(|(seat, row)| seats[seat.index()] = *row);
    }
    Ok(seats)
}

/// Returns the first row of each side, and refuses a partner's row that disagrees with it.
fn by_side<'a>(sides: &[Vec<Seat>], seats: &[Seated<'a>]) -> Result<Vec<Seated<'a>>> {
    let mut by_side = Vec::with_capacity(sides.len());
    for side in sides {
        let first = seats[side[0].index()];
        let said = |it: &Played| (it.total.or(it.forfeit.then_some(0)), it.place, it.forfeit);
        if let Some(other) =
            side.iter().map(|seat| seats[seat.index()]).find(|it| said(it.played) != said(first.played))
        {
            return Err(refuse_row(Code::BadFile, other.row, say!("import-partners-differ", other = first.row)));
        }
        by_side.push(first);
    }
    Ok(by_side)
}

fn result(sides: &[Vec<Seat>], seats: &[Seated]) -> Result<PostedResult> {
    let by_side = by_side(sides, seats)?;
    let scored = by_side.iter().find(|seat| seat.played.total.is_some());
    let unscored = by_side.iter().find(|seat| seat.played.total.is_none() && !seat.played.forfeit);
    if let Some((unscored, scored)) = unscored.zip(scored) {
        return Err(disagreement(unscored, scored));
    }
    let places: Vec<_> = by_side.iter().filter_map(|seat| seat.played.place).map(|place| place as u8).collect();
    let is_wrong = |seat: &&Seated| seat.played.place.is_none_or(|place| place as usize > sides.len());
    if let Some(seat) = by_side.iter().find(is_wrong).filter(|_| !places.is_empty()) {
        return Err(refuse_row(Code::BadFile, seat.row, say!("import-places", sides = sides.len())));
    }
    let new = NewResult {
        totals: scored.map(|_| by_side.iter().map(|seat| seat.played.total.unwrap_or(0)).collect()),
        places: Some(places).filter(|places| !places.is_empty()),
        forfeit: Some(Side::all(sides.len() as u8).filter(|side| by_side[side.index()].played.forfeit).collect()),
        ..NewResult::default()
    };
    new.checked(sides.len()).map_err(at_row(seats[0].row))
}

/// Returns the first row that differs from the stored match, taking a different total before a different place.
fn differing<'s, 'a>(stored: &MatchRow, seats: &'s [Seated<'a>]) -> Result<Option<&'s Seated<'a>>> {
    let posted = Decisions { result: Some(result(&stored.tally.sides, seats)?), ..Decisions::default() };
    let both = [&*stored.decisions, &posted];
    let [old, new] = both.map(|decisions| Outcome::of(&stored.tally, decisions));
    // A result without totals is exported with noughts, with blanks, or with the totals that its game starts on.
    let [old_scored, new_scored] = both.map(|decisions| Outcome::scored_totals(&stored.tally, decisions, false));
    let sides = || 0..stored.tally.sides.len();
    let by_total = sides().find(|&side| old_scored != new_scored && old.totals[side] != new.totals[side]);
    let by_place = || {
        sides().find(|&side| (old.places[side], both[0].forfeits(side)) != (new.places[side], both[1].forfeits(side)))
    };
    Ok(by_total.or_else(by_place).map(|side| &seats[stored.tally.sides[side][0].index()]))
}
