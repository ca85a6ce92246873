//! Makes, stores and removes a player's row.

use super::Player;
use crate::model::names::{name_key, search_key};
use crate::model::{
    BIRTH_YEARS, ChangeKind, ClubId, MAX_NUMBER_CHARS, MAX_TAG_CHARS, MAX_TAGS, MemberNumber, Membership, OtherNames,
    PlayerId, PlayerProfile,
};
use crate::service::{Code, Cx, Error, Result, input, keys};
use crate::store::changes::Change;
use crate::store::players::{self, PlayerRow};
use crate::store::versions::Topic;
use crate::store::{self, Lock, Stored, entries, idempotency_records, matches};

const FORMER_NAMES_KEPT: usize = 20;

/// Returns the row of a new member, of whom only the name is known.
pub fn blank(cx: &Cx, club_id: ClubId, name: String) -> PlayerRow {
    PlayerRow {
        id: PlayerId::fresh(),
        club_id,
        search_key: search_key(&name),
        name,
        deleted: false,
        created_at: cx.now,
        other_names: Stored::default(),
        profile: Stored::default(),
        branch_id: None,
        number_key: None,
        membership: Membership::Member,
        self_made: false,
        hidden: false,
        added_by: None,
        external_id: None,
    }
}

/// Returns the profile with its texts trimmed and its tags once each.
pub fn checked_profile(given: PlayerProfile) -> Result<PlayerProfile> {
    let PlayerProfile { born, tags, number, external_id, metadata } = given;
    input::within(born, "/born", BIRTH_YEARS)?;
    input::at_most(tags.len(), "/tags", MAX_TAGS)?;
    let tag = |(index, tag): (usize, &String)| {
        input::line(tag, "/tags", MAX_TAG_CHARS).map_err(|error| error.at(format!("/tags/{index}")))
    };
    let tags = tags.iter().enumerate().map(tag).collect::<Result<_>>()?;
    let number = match number {
        Some(MemberNumber::Text(text)) => Some(MemberNumber::Text(input::line(&text, "/number", MAX_NUMBER_CHARS)?)),
        other => other,
    };
    let external_id = input::external_id(external_id)?;
    let metadata = input::metadata(metadata)?;
    let mut profile = PlayerProfile::default();
    profile.fill_from(PlayerProfile { born, tags, number, external_id, metadata });
    Ok(profile)
}

/// Indexes the row by its member number and its external id, and refuses a number that another player has.
fn index(cx: &mut Cx, row: &mut PlayerRow) -> Result<()> {
    let key = row.profile.number.as_ref().map(MemberNumber::key);
    if key.is_some() && key != row.number_key {
        // Two writes that claim one number take turns.
        store::clubs::find(cx.db, row.club_id, Lock::Exclusive)?;
        let holders = players::with_numbers(cx.db, row.club_id, key.as_slice())?;
        if holders.iter().any(|holder| holder.id != row.id) {
            return Err(Code::NumberTaken.error().at("/number"));
        }
    }
    row.number_key = key;
    row.external_id = row.profile.external_id.clone();
    Ok(())
}

pub fn insert(cx: &mut Cx, mut row: PlayerRow) -> Result<Player> {
    index(cx, &mut row)?;
    input::id_is_free(players::insert(cx.db, &row)?)?;
    cx.log(Change::new(row.club_id, ChangeKind::Player, row.id.0))?;
    Ok(Player::new(cx, row))
}

pub fn save(cx: &mut Cx, mut row: PlayerRow) -> Result<Player> {
    index(cx, &mut row)?;
    players::update(cx.db, &row)?;
    cx.invalidate(Topic::Names(row.club_id));
    cx.log(Change::new(row.club_id, ChangeKind::Player, row.id.0))?;
    Ok(Player::new(cx, row))
}

/// Renames a player. The old name is kept, so that a file from before the change can still be read.
pub fn rename(row: &mut PlayerRow, name: String) {
    let old = std::mem::replace(&mut row.name, name);
    row.search_key = search_key(&row.name);
    add_former_name(row, old);
}

pub fn add_former_name(row: &mut PlayerRow, name: String) {
    if row.names().all(|known| name_key(known) != name_key(&name)) {
        let former = &mut row.other_names.former;
        former.push(name);
        former.drain(..former.len().saturating_sub(FORMER_NAMES_KEPT));
    }
}

pub fn add_alias(row: &mut PlayerRow, alias: String) {
    if [&row.name].into_iter().chain(&row.other_names.aliases).all(|known| name_key(known) != name_key(&alias)) {
        row.other_names.aliases.push(alias);
    }
}

/// Removes the locked row or, while results refer to it, all that it says of the person.
pub fn remove(cx: &mut Cx, row: &PlayerRow) -> Result<()> {
    let id = row.id;
    keys::revoke_links(cx, id)?;
    players::pass_on_guests(cx.db, id, None)?;
    if matches::of_player(cx.db, id)?.is_empty() && entries::of_player(cx.db, id)?.is_empty() {
        players::delete(cx.db, row)?;
    } else {
        // The ids of its duplicates stay, or an old export would bring one of them back by name.
        let other_names = Stored(OtherNames { merged: row.other_names.merged.clone(), ..OtherNames::default() });
        let nameless = blank(cx, row.club_id, String::new());
        players::update(cx.db, &PlayerRow { id, deleted: true, other_names, ..nameless })?;
    }
    idempotency_records::erase(cx.db, &format!("/v1/players/{id}"))?;
    cx.invalidate(Topic::Names(row.club_id));
    cx.log(Change::new(row.club_id, ChangeKind::Player, id.0).deleted())
}

/// Checks that the `players` of a request are the club's and all different, and keeps them from being deleted.
pub fn check_and_lock(cx: &mut Cx, club: ClubId, ids: &[PlayerId]) -> Result<Vec<PlayerRow>> {
    if let Some(index) = input::first_repeat(ids) {
        return Err(Error::invalid(format!("/players/{index}"), say!("player-twice")).about_player(ids[index]));
    }
    let found = players::find_all(cx.db, club, ids, Lock::Shared)?;
    let exists = |id: &PlayerId| found.binary_search_by_key(id, |row| row.id).is_ok_and(|at| !found[at].deleted);
    match ids.iter().position(|id| !exists(id)) {
        Some(index) => Err(Error::no_such("player").at(format!("/players/{index}"))),
        None => Ok(found),
    }
}
