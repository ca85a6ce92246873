//! Who takes part in a tournament: entering, coming and going, and wishes for the seating.

mod rows;
mod view;

use serde::Deserialize;
use utoipa::ToSchema;

pub(super) use self::rows::give_branch_teams;
pub(in crate::service) use self::rows::{check_size, enrol, find, give_branch_team, pass_on, remove, save};
use self::rows::{check_wishes, checked_profile};
pub use self::view::Entry;
pub(in crate::service) use self::view::view;
use super::rows::lock_unfinished;
use super::{members, waiting_list};
use crate::model::{BranchId, ChangeKind, EntryId, EntryProfile, EntryStatus, PlayerId, TournamentId, Wishes};
use crate::service::change_log::{announce, change_in};
use crate::service::etag::Precondition;
use crate::service::paging::{Page, Paging};
use crate::service::players::{self, Names};
use crate::service::{Action, Code, Cx, Result, access, branches, input};
use crate::store::entries::{self, EntryRow};
use crate::store::rounds::RoundRow;
use crate::store::tournaments::TournamentRow;
use crate::store::{self, Lock, Stored};
use crate::tournament::seating::MAX_ENTRIES;

/// An entry to make. One that comes late is seated from the next round on.
#[derive(Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewEntry {
    pub id: Option<EntryId>,
    /// One player, or all of a side that stays together.
    #[schema(min_items = 1)]
    pub players: Vec<PlayerId>,
    pub status: Option<EntryStatus>,
    /// The rounds that the entry misses.
    pub sits_out: Option<Vec<u32>>,
    /// The entries that this one is never seated with.
    #[schema(max_items = 20)]
    pub apart_from: Option<Vec<EntryId>>,
    /// The table that the entry always sits at.
    #[schema(minimum = 1)]
    pub table: Option<u32>,
    /// The entry's own name, such as a pair may have.
    #[schema(min_length = 1, max_length = 200)]
    pub name: Option<String>,
    /// The name of the entry's team. Names that differ only in case or spacing are one team.
    #[schema(min_length = 1, max_length = 200)]
    pub team: Option<String>,
    /// False for a host who fills a table, and so is listed last, goes on to no stage and earns no league points.
    pub ranked: Option<bool>,
}

/// What to change in an entry. Rounds that are seated already stay as they are. A personal link changes only `status`.
#[derive(Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct EntryChange {
    #[schema(example = "withdrawn")]
    pub status: Option<EntryStatus>,
    /// Who plays for the entry from now on.
    pub players: Option<Vec<PlayerId>>,
    /// The rounds that the entry misses.
    pub sits_out: Option<Vec<u32>>,
    /// The entries that this one is never seated with.
    #[schema(max_items = 20)]
    pub apart_from: Option<Vec<EntryId>>,
    /// The table that the entry always sits at.
    #[serde(default, deserialize_with = "input::nullable")]
    #[schema(value_type = Option<u32>, minimum = 1)]
    pub table: Option<Option<u32>>,
    #[serde(default, deserialize_with = "input::nullable")]
    #[schema(value_type = Option<String>, min_length = 1, max_length = 200)]
    pub name: Option<Option<String>>,
    #[serde(default, deserialize_with = "input::nullable")]
    #[schema(value_type = Option<String>, min_length = 1, max_length = 200)]
    pub team: Option<Option<String>>,
    pub ranked: Option<bool>,
}

pub fn create(cx: &mut Cx, tournament: TournamentId, new: NewEntry) -> Result<Entry> {
    let tournament = lock_unfinished(cx, tournament, Action::Organise)?;
    check_players(cx, &tournament, &new.players)?;
    let row = add(cx, &tournament, new, None)?;
    view(cx, &tournament, row)
}

/// Stores a new entry, with this `number` or else the next.
///
/// The caller has locked the tournament and checked the players, and knows that any `number` is free.
pub(in crate::service) fn add(
    cx: &mut Cx,
    tournament: &TournamentRow,
    new: NewEntry,
    number: Option<i32>,
) -> Result<EntryRow> {
    let next = entries::last(cx.db, tournament.id)?.map_or(1, |last| last.number + 1);
    if next as usize > MAX_ENTRIES && entries::count(cx.db, tournament.id)? as usize >= MAX_ENTRIES {
        return Err(Code::TOO_LARGE.because(say!("seating-too-many-entries", most = MAX_ENTRIES)));
    }
    let sits_out = new.sits_out.unwrap_or_default();
    let apart_from = new.apart_from.unwrap_or_default();
    let mut row = EntryRow {
        id: new.id.unwrap_or_else(EntryId::fresh),
        tournament_id: tournament.id,
        number: number.unwrap_or(next),
        status: EntryStatus::default(),
        waiting_since: None,
        players: Stored(new.players),
        wishes: Stored(Wishes { apart_from, table: new.table, sits_out }),
        members: Stored::default(),
        profile: Stored(checked_profile(new.name, new.team, new.ranked.unwrap_or(true))?),
    };
    waiting_list::set_status(cx, &mut row, new.status.unwrap_or_default());
    give_branch_team(cx, tournament, &mut row)?;
    check_wishes(cx, &row)?;
    input::id_is_free(entries::insert(cx.db, &row)?)?;
    enrol(cx, &row)?;
    announce(cx, change_in(tournament, ChangeKind::Entry, row.id.0)).map(|()| row)
}

/// Lists a tournament's entries in order of entering, or only those that have a player of this branch.
pub fn list(cx: &mut Cx, tournament: TournamentId, branch: Option<BranchId>, paging: &Paging) -> Result<Page<Entry>> {
    let club = access::tournament_row(cx, tournament, Action::ReadClub, Lock::None)?.club_id;
    branches::check_filter(cx, club, branch)?;
    let mut rows = entries::list(cx.db, tournament, paging.from()?, branch.map_or(paging.rows(), |_| i64::MAX))?;
    let names = Names::load(cx, club, rows.iter().flat_map(|row| row.players.iter().copied()))?;
    rows.retain(|row| branch.is_none() || row.players.iter().any(|&id| names.get(id).branch == branch));
    Ok(paging.fill(rows.into_iter().map(|row| (row.number, Entry::new(row, &names)))))
}

pub fn get(cx: &mut Cx, tournament: TournamentId, id: EntryId) -> Result<Entry> {
    let (tournament, row) = access::entry_row(cx, tournament, id, Action::ReadEntry, Lock::None)?;
    view(cx, &tournament, row)
}

/// Returns each entry's own name or else its players' names, to any reader of the tournament.
/// The rest of an entry is for the club alone.
pub fn names(cx: &mut Cx, tournament: TournamentId, ids: &[EntryId]) -> Result<Vec<Vec<String>>> {
    let club = access::tournament_club(cx, tournament)?;
    let rows = ids.iter().map(|&id| find(cx, tournament, id)).collect::<Result<Vec<_>>>()?;
    let names = Names::load(cx, club, rows.iter().flat_map(|row| row.players.iter().copied()))?;
    Ok(rows
        .into_iter()
        .map(|row| {
            row.profile
                .0
                .name
                .filter(|own| !names.is_betrayed_by(own))
                .map_or_else(|| names.plain(&row.players), |own| vec![own])
        })
        .collect())
}

pub fn change(
    cx: &mut Cx,
    tournament: TournamentId,
    id: EntryId,
    change: EntryChange,
    if_match: &Precondition,
) -> Result<Entry> {
    let (tournament, mut row) = lock_and_check(cx, tournament, id, Action::Attend, if_match)?;
    let given = [
        ("players", change.players.is_some()),
        ("sits_out", change.sits_out.is_some()),
        ("apart_from", change.apart_from.is_some()),
        ("table", change.table.is_some()),
        ("name", change.name.is_some()),
        ("team", change.team.is_some()),
        ("ranked", change.ranked.is_some()),
    ];
    access::check_only(cx, &given)?;
    let status = change.status.unwrap_or(row.status);
    if !access::allows(cx, Action::Organise) {
        waiting_list::check_own_change(cx, &tournament, row.status, status)?;
        if status == row.status {
            return view(cx, &tournament, row);
        }
    }
    let frees_place = row.status.holds_place() && !status.holds_place();
    if let Some(players) = change.players.filter(|players| *players != *row.players) {
        check_players(cx, &tournament, &players)?;
        members::replace(cx, &tournament, &mut row, players)?;
        enrol(cx, &row)?;
    }
    let old = std::mem::take(&mut *row.wishes);
    *row.wishes = Wishes {
        apart_from: change.apart_from.unwrap_or(old.apart_from),
        table: change.table.unwrap_or(old.table),
        sits_out: change.sits_out.unwrap_or(old.sits_out),
    };
    let EntryProfile { name, team, unranked } = std::mem::take(&mut *row.profile);
    *row.profile =
        checked_profile(change.name.unwrap_or(name), change.team.unwrap_or(team), change.ranked.unwrap_or(!unranked))?;
    check_wishes(cx, &row)?;
    if frees_place {
        // The place is passed on first, or an entry that is sent to the waiting list would get it back.
        entries::update(cx.db, &EntryRow { status: EntryStatus::Withdrawn, ..row.clone() })?;
        waiting_list::move_up(cx, &tournament)?;
    }
    waiting_list::set_status(cx, &mut row, status);
    save(cx, &tournament, &row)?;
    view(cx, &tournament, row)
}

/// Deletes an entry. One that has been in a round keeps its results, so it can only be withdrawn.
pub fn delete(cx: &mut Cx, tournament: TournamentId, id: EntryId, if_match: &Precondition) -> Result<()> {
    let (tournament, row) = lock_and_check(cx, tournament, id, Action::Organise, if_match)?;
    let rounds = 1..=tournament.rounds_seated;
    let has_place = |round: &RoundRow| round.draw.byes.contains(&id) || round.scores.iter().any(|it| it.entry_id == id);
    if store::rounds::range(cx.db, tournament.id, rounds.clone())?.iter().any(has_place)
        || store::matches::tables(cx.db, tournament.id, rounds)?.iter().any(|table| table.lineup.entries.contains(&id))
    {
        return Err(Code::InUse.because(say!("entry-has-played")));
    }
    pass_on(cx, &tournament, id, None)?;
    // A deleted entry cannot say whose it was, so its players' own pages hear of it through the tournament.
    if tournament.settings.signup.is_some() {
        announce(cx, change_in(&tournament, ChangeKind::Tournament, tournament.id.0))?;
    }
    remove(cx, &tournament, &row)?;
    if row.status.holds_place() { waiting_list::move_up(cx, &tournament) } else { Ok(()) }
}

fn check_players(cx: &mut Cx, tournament: &TournamentRow, players: &[PlayerId]) -> Result<()> {
    check_size(tournament, players)?;
    players::rows::check_and_lock(cx, tournament.club_id, players).map(drop)
}

fn lock_and_check(
    cx: &mut Cx,
    tournament: TournamentId,
    id: EntryId,
    action: Action,
    if_match: &Precondition,
) -> Result<(TournamentRow, EntryRow)> {
    let (tournament, row) = access::entry_row(cx, tournament, id, action, Lock::Exclusive)?;
    if tournament.finished {
        return Err(Code::TournamentFinished.error());
    }
    if_match.check_view(&view(cx, &tournament, row.clone())?).map(|()| (tournament, row))
}
