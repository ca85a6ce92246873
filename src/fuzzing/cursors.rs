//! One cursor, given to a list with each kind of key.

use super::club::Club;
use super::{Target, vary};
use crate::model::{MatchFilter, MatchId, Order, TournamentId};
use crate::service::matches::{self, hands, history, play};
use crate::service::paging::Paging;
use crate::service::tournaments::{entries, rounds, standings};
use crate::service::{Cx, Result, changes, players};

type List = fn(&mut Cx, TournamentId, MatchId, &Paging) -> Result<()>;

const LISTS: [List; 11] = [
    |cx, _, _, paging| players::list(cx, &Default::default(), paging).map(drop),
    |cx, _, _, paging| matches::lists::list(cx, &Default::default(), paging).map(drop),
    |cx, _, _, paging| changes::list(cx, paging).map(drop),
    |cx, id, _, paging| entries::list(cx, id, None, paging).map(drop),
    |cx, _, _, paging| {
        matches::lists::list(cx, &MatchFilter { order: Order::Desc, ..Default::default() }, paging).map(drop)
    },
    |cx, id, _, paging| rounds::list(cx, id, paging).map(drop),
    |cx, id, _, paging| standings::get(cx, id, true)?.page(paging).map(drop),
    |cx, _, id, paging| matches::seated(cx, id, paging).map(drop),
    |cx, _, id, paging| hands::list(cx, id, paging).map(drop),
    |cx, _, id, paging| history::list(cx, id, paging).map(drop),
    |cx, _, id, paging| play::moves::list(cx, id, 1, paging).map(drop),
];

pub const CURSORS: Target = Target {
    check: |bytes| {
        let Ok(cursor) = std::str::from_utf8(bytes) else { return false };
        let paging = Paging { limit: 2, cursor: Some(cursor.to_owned()) };
        let takes = |list: &&List| {
            Club::attempt(|cx, id| {
                let table = rounds::get(cx, id, 1)?.tables[0].match_id;
                list(cx, id, table, &paging)
            })
        };
        LISTS.iter().filter(takes).count() > 0
    },
    example: |rng| {
        let id = "019b9a1e-7c00-7000-8000-000000000001";
        [id.to_owned(), format!("{id}.YW5uYQ"), "2".to_owned(), "now".to_owned()][rng.below(4)].clone()
    },
    vary: vary::words,
};
