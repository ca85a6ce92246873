//! A club's players: adding, finding and changing them.

mod names;
pub(super) mod rows;
mod view;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::Deserialize;
use utoipa::ToSchema;

pub(super) use self::names::number_namesakes;
pub use self::names::{Names, PlayerName};
pub use self::view::Player;
use super::etag::Precondition;
use super::paging::{Page, Paging, bad_cursor};
use super::{Action, Code, Cx, Error, Result, access, allowances, branches, input};
use crate::model::{BranchId, MemberNumber, Membership, Metadata, PlayerFilter, PlayerId, PlayerProfile};
use crate::store::players::{self, PlayerRow};
use crate::store::{self, Lock};

const MAX_ALIASES: usize = 100;

/// A player to create. Two players may share a name. A personal link sends only `name` and `"guest": true`.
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
    /// The member's number, which is unique in the club. An import looks for it before the name.
    pub number: Option<MemberNumber>,
    /// Other spellings that an import takes for this player.
    #[schema(max_items = 100)]
    pub aliases: Option<Vec<String>>,
    /// The player's id in another system.
    #[schema(min_length = 1, max_length = 200)]
    pub external_id: Option<String>,
    pub metadata: Option<Metadata>,
    /// By default it is the caller's own branch.
    pub branch_id: Option<BranchId>,
    /// Whether the public, and players at other tables, see only the initials.
    #[serde(default)]
    pub hidden: bool,
    /// Whether the player is a guest, whom an import or another member's search does not find by name.
    #[serde(default)]
    pub guest: bool,
}

impl NewPlayer {
    pub fn named(name: impl Into<String>) -> NewPlayer {
        NewPlayer { name: name.into(), ..NewPlayer::default() }
    }
}

/// What to change in a player. A personal link changes only its own `hidden`.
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
    #[serde(default, deserialize_with = "input::nullable")]
    #[schema(value_type = Option<MemberNumber>)]
    pub number: Option<Option<MemberNumber>>,
    #[serde(default, deserialize_with = "input::nullable")]
    #[schema(value_type = Option<String>, min_length = 1, max_length = 200)]
    pub external_id: Option<Option<String>>,
    /// The new metadata, which replaces all of the present.
    #[serde(default, deserialize_with = "input::nullable")]
    #[schema(value_type = Option<Metadata>)]
    pub metadata: Option<Option<Metadata>>,
    #[serde(default, deserialize_with = "input::nullable")]
    #[schema(value_type = Option<BranchId>)]
    pub branch_id: Option<Option<BranchId>>,
    pub hidden: Option<bool>,
    /// False makes a guest a member. Either value accepts a self-made player, unless `accepted` says otherwise.
    pub guest: Option<bool>,
    /// True accepts a self-made player as a member, and false takes that back.
    pub accepted: Option<bool>,
}

pub fn create(cx: &mut Cx, new: NewPlayer) -> Result<Player> {
    let club = access::club(cx, Action::Host)?;
    let given = [
        ("born", new.born.is_some()),
        ("tags", new.tags.is_some()),
        ("number", new.number.is_some()),
        ("aliases", new.aliases.is_some()),
        ("external_id", new.external_id.is_some()),
        ("metadata", new.metadata.is_some()),
        ("branch_id", new.branch_id.is_some()),
    ];
    access::check_only(cx, &given)?;
    let mut row = rows::blank(cx, club, input::name(&new.name)?);
    row.id = new.id.unwrap_or(row.id);
    row.hidden = new.hidden;
    row.membership = if new.guest { Membership::Guest } else { Membership::Member };
    row.added_by = access::own_player(cx);
    if let Some(host) = row.added_by {
        if !new.guest {
            return Err(Code::Forbidden.because(say!("link-adds-guests")).at("/guest"));
        }
        allowances::check_guest(cx, host)?;
    }
    row.branch_id = branches::for_new(cx, new.branch_id)?;
    let NewPlayer { born, tags, number, external_id, metadata, .. } = new;
    *row.profile =
        rows::checked_profile(PlayerProfile { born, tags: tags.unwrap_or_default(), number, external_id, metadata })?;
    set_aliases(&mut row, &new.aliases.unwrap_or_default())?;
    rows::insert(cx, row)
}

fn set_aliases(row: &mut PlayerRow, aliases: &[String]) -> Result<()> {
    input::at_most(aliases.len(), "/aliases", MAX_ALIASES)?;
    row.other_names.aliases.clear();
    for (index, alias) in aliases.iter().enumerate() {
        rows::add_alias(row, input::name(alias).map_err(|error| error.at(format!("/aliases/{index}")))?);
    }
    Ok(())
}

/// Lists the club's players in order of name.
///
/// A personal link finds no hidden player, since a search or a place in the order would give the name away.
pub fn list(cx: &mut Cx, filter: &PlayerFilter, paging: &Paging) -> Result<Page<Player>> {
    let club = access::club(cx, Action::ReadPlayers)?;
    branches::check_filter(cx, club, filter.branch)?;
    // A search by a personal detail would give it away, so it needs the right to read those.
    if filter.external_id.is_some() {
        access::check_branch(cx, Action::ReadDetails, filter.branch)?;
    }
    let (key, id) = paging.cursor.as_deref().map_or(Some(Default::default()), read_cursor).ok_or_else(bad_cursor)?;
    let own = access::own_player(cx);
    let rows = players::list(cx.db, club, filter, own, (&key, id), paging.rows())?;
    let cursor = |row: &PlayerRow| format!("{}.{}", row.id, URL_SAFE_NO_PAD.encode(&row.search_key));
    Ok(paging.fill(rows.into_iter().map(|row| (cursor(&row), Player::new(cx, row)))))
}

fn read_cursor(cursor: &str) -> Option<(String, PlayerId)> {
    let (id, key) = cursor.split_once('.')?;
    let key = String::from_utf8(URL_SAFE_NO_PAD.decode(key).ok()?).ok().filter(|key| !key.contains('\0'))?;
    Some((key, id.parse().ok()?))
}

pub fn get(cx: &mut Cx, id: PlayerId) -> Result<Player> {
    let row = access::player_row(cx, id, Action::ReadPlayers, Lock::None)?;
    Ok(Player::new(cx, row))
}

/// Finds a player whom [`list`] could give the actor.
pub fn find_listed(cx: &mut Cx, id: PlayerId) -> Result<Option<Player>> {
    let club = access::club(cx, Action::ReadPlayers)?;
    let Some(row) = players::find_all(cx.db, club, &[id], Lock::None)?.pop() else { return Ok(None) };
    let own = access::own_player(cx);
    let listed = players::list(cx.db, club, &PlayerFilter::default(), own, (&row.search_key, id), 1)?;
    Ok(listed.into_iter().find(|row| row.id == id).map(|row| Player::new(cx, row)))
}

pub fn change(cx: &mut Cx, id: PlayerId, change: PlayerChange, if_match: &Precondition) -> Result<Player> {
    let club = access::player_row(cx, id, Action::Hide, Lock::None)?.club_id;
    let given = [
        ("name", change.name.is_some()),
        ("aliases", change.aliases.is_some()),
        ("born", change.born.is_some()),
        ("tags", change.tags.is_some()),
        ("number", change.number.is_some()),
        ("external_id", change.external_id.is_some()),
        ("metadata", change.metadata.is_some()),
        ("branch_id", change.branch_id.is_some()),
        ("guest", change.guest.is_some()),
        ("accepted", change.accepted.is_some()),
    ];
    access::check_only(cx, &given)?;
    // A number is claimed under the club's lock, which comes before the player's.
    if matches!(change.number, Some(Some(_))) {
        store::clubs::find(cx.db, club, Lock::Exclusive)?;
    }
    let mut row = access::player_row(cx, id, Action::Hide, Lock::Exclusive)?;
    let before = Player::new(cx, row.clone());
    if_match.check_view(&before)?;
    if let Some(name) = &change.name {
        rows::rename(&mut row, input::name(name)?);
    }
    if let Some(aliases) = &change.aliases {
        set_aliases(&mut row, aliases)?;
    }
    row.branch_id = branches::for_change(cx, row.branch_id, change.branch_id)?;
    row.membership = changed_membership(&row, &change)?;
    let old = std::mem::take(&mut *row.profile);
    // A merge can leave more tags than a request may give, and those stay as they are.
    let new_tags = change.tags.filter(|tags| *tags != old.tags);
    *row.profile = rows::checked_profile(PlayerProfile {
        born: change.born.unwrap_or(old.born),
        tags: new_tags.clone().unwrap_or_default(),
        number: change.number.unwrap_or(old.number),
        external_id: change.external_id.unwrap_or(old.external_id),
        metadata: change.metadata.unwrap_or(old.metadata),
    })?;
    if new_tags.is_none() {
        row.profile.tags = old.tags;
    }
    row.hidden = change.hidden.unwrap_or(row.hidden);
    // A player's repeated tap must not have every table of the club built again.
    if row.hidden == before.hidden && given.iter().all(|(_, is_set)| !is_set) {
        return Ok(before);
    }
    rows::save(cx, row)
}

fn changed_membership(row: &PlayerRow, change: &PlayerChange) -> Result<Membership> {
    Ok(match (change.accepted, change.guest) {
        (Some(false), _) if !row.self_made => return Err(Error::invalid("/accepted", say!("player-not-self-made"))),
        (Some(false), _) => Membership::Applicant,
        (_, Some(true)) => Membership::Guest,
        (_, Some(false)) => Membership::Member,
        (Some(true), None) if row.membership == Membership::Applicant => Membership::Member,
        (_, None) => row.membership,
    })
}
