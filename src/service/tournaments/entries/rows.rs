//! Checks and stores entries' rows, for the use cases here and for sign-ups, imports and merges.

use crate::model::{ChangeKind, EntryId, EntryProfile, PlayerId, TournamentId, Wishes};
use crate::service::change_log::{announce, change_in};
use crate::service::competition::layout::Layout;
use crate::service::tournaments::{adjustments, rounds};
use crate::service::{Code, Cx, Error, Result, input};
use crate::store::entries::{self, EntryRow};
use crate::store::tournaments::TournamentRow;
use crate::store::{self, Lock};
use crate::tournament::seating::{MAX_ENTRIES, MAX_ROUNDS};

const MAX_APART: usize = 20;

/// Gives an entry without a team its first player's branch as one, if the tournament asks. Returns whether it did.
///
/// The name is stored, so that old results stay as they were when a player changes branch.
pub(in crate::service) fn give_branch_team(
    cx: &mut Cx,
    tournament: &TournamentRow,
    row: &mut EntryRow,
) -> Result<bool> {
    if row.profile.team.is_some() || !tournament.settings.teams.is_some_and(|teams| teams.by_branch) {
        return Ok(false);
    }
    let Some(id) = store::players::find(cx.db, row.players[0])?.and_then(|player| player.branch_id) else {
        return Ok(false);
    };
    row.profile.team = store::branches::find(cx.db, tournament.club_id, id, Lock::None)?.map(|branch| branch.name);
    Ok(true)
}

pub(in crate::service::tournaments) fn give_branch_teams(cx: &mut Cx, tournament: &TournamentRow) -> Result<()> {
    if tournament.settings.teams.is_some_and(|teams| teams.by_branch) {
        for mut row in entries::all(cx.db, tournament.id)? {
            if give_branch_team(cx, tournament, &mut row)? {
                save(cx, tournament, &row)?;
            }
        }
    }
    Ok(())
}

pub(super) fn checked_profile(name: Option<String>, team: Option<String>, ranked: bool) -> Result<EntryProfile> {
    let name = name.as_deref().map(input::name).transpose()?;
    let team = team.map(|team| input::line(&team, "/team", input::MAX_NAME)).transpose()?;
    Ok(EntryProfile { name, team, unranked: !ranked })
}

pub(in crate::service) fn check_size(tournament: &TournamentRow, players: &[PlayerId]) -> Result<()> {
    if players.len() != 1 {
        let size = Layout::of(tournament, 0)?.team_size();
        if players.len() != size {
            return Err(Error::invalid("/players", say!("entry-size", size = size)));
        }
    }
    Ok(())
}

pub(super) fn check_wishes(cx: &mut Cx, row: &EntryRow) -> Result<()> {
    let Wishes { apart_from, table, sits_out } = &*row.wishes;
    input::within(*table, "/table", 1..=MAX_ENTRIES as u32)?;
    input::at_most(sits_out.len(), "/sits_out", MAX_ROUNDS)?;
    sits_out.iter().try_for_each(|&round| input::within(Some(round), "/sits_out", 1..=MAX_ROUNDS as u32))?;
    input::at_most(apart_from.len(), "/apart_from", MAX_APART)?;
    for (index, &other) in apart_from.iter().enumerate() {
        if other == row.id {
            return Err(Error::invalid(format!("/apart_from/{index}"), say!("apart-from-itself")));
        }
        find(cx, row.tournament_id, other).map_err(|error| error.at(format!("/apart_from/{index}")))?;
    }
    Ok(())
}

pub(in crate::service) fn enrol(cx: &mut Cx, row: &EntryRow) -> Result<()> {
    let Some(index) = entries::enrol(cx.db, row)? else { return Ok(()) };
    Err(Code::AlreadyEntered.error().about_player(row.players[index]).at(format!("/players/{index}")))
}

/// Points the wishes of other entries away from one that is about to go, and takes it out of its groups.
pub(in crate::service) fn pass_on(
    cx: &mut Cx,
    tournament: &TournamentRow,
    from: EntryId,
    to: Option<EntryId>,
) -> Result<()> {
    for mut other in entries::all(cx.db, tournament.id)?.into_iter().filter(|it| it.wishes.apart_from.contains(&from)) {
        let to = to.filter(|&to| to != other.id);
        other.wishes.apart_from.retain(|&entry| entry != from && Some(entry) != to);
        other.wishes.apart_from.extend(to);
        save(cx, tournament, &other)?;
    }
    for mut round in store::rounds::range(cx.db, tournament.id, 1..=tournament.rounds_seated)? {
        let before = round.draw.clone();
        round.draw.groups.iter_mut().for_each(|group| group.retain(|&entry| entry != from));
        round.draw.left_out.retain(|&entry| entry != from);
        if round.draw != before {
            rounds::save(cx, tournament, &round)?;
        }
    }
    Ok(())
}

pub(in crate::service) fn save(cx: &mut Cx, tournament: &TournamentRow, row: &EntryRow) -> Result<()> {
    entries::update(cx.db, row)?;
    announce(cx, change_in(tournament, ChangeKind::Entry, row.id.0))
}

pub(in crate::service) fn remove(cx: &mut Cx, tournament: &TournamentRow, row: &EntryRow) -> Result<()> {
    for adjustment in store::adjustments::of_entry(cx.db, row.id)? {
        adjustments::remove(cx, tournament, &adjustment)?;
    }
    entries::delete(cx.db, row)?;
    announce(cx, change_in(tournament, ChangeKind::Entry, row.id.0).deleted())
}

pub(in crate::service) fn find(cx: &mut Cx, tournament: TournamentId, id: EntryId) -> Result<EntryRow> {
    entries::find(cx.db, tournament, id)?.ok_or_else(|| Error::no_such("entry"))
}
