//! Makes next week's night from this week's.

use std::collections::HashMap;

use serde::Deserialize;
use utoipa::ToSchema;

use super::settings::default_seed;
use super::{Tournament, entries, rows};
use crate::model::{ChangeKind, EntryId, EntryStatus, Membership, Time, TournamentId, Wishes};
use crate::service::change_log::{announce, announce_league, change_in};
use crate::service::{Action, Cx, Result, access, input};
use crate::store::entries::EntryRow;
use crate::store::tournaments::TournamentRow;
use crate::store::{self, Lock, Stored, leagues, players};

/// A new tournament with the same settings, in the same leagues.
#[derive(Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct TournamentCopy {
    pub id: Option<TournamentId>,
    /// By default the copy has the same name.
    #[schema(example = "Friday Thousand", min_length = 1, max_length = 200)]
    pub name: Option<String>,
    /// By default it is when the copy's first round is seated.
    pub played_at: Option<Time>,
    /// Whether the entries are copied too, with their teams and wishes. They are `away` until they check in.
    /// The waiting list is not copied.
    #[serde(default)]
    pub entries: bool,
}

pub fn create(cx: &mut Cx, id: TournamentId, copy: TournamentCopy) -> Result<Tournament> {
    access::tournament_row(cx, id, Action::Organise, Lock::None)?;
    let mut holding = Vec::new();
    for league in leagues::holding(cx.db, id)? {
        holding.extend(leagues::find(cx.db, league, Lock::Exclusive)?);
    }
    // Only a key without a branch puts a tournament in the federation's league.
    holding.retain(|league| access::allows_in_branch(cx, Action::Organise, league.branch_id));
    let original = access::tournament_row(cx, id, Action::Organise, Lock::Shared)?;
    let delay =
        copy.played_at.filter(|_| original.dated).map(|new| new.microseconds() - original.played_at.microseconds());
    let mut row = TournamentRow {
        id: copy.id.unwrap_or_else(TournamentId::fresh),
        name: input::name(copy.name.as_deref().unwrap_or(&original.name))?,
        finished: false,
        rounds_seated: 0,
        played_at: copy.played_at.unwrap_or(cx.now),
        dated: copy.played_at.is_some(),
        created_at: cx.now,
        ..original
    };
    // With last week's seed, the same people would sit together again. One that the organiser chose is a setting.
    if row.settings.seed == default_seed(id) {
        row.settings.seed = default_seed(row.id);
    }
    // Sign-up closes as long before the new date as it did before the old one.
    if let Some(signup) = &mut row.settings.signup {
        signup.closes_at = signup.closes_at.zip(delay).and_then(|(old, delay)| old.moved_by(delay));
    }
    rows::insert(cx, &row)?;
    for league in holding {
        if let Some(terms) = leagues::terms(cx.db, league.id, id)? {
            leagues::hold(cx.db, league.id, row.id, terms)?;
            announce_league(cx, row.club_id, league.id)?;
        }
    }
    if copy.entries {
        copy_entries(cx, id, &row)?;
    }
    Ok(row.into())
}

/// Copies the entries, less the waiting list and those with a player who is deleted or not yet accepted.
fn copy_entries(cx: &mut Cx, from: TournamentId, to: &TournamentRow) -> Result<()> {
    let mut all = store::entries::all(cx.db, from)?;
    let ids = Vec::from_iter(all.iter().flat_map(|entry| entry.players.iter().copied()));
    let found = players::find_all(cx.db, to.club_id, &ids, Lock::Shared)?;
    let exists = |id: &_| {
        found
            .binary_search_by_key(id, |row| row.id)
            .is_ok_and(|at| !found[at].deleted && found[at].membership != Membership::Applicant)
    };
    all.retain(|entry| entry.status != EntryStatus::Waiting && entry.players.iter().all(exists));
    let new_ids = HashMap::<_, _>::from_iter(all.iter().map(|entry| (entry.id, EntryId::fresh())));
    for (number, old) in (1..).zip(all) {
        let apart_from = old.wishes.apart_from.iter().filter_map(|other| new_ids.get(other).copied()).collect();
        let row = EntryRow {
            id: new_ids[&old.id],
            tournament_id: to.id,
            number,
            status: EntryStatus::Away,
            wishes: Stored(Wishes { apart_from, table: old.wishes.table, sits_out: Vec::new() }),
            members: Stored::default(),
            ..old
        };
        store::entries::insert(cx.db, &row)?;
        entries::enrol(cx, &row)?;
        announce(cx, change_in(to, ChangeKind::Entry, row.id.0))?;
    }
    Ok(())
}
