//! Storing, reading, replacing and removing rounds.

use std::collections::BTreeMap;

use serde::Serialize;
use utoipa::ToSchema;

use super::new_tables;
use super::rows::{self, lock_unfinished};
use super::seating::{self, Proposal};
use crate::model::{
    ChangeKind, Draw, EntryId, Lineup, MatchId, MatchStatus, Outcome, Pairing, PlayerId, PostedResult, Time,
    TournamentId,
};
use crate::rules::Points;
use crate::service::change_log::{announce, change_in};
use crate::service::competition::knockout::RoundName;
use crate::service::competition::layout::Layout;
use crate::service::etag::Precondition;
use crate::service::matches::rows as match_rows;
use crate::service::paging::{MAX_PAGE_BYTES, Page, Paging};
use crate::service::players::Names;
use crate::service::{Action, Code, Cx, Error, Result, access};
use crate::store::matches::{self, TableRow};
use crate::store::rounds::{self, RoundRow};
use crate::store::tournaments::TournamentRow;
use crate::store::versions::{self, Topic};
use crate::store::{Lock, Stored, entries};

/// Roughly how many bytes one entry adds to a round's JSON.
const ENTRY_BYTES: usize = 200;

/// One round of a tournament.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Round {
    pub tournament_id: TournamentId,
    /// The round's number, from 1.
    #[schema(example = 1)]
    pub number: i32,
    /// The pairing that seated the round, or null if it was seated by hand.
    pub pairing: Option<Pairing>,
    /// Whether it is a round of a knockout.
    pub knockout: bool,
    /// What the round is called, if it is one of a knockout's last.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<RoundName>,
    /// When the round was seated, which starts its clock.
    pub seated_at: Time,
    pub tables: Vec<RoundTable>,
    /// The entries that were there but got no table.
    pub byes: Vec<EntryId>,
}

/// A table of a round, and how its match stands.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = Table)]
pub struct RoundTable {
    /// The table's number in its round, from 1.
    #[schema(example = 1)]
    pub number: i32,
    pub match_id: MatchId,
    /// Whether this is a knockout table at which the beaten play for the lower places, as in a match for third place.
    pub consolation: bool,
    /// The players, by seat.
    pub players: Vec<PlayerId>,
    /// The players' names, by seat.
    pub names: Vec<String>,
    /// The entry that each seat plays for.
    pub entries: Vec<EntryId>,
    pub status: MatchStatus,
    /// Whether the match is finished but does not count until its result is confirmed.
    pub awaits_confirmation: bool,
    /// The highest hand number, counted or not.
    pub hand_count: i32,
    /// The seats of each side.
    pub sides: Vec<Vec<crate::rules::Seat>>,
    /// The match's totals, by side.
    #[schema(value_type = Vec<i64>)]
    pub totals: Vec<Points>,
    /// The places by side, from which the desk tells a tie.
    #[serde(skip)]
    pub places: Vec<u8>,
    /// The result that was handed in, which tells of forfeits and of places that the totals do not.
    pub result: Option<PostedResult>,
}

impl RoundTable {
    fn new(row: TableRow, draw: &Draw, names: &Names) -> RoundTable {
        let Outcome { totals, places } = Outcome::of(&row.tally, &row.decisions);
        RoundTable {
            number: row.number(),
            match_id: row.id,
            consolation: draw.consolation.contains(&row.number()),
            names: names.plain(&row.lineup.players),
            status: row.status,
            awaits_confirmation: row.status == MatchStatus::Finished && !row.counts(),
            hand_count: row.hand_count,
            totals,
            places,
            result: row.decisions.0.result,
            sides: row.tally.0.sides,
            players: row.lineup.0.players,
            entries: row.lineup.0.entries,
        }
    }
}

/// Stores the next round, or replaces one with nothing recorded. The seating is worked out again if results have
/// changed since the proposal.
pub fn seat(cx: &mut Cx, id: TournamentId, proposal: &Proposal, if_match: &Precondition) -> Result<Round> {
    let mut tournament = lock_unfinished(cx, id, Action::Organise)?;
    let number = proposal.number;
    let old = match proposal.replaces {
        true => Some(untouched(cx, &tournament, number, if_match)?),
        false => seating::check_is_next(&tournament, number).map(|()| None)?,
    };
    let Proposal { lineups, draw, .. } = match versions::get(cx.db, &Topic::Results(id))? {
        version if version == proposal.version => proposal.clone(),
        _ => seating::work_out(cx, &tournament, number, proposal.asked.clone())?,
    };
    if let Some(old) = old {
        remove(cx, &tournament, &old)?;
    }
    let row = RoundRow { tournament_id: id, number, seated_at: cx.now, draw: Stored(draw) };
    tournament = open(cx, tournament, &row)?;
    super::entries::note_seats(cx, &tournament, number, lineups.iter().flat_map(Lineup::seats))?;
    for (index, lineup) in lineups.into_iter().enumerate() {
        let table = new_tables::create(cx, &tournament, number, index as i32 + 1, lineup);
        table.map_err(|error| error.under(&format!("/tables/{index}")))?;
    }
    one(cx, &tournament, number)
}

/// Stores a round that has no tables yet.
pub(in crate::service) fn open(cx: &mut Cx, mut tournament: TournamentRow, row: &RoundRow) -> Result<TournamentRow> {
    rounds::insert(cx.db, row)?;
    announce(cx, change_in(&tournament, ChangeKind::Round, tournament.id.0).numbered(row.number))?;
    tournament.rounds_seated = tournament.rounds_seated.max(row.number);
    // Later rounds have taken the date already.
    if !tournament.dated && tournament.rounds_seated == 1 {
        tournament.played_at = row.seated_at;
    }
    rows::save(cx, tournament)
}

pub fn list(cx: &mut Cx, id: TournamentId, paging: &Paging) -> Result<Page<Round>> {
    let tournament = access::visible_tournament(cx, id)?;
    let from = paging.from::<i32>()?.max(1);
    let fitting = (MAX_PAGE_BYTES / (ENTRY_BYTES * (entries::count(cx.db, id)? as usize + 1))).clamp(1, paging.limit);
    let last = from.saturating_add(fitting as i32 - 1).min(tournament.rounds_seated);
    let mut page = paging.fill(load(cx, &tournament, from, last)?.into_iter().map(|round| (round.number, round)));
    page.next_cursor = page.next_cursor.or((last < tournament.rounds_seated).then(|| (last + 1).to_string()));
    Ok(page)
}

pub fn get(cx: &mut Cx, id: TournamentId, number: i32) -> Result<Round> {
    let tournament = access::visible_tournament(cx, id)?;
    one(cx, &tournament, number)
}

pub(in crate::service) fn one(cx: &mut Cx, tournament: &TournamentRow, number: i32) -> Result<Round> {
    load(cx, tournament, number, number)?.pop().ok_or_else(|| Error::no_such("round"))
}

fn load(cx: &mut Cx, tournament: &TournamentRow, first: i32, last: i32) -> Result<Vec<Round>> {
    let tables = matches::tables(cx.db, tournament.id, first..=last)?;
    let names = Names::load(cx, tournament.club_id, tables.iter().flat_map(|it| it.lineup.players.iter().copied()))?;
    let rows = rounds::range(cx.db, tournament.id, first..=last)?;
    let layout = knockout_layout(tournament, &rows)?;
    let mut tables = tables.into_iter().peekable();
    let rounds = rows.into_iter().map(|row| {
        let own = Vec::from_iter(std::iter::from_fn(|| tables.next_if(|table| table.round == Some(row.number))));
        Round {
            tournament_id: row.tournament_id,
            number: row.number,
            pairing: row.draw.pairing,
            knockout: row.draw.knockout.is_some(),
            name: layout.as_ref().and_then(|layout| RoundName::of(layout, &row.draw, &own)),
            seated_at: row.seated_at,
            tables: own.into_iter().map(|table| RoundTable::new(table, &row.draw, &names)).collect(),
            byes: row.draw.0.byes,
        }
    });
    Ok(rounds.collect())
}

/// Returns the layout by which rounds are named, if any of these is of a knockout.
fn knockout_layout(tournament: &TournamentRow, rounds: &[RoundRow]) -> Result<Option<Layout>> {
    rounds.iter().any(|row| row.draw.knockout.is_some()).then(|| Layout::of(tournament)).transpose()
}

/// Returns the names of those of a tournament's rounds that have one, by number.
pub fn names(cx: &mut Cx, id: TournamentId) -> Result<BTreeMap<i32, RoundName>> {
    let tournament = access::visible_tournament(cx, id)?;
    let rows = rounds::range(cx.db, id, 1..=tournament.rounds_seated)?;
    let mut names = BTreeMap::new();
    let Some(layout) = knockout_layout(&tournament, &rows)? else { return Ok(names) };
    for row in rows.iter().filter(|row| row.draw.knockout.is_some()) {
        let tables = matches::tables(cx.db, id, row.number..=row.number)?;
        names.extend(RoundName::of(&layout, &row.draw, &tables).map(|name| (row.number, name)));
    }
    Ok(names)
}

/// Deletes a round with nothing recorded. Only the latest round can go, since numbers never shift.
pub fn delete(cx: &mut Cx, id: TournamentId, number: i32, if_match: &Precondition) -> Result<()> {
    let tournament = lock_unfinished(cx, id, Action::Organise)?;
    let row = untouched(cx, &tournament, number, if_match)?;
    if number != tournament.rounds_seated {
        return Err(Code::RoundConflict.because(say!("round-not-latest", latest = tournament.rounds_seated)));
    }
    remove(cx, &tournament, &row)?;
    rows::save(cx, TournamentRow { rounds_seated: number - 1, ..tournament }).map(drop)
}

/// Locks a round's matches and returns the round. Refuses one in which anything has been recorded.
fn untouched(cx: &mut Cx, tournament: &TournamentRow, number: i32, if_match: &Precondition) -> Result<RoundRow> {
    let row = find(cx, tournament.id, number)?;
    let tables = matches::of_round(cx.db, tournament.id, number, Lock::Exclusive)?;
    if if_match.is_given() {
        if_match.check_view(&one(cx, tournament, number)?)?;
    }
    tables.iter().try_for_each(new_tables::check_not_begun).map(|()| row)
}

pub(in crate::service) fn find(cx: &mut Cx, tournament: TournamentId, number: i32) -> Result<RoundRow> {
    rounds::find(cx.db, tournament, number)?.ok_or_else(|| Error::no_such("round"))
}

pub(in crate::service) fn save(cx: &mut Cx, tournament: &TournamentRow, row: &RoundRow) -> Result<()> {
    rounds::update(cx.db, row)?;
    announce(cx, change_in(tournament, ChangeKind::Round, tournament.id.0).numbered(row.number))
}

pub(super) fn remove(cx: &mut Cx, tournament: &TournamentRow, row: &RoundRow) -> Result<()> {
    for table in matches::of_round(cx.db, tournament.id, row.number, Lock::Exclusive)? {
        match_rows::remove(cx, &table)?;
    }
    rounds::delete(cx.db, row)?;
    announce(cx, change_in(tournament, ChangeKind::Round, tournament.id.0).numbered(row.number).deleted())
}
