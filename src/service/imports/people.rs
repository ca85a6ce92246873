//! Which of the club's players a file's names are.

use std::collections::{BTreeSet, HashMap, HashSet};

use sha2::{Digest, Sha256};

use super::ImportReport;
use super::refusals::{at_row, refuse_row};
use super::report::WarningCode;
use crate::files::{ListedPlayer, Person, Row};
use crate::model::names::{mentions, name_key, search_key};
use crate::model::{ClubId, PlayerId, PlayerProfile};
use crate::service::players::{self as player_service, NewPlayer};
use crate::service::stock_names::DELETED_PLAYER;
use crate::service::{Action, Code, Cx, Result, access};
use crate::store::Lock;
use crate::store::players::{self, PlayerRow};

/// The player for each person of a file.
pub struct People {
    ids: HashMap<(String, Option<String>), PlayerId>,
    deleted: HashSet<PlayerId>,
    /// The search keys of the names that an older file has for the deleted.
    erased_names: Vec<String>,
}

impl People {
    /// Finds or creates the player for each person, who comes with the number of a row that names them.
    ///
    /// Of namesakes, one who is `taking_part` is taken to be meant.
    pub fn find_or_create(
        cx: &mut Cx,
        named: &[(u32, &Person)],
        taking_part: &HashSet<PlayerId>,
        report: &mut ImportReport,
    ) -> Result<People> {
        let known = Known::load(cx, named)?;
        let mut people = People { ids: HashMap::new(), deleted: HashSet::new(), erased_names: Vec::new() };
        for &(row, person) in named {
            if people.ids.contains_key(&person.key()) {
                continue;
            }
            let (id, is_deleted) = match known.by_id(row, person)? {
                Some(player) => {
                    if player.deleted && !taking_part.contains(&player.id) && !is_placeholder(person) {
                        report.warn(row, WarningCode::DeletedPlayer, |message| message);
                    }
                    (player.id, player.deleted)
                }
                None if is_placeholder(person) && person.id.is_some() => (
                    player_service::insert(
                        cx,
                        known.derived_id(person).unwrap_or_default(),
                        None,
                        PlayerProfile::default(),
                    )?
                    .id,
                    true,
                ),
                None => match known.by_name(row, person, taking_part, report)?[..] {
                    [] => (known.create(cx, row, person, PlayerProfile::default(), report)?, false),
                    [only] => (only.id, false),
                    _ => {
                        return Err(refuse_row(
                            Code::BadFile,
                            row,
                            say!("import-namesakes", name = person.name.clone()),
                        ));
                    }
                },
            };
            people.ids.insert(person.key(), id);
            people.deleted.extend(is_deleted.then_some(id));
            people.erased_names.extend((is_deleted && !is_placeholder(person)).then(|| search_key(&person.name)));
        }
        Ok(people)
    }

    /// Creates the missing players of a list of different people, where it does not matter which namesake is meant.
    pub fn create_missing(cx: &mut Cx, rows: &[Row<ListedPlayer>], report: &mut ImportReport) -> Result<()> {
        let known = Known::load(cx, &Vec::from_iter(rows.iter().map(|row| (row.number, &row.value.person))))?;
        for &Row { number: row, value: ListedPlayer { ref person, ref profile, has_unread } } in rows {
            let found = match known.by_id(row, person)?.filter(|player| !player.deleted) {
                Some(player) => vec![player],
                None => known.by_name(row, person, &HashSet::new(), report)?,
            };
            let is_taken = match found[..] {
                [] => known.create(cx, row, person, profile.clone(), report).map(|_| true)?,
                _ if *profile == PlayerProfile::default() => true,
                [only] => add_details(cx, only.id, profile, report).map_err(at_row(row))?,
                _ => false,
            };
            if has_unread || !is_taken {
                report.warn(row, WarningCode::DetailsKept, |message| message.with("name", person.name.clone()));
            }
        }
        Ok(())
    }

    /// Returns the player for a person, who must be one of those given to [`People::find_or_create`].
    pub fn id(&self, person: &Person) -> PlayerId {
        self.ids[&person.key()]
    }

    /// Returns every player whom the file names.
    pub fn all(&self) -> impl Iterator<Item = PlayerId> {
        self.ids.values().copied()
    }

    /// Returns whether a text has the name of one of the file's people who has been deleted since.
    pub fn has_erased_name(&self, text: &str) -> bool {
        self.erased_names.iter().any(|name| mentions(&search_key(text), name))
    }

    pub fn is_deleted(&self, player: PlayerId) -> bool {
        self.deleted.contains(&player)
    }
}

/// Gives a player the details that they lack. Returns false if the file has another year of birth, which is not taken.
fn add_details(cx: &mut Cx, id: PlayerId, stated: &PlayerProfile, report: &mut ImportReport) -> Result<bool> {
    let mut row = access::player_row(cx, id, Action::Organise, Lock::Exclusive)?;
    let before = row.profile.0.clone();
    row.profile.fill_from(stated.clone());
    if *row.profile != before {
        *row.profile = player_service::checked_profile(row.profile.born, &row.profile.tags)?;
        player_service::save(cx, row)?;
        report.players_changed += 1;
    }
    Ok(before.born.zip(stated.born).is_none_or(|(stored, stated)| stored == stated))
}

/// Returns whether the person's name is the one that an export gives a deleted player.
fn is_placeholder(person: &Person) -> bool {
    name_key(&person.name) == name_key(DELETED_PLAYER)
}

fn stated_id(person: &Person) -> Option<PlayerId> {
    person.id.as_ref()?.parse().ok()
}

/// Players by the keys of their names of one kind.
type Index = HashMap<String, Vec<PlayerId>>;

/// The club's players whom the file may mean.
#[derive(Default)]
struct Known {
    club: ClubId,
    players: HashMap<PlayerId, PlayerRow>,
    /// The player who took over each merged duplicate.
    heirs: HashMap<PlayerId, PlayerId>,
    names: Index,
    aliases: Index,
    former_names: Index,
    /// The different ids, or the lack of one, that the file gives with each name.
    ids_in_file: HashMap<String, HashSet<Option<String>>>,
}

impl Known {
    fn load(cx: &mut Cx, named: &[(u32, &Person)]) -> Result<Known> {
        let club = access::club(cx, Action::Organise)?;
        let mut known = Known { club, ..Known::default() };
        let mut keys = BTreeSet::new();
        let mut ids = Vec::new();
        for (_, person) in named {
            if known.ids_in_file.entry(name_key(&person.name)).or_default().insert(person.id.clone()) {
                keys.insert(search_key(&person.name));
                ids.extend(stated_id(person).into_iter().chain(known.derived_id(person)));
            }
        }
        let mut rows = players::with_keys(cx.db, club, &Vec::from_iter(keys))?;
        rows.extend(players::find_all(cx.db, club, &ids, Lock::None)?);
        rows.extend(players::with_other_names(cx.db, club)?);
        known.players.extend(rows.into_iter().map(|row| (row.id, row)));
        for row in known.players.values() {
            let add = |index: &mut Index, name: &String| index.entry(name_key(name)).or_default().push(row.id);
            if !row.deleted {
                add(&mut known.names, &row.name);
            }
            row.other_names.aliases.iter().for_each(|alias| add(&mut known.aliases, alias));
            row.other_names.former.iter().for_each(|name| add(&mut known.former_names, name));
            known.heirs.extend(row.other_names.merged.iter().map(|&duplicate| (duplicate, row.id)));
        }
        Ok(known)
    }

    /// Derives the id for a player who comes with an id from elsewhere, so that the next import finds them again.
    fn derived_id(&self, person: &Person) -> Option<PlayerId> {
        let parts = format!("{}\0{}\0{}", self.club, name_key(&person.name), person.id.as_ref()?);
        let bytes = Sha256::digest(parts)[..16].try_into().ok()?;
        Some(PlayerId(uuid::Builder::from_custom_bytes(bytes).into_uuid()))
    }

    fn by_id(&self, row: u32, person: &Person) -> Result<Option<&PlayerRow>> {
        let key = name_key(&person.name);
        // A row that was copied and given another name must not go to the first player.
        if let Some(owner) = stated_id(person).and_then(|id| self.players.get(&id))
            && !owner.deleted
            && owner.names().all(|name| name_key(name) != key)
        {
            let message = say!("import-id-of-another", name = person.name.clone(), owner = owner.name.clone());
            return Err(refuse_row(Code::BadFile, row, message));
        }
        let found = |id| self.players.get(&id).or_else(|| self.players.get(self.heirs.get(&id)?));
        Ok(stated_id(person).and_then(found).or_else(|| self.derived_id(person).and_then(found)))
    }

    /// Returns the players whom a name may mean. A player's own name beats an alias, and an alias a former name.
    fn by_name(
        &self,
        row: u32,
        person: &Person,
        taking_part: &HashSet<PlayerId>,
        report: &mut ImportReport,
    ) -> Result<Vec<&PlayerRow>> {
        let key = name_key(&person.name);
        let refuse = |why| Err(refuse_row(Code::BadFile, row, say!(why, name = person.name.clone())));
        if self.ids_in_file[&key].len() > 1 {
            return if person.id.is_some() { Ok(Vec::new()) } else { refuse("import-id-missing") };
        }
        let look_up = |index: &Index| Vec::from_iter(index.get(&key).into_iter().flatten().map(|id| &self.players[id]));
        let mut found =
            [&self.names, &self.aliases].map(look_up).into_iter().find(|it| !it.is_empty()).unwrap_or_default();
        if found.iter().any(|player| taking_part.contains(&player.id)) {
            found.retain(|player| taking_part.contains(&player.id));
        }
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
        Ok(renamed)
    }

    fn create(
        &self,
        cx: &mut Cx,
        row: u32,
        person: &Person,
        profile: PlayerProfile,
        report: &mut ImportReport,
    ) -> Result<PlayerId> {
        let id = self.derived_id(person).filter(|id| !self.players.contains_key(id));
        let new = NewPlayer { id, name: person.name.clone(), born: profile.born, tags: Some(profile.tags) };
        let player = player_service::create(cx, new).map_err(at_row(row))?;
        report.players_created.push(player.name);
        Ok(player.id)
    }
}
