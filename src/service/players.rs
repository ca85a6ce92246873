//! A club's players, and the names by which each is known.

use std::collections::{BTreeSet, HashMap, HashSet};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::etag::Precondition;
use super::paging::{Page, Paging, bad_cursor};
use super::{Action, Cx, Error, Result, access, input};
use crate::model::names::{name_key, search_key};
use crate::model::{
    BIRTH_YEARS, ChangeKind, ClubId, MAX_TAG_CHARS, MAX_TAGS, OtherNames, PlayerId, PlayerProfile, Time,
};
use crate::store::changes::Change;
use crate::store::players::{self, PlayerRow};
use crate::store::versions::Topic;
use crate::store::{Lock, Stored, entries, idempotency_records, matches};
use crate::text::Language;
use crate::tournament::category::Category;

const MAX_ALIASES: usize = 100;
const FORMER_NAMES_KEPT: usize = 20;

/// A person who plays at the club.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Player {
    pub id: PlayerId,
    #[schema(example = "Anna")]
    pub name: String,
    /// Other spellings that an import takes for this player, if there are any. A merge adds the duplicate's name.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    pub aliases: Vec<String>,
    /// The year of birth, for categories such as juniors. Only the club sees it.
    #[schema(example = 2008)]
    pub born: Option<u32>,
    /// Words that put the player in categories. Only the club sees them.
    pub tags: Vec<String>,
    pub created_at: Time,
}

impl From<PlayerRow> for Player {
    fn from(row: PlayerRow) -> Player {
        let PlayerProfile { born, tags } = row.profile.0;
        Player {
            id: row.id,
            name: row.name,
            aliases: row.other_names.0.aliases,
            born,
            tags,
            created_at: row.created_at,
        }
    }
}

/// A player as results show them.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct PlayerName {
    pub id: PlayerId,
    #[schema(example = "Anna")]
    pub name: String,
    /// Whether the player's details were removed. It is present only if true.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[schema(required = false)]
    pub deleted: bool,
    /// The player's place among those of this name, from 1, if one of them appears beside the player.
    #[serde(skip)]
    pub namesake: Option<usize>,
}

impl PlayerName {
    /// Returns the name with the number that tells it from a namesake's, if it needs one.
    pub fn told_apart(&self) -> String {
        self.namesake.map_or_else(|| self.name.clone(), |number| format!("{} ({number})", self.name))
    }
}

/// A player to create. Two players may share a name.
#[derive(Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewPlayer {
    pub id: Option<PlayerId>,
    #[schema(example = "Anna", min_length = 1, max_length = 200)]
    pub name: String,
    /// The year of birth.
    #[schema(minimum = 1850, maximum = 2200)]
    pub born: Option<u32>,
    /// Words that put the player in categories, such as `women`.
    #[schema(max_items = 50)]
    pub tags: Option<Vec<String>>,
}

impl NewPlayer {
    pub fn named(name: impl Into<String>) -> NewPlayer {
        NewPlayer { name: name.into(), ..NewPlayer::default() }
    }
}

/// What to change in a player.
#[derive(Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PlayerChange {
    #[schema(example = "Anna", min_length = 1, max_length = 200)]
    pub name: Option<String>,
    /// The new aliases, which replace all of the player's present ones.
    #[schema(max_items = 100)]
    pub aliases: Option<Vec<String>>,
    #[serde(default, deserialize_with = "input::nullable")]
    #[schema(value_type = Option<u32>, minimum = 1850, maximum = 2200)]
    pub born: Option<Option<u32>>,
    /// The new tags, which replace all of the player's present ones.
    #[schema(max_items = 50)]
    pub tags: Option<Vec<String>>,
}

pub fn create(cx: &mut Cx, new: NewPlayer) -> Result<Player> {
    access::admit(cx, Action::Organise)?;
    let name = input::name(&new.name)?;
    let profile = checked_profile(new.born, &new.tags.unwrap_or_default())?;
    insert(cx, new.id.unwrap_or_else(PlayerId::fresh), Some(name), profile)
}

pub(super) fn checked_profile(born: Option<u32>, tags: &[String]) -> Result<PlayerProfile> {
    input::within(born, "/born", BIRTH_YEARS)?;
    input::at_most(tags.len(), "/tags", MAX_TAGS)?;
    let tag = |(index, tag): (usize, &String)| {
        input::line(tag, "/tags", MAX_TAG_CHARS).map_err(|error| error.at(format!("/tags/{index}")))
    };
    let mut profile = PlayerProfile::default();
    profile.fill_from(PlayerProfile { born, tags: tags.iter().enumerate().map(tag).collect::<Result<_>>()? });
    Ok(profile)
}

/// Inserts a player. One without a name is stored as deleted, to hold the results of one deleted elsewhere.
pub(super) fn insert(cx: &mut Cx, id: PlayerId, name: Option<String>, profile: PlayerProfile) -> Result<Player> {
    let club_id = access::club(cx, Action::Organise)?;
    let deleted = name.is_none();
    let name = name.unwrap_or_default();
    let row = PlayerRow {
        id,
        club_id,
        search_key: search_key(&name),
        name,
        deleted,
        created_at: cx.now,
        other_names: Stored::default(),
        profile: Stored(profile),
    };
    input::id_is_free(players::insert(cx.db, &row)?)?;
    cx.log(Change::new(club_id, ChangeKind::Player, id.0))?;
    Ok(row.into())
}

/// Lists the club's players in order of name. `search` ignores case and accents.
pub fn list(cx: &mut Cx, search: &str, paging: &Paging) -> Result<Page<Player>> {
    let club = access::club(cx, Action::ReadClub)?;
    let (key, id) = paging.cursor.as_deref().map_or(Some(Default::default()), read_cursor).ok_or_else(bad_cursor)?;
    let rows = players::list(cx.db, club, &search_key(search), (&key, id), paging.rows())?;
    let cursor = |row: &PlayerRow| format!("{}.{}", row.id, URL_SAFE_NO_PAD.encode(&row.search_key));
    Ok(paging.fill(rows.into_iter().map(|row| (cursor(&row), row.into()))))
}

fn read_cursor(cursor: &str) -> Option<(String, PlayerId)> {
    let (id, key) = cursor.split_once('.')?;
    let key = String::from_utf8(URL_SAFE_NO_PAD.decode(key).ok()?).ok().filter(|key| !key.contains('\0'))?;
    Some((key, id.parse().ok()?))
}

pub fn get(cx: &mut Cx, id: PlayerId) -> Result<Player> {
    access::player_row(cx, id, Action::ReadClub, Lock::None).map(Player::from)
}

pub fn change(cx: &mut Cx, id: PlayerId, change: PlayerChange, if_match: &Precondition) -> Result<Player> {
    let mut row = access::player_row(cx, id, Action::Organise, Lock::Exclusive)?;
    if_match.check_view(&Player::from(row.clone()))?;
    if let Some(name) = change.name {
        rename(&mut row, input::name(&name)?);
    }
    if let Some(aliases) = change.aliases {
        input::at_most(aliases.len(), "/aliases", MAX_ALIASES)?;
        row.other_names.aliases.clear();
        for (index, alias) in aliases.iter().enumerate() {
            add_alias(&mut row, input::name(alias).map_err(|error| error.at(format!("/aliases/{index}")))?);
        }
    }
    let born = change.born.unwrap_or(row.profile.born);
    *row.profile = match change.tags.filter(|tags| *tags != row.profile.tags) {
        Some(tags) => checked_profile(born, &tags)?,
        None => PlayerProfile { tags: row.profile.tags.clone(), ..checked_profile(born, &[])? },
    };
    save(cx, row)
}

/// Renames a player. The old name is kept, so that a file from before the change can still be read.
fn rename(row: &mut PlayerRow, name: String) {
    let old = std::mem::replace(&mut row.name, name);
    row.search_key = search_key(&row.name);
    add_former_name(row, old);
}

pub(super) fn add_former_name(row: &mut PlayerRow, name: String) {
    if row.names().all(|known| name_key(known) != name_key(&name)) {
        let former = &mut row.other_names.former;
        former.push(name);
        former.drain(..former.len().saturating_sub(FORMER_NAMES_KEPT));
    }
}

pub(super) fn add_alias(row: &mut PlayerRow, alias: String) {
    if [&row.name].into_iter().chain(&row.other_names.aliases).all(|known| name_key(known) != name_key(&alias)) {
        row.other_names.aliases.push(alias);
    }
}

pub(super) fn save(cx: &mut Cx, row: PlayerRow) -> Result<Player> {
    players::update(cx.db, &row)?;
    cx.invalidate(Topic::Names(row.club_id));
    cx.log(Change::new(row.club_id, ChangeKind::Player, row.id.0))?;
    Ok(row.into())
}

/// Removes the locked row or, while results refer to it, all that it says of the person.
pub(super) fn remove(cx: &mut Cx, row: &PlayerRow) -> Result<()> {
    let id = row.id;
    if matches::of_player(cx.db, id)?.is_empty() && entries::of_player(cx.db, id)?.is_empty() {
        players::delete(cx.db, row)?;
    } else {
        // The ids of its duplicates stay, or an old export would bring one of them back by name.
        let other_names = Stored(OtherNames { merged: row.other_names.merged.clone(), ..OtherNames::default() });
        let nameless = PlayerRow {
            name: String::new(),
            search_key: String::new(),
            deleted: true,
            other_names,
            profile: Stored::default(),
            ..*row
        };
        players::update(cx.db, &nameless)?;
    }
    idempotency_records::erase(cx.db, &format!("/v1/players/{id}"))?;
    cx.invalidate(Topic::Names(row.club_id));
    cx.log(Change::new(row.club_id, ChangeKind::Player, id.0).deleted())
}

/// Checks that the `players` of a request are the club's and all different, and keeps them from being deleted.
pub(super) fn check_and_lock(cx: &mut Cx, club: ClubId, ids: &[PlayerId]) -> Result<()> {
    if let Some(index) = input::first_repeat(ids) {
        return Err(Error::invalid(format!("/players/{index}"), say!("player-twice")).about_player(ids[index]));
    }
    let found = players::find_all(cx.db, club, ids, Lock::Shared)?;
    let exists = |id: &PlayerId| found.binary_search_by_key(id, |row| row.id).is_ok_and(|at| !found[at].deleted);
    match ids.iter().position(|id| !exists(id)) {
        Some(index) => Err(Error::no_such("player").at(format!("/players/{index}"))),
        None => Ok(()),
    }
}

/// Returns the place of each player with one of these search keys among those of their name, if there are others.
pub(super) fn number_namesakes(cx: &mut Cx, club: ClubId, keys: BTreeSet<String>) -> Result<HashMap<PlayerId, usize>> {
    let mut rows = players::with_keys(cx.db, club, &Vec::from_iter(keys))?;
    rows.sort_by_cached_key(|row| (name_key(&row.name), row.created_at.microseconds(), row.id));
    let namesakes = rows.chunk_by(|a, b| name_key(&a.name) == name_key(&b.name)).filter(|rows| rows.len() > 1);
    Ok(namesakes.flat_map(|rows| rows.iter().map(|row| row.id).zip(1..)).collect())
}

/// Players' names by id, loaded together.
pub struct Names {
    known: HashMap<PlayerId, (String, PlayerProfile)>,
    namesakes: HashMap<PlayerId, usize>,
    language: Language,
    is_for_page: bool,
}

impl Names {
    /// Loads the names of these players. The caller must have checked that the actor may see them.
    pub(super) fn load(cx: &mut Cx, club: ClubId, ids: impl IntoIterator<Item = PlayerId>) -> Result<Names> {
        let mut rows = players::find_all(cx.db, club, &Vec::from_iter(ids), Lock::None)?;
        rows.retain(|row| !row.deleted);
        let mut seen = HashSet::new();
        let shared = rows.iter().map(|row| &row.search_key).filter(|&key| !seen.insert(key));
        let namesakes = number_namesakes(cx, club, shared.cloned().collect())?;
        let known = rows.into_iter().map(|row| (row.id, (row.name, row.profile.0))).collect();
        Ok(Names { known, namesakes, language: cx.language, is_for_page: cx.is_for_page })
    }

    pub fn is_deleted(&self, id: PlayerId) -> bool {
        !self.known.contains_key(&id)
    }

    pub fn get(&self, id: PlayerId) -> PlayerName {
        let name =
            self.known.get(&id).map_or_else(|| say!("stock-deleted-player").words(self.language), |it| it.0.clone());
        PlayerName { id, name, deleted: self.is_deleted(id), namesake: self.namesakes.get(&id).copied() }
    }

    /// Returns the indexes of the categories that all these players are in.
    pub fn categories(&self, ids: &[PlayerId], categories: &[Category]) -> Vec<usize> {
        let is_in = |category| ids.iter().all(|id| self.known.get(id).is_some_and(|it| it.1.is_in(category)));
        (0..categories.len()).filter(|&index| is_in(&categories[index])).collect()
    }

    pub fn plain(&self, ids: &[PlayerId]) -> Vec<String> {
        self.of(ids).into_iter().map(|it| if self.is_for_page { it.told_apart() } else { it.name }).collect()
    }

    pub fn of(&self, ids: &[PlayerId]) -> Vec<PlayerName> {
        ids.iter().map(|&id| self.get(id)).collect()
    }
}
