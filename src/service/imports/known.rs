//! The club's players whom a file's names may mean, and which of them a name does.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap, HashSet};

use sha2::{Digest, Sha256};

use super::ImportReport;
use super::refusals::{at_row, refusal, refuse_row};
use crate::files::{FileError, NameMatching, Person};
use crate::model::names::{initials, is_slip_for, name_key, other_orders, search_key};
use crate::model::{BranchId, ClubId, MemberNumber, Membership, PlayerId, PlayerProfile, WarningCode};
use crate::service::players::{self as player_service, NewPlayer};
use crate::service::stock_names::{DELETED_PLAYER, NEW_PLAYER};
use crate::service::{Action, Code, Cx, Result, access};
use crate::store::Lock;
use crate::store::players::{self, PlayerRow};

/// Returns whether the person's name is the one that an export gives a deleted player.
pub(super) fn is_placeholder(person: &Person) -> bool {
    name_key(&person.name) == name_key(DELETED_PLAYER)
}

fn stated_id(person: &Person) -> Option<PlayerId> {
    person.id.as_ref()?.parse().ok()
}

/// Returns a name, and then the same in its other orders.
fn spellings(name: &str) -> impl Iterator<Item = String> {
    [name.to_owned()].into_iter().chain(other_orders(name))
}

const FOOTNOTE_MARKS: [char; 3] = ['*', '†', ' '];

/// Returns a search key without a footnote's mark or a full stop at its end.
fn near_key(name: &str) -> String {
    let key = search_key(name);
    let bare = key.trim_end_matches(FOOTNOTE_MARKS).trim_end_matches('.');
    if bare.is_empty() { key } else { bare.to_owned() }
}

/// Returns the near keys of a name in every order.
fn near_keys(name: &str) -> impl Iterator<Item = String> {
    let turned = other_orders(name.trim_end_matches(FOOTNOTE_MARKS));
    [near_key(name)].into_iter().chain(turned.into_iter().map(|name| near_key(&name)))
}

/// Pairs the search keys of the first new names with those of members that are one slip of the finger away.
fn slips(named: &[(u32, &Person)], members: &[String]) -> HashMap<String, String> {
    const MOST_COMPARED: usize = 100;
    let names = HashSet::<_>::from_iter(named.iter().map(|it| it.1.name.as_str()));
    let in_file = BTreeSet::from_iter(names.into_iter().map(search_key));
    let (present, absent): (HashSet<_>, HashSet<_>) = members.iter().partition(|&key| in_file.contains(key));
    // Short names and numbered ones often differ by one letter.
    let new =
        in_file.iter().filter(|key| !present.contains(key) && key.contains(' ') && !key.contains(char::is_numeric));
    let meant = |key: &String| absent.iter().filter(|member| is_slip_for(key, member)).min().map(|&it| it.clone());
    new.take(MOST_COMPARED).filter_map(|key| Some((key.clone(), meant(key)?))).collect()
}

fn is_called(player: &PlayerRow, name: &str) -> bool {
    spellings(name).any(|stated| player.names().any(|name| name_key(name) == name_key(&stated)))
}

/// Leaves only the players who are preferred, if there are any.
fn prefer(found: &mut Vec<&PlayerRow>, is_preferred: impl Fn(&PlayerRow) -> bool) {
    if found.iter().any(|player| is_preferred(player)) {
        found.retain(|player| is_preferred(player));
    }
}

/// Players by the keys of their names of one kind.
type Index = HashMap<String, Vec<PlayerId>>;

/// The club's players whom the file may mean.
#[derive(Default)]
pub(super) struct Known {
    club: ClubId,
    /// The branch of the key that imports.
    branch: Option<BranchId>,
    /// The players by the keys of their member numbers.
    numbers: HashMap<String, PlayerId>,
    players: HashMap<PlayerId, PlayerRow>,
    /// The player who took over each merged duplicate.
    heirs: HashMap<PlayerId, PlayerId>,
    names: Index,
    aliases: Index,
    former_names: Index,
    /// Names and aliases by their near keys, which know no accents.
    near_names: Index,
    /// The search key of the member whom a new name may be a slip for, by that of the name.
    slips: HashMap<String, String>,
    matching: NameMatching,
    /// The players whom another spelling has been taken for. Two spellings in one file are two people.
    claimed: RefCell<HashSet<PlayerId>>,
    /// The names of the players that this import has made, by their near keys.
    made: RefCell<HashMap<String, String>>,
    /// The different ids or numbers, or the lack of one, that the file gives with each name.
    ids_in_file: HashMap<String, HashSet<Option<String>>>,
}

impl Known {
    pub(super) fn load(cx: &mut Cx, named: &[(u32, &Person)], matching: NameMatching) -> Result<Known> {
        let club = access::club(cx, Action::Organise)?;
        let mut known = Known { club, branch: access::own_branch(cx), matching, ..Known::default() };
        cx.make_way_for(named.len())?;
        let mut keys = BTreeSet::new();
        let mut ids = Vec::new();
        for (_, person) in named {
            if known.ids_in_file.entry(name_key(&person.name)).or_default().insert(person.mark()) {
                keys.extend(near_keys(&person.name));
                ids.extend(stated_id(person).into_iter().chain(known.derived_ids(person)));
            }
        }
        let members = players::search_keys(cx.db, club)?;
        cx.make_way_for(members.len())?;
        let slips = slips(named, &members);
        let marked = members.into_iter().filter(|key| !key.ends_with(char::is_alphanumeric));
        keys.extend(Vec::from_iter(marked.filter(|key| keys.contains(&near_key(key)))));
        keys.extend(slips.values().cloned());
        known.slips = slips;
        let mut rows = players::with_keys(cx.db, club, &Vec::from_iter(keys))?;
        rows.extend(players::find_all(cx.db, club, &ids, Lock::None)?);
        let numbers = BTreeSet::from_iter(named.iter().filter_map(|it| it.1.number.as_ref().map(MemberNumber::key)));
        rows.extend(players::with_numbers(cx.db, club, &Vec::from_iter(numbers))?);
        rows.extend(players::with_other_names(cx.db, club)?);
        known.players.extend(rows.into_iter().map(|row| (row.id, row)));
        for row in known.players.values() {
            let add = |index: &mut Index, name: &String| index.entry(name_key(name)).or_default().push(row.id);
            if !row.deleted {
                add(&mut known.names, &row.name);
                for name in [&row.name].into_iter().chain(&row.other_names.aliases) {
                    known.near_names.entry(near_key(name)).or_default().push(row.id);
                }
            }
            row.other_names.aliases.iter().for_each(|alias| add(&mut known.aliases, alias));
            row.other_names.former.iter().for_each(|name| add(&mut known.former_names, name));
            known.numbers.extend(row.number_key.clone().map(|key| (key, row.id)));
            known.heirs.extend(row.other_names.merged.iter().map(|&duplicate| (duplicate, row.id)));
        }
        Ok(known)
    }

    /// Derives the id for a player who comes with an id from elsewhere, so that the next import finds them again.
    pub(super) fn derived_id(&self, person: &Person) -> Option<PlayerId> {
        let parts = format!("{}\0{}\0{}", self.club, name_key(&person.name), person.id.as_ref()?);
        let bytes = Sha256::digest(parts)[..16].try_into().ok()?;
        Some(PlayerId(uuid::Builder::from_custom_bytes(bytes).into_uuid()))
    }

    /// Returns the ids that a person has been derived in any order of their name.
    fn derived_ids(&self, person: &Person) -> Vec<PlayerId> {
        let in_order = |name| self.derived_id(&Person { name, ..person.clone() });
        person.id.iter().flat_map(|_| spellings(&person.name)).filter_map(in_order).collect()
    }

    /// Returns the player who has the person's member number, or else their id.
    pub(super) fn by_mark(&self, row: u32, person: &Person, report: &mut ImportReport) -> Result<Option<&PlayerRow>> {
        let holder = person.number.as_ref().and_then(|number| self.numbers.get(&number.key()));
        let Some(holder) = holder.map(|id| &self.players[id]) else { return self.by_id(row, person) };
        if !is_called(holder, &person.name) {
            // Whose a number is, is a personal detail of another branch's.
            if self.branch.is_some() && holder.branch_id != self.branch {
                return Err(refuse_row(
                    Code::BadFile,
                    row,
                    say!("import-number-elsewhere", name = person.name.clone()),
                ));
            }
            report.warn(row, WarningCode::NumberOfAnother, |message| {
                message.with("name", person.name.clone()).with("owner", holder.name.clone())
            });
        }
        Ok(Some(holder))
    }

    /// Leaves the players whom a name alone can mean.
    ///
    /// Anyone can give a guest or a sign-up a member's name, and someone with another number is someone else.
    fn narrow(&self, found: &mut Vec<&PlayerRow>, person: &Person, taking_part: &HashSet<PlayerId>) {
        found.retain(|it| it.membership == Membership::Member || taking_part.contains(&it.id));
        found.retain(|it| person.number.is_none() || it.number_key.is_none());
        prefer(found, |it| taking_part.contains(&it.id));
        prefer(found, |it| self.branch.is_some() && it.branch_id == self.branch);
    }

    fn by_id(&self, row: u32, person: &Person) -> Result<Option<&PlayerRow>> {
        // A public export has these in place of a name that is not shown.
        let is_stand_in = |owner: &PlayerRow| person.name == initials(&owner.name) || person.name == NEW_PLAYER;
        // A row that was copied and given another name must not go to the first player.
        if let Some(owner) = stated_id(person).and_then(|id| self.players.get(&id))
            && !(owner.deleted || is_called(owner, &person.name) || is_stand_in(owner))
        {
            let message = say!("import-id-of-another", name = person.name.clone(), owner = owner.name.clone());
            return Err(refuse_row(Code::BadFile, row, message));
        }
        let found = |id| self.players.get(&id).or_else(|| self.players.get(self.heirs.get(&id)?));
        Ok(stated_id(person).and_then(found).or_else(|| self.derived_ids(person).into_iter().find_map(found)))
    }

    /// Returns the players whom a name may mean. A player's own name beats an alias, and an alias a former name.
    pub(super) fn by_name(
        &self,
        row: u32,
        person: &Person,
        taking_part: &HashSet<PlayerId>,
        report: &mut ImportReport,
    ) -> Result<Vec<&PlayerRow>> {
        let key = name_key(&person.name);
        let refuse = |why| Err(refuse_row(Code::BadFile, row, say!(why, name = person.name.clone())));
        if self.ids_in_file[&key].len() > 1 {
            return if person.mark().is_some() { Ok(Vec::new()) } else { refuse("import-id-missing") };
        }
        let look_up = |index: &Index| Vec::from_iter(index.get(&key).into_iter().flatten().map(|id| &self.players[id]));
        let narrowed = |index| {
            let mut found = look_up(index);
            self.narrow(&mut found, person, taking_part);
            found
        };
        let found =
            [&self.names, &self.aliases].map(narrowed).into_iter().find(|it| !it.is_empty()).unwrap_or_default();
        if !found.is_empty() {
            if person.id.is_some() {
                report.warn(row, WarningCode::UnknownId, |message| message.with("name", person.name.clone()));
            }
            return Ok(found);
        }
        if is_placeholder(person) {
            return refuse("import-deleted-without-id");
        }
        // The name may have passed to someone else, so it counts only for a player who is expected and not yet named.
        let mut renamed = look_up(&self.former_names);
        renamed.retain(|it| taking_part.contains(&it.id) && !self.ids_in_file.contains_key(&name_key(&it.name)));
        if let [player] = renamed[..] {
            report.warn(row, WarningCode::FormerName, |message| {
                message.with("name", person.name.clone()).with("now", player.name.clone())
            });
        }
        if renamed.is_empty() { self.by_near_name(row, person, taking_part, report) } else { Ok(renamed) }
    }

    /// Returns the player whose name is this one in the other order, or with other accents or marks, if there is one.
    fn by_near_name(
        &self,
        row: u32,
        person: &Person,
        taking_part: &HashSet<PlayerId>,
        report: &mut ImportReport,
    ) -> Result<Vec<&PlayerRow>> {
        let own = near_key(&person.name);
        let ids = near_keys(&person.name).filter_map(|key| self.near_names.get(&key)).flatten();
        let similar = Vec::from_iter(BTreeSet::from_iter(ids).into_iter().map(|id| &self.players[id]));
        let is_named = |it: &PlayerRow| it.names().any(|name| self.ids_in_file.contains_key(&name_key(name)));
        let is_free = |it: &&PlayerRow| !is_named(it) && !self.claimed.borrow().contains(&it.id);
        let mut found =
            Vec::from_iter(similar.iter().copied().filter(is_free).filter(|_| self.matching == NameMatching::Near));
        self.narrow(&mut found, person, taking_part);
        let (code, other) = match found[..] {
            [] => {
                let made = || near_keys(&person.name).find_map(|key| self.made.borrow().get(&key).cloned());
                let meant = || {
                    self.players
                        .get(self.near_names.get(&near_key(self.slips.get(&search_key(&person.name))?))?.first()?)
                };
                (
                    WarningCode::SimilarName,
                    similar.first().copied().or_else(meant).map(|it| it.name.clone()).or_else(made),
                )
            }
            [only] => {
                self.claimed.borrow_mut().insert(only.id);
                let is_in_order = only.names().any(|name| near_key(name) == own);
                (if is_in_order { WarningCode::NearName } else { WarningCode::OtherOrder }, Some(only.name.clone()))
            }
            _ => {
                let members = Vec::from_iter(found.iter().map(|it| it.name.as_str()));
                return Err(refusal(&FileError::of_several_members(row, &person.name, &members), report.mode.language));
            }
        };
        if let Some(other) = other {
            report.warn(row, code, |message| message.with("name", person.name.clone()).with("other", other));
        }
        Ok(found)
    }

    pub(super) fn create(
        &self,
        cx: &mut Cx,
        row: u32,
        person: &Person,
        profile: PlayerProfile,
        report: &mut ImportReport,
    ) -> Result<PlayerId> {
        let id = self.derived_id(person).filter(|id| !self.players.contains_key(id));
        let new = NewPlayer {
            id,
            born: profile.born,
            tags: Some(profile.tags),
            number: person.number.clone(),
            ..NewPlayer::named(&person.name)
        };
        let player = player_service::create(cx, new).map_err(at_row(row))?;
        self.made.borrow_mut().entry(near_key(&player.name)).or_insert_with(|| player.name.clone());
        report.players_created.push(player.name);
        Ok(player.id)
    }
}
