//! How a player who is being deleted is recognised in what was written.

use crate::model::names::{mentions, search_key};
use crate::model::{ClubId, EntryId, PlayerId};
use crate::store::players::PlayerRow;

pub struct Person {
    pub id: PlayerId,
    pub club: ClubId,
    merged_ids: Vec<PlayerId>,
    entries: Vec<EntryId>,
    /// The search keys of all the person's names.
    names: Vec<String>,
}

impl Person {
    pub fn new(player: &PlayerRow, entries: Vec<EntryId>) -> Person {
        Person {
            id: player.id,
            club: player.club_id,
            merged_ids: player.other_names.merged.clone(),
            entries,
            names: player.names().map(|name| search_key(name)).collect(),
        }
    }

    pub fn has_id(&self, id: PlayerId) -> bool {
        id == self.id || self.merged_ids.contains(&id)
    }

    pub fn is_named_in(&self, text: &str) -> bool {
        let text = search_key(text);
        self.names.iter().any(|name| mentions(&text, name))
    }

    /// Returns whether the own name of an entry of these players may tell who the person was.
    pub fn is_called(&self, players: &[PlayerId], name: &str) -> bool {
        matches!(players, [only] if self.has_id(*only)) || self.is_named_in(name)
    }

    /// Returns whether an adjustment with this entry and reason is about the person.
    pub fn is_concerned_by(&self, entry: EntryId, reason: &str) -> bool {
        self.entries.contains(&entry) || self.is_named_in(reason)
    }
}
