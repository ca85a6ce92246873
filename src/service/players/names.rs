//! The names by which results show players, as far as the reader may see them.

use std::collections::{BTreeSet, HashMap, HashSet};

use serde::Serialize;
use utoipa::ToSchema;

use crate::model::names::{initials, name_key, search_key};
use crate::model::{BranchId, ClubId, Membership, PlayerId, PlayerProfile};
use crate::service::{Cx, Result, access};
use crate::store::matches::MatchRow;
use crate::store::{Lock, players};
use crate::text::Language;
use crate::tournament::category::Category;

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
    /// Whether `name` stands in for one that the reader may not see. It is present only if true.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[schema(required = false)]
    pub hidden: bool,
    /// The player's branch, by which tables are narrowed.
    #[serde(skip)]
    pub branch: Option<BranchId>,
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

/// Returns the place of each player with one of these search keys among those of their name, if there are others.
pub(in crate::service) fn number_namesakes(
    cx: &mut Cx,
    club: ClubId,
    keys: BTreeSet<String>,
) -> Result<HashMap<PlayerId, usize>> {
    let mut rows = players::with_keys(cx.db, club, &Vec::from_iter(keys))?;
    rows.sort_by_cached_key(|row| (name_key(&row.name), row.created_at.microseconds(), row.id));
    let namesakes = rows.chunk_by(|a, b| name_key(&a.name) == name_key(&b.name)).filter(|rows| rows.len() > 1);
    Ok(namesakes.flat_map(|rows| rows.iter().map(|row| row.id).zip(1..)).collect())
}

/// What stands for a player's name.
enum Shown {
    Name(String),
    Initials(String),
    /// The name is a stranger's own text, which no organiser has read yet.
    Newcomer,
}

struct Known {
    shown: Shown,
    branch: Option<BranchId>,
    profile: PlayerProfile,
}

/// Players' names by id, loaded together.
pub struct Names {
    known: HashMap<PlayerId, Known>,
    namesakes: HashMap<PlayerId, usize>,
    /// The words of the hidden players' names, as search keys.
    hidden_words: HashSet<String>,
    language: Language,
    is_for_page: bool,
}

fn words(key: &str) -> impl Iterator<Item = &str> {
    key.split(|c: char| !c.is_alphanumeric()).filter(|word| word.chars().nth(1).is_some())
}

impl Names {
    /// Loads these players' names as the actor sees them away from any table.
    /// The caller must have checked that the actor may see the results that they are in.
    pub(in crate::service) fn load(
        cx: &mut Cx,
        club: ClubId,
        ids: impl IntoIterator<Item = PlayerId>,
    ) -> Result<Names> {
        let sight = access::sight(cx, club);
        Names::in_sight(cx, club, &Vec::from_iter(ids), |id| sight.shows(id))
    }

    /// Loads the names of a match's players as the actor sees them there.
    pub(in crate::service) fn at_table(cx: &mut Cx, row: &MatchRow) -> Result<Names> {
        Names::seen_from(cx, row, &row.lineup.players)
    }

    /// Loads the names of players who are or were at a match, as the actor sees them there.
    pub(in crate::service) fn seen_from(cx: &mut Cx, row: &MatchRow, ids: &[PlayerId]) -> Result<Names> {
        let sight = access::sight_at_table(cx, row);
        Names::in_sight(cx, row.club_id, ids, |id| sight.shows(id))
    }

    /// Loads the names of players whom the actor is known to be allowed to see in full, such as its own entry's.
    pub(in crate::service) fn in_full(cx: &mut Cx, club: ClubId, ids: &[PlayerId]) -> Result<Names> {
        Names::in_sight(cx, club, ids, |_| true)
    }

    fn in_sight(cx: &mut Cx, club: ClubId, ids: &[PlayerId], shows: impl Fn(PlayerId) -> bool) -> Result<Names> {
        let mut known = HashMap::new();
        let mut hidden_words = HashSet::new();
        let mut seen = HashSet::new();
        let mut shared = BTreeSet::new();
        for row in players::find_all(cx.db, club, ids, Lock::None)?.into_iter().filter(|row| !row.deleted) {
            let shown = if shows(row.id) || !(row.hidden || row.membership == Membership::Applicant) {
                shared.extend(seen.replace(row.search_key));
                Shown::Name(row.name)
            } else if row.membership == Membership::Applicant {
                Shown::Newcomer
            } else {
                hidden_words
                    .extend(row.names().flat_map(|name| Vec::from_iter(words(&search_key(name)).map(str::to_owned))));
                Shown::Initials(initials(&row.name))
            };
            known.insert(row.id, Known { shown, branch: row.branch_id, profile: row.profile.0 });
        }
        let namesakes = number_namesakes(cx, club, shared)?;
        Ok(Names { known, namesakes, hidden_words, language: cx.language, is_for_page: cx.is_for_page })
    }

    pub fn is_deleted(&self, id: PlayerId) -> bool {
        !self.known.contains_key(&id)
    }

    /// Returns whether a text that someone typed, such as a pair's name, has a word of a hidden name in it.
    pub fn is_betrayed_by(&self, text: &str) -> bool {
        if self.hidden_words.is_empty() {
            return false;
        }
        // Scripts without case have no spaces between words either.
        let is_within = |word: &str| {
            word.contains(|c: char| c.is_alphabetic() && !c.is_lowercase())
                && self.hidden_words.iter().any(|hidden| word.contains(hidden.as_str()))
        };
        words(&search_key(text)).any(|word| self.hidden_words.contains(word) || is_within(word))
    }

    pub fn get(&self, id: PlayerId) -> PlayerName {
        let known = self.known.get(&id);
        let (name, hidden) = match known.map(|it| &it.shown) {
            Some(Shown::Name(name)) => (name.clone(), false),
            Some(Shown::Initials(initials)) => (initials.clone(), true),
            Some(Shown::Newcomer) => (say!("stock-new-player").words(self.language), true),
            None => (say!("stock-deleted-player").words(self.language), false),
        };
        let namesake = self.namesakes.get(&id).copied().filter(|_| !hidden);
        PlayerName { id, name, deleted: known.is_none(), hidden, branch: known.and_then(|it| it.branch), namesake }
    }

    /// Returns the indexes of the categories that all these players are in.
    pub fn categories(&self, ids: &[PlayerId], categories: &[Category]) -> Vec<usize> {
        let is_in = |category| ids.iter().all(|id| self.known.get(id).is_some_and(|it| it.profile.is_in(category)));
        (0..categories.len()).filter(|&index| is_in(&categories[index])).collect()
    }

    pub fn plain(&self, ids: &[PlayerId]) -> Vec<String> {
        self.of(ids).into_iter().map(|it| if self.is_for_page { it.told_apart() } else { it.name }).collect()
    }

    pub fn of(&self, ids: &[PlayerId]) -> Vec<PlayerName> {
        ids.iter().map(|&id| self.get(id)).collect()
    }
}
