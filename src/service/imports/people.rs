//! Which of the club's players a file's names are.

use std::collections::{HashMap, HashSet};

use super::ImportReport;
use super::known::{Known, is_placeholder};
use super::refusals::{at_row, refuse_row};
use crate::files::{ListedPlayer, Person, Row};
use crate::model::names::{mentions, search_key};
use crate::model::{PlayerId, PlayerProfile, WarningCode};
use crate::service::players;
use crate::service::{Action, Code, Cx, Result, access};
use crate::store::Lock;
use crate::store::players::PlayerRow;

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
        let known = Known::load(cx, named, report.names)?;
        let mut people = People { ids: HashMap::new(), deleted: HashSet::new(), erased_names: Vec::new() };
        for &(row, person) in named {
            cx.make_way_if_due()?;
            if people.ids.contains_key(&person.key()) {
                continue;
            }
            let (id, is_deleted) = match known.by_mark(row, person, report)? {
                Some(player) => {
                    if player.deleted && !taking_part.contains(&player.id) && !is_placeholder(person) {
                        report.warn(row, WarningCode::DeletedPlayer, |message| message);
                    }
                    (player.id, player.deleted)
                }
                None if is_placeholder(person) && person.id.is_some() => {
                    // The row only holds the results of someone who was deleted elsewhere.
                    let blank = players::rows::blank(cx, access::club(cx, Action::Organise)?, String::new());
                    let id = known.derived_id(person).unwrap_or_default();
                    (players::rows::insert(cx, PlayerRow { id, deleted: true, ..blank })?.id, true)
                }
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
        let known =
            Known::load(cx, &Vec::from_iter(rows.iter().map(|row| (row.number, &row.value.person))), report.names)?;
        for &Row { number: row, value: ListedPlayer { ref person, ref profile, has_unread } } in rows {
            cx.make_way_if_due()?;
            let found = match known.by_mark(row, person, report)?.filter(|player| !player.deleted) {
                Some(player) => vec![player],
                None => {
                    let all = known.by_name(row, person, &HashSet::new(), report)?;
                    let (own, others): (Vec<_>, Vec<_>) =
                        all.into_iter().partition(|it| access::allows_in_branch(cx, Action::Organise, it.branch_id));
                    // A number of their own tells a new member from another branch's namesake.
                    if own.is_empty() && !others.is_empty() && person.number.is_none() {
                        report.warn(row, WarningCode::OtherBranch, |message| message.with("name", person.name.clone()));
                        continue;
                    }
                    own
                }
            };
            let profile = &PlayerProfile { number: person.number.clone(), ..profile.clone() };
            let is_taken = match found[..] {
                [] => known.create(cx, row, person, profile.clone(), report).map(|_| true)?,
                _ if *profile == PlayerProfile::default() => true,
                [only] if access::allows_in_branch(cx, Action::Organise, only.branch_id) => {
                    add_details(cx, only.id, profile, report).map_err(at_row(row))?
                }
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
        *row.profile = players::rows::checked_profile(row.profile.0.clone())?;
        players::rows::save(cx, row)?;
        report.players_changed += 1;
    }
    Ok(before.born.zip(stated.born).is_none_or(|(stored, stated)| stored == stated))
}
