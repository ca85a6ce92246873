//! Which of the club's players a file's names are.

use std::collections::{BTreeSet, HashMap, HashSet};

use sha2::{Digest, Sha256};

use super::{ImportReport, at_row, refuse_row};
use crate::files::Person;
use crate::names::{name_key, search_key};
use crate::service::players::{self as player_service, NewPlayer};
use crate::service::{Code, Cx, Result};
use crate::store::keys::Role;
use crate::store::players::{self, PlayerRow};
use crate::store::{ClubId, Lock, PlayerId};

/// The player for each person of a file.
pub struct People(HashMap<(String, Option<String>), PlayerId>);

impl People {
    /// Each person comes with a row that names them. Of namesakes, one who is `entered` is taken to be meant.
    pub fn find_or_create(
        cx: &mut Cx,
        named: &[(u32, &Person)],
        entered: &HashSet<PlayerId>,
        report: &mut ImportReport,
    ) -> Result<People> {
        let known = Known::load(cx, named)?;
        let mut people = HashMap::new();
        for &(row, person) in named {
            if people.contains_key(&person.key()) {
                continue;
            }
            let mut candidates = known.candidates(row, person, entered)?;
            if candidates.iter().any(|id| entered.contains(id)) {
                candidates.retain(|id| entered.contains(id));
            }
            let id = match candidates[..] {
                [] => known.create(cx, row, person, report)?,
                [only] => only,
                _ => return Err(refuse_row(Code::BadFile, row, say!("import-namesakes", name = person.name.clone()))),
            };
            people.insert(person.key(), id);
        }
        Ok(People(people))
    }

    /// For a list of different people, where it does not matter which of two namesakes is meant.
    pub fn create_missing(cx: &mut Cx, named: &[(u32, &Person)], report: &mut ImportReport) -> Result<()> {
        let known = Known::load(cx, named)?;
        for &(row, person) in named {
            if known.candidates(row, person, &HashSet::new())?.is_empty() {
                known.create(cx, row, person, report)?;
            }
        }
        Ok(())
    }

    /// The person is one of those given to [`People::find_or_create`].
    pub fn id(&self, person: &Person) -> PlayerId {
        self.0[&person.key()]
    }
}

/// The club's players whom the file may mean.
struct Known {
    club: ClubId,
    by_id: HashMap<PlayerId, PlayerRow>,
    by_name: HashMap<String, Vec<PlayerId>>,
    /// The different ids, or the lack of one, that the file gives with each name.
    ids_in_file: HashMap<String, HashSet<Option<String>>>,
}

impl Known {
    fn load(cx: &mut Cx, named: &[(u32, &Person)]) -> Result<Known> {
        let club = cx.club_as(Role::Organiser)?;
        let mut known = Known { club, by_id: HashMap::new(), by_name: HashMap::new(), ids_in_file: HashMap::new() };
        let (mut keys, mut ids) = (BTreeSet::new(), Vec::new());
        for (_, person) in named {
            if known.ids_in_file.entry(name_key(&person.name)).or_default().insert(person.id.clone()) {
                keys.insert(search_key(&person.name));
                ids.extend(stated_id(person).into_iter().chain(known.derived_id(person)));
            }
        }
        for row in players::with_keys(cx.db, club, &Vec::from_iter(keys))? {
            known.by_name.entry(name_key(&row.name)).or_default().push(row.id);
        }
        known.by_id.extend(players::find_all(cx.db, club, &ids, Lock::None)?.into_iter().map(|row| (row.id, row)));
        Ok(known)
    }

    /// A player made for an id from elsewhere gets this one, so that the next import finds them again.
    fn derived_id(&self, person: &Person) -> Option<PlayerId> {
        let parts = format!("{}\0{}\0{}", self.club, name_key(&person.name), person.id.as_ref()?);
        let bytes = Sha256::digest(parts)[..16].try_into().ok()?;
        Some(PlayerId(uuid::Builder::from_custom_bytes(bytes).into_uuid()))
    }

    fn candidates(&self, row: u32, person: &Person, entered: &HashSet<PlayerId>) -> Result<Vec<PlayerId>> {
        let key = name_key(&person.name);
        let found = |id: Option<PlayerId>| self.by_id.get(&id?).filter(|it| !it.deleted || entered.contains(&it.id));
        match (found(stated_id(person)), found(self.derived_id(person))) {
            // A row that was copied and given another name must not go to the first player.
            (Some(player), _) if !player.deleted && name_key(&player.name) != key => {
                let message = say!("import-id-of-another", name = person.name.clone(), owner = player.name.clone());
                Err(refuse_row(Code::BadFile, row, message))
            }
            (Some(player), _) | (None, Some(player)) => Ok(vec![player.id]),
            _ if self.ids_in_file[&key].len() == 1 => Ok(self.by_name.get(&key).cloned().unwrap_or_default()),
            _ if person.id.is_some() => Ok(Vec::new()),
            _ => Err(refuse_row(Code::BadFile, row, say!("import-id-missing", name = person.name.clone()))),
        }
    }

    fn create(&self, cx: &mut Cx, row: u32, person: &Person, report: &mut ImportReport) -> Result<PlayerId> {
        let id = self.derived_id(person).filter(|id| !self.by_id.contains_key(id));
        let player = player_service::create(cx, NewPlayer { id, name: person.name.clone() }).map_err(at_row(row))?;
        report.players_created.push(player.name);
        Ok(player.id)
    }
}

fn stated_id(person: &Person) -> Option<PlayerId> {
    person.id.as_ref()?.parse().ok()
}
