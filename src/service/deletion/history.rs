//! Takes a person's name out of the histories of matches and rounds, and off the tokens that were named after them.

use super::Person;
use crate::model::{Author, ChangeKind, KeyId};
use crate::service::stock_names::DELETED_PLAYER;
use crate::service::{Cx, Result};
use crate::store::changes::Change;
use crate::store::keys::{self, KeyRow};
use crate::store::{hands, revisions, round_revisions};

pub fn redact(cx: &mut Cx, person: &Person) -> Result<()> {
    let club_keys =
        Vec::from_iter(keys::list(cx.db, person.club, None, KeyId::default(), i64::MAX)?.iter().map(|key| key.id));
    // Returns whether it changed anything. A club's own key keeps its name, which says who is answerable for it.
    let redact = |by: &mut Author, reason: &mut Option<String>| {
        let is_renamed = person.is_named_in(&by.name) && by.key_id.is_some_and(|key| !club_keys.contains(&key));
        if is_renamed {
            DELETED_PLAYER.clone_into(&mut by.name);
        }
        reason.take_if(|reason| person.is_named_in(reason)).is_some() || is_renamed
    };
    for (match_id, revision, mut event) in revisions::near_player(cx.db, person.club, person.id)? {
        if redact(&mut event.0.by, &mut event.0.reason) {
            revisions::update(cx.db, match_id, revision, &event)?;
        }
    }
    for mut row in round_revisions::with_reasons(cx.db, person.club)? {
        if row.event.reason.take_if(|reason| person.is_named_in(reason)).is_some() {
            round_revisions::update(cx.db, &row)?;
        }
    }
    for (match_id, number, mut authorship) in hands::authorships_in_matches_of(cx.db, person.id)? {
        if redact(&mut authorship.0.by, &mut authorship.0.reason) {
            hands::update_authorship(cx.db, match_id, number, &authorship)?;
        }
    }
    for token in
        keys::tokens_in_matches_of(cx.db, person.id)?.into_iter().filter(|token| person.is_named_in(&token.name))
    {
        let token = KeyRow { name: DELETED_PLAYER.to_owned(), ..token };
        keys::update(cx.db, &token)?;
        cx.log(Change::new(person.club, ChangeKind::Token, token.id.0))?;
    }
    Ok(())
}
