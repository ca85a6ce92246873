//! Makes one player of a person who was entered twice.

use serde::Deserialize;
use utoipa::ToSchema;

use super::competition::grouping::Grouping;
use super::involvement::Involvement;
use super::matches::{Edit, saving};
use super::players::{self, Player};
use super::tournaments::{adjustments, entries, members, rounds, waiting_list};
use super::{Action, Code, Cx, Error, Result, access, clubs, keys, links};
use crate::model::{EntryId, EntryStatus, MatchStatus, Member, Membership, OtherNames, PlayerId};
use crate::store::entries::EntryRow;
use crate::store::matches::{self, MatchRow};
use crate::store::players::PlayerRow;
use crate::store::tournaments::TournamentRow;
use crate::store::{self, Lock};

/// A second record of the same person.
#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Merge {
    /// The duplicate player. Its entries and results pass to the player in the path, its name becomes an alias, and it
    /// is deleted.
    pub duplicate: PlayerId,
    /// Whether the personal links of a self-made player go on working. Set it only if you know who holds them: anyone
    /// can sign up under a member's name.
    #[serde(default)]
    pub keep_links: bool,
}

pub fn merge(cx: &mut Cx, kept: PlayerId, Merge { duplicate, keep_links }: Merge) -> Result<Player> {
    clubs::lock(cx)?;
    let is_visit = is_visitors_signup(cx, kept, duplicate)?;
    let action = if is_visit { Action::ReadClub } else { Action::Organise };
    access::player_row(cx, kept, action, Lock::None)?;
    if is_visit && keep_links {
        return Err(Code::Forbidden.because(say!("merge-visitors-link")).at("/keep_links"));
    } else if kept == duplicate {
        return Err(Error::invalid("/duplicate", say!("merge-with-itself")));
    }
    let involvement = Involvement::lock(cx, duplicate).map_err(|error| match error.code() {
        Some(Code::NotFound | Code::Forbidden) => error.at("/duplicate"),
        _ => error,
    })?;
    let touched = involvement
        .tournaments
        .iter()
        .map(|row| row.branch_id)
        .chain(involvement.matches.iter().map(|row| row.branch_id));
    if !touched.into_iter().all(|branch| access::allows_in_branch(cx, Action::Organise, branch)) {
        return Err(Code::Forbidden.because(say!("merge-other-branch")).at("/duplicate"));
    }
    for tournament in &involvement.tournaments {
        merge_in(cx, tournament, kept, &involvement.player)?;
    }
    for row in involvement.matches {
        rewrite(cx, row, (kept, duplicate), None)?;
    }
    let mut player = access::player_row(cx, kept, action, Lock::Exclusive)?;
    if is_visit {
        keys::revoke_links(cx, duplicate)?;
        players::rows::remove(cx, &involvement.player)?;
        return Ok(Player::new(cx, player));
    }
    for record in [&player, &involvement.player].into_iter().filter(|record| record.self_made && !keep_links) {
        keys::revoke_links(cx, record.id)?;
    }
    links::pass_on(cx, duplicate, kept)?;
    store::players::pass_on_guests(cx.db, duplicate, Some(kept))?;
    players::rows::remove(cx, &involvement.player)?;
    take_standing(&mut player, &involvement.player);
    take_names(&mut player, involvement.player);
    players::rows::save(cx, player)
}

/// Returns whether a branch is passing a sign-up to a member whom it may enter, but whose record it may not change.
fn is_visitors_signup(cx: &mut Cx, kept: PlayerId, duplicate: PlayerId) -> Result<bool> {
    let is_foreign = |cx: &Cx, row: &PlayerRow| !access::allows_in_branch(cx, Action::Organise, row.branch_id);
    let [Some(kept), Some(duplicate)] = [store::players::find(cx.db, kept)?, store::players::find(cx.db, duplicate)?]
    else {
        return Ok(false);
    };
    Ok(duplicate.membership == Membership::Applicant && !is_foreign(cx, &duplicate) && is_foreign(cx, &kept))
}

/// Gives the kept player the stronger tie to the club of the two, and the greater privacy.
fn take_standing(kept: &mut PlayerRow, duplicate: &PlayerRow) {
    if duplicate.membership > kept.membership {
        kept.branch_id = duplicate.branch_id;
    }
    kept.membership = kept.membership.max(duplicate.membership);
    kept.added_by = kept.added_by.filter(|&host| host != kept.id && host != duplicate.id);
    kept.self_made &= duplicate.self_made;
    kept.hidden |= duplicate.hidden;
}

/// Gives the kept player the duplicate's details, names and ids, or the next import of the same sheet would make it
/// again.
fn take_names(kept: &mut PlayerRow, duplicate: PlayerRow) {
    kept.profile.fill_from(duplicate.profile.0);
    let OtherNames { aliases, former, merged } = duplicate.other_names.0;
    [duplicate.name].into_iter().chain(aliases).for_each(|alias| players::rows::add_alias(kept, alias));
    former.into_iter().for_each(|name| players::rows::add_former_name(kept, name));
    kept.other_names.merged.extend(merged.into_iter().chain([duplicate.id]));
}

fn merge_in(cx: &mut Cx, tournament: &TournamentRow, kept: PlayerId, record: &PlayerRow) -> Result<()> {
    let duplicate = record.id;
    let mut all = store::entries::all(cx.db, tournament.id)?;
    for entry in all.iter_mut().filter(|entry| entry.members.iter().any(|member| member.player_id == duplicate)) {
        for member in std::mem::take(&mut *entry.members) {
            let player_id = if member.player_id == duplicate { kept } else { member.player_id };
            members::admit(entry, Member { player_id, ..member });
        }
        entries::save(cx, tournament, entry)?;
    }
    let entry_of = |player| all.iter().find(|entry| entry.players.contains(&player)).cloned();
    let both = match (entry_of(kept), entry_of(duplicate)) {
        (Some(stays), Some(goes)) if stays.players.len() == 1 && goes.players.len() == 1 => Some((stays, goes)),
        (Some(_), Some(_)) => {
            return Err(Code::MergeConflict.because(say!("merge-in-pairs", tournament = tournament.name.clone())));
        }
        (None, Some(mut entry)) => {
            let is_hosts_team = record.membership == Membership::Applicant && entry.players[0] == duplicate;
            replace(&mut entry.players, duplicate, kept);
            // A stranger was put in the host's team for want of a branch of their own.
            if is_hosts_team && tournament.settings.teams.is_some_and(|teams| teams.by_branch) {
                let hosts = entry.profile.team.take();
                if !entries::give_branch_team(cx, tournament, &mut entry)? {
                    entry.profile.team = hosts;
                }
            }
            entries::enrol(cx, &entry)?;
            entries::save(cx, tournament, &entry).map(|()| None)?
        }
        (_, None) => None,
    };
    let entry_ids = both.as_ref().map(|(stays, goes)| (stays.id, goes.id));
    if let Some((stays, goes)) = entry_ids {
        for stage in 0..=tournament.settings.last_stage() {
            let grouping = Grouping::load(cx, tournament.id, stage)?;
            if grouping.group_of(stays).zip(grouping.group_of(goes)).is_some_and(|(one, other)| one != other) {
                return Err(Code::MergeConflict.because(say!("merge-in-groups", tournament = tournament.name.clone())));
            }
        }
    }
    for number in 1..=tournament.rounds_seated {
        merge_round(cx, tournament, number, (kept, duplicate), entry_ids)?;
    }
    both.map_or(Ok(()), |(stays, goes)| merge_entries(cx, tournament, stays, &goes))
}

/// Merges the two players within one round. In `players` and `entries` the first stays and the second goes.
fn merge_round(
    cx: &mut Cx,
    tournament: &TournamentRow,
    number: i32,
    players: (PlayerId, PlayerId),
    entries: Option<(EntryId, EntryId)>,
) -> Result<()> {
    let mut tables = matches::of_round(cx.db, tournament.id, number, Lock::Exclusive)?;
    let has_entry =
        |row: &MatchRow| entries.is_some_and(|(a, b)| row.lineup.entries.iter().any(|&it| it == a || it == b));
    tables.retain(|row| has_entry(row) || row.lineup.players.iter().any(|&it| it == players.0 || it == players.1));
    let playing = || tables.iter().filter(|table| table.status != MatchStatus::Cancelled);
    if playing().count() > 1 {
        let message = say!("merge-same-round", tournament = tournament.name.clone(), round = number);
        return Err(Code::MergeConflict.because(message));
    }
    if let Some((stays, goes)) = entries {
        let mut round = rounds::find(cx, tournament.id, number)?;
        let mut scores = round.scores.iter_mut().filter(|score| score.entry_id == stays || score.entry_id == goes);
        if let Some(score) = scores.next() {
            if scores.next().is_some() {
                let message = say!("merge-same-scores", tournament = tournament.name.clone(), round = number);
                return Err(Code::MergeConflict.because(message));
            }
            score.entry_id = stays;
        }
        let draw = &mut *round.draw;
        // A bye that went to the second record of someone who was playing is no bye.
        let keeps_bye = draw.byes.iter().any(|&it| it == stays || it == goes) && !playing().any(has_entry);
        draw.byes.retain(|&it| it != goes && it != stays);
        draw.byes.extend(keeps_bye.then_some(stays));
        for list in draw.groups.iter_mut().chain(draw.knockout.as_mut().map(|stage| &mut stage.seeds)) {
            let is_listed = list.contains(&stays);
            list.retain(|&it| !(is_listed && it == goes));
            replace(list, goes, stays);
        }
        rounds::save(cx, tournament, &round)?;
    }
    tables.into_iter().try_for_each(|row| rewrite(cx, row, players, entries))
}

fn rewrite(
    cx: &mut Cx,
    row: MatchRow,
    (kept, duplicate): (PlayerId, PlayerId),
    entries: Option<(EntryId, EntryId)>,
) -> Result<()> {
    let mut lineup = row.lineup.0.clone();
    let clash = lineup.players.contains(&kept) && lineup.players.contains(&duplicate);
    if clash || entries.is_some_and(|(a, b)| lineup.entries.contains(&a) && lineup.entries.contains(&b)) {
        return Err(Code::MergeConflict.because(say!("merge-same-match")).showing("match_id", &row.id));
    }
    replace(&mut lineup.players, duplicate, kept);
    if let Some((stays, goes)) = entries {
        replace(&mut lineup.entries, goes, stays);
    }
    let mut edit = Edit::of(row, None)?;
    edit.row.started_by = edit.row.started_by.map(|starter| if starter == duplicate { kept } else { starter });
    if lineup != *edit.row.lineup {
        edit.seat(cx, lineup, None)?;
    }
    saving::save_without_advancement(cx, edit).map(drop)
}

fn merge_entries(cx: &mut Cx, tournament: &TournamentRow, mut stays: EntryRow, goes: &EntryRow) -> Result<()> {
    for mut adjustment in store::adjustments::of_entry(cx.db, goes.id)? {
        adjustment.entry_id = stays.id;
        adjustments::save(cx, tournament, &adjustment)?;
    }
    // Whoever signed up twice keeps the better of their places.
    let has_signup = tournament.settings.signup.is_some();
    let is_better =
        !stays.status.holds_place() && (goes.status.holds_place() || stays.status == EntryStatus::Withdrawn);
    if goes.status == EntryStatus::Active || (has_signup && is_better) {
        stays.status = goes.status;
        stays.waiting_since = goes.waiting_since;
    } else if stays.status == goes.status {
        stays.waiting_since = stays.waiting_since.min(goes.waiting_since);
    }
    if !(stays.members.is_empty() && goes.members.is_empty()) {
        members::remember_present(&mut stays);
        let since_the_start = Member { player_id: stays.players[0], from_round: 1 };
        for member in goes.members.iter().copied().chain(goes.members.is_empty().then_some(since_the_start)) {
            members::admit(&mut stays, member);
        }
    }
    let profile = &mut *stays.profile;
    profile.name = profile.name.take().or(goes.profile.name.clone());
    profile.team = profile.team.take().or(goes.profile.team.clone());
    profile.unranked &= goes.profile.unranked;
    let id = stays.id;
    let wishes = &mut *stays.wishes;
    wishes.table = wishes.table.or(goes.wishes.table);
    wishes.apart_from.retain(|other| !goes.wishes.apart_from.contains(other));
    wishes.apart_from.extend(goes.wishes.apart_from.iter().filter(|&&other| other != id));
    entries::save(cx, tournament, &stays)?;
    entries::pass_on(cx, tournament, goes.id, Some(id))?;
    entries::remove(cx, tournament, goes)?;
    waiting_list::move_up(cx, tournament)
}

fn replace<T: Copy + PartialEq>(items: &mut [T], old: T, new: T) {
    items.iter_mut().filter(|item| **item == old).for_each(|item| *item = new);
}
