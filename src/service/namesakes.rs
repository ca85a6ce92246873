//! Which of the club's players a name may mean, and what tells players of one name apart.

use std::collections::{BTreeSet, HashMap};

use super::players::{Player, number_namesakes};
use super::{Action, Cx, Result, access};
use crate::model::names::{name_key, search_key};
use crate::model::{Membership, PlayerId, Time};
use crate::store::players::PlayerRow;
use crate::store::{Lock, entries, matches, players, tournaments};

/// The club's players whom one name may mean, oldest first.
#[derive(Clone, Debug, Default)]
pub struct Candidates {
    /// Those who have the name, or have it as an alias.
    pub same: Vec<Player>,
    /// Those whose name differs only in its accents, its comma or the order of its words.
    pub similar: Vec<Player>,
}

/// What tells a player from a namesake.
#[derive(Clone, Debug)]
pub struct Particulars {
    pub added: Time,
    pub matches: usize,
    /// The name of the latest tournament that the player entered.
    pub last_tournament: Option<String>,
}

/// Returns the search keys of a name as it is, and with its first or last word at the other end.
fn spellings(name: &str) -> BTreeSet<String> {
    let key = search_key(name);
    let mut all = BTreeSet::from([key.clone()]);
    let words = Vec::from_iter(key.split([' ', ',']).filter(|word| !word.is_empty()));
    for cut in [1, words.len().saturating_sub(1)].into_iter().filter(|&cut| 0 < cut && cut < words.len()) {
        let [first, last] = [&words[..cut], &words[cut..]].map(|part| part.join(" "));
        all.extend([" ", ", "].iter().flat_map(|it| [format!("{first}{it}{last}"), format!("{last}{it}{first}")]));
    }
    all
}

/// Returns the candidates for each of these names: the members, and those others who are `expected`.
///
/// Anyone can give a guest or a sign-up a member's name, so a name alone does not lead to those.
pub fn find(cx: &mut Cx, names: &[&str], expected: &BTreeSet<PlayerId>) -> Result<Vec<Candidates>> {
    let club = access::club(cx, Action::ReadClub)?;
    let spelt = Vec::from_iter(names.iter().map(|name| spellings(name)));
    let keys = BTreeSet::from_iter(spelt.iter().flatten().cloned());
    let mut rows = players::with_keys(cx.db, club, &Vec::from_iter(keys))?;
    rows.extend(players::with_other_names(cx.db, club)?.into_iter().filter(|row| !row.deleted));
    rows.sort_by_key(|row| (row.created_at.microseconds(), row.id));
    rows.dedup_by_key(|row| row.id);
    let is_known = |row: &PlayerRow| row.membership == Membership::Member || expected.contains(&row.id);
    let known = Vec::from_iter(rows.into_iter().filter(is_known).map(|row| Player::new(cx, row)));
    let mut by_name = HashMap::<_, BTreeSet<_>>::new();
    let mut by_spelling = HashMap::<_, BTreeSet<_>>::new();
    for (index, player) in known.iter().enumerate() {
        by_spelling.entry(search_key(&player.name)).or_default().insert(index);
        for name in player.details.iter().flat_map(|it| &it.aliases).chain([&player.name]) {
            by_name.entry(name_key(name)).or_default().insert(index);
        }
    }
    let candidates = |(name, spelt): (&&str, BTreeSet<String>)| {
        let same = by_name.get(&name_key(name)).cloned().unwrap_or_default();
        let similar =
            &BTreeSet::from_iter(spelt.iter().filter_map(|key| by_spelling.get(key)).flatten().copied()) - &same;
        let [same, similar] = [same, similar].map(|indexes| indexes.into_iter().map(|at| known[at].clone()).collect());
        Candidates { same, similar }
    };
    Ok(names.iter().zip(spelt).map(candidates).collect())
}

/// Returns the place of each of these players among those of their name, from 1, if there are others.
pub fn numbers(cx: &mut Cx, ids: &[PlayerId]) -> Result<HashMap<PlayerId, usize>> {
    let club = access::club(cx, Action::ReadClub)?;
    let rows = players::find_all(cx.db, club, ids, Lock::None)?;
    number_namesakes(cx, club, rows.into_iter().map(|row| row.search_key).collect())
}

pub fn particulars(cx: &mut Cx, id: PlayerId) -> Result<Particulars> {
    let added = access::player_row(cx, id, Action::ReadClub, Lock::None)?.created_at;
    // Ids that the service makes rise with time.
    let latest = entries::of_player(cx.db, id)?.into_iter().map(|(tournament, _)| tournament).max();
    let latest = latest.map(|id| tournaments::find(cx.db, id, Lock::None)).transpose()?.flatten();
    Ok(Particulars {
        added,
        matches: matches::of_player(cx.db, id)?.len(),
        last_tournament: latest.map(|row| row.name),
    })
}
